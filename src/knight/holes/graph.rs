//! The free squares as nodes, and the moves between them as edges.
//!
//! An open tour is made a cycle by one more node, the *finish*. It has an edge to each square on
//! which the tour may end, and a *fixed* edge, always taken, to the start. If the tour may
//! start anywhere, the start is an extra node too, with an edge to each square that may be first. If the
//! end is given, the edge to it is fixed too.

use std::ops::Range;

use super::index_vec::{IndexVec, NONE, try_with_capacity};
use crate::{
    base::Result,
    knight::{Square, puzzle::Puzzle},
};

/// An edge, as one of its ends sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct HalfEdge {
    pub to: u32,
    pub edge: u32,
}

pub const NO_EDGE: HalfEdge = HalfEdge { to: NONE, edge: NONE };

pub struct Graph {
    /// The square of each node that has one, in reading order. The extra nodes come after them.
    pub squares: IndexVec<Square>,
    /// The two nodes of each edge. The fixed edges are the last.
    pub ends: IndexVec<[u32; 2]>,
    /// A square's node, or the extra one.
    pub start: u32,
    /// The square on which the tour must end, if one is given.
    pub end: Option<u32>,
    /// The last node, or `NONE` for a closed tour.
    pub finish: u32,
    /// Whether a node has the colour of the tour's last square. The graph is bipartite by this,
    /// but for the start's fixed edge.
    pub has_last_colour: IndexVec<bool>,
    /// Where each node's links begin.
    first_link: IndexVec<u32>,
    links: IndexVec<HalfEdge>,
}

impl Graph {
    /// A cycle must have a start.
    pub fn new(puzzle: Puzzle<'_>) -> Result<Self> {
        let Puzzle { shape, start, end, .. } = puzzle;
        let (board, free) = (shape.board, shape.free_count() as u32);
        let mut squares = IndexVec(try_with_capacity(free)?);
        let mut node_at = IndexVec::new(board.area() as u32, NONE)?;
        for square in shape.free_squares() {
            node_at[board.index(square) as u32] = squares.len() as u32;
            squares.0.push(square);
        }
        let node = |square| node_at[board.index(square) as u32];
        let is_open = !puzzle.is_cycle();
        let nodes = free + u32::from(start.is_none()) + u32::from(is_open);
        let finish = if is_open { nodes - 1 } else { NONE };
        let first_colour =
            start.map_or_else(|| commoner_colour(squares.iter().copied()), Square::colour);
        let last_colour = (first_colour + free as usize + 1) % 2;

        let mut has_last_colour = IndexVec::new(nodes, false)?;
        let mut ends = IndexVec(try_with_capacity(5 * nodes)?);
        for (from, &square) in (0..).zip(squares.iter()) {
            let later = board.moves(square).map(node).filter(|&to| to != NONE && to > from);
            ends.0.extend(later.map(|to| [from, to]));
            has_last_colour[from] = square.colour() == last_colour;
            if start.is_none() && square.colour() == first_colour {
                ends.0.push([from, free]);
            }
            if is_open && end.is_none() && has_last_colour[from] && Some(square) != start {
                ends.0.push([from, finish]);
            }
        }
        if start.is_none() {
            has_last_colour[free] = first_colour != last_colour;
        }
        let start = start.map_or(free, node);
        let end = end.map(node);
        ends.0.extend(end.map(|end| [end, finish]));
        if is_open {
            ends.0.push([start, finish]);
        }
        let (first_link, links) = links_by_node(nodes, &ends)?;
        Ok(Self { squares, ends, start, end, finish, has_last_colour, first_link, links })
    }

    pub fn node_count(&self) -> u32 {
        self.has_last_colour.len() as u32
    }

    pub fn edge_count(&self) -> u32 {
        self.ends.len() as u32
    }

    pub fn nodes(&self) -> Range<u32> {
        0..self.node_count()
    }

    /// The nodes that are squares.
    pub fn square_nodes(&self) -> Range<u32> {
        0..self.squares.len() as u32
    }

    pub fn is_square(&self, node: u32) -> bool {
        (node as usize) < self.squares.len()
    }

    pub fn is_open(&self) -> bool {
        self.finish != NONE
    }

    pub fn fixed_edges(&self) -> Range<u32> {
        let fixed = u32::from(self.is_open()) + u32::from(self.end.is_some());
        self.edge_count() - fixed..self.edge_count()
    }

    pub fn links(&self, node: u32) -> &[HalfEdge] {
        &self.links.0[self.first_link[node] as usize..self.first_link[node + 1] as usize]
    }

    /// The links that are knight's moves.
    pub fn moves(&self, node: u32) -> &[HalfEdge] {
        let links = self.links(node);
        &links[..links.iter().rposition(|link| self.is_square(link.to)).map_or(0, |last| last + 1)]
    }

    pub fn edge_between(&self, one: u32, other: u32) -> Option<u32> {
        // The extra nodes, which have the highest numbers, have too many links to look through.
        let link = self.links(one.min(other)).iter().find(|link| link.to == one.max(other));
        link.map(|link| link.edge)
    }
}

/// The colour that most of these squares have, or 0. If any square starts a tour, one of it does.
pub fn commoner_colour(squares: impl Iterator<Item = Square>) -> usize {
    usize::from(squares.map(|square| 2 * square.colour() as i64 - 1).sum::<i64>() > 0)
}

/// Where each node's links begin, and the links, which keep the order of the edges.
fn links_by_node(nodes: u32, ends: &[[u32; 2]]) -> Result<(IndexVec<u32>, IndexVec<HalfEdge>)> {
    let mut first = IndexVec::new(nodes + 1, 0)?;
    ends.as_flattened().iter().for_each(|&node| first[node] += 1);
    (0..nodes).for_each(|node| first[node + 1] += first[node]);
    let mut links = IndexVec::new(first[nodes], NO_EDGE)?;
    for (edge, &[one, other]) in ends.iter().enumerate().rev() {
        for (from, to) in [(one, other), (other, one)] {
            first[from] -= 1;
            links[first[from]] = HalfEdge { to, edge: edge as u32 };
        }
    }
    Ok((first, links))
}

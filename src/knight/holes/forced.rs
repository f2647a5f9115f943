//! Which edges a tour must take and which it cannot, by three rules that work with a pencil:
//!
//! 1. A square with only two edges left takes both.
//! 2. A node that has taken two edges excludes its others.
//! 3. An edge that would close a loop too early is excluded.

use std::collections::VecDeque;

use super::{
    graph::{Graph, HalfEdge},
    index_vec::{IndexVec, NONE, try_with_capacity},
};
use crate::base::Result;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EdgeState {
    Undecided,
    Taken,
    Excluded,
}

/// A square at which the rules show that there is no tour.
#[derive(Clone, Copy)]
pub enum Conflict {
    /// It has fewer than two edges left.
    Starved(u32),
    /// Its last two edges close a loop too early.
    Loop(u32),
}

pub struct Forced<'a> {
    pub graph: &'a Graph,
    pub state: IndexVec<EdgeState>,
    /// The node at which rule 1 took an edge, or rule 2 excluded it. Otherwise `NONE`.
    pub cause: IndexVec<u32>,
    /// The squares at which rule 1 was used, in order.
    pub history: Vec<u32>,
    /// How many of a node's edges are not excluded.
    pub left: IndexVec<u32>,
    taken: IndexVec<u8>,
    taken_count: u32,
    pub excluded_count: u32,
    /// For an end of a path of taken edges, the other end.
    far_end: IndexVec<u32>,
    /// Squares that are down to two edges, or to one. The oldest give the shortest reasons.
    waiting: VecDeque<u32>,
}

impl<'a> Forced<'a> {
    /// Nothing is decided but the fixed edges of an open tour.
    pub fn new(graph: &'a Graph) -> Result<Self> {
        let (nodes, edges) = (graph.node_count(), graph.edge_count());
        let mut forced = Self {
            graph,
            state: IndexVec::new(edges, EdgeState::Undecided)?,
            cause: IndexVec::new(edges, NONE)?,
            history: try_with_capacity(nodes)?,
            left: IndexVec::new(nodes, 0)?,
            taken: IndexVec::new(nodes, 0)?,
            taken_count: 0,
            excluded_count: 0,
            far_end: IndexVec::new(nodes, 0)?,
            waiting: try_with_capacity(3 * nodes)?.into(),
        };
        for node in graph.nodes() {
            forced.far_end[node] = node;
            forced.set_left(node, graph.links(node).len() as u32);
        }
        graph.fixed_edges().for_each(|edge| forced.take(edge, NONE));
        Ok(forced)
    }

    /// Goes back to an earlier state, in which the rules had been followed to their end.
    pub fn restore(&mut self, earlier: &Self) {
        self.state.copy_from_slice(&earlier.state);
        self.left.copy_from_slice(&earlier.left);
        self.taken.copy_from_slice(&earlier.taken);
        self.far_end.copy_from_slice(&earlier.far_end);
        (self.taken_count, self.excluded_count) = (earlier.taken_count, earlier.excluded_count);
        self.history.clear();
        self.waiting.clear();
    }

    /// Takes or excludes an edge. Returns false if it was already decided the other way.
    pub fn decide(&mut self, edge: u32, state: EdgeState) -> bool {
        match (self.state[edge], state) {
            (EdgeState::Undecided, EdgeState::Taken) => self.take(edge, NONE),
            (EdgeState::Undecided, EdgeState::Excluded) => self.exclude(edge, NONE),
            _ => {}
        }
        self.state[edge] == state
    }

    /// Uses the rules until they have no more to say.
    pub fn follow_rules(&mut self) -> Result<(), Conflict> {
        while let Some(node) = self.waiting.pop_front() {
            if self.left[node] < 2 {
                return Err(Conflict::Starved(node));
            }
            if self.taken[node] == 2 {
                continue;
            }
            if self.taken[node] == 0 && self.would_close_early(self.last_two(node)) {
                return Err(Conflict::Loop(node));
            }
            self.history.push(node);
            for link in self.graph.links(node) {
                if self.is_undecided(link.edge) {
                    self.take(link.edge, node);
                }
            }
        }
        Ok(())
    }

    pub fn is_undecided(&self, edge: u32) -> bool {
        self.state[edge] == EdgeState::Undecided
    }

    pub fn links_left(&self, node: u32) -> impl Iterator<Item = &HalfEdge> {
        self.graph.links(node).iter().filter(|link| self.state[link.edge] != EdgeState::Excluded)
    }

    /// The neighbours of a node that has two left.
    pub fn last_two(&self, node: u32) -> [u32; 2] {
        let mut neighbours = self.links_left(node).map(|link| link.to);
        [neighbours.next(), neighbours.next()].map(|to| to.unwrap_or(NONE))
    }

    /// Whether one more node between these two would make a loop that is no tour.
    fn would_close_early(&self, [one, other]: [u32; 2]) -> bool {
        self.far_end[one] == other && self.taken_count + 2 < self.graph.node_count()
    }

    fn take(&mut self, edge: u32, cause: u32) {
        (self.state[edge], self.cause[edge]) = (EdgeState::Taken, cause);
        self.taken_count += 1;
        let ends = self.graph.ends[edge];
        let [one, other] = ends.map(|node| self.far_end[node]);
        (self.far_end[one], self.far_end[other]) = (other, one);
        for node in ends {
            self.taken[node] += 1;
            if self.taken[node] == 2 {
                self.graph.links(node).iter().for_each(|link| self.exclude(link.edge, node));
            }
        }
        if self.taken_count + 1 < self.graph.node_count()
            && let Some(closing) = self.graph.edge_between(one, other)
        {
            self.exclude(closing, NONE);
        }
    }

    /// Does nothing unless the edge is undecided.
    fn exclude(&mut self, edge: u32, cause: u32) {
        if self.is_undecided(edge) {
            (self.state[edge], self.cause[edge]) = (EdgeState::Excluded, cause);
            self.excluded_count += 1;
            for node in self.graph.ends[edge] {
                self.set_left(node, self.left[node] - 1);
            }
        }
    }

    fn set_left(&mut self, node: u32, left: u32) {
        self.left[node] = left;
        if left <= 2 && self.graph.is_square(node) {
            self.waiting.push_back(node);
        }
    }
}

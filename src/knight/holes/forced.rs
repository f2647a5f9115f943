//! Which edges a tour must take and which it cannot, by three rules that work with a pencil:
//!
//! 1. A square with only two edges left takes both.
//! 2. A node that has taken two edges loses its others.
//! 3. An edge that would close a loop too early is lost.

use std::collections::VecDeque;

use super::{
    graph::{Graph, Link},
    table::{NONE, Table, with_room},
};
use crate::base::Result;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Open,
    Taken,
    Lost,
}

/// A square at which the rules show that there is no tour.
#[derive(Clone, Copy)]
pub enum Clash {
    /// It has fewer than two edges left.
    Starved(u32),
    /// Its last two edges close a loop too early.
    Loop(u32),
}

pub struct Forced<'a> {
    pub graph: &'a Graph,
    pub fate: Table<Fate>,
    /// The node at which rule 1 took an edge, or rule 2 lost it. Otherwise `NONE`.
    pub cause: Table<u32>,
    /// The squares at which rule 1 was used, in order.
    pub history: Vec<u32>,
    /// How many of a node's edges are not lost.
    pub left: Table<u32>,
    taken: Table<u8>,
    all_taken: u32,
    pub all_lost: u32,
    /// For an end of a path of taken edges, the other end.
    far_end: Table<u32>,
    /// Squares that are down to two edges, or to one. The oldest give the shortest reasons.
    waiting: VecDeque<u32>,
}

impl<'a> Forced<'a> {
    /// Nothing is decided but the tie.
    pub fn new(graph: &'a Graph) -> Result<Self> {
        let (nodes, edges) = (graph.node_count(), graph.edge_count());
        let mut forced = Self {
            graph,
            fate: Table::new(edges, Fate::Open)?,
            cause: Table::new(edges, NONE)?,
            history: with_room(nodes)?,
            left: Table::new(nodes, 0)?,
            taken: Table::new(nodes, 0)?,
            all_taken: 0,
            all_lost: 0,
            far_end: Table::new(nodes, 0)?,
            waiting: with_room(3 * nodes)?.into(),
        };
        for node in graph.nodes() {
            forced.far_end[node] = node;
            forced.set_left(node, graph.links(node).len() as u32);
        }
        if graph.is_open() {
            forced.take(edges - 1, NONE);
        }
        Ok(forced)
    }

    /// Goes back to an earlier state, in which the rules had been followed to their end.
    pub fn restore(&mut self, earlier: &Self) {
        self.fate.copy_from_slice(&earlier.fate);
        self.left.copy_from_slice(&earlier.left);
        self.taken.copy_from_slice(&earlier.taken);
        self.far_end.copy_from_slice(&earlier.far_end);
        (self.all_taken, self.all_lost) = (earlier.all_taken, earlier.all_lost);
        self.history.clear();
        self.waiting.clear();
    }

    /// Takes or loses an edge. Returns false if it has had the opposite fate.
    pub fn decide(&mut self, edge: u32, fate: Fate) -> bool {
        match (self.fate[edge], fate) {
            (Fate::Open, Fate::Taken) => self.take(edge, NONE),
            (Fate::Open, Fate::Lost) => self.lose(edge, NONE),
            _ => {}
        }
        self.fate[edge] == fate
    }

    /// Uses the rules until they have no more to say.
    pub fn follow_rules(&mut self) -> Result<(), Clash> {
        while let Some(node) = self.waiting.pop_front() {
            if self.left[node] < 2 {
                return Err(Clash::Starved(node));
            }
            if self.taken[node] == 2 {
                continue;
            }
            if self.taken[node] == 0 && self.would_close_early(self.last_two(node)) {
                return Err(Clash::Loop(node));
            }
            self.history.push(node);
            for link in self.graph.links(node) {
                if self.is_open(link.edge) {
                    self.take(link.edge, node);
                }
            }
        }
        Ok(())
    }

    pub fn is_open(&self, edge: u32) -> bool {
        self.fate[edge] == Fate::Open
    }

    pub fn links_left(&self, node: u32) -> impl Iterator<Item = &Link> {
        self.graph.links(node).iter().filter(|link| self.fate[link.edge] != Fate::Lost)
    }

    /// The neighbours of a node that has two left.
    pub fn last_two(&self, node: u32) -> [u32; 2] {
        let mut neighbours = self.links_left(node).map(|link| link.to);
        [neighbours.next(), neighbours.next()].map(|to| to.unwrap_or(NONE))
    }

    /// Whether one more node between these two would make a loop that is no tour.
    fn would_close_early(&self, [one, other]: [u32; 2]) -> bool {
        self.far_end[one] == other && self.all_taken + 2 < self.graph.node_count()
    }

    fn take(&mut self, edge: u32, cause: u32) {
        (self.fate[edge], self.cause[edge]) = (Fate::Taken, cause);
        self.all_taken += 1;
        let ends = self.graph.ends[edge];
        let [one, other] = ends.map(|node| self.far_end[node]);
        (self.far_end[one], self.far_end[other]) = (other, one);
        for node in ends {
            self.taken[node] += 1;
            if self.taken[node] == 2 {
                self.graph.links(node).iter().for_each(|link| self.lose(link.edge, node));
            }
        }
        if self.all_taken + 1 < self.graph.node_count()
            && let Some(closing) = self.graph.edge_between(one, other)
        {
            self.lose(closing, NONE);
        }
    }

    /// Does nothing unless the edge is open.
    fn lose(&mut self, edge: u32, cause: u32) {
        if self.is_open(edge) {
            (self.fate[edge], self.cause[edge]) = (Fate::Lost, cause);
            self.all_lost += 1;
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

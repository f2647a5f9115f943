//! A *cover* (a 2-factor) gives every node two edges, and so is a set of loops. A tour is a cover
//! of one loop. Finding a cover is bipartite matching, with room for two edges at each node.
//!
//! As usual in matching, each undecided edge is an *arc* of the residual graph: an unused edge
//! points away from its end of the last colour, and a used one points back. A cycle of arcs thus
//! alternates between unused and used edges, and swapping those gives another cover.

use std::collections::VecDeque;

use super::{
    budget::Budget,
    forced::{EdgeState, Forced},
    graph::{Graph, HalfEdge, NO_EDGE},
    index_vec::{IndexVec, NONE, try_with_capacity},
};
use crate::{
    base::{Result, cpu::prefetch},
    knight::random::Random,
};

/// A large board does not fit the cache, so the links of a queued node are fetched so far ahead.
const FETCH_AHEAD: usize = 8;

pub struct Cover<'a> {
    pub graph: &'a Graph,
    /// The edges that each node uses. Where it lacks one, the second is `NO_EDGE`.
    pub pairs: IndexVec<[HalfEdge; 2]>,
    pub is_used: IndexVec<bool>,
}

impl<'a> Cover<'a> {
    pub fn empty(graph: &'a Graph) -> Result<Self> {
        let pairs = IndexVec::new(graph.node_count(), [NO_EDGE; 2])?;
        Ok(Self { graph, pairs, is_used: IndexVec::new(graph.edge_count(), false)? })
    }

    pub fn try_clone(&self) -> Result<Self> {
        let (pairs, is_used) = (self.pairs.try_clone()?, self.is_used.try_clone()?);
        Ok(Self { graph: self.graph, pairs, is_used })
    }

    /// Makes the next [`Self::complete`] start from random edges, about two for each node.
    pub fn prefer_at_random(&mut self, random: &mut Random) {
        self.is_used.fill_with(|| random.index(4) == 0);
    }

    pub fn has_room(&self, node: u32) -> bool {
        self.pairs[node][1] == NO_EDGE
    }

    /// The links among which a node's arcs are.
    pub fn candidates(&self, node: u32) -> &[HalfEdge] {
        match self.graph.has_last_colour[node] {
            true => self.graph.links(node),
            false => &self.pairs[node],
        }
    }

    pub fn is_arc(&self, forced: &Forced<'_>, node: u32, link: HalfEdge) -> bool {
        link != NO_EDGE
            && forced.is_undecided(link.edge)
            && self.is_used[link.edge] != self.graph.has_last_colour[node]
    }

    /// Stops using the used ones among these edges, and uses the others.
    pub fn swap(&mut self, edges: &[u32]) {
        for &edge in edges {
            if self.is_used[edge] {
                self.unlink(edge);
            }
        }
        for &edge in edges {
            self.is_used[edge] ^= true;
            if self.is_used[edge] {
                self.link(edge);
            }
        }
    }

    fn link(&mut self, edge: u32) {
        let [one, other] = self.graph.ends[edge];
        for (from, to) in [(one, other), (other, one)] {
            self.pairs[from] = [HalfEdge { to, edge }, self.pairs[from][0]];
        }
    }

    fn unlink(&mut self, edge: u32) {
        for node in self.graph.ends[edge] {
            let [first, second] = self.pairs[node];
            self.pairs[node] = [if first.edge == edge { second } else { first }, NO_EDGE];
        }
    }

    /// Makes this a full cover that obeys `forced`, with few changes. Returns false if there is
    /// none, and is then as full as can be.
    pub fn complete(&mut self, forced: &Forced<'_>, budget: &mut Budget<'_, '_>) -> Result<bool> {
        let was_used = self.is_used.try_clone()?;
        self.pairs.fill([NO_EDGE; 2]);
        self.is_used.fill(false);
        for (state, must_be_old) in
            [(EdgeState::Taken, false), (EdgeState::Undecided, true), (EdgeState::Undecided, false)]
        {
            budget.spend(self.graph.node_count())?;
            for (edge, ends) in (0..).zip(self.graph.ends.iter()) {
                if forced.state[edge] == state
                    && (was_used[edge] || !must_be_old)
                    && !self.is_used[edge]
                    && ends.iter().all(|&node| self.has_room(node))
                {
                    self.swap(&[edge]);
                }
            }
        }
        self.fill_up(forced, budget)?;
        Ok(!self.graph.nodes().any(|node| self.has_room(node)))
    }

    /// Goldberg and Tarjan's push and relabel. A node that lacks an edge takes one to the neighbour
    /// that is nearest to room. If that is full, it lets another node go, whose turn comes later.
    fn fill_up(&mut self, forced: &Forced<'_>, budget: &mut Budget<'_, '_>) -> Result<()> {
        let (graph, nodes) = (self.graph, self.graph.node_count());
        let mut lacking = VecDeque::from(try_with_capacity(2 * nodes)?);
        for node in graph.nodes().filter(|&node| !graph.has_last_colour[node]) {
            lacking.extend(self.pairs[node].iter().filter(|&&link| link == NO_EDGE).map(|_| node));
        }
        while !lacking.is_empty() {
            // The pushes keep these as estimates, which are too low after a while.
            let mut distance = self.distances_to_room(forced, budget)?;
            for _ in 0..nodes.div_ceil(8) {
                let Some(node) = lacking.pop_front() else { break };
                budget.spend(1 + graph.links(node).len() as u32 / 8)?;
                let Some(wanted) = self.nearest(forced, &mut distance, node) else { continue };
                if !self.has_room(wanted.to) {
                    // If the neighbour is farther than was thought, another may be nearer.
                    let estimate = distance[wanted.to];
                    let dropped = self.nearest(forced, &mut distance, wanted.to);
                    let Some(dropped) = dropped.filter(|_| distance[wanted.to] == estimate) else {
                        lacking.push_front(node);
                        continue;
                    };
                    self.swap(&[dropped.edge]);
                    lacking.push_back(dropped.to);
                }
                self.swap(&[wanted.edge]);
            }
        }
        Ok(())
    }

    /// How many arcs lead to each node from one of the last colour that has room, or `NONE`.
    fn distances_to_room(
        &self,
        forced: &Forced<'_>,
        budget: &mut Budget<'_, '_>,
    ) -> Result<IndexVec<u32>> {
        let (graph, nodes) = (self.graph, self.graph.node_count());
        budget.spend(nodes)?;
        let mut distance = IndexVec::new(nodes, NONE)?;
        let (mut queue, mut next) = (try_with_capacity(nodes)?, 0);
        queue.extend(graph.nodes().filter(|&it| graph.has_last_colour[it] && self.has_room(it)));
        queue.iter().for_each(|&node| distance[node] = 0);
        while let Some(&node) = queue.get(next) {
            if let Some(&soon) = queue.get(next + FETCH_AHEAD) {
                prefetch(self.candidates(soon).as_ptr());
                prefetch(self.candidates(soon).as_ptr_range().end);
            }
            next += 1;
            for &link in self.candidates(node) {
                if self.is_arc(forced, node, link) && distance[link.to] == NONE {
                    distance[link.to] = distance[node] + 1;
                    queue.push(link.to);
                }
            }
        }
        Ok(distance)
    }

    /// Of the arcs that point at `node`, the one from nearest to room, if any is in reach of it.
    /// The node's own distance is brought up to date.
    fn nearest(
        &self,
        forced: &Forced<'_>,
        distance: &mut IndexVec<u32>,
        node: u32,
    ) -> Option<HalfEdge> {
        let links = self.graph.links(node).iter().copied();
        let inward = links
            .filter(|&link| forced.is_undecided(link.edge) && !self.is_arc(forced, node, link));
        let nearest = inward.min_by_key(|link| distance[link.to]);
        distance[node] = nearest.map_or(NONE, |link| distance[link.to].saturating_add(1));
        nearest.filter(|_| distance[node] != NONE)
    }

    /// The nodes of a full cover's loop in order, from `first`. The finish is never second.
    pub fn walk(&self, first: u32) -> impl Iterator<Item = u32> {
        let [one, other] = self.pairs[first].map(|link| link.to);
        let onward = move |&(before, node): &(u32, u32)| {
            let [one, other] = self.pairs[node].map(|link| link.to);
            Some((node, if one == before { other } else { one })).filter(|step| step.1 != first)
        };
        std::iter::successors(Some((one.max(other), first)), onward).map(|step| step.1)
    }

    pub fn loops(&self) -> Result<Loops> {
        let mut first_of = IndexVec::new(self.graph.node_count(), NONE)?;
        let (mut count, mut longest) = (0, (0, NONE));
        for first in self.graph.nodes() {
            if first_of[first] == NONE {
                let length = self.walk(first).inspect(|&node| first_of[node] = first).count();
                (count, longest) = (count + 1, longest.max((length, first)));
            }
        }
        Ok(Loops { first_of, count, longest: longest.1 })
    }
}

/// The loops of a full cover. Each is known by its first node.
pub struct Loops {
    pub first_of: IndexVec<u32>,
    pub count: u32,
    pub longest: u32,
}

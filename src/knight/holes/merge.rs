//! Merging the loops of a cover into one, by swapping short alternating cycles where loops meet.
//! This finds tours quickly, but cannot show that there is none.

use super::{
    budget::Budget,
    cover::Cover,
    forced::Forced,
    graph::{HalfEdge, NO_EDGE},
    index_vec::{IndexVec, NONE, try_with_capacity},
    splay::PathForest,
};
use crate::{
    base::{Result, reserve},
    knight::random::Random,
};

/// The fewest steps that are spent on a loop before turning to the next.
const MIN_STEPS_PER_LOOP: u32 = 3000;
/// The fewest fruitless passes over the loops before the cover is perturbed.
const MIN_STALLS: u64 = 4;
/// Once in so many times, a swap that makes more loops is kept, to escape a local minimum.
const SETBACK_ODDS: usize = 30;
/// What it costs to look for a way out of a loop, and to swap an edge, in steps.
const STEPS_PER_LOOK: u32 = 8;
const STEPS_PER_SWAP: u32 = 10;

pub struct Merger<'f, 'a> {
    forced: &'f Forced<'a>,
    pub cover: Cover<'a>,
    forest: PathForest,
    random: Random,
    /// How many passes in a row have merged nothing, and how many perturbations there have been.
    stalls: u64,
    perturbations: u64,
    /// How the search for a cycle came to each node. Between searches, all are `NO_EDGE`.
    back: IndexVec<HalfEdge>,
    queue: Vec<u32>,
    /// The edges of the cycle that was found last.
    cycle: Vec<u32>,
}

impl<'f, 'a> Merger<'f, 'a> {
    pub fn new(forced: &'f Forced<'a>, cover: Cover<'a>, random: Random) -> Result<Self> {
        let nodes = cover.graph.node_count();
        let mut forest = PathForest::new(nodes)?;
        for (&[one, other], &is_used) in cover.graph.ends.iter().zip(cover.is_used.iter()) {
            if is_used {
                forest.join(one, other);
            }
        }
        let (back, queue, cycle) =
            (IndexVec::new(nodes, NO_EDGE)?, try_with_capacity(nodes)?, try_with_capacity(nodes)?);
        Ok(Self { forced, cover, forest, random, stalls: 0, perturbations: 0, back, queue, cycle })
    }

    /// Works for about so many steps. Returns whether the cover is a tour.
    pub fn run(&mut self, steps: u64, budget: &mut Budget<'_, '_>) -> Result<bool> {
        let (nodes, stop) = (self.cover.graph.node_count(), budget.spent().saturating_add(steps));
        while self.forest.loops() > 1 && budget.spent() < stop {
            budget.spend(nodes)?;
            let (loops, borders) = (self.forest.loops(), self.borders()?);
            let steps = (2 * nodes / loops).max(MIN_STEPS_PER_LOOP);
            for border in borders.split(|&node| node == NONE) {
                self.merge_at(border, steps, budget)?;
            }
            self.stalls = if self.forest.loops() < loops { 0 } else { self.stalls + 1 };
            // Some boards need many perturbations, while along a corridor each undoes much work. So
            // the waits between them go 1, 2, 1, 4, 1, 2, 1, 8 and so on, which suits both.
            if self.stalls >= MIN_STALLS << (self.perturbations + 1).trailing_zeros() {
                (self.stalls, self.perturbations) = (0, self.perturbations + 1);
                self.perturb(&borders, budget)?;
            }
        }
        Ok(self.forest.loops() == 1)
    }

    /// For each loop but the longest, its squares that have an undecided move to another, then
    /// `NONE`.
    fn borders(&self) -> Result<Vec<u32>> {
        let (graph, loops) = (self.cover.graph, self.cover.loops()?);
        let is_border = |&node: &u32| {
            let is_way_out = |link: &HalfEdge| {
                loops.first_of[link.to] != loops.first_of[node]
                    && self.forced.is_undecided(link.edge)
            };
            graph.is_square(node) && graph.moves(node).iter().any(is_way_out)
        };
        let mut borders = try_with_capacity(graph.node_count() + loops.count)?;
        for node in graph.nodes().filter(|&it| loops.first_of[it] == it && it != loops.longest) {
            borders.extend(self.cover.walk(node).filter(is_border));
            borders.push(NONE);
        }
        Ok(borders)
    }

    /// Swaps cycles that cross a border until there is a loop less, or the steps run out. A swap
    /// that leaves as many loops is kept too: it moves the border to where there may be more luck.
    fn merge_at(&mut self, border: &[u32], steps: u32, budget: &mut Budget<'_, '_>) -> Result<()> {
        let graph = self.cover.graph;
        let (loops, stop) = (self.forest.loops(), budget.spent() + u64::from(steps));
        let mut places = try_with_capacity(border.len() as u32)?;
        places.extend_from_slice(border);
        while self.forest.loops() >= loops.max(2) && budget.spent() < stop && !places.is_empty() {
            budget.spend(STEPS_PER_LOOK)?;
            let index = self.random.index(places.len());
            let Some(link) = self.way_out(places[index]) else {
                places.swap_remove(index);
                continue;
            };
            let before = self.forest.loops();
            self.find_cycle(places[index], link, budget)?;
            self.swap_cycle();
            if self.forest.loops() > before
                && (before > loops || self.random.index(SETBACK_ODDS) > 0)
            {
                self.swap_cycle();
                continue;
            }
            reserve(&mut places, self.cycle.len())?;
            let touched = self.cycle.iter().step_by(2).flat_map(|&edge| graph.ends[edge]);
            places.extend(touched.filter(|&node| graph.is_square(node)));
        }
        Ok(())
    }

    /// Swaps a random cycle, even if that makes more loops. In an open tour it is one that moves an
    /// end: along a corridor, some loops can merge only if the end lies beyond them.
    fn perturb(&mut self, borders: &[u32], budget: &mut Budget<'_, '_>) -> Result<()> {
        let graph = self.cover.graph;
        let mut node = borders[self.random.index(borders.len())];
        if node == NONE || self.random.index(2) == 0 {
            node = self.random.index(graph.squares.len()) as u32;
        }
        for _ in 0..100 {
            node = self.any_of(graph.moves(node)).to;
            let link = self.any_of(graph.links(node));
            let is_wanted = !graph.is_open() || !graph.is_square(link.to);
            if is_wanted && self.forced.is_undecided(link.edge) && !self.cover.is_used[link.edge] {
                self.find_cycle(node, link, budget)?;
                self.swap_cycle();
                break;
            }
        }
        Ok(())
    }

    fn any_of(&mut self, links: &[HalfEdge]) -> HalfEdge {
        links[self.random.index(links.len())]
    }

    /// An undecided move to another loop.
    fn way_out(&mut self, node: u32) -> Option<HalfEdge> {
        let moves = self.cover.graph.moves(node);
        let (before, after) = moves.split_at(self.random.index(moves.len()));
        after.iter().chain(before).copied().find(|link| {
            self.forced.is_undecided(link.edge)
                && !self.cover.is_used[link.edge]
                && !self.forest.are_connected(node, link.to)
        })
    }

    /// Finds a shortest alternating cycle through an unused undecided edge. Chance picks among
    /// equals.
    fn find_cycle(&mut self, node: u32, link: HalfEdge, budget: &mut Budget<'_, '_>) -> Result<()> {
        let (from, first) = match self.cover.graph.has_last_colour[node] {
            true => (node, link),
            false => (link.to, HalfEdge { to: node, ..link }),
        };
        self.queue.clear();
        self.queue.push(first.to);
        self.back[first.to] = HalfEdge { to: from, ..first };
        let mut next = 0;
        // Propagation has left no undecided edge that is not on a cycle, so the queue cannot run
        // dry.
        while self.back[from] == NO_EDGE {
            let node = self.queue[next];
            next += 1;
            let turn = self.random.index(self.cover.candidates(node).len());
            let (before, after) = self.cover.candidates(node).split_at(turn);
            for &link in after.iter().chain(before) {
                if self.cover.is_arc(self.forced, node, link) && self.back[link.to] == NO_EDGE {
                    self.back[link.to] = HalfEdge { to: node, ..link };
                    self.queue.push(link.to);
                }
            }
        }
        self.cycle.clear();
        let mut node = from;
        while node != from || self.cycle.is_empty() {
            self.cycle.push(self.back[node].edge);
            node = self.back[node].to;
        }
        self.queue.iter().for_each(|&node| self.back[node] = NO_EDGE);
        budget.spend(self.queue.len() as u32 + STEPS_PER_SWAP * self.cycle.len() as u32)
    }

    /// A second call undoes the first.
    fn swap_cycle(&mut self) {
        let ends = &self.cover.graph.ends;
        for &edge in self.cycle.iter().filter(|&&edge| self.cover.is_used[edge]) {
            self.forest.cut(ends[edge][0], ends[edge][1]);
        }
        self.cover.swap(&self.cycle);
        for &edge in self.cycle.iter().filter(|&&edge| self.cover.is_used[edge]) {
            self.forest.join(ends[edge][0], ends[edge][1]);
        }
    }
}

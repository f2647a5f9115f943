//! Merging the loops of a cover into one, by swapping short rounds of arrows where loops meet.
//! This finds tours quickly, but cannot show that there is none.

use super::{
    budget::Budget,
    cover::Cover,
    forced::Forced,
    graph::{Link, NO_LINK},
    strands::Strands,
    table::{NONE, Table, with_room},
};
use crate::{
    base::{Result, reserve},
    knight::random::Random,
};

/// The fewest steps that are spent on a loop before turning to the next.
const LEAST_PATIENCE: u32 = 3000;
/// The fewest fruitless passes over the loops before a shake.
const LEAST_STALLS: u64 = 4;
/// Once in so many times, a swap that makes more loops is kept, to get out of a rut.
const SETBACK_ODDS: usize = 30;
/// What it costs to look for a way out of a loop, and to swap an edge, in steps.
const STEPS_A_LOOK: u32 = 8;
const STEPS_A_SWAP: u32 = 10;

pub struct Merger<'f, 'a> {
    forced: &'f Forced<'a>,
    pub cover: Cover<'a>,
    strands: Strands,
    random: Random,
    /// How many passes in a row have merged nothing, and how many shakes there have been.
    stalls: u64,
    shakes: u64,
    /// How the search for a round came to each node. Between searches, all are `NO_LINK`.
    back: Table<Link>,
    queue: Vec<u32>,
    /// The edges of the round that was found last.
    round: Vec<u32>,
}

impl<'f, 'a> Merger<'f, 'a> {
    pub fn new(forced: &'f Forced<'a>, cover: Cover<'a>) -> Result<Self> {
        let nodes = cover.graph.node_count();
        let mut strands = Strands::new(nodes)?;
        for (&[one, other], &is_used) in cover.graph.ends.iter().zip(cover.is_used.iter()) {
            if is_used {
                strands.join(one, other);
            }
        }
        let (back, queue, round) =
            (Table::new(nodes, NO_LINK)?, with_room(nodes)?, with_room(nodes)?);
        Ok(Self {
            forced,
            cover,
            strands,
            random: Random::new(0),
            stalls: 0,
            shakes: 0,
            back,
            queue,
            round,
        })
    }

    /// Works for about so many steps. Returns whether the cover is a tour.
    pub fn run(&mut self, steps: u64, budget: &mut Budget<'_, '_>) -> Result<bool> {
        let (nodes, stop) = (self.cover.graph.node_count(), budget.spent().saturating_add(steps));
        while self.strands.loops() > 1 && budget.spent() < stop {
            budget.spend(nodes)?;
            let (loops, borders) = (self.strands.loops(), self.borders()?);
            let patience = (2 * nodes / loops).max(LEAST_PATIENCE);
            for border in borders.split(|&node| node == NONE) {
                self.work_at(border, patience, budget)?;
            }
            self.stalls = if self.strands.loops() < loops { 0 } else { self.stalls + 1 };
            // Along a corridor, a shake undoes much work. Some boards need many, and others a long
            // time between two, so every second wait is doubled, every fourth again, and so on.
            if self.stalls >= LEAST_STALLS << (self.shakes + 1).trailing_zeros() {
                (self.stalls, self.shakes) = (0, self.shakes + 1);
                self.shake(&borders, budget)?;
            }
        }
        Ok(self.strands.loops() == 1)
    }

    /// For each loop but the longest, its squares that have an open move to another, then `NONE`.
    fn borders(&self) -> Result<Vec<u32>> {
        let (graph, loops) = (self.cover.graph, self.cover.loops()?);
        let is_border = |&node: &u32| {
            let is_way_out = |link: &Link| {
                loops.first_of[link.to] != loops.first_of[node] && self.forced.is_open(link.edge)
            };
            graph.is_square(node) && graph.moves(node).iter().any(is_way_out)
        };
        let mut borders = with_room(graph.node_count() + loops.count)?;
        for node in graph.nodes().filter(|&it| loops.first_of[it] == it && it != loops.longest) {
            borders.extend(self.cover.walk(node).filter(is_border));
            borders.push(NONE);
        }
        Ok(borders)
    }

    /// Swaps rounds that cross a border until there is a loop less, or patience runs out. A swap
    /// that leaves as many loops is kept too: it moves the border to where there may be more luck.
    fn work_at(
        &mut self,
        border: &[u32],
        patience: u32,
        budget: &mut Budget<'_, '_>,
    ) -> Result<()> {
        let graph = self.cover.graph;
        let (loops, stop) = (self.strands.loops(), budget.spent() + u64::from(patience));
        let mut places = with_room(border.len() as u32)?;
        places.extend_from_slice(border);
        while self.strands.loops() >= loops.max(2) && budget.spent() < stop && !places.is_empty() {
            budget.spend(STEPS_A_LOOK)?;
            let index = self.below(places.len());
            let Some(link) = self.way_out(places[index]) else {
                places.swap_remove(index);
                continue;
            };
            let before = self.strands.loops();
            self.find_round(places[index], link, budget)?;
            self.swap_round();
            if self.strands.loops() > before && (before > loops || self.below(SETBACK_ODDS) > 0) {
                self.swap_round();
                continue;
            }
            reserve(&mut places, self.round.len())?;
            let touched = self.round.iter().step_by(2).flat_map(|&edge| graph.ends[edge]);
            places.extend(touched.filter(|&node| graph.is_square(node)));
        }
        Ok(())
    }

    /// Swaps a round whatever comes of it, near a border or anywhere. In an open tour it moves the
    /// end there: along a corridor, some loops can merge only if the end lies beyond them.
    fn shake(&mut self, borders: &[u32], budget: &mut Budget<'_, '_>) -> Result<()> {
        let graph = self.cover.graph;
        let mut node = borders[self.below(borders.len())];
        if node == NONE || self.below(2) == 0 {
            node = self.below(graph.squares.len()) as u32;
        }
        for _ in 0..100 {
            node = self.any_of(graph.moves(node)).to;
            let link = self.any_of(graph.links(node));
            let is_wanted = !graph.is_open() || !graph.is_square(link.to);
            if is_wanted && self.forced.is_open(link.edge) && !self.cover.is_used[link.edge] {
                self.find_round(node, link, budget)?;
                self.swap_round();
                break;
            }
        }
        Ok(())
    }

    fn below(&mut self, bound: usize) -> usize {
        (((self.random.word() >> 32) * bound as u64) >> 32) as usize
    }

    fn any_of(&mut self, links: &[Link]) -> Link {
        links[self.below(links.len())]
    }

    /// An open move to another loop.
    fn way_out(&mut self, node: u32) -> Option<Link> {
        let moves = self.cover.graph.moves(node);
        let (before, after) = moves.split_at(self.below(moves.len()));
        after.iter().chain(before).copied().find(|link| {
            self.forced.is_open(link.edge)
                && !self.cover.is_used[link.edge]
                && !self.strands.are_together(node, link.to)
        })
    }

    /// Finds a shortest round of arrows through an unused open edge. Chance picks among equals.
    fn find_round(&mut self, node: u32, link: Link, budget: &mut Budget<'_, '_>) -> Result<()> {
        let (from, first) = match self.cover.graph.has_last_colour[node] {
            true => (node, link),
            false => (link.to, Link { to: node, ..link }),
        };
        self.queue.clear();
        self.queue.push(first.to);
        self.back[first.to] = Link { to: from, ..first };
        let mut next = 0;
        // Narrowing has left no open edge that is not on a round, so the queue cannot run dry.
        while self.back[from] == NO_LINK {
            let node = self.queue[next];
            next += 1;
            let turn = self.below(self.cover.candidates(node).len());
            let (before, after) = self.cover.candidates(node).split_at(turn);
            for &link in after.iter().chain(before) {
                if self.cover.is_arrow(self.forced, node, link) && self.back[link.to] == NO_LINK {
                    self.back[link.to] = Link { to: node, ..link };
                    self.queue.push(link.to);
                }
            }
        }
        self.round.clear();
        let mut node = from;
        while node != from || self.round.is_empty() {
            self.round.push(self.back[node].edge);
            node = self.back[node].to;
        }
        self.queue.iter().for_each(|&node| self.back[node] = NO_LINK);
        budget.spend(self.queue.len() as u32 + STEPS_A_SWAP * self.round.len() as u32)
    }

    /// A second call undoes the first.
    fn swap_round(&mut self) {
        let ends = &self.cover.graph.ends;
        for &edge in self.round.iter().filter(|&&edge| self.cover.is_used[edge]) {
            self.strands.cut(ends[edge][0], ends[edge][1]);
        }
        self.cover.swap(&self.round);
        for &edge in self.round.iter().filter(|&&edge| self.cover.is_used[edge]) {
            self.strands.join(ends[edge][0], ends[edge][1]);
        }
    }
}

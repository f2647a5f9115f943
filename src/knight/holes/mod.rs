//! Searching for a tour: round blocked squares, to a given end, or at random.
//!
//! The problem is NP-hard, so this is a search, in four stages:
//!
//! 1. `propagate` decides the moves that need no guess, and covers the squares with loops. Nearly
//!    every board that has no tour fails here.
//! 2. `merge` joins the loops into one. Nearly every board that has a tour gets it here.
//! 3. `backtrack` tries every way. It takes turns with `merge`, each turn twice as long as the
//!    last.
//! 4. If there is no tour, `refute` looks for the reason that is simplest to check.

mod backtrack;
mod budget;
mod cover;
mod forced;
mod graph;
mod index_vec;
mod merge;
mod pockets;
mod propagate;
mod reason;
mod refute;
mod splay;

use self::{
    backtrack::backtrack,
    budget::Budget,
    cover::Cover,
    forced::Forced,
    graph::Graph,
    index_vec::{IndexVec, try_with_capacity},
    merge::Merger,
    propagate::propagate,
};
pub use self::{
    graph::commoner_colour,
    reason::{Reason, Sentence},
};
use super::{Square, puzzle::Puzzle, random::Random};
use crate::base::{Progress, Result};

/// How many steps for each square the first turn of merging may take. It usually needs under 10.
const FIRST_TURN: u64 = 200;

/// The squares of a tour in order, or why there is none.
pub type Answer = Result<Vec<Square>, Reason>;

/// Fails with `undecided` after `limit` steps. A cycle must have a start.
pub fn search(
    puzzle: Puzzle<'_>,
    seed: Option<u64>,
    limit: Option<u64>,
    progress: &mut Progress<'_>,
) -> Result<Answer> {
    if puzzle.has_misplaced_end() {
        return Ok(Err(Reason::MisplacedEnd { is_start: puzzle.start == puzzle.end }));
    }
    if puzzle.shape.free_count() == 1 && !puzzle.is_cycle() {
        return Ok(Ok(puzzle.shape.free_squares().collect()));
    }
    let graph = Graph::new(puzzle)?;
    if let Some(reason) = refute::by_counting(&graph)? {
        return Ok(Err(reason));
    }
    let mut budget = Budget::new(limit, progress);
    let Some(cover) = find_tour(&graph, seed, &mut budget)? else {
        budget.lift_limit();
        return refute::explain(&graph, &mut budget).map(Err);
    };
    let mut tour = try_with_capacity(graph.node_count())?;
    let nodes = cover.walk(graph.start).filter(|&node| graph.is_square(node));
    tour.extend(nodes.map(|node| graph.squares[node]));
    // A cycle is as likely to be run either way.
    if puzzle.is_cycle() && seed.is_some_and(|seed| Random::new(!seed).word() % 2 == 1) {
        tour[1..].reverse();
    }
    Ok(Ok(tour))
}

/// A cover of one loop, or None if there is none.
fn find_tour<'a>(
    graph: &'a Graph,
    seed: Option<u64>,
    budget: &mut Budget<'_, '_>,
) -> Result<Option<Cover<'a>>> {
    let (mut forced, mut cover) = (Forced::new(graph)?, Cover::empty(graph)?);
    let mut random = Random::new(seed.unwrap_or(0));
    if seed.is_some() {
        cover.prefer_at_random(&mut random);
    }
    if !propagate(&mut forced, &mut cover, budget)? {
        return Ok(None);
    }
    let mut merger = Merger::new(&forced, cover, random)?;
    let mut failures = IndexVec::new(graph.edge_count(), 0)?;
    let mut steps = FIRST_TURN * u64::from(graph.node_count());
    while !merger.run(steps, budget)? {
        let mut cover = merger.cover.try_clone()?;
        if let Some(is_found) = backtrack(&forced, &mut cover, &mut failures, steps, budget)? {
            return Ok(is_found.then_some(cover));
        }
        steps = steps.saturating_mul(2);
    }
    Ok(Some(merger.cover))
}

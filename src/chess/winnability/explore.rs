//! Visiting every position that can be reached, the most promising first.
//!
//! Each move of each position is tried, unless the position is a dead end. So if none is left to
//! look at and no mate was met, there is no mate.

use super::{
    answer::{Proof, SearchResult},
    budget::Budget,
    dead_end::{self, DeadEnd, DeadEnds},
    heuristic::Heuristic,
    mating_net,
    playout::Playout,
    visited::{Id, Visited},
};
use crate::{
    base::{Result, reserve},
    chess::{Color, MAX_MOVES, Move, Position},
};

/// After a failed playout, this many times its nodes are explored before another is tried.
const NODES_BETWEEN_PLAYOUTS: u64 = 8;

pub fn run(
    start: &Position,
    winner: Color,
    mut playout: Playout,
    budget: &mut Budget<'_>,
) -> Result<SearchResult> {
    let (mut visited, mut heuristic) = (Visited::new(start)?, Heuristic::new(winner)?);
    let (mut queue, mut ends) = (Queue::default(), DeadEnds::default());
    let mut moves = [Move::NULL; MAX_MOVES];
    let mut next_playout = 0;
    queue.push(0, Entry { id: 0, needs_ranges: true })?;
    while let Some(Entry { id, needs_ranges }) = queue.pop() {
        budget.report()?;
        let position = visited.position(id);
        let count = position.write_legal_moves(&mut moves);
        let end = match count {
            0 => dead_end::without_moves(&position, winner),
            _ if needs_ranges && dead_end::lacks_material(&position, winner) => {
                Some(DeadEnd::Material)
            }
            _ if needs_ranges && mating_net::may_be_locked(&position) => {
                mating_net::rules_out_mate(&position, winner)
            }
            _ => None,
        };
        if let Some(end) = end {
            ends.add(end);
            continue;
        }
        // A capture or a promotion may have opened the position, and then a playout is far quicker.
        if needs_ranges && budget.spent() >= next_playout {
            let before = budget.spent();
            if let Some(rest) = playout.run(&position, budget) {
                return Ok(SearchResult::Mate([visited.line(id), rest].concat()));
            }
            next_playout = budget.spent() + NODES_BETWEEN_PLAYOUTS * (budget.spent() - before);
        }
        // The ranges can also shrink by a quiet move: when a man leaves a square for good, as a
        // king does that a pawn has checked. That is common in the first moves too.
        let may_shrink = visited.ply(id) < 2 || (needs_ranges && position.is_check());
        for &m in &moves[..count] {
            let next = position.after(m);
            let Some(child) = visited.add(&next, id, m)? else {
                if !position.is_zeroing(m) {
                    ends.add_repetition();
                }
                continue;
            };
            if !budget.spend() {
                return Ok(SearchResult::Nothing);
            }
            if position.turn() == winner && next.is_checkmate() {
                return Ok(SearchResult::Mate(visited.line(child)));
            }
            let needs_ranges = may_shrink
                || position.is_zeroing(m)
                || position.is_check()
                || position.en_passant().is_some()
                || position.castling_rooks() != next.castling_rooks();
            let priority = heuristic.priority(&next, m, visited.ply(child));
            queue.push(priority, Entry { id: child, needs_ranges })?;
        }
    }
    Ok(SearchResult::Proof(Proof::Later(ends)))
}

struct Entry {
    id: Id,
    /// Whether the last move may have changed what the men can reach, so that it is worth looking
    /// for a dead end again.
    needs_ranges: bool,
}

/// A bucket queue, which gives the entry with the lowest number first.
#[derive(Default)]
struct Queue {
    by_priority: Vec<Vec<Entry>>,
    lowest: usize,
}

impl Queue {
    fn push(&mut self, priority: usize, queue: Entry) -> Result<()> {
        if priority >= self.by_priority.len() {
            self.by_priority.resize_with(priority + 1, Vec::new);
        }
        reserve(&mut self.by_priority[priority], 1)?;
        self.by_priority[priority].push(queue);
        self.lowest = self.lowest.min(priority);
        Ok(())
    }

    fn pop(&mut self) -> Option<Entry> {
        while self.by_priority.get(self.lowest)?.is_empty() {
            self.lowest += 1;
        }
        self.by_priority[self.lowest].pop()
    }
}

//! Visiting every position that can be reached, the most promising first.
//!
//! Each move of each position is tried, unless the position is a dead end. So if none is left to
//! look at and no mate was met, there is no mate.

use super::{
    answer::{Finding, Proof},
    budget::Budget,
    chase::Chase,
    dead_end::{self, DeadEnd, DeadEnds},
    guide::Guide,
    mating_net,
    visited::{Id, Visited},
};
use crate::{
    base::{Result, reserve},
    chess::{Color, MAX_MOVES, Move, Position},
};

/// For each node of a chase, so many are explored before the next.
const NODES_BETWEEN_CHASES: u64 = 8;

pub fn run(
    start: &Position,
    winner: Color,
    mut chase: Chase,
    budget: &mut Budget<'_>,
) -> Result<Finding> {
    let (mut visited, mut guide) = (Visited::new(start)?, Guide::new(winner)?);
    let (mut waiting, mut ends) = (Queue::default(), DeadEnds::default());
    let mut moves = [Move::NULL; MAX_MOVES];
    let mut next_chase = 0;
    waiting.push(0, Waiting { id: 0, is_changed: true })?;
    while let Some(Waiting { id, is_changed }) = waiting.pop() {
        budget.report()?;
        let position = visited.position(id);
        let count = position.write_legal_moves(&mut moves);
        let end = match count {
            0 => dead_end::without_moves(&position, winner),
            _ if is_changed && dead_end::lacks_material(&position, winner) => {
                Some(DeadEnd::Material)
            }
            _ if is_changed && mating_net::may_be_locked(&position) => {
                mating_net::rules_out_mate(&position, winner)
            }
            _ => None,
        };
        if let Some(end) = end {
            ends.add(end);
            continue;
        }
        // A capture or a promotion may have opened the position, and then a chase is far quicker.
        if is_changed && budget.spent() >= next_chase {
            let before = budget.spent();
            if let Some(rest) = chase.run(&position, budget) {
                return Ok(Finding::Mate([visited.line(id), rest].concat()));
            }
            next_chase = budget.spent() + NODES_BETWEEN_CHASES * (budget.spent() - before);
        }
        // The ranges can also shrink by a quiet move: when a man leaves a square for good, as a
        // king does that a pawn has checked. That is common in the first moves too.
        let is_unsettled = visited.ply(id) < 2 || (is_changed && position.is_check());
        for &m in &moves[..count] {
            let next = position.after(m);
            let Some(child) = visited.add(&next, id, m)? else {
                if !position.is_zeroing(m) {
                    ends.add_circle();
                }
                continue;
            };
            if !budget.spend() {
                return Ok(Finding::Nothing);
            }
            if position.turn() == winner && next.is_checkmate() {
                return Ok(Finding::Mate(visited.line(child)));
            }
            let is_changed = is_unsettled
                || position.is_zeroing(m)
                || position.is_check()
                || position.en_passant().is_some()
                || position.castling_rooks() != next.castling_rooks();
            let rank = guide.rank(&next, m, visited.ply(child));
            waiting.push(rank, Waiting { id: child, is_changed })?;
        }
    }
    Ok(Finding::Proof(Proof::Later(ends)))
}

struct Waiting {
    id: Id,
    /// Whether the last move may have changed what the men can reach.
    is_changed: bool,
}

/// Gives the lowest rank first.
#[derive(Default)]
struct Queue {
    by_rank: Vec<Vec<Waiting>>,
    lowest: usize,
}

impl Queue {
    fn push(&mut self, rank: usize, waiting: Waiting) -> Result<()> {
        if rank >= self.by_rank.len() {
            self.by_rank.resize_with(rank + 1, Vec::new);
        }
        reserve(&mut self.by_rank[rank], 1)?;
        self.by_rank[rank].push(waiting);
        self.lowest = self.lowest.min(rank);
        Ok(())
    }

    fn pop(&mut self) -> Option<Waiting> {
        while self.by_rank.get(self.lowest)?.is_empty() {
            self.lowest += 1;
        }
        self.by_rank[self.lowest].pop()
    }
}

//! The quick test: material, locked pawns, and a short search where the moves are few.

use super::{
    answer::Proof,
    dead_end::{self, DeadEnd, DeadEnds},
    mating_net,
};
use crate::chess::{Color, Position};

/// A side with more moves than this is not taken to be forced.
const FEW_MOVES: usize = 4;
/// The depth is limited because each ply takes about 1 KB of stack, and the nodes to keep it quick.
const MAX_PLIES: u32 = 10;
const MAX_NODES: u32 = 200;

pub fn prove(position: &Position, winner: Color) -> Option<Proof> {
    let move_count = position.legal_move_count();
    if move_count == 0 {
        return dead_end::without_moves(position, winner).map(Proof::Now);
    }
    if let Some(end) = without_search(position, winner) {
        return Some(Proof::Now(end));
    }
    if move_count > FEW_MOVES {
        return None;
    }
    let mut search = ForcedLines { winner, nodes: 0, ends: DeadEnds::default() };
    search.all_moves_fail(position, MAX_PLIES).then_some(Proof::Later(search.ends))
}

#[inline]
fn without_search(position: &Position, winner: Color) -> Option<DeadEnd> {
    if dead_end::lacks_material(position, winner) {
        return Some(DeadEnd::Material);
    }
    if !mating_net::may_be_locked(position) {
        return None;
    }
    // Where most pawns can still move, the ranges seldom prove anything.
    let mostly_blocked =
        2 * mating_net::blocked_pawns(position).len() >= position.board().pawns.len();
    if mostly_blocked { mating_net::rules_out_mate(position, winner) } else { None }
}

/// A search that gives up at the first line which does not soon reach a dead end.
struct ForcedLines {
    winner: Color,
    nodes: u32,
    ends: DeadEnds,
}

impl ForcedLines {
    fn all_moves_fail(&mut self, position: &Position, plies: u32) -> bool {
        position.legal_moves().iter().all(|&m| self.fails(&position.after(m), plies - 1))
    }

    fn fails(&mut self, position: &Position, plies: u32) -> bool {
        self.nodes += 1;
        let move_count = position.legal_move_count();
        let end = match move_count {
            0 => dead_end::without_moves(position, self.winner),
            _ => without_search(position, self.winner),
        };
        if let Some(end) = end {
            self.ends.add(end);
            return true;
        }
        (1..=FEW_MOVES).contains(&move_count)
            && plies > 0
            && self.nodes < MAX_NODES
            && self.all_moves_fail(position, plies)
    }
}

//! Playing one game straight towards a mate. It keeps no table, and settles most real positions in
//! a few dozen plies.

use super::{budget::Budget, dead_end, plan::Plan};
use crate::chess::{Bitboard, Color, MAX_MOVES, Move, PieceKind, Position, attacks};

pub struct Playout {
    winner: Color,
    /// A generator with a fixed seed: each playout differs from the last, but not between machines.
    random: u64,
}

impl Playout {
    const MAX_PLIES: usize = 80;

    pub fn new(winner: Color) -> Self {
        Self { winner, random: 0 }
    }

    fn next_random(&mut self) -> u32 {
        // Knuth's linear congruential generator for 64 bits.
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005);
        self.random = self.random.wrapping_add(1_442_695_040_888_963_407);
        (self.random >> 32) as u32
    }

    /// The moves of one game, if it ends in the winner's mate.
    pub fn run(&mut self, start: &Position, budget: &mut Budget<'_>) -> Option<Vec<Move>> {
        let (mut position, seed) = (*start, self.next_random());
        let mut plan = Plan::new(&position, self.winner, seed);
        let (mut line, mut moves) = ([Move::NULL; Self::MAX_PLIES], [Move::NULL; MAX_MOVES]);
        for ply in 0..Self::MAX_PLIES {
            let count = position.write_legal_moves(&mut moves);
            // Every playout costs something, so that a loop of them ends.
            if !budget.spend() || count == 0 {
                return None;
            }
            if position.turn() == self.winner
                && let Some(mate) = mate_among(&position, &moves[..count])
            {
                line[ply] = mate;
                return Some(line[..=ply].to_vec());
            }
            let m = plan.choose(&position, &moves[..count], self.next_random());
            let changes_material = position.is_capture(m) || m.promotion().is_some();
            line[ply] = m;
            position.play_unchecked(m);
            if changes_material {
                if dead_end::lacks_material(&position, self.winner) {
                    return None;
                }
                plan = Plan::new(&position, self.winner, seed);
            }
        }
        None
    }
}

/// A move that mates. Only promotions and direct checks are tried.
fn mate_among(position: &Position, moves: &[Move]) -> Option<Move> {
    let (board, turn) = (position.board(), position.turn());
    let king = position.king(!turn);
    let diagonal = attacks::bishop(king, board.occupied());
    let straight = attacks::rook(king, board.occupied());
    let pawn = attacks::pawn(!turn, king) | Bitboard::BACK_RANKS;
    let knight = attacks::reach(king).knight;
    let checks = [pawn, knight, diagonal, straight, diagonal | straight, Bitboard::EMPTY];
    moves.iter().copied().find(|&m| {
        let kind = board.kind_at(m.from()).unwrap_or(PieceKind::King);
        checks[kind as usize - 1].contains(m.to()) && position.after(m).is_checkmate()
    })
}

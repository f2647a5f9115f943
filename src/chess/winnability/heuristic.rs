//! Which positions to look at first: those that seem near a mate, and those that show something new.
//!
//! Nearness alone would try every shuffle of the men round one hopeless corner. So each feature of a
//! position, such as where the two kings stand, counts against it the more often it has been seen.

use super::{
    geometry::{all_ahead, around, king_distance},
    visited::hash_of,
};
use crate::{
    base::{Result, try_filled},
    chess::{Color, Move, Position, attacks, threats},
};

pub struct Heuristic {
    winner: Color,
    /// How often each feature has been seen, by its hash.
    counts: Vec<u16>,
}

impl Heuristic {
    const COUNTS: usize = 1 << 16;

    pub fn new(winner: Color) -> Result<Self> {
        Ok(Self { winner, counts: try_filled(Self::COUNTS, || 0)? })
    }

    /// The lower it is, the sooner the position is explored. `played` has led to the position, as the last of `plies` moves.
    pub fn priority(&mut self, position: &Position, played: Move, plies: usize) -> usize {
        let kings = king_distance(position.king(Color::White), position.king(Color::Black));
        let distance =
            4 * self.flights(position) + 2 * self.moves_to_a_queen(position) + usize::from(kings);
        distance + self.novelty_penalty(position, played) + plies / 8
    }

    /// To how many squares the loser's king could step.
    fn flights(&self, position: &Position) -> usize {
        let (board, king) = (position.board(), position.king(!self.winner).bit());
        let ours = board.by_color(self.winner);
        let (diagonals, straights) = (board.diagonals & ours, board.straights & ours);
        let attacked = attacks::of_pawns(self.winner, board.pawns & ours)
            | attacks::of_knights(board.knights & ours)
            | around(board.kings & ours)
            | threats::of_sliders(diagonals, straights, board.occupied() ^ king);
        (around(king) & !attacked & !board.by_color(!self.winner)).len()
    }

    /// How far the winner is from having a queen or a rook: 0 if it has one, and 9 if no pawn has a
    /// clear file.
    fn moves_to_a_queen(&self, position: &Position) -> usize {
        let (board, winner) = (position.board(), self.winner);
        if (board.straights & board.by_color(winner)).any() {
            return 0;
        }
        let passed_pawns = board.pawns & board.by_color(winner) & !all_ahead(!winner, board.pawns);
        let best = if winner == Color::White { passed_pawns.last() } else { passed_pawns.first() };
        best.map_or(9, |pawn| 8 - usize::from(winner.relative_rank(pawn.rank())))
    }

    /// Counts the position's features as seen, and grows with how often each was seen before.
    fn novelty_penalty(&mut self, position: &Position, played: Move) -> usize {
        let (board, their_king) = (position.board(), position.king(!self.winner));
        let man = u64::from(board.number_at(played.to()) as u8) << 6 | played.to().index() as u64;
        let features = [
            (2, [board.pawns.0, board.occupied().len() as u64]),
            (2, [man, 0]),
            (2, [position.king(self.winner).bit().0, their_king.bit().0]),
            (2, [(around(their_king.bit()) & board.occupied()).0, their_king.bit().0]),
            (1, [man, their_king.bit().0]),
        ];
        let mut sum = 0;
        for (kind, (weight, [first, second])) in (0..).zip(features) {
            let count = &mut self.counts[hash_of(&[kind, first, second]) as usize % Self::COUNTS];
            *count = count.saturating_add(1);
            sum += weight * count.ilog2() as usize;
        }
        sum
    }
}

//! How a game ends on the board. [`Game`](crate::Game) counts the repetitions and the moves for the
//! draws that need a history, and takes the players' claims.

use super::{moves::Masks, outcome::Outcome, position::AnyPosition};
use crate::chess::board::{Color, Square};

impl AnyPosition {
    /// The end that leaves no move to play: in chess, checkmate or stalemate.
    pub fn outcome(&self) -> Option<Outcome> {
        (self.variant.sudden_end)(self).or_else(|| {
            self.legal_moves().is_empty().then(|| (self.variant.end_without_moves)(self))
        })
    }

    /// Whether `color` could not win by any series of moves, judging by the material alone.
    pub fn has_insufficient_material(&self, color: Color) -> bool {
        (self.variant.lacks_material)(self.board(), color)
    }

    /// Whether neither side has the material to win, which draws the game.
    pub fn is_insufficient_material(&self) -> bool {
        Color::ALL.into_iter().all(|color| self.has_insufficient_material(color))
    }

    /// Whether the two count as one position: the same side is to move, the same pieces stand on
    /// the same squares, and the same moves are possible.
    pub fn repeats(&self, other: &Self) -> bool {
        let parts = |it: &Self| (it.setup.board, it.turn(), it.setup.castling_rooks);
        parts(self) == parts(other) && self.en_passant() == other.en_passant()
    }

    /// The square where a pawn can legally capture en passant.
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant_moves(Masks::ALL).find(|&m| self.check_move(m).is_ok()).map(|m| m.to())
    }
}

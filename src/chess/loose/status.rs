//! All that is wrong with a loose position.

use super::LoosePosition;
use crate::chess::{Bitboard, Color, Square};

/// A reason why no game reaches a position. Each is the number of a bit in python-chess's status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flaw {
    NoWhiteKing = 0,
    NoBlackKing = 1,
    TooManyKings = 2,
    TooManyWhitePawns = 3,
    TooManyBlackPawns = 4,
    PawnsOnBackRank = 5,
    TooManyWhitePieces = 6,
    TooManyBlackPieces = 7,
    BadCastlingRights = 8,
    BadEnPassant = 9,
    OpponentInCheck = 10,
    Empty = 11,
    TooManyCheckers = 15,
    ImpossibleCheck = 16,
}

impl LoosePosition {
    /// A bit for each reason why no game reaches this position, as in python-chess's `Status`.
    pub fn status(&self) -> u32 {
        let (setup, board) = (&self.setup, self.board());
        let [white, black] = Color::ALL.map(|color| board.by_color(color));
        let passed = setup.valid_en_passant();
        let flaws = [
            (Flaw::Empty, board.occupied().is_empty()),
            (Flaw::NoWhiteKing, (white & board.kings).is_empty()),
            (Flaw::NoBlackKing, (black & board.kings).is_empty()),
            (Flaw::TooManyKings, board.kings.len() > 2),
            (Flaw::TooManyWhitePawns, (white & board.pawns).len() > 8),
            (Flaw::TooManyBlackPawns, (black & board.pawns).len() > 8),
            (Flaw::PawnsOnBackRank, (board.pawns & Bitboard::BACK_RANKS).any()),
            (Flaw::TooManyWhitePieces, white.len() > 16),
            (Flaw::TooManyBlackPieces, black.len() > 16),
            (Flaw::BadCastlingRights, setup.castling_rooks != self.castling_rooks()),
            (Flaw::BadEnPassant, setup.en_passant != passed),
            (Flaw::OpponentInCheck, self.was_into_check()),
            (Flaw::TooManyCheckers, self.checkers().len() > 2),
            (Flaw::ImpossibleCheck, self.is_check_impossible(passed)),
        ];
        flaws.into_iter().map(|(flaw, holds)| u32::from(holds) << flaw as u32).sum()
    }

    /// Whether no move can have given this check, or no double step past `passed`.
    fn is_check_impossible(&self, passed: Option<Square>) -> bool {
        let (checkers, kings) = (self.checkers(), self.unpromoted_kings(self.setup.turn));
        let Some((first, last)) = checkers.first().zip(checkers.last()) else { return false };
        let Some(passed) = passed else {
            return checkers.len() > 2 || (first.line_with(last) & kings).any();
        };
        let (pawn, origin) =
            (self.en_passant_victim(passed), passed.offset(self.setup.turn.forward()));
        let before = (self.board().occupied() ^ pawn.bit()) | origin.bit();
        let was_attacked = |king| self.attackers(!self.turn(), king, before).any();
        first != last || (first != pawn && kings.into_iter().any(was_attacked))
    }
}

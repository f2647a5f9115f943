//! The referee's sentences. They are written straight to the formatter, so none allocates.

use std::fmt::{self, Display, Formatter};

use crate::base::Error;
use crate::chess::{
    Bitboard, Illegal, Wing,
    rules::{
        illegal::Reason,
        phrases::{listed, named, wrong_shape},
    },
};

impl Display for Illegal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (board, turn) = (self.position.board(), self.position.turn());
        let (from, to) = (self.attempt.from(), self.attempt.to());
        let mover = named(board, from);
        let squares = listed(self.squares, |square| named(board, square));
        match self.reason {
            Reason::Pass => {
                f.write_str("passing is not a move: the side to move must move a piece")
            }
            Reason::EmptySquare => write!(f, "there is no piece on {from}"),
            Reason::WrongTurn => write!(f, "{mover} is {}'s, and it is {turn}'s turn", !turn),
            Reason::NoCastlingRight(wing) => {
                let wing = if wing == Wing::King { "kingside" } else { "queenside" };
                write!(f, "{turn} has no right to castle {wing}: that needs a king and a rook ")?;
                f.write_str("that have never moved")
            }
            Reason::CastlingBlocked => write!(f, "castling is blocked by {squares}"),
            Reason::CastlingOutOfCheck => {
                write!(f, "the king may not castle while it is in check from {squares}")
            }
            Reason::CastlingThroughCheck(square) => {
                write!(f, "the king may not castle across {square}, which is attacked by {squares}")
            }
            Reason::CastlingIntoCheck(square) => {
                write!(f, "castling would put the king in check on {square} from {squares}")
            }
            Reason::OwnPiece if from == to => write!(f, "{mover} must move to another square"),
            Reason::OwnPiece => write!(f, "{mover} cannot go to {to}: {squares} is {turn}'s own"),
            Reason::WrongShape => wrong_shape(&self.position, from, to).fmt(f),
            Reason::PathBlocked if self.squares.contains(to) => {
                write!(f, "{mover} is blocked by {squares}: a pawn captures only diagonally")
            }
            Reason::PathBlocked => write!(f, "{mover} is blocked by {squares}"),
            Reason::KingIntoCheck => {
                write!(f, "the king would be in check on {to} from {squares}")
            }
            Reason::StillInCheck => write!(f, "the king would still be in check from {squares}"),
            Reason::ExposesKing if self.is_pin() => {
                write!(f, "{mover} is pinned to the king by {squares}")
            }
            Reason::ExposesKing => {
                write!(f, "capturing en passant would leave the king in check from {squares}")
            }
            Reason::PromotionNeeded => write!(
                f,
                "the pawn reaches {to}, and must become a queen, a rook, a bishop or a knight"
            ),
            Reason::BadPromotion
                if board.pawns.contains(from) && Bitboard::BACK_RANKS.contains(to) =>
            {
                f.write_str("a pawn can become only a queen, a rook, a bishop or a knight")
            }
            Reason::BadPromotion => {
                f.write_str("only a pawn that reaches the last rank is promoted")
            }
        }
    }
}

impl Illegal {
    /// Whether the mover alone shields the king; if not, a pawn taken en passant did.
    fn is_pin(&self) -> bool {
        self.position.pinned(self.position.turn()).contains(self.attempt.from())
    }
}

impl std::error::Error for Illegal {}

impl From<Illegal> for Error {
    #[cold]
    fn from(illegal: Illegal) -> Self {
        Self::new(illegal.status(), illegal).with_squares(illegal.square_numbers())
    }
}

//! Playing any move, and what kind of move it is.

use std::fmt;

use super::LoosePosition;
use crate::{
    base::{Error, Result, Status},
    chess::{Color, Move, Piece, PieceKind, Square},
};

/// A move, or a piece dropped on a move's target. It displays as UCI, such as `e2e4` or `N@f3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LooseMove {
    /// The squares and the promotion.
    pub step: Move,
    /// What is dropped. No drop is legal.
    pub drop: Option<PieceKind>,
}

impl From<Move> for LooseMove {
    #[inline]
    fn from(step: Move) -> Self {
        Self { step, drop: None }
    }
}

impl LooseMove {
    /// Whether this is a pass.
    #[inline]
    pub fn is_null(self) -> bool {
        self.step.is_null() && self.drop.is_none()
    }
}

impl fmt::Display for LooseMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.drop {
            Some(kind) => write!(f, "{}@{}", char::from(kind.letter()), self.step.to()),
            None => self.step.fmt(f),
        }
    }
}

impl LoosePosition {
    /// Whether a pseudo-legal move is a capture or a pawn's.
    #[inline]
    pub fn is_zeroing(&self, m: LooseMove) -> bool {
        self.any.is_zeroing(m.step) || m.drop == Some(PieceKind::Pawn)
    }

    /// Whether this position cannot come again after a pseudo-legal move.
    #[inline]
    pub fn is_irreversible(&self, m: LooseMove) -> bool {
        if self.is_zeroing(m) {
            return true;
        }
        let rooks = self.castling_rooks();
        let kings = |color: Color| self.unpromoted_kings(color).when((rooks & color.rank(0)).any());
        (m.step.touched() & (rooks | kings(Color::White) | kings(Color::Black))).any()
            || self.en_passant().is_some()
    }

    /// The kind of piece that a move moves. It is an error if there is none.
    #[inline]
    pub(crate) fn mover(&self, m: Move) -> Result<PieceKind> {
        self.board().kind_at(m.from()).ok_or_else(|| self.nothing_to_move(m))
    }

    #[cold]
    fn nothing_to_move(&self, m: Move) -> Error {
        let message = format_args!("{m} cannot be played in {self}: {} is empty", m.from());
        Error::new(Status::EmptySquare, message).with_squares([m.from()])
    }

    /// The position after a move, legal or not. Whatever moves becomes the mover's, and a king
    /// that steps onto a piece of its own castles. Only a move from an empty square is refused.
    pub fn after(&self, m: LooseMove) -> Result<Self> {
        let (turn, step) = (self.turn(), self.onto_rook(m.step));
        let mut next = self.after_pass();
        next.setup.castling_rooks = self.castling_rooks();
        if let Some(kind) = m.drop {
            next.put(m.step.to(), Some(Piece::new(turn, kind)), false);
        } else if !step.is_null() {
            self.move_piece(step, Piece::new(turn, self.mover(m.step)?), &mut next);
            let (from, to) = (step.from(), step.to());
            if (step.touched() & self.us() & next.board().kings).contains(to) {
                let files = if to.file() < from.file() { [2, 3] } else { [6, 5] };
                let [king, rook] = files.map(|file| Square::at(file, turn.relative_rank(0)));
                next.put(to, None, false);
                next.put(king, Some(Piece::new(turn, PieceKind::King)), false);
                next.put(rook, Some(Piece::new(turn, PieceKind::Rook)), false);
            }
        }
        Ok(Self { any: next, trusts_rights: true })
    }
}

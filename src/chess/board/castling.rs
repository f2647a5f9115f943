//! The geometry of castling, general enough for Chess960.

use super::{Bitboard, Board, Color, Move, PieceKind, Square};

/// The side of the king on which it castles.
///
/// ```
/// use destrier::{Position, Wing};
/// let position: Position = "4k3/8/8/8/8/8/8/R3K2R w KQ".parse()?;
/// assert_eq!(position.castle(Wing::Queen)?.to_string(), "e1c1");
/// # Ok::<(), destrier::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Wing {
    /// Towards the h-file: `O-O`.
    King,
    /// Towards the a-file: `O-O-O`.
    Queen,
}

impl Wing {
    /// Kingside, then queenside.
    pub const ALL: [Self; 2] = [Self::King, Self::Queen];

    /// The wing on which `square` lies, seen from the king.
    #[inline]
    pub(crate) fn of(square: Square, king: Square) -> Self {
        if square > king { Self::King } else { Self::Queen }
    }

    /// Of some rooks on the king's rank, the one on this wing that is furthest from it.
    #[inline(always)]
    pub(crate) fn outermost(self, rooks: Bitboard, king: Square) -> Option<Square> {
        match self {
            Self::King => rooks.last().filter(|&rook| rook > king),
            Self::Queen => rooks.first().filter(|&rook| rook < king),
        }
    }

    /// Where this wing's rook starts in ordinary chess.
    #[inline]
    pub(crate) fn corner(self, color: Color) -> Square {
        Square::at([7, 0][self as usize], color.relative_rank(0))
    }
}

/// The four squares of one castling.
#[derive(Clone, Copy)]
pub(crate) struct Castling {
    pub king: Square,
    pub rook: Square,
    pub king_target: Square,
    pub rook_target: Square,
}

impl Castling {
    #[inline(always)]
    pub fn new(king: Square, rook: Square) -> Self {
        let (king_file, rook_file) = match Wing::of(rook, king) {
            Wing::King => (6, 5),
            Wing::Queen => (2, 3),
        };
        let at = |file| Square::at(file, king.rank());
        Self { king, rook, king_target: at(king_file), rook_target: at(rook_file) }
    }

    /// The castling that a move of `turn`'s stands for, whether or not it has the right.
    #[inline]
    pub fn meant_by(m: Move, board: &Board, turn: Color, onto_rook: bool) -> Option<Self> {
        let (from, to, home) = (m.from(), m.to(), board.by_color(turn) & turn.rank(0));
        if !(board.kings & home).contains(from) {
            return None;
        }
        let rook = match onto_rook {
            true => (board.by_kind(PieceKind::Rook) & home).contains(to).then_some(to),
            false => (from.file() == 4 && from.index().abs_diff(to.index()) == 2)
                .then(|| Wing::of(to, from).corner(turn)),
        };
        Some(Self::new(from, rook?))
    }

    #[inline]
    pub fn wing(self) -> Wing {
        Wing::of(self.rook, self.king)
    }

    /// The squares on which the king must not be attacked, its first and last included.
    #[inline(always)]
    pub fn king_path(self) -> Bitboard {
        span(self.king, self.king_target)
    }

    /// The squares that must be empty.
    #[inline(always)]
    pub fn crossed(self) -> Bitboard {
        (self.king_path() | span(self.rook, self.rook_target))
            & !(self.king.bit() | self.rook.bit())
    }

    /// Chess960 writes the move as the king's `onto_rook`, since it may go one square, or none.
    #[inline]
    pub fn to_move(self, onto_rook: bool) -> Move {
        Move::new(self.king, if onto_rook { self.rook } else { self.king_target }, None)
    }
}

/// From one square to another of the same rank, inclusive.
#[inline]
fn span(a: Square, b: Square) -> Bitboard {
    Bitboard((!0 << a.index()) ^ (!0 << b.index())) | a.bit() | b.bit()
}

//! The quick test of one move. It leaves the rare kinds of move to the plain rule in `illegal`.

use std::hint::select_unpredictable;

use crate::base::cpu::Portable;
use crate::chess::{
    Bitboard, Illegal, Move, Position, Square, attacks,
    fast::kernel::{Kernel, with_kernel},
};

impl Position {
    /// Whether the move is one of [`legal_moves`](Self::legal_moves).
    ///
    /// ```
    /// use destrier::{Move, Position, Square};
    /// let start = Position::start();
    /// assert!(start.is_legal(Move::new(Square::E2, Square::E4, None)));
    /// assert!(!start.is_legal(Move::new(Square::E2, Square::E5, None)));
    /// ```
    #[inline(always)]
    pub fn is_legal(&self, m: Move) -> bool {
        with_kernel!(|kernel| self.is_legal_on(kernel, m))
    }

    /// [`why_illegal`](Self::why_illegal), at no cost to a legal move.
    #[inline]
    pub(crate) fn check_move(&self, m: Move) -> Result<(), Illegal> {
        if self.is_legal(m) { Ok(()) } else { self.why_illegal(m).map_or(Ok(()), Err) }
    }

    #[inline(always)]
    pub(crate) fn is_legal_on<K: Kernel>(&self, kernel: K, m: Move) -> bool {
        if self.may_be_special(m) { self.is_legal_rare(m) } else { self.is_legal_usual(kernel, m) }
    }

    /// For a move that is not [special](Self::may_be_special).
    #[inline(always)]
    pub(crate) fn is_legal_ordinary(&self, m: Move) -> bool {
        self.is_legal_usual(Portable, m)
    }

    /// [`Board::lets_move`](crate::Board::lets_move) and [`is_safe`](Self::is_safe) in one, with no
    /// branch but for a king at which several pieces are aimed.
    #[inline(always)]
    fn is_legal_usual<K: Kernel>(&self, kernel: K, m: Move) -> bool {
        let (board, from, to) = (&self.board, m.from(), m.to());
        let (turn, us, them) = (self.turn(), self.us(), self.them());
        let movers = kernel.shaped_for(board, turn, to, them.contains(to)) & us;
        let fits = movers.0 >> from.index() & !us.0 >> to.index() & 1;

        let king = select_unpredictable(from == self.king(turn), to, self.king(turn));
        let aimed = kernel.shaped_for(board, !turn, king, true) & them & !to.bit();
        let occupied = ((us | them) & !from.bit()) | to.bit();
        if aimed.has_several() {
            return self.is_legal_rare(m);
        }
        let is_clear = (attacks::between(from, to) & occupied).is_empty();
        let is_exposed = (attacks::between_first(aimed, king) & occupied).is_empty();
        select_unpredictable(is_exposed, 0, select_unpredictable(is_clear, fits, 0)) != 0
    }

    #[inline(never)]
    fn is_legal_rare(&self, m: Move) -> bool {
        let (from, to) = (m.from(), m.to());
        if m.promotion_bits() != 0 || (self.board.pawns | self.board.kings).contains(from) {
            return self.why_illegal(m).is_none();
        }
        self.board.lets_move(self.turn(), from, to) && self.is_safe(from, to)
    }

    /// True of every promotion, en passant capture, castling and pass, and of few other moves.
    #[inline(always)]
    pub(crate) fn may_be_special(&self, m: Move) -> bool {
        let targets = SPECIAL_TARGETS[m.from().index()] | self.castling;
        m.promotion_bits() != 0
            || m.is_null()
            || targets.contains(m.to())
            || m.to().index() == usize::from(self.passed)
    }
}

/// From each square, where a pawn would promote, or a king would castle in ordinary chess.
static SPECIAL_TARGETS: [Bitboard; 64] = {
    let (mut table, mut square) = ([Bitboard::EMPTY; 64], 8);
    while square < 56 {
        table[square].0 = attacks::ATTACKS[square].king.0 & Bitboard::BACK_RANKS.0;
        square += 1;
    }
    table[Square::E1.index()].0 = Square::C1.bit().0 | Square::G1.bit().0;
    table[Square::E8.index()] = table[Square::E1.index()].flipped();
    table
};

//! One move: whether it is legal, found without playing it, and of what kind it is.

use std::hint::select_unpredictable;

use crate::base::cpu::Portable;
use crate::chess::{
    AnyPosition, Bitboard, Illegal, Move, PieceKind, Position, Square, Wing, attacks,
    castling::Castling,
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

    /// The first reason that forbids a move, or `None` if it is legal.
    ///
    /// ```
    /// use destrier::Position;
    /// let position: Position = "4k3/8/2n5/1B6/8/8/8/4K3 b".parse()?;
    /// let why = position.why_illegal("c6d4".parse()?).unwrap();
    /// assert_eq!(why.to_string(), "the knight on c6 is pinned to the king by the bishop on b5");
    /// assert_eq!(position.why_illegal("e8e7".parse()?), None);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn why_illegal(&self, m: Move) -> Option<Illegal> {
        self.check_move(m).err()
    }

    #[inline]
    pub(crate) fn check_move(&self, m: Move) -> Result<(), Illegal> {
        if self.is_legal(m) { Ok(()) } else { self.check_by_rules(m) }
    }

    #[inline(never)]
    pub(crate) fn check_by_rules(&self, m: Move) -> Result<(), Illegal> {
        AnyPosition::from(*self).check_move(m)
    }

    /// The move that castles on a wing, or why it is illegal.
    ///
    /// ```
    /// use destrier::{Position, Wing};
    /// let illegal = Position::start().castle(Wing::King).unwrap_err();
    /// assert_eq!(illegal.to_string(), "castling is blocked by the bishop on f1");
    /// ```
    pub fn castle(&self, wing: Wing) -> Result<Move, Illegal> {
        let rook = self.castling_rook(self.turn(), wing);
        match rook.map(|rook| Castling::new(self.king(self.turn()), rook)) {
            Some(castling) if self.may_castle(castling) => Ok(castling.to_move(self.is_chess960())),
            _ => AnyPosition::from(*self).castle(wing),
        }
    }

    fn may_castle(&self, castling: Castling) -> bool {
        let others = self.board.occupied() & !(castling.king.bit() | castling.rook.bit());
        let is_attacked = |square| {
            attacks::any_unblocked(self.board.aimed_at(!self.turn(), square, true), square, others)
        };
        self.castling.contains(castling.rook)
            && (castling.crossed() & others).is_empty()
            && !castling.king_path().into_iter().any(is_attacked)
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

    /// [`Board::lets_move`](crate::Board::lets_move) and [`is_safe`](Self::is_safe) in one, without
    /// branches. It gives up only if several enemy pieces are aimed at the king.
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

    /// The test that suits any move, with a branch for each kind.
    #[inline(never)]
    pub(crate) fn is_legal_rare(&self, m: Move) -> bool {
        let (from, to) = (m.from(), m.to());
        if let Some(castling) = self.castling_meant_by(m) {
            return m.promotion_bits() == 0 && self.may_castle(castling);
        }
        let promotes =
            Bitboard::BACK_RANKS.contains(to) && self.board.kind_at(from) == Some(PieceKind::Pawn);
        matches!((promotes, m.promotion_bits()), (false, 0) | (true, 2..=5))
            && match self.is_en_passant(m) {
                true => self.en_passant_capturers().contains(from),
                false => self.board.lets_move(self.turn(), from, to) && self.is_safe(from, to),
            }
    }

    /// Whether a legal move is an en passant capture.
    ///
    /// ```
    /// use destrier::Position;
    /// let position: Position = "4k3/8/8/3pP3/8/8/8/4K3 w - d6".parse()?;
    /// assert!(position.is_en_passant(position.parse_move("exd6")?));
    /// # Ok::<(), destrier::Error>(())
    /// ```
    #[inline]
    pub fn is_en_passant(&self, m: Move) -> bool {
        self.passed_square() == Some(m.to()) && self.en_passant_candidates().contains(m.from())
    }

    /// Whether a legal move takes a piece.
    ///
    /// ```
    /// use destrier::Position;
    /// let position: Position = "4k3/8/8/3p4/4P3/8/8/4K3 w".parse()?;
    /// assert!(position.is_capture("e4d5".parse()?));
    /// assert!(!position.is_capture("e4e5".parse()?));
    /// # Ok::<(), destrier::Error>(())
    /// ```
    #[inline]
    pub fn is_capture(&self, m: Move) -> bool {
        !m.is_null() && (self.them().contains(m.to()) || self.is_en_passant(m))
    }

    /// Whether a legal move is a capture or a pawn's move, which restart the fifty-move count.
    ///
    /// ```
    /// use destrier::Position;
    /// let start = Position::start();
    /// assert!(start.is_zeroing("e2e4".parse()?));
    /// assert!(!start.is_zeroing("g1f3".parse()?));
    /// # Ok::<(), destrier::Error>(())
    /// ```
    #[inline]
    pub fn is_zeroing(&self, m: Move) -> bool {
        !m.is_null() && (self.them().contains(m.to()) || self.board.pawns.contains(m.from()))
    }

    /// The wing on which a move castles, or tries to.
    ///
    /// ```
    /// use destrier::{Position, Wing};
    /// let position: Position = "4k3/8/8/8/8/8/8/4K2R w K".parse()?;
    /// assert_eq!(position.castling_wing("e1g1".parse()?), Some(Wing::King));
    /// assert_eq!(position.castling_wing("e1f1".parse()?), None);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    #[inline]
    pub fn castling_wing(&self, m: Move) -> Option<Wing> {
        self.castling_meant_by(m).map(Castling::wing)
    }

    #[inline]
    pub(super) fn castling_meant_by(&self, m: Move) -> Option<Castling> {
        Castling::meant_by(m, &self.board, self.turn(), self.is_chess960())
    }

    /// The move that `m` stands for here. Engines write castling as the king onto its rook in
    /// ordinary chess too; if that castling is legal, this is its move. Any other stays as it is.
    #[inline]
    pub fn normalized(&self, m: Move) -> Move {
        let wing = Wing::of(m.to(), m.from());
        let king = self.king(self.turn());
        match m == Move::new(king, wing.corner(self.turn()), None) && !self.is_chess960() {
            true => self.castle(wing).unwrap_or(m),
            false => m,
        }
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

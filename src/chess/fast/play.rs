//! Playing a move.

use std::hint::select_unpredictable;

use crate::chess::{AnyPosition, Illegal, Move, Piece, Position, Square, attacks, fast::kernel};

impl Position {
    /// Plays a move, or says why it is illegal and changes nothing. It never allocates.
    ///
    /// ```
    /// use destrier::{Position, Status};
    /// let mut position = Position::start();
    /// position.play("e2e4".parse()?)?;
    /// assert_eq!(position.play("d2d4".parse()?).unwrap_err().status(), Status::WrongTurn);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    #[inline(always)]
    pub fn play(&mut self, m: Move) -> Result<(), Illegal> {
        if self.may_be_special(m) || !self.is_legal_ordinary(m) {
            return self.play_unusual(m);
        }
        self.play_ordinary(m.from(), m.to());
        Ok(())
    }

    #[inline(never)]
    fn play_unusual(&mut self, m: Move) -> Result<(), Illegal> {
        if !self.is_legal_rare(m) {
            self.check_by_rules(m)?;
        }
        self.play_special(m);
        Ok(())
    }

    /// Gives the turn to the other side. A side in check cannot pass.
    ///
    /// ```
    /// use destrier::{Color, Position};
    /// let mut position = Position::start();
    /// position.pass()?;
    /// assert_eq!(position.turn(), Color::Black);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn pass(&mut self) -> Result<(), Illegal> {
        AnyPosition::from(*self).check_pass()?;
        self.play_unchecked(Move::NULL);
        Ok(())
    }

    /// Plays a move that is known to be legal, or a pass. Any other leaves a position that is safe
    /// to use but means nothing.
    ///
    /// ```
    /// use destrier::{Color, Position};
    /// let mut position = Position::start();
    /// position.play_unchecked(position.legal_moves()[0]);
    /// assert_eq!(position.turn(), Color::Black);
    /// ```
    #[inline(always)]
    pub fn play_unchecked(&mut self, m: Move) {
        if self.may_be_special(m) {
            self.play_special(m);
        } else {
            self.play_ordinary(m.from(), m.to());
        }
    }

    /// The position after [`play_unchecked`](Self::play_unchecked).
    ///
    /// ```
    /// use destrier::Position;
    /// let start = Position::start();
    /// let replies = start.legal_moves().into_iter().map(|m| start.after(m).legal_move_count());
    /// assert_eq!(replies.sum::<usize>(), 400);
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn after(&self, m: Move) -> Self {
        let mut next = *self;
        next.play_unchecked(m);
        next
    }

    /// Whether a legal move gives check.
    ///
    /// ```
    /// use destrier::Position;
    /// let position: Position = "4k3/8/8/8/8/8/8/R3K3 w".parse()?;
    /// assert!(position.gives_check("a1a8".parse()?));
    /// assert!(!position.gives_check("a1a7".parse()?));
    /// # Ok::<(), destrier::Error>(())
    /// ```
    #[inline]
    pub fn gives_check(&self, m: Move) -> bool {
        if self.may_be_special(m) { self.after(m).is_check() } else { self.gives_check_ordinary(m) }
    }

    #[inline(always)]
    pub(crate) fn gives_check_ordinary(&self, m: Move) -> bool {
        let (mut board, king) = (self.board, self.king(!self.turn()));
        board.shift(m.from(), m.to());
        let ours = self.us() ^ m.from().bit() ^ m.to().bit();
        attacks::any_unblocked(
            board.shaped_for(self.turn(), king, true) & ours,
            king,
            ours | self.them(),
        )
    }

    #[inline(always)]
    fn play_ordinary(&mut self, from: Square, to: Square) {
        let by_pawn = self.board.pawns.contains(from);
        let zeroing = by_pawn | self.board.occupied().contains(to);
        let double_step = by_pawn & (from.index() ^ to.index() == 16);
        let king_left = self.turn().rank(0).when(self.board.kings.contains(from));
        self.castling &= !(from.bit() | to.bit() | king_left);
        kernel::shift(&mut self.board, from, to);
        self.end_turn(zeroing, (from.index() + to.index()) as u8 / 2 * u8::from(double_step));
    }

    #[inline(never)]
    fn play_special(&mut self, m: Move) {
        let (from, to, color) = (m.from(), m.to(), self.turn());
        if m.is_null() {
            self.end_turn(false, 0);
        } else if let Some(castling) = self.castling_meant_by(m) {
            let [king, rook] = [castling.king_target.bit(), castling.rook_target.bit()];
            self.board.remove(castling.king.bit() | castling.rook.bit());
            self.board.colors[color as usize] |= king | rook;
            self.board.kings |= king;
            self.board.straights |= rook;
            self.castling &= !color.rank(0);
            self.end_turn(false, 0);
        } else {
            let taken_in_passing = Square::at(to.file(), from.rank()).bit();
            self.board.remove(taken_in_passing.when(self.is_en_passant(m)));
            self.play_ordinary(from, to);
            if let Some(kind) = m.promotion() {
                self.board.set(to, Some(Piece { color, kind }));
            }
        }
    }

    #[inline(always)]
    fn end_turn(&mut self, zeroing: bool, passed: u8) {
        self.halfmove_clock =
            select_unpredictable(zeroing, 0, self.halfmove_clock.saturating_add(1));
        self.fullmove_number = self.fullmove_number.saturating_add(self.turn() as u32);
        self.passed = passed;
        self.turn ^= 1;
    }
}

//! The checks that make a [`Setup`] a [`Position`].

use crate::base::{Error, Result, Status};
use crate::chess::{
    Bitboard, Board, Color, Grid, PieceKind, Position, Rules, Setup, Square, Wing, attacks,
    rules::{
        double_check,
        phrases::{listed, named},
    },
};

impl Setup {
    /// From the course programs' array. Kings and rooks that stand where castling can start, which
    /// in Chess960 is anywhere on their back rank, may castle.
    ///
    /// ```
    /// use destrier::{Color, Position, Rules, Setup};
    /// let grid = Position::start().to_grid();
    /// let setup = Setup::from_grid(&grid, Color::White, false)?;
    /// assert_eq!(setup.validate(Rules::STANDARD)?, Position::start());
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn from_grid(grid: &Grid, turn: Color, chess960: bool) -> Result<Self> {
        let mut setup = Self::new(Board::from_grid(grid)?, turn);
        setup.castling_rooks = Bitboard::ALL;
        setup.castling_rooks = setup.valid_castling_rooks(Color::White, chess960)
            | setup.valid_castling_rooks(Color::Black, chess960);
        Ok(setup)
    }

    /// The position, or the first reason why this is none.
    ///
    /// ```
    /// use destrier::{Position, Rules, Square};
    /// let mut setup = Position::start().to_setup();
    /// setup.board.set(Square::E8, None);
    /// let error = setup.validate(Rules::STANDARD).unwrap_err();
    /// assert_eq!(error.message(), "Black has 0 kings, and must have one");
    /// ```
    #[inline(always)]
    pub fn validate(&self, rules: Rules) -> Result<Position> {
        self.check_essentials()?;
        self.check_history(rules)
    }

    /// What the rules cannot do without, and so no leniency waives.
    #[inline(always)]
    fn check_essentials(&self) -> Result<()> {
        let board = &self.board;
        for color in Color::ALL {
            let kings = board.kings & board.by_color(color);
            if !kings.is_single() {
                let message = format_args!("{color} has {} kings, and must have one", kings.len());
                return Err(refusal(Status::KingCount, kings, message));
            }
        }
        let misplaced = board.pawns & Bitboard::BACK_RANKS;
        if let Some(square) = misplaced.first() {
            let message = format_args!("there is a pawn on {square}, on the first or last rank");
            return Err(refusal(Status::PawnOnBackRank, misplaced, message));
        }
        let checkers = board.attackers_through(self.turn, self.king(!self.turn), board.occupied());
        if checkers.any() {
            let (turn, pieces) = (self.turn, listed(checkers, |square| named(board, square)));
            let message =
                format_args!("{turn} is to move, but {} is in check from {pieces}", !turn);
            return Err(refusal(Status::OpponentInCheck, checkers, message));
        }
        Ok(())
    }

    /// Whether a game could have led here.
    #[inline(always)]
    fn check_history(&self, rules: Rules) -> Result<Position> {
        let castling_rooks = self.valid_castling_rooks(Color::White, rules.chess960)
            | self.valid_castling_rooks(Color::Black, rules.chess960);
        let en_passant = self.en_passant.filter(|&square| self.was_just_passed(square));
        if !rules.lenient {
            if let Some(rook) = (self.castling_rooks ^ castling_rooks).first() {
                return Err(self.castling_refusal(rook));
            }
            if let (Some(square), None) = (self.en_passant, en_passant) {
                let message = format_args!(
                    "{square} is no en passant square: no pawn of {}'s can just have passed it",
                    !self.turn
                );
                return Err(refusal(Status::BadEnPassant, square.bit(), message));
            }
            self.check_material(Color::White)?;
            self.check_material(Color::Black)?;
            self.check_checkers()?;
        }
        Ok(Position::from_setup_unchecked(
            &Self { castling_rooks, en_passant, ..*self },
            rules.chess960,
        ))
    }

    #[inline(always)]
    fn king(&self, color: Color) -> Square {
        (self.board.kings & self.board.by_color(color)).first_or_a1()
    }

    /// The rooks that stand, with their king, where castling can start.
    #[inline(always)]
    pub(crate) fn able_rooks(&self, color: Color, chess960: bool) -> Bitboard {
        let (board, home) = (&self.board, self.board.by_color(color) & color.rank(0));
        let (king_files, rook_files) = match chess960 {
            true => (Bitboard::ALL, Bitboard::ALL),
            false => (Bitboard::file(4), Bitboard::file(0) | Bitboard::file(7)),
        };
        let rooks = board.straights & !board.diagonals & home & rook_files;
        rooks.when((board.kings & home & king_files).any())
    }

    /// The claimed rights that can hold: at most one on each wing, the outermost.
    #[inline(always)]
    fn valid_castling_rooks(&self, color: Color, chess960: bool) -> Bitboard {
        let rooks = self.castling_rooks & self.able_rooks(color, chess960);
        if !chess960 {
            return rooks;
        }
        Wing::ALL.into_iter().filter_map(|wing| wing.outermost(rooks, self.king(color))).collect()
    }

    #[cold]
    fn castling_refusal(&self, rook: Square) -> Error {
        let color = if rook.rank() < 4 { Color::White } else { Color::Black };
        let king = self.king(color);
        let cause = if self.able_rooks(color, true).contains(rook) {
            match self.valid_castling_rooks(color, true).contains(rook) {
                true => "only Chess960 allows that with king and rook on these squares",
                false => "it has another right on that wing",
            }
        } else if !color.rank(0).contains(king) {
            "its king has left the back rank"
        } else if Wing::of(rook, king).outermost(self.able_rooks(color, true), king).is_some() {
            "its rook on that wing stands elsewhere (in Chess960, K and Q mean the outermost rook)"
        } else {
            "it has no rook there that can castle"
        };
        let message = format_args!("{color} cannot have the right to castle with {rook}: {cause}");
        refusal(Status::BadCastling, rook.bit(), message)
    }

    #[inline(always)]
    pub(crate) fn was_just_passed(&self, square: Square) -> bool {
        let (board, step) = (&self.board, self.turn.forward());
        self.turn.rank(5).contains(square)
            && (board.pawns & board.by_color(!self.turn)).contains(square.offset(-step))
            && (board.occupied() & (square.bit() | square.offset(step).bit())).is_empty()
    }

    /// Each piece beyond the first set must be a promoted pawn.
    #[inline(always)]
    fn check_material(&self, color: Color) -> Result<()> {
        let (board, ours) = (&self.board, self.board.by_color(color));
        let beyond_one = |pieces: Bitboard| (pieces & ours).without_first();
        let bishops = board.by_kind(PieceKind::Bishop);
        let promoted = beyond_one(board.knights).without_first()
            | beyond_one(bishops & Bitboard::DARK)
            | beyond_one(bishops & !Bitboard::DARK)
            | beyond_one(board.by_kind(PieceKind::Rook)).without_first()
            | beyond_one(board.by_kind(PieceKind::Queen));
        let pawns = board.pawns & ours;
        if (pawns | promoted).len() <= 8 {
            return Ok(());
        }
        let message = match (pawns.len(), promoted.len()) {
            (pawns, 0) => format!("{color} has {pawns} pawns, but a side starts with 8"),
            (pawns, promoted) => format!(
                "{color} has more pieces than 8 pawns can account for: {pawns} unpromoted and \
                 {promoted} promoted"
            ),
        };
        let squares = if promoted.any() { promoted } else { pawns };
        Err(refusal(Status::TooMuchMaterial, squares, message))
    }

    #[inline(always)]
    fn check_checkers(&self) -> Result<()> {
        let (board, king) = (&self.board, self.king(self.turn));
        let checkers = board.attackers_through(!self.turn, king, board.occupied());
        if checkers.has_several() | (checkers.any() & self.en_passant.is_some()) {
            self.check_last_move(king, checkers)?;
        }
        Ok(())
    }

    /// A move gives one check itself, and may uncover one on another line.
    #[cold]
    fn check_last_move(&self, king: Square, checkers: Bitboard) -> Result<()> {
        let board = &self.board;
        let first = checkers.first_or_a1();
        let (possible, last_move) = match self.en_passant {
            Some(passed) => {
                let step = self.turn.forward();
                let uncovered = attacks::between(king, first).contains(passed.offset(step));
                let by_pawn = first == passed.offset(-step);
                (checkers.is_single() && (by_pawn || uncovered), "the pawn's double step cannot")
            }
            None => {
                let is_possible = checkers.len() == 2
                    && double_check::is_possible(board, !self.turn, king, checkers);
                (is_possible, "no move can")
            }
        };
        if possible {
            return Ok(());
        }
        let pieces = listed(checkers, |square| named(board, square));
        let message = format_args!("{last_move} have put {} in check from {pieces}", self.turn);
        Err(refusal(Status::ImpossibleCheck, checkers, message))
    }
}

#[cold]
fn refusal(status: Status, squares: Bitboard, message: impl std::fmt::Display) -> Error {
    Error::new(status, message).with_squares(squares)
}

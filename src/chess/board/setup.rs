//! The parts of a position, before they are checked.

use super::{Bitboard, Board, Color, Square};

/// Which positions to accept from a [`Setup`] or a FEN, and which variant they are of.
///
/// ```
/// use destrier::{Position, Rules, Status};
/// let ten_queens = "7k/8/8/8/8/8/QQQQQ3/KQQQQQ2 b";
/// let error = Position::from_fen(ten_queens, Rules::STANDARD).unwrap_err();
/// assert_eq!(error.status(), Status::TooMuchMaterial);
/// assert!(Position::from_fen(ten_queens, Rules::LENIENT).is_ok());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// Accept what no game can reach but the rules can still play: extra material and impossible
    /// checks. A bad castling right or en passant square is dropped.
    pub lenient: bool,
    /// King and rooks may castle from any file.
    pub chess960: bool,
}

impl Rules {
    /// Ordinary chess, and only positions that a game can reach. This is the default.
    pub const STANDARD: Self = Self { lenient: false, chess960: false };
    /// Ordinary chess, and puzzles that no game can reach too.
    pub const LENIENT: Self = Self { lenient: true, ..Self::STANDARD };
    /// Chess960.
    pub const CHESS960: Self = Self { chess960: true, ..Self::STANDARD };
}

/// The parts of a position, not yet checked.
///
/// ```
/// use destrier::{Board, Color, Rules, Setup, Square};
/// let mut setup = Setup::new(Board::default(), Color::White);
/// setup.board.set(Square::E1, Some("K".parse()?));
/// setup.board.set(Square::H1, Some("R".parse()?));
/// setup.board.set(Square::E8, Some("k".parse()?));
/// setup.castling_rooks = Square::H1.bit();
/// assert_eq!(setup.validate(Rules::STANDARD)?.fen(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
/// # Ok::<(), destrier::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Where the pieces stand.
    pub board: Board,
    /// The side to move.
    pub turn: Color,
    /// The rooks that may castle.
    pub castling_rooks: Bitboard,
    /// The square that a pawn has just passed with a double step.
    pub en_passant: Option<Square>,
    /// Plies since the last capture or pawn move.
    pub halfmove_clock: u32,
    /// The number of the move to be played; 0 is read as 1.
    pub fullmove_number: u32,
}

impl Setup {
    /// At move 1, with no castling rights.
    pub const fn new(board: Board, turn: Color) -> Self {
        let castling_rooks = Bitboard::EMPTY;
        Self {
            board,
            turn,
            castling_rooks,
            en_passant: None,
            halfmove_clock: 0,
            fullmove_number: 1,
        }
    }
}

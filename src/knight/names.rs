//! Squares as text.

use super::{Board, Square};
use crate::base::{Error, Printable, Result, Status};

/// How a sentence names a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum SquareNames {
    /// The top left square is `(0, 0)`.
    #[default]
    FromZero,
    /// The top left square is `(1, 1)`.
    FromOne,
    /// As on a chess board: see [`Board::parse_square`].
    Algebraic,
}

impl SquareNames {
    pub(super) fn name(self, board: Board, square: Square) -> String {
        match self {
            Self::FromZero => square.to_string(),
            Self::FromOne => Square::new(square.row + 1, square.col + 1).to_string(),
            Self::Algebraic => format!("{}{}", letters(square.col), board.rows() - square.row),
        }
    }
}

/// A column's name: a to z, then aa, ab and so on.
fn letters(col: i32) -> String {
    let mut name = if col < 26 { String::new() } else { letters(col / 26 - 1) };
    name.push(char::from(b'a' + (col % 26) as u8));
    name
}

impl Board {
    /// Reads a square that is written as on a chess board: `a1` is the bottom left. The columns
    /// after `z` are `aa`, `ab` and so on. Capitals will do.
    ///
    /// ```
    /// use destrier::knight::{Board, Square};
    /// assert_eq!(Board::CHESS.parse_square("b1")?, Square::new(7, 1));
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn parse_square(self, text: &str) -> Result<Square> {
        let name = text.trim();
        let digits = name.trim_start_matches(|sign: char| sign.is_ascii_alphabetic());
        let letters = &name[..name.len() - digits.len()];
        let shown = Printable(text.as_bytes());
        if letters.is_empty() || digits.is_empty() || !digits.bytes().all(|it| it.is_ascii_digit())
        {
            let message =
                format_args!("'{shown}' is no square: write a column and a row, as in a1");
            return Err(Error::new(Status::InvalidArgument, message));
        }
        let col = letters.bytes().try_fold(0_i32, |col, letter| {
            col.checked_mul(26)?.checked_add((letter.to_ascii_lowercase() - b'a' + 1).into())
        });
        let place = digits.parse::<i32>().ok().zip(col);
        let square = place.map(|(rank, col)| Square::new(self.rows() - rank, col - 1));
        square.filter(|&square| self.contains(square)).ok_or_else(|| {
            let last = SquareNames::Algebraic.name(self, Square::new(0, self.cols() - 1));
            let message =
                format_args!("{shown} is off the {self} board, whose squares are a1 to {last}");
            Error::new(Status::InvalidArgument, message)
        })
    }

    /// The name that [`Self::parse_square`] reads. Fails if the square is off the board.
    ///
    /// ```
    /// use destrier::knight::{Board, Square};
    /// assert_eq!(Board::new(3, 30)?.square_name(Square::new(0, 27))?, "ab3");
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn square_name(self, square: Square) -> Result<String> {
        self.require(square).map(|()| SquareNames::Algebraic.name(self, square))
    }
}

//! The board and the squares that a user names, and how answers show them.

use std::{
    fmt::Display,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::ValueHint;
use destrier::{
    knight::{Board, Square, SquareNames},
    output::Format,
};

use super::shape;
use crate::{
    archive::{
        input,
        output::{Output, explain},
        same_files,
    },
    text::printable,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// The board's size, such as 8x8
    #[arg(value_name = "ROWSxCOLS", value_parser = size, required_unless_present = "shape")]
    size: Option<Board>,
    /// The board as text, with . for a free square and # for a blocked one; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "size", value_hint = ValueHint::FilePath)]
    shape: Option<PathBuf>,
    /// The first square: a1 as on a chess board, or ROW,COL counted from 1 at the top left
    #[arg(long, value_name = "SQUARE")]
    start: Option<String>,
    /// The last square
    #[arg(long, value_name = "SQUARE")]
    end: Option<String>,
}

fn size(text: &str) -> Result<Board, String> {
    let (rows, cols) = two_numbers(text, &['x', 'X', '×']).ok_or("write a size as in 8x8")?;
    Board::new(rows, cols).map_err(|error| error.to_string())
}

fn two_numbers(text: &str, separators: &[char]) -> Option<(i32, i32)> {
    let (first, second) = text.split_once(separators)?;
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

pub struct Puzzle {
    pub board: Board,
    mask: Option<Vec<u8>>,
    shape_file: Option<PathBuf>,
    pub start: Option<Square>,
    pub end: Option<Square>,
    /// The way in which the user wrote a square.
    pub names: SquareNames,
}

impl Arguments {
    pub fn read(self) -> io::Result<Puzzle> {
        let (board, mask) = match &self.shape {
            Some(file) => shape::read(file).map(|(board, mask)| (board, Some(mask)))?,
            None => (self.size.expect("without a shape the size is required"), None),
        };
        let has_numbers =
            self.start.as_ref().or(self.end.as_ref()).is_some_and(|it| it.contains(','));
        let names = if has_numbers { SquareNames::FromOne } else { SquareNames::Algebraic };
        let whole = Puzzle { board, mask, shape_file: self.shape, start: None, end: None, names };
        let square = |option: &str, text: Option<String>| {
            let named = |problem| io::Error::other(format!("{option}: {problem}"));
            text.map(|text| whole.square(&text).map_err(named)).transpose()
        };
        Ok(Puzzle {
            start: square("--start", self.start)?,
            end: square("--end", self.end)?,
            ..whole
        })
    }
}

impl Puzzle {
    pub fn blocked(&self) -> Option<&[u8]> {
        self.mask.as_deref()
    }

    pub fn is_free(&self, square: Square) -> bool {
        self.blocked().is_none_or(|mask| mask[self.board.index(square)] == 0)
    }

    fn square(&self, text: &str) -> Result<Square, String> {
        let (board, shown) = (self.board, printable(text));
        let square = if text.trim().starts_with(char::is_alphabetic) {
            board.parse_square(text).map_err(|error| error.to_string())?
        } else {
            let (row, col) = two_numbers(text.trim().trim_matches(['(', ')']), &[','])
                .ok_or_else(|| format!("'{shown}' is no square: write a1, or ROW,COL"))?;
            Square::new(row.saturating_sub(1), col.saturating_sub(1))
        };
        if !board.contains(square) {
            let last = format_args!("{},{}", board.rows(), board.cols());
            return Err(format!(
                "{shown} is off the {board} board, whose squares are 1,1 to {last}"
            ));
        }
        if self.is_free(square) { Ok(square) } else { Err(format!("{shown} is blocked")) }
    }

    /// As the user would write it.
    pub fn name(&self, square: Square) -> String {
        match self.names {
            SquareNames::FromOne => format!("{},{}", square.row + 1, square.col + 1),
            _ => self.board.square_name(square).expect("answers stay on the board"),
        }
    }

    pub fn print_squares(
        &self,
        out: &mut impl Write,
        squares: impl IntoIterator<Item = Square>,
    ) -> io::Result<()> {
        for (index, square) in squares.into_iter().enumerate() {
            write!(out, "{}{}", if index == 0 { "" } else { " " }, self.name(square))?;
        }
        writeln!(out)
    }

    /// With `#` for a blocked square, and `-` for one that is out of reach.
    pub fn print_grid(&self, out: &mut impl Write, grid: &[i32]) -> io::Result<()> {
        let width = grid.iter().max().unwrap_or(&0).to_string().len();
        for (square, number) in self.board.squares().zip(grid) {
            let after = if square.col + 1 == self.board.cols() { '\n' } else { ' ' };
            match number {
                _ if !self.is_free(square) => write!(out, "{:>width$}{after}", '#')?,
                ..0 => write!(out, "{:>width$}{after}", '-')?,
                _ => write!(out, "{number:width$}{after}")?,
            }
        }
        Ok(())
    }

    /// Fails before any work is done, if the picture could not be drawn or must not go there.
    pub fn check_picture(&self, path: &Path) -> io::Result<()> {
        let (area, limit) = (self.board.area(), destrier::render::MAX_PICTURE_SQUARES);
        if area > limit {
            let message =
                format!("the board has {area} squares, more than a picture's limit of {limit}");
            return Err(io::Error::other(message));
        }
        same_files::check(self.shape_file.as_slice(), path, None, false)?;
        Format::Svg.check(path).map_err(|error| explain(&input::name(path), error))
    }
}

pub fn save(path: &Path, picture: impl Display) -> io::Result<()> {
    let mut output = Output::new(path)?;
    writeln!(output, "{picture}")?;
    output.end()?;
    output.commit(false).map(drop)
}

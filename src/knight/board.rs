//! Rectangular boards, their squares, and the knight's move.

use std::fmt;

use crate::base::{Error, Result, Status};

/// The most squares that a grid may have, so that an `i32` can number them all.
pub const MAX_SQUARES: usize = i32::MAX as usize;

/// The knight's moves as (rows, columns), in reading order. Seeded walks depend on this order.
pub(super) const MOVES: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// A square, counted from 0 at the top left.
///
/// ```
/// use destrier::knight::Square;
/// assert!(Square::new(0, 0).attacks(Square::new(1, 2)));
/// ```
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    /// From the top.
    pub row: i32,
    /// From the left.
    pub col: i32,
}

impl Square {
    /// The square in this row and column.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// Whether a knight goes from here to `other` in one move.
    pub fn attacks(self, other: Self) -> bool {
        matches!(self.gaps(other), (1, 2) | (2, 1))
    }

    /// How many rows and columns apart the two squares are.
    pub(super) fn gaps(self, other: Self) -> (u32, u32) {
        (self.row.abs_diff(other.row), self.col.abs_diff(other.col))
    }

    /// 0 for the colour of the top left corner, and 1 for the other.
    pub(super) const fn colour(self) -> usize {
        ((self.row ^ self.col) & 1) as usize
    }

    pub(super) fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// A rectangle of at least one square.
///
/// ```
/// use destrier::knight::{Board, Square};
/// let board = Board::new(3, 4)?;
/// let mut grid = vec![0; board.grid_len()?];
/// board.distances(Square::new(0, 0), &mut grid)?;
/// assert_eq!(grid[board.index(Square::new(2, 1))], 1);
/// # Ok::<(), destrier::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: i32,
    cols: i32,
}

impl Board {
    /// The 8 × 8 board.
    pub const CHESS: Self = Self { rows: 8, cols: 8 };

    /// Fails if a side is zero or negative.
    pub fn new(rows: i32, cols: i32) -> Result<Self> {
        if rows < 1 || cols < 1 {
            let message = format_args!("a board needs a row and a column, but is {rows} × {cols}");
            return Err(Error::new(Status::InvalidArgument, message));
        }
        Ok(Self { rows, cols })
    }

    /// How many rows there are.
    pub fn rows(self) -> i32 {
        self.rows
    }

    /// How many columns there are.
    pub fn cols(self) -> i32 {
        self.cols
    }

    /// How many squares there are.
    pub fn area(self) -> u64 {
        self.rows as u64 * self.cols as u64
    }

    /// How long a grid of this board is. Fails past [`MAX_SQUARES`].
    pub fn grid_len(self) -> Result<usize> {
        let area = self.area();
        if area > MAX_SQUARES as u64 {
            let message = format_args!(
                "the {self} board has {area} squares, more than the limit of {MAX_SQUARES}"
            );
            return Err(Error::new(Status::TooLarge, message));
        }
        Ok(area as usize)
    }

    /// Whether the square is on the board.
    #[inline]
    pub fn contains(self, square: Square) -> bool {
        (0..self.rows).contains(&square.row) && (0..self.cols).contains(&square.col)
    }

    /// Fails if the square is off the board.
    pub fn require(self, square: Square) -> Result<()> {
        if self.contains(square) {
            return Ok(());
        }
        let last = Square::new(self.rows - 1, self.cols - 1);
        let message =
            format_args!("{square} is off the {self} board, whose squares are (0, 0) to {last}");
        Err(Error::new(Status::InvalidArgument, message))
    }

    /// The squares of this board that a knight on `from` attacks, in reading order.
    ///
    /// ```
    /// use destrier::knight::{Board, Square};
    /// let moves: Vec<_> = Board::CHESS.moves(Square::new(0, 0)).collect();
    /// assert_eq!(moves, [Square::new(1, 2), Square::new(2, 1)]);
    /// ```
    #[inline]
    pub fn moves(self, from: Square) -> impl Iterator<Item = Square> {
        // A sum that wraps is negative, and so off the board like the true one.
        let step = move |&(rows, cols): &(i32, i32)| {
            Square::new(from.row.wrapping_add(rows), from.col.wrapping_add(cols))
        };
        MOVES.iter().map(step).filter(move |&to| self.contains(to))
    }

    /// Every square, in the order of a grid.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square::new(row, col)))
    }

    /// Where a square of this board is in a grid.
    #[inline]
    pub fn index(self, square: Square) -> usize {
        square.row as usize * self.cols as usize + square.col as usize
    }

    /// The square at this place in a grid.
    pub(super) fn square_at(self, index: usize) -> Square {
        let cols = self.cols as usize;
        Square::new((index / cols) as i32, (index % cols) as i32)
    }

    /// Numbers these squares in `grid` from 1, and sets the others to 0.
    ///
    /// ```
    /// use destrier::knight::{Board, Square};
    /// let mut grid = [9; 6];
    /// Board::new(2, 3)?.number(&[Square::new(1, 2), Square::new(0, 0)], &mut grid)?;
    /// assert_eq!(grid, [2, 0, 0, 0, 0, 1]);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn number(self, walk: &[Square], grid: &mut [i32]) -> Result<()> {
        walk.iter().try_for_each(|&square| self.require(square))?;
        let grid = self.grid_in(grid)?;
        grid.fill(0);
        walk.iter().zip(1..=i32::MAX).for_each(|(&square, step)| grid[self.index(square)] = step);
        Ok(())
    }

    /// Fails unless the `name`d input has one entry for each square.
    pub(crate) fn require_entries<T>(self, entries: &[T], name: &str) -> Result<()> {
        let (given, needed) = (entries.len(), self.grid_len()?);
        if given == needed {
            return Ok(());
        }
        let message =
            format_args!("the {name} has {given} entries, but the {self} board needs {needed}");
        Err(Error::new(Status::InvalidArgument, message))
    }

    pub(super) fn short_side(self) -> i32 {
        self.rows.min(self.cols)
    }

    pub(super) fn is_tall(self) -> bool {
        self.rows > self.cols
    }

    pub(super) fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    /// The part of `buffer` that a grid of this board fills.
    pub(super) fn grid_in(self, buffer: &mut [i32]) -> Result<&mut [i32]> {
        let (room, needed) = (buffer.len(), self.grid_len()?);
        buffer.get_mut(..needed).ok_or_else(|| {
            let message = format_args!("the grid has room for {room}, but {needed} are needed");
            Error::new(Status::BufferTooSmall, message)
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.rows, self.cols)
    }
}

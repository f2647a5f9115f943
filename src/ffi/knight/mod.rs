//! Knight puzzles.

pub mod counts;
pub mod distances;
pub mod names;
pub mod options;
pub mod tours;
pub mod walks;

pub mod pictures;

use super::boundary::{array, output};
use crate::{
    base::Result,
    knight::{Board, Square},
};

/// A square of a knight's board, which may be any rectangle: row 0 is the top, and column 0 the
/// left. The chess functions' square numbers do not apply here.
///
/// A grid is an array of rows * cols int32_t, row by row, so (row, col) is at row * cols + col.
/// A board that is filled in may have up to DSR_KNIGHT_MAX_SQUARES squares. Calls that fill one
/// check all their other arguments first, so a request for the size also validates them.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dsr_knight_square {
    /// From 0.
    pub row: i32,
    /// From 0.
    pub col: i32,
}

/// The most squares that a grid may have.
pub const DSR_KNIGHT_MAX_SQUARES: i32 = 2147483647;

const _: () = assert!(DSR_KNIGHT_MAX_SQUARES as usize == crate::knight::MAX_SQUARES);

impl From<Square> for dsr_knight_square {
    fn from(Square { row, col }: Square) -> Self {
        Self { row, col }
    }
}

impl From<dsr_knight_square> for Square {
    fn from(dsr_knight_square { row, col }: dsr_knight_square) -> Self {
        Self { row, col }
    }
}

/// A board, and a square that is on it.
fn board_and_square(rows: i32, cols: i32, row: i32, col: i32) -> Result<(Board, Square)> {
    let (board, square) = (Board::new(rows, cols)?, Square::new(row, col));
    board.require(square).map(|()| (board, square))
}

unsafe fn grid_input<'a>(board: Board, grid: *const i32) -> Result<&'a [i32]> {
    unsafe { array(grid, board.grid_len()?, "grid") }
}

unsafe fn grid_output<'a>(
    board: Board,
    buffer: *mut i32,
    capacity: usize,
    needed: *mut usize,
) -> Result<&'a mut [i32]> {
    unsafe { output(board.grid_len()?, buffer, capacity, needed) }
}

unsafe fn optional_mask<'a>(board: Board, blocked: *const u8) -> Result<Option<&'a [u8]>> {
    (!blocked.is_null())
        .then(|| unsafe { array(blocked, board.grid_len()?, "blocked") })
        .transpose()
}

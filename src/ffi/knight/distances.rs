//! The fewest moves, and a shortest way.

use super::{
    board_and_square, dsr_knight_square, grid_output, optional_mask, options::dsr_knight_options,
};
use crate::{
    ffi::prelude::*,
    knight::{Board, Square, UNREACHABLE, endless_distance},
};

/// The distance to a square that the knight cannot reach.
pub const DSR_KNIGHT_UNREACHABLE: i32 = -1;

const _: () = assert!(DSR_KNIGHT_UNREACHABLE == UNREACHABLE);

/// Sets *out to the fewest knight moves between two squares, or to DSR_KNIGHT_UNREACHABLE.
/// It takes constant time, and the board may have any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_distance(
    rows: i32,
    cols: i32,
    from_row: i32,
    from_col: i32,
    to_row: i32,
    to_col: i32,
    out: *mut i32,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let (from, to) = (Square::new(from_row, from_col), Square::new(to_row, to_col));
        let moves = Board::new(rows, cols)?.distance(from, to)?;
        store(out, moves.map_or(UNREACHABLE, |moves| moves as i32))
    })
}

/// The same from the options' start to their end, which must both be given, round their blocked
/// squares. A blocked end is out of reach.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_path_length(
    rows: i32,
    cols: i32,
    options: *const dsr_knight_options,
    out: *mut i32,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let (board, options) = (Board::new(rows, cols)?, dsr_knight_options::read(options)?);
        let (start, end) = options.ends()?;
        let moves = board.distance_around(start, end, options.mask(board)?)?;
        store(out, moves.map_or(UNREACHABLE, |moves| moves as i32))
    })
}

/// The fewest moves that take a knight so many rows and columns away, on a board with no edge.
/// Either number may be negative. It cannot fail.
#[unsafe(no_mangle)]
pub extern "C" fn dsr_knight_endless_distance(rows_apart: i64, cols_apart: i64) -> i64 {
    endless_distance(rows_apart, cols_apart) as i64
}

/// Fills a grid with the fewest moves from (row, col) to each square, or DSR_KNIGHT_UNREACHABLE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_distances(
    rows: i32,
    cols: i32,
    row: i32,
    col: i32,
    buffer: *mut i32,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let (board, start) = board_and_square(rows, cols, row, col)?;
        board.distances(start, grid_output(board, buffer, capacity, needed)?)
    })
}

/// Fills a grid with the fewest moves from the nearest of one or more sources.
///
/// `blocked` is optional. It has a byte for each square, in the order of a grid, and the knight
/// may not land where the byte is not 0. Such squares get DSR_KNIGHT_UNREACHABLE, and a source
/// among them is an error. Neither input may overlap the buffer. The search needs a little over a
/// byte of memory for each square, or up to 14 on a board only a few squares wide.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_distances_from(
    rows: i32,
    cols: i32,
    sources: *const dsr_knight_square,
    source_count: usize,
    blocked: *const u8,
    buffer: *mut i32,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let board = Board::new(rows, cols)?;
        // Both types are `repr(C)`, with the same fields.
        let sources = array(sources.cast::<Square>(), source_count, "sources")?;
        let blocked = optional_mask(board, blocked)?;
        board.require_sources(sources, blocked)?;
        board.distances_from(sources, blocked, grid_output(board, buffer, capacity, needed)?)
    })
}

/// Writes the squares of a shortest way, with both ends, and sets *needed to their number: one
/// more than the moves, or 0 if there is no way. Of equally good moves it takes the first in
/// reading order.
///
/// `blocked` is optional, and as for dsr_knight_distances_from. Without it the board may have any
/// size; with it every call searches the board, a request for the size too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_path(
    rows: i32,
    cols: i32,
    from_row: i32,
    from_col: i32,
    to_row: i32,
    to_col: i32,
    blocked: *const u8,
    buffer: *mut dsr_knight_square,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let (board, from) = board_and_square(rows, cols, from_row, from_col)?;
        let path = board.path(from, Square::new(to_row, to_col), optional_mask(board, blocked)?)?;
        let slots = output(path.len(), buffer, capacity, needed)?;
        slots.iter_mut().zip(path).for_each(|(slot, square)| *slot = square.into());
        Ok(())
    })
}

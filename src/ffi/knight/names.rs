//! Squares as text.

use std::ffi::c_char;

use super::dsr_knight_square;
use crate::{
    base::Status,
    ffi::{
        boundary::{guard, output_text, store, text},
        library::dsr_error,
    },
    knight::{Board, Square},
};

/// Reads a square that is written as on a chess board: "a1" is the bottom left, which is
/// (rows - 1, 0). The columns after z are aa, ab and so on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_square_parse(
    rows: i32,
    cols: i32,
    name: *const c_char,
    out: *mut dsr_knight_square,
    error: *mut dsr_error,
) -> Status {
    unsafe {
        guard(error, || {
            let name = String::from_utf8_lossy(text(name, 1024, "name")?);
            store(out, Board::new(rows, cols)?.parse_square(&name)?.into())
        })
    }
}

/// Writes that name for (row, col). 20 bytes are always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_square_name(
    rows: i32,
    cols: i32,
    row: i32,
    col: i32,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    unsafe {
        guard(error, || {
            let name = Board::new(rows, cols)?.square_name(Square::new(row, col))?;
            output_text(name, buffer, capacity, needed)
        })
    }
}

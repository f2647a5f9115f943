//! Pictures of walks and distances.

use std::{
    fmt::{self, Display, Write as _},
    io::Write as _,
    ptr::null,
};

use super::{grid_input, optional_mask};
use crate::{
    ffi::prelude::*,
    knight::Board,
    render::{DistancesSvg, MAX_PICTURE_SQUARES, WalkSvg},
};

/// The most squares that a knight's picture may have.
pub const DSR_KNIGHT_MAX_PICTURE_SQUARES: i32 = 1000000;

const _: () = assert!(DSR_KNIGHT_MAX_PICTURE_SQUARES as u64 == MAX_PICTURE_SQUARES);

/// Draws a numbered grid, a tour or any other walk, as SVG. A wrong walk is drawn as far as it is
/// right, with the square at fault in red. Boards with sides up to 30 show the numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_walk_svg(
    rows: i32,
    cols: i32,
    grid: *const i32,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    dsr_knight_walk_around_svg(rows, cols, grid, null(), buffer, capacity, needed, error)
}

/// As dsr_knight_walk_svg, with blocked squares drawn dark. `blocked` is optional, and as for
/// dsr_knight_distances_from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_walk_around_svg(
    rows: i32,
    cols: i32,
    grid: *const i32,
    blocked: *const u8,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let board = Board::new(rows, cols)?;
        let (grid, blocked) = (grid_input(board, grid)?, optional_mask(board, blocked)?);
        output_picture(WalkSvg::around(board, grid, blocked)?, buffer, capacity, needed)
    })
}

/// Draws a grid of distances as an SVG heat map: pale near, dark far, and grey where the number is
/// negative. `blocked` is optional, and as for dsr_knight_distances_from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_distances_svg(
    rows: i32,
    cols: i32,
    grid: *const i32,
    blocked: *const u8,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let board = Board::new(rows, cols)?;
        let (grid, blocked) = (grid_input(board, grid)?, optional_mask(board, blocked)?);
        output_picture(DistancesSvg::new(board, grid, blocked)?, buffer, capacity, needed)
    })
}

/// Draws twice, first only to measure: a picture can be tens of megabytes, and so needs no copy.
unsafe fn output_picture(
    picture: impl Display,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Result<()> {
    struct Length(usize);

    impl fmt::Write for Length {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text.len();
            Ok(())
        }
    }

    let mut length = Length(0);
    write!(length, "{picture}\0").expect("counting cannot fail");
    let mut room = output(length.0, buffer.cast::<u8>(), capacity, needed)?;
    Ok(write!(room, "{picture}\0")?)
}

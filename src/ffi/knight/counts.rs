//! Counting tours.

use std::ffi::{c_char, c_void};

use super::{
    dsr_knight_square, optional_mask,
    options::{optional, tour_kind},
};
use crate::{
    base::Status,
    ffi::{
        boundary::{check, fill, guard, observer, store},
        library::{dsr_error, dsr_progress},
    },
    knight::{Board, Square, TourCounter},
};

/// A number of tours, which may pass 64 bits: high * 2^64 + low.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dsr_knight_count {
    /// The low 64 bits.
    pub low: u64,
    /// The high 64 bits.
    pub high: u64,
    /// The whole number in decimal digits, ready to print.
    pub text: [c_char; 40],
}

/// Counts tours exactly. That there is none is no error: the count is then 0.
///
/// With `flags` 0, a tour is a numbering of the squares, so a path and its reverse are two. With
/// DSR_KNIGHT_CLOSED it is a cycle, which has no start and no direction.
///
/// `start` is optional: only the tours that start there are counted, and every closed tour does.
/// `blocked` is optional, and as for dsr_knight_distances_from. `memory_limit` is in bytes, and 0
/// means 4 GiB, which is enough for closed tours of 8 x 8. The optional `progress` counts squares.
///
/// Fails with DSR_TOO_LARGE, and the reason, if the board is out of reach or the count does not
/// fit in 128 bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_count_tours(
    rows: i32,
    cols: i32,
    start: *const dsr_knight_square,
    blocked: *const u8,
    flags: u32,
    threads: u32,
    memory_limit: u64,
    progress: dsr_progress,
    context: *mut c_void,
    out: *mut dsr_knight_count,
    error: *mut dsr_error,
) -> Status {
    unsafe {
        guard(error, || {
            check(out, "out")?;
            let (kind, board) = (tour_kind(flags)?, Board::new(rows, cols)?);
            let mut counter = TourCounter::new()
                .start(optional(start, "start")?.map(Square::from))
                .blocked(optional_mask(board, blocked)?)
                .threads(threads as usize)
                .progress(observer(progress, context));
            if memory_limit > 0 {
                counter = counter.memory_limit(memory_limit);
            }
            let tours = counter.count(board, kind)?;
            let mut text = [0; 40];
            fill(&mut text, tours);
            store(out, dsr_knight_count { low: tours as u64, high: (tours >> 64) as u64, text })
        })
    }
}

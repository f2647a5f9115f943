//! Counting tours and paths.

use super::{
    dsr_knight_square,
    options::{dsr_knight_options, tour_kind},
};
use crate::{
    ffi::prelude::*,
    knight::{Board, TourCounter},
};

/// A number of tours or paths, which may pass 64 bits: high * 2^64 + low.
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

impl From<u128> for dsr_knight_count {
    fn from(count: u128) -> Self {
        let mut text = [0; 40];
        fill(&mut text, count);
        Self { low: count as u64, high: (count >> 64) as u64, text }
    }
}

/// Counts the shortest ways from the options' start to their end, which must both be given. With no
/// way the count is 0. Fails with DSR_TOO_LARGE if it does not fit in 128 bits, or if there is no
/// mask and the ways have more than a million moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_path_count(
    rows: i32,
    cols: i32,
    options: *const dsr_knight_options,
    out: *mut dsr_knight_count,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let (board, options) = (Board::new(rows, cols)?, dsr_knight_options::read(options)?);
        let (start, end) = options.ends()?;
        store(out, board.count_paths(start, end, options.mask(board)?)?.into())
    })
}

/// Counts tours exactly. That there is none is no error: the count is then 0. `options` is optional.
///
/// A tour is a numbering of the squares, so a path and its reverse are two. With DSR_KNIGHT_CLOSED
/// it is a cycle, which has no start and no direction: a start or an end alone changes nothing, and
/// both together keep the cycles that have the move between them.
///
/// The usual memory limit is enough for closed tours of 8 x 8. Fails with DSR_TOO_LARGE, and the
/// reason, if the board is out of reach or the count does not fit in 128 bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_tour_count(
    rows: i32,
    cols: i32,
    options: *const dsr_knight_options,
    out: *mut dsr_knight_count,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        check(out, "out")?;
        let (board, options) = (Board::new(rows, cols)?, dsr_knight_options::read(options)?);
        let wanted = options.search()?;
        let mut counter = TourCounter::new()
            .start(wanted.start)
            .end(wanted.end)
            .blocked(options.mask(board)?)
            .threads(options.threads as usize)
            .progress(options.observer());
        if options.memory_limit > 0 {
            counter = counter.memory_limit(options.memory_limit);
        }
        store(out, counter.count(board, wanted.kind)?.into())
    })
}

/// dsr_knight_tour_count with some of the options as arguments. `start`, `blocked` and `progress`
/// are optional, and `flags` is 0 or DSR_KNIGHT_CLOSED.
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
    let rest = Default::default();
    let options = dsr_knight_options {
        start,
        blocked,
        flags,
        threads,
        memory_limit,
        progress,
        context,
        ..rest
    };
    match guard(error, || tour_kind(flags).map(drop)) {
        Status::Ok => dsr_knight_tour_count(rows, cols, &options, out, error),
        refusal => refusal,
    }
}

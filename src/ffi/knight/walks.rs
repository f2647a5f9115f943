//! Random walks.

use super::{board_and_square, grid_output};
use crate::{
    ffi::prelude::*,
    knight::{Rule, Square, Walks, fresh_seed},
};

/// A flag: follow Warnsdorff's rule, and go to a square with the fewest onward moves, with ties
/// broken by chance. Without it, every unvisited square in reach has exactly the same chance.
pub const DSR_KNIGHT_WARNSDORFF: u32 = 2;

/// How many counts dsr_knight_walk_lengths writes: one for each length from 0 to 64.
pub const DSR_KNIGHT_LENGTHS: usize = 65;

fn rule(flags: u32) -> Result<Rule> {
    check_flags(flags, DSR_KNIGHT_WARNSDORFF)?;
    Ok(if flags == DSR_KNIGHT_WARNSDORFF { Rule::Warnsdorff } else { Rule::Uniform })
}

/// Sets *out to a seed from the operating system, for walks that differ from run to run and
/// between forked processes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_fresh_seed(out: *mut u64, error: *mut dsr_error) -> Status {
    guard(error, || store(out, fresh_seed()?))
}

/// Walks from (row, col), never to the same square twice, until the knight is stuck. Numbers those
/// squares of a grid from 1, sets the others to 0, and sets the optional *length to how many it
/// visited. `flags` is 0 or DSR_KNIGHT_WARNSDORFF. A seed gives the same walk on every machine and
/// in every release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_random_walk(
    rows: i32,
    cols: i32,
    row: i32,
    col: i32,
    flags: u32,
    seed: u64,
    length: *mut i32,
    buffer: *mut i32,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let ((board, start), rule) = (board_and_square(rows, cols, row, col)?, rule(flags)?);
        let grid = grid_output(board, buffer, capacity, needed)?;
        store_optional(length, board.random_walk(start, rule, seed, grid)? as i32);
        Ok(())
    })
}

/// Makes `count` such walks from (row, col) on the 8 x 8 board, and sets `out[n]` to how many
/// visited exactly n squares. `out` has DSR_KNIGHT_LENGTHS entries. A seed gives the same histogram
/// on every machine, CPU path and number of threads. The optional `progress` counts walks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_walk_lengths(
    row: i32,
    col: i32,
    flags: u32,
    seed: u64,
    count: u64,
    threads: u32,
    progress: dsr_progress,
    context: *mut c_void,
    out: *mut u64,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        check(out, "out")?;
        let walks = Walks { count, seed, start: Square::new(row, col), rule: rule(flags)? };
        let histogram = walks.lengths(threads as usize, &mut observer(progress, context))?;
        store(out.cast::<[u64; DSR_KNIGHT_LENGTHS]>(), histogram)
    })
}

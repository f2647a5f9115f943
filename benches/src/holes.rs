//! Tours round blocked squares, on boards that have one by construction. No library that we know
//! of does this, so the race is against the clock.

use std::{
    ffi::c_void,
    ptr::{null, null_mut},
    time::Instant,
};

use crate::{
    knight::assert_is_tour,
    race::{judge_at_most, median},
    solvable::{FAMILIES, Family, puzzle},
};

#[rustfmt::skip]
unsafe extern "C" {
    fn dsr_knight_tour_around(rows: i32, cols: i32, row: i32, col: i32, blocked: *const u8,
        flags: u32, budget: u64, progress: *const c_void, context: *mut c_void,
        grid: *mut i32, capacity: usize, needed: *mut usize, error: *mut c_void) -> i32;
}

/// The side of the boards, and how many of each family there are. Every other tour is closed.
const SIZES: [(usize, u64); 3] = [(30, 60), (100, 20), (300, 2)];

/// How many seconds the search took, if it found a tour; and the share of blocked squares.
fn solve(family: Family, side: usize, seed: u64) -> (Option<f64>, f64) {
    let is_closed = seed % 2 == 1;
    let puzzle = puzzle(family, side, is_closed, seed);
    let ([row, col], mut grid, side) = (puzzle.start, vec![1; side * side], side as i32);
    let start = Instant::now();
    let status = unsafe {
        let (mask, out, flags) = (puzzle.blocked.as_ptr(), grid.as_mut_ptr(), is_closed.into());
        let (no_context, no_size, no_error) = (null_mut(), null_mut(), null_mut());
        dsr_knight_tour_around(
            side,
            side,
            row,
            col,
            mask,
            flags,
            0,
            null(),
            no_context,
            out,
            grid.len(),
            no_size,
            no_error,
        )
    };
    let seconds = start.elapsed().as_secs_f64();
    let blocked = puzzle.blocked.iter().filter(|&&flag| flag != 0).count();
    if status == 0 {
        assert!(grid.iter().zip(&puzzle.blocked).all(|(&step, &flag)| (step == 0) == (flag != 0)));
        assert_eq!(grid[(row * side + col) as usize], 1);
        assert_is_tour(side, &grid, grid.len() - blocked, is_closed);
    }
    ((status == 0).then_some(seconds), blocked as f64 / grid.len() as f64)
}

/// Judges the boards of one size, and returns their median time for a square.
fn solve_all((side, boards): (usize, u64)) -> f64 {
    let mut all = Vec::new();
    for family in FAMILIES {
        let (times, shares): (Vec<_>, Vec<_>) =
            (0..boards).map(|seed| solve(family, side, seed)).unzip();
        let times: Vec<_> = times.iter().map(|time| time.unwrap_or(f64::INFINITY)).collect();
        let (usual, worst) = (median(times.clone()), times.iter().copied().fold(0.0, f64::max));
        println!(
            "  {side}², {family:?}, {:.0}% blocked, ms: median {:.1}, worst {:.1}",
            100.0 * median(shares),
            1000.0 * usual,
            1000.0 * worst
        );
        all.extend(times);
    }
    let late = all.iter().filter(|&&seconds| seconds >= 1.0).count();
    let title = format!("tours round holes, {side}², % of {} without one in a second", all.len());
    judge_at_most(&title, 100.0 * late as f64 / all.len() as f64, 1.0);
    median(all) / (side * side) as f64
}

pub fn run() {
    let [_, middle, large] = SIZES.map(solve_all);
    judge_at_most("tours round holes, 300², time a square over that at 100²", large / middle, 2.0);
}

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
    solvable::{FAMILIES, Family, Puzzle, puzzle},
};

#[rustfmt::skip]
unsafe extern "C" {
    fn dsr_knight_tour_around(rows: i32, cols: i32, row: i32, col: i32, blocked: *const u8,
        flags: u32, budget: u64, progress: *const c_void, context: *mut c_void,
        grid: *mut i32, capacity: usize, needed: *mut usize, error: *mut c_void) -> i32;
}

/// The side of the boards, and how many of each family there are. Every other tour is closed.
const SIZES: [(usize, u64); 3] = [(30, 60), (100, 20), (300, 2)];
const ROUNDS: usize = 5;

pub fn run() {
    let by_family = FAMILIES.map(time_family);
    let [_, middle, large] = std::array::from_fn(|size| {
        let all: Vec<f64> = by_family.iter().flat_map(|times| times[size].clone()).collect();
        let (side, late) = (SIZES[size].0, all.iter().filter(|&&seconds| seconds >= 1.0).count());
        let title =
            format!("tours round holes, {side}², % of {} without one in a second", all.len());
        judge_at_most(&title, 100.0 * late as f64 / all.len() as f64, 1.0);
        median(all) / (side * side) as f64
    });
    judge_at_most("tours round holes, 300², time a square over that at 100²", large / middle, 2.0);
}

/// For each size, the seconds that each board takes. The sizes take turns.
fn time_family(family: Family) -> [Vec<f64>; 3] {
    let mut sizes = SIZES.map(|(side, count)| {
        let board = |seed| (puzzle(family, side, seed % 2 == 1, seed), Vec::new());
        (side, (0..count).map(board).collect::<Vec<_>>())
    });
    for _ in 0..ROUNDS {
        for (side, boards) in &mut sizes {
            for (seed, (puzzle, times)) in boards.iter_mut().enumerate() {
                times.push(solve(puzzle, *side as i32, seed % 2 == 1));
            }
        }
    }
    sizes.map(|(side, boards)| {
        let holes: usize = boards.iter().map(|(puzzle, _)| count_holes(puzzle)).sum();
        let times: Vec<f64> = boards.into_iter().map(|(_, times)| median(times)).collect();
        println!(
            "  {family:?}, {side}², {}% blocked, ms: median {:.1}, worst {:.1}",
            100 * holes / (times.len() * side * side),
            1000.0 * median(times.clone()),
            1000.0 * times.iter().copied().fold(0.0, f64::max)
        );
        times
    })
}

fn count_holes(puzzle: &Puzzle) -> usize {
    puzzle.blocked.iter().filter(|&&flag| flag != 0).count()
}

/// How many seconds the search takes, or infinity if it finds no tour.
fn solve(puzzle: &Puzzle, side: i32, is_closed: bool) -> f64 {
    let ([row, col], mut grid) = (puzzle.start, vec![1; puzzle.blocked.len()]);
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
    if status != 0 {
        return f64::INFINITY;
    }
    assert!(grid.iter().zip(&puzzle.blocked).all(|(&step, &flag)| (step == 0) == (flag != 0)));
    assert_eq!(grid[(row * side + col) as usize], 1);
    assert_is_tour(side, &grid, grid.len() - count_holes(puzzle), is_closed);
    seconds
}

//! The functions of the course's two knight programs.

use std::{
    ffi::{c_int, c_uint},
    sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
};

use crate::{
    base::Result,
    ffi::boundary::{catch, check, store},
    knight::{Board, Rule, Square, fresh_seed},
};

const BOARD: Board = Board::CHESS;
/// What the course's table holds for a square that the knight has not reached yet.
const NOT_REACHED: c_int = 9;

// Atomics rather than a lock, which a fork could leave locked for ever.
static IS_SEEDED: AtomicBool = AtomicBool::new(false);
static NEXT_SEED: AtomicU64 = AtomicU64::new(0);

/// Sets `a[1..8][1..8]` to the fewest knight moves from row i and column j, both 1 to 8. Row 0 and
/// column 0 are never read or written. Returns 1, or 0 and changes nothing if (i, j) is off the
/// board or `a` is NULL.
/// cbindgen:ptrs-as-arrays=[[a; 9]]
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_knightDistanceFill"))]
pub unsafe extern "C" fn knightDistanceFill(i: c_int, j: c_int, a: *mut [c_int; 9]) -> c_int {
    let filled = catch(|| {
        check(a, "a")?;
        let mut distances = [0; 64];
        BOARD.distances(one_based(i, j)?, &mut distances)?;
        for (square, distance) in BOARD.squares().zip(distances) {
            unsafe { cell(a, square).write(distance) };
        }
        Ok(())
    });
    filled.is_ok().into()
}

/// One step of that fill, for a program with its own loops: each square a knight's move from
/// (i, j) that holds 9, for "not reached", gets `a[i][j]` + 1. Does nothing if (i, j) is off the
/// board or `a` is NULL.
/// cbindgen:ptrs-as-arrays=[[a; 9]]
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_ch"))]
pub unsafe extern "C" fn ch(i: c_int, j: c_int, a: *mut [c_int; 9]) {
    let Ok(from) = check(a, "a").and_then(|()| one_based(i, j)) else { return };
    unsafe {
        let further = cell(a, from).read().saturating_add(1);
        for neighbour in BOARD.moves(from).map(|to| cell(a, to)) {
            if neighbour.read() == NOT_REACHED {
                neighbour.write(further);
            }
        }
    }
}

/// Walks a knight from `board[0][0]` to unvisited squares, each with exactly the same chance, until
/// it is stuck or has visited all 64. Numbers those squares from 1 and sets the others to 0.
/// Returns how many it visited, or 0 if `board` is NULL or the system has no random numbers.
/// Without seedTour, every call in every process is independent of all others.
/// cbindgen:ptrs-as-arrays=[[board; 8]]
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_randomTour"))]
pub unsafe extern "C" fn randomTour(board: *mut [c_int; 8]) -> c_int {
    let visited = catch(|| {
        check(board, "board")?;
        let mut grid = [0; 64];
        let visited =
            BOARD.random_walk(Square::new(0, 0), Rule::Uniform, next_seed()?, &mut grid)?;
        unsafe { store(board.cast(), grid) }?;
        Ok(visited as c_int)
    });
    visited.unwrap_or(0)
}

/// Makes the tours that follow repeatable: a seed gives the same tours on every machine and in
/// every release.
#[unsafe(no_mangle)]
#[cfg_attr(feature = "forwarders", unsafe(export_name = "dsr_classic_seedTour"))]
pub extern "C" fn seedTour(seed: c_uint) {
    NEXT_SEED.store(seed.into(), SeqCst);
    IS_SEEDED.store(true, SeqCst);
}

/// After seedTour, the low 32 bits are its seed and the high 32 count the tours. So the second tour
/// of seed 1 is not the first of seed 2.
fn next_seed() -> Result<u64> {
    if IS_SEEDED.load(SeqCst) { Ok(NEXT_SEED.fetch_add(1 << 32, SeqCst)) } else { fresh_seed() }
}

fn one_based(i: c_int, j: c_int) -> Result<Square> {
    let square = Square::new(i.saturating_sub(1), j.saturating_sub(1));
    BOARD.require(square).map(|()| square)
}

/// A pointer and no reference, because row 0 and column 0 may be uninitialised.
unsafe fn cell(table: *mut [c_int; 9], square: Square) -> *mut c_int {
    unsafe { table.add(square.row as usize + 1).cast::<c_int>().add(square.col as usize + 1) }
}

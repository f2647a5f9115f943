//! Tours round blocked squares, through C. A tour must pass the checker, and where there is said
//! to be none, counting must agree: the two share no method.
#![no_main]

use std::{mem, ptr::null_mut};

use destrier::{
    Status,
    ffi::knight::{options::*, tours::*},
    knight::{Board, Square, TourCounter, TourKind},
};
use destrier_fuzz::{Bytes, call};

const MAX_AREA: i64 = 900;
/// Boards with more free squares take too long to count.
const MAX_COUNTED: usize = 36;

libfuzzer_sys::fuzz_target!(|data: &[u8]| unsafe {
    let mut input = Bytes(data);
    let (rows, cols, flags) = (input.number(30), input.number(30), input.number(6) as u32);
    let (row, col) = (input.number(rows.clamp(1, 30) as u8), input.number(cols.clamp(1, 30) as u8));
    let budget = 1 + 4000 * u64::from(input.byte());
    let area = i64::from(rows.max(0)) * i64::from(cols.max(0));
    if area > MAX_AREA {
        return;
    }
    let bit = |at: usize| input.0.get(at / 8).map_or(0, |byte| byte & 1 << (at % 8));
    let blocked: Vec<u8> = (0..area as usize).map(bit).collect();
    let free = blocked.iter().filter(|&&flag| flag == 0).count();

    let (mut grid, mut status) = (vec![i32::MIN; blocked.len()], Status::Ok);
    let (mask, out, room) = (blocked.as_ptr(), grid.as_mut_ptr(), grid.len());
    let is_found = call(|error| {
        let (context, needed) = (null_mut(), null_mut());
        status = dsr_knight_tour_around(
            rows, cols, row, col, mask, flags, budget, None, context, out, room, needed, error,
        );
        status
    });
    assert!(grid.iter().all(|&number| (number != i32::MIN) == is_found));
    assert!(status != Status::Undecided || free > 64);

    let kind = if flags & DSR_KNIGHT_CLOSED == 0 { TourKind::Any } else { TourKind::Closed };
    if is_found {
        let mut verdict: dsr_knight_verdict = mem::zeroed();
        assert!(call(|e| dsr_knight_check_around(
            rows,
            cols,
            grid.as_ptr(),
            mask,
            &mut verdict,
            e
        )));
        let may_be_open = kind == TourKind::Any && verdict.kind == DSR_KNIGHT_OPEN_TOUR;
        assert!(verdict.kind == DSR_KNIGHT_CLOSED_TOUR || may_be_open);
        assert_eq!(grid[(row * cols + col) as usize], 1);
    } else if status == Status::NoTour && free <= MAX_COUNTED {
        let counter = TourCounter::new().start(Square::new(row, col)).blocked(Some(&blocked));
        let tours = counter.memory_limit(1 << 20).count(Board::new(rows, cols).unwrap(), kind);
        assert!(!tours.is_ok_and(|tours| tours > 0));
    }
});

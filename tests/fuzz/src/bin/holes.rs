//! Searching for, listing and counting tours, through C. A tour must pass the checker, and the three
//! must agree: they share no method. Paths and squares' names are tried on the same boards.
#![no_main]

use std::{
    ffi::c_void,
    mem,
    ptr::{self, null, null_mut},
};

use destrier::{
    Status,
    ffi::knight::{counts::*, distances::*, dsr_knight_square, names::*, options::*, tours::*},
};
use destrier_fuzz::{Bytes, call};

const MAX_AREA: i64 = 900;
/// Boards with more free squares take too long to count.
const MAX_COUNTED: usize = 36;
const MAX_LISTED: u64 = 200;

libfuzzer_sys::fuzz_target!(|data: &[u8]| unsafe {
    let mut input = Bytes(data);
    let (rows, cols, flags) = (input.number(30), input.number(30), input.number(14) as u32);
    let [start, end] = [(); 2].map(|()| dsr_knight_square {
        row: input.number(rows.clamp(1, 30) as u8),
        col: input.number(cols.clamp(1, 30) as u8),
    });
    let (given, seed) = (input.byte(), u64::from(input.byte()));
    let budget = 1 + 4000 * u64::from(input.byte());
    let area = i64::from(rows.max(0)) * i64::from(cols.max(0));
    if area > MAX_AREA {
        return;
    }
    let bit = |at: usize| input.0.get(at / 8).map_or(0, |byte| byte & 1 << (at % 8));
    let blocked: Vec<u8> = (0..area as usize).map(bit).collect();
    let free = blocked.iter().filter(|&&flag| flag == 0).count();
    let mut listed = 0_u64;
    let options = dsr_knight_options {
        start: if given & 1 == 0 { &start } else { null() },
        end: if given & 2 == 0 { null() } else { &end },
        seed: if given & 4 == 0 { null() } else { &seed },
        blocked: blocked.as_ptr(),
        flags,
        budget,
        threads: 1,
        memory_limit: 1 << 20,
        context: ptr::from_mut(&mut listed).cast(),
        ..Default::default()
    };
    check_paths(rows, cols, &options);
    check_name(rows, cols, input.0);

    let (mut grid, mut status) = (vec![i32::MIN; blocked.len()], Status::Ok);
    let (out, room) = (grid.as_mut_ptr(), grid.len());
    let is_found = call(|error| {
        status = dsr_knight_find_tour(rows, cols, &options, out, room, null_mut(), error);
        status
    });
    assert!(grid.iter().all(|&number| (number != i32::MIN) == is_found));
    assert!(status != Status::Undecided || free > 64 && rows.min(cols) > 4);

    if is_found {
        let mut verdict: dsr_knight_verdict = mem::zeroed();
        let mask = blocked.as_ptr();
        assert!(call(|e| dsr_knight_check_around(
            rows,
            cols,
            grid.as_ptr(),
            mask,
            &mut verdict,
            e
        )));
        let may_be_open = flags & DSR_KNIGHT_CLOSED == 0 && verdict.kind == DSR_KNIGHT_OPEN_TOUR;
        assert!(verdict.kind == DSR_KNIGHT_CLOSED_TOUR || may_be_open);
        let number = |square: &dsr_knight_square| grid[(square.row * cols + square.col) as usize];
        assert!(options.start.as_ref().is_none_or(|start| number(start) == 1));
        assert!(options.end.as_ref().is_none_or(|end| number(end) == free as i32));
    }
    let mut count: dsr_knight_count = mem::zeroed();
    if free <= MAX_COUNTED && call(|e| dsr_knight_tour_count(rows, cols, &options, &mut count, e)) {
        assert_eq!(count.low > 0, is_found);
        assert_eq!(call(|error| dsr_knight_tour_exists(rows, cols, &options, error)), is_found);
        call(|error| dsr_knight_each_tour(rows, cols, &options, Some(count_one), error));
        assert_eq!(listed, count.low.min(MAX_LISTED));
    }
});

unsafe extern "C" fn count_one(context: *mut c_void, _: *const i32) -> i32 {
    let listed = unsafe { &mut *context.cast::<u64>() };
    *listed += 1;
    (*listed == MAX_LISTED).into()
}

unsafe fn check_paths(rows: i32, cols: i32, options: &dsr_knight_options) {
    unsafe {
        let (mut moves, mut count) = (0, mem::zeroed::<dsr_knight_count>());
        let is_known = call(|error| dsr_knight_path_length(rows, cols, options, &mut moves, error));
        if call(|error| dsr_knight_path_count(rows, cols, options, &mut count, error)) {
            assert!(is_known && (moves >= 0) == (count.low | count.high != 0));
        }
    }
}

/// A square that is read from any text is read again from its own name.
unsafe fn check_name(rows: i32, cols: i32, text: &[u8]) {
    let text: Vec<u8> = text.iter().copied().take(8).chain([0]).collect();
    let ([mut square, mut again], mut name) = ([dsr_knight_square { row: 0, col: 0 }; 2], [0; 20]);
    unsafe {
        if call(|e| dsr_knight_square_parse(rows, cols, text.as_ptr().cast(), &mut square, e)) {
            let (row, col, out) = (square.row, square.col, name.as_mut_ptr());
            assert!(call(|e| dsr_knight_square_name(rows, cols, row, col, out, 20, null_mut(), e)));
            assert!(call(|e| dsr_knight_square_parse(rows, cols, out, &mut again, e)));
            assert_eq!((again.row, again.col), (row, col));
        }
    }
}

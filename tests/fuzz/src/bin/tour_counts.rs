//! Counting tours through C, with any arguments. Trying every path is the referee.
#![no_main]

use std::{
    ffi::CStr,
    mem,
    ptr::{self, null, null_mut},
};

use destrier::ffi::knight::{counts::*, dsr_knight_square, options::DSR_KNIGHT_CLOSED};
use destrier_fuzz::{Bytes, call};

/// Larger boards get no mask.
const MAX_AREA: i64 = 900;
/// Boards with more free squares are only counted, in little memory.
const MAX_TRIED: usize = 18;

type Square = (i32, i32);

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut input = Bytes(data);
    let (rows, cols, flags) = (input.number(30), input.number(30), input.number(2) as u32);
    let start = dsr_knight_square { row: input.number(8), col: input.number(8) };
    let (start, threads) = ((input.byte() & 1 == 1).then_some(start), input.byte() % 3);

    let area = i64::from(rows.max(0)) * i64::from(cols.max(0));
    let is_blocked = |at: usize| input.0.get(at / 8).is_none_or(|byte| byte >> (at % 8) & 1 == 0);
    let blocked: Option<Vec<u8>> = (area <= MAX_AREA && !input.0.is_empty())
        .then(|| (0..area as usize).map(|at| is_blocked(at).into()).collect());

    let mut count: dsr_knight_count = unsafe { mem::zeroed() };
    let counted = call(|error| unsafe {
        let start = start.as_ref().map_or(null(), ptr::from_ref);
        let mask = blocked.as_ref().map_or(null(), Vec::as_ptr);
        let (threads, limit, unused) = (threads.into(), 1 << 19, null_mut());
        dsr_knight_count_tours(
            rows, cols, start, mask, flags, threads, limit, None, unused, &mut count, error,
        )
    });
    let tours = u128::from(count.high) << 64 | u128::from(count.low);
    let text = unsafe { CStr::from_ptr(count.text.as_ptr()) }.to_str().unwrap();
    assert_eq!(text, if counted { tours.to_string() } else { String::new() });

    let Some(blocked) = blocked else { return };
    let free = (0..area as i32).filter(|&at| blocked[at as usize] == 0);
    let free: Vec<Square> = free.map(|at| (at / cols, at % cols)).collect();
    if free.len() <= MAX_TRIED {
        let start = start.map(|start| (start.row, start.col));
        let is_valid = area > 0 && flags <= 1 && start.is_none_or(|start| free.contains(&start));
        assert_eq!(counted, is_valid);
        assert!(!counted || tours == try_all(&free, start, flags == DSR_KNIGHT_CLOSED));
    }
});

fn try_all(free: &[Square], start: Option<Square>, closed: bool) -> u128 {
    let from = |first: usize| paths(free, first, 1 << first, closed.then_some(first));
    match closed {
        true if free.is_empty() => 0,
        true => from(0) / 2,
        false => (0..free.len()).filter(|&at| start.is_none_or(|s| s == free[at])).map(from).sum(),
    }
}

/// The ways from `here` through all the squares not yet `visited`, to a move from `home` if given.
fn paths(free: &[Square], here: usize, visited: u32, home: Option<usize>) -> u128 {
    let is_move =
        |to: usize| ((free[here].0 - free[to].0) * (free[here].1 - free[to].1)).abs() == 2;
    if visited.count_ones() as usize == free.len() {
        return home.is_none_or(is_move).into();
    }
    let onward = (0..free.len()).filter(|&to| visited >> to & 1 == 0 && is_move(to));
    onward.map(|to| paths(free, to, visited | 1 << to, home)).sum()
}

//! Counting closed tours on one thread, against the same method written plainly with a hash map.

use std::{
    collections::HashMap,
    ffi::c_void,
    hash::{BuildHasherDefault, Hasher},
    ptr::null,
};

use crate::race::Race;

const CLOSED: u32 = 1;
const ROWS: usize = 8;
const COLS: usize = 6;
const SQUARES: usize = ROWS * COLS;

#[rustfmt::skip]
unsafe extern "C" {
    fn dsr_knight_count_tours(rows: i32, cols: i32, start: *const c_void, blocked: *const u8,
        flags: u32, threads: u32, memory_limit: u64, progress: *const c_void,
        context: *const c_void, out: *mut [u64; 7], error: *const c_void) -> i32;
}

pub fn run() {
    let ours = || {
        let (rows, cols, mut count) = (ROWS as i32, COLS as i32, [0; 7]);
        let status = unsafe {
            dsr_knight_count_tours(
                rows,
                cols,
                null(),
                null(),
                CLOSED,
                1,
                0,
                null(),
                null(),
                &mut count,
                null(),
            )
        };
        assert_eq!(status, 0);
        count[0]
    };
    Race::new("counting closed tours of 6 × 8", 1, 5)
        .enter("destrier", ours)
        .enter("a plain hash map", count_plainly)
        .judge(5.0);
}

/// For the square being taken and the 15 after it: `UNUSED`, `FULL`, or how far ahead the other end
/// of its path is.
type State = [u8; 16];
const UNUSED: u8 = 254;
const FULL: u8 = 255;

/// The standard hasher resists attacks, which would slow the rival for nothing.
#[derive(Default)]
struct Multiply(u64);

impl Hasher for Multiply {
    fn write(&mut self, _: &[u8]) {
        unreachable!("the keys are u128");
    }

    fn write_u128(&mut self, key: u128) {
        for half in [key as u64, (key >> 64) as u64] {
            self.0 = (self.0 ^ half).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            self.0 ^= self.0 >> 32;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

type Layer = HashMap<u128, u64, BuildHasherDefault<Multiply>>;

/// Takes the squares in reading order, and drops a state if a square has too few neighbours left.
fn count_plainly() -> u64 {
    let moves: Vec<Vec<usize>> =
        (0..SQUARES).map(|a| (0..SQUARES).filter(|&b| is_move(a, b)).collect()).collect();
    let mut layer = Layer::from_iter([(u128::from_le_bytes([UNUSED; 16]), 1)]);
    let mut tours = 0;
    for square in 0..SQUARES {
        let ahead: Vec<_> = moves[square].iter().filter_map(|to| to.checked_sub(square)).collect();
        let mut next = Layer::default();
        for (state, count) in layer {
            let mut keep = |state: State| {
                if can_go_on(&state, square, &moves) {
                    *next.entry(u128::from_le_bytes(shifted(state))).or_default() += count;
                }
            };
            let closed = add_edges(state.to_le_bytes(), &ahead, SQUARES - square, &mut keep);
            tours += closed * count;
        }
        layer = next;
    }
    tours
}

fn is_move(a: usize, b: usize) -> bool {
    (a / COLS).abs_diff(b / COLS) * (a % COLS).abs_diff(b % COLS) == 2
}

/// Fills the first square in every way. Returns how many ways close a tour of the `left` squares.
fn add_edges(state: State, ahead: &[usize], left: usize, keep: &mut impl FnMut(State)) -> u64 {
    if state[0] == FULL {
        keep(state);
        return 0;
    }
    let mut closed = 0;
    for (place, &to) in ahead.iter().enumerate().filter(|&(_, &to)| state[to] != FULL) {
        let other_end = |at: usize| if state[at] == UNUSED { at } else { state[at].into() };
        let (a, b, mut joined) = (other_end(0), other_end(to), state);
        (joined[0], joined[to]) = (FULL, FULL);
        if a == to {
            closed += u64::from(left <= 16 && joined[..left].iter().all(|&entry| entry == FULL));
        } else {
            (joined[a], joined[b]) = (b as u8, a as u8);
            closed += add_edges(joined, &ahead[place + 1..], left, keep);
        }
    }
    closed
}

fn can_go_on(state: &State, square: usize, moves: &[Vec<usize>]) -> bool {
    let has_room = |&&to: &&usize| to > square && state.get(to - square) != Some(&FULL);
    (1..16.min(SQUARES - square)).filter(|&at| state[at] != FULL).all(|at| {
        let lacks = if state[at] == UNUSED { 2 } else { 1 };
        moves[square + at].iter().filter(has_room).take(lacks).count() == lacks
    })
}

fn shifted(state: State) -> State {
    std::array::from_fn(|at| match state.get(at + 1).copied().unwrap_or(UNUSED) {
        entry @ (UNUSED | FULL) => entry,
        other_end => other_end - 1,
    })
}

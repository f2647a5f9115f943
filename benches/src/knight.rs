//! The knight puzzles, on one thread, against the plain C in `baselines/knight.c`.

use std::{
    cell::RefCell,
    env,
    ffi::{CStr, c_char, c_void},
    fs,
    hint::black_box,
    process::Command,
    ptr::{null, null_mut},
};

use crate::race::{Race, judge, judge_at_most};

type Unused = *mut c_void;

#[rustfmt::skip]
unsafe extern "C" {
    safe fn dsr_cpu_path() -> *const c_char;
    fn dsr_knight_distances(rows: i32, cols: i32, row: i32, col: i32,
        grid: *mut i32, capacity: usize, needed: Unused, error: Unused) -> i32;
    fn dsr_knight_distances_from(rows: i32, cols: i32, sources: *const [i32; 2], count: usize,
        blocked: *const u8, grid: *mut i32, capacity: usize, needed: Unused, error: Unused) -> i32;
    fn dsr_knight_tour(rows: i32, cols: i32, row: i32, col: i32, flags: u32,
        grid: *mut i32, capacity: usize, needed: Unused, error: Unused) -> i32;
    fn dsr_knight_walk_lengths(row: i32, col: i32, flags: u32, seed: u64, count: u64, threads: u32,
        progress: *const c_void, context: Unused, out: *mut [u64; 65], error: Unused) -> i32;

    fn queue_search(side: i32, row: i32, col: i32, blocked: *const u8, queue: *mut i32,
        grid: *mut i32);
    fn course_walks(count: u64, lengths: *mut [u64; 65]);
    fn warnsdorff(side: i32, degrees: *mut u8, grid: *mut i32) -> i32;
}

const NONE: Unused = null_mut();
const TABLE_SIDE: i32 = 4096;
const TABLE_SQUARES: usize = (TABLE_SIDE * TABLE_SIDE) as usize;
const STARTS: [(&str, [i32; 2]); 2] = [("corner", [0, 0]), ("middle", [2000, 2100])];

/// Not zeros, so that every page is in memory before the clock starts.
fn new_grid(side: i32) -> Vec<i32> {
    vec![1; (side * side) as usize]
}

fn search_by_queue([row, col]: [i32; 2], blocked: &[u8], queue: &mut [i32], grid: &mut [i32]) {
    let (queue, grid) = (queue.as_mut_ptr(), grid.as_mut_ptr());
    unsafe { queue_search(TABLE_SIDE, row, col, blocked.as_ptr(), queue, grid) };
}

pub fn distances() {
    let (grid, mut expected) = (RefCell::new(new_grid(TABLE_SIDE)), new_grid(TABLE_SIDE));
    for (name, start @ [row, col]) in STARTS {
        let ours = || unsafe {
            let grid = grid.borrow_mut().as_mut_ptr();
            dsr_knight_distances(TABLE_SIDE, TABLE_SIDE, row, col, grid, TABLE_SQUARES, NONE, NONE)
                as u64
        };
        let memset = || {
            black_box(&mut grid.borrow_mut()[..]).fill(-1);
            0
        };
        search_by_queue(start, &vec![0; TABLE_SQUARES], &mut new_grid(TABLE_SIDE), &mut expected);
        assert!(ours() == 0 && *grid.borrow() == expected, "the tables differ");

        let title = format!("distance table, 4096², from the {name}");
        let race = Race::new(&title, TABLE_SQUARES as u64, 31);
        let times = race.enter("destrier", ours).enter("memset", memset).times();
        judge_at_most(&format!("{title}, time over memset's"), times[0].1 / times[1].1, 1.3);
    }
}

pub fn obstacles() {
    let mut state = 1_u64;
    let mut one_in_ten = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        u8::from((state >> 33).is_multiple_of(10))
    };
    let mut blocked: Vec<u8> = (0..TABLE_SQUARES).map(|_| one_in_ten()).collect();
    let [mut ours, mut theirs, mut queue] = [TABLE_SIDE; 3].map(new_grid);
    for (name, start @ [row, col]) in STARTS {
        blocked[(row * TABLE_SIDE + col) as usize] = 0;
        let title = format!("distance table, 4096², 10% blocked, from the {name}");
        Race::new(title, TABLE_SQUARES as u64, 7)
            .enter("destrier", || unsafe {
                let (side, mask, grid) = (TABLE_SIDE, blocked.as_ptr(), ours.as_mut_ptr());
                dsr_knight_distances_from(side, side, &start, 1, mask, grid, ours.len(), NONE, NONE)
                    as u64
            })
            .enter("queue search", || {
                search_by_queue(start, &blocked, &mut queue, &mut theirs);
                0
            })
            .judge(7.0);
        assert!(ours == theirs, "the tables differ");
        assert!(ours.iter().filter(|&&moves| moves >= 0).count() > TABLE_SQUARES * 89 / 100);
    }
}

pub fn walks() {
    const WALKS: u64 = 1 << 18;
    // The walks differ, so the contestants agree on the mean length, to the nearest square.
    let mean = |lengths: [u64; 65]| {
        assert_eq!(lengths.iter().sum::<u64>(), WALKS);
        ((0..).zip(lengths).map(|(length, count)| length * count).sum::<u64>() + WALKS / 2) / WALKS
    };
    let path = unsafe { CStr::from_ptr(dsr_cpu_path()) }.to_string_lossy();
    let title = format!("random walks, 8 × 8, {path}");
    let times = Race::new(&title, WALKS, 7)
        .enter("destrier", || {
            let mut lengths = [0; 65];
            unsafe {
                dsr_knight_walk_lengths(0, 0, 0, 1, WALKS, 1, null(), NONE, &mut lengths, NONE)
            };
            mean(lengths)
        })
        .enter("the course's way", || {
            let mut lengths = [0; 65];
            unsafe { course_walks(WALKS, &mut lengths) };
            mean(lengths)
        })
        .times();

    let (target, lower_path) = match &*path {
        "avx512" => (60.0, "avx2"),
        "avx2" => (10.0, "portable"),
        _ => return println!("{title}: {:.2} times the course's way", times[1].1 / times[0].1),
    };
    judge(&title, &times, target);
    // A process chooses its path once.
    let mut again = Command::new(env::current_exe().expect("this program's path"));
    let status = again.arg("knight-walks").env("DESTRIER_CPU", lower_path).status();
    assert!(status.is_ok_and(|status| status.success()));
}

fn our_tour(side: i32, grid: &mut [i32]) -> u64 {
    let status =
        unsafe { dsr_knight_tour(side, side, 0, 0, 0, grid.as_mut_ptr(), grid.len(), NONE, NONE) };
    assert_eq!(status, 0);
    grid.len() as u64
}

/// A tour of `length` squares. The others are 0.
pub fn assert_is_tour(side: i32, grid: &[i32], length: usize, is_closed: bool) {
    let mut squares = vec![None; length];
    for (index, &number) in (0..).zip(grid).filter(|&(_, &number)| number != 0) {
        squares[number as usize - 1] = Some([index / side, index % side].map(|at| at as i16));
    }
    if is_closed {
        squares.push(squares[0]);
    }
    let is_move =
        |a: [i16; 2], b: [i16; 2]| (i32::from(a[0] - b[0]) * i32::from(a[1] - b[1])).abs() == 2;
    assert!(
        squares.windows(2).all(|step| step[0].zip(step[1]).is_some_and(|(a, b)| is_move(a, b)))
    );
}

/// The most memory that this process has held since `forget_peak`, in bytes. Linux only.
fn peak_memory() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0)
}

fn forget_peak() -> Option<()> {
    fs::write("/proc/self/clear_refs", "5").ok()
}

pub fn tours() {
    let ([mut ours, mut theirs], mut degrees) = ([1000; 2].map(new_grid), vec![1; 1_000_000]);
    let small = Race::new("tour, 1000²", 1_000_000, 31)
        .enter("destrier", || our_tour(1000, &mut ours))
        .enter("Warnsdorff", || unsafe {
            warnsdorff(1000, degrees.as_mut_ptr(), theirs.as_mut_ptr()) as u64
        })
        .times();
    judge("tour, 1000²", &small, 5.0);
    let small = small[0].1;
    [ours, theirs].iter().for_each(|grid| assert_is_tour(1000, grid, grid.len(), false));

    let mut grid = new_grid(10_000);
    let before = forget_peak().and_then(|()| peak_memory());
    let race = Race::new("tour, 10,000²", grid.len() as u64, 7);
    let large = race.enter("destrier", || our_tour(10_000, &mut grid)).times()[0].1;
    let extra = before.zip(peak_memory()).map(|(before, after)| after - before);
    assert_is_tour(10_000, &grid, grid.len(), false);
    judge_at_most("tour, 10,000², time a square over that at 1000²", large / small, 2.0);
    match extra {
        Some(bytes) => {
            let share = bytes / size_of_val(&grid[..]) as f64;
            judge_at_most("tour, 10,000², extra memory over the grid's", share, 0.1);
        }
        None => println!("tour, 10,000²: this system does not report peak memory"),
    }
}

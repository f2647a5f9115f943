//! The knight's C functions with any arguments. On small boards, a plain search is the referee.
#![no_main]

use std::{
    collections::VecDeque,
    mem,
    ptr::{null, null_mut},
};

use destrier::{
    Status,
    ffi::{
        classic::knight::*,
        knight::{distances::*, dsr_knight_square, tours::*, walks::*},
        library::dsr_error,
    },
};
use destrier_fuzz::{Bytes, call};

/// Larger boards are asked only what needs no grid.
const MAX_AREA: i64 = 5000;

type Square = (i32, i32);

libfuzzer_sys::fuzz_target!(|data: &[u8]| unsafe {
    let mut input = Bytes(data);
    let (rows, cols) = (input.number(70), input.number(70));
    let mut square =
        || (input.number(rows.clamp(1, 70) as u8), input.number(cols.clamp(1, 70) as u8));
    let board = Board { rows, cols, from: square(), to: square() };
    let (flags, seed) = (input.number(3) as u32, u64::from_le_bytes(input.array()));
    match input.byte() % 6 {
        0 => board.distances(),
        1 => board.obstacles(input.0),
        2 => board.tour(flags),
        3 => board.walk(flags, seed, &mut input),
        4 => board.lengths(flags, seed, input.byte()),
        _ => board.course_table(),
    }
});

#[derive(Clone, Copy)]
struct Board {
    rows: i32,
    cols: i32,
    from: Square,
    to: Square,
}

impl Board {
    unsafe fn distances(self) {
        let Self { rows, cols, from, to } = self;
        let (mut there, mut back) = (0, 0);
        unsafe {
            let known = call(|e| {
                dsr_knight_distance(rows, cols, from.0, from.1, to.0, to.1, &mut there, e)
            });
            call(|e| dsr_knight_distance(rows, cols, to.0, to.1, from.0, from.1, &mut back, e));
            assert_eq!((known, there), (self.contains(from) && self.contains(to), back));
            let apart = |a, b| i64::from(a) - i64::from(b);
            let endless = dsr_knight_endless_distance(apart(from.0, to.0), apart(from.1, to.1));
            assert!(!known || there == -1 || i64::from(there) >= endless);

            let fill = |out, len, e| {
                dsr_knight_distances(rows, cols, from.0, from.1, out, len, null_mut(), e)
            };
            let Some(grid) = self.grid(fill) else { return };
            assert_eq!(grid, self.search(&[from], &vec![0; grid.len()]));
            assert!(!known || grid[self.index(to)] == there);
        }
    }

    unsafe fn obstacles(self, pattern: &[u8]) {
        let Self { rows, cols, from, to } = self;
        let bit = |n: usize| {
            pattern.get(n / 8 % pattern.len().max(1)).map_or(0, |byte| byte & 1 << (n % 8))
        };
        let blocked: Vec<u8> = (0..self.area()).map(bit).collect();
        let mask = if blocked.is_empty() { null() } else { blocked.as_ptr() };
        let sources = [from, to].map(|(row, col)| dsr_knight_square { row, col });
        let (mut path, mut len) = (vec![sources[0]; self.area()], 0);
        unsafe {
            let (out, room) = (path.as_mut_ptr(), path.len());
            let found = call(|e| {
                dsr_knight_path(
                    rows, cols, from.0, from.1, to.0, to.1, mask, out, room, &mut len, e,
                )
            });
            let fill = |out, len, e| {
                dsr_knight_distances_from(
                    rows,
                    cols,
                    sources.as_ptr(),
                    2,
                    mask,
                    out,
                    len,
                    null_mut(),
                    e,
                )
            };
            let Some(grid) = self.grid(fill) else { return };
            assert_eq!(grid, self.search(&[from, to], &blocked));

            assert!(found && len as i32 == self.search(&[from], &blocked)[self.index(to)] + 1);
            let path: Vec<Square> =
                path[..len].iter().map(|square| (square.row, square.col)).collect();
            assert!(path.is_empty() || (path[0], path[len - 1]) == (from, to));
            assert!(path.windows(2).all(|step| self.moves(step[0]).any(|next| next == step[1])));
            assert!(path.iter().all(|&square| blocked[self.index(square)] == 0));
        }
    }

    unsafe fn tour(self, flags: u32) {
        let Self { rows, cols, from: (row, col), .. } = self;
        unsafe {
            let exists = call(|error| dsr_knight_require_tour(rows, cols, row, col, flags, error));
            let tour = self.grid(|out, len, e| {
                dsr_knight_tour(rows, cols, row, col, flags, out, len, null_mut(), e)
            });
            assert_eq!(tour.is_some(), exists && self.area() > 0);
            let Some(grid) = tour else { return };
            let (length, last) = self.follow(&grid);
            assert_eq!(length, grid.len());
            assert!(flags == 0 || self.moves(last).any(|next| next == self.from));
        }
    }

    unsafe fn walk(self, flags: u32, seed: u64, input: &mut Bytes) {
        let Self { rows, cols, from: (row, col), .. } = self;
        unsafe {
            let walk = |out, len, e| {
                dsr_knight_random_walk(
                    rows,
                    cols,
                    row,
                    col,
                    flags,
                    seed,
                    null_mut(),
                    out,
                    len,
                    null_mut(),
                    e,
                )
            };
            let Some(mut grid) = self.grid(walk) else { return };
            let (length, last) = self.follow(&grid);
            assert!(self.moves(last).all(|next| grid[self.index(next)] != 0), "it stopped early");

            let mut verdict: dsr_knight_verdict = mem::zeroed();
            assert!(call(|error| dsr_knight_check(rows, cols, grid.as_ptr(), &mut verdict, error)));
            assert!(verdict.kind > 0 && verdict.length as usize == length);
            while !input.0.is_empty() {
                let spoiled = usize::from(u16::from_le_bytes(input.array())) % grid.len();
                grid[spoiled] = input.number(200);
            }
            assert!(call(|error| dsr_knight_check(rows, cols, grid.as_ptr(), &mut verdict, error)));
            let visited = grid.iter().filter(|&&number| number != 0).count();
            assert!(verdict.kind < 0 || verdict.length as usize == visited);
        }
    }

    unsafe fn lengths(self, flags: u32, seed: u64, count: u8) {
        let ((row, col), count) = (self.from, count.into());
        let mut histogram = vec![0; DSR_KNIGHT_LENGTHS];
        let out = histogram.as_mut_ptr();
        let done = call(|e| unsafe {
            dsr_knight_walk_lengths(row, col, flags, seed, count, 1, None, null_mut(), out, e)
        });
        assert_eq!(histogram.iter().sum::<u64>(), if done { count } else { 0 });
    }

    unsafe fn course_table(self) {
        let ((i, j), mut table) = (self.from, vec![[9; 9]; 9]);
        unsafe {
            let filled = knightDistanceFill(i, j, table.as_mut_ptr());
            assert_eq!(filled == 1, (1..=8).contains(&i) && (1..=8).contains(&j));
            ch(self.to.0, self.to.1, table.as_mut_ptr());
        }
        assert!(table[0] == [9; 9] && table.iter().all(|row| row[0] == 9));
    }

    /// The number of squares, or 0 if there are too many to fill in.
    fn area(self) -> usize {
        let area = i64::from(self.rows.max(0)) * i64::from(self.cols.max(0));
        if area <= MAX_AREA { area as usize } else { 0 }
    }

    /// The grid that `fill` writes. If it fails, it must write nothing.
    fn grid(
        self,
        fill: impl FnOnce(*mut i32, usize, *mut dsr_error) -> Status,
    ) -> Option<Vec<i32>> {
        let mut grid = vec![i32::MIN; self.area()];
        let filled = call(|error| fill(grid.as_mut_ptr(), grid.len(), error));
        assert!(grid.iter().all(|&number| (number != i32::MIN) == filled));
        filled.then_some(grid)
    }

    fn contains(self, (row, col): Square) -> bool {
        (0..self.rows).contains(&row) && (0..self.cols).contains(&col)
    }

    fn index(self, (row, col): Square) -> usize {
        (row * self.cols + col) as usize
    }

    fn moves(self, (row, col): Square) -> impl Iterator<Item = Square> {
        let jumps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
        jumps
            .map(|(down, across)| (row + down, col + across))
            .into_iter()
            .filter(move |&to| self.contains(to))
    }

    fn search(self, sources: &[Square], blocked: &[u8]) -> Vec<i32> {
        let mut grid = vec![-1; self.area()];
        let mut queue: VecDeque<_> = sources.iter().map(|&source| (source, 0)).collect();
        while let Some((square, moves)) = queue.pop_front() {
            let index = self.index(square);
            if grid[index] == -1 && blocked[index] == 0 {
                grid[index] = moves;
                queue.extend(self.moves(square).map(|next| (next, moves + 1)));
            }
        }
        grid
    }

    /// Follows the numbers from the start, and returns how many there are and where they end.
    fn follow(self, grid: &[i32]) -> (usize, Square) {
        let (mut square, mut length) = (self.from, 1);
        assert_eq!(grid[self.index(square)], 1);
        while let Some(next) = self.moves(square).find(|&next| grid[self.index(next)] == length + 1)
        {
            (square, length) = (next, length + 1);
        }
        assert_eq!(grid.iter().filter(|&&number| number != 0).count(), length as usize);
        (length as usize, square)
    }
}

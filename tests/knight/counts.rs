//! Counting tours, against known counts and against trying every path.

use std::{cell::Cell, ops::ControlFlow};

use destrier::{
    Error, Progress, Status,
    knight::{Board, Square, TourCounter, TourKind},
};

use crate::oracle::{Random, board, is_move, neighbours};

const KINDS: [TourKind; 2] = [TourKind::Any, TourKind::Closed];

fn count(board: Board, kind: TourKind, start: Option<Square>, blocked: Option<&[u8]>) -> u128 {
    TourCounter::new().start(start).blocked(blocked).count(board, kind).unwrap()
}

/// Each count of the file. All of 8 × 8 is too slow for a test: the manual has the command.
fn known_counts() -> Vec<(Board, TourKind, u128)> {
    let mut counts = Vec::new();
    let lines = include_str!("../data/tour_counts.txt").lines();
    for line in lines.filter(|line| !line.starts_with('#')) {
        let fields: Vec<_> = line.split(' ').collect();
        let board = board(fields[0].parse().unwrap(), fields[1].parse().unwrap());
        for (kind, field) in KINDS.into_iter().zip(&fields[2..]) {
            counts.extend(field.parse().ok().map(|tours| (board, kind, tours)));
        }
    }
    counts.retain(|&(board, ..)| board != Board::CHESS);
    counts
}

fn is_quick(&(board, _, tours): &(Board, TourKind, u128)) -> bool {
    tours == 0 || board.rows() < 7
}

/// How many paths through all the free squares go on from `here`, and how many end a move from
/// `start`. The squares visited so far count as blocked.
fn try_all(board: Board, start: Square, here: Square, blocked: &mut [u8]) -> (u128, u128) {
    blocked[board.index(here)] = 1;
    let mut found = (0, 0);
    if !blocked.contains(&0) {
        found = (1, is_move(here, start).into());
    }
    for next in neighbours(board, here) {
        if blocked[board.index(next)] == 0 {
            let (open, closed) = try_all(board, start, next, blocked);
            found = (found.0 + open, found.1 + closed);
        }
    }
    blocked[board.index(here)] = 0;
    found
}

/// Compares every count of a board with brute force, and returns the open and the closed one.
fn compare_with_brute_force(board: Board, blocked: &[u8]) -> (u128, u128) {
    let free: Vec<_> = board.squares().filter(|&at| blocked[board.index(at)] == 0).collect();
    let (mut all, mut cycles) = (0, 0);
    for &start in &free {
        let (open, closed) = try_all(board, start, start, &mut blocked.to_vec());
        let counted = count(board, TourKind::Any, Some(start), Some(blocked));
        assert_eq!(counted, open, "{board} from {start} round {blocked:?}");
        // A cycle is found in both directions. There and back between two squares is none.
        (all, cycles) = (all + open, closed / 2);
    }
    assert_eq!(count(board, TourKind::Any, None, Some(blocked)), all, "{board} round {blocked:?}");
    for start in [None, free.first().copied()] {
        let counted = count(board, TourKind::Closed, start, Some(blocked));
        assert_eq!(counted, cycles, "{board} round {blocked:?}");
    }
    (all, cycles)
}

/// Blocks all but the squares of a random walk, so that there is a tour.
fn trodden(board: Board, most: i32, random: &mut Random) -> Vec<u8> {
    let (mut blocked, mut here) = (vec![1; board.area() as usize], random.square(board));
    for _ in 0..most {
        blocked[board.index(here)] = 0;
        let open: Vec<_> =
            neighbours(board, here).filter(|&to| blocked[board.index(to)] != 0).collect();
        if !open.is_empty() {
            here = open[random.below(open.len() as i32) as usize];
        }
    }
    blocked
}

/// A whole board with a blocked row below it, which has the same tours but takes no short cut.
fn padded(rows: i32, cols: i32) -> (Board, Vec<u8>) {
    let padded = board(rows + 1, cols);
    (padded, padded.squares().map(|square| (square.row == rows).into()).collect())
}

fn assert_too_large(result: Result<u128, Error>, reason: &str) {
    let error = result.unwrap_err();
    assert_eq!(error.status(), Status::TooLarge, "{error}");
    assert!(error.message().contains(reason), "{error}");
}

#[test]
fn counts_equal_the_known_ones_either_way_up() {
    let quick: Vec<_> = known_counts().into_iter().filter(is_quick).collect();
    assert!(quick.len() > 80);
    for (known, kind, tours) in quick {
        assert_eq!(count(known, kind, None, None), tours, "{known} {kind:?}");
        assert_eq!(count(board(known.cols(), known.rows()), kind, None, None), tours, "{known}");
    }
}

#[test]
#[ignore = "takes seconds"]
fn at_length_larger_counts_equal_the_known_ones() {
    let slow: Vec<_> = known_counts().into_iter().filter(|known| !is_quick(known)).collect();
    assert_eq!(slow.len(), 2);
    for (board, kind, tours) in slow {
        assert_eq!(TourCounter::new().threads(0).count(board, kind), Ok(tours), "{board}");
    }
}

#[test]
fn every_shape_within_3_by_4_equals_brute_force() {
    for shape in 0..1 << 12 {
        let blocked: Vec<u8> = (0..12).map(|square| (shape >> square & 1) as u8).collect();
        compare_with_brute_force(board(3, 4), &blocked);
    }
}

#[test]
fn seeded_boards_with_holes_equal_brute_force_from_every_start() {
    let (mut random, mut with_open, mut with_closed) = (Random::new(17), 0, 0);
    for round in 0..600 {
        let board = board(3 + random.below(5), 3 + random.below(5));
        let mut blocked = trodden(board, 8 + random.below(11), &mut random);
        if round % 3 == 0 {
            blocked[board.index(random.square(board))] ^= 1;
        }
        let (open, closed) = compare_with_brute_force(board, &blocked);
        with_open += usize::from(open > 0);
        with_closed += usize::from(closed > 0);
    }
    assert!((400..600).contains(&with_open) && with_closed > 20, "{with_open} {with_closed}");
}

#[test]
fn seeded_symmetric_boards_equal_brute_force_from_every_start() {
    let (mut random, mut with_tours) = (Random::new(18), 0);
    for _ in 0..300 {
        let board = board(3 + random.below(3), 3 + random.below(4));
        let mut blocked = vec![0; board.area() as usize];
        while blocked.iter().filter(|&&byte| byte == 0).count() > 18 {
            let Square { row, col } = random.square(board);
            blocked[board.index(Square::new(row, col))] = 1;
            blocked[board.index(Square::new(row, board.cols() - 1 - col))] = 1;
        }
        with_tours += usize::from(compare_with_brute_force(board, &blocked).0 > 0);
    }
    assert!(with_tours > 50, "{with_tours}");
}

#[test]
fn on_boards_too_large_for_brute_force_the_starts_add_up_to_all() {
    let mut random = Random::new(19);
    let shapes =
        [(board(5, 6), vec![0; 30]), (board(12, 12), trodden(board(12, 12), 45, &mut random))];
    for (board, blocked) in shapes {
        let free = board.squares().filter(|&square| blocked[board.index(square)] == 0);
        let sum: u128 = free.map(|at| count(board, TourKind::Any, Some(at), Some(&blocked))).sum();
        assert!(sum > 0);
        assert_eq!(count(board, TourKind::Any, None, Some(&blocked)), sum);
    }
}

#[test]
fn a_count_passes_64_bits_exactly_and_128_never() {
    let long = board(3, 56);
    let sum: u128 = long.squares().map(|at| count(long, TourKind::Any, Some(at), None)).sum();
    assert!(sum > 1 << 80);
    assert_eq!(count(long, TourKind::Any, None, None), sum);

    let counts = (70..90).map(|cols| TourCounter::new().count(board(3, cols), TourKind::Any));
    let (exact, refused): (Vec<_>, Vec<_>) = counts.partition(Result::is_ok);
    let exact: Vec<_> = exact.into_iter().flatten().collect();
    assert!(exact.is_sorted() && exact[exact.len() - 1] > u128::MAX / 5 && refused.len() > 3);
    refused.into_iter().for_each(|result| assert_too_large(result, "128 bits"));
}

#[test]
fn partial_tours_past_128_bits_are_no_error_if_none_is_completed() {
    let (board, blocked) = padded(4, 150);
    assert_eq!(count(board, TourKind::Closed, None, Some(&blocked)), 0);
}

#[test]
fn the_smallest_boards_that_are_refused_for_their_size_do_overflow() {
    let (open, closed, corner) = (TourKind::Any, TourKind::Closed, Some(Square::new(0, 0)));
    let cases = [(3, 100, closed, None), (4, 75, open, corner), (5, 40, closed, None)];
    for (rows, cols, kind, start) in
        cases.into_iter().chain([(3, 101, open, Some(Square::new(1, 51)))])
    {
        let (padded, blocked) = padded(rows, cols);
        let counter = || TourCounter::new().start(start);
        assert_too_large(counter().blocked(Some(&blocked)).count(padded, kind), "128 bits");
        assert_too_large(counter().count(board(rows, cols), kind), "128 bits");
    }
}

#[test]
#[ignore = "takes a minute"]
fn at_length_the_wider_boards_that_are_refused_for_their_size_do_overflow() {
    for (rows, cols) in [(6, 34), (7, 22)] {
        let (padded, blocked) = padded(rows, cols);
        let counter = || TourCounter::new().threads(0);
        let counted = counter().blocked(Some(&blocked)).count(padded, TourKind::Closed);
        assert_too_large(counted, "128 bits");
        assert_too_large(counter().count(board(rows, cols), TourKind::Closed), "128 bits");
    }
}

#[test]
fn a_long_shape_with_far_too_many_tours_is_refused_before_the_count_begins() {
    let (board, blocked) = padded(300, 5);
    let (open, closed, start) = (TourKind::Any, TourKind::Closed, Some(Square::new(150, 2)));
    for (kind, start) in [(open, None), (open, start), (closed, None)] {
        let not_begun = Progress::new(|done, _| match done {
            0 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        });
        let counter = TourCounter::new().start(start).blocked(Some(&blocked)).progress(not_begun);
        assert_too_large(counter.count(board, kind), "128 bits");
    }
}

#[test]
fn a_huge_board_without_a_tour_has_0() {
    for (rows, cols) in [(1, i32::MAX), (i32::MAX, 2), (4, i32::MAX), (99, 99), (9, 9)] {
        assert_eq!(count(board(rows, cols), TourKind::Closed, None, None), 0);
    }
    assert_eq!(count(board(99, 99), TourKind::Any, Some(Square::new(0, 1)), None), 0);
    assert_eq!(count(board(9, 9), TourKind::Any, Some(Square::new(0, 1)), None), 0);
}

#[test]
fn a_corridor_round_a_large_board_is_within_reach() {
    // A square ring of single moves, each side zigzagging along an edge of the board.
    let (large, mut here) = (board(208, 208), Square::new(3, 3));
    let mut blocked = vec![1; large.area() as usize];
    for (down, across) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
        for swerve in [-1, 1].repeat(50) {
            blocked[large.index(here)] = 0;
            here.row += 2 * down + swerve * across;
            here.col += 2 * across - swerve * down;
        }
    }
    assert_eq!(count(large, TourKind::Closed, None, Some(&blocked)), 1);
    assert_eq!(count(large, TourKind::Any, None, Some(&blocked)), 2 * 400);
}

#[test]
fn a_board_out_of_reach_is_refused_with_the_reason() {
    let whole = |side, kind| TourCounter::new().count(board(side, side), kind);
    assert_too_large(whole(8, TourKind::Any), "limit of 4 GiB: the 8 × 8 board takes over 8 GiB");
    assert_too_large(whole(10, TourKind::Closed), "takes over 64 GiB");
    assert_too_large(whole(i32::MAX, TourKind::Any), "128 bits");

    let with_holes = |side, megabytes: u64| {
        let (board, blocked) = padded(side, side);
        let counter = TourCounter::new().blocked(Some(&blocked)).memory_limit(megabytes << 20);
        counter.count(board, TourKind::Closed)
    };
    assert_too_large(with_holes(400, 4096), "more free squares than the 100000");
    assert_too_large(with_holes(20, 4096), "more than 25 squares at once");
    assert_too_large(with_holes(12, 256), "128 bits");
    assert_too_large(with_holes(10, 64), "64 MiB, as a sample of its partial tours shows");
    assert_too_large(with_holes(8, 2), "more memory than its limit of 2 MiB");
    assert_too_large(with_holes(8, 0), "its limit of 0 bytes");
}

#[test]
fn a_count_that_needs_little_more_than_its_limit_is_refused_early() {
    // Without a limit this takes 342 MiB, after 29 squares.
    let early = Progress::new(|done, _| match done {
        ..16 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    let counter = TourCounter::new().memory_limit(240 << 20).progress(early);
    assert_too_large(counter.count(board(7, 7), TourKind::Any), "240 MiB, by a forecast");
}

#[test]
fn a_shape_with_somewhat_too_many_tours_is_refused_early() {
    let (board, blocked) = padded(6, 27);
    let early = Progress::new(|done, _| match done {
        ..60 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    let counter = TourCounter::new().blocked(Some(&blocked)).progress(early);
    assert_too_large(counter.count(board, TourKind::Closed), "128 bits");
}

#[test]
#[ignore = "takes seconds"]
fn at_length_a_count_that_just_fits_is_not_refused_in_advance() {
    // This peaks at 35 MiB of states, so it is forecast, with little room to spare.
    let counter = TourCounter::new().memory_limit(64 << 20);
    assert_eq!(counter.count(board(7, 8), TourKind::Closed), Ok(34_524_432_316));
}

#[test]
fn threads_do_not_change_the_count() {
    for threads in [0, 3, 64] {
        let counter = TourCounter::new().threads(threads);
        assert_eq!(counter.count(board(6, 8), TourKind::Closed), Ok(55_488_142));
    }
}

#[test]
fn progress_counts_squares_and_can_cancel_in_the_middle() {
    let last = Cell::new(0);
    let progress = Progress::new(|done, total| {
        assert!(total == 64 && done >= last.replace(done));
        if done < 12 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let counter = TourCounter::new().threads(2).progress(progress);
    let error = counter.count(Board::CHESS, TourKind::Closed).unwrap_err();
    assert_eq!(error.status(), Status::Cancelled);
    assert!((12..32).contains(&last.get()));
}

#[test]
fn bad_arguments_are_named() {
    let message = |counter: TourCounter<'_>| {
        let error = counter.count(board(3, 3), TourKind::Closed).unwrap_err();
        assert_eq!(error.status(), Status::InvalidArgument);
        error.to_string()
    };
    let from = |row| TourCounter::new().start(Square::new(row, 0));
    assert!(message(from(3)).starts_with("(3, 0) is off the 3 × 3 board"));
    assert!(message(from(0).blocked(Some(&[1; 9]))).ends_with("it is blocked"));
    assert!(message(TourCounter::new().blocked(Some(&[0; 8]))).starts_with("the mask has 8"));
    assert_too_large(TourCounter::new().threads(1025).count(Board::CHESS, TourKind::Any), "1024");
}

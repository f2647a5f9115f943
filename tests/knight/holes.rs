//! Tours round blocked squares.

use std::{collections::HashSet, ops::ControlFlow};

use destrier::{
    Progress, Result, Status,
    knight::{Board, Square, SquareNames, TourCounter, TourKind, TourSearch},
};

use crate::{
    no_tour::{END_REASONS, REASONS, confirm, kind_of},
    oracle::{Random, blank, board, boards_up_to, follow, is_move},
    solvable::{FAMILIES, Family, puzzle},
};

const KINDS: [TourKind; 2] = [TourKind::Any, TourKind::Closed];

#[derive(Debug)]
struct Task {
    board: Board,
    blocked: Vec<u8>,
    search: TourSearch,
}

impl Task {
    fn drawn(rows: &[&str], (row, col): (i32, i32), kind: TourKind) -> Self {
        Self {
            board: board(rows.len() as i32, rows[0].len() as i32),
            blocked: rows.concat().bytes().map(|sign| u8::from(sign == b'#')).collect(),
            search: TourSearch::new(Square::new(row, col), kind),
        }
    }

    fn solvable(family: Family, side: i32, kind: TourKind, seed: u64) -> Self {
        let puzzle = puzzle(family, side as usize, kind == TourKind::Closed, seed);
        let search = TourSearch::new(Square::new(puzzle.start[0], puzzle.start[1]), kind);
        Self { board: board(side, side), blocked: puzzle.blocked, search }
    }

    /// Most have colours that fit and no dead end, since the others are too easily refuted.
    fn random(random: &mut Random, most_squares: i32) -> Self {
        let rows = 3 + random.below(4);
        let board = board(rows, 3 + random.below(most_squares / rows - 2));
        let start = random.square(board);
        let search = TourSearch::new(start, KINDS[random.below(2) as usize]);
        let mut task = Self { board, blocked: Vec::new(), search };
        for _ in 0..if random.below(5) == 0 { 1 } else { 100 } {
            task.blocked = vec![0; board.area() as usize];
            while !task.blocked.contains(&1) || random.below(5) > 0 {
                let square = random.square(board);
                task.blocked[board.index(square)] = u8::from(square != start);
            }
            let free = task.free();
            let same = free.iter().filter(|it| is_same_colour(**it, start)).count();
            let is_dead_end =
                |&from: &Square| free.iter().filter(|&&to| is_move(from, to)).count() < 2;
            let is_open = search.kind == TourKind::Any;
            if (2 * same == free.len() || is_open && 2 * same == free.len() + 1)
                && !free.iter().any(is_dead_end)
            {
                break;
            }
        }
        task
    }

    fn free(&self) -> Vec<Square> {
        self.board.squares().filter(|&it| self.blocked[self.board.index(it)] == 0).collect()
    }

    /// Asserts that a grid is the tour that was asked for, and that a failure writes nothing.
    fn run_with(&self, mut progress: Progress<'_>) -> Result<Vec<i32>> {
        let (board, mut grid) = (self.board, blank(self.board));
        if let Err(error) = self.search.run(board, Some(&self.blocked), &mut grid, &mut progress) {
            assert_eq!(grid, blank(board));
            return Err(error);
        }
        assert!(
            grid.iter().zip(&self.blocked).all(|(&number, &flag)| (number == 0) == (flag != 0))
        );
        let start = board.squares().find(|&square| grid[board.index(square)] == 1).unwrap();
        assert!(self.search.start.is_none_or(|wanted| wanted == start));
        let (length, last) = follow(board, start, &grid);
        assert!(self.search.end.is_none_or(|wanted| wanted == last));
        assert!(self.search.kind == TourKind::Any || length > 2 && is_move(last, start));
        Ok(grid)
    }

    fn run(&self) -> Result<Vec<i32>> {
        self.run_with(Progress::none())
    }

    /// Whether there is a tour. If not, the reason is confirmed.
    fn is_solved(&self) -> bool {
        let Err(error) = self.run() else { return true };
        assert_eq!(error.status(), Status::NoTour, "{self:?}");
        let (sentence, start, end) = match error.message().split_once("from its end, ") {
            Some((_, backwards)) => (backwards, self.search.end, None),
            None => (error.message(), self.search.start, self.search.end),
        };
        if let Some(start) = start {
            let is_true = confirm(sentence, &self.free(), (start, end), self.search.kind);
            assert!(is_true, "{error}: {self:?}");
        }
        false
    }

    fn has_tour_by_brute_force(&self) -> bool {
        let free = self.free();
        let set =
            |from| (0..free.len()).filter(|&to| is_move(from, free[to])).map(|to| 1 << to).sum();
        let moves: Vec<u64> = free.iter().map(|&from| set(from)).collect();
        let is_start = |&at: &usize| self.search.start.is_none_or(|start| start == free[at]);
        (0..free.len()).filter(is_start).any(|start| {
            let endings = match self.search.kind {
                TourKind::Closed if free.len() < 3 => 0,
                TourKind::Closed => moves[start],
                TourKind::Any => u64::MAX,
            };
            let end = free.iter().position(|&square| Some(square) == self.search.end);
            let endings = endings & end.map_or(u64::MAX, |end| 1 << end);
            can_finish(&moves, start, ((1 << free.len()) - 1) ^ 1 << start, endings)
        })
    }
}

fn is_same_colour(a: Square, b: Square) -> bool {
    (a.row + a.col + b.row + b.col) % 2 == 0
}

/// Tries every walk from `here` through the squares that are `left`. Sets of squares are bits.
fn can_finish(moves: &[u64], here: usize, left: u64, endings: u64) -> bool {
    if left == 0 {
        return endings >> here & 1 == 1;
    }
    let squares = (0..moves.len()).filter(|&square| left >> square & 1 == 1);
    let dead_ends = squares.clone().filter(|&it| (moves[it] & (left | 1 << here)).count_ones() < 2);
    dead_ends.count() < 2
        && squares
            .filter(|&to| moves[here] >> to & 1 == 1)
            .any(|to| can_finish(moves, to, left ^ 1 << to, endings))
}

#[test]
fn every_shape_within_3_by_4_is_answered_as_by_brute_force() {
    for (holes, kind) in (1..1 << 12).flat_map(|holes| KINDS.map(|kind| (holes, kind))) {
        let (board, blocked) = (board(3, 4), (0..12).map(|bit| (holes >> bit & 1) as u8).collect());
        let mut task = Task { board, blocked, search: TourSearch::new(Square::new(0, 0), kind) };
        for start in task.free().into_iter().map(Some).chain([None]) {
            task.search.start = start;
            assert_eq!(task.is_solved(), task.has_tour_by_brute_force(), "{task:?}");
        }
    }
}

#[test]
fn seeded_small_boards_are_answered_as_by_brute_force() {
    let (mut random, mut tours) = (Random::new(1), 0);
    for _ in 0..5000 {
        let task = Task::random(&mut random, 30);
        let has_tour = task.has_tour_by_brute_force();
        assert_eq!(task.is_solved(), has_tour, "{task:?}");
        tours += usize::from(has_tour);
    }
    assert!((1000..4000).contains(&tours), "{tours}");
}

#[test]
fn without_a_start_there_is_a_tour_if_any_square_has_one() {
    let (mut random, mut tours) = (Random::new(3), 0);
    for _ in 0..2000 {
        let mut task = Task::random(&mut random, 24);
        task.search.start = None;
        let has_tour = task.has_tour_by_brute_force();
        assert_eq!(task.is_solved(), has_tour, "{task:?}");
        tours += usize::from(has_tour);
    }
    assert!((400..1800).contains(&tours), "{tours}");
}

#[test]
fn a_tour_to_a_given_end_is_found_as_by_brute_force() {
    let (mut random, mut tours, mut kinds) = (Random::new(4), 0, HashSet::new());
    for round in 0..6000 {
        let mut task = Task::random(&mut random, 26);
        let (free, start) = (task.free(), task.search.start.unwrap());
        let fits = |&end: &Square| match task.search.kind {
            TourKind::Any => is_same_colour(start, end) == (free.len() % 2 == 1),
            TourKind::Closed => is_move(start, end),
        };
        let ends = (0..1 + round % 7).map(|_| free[random.below(free.len() as i32) as usize]);
        task.search.end = ends.max_by_key(fits);
        task.search.start = task.search.start.filter(|_| round % 5 > 0);
        task.search.seed = (round % 3 == 0).then_some(round);
        let has_tour = task.has_tour_by_brute_force();
        assert_eq!(task.is_solved(), has_tour, "{task:?}");
        let required = task.search.require(task.board, Some(&task.blocked), &mut Progress::none());
        assert_eq!(required.is_ok(), has_tour, "{task:?}");
        kinds.extend(required.err().map(|error| kind_of(error.message())));
        tours += usize::from(has_tour);
    }
    assert!(tours > 500 && END_REASONS.iter().all(|it| kinds.contains(it)), "{tours} {kinds:?}");
}

#[test]
fn on_a_whole_board_two_squares_are_the_ends_of_a_tour_if_one_is_counted() {
    for board in [board(1, 1), board(3, 4), board(3, 7), board(4, 5), board(5, 5), board(3, 10)] {
        for (start, end) in board.squares().flat_map(|it| board.squares().map(move |end| (it, end)))
        {
            let mut search = TourSearch::new(start, TourKind::Any);
            search.end = Some(end);
            let task = Task { board, blocked: vec![0; board.area() as usize], search };
            let tours = TourCounter::new().start(start).end(end).count(board, TourKind::Any);
            assert_eq!(task.run().is_ok(), tours.unwrap() > 0, "{task:?}");
        }
    }
}

#[test]
fn seeds_give_different_tours_and_reach_all_of_a_small_board() {
    let different = |rows: &[&str], kind, seeds: u64| {
        let mut task = Task::drawn(rows, (0, 0), kind);
        let tours = (0..seeds).map(|seed| {
            task.search.seed = Some(seed);
            let tour = task.run().unwrap();
            assert_eq!(task.run().unwrap(), tour);
            tour
        });
        tours.collect::<HashSet<_>>().len()
    };
    for kind in KINDS {
        assert_eq!(different(&["........"; 8], kind, 200), 200);
        assert_eq!(different(&[".".repeat(100).as_str(); 3], kind, 20), 20);
    }
    // There are 8 cycles, each with two directions.
    assert_eq!(different(&["......"; 5], TourKind::Closed, 400), 16);
    assert_eq!(different(&["....."; 4], TourKind::Any, 1500), 32);
}

/// Few random boards are so hard. These were bred to be.
#[test]
fn boards_that_need_guesses_are_answered_as_by_brute_force() {
    for (shape, start, kind) in [
        ("#...# .#.## .#.#. ...## ..### ..... ...#. ..... .#..#", (3, 0), TourKind::Any),
        ("#.#.## .#.##. ...... #.#.#. ...... ..#.#. ....#. ..#..#", (7, 3), TourKind::Any),
        ("#.#.## .#.##. ...... #.#.#. ...... ..#... ....#. ..#...", (7, 3), TourKind::Any),
        ("#### ...# .... .... ....", (3, 2), TourKind::Any),
        ("#..#.. #....# #..#.. ...... .#..#. ......", (4, 3), TourKind::Closed),
        ("...... ...... ...... ....#. ..#...", (0, 3), TourKind::Closed),
    ] {
        let task = Task::drawn(&shape.split(' ').collect::<Vec<_>>(), start, kind);
        assert_eq!(task.is_solved(), task.has_tour_by_brute_force(), "{shape}");
    }
}

#[test]
fn reasons_of_every_kind_are_given_and_are_true() {
    let (mut random, mut kinds) = (Random::new(2), HashSet::new());
    let rare = [
        Task::drawn(&[".#.", "...", "#.#", "..."], (3, 0), TourKind::Any),
        Task::drawn(&["#..#.##", ".....#.", ".#.....", "......."], (2, 4), TourKind::Any),
    ];
    for task in (0..3000).map(|_| Task::random(&mut random, 48)).chain(rare) {
        if !task.is_solved() {
            kinds.insert(kind_of(task.run().unwrap_err().message()));
        }
    }
    assert_eq!(kinds, HashSet::from(REASONS));
}

#[test]
fn a_board_that_is_solvable_by_construction_gets_a_tour() {
    for (family, kind) in FAMILIES.into_iter().flat_map(|it| KINDS.map(|kind| (it, kind))) {
        for (side, seed) in [(12, 1), (12, 2), (20, 3), (40, 4)] {
            let mut task = Task::solvable(family, side, kind, seed);
            for start in [task.search.start, None] {
                task.search.start = start;
                let answer = task.run();
                assert!(answer.is_ok(), "{family:?} {side} {kind:?} {start:?}: {answer:?}");
            }
        }
    }
}

#[test]
fn a_narrow_strip_is_decided_whatever_the_budget() {
    let (mut random, mut tours) = (Random::new(5), 0);
    for round in 0..120 {
        let board = if round % 2 == 0 { board(3, 50) } else { board(30, 4) };
        let mut task = Task::drawn(&["."], (0, 0), KINDS[round % 4 / 3]);
        (task.board, task.blocked) = (board, vec![0; board.area() as usize]);
        (0..1 + round % 3).for_each(|_| task.blocked[board.index(random.square(board))] = 1);
        task.search.start = Some(random.square(board)).filter(|&it| task.free().contains(&it));
        task.search.budget = 1;
        let counter = TourCounter::new().start(task.search.start).blocked(Some(&task.blocked));
        let has_tour = counter.count(board, task.search.kind).unwrap() > 0;
        assert_eq!(task.is_solved(), has_tour, "{task:?}");
        tours += usize::from(has_tour);
    }
    assert!((10..110).contains(&tours), "{tours}");
}

#[test]
#[ignore = "takes seconds"]
fn at_length_a_long_strip_whose_end_has_few_places_gets_a_tour() {
    let strips = [
        ((3, 482), vec![(0, 1648), (3, 890), (1, 319), (1, 1440)]),
        ((1, 1814), vec![(3, 657), (3, 810), (1, 2031)]),
        ((2, 1649), vec![(0, 1048), (0, 549), (1, 1095)]),
    ];
    for (start, holes) in strips {
        let sign = |row, col| if holes.contains(&(row, col)) { '#' } else { '.' };
        let rows = [0, 1, 2, 3].map(|row| (0..2500).map(|col| sign(row, col)).collect::<String>());
        let rows = rows.each_ref().map(String::as_str);
        assert!(Task::drawn(&rows, start, TourKind::Any).is_solved());
    }
}

#[test]
fn a_mask_that_blocks_nothing_gives_the_answer_for_the_whole_board() {
    for (board, kind) in boards_up_to(9).flat_map(|it| KINDS.map(|kind| (it, kind))) {
        let (start, mut grid) = (Square::new(board.rows() / 2, 0), blank(board));
        let task =
            Task { board, blocked: vec![0; grid.len()], search: TourSearch::new(start, kind) };
        assert_eq!(task.run(), board.tour(start, kind, &mut grid).map(|()| grid));
    }
}

#[test]
fn a_budget_binds_only_with_more_than_64_free_squares() {
    let mut rows = ["............."; 5];
    rows[0] = "#............";
    let mut task = Task::drawn(&rows, (0, 1), TourKind::Closed);
    task.search.budget = 1;
    assert!(task.free().len() == 64 && task.run().is_ok());

    let mut rows = ["..........."; 6];
    rows[0] = "#..........";
    let mut task = Task::drawn(&rows, (0, 1), TourKind::Any);
    assert!(task.free().len() == 65 && task.run().is_ok());
    task.search.budget = 1;
    assert_eq!(task.run().unwrap_err().status(), Status::Undecided);
}

#[test]
fn progress_counts_steps_of_the_budget_and_can_cancel() {
    let (mut task, mut seen) = (Task::solvable(FAMILIES[0], 12, TourKind::Any, 1), None);
    task.search.budget = 777_777;
    let answer = task.run_with(Progress::new(|done, total| {
        seen = Some((done < total, total));
        ControlFlow::Break(())
    }));
    assert_eq!((answer.unwrap_err().status(), seen), (Status::Cancelled, Some((true, 777_777))));
}

#[test]
fn a_reason_can_count_from_1_or_use_names() {
    let mut task = Task::drawn(&["...", "...", "#.."], (0, 0), TourKind::Any);
    assert_eq!(task.run().unwrap_err().message(), "no move leads to or from (1, 1)");
    task.search.names = SquareNames::Algebraic;
    assert_eq!(task.run().unwrap_err().message(), "no move leads to or from b2");
    task.search.names = SquareNames::FromOne;
    assert_eq!(task.run().unwrap_err().message(), "no move leads to or from (2, 2)");
}

#[test]
fn a_long_list_of_squares_is_cut_short() {
    let rows = ["....", "####", "#..#"].map(|part| part.repeat(50));
    let task = Task::drawn(&rows.each_ref().map(String::as_str), (0, 1), TourKind::Closed);
    let error = task.run().unwrap_err();
    assert!(
        error.message().matches('(').count() < 70 && error.message().ends_with(" more"),
        "{error}"
    );
}

#[test]
fn a_wrong_start_mask_or_grid_and_a_huge_board_are_refused() {
    let status = |board, start: (i32, i32), blocked: &[u8], room| {
        let search = TourSearch::new(Square::new(start.0, start.1), TourKind::Any);
        let answer = search.run(board, Some(blocked), &mut vec![0; room], &mut Progress::none());
        answer.unwrap_err().status()
    };
    assert_eq!(status(board(1, 3), (0, 1), &[0, 1, 0], 3), Status::InvalidArgument);
    assert_eq!(status(board(1, 3), (1, 0), &[0, 1, 0], 3), Status::InvalidArgument);
    assert_eq!(status(board(1, 3), (0, 0), &[0, 1], 3), Status::InvalidArgument);
    assert_eq!(status(board(1, 3), (0, 0), &[0, 1, 0], 2), Status::BufferTooSmall);

    let mut blocked = vec![0; 2001 * 2000];
    blocked[1] = 1;
    assert_eq!(status(board(2001, 2000), (0, 0), &blocked, 0), Status::TooLarge);
}

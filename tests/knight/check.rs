use destrier::knight::{Board, Ending, Fault, Rule, Square, TourKind};

use crate::oracle::{Random, blank, board, is_move, neighbours};

/// The rules read straight off the page, in quadratic time.
fn judge(board: Board, grid: &[i32]) -> (Vec<Square>, Result<Ending, Fault>) {
    let holds = |square: Square| grid[board.index(square)];
    let mut steps: Vec<Square> = Vec::new();
    let outcome = loop {
        let (number, last) = (steps.len() as i32 + 1, steps.last().copied());
        let squares: Vec<_> = board.squares().filter(|&square| holds(square) == number).collect();
        break match (&squares[..], last) {
            (&[one, other, ..], _) => Err(Fault::Repeated(one, other)),
            (&[to], Some(from)) if !is_move(from, to) => Err(Fault::NotAMove(to)),
            (&[to], _) => {
                steps.push(to);
                continue;
            }
            ([], Some(last)) if grid.iter().all(|&other| other < number) => {
                match board.squares().find(|&square| holds(square) < 0) {
                    Some(square) => Err(Fault::Negative(square)),
                    None if neighbours(board, last).any(|to| holds(to) == 0) => {
                        Ok(Ending::Unfinished)
                    }
                    None if grid.contains(&0) => Ok(Ending::Stuck),
                    None if is_move(last, steps[0]) => Ok(Ending::ClosedTour),
                    None => Ok(Ending::OpenTour),
                }
            }
            ([], _) => Err(Fault::Missing),
        };
    };
    (steps, outcome)
}

#[test]
fn spoilt_walks_get_the_verdict_that_the_rules_give() {
    let mut random = Random::new(7);
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..5000 {
        let board = random.board(8);
        let (start, mut grid) = (random.square(board), blank(board));
        if seed % 2 == 0 || board.tour(start, TourKind::Any, &mut grid).is_err() {
            board.random_walk(start, Rule::Uniform, seed, &mut grid).unwrap();
        }
        let area = grid.len() as i32;
        for _ in 0..random.below(3) {
            let [one, other] = [(); 2].map(|()| random.below(area) as usize);
            match random.below(4) {
                0 => grid.swap(one, other),
                1 => grid[one] = random.below(area + 4) - 2,
                2 => grid[one] = [i32::MIN, i32::MAX][other % 2],
                _ => grid.iter_mut().filter(|number| **number > one as i32).for_each(|n| *n = 0),
            }
        }
        let verdict = board.check_walk(&grid).unwrap();
        assert_eq!((verdict.steps().collect(), verdict.outcome()), judge(board, &grid), "{grid:?}");
        kinds.insert(format!("{:?}", verdict.outcome().map_err(|f| std::mem::discriminant(&f))));
    }
    assert_eq!(kinds.len(), 8);
}

#[test]
fn a_verdict_names_the_step_and_the_square() {
    for (grid, square, sentence) in [
        ([1, 0, 0, 0, 0, 2], Some((1, 2)), "stuck on (1, 2) after 2 of 6 squares"),
        ([1, 0, 0, 0, 0, 0], Some((0, 0)), "on (0, 0) after 1 of 6 squares, and free to go on"),
        ([0, 0, 0, 0, 0, 0], None, "no square has the number 1"),
        (
            [1, 0, 0, 0, 0, 3],
            Some((0, 0)),
            "no square has the number 2, but one has a higher number",
        ),
        ([1, 2, 0, 0, 0, 2], Some((1, 2)), "both (0, 1) and (1, 2) have the number 2"),
        ([1, 0, 0, 0, 2, 0], Some((1, 1)), "step 2, from (0, 0) to (1, 1), is no knight's move"),
        (
            [1, -1, 0, 0, 0, 2],
            Some((0, 1)),
            "(0, 1) has a negative number; an unvisited square has 0",
        ),
    ] {
        let verdict = board(2, 3).check_walk(&grid).unwrap();
        assert_eq!(verdict.to_string(), sentence);
        assert_eq!(verdict.square(), square.map(|(row, col)| Square::new(row, col)));
    }
    assert_eq!(
        board(1, 1).check_walk(&[1]).unwrap().to_string(),
        "an open tour of the 1 × 1 board"
    );
}

#[test]
fn a_blocked_square_need_not_be_visited_and_may_not_be() {
    let outcome = |grid: [i32; 9], blocked: &[usize]| {
        let mask: Vec<u8> = (0..9).map(|index| blocked.contains(&index).into()).collect();
        board(3, 3).check_walk_around(&grid, Some(&mask)).unwrap().outcome()
    };
    let (ring, begun) = ([1, 4, 7, 6, 0, 2, 3, 8, 5], [1, 0, 0, 0, -1, 2, 0, 0, 0]);
    assert_eq!(outcome(ring, &[]), Ok(Ending::Stuck));
    assert_eq!(outcome(ring, &[4]), Ok(Ending::ClosedTour));
    assert_eq!(outcome(ring, &[4, 6]), Err(Fault::Blocked(Square::new(2, 0))));
    assert_eq!(outcome(begun, &[6]), Err(Fault::Negative(Square::new(1, 1))));
    assert_eq!(outcome(begun, &[4]), Ok(Ending::Unfinished));
    assert_eq!(outcome(begun, &[4, 6]), Ok(Ending::Stuck));
    assert_eq!(outcome(begun, &[1, 2, 3, 4, 6, 7, 8]), Ok(Ending::OpenTour));
    assert!(board(3, 3).check_walk_around(&ring, Some(&[0; 8])).is_err());
}

#[test]
fn a_walk_that_is_numbered_from_0_gets_a_hint() {
    let sentence = |board: Board, grid: &[i32]| board.check_walk(grid).unwrap().to_string();
    for (board, kind) in [(board(5, 5), TourKind::Any), (board(6, 6), TourKind::Closed)] {
        let mut grid = blank(board);
        board.tour(Square::new(2, 2), kind, &mut grid).unwrap();
        assert!(!sentence(board, &grid).contains(';'));
        grid.iter_mut().for_each(|number| *number -= 1);
        assert!(sentence(board, &grid).ends_with("; if (2, 2) is the start, number it 1, not 0"));
    }
    assert!(sentence(board(2, 3), &[0, -1, -1, -1, -1, 1]).contains("if (0, 0) is the start"));
    // The one square that this walk misses is no move from its start.
    assert!(!sentence(board(3, 3), &[1, 4, 7, 6, 0, 2, 3, 8, 5]).contains(';'));
}

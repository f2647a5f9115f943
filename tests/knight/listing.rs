//! Listing tours, and counting them and shortest paths between given squares.

use std::collections::HashSet;

use destrier::{
    Status,
    knight::{Board, Square, TourCounter, TourKind, TourSearch},
};

use crate::oracle::{Random, board, breadth_first, is_move, neighbours};

/// Every way to go on from `walk` until it has `length` different squares that are not blocked.
fn extend(board: Board, blocked: &[u8], walk: Vec<Square>, length: usize) -> Vec<Vec<Square>> {
    if walk.len() == length {
        return vec![walk];
    }
    let onward = neighbours(board, walk[walk.len() - 1]);
    let onward = onward.filter(|to| blocked[board.index(*to)] == 0 && !walk.contains(to));
    onward.flat_map(|to| extend(board, blocked, [&walk[..], &[to]].concat(), length)).collect()
}

/// The moves of a cycle, which are the same from every start and in both directions.
fn cycle(tour: &[Square]) -> Vec<[Square; 2]> {
    let pairs = tour.iter().zip(tour.iter().cycle().skip(1));
    let mut moves: Vec<_> = pairs.map(|(&from, &to)| [from.min(to), from.max(to)]).collect();
    moves.sort();
    moves
}

#[test]
fn the_tours_that_are_listed_and_counted_are_those_of_brute_force() {
    let (mut random, mut with_tours) = (Random::new(1), [0; 2]);
    for round in 0..400 {
        // The squares of a random walk, so that there is a tour.
        let board = board(3 + random.below(3), 3 + random.below(3));
        let (mut blocked, mut free) = (vec![1; board.area() as usize], vec![random.square(board)]);
        for _ in 0..round % 16 {
            let onward = neighbours(board, free[free.len() - 1]).filter(|to| !free.contains(to));
            free.extend(onward.collect::<Vec<_>>().into_iter().min_by_key(|_| random.below(99)));
        }
        free.iter().for_each(|&square| blocked[board.index(square)] = 0);
        let from = |&start: &Square| extend(board, &blocked, vec![start], free.len());
        let all: Vec<_> = free.iter().flat_map(from).collect();

        let (first, last, any) = (free[0], free[free.len() - 1], free[round % free.len()]);
        let starts = [None, Some(first)].into_iter();
        for (start, end) in starts.flat_map(|it| [None, Some(last), Some(any)].map(|end| (it, end)))
        {
            for kind in [TourKind::Any, TourKind::Closed] {
                let is_wanted = |tour: &&Vec<Square>| {
                    let (first, last) = (tour[0], tour[tour.len() - 1]);
                    (start.unwrap_or(first), end.unwrap_or(last)) == (first, last)
                        && (kind == TourKind::Any || tour.len() > 2 && is_move(first, last))
                };
                let wanted: HashSet<_> = all.iter().filter(is_wanted).collect();
                let mut search = TourSearch::new(start, kind);
                search.end = end;
                let listed: Vec<_> = search.tours(board, Some(&blocked)).unwrap().collect();
                let case = format!("{search:?} on {free:?}");
                assert!(listed.iter().all(|tour| wanted.contains(tour)), "{case}");

                let distinct = |tours: Vec<&Vec<Square>>| match kind {
                    TourKind::Any => HashSet::<_>::from_iter(tours).len(),
                    TourKind::Closed => {
                        HashSet::<_>::from_iter(tours.iter().map(|it| cycle(it))).len()
                    }
                };
                let count = distinct(wanted.into_iter().collect());
                assert_eq!([listed.len(), distinct(listed.iter().collect())], [count; 2], "{case}");
                let counter = TourCounter::new().start(start).end(end).blocked(Some(&blocked));
                assert_eq!(counter.count(board, kind), Ok(count as u128), "{case}");
                with_tours[kind as usize] += usize::from(count > 0);
            }
        }
    }
    assert!(with_tours.iter().all(|&cases| cases > 100), "{with_tours:?}");
}

#[test]
fn listings_have_the_published_lengths() {
    let length = |rows, cols, kind| {
        let tours = TourSearch::new(None, kind).tours(board(rows, cols), None).unwrap();
        tours.collect::<HashSet<_>>().len()
    };
    assert_eq!(length(5, 5, TourKind::Any), 1728);
    assert_eq!(length(4, 7, TourKind::Any), 12_756);
    assert_eq!(length(6, 6, TourKind::Closed), 9862);
    assert_eq!(length(3, 14, TourKind::Closed), 1536);
}

#[test]
fn a_listing_does_not_lose_itself_among_walks_that_lead_nowhere() {
    for (rows, cols, kind, end, some) in [
        (8, 8, TourKind::Any, None, 100),
        (8, 8, TourKind::Closed, None, 100),
        (8, 8, TourKind::Any, Some(Square::new(3, 4)), 100),
        (8, 8, TourKind::Any, Some(Square::new(3, 3)), 0),
        (4, 16, TourKind::Any, None, 100),
        (4, 16, TourKind::Closed, None, 0),
        (7, 9, TourKind::Closed, None, 0),
    ] {
        let mut search = TourSearch::new(Square::new(0, 0), kind);
        search.end = end;
        assert_eq!(search.tours(board(rows, cols), None).unwrap().take(100).count(), some);
    }
    let refusal = TourSearch::default().tours(board(5, 13), None).unwrap_err();
    assert_eq!(refusal.status(), Status::TooLarge);
}

#[test]
fn shortest_paths_are_counted_as_by_brute_force() {
    let (mut random, mut most) = (Random::new(2), 0);
    for round in 0..1000 {
        let board = random.board(6);
        let (from, to) = (random.square(board), random.square(board));
        let is_blocked = |square| round % 2 == 1 && square != from && random.below(5) == 0;
        let blocked: Vec<u8> = board.squares().map(is_blocked).map(u8::from).collect();
        let mask = (round % 2 == 1).then_some(&blocked[..]);

        let moves = u32::try_from(breadth_first(board, &[from], mask)[board.index(to)]).ok();
        let walks = moves.map(|moves| extend(board, &blocked, vec![from], moves as usize + 1));
        let count = walks.iter().flatten().filter(|walk| walk.last() == Some(&to)).count();
        assert_eq!(board.distance_around(from, to, mask), Ok(moves));
        assert_eq!(board.count_paths(from, to, mask), Ok(count as u128));
        most = most.max(count);
    }
    assert!(most > 15);
}

#[test]
fn a_count_of_paths_is_exact_up_to_its_limits() {
    let (huge, middle) = (board(i32::MAX, i32::MAX), 1 << 20);
    let count = |down: i32, across: i32| {
        let to = Square::new(middle + down, middle + across);
        huge.count_paths(Square::new(middle, middle), to, None).map_err(|error| error.status())
    };
    // Each move goes two columns on, and half of them a row up: 130 choose 65.
    assert_eq!(count(0, 260), Ok(95_067_625_827_960_698_145_584_333_020_095_113_100));
    assert_eq!(count(0, 264), Err(Status::TooLarge));
    assert_eq!(count(1000, 2000), Ok(1));
    assert_eq!(count(1_000_001, 2_000_002), Err(Status::TooLarge));
}

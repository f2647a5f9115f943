//! Checks a reason for no tour round blocked squares as a student would: from its words alone.

use std::collections::HashSet;

use destrier::knight::{Square, TourKind};

use crate::oracle::is_move;

/// Words that mark each kind of reason.
pub const REASONS: [&str; 14] = [
    "the start's colour has",
    "no move leads",
    "needs two neighbours",
    "can end on only one",
    "must end there",
    "no way leads",
    "has already left",
    "cannot come back",
    "two separate parts",
    "left",
    "too early",
    "moves in and out",
    "need every move",
    "every way has been tried",
];

/// Those that only a tour with a given end has.
pub const END_REASONS: [&str; 4] = [
    "no square twice",
    "this end is not",
    "colours alternate, so",
    "neither the start nor the end",
];

/// Stands for a node that joins an open tour's last square to its first.
const FINISH: Square = Square::new(-9, -9);

pub fn kind_of(sentence: &str) -> &'static str {
    REASONS
        .into_iter()
        .chain(END_REASONS)
        .find(|words| sentence.contains(words))
        .expect("a known kind of reason")
}

/// Whether all that the sentence says is true, and rules out a tour. That every way has been tried
/// is left to brute force.
pub fn confirm(
    sentence: &str,
    free: &[Square],
    (start, end): (Square, Option<Square>),
    kind: TourKind,
) -> bool {
    let end = end.filter(|_| kind == TourKind::Any || free.len() > 2);
    let is_open = kind == TourKind::Any || end.is_some();
    let shape = Shape { free, start, end, is_open };
    let (squares, numbers) = read(sentence);
    let is_dead_end = |&it: &Square| shape.neighbours(it).count() == 1 && (!is_open || it != start);
    let distinct = squares.iter().collect::<HashSet<_>>().len();
    let is_true = match (kind_of(sentence), &squares[..]) {
        ("the start's colour has", []) => {
            let same = free.iter().filter(|&&it| colour(it) == colour(start)).count();
            let other = free.len() - same;
            numbers == [same, other] && same != other && !(is_open && same == other + 1)
        }
        ("no square twice", []) => end == Some(start) && free.len() > 1,
        ("this end is not", []) => kind == TourKind::Closed && !is_move(start, end.unwrap()),
        ("colours alternate, so", &[square]) => {
            let is_like_start = colour(square) == colour(start);
            end == Some(square)
                && numbers == [free.len()]
                && is_like_start == sentence.ends_with("has that colour")
                && is_like_start == free.len().is_multiple_of(2)
        }
        ("neither the start nor the end", [square]) => {
            is_dead_end(square) && end.is_some_and(|end| end != *square)
        }
        ("no move leads", &[square]) => free.len() > 1 && shape.neighbours(square).count() == 0,
        ("needs two neighbours", [_, ..]) => !is_open && squares.iter().all(is_dead_end),
        ("can end on only one", _) => distinct > 1 && squares.iter().all(is_dead_end),
        ("must end there", [square]) => is_dead_end(square) && !shape.may_end_on(*square),
        ("no way leads", &[from, to]) => !shape.reach(from, FINISH).contains(&to),
        ("has already left", &[from, to, door]) => door == start && shape.parts(door, from, to),
        ("cannot come back", &[from, to, door]) => {
            let ends_outside = end.is_some_and(|end| !shape.reach(to, door).contains(&end));
            (!is_open || ends_outside) && shape.parts(door, from, to)
        }
        ("two separate parts", &[from, one, one_door, other, other_door]) => {
            from == start
                && shape.parts(one_door, start, one)
                && shape.parts(other_door, start, other)
                && shape.reach(one, one_door).is_disjoint(&shape.reach(other, other_door))
        }
        ("left", &[square, ref forced @ ..]) => Pencil::after(&shape, forced).is_some_and(|pencil| {
            let left = pencil.left(square);
            let neighbours = left.iter().filter(|&&to| to != FINISH).count();
            left.len() < 2 && neighbours == usize::from(sentence.contains("only one"))
        }),
        ("too early", &[ref forced @ .., last]) => Pencil::after(&shape, forced).is_some_and(|pencil| {
            matches!(pencil.left(last)[..], [one, other] if pencil.is_short_path(one, other, 1))
        }),
        ("moves in and out", [_, ..]) => {
            let (needed, offered) = shape.demand_and_supply(&squares);
            numbers == [distinct, needed, offered] && needed > offered
        }
        ("need every move", [_, ..]) => {
            let near: HashSet<_> = squares.iter().flat_map(|&it| shape.neighbours(it)).collect();
            let room = near.iter().map(|&it| shape.moves_at(it)).sum();
            numbers == [distinct]
                && shape.demand_and_supply(&squares).0 >= room
                && distinct + near.len() < free.len()
        }
        (words, named) => words == "every way has been tried" && named.is_empty(),
    };
    is_true && squares.iter().all(|square| free.contains(square))
}

/// The squares that a sentence names, and its other numbers.
fn read(sentence: &str) -> (Vec<Square>, Vec<usize>) {
    let (mut squares, mut numbers, mut words) = (Vec::new(), Vec::new(), sentence.split(' '));
    let number = |word: &str| word.trim_matches(['(', ')', ',', ':']).parse::<i32>().ok();
    while let Some(word) = words.next() {
        match number(word) {
            Some(row) if word.starts_with('(') => {
                squares.push(Square::new(row, words.next().and_then(number).unwrap()));
            }
            other => numbers.extend(other.map(|it| it as usize)),
        }
    }
    (squares, numbers)
}

fn colour(square: Square) -> i32 {
    (square.row + square.col) % 2
}

struct Shape<'a> {
    free: &'a [Square],
    start: Square,
    end: Option<Square>,
    is_open: bool,
}

impl Shape<'_> {
    fn neighbours(&self, from: Square) -> impl Iterator<Item = Square> {
        self.free.iter().copied().filter(move |&to| is_move(from, to))
    }

    fn may_end_on(&self, square: Square) -> bool {
        let is_like_start = colour(square) == colour(self.start);
        self.is_open
            && square != self.start
            && is_like_start == (self.free.len() % 2 == 1)
            && self.end.is_none_or(|end| end == square)
    }

    /// The most moves that a tour makes to and from a square.
    fn moves_at(&self, square: Square) -> usize {
        2 - usize::from(self.is_open && square == self.start || Some(square) == self.end)
    }

    fn reach(&self, from: Square, without: Square) -> HashSet<Square> {
        let (mut seen, mut waiting) = (HashSet::from([from]), vec![from]);
        while let Some(square) = waiting.pop() {
            waiting.extend(self.neighbours(square).filter(|&to| to != without && seen.insert(to)));
        }
        seen
    }

    fn parts(&self, door: Square, from: Square, to: Square) -> bool {
        door != from && door != to && !self.reach(from, door).contains(&to)
    }

    /// The fewest moves that squares of one colour need, and the most that their neighbours take.
    fn demand_and_supply(&self, crowd: &[Square]) -> (usize, usize) {
        assert!(crowd.iter().all(|&square| colour(square) == colour(crowd[0])));
        let has_end = self.end.is_none() && crowd.iter().any(|&square| self.may_end_on(square));
        let needed =
            crowd.iter().map(|&it| self.moves_at(it)).sum::<usize>() - usize::from(has_end);
        let offer = |&it: &Square| {
            crowd.iter().filter(|&&member| is_move(it, member)).count().min(self.moves_at(it))
        };
        (needed, self.free.iter().map(offer).sum())
    }
}

/// Forced moves, drawn one square at a time.
struct Pencil<'a> {
    shape: &'a Shape<'a>,
    /// Each is there in both directions.
    lines: HashSet<(Square, Square)>,
}

impl<'a> Pencil<'a> {
    /// None if a square's moves are not forced when its turn comes.
    fn after(shape: &'a Shape<'a>, forced: &[Square]) -> Option<Self> {
        let mut pencil = Self { shape, lines: HashSet::new() };
        if shape.is_open {
            pencil.lines.extend([(shape.start, FINISH), (FINISH, shape.start)]);
            pencil.lines.extend(shape.end.iter().flat_map(|&end| [(end, FINISH), (FINISH, end)]));
        }
        for &square in forced {
            let [one, other] = pencil.left(square)[..] else { return None };
            pencil.lines.extend([(square, one), (one, square), (square, other), (other, square)]);
        }
        Some(pencil)
    }

    fn drawn(&self, from: Square) -> Vec<Square> {
        self.lines.iter().filter(|line| line.0 == from).map(|line| line.1).collect()
    }

    /// The moves that are drawn at a square, or still could be.
    fn left(&self, from: Square) -> Vec<Square> {
        let may_finish = self.shape.may_end_on(from) || self.lines.contains(&(from, FINISH));
        let is_left = |&to: &Square| {
            let has_room = self.drawn(from).len() < 2 && self.drawn(to).len() < 2;
            self.lines.contains(&(from, to)) || has_room && !self.is_short_path(from, to, 0)
        };
        self.shape.neighbours(from).chain(may_finish.then_some(FINISH)).filter(is_left).collect()
    }

    /// Whether lines join two squares, and with `more` squares would still be no whole tour.
    fn is_short_path(&self, from: Square, to: Square, more: usize) -> bool {
        let mut path = vec![from];
        while let Some(next) =
            self.drawn(path[path.len() - 1]).into_iter().find(|it| !path.contains(it))
        {
            path.push(next);
        }
        let nodes = self.shape.free.len() + usize::from(self.shape.is_open);
        path.last() == Some(&to) && path.len() + more < nodes
    }
}

//! Listing every tour of a small board, by backtracking. A set of squares is the bits of a word.

use super::{Board, Shape, Square, holes, puzzle::Puzzle};
use crate::base::{Error, Progress, Result, Status, try_filled};

/// Backtracking can spend years below one wrong move. So after so many steps with no tour, the
/// exact search is asked where the walk went wrong.
const STEPS_BETWEEN_CHECKS: u32 = 4096;

/// Every tour, each as its squares in order. [`TourSearch::tours`](super::TourSearch::tours) makes it.
#[derive(Clone, Debug)]
pub struct Tours {
    board: Board,
    /// The free squares, in reading order.
    squares: Vec<Square>,
    /// The neighbours of each.
    moves: Vec<u64>,
    end: Option<usize>,
    is_cycle: bool,
    is_backwards: bool,
    walk: Vec<usize>,
    unvisited: u64,
    /// For each step of the walk and for the next, the squares that are still to be tried there.
    untried: Vec<u64>,
}

impl Tours {
    /// The most free squares that a board may have.
    pub const MAX_FREE_SQUARES: usize = 64;

    pub(super) fn new(puzzle: Puzzle<'_>) -> Result<Self> {
        let (shape, limit) = (puzzle.shape, Self::MAX_FREE_SQUARES);
        let free = shape.free_count();
        if free > limit as u64 {
            let message = format_args!(
                "this board has {free} free squares, more than the limit of {limit} for listing tours"
            );
            return Err(Error::new(Status::TooLarge, message));
        }
        let squares: Vec<_> = shape.free_squares().collect();
        let index = |square: Square| squares.partition_point(|&other| other < square);
        let moves = squares.iter().map(|&from| shape.moves(from).map(|to| 1 << index(to)).sum());
        let all = (0..free).map(|at| 1 << at).sum();
        let starts = match puzzle.start {
            _ if puzzle.has_misplaced_end() || puzzle.is_cycle() && free < 3 => 0,
            Some(start) => 1 << index(start),
            None if puzzle.is_cycle() => 1,
            None => all,
        };
        Ok(Self {
            board: shape.board,
            moves: moves.collect(),
            end: puzzle.end.map(index),
            is_cycle: puzzle.is_cycle(),
            is_backwards: puzzle.is_backwards,
            walk: Vec::new(),
            unvisited: all,
            untried: vec![starts],
            squares,
        })
    }

    /// Where a tour that begins with `walk` may end, or None if that is anywhere.
    fn endings(&self, walk: &[usize]) -> Option<u64> {
        match *walk {
            // Of a cycle's two directions, this keeps the one whose second square comes first.
            [first, second, ..] if self.is_cycle => Some(self.moves[first] & !1 << second),
            [first] if self.is_cycle => Some(self.moves[first]),
            _ => self.end.map(|end| 1 << end),
        }
    }

    /// A quick test: every unvisited square needs a way in, and all but the last a way out.
    fn may_go_on(&self, here: usize) -> bool {
        let (endings, open) =
            (self.endings(&self.walk).unwrap_or(u64::MAX), self.unvisited | 1 << here);
        let is_dead_end = |&square: &usize| (self.moves[square] & open).count_ones() < 2;
        let mut dead_ends = members(self.unvisited).filter(is_dead_end);
        self.unvisited & endings != 0
            && dead_ends.next().is_none_or(|last| endings >> last & 1 == 1)
            && dead_ends.next().is_none()
    }

    /// Whether some tour begins with `walk`, which must not be one itself.
    fn can_be_finished(&self, walk: &[usize]) -> Result<bool> {
        let (&here, visited) = walk.split_last().expect("the walk has a start");
        let mut blocked = try_filled(self.board.grid_len()?, || 1)?;
        let left = (0..self.squares.len()).filter(|square| !visited.contains(square));
        left.for_each(|square| blocked[self.board.index(self.squares[square])] = 0);
        let shape = Shape::new(self.board, Some(&blocked))?;

        let ends = match self.endings(walk) {
            Some(ends) => members(ends).map(|end| Some(self.squares[end])).collect(),
            None => vec![None],
        };
        for end in ends.into_iter().filter(|end| end.is_none_or(|end| shape.is_free(end))) {
            let puzzle = Puzzle::new(shape, Some(self.squares[here]), end, Default::default())?;
            if holes::search(puzzle, None, None, &mut Progress::none())?.is_ok() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes back the first step after which no tour is left, and all later ones.
    fn leave_dead_branch(&mut self) {
        let lengths: Vec<_> = (1..=self.walk.len().min(self.squares.len() - 1)).collect();
        // With no memory for the check, backtracking still finds every tour.
        let is_alive = |&length: &usize| self.can_be_finished(&self.walk[..length]).unwrap_or(true);
        let alive = lengths.partition_point(is_alive);
        while alive < lengths.len() && self.walk.len() > alive {
            self.step_back();
        }
    }

    fn step_back(&mut self) {
        self.untried.pop();
        self.unvisited |= self.walk.pop().map_or(0, |square| 1 << square);
    }
}

impl Iterator for Tours {
    type Item = Vec<Square>;

    fn next(&mut self) -> Option<Vec<Square>> {
        loop {
            for _ in 0..STEPS_BETWEEN_CHECKS {
                let untried = self.untried.last_mut()?;
                let Some(here) = members(*untried).next() else {
                    self.step_back();
                    continue;
                };
                *untried ^= 1 << here;
                self.unvisited ^= 1 << here;
                self.walk.push(here);
                let onward = if self.may_go_on(here) { self.moves[here] } else { 0 };
                self.untried.push(onward & self.unvisited);

                let may_end = |endings: u64| endings >> here & 1 == 1;
                if self.unvisited == 0 && self.endings(&self.walk).is_none_or(may_end) {
                    let mut tour: Vec<_> = self.walk.iter().map(|&at| self.squares[at]).collect();
                    if self.is_backwards {
                        tour.reverse();
                    }
                    return Some(tour);
                }
            }
            self.leave_dead_branch();
        }
    }
}

impl std::iter::FusedIterator for Tours {}

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

//! Judging a numbered grid: is it a knight's walk, and how does it end?

use std::fmt;

use super::{Board, Shape, Square};
use crate::base::{Result, try_filled};

/// How a valid walk ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It visits every square, and ends a move from its start.
    ClosedTour,
    /// It visits every square, and ends elsewhere.
    OpenTour,
    /// Squares are left, but none is in reach.
    Stuck,
    /// It could go on.
    Unfinished,
}

/// What is wrong with the first step that is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// No square has the step's number, though it is 1 or some square has a higher one.
    Missing,
    /// The first two squares, in reading order, that have the step's number.
    Repeated(Square, Square),
    /// The step's square is no knight's move from the one before.
    NotAMove(Square),
    /// The steps are right so far as they go, but this square has a negative number.
    Negative(Square),
    /// The step's square is blocked.
    Blocked(Square),
}

/// What [`Board::check_walk`] found. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    board: Board,
    /// How many squares are not blocked.
    free: usize,
    /// Where in the grid each right step is.
    steps: Vec<u32>,
    outcome: Result<Ending, Fault>,
    /// Where the walk would start, if it looks numbered from 0.
    step_zero: Option<Square>,
}

/// In place of a step's index, which is below 2³¹.
const NOWHERE: u32 = u32::MAX;
const SEVERAL: u32 = u32::MAX - 1;

impl Board {
    /// Judges a grid in which the squares of a walk are numbered from 1 and all others are 0.
    /// A wrong walk is a verdict like any other, not an error.
    ///
    /// ```
    /// use destrier::knight::{Board, Fault, Square};
    /// let verdict = Board::new(2, 3)?.check_walk(&[1, 0, 3, 0, 0, 2])?;
    /// assert_eq!(verdict.outcome(), Err(Fault::NotAMove(Square::new(0, 2))));
    /// assert_eq!(verdict.to_string(), "step 3, from (1, 2) to (0, 2), is no knight's move");
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn check_walk(self, grid: &[i32]) -> Result<Verdict> {
        self.check_walk_around(grid, None)
    }

    /// [`Self::check_walk`] where a tour is of the squares that are not blocked. `blocked` is as
    /// for [`Self::distances_from`]. A blocked square may hold 0 or a negative number.
    ///
    /// ```
    /// use destrier::knight::{Board, Ending};
    /// let verdict = Board::new(2, 3)?.check_walk_around(&[1, 0, 0, 0, 0, 2], Some(&[0, 1, 1, 1, 1, 0]))?;
    /// assert_eq!(verdict.outcome(), Ok(Ending::OpenTour));
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn check_walk_around(self, grid: &[i32], blocked: Option<&[u8]>) -> Result<Verdict> {
        self.require_entries(grid, "grid")?;
        let shape = Shape::new(self, blocked)?;
        let free = shape.free_count() as usize;
        // A grid that claims more steps than it has squares lacks one, at the latest the last.
        let claimed = grid.iter().fold(1, |most, &number| most.max(number)) as usize;
        let mut steps = try_filled(claimed.min(grid.len()), || NOWHERE)?;
        for (index, &number) in grid.iter().enumerate().filter(|&(_, &number)| number > 0) {
            if let Some(step) = steps.get_mut(number as usize - 1) {
                *step = if *step == NOWHERE { index as u32 } else { SEVERAL };
            }
        }

        let outcome = match self.first_fault(grid, shape, &steps) {
            Some((right_steps, fault)) => {
                steps.truncate(right_steps);
                Err(fault)
            }
            None => Ok(self.ending(grid, shape, free, &steps)),
        };
        let step_zero = match outcome {
            Ok(_) | Err(Fault::Negative(_)) => self.step_zero(grid, shape, steps[0]),
            Err(_) => None,
        };
        Ok(Verdict { board: self, free, steps, outcome, step_zero })
    }

    /// The only free square that holds 0, if it is a move from the first step.
    fn step_zero(self, grid: &[i32], shape: Shape<'_>, first_step: u32) -> Option<Square> {
        let is_zero = |&index: &usize| grid[index] == 0 && shape.is_free_at(index);
        let mut moves = self.moves(self.square_at(first_step as usize));
        let square = moves.find(|&to| is_zero(&self.index(to)))?;
        (0..grid.len()).filter(is_zero).nth(1).is_none().then_some(square)
    }

    fn first_fault(self, grid: &[i32], shape: Shape<'_>, steps: &[u32]) -> Option<(usize, Fault)> {
        let numbered = || self.squares().zip(grid.iter().copied());
        let mut before = None;
        for (done, &index) in steps.iter().enumerate() {
            let square = match index {
                NOWHERE => return Some((done, Fault::Missing)),
                SEVERAL => {
                    let mut repeats = numbered().filter(|&(_, number)| number == done as i32 + 1);
                    return Some((done, Fault::Repeated(repeats.next()?.0, repeats.next()?.0)));
                }
                _ => self.square_at(index as usize),
            };
            if before.replace(square).is_some_and(|before| !before.attacks(square)) {
                return Some((done, Fault::NotAMove(square)));
            }
            if !shape.is_free_at(index as usize) {
                return Some((done, Fault::Blocked(square)));
            }
        }
        let negative = (0..grid.len()).find(|&index| grid[index] < 0 && shape.is_free_at(index))?;
        Some((steps.len(), Fault::Negative(self.square_at(negative))))
    }

    fn ending(self, grid: &[i32], shape: Shape<'_>, free: usize, steps: &[u32]) -> Ending {
        let [first, last] = [0, steps.len() - 1].map(|step| self.square_at(steps[step] as usize));
        let can_go_on = self.unvisited_moves(last, grid).any(|to| shape.is_free(to));
        match steps.len() == free {
            // To and fro between two squares is no loop.
            true if free > 2 && last.attacks(first) => Ending::ClosedTour,
            true => Ending::OpenTour,
            false if can_go_on => Ending::Unfinished,
            false => Ending::Stuck,
        }
    }
}

impl Verdict {
    /// How the walk ends, or what is wrong with the step after the last of [`Self::steps`].
    pub fn outcome(&self) -> Result<Ending, Fault> {
        self.outcome
    }

    /// The squares of the walk in order, so far as it is right.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator {
        self.steps.iter().map(|&index| self.board.square_at(index as usize))
    }

    /// The square to look at: the one at fault if there is one, or else the last that is right.
    pub fn square(&self) -> Option<Square> {
        match self.outcome {
            Err(
                Fault::Repeated(_, at)
                | Fault::NotAMove(at)
                | Fault::Negative(at)
                | Fault::Blocked(at),
            ) => Some(at),
            Err(Fault::Missing) | Ok(_) => self.steps().next_back(),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (board, done, area) = (self.board, self.steps.len(), self.free);
        let (step, last) = (done + 1, self.steps().next_back().unwrap_or_default());
        match self.outcome {
            Ok(ending @ (Ending::ClosedTour | Ending::OpenTour)) => {
                let kind = if ending == Ending::ClosedTour { "a closed" } else { "an open" };
                write!(f, "{kind} tour of the {board} board")?;
                match board.area() - area as u64 {
                    0 => Ok(()),
                    1 => write!(f, ", round 1 blocked square"),
                    blocked => write!(f, ", round {blocked} blocked squares"),
                }
            }
            Ok(Ending::Stuck) => write!(f, "stuck on {last} after {done} of {area} squares"),
            Ok(Ending::Unfinished) => {
                write!(f, "on {last} after {done} of {area} squares, and free to go on")
            }
            Err(Fault::Missing) if done == 0 => write!(f, "no square has the number 1"),
            Err(Fault::Missing) => {
                write!(f, "no square has the number {step}, but one has a higher number")
            }
            Err(Fault::Repeated(one, other)) => {
                write!(f, "both {one} and {other} have the number {step}")
            }
            Err(Fault::NotAMove(to)) => {
                write!(f, "step {step}, from {last} to {to}, is no knight's move")
            }
            Err(Fault::Negative(square)) => {
                write!(f, "{square} has a negative number; an unvisited square has 0")
            }
            Err(Fault::Blocked(square)) => {
                write!(f, "step {step} is on {square}, which is blocked")
            }
        }?;
        self.step_zero
            .map_or(Ok(()), |zero| write!(f, "; if {zero} is the start, number it 1, not 0"))
    }
}

//! Counting tours without listing them, by the frontier method.
//!
//! The squares are taken one at a time, and each is given its two edges in every way. What the
//! squares taken so far mean for the rest shows on the *frontier*: the untaken squares next to a
//! taken one. A *state* says how many edges each of those still needs, and which of them are the
//! two ends of one path. Partial tours with the same state have the same completions, so only
//! their number is kept.
//!
//! States with the same needs are stored together, as a *group*. Which edges may be laid, and
//! whether they can lead to a tour, is then decided once for a group, and each new group is added
//! up from a few old ones in a table small enough for the cache.

mod budget;
mod estimate;
mod forecast;
mod graph;
mod group;
mod merge;
mod needs;
mod order;
mod paths;
mod plan;
mod reach;
mod samples;
mod step;
mod stretches;
mod strip;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;

pub(super) use self::strip::sweep_strip;
use self::{budget::Budget, graph::Graph, plan::Plan};
use super::{Board, Shape, Square, TourKind, puzzle::Puzzle};
use crate::base::{Error, Progress, Result, Status, thread_count};

/// Counts a board's tours exactly.
///
/// A tour that may end anywhere is a numbering of the squares, so a path and its reverse are two.
/// A closed tour is a cycle, with no start and no direction.
///
/// ```
/// use destrier::knight::{Board, TourCounter, TourKind};
/// let board = Board::new(5, 6)?;
/// assert_eq!(TourCounter::new().count(board, TourKind::Any)?, 37_568);
/// assert_eq!(TourCounter::new().count(board, TourKind::Closed)?, 8);
/// # Ok::<(), destrier::Error>(())
/// ```
#[derive(Debug)]
pub struct TourCounter<'a> {
    start: Option<Square>,
    end: Option<Square>,
    blocked: Option<&'a [u8]>,
    threads: usize,
    memory_limit: u64,
    progress: Progress<'a>,
}

impl Default for TourCounter<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> TourCounter<'a> {
    /// The memory limit unless another is set: 4 GiB, which is enough for closed tours of 8 × 8.
    pub const DEFAULT_MEMORY_LIMIT: u64 = 4 << 30;

    /// The most free squares that a board with blocked squares may have.
    pub const MAX_FREE_SQUARES: usize = 100_000;

    /// From any start, with no square blocked, on one thread.
    pub fn new() -> Self {
        Self {
            start: None,
            end: None,
            blocked: None,
            threads: 1,
            memory_limit: Self::DEFAULT_MEMORY_LIMIT,
            progress: Progress::none(),
        }
    }

    /// Counts only the tours that start on this square. Every closed tour does.
    ///
    /// ```
    /// use destrier::knight::{Board, Square, TourCounter, TourKind};
    /// let from_corner = TourCounter::new().start(Square::new(0, 0));
    /// assert_eq!(from_corner.count(Board::new(5, 5)?, TourKind::Any)?, 304);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    #[must_use]
    pub fn start(self, start: impl Into<Option<Square>>) -> Self {
        Self { start: start.into(), ..self }
    }

    /// Counts only the tours that end on this square. With a start as well, closed tours are those
    /// that have the move between the two.
    ///
    /// ```
    /// use destrier::knight::{Board, Square, TourCounter, TourKind};
    /// let counter = TourCounter::new().start(Square::new(0, 0)).end(Square::new(2, 2));
    /// assert_eq!(counter.count(Board::new(5, 5)?, TourKind::Any)?, 16);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    #[must_use]
    pub fn end(self, end: impl Into<Option<Square>>) -> Self {
        Self { end: end.into(), ..self }
    }

    /// Leaves squares out. `blocked` has a byte for each square, and the knight may not land where
    /// it is not 0.
    ///
    /// ```
    /// use destrier::knight::{Board, TourCounter, TourKind};
    /// let ring = TourCounter::new().blocked(Some(&[0, 0, 0, 0, 1, 0, 0, 0, 0]));
    /// assert_eq!(ring.count(Board::new(3, 3)?, TourKind::Closed)?, 1);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    #[must_use]
    pub fn blocked(self, blocked: Option<&'a [u8]>) -> Self {
        Self { blocked, ..self }
    }

    /// 0 means every core. The count is the same.
    ///
    /// ```
    /// use destrier::knight::{Board, TourCounter, TourKind};
    /// assert_eq!(TourCounter::new().threads(0).count(Board::new(6, 6)?, TourKind::Closed)?, 9862);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Fails with `too_large` rather than keep more than so many bytes of partial tours.
    ///
    /// ```
    /// use destrier::knight::{Board, TourCounter, TourKind};
    /// let counter = TourCounter::new().memory_limit(1 << 20);
    /// let error = counter.count(Board::CHESS, TourKind::Closed).unwrap_err();
    /// assert_eq!(error.message(), "this count needs more memory than its limit of 1 MiB");
    /// ```
    #[must_use]
    pub fn memory_limit(self, bytes: u64) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Reports how many of the free squares have been dealt with, and of how many. Those in the
    /// middle take the longest.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use destrier::{Progress, Status, knight::{Board, TourCounter, TourKind}};
    /// let stop = Progress::new(|_done, _total| ControlFlow::Break(()));
    /// let error = TourCounter::new().progress(stop).count(Board::CHESS, TourKind::Closed);
    /// assert_eq!(error.unwrap_err().status(), Status::Cancelled);
    /// ```
    #[must_use]
    pub fn progress(self, progress: Progress<'a>) -> Self {
        Self { progress, ..self }
    }

    /// The number of tours, which may be 0.
    ///
    /// Fails with `too_large`, and the reason, if the number does not fit in 128 bits or the board
    /// is out of reach.
    pub fn count(mut self, board: Board, kind: TourKind) -> Result<u128> {
        let threads = thread_count(self.threads)?;
        let puzzle = Puzzle::new(Shape::new(board, self.blocked)?, self.start, self.end, kind)?;
        let (shape, total) = (puzzle.shape, puzzle.shape.free_count());
        if puzzle.has_misplaced_end() {
            return Ok(0);
        }
        if shape.is_whole() {
            // If any square of a whole board starts a tour, a corner does.
            for square in [puzzle.start.unwrap_or_default()].into_iter().chain(puzzle.end) {
                if !board.has_tour(square, kind)? {
                    return Ok(0);
                }
            }
            if puzzle.end.is_none() && reach::has_too_many_tours_or_none(board) {
                return Err(too_many());
            }
        }
        if total > Self::MAX_FREE_SQUARES as u64 {
            let limit = Self::MAX_FREE_SQUARES;
            let message = format_args!(
                "this board has more free squares than the {limit} that a count allows"
            );
            return Err(Error::new(Status::TooLarge, message));
        }
        if total < 2 {
            return Ok(if kind == TourKind::Any { total.into() } else { 0 });
        }

        let budget = Budget::new(self.memory_limit);
        budget.spend(total * Graph::BYTES_PER_SQUARE)?;
        let Some(graph) = Graph::new(puzzle)? else { return Ok(0) };
        let both_ends_free = kind == TourKind::Any && puzzle.start.is_none();
        if shape.is_whole() {
            reach::require_room(board, both_ends_free, &budget)?;
        }
        let mut poll = || self.progress.report(0, total);
        let order = order::best(&graph, &mut poll)?.ok_or_else(too_wide)?;
        let spare = budget.limit() - budget.used();
        if stretches::has_too_many_tours(puzzle, &graph, &order, spare, &mut poll)? {
            return Err(too_many());
        }
        let plan = Plan::new(&graph, &order, &budget, &mut poll)?;
        let cycles = sweep::count_cycles(&plan, threads, &budget, &mut self.progress)?;

        let directions = if both_ends_free { 2 } else { 1 };
        cycles.checked_mul(directions).filter(|&tours| tours < u128::MAX).ok_or_else(too_many)
    }
}

fn too_many() -> Error {
    Error::new(Status::TooLarge, "this board has too many tours for a count of 128 bits")
}

fn too_wide() -> Error {
    let message = format_args!(
        "this board is too wide to count: it would take following more than {} squares at once",
        needs::MAX_SLOTS
    );
    Error::new(Status::TooLarge, message)
}

//! One tour, by whichever method suits what is asked.

use super::{
    Board, Shape, Square, SquareNames, TourKind, Tours, count,
    holes::{self, Answer, Reason, Sentence, commoner_colour},
    puzzle::Puzzle,
};
use crate::base::{Error, Progress, Result, Status};

/// On a strip, the search gets so many steps for each square before the sweep takes over. It is
/// usually the quicker of the two.
const STEPS_BEFORE_SWEEP: u64 = 300;

/// A search for a tour of the squares that are not blocked.
///
/// ```
/// use destrier::{Progress, knight::{Board, Square, TourKind, TourSearch}};
/// let (board, blocked, mut grid) = (Board::new(3, 3)?, [0, 0, 0, 0, 1, 0, 0, 0, 0], [0; 9]);
/// let search = TourSearch::new(Square::new(0, 0), TourKind::Closed);
/// search.run(board, Some(&blocked), &mut grid, &mut Progress::none())?;
/// assert_eq!(grid, [1, 4, 7, 6, 0, 2, 3, 8, 5]);
/// # Ok::<(), destrier::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TourSearch {
    /// The square that gets the number 1. With `None`, it is any square that starts a tour.
    pub start: Option<Square>,
    /// The square that gets the last number, if it matters.
    pub end: Option<Square>,
    /// Whether the tour must be closed.
    pub kind: TourKind,
    /// Picks a tour at random, though not every one with the same chance.
    pub seed: Option<u64>,
    /// How many steps the search may take; 0 means 50 million, and 1,000 for each free square.
    pub budget: u64,
    /// How a reason for no tour names squares.
    pub names: SquareNames,
}

impl TourSearch {
    /// With at most so many free squares there is no budget: the search always has an answer.
    pub const ALWAYS_DECIDED: usize = 64;
    /// Nor is there a budget if the free squares lie within so many rows, or so many columns.
    pub const ALWAYS_DECIDED_WIDTH: i32 = 4;
    /// The most squares, blocked or free, that a board may have if it has to be searched.
    pub const MAX_SQUARES: usize = 4_000_000;

    /// A search with no end, no seed and the usual budget.
    ///
    /// ```
    /// use destrier::knight::{Square, TourKind, TourSearch};
    /// let mut search = TourSearch::new(Square::new(0, 0), TourKind::Any);
    /// (search.end, search.seed) = (Some(Square::new(7, 0)), Some(42));
    /// ```
    pub fn new(start: impl Into<Option<Square>>, kind: TourKind) -> Self {
        Self { start: start.into(), kind, ..Self::default() }
    }

    /// Fails as [`Self::run`] does if an end or the mask is wrong, or the board too large. It does
    /// not search.
    ///
    /// ```
    /// use destrier::knight::{Board, Square, TourKind, TourSearch};
    /// let search = TourSearch::new(Square::new(0, 0), TourKind::Any);
    /// let error = search.validate(Board::CHESS, Some(&[1; 64])).unwrap_err();
    /// assert_eq!(error.message(), "the knight cannot start on (0, 0): it is blocked");
    /// ```
    pub fn validate(self, board: Board, blocked: Option<&[u8]>) -> Result<()> {
        self.to_search(board, blocked).map(drop)
    }

    /// Numbers the free squares in `grid` from 1, in the order of a tour, and sets the blocked
    /// ones to 0. `blocked` is as for [`Board::distances_from`]. With nothing blocked, no end and
    /// no seed, the answer is [`Board::tour`]'s. The same search gives the same tour on every
    /// machine.
    ///
    /// Fails with `no_tour`, and the reason in words, or with `undecided` if the budget runs out.
    /// `progress` counts steps.
    ///
    /// ```
    /// use destrier::{Progress, knight::{Board, Square, TourKind, TourSearch}};
    /// let (mut blocked, mut grid) = ([0; 64], [0; 64]);
    /// (blocked[10], blocked[27]) = (1, 1);
    /// let search = TourSearch::new(Square::new(4, 4), TourKind::Closed);
    /// let error = search.run(Board::CHESS, Some(&blocked), &mut grid, &mut Progress::none()).unwrap_err();
    /// assert!(error.message().ends_with("(0, 0) has only one neighbour"));
    /// ```
    pub fn run(
        self,
        board: Board,
        blocked: Option<&[u8]>,
        grid: &mut [i32],
        progress: &mut Progress<'_>,
    ) -> Result<()> {
        let puzzle = self.to_search(board, blocked)?;
        let grid = board.grid_in(grid)?;
        match puzzle {
            Some(puzzle) => board.number(&self.solve(puzzle, progress)?, grid),
            None => board.tour(self.start.unwrap_or_default(), self.kind, grid),
        }
    }

    /// Succeeds if there is a tour, and otherwise fails as [`Self::run`] does.
    ///
    /// ```
    /// use destrier::{Progress, knight::{Board, TourKind, TourSearch}};
    /// let (board, ring) = (Board::new(3, 3)?, [0, 0, 0, 0, 1, 0, 0, 0, 0]);
    /// let search = TourSearch::new(None, TourKind::Closed);
    /// assert!(search.require(board, Some(&ring), &mut Progress::none()).is_ok());
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn require(
        self,
        board: Board,
        blocked: Option<&[u8]>,
        progress: &mut Progress<'_>,
    ) -> Result<()> {
        let puzzle = self.puzzle(board, blocked)?;
        if puzzle.shape.is_whole() && puzzle.end.is_none() {
            return self.require_of_whole(board);
        }
        self.validate(board, blocked)?;
        Self { seed: None, ..self }.solve(puzzle, progress).map(drop)
    }

    /// Every tour, one at a time: those that [`TourCounter`](super::TourCounter) counts. The seed
    /// and the budget play no part. Fails past [`Tours::MAX_FREE_SQUARES`].
    ///
    /// ```
    /// use destrier::knight::{Board, TourKind, TourSearch};
    /// let tours = TourSearch::new(None, TourKind::Closed).tours(Board::new(5, 6)?, None)?;
    /// assert_eq!(tours.count(), 8);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn tours(self, board: Board, blocked: Option<&[u8]>) -> Result<Tours> {
        Tours::new(self.puzzle(board, blocked)?)
    }

    fn puzzle(self, board: Board, blocked: Option<&[u8]>) -> Result<Puzzle<'_>> {
        Puzzle::new(Shape::new(board, blocked)?, self.start, self.end, self.kind)
    }

    /// The puzzle, or None if [`Board::tour`] solves it with no search.
    fn to_search(self, board: Board, blocked: Option<&[u8]>) -> Result<Option<Puzzle<'_>>> {
        let puzzle = self.puzzle(board, blocked)?;
        if puzzle.shape.is_whole() {
            self.require_of_whole(board)?;
            if self.end.is_none() && self.seed.is_none() {
                return Ok(None);
            }
        }
        let (area, limit) = (board.area(), Self::MAX_SQUARES as u64);
        if area > limit {
            let message = format_args!(
                "the {board} board has {area} squares, more than the limit of {limit} for a tour \
                 with blocked squares, an end or a seed"
            );
            return Err(Error::new(Status::TooLarge, message));
        }
        Ok(Some(puzzle))
    }

    /// Fails unless the whole board has a tour from the start, and one to the end.
    fn require_of_whole(self, board: Board) -> Result<()> {
        // If any square of a whole board starts a tour, a corner does.
        board.require_tour(self.start.unwrap_or_default(), self.kind)?;
        let to_end = self.end.map_or(Ok(()), |end| board.require_tour(end, self.kind));
        to_end.map_err(|error| no_tour(true, error))
    }

    fn solve(self, puzzle: Puzzle<'_>, progress: &mut Progress<'_>) -> Result<Vec<Square>> {
        let answer = match puzzle.start {
            Some(_) => self.attempt(puzzle, progress)?,
            None => self.attempt_any_start(puzzle, progress)?,
        };
        let mut tour = answer.map_err(|reason| {
            let (board, is_closed) = (puzzle.shape.board, puzzle.is_cycle());
            let sentence = Sentence { reason: &reason, is_closed, board, names: self.names };
            no_tour(puzzle.is_backwards, sentence)
        })?;
        if puzzle.is_backwards {
            tour.reverse();
        }
        Ok(tour)
    }

    /// Tries the first likely square, which is quicker and gives better reasons, and then all.
    fn attempt_any_start(self, puzzle: Puzzle<'_>, progress: &mut Progress<'_>) -> Result<Answer> {
        let free = || puzzle.shape.free_squares();
        let (is_closed, colour) = (puzzle.is_cycle(), commoner_colour(free()));
        let Some(first) = free().find(|square| is_closed || square.colour() == colour) else {
            return Ok(Err(Reason::AllBlocked));
        };
        let reason = match self.attempt(Puzzle { start: Some(first), ..puzzle }, progress) {
            // A closed tour passes every square, so one start is as good as another.
            answer if is_closed => return answer,
            Ok(Err(reason)) if reason.depends_on_start() => reason,
            Err(error) if error.status() == Status::Undecided => Reason::EveryWayTried,
            answer => return answer,
        };
        // A tour starts or ends on a square with one neighbour, and can be read backwards.
        let dead_end = free().find(|&square| puzzle.shape.moves(square).count() == 1);
        let answer = self.attempt(Puzzle { start: dead_end, ..puzzle }, progress)?;
        Ok(answer.map_err(|_| Reason::NoStart { first, reason: Box::new(reason) }))
    }

    /// One search, with a budget of its own.
    fn attempt(self, puzzle: Puzzle<'_>, progress: &mut Progress<'_>) -> Result<Answer> {
        let free = puzzle.shape.free_count();
        if free <= Self::ALWAYS_DECIDED as u64 {
            return holes::search(puzzle, self.seed, None, progress);
        }
        if puzzle.shape.extent().short_side() > Self::ALWAYS_DECIDED_WIDTH {
            let budget = if self.budget == 0 { 50_000_000 + 1_000 * free } else { self.budget };
            return holes::search(puzzle, self.seed, Some(budget), progress);
        }
        match holes::search(puzzle, self.seed, Some(STEPS_BEFORE_SWEEP * free), progress) {
            Err(error) if error.status() == Status::Undecided => {
                let tour = count::sweep_strip(puzzle, self.seed, progress)?;
                Ok(tour.ok_or(Reason::EveryWayTried))
            }
            answer => answer,
        }
    }
}

fn no_tour(is_backwards: bool, reason: impl std::fmt::Display) -> Error {
    let preface = if is_backwards { "with the tour read backwards from its end, " } else { "" };
    Error::new(Status::NoTour, format_args!("{preface}{reason}"))
}

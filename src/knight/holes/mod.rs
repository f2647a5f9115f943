//! Tours round blocked squares.
//!
//! The problem is NP-hard, so this is a search, in four stages:
//!
//! 1. `propagate` decides the moves that need no guess, and covers the squares with loops. Nearly
//!    every board that has no tour fails here.
//! 2. `merge` joins the loops into one. Nearly every board that has a tour gets it here.
//! 3. `backtrack` tries every way. It takes turns with `merge`, each turn twice as long as the
//!    last.
//! 4. If there is no tour, `refute` looks for the reason that is simplest to check.

mod backtrack;
mod budget;
mod cover;
mod forced;
mod graph;
mod index_vec;
mod merge;
mod pockets;
mod propagate;
mod reason;
mod refute;
mod splay;

use self::{
    backtrack::backtrack,
    budget::Budget,
    cover::Cover,
    forced::Forced,
    graph::{Graph, commoner_colour},
    index_vec::IndexVec,
    merge::Merger,
    propagate::propagate,
    reason::{Reason, Sentence},
};
use super::{Board, Shape, Square, TourKind};
use crate::base::{Error, Progress, Result, Status};

/// How many steps for each square the first turn of merging may take. It usually needs under 10.
const FIRST_TURN: u64 = 200;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TourSearch {
    /// The square that gets the number 1. With `None`, it is any square that starts a tour.
    pub start: Option<Square>,
    /// Whether the tour must be closed.
    pub kind: TourKind,
    /// How many steps the search may take; 0 means 50 million, and 1,000 for each free square.
    pub budget: u64,
    /// Whether a reason counts rows and columns from 1, and not from 0.
    pub reason_from_one: bool,
}

impl TourSearch {
    /// With at most so many free squares there is no budget: the search always has an answer.
    pub const ALWAYS_DECIDED: usize = 64;
    /// The most squares, blocked or free, that a board may have if any is blocked.
    pub const MAX_SQUARES: usize = 4_000_000;

    /// A search with the usual budget.
    ///
    /// ```
    /// use destrier::knight::{Square, TourKind, TourSearch};
    /// let mut search = TourSearch::new(Square::new(0, 0), TourKind::Any);
    /// search.budget = 1_000_000_000;
    /// ```
    pub fn new(start: impl Into<Option<Square>>, kind: TourKind) -> Self {
        Self { start: start.into(), kind, budget: 0, reason_from_one: false }
    }

    /// Fails as [`Self::run`] does if the start or the mask is wrong, or the board too large. It
    /// does not search.
    ///
    /// ```
    /// use destrier::knight::{Board, Square, TourKind, TourSearch};
    /// let search = TourSearch::new(Square::new(0, 0), TourKind::Any);
    /// let error = search.validate(Board::CHESS, Some(&[1; 64])).unwrap_err();
    /// assert_eq!(error.message(), "the knight cannot start on (0, 0): it is blocked");
    /// ```
    pub fn validate(self, board: Board, blocked: Option<&[u8]>) -> Result<()> {
        self.validate_on(Shape::new(board, blocked)?)
    }

    fn validate_on(self, shape: Shape<'_>) -> Result<()> {
        let board = shape.board;
        self.start.map_or(Ok(()), |start| shape.require_start(start))?;
        if shape.is_whole() {
            // If any square of a whole board starts a tour, a corner does.
            return board.require_tour(self.start.unwrap_or_default(), self.kind);
        }
        let (area, limit) = (board.area(), Self::MAX_SQUARES as u64);
        if area > limit {
            let message = format_args!(
                "the {board} board has {area} squares, more than the limit of {limit} for a tour \
                 round blocked ones"
            );
            return Err(Error::new(Status::TooLarge, message));
        }
        Ok(())
    }

    /// Numbers the free squares in `grid` from 1, in the order of a tour, and sets the blocked
    /// ones to 0. `blocked` is as for [`Board::distances_from`]; if it blocks nothing, the answer
    /// is [`Board::tour`]'s. The same search gives the same tour on every machine.
    ///
    /// Fails with `no_tour`, and the reason in words, or with `undecided` if the budget runs out.
    /// `progress` counts steps of the budget.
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
        self.run_on(Shape::new(board, blocked)?, grid, progress)
    }

    pub(super) fn run_on(
        self,
        shape: Shape<'_>,
        grid: &mut [i32],
        progress: &mut Progress<'_>,
    ) -> Result<()> {
        self.validate_on(shape)?;
        let grid = shape.board.grid_in(grid)?;
        if shape.is_whole() {
            return shape.board.tour(self.start.unwrap_or_default(), self.kind, grid);
        }
        let refusal = match self.start {
            Some(start) => self.search(shape, Some(start), grid, progress)?,
            None => self.search_any_start(shape, grid, progress)?,
        };
        refusal.map_or(Ok(()), |reason| {
            let first = i32::from(self.reason_from_one);
            Err(Error::new(Status::NoTour, Sentence { reason: &reason, kind: self.kind, first }))
        })
    }

    /// Tries the first likely square, which is quicker and gives better reasons, and then all.
    fn search_any_start(
        self,
        shape: Shape<'_>,
        grid: &mut [i32],
        progress: &mut Progress<'_>,
    ) -> Result<Option<Reason>> {
        let free = || shape.free_squares();
        let (is_closed, colour) = (self.kind == TourKind::Closed, commoner_colour(free()));
        let Some(first) = free().find(|square| is_closed || square.colour() == colour) else {
            return Ok(Some(Reason::AllBlocked));
        };
        let reason = match self.search(shape, Some(first), grid, progress) {
            // A closed tour passes every square, so one start is as good as another.
            answer if is_closed => return answer,
            Ok(Some(reason)) if reason.depends_on_start() => reason,
            Err(error) if error.status() == Status::Undecided => Reason::EveryWayTried,
            answer => return answer,
        };
        // A tour starts or ends on a square with one neighbour, and can be read backwards.
        let dead_end = free().find(|&square| shape.moves(square).count() == 1);
        let refusal = self.search(shape, dead_end, grid, progress)?;
        Ok(refusal.map(|_| Reason::NoStart { first, reason: Box::new(reason) }))
    }

    /// One search, with a budget of its own. It fills the grid, or else gives the reason.
    fn search(
        self,
        shape: Shape<'_>,
        start: Option<Square>,
        grid: &mut [i32],
        progress: &mut Progress<'_>,
    ) -> Result<Option<Reason>> {
        let (board, free) = (shape.board, shape.free_count() as usize);
        if free == 1 && self.kind == TourKind::Any {
            (0..).zip(grid).for_each(|(index, number)| *number = shape.is_free_at(index).into());
            return Ok(None);
        }

        let graph = Graph::new(shape, start, self.kind)?;
        if let Some(reason) = refute::by_counting(&graph)? {
            return Ok(Some(reason));
        }
        let mut budget = Budget::new(self.limit(free), progress);
        let Some(tour) = find_tour(&graph, &mut budget)? else {
            budget.lift_limit();
            return refute::explain(&graph, &mut budget).map(Some);
        };
        grid.fill(0);
        let nodes = tour.walk(graph.start).filter(|&node| graph.is_square(node));
        for (node, number) in nodes.zip(1..) {
            grid[board.index(graph.squares[node])] = number;
        }
        Ok(None)
    }

    fn limit(self, free: usize) -> Option<u64> {
        let usual = 50_000_000 + 1_000 * free as u64;
        (free > Self::ALWAYS_DECIDED).then_some(if self.budget == 0 { usual } else { self.budget })
    }
}

/// A cover of one loop, or None if there is none.
fn find_tour<'a>(graph: &'a Graph, budget: &mut Budget<'_, '_>) -> Result<Option<Cover<'a>>> {
    let (mut forced, mut cover) = (Forced::new(graph)?, Cover::empty(graph)?);
    if !propagate(&mut forced, &mut cover, budget)? {
        return Ok(None);
    }
    let mut merger = Merger::new(&forced, cover)?;
    let mut failures = IndexVec::new(graph.edge_count(), 0)?;
    let mut steps = FIRST_TURN * u64::from(graph.node_count());
    while !merger.run(steps, budget)? {
        let mut cover = merger.cover.try_clone()?;
        if let Some(is_found) = backtrack(&forced, &mut cover, &mut failures, steps, budget)? {
            return Ok(is_found.then_some(cover));
        }
        steps = steps.saturating_mul(2);
    }
    Ok(Some(merger.cover))
}

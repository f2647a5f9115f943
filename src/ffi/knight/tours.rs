//! Making tours, and checking them.

use std::ptr::null;

use super::{
    board_and_square, dsr_knight_square, grid_input, grid_output, optional_mask,
    options::{dsr_knight_options, tour_kind},
};
use crate::{
    base::try_filled,
    ffi::prelude::*,
    knight::{Board, Ending, Fault, Square, Verdict},
};

/// A verdict: the walk visits every square, and ends a move from its start.
pub const DSR_KNIGHT_CLOSED_TOUR: i32 = 1;
/// A verdict: the walk visits every square, and ends elsewhere.
pub const DSR_KNIGHT_OPEN_TOUR: i32 = 2;
/// A verdict: the walk is right, and squares are left, but none is in reach.
pub const DSR_KNIGHT_STUCK: i32 = 3;
/// A verdict: the walk is right so far, and could go on.
pub const DSR_KNIGHT_UNFINISHED: i32 = 4;
/// A verdict: no square has the next number, though it is 1 or some square has a higher one.
pub const DSR_KNIGHT_MISSING_NUMBER: i32 = -1;
/// A verdict: several squares have the next number.
pub const DSR_KNIGHT_REPEATED_NUMBER: i32 = -2;
/// A verdict: the next step is no knight's move.
pub const DSR_KNIGHT_NOT_A_MOVE: i32 = -3;
/// A verdict: the steps are right, but a square has a negative number.
pub const DSR_KNIGHT_NEGATIVE_NUMBER: i32 = -4;
/// A verdict: the next step is on a blocked square. Only dsr_knight_check_around gives it.
pub const DSR_KNIGHT_BLOCKED_SQUARE: i32 = -5;

/// What dsr_knight_check found.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dsr_knight_verdict {
    /// One of the verdicts above: positive if the walk is valid, and negative if it is not.
    pub kind: i32,
    /// How many steps are right, counting the start. The first wrong step is length + 1.
    pub length: i32,
    /// The square at fault. If there is none, the last right one, or (-1, -1) if length is 0.
    pub square: dsr_knight_square,
    /// The verdict in words, with squares as (row, col) from 0.
    pub message: [c_char; 176],
    /// Room for later releases.
    pub reserved: [u64; 8],
}

const _: () = assert!(size_of::<dsr_knight_verdict>() == 256);

impl From<&Verdict> for dsr_knight_verdict {
    fn from(verdict: &Verdict) -> Self {
        let kind = match verdict.outcome() {
            Ok(Ending::ClosedTour) => DSR_KNIGHT_CLOSED_TOUR,
            Ok(Ending::OpenTour) => DSR_KNIGHT_OPEN_TOUR,
            Ok(Ending::Stuck) => DSR_KNIGHT_STUCK,
            Ok(Ending::Unfinished) => DSR_KNIGHT_UNFINISHED,
            Err(Fault::Missing) => DSR_KNIGHT_MISSING_NUMBER,
            Err(Fault::Repeated(..)) => DSR_KNIGHT_REPEATED_NUMBER,
            Err(Fault::NotAMove(_)) => DSR_KNIGHT_NOT_A_MOVE,
            Err(Fault::Negative(_)) => DSR_KNIGHT_NEGATIVE_NUMBER,
            Err(Fault::Blocked(_)) => DSR_KNIGHT_BLOCKED_SQUARE,
        };
        let square = verdict.square().unwrap_or(Square::new(-1, -1)).into();
        let mut message = [0; 176];
        fill(&mut message, verdict);
        Self { kind, length: verdict.steps().len() as i32, square, message, reserved: [0; 8] }
    }
}

/// Returns DSR_OK if a tour starts at (row, col), and DSR_NO_TOUR, with the reason in `error`, if
/// none does. `flags` is 0 or DSR_KNIGHT_CLOSED. It takes constant time, and the board may have
/// any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_require_tour(
    rows: i32,
    cols: i32,
    row: i32,
    col: i32,
    flags: u32,
    error: *mut dsr_error,
) -> Status {
    guard(error, || Board::new(rows, cols)?.require_tour(Square::new(row, col), tour_kind(flags)?))
}

/// Numbers the squares of a grid from 1, in the order of a tour from (row, col), or fails as
/// dsr_knight_require_tour does. It takes linear time and allocates nothing, and the tour is the
/// same on every machine and in every release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_tour(
    rows: i32,
    cols: i32,
    row: i32,
    col: i32,
    flags: u32,
    buffer: *mut i32,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let ((board, start), kind) = (board_and_square(rows, cols, row, col)?, tour_kind(flags)?);
        board.require_tour(start, kind)?;
        board.tour(start, kind, grid_output(board, buffer, capacity, needed)?)
    })
}

/// Numbers the squares that are not blocked from 1, in the order of a tour, and sets the others to
/// 0. `options` is optional. With nothing blocked, no end and no seed, the answer is
/// dsr_knight_tour's.
///
/// Otherwise this is a search, which a request for the size does not start, and the board may have
/// up to 4,000,000 squares. It returns DSR_NO_TOUR, with the reason in `error`, if there is no tour,
/// and DSR_UNDECIDED if the budget is too small to tell. With up to 64 free squares, and on a strip
/// up to 4 wide, it always decides, whatever the budget.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_find_tour(
    rows: i32,
    cols: i32,
    options: *const dsr_knight_options,
    buffer: *mut i32,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let (board, options) = (Board::new(rows, cols)?, dsr_knight_options::read(options)?);
        let (search, blocked) = (options.search()?, options.mask(board)?);
        search.validate(board, blocked)?;
        let grid = grid_output(board, buffer, capacity, needed)?;
        search.run(board, blocked, grid, &mut options.observer()).map_err(cut_list)
    })
}

/// Returns DSR_OK if there is such a tour, and otherwise fails as dsr_knight_find_tour does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_tour_exists(
    rows: i32,
    cols: i32,
    options: *const dsr_knight_options,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let (board, options) = (Board::new(rows, cols)?, dsr_knight_options::read(options)?);
        let (search, blocked) = (options.search()?, options.mask(board)?);
        search.require(board, blocked, &mut options.observer()).map_err(cut_list)
    })
}

/// Is shown a tour as a grid, which is valid until it returns; return 0 for the next, or anything
/// else to end the listing with DSR_CANCELLED. It must return: no longjmp, and no C++ exception.
pub type dsr_knight_visitor =
    Option<unsafe extern "C" fn(context: *mut c_void, grid: *const i32) -> i32>;

/// Calls `visit`, with the options' `context`, for each tour that dsr_knight_tour_count counts. Each
/// is found only when its turn comes. The board may have up to 64 free squares.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_each_tour(
    rows: i32,
    cols: i32,
    options: *const dsr_knight_options,
    visit: dsr_knight_visitor,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        let (board, options) = (Board::new(rows, cols)?, dsr_knight_options::read(options)?);
        let visit =
            visit.ok_or_else(|| Error::new(Status::NullPointer, "the argument 'visit' is NULL"))?;
        let mut tours = options.search()?.tours(board, options.mask(board)?)?;
        let mut grid = try_filled(board.grid_len()?, || 0)?;
        tours.try_for_each(|tour| {
            board.number(&tour, &mut grid)?;
            match visit(options.context, grid.as_ptr()) {
                0 => Ok(()),
                _ => Err(Error::new(Status::Cancelled, "the visitor ended the listing")),
            }
        })
    })
}

/// dsr_knight_find_tour from (row, col), with the other options as arguments.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_tour_around(
    rows: i32,
    cols: i32,
    row: i32,
    col: i32,
    blocked: *const u8,
    flags: u32,
    budget: u64,
    progress: dsr_progress,
    context: *mut c_void,
    buffer: *mut i32,
    capacity: usize,
    needed: *mut usize,
    error: *mut dsr_error,
) -> Status {
    let start = &dsr_knight_square { row, col };
    let options = dsr_knight_options {
        start,
        blocked,
        flags,
        budget,
        progress,
        context,
        ..Default::default()
    };
    dsr_knight_find_tour(rows, cols, &options, buffer, capacity, needed, error)
}

/// Cuts a list of squares that dsr_error has no room for, between two of them.
fn cut_list(error: Error) -> Error {
    let (room, sentence) = (319, error.message());
    // The comma inside (3, 4) is the only one that a digit follows.
    let is_between =
        |end: usize| !sentence[end + 2..].starts_with(|next: char| next.is_ascii_digit());
    let fits = |&(end, _): &(usize, &str)| end + " and more".len() <= room && is_between(end);
    match sentence.rmatch_indices(", ").find(fits).filter(|_| sentence.len() > room) {
        Some((end, _)) => Error::new(error.status(), format_args!("{} and more", &sentence[..end])),
        None => error,
    }
}

/// Judges a grid in which the squares of a walk are numbered from 1, and all others are 0.
/// A wrong walk is no error: the call returns DSR_OK, and the verdict says what is wrong.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_check(
    rows: i32,
    cols: i32,
    grid: *const i32,
    out: *mut dsr_knight_verdict,
    error: *mut dsr_error,
) -> Status {
    dsr_knight_check_around(rows, cols, grid, null(), out, error)
}

/// As dsr_knight_check, where a tour is of the squares that are not blocked. `blocked` is optional,
/// and as for dsr_knight_distances_from. A blocked square may hold 0 or a negative number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_knight_check_around(
    rows: i32,
    cols: i32,
    grid: *const i32,
    blocked: *const u8,
    out: *mut dsr_knight_verdict,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        check(out, "out")?;
        let board = Board::new(rows, cols)?;
        let (grid, blocked) = (grid_input(board, grid)?, optional_mask(board, blocked)?);
        store(out, (&board.check_walk_around(grid, blocked)?).into())
    })
}

//! Knight puzzles on any rectangle: distances, tours and their numbers, and random walks.
//!
//! Answers that cover a board are written to a *grid*: a slice with one `i32` for each square,
//! row by row. A call that fails has not written to it.
//!
//! ```
//! use destrier::knight::{Board, Ending, Square, TourKind};
//!
//! let board = Board::new(6, 9)?;
//! let mut grid = vec![0; board.grid_len()?];
//! board.tour(Square::new(2, 3), TourKind::Closed, &mut grid)?;
//! assert_eq!(board.check_walk(&grid)?.outcome(), Ok(Ending::ClosedTour));
//! # Ok::<(), destrier::Error>(())
//! ```

mod board;
mod cache;
mod check;
mod count;
mod distance;
mod holes;
mod lengths;
mod listing;
mod names;
mod obstacles;
mod path;
mod puzzle;
mod random;
mod search;
mod shape;
mod table;
mod tour;
mod walk;

pub use board::{Board, MAX_SQUARES, Square};
pub use check::{Ending, Fault, Verdict};
pub use count::TourCounter;
pub use distance::endless_distance;
pub use lengths::{Histogram, Walks};
pub use listing::Tours;
pub use names::SquareNames;
pub use path::Path;
pub use random::fresh_seed;
pub use search::TourSearch;
pub(crate) use shape::Shape;
pub use table::UNREACHABLE;
pub use tour::TourKind;
pub use walk::Rule;

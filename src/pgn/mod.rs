//! Portable Game Notation: a streaming reader, a game tree, a writer and a checker.
//!
//! ```
//! use destrier::pgn::Reader;
//!
//! let text = "[White \"Morphy\"]\n\n1. e4 e5 (1... c5) 2. Nf3 1-0";
//! for game in Reader::new(text.as_bytes()) {
//!     let game = game?;
//!     assert_eq!(game.tag("White"), Some("Morphy"));
//!     assert_eq!(game.mainline().count(), 3);
//! }
//! # Ok::<(), destrier::Error>(())
//! ```
//!
//! Bytes go from the `source` through the `lexer` and the `grammar` into one of the `sinks`. Where a
//! game ends never depends on whether its moves are legal. So every [`Lane`], every number of
//! threads and every way of cutting the input finds the same games.

mod escapes;
mod extract;
mod faulty;
mod filter;
mod grammar;
mod lexer;
mod limits;
mod parts;
mod pull;
mod read_ahead;
mod reader;
mod result;
mod scanner;
mod sinks;
mod source;
mod tags;
mod termination;
mod tokens;
mod word_joiner;
mod writer;

pub use faulty::Faulty;
pub use filter::Filter;
pub use grammar::Lane;
pub(crate) use grammar::{Sink, Summary};
#[cfg(feature = "ffi")]
pub(crate) use limits::check_size;
pub use limits::{MAX_GAME_BYTES, MAX_NESTING, MAX_PLIES};
pub use parts::{MAX_PARTS, Part};
pub(crate) use pull::Pull;
pub use reader::{OnFault, Reader, split};
pub use result::GameResult;
pub use scanner::Counts;
pub(crate) use sinks::annotated::{Annotated, Annotator};
pub use sinks::{
    check::{Finding, Report},
    mainline::Mainline,
    row::{Cell, Columns, Row},
    timeout::Timeout,
    tree::{Eval, Game, Node, NodeId, Score},
};
#[cfg(feature = "unpack")]
pub use source::Unpacked;
pub use source::{Compression, Encoding};
#[doc(hidden)]
pub use tokens::{MoveToken, move_tokens};
pub use writer::Style;

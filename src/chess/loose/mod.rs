//! python-chess's ways, over the rules: the order of its moves, and its answers where the laws give
//! none, as for a move that is not legal or a right that cannot hold.
//!
//! Python's `destrier.chess` stands on this, and it exists only to suit that.

mod castling;
mod game;
mod moves;
mod play;
mod position;
mod status;

pub use game::LooseGame;
pub use moves::Listing;
pub use play::LooseMove;
pub use position::LoosePosition;

pub use super::rules::Masks;

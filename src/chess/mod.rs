//! The rules of chess and Chess960.
//!
//! A [`Setup`] is any arrangement of pieces, and becomes a [`Position`] only by validation.
//! A position lists, tests and plays moves, and says why one is [`Illegal`]. A [`Game`] adds the
//! history that repetition and undoing need. The main types are at the root of the crate too.

mod attacks;
mod bitboard;
mod board;
mod castling;
mod chess960;
mod conveniences;
mod double_check;
mod fast;
mod game;
mod hash;
mod illegal;
mod legality;
#[doc(hidden)]
pub mod loose;
mod moves;
mod outcome;
mod perft;
mod phrases;
mod piece;
mod play;
mod polyglot_keys;
mod position;
mod sentence;
mod setup;
mod square;
mod threats;
mod validation;
mod view;
mod winnability;

pub use bitboard::{Bitboard, Squares};
pub use board::{Board, Grid};
pub use castling::Wing;
pub use fast::movegen::MoveFilter;
pub use game::{Claims, Game};
pub use illegal::Illegal;
pub use moves::{MAX_MOVES, Move, MoveList};
pub use outcome::{Outcome, Termination};
pub use perft::Perft;
pub use piece::{Color, Piece, PieceKind};
pub use position::Position;
pub use setup::{Rules, Setup};
pub use square::Square;
pub use view::View;
pub use winnability::{MateSearch, Verdict, Winnability};

pub(crate) use fast::replay::{Mover, Replay};
pub(crate) use phrases::{listed, wrong_shape};
#[doc(hidden)]
pub use polyglot_keys::KEYS as POLYGLOT_KEYS;

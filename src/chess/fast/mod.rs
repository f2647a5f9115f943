//! The fast paths. Each is tested against the plain rule that it speeds up, which is
//! [`Position::why_illegal`](super::Position::why_illegal).

mod chess960;
pub mod hash;
pub mod kernel;
mod legality;
pub mod movegen;
mod play;
pub mod polyglot_keys;
pub mod position;
pub mod replay;
pub mod replies;
mod siblings;
mod sink;
#[cfg(test)]
mod tests;
pub mod view;

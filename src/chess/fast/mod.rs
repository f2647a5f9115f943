//! The fast paths. Each is tested against the plain rule that it speeds up, which is
//! [`Position::why_illegal`](super::Position::why_illegal).

pub mod kernel;
pub mod movegen;
pub mod replay;
pub mod replies;
mod siblings;
mod sink;
#[cfg(test)]
mod tests;

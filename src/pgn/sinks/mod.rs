//! What can be made of a game as the grammar reads it. Each is a `grammar::Sink`.

pub mod annotated;
pub mod check;
pub mod mainline;
pub mod row;
pub mod timeout;

//! `mv` and `cp`, which commands and replies both name.

/// The two ways to ask for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// `mv`: to an empty square.
    Move,
    /// `cp`: to take a piece.
    Capture,
}

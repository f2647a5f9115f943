//! The ends of a game that the players, or an arbiter, declare.

use crate::chess::{Color, Move, Outcome, Termination, Verdict};

/// An end that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declaration {
    /// A claim, with the move that it rests on, if it needs one. That move is not played.
    Threefold(Option<Move>),
    /// Likewise.
    FiftyMoves(Option<Move>),
    /// The players agreed on a draw.
    Agreement,
    /// The side that resigned, and whether the other could mate.
    Resignation(Color, Verdict),
    /// The side that ran out of time, and whether the other could mate.
    FlagFall(Color, Verdict),
    /// The side that was given the win, if any.
    Adjudication(Option<Color>),
}

impl Declaration {
    /// What it does to the game. A win by resignation or on time needs a mating line.
    pub fn outcome(self) -> Outcome {
        let winner = |loser: Color, verdict| (verdict == Verdict::Winnable).then_some(!loser);
        let (termination, winner) = match self {
            Self::Threefold(_) => (Termination::Threefold, None),
            Self::FiftyMoves(_) => (Termination::FiftyMoves, None),
            Self::Agreement => (Termination::Agreement, None),
            Self::Resignation(loser, verdict) => (Termination::Resignation, winner(loser, verdict)),
            Self::FlagFall(loser, verdict) => (Termination::FlagFall, winner(loser, verdict)),
            Self::Adjudication(winner) => (Termination::Adjudication, winner),
        };
        Outcome { termination, winner }
    }

    /// Whether it is a draw only because the search for a mate ran out of nodes.
    pub fn is_unproved(self) -> bool {
        matches!(self, Self::Resignation(_, Verdict::Unknown) | Self::FlagFall(_, Verdict::Unknown))
    }
}

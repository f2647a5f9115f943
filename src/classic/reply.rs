//! All that the shell prints. Existing transcripts depend on every byte, odd as some are.

use std::fmt;

use super::Verb;
use crate::chess::{Color, Grid, Illegal};

/// What the shell asks when a promotion names no piece.
pub const PROMOTION_QUESTION: &str = "Promote to (q, r, b, n)?\n";

/// Why a line changed nothing. It displays as the shell's line, without the newline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The first word is no command.
    UnknownCommand,
    /// Something follows `show`.
    ArgumentToShow,
    /// There are fewer than two squares.
    TooFewArguments(Verb),
    /// There are more than two.
    TooManyArguments(Verb),
    /// One of the two is no square.
    NotASquare,
    /// The piece does not belong to this side, which is to move.
    WrongTurn(Verb, Color),
    /// This side would capture its own piece.
    OwnPiece(Color),
    /// The source is empty, or the target does not suit the verb.
    WrongOccupancy(Verb),
    /// The rules of chess forbid the move, for this reason.
    Illegal(Verb, Illegal),
    /// A student's function forbids it.
    Forbidden(Verb),
}

/// The shell's answer to a command. It displays as whole lines, or as nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// A move was played, and there is nothing to announce.
    Played,
    /// A move gave check.
    Check,
    /// This side gave mate.
    Checkmate(Color),
    /// A move gave stalemate.
    Stalemate,
    /// The answer to `show`.
    Board(Grid),
    /// Nothing was changed.
    Refused(Refusal),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownCommand => {
                f.write_str("invalid command! Your command must start either with quit, mv or cp.")
            }
            Self::ArgumentToShow => {
                f.write_str("Too many arguments for show command! It must be in the form of show.")
            }
            Self::TooFewArguments(verb) => usage(f, "few", verb),
            Self::TooManyArguments(verb) => usage(f, "many", verb),
            Self::NotASquare => f.write_str("invalid mv arguments"),
            Self::WrongTurn(Verb::Move, side) => {
                write!(f, "Turn violation, it's {} to move", lower_case(side))
            }
            Self::WrongTurn(Verb::Capture, side) => {
                write!(f, "Turn violation, it's {} to move", upper_case(side))
            }
            Self::OwnPiece(side) => {
                write!(f, "Violation, {} cannot capture its own piece.", upper_case(side))
            }
            Self::WrongOccupancy(Verb::Move) => f.write_str(
                "Invalid move: either source square is empty or target square is not empty",
            ),
            Self::WrongOccupancy(Verb::Capture) => f.write_str(
                "Invalid capture: either source square is empty or target square is empty",
            ),
            Self::Illegal(Verb::Move, _) | Self::Forbidden(Verb::Move) => {
                f.write_str("Illegal chess move")
            }
            Self::Illegal(Verb::Capture, _) | Self::Forbidden(Verb::Capture) => {
                f.write_str("Illegal chess capture")
            }
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Played => Ok(()),
            Self::Check => writeln!(f, "check"),
            Self::Checkmate(winner) => writeln!(f, "checkmate, {} wins", lower_case(*winner)),
            Self::Stalemate => writeln!(f, "stalemate, draw"),
            Self::Refused(refusal) => writeln!(f, "{refusal}"),
            Self::Board(grid) => {
                writeln!(f, "board\ta\tb\tc\td\te\tf\tg\th")?;
                (1..=8).rev().zip(grid).try_for_each(|(rank, row)| {
                    write!(f, "{rank}")?;
                    row.iter().try_for_each(|piece| write!(f, "\t{piece}"))?;
                    writeln!(f)
                })
            }
        }
    }
}

fn usage(f: &mut fmt::Formatter<'_>, amount: &str, verb: Verb) -> fmt::Result {
    let verb = match verb {
        Verb::Move => "mv",
        Verb::Capture => "cp",
    };
    write!(f, "Too {amount} arguments for {verb} command! It must be in the form of {verb} ai bj.")
}

fn lower_case(side: Color) -> &'static str {
    match side {
        Color::White => "white",
        Color::Black => "black",
    }
}

fn upper_case(side: Color) -> String {
    lower_case(side).to_ascii_uppercase()
}

//! Why there is no tour, and that in words.

use std::fmt::{self, Display, Formatter};

use crate::knight::{Board, Square, SquareNames};

/// A sentence lists at most so many squares, which are all that a small board has.
pub const MAX_LISTED: usize = 64;

pub enum Reason {
    AllBlocked,
    /// How many free squares have the start's colour, and how many the other.
    Colours(usize, usize),
    /// The given end is the start, or else no move from the start of a closed tour.
    MisplacedEnd {
        is_start: bool,
    },
    /// The given end has not the colour of the last of so many squares.
    EndColour {
        end: Square,
        free: usize,
    },
    /// A square with one neighbour, which is neither the start nor the given end.
    OtherEnd(Square),
    NoNeighbour(Square),
    /// Squares with one neighbour: any in a closed tour, or several besides an open tour's start.
    DeadEnds(Vec<Square>),
    /// A square with one neighbour, and not of the colour of the tour's last.
    WrongEnd(Square),
    Unreached {
        start: Square,
        square: Square,
    },
    SplitAtStart {
        start: Square,
        sides: [Square; 2],
    },
    /// A square, and the square that every way to it passes through.
    Pocket {
        start: Square,
        pocket: (Square, Square),
    },
    TwoPockets {
        start: Square,
        pockets: [(Square, Square); 2],
    },
    /// After the forced moves, a square has too few neighbours left.
    Starved {
        square: Square,
        neighbours: usize,
        forced: Vec<Square>,
    },
    Loop {
        forced: Vec<Square>,
    },
    /// Squares of one colour need more moves than their neighbours can take.
    Deficient {
        squares: Vec<Square>,
        needed: usize,
        offered: usize,
    },
    /// Squares of one colour need all the moves of their neighbours, and other squares are left.
    ClosedSet(Vec<Square>),
    EveryWayTried,
    /// No square starts a tour, and this is why the first that was tried does not.
    NoStart {
        first: Square,
        reason: Box<Self>,
    },
}

impl Reason {
    /// Whether an open tour from another square might escape it.
    pub fn depends_on_start(&self) -> bool {
        match self {
            Self::Colours(same, other) => same.abs_diff(*other) < 2,
            Self::DeadEnds(squares) => squares.len() < 3,
            Self::NoNeighbour(_) | Self::Unreached { .. } => false,
            _ => true,
        }
    }
}

/// A reason as a sentence. Lists come last, where cutting it short does least harm.
pub struct Sentence<'a> {
    pub reason: &'a Reason,
    pub is_closed: bool,
    pub board: Board,
    pub names: SquareNames,
}

impl Sentence<'_> {
    fn name(&self, square: Square) -> String {
        self.names.name(self.board, square)
    }

    fn list(&self, f: &mut Formatter<'_>, squares: &[Square]) -> fmt::Result {
        for (index, &square) in squares.iter().enumerate().take(MAX_LISTED) {
            let joint = match index {
                0 => "",
                _ if index + 1 == squares.len() => " and ",
                _ => ", ",
            };
            write!(f, "{joint}{}", self.name(square))?;
        }
        match squares.len().saturating_sub(MAX_LISTED) {
            0 => Ok(()),
            more => write!(f, " and {more} more"),
        }
    }
}

impl Display for Sentence<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let is_closed = self.is_closed;
        let name = |square: &Square| self.name(*square);
        match self.reason {
            Reason::AllBlocked => f.write_str("every square is blocked"),
            Reason::NoStart { first, reason } => {
                let reason = Sentence { reason, ..*self };
                write!(f, "no square starts a tour; from {}, for one, {reason}", name(first))
            }
            Reason::Colours(same, other) => {
                let rule = match is_closed {
                    true => "a closed tour needs as many of each",
                    false => "a tour needs as many of each, or one more of the start's",
                };
                write!(
                    f,
                    "the start's colour has {same} of the free squares and the other colour {other}, but {rule}"
                )
            }
            Reason::MisplacedEnd { is_start: true } => f.write_str(
                "a tour visits no square twice, so it cannot end on its start; a closed one ends a move from it",
            ),
            Reason::MisplacedEnd { is_start: false } => {
                f.write_str("a closed tour ends a move from its start, and this end is not")
            }
            Reason::EndColour { end, free } => write!(
                f,
                "colours alternate, so a tour of {free} squares {} on its start's colour, but {} {} that colour",
                if free % 2 == 1 { "ends" } else { "cannot end" },
                name(end),
                if free % 2 == 1 { "does not have" } else { "has" }
            ),
            Reason::OtherEnd(square) => {
                write!(f, "{} has only one neighbour, but is neither the start nor the end", name(square))
            }
            Reason::NoNeighbour(square) => write!(f, "no move leads to or from {}", name(square)),
            Reason::DeadEnds(squares) => {
                let rule = match is_closed {
                    true => "a closed tour needs two neighbours at every square",
                    false => "a tour can end on only one square",
                };
                write!(f, "{rule}, but {} has only one neighbour", name(&squares[0]))?;
                f.write_str(match squares.len() {
                    1 => "",
                    2 => ", and so does ",
                    _ => ", and so do ",
                })?;
                self.list(f, &squares[1..])
            }
            Reason::WrongEnd(square) => write!(
                f,
                "{} has only one neighbour, so the tour must end there, but colours alternate and its last square has the other colour",
                name(square)
            ),
            Reason::Unreached { start, square } => {
                write!(f, "no way leads from {} to {}", name(start), name(square))
            }
            Reason::SplitAtStart { start, sides: [one, other] } => write!(
                f,
                "every way from {} to {} passes through the start, {}, which the knight has already left",
                name(one),
                name(other),
                name(start)
            ),
            Reason::Pocket { start, pocket: (inside, gate) } => write!(
                f,
                "every way from {} to {} passes through {}, so the knight cannot come back",
                name(start),
                name(inside),
                name(gate)
            ),
            Reason::TwoPockets { start, pockets: [one, other] } => write!(
                f,
                "every way from {} to {} passes through {}, and every way to {} through {}, so the tour would have to end in two separate parts",
                name(start),
                name(&one.0),
                name(&one.1),
                name(&other.0),
                name(&other.1)
            ),
            Reason::Starved { square, neighbours, forced } => {
                let left = match (neighbours, is_closed) {
                    (0, _) => "no neighbour left",
                    (_, true) => "only one neighbour left",
                    (_, false) => "only one neighbour left, and cannot be the end,",
                };
                write!(f, "{} has {left} after the forced moves at ", name(square))?;
                self.list(f, forced)
            }
            Reason::Loop { forced } => {
                let trouble = if is_closed { "closes" } else { "closes a loop or ends" };
                write!(f, "the tour {trouble} too early after the forced moves at ")?;
                self.list(f, forced)
            }
            Reason::Deficient { squares, needed, offered } => {
                write!(
                    f,
                    "{} squares of one colour need {needed} moves in and out, but their neighbours can take only {offered}: ",
                    squares.len()
                )?;
                self.list(f, squares)
            }
            Reason::ClosedSet(squares) => {
                write!(
                    f,
                    "{} squares of one colour need every move that their neighbours have, so none leads on to the rest of the board: ",
                    squares.len()
                )?;
                self.list(f, squares)
            }
            Reason::EveryWayTried => f.write_str("every way has been tried, and each gets stuck"),
        }
    }
}

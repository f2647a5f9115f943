//! How far the moves of a game have been read.

use crate::chess::{AnyPosition, Move, Playable, Position};

/// A line's position. Its kind is a value and not a type, so that the grammar is compiled once.
#[derive(Clone, Copy, Debug)]
pub enum LinePosition {
    Standard(Position),
    Variant(AnyPosition),
}

impl From<LinePosition> for AnyPosition {
    #[inline]
    fn from(position: LinePosition) -> Self {
        match position {
            LinePosition::Standard(position) => position.into(),
            LinePosition::Variant(position) => position,
        }
    }
}

impl Playable for LinePosition {
    #[inline]
    fn standard(&self) -> Option<&Position> {
        if let Self::Standard(position) = self { Some(position) } else { None }
    }

    #[inline]
    fn play_unchecked(&mut self, m: Move) {
        match self {
            Self::Standard(position) => position.play_unchecked(m),
            Self::Variant(position) => *position = position.after(m),
        }
    }
}

/// The main line or a variation, as far as it has been played.
#[derive(Clone, Copy)]
pub struct Line {
    pub position: LinePosition,
    /// The position before the last move, where a variation would start.
    pub previous: LinePosition,
    pub plies: usize,
}

impl Line {
    pub fn new(position: LinePosition) -> Self {
        Self { position, previous: position, plies: 0 }
    }
}

pub struct State {
    pub line: Line,
    /// How many more plies the limit allows.
    pub plies_left: usize,
    /// What the text adds to the position's move number. After a FEN, the first number sets it.
    pub numbering: Option<u32>,
    pub misnumbered: bool,
    /// The last comment that may hide moves: `plies_left` at it, and how it came to hide them.
    pub suspect: Option<(usize, &'static str)>,
    /// Open variations, and where the outermost one begins.
    pub depth: usize,
    pub opened_at: usize,
    /// Words of the main line that look like moves, played or not.
    pub words: usize,
    /// Where the last `;` comment or `%` line ends, before which nothing is a token.
    pub free_text_end: usize,
}

impl State {
    /// Whether the text may give the next move this number. The position's own is never wrong.
    pub fn is_due(&self, number: u32) -> bool {
        let actual = self.line.position.fullmove_number();
        number == actual || self.numbering.is_none_or(|shift| number == actual.wrapping_add(shift))
    }
}

//! A game's start and main line, and nothing else.

use crate::{
    base::{Error, Location, Result, reserve},
    chess::{Move, Position},
    pgn::grammar::{Sink, Summary},
};

/// The main line of a game, from [`Reader::read_mainlines`](crate::pgn::Reader::read_mainlines).
#[derive(Clone, Debug)]
pub struct Mainline {
    start: Position,
    moves: Vec<Move>,
}

impl Mainline {
    /// Each move, with the position in which it was played.
    pub fn steps(&self) -> impl Iterator<Item = (Position, Move)> {
        self.moves.iter().scan(self.start, |position, &played| {
            let before = *position;
            position.play_unchecked(played);
            Some((before, played))
        })
    }
}

pub struct MainlineBuilder {
    line: Mainline,
    depth: usize,
}

impl MainlineBuilder {
    pub fn new() -> Self {
        Self { line: Mainline { start: Position::start(), moves: Vec::new() }, depth: 0 }
    }
}

impl Sink for MainlineBuilder {
    type Output = Mainline;
    const WANTS_TEXT: bool = false;

    fn begin(&mut self, start: Result<&Position, &Error>) -> Result<()> {
        self.line.start = *start.unwrap_or(&self.line.start);
        reserve(&mut self.line.moves, 128)
    }

    #[inline]
    fn play(&mut self, played: Move, _: impl FnOnce() -> Position) -> Result<()> {
        if self.depth == 0 {
            reserve(&mut self.line.moves, 1)?;
            self.line.moves.push(played);
        }
        Ok(())
    }

    fn open(&mut self) {
        self.depth += 1;
    }

    fn close(&mut self) -> Result<()> {
        self.depth -= 1;
        Ok(())
    }

    fn finish(self, _: Summary, _: impl FnOnce() -> Location) -> Mainline {
        self.line
    }
}

//! The last position of a game that was lost on time.

use crate::{
    base::{Error, Location, Result},
    chess::{Color, Move, Position},
    pgn::{
        grammar::{Sink, Summary},
        result::GameResult,
    },
};

/// A game that was lost on time, from [`Reader::check_timeouts`](crate::pgn::Reader::check_timeouts).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timeout {
    /// Where the game begins.
    pub location: Location,
    /// The side that was given the win.
    pub winner: Color,
    /// The end of the main line.
    pub position: Position,
}

#[derive(Default)]
pub struct TimeoutFinder {
    position: Position,
    /// What the first `Termination` tag says.
    is_timeout: Option<bool>,
    depth: usize,
}

/// The standard's "time forfeit", or a sentence such as "Tal won on time".
fn means_timeout(termination: &str) -> bool {
    let termination = termination.trim().to_ascii_lowercase();
    termination == "time forfeit" || termination.ends_with(" on time")
}

impl Sink for TimeoutFinder {
    type Output = Option<Timeout>;

    fn begin(&mut self, start: Result<&Position, &Error>) -> Result<()> {
        match start {
            Ok(start) => self.position = *start,
            Err(_) => self.is_timeout = Some(false),
        }
        Ok(())
    }

    fn tag(&mut self, name: &str, value: &str) -> Result<()> {
        if name.eq_ignore_ascii_case("Termination") {
            self.is_timeout.get_or_insert_with(|| means_timeout(value));
        }
        Ok(())
    }

    #[inline]
    fn play(&mut self, played: Move, _: impl FnOnce() -> Position) -> Result<()> {
        if self.is_timeout == Some(true) && self.depth == 0 {
            self.position.play_unchecked(played);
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

    fn finish(self, summary: Summary, location: impl FnOnce() -> Location) -> Option<Timeout> {
        let winner = match summary.result {
            GameResult::WhiteWins => Color::White,
            GameResult::BlackWins => Color::Black,
            _ => return None,
        };
        let is_timeout = self.is_timeout? && summary.fault.is_none();
        is_timeout.then(|| Timeout { location: location(), winner, position: self.position })
    }
}

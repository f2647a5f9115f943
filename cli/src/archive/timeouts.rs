//! Judging the games that were lost on time, for `check --timeouts`.

use destrier::{Color, Location, Verdict, pgn::Timeout};

use super::job::counted;

/// The counts of one file.
#[derive(Default)]
pub struct Timeouts {
    games: u64,
    wrong: u64,
    /// Those of the wrong ones for which no mate was found, though there may be one.
    unproved: u64,
}

impl Timeouts {
    /// Counts a game, and gives a line about it unless a mating line is found for its winner.
    pub fn judge(&mut self, file: &str, game: Timeout) -> destrier::Result<Option<String>> {
        self.games += 1;
        let answer = game.position.winnability(game.winner)?;
        let is_white = game.winner == Color::White;
        let result = if is_white { "1-0" } else { "0-1" };
        let finding = match answer.verdict() {
            Verdict::Winnable => return Ok(None),
            Verdict::Unwinnable => match (game.position.is_checkmate(), is_white) {
                (true, true) => "should be 0-1",
                (true, false) => "should be 1-0",
                (false, _) => "should be a draw",
            },
            Verdict::Unknown => {
                self.unproved += 1;
                "should be a draw, though that is unproved"
            }
        };
        self.wrong += 1;
        let Location { game, line, column } = game.location;
        Ok(Some(format!(
            "{file}:{line}:{column}: game {game}: {result} on time {finding}: {answer}"
        )))
    }

    pub fn counts(&self) -> Vec<String> {
        let mut counts = vec![
            counted(self.games, "timeout", "timeouts"),
            format!("{} wrongly lost", self.wrong),
        ];
        counts.extend((self.unproved > 0).then(|| format!("{} of them unproved", self.unproved)));
        counts
    }
}

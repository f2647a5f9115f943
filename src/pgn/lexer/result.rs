//! Results, as PGN spells them and as people do.

use super::{Text, is_delimiter};
use crate::pgn::result::GameResult;

impl GameResult {
    /// Reads a result as PGN spells it, or as people do.
    ///
    /// ```
    /// use destrier::pgn::GameResult;
    /// assert_eq!(GameResult::parse("½–½"), Some(GameResult::Draw));
    /// assert_eq!(GameResult::parse("1 : 0"), Some(GameResult::WhiteWins));
    /// ```
    pub fn parse(text: impl AsRef<[u8]>) -> Option<Self> {
        let usual = [Self::WhiteWins, Self::BlackWins, Self::Draw];
        if let Some(&result) = usual.iter().find(|usual| usual.as_str().as_bytes() == text.as_ref())
        {
            return Some(result);
        }
        let text = Text::new(text.as_ref());
        let (result, end) = text.result(text.blanks(0).end)?;
        text.byte(text.blanks(end).end).is_none().then_some(result)
    }
}

impl Text<'_> {
    /// Whether `1.` stands at `at`, and not `1...` or `1.3`.
    pub fn is_first_move_number(&self, at: usize) -> bool {
        self.byte(at) == Some(b'1')
            && self.byte(at + 1) == Some(b'.')
            && (!self.byte(at + 2).is_some_and(|byte| byte.is_ascii_digit())
                || self.eat(at + 2, "0-0").is_some())
            && self.eat(self.spaces(at + 2), ".").is_none()
    }

    /// The result at `at`, and its end.
    pub fn result(&self, at: usize) -> Option<(GameResult, usize)> {
        let half_points = |at| match self.char(at)? {
            ('½', end) => Some((1, end)),
            ('1', end) => Some(self.eat(end, "/2").map_or((2, end), |end| (1, end))),
            ('0', end) => Some(self.eat(end, ".5").map_or((0, end), |end| (1, end))),
            _ => None,
        };
        if self.byte(at)? == b'*' {
            return Some((GameResult::Unknown, at + 1));
        }
        let (white, middle) = half_points(at)?;
        let black = match self.char(self.spaces(middle)) {
            Some(('-' | ':', next)) => half_points(self.spaces(next)),
            _ => None,
        };
        let (result, end) = match (white, black) {
            (2, Some((0, end))) => (GameResult::WhiteWins, end),
            (0, Some((2, end))) => (GameResult::BlackWins, end),
            (1, Some((1, end))) => (GameResult::Draw, end),
            (1, None) if self.bytes[at] != b'0' => (GameResult::Draw, middle),
            _ => return None,
        };
        // `1 - 0-0` is no result, but two files joined without a line end give `1-01. e4`.
        let ends = self.char(end).is_none_or(|(c, _)| is_delimiter(c) || c.is_control());
        (ends || self.is_first_move_number(end)).then_some((result, end))
    }
}

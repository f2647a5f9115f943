//! Telling titles and other remarks between games from moves.

use super::{Text, Token, is_delimiter, looks_like_move};
use crate::{notation::is_pass, pgn::result::GameResult};

/// A line that is no PGN.
#[derive(Clone, Copy)]
pub struct Prose {
    pub end: usize,
    /// Nothing in it suggests a damaged game.
    pub is_title: bool,
    /// The next thing is a tag.
    pub before_tag: bool,
}

impl Text<'_> {
    /// The line from `at` on, unless it is moves. A line with a mistyped first move is moves, so
    /// that it gives an error instead of being passed over.
    pub fn prose(&self, at: usize) -> Option<Prose> {
        let usual = matches!(
            self.bytes[at..],
            [b'1', b'.', b' ', b'a'..=b'h', b'3' | b'4', b' ', ..]
                | [b'1', b'.', b'a'..=b'h', b'3' | b'4', b' ', ..]
        );
        if usual || self.opens_with_moves(at) || self.is_garbled(at) {
            return None;
        }
        let (mut end, mut word, mut moves) = (at, at, 0);
        let (mut has_result, mut is_title) = (false, true);
        while let Some((c, next)) = self.char(end)
            && c != '\n'
            && self.tag_start(end).is_none()
        {
            if is_delimiter(c) {
                moves += usize::from(looks_like_move(self.word(word..end).as_bytes()));
                word = next;
            }
            // The first result decides. Else each of many games on a line would read it to its end.
            if let Some((result, after)) = self.result(end) {
                if moves > 0 && !has_result {
                    return None;
                }
                has_result = true;
                is_title &= result == GameResult::Unknown || word != end;
                if self.is_first_move_number(self.spaces(after)) {
                    return Some(Prose { end: after, is_title: false, before_tag: false });
                }
            }
            is_title &= !c.is_ascii_control() && self.eat(end, "\"]").is_none();
            end = next;
        }
        moves += usize::from(looks_like_move(self.word(word..end).as_bytes()));
        let before_tag = self.tag_start(self.blanks(end).end).is_some();
        let is_moves = !before_tag && !has_result && (moves > 1 || self.is_first_move_number(at));
        (!is_moves).then_some(Prose { end, is_title: is_title && moves == 0, before_tag })
    }

    /// Whether the text from `at` on was appended from a file in another encoding. Wide characters
    /// among narrow ones show their zeros; narrow ones among wide ones never end their line.
    pub fn is_garbled(&self, at: usize) -> bool {
        self.has_nul_bytes(at)
            || self.charset.storage.is_wide()
                && (at..at + 1024).map_while(|at| self.byte(at)).all(|byte| !byte.is_ascii())
                && self.byte(at + 24).is_some()
    }

    /// Whether there are zeros among the next bytes. Nothing but zeros is only padding.
    pub fn has_nul_bytes(&self, at: usize) -> bool {
        let ahead = (at..at + 4).map_while(|at| self.byte(at));
        ahead.clone().any(|byte| byte == 0) && ahead.clone().any(|byte| byte > b' ')
    }

    /// A line such as `[My games]`, if it has no quote and a blank line sets it apart from the tags.
    pub fn bracketed_title(&self, at: usize) -> Option<Prose> {
        let end =
            self.tag_start(at).is_none().then(|| self.skip(at, |c| !matches!(c, '\n' | '"')))?;
        let gap = self.blanks(end);
        let before_tag = gap.line_ends > 1 && self.tag_start(gap.end).is_some();
        before_tag.then_some(Prose { end, is_title: false, before_tag })
    }

    fn opens_with_moves(&self, mut at: usize) -> bool {
        let mut numbered = false;
        // As in `1. ... e5`.
        for _ in 0..3 {
            let (token, end) = self.token(at);
            let gap = self.blanks(end);
            match token {
                Token::Number(_) | Token::Filler => numbered = true,
                // Without a number, `---` is a rule between games.
                Token::Word(word) if numbered && is_pass(word.as_bytes()) => return true,
                Token::Word(word) => return looks_like_move(word.as_bytes()),
                Token::Comment(_) => return true,
                Token::Nag(_) => return numbered || self.bytes[at] == b'$',
                // But `*** Games ***` is a title.
                Token::Result(_) if gap.line_ends > 0 => return true,
                Token::Result(_) => match self.byte(gap.end) {
                    None | Some(b'[' | b'{' | b';') => return true,
                    Some(b'*') => return false,
                    _ => {}
                },
                _ => return false,
            }
            at = gap.end;
        }
        false
    }
}

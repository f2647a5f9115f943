//! Comments, and finding the next game when one is not closed.

use super::{Span, Text};

/// How deep braces may nest in a comment. It also bounds how often a text is searched.
const MAX_DEPTH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommentKind {
    /// `{...}`.
    Braces,
    /// `; ...` to the end of the line.
    Line,
    /// In braces, with another `{` inside: its own `}` may be missing.
    HoldsBrace,
    /// In braces, with what looks like the start of a game inside.
    HoldsGame,
    /// It ends where the next game starts.
    Unclosed,
}

#[derive(Clone, Debug)]
pub struct Comment {
    pub kind: CommentKind,
    pub text: Span,
    pub end: usize,
}

impl Text<'_> {
    /// The comment whose `;` stands at `at`.
    pub fn line_comment(&self, at: usize) -> Comment {
        let end = self.line_end(at);
        Comment { kind: CommentKind::Line, text: at + 1..end, end }
    }

    /// The `}` of the comment whose `{` stands at `at`, if nothing in it needs a closer look.
    #[inline(always)]
    pub fn plain_comment_close(&self, at: usize) -> Option<usize> {
        let mut stop = at;
        loop {
            stop = self.find(stop + 1, [b'}', b'{', b'"', b'\n', b'\r']);
            match self.bytes.get(stop..)? {
                [b'}', ..] => return Some(stop),
                // Neither a tag nor `1.` begins so.
                [b'\n', b'1', b'0'..=b':', ..] | [b'\r', b'\n', ..] => {}
                [b'\n', b'!'..=b'0' | b'2'..=b'Z' | b'a'..=b'~', ..] => {}
                _ => return None,
            }
        }
    }

    /// The comment whose `{` stands at `at`.
    pub fn brace_comment(&self, at: usize) -> Comment {
        let closed = |kind, close| Comment { kind, text: at + 1..close, end: close + 1 };
        let unclosed = |end| Comment { kind: CommentKind::Unclosed, text: at + 1..end, end };
        if let Some(close) = self.plain_comment_close(at) {
            return closed(CommentKind::Braces, close);
        }
        let stop = self.next_game(at + 1, Some(b'}'));
        match self.byte(stop) {
            Some(b'}') if self.bytes[at + 1..stop].contains(&b'{') => {
                let close = self.nearby(stop, |near| near.balancing_close(at));
                closed(CommentKind::HoldsBrace, close.unwrap_or(stop))
            }
            Some(b'}') => closed(CommentKind::Braces, stop),
            _ => match self.nearby(stop, |near| near.unmatched_close(stop)) {
                Some(close) => closed(CommentKind::HoldsGame, close),
                None => unclosed(stop),
            },
        }
    }

    /// The `}` that balances the `{` at `at`, if there is one before the next game.
    fn balancing_close(&self, mut at: usize) -> Option<usize> {
        let mut depth = 0;
        loop {
            let close = self.next_game(at, Some(b'}'));
            depth += self.bytes[at..close].iter().filter(|&&byte| byte == b'{').count();
            match (self.byte(close)?, depth) {
                (b'}', 1) => return Some(close),
                (b'}', ..=MAX_DEPTH) => (at, depth) = (close + 1, depth - 1),
                _ => return None,
            }
        }
    }

    /// The next brace, if it is a `}` outside a tag. Any `{` ends the search, so that no two
    /// comments search the same text.
    fn unmatched_close(&self, mut at: usize) -> Option<usize> {
        loop {
            at = self.find(at, [b'}', b'{', b'[']);
            at = match self.byte(at)? {
                b'}' => return Some(at),
                b'{' => return None,
                _ => match self.tag_start(at).and_then(|_| self.tag(at).ok()) {
                    Some(tag) if self.bytes[at..tag.end].contains(&b'{') => return None,
                    tag => tag.map_or(at + 1, |tag| tag.end),
                },
            }
        }
    }

    /// Where a game seems to start, if the text from `at` on is not to be trusted: at a tag that
    /// begins a line or follows a result, or at `1.` on the line after a result. The search also
    /// ends at the byte `stop`, and at the end of the text.
    pub fn next_game(&self, mut at: usize, stop: Option<u8>) -> usize {
        let stop = stop.unwrap_or(b'\n');
        loop {
            // 0xe2 and 0xc2 begin Unicode's line ends, and 0xbd is or ends `½`.
            at = self.find(at, [stop, b'\n', b'\r', b'*', b'0', b'1', 0xbd, 0xc2, 0xe2]);
            let result = match self.byte(at) {
                Some(0xbd) if self.is_inside_character(at) => None,
                Some(b'0' | b'1') if self.is_inside_number(at) => None,
                Some(byte) if byte != stop || byte == b'\n' => self.result(at),
                _ => return at,
            };
            let gap = self.blanks(result.map_or(at, |(_, end)| end));
            let (new_line, after_result) = (gap.line_ends > 0, result.is_some());
            let tag = || self.tag_start(gap.end).is_some() && self.tag(gap.end).is_ok();
            if (new_line || after_result) && tag()
                || new_line && after_result && self.is_first_move_number(gap.end)
            {
                return gap.end;
            }
            at = gap.end.max(at + 1);
        }
    }

    /// As the `1/2` in an engine's `+0.41/2`. A move's rank may touch a result, as in `e41-0`.
    fn is_inside_number(&self, at: usize) -> bool {
        matches!(self.bytes[..at], [.., b'0'..=b'9', b'.'] | [.., b'.', b'0'..=b'9'])
    }

    fn is_inside_character(&self, at: usize) -> bool {
        (at.saturating_sub(3)..at).any(|start| self.char(start).is_some_and(|(_, end)| end > at))
    }

    /// As [`Self::next_game`], but never in the middle of a run of tags.
    pub fn next_game_start(&self, mut at: usize) -> Option<usize> {
        loop {
            at = self.next_game(at, None);
            self.byte(at)?;
            let before = self.bytes[..at].trim_ascii_end();
            if !before.ends_with(b"]") || self.eat(at, "[Event ").is_some() {
                return Some(at);
            }
        }
    }
}

//! Comments and marks, and whether they may be hiding moves.

use arrayvec::ArrayVec;

use super::{Lane, Parser, Sink, state::State};
use crate::{
    base::{Result, Status},
    notation::typeset::{INVISIBLE, plain},
    pgn::lexer::{Comment, CommentKind, Span, Token, looks_like_move},
};

impl<S: Sink> Parser<'_, S> {
    pub(super) fn keep_comment(&mut self, comment: &Comment) -> Result<()> {
        if !self.sink.wants_comments() || self.lane == Lane::Tags || self.summary.fault.is_some() {
            return Ok(());
        }
        let text = self.text.charset.decode(&self.text.bytes[comment.text.clone()])?;
        self.sink.comment(&text, comment.kind)
    }

    /// Reports a comment that may have swallowed moves or games.
    pub(super) fn inspect_comment(&mut self, comment: &Comment) {
        let brace = comment.text.start - 1..comment.text.start;
        match comment.kind {
            CommentKind::Braces | CommentKind::Line => {}
            CommentKind::HoldsBrace => {
                self.warn(&brace, "this comment has a '{' in it, so its own '}' may be missing");
            }
            CommentKind::HoldsGame => {
                self.warn(&brace, "a game starts inside this comment, so its '}' may be missing");
            }
            CommentKind::Unclosed => self.refuse(&brace, "this comment is never closed"),
        }
    }

    /// People forget a `}`, or put `;` between moves, not knowing that it starts a comment. The next
    /// move number shows whether moves were lost; if the result was too, `judge_result` says so.
    pub(super) fn look_for_lost_moves(&mut self, state: &mut State, comment: &Comment) {
        let Span { start, end } = comment.text;
        if matches!(comment.kind, CommentKind::HoldsBrace | CommentKind::HoldsGame) {
            state.suspect = Some((state.plies_left, "a comment before it has lost its '}'"));
        }
        let mut words = self.text.bytes[start..end].split(|byte| b" .".contains(byte));
        if comment.kind == CommentKind::Line && words.any(looks_like_move) {
            state.suspect = Some((state.plies_left, "a ';' before it has made a comment of moves"));
        }
        if comment.kind == CommentKind::Line
            && let Some(first) = self.text.excerpt(start, end - start).first_move(0)
            && first.number.is_none_or(|number| state.is_due(number))
            && looks_like_move(first.word.as_bytes())
            && self.read_move(state, first.word.as_bytes()).is_ok()
            && !self.ends_in_result()
        {
            let message =
                "this ';' makes a comment of the rest of the line, and of the move that is due";
            self.warn(&(start - 1..start), message);
        }
    }

    /// Games with no tags, numbers or results cannot be told from one game in paragraphs.
    #[cold]
    pub(super) fn look_for_several_games(&mut self) {
        let text = self.text.bytes[..self.at].trim_ascii_end();
        if text.iter().any(|byte| b".{;%".contains(byte)) || self.summary.fault.is_some() {
            return;
        }
        let mut at = 0;
        while at < text.len() {
            let gap = self.text.blanks(at);
            if gap.line_ends > 1 {
                let message = "a blank line ends no game: to part two, put a result such as * here";
                return self.warn(&(at..at), message);
            }
            at = gap.end + 1;
        }
    }

    /// A mark between a number and its move may be all that is left of a figurine, as in `2. ? f3`.
    pub(super) fn nag(&mut self, state: &State, nag: u8, span: &Span) -> Result<()> {
        // "With the idea", "better is" and their like belong before a move.
        let may_lead = self.text.bytes[span.start] == b'$' || (140..=143).contains(&nag);
        if may_lead || !self.follows_number(state, span.start) {
            return self.sink.nag(nag);
        }
        self.refuse(span, "a move must follow the move number, and not a mark");
        Ok(())
    }

    /// This looks back, because the shortcut takes most numbers and leaves no trace of them.
    pub(super) fn follows_number(&self, state: &State, at: usize) -> bool {
        const REACH: usize = 32;
        let before = self.text.bytes[state.free_text_end..at].trim_ascii_end();
        let before = &before[before.len().saturating_sub(REACH)..];
        let before: ArrayVec<char, REACH> = self.text.charset.chars(before).map(plain).collect();
        let is_gap = |c: &&char| matches!(**c, ' ' | '\n' | INVISIBLE);
        let word = before.iter().rev().skip_while(|c| is_gap(c) || **c == '.');
        let mut word = word.take_while(|c| !is_gap(c) && !"(){}".contains(**c));
        word.clone().all(char::is_ascii_digit) && word.any(|&c| c != '0')
    }

    /// A letter such as `N` between two moves is a mark, if no such piece could make the second.
    #[cold]
    pub(super) fn is_mark(&self, state: &State, letter: &str, span: &Span) -> bool {
        let (Token::Word(next), _) = self.text.token(self.text.blanks(span.end).end) else {
            return false;
        };
        let joined = self.read_move(state, format!("{letter}{}", next.to_lowercase()).as_bytes());
        self.is_playing(state)
            && state.line.plies > 0
            && !self.follows_number(state, span.start)
            && joined.is_err_and(|e| matches!(e.status(), Status::NoSuchMove | Status::Syntax))
    }
}

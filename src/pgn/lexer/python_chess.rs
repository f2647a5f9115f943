//! The lexer's tokens, for python-chess's visitors: they play each move themselves, and go on after
//! an error, so the grammar cannot serve them. Only what python-chess knows is passed on.

use std::iter;

use memchr::memchr;

use super::{Text, Token, Word, looks_like_move};

/// A piece of movetext.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveToken<'a> {
    /// What is meant for a move, without its check sign.
    Move(Word),
    /// What stands in braces, less one space at each end.
    Comment(&'a [u8]),
    /// `$14`, or a mark such as `!?`.
    Nag(u32),
    /// `(`.
    Open,
    /// `)`.
    Close,
    /// One of the four, as the standard spells it.
    Result(&'static str),
}

/// Whether a sign is in no move, and so parts words: `"e4"` and `e4<br>` hold a move.
fn parts_words(byte: &u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`' | b'<' | b'>' | b'[' | b']' | b'|' | b'_' | b'&' | b'\\')
}

/// The tokens of one game's movetext, in UTF-8. A comment ends at its first `}`.
pub fn move_tokens(bytes: &[u8]) -> impl Iterator<Item = MoveToken<'_>> {
    let (text, mut at, mut next_sign) = (Text::new(bytes), 0, 0);
    iter::from_fn(move || {
        loop {
            let start = text.blanks(at).end;
            match *bytes.get(start..)? {
                [] => return None,
                [b'{', ..] => {
                    let close = memchr(b'}', &bytes[start..]).map_or(bytes.len(), |n| start + n);
                    at = bytes.len().min(close + 1);
                    let comment = &bytes[start + 1..close];
                    let comment = comment.strip_prefix(b" ").unwrap_or(comment);
                    let trimmed = comment.strip_suffix(b" ").filter(|_| at > close);
                    return Some(MoveToken::Comment(trimmed.unwrap_or(comment)));
                }
                [b';', ..] => at = text.line_end(start),
                [b'!' | b'?', ..] => {
                    const MARKS: [&[u8]; 6] = [b"!", b"?", b"!!", b"??", b"!?", b"?!"];
                    let index = MARKS.iter().rposition(|mark| bytes[start..].starts_with(mark))?;
                    at = start + MARKS[index].len();
                    return Some(MoveToken::Nag(index as u32 + 1));
                }
                [b'[', ..] if text.tag_start(start).is_some() => {
                    at = text.tag(start).map_or_else(|end| end, |tag| tag.end);
                }
                [sign, ..] if parts_words(&sign) => at = start + 1,
                _ => {
                    if next_sign <= start {
                        next_sign =
                            start + bytes[start..].iter().take_while(|it| !parts_words(it)).count();
                    }
                    let mut token;
                    (token, at) = Text::new(&bytes[..next_sign]).token(start);
                    if matches!(token, Token::Word(_))
                        && let Some(length) = glued_move(&bytes[start..at])
                    {
                        at = start + length;
                        token = Token::Word(text.word(start..at));
                    }
                    if let Some(token) = known(token, &bytes[start..at]) {
                        return Some(token);
                    }
                }
            }
        }
    })
}

fn has_square(word: &[u8]) -> bool {
    word.windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']))
}

/// The length of the move in a word that goes on after it, as `Nf31-0` and `e52.Nf3` do. A long word
/// is left whole, since each of its parts would be scanned to its end.
fn glued_move(word: &[u8]) -> Option<usize> {
    if word.len() > 32 || looks_like_move(word) {
        return None;
    }
    (2..word.len()).rev().find(|&length| {
        let head = &word[..length];
        looks_like_move(head) && (has_square(head) || matches!(head, [b'O' | b'0', b'-', ..]))
    })
}

fn known(token: Token, written: &[u8]) -> Option<MoveToken<'static>> {
    match token {
        _ if written.starts_with(b"$") => {
            str::from_utf8(&written[1..]).ok()?.parse().ok().map(MoveToken::Nag)
        }
        Token::Word(mut word) => {
            word.truncate(word.trim_end_matches(['+', '#']).len());
            let is_meant = looks_like_move(word.as_bytes()) || has_square(written);
            (is_meant || *word == *"@@@@").then_some(MoveToken::Move(word))
        }
        Token::Open => Some(MoveToken::Open),
        Token::Close => Some(MoveToken::Close),
        Token::Result(result) => Some(result.as_str())
            .filter(|standard| standard.as_bytes() == written)
            .map(MoveToken::Result),
        _ => None,
    }
}

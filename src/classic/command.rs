//! What the shell's words mean.

use super::{Refusal, Verb, Word, Words};
use crate::chess::{PieceKind, Square};

/// A line's first word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Play(Verb),
    Show,
    Quit,
}

impl Command {
    pub(super) fn parse(word: &Word) -> Option<Self> {
        match word.text.as_slice() {
            b"mv" => Some(Self::Play(Verb::Move)),
            b"cp" => Some(Self::Play(Verb::Capture)),
            b"show" => Some(Self::Show),
            b"quit" => Some(Self::Quit),
            _ => None,
        }
    }
}

/// A well-formed `mv` or `cp`, not yet judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// Which of the two it is.
    pub verb: Verb,
    /// The first square.
    pub source: Square,
    /// The second square.
    pub target: Square,
    /// The piece named for a promotion. With none, a pawn becomes a queen.
    pub promotion: Option<PieceKind>,
}

impl Request {
    /// Reads the two squares that follow `mv` or `cp`, and always the whole line.
    pub fn read(verb: Verb, words: &mut Words<impl Iterator<Item = u8>>) -> Result<Self, Refusal> {
        let source = words.next().ok_or(Refusal::TooFewArguments(verb))?;
        let target = words.after(&source).ok_or(Refusal::TooFewArguments(verb))?;
        if !target.ends_line {
            words.finish_line(&target);
            return Err(Refusal::TooManyArguments(verb));
        }
        Self::from_words(verb, &source, &target).ok_or(Refusal::NotASquare)
    }

    /// Reads two texts that each hold one square, as the shell would read them.
    pub fn parse(verb: Verb, source: &[u8], target: &[u8]) -> Option<Self> {
        let only_word = |text: &[u8]| {
            let mut words = Words::new(text.iter().copied());
            words.next().filter(|_| words.next().is_none())
        };
        Self::from_words(verb, &only_word(source)?, &only_word(target)?)
    }

    fn from_words(verb: Verb, source: &Word, target: &Word) -> Option<Self> {
        let (square, suffix) = target.text.split_at_checked(2)?;
        let promotion = match suffix {
            [] => None,
            [letter] | [b'=', letter] => {
                Some(PROMOTIONS.iter().find(|p| p.letter == *letter)?.kind)
            }
            _ => return None,
        };
        let (source, target) = (Square::parse(&source.text)?, Square::parse(square)?);
        Some(Self { verb, source, target, promotion })
    }
}

struct Promotion {
    kind: PieceKind,
    letter: u8,
    name: &'static [u8],
}

const PROMOTIONS: [Promotion; 4] = [
    Promotion { kind: PieceKind::Queen, letter: b'q', name: b"queen" },
    Promotion { kind: PieceKind::Rook, letter: b'r', name: b"rook" },
    Promotion { kind: PieceKind::Bishop, letter: b'b', name: b"bishop" },
    Promotion { kind: PieceKind::Knight, letter: b'n', name: b"knight" },
];

impl<I: Iterator<Item = u8>> Words<I> {
    /// Reads a line that answers [`PROMOTION_QUESTION`](super::PROMOTION_QUESTION); `None` means
    /// "ask again". A command or the end of the input chooses the queen, and is left to be read.
    pub fn promotion_answer(&mut self) -> Option<PieceKind> {
        let Some(word) = self.next() else { return Some(PieceKind::Queen) };
        if Command::parse(&word).is_some() {
            self.put_back(&word);
            return Some(PieceKind::Queen);
        }
        self.finish_line(&word);
        let answer = word.text.as_slice();
        let chosen = PROMOTIONS.iter().find(|piece| {
            answer == [piece.letter] || answer == piece.name || answer == [b'0' + piece.kind as u8]
        });
        chosen.filter(|_| word.ends_line).map(|piece| piece.kind)
    }
}

//! `str::parse` for the types of chess.

use std::str::FromStr;

use crate::{
    base::{Error, Printable, Result, Status},
    chess::{Color, Move, Piece, PieceKind, Position, Rules, Square},
};

/// Reads `text` without the blanks around it, or says what it should have been.
fn read<T>(text: &str, expected: &str, reader: impl FnOnce(&[u8]) -> Option<T>) -> Result<T> {
    reader(text.trim().as_bytes()).ok_or_else(|| {
        let message = format_args!("'{}' is no {expected}", Printable(text.as_bytes()));
        Error::new(Status::Syntax, message).with_token(text)
    })
}

/// Of `choices`, the one whose letter or name `text` is, in either case.
fn by_letter_or_name<T: Copy + ToString>(
    text: &[u8],
    choices: &[T],
    letter: impl Fn(T) -> u8,
) -> Option<T> {
    choices.iter().copied().find(|&choice| {
        text.eq_ignore_ascii_case(&[letter(choice)])
            || text.eq_ignore_ascii_case(choice.to_string().as_bytes())
    })
}

/// Reads FEN by [`Rules::STANDARD`]. [`Position::from_fen`] takes other rules.
impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_fen(text, Rules::STANDARD)
    }
}

/// Reads UCI, such as `e2e4`. SAN needs a position: see [`Position::parse_move`].
impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_uci(text.trim())
    }
}

/// Reads `e4` or `E4`.
impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(text, "square, from a1 to h8", |text| match *text {
            [file, rank] => Self::parse(&[file.to_ascii_lowercase(), rank]),
            _ => None,
        })
    }
}

/// Reads `white`, `black`, `w` or `b`, in either case.
impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(text, "colour: write white, black, w or b", |text| {
            by_letter_or_name(text, &Self::ALL, |color| b"wb"[color as usize])
        })
    }
}

/// Reads an English letter or name, such as `N` or `knight`, in either case.
impl FromStr for PieceKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(text, "kind of piece, such as N or knight", |text| {
            by_letter_or_name(text, &Self::ALL, Self::letter)
        })
    }
}

/// Reads a letter of FEN: `N` is White's knight, and `n` Black's.
impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(text, "piece: White's are PNBRQK, and Black's pnbrqk", |text| {
            let &[letter] = text else { return None };
            let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
            Some(Self::new(color, PieceKind::from_letter(letter)?))
        })
    }
}

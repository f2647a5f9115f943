//! Splitting typed or saved commands into words.

use std::{collections::VecDeque, str};

use arrayvec::ArrayVec;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::notation::typeset;

/// A word in lower case, cut to a length that no command, square or piece's name reaches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub(super) text: ArrayVec<u8, 8>,
    pub(super) ends_line: bool,
}

/// The words of a stream of bytes. It never looks past the end of a line, so it suits a terminal.
///
/// The bytes are UTF-8, unless a byte-order mark says UTF-16. Capitals are folded. Any white space
/// is a blank, and LF, CR and the end of the input end a line. Empty lines and invisible marks are
/// passed over.
#[derive(Debug)]
pub struct Words<I> {
    input: I,
    /// Bytes that were looked at, and belong to what comes next.
    ahead: VecDeque<u8>,
    /// Known once the first bytes are read.
    encoding: Option<&'static Encoding>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symbol {
    Blank,
    LineEnd,
    Invisible,
    Char(char),
    /// A byte above ASCII that is no part of a character. The driver gets it as it is.
    Raw(u8),
}

impl From<char> for Symbol {
    fn from(c: char) -> Self {
        match typeset::plain(c) {
            ' ' => Self::Blank,
            '\n' => Self::LineEnd,
            typeset::INVISIBLE => Self::Invisible,
            // `strcmp` would stop at a NUL, and take "quit\0e" for "quit".
            '\0' => Self::Char('?'),
            _ => Self::Char(c.to_ascii_lowercase()),
        }
    }
}

impl From<u8> for Symbol {
    /// A byte on its own, which may be a code page's no-break space.
    fn from(byte: u8) -> Self {
        match byte {
            0..0x80 | 0xa0 => char::from(byte).into(),
            _ => Self::Raw(byte),
        }
    }
}

impl<I: Iterator<Item = u8>> Words<I> {
    /// Reads from `input`, as late as possible.
    pub const fn new(input: I) -> Self {
        Self { input, ahead: VecDeque::new(), encoding: None }
    }

    /// Passes each byte of the next word to `keep`, and tells whether the word ends its line.
    /// `None` is the end of the input.
    pub fn read(&mut self, mut keep: impl FnMut(u8)) -> Option<bool> {
        self.skip(|symbol| matches!(symbol, Symbol::Blank | Symbol::LineEnd))?;
        while let Some((symbol, width)) = self.peek() {
            match symbol {
                Symbol::Blank | Symbol::LineEnd => break,
                Symbol::Invisible => {}
                Symbol::Char(c) => c.encode_utf8(&mut [0; 4]).bytes().for_each(&mut keep),
                Symbol::Raw(byte) => keep(byte),
            }
            self.consume(width);
        }
        // The LF of a CRLF is left as an empty line: waiting for it would hang on a lone CR.
        Some(match self.skip(|symbol| symbol == Symbol::Blank) {
            Some((Symbol::LineEnd, width)) => {
                self.consume(width);
                true
            }
            next => next.is_none(),
        })
    }

    /// Offers the bytes that were only looked at to `take_back`, last first, until it refuses one.
    pub fn give_back(&mut self, mut take_back: impl FnMut(u8) -> bool) {
        while self.ahead.back().is_some_and(|&byte| take_back(byte)) {
            self.ahead.pop_back();
        }
    }

    /// The word after `word` on its line.
    pub(super) fn after(&mut self, word: &Word) -> Option<Word> {
        if word.ends_line { None } else { self.next() }
    }

    /// Drops what follows `word` on its line.
    pub(super) fn finish_line(&mut self, word: &Word) {
        if !word.ends_line {
            while self.read(|_| {}) == Some(false) {}
        }
    }

    /// Makes an ASCII word that was just read the next one again.
    pub(super) fn put_back(&mut self, word: &Word) {
        let ending = if word.ends_line { b'\n' } else { b' ' };
        for &byte in word.text.iter().chain([&ending]).rev() {
            let encoded: &[u8] = match self.encoding {
                Some(encoding) if encoding == UTF_16BE => &[0, byte],
                Some(encoding) if encoding == UTF_16LE => &[byte, 0],
                _ => &[byte],
            };
            encoded.iter().rev().for_each(|&byte| self.ahead.push_front(byte));
        }
    }

    /// Drops unwanted symbols, and returns the first other one without taking it.
    fn skip(&mut self, unwanted: impl Fn(Symbol) -> bool) -> Option<(Symbol, usize)> {
        loop {
            let (symbol, width) = self.peek()?;
            if symbol != Symbol::Invisible && !unwanted(symbol) {
                return Some((symbol, width));
            }
            self.consume(width);
        }
    }

    /// The next symbol, and how many bytes it takes.
    fn peek(&mut self) -> Option<(Symbol, usize)> {
        let Some(first) = self.byte(0) else {
            // A program that reopens its input starts a new file.
            self.encoding = None;
            return None;
        };
        let encoding = self.encoding.unwrap_or_else(|| self.marked_encoding(first));
        self.encoding = Some(encoding);
        if encoding == UTF_8 && first.is_ascii() {
            return Some((char::from(first).into(), 1));
        }
        self.decode(encoding).map(|(c, width)| (c.into(), width)).or(Some((first.into(), 1)))
    }

    fn marked_encoding(&mut self, first: u8) -> &'static Encoding {
        // No mark begins with ASCII, and reading on after a line end would block on a terminal.
        let second = if first.is_ascii() { None } else { self.byte(1) };
        second.and_then(|second| Encoding::for_bom(&[first, second])).map_or(UTF_8, |mark| mark.0)
    }

    /// The next character and its width, or `None` if the next byte begins none. It reads byte by
    /// byte, since what follows belongs to the driver's `getchar`. The decoder of `encoding_rs` would
    /// add 190 KB of tables for other encodings to every course program.
    fn decode(&mut self, encoding: &'static Encoding) -> Option<(char, usize)> {
        if encoding == UTF_8 {
            let mut bytes = ArrayVec::<u8, 4>::new();
            loop {
                bytes.push(self.byte(bytes.len())?);
                match str::from_utf8(&bytes) {
                    Ok(text) => return Some((text.chars().next()?, bytes.len())),
                    Err(error) if error.error_len().is_some() => return None,
                    Err(_) => {}
                }
            }
        }
        let unit = if encoding == UTF_16BE { u16::from_be_bytes } else { u16::from_le_bytes };
        let units = (0..2).map_while(|n| Some(unit([self.byte(2 * n)?, self.byte(2 * n + 1)?])));
        let decoded = char::decode_utf16(units).next()?;
        Some(decoded.map_or((char::REPLACEMENT_CHARACTER, 2), |c| (c, 2 * c.len_utf16())))
    }

    fn byte(&mut self, index: usize) -> Option<u8> {
        while self.ahead.len() <= index {
            self.ahead.push_back(self.input.next()?);
        }
        Some(self.ahead[index])
    }

    fn consume(&mut self, width: usize) {
        for _ in 0..width {
            self.ahead.pop_front();
        }
    }
}

impl<I: Iterator<Item = u8>> Iterator for Words<I> {
    type Item = Word;

    fn next(&mut self) -> Option<Word> {
        let mut text = ArrayVec::new();
        let ends_line = self.read(|byte| text.try_push(byte).unwrap_or_default())?;
        Some(Word { text, ends_line })
    }
}

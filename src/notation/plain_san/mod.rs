//! The fast reader of SAN as programs write it: a head such as `Nbx`, which is looked up in a table,
//! a target, and perhaps a check sign. What it declines goes to `move_text` and `move_reader`.

use crate::chess::{Bitboard, Move, Mover, PieceKind, Position, Replay, Square, Wing};

/// Up to three letters, and what they say. It fills a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Head {
    letters: u64,
    mover: Mover,
}

const PIECES: &[u8] = b"NBRQK";
const HINTS: &[u8] = b"abcdefgh12345678";

/// Each head's letters add up to a place of its own in [`HEADS`]: an `x` counts 1, a file or rank
/// an even number, and a piece more than any two of those.
static WEIGHTS: [u8; 256] = {
    let mut table = [0; 256];
    table[b'x' as usize] = 1;
    let mut n = 0;
    while n < HINTS.len() {
        table[HINTS[n] as usize] = 2 * (n as u8 + 1);
        table[PIECES[n % 5] as usize] = 34 * (n as u8 % 5 + 1);
        n += 1;
    }
    table
};

#[inline(always)]
const fn place(letters: u64) -> usize {
    let [a, b, c, ..] = letters.to_le_bytes();
    WEIGHTS[a as usize].wrapping_add(WEIGHTS[b as usize]).wrapping_add(WEIGHTS[c as usize]) as usize
}

static HEADS: [Head; 256] = {
    let mut table = [Head { letters: 0, mover: Mover::NONE }; 256];
    let mut form = 0;
    while form < 6 * 17 * 2 {
        // 0 is no piece letter, and no hint.
        let (piece, hint, captures) = (form / 34, form / 2 % 17, form % 2 == 1);
        form += 1;
        let (mut letters, mut among) = (if captures { b'x' as u64 } else { 0 }, Bitboard::ALL);
        if hint > 0 {
            letters = letters << 8 | HINTS[hint - 1] as u64;
            among = if hint <= 8 {
                Bitboard::file(hint as u8 - 1)
            } else {
                Bitboard::rank(hint as u8 - 9)
            };
        }
        if piece > 0 {
            letters = letters << 8 | PIECES[piece - 1] as u64;
        } else if hint > 8 || captures != (hint > 0) {
            // A pawn names its file when it captures, and only then.
            continue;
        }
        let mover = Mover::new(PieceKind::ALL[piece], among, captures);
        table[place(letters)] = Head { letters, mover };
    }
    table
};

/// A move in plain SAN, not yet held against a position.
#[derive(Clone, Copy, Default)]
pub struct PlainSan {
    head: u8,
    to: u8,
}

impl PlainSan {
    /// Reads the first `len` of eight bytes, none of which is zero.
    #[inline(always)]
    pub fn read(bytes: &[u8; 8], len: usize) -> Option<Self> {
        let head_len = without_check_sign(len, bytes[len.wrapping_sub(1) % 8]).wrapping_sub(2);
        let mask = HEAD_MASKS.get(head_len)?;
        Self::new(u64::from_le_bytes(*bytes) & mask, &[bytes[head_len], bytes[head_len + 1]])
    }

    /// Reads a text that has nothing after it to look at.
    #[inline(always)]
    fn parse(text: &[u8]) -> Option<Self> {
        let text = &text[..without_check_sign(text.len(), *text.last()?)];
        let (head, target) = text.split_last_chunk()?;
        let mask =
            HEAD_MASKS.get(head.len()).filter(|_| text[head.len().saturating_sub(1)] != 0)?;
        let letters = u32::from_le_bytes([text[0], text[1], text[head.len().min(2)], 0]);
        Self::new(u64::from(letters) & mask, target)
    }

    #[inline(always)]
    fn new(letters: u64, target: &[u8; 2]) -> Option<Self> {
        let (head, to) = (place(letters), Square::parse(target)?.index() as u8);
        (HEADS[head].letters == letters).then_some(Self { head: head as u8, to })
    }

    #[inline(always)]
    pub fn mover(self) -> &'static Mover {
        &HEADS[usize::from(self.head)].mover
    }

    #[inline(always)]
    pub fn to(self) -> Square {
        Square::wrapping(self.to.into())
    }
}

static HEAD_MASKS: [u64; 4] = [0, 0xff, 0xffff, 0xff_ffff];

#[inline(always)]
fn without_check_sign(len: usize, last: u8) -> usize {
    len.wrapping_sub(usize::from((last == b'+') | (last == b'#')))
}

impl Position {
    /// Where this gives a move, the full reader would give the same.
    #[inline(always)]
    pub(super) fn read_plain_san(&self, text: &[u8]) -> Option<Move> {
        match PlainSan::parse(text) {
            Some(san) => Replay::new(self).find(san.mover(), san.to()),
            None => self.read_plain_castling(text),
        }
    }

    #[inline(never)]
    fn read_plain_castling(&self, text: &[u8]) -> Option<Move> {
        match &text[..without_check_sign(text.len(), *text.last()?)] {
            b"O-O" => self.castle(Wing::King).ok(),
            b"O-O-O" => self.castle(Wing::Queen).ok(),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests;

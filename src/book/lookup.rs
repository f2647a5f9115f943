//! A whole book, checked, and the search in it.

use std::{fmt, mem};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::entry::{ENTRY_BYTES, Entry};
use crate::{
    base::{Error, Result, Status},
    chess::{MAX_MOVES, Move, Position},
};

/// The bytes of a book's file, which `B` may own, borrow or map.
#[derive(Clone)]
pub struct Book<B = Vec<u8>> {
    pub(super) bytes: B,
    /// How many entries a search looks at. Any after them are copies of earlier ones.
    pub(super) searched: usize,
}

impl<B: AsRef<[u8]>> Book<B> {
    /// Checks every entry. A book that is cut short, out of order or no book at all fails with
    /// `damaged_book`. The format has no checksum, so a changed weight or move cannot be noticed.
    /// Copies of earlier entries at the end, which some programs leave there, are never found.
    ///
    /// ```
    /// use destrier::{Status, book::Book};
    /// assert_eq!(Book::new(b"1. e4 e5 *").unwrap_err().status(), Status::DamagedBook);
    /// ```
    pub fn new(bytes: B) -> Result<Self> {
        let len = bytes.as_ref().len();
        if len % ENTRY_BYTES != 0 {
            return Err(damaged(format_args!("its {len} bytes are not whole entries of 16")));
        }
        let mut book = Self { bytes, searched: 0 };
        let mut last_key = 0;
        let is_in_order = |entry: &Entry| mem::replace(&mut last_key, entry.key) <= entry.key;
        let in_order = book.entries().take_while(is_in_order).count();
        book.searched = in_order;
        let last_original = (0..book.len()).rfind(|&index| !book.is_copy(index));
        book.searched = last_original.map_or(0, |index| index + 1);
        if book.searched > in_order {
            return Err(damaged(format_args!("entry {} is out of order", in_order + 1)));
        }
        if len > 0 && book.as_bytes().iter().all(|&byte| byte == 0) {
            return Err(damaged("all its bytes are zero"));
        }
        // Entries with the key 0 may hold a header's text.
        if len > 0 && !book.entries().any(|entry| entry.key == 0 || entry.is_well_formed()) {
            return Err(damaged("no entry has a move"));
        }
        Ok(book)
    }

    /// Whether a search finds the same entry at an earlier index.
    fn is_copy(&self, index: usize) -> bool {
        let entry = Entry::from_bytes(&self.chunks()[index]);
        let earlier = index.saturating_sub(self.entries_before(entry.key));
        self.entries_of(entry.key).take(earlier.min(MAX_MOVES)).any(|other| other == entry)
    }

    /// The whole file.
    pub fn as_bytes(&self) -> &[u8] {
        self.bytes.as_ref()
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        self.chunks().len()
    }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The entry with this index.
    pub fn get(&self, index: usize) -> Option<Entry> {
        self.chunks().get(index).map(Entry::from_bytes)
    }

    /// Every entry, in the file's order.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.chunks().iter().map(Entry::from_bytes)
    }

    /// How many entries have a lower key.
    pub fn entries_before(&self, key: u64) -> usize {
        self.chunks()[..self.searched].partition_point(|bytes| Entry::from_bytes(bytes).key < key)
    }

    /// The entries with this key.
    pub fn entries_of(&self, key: u64) -> impl Iterator<Item = Entry> {
        let rest = &self.chunks()[self.entries_before(key)..self.searched];
        rest.iter().map(Entry::from_bytes).take_while(move |entry| entry.key == key)
    }

    /// A position's moves in the book's order, those of weight 0 too. An illegal move is left out:
    /// it may belong to another position with the same key.
    pub fn moves(&self, position: &Position) -> impl Iterator<Item = (Move, Entry)> + use<'_, B> {
        let position = *position;
        let entries = self.entries_of(position.zobrist_hash());
        entries
            .map(move |entry| (entry.move_in(&position), entry))
            .filter(move |&(m, _)| position.is_legal(m))
    }

    /// One of the moves, with chances in proportion to the weights. The same seed gives the same
    /// move, so use another for each choice. `None` if no move has any weight.
    ///
    /// ```
    /// use destrier::{Position, book::Book};
    /// assert_eq!(Book::new([])?.choose(&Position::start(), 7), None);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn choose(&self, position: &Position, seed: u64) -> Option<Move> {
        let weights = || self.moves(position).map(|(m, entry)| (m, u128::from(entry.weight)));
        let draw = u128::from(Xoshiro256PlusPlus::seed_from_u64(seed).next_u64());
        let (point, mut sum) =
            ((draw * weights().map(|(_, weight)| weight).sum::<u128>()) >> 64, 0);
        weights().find_map(|(m, weight)| {
            sum += weight;
            (sum > point).then_some(m)
        })
    }

    fn chunks(&self) -> &[[u8; ENTRY_BYTES]] {
        self.as_bytes().as_chunks().0
    }
}

impl<B: AsRef<[u8]>> fmt::Debug for Book<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("len", &self.len()).finish_non_exhaustive()
    }
}

fn damaged(why: impl fmt::Display) -> Error {
    Error::new(Status::DamagedBook, format_args!("the book is damaged, or no Polyglot book: {why}"))
}

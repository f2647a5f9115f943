//! A position's 64-bit hashes: the one that opening books use, and a quicker one for tables.

use super::{
    Color, Position, Wing,
    fast::kernel::{Kernel, with_kernel},
    polyglot_keys::KEYS,
};
use crate::base::cpu::CpuPath;

/// Polyglot's keys by square, and by the low four bits of the piece's number. No piece has key 0.
static PIECE_KEYS: [[u64; 16]; 64] = {
    let mut table = [[0; 16]; 64];
    let mut key = 0;
    while key < 768 {
        let (kind, is_white, square) = (key / 128 + 1, key / 64 % 2 == 1, key % 64);
        table[square][if is_white { kind } else { 16 - kind }] = KEYS[key];
        key += 1;
    }
    table
};

/// Numbers with no pattern to them, for [`Position::mixed`].
pub(super) type Salt = [u64; 6];

/// The `number`th of several salts that have nothing to do with each other.
pub(super) const fn salt(number: usize) -> Salt {
    *KEYS.split_at(6 * number).1.first_chunk().expect("there are keys for 130 salts")
}

impl Position {
    /// The key of this position in a Polyglot opening book. It is the same in every release.
    ///
    /// The format counts an en passant square whenever a pawn stands ready to take, even a pinned
    /// one, so two positions that [repeat](Self::repeats) each other can have different hashes.
    ///
    /// ```
    /// use destrier::Position;
    /// assert_eq!(Position::start().zobrist_hash(), 0x463b_9618_1691_fc9c);
    /// ```
    pub fn zobrist_hash(&self) -> u64 {
        self.hash_with_rights(|color, wing| self.can_castle(color, wing))
    }

    #[inline(always)]
    pub(super) fn hash_with_rights(&self, has_right: impl Fn(Color, Wing) -> bool) -> u64 {
        let key_if = |index: usize, holds: bool| KEYS[index] * u64::from(holds);
        let mut hash = self.hash_of_pieces();
        for right in 0..4 {
            hash ^= key_if(768 + right, has_right(Color::ALL[right / 2], Wing::ALL[right % 2]));
        }
        hash ^ key_if(772 + usize::from(self.passed % 8), self.en_passant_candidates().any())
            ^ key_if(780, self.turn() == Color::White)
    }

    fn hash_of_pieces(&self) -> u64 {
        with_kernel!(CpuPath::current(), |kernel| {
            // Looking at every square costs less than the branch that ends a loop over the pieces.
            let numbers = kernel.piece_numbers(&self.board).map(|number| number as u8 % 16);
            let keys = PIECE_KEYS.iter().zip(numbers).map(|(keys, piece)| keys[usize::from(piece)]);
            keys.fold(0, |hash, key| hash ^ key)
        })
    }

    /// A key for a search's tables. Positions that [repeat](Self::repeats) each other have the same
    /// one, and others differ but by chance. It is several times as quick as
    /// [`zobrist_hash`](Self::zobrist_hash), but may change between releases, so do not store it.
    ///
    /// ```
    /// use destrier::Position;
    /// let mut position = Position::start();
    /// for text in ["Nf3", "Nf6", "Ng1", "Ng8"] {
    ///     position.play_text(text)?;
    /// }
    /// assert_eq!(position.key(), Position::start().key());
    /// # Ok::<(), destrier::Error>(())
    /// ```
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.mixed(&const { salt(0) }, 0)
    }

    /// A hash of all that repetition goes by, and of `extra`.
    #[inline(always)]
    pub(super) fn mixed(&self, salt: &Salt, extra: u8) -> u64 {
        let mix = |a: u64, b: u64, index: usize| {
            let product = u128::from(a ^ salt[index]) * u128::from(b ^ salt[index + 1]);
            product as u64 ^ (product >> 64) as u64
        };
        let passed = if self.en_passant_capturers().any() { self.passed } else { 0 };
        let state = u64::from_le_bytes([0, passed, self.turn() as u8, extra, 0, 0, 0, 0]);
        let [low, middle, high] = self.board.number_planes();
        // Castling rooks are on the back ranks, which leaves the bytes between for the state.
        let pieces = mix(low.0, middle.0, 0) ^ mix(high.0, self.board.colors[0].0, 2);
        mix(pieces, self.castling.0 ^ state, 4)
    }
}

//! A position's 64-bit hashes: the one that opening books use, and a quicker one for tables.

use std::hint::select_unpredictable;

use crate::base::dispatch;
use crate::chess::{Color, PieceKind, Position, Wing, attacks::Origin, fast::polyglot_keys::KEYS};

/// Polyglot's keys by kind, colour and origin. A missing piece's is 0.
static PIECE_KEYS: [[[u64; Origin::COUNT]; 2]; 6] = {
    let mut table = [[[0; Origin::COUNT]; 2]; 6];
    let mut key = 0;
    while key < 768 {
        table[key / 128][1 - key / 64 % 2][key % 64] = KEYS[key];
        key += 1;
    }
    table
};

/// Numbers with no pattern to them, for [`Position::mixed`].
pub(crate) type Salt = [u64; 6];

/// The `number`th of several salts that have nothing to do with each other.
pub(crate) const fn salt(number: usize) -> Salt {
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
    pub(crate) fn hash_with_rights(&self, has_right: impl Fn(Color, Wing) -> bool) -> u64 {
        dispatch!([Avx2], |_| {
            use PieceKind::{Bishop, King, Knight, Pawn, Queen, Rook};
            let mut hash = self.hash_of::<8>(Pawn)
                ^ self.hash_of::<2>(Knight)
                ^ self.hash_of::<2>(Bishop)
                ^ self.hash_of::<2>(Rook)
                ^ self.hash_of::<1>(Queen)
                ^ self.hash_of::<1>(King);
            let key_if = |index: usize, holds| select_unpredictable(holds, KEYS[index], 0);
            for right in 0..4 {
                hash ^= key_if(768 + right, has_right(Color::ALL[right / 2], Wing::ALL[right % 2]));
            }
            hash ^ key_if(772 + usize::from(self.passed % 8), self.en_passant_candidates().any())
                ^ key_if(780, self.turn() == Color::White)
        })
    }

    /// Takes as many pieces as a side starts with, missing or not, so that no branch is in doubt.
    #[inline(always)]
    fn hash_of<const USUAL: usize>(&self, kind: PieceKind) -> u64 {
        let ([white, black], pieces) = (&PIECE_KEYS[kind as usize - 1], self.board.by_kind(kind));
        let (mut sides, mut hash) =
            ([pieces & self.board.colors[0], pieces & self.board.colors[1]], 0);
        loop {
            for _ in 0..USUAL {
                hash ^= white[Origin::first_of(sides[0]).index()]
                    ^ black[Origin::first_of(sides[1]).index()];
                sides = [sides[0].without_first(), sides[1].without_first()];
            }
            if (sides[0] | sides[1]).is_empty() {
                return hash;
            }
        }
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
    pub(crate) fn mixed(&self, salt: &Salt, extra: u8) -> u64 {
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

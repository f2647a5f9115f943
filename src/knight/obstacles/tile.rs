//! The squares of one colour in 8 rows and 16 columns.
//!
//! Bit `8 * row + pair` is whichever of the columns `2 * pair` and `2 * pair + 1` has the tile's
//! colour. The tiles of the other colour lie half a tile down and across. So all the moves from a
//! tile land in four others, where one grid of tiles for both colours would need nine.

use crate::base::{Result, cpu::prefetch, try_filled};

/// A square's code, four bits, says that it is not reached,
pub const NOT_REACHED: u32 = 0;
/// or that it was reached too late for so few bits, and the grid has its distance already.
pub const IN_THE_GRID: u32 = 15;

const EVERY_ROW: u64 = 0x0101_0101_0101_0101;
const EVEN_ROWS: u64 = 0x00ff_00ff_00ff_00ff;
const EVERY_NIBBLE: u64 = 0x1111_1111_1111_1111;

/// A tile is one cache line, of these words:
const WORDS: usize = 8;
/// the squares that are on the board, not blocked, and not reached yet;
const OPEN: usize = 0;
/// two with those that are reached but not settled, by the parity of the level;
const ARRIVING: usize = 1;
/// the complement of the level at which the search first came here, or 0;
const FIRST_LEVEL: usize = 3;
/// and four of codes. Nibble `n` of the `k`th is for bit `4 * n + k`, and is 1 for the first level.
const CODES: usize = 4;

/// All the tiles of a search.
pub struct Tiles<'a>(&'a mut [[u64; WORDS]]);

impl<'a> Tiles<'a> {
    /// Memory for `count` closed tiles. It is plain words, aligned by [`Self::within`], because
    /// glibc does not reuse a large aligned block: each search would take new pages.
    pub fn memory(count: usize) -> Result<Vec<u64>> {
        try_filled((count + 1).saturating_mul(WORDS), || 0)
    }

    #[inline(always)]
    pub fn within(memory: &'a mut [u64]) -> Self {
        let skipped = memory.as_ptr().align_offset(size_of::<[u64; WORDS]>()) % WORDS;
        Self(memory[skipped..].as_chunks_mut().0)
    }

    #[inline(always)]
    pub fn prefetch(&self, index: usize) {
        prefetch(self.0.as_ptr().wrapping_add(index));
    }

    #[inline(always)]
    pub fn open(&mut self, index: usize, bits: u64) {
        self.0[index][OPEN] |= bits;
    }

    /// Notes that `level` reaches whichever of `bits` are open. True if they are its first here.
    #[inline(always)]
    pub fn reach(&mut self, index: usize, bits: u64, level: u32) -> bool {
        let (tile, arriving) = (&mut self.0[index], ARRIVING + level as usize % 2);
        let new = bits & tile[OPEN];
        let is_first = (new != 0) & (tile[arriving] == 0);
        tile[OPEN] ^= new;
        tile[arriving] |= new;
        is_first
    }

    /// Takes the squares that `level` reached, and says whether the tile can keep their distance.
    #[inline(always)]
    pub fn settle(&mut self, index: usize, level: u32) -> (u64, bool) {
        let tile = &mut self.0[index];
        let reached = std::mem::take(&mut tile[ARRIVING + level as usize % 2]);
        let first_level = level.min(!tile[FIRST_LEVEL] as u32);
        tile[FIRST_LEVEL] = (!first_level).into();
        let code = (level - first_level + 1).min(IN_THE_GRID);
        for (k, codes) in tile[CODES..].iter_mut().enumerate() {
            *codes |= (reached >> k & EVERY_NIBBLE) * u64::from(code);
        }
        (reached, code != IN_THE_GRID)
    }

    #[inline(always)]
    pub fn first_level(&self, index: usize) -> u32 {
        !self.0[index][FIRST_LEVEL] as u32
    }

    /// The codes of the quarter whose first bit is `corner`: for each of its four pairs of
    /// columns, a word with a row in the low half of each byte.
    #[inline(always)]
    pub fn quarter_codes(&self, index: usize, corner: u32) -> [u32; 4] {
        std::array::from_fn(|k| (self.0[index][CODES + k] >> corner) as u32)
    }
}

/// Where knights on `from` land, in the tiles above left, above right, below left and below right.
#[inline(always)]
pub fn jumps(from: u64, colour: usize) -> [u64; 4] {
    // Where a square is the left one of its pair, the column to its left is in the pair before.
    let left_of_pair = if colour == 0 { EVEN_ROWS } else { !EVEN_ROWS };
    let up_and_down = |before: u64, same: u64, after: u64| {
        let two_across = before | after;
        let one_across = same | before & left_of_pair | after & !left_of_pair;
        // The same row is 4 further down in a tile above, and 4 further up in a tile below.
        (
            two_across << 24 | two_across << 40 | one_across << 16 | one_across << 48,
            two_across >> 24 | two_across >> 40 | one_across >> 16 | one_across >> 48,
        )
    };
    let rightwards = |pairs: u32| from << pairs & (EVERY_ROW * u64::from(0xff_u8 << pairs));
    let leftwards = |pairs: u32| from >> pairs & (EVERY_ROW * u64::from(0xff_u8 >> pairs));

    let (above_left, below_left) = up_and_down(rightwards(3), rightwards(4), rightwards(5));
    let (above_right, below_right) = up_and_down(leftwards(5), leftwards(4), leftwards(3));
    [above_left, above_right, below_left, below_right]
}

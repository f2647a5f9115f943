//! The other half of a state: which squares of the frontier are the two ends of one path.

use super::needs::{MAX_SLOTS, Mirror};

/// An odd number whose multiples spread small differences over their high bits.
pub const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// Which slots are paired. If slots `a` and `b` are the two ends of a path, both hold `a ^ b`.
/// Other slots hold 0, so a square with no edge reads as a path from itself to itself.
pub trait Paths: Copy + Default + Eq + Send + Sync {
    /// How many slots there are.
    const SLOTS: usize;

    fn get(&self, slot: u8) -> u8;

    /// XORs `value` into a slot.
    fn flip(&mut self, slot: u8, value: u8);

    /// Both, if no slot is in use in both.
    fn union(self, other: Self) -> Self;

    /// A number whose high bits are well mixed.
    fn hash(&self) -> u64;

    /// How many words it takes to store this many slots.
    fn words(slots: usize) -> usize;

    fn read(words: &[u32]) -> Self;

    fn write(&self, words: &mut [u32]);

    /// Joins the paths that end at `a` and `b`, or gives `None` if that would close a cycle.
    #[inline]
    fn joined(mut self, a: u8, b: u8) -> Option<Self> {
        let (from_a, from_b) = (self.get(a), self.get(b));
        if from_a == a ^ b {
            return None;
        }
        let (end_a, end_b) = (a ^ from_a, b ^ from_b);
        self.flip(a, from_a);
        self.flip(b, from_b);
        self.flip(end_a, from_a ^ end_a ^ end_b);
        self.flip(end_b, from_b ^ end_a ^ end_b);
        Some(self)
    }
}

/// How many values a slot can hold.
const VALUES: usize = MAX_SLOTS.next_power_of_two();

/// Mirrors paths by table: for each slot and each value in it, what that becomes.
pub struct PathMirror<P>(Vec<[P; VALUES]>);

impl<P: Paths> PathMirror<P> {
    pub fn new(mirror: Option<&Mirror>, slots: usize) -> Self {
        let Some(mirror) = mirror else { return Self(Vec::new()) };
        let mut table = vec![[P::default(); VALUES]; P::SLOTS];
        for (slot, row) in table.iter_mut().enumerate().take(slots) {
            for other in 0..slots {
                row[slot ^ other].flip(mirror[slot], mirror[slot] ^ mirror[other]);
            }
        }
        Self(table)
    }

    #[inline]
    pub fn apply(&self, paths: P) -> P {
        let rows = self.0[..P::SLOTS].iter().enumerate();
        rows.fold(P::default(), |all, (slot, row)| {
            all.union(row[usize::from(paths.get(slot as u8)) % VALUES])
        })
    }
}

/// Sixteen slots of four bits: enough for closed tours eight squares wide, and open ones seven.
pub type Narrow = u64;

impl Paths for Narrow {
    const SLOTS: usize = 16;

    fn get(&self, slot: u8) -> u8 {
        (self >> (4 * slot) & 15) as u8
    }

    fn flip(&mut self, slot: u8, value: u8) {
        *self ^= u64::from(value) << (4 * slot);
    }

    fn union(self, other: Self) -> Self {
        self | other
    }

    fn hash(&self) -> u64 {
        (self ^ self >> 29).wrapping_mul(SPREAD)
    }

    fn words(_slots: usize) -> usize {
        2
    }

    fn read(words: &[u32]) -> Self {
        u64::from(words[0]) | u64::from(words[1]) << 32
    }

    fn write(&self, words: &mut [u32]) {
        words.copy_from_slice(&[*self as u32, (self >> 32) as u32]);
    }
}

/// Twenty-five slots of five bits: enough for any whole board that a machine has the memory for.
pub type Wide = u128;

impl Paths for Wide {
    const SLOTS: usize = MAX_SLOTS;

    fn get(&self, slot: u8) -> u8 {
        (self >> (5 * slot) & 31) as u8
    }

    fn flip(&mut self, slot: u8, value: u8) {
        *self ^= u128::from(value) << (5 * slot);
    }

    fn union(self, other: Self) -> Self {
        self | other
    }

    fn hash(&self) -> u64 {
        (*self as u64 ^ ((self >> 64) as u64).wrapping_mul(SPREAD)).hash()
    }

    fn words(slots: usize) -> usize {
        (5 * slots).div_ceil(32)
    }

    fn read(words: &[u32]) -> Self {
        let word =
            |place: usize| u128::from(words.get(place).copied().unwrap_or(0)) << (32 * place);
        word(0) | word(1) | word(2) | word(3)
    }

    fn write(&self, words: &mut [u32]) {
        (0..4).zip(words).for_each(|(place, word)| *word = (self >> (32 * place)) as u32);
    }
}

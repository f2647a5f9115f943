//! The states that have the same needs, packed for storage.

use super::{budget::no_memory, needs::Needs, paths::Paths};
use crate::base::Result;

/// What a group costs besides its states: its place in two lists, and the allocator's own record.
pub const OVERHEAD: u64 = 96;

/// States with the same needs, each with the number of ways to reach it.
///
/// That number stops at `u128::MAX`, which stands for "too many". It is no error yet, since the
/// state may never become a tour.
#[derive(Clone, Default)]
pub struct Group {
    pub needs: Needs,
    /// A hash of the next step's class, by which a layer is sorted.
    pub class: u32,
    path_words: u8,
    /// As few as the group's largest number allows.
    count_words: u8,
    /// For each state its paths, and then its number from the lowest word up.
    words: Box<[u32]>,
}

impl Group {
    /// Packs states whose paths use `slots` slots.
    pub fn new<P: Paths>(needs: Needs, slots: usize, paths: &[P], counts: &[u128]) -> Result<Self> {
        let all_bits = counts.iter().fold(1, |all, count| all | count);
        let (path_words, count_words) = (P::words(slots), all_bits.ilog2() as usize / 32 + 1);
        let len = paths.len() * (path_words + count_words);
        let mut words = Vec::new();
        words.try_reserve_exact(len).map_err(|_| no_memory())?;
        words.resize(len, 0);

        let states = words.chunks_exact_mut(path_words + count_words);
        for (state, (paths, &count)) in states.zip(paths.iter().zip(counts)) {
            let (for_paths, for_count) = state.split_at_mut(path_words);
            paths.write(for_paths);
            if let [word] = for_count {
                *word = count as u32;
            } else {
                (0..).zip(for_count).for_each(|(n, word)| *word = (count >> (32 * n)) as u32);
            }
        }
        let (path_words, count_words) = (path_words as u8, count_words as u8);
        Ok(Self { needs, class: 0, path_words, count_words, words: words.into() })
    }

    /// The memory that a state takes in a group whose largest number is `count`.
    pub fn state_bytes<P: Paths>(slots: usize, count: u128) -> u64 {
        ((P::words(slots) + (count | 1).ilog2() as usize / 32 + 1) * size_of::<u32>()) as u64
    }

    /// How many states there are.
    pub fn len(&self) -> usize {
        self.words.len() / self.stride()
    }

    /// The memory that the group takes.
    pub fn bytes(&self) -> u64 {
        size_of_val(&*self.words) as u64 + OVERHEAD
    }

    pub fn paths<P: Paths>(&self, state: usize) -> P {
        P::read(&self.words[state * self.stride()..][..self.path_words.into()])
    }

    pub fn states<P: Paths>(&self) -> impl Iterator<Item = (P, u128)> {
        self.words.chunks_exact(self.stride()).map(move |state| {
            let (paths, count) = state.split_at(self.path_words.into());
            let count = match count {
                &[word] => word.into(),
                _ => count.iter().rfold(0, |count, &word| count << 32 | u128::from(word)),
            };
            (P::read(paths), count)
        })
    }

    fn stride(&self) -> usize {
        usize::from(self.path_words + self.count_words)
    }
}

//! Adding up the ways to reach each state of one group, in a table that fits the cache.

use super::paths::Paths;
use crate::base::{Result, reserve};

/// A hash table from paths to counts. Entry 0 is no state: an empty bucket points to it.
#[derive(Default)]
pub struct Tally<P> {
    buckets: Vec<u32>,
    paths: Vec<P>,
    /// 0 past the last entry.
    counts: Vec<u128>,
    len: usize,
}

impl<P: Paths> Tally<P> {
    /// The memory that [`Self::restart`] needs for so many states.
    pub fn bytes_for(states: usize) -> u64 {
        let entries = (states as u64 + 1) * (size_of::<P>() + size_of::<u128>()) as u64;
        entries + (bucket_count(states) * size_of::<u32>()) as u64
    }

    /// Empties the table, and makes room for so many states.
    pub fn restart(&mut self, states: usize) -> Result<()> {
        self.counts.iter_mut().take(self.len + 1).for_each(|count| *count = 0);
        self.len = 0;
        self.buckets.clear();
        grow(&mut self.buckets, bucket_count(states))?;
        grow(&mut self.paths, states + 1)?;
        grow(&mut self.counts, states + 1)
    }

    /// Whether a state is new cannot be predicted, so nothing branches on it.
    #[inline(always)]
    pub fn add_all(&mut self, states: impl Iterator<Item = (P, u128)>) {
        let (buckets, keys, counts) =
            (&mut self.buckets[..], &mut self.paths[..], &mut self.counts[..]);
        let (mask, shift) = (buckets.len() - 1, 64 - buckets.len().ilog2());
        let mut len = self.len;
        for (paths, count) in states {
            // With this, an empty bucket ends the search just as a match does.
            keys[0] = paths;
            let mut bucket = (paths.hash() >> shift) as usize;
            while keys[buckets[bucket] as usize] != paths {
                bucket = (bucket + 1) & mask;
            }
            let found = buckets[bucket] as usize;
            len += usize::from(found == 0);
            let entry = std::hint::select_unpredictable(found == 0, len, found);
            buckets[bucket] = entry as u32;
            keys[entry] = paths;
            counts[entry] = counts[entry].saturating_add(count);
        }
        self.len = len;
    }

    /// The states' paths, and their counts.
    pub fn entries(&self) -> (&[P], &[u128]) {
        (&self.paths[1..=self.len], &self.counts[1..=self.len])
    }
}

fn bucket_count(states: usize) -> usize {
    (4 * states).next_power_of_two()
}

fn grow<T: Clone + Default>(items: &mut Vec<T>, len: usize) -> Result<()> {
    if len > items.len() {
        reserve(items, len - items.len())?;
        items.resize(len, T::default());
    }
    Ok(())
}

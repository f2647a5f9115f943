//! Seeds, and exactly fair choices that stay the same from release to release.

use rand::{
    Rng, SeedableRng, TryRng,
    rngs::{SysRng, Xoshiro256PlusPlus},
};

use crate::base::{Error, Result, Status};

/// A seed from the operating system. Nothing is kept between calls, so forked processes differ.
pub fn fresh_seed() -> Result<u64> {
    SysRng.try_next_u64().map_err(|cause| {
        Error::new(Status::Io, format_args!("the system has no random numbers: {cause}"))
    })
}

/// Takes only whole words from its generator: `rand` may change how it samples a range.
pub(super) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below any `len` up to 2³². The chances are only nearly equal.
    pub fn index(&mut self, len: usize) -> usize {
        (((self.word() >> 32) * len as u64) >> 32) as usize
    }

    /// A number below `bound`, which is 1 to 8.
    pub fn below(&mut self, bound: usize) -> usize {
        loop {
            let draw = self.word() >> 48;
            if is_fair(draw as u16) {
                return (draw as usize * bound) >> 16;
            }
        }
    }
}

/// The least number that 1 to 8 all divide.
pub(super) const SHARES: u16 = 840;
/// How many 16-bit draws are left over when each share has the same number.
pub(super) const LEFT_OVER: u16 = ((1 << 16) % SHARES as u32) as u16;

/// Whether to keep a draw. Over those that are kept, `draw * 840 >> 16` is exactly uniform
/// (Lemire's method), and therefore so is `draw * n >> 16` for every `n` from 1 to 8. One test
/// serves however many moves there are to choose from.
pub(super) fn is_fair(draw: u16) -> bool {
    draw.wrapping_mul(SHARES) >= LEFT_OVER
}

#[cfg(test)]
mod tests {
    use super::is_fair;

    #[test]
    fn fair_draws_give_every_move_exactly_the_same_chance() {
        for bound in 1..=8 {
            let mut chances = vec![0; bound];
            for draw in (0..=u16::MAX).filter(|&draw| is_fair(draw)) {
                chances[(usize::from(draw) * bound) >> 16] += 1;
            }
            assert_eq!(chances, vec![65_520 / bound; bound]);
        }
    }
}

//! How long random walks on the 8 × 8 board are.
//!
//! The walks are dealt into batches, and those of a batch to 64 lanes. Each lane has its own
//! random numbers and a fixed number of walks to make, so the histogram does not depend on how
//! many lanes a processor runs at once, or on which thread takes which batch. (To stop all lanes
//! at the same moment would also drop long walks more often than short ones.)

#[cfg(target_arch = "x86_64")]
mod avx;
mod batch;
mod vector;

use std::array;

pub use self::batch::Histogram;
use self::batch::MoveTable;
use super::{Board, Rule, Square, random::Random};
use crate::base::{Progress, Result, cpu::CpuPath, dispatch, run_jobs};

/// Seeded histograms depend on this, so it can never change.
const BATCH: u64 = 1 << 15;
/// Past this many batches, a job takes several, so that memory does not grow with the count.
const MAX_JOBS: u64 = 4096;

/// Many random walks on the 8 × 8 board.
///
/// ```
/// use destrier::{Progress, knight::Walks};
/// let lengths = Walks::new(10_000, 42).lengths(0, &mut Progress::none())?;
/// assert_eq!(lengths.iter().sum::<u64>(), 10_000);
/// # Ok::<(), destrier::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Walks {
    /// How many.
    pub count: u64,
    /// A seed gives the same histogram on every machine and in every release.
    pub seed: u64,
    /// Where each begins.
    pub start: Square,
    /// How each picks its moves.
    pub rule: Rule,
}

impl Walks {
    /// Uniform walks from the top left corner.
    pub fn new(count: u64, seed: u64) -> Self {
        Self { count, seed, start: Square::new(0, 0), rule: Rule::Uniform }
    }

    /// Makes the walks, on every core if `threads` is 0. Progress is counted in walks.
    pub fn lengths(self, threads: usize, progress: &mut Progress<'_>) -> Result<Histogram> {
        self.lengths_on(CpuPath::current(), threads, progress)
    }

    /// [`Self::lengths`] on a CPU path of the caller's choice.
    pub fn lengths_on(
        self,
        path: CpuPath,
        threads: usize,
        progress: &mut Progress<'_>,
    ) -> Result<Histogram> {
        Board::CHESS.require(self.start)?;
        let table = &MoveTable::new(self.start);
        // Mixed first, so that neighbouring seeds have no batch in common.
        let first_seed = Random::new(self.seed).word();
        let batches = self.count.div_ceil(BATCH);
        let jobs = batches.min(MAX_JOBS) as usize;

        let shares = run_jobs(jobs, threads, self.count, progress, |job, worker| {
            let mut histogram = [0; 65];
            for batch in (job as u64..batches).step_by(jobs) {
                let walks = BATCH.min(self.count - batch * BATCH);
                let mut random = Random::new(first_seed.wrapping_add(batch));
                match self.rule {
                    Rule::Uniform => {
                        let histogram = &mut histogram;
                        dispatch!(path, [Avx512, Avx2], |cpu| batch::run(
                            cpu,
                            table,
                            random,
                            walks as u32,
                            histogram
                        ));
                    }
                    rule => (0..walks).try_for_each(|_| {
                        let length = Board::CHESS.random_walk(
                            self.start,
                            rule,
                            random.word(),
                            &mut [0; 64],
                        )?;
                        histogram[length as usize] += 1;
                        worker.advance(0)
                    })?,
                }
                worker.advance(walks)?;
            }
            Ok(histogram)
        })?;
        Ok(array::from_fn(|length| shares.iter().map(|share| share[length]).sum()))
    }
}

//! The memory that a count may use.

use std::{
    fmt,
    hint::black_box,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use crate::base::{Error, Result, Status, reserve};

/// Each time a count has grown by so many bytes, it makes sure that the system has more.
const STRIDE: u64 = 1 << 20;
/// How much more.
const HEADROOM: u64 = 16 << 20;

/// How much of a limit is in use, by all threads.
pub struct Budget {
    limit: u64,
    used: AtomicU64,
    /// Freed during this step, but still counted as in use.
    freed: AtomicU64,
}

impl Budget {
    pub fn new(limit: u64) -> Self {
        Self { limit, used: AtomicU64::new(0), freed: AtomicU64::new(0) }
    }

    pub fn limit(&self) -> u64 {
        self.limit
    }

    pub fn used(&self) -> u64 {
        self.used.load(Relaxed)
    }

    /// Fails if the limit, or the system, does not leave so many bytes.
    pub fn spend(&self, bytes: u64) -> Result<()> {
        let before = self.used.fetch_add(bytes, Relaxed);
        let after = before + bytes;
        if after > self.limit {
            return Err(self.refusal(""));
        }
        if before / STRIDE == after / STRIDE { Ok(()) } else { require_headroom(bytes) }
    }

    /// Groups are freed in no order, and many of the gaps are too small for new ones until their
    /// neighbours go too. So only half counts as free before the step ends.
    pub fn free(&self, bytes: u64) {
        self.used.fetch_sub(bytes / 2, Relaxed);
        self.freed.fetch_add(bytes - bytes / 2, Relaxed);
    }

    pub fn end_step(&self) {
        self.used.fetch_sub(self.freed.swap(0, Relaxed), Relaxed);
    }

    /// The error for a count that does not fit. `evidence` ends the sentence.
    pub fn refusal(&self, evidence: impl fmt::Display) -> Error {
        let limit = Bytes(self.limit);
        let message =
            format_args!("this count needs more memory than its limit of {limit}{evidence}");
        Error::new(Status::TooLarge, message)
    }
}

/// A count makes many small allocations. If one of those were the first to fail, there would be no
/// memory even for the error, and the host would abort. The room is never touched.
fn require_headroom(bytes: u64) -> Result<()> {
    let mut room = Vec::<u8>::new();
    let result = reserve(&mut room, usize::try_from(bytes + HEADROOM).unwrap_or(usize::MAX));
    // Without `black_box`, the compiler would drop an allocation that nothing uses.
    black_box(room);
    result.map_err(|_| no_memory())
}

pub fn no_memory() -> Error {
    Error::new(Status::OutOfMemory, "the system has no more memory for this count")
}

/// An amount of memory, shown in the largest unit that is exact.
pub struct Bytes(pub u64);

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = if self.0 == 0 { 0 } else { (self.0.trailing_zeros() / 10).min(4) };
        let bytes = if self.0 == 1 { "byte" } else { "bytes" };
        let name = [bytes, "KiB", "MiB", "GiB", "TiB"][unit as usize];
        write!(f, "{} {name}", self.0 >> (10 * unit))
    }
}

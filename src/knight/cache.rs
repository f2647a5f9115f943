//! Writing past the caches.
#![allow(unsafe_code)]

use crate::base::{Cpu, cpu::Portable};

/// The squares of a grid that fill one cache line.
pub type Line = [i32; 16];

/// Writes whole cache lines past the caches, which spares reading each before it is written.
pub struct Stream<K: Kernel>(pub K);

impl<K: Kernel> Stream<K> {
    /// Nothing may touch `line` again until the stream is dropped.
    #[inline(always)]
    pub fn write(&self, line: &mut Line, values: Line) {
        self.0.write_line(line, values);
    }
}

impl<K: Kernel> Drop for Stream<K> {
    fn drop(&mut self) {
        self.0.fence();
    }
}

/// The steps of a [`Stream`]. The portable path makes ordinary writes.
pub trait Kernel: Cpu {
    #[inline(always)]
    fn write_line(self, line: &mut Line, values: Line) {
        *line = values;
    }

    fn fence(self) {}
}

impl Kernel for Portable {}

#[cfg(target_arch = "x86_64")]
impl Kernel for crate::base::cpu::Avx2 {
    #[inline(always)]
    fn write_line(self, line: &mut Line, values: Line) {
        use std::arch::x86_64::{__m256i, _mm256_loadu_si256, _mm256_stream_si256};
        let (to, from) = (line.as_mut_ptr().cast::<__m256i>(), values.as_ptr().cast::<__m256i>());
        assert!(to.is_aligned());
        // SAFETY: the token proves the instructions, a line is two registers long, and dropping
        // the stream has the fence that must come before the next access.
        unsafe {
            _mm256_stream_si256(to, _mm256_loadu_si256(from));
            _mm256_stream_si256(to.add(1), _mm256_loadu_si256(from.add(1)));
        }
    }

    fn fence(self) {
        // SAFETY: every x86-64 processor has SSE.
        unsafe { std::arch::x86_64::_mm_sfence() };
    }
}

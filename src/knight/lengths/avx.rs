//! [`Vector`] in AVX2 and AVX-512 registers.
//!
//! Every `unsafe` block here is sound for the same two reasons. A value of either type can only
//! come from `load`, which takes the token, so the instructions exist. And each pointer is that of
//! an array, or of a slice just cut to length, as large as the register.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::vector::{Kernel, Pair, Vector};
use crate::base::cpu::{Avx2, Avx512};

#[derive(Clone, Copy)]
pub struct U32x8(__m256i);

#[derive(Clone, Copy)]
pub struct U32x16(__m512i);

impl Kernel for Avx2 {
    type Vector = Pair<Pair<U32x8>>;
}

impl Kernel for Avx512 {
    type Vector = Pair<Pair<U32x16>>;
}

/// Methods that are one instruction on two registers.
macro_rules! instructions {
    ($($method:ident = $intrinsic:ident),+ $(,)?) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )+};
}

/// For each set of eight lanes, their numbers in order, a byte each: AVX2 cannot compress.
static MEMBERS: [u64; 256] = {
    let (mut table, mut set) = ([0; 256], 1_usize);
    while set < 256 {
        table[set] = table[set & (set - 1)] << 8 | set.trailing_zeros() as u64;
        set += 1;
    }
    table
};

impl U32x8 {
    #[inline(always)]
    fn permute(self, table: &[u32]) -> Self {
        let table = unsafe { _mm256_loadu_si256(table[..8].as_ptr().cast()) };
        Self(unsafe { _mm256_permutevar8x32_epi32(table, self.0) })
    }

    /// `set` in the lanes that have this bit, and `clear` in the rest.
    #[inline(always)]
    fn by_bit(self, bit: u32, set: Self, clear: Self) -> Self {
        unsafe {
            let on_top = _mm256_castsi256_ps(self.shift_left(self.splat(31 - bit)).0);
            let (set, clear) = (_mm256_castsi256_ps(set.0), _mm256_castsi256_ps(clear.0));
            Self(_mm256_castps_si256(_mm256_blendv_ps(clear, set, on_top)))
        }
    }
}

impl Vector for U32x8 {
    type Cpu = Avx2;
    const WIDTH: usize = 8;

    instructions! {
        and = _mm256_and_si256,
        or = _mm256_or_si256,
        xor = _mm256_xor_si256,
        add = _mm256_add_epi32,
        sub = _mm256_sub_epi32,
        shift_left = _mm256_sllv_epi32,
        shift_right = _mm256_srlv_epi32,
        greater_than = _mm256_cmpgt_epi32,
        mul_low_16 = _mm256_mullo_epi16,
        mul_high_16 = _mm256_mulhi_epu16,
    }

    #[inline(always)]
    fn load(_: Avx2, values: &[u32]) -> Self {
        Self(unsafe { _mm256_loadu_si256(values[..8].as_ptr().cast()) })
    }

    #[inline(always)]
    fn splat(self, value: u32) -> Self {
        Self(unsafe { _mm256_set1_epi32(value as i32) })
    }

    #[inline(always)]
    fn rotate_right(self, bits: Self) -> Self {
        // The instruction shifts by 32 to 0.
        let bits = bits.and(self.splat(31));
        self.shift_right(bits).or(self.shift_left(self.splat(32).sub(bits)))
    }

    #[inline(always)]
    fn look_up_16(self, table: &[u32; 16]) -> Self {
        self.by_bit(3, self.permute(&table[8..]), self.permute(table))
    }

    #[inline(always)]
    fn look_up_32(self, table: &[u32; 32]) -> Self {
        let low = self.by_bit(3, self.permute(&table[8..]), self.permute(table));
        let high = self.by_bit(3, self.permute(&table[24..]), self.permute(&table[16..]));
        self.by_bit(4, high, low)
    }

    #[inline(always)]
    fn has_half_below(self, limit: u16) -> bool {
        unsafe {
            let shortfall = _mm256_subs_epu16(_mm256_set1_epi16(limit as i16), self.0);
            _mm256_testz_si256(shortfall, shortfall) == 0
        }
    }

    #[inline(always)]
    fn compress(self, mask: Self, out: &mut [u32]) -> usize {
        let set = unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(mask.0)) } as usize % 256;
        unsafe {
            let members = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(MEMBERS[set] as i64));
            let packed = _mm256_permutevar8x32_epi32(self.0, members);
            _mm256_storeu_si256(out[..8].as_mut_ptr().cast(), packed);
        }
        set.count_ones() as usize
    }
}

impl Vector for U32x16 {
    type Cpu = Avx512;
    const WIDTH: usize = 16;

    instructions! {
        and = _mm512_and_si512,
        or = _mm512_or_si512,
        xor = _mm512_xor_si512,
        add = _mm512_add_epi32,
        sub = _mm512_sub_epi32,
        shift_left = _mm512_sllv_epi32,
        shift_right = _mm512_srlv_epi32,
        rotate_right = _mm512_rorv_epi32,
        mul_low_16 = _mm512_mullo_epi16,
        mul_high_16 = _mm512_mulhi_epu16,
    }

    #[inline(always)]
    fn load(_: Avx512, values: &[u32]) -> Self {
        Self(unsafe { _mm512_loadu_si512(values[..16].as_ptr().cast()) })
    }

    #[inline(always)]
    fn splat(self, value: u32) -> Self {
        Self(unsafe { _mm512_set1_epi32(value as i32) })
    }

    #[inline(always)]
    fn greater_than(self, other: Self) -> Self {
        Self(unsafe { _mm512_movm_epi32(_mm512_cmpgt_epi32_mask(self.0, other.0)) })
    }

    #[inline(always)]
    fn look_up_16(self, table: &[u32; 16]) -> Self {
        Self(unsafe { _mm512_permutexvar_epi32(self.0, _mm512_loadu_si512(table.as_ptr().cast())) })
    }

    #[inline(always)]
    fn look_up_32(self, table: &[u32; 32]) -> Self {
        unsafe {
            let low = _mm512_loadu_si512(table.as_ptr().cast());
            let high = _mm512_loadu_si512(table[16..].as_ptr().cast());
            Self(_mm512_permutex2var_epi32(low, self.0, high))
        }
    }

    #[inline(always)]
    fn has_half_below(self, limit: u16) -> bool {
        unsafe { _mm512_cmplt_epu16_mask(self.0, _mm512_set1_epi16(limit as i16)) != 0 }
    }

    #[inline(always)]
    fn compress(self, mask: Self, out: &mut [u32]) -> usize {
        unsafe {
            // Compressing straight to memory is microcode on Zen 4.
            let set = _mm512_movepi32_mask(mask.0);
            let packed = _mm512_mask_compress_epi32(self.0, set, self.0);
            _mm512_storeu_si512(out[..16].as_mut_ptr().cast(), packed);
            set.count_ones() as usize
        }
    }
}

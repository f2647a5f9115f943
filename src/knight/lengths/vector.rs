//! The operations on vectors of 32-bit lanes that the walks need, and their meaning on one lane.

use crate::base::{Cpu, cpu::Portable};

/// The vector type that is fastest on a CPU path.
pub trait Kernel: Cpu {
    type Vector: Vector<Cpu = Self>;
}

impl Kernel for Portable {
    type Vector = Pair<u32>;
}

/// A vector of 32-bit lanes. A *mask* has all bits set in some lanes, and none in the others.
pub trait Vector: Copy {
    /// Proof that the processor has the instructions. No vector can be made without it.
    type Cpu: Copy;
    const WIDTH: usize;

    /// The first [`Self::WIDTH`] values.
    fn load(cpu: Self::Cpu, values: &[u32]) -> Self;
    /// `value` in every lane.
    fn splat(self, value: u32) -> Self;

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Wraps.
    fn add(self, other: Self) -> Self;
    /// Wraps.
    fn sub(self, other: Self) -> Self;
    /// By less than 32.
    fn shift_left(self, bits: Self) -> Self;
    /// By up to 32.
    fn shift_right(self, bits: Self) -> Self;
    /// By any number, modulo 32.
    fn rotate_right(self, bits: Self) -> Self;
    /// A mask, from a signed comparison.
    fn greater_than(self, other: Self) -> Self;

    /// The low 16 bits of the product of each half with the same half of `other`.
    fn mul_low_16(self, other: Self) -> Self;
    /// The high 16 bits of those products.
    fn mul_high_16(self, other: Self) -> Self;

    /// The entry at each lane's value, modulo 16.
    fn look_up_16(self, table: &[u32; 16]) -> Self;
    /// The entry at each lane's value, modulo 32.
    fn look_up_32(self, table: &[u32; 32]) -> Self;

    /// Whether either half of any lane is below `limit`.
    fn has_half_below(self, limit: u16) -> bool;
    /// Writes the lanes of `mask` to the front of `out`, and returns how many they are. May
    /// overwrite up to [`Self::WIDTH`] entries.
    fn compress(self, mask: Self, out: &mut [u32]) -> usize;

    /// `chosen` in this mask's lanes, and `otherwise` in the rest.
    #[inline(always)]
    fn select(self, chosen: Self, otherwise: Self) -> Self {
        self.and(chosen).or(self.not().and(otherwise))
    }

    #[inline(always)]
    fn not(self) -> Self {
        self.xor(self.splat(u32::MAX))
    }

    #[inline(always)]
    fn low_half(self) -> Self {
        self.and(self.splat(0xffff))
    }

    #[inline(always)]
    fn high_half(self) -> Self {
        self.shift_right(self.splat(16))
    }
}

impl Vector for u32 {
    type Cpu = Portable;
    const WIDTH: usize = 1;

    fn load(_: Portable, values: &[u32]) -> Self {
        values[0]
    }

    fn splat(self, value: u32) -> Self {
        value
    }

    fn and(self, other: Self) -> Self {
        self & other
    }

    fn or(self, other: Self) -> Self {
        self | other
    }

    fn xor(self, other: Self) -> Self {
        self ^ other
    }

    fn add(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    fn sub(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    fn shift_left(self, bits: Self) -> Self {
        self << bits
    }

    fn shift_right(self, bits: Self) -> Self {
        (u64::from(self) >> bits) as u32
    }

    fn rotate_right(self, bits: Self) -> Self {
        u32::rotate_right(self, bits)
    }

    fn greater_than(self, other: Self) -> Self {
        u32::from(self as i32 > other as i32).wrapping_neg()
    }

    fn mul_low_16(self, other: Self) -> Self {
        (self.high_half() * other.high_half()) << 16 | self.wrapping_mul(other).low_half()
    }

    fn mul_high_16(self, other: Self) -> Self {
        (self.high_half() * other.high_half()) & !0xffff
            | (self.low_half() * other.low_half()) >> 16
    }

    fn look_up_16(self, table: &[u32; 16]) -> Self {
        table[self as usize % 16]
    }

    fn look_up_32(self, table: &[u32; 32]) -> Self {
        table[self as usize % 32]
    }

    fn has_half_below(self, limit: u16) -> bool {
        self.low_half().min(self.high_half()) < limit.into()
    }

    fn compress(self, mask: Self, out: &mut [u32]) -> usize {
        out[0] = self;
        mask as usize & 1
    }
}

/// Two vectors as one. A move is a long chain of instructions, each waiting for the last, so only
/// several chains side by side keep a processor busy.
#[derive(Clone, Copy)]
pub struct Pair<L>(L, L);

macro_rules! on_both {
    ($($method:ident),+) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self(self.0.$method(other.0), self.1.$method(other.1))
        }
    )+};
}

impl<L: Vector> Vector for Pair<L> {
    type Cpu = L::Cpu;
    const WIDTH: usize = 2 * L::WIDTH;

    on_both!(and, or, xor, add, sub, shift_left, shift_right, rotate_right, greater_than);
    on_both!(mul_low_16, mul_high_16);

    #[inline(always)]
    fn load(cpu: Self::Cpu, values: &[u32]) -> Self {
        Self(L::load(cpu, values), L::load(cpu, &values[L::WIDTH..]))
    }

    #[inline(always)]
    fn splat(self, value: u32) -> Self {
        Self(self.0.splat(value), self.1.splat(value))
    }

    #[inline(always)]
    fn look_up_16(self, table: &[u32; 16]) -> Self {
        Self(self.0.look_up_16(table), self.1.look_up_16(table))
    }

    #[inline(always)]
    fn look_up_32(self, table: &[u32; 32]) -> Self {
        Self(self.0.look_up_32(table), self.1.look_up_32(table))
    }

    #[inline(always)]
    fn has_half_below(self, limit: u16) -> bool {
        self.0.has_half_below(limit) | self.1.has_half_below(limit)
    }

    #[inline(always)]
    fn compress(self, mask: Self, out: &mut [u32]) -> usize {
        let first = self.0.compress(mask.0, out);
        first + self.1.compress(mask.1, &mut out[first..])
    }
}

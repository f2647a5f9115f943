//! Several bitboards side by side, each of a different position.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use crate::chess::Move;

/// A vector of `u64`. The operators work on each lane, and wrap.
pub trait BitboardVector:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    /// How many lanes there are: at most 8.
    const WIDTH: usize;

    /// `value` in every lane. Having `self` proves that the instructions exist.
    fn splat(self, value: u64) -> Self;

    /// The bits of the first `WIDTH` moves.
    fn load(self, moves: &[Move; 8]) -> Self;

    /// Shifted left by a constant, or right if it is negative.
    fn shifted(self, by: i32) -> Self;

    /// `1 << self`, for lanes below 64.
    fn bit(self) -> Self;

    /// These lanes where `condition` is not zero, and zero elsewhere.
    fn when(self, condition: Self) -> Self;

    /// These lanes where `condition` is zero, and zero elsewhere.
    fn unless(self, condition: Self) -> Self;

    /// The set bits, counted for each byte or for each lane. Such counts may be added up as long
    /// as no byte would pass 255.
    fn bit_counts(self) -> Self;

    /// The sum of all that was counted, in all lanes.
    fn total(self) -> u64;
}

/// Implements the operators of [`BitboardVector`] from a function of two vectors for each.
macro_rules! operators {
    ($lanes:ident: $and:path, $or:path, $xor:path, $add:path, $sub:path) => {
        operators!($lanes BitAnd bitand $and);
        operators!($lanes BitOr bitor $or);
        operators!($lanes BitXor bitxor $xor);
        operators!($lanes Add add $add);
        operators!($lanes Sub sub $sub);

        impl std::ops::Not for $lanes {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ self.splat(!0)
            }
        }
    };
    ($lanes:ident $trait:ident $method:ident $function:path) => {
        impl std::ops::$trait for $lanes {
            type Output = Self;

            #[inline(always)]
            #[allow(unused_unsafe)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: lanes are made only by a kernel that has their instructions.
                Self(unsafe { $function(self.0, other.0) })
            }
        }
    };
}
pub(super) use operators;

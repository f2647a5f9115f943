//! The portable path's lanes on processors other than x86-64, and the model for all others.

use std::ops;

use super::lanes::{BitboardVector, operators};
use crate::chess::{Board, Move, Square};

/// One lane.
#[derive(Clone, Copy)]
pub struct One(u64);

impl One {
    #[inline(always)]
    pub fn new(value: u64) -> Self {
        Self(value)
    }
}

operators!(One: ops::BitAnd::bitand, ops::BitOr::bitor, ops::BitXor::bitxor, u64::wrapping_add, u64::wrapping_sub);

impl BitboardVector for One {
    const WIDTH: usize = 1;

    #[inline(always)]
    fn splat(self, value: u64) -> Self {
        Self(value)
    }

    #[inline(always)]
    fn load(self, moves: &[Move; 8]) -> Self {
        Self(moves[0].bits().into())
    }

    #[inline(always)]
    fn shifted(self, by: i32) -> Self {
        Self(if by >= 0 { self.0 << by } else { self.0 >> -by })
    }

    #[inline(always)]
    fn bit(self) -> Self {
        Self(1 << self.0)
    }

    #[inline(always)]
    fn when(self, condition: Self) -> Self {
        Self(if condition.0 != 0 { self.0 } else { 0 })
    }

    #[inline(always)]
    fn unless(self, condition: Self) -> Self {
        Self(if condition.0 == 0 { self.0 } else { 0 })
    }

    #[inline(always)]
    fn bit_counts(self) -> Self {
        Self(self.0.count_ones().into())
    }

    #[inline(always)]
    fn total(self) -> u64 {
        self.0
    }
}

/// [`Board::shift`].
#[inline(always)]
pub fn shift(board: &mut Board, from: Square, to: Square) {
    board.shift(from, to);
}

//! What a caller may ask of a tour.

use std::ffi::c_void;

use super::{dsr_knight_square, optional_mask};
use crate::{
    base::{Progress, Result},
    ffi::{
        boundary::{borrow, check_flags, check_reserved, observer},
        library::dsr_progress,
    },
    knight::{Board, Square, TourKind, TourSearch},
};

/// A flag: the tour must end a knight's move from its start. Without it, it may end anywhere.
pub const DSR_KNIGHT_CLOSED: u32 = 1;
/// A flag of a search: its reason for no tour counts rows and columns from 1, for a program whose
/// users do. The arguments still count from 0.
pub const DSR_KNIGHT_REASON_FROM_ONE: u32 = 4;

/// Which tours are wanted. Initialise it with = {0}, which means any tour of the whole board, as
/// NULL in its place does. Every pointer is optional.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct dsr_knight_options {
    /// The first square. Without it, any square that starts a tour will do.
    pub start: *const dsr_knight_square,
    /// As for dsr_knight_distances_from.
    pub blocked: *const u8,
    /// DSR_KNIGHT_CLOSED, DSR_KNIGHT_REASON_FROM_ONE.
    pub flags: u32,
    /// How many steps a search may take, or 0 for the usual number.
    pub budget: u64,
    /// Counts those steps, and can cancel the call.
    pub progress: dsr_progress,
    /// What `progress` is given.
    pub context: *mut c_void,
    /// Room for later releases; leave it zero.
    pub reserved: [u64; 8],
}

impl dsr_knight_options {
    pub(super) unsafe fn read(options: *const Self) -> Result<Self> {
        let options = unsafe { optional(options, "options") }?.unwrap_or_default();
        check_reserved(&options.reserved).map(|()| options)
    }

    pub(super) unsafe fn search(&self) -> Result<TourSearch> {
        check_flags(self.flags, DSR_KNIGHT_CLOSED | DSR_KNIGHT_REASON_FROM_ONE)?;
        Ok(TourSearch {
            start: unsafe { optional(self.start, "start") }?.map(Square::from),
            kind: tour_kind(self.flags & DSR_KNIGHT_CLOSED)?,
            budget: self.budget,
            reason_from_one: self.flags & DSR_KNIGHT_REASON_FROM_ONE != 0,
        })
    }

    pub(super) unsafe fn mask<'a>(&self, board: Board) -> Result<Option<&'a [u8]>> {
        unsafe { optional_mask(board, self.blocked) }
    }

    pub(super) unsafe fn observer<'a>(&self) -> Progress<'a> {
        unsafe { observer(self.progress, self.context) }
    }
}

pub(super) fn tour_kind(flags: u32) -> Result<TourKind> {
    check_flags(flags, DSR_KNIGHT_CLOSED)?;
    Ok(if flags == DSR_KNIGHT_CLOSED { TourKind::Closed } else { TourKind::Any })
}

pub(super) unsafe fn optional<T: Copy>(pointer: *const T, name: &str) -> Result<Option<T>> {
    (!pointer.is_null()).then(|| unsafe { borrow(pointer, name) }.copied()).transpose()
}

//! What a caller may ask of a tour or a path.

use super::{dsr_knight_square, optional_mask};
use crate::{
    base::Progress,
    ffi::prelude::*,
    knight::{Board, Square, SquareNames, TourKind, TourSearch},
};

/// A flag: the tour must end a knight's move from its start. Without it, it may end anywhere.
pub const DSR_KNIGHT_CLOSED: u32 = 1;
/// A flag of a search: its reason for no tour counts rows and columns from 1, for a program whose
/// users do. The arguments still count from 0.
pub const DSR_KNIGHT_REASON_FROM_ONE: u32 = 4;
/// A flag of a search: its reason for no tour names squares as on a chess board, such as a1.
pub const DSR_KNIGHT_REASON_BY_NAME: u32 = 8;

/// Which tours or paths are wanted. Initialise it with = {0}, which means any tour of the whole
/// board, as NULL in its place does. Every pointer is optional. One struct can serve several calls:
/// each reads the fields that concern it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct dsr_knight_options {
    /// The first square. Without it, any square that starts a tour will do.
    pub start: *const dsr_knight_square,
    /// The last square.
    pub end: *const dsr_knight_square,
    /// As for dsr_knight_distances_from.
    pub blocked: *const u8,
    /// Makes dsr_knight_find_tour pick a tour at random. A seed gives the same on every machine.
    pub seed: *const u64,
    /// DSR_KNIGHT_CLOSED, and DSR_KNIGHT_REASON_FROM_ONE or DSR_KNIGHT_REASON_BY_NAME.
    pub flags: u32,
    /// How many threads count tours, or 0 for every core.
    pub threads: u32,
    /// How many bytes a count of tours may use, or 0 for 4 GiB.
    pub memory_limit: u64,
    /// How many steps a search may take, or 0 for the usual number.
    pub budget: u64,
    /// Counts the steps of a search or the squares of a count, and can cancel the call.
    pub progress: dsr_progress,
    /// What `progress` is given.
    pub context: *mut c_void,
    /// Room for later releases; leave it zero.
    pub reserved: [u64; 8],
}

impl dsr_knight_options {
    pub(super) unsafe fn read(options: *const Self) -> Result<Self> {
        let options = optional(options, "options")?.unwrap_or_default();
        check_reserved(&options.reserved).map(|()| options)
    }

    pub(super) unsafe fn search(&self) -> Result<TourSearch> {
        let naming = DSR_KNIGHT_REASON_FROM_ONE | DSR_KNIGHT_REASON_BY_NAME;
        check_flags(self.flags, DSR_KNIGHT_CLOSED | naming)?;
        let names = match self.flags & naming {
            0 => SquareNames::FromZero,
            DSR_KNIGHT_REASON_FROM_ONE => SquareNames::FromOne,
            DSR_KNIGHT_REASON_BY_NAME => SquareNames::Algebraic,
            _ => return Err(invalid("a reason can name squares in only one way")),
        };
        Ok(TourSearch {
            start: optional(self.start, "start")?.map(Square::from),
            end: optional(self.end, "end")?.map(Square::from),
            seed: optional(self.seed, "seed")?,
            kind: tour_kind(self.flags & DSR_KNIGHT_CLOSED)?,
            budget: self.budget,
            names,
        })
    }

    /// The start and the end, which a path must have.
    pub(super) unsafe fn ends(&self) -> Result<(Square, Square)> {
        let (start, end) = (*borrow(self.start, "start")?, *borrow(self.end, "end")?);
        Ok((start.into(), end.into()))
    }

    pub(super) unsafe fn mask<'a>(&self, board: Board) -> Result<Option<&'a [u8]>> {
        optional_mask(board, self.blocked)
    }

    pub(super) unsafe fn observer<'a>(&self) -> Progress<'a> {
        observer(self.progress, self.context)
    }
}

pub(super) fn tour_kind(flags: u32) -> Result<TourKind> {
    check_flags(flags, DSR_KNIGHT_CLOSED)?;
    Ok(if flags == DSR_KNIGHT_CLOSED { TourKind::Closed } else { TourKind::Any })
}

pub(super) unsafe fn optional<T: Copy>(pointer: *const T, name: &str) -> Result<Option<T>> {
    (!pointer.is_null()).then(|| { borrow(pointer, name) }.copied()).transpose()
}

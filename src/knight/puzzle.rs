//! Which tours are wanted: what searching, listing and counting all begin with.

use super::{Shape, Square, TourKind};
use crate::base::Result;

#[derive(Clone, Copy, Debug)]
pub(super) struct Puzzle<'a> {
    pub shape: Shape<'a>,
    pub start: Option<Square>,
    /// Only if there is a start too.
    pub end: Option<Square>,
    pub kind: TourKind,
    /// The caller named only an end. It has become the start, so each tour is to be reversed.
    pub is_backwards: bool,
}

impl<'a> Puzzle<'a> {
    /// Fails if the start or the end is blocked, or off the board.
    pub fn new(
        shape: Shape<'a>,
        start: Option<Square>,
        end: Option<Square>,
        kind: TourKind,
    ) -> Result<Self> {
        start.map_or(Ok(()), |start| shape.require_free("start", start))?;
        end.map_or(Ok(()), |end| shape.require_free("end", end))?;
        let is_backwards = start.is_none() && end.is_some();
        let (start, end) = if is_backwards { (end, None) } else { (start, end) };
        // Two squares have a path from one to the other, which must not pass for a closed tour.
        let end = end.filter(|_| kind == TourKind::Any || shape.free_count() > 2);
        Ok(Self { shape, start, end, kind, is_backwards })
    }

    /// Whether a cycle is sought. A closed tour with both ends given is a path between them.
    pub fn is_cycle(self) -> bool {
        self.kind == TourKind::Closed && self.end.is_none()
    }

    /// Whether the end is the start of a longer tour, or no move from that of a closed one.
    pub fn has_misplaced_end(self) -> bool {
        self.start.zip(self.end).is_some_and(|(start, end)| match self.kind {
            TourKind::Any => start == end && self.shape.free_count() > 1,
            TourKind::Closed => !start.attacks(end),
        })
    }
}

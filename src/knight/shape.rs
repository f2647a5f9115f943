//! A board with some squares blocked.

use super::{Board, Square};
use crate::base::{Error, Result, Status};

/// A board, and a mask that is known to fit it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape<'a> {
    pub board: Board,
    /// Not 0 where a square is blocked. It is empty if the caller gave none.
    blocked: &'a [u8],
}

impl<'a> Shape<'a> {
    pub fn new(board: Board, blocked: Option<&'a [u8]>) -> Result<Self> {
        blocked.map_or(Ok(()), |mask| board.require_entries(mask, "mask"))?;
        Ok(Self { board, blocked: blocked.unwrap_or_default() })
    }

    /// Whether no square is blocked.
    pub fn is_whole(self) -> bool {
        self.blocked.iter().all(|&flag| flag == 0)
    }

    pub fn is_free(self, square: Square) -> bool {
        self.is_free_at(self.board.index(square))
    }

    /// The same for a place in a grid.
    pub fn is_free_at(self, index: usize) -> bool {
        self.blocked.get(index).is_none_or(|&flag| flag == 0)
    }

    pub fn free_count(self) -> u64 {
        self.board.area() - self.blocked.iter().filter(|&&flag| flag != 0).count() as u64
    }

    /// In reading order.
    pub fn free_squares(self) -> impl Iterator<Item = Square> {
        self.board.squares().filter(move |&square| self.is_free(square))
    }

    /// The free squares that are a move from `from`.
    pub fn moves(self, from: Square) -> impl Iterator<Item = Square> {
        self.board.moves(from).filter(move |&to| self.is_free(to))
    }

    /// Fails unless a knight may stand on the square.
    pub fn require_start(self, start: Square) -> Result<()> {
        self.board.require(start)?;
        if self.is_free(start) {
            return Ok(());
        }
        let message = format_args!("the knight cannot start on {start}: it is blocked");
        Err(Error::new(Status::InvalidArgument, message))
    }
}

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

    /// The smallest rectangle round the free squares.
    pub fn extent(self) -> Board {
        let span = |along: fn(Square) -> i32| {
            let places = || self.free_squares().map(along);
            places().max().zip(places().min()).map_or(1, |(most, least)| most - least + 1)
        };
        Board::new(span(|square| square.row), span(|square| square.col)).unwrap_or(self.board)
    }

    /// Fails unless a knight may start or end, as `verb` says, on the square.
    pub fn require_free(self, verb: &str, square: Square) -> Result<()> {
        self.board.require(square)?;
        if self.is_free(square) {
            return Ok(());
        }
        let message = format_args!("the knight cannot {verb} on {square}: it is blocked");
        Err(Error::new(Status::InvalidArgument, message))
    }
}

//! The starting arrangements of Chess960, in Scharnagl's numbering.

use super::{Bitboard, Board, Color, Piece, PieceKind, Square};
use crate::base::{Error, Result, Status};

impl Board {
    /// The arrangement with this number, 0 to 959.
    pub fn from_scharnagl(number: u32) -> Result<Self> {
        use PieceKind::{Bishop, King, Knight, Queen, Rook};
        if number >= 960 {
            let message = format_args!("Chess960 positions are numbered 0 to 959, not {number}");
            return Err(Error::new(Status::InvalidArgument, message));
        }
        let number = number as usize;
        let (light, dark, queen, knights) =
            (number % 4, number / 4 % 4, number / 16 % 6, number / 96);

        // The pieces go in last to first, so that each index counts only the squares left to it.
        let mut rank = vec![Rook, King, Rook];
        knight_pairs().skip(knights).take(1).flatten().for_each(|index| rank.insert(index, Knight));
        rank.insert(queen, Queen);
        let bishops = [2 * light + 1, 2 * dark];
        rank.insert(bishops[0].min(bishops[1]), Bishop);
        rank.insert(bishops[0].max(bishops[1]), Bishop);

        let mut board = Self::START;
        for color in Color::ALL {
            for (file, &kind) in (0..).zip(&rank) {
                board.set(Square::at(file, color.relative_rank(0)), Some(Piece { color, kind }));
            }
        }
        Ok(board)
    }

    /// The number of this arrangement, if it is one of them.
    pub fn scharnagl_number(&self) -> Option<u32> {
        let first_rank = |kind| self.by_kind(kind) & Bitboard::rank(0);
        let [bishops, queen, knights] =
            [PieceKind::Bishop, PieceKind::Queen, PieceKind::Knight].map(first_rank);
        // Each piece's index counts only the squares that those before it have left.
        let index =
            |square: Square, taken: Bitboard| (!taken.0 & (square.bit().0 - 1)).count_ones();
        let [light, dark] =
            [!Bitboard::DARK, Bitboard::DARK].map(|shade| (bishops & shade).first());
        let [first, second] =
            [knights.first()?, knights.last()?].map(|n| index(n, bishops | queen));
        let pair = knight_pairs().position(|pair| pair == [first as usize, second as usize])?;
        let number = u32::from(light?.file() / 2)
            + u32::from(dark?.file() / 2) * 4
            + index(queen.first()?, bishops) * 16
            + pair as u32 * 96;
        (Self::from_scharnagl(number).ok()? == *self).then_some(number)
    }
}

/// The ten ways to put two knights on five squares, in Scharnagl's order.
fn knight_pairs() -> impl Iterator<Item = [usize; 2]> {
    (0..5).flat_map(|first| (first + 1..5).map(move |second| [first, second]))
}

//! The 960 starting positions.

use crate::base::{Error, Result, Status};
use crate::chess::{Bitboard, Color, Piece, PieceKind, Position, Setup, Square};

impl Position {
    /// The Chess960 starting position with this Scharnagl number, 0 to 959. Number 518 has the
    /// ordinary arrangement.
    ///
    /// ```
    /// use destrier::Position;
    /// let fen = Position::chess960_start(0)?.fen();
    /// assert_eq!(fen, "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn chess960_start(number: u32) -> Result<Self> {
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

        let mut setup = Setup::new(*Self::start().board(), Color::White);
        for color in Color::ALL {
            for (file, &kind) in (0..).zip(&rank) {
                setup
                    .board
                    .set(Square::at(file, color.relative_rank(0)), Some(Piece { color, kind }));
            }
        }
        setup.castling_rooks = setup.board.by_kind(Rook);
        Ok(Self::from_setup_unchecked(&setup, true))
    }

    /// The number of the Chess960 starting position that this one repeats, if there is one.
    pub fn chess960_number(&self) -> Option<u32> {
        let first_rank = |kind| self.board().by_kind(kind) & Bitboard::rank(0);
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
        Self::chess960_start(number).ok()?.repeats(self).then_some(number)
    }
}

/// The ten ways to put two knights on five squares, in Scharnagl's order.
fn knight_pairs() -> impl Iterator<Item = [usize; 2]> {
    (0..5).flat_map(|first| (first + 1..5).map(move |second| [first, second]))
}

//! Parts of sentences that several messages share. None allocates.

use std::fmt::{self, Display, Formatter};

use crate::chess::board::{Bitboard, Board, PieceKind, Square};

struct Phrase<F>(F);

impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Phrase<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

/// "the bishop on c1".
pub(crate) fn named(board: &Board, square: Square) -> impl Display {
    let kind = board.kind_at(square).map_or("piece", PieceKind::name);
    Phrase(move |f: &mut Formatter<'_>| write!(f, "the {kind} on {square}"))
}

/// "a", "a and b", "a, b and c". Past eight it says "and more", so that C's error holds it.
pub(crate) fn listed<T: Display>(squares: Bitboard, phrase: impl Fn(Square) -> T) -> impl Display {
    const MOST: usize = 8;
    Phrase(move |f: &mut Formatter<'_>| {
        for (index, square) in squares.into_iter().take(MOST).enumerate() {
            let separator = match index {
                0 => "",
                _ if index + 1 == squares.len() => " and ",
                _ => ", ",
            };
            write!(f, "{separator}{}", phrase(square))?;
        }
        f.write_str(if squares.len() > MOST { " and more" } else { "" })
    })
}

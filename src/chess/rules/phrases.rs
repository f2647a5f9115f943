//! Parts of sentences that several messages share. None allocates.

use std::fmt::{self, Display, Formatter};

use crate::chess::{Bitboard, Board, PieceKind, Position, Square, attacks};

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

/// That the piece on `from` cannot go to `to`, and how it does move.
pub(crate) fn wrong_shape(position: &Position, from: Square, to: Square) -> impl Display {
    let (board, turn) = (position.board(), position.turn());
    let ranks_ahead = (i32::from(to.rank()) - i32::from(from.rank())) * turn.sign();
    Phrase(move |f: &mut Formatter<'_>| {
        write!(f, "{} cannot go to {to}: ", named(board, from))?;
        f.write_str(match board.kind_at(from).unwrap_or(PieceKind::Pawn) {
            PieceKind::Pawn if attacks::pawn(turn, from).contains(to) => {
                let beside = Square::at(to.file(), from.rank());
                if (board.pawns & position.them() & turn.rank(4)).contains(beside) {
                    return write!(
                        f,
                        "any chance to take the pawn on {beside} en passant has lapsed, as there is \
                         one only right after a double step"
                    );
                }
                "a pawn moves diagonally only to capture, and there is nothing to take"
            }
            PieceKind::Pawn if ranks_ahead < 0 => "a pawn never moves backwards",
            PieceKind::Pawn if ranks_ahead == 2 && from.file() == to.file() => {
                "a pawn moves two squares only from its starting rank"
            }
            PieceKind::Pawn => {
                "a pawn moves one square ahead, or two at first, and captures one square diagonally"
            }
            PieceKind::Knight => "a knight moves two squares one way and one to the side",
            PieceKind::Bishop => "a bishop moves only along diagonals",
            PieceKind::Rook => "a rook moves only along ranks and files",
            PieceKind::Queen => "a queen moves only along ranks, files and diagonals",
            PieceKind::King if position.is_chess960() && ranks_ahead == 0 => {
                "a king moves one square, and in Chess960 castles by moving onto its rook"
            }
            PieceKind::King => "a king moves only one square, unless it castles",
        })
    })
}

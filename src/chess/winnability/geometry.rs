//! Steps of whole sets of squares, and distances.

use crate::chess::{Bitboard, Color, PieceKind, Square, attacks};

const NOT_A: u64 = !Bitboard::file(0).0;
const NOT_H: u64 = !Bitboard::file(7).0;

fn sideways(from: Bitboard) -> u64 {
    (from.0 & NOT_A) >> 1 | (from.0 & NOT_H) << 1
}

/// The squares next to any of these.
pub fn around(from: Bitboard) -> Bitboard {
    let row = from.0 | sideways(from);
    Bitboard(sideways(from) | row << 8 | row >> 8)
}

/// What a man attacks from any of these squares, if a slider goes one square only.
pub fn steps(kind: PieceKind, color: Color, from: Bitboard) -> Bitboard {
    let beside = sideways(from);
    match kind {
        PieceKind::Pawn => attacks::of_pawns(color, from),
        PieceKind::Knight => {
            let two_beside =
                (from.0 & NOT_A & NOT_A << 1) >> 2 | (from.0 & NOT_H & NOT_H >> 1) << 2;
            Bitboard(beside << 16 | beside >> 16 | two_beside << 8 | two_beside >> 8)
        }
        PieceKind::Bishop => Bitboard(beside << 8 | beside >> 8),
        PieceKind::Rook => Bitboard(beside | from.0 << 8 | from.0 >> 8),
        PieceKind::Queen | PieceKind::King => around(from),
    }
}

/// The squares one rank on, as the pawns of `color` go.
pub fn ahead(color: Color, from: Bitboard) -> Bitboard {
    Bitboard(if color == Color::White { from.0 << 8 } else { from.0 >> 8 })
}

/// All the squares further along the same files.
pub fn all_ahead(color: Color, from: Bitboard) -> Bitboard {
    let spread =
        |set: u64, by: u32| set | if color == Color::White { set << by } else { set >> by };
    Bitboard(spread(spread(spread(ahead(color, from).0, 8), 16), 32))
}

/// A king's distance on an empty board.
pub fn king_distance(a: Square, b: Square) -> u8 {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank()))
}

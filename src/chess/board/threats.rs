//! What the enemy pieces do to a king: the masks from which legal moves follow directly.

use super::{Bitboard, Board, Color, Square, attacks};

#[derive(Clone, Copy, Default)]
pub(crate) struct KingLines {
    /// The pieces that give check, and the squares between them and the king.
    pub checks: Bitboard,
    /// The pieces that may not leave the line to their king.
    pub pinned: Bitboard,
}

#[inline(always)]
pub(crate) fn lines_to_king(board: &Board, color: Color, king: Square) -> KingLines {
    let mut aimed = board.aimed_at(!color, king, true);
    let mut lines = KingLines::default();
    // The loop runs once even if no piece is aimed at the king, which spares a branch and finds nothing.
    loop {
        let (line, others) = (attacks::between_first(aimed, king), aimed.without_first());
        let blockers = line & board.occupied();
        lines.checks |= (line | (aimed ^ others)).when(blockers.is_empty());
        lines.pinned |= blockers.when(!blockers.has_several());
        aimed = others;
        if aimed.is_empty() {
            return KingLines { pinned: lines.pinned & board.by_color(color), ..lines };
        }
    }
}

/// What bishops, rooks and queens attack, by one look-up for each.
#[inline(always)]
pub(crate) fn of_sliders(diagonals: Bitboard, straights: Bitboard, occupied: Bitboard) -> Bitboard {
    let mut attacked = Bitboard::EMPTY;
    for slider in diagonals {
        attacked |= attacks::bishop(slider, occupied);
    }
    for slider in straights {
        attacked |= attacks::rook(slider, occupied);
    }
    attacked
}

//! Whether some last move can have given a double check.
//!
//! One piece gives no two checks, so the move has uncovered a line. Either the piece that left the
//! line gives the other check, or a capture en passant has emptied two squares at once. Castling
//! empties only squares of the back rank, all on one side of the enemy king, and a rook that checks
//! it along that rank closes the only line through them.

use crate::chess::board::{Bitboard, Board, Color, Piece, PieceKind, Square, attacks};

/// Whether `mover` can have given the two checks by `checkers` to `king`, with one move.
pub(crate) fn is_possible(board: &Board, mover: Color, king: Square, checkers: Bitboard) -> bool {
    let (first, second) = (checkers.first_or_a1(), checkers.without_first().first_or_a1());
    let uncovers = |moved, slider| {
        let mut origins = attacks::between(king, slider).into_iter();
        origins.any(|from| may_have_moved(board, mover, king, from, moved))
    };
    uncovers(first, second) || uncovers(second, first) || by_en_passant(board, mover, king)
}

/// Whether the piece on `to` can have come from the empty square `from`, while `king` was in no check.
fn may_have_moved(board: &Board, mover: Color, king: Square, from: Square, to: Square) -> bool {
    let promoted = mover.rank(7).contains(to).then_some(PieceKind::Pawn);
    // What it took matters only as something in the way.
    let victims = [None, Some(Piece::new(!mover, PieceKind::Knight))];
    let kinds = board.kind_at(to).into_iter().chain(promoted);
    kinds.filter(|&kind| kind != PieceKind::Pawn || !mover.rank(0).contains(from)).any(|kind| {
        victims.into_iter().any(|victim| {
            let mut before = *board;
            before.set(from, Some(Piece::new(mover, kind)));
            before.set(to, victim);
            before.reaches(from, to) && before.attackers(mover, king).is_empty()
        })
    })
}

fn by_en_passant(board: &Board, mover: Color, king: Square) -> bool {
    let (empty, step) = (!board.occupied(), mover.forward());
    (board.pawns & board.by_color(mover) & mover.rank(5)).into_iter().any(|to| {
        let (victim, victims_home) = (to.offset(-step), to.offset(step));
        let origins = attacks::pawn(!mover, to) & empty;
        origins.when(empty.contains(victim) && empty.contains(victims_home)).into_iter().any(
            |from| {
                let mut before = *board;
                before.set(to, None);
                before.set(from, Some(Piece::new(mover, PieceKind::Pawn)));
                before.set(victim, Some(Piece::new(!mover, PieceKind::Pawn)));
                before.attackers(mover, king).is_empty()
            },
        )
    })
}

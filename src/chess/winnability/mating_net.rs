//! Whether the men could form a mate anywhere within their ranges.

use super::{
    dead_end::DeadEnd,
    geometry::{ahead, all_ahead, around, steps},
    ranges::{Army, Ranges},
};
use crate::chess::{Bitboard, Color, Piece, PieceKind, Position, Square};

/// The pawns that have a man right in front of them.
#[inline]
pub fn blocked_pawns(position: &Position) -> Bitboard {
    let board = position.board();
    let of = |color: Color| board.by_color(color) & ahead(!color, board.occupied());
    board.pawns & (of(Color::White) | of(Color::Black))
}

/// Whether it is worth working out the ranges: there are pawns, and each is blocked or has a pawn
/// somewhere ahead.
#[inline]
pub fn may_be_locked(position: &Position) -> bool {
    let board = position.board();
    let behind = |color: Color| board.by_color(color) & all_ahead(!color, board.pawns);
    let held = behind(Color::White) | behind(Color::Black) | blocked_pawns(position);
    (board.pawns & !held).is_empty() & board.pawns.any()
}

/// Why the winner can never mate, if the ranges show it. The side to move has a move.
#[inline(never)]
pub fn rules_out_mate(position: &Position, winner: Color) -> Option<DeadEnd> {
    let ranges = Ranges::of(position)?;
    let (ours, theirs) = (ranges.army(winner), ranges.army(!winner));
    // A slider that checks from afar has the square next to the king, on that line, in its range.
    if (theirs.all_king_squares() & ours.attacks).is_empty() {
        return Some(DeadEnd::OutOfReach);
    }
    // The loser is not mated on one of its king's last squares, as the winner then has no move.
    let checks = theirs.king & ours.attacks;
    let may_mate_on = |king: Square| {
        let mut winner_squares = ours.all_king_squares() & !king.bit() & !around(king.bit());
        // A mate by the very next move follows no move of the loser's that the ranges know of.
        let has_moved = position.turn() != winner || king != position.king(!winner);
        if has_moved && theirs.is_frozen() {
            winner_squares &= after_a_king_move(&ranges, winner, king);
        }
        can_close_net(ours, theirs, king, winner_squares)
    };
    (!checks.into_iter().any(may_mate_on)).then_some(DeadEnd::NoMatingNet)
}

/// Whether each square next to the king can be closed to it, with the winner's king on one of the
/// squares in `winner_squares`.
///
/// Take a square of the king's range that none of the winner's other men can attack. Unless the
/// winner's king guards it, it must hold a man of the loser's, and each takes a man of its own.
fn can_close_net(ours: &Army, theirs: &Army, king: Square, winner_squares: Bitboard) -> bool {
    let flights = around(king.bit()) & theirs.all_king_squares() & !ours.attacks;
    let near = winner_squares & around(flights);
    let far = (winner_squares & !near).first();
    near.into_iter()
        .chain(far)
        .any(|winner_king| can_fill(theirs, flights & !around(winner_king.bit())))
}

/// Hall's condition: every set of the squares is within the ranges of as many men.
fn can_fill(army: &Army, squares: Bitboard) -> bool {
    let mut subset = squares;
    while subset.any() {
        if army.men.iter().filter(|man| (man.range & subset).any()).count() < subset.len() {
            return false;
        }
        subset = Bitboard(subset.0 - 1) & squares;
    }
    true
}

/// Where the winner's king can stand at a mate, if the loser's last move was a step to `king`.
///
/// That step began on a square which the winner's king did not guard, and which is still empty or
/// holds the man that has just moved. If no other man can attack that square, the winner's king
/// guards it at the mate, or else the loser would step there. So the winner's king has just moved,
/// and has uncovered the check by leaving a slider's line to `king`.
fn after_a_king_move(ranges: &Ranges, winner: Color, king: Square) -> Bitboard {
    let (ours, theirs) = (ranges.army(winner), ranges.army(!winner));
    let origins = around(king.bit()) & theirs.king;
    if (origins & ours.attacks).any() {
        return Bitboard::ALL;
    }
    let fixed = ranges.fixed();
    let mut screens = Bitboard::EMPTY;
    for man in &ours.men {
        if matches!(man.kind, PieceKind::Bishop | PieceKind::Rook | PieceKind::Queen) {
            screens |= steps(man.kind, winner, man.range)
                & Piece::new(winner, man.kind).attacks(king, fixed);
        }
    }
    screens &= ours.king & !around(king.bit());
    let arrivals = |origin: Square| around(screens & !around(origin.bit())) & around(origin.bit());
    origins.into_iter().fold(Bitboard::EMPTY, |all, origin| all | arrivals(origin))
}

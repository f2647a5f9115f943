//! "Unwinnable" against a search that tries every move with cozy-chess, and knows no rule besides.

use std::collections::HashSet;

use destrier::{
    Board, Color, Piece,
    PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook},
    Position, Setup, Square, Verdict,
};

use super::{is_mate_by, peer, verdict};
use crate::{Dice, LENIENT};

/// Whether `side` can mate. `None` if there are more than `limit` positions, and none met is mate.
fn search_all(start: &Position, side: Color, limit: usize) -> Option<bool> {
    let mut waiting = vec![peer(start)?];
    let mut seen = HashSet::from([waiting[0].hash()]);
    while let Some(board) = waiting.pop() {
        if !board.checkers().is_empty() && is_mate_by(&board, side) {
            return Some(true);
        }
        board.generate_moves(|moves| {
            for m in moves {
                let mut next = board.clone();
                next.play_unchecked(m);
                if seen.insert(next.hash()) {
                    waiting.push(next);
                }
            }
            false
        });
        if seen.len() > limit {
            return None;
        }
    }
    Some(false)
}

/// Checks each "unwinnable", and returns how many of them the plain search could confirm.
pub fn confirm(positions: impl Iterator<Item = Position>, limit: usize) -> usize {
    let mut confirmed = 0;
    for position in positions {
        for side in Color::ALL {
            if verdict(&position, side, limit as u64) == Verdict::Unwinnable {
                let found = search_all(&position, side, limit);
                assert_ne!(found, Some(true), "{side} can mate in {position}");
                confirmed +=
                    usize::from(found.is_some() && !position.has_insufficient_material(side));
            }
        }
    }
    confirmed
}

/// Puts a man on some empty square.
pub fn scatter(board: &mut Board, color: Color, kind: PieceKind, dice: &mut Dice) {
    let empty: Vec<Square> = (!board.occupied()).into_iter().collect();
    board.set(empty[dice.below(empty.len())], Some(Piece::new(color, kind)));
}

pub fn add_any_man(board: &mut Board, dice: &mut Dice) {
    let kind = [Pawn, Pawn, Pawn, Bishop, Bishop, Bishop, Knight, Rook, Queen][dice.below(9)];
    scatter(board, Color::ALL[dice.below(2)], kind, dice);
}

/// A wall of blocked pawns, which may have a gap or a flaw, the kings, and up to two more men.
fn locked_position(seed: u64) -> Option<Position> {
    let (mut dice, mut board) = (Dice::new(seed), Board::default());
    let (mut file, mut rank) = (dice.below(2), 1 + dice.below(5));
    while file < 8 {
        for (color, rank) in [(Color::White, rank), (Color::Black, rank + 1)] {
            board.set(Square::from_coords(file as u8, rank as u8)?, Some(Piece::new(color, Pawn)));
        }
        let step = [1, 1, 2, 2, 2, 3][dice.below(6)];
        if step == 1 {
            rank = if rank == 1 || (rank < 5 && dice.below(2) == 0) { rank + 1 } else { rank - 1 };
        }
        file += step;
    }
    for color in Color::ALL {
        scatter(&mut board, color, King, &mut dice);
    }
    for _ in 0..dice.below(3) {
        add_any_man(&mut board, &mut dice);
    }
    Setup::new(board, Color::ALL[dice.below(2)]).validate(LENIENT).ok()
}

#[test]
fn no_mate_is_missed_in_seeded_locked_positions() {
    let confirmed = confirm((0..600).filter_map(locked_position), 5000);
    assert!(confirmed >= 40, "{confirmed}");
}

#[test]
#[ignore = "takes a minute"]
fn at_length_no_mate_is_missed_in_seeded_locked_positions() {
    let confirmed = confirm((600..10_000).filter_map(locked_position), 50_000);
    assert!(confirmed >= 1000, "{confirmed}");
}

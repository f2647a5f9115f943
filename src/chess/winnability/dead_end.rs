//! The positions from which the winner plainly cannot mate.

use crate::chess::{Color, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    /// The loser has mated the winner.
    Mated,
    Stalemate,
    Material,
    /// The winner can never give check.
    OutOfReach,
    /// It can, but the king will have a square to go to.
    NoMatingNet,
}

/// What a search has met at the ends of its lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DeadEnds {
    kinds: u8,
    repetitions: bool,
}

impl DeadEnds {
    pub fn add(&mut self, end: DeadEnd) {
        self.kinds |= 1 << end as u8;
    }

    pub fn has(self, end: DeadEnd) -> bool {
        self.kinds & 1 << end as u8 != 0
    }

    /// Notes that a line may have come back to one of its own positions.
    pub fn add_repetition(&mut self) {
        self.repetitions = true;
    }

    pub fn has_repetitions(self) -> bool {
        self.repetitions
    }
}

/// How a position with no legal move ends the game; `None` is the winner's mate.
pub fn without_moves(position: &Position, winner: Color) -> Option<DeadEnd> {
    match position.is_check() {
        true => (position.turn() == winner).then_some(DeadEnd::Mated),
        false => Some(DeadEnd::Stalemate),
    }
}

/// Whether the material rules out every mate by a move still to come. A lenient position may show
/// a mate that no move can give, so look for one on the board first.
///
/// With no pawn on its side the winner gains no piece, and these are the cases:
/// - A bare king gives no check.
/// - A knight checks a king that has only queens, and no pawn to become anything else. Of the two
///   squares next to both king and knight, neither may hold a queen, which would take the knight.
///   So the winner's king guards both. Then the third square in line with the knight and one of
///   those is unguarded: if it is empty the king goes there, and a queen on it takes the knight.
/// - All bishops stand on one colour, and there is no pawn or knight. The two squares next to both
///   the king and the first square of the check's diagonal have the other colour, and the winner's
///   king cannot guard both. So one is free, or holds a rook or queen, which no bishop can pin there
///   and which steps into the diagonal. No move gives check with two such bishops.
pub fn lacks_material(position: &Position, winner: Color) -> bool {
    position.has_insufficient_material(winner)
}

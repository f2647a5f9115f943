//! The sixteen bytes of an entry, and the format's way of writing a move.

use crate::chess::{Move, PieceKind, Position, Square, Wing};

/// One move of one position, as a book has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The position's [`zobrist_hash`](Position::zobrist_hash).
    pub key: u64,
    /// `to | from << 6 | promotion << 12`, where 1 to 4 are knight to queen.
    pub raw_move: u16,
    /// How good the move is, beside the position's others. A move with 0 is not to be played.
    pub weight: u16,
    /// What some programs learn about the move.
    pub learn: u32,
}

pub(super) const ENTRY_BYTES: usize = 16;

impl Entry {
    pub(super) fn from_bytes(bytes: &[u8; ENTRY_BYTES]) -> Self {
        let bits = u128::from_be_bytes(*bytes);
        let (key, raw_move, weight) =
            ((bits >> 64) as u64, (bits >> 48) as u16, (bits >> 32) as u16);
        Self { key, raw_move, weight, learn: bits as u32 }
    }

    pub(super) fn to_bytes(self) -> [u8; ENTRY_BYTES] {
        let rest = u64::from(self.raw_move) << 48 | u64::from(self.weight) << 32;
        (u128::from(self.key) << 64 | u128::from(rest | u64::from(self.learn))).to_be_bytes()
    }

    /// Whether the promotion is one that the format knows, or there is none.
    pub(super) fn is_well_formed(self) -> bool {
        self.promotion_code() <= 4
    }

    fn promotion_code(self) -> u32 {
        u32::from(self.raw_move) >> 12 & 7
    }

    /// The move as it is stored, where castling is always the king's move onto its rook.
    /// A promotion to no piece is given as one to a king, so that it is never legal.
    pub fn stored_move(self) -> Move {
        let [from, to] = [6, 0].map(|shift| Square::wrapping(u32::from(self.raw_move) >> shift));
        let promotion = Some(self.promotion_code().min(5)).filter(|&code| code > 0);
        Move::new(from, to, promotion.and_then(|code| PieceKind::from_number(code + 1)))
    }

    /// The move as `position` would play it. It need not be legal.
    pub fn move_in(self, position: &Position) -> Move {
        let (m, color) = (self.stored_move(), position.turn());
        let wing = Wing::of(m.to(), m.from());
        let file = if wing == Wing::King { 6 } else { 2 };
        let two_steps = Move::new(m.from(), Square::at(file, m.to().rank()), m.promotion());
        let castles = !position.is_chess960()
            && m.to() == wing.corner(color)
            && position.castling_wing(two_steps).is_some();
        if castles { two_steps } else { m }
    }
}

/// A legal move as a book stores it.
pub(super) fn raw_move(position: &Position, m: Move) -> u16 {
    let rook =
        position.castling_wing(m).and_then(|wing| position.castling_rook(position.turn(), wing));
    let promotion = m.promotion().map_or(0, |kind| kind as usize - 1);
    (rook.unwrap_or(m.to()).index() | m.from().index() << 6 | promotion << 12) as u16
}

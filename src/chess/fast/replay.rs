//! Playing many ordinary moves in a row, each named as SAN names it: by its piece and its target.
//!
//! A [`Position`] is whole after every move. A [`Replay`] keeps only what the next move's legality
//! needs, in few enough words to stay in registers, and works out the rest when it is asked.

use std::hint::select_unpredictable;

use crate::chess::{Bitboard, Board, Color, Move, PieceKind, Position, Square, attacks};

/// What SAN says of a move besides its target: the kind of piece, where it stands, and whether it takes.
#[derive(Clone, Copy)]
pub(crate) struct Mover {
    /// For pawns, knights, diagonal and straight sliders: every square if it is one, else none.
    sets: [Bitboard; 4],
    /// Where it may stand.
    among: Bitboard,
    /// White's column of [`ORIGINS`]; Black's is the next.
    column: u8,
    captures: bool,
    is_king: bool,
    zeroes_clock: bool,
}

impl Mover {
    /// Fits no piece.
    pub const NONE: Self = Self::new(PieceKind::King, Bitboard::EMPTY, false);

    pub const fn new(kind: PieceKind, among: Bitboard, captures: bool) -> Self {
        use PieceKind::{Bishop, King, Knight, Pawn, Queen, Rook};
        const fn all_if(holds: bool) -> Bitboard {
            if holds { Bitboard::ALL } else { Bitboard::EMPTY }
        }
        let is_pawn = matches!(kind, Pawn);
        Self {
            sets: [
                all_if(is_pawn),
                all_if(matches!(kind, Knight)),
                all_if(matches!(kind, Bishop | Queen)),
                all_if(matches!(kind, Rook | Queen)),
            ],
            among,
            column: if is_pawn && !captures { 0 } else { 2 * kind as u8 },
            captures,
            is_king: matches!(kind, King),
            zeroes_clock: is_pawn || captures,
        }
    }
}

/// By target and [`Mover::column`]: from where it could be reached on an empty board, by a move
/// that is no promotion.
static ORIGINS: [[Bitboard; 16]; 64] = {
    let mut table = [[Bitboard::EMPTY; 16]; 64];
    let mut cell = 0;
    while cell < 64 * 14 {
        let (target, column) = (cell / 14, cell % 14);
        let sources = &attacks::SOURCES[target];
        table[target][column] = match PieceKind::from_number(column as u32 / 2) {
            None | Some(PieceKind::Pawn) if target < 8 || target >= 56 => Bitboard::EMPTY,
            None | Some(PieceKind::Pawn) => sources.pawn[column / 2][column % 2],
            Some(PieceKind::Knight) => sources.knight,
            Some(PieceKind::Bishop) => sources.diagonal,
            Some(PieceKind::Rook) => sources.straight,
            Some(PieceKind::Queen) => Bitboard(sources.diagonal.0 | sources.straight.0),
            Some(PieceKind::King) => sources.king,
        };
        cell += 1;
    }
    table
};

/// A position in the course of such a run of moves.
#[derive(Clone, Copy)]
pub(crate) struct Replay {
    /// The side to move's pieces, and the other's.
    us: Bitboard,
    them: Bitboard,
    /// As in [`Mover`]. A king is in none.
    sets: [Bitboard; 4],
    /// Every square that a move has left or reached.
    touched: Bitboard,
    our_king: Square,
    their_king: Square,
    /// Counts on from the start's turn, so that its low bit is the side to move.
    turns: usize,
    halfmove_clock: u64,
    /// The two squares of the last move.
    last: Bitboard,
}

impl Replay {
    #[inline(always)]
    pub fn new(start: &Position) -> Self {
        let Board { pawns, knights, diagonals, straights, .. } = start.board;
        Self {
            us: start.us(),
            them: start.them(),
            sets: [pawns, knights, diagonals, straights],
            touched: Bitboard::EMPTY,
            our_king: start.king(start.turn()),
            their_king: start.king(!start.turn()),
            turns: start.turn() as usize,
            halfmove_clock: start.halfmove_clock.into(),
            last: Bitboard::EMPTY,
        }
    }

    /// Plays the move if exactly one piece fits, and its move is legal and ordinary: no castling,
    /// promotion or en passant capture. `None` changes nothing, and does not mean illegal.
    #[inline(always)]
    pub fn play(&mut self, mover: &Mover, to: Square) -> Option<Move> {
        self.step::<true>(mover, to)
    }

    /// The move that [`play`](Self::play) would play.
    #[inline(always)]
    pub fn find(mut self, mover: &Mover, to: Square) -> Option<Move> {
        self.step::<false>(mover, to)
    }

    #[inline(always)]
    fn step<const GOES_ON: bool>(&mut self, mover: &Mover, to: Square) -> Option<Move> {
        let Self { us, them, sets, turns, .. } = *self;
        let (occupied, turn) = (us | them, turns % 2);
        let other_kinds = (0..4).fold(Bitboard::EMPTY, |all, n| all | (sets[n] ^ mover.sets[n]));
        let aimed = ORIGINS[to.index()][(usize::from(mover.column) + turn) % 16];
        let mut origin = aimed & mover.among & us & !other_kinds;
        if origin.has_several() {
            origin = attacks::unblocked(origin, to, occupied);
            origin = origin.when(!origin.has_several());
        }
        let from = origin.first()?;
        let target = to.bit() & select_unpredictable(mover.captures, them, !occupied);
        if target.is_empty() || (attacks::between(from, to) & occupied).any() {
            return None;
        }

        let both = origin | target;
        let sets: [_; 4] = std::array::from_fn(|n| (sets[n] & !both) | (target & mover.sets[n]));
        let (us, them) = (us ^ both, them & !target);
        let king = select_unpredictable(mover.is_king, to, self.our_king);
        let sources = attacks::sources(king);
        // Their pieces are in the same sets before the move. Only `find` is faster for using those.
        let theirs = if GOES_ON { sets } else { self.sets };
        let danger = (sources.pawn[1][turn ^ 1] & theirs[0])
            | (sources.knight & theirs[1])
            | (sources.diagonal & theirs[2])
            | (sources.straight & theirs[3]);
        if sources.king.contains(self.their_king)
            || attacks::unblocked(danger & them, king, us | them).any()
        {
            return None;
        }
        *self = Self {
            us: them,
            them: us,
            sets,
            touched: self.touched | both,
            our_king: self.their_king,
            their_king: king,
            turns: turns + 1,
            halfmove_clock: select_unpredictable(mover.zeroes_clock, 0, self.halfmove_clock + 1),
            last: both,
        };
        Some(Move::new(from, to, None))
    }

    /// How many moves have been played since `start`, where this replay began.
    pub fn plies(&self, start: &Position) -> usize {
        self.turns - start.turn() as usize
    }

    /// The position reached from `start`.
    #[inline(always)]
    pub fn position(&self, start: &Position) -> Position {
        let mut position = *start;
        if self.last.is_empty() {
            return position;
        }
        let [pawns, knights, diagonals, straights] = self.sets;
        let colors =
            if self.turns.is_multiple_of(2) { [self.us, self.them] } else { [self.them, self.us] };
        let kings = self.our_king.bit() | self.their_king.bit();
        position.board = Board { colors, pawns, knights, diagonals, straights, kings };
        position.castling &= !self.touched;
        for color in [Color::White, Color::Black] {
            position.castling &= !color.rank(0).when(self.touched.contains(start.king(color)));
        }
        let lower = self.last.first_or_a1().bit();
        let is_double_step = (pawns & self.last).any() && self.last == lower | lower.stepped(16);
        position.passed =
            if is_double_step { self.last.first_or_a1().index() as u8 + 8 } else { 0 };
        position.turn = (self.turns % 2) as u8;
        position.halfmove_clock = self.halfmove_clock.try_into().unwrap_or(u32::MAX);
        position.fullmove_number = start.fullmove_number.saturating_add((self.turns / 2) as u32);
        position
    }
}

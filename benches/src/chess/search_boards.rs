//! What the search needs, in the quickest way that each crate offers.

use arrayvec::ArrayVec;
use gigachess::movegen::{MoveList, MoveSink};
use shakmaty::{CastlingMode, EnPassantMode, Position as _, fen::Fen, zobrist::Zobrist64};

/// Kinds of piece are numbered from 0, the pawn.
pub trait Board {
    type Move: Copy;

    fn from_fen(fen: &str) -> Self;
    fn key(&self) -> u64;
    /// How many more pieces of a kind the side to move has.
    fn surplus(&self, kind: usize) -> i32;
    fn is_check(&self) -> bool;
    fn with_moves(&self, only_captures: bool, then: impl FnOnce(&mut [Self::Move]) -> i32) -> i32;
    /// The kinds of the piece that is taken on the move's target, and of the one that takes it.
    fn capture(&self, m: Self::Move) -> Option<(i32, i32)>;
    /// As destrier's.
    fn bits(m: Self::Move) -> i32;
    fn after(&self, m: Self::Move) -> Self;
}

impl Board for cozy_chess::Board {
    type Move = cozy_chess::Move;

    fn from_fen(fen: &str) -> Self {
        fen.parse().unwrap()
    }

    fn key(&self) -> u64 {
        self.hash()
    }

    fn surplus(&self, kind: usize) -> i32 {
        let count = |side| self.colored_pieces(side, cozy_chess::Piece::index(kind)).len() as i32;
        count(self.side_to_move()) - count(!self.side_to_move())
    }

    fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    #[inline(always)]
    fn with_moves(&self, only_captures: bool, then: impl FnOnce(&mut [Self::Move]) -> i32) -> i32 {
        use cozy_chess::{BitBoard, Piece, Rank, Square};
        let turn = self.side_to_move();
        let targets = if only_captures { self.colors(!turn) } else { BitBoard::FULL };
        let passed = |file| Square::new(file, Rank::Sixth.relative_to(turn)).bitboard();
        let pawn_targets = targets | self.en_passant().map_or(BitBoard::EMPTY, passed);
        let mut moves = ArrayVec::<_, 256>::new();
        self.generate_moves(|mut some| {
            some.to &= if some.piece == Piece::Pawn { pawn_targets } else { targets };
            // SAFETY: no position has 256 moves.
            some.into_iter().for_each(|m| unsafe { moves.push_unchecked(m) });
            false
        });
        then(&mut moves)
    }

    fn capture(&self, m: Self::Move) -> Option<(i32, i32)> {
        let kind = |square| self.piece_on(square).map_or(0, |piece| piece as i32);
        self.colors(!self.side_to_move()).has(m.to).then(|| (kind(m.to), kind(m.from)))
    }

    fn bits(m: Self::Move) -> i32 {
        m.from as i32 | (m.to as i32) << 6 | m.promotion.map_or(0, |kind| kind as i32) << 12
    }

    fn after(&self, m: Self::Move) -> Self {
        let mut next = self.clone();
        next.play_unchecked(m);
        next
    }
}

pub use gigachess::Board as Giga;

/// Lets only the captures into a list of gigachess's.
struct Captures<'a> {
    list: &'a mut MoveList,
    board: &'a Giga,
    victims: u64,
}

impl MoveSink for Captures<'_> {
    fn push_targets(&mut self, from: u8, targets: u64) {
        self.list.push_targets(from, targets & self.victims);
    }

    fn push_pawn_targets_offset(&mut self, targets: u64, offset: i8) {
        self.list.push_pawn_targets_offset(targets & self.victims, offset);
    }

    fn push_pawn_promotions_offset(&mut self, targets: u64, offset: i8) {
        self.list.push_pawn_promotions_offset(targets & self.victims, offset);
    }

    fn push_one(&mut self, m: gigachess::Move) {
        let pawns = self.board.piece_bb(self.board.turn(), gigachess::Role::Pawn);
        let in_passing = self.board.en_passant() == Some(m.to()) && pawns >> m.from().0 & 1 != 0;
        if self.victims >> m.to().0 & 1 != 0 || in_passing {
            self.list.push_one(m);
        }
    }
}

impl Board for Giga {
    type Move = gigachess::Move;

    fn from_fen(fen: &str) -> Self {
        gigachess::fen::parse_fen(fen).unwrap()
    }

    fn key(&self) -> u64 {
        self.zobrist()
    }

    fn surplus(&self, kind: usize) -> i32 {
        use gigachess::Role::{Bishop, Knight, Pawn, Queen, Rook};
        let role = [Pawn, Knight, Bishop, Rook, Queen][kind];
        let count = |side| self.piece_bb(side, role).count_ones() as i32;
        count(self.turn()) - count(self.turn().other())
    }

    fn is_check(&self) -> bool {
        self.in_check()
    }

    #[inline(always)]
    fn with_moves(&self, only_captures: bool, then: impl FnOnce(&mut [Self::Move]) -> i32) -> i32 {
        let mut list = MoveList::new();
        if only_captures {
            let victims = self.occ_color(self.turn().other());
            self.generate_moves_into(&mut Captures { list: &mut list, board: self, victims });
        } else {
            self.generate_moves_into(&mut list);
        }
        // SAFETY: the first `len` moves are set.
        then(unsafe { std::slice::from_raw_parts_mut(list.buf.as_mut_ptr().cast(), list.len) })
    }

    fn capture(&self, m: Self::Move) -> Option<(i32, i32)> {
        let kind = |square| self.piece_at(square).map_or(0, |piece| piece.role as i32);
        let takes = self.occ_color(self.turn().other()) >> m.to().0 & 1 != 0;
        takes.then(|| (kind(m.to()), kind(m.from())))
    }

    fn bits(m: Self::Move) -> i32 {
        m.word().into()
    }

    fn after(&self, m: Self::Move) -> Self {
        let mut next = *self;
        next.make_move_unchecked(m);
        next
    }
}

/// shakmaty leaves keeping the key to its caller.
pub struct Shak(shakmaty::Chess, Zobrist64);

const PASSING: EnPassantMode = EnPassantMode::Legal;

impl Board for Shak {
    type Move = shakmaty::Move;

    fn from_fen(fen: &str) -> Self {
        let fen: Fen = fen.parse().unwrap();
        let position: shakmaty::Chess = fen.into_position(CastlingMode::Standard).unwrap();
        let key = position.zobrist_hash(PASSING);
        Self(position, key)
    }

    fn key(&self) -> u64 {
        self.1.0
    }

    fn surplus(&self, kind: usize) -> i32 {
        let role = shakmaty::Role::ALL[kind];
        self.0.our(role).count() as i32 - self.0.their(role).count() as i32
    }

    fn is_check(&self) -> bool {
        self.0.is_check()
    }

    #[inline(always)]
    fn with_moves(&self, only_captures: bool, then: impl FnOnce(&mut [Self::Move]) -> i32) -> i32 {
        then(&mut if only_captures { self.0.capture_moves() } else { self.0.legal_moves() })
    }

    fn capture(&self, m: Self::Move) -> Option<(i32, i32)> {
        m.capture().filter(|_| !m.is_en_passant()).map(|victim| (victim as i32, m.role() as i32))
    }

    fn bits(m: Self::Move) -> i32 {
        let from = m.from().map_or(0, |square| square as i32);
        from | (m.to() as i32) << 6 | m.promotion().map_or(0, |kind| kind as i32) << 12
    }

    fn after(&self, m: Self::Move) -> Self {
        let (mut next, key) = (self.0.clone(), self.0.update_zobrist_hash(self.1, m, PASSING));
        next.play_unchecked(m);
        let key = key.unwrap_or_else(|| next.zobrist_hash(PASSING));
        Self(next, key)
    }
}

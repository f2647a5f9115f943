//! The positions that a search has met, and how it came to each.
//!
//! They are kept whole. A hash alone could take a new position for an old one, and so miss a mate.

use crate::{
    base::{Result, reserve, try_filled},
    chess::{Bitboard, Board, Color, Move, Position, Setup, Square},
};

/// All of a position that decides which moves are legal, now and later.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Packed {
    white: Bitboard,
    /// The three bits of the number of each square's kind of piece.
    planes: [Bitboard; 3],
    /// The rooks that may castle, on the first rank and on the eighth.
    castling: [u8; 2],
    en_passant: Option<Square>,
    turn: Color,
}

impl Packed {
    fn of(position: &Position) -> Self {
        let [first, .., last] = position.castling_rooks().0.to_le_bytes();
        Self {
            white: position.board().by_color(Color::White),
            planes: position.board().number_planes(),
            castling: [first, last],
            en_passant: position.en_passant(),
            turn: position.turn(),
        }
    }

    fn unpack(&self, chess960: bool) -> Position {
        let ([low, middle, high], [first, last]) = (self.planes, self.castling);
        let board = Board {
            colors: [self.white, (low | middle | high) ^ self.white],
            pawns: low & !middle & !high,
            knights: middle & !low & !high,
            diagonals: low & (middle | high),
            straights: high & !middle,
            kings: high & middle,
        };
        let setup = Setup {
            castling_rooks: Bitboard(u64::from(first) | u64::from(last) << 56),
            en_passant: self.en_passant,
            ..Setup::new(board, self.turn)
        };
        Position::from_setup_unchecked(&setup, chess960)
    }

    fn hash(&self) -> u64 {
        let [low, middle, high] = self.planes;
        hash_of(&[self.white.0, low.0, middle.0, high.0 ^ self.turn as u64])
    }
}

/// A hash of some numbers, in which all bits are about as good.
pub fn hash_of(numbers: &[u64]) -> u64 {
    numbers.iter().fold(0, |hash, &number| {
        let product = u128::from(hash ^ number ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    })
}

/// A position's number. The first is 0.
pub type Id = u32;

struct Node {
    position: Packed,
    parent: Id,
    played: Move,
    ply: u16,
}

pub struct Visited {
    nodes: Vec<Node>,
    /// A hash table with linear probing, at most half full. A slot holds 0, or the upper half of a
    /// position's hash and its number plus one.
    slots: Vec<(u32, u32)>,
    chess960: bool,
}

impl Visited {
    pub fn new(start: &Position) -> Result<Self> {
        let mut visited =
            Self { nodes: Vec::new(), slots: Vec::new(), chess960: start.is_chess960() };
        visited.add(start, 0, Move::NULL)?;
        Ok(visited)
    }

    /// Adds the position that `played` leads to from `parent`. `None` if it is there already.
    pub fn add(&mut self, position: &Position, parent: Id, played: Move) -> Result<Option<Id>> {
        if 2 * self.nodes.len() >= self.slots.len() {
            self.grow()?;
        }
        let position = Packed::of(position);
        let (hash, mask) = ((position.hash() >> 32) as u32, self.slots.len() - 1);
        let mut at = hash as usize & mask;
        while let (other, number @ 1..) = self.slots[at] {
            if other == hash && self.nodes[number as usize - 1].position == position {
                return Ok(None);
            }
            at = (at + 1) & mask;
        }
        let id = self.nodes.len() as Id;
        let ply = self.nodes.get(parent as usize).map_or(0, |node| node.ply.saturating_add(1));
        reserve(&mut self.nodes, 1)?;
        self.nodes.push(Node { position, parent, played, ply });
        self.slots[at] = (hash, id + 1);
        Ok(Some(id))
    }

    fn grow(&mut self) -> Result<()> {
        let mut slots = try_filled((2 * self.slots.len()).max(1024), || (0, 0))?;
        let mask = slots.len() - 1;
        for &slot in self.slots.iter().filter(|slot| slot.1 != 0) {
            let mut at = slot.0 as usize & mask;
            while slots[at].1 != 0 {
                at = (at + 1) & mask;
            }
            slots[at] = slot;
        }
        self.slots = slots;
        Ok(())
    }

    pub fn position(&self, id: Id) -> Position {
        self.nodes[id as usize].position.unpack(self.chess960)
    }

    pub fn ply(&self, id: Id) -> usize {
        self.nodes[id as usize].ply.into()
    }

    /// The moves that lead to a position from the first.
    pub fn line(&self, mut id: Id) -> Vec<Move> {
        let mut line = Vec::new();
        while id != 0 {
            let node = &self.nodes[id as usize];
            line.push(node.played);
            id = node.parent;
        }
        line.reverse();
        line
    }
}

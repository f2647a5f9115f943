//! Where each man might ever stand, if the pawns are locked.
//!
//! A man's *range* starts as its square, and grows until no rule adds to any range. A man is *safe*
//! while no enemy could capture anywhere in its range, and *fixed* while it is safe and its range
//! is one square.
//!
//! Once nothing grows, this holds for as long as the game goes on, by induction: every man is in its
//! range, and every safe man is on the board. For if it holds before a move, then the fixed men are
//! at home, and each rule below allows at least the moves that are legal with them there. The one
//! exception is a king's step that ends the game, whose squares are kept apart.

use arrayvec::ArrayVec;

use super::geometry::{ahead, all_ahead, around, steps};
use crate::chess::{Bitboard, Color, PieceKind, Position, Square};

#[derive(Clone, Copy)]
pub struct Man {
    pub kind: PieceKind,
    pub home: Square,
    pub range: Bitboard,
}

/// The men of one side.
#[derive(Default)]
pub struct Army {
    /// All but the king, the pawns first.
    pub men: ArrayVec<Man, 32>,
    /// Where those men might stand, and what they might attack in one step.
    pub squares: Bitboard,
    pub attacks: Bitboard,
    /// The king's range.
    pub king: Bitboard,
    /// Further squares to which the king might step, but only to leave the enemy without a move.
    pub king_last: Bitboard,
    /// Where any of them might capture.
    captures: Bitboard,
}

impl Army {
    pub fn all_king_squares(&self) -> Bitboard {
        self.king | self.king_last
    }

    /// The last square in the range of each of some pawns, which stay on their files.
    fn furthest(&self, color: Color, pawns: Bitboard) -> Bitboard {
        let last = |home| {
            let pawn = self.men.iter().find(|man| man.home == home)?;
            (pawn.range & !ahead(!color, pawn.range)).first()
        };
        pawns.into_iter().filter_map(last).collect()
    }

    /// Whether only the king can ever move.
    pub fn is_frozen(&self) -> bool {
        self.men.iter().all(|man| man.range.is_single())
    }
}

/// What one side is sure to keep, while the ranges are as they are.
struct Guarantees {
    /// The fixed men, the king among them.
    fixed: Bitboard,
    /// The squares that it always attacks.
    guarded: Bitboard,
    /// The present squares of the safe pawns that stay on their files.
    file_pawns: Bitboard,
}

pub struct Ranges {
    armies: [Army; 2],
}

impl Ranges {
    /// `None` if a pawn might promote, since the new piece could then go nearly anywhere.
    ///
    /// Also if a side may castle, or may capture en passant now, as the rules do not cover those
    /// moves. A later capture en passant is covered: the victim has the passed square in its range.
    pub fn of(position: &Position) -> Option<Self> {
        if position.castling_rooks().any() || position.en_passant().is_some() {
            return None;
        }
        let mut ranges = Self { armies: Default::default() };
        for (color, army) in Color::ALL.into_iter().zip(&mut ranges.armies) {
            army.king = position.king(color).bit();
            for &kind in &PieceKind::ALL[..5] {
                for home in position.board().by_kind(kind) & position.board().by_color(color) {
                    army.men.try_push(Man { kind, home, range: home.bit() }).ok()?;
                    army.squares |= home.bit();
                }
            }
        }
        // `|`, not `||`: both sides grow in each round.
        while ranges.grow(Color::White)? | ranges.grow(Color::Black)? {}
        Some(ranges)
    }

    pub fn army(&self, color: Color) -> &Army {
        &self.armies[color as usize]
    }

    /// The men that are at home for as long as the game goes on.
    pub fn fixed(&self) -> Bitboard {
        self.guarantees(Color::White).fixed | self.guarantees(Color::Black).fixed
    }

    fn guarantees(&self, color: Color) -> Guarantees {
        let (army, enemy) = (self.army(color), self.army(!color));
        let king = army.all_king_squares();
        let mut guarantees = Guarantees {
            fixed: king.when(king.is_single()),
            guarded: always_attacked(PieceKind::King, color, king),
            file_pawns: Bitboard::EMPTY,
        };
        for man in army.men.iter().filter(|man| (man.range & enemy.captures).is_empty()) {
            guarantees.fixed |= man.range.when(man.range.is_single());
            guarantees.guarded |= always_attacked(man.kind, color, man.range);
            if man.kind == PieceKind::Pawn && stays_on_file(man) {
                guarantees.file_pawns |= man.home.bit();
            }
        }
        guarantees
    }

    /// Grows one side's ranges, and returns whether anything changed.
    fn grow(&mut self, color: Color) -> Option<bool> {
        let (ours, theirs) = (self.guarantees(color), self.guarantees(!color));
        let enemy = self.army(!color);
        let (targets, stalemating) = (enemy.squares, stalemating_squares(enemy));
        // A piece that comes next to a fixed enemy may take it, unless that is the king.
        let walls = ours.fixed | (theirs.fixed & enemy.king);
        let fixed = ours.fixed | theirs.fixed;

        let army = &mut self.armies[color as usize];
        let mut grew = false;
        for index in 0..army.men.len() {
            let mut man = army.men[index];
            if man.kind == PieceKind::Pawn {
                // Two pawns that stay on one file never pass each other. So a pawn stops short of
                // where a safe enemy stands now, and of the furthest that a safe friend ahead gets.
                let file = all_ahead(color, man.home.bit());
                let stops =
                    (theirs.file_pawns & file) | army.furthest(color, ours.file_pawns & file);
                grow_pawn(&mut man, color, fixed, stops, targets & !ours.fixed);
                if (man.range & Bitboard::BACK_RANKS).any() {
                    return None;
                }
            } else {
                // A slider passes only empty squares, so single steps get it wherever it can go.
                man.range = flood(man.kind, man.range, !walls);
            }
            grew |= man.range != army.men[index].range;
            army.men[index] = man;
            army.squares |= man.range;
            army.attacks |= steps(man.kind, color, man.range);
        }

        // A king also keeps off the squares that the enemy always attacks.
        let open = !walls & !theirs.guarded;
        let king = flood(PieceKind::King, army.king, open & !stalemating);
        let reached = around(king) & open;
        // A capture that ends the game frees nobody.
        let captures = army.captures | army.attacks | (reached & !stalemating);
        let grown = (king, reached & stalemating, captures);
        grew |= grown != (army.king, army.king_last, army.captures);
        (army.king, army.king_last, army.captures) = grown;
        Some(grew)
    }
}

fn stays_on_file(pawn: &Man) -> bool {
    (pawn.range & !Bitboard::file(pawn.home.file())).is_empty()
}

/// A pawn advances unless a fixed man is ahead, and captures wherever an enemy might stand.
fn grow_pawn(pawn: &mut Man, color: Color, fixed: Bitboard, stops: Bitboard, targets: Bitboard) {
    loop {
        let closed = fixed | stops.when(stays_on_file(pawn));
        let range = pawn.range
            | (ahead(color, pawn.range) & !closed)
            | (steps(PieceKind::Pawn, color, pawn.range & !Bitboard::BACK_RANKS) & targets);
        if range == pawn.range {
            return;
        }
        pawn.range = range;
    }
}

fn flood(kind: PieceKind, mut range: Bitboard, open: Bitboard) -> Bitboard {
    loop {
        let wider = range | (steps(kind, Color::White, range) & open);
        if wider == range {
            return range;
        }
        range = wider;
    }
}

/// What a man attacks in one step from every square of its range. Nothing can block such an attack,
/// so while the man is on the board, the enemy king never steps there.
fn always_attacked(kind: PieceKind, color: Color, range: Bitboard) -> Bitboard {
    let mut attacked = Bitboard::ALL;
    for square in range {
        attacked &= steps(kind, color, square.bit());
        if attacked.is_empty() {
            break;
        }
    }
    attacked
}

/// The squares on which the other king leaves `army` without a move, so that the game is over.
///
/// Only this army's king can move. Wherever it stands, the other king is either next to it, which
/// cannot be, or next to all the squares to which it could step.
fn stalemating_squares(army: &Army) -> Bitboard {
    if !army.is_frozen() {
        return Bitboard::EMPTY;
    }
    let mut squares = Bitboard::ALL;
    for king in army.king {
        let neighbours = around(king.bit());
        let exits = neighbours & army.all_king_squares();
        squares &= king.bit() | neighbours | always_attacked(PieceKind::King, Color::White, exits);
        if squares.is_empty() {
            break;
        }
    }
    squares
}

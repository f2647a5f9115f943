//! A path over a small rectangle, and the moves in it that a branch can replace.

use arrayvec::ArrayVec;

use crate::knight::board::MOVES;

/// (rows, columns), or a square's (row, column), within a block.
pub type Pair = (i32, i32);

/// The largest block with a closed tour is 10 × 11.
pub const MAX_CYCLE: usize = 110;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    /// The corner at one end of this side, and the square two along and one in from it.
    const fn corner_move(self, corner: Corner, (rows, cols): Pair) -> (Pair, Pair) {
        const fn inwards(is_far: bool, side: i32, steps: i32) -> (i32, i32) {
            if is_far { (side - 1, side - 1 - steps) } else { (0, steps) }
        }
        let is_last = matches!(corner, Corner::Last);
        let is_far = matches!(self, Self::Bottom | Self::Right);
        let (row, col) = match self {
            Self::Top | Self::Bottom => (inwards(is_far, rows, 1), inwards(is_last, cols, 2)),
            Self::Left | Self::Right => (inwards(is_last, rows, 2), inwards(is_far, cols, 1)),
        };
        ((row.0, col.0), (row.1, col.1))
    }
}

/// One end of a side, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    First,
    Last,
}

/// A move that a branch can replace.
#[derive(Clone, Copy)]
pub struct Exit {
    pub corner: Corner,
    /// Its place among the block's moves.
    pub at: usize,
    /// Whether it leaves the corner, rather than enters it.
    pub is_from_corner: bool,
}

pub struct Block<'a> {
    pub shape: Pair,
    pub start: Pair,
    /// Digits that index [`MOVES`].
    pub moves: &'a [u8],
    /// By side and corner.
    exits: [[Option<Exit>; 2]; 4],
}

impl<'a> Block<'a> {
    /// For the tables, this runs at compile time.
    pub const fn new(rows: i32, cols: i32, start: Pair, moves: &'a [u8]) -> Self {
        let mut block = Self { shape: (rows, cols), start, moves, exits: [[None; 2]; 4] };
        let mut side = 0;
        while side < 4 {
            block.exits[side] = [
                block.find_exit(Side::ALL[side], Corner::First),
                block.find_exit(Side::ALL[side], Corner::Last),
            ];
            side += 1;
        }
        block
    }

    const fn find_exit(&self, side: Side, corner: Corner) -> Option<Exit> {
        const fn same(a: Pair, b: Pair) -> bool {
            a.0 == b.0 && a.1 == b.1
        }
        let (outer, inner) = side.corner_move(corner, self.shape);
        let (mut from, mut at) = (self.start, 0);
        while at < self.moves.len() {
            let to = step(from, self.moves[at]);
            if same(from, outer) && same(to, inner) || same(from, inner) && same(to, outer) {
                return Some(Exit { corner, at, is_from_corner: same(from, outer) });
            }
            (from, at) = (to, at + 1);
        }
        None
    }

    pub fn exits(&self, side: Side) -> impl Iterator<Item = &Exit> {
        self.exits[side as usize].iter().flatten()
    }

    /// The same closed tour from another of its squares.
    pub fn starting_at<'m>(&self, start: Pair, room: &'m mut ArrayVec<u8, MAX_CYCLE>) -> Block<'m> {
        let mut square = self.start;
        let leads_up = |digit: &&u8| {
            let from = square;
            square = step(from, **digit);
            from != start
        };
        let (before, after) = self.moves.split_at(self.moves.iter().take_while(leads_up).count());
        room.extend(after.iter().chain(before).copied());
        Block::new(self.shape.0, self.shape.1, start, room)
    }
}

/// Which of [`MOVES`] a digit names.
pub const fn direction(digit: u8) -> usize {
    digit as usize % 8
}

pub const fn step((row, col): Pair, digit: u8) -> Pair {
    let (down, right) = MOVES[direction(digit)];
    (row + down, col + right)
}

//! Cutting a board into blocks, and where in the grid each block lies.

use super::block::{Corner, Pair, Side, direction};
use crate::knight::{Board, Square, board::MOVES};

/// One direction of a placement: its rows, or its columns.
#[derive(Clone, Copy)]
struct Span {
    /// How far one step this way goes in the grid.
    stride: isize,
    len: i32,
    /// How much of the board on either side is for this block's branches to cover.
    before: i32,
    after: i32,
}

impl Span {
    /// The root's part of a side of the board, which holds `at`.
    fn root(stride: isize, side: i32, at: i32, short_side: i32) -> Self {
        let span = |before: i32, len: i32| Self { stride, len, before, after: side - before - len };
        let strip = |least: i32, branch: i32| {
            let len = least + (side - least) % branch;
            span((at - at % branch).min(side - len), len)
        };
        match (short_side, side) {
            (3, 9..) => strip(9, 4),
            (4, 6..) => strip(6, 3),
            (_, ..12) => span(0, side),
            // Branches are even, so the root takes the odd square, and begins on the corner's
            // colour. What it leaves on each side must be nothing, or enough for a branch.
            _ => [8, 6, 10]
                .map(|len| len + side % 2)
                .into_iter()
                .flat_map(|len| (at - len + 1..=at).map(move |before| (before, len)))
                .filter(|&(before, _)| before % 2 == 0 && matches!(before, 0 | 6..))
                .map(|(before, len)| span(before, len))
                .find(|span| matches!(span.after, 0 | 6..))
                .expect("on a side of 12 or more, a root fits around every square"),
        }
    }

    /// How far the last square is from the first in the grid.
    fn reach(self) -> isize {
        self.stride * (self.len - 1) as isize
    }

    fn reversed(self) -> Self {
        Self { stride: -self.stride, before: self.after, after: self.before, ..self }
    }

    fn with_margins(self) -> i32 {
        self.before + self.len + self.after
    }
}

/// A block's place in the grid, turned and mirrored so that the block reads as the table has it.
#[derive(Clone, Copy)]
pub struct Placement {
    /// Where the block's (0, 0) is in the grid.
    origin: isize,
    down: Span,
    across: Span,
}

impl Placement {
    /// The block that holds `start`, no taller than it is wide, and where in it the start is.
    pub fn root(board: Board, start: Square) -> (Self, Pair) {
        let down = Span::root(board.cols() as isize, board.rows(), start.row, board.short_side());
        let across = Span::root(1, board.cols(), start.col, board.short_side());
        let origin = board.index(Square::new(down.before, across.before)) as isize;
        let (row, col) = (start.row - down.before, start.col - across.before);
        let placement = Self { origin, down, across };
        if down.len > across.len {
            (placement.transposed(), (col, row))
        } else {
            (placement, (row, col))
        }
    }

    /// This, mirrored so that the square is in its top left quarter, and where the square then is.
    pub fn mirrored_to_top_left(mut self, (mut row, mut col): Pair) -> (Self, Pair) {
        if 2 * row >= self.down.len {
            (self, row) = (self.upside_down(), self.down.len - 1 - row);
        }
        if 2 * col >= self.across.len {
            (self, col) = (self.mirrored(), self.across.len - 1 - col);
        }
        (self, (row, col))
    }

    pub fn shape(self) -> Pair {
        (self.down.len, self.across.len)
    }

    /// How many squares this block and all its branches have.
    pub fn area_with_branches(self) -> i32 {
        self.down.with_margins() * self.across.with_margins()
    }

    pub fn has_room(self, side: Side) -> bool {
        self.facing(side).across.after > 0
    }

    /// The branch beyond a side, turned so that it joins on its left, by its top corner.
    pub fn beyond(self, side: Side, corner: Corner) -> Self {
        let facing = self.facing(side);
        let Self { origin, mut down, across } =
            if corner == Corner::First { facing } else { facing.upside_down() };
        // Only what grows up or down branches again, so the grid is written a band at a time.
        if across.stride.abs() == 1 {
            (down.before, down.after) = (0, 0);
        }
        let len = match (down.len, across.after % 8) {
            (3, _) => 4,
            (4, _) => 3,
            (_, 0) => 8,
            (_, 2) => 10,
            _ => 6,
        };
        Self {
            origin: origin + across.reach() + across.stride,
            down,
            across: Span { len, before: 0, after: across.after - len, ..across },
        }
    }

    /// The same placement, turned so that `side` is on the right with its first corner at the top.
    fn facing(self, side: Side) -> Self {
        match side {
            Side::Top => self.transposed().mirrored(),
            Side::Bottom => self.transposed(),
            Side::Left => self.mirrored(),
            Side::Right => self,
        }
    }

    fn transposed(self) -> Self {
        Self { down: self.across, across: self.down, ..self }
    }

    fn upside_down(self) -> Self {
        Self { origin: self.origin + self.down.reach(), down: self.down.reversed(), ..self }
    }

    fn mirrored(self) -> Self {
        self.transposed().upside_down().transposed()
    }

    fn offset(self, (row, col): Pair) -> isize {
        self.down.stride * row as isize + self.across.stride * col as isize
    }

    /// Follows a block's moves from its start, and gives the place of each square in the grid.
    pub fn cursor(self, start: Pair) -> Cursor {
        let index = (self.origin + self.offset(start)) as usize;
        Cursor { index, offsets: MOVES.map(|step| self.offset(step)) }
    }
}

/// A knight in the grid, which moves as the table says however its block is turned.
pub struct Cursor {
    pub index: usize,
    offsets: [isize; 8],
}

impl Cursor {
    pub fn advance(&mut self, digit: u8) -> usize {
        self.index = self.index.wrapping_add_signed(self.offsets[direction(digit)]);
        self.index
    }
}

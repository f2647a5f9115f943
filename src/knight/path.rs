//! The shortest ways between two squares.

use super::{Board, Square, UNREACHABLE};
use crate::base::{Error, Result, Status, reserve, try_filled};

/// The longest paths that are counted on an empty board, whose size is no bound on the work.
const MAX_COUNTED_MOVES: u32 = 1_000_000;

/// The squares of a shortest way, with both ends. It is empty if there is no way.
#[derive(Clone, Debug)]
pub struct Path {
    board: Board,
    here: Square,
    goal: Square,
    squares_left: u32,
    /// Each square's distance from the goal. An empty board has a formula instead.
    table: Option<Vec<i32>>,
}

impl Board {
    /// A shortest way from one square to another. Where several moves are as good, it takes the
    /// first in reading order. `blocked` is as for [`Self::distances_from`]; without it, the board
    /// may have any size, and each square takes constant time.
    ///
    /// ```
    /// use destrier::knight::{Board, Square};
    /// let path = Board::CHESS.path(Square::new(0, 0), Square::new(3, 3), None)?;
    /// assert!(path.eq([Square::new(0, 0), Square::new(1, 2), Square::new(3, 3)]));
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn path(self, from: Square, to: Square, blocked: Option<&[u8]>) -> Result<Path> {
        self.require_sources(&[from], blocked)?;
        self.require(to)?;
        let mut path = Path { board: self, here: from, goal: to, squares_left: 0, table: None };
        if let Some(mask) = blocked {
            if mask[self.index(to)] != 0 {
                return Ok(path);
            }
            let mut table = try_filled(mask.len(), || UNREACHABLE)?;
            self.distances_from(&[to], blocked, &mut table)?;
            path.table = Some(table);
        }
        path.squares_left = path.moves_to_goal(from).map_or(0, |moves| moves + 1);
        Ok(path)
    }

    /// [`Self::distance`] round blocked squares. A blocked goal is out of reach.
    ///
    /// ```
    /// use destrier::knight::{Board, Square};
    /// let (board, blocked) = (Board::new(3, 3)?, [0, 0, 0, 0, 0, 1, 0, 0, 0]);
    /// let moves = board.distance_around(Square::new(0, 0), Square::new(2, 0), Some(&blocked))?;
    /// assert_eq!(moves, Some(6));
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn distance_around(
        self,
        from: Square,
        to: Square,
        blocked: Option<&[u8]>,
    ) -> Result<Option<u32>> {
        Ok(self.path(from, to, blocked)?.squares_left.checked_sub(1))
    }

    /// How many shortest ways there are, which is 0 if there is no way. Fails with `too_large` past
    /// 128 bits, and without a mask past a million moves.
    ///
    /// ```
    /// use destrier::knight::{Board, Square};
    /// assert_eq!(Board::CHESS.count_paths(Square::new(0, 0), Square::new(7, 7), None)?, 108);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn count_paths(self, from: Square, to: Square, blocked: Option<&[u8]>) -> Result<u128> {
        let path = self.path(from, to, blocked)?;
        let Some(moves) = path.squares_left.checked_sub(1) else { return Ok(0) };
        if blocked.is_none() && moves > MAX_COUNTED_MOVES {
            let message = format_args!(
                "the paths have {moves} moves, more than the {MAX_COUNTED_MOVES} that a count allows"
            );
            return Err(Error::new(Status::TooLarge, message));
        }
        let too_many =
            || Error::new(Status::TooLarge, "there are too many paths for a count of 128 bits");

        // The squares that shortest ways reach after so many moves, and by how many ways each.
        let (mut level, mut arrivals) = (vec![(from, 1_u128)], Vec::new());
        for moves_left in (0..moves).rev() {
            reserve(&mut arrivals, 8 * level.len())?;
            for (square, ways) in level.drain(..) {
                let is_nearer = |&to: &Square| path.moves_to_goal(to) == Some(moves_left);
                arrivals.extend(self.moves(square).filter(is_nearer).map(|to| (to, ways)));
            }
            arrivals.sort_unstable();
            reserve(&mut level, arrivals.len())?;
            for same in arrivals.chunk_by(|a, b| a.0 == b.0) {
                let ways = same.iter().try_fold(0_u128, |sum, arrival| sum.checked_add(arrival.1));
                level.push((same[0].0, ways.ok_or_else(too_many)?));
            }
            arrivals.clear();
        }
        Ok(level[0].1)
    }
}

impl Path {
    fn moves_to_goal(&self, from: Square) -> Option<u32> {
        match &self.table {
            Some(table) => table[self.board.index(from)].try_into().ok(),
            None => self.board.distance_within(from, self.goal),
        }
    }
}

impl Iterator for Path {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        self.squares_left = self.squares_left.checked_sub(1)?;
        let here = self.here;
        if let Some(nearer) = self.squares_left.checked_sub(1) {
            let next = self.board.moves(here).find(|&to| self.moves_to_goal(to) == Some(nearer));
            self.here = next.expect("every square but the goal has a neighbour that is nearer");
        }
        Some(here)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.squares_left as usize, Some(self.squares_left as usize))
    }
}

impl ExactSizeIterator for Path {}

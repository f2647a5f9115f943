//! Distances from several squares at once, around blocked ones.
//!
//! This is a breadth-first search whose unit is a tile of 64 squares in a machine word, not a
//! square. It keeps the distances in the tiles, four bits each, and writes the grid in one sweep
//! at the end: writing each as it is found would cost a cache miss every few squares.

mod tile;
mod tiling;

use self::{tile::Tiles, tiling::Tiling};
use super::{Board, Shape, Square, UNREACHABLE};
use crate::base::{Error, Result, Status, cpu::CpuPath, dispatch, try_filled};

/// How many tiles ahead of the search its neighbours are fetched from memory.
const LOOK_AHEAD: usize = 12;

impl Board {
    /// Fills `grid` with the fewest moves from the nearest of `sources` to each square.
    ///
    /// `blocked` has a byte for each square, and the knight may not land where it is not 0. Such
    /// squares, like all others out of reach, get [`UNREACHABLE`].
    ///
    /// ```
    /// use destrier::knight::{Board, Square, UNREACHABLE};
    /// let (board, mut blocked, mut grid) = (Board::CHESS, [0; 64], [0; 64]);
    /// blocked[board.index(Square::new(1, 2))] = 1;
    /// board.distances_from(&[Square::new(0, 0), Square::new(7, 7)], Some(&blocked), &mut grid)?;
    /// assert_eq!(grid[board.index(Square::new(1, 2))], UNREACHABLE);
    /// assert_eq!(grid[board.index(Square::new(6, 5))], 1);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn distances_from(
        self,
        sources: &[Square],
        blocked: Option<&[u8]>,
        grid: &mut [i32],
    ) -> Result<()> {
        self.distances_from_on(CpuPath::current(), sources, blocked, grid)
    }

    /// [`Self::distances_from`] on a CPU path of the caller's choice.
    pub fn distances_from_on(
        self,
        path: CpuPath,
        sources: &[Square],
        blocked: Option<&[u8]>,
        grid: &mut [i32],
    ) -> Result<()> {
        self.require_sources(sources, blocked)?;
        let grid = self.grid_in(grid)?;
        if let (&[start], None) = (sources, blocked) {
            return self.distances_on(path, start, grid);
        }
        if self.short_side() == 1 {
            // There are no moves, and tiles would be nearly all padding.
            grid.fill(UNREACHABLE);
            sources.iter().for_each(|&source| grid[self.index(source)] = 0);
            return Ok(());
        }

        dispatch!(path, [Avx2], |_| {
            // All the memory is had before the grid is touched, so a failure changes nothing.
            let tiling = Tiling::new(self);
            let mut memory = Tiles::memory(tiling.len())?;
            let mut tiles = Tiles::within(&mut memory);
            let frontiers = [Frontier::new(tiling.len())?, Frontier::new(tiling.len())?];
            tiling.open(&mut tiles, blocked);
            search(tiling, &mut tiles, frontiers, sources, grid);
            tiling.write(&tiles, grid);
            Ok(())
        })
    }

    /// Fails unless there is a source, and a knight may stand on each.
    pub fn require_sources(self, sources: &[Square], blocked: Option<&[u8]>) -> Result<()> {
        if sources.is_empty() {
            return Err(Error::new(Status::InvalidArgument, "there is no square to start from"));
        }
        let shape = Shape::new(self, blocked)?;
        sources.iter().try_for_each(|&source| shape.require_free("start", source))
    }
}

#[inline(always)]
fn search(
    tiling: Tiling,
    tiles: &mut Tiles<'_>,
    [mut frontier, mut next]: [Frontier; 2],
    sources: &[Square],
    grid: &mut [i32],
) {
    for &source in sources {
        let (index, bit) = tiling.locate(source);
        frontier.push_if(tiles.reach(index, bit, 0), index, source.colour());
    }

    let mut level = 0;
    while frontier.len > 0 {
        for at in 0..frontier.len {
            if at + LOOK_AHEAD < frontier.len {
                let (soon, _) = frontier.get(at + LOOK_AHEAD);
                tiles.prefetch(soon);
                tiling.around(soon).into_iter().for_each(|index| tiles.prefetch(index));
            }
            let (index, colour) = frontier.get(at);
            let (reached, is_kept) = tiles.settle(index, level);
            if !is_kept {
                tiling.write_squares(index, reached, level, grid);
            }
            let (around, jumps) = (tiling.around(index), tile::jumps(reached, colour));
            for corner in 0..4 {
                let joins = tiles.reach(around[corner], jumps[corner], level + 1);
                next.push_if(joins, around[corner], colour ^ 1);
            }
        }
        frontier.len = 0;
        std::mem::swap(&mut frontier, &mut next);
        level += 1;
    }
}

/// The tiles that one level reaches.
struct Frontier {
    /// Twice a tile's index, plus its colour.
    slots: Vec<u32>,
    len: usize,
}

impl Frontier {
    fn new(tiles: usize) -> Result<Self> {
        Ok(Self { slots: try_filled(tiles + 1, || 0)?, len: 0 })
    }

    /// Whether a tile joins is as good as random, so it is always written and only then counted.
    #[inline(always)]
    fn push_if(&mut self, joins: bool, index: usize, colour: usize) {
        self.slots[self.len] = (2 * index + colour) as u32;
        self.len += usize::from(joins);
    }

    /// A tile's index and colour.
    #[inline(always)]
    fn get(&self, at: usize) -> (usize, usize) {
        (self.slots[at] as usize / 2, self.slots[at] as usize % 2)
    }
}

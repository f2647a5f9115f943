//! A table of distances, as a heat map.

use std::fmt::{self, Display, Formatter};

use super::canvas::{Canvas, Rgb, SHADES, SQUARE, fill, fill_blocked, label};
use crate::{
    base::{Result, reserve},
    knight::{Board, Shape, Square},
};

/// It darkens all the way, so that it reads without colour vision too.
const GRADIENT: [u32; 5] = [0xfff6c2, 0xfdc15c, 0xf0753c, 0xc0335c, 0x6a2c91];
const OUT_OF_REACH: &str = "#c9ced3";

/// Displays a table of distances as an SVG image: pale near, dark far, grey out of reach, and the
/// frame's colour where a square is blocked.
///
/// ```
/// use destrier::{knight::{Board, Square}, render::DistancesSvg};
/// let mut grid = [0; 64];
/// Board::CHESS.distances(Square::new(0, 0), &mut grid)?;
/// let svg = DistancesSvg::new(Board::CHESS, &grid, None)?.to_string();
/// assert!(svg.contains("<title>knight distances on the 8 × 8 board, up to 6</title>"));
/// # Ok::<(), destrier::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct DistancesSvg<'a> {
    canvas: Canvas,
    blocked: Option<&'a [u8]>,
    /// Each square that is reached, with its distance, nearest first.
    reached: Vec<(i32, Square)>,
}

impl<'a> DistancesSvg<'a> {
    /// Fails if the board is too large to draw, or the grid or the mask is not the board's size.
    pub fn new(board: Board, grid: &[i32], blocked: Option<&'a [u8]>) -> Result<Self> {
        let canvas = Canvas::new(board)?;
        board.require_entries(grid, "grid")?;
        let shape = Shape::new(board, blocked)?;

        let mut reached = Vec::new();
        reserve(&mut reached, grid.len())?;
        let all = grid.iter().copied().zip(board.squares());
        reached.extend(all.filter(|&(moves, square)| moves >= 0 && shape.is_free(square)));
        reached.sort_unstable();
        Ok(Self { canvas, blocked, reached })
    }
}

impl Display for DistancesSvg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Canvas(board) = self.canvas;
        let furthest = self.reached.last().map_or(0, |&(moves, _)| moves as usize);
        let title = format_args!("knight distances on the {board} board, up to {furthest}");
        self.canvas.begin(f, title, OUT_OF_REACH)?;

        let shade = |moves: i32| moves as usize / (furthest / SHADES + 1);
        for ring in self.reached.chunk_by(|near, far| shade(near.0) == shade(far.0)) {
            let colour = Rgb::between(&GRADIENT, ring[0].0 as usize, furthest);
            fill(f, ring.iter().map(|&(_, square)| square), colour)?;
            if self.canvas.has_numbers() {
                for &(moves, square) in ring {
                    label(f, square, moves, SQUARE - 12, colour.text_colour())?;
                }
            }
        }
        fill_blocked(f, board, self.blocked)?;
        write!(f, "</svg>")
    }
}

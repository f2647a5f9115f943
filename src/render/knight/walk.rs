//! A walk or a tour, as a line that changes colour from its start to its end.

use std::fmt::{self, Display, Formatter};

use super::canvas::{Canvas, Rgb, SHADES, SQUARE, centre, fill, fill_blocked, label};
use crate::{
    base::{Result, reserve},
    knight::{Board, Ending, Square, Verdict},
    render::palette::{DARK_SQUARE, FRAME_COLOR, LIGHT_SQUARE},
};

const GRADIENT: [u32; 4] = [0x0b7a5a, 0x1559b0, 0x7a2d9e, 0xc2301f];
const WRONG: &str = "#ff5a4d";
const DISC: i32 = 11;

/// Displays a numbered grid as an SVG image. A wrong walk is drawn as far as it is right, with
/// the square at fault in red.
///
/// ```
/// use destrier::{knight::Board, render::WalkSvg};
/// let svg = WalkSvg::new(Board::new(2, 3)?, &[1, 0, 0, 0, 0, 2])?.to_string();
/// assert!(svg.contains("<title>stuck on (1, 2) after 2 of 6 squares</title>"));
/// # Ok::<(), destrier::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct WalkSvg<'a> {
    canvas: Canvas,
    grid: &'a [i32],
    blocked: Option<&'a [u8]>,
    verdict: Verdict,
    steps: Vec<Square>,
}

impl<'a> WalkSvg<'a> {
    /// Fails if the board is too large to draw, or the grid is not the board's size.
    pub fn new(board: Board, grid: &'a [i32]) -> Result<Self> {
        Self::around(board, grid, None)
    }

    /// The same with blocked squares, which are drawn dark.
    ///
    /// ```
    /// use destrier::{knight::Board, render::WalkSvg};
    /// let picture = WalkSvg::around(Board::new(1, 2)?, &[1, 0], Some(&[0, 1]))?;
    /// assert!(picture.to_string().contains("tour of the 1 × 2 board, round 1 blocked square"));
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn around(board: Board, grid: &'a [i32], blocked: Option<&'a [u8]>) -> Result<Self> {
        let (canvas, verdict, mut steps) =
            (Canvas::new(board)?, board.check_walk_around(grid, blocked)?, Vec::new());
        reserve(&mut steps, verdict.steps().len())?;
        steps.extend(verdict.steps());
        Ok(Self { canvas, grid, blocked, verdict, steps })
    }

    /// Dashed lines along the board, so that a large board costs little.
    fn write_dark_squares(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Canvas(board) = self.canvas;
        write!(
            f,
            r#"<path stroke="{DARK_SQUARE}" stroke-opacity="0.45" stroke-width="{SQUARE}" "#
        )?;
        write!(f, r#"stroke-dasharray="{SQUARE}" d=""#)?;
        let (rows, cols) = (board.rows(), board.cols());
        for line in 0..rows.min(cols) {
            let (first, middle) = ((1 - line % 2) * SQUARE, line * SQUARE + SQUARE / 2);
            match rows <= cols {
                true => write!(f, "M{first} {middle}H{}", cols * SQUARE)?,
                false => write!(f, "M{middle} {first}V{}", rows * SQUARE)?,
            }
        }
        writeln!(f, r#""/>"#)
    }

    fn write_line(&self, f: &mut Formatter<'_>, steps: &[Square]) -> fmt::Result {
        let width = if self.canvas.has_numbers() { 3 } else { 7 };
        write!(f, r#"<g fill="none" stroke-width="{width}" "#)?;
        writeln!(f, r#"stroke-linecap="round" stroke-linejoin="round">"#)?;
        let moves = steps.len().saturating_sub(1);
        let moves_a_shade = moves.div_ceil(SHADES).max(1);
        for first in (0..moves).step_by(moves_a_shade) {
            let part = &steps[first..=moves.min(first + moves_a_shade)];
            stroke(f, part, Rgb::between(&GRADIENT, first, moves), "")?;
        }
        if self.verdict.outcome() == Ok(Ending::ClosedTour) {
            stroke(f, &[steps[moves], steps[0]], FRAME_COLOR, r#" stroke-dasharray="1 6""#)?;
        }
        writeln!(f, "</g>")
    }

    fn write_steps(&self, f: &mut Formatter<'_>, steps: &[Square]) -> fmt::Result {
        for (step, &square) in steps.iter().enumerate() {
            let is_an_end = step == 0 || step + 1 == steps.len();
            let (colour, (x, y)) = (Rgb::between(&GRADIENT, step, steps.len() - 1), centre(square));
            if is_an_end {
                write!(f, r#"<circle cx="{x}" cy="{y}" r="{}" fill="{colour}" "#, DISC + 4)?;
                writeln!(f, r##"stroke="#fff" stroke-width="2.5"/>"##)?;
            } else if self.canvas.has_numbers() {
                writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{DISC}" fill="{colour}"/>"#)?;
            }
            if self.canvas.has_numbers() {
                label(f, square, step as i32 + 1, 2 * DISC - 2, colour.text_colour())?;
            }
        }
        Ok(())
    }

    /// The numbers that are no part of the right steps.
    fn write_other_numbers(&self, f: &mut Formatter<'_>, steps: &[Square]) -> fmt::Result {
        for (square, &number) in self.canvas.0.squares().zip(self.grid) {
            if number < 0 || number > 0 && steps.get(number as usize - 1) != Some(&square) {
                label(f, square, number, SQUARE - 12, FRAME_COLOR)?;
            }
        }
        Ok(())
    }
}

fn stroke(
    f: &mut Formatter<'_>,
    squares: &[Square],
    colour: impl Display,
    more: &str,
) -> fmt::Result {
    let (x, y) = centre(squares[0]);
    write!(f, r#"<path stroke="{colour}"{more} d="M{x} {y}l"#)?;
    for step in squares.windows(2) {
        let (right, down) = (step[1].col - step[0].col, step[1].row - step[0].row);
        write!(f, " {} {}", right * SQUARE, down * SQUARE)?;
    }
    writeln!(f, r#""/>"#)
}

impl Display for WalkSvg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.canvas.begin(f, &self.verdict, LIGHT_SQUARE)?;
        self.write_dark_squares(f)?;
        fill_blocked(f, self.canvas.0, self.blocked)?;
        if self.verdict.outcome().is_err() {
            fill(f, self.verdict.square(), WRONG)?;
        }
        self.write_line(f, &self.steps)?;
        self.write_steps(f, &self.steps)?;
        if self.canvas.has_numbers() {
            self.write_other_numbers(f, &self.steps)?;
        }
        write!(f, "</svg>")
    }
}

//! What both pictures of a knight's board draw with.

use std::fmt::{self, Display, Formatter};

use crate::{
    base::{Error, Result, Status},
    knight::{Board, Square},
    render::palette::FRAME_COLOR,
};

/// The most squares that a picture may have. Browsers struggle with more.
pub const MAX_PICTURE_SQUARES: u64 = 1_000_000;

/// The side of a square, in the units of the view box.
pub const SQUARE: i32 = 40;
const FRAME: i32 = 6;
/// A gradient is drawn in at most this many colours.
pub const SHADES: usize = 256;

/// A board that is small enough to draw.
#[derive(Clone, Copy, Debug)]
pub struct Canvas(pub Board);

impl Canvas {
    pub fn new(board: Board) -> Result<Self> {
        let area = board.area();
        if area > MAX_PICTURE_SQUARES {
            let message = format_args!(
                "the {board} board has {area} squares, more than a picture's limit of \
                 {MAX_PICTURE_SQUARES}"
            );
            return Err(Error::new(Status::TooLarge, message));
        }
        Ok(Self(board))
    }

    fn pixels_a_square(self) -> i32 {
        (960 / self.0.rows().max(self.0.cols())).clamp(2, 48)
    }

    /// Whether a number in each square could be read.
    pub fn has_numbers(self) -> bool {
        self.pixels_a_square() >= 32
    }

    /// Opens the picture, and fills the board with one colour.
    pub fn begin(self, f: &mut Formatter<'_>, title: impl Display, colour: &str) -> fmt::Result {
        let (width, height) = (self.0.cols() * SQUARE, self.0.rows() * SQUARE);
        let (outer_width, outer_height) = (width + 2 * FRAME, height + 2 * FRAME);
        let [pixels_wide, pixels_high] =
            [outer_width, outer_height].map(|units| units * self.pixels_a_square() / SQUARE);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" "#)?;
        write!(f, r#"viewBox="-{FRAME} -{FRAME} {outer_width} {outer_height}" "#)?;
        write!(f, r#"width="{pixels_wide}" height="{pixels_high}" "#)?;
        writeln!(f, r#"font-family="sans-serif" font-weight="bold" text-anchor="middle">"#)?;
        writeln!(f, "<title>{title}</title>")?;
        write!(f, r#"<rect x="-{FRAME}" y="-{FRAME}" width="{outer_width}" "#)?;
        writeln!(f, r#"height="{outer_height}" rx="4" fill="{FRAME_COLOR}"/>"#)?;
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="{colour}"/>"#)
    }
}

pub fn centre(square: Square) -> (i32, i32) {
    (square.col * SQUARE + SQUARE / 2, square.row * SQUARE + SQUARE / 2)
}

pub fn fill(
    f: &mut Formatter<'_>,
    squares: impl IntoIterator<Item = Square>,
    colour: impl Display,
) -> fmt::Result {
    let mut squares = squares.into_iter().peekable();
    // XML readers refuse an attribute of many megabytes.
    while squares.peek().is_some() {
        write!(f, r#"<path fill="{colour}" shape-rendering="crispEdges" d=""#)?;
        for Square { row, col } in squares.by_ref().take(10_000) {
            write!(f, "M{} {}h{SQUARE}v{SQUARE}h-{SQUARE}z", col * SQUARE, row * SQUARE)?;
        }
        writeln!(f, r#""/>"#)?;
    }
    Ok(())
}

/// Fills the blocked squares with the frame's colour.
pub fn fill_blocked(f: &mut Formatter<'_>, board: Board, blocked: Option<&[u8]>) -> fmt::Result {
    let flags = board.squares().zip(blocked.unwrap_or_default());
    fill(f, flags.filter(|&(_, &flag)| flag != 0).map(|(square, _)| square), FRAME_COLOR)
}

/// Writes a number in the middle of a square, in a size that keeps it within `width`.
pub fn label(
    f: &mut Formatter<'_>,
    at: Square,
    number: i32,
    width: i32,
    colour: &str,
) -> fmt::Result {
    let text = number.to_string();
    // A bold digit is up to 0.7 of the font's size, both wide and high.
    let size = width * 10 / (7 * text.len() as i32).max(16);
    let (x, y) = centre(at);
    let baseline = f64::from(y) + 0.36 * f64::from(size);
    writeln!(
        f,
        r#"<text x="{x}" y="{baseline:.1}" font-size="{size}" fill="{colour}">{text}</text>"#
    )
}

/// A colour, as red, green and blue.
#[derive(Clone, Copy)]
pub struct Rgb([u8; 3]);

impl Rgb {
    /// The colour `part` of `whole` of the way along evenly spaced `stops`, each `0xRRGGBB`.
    pub fn between(stops: &[u32], part: usize, whole: usize) -> Self {
        let place = part as f64 / whole.max(1) as f64 * (stops.len() - 1) as f64;
        let [from, to] = [place.floor(), place.ceil()].map(|at| stops[at as usize].to_be_bytes());
        let mix =
            |from: u8, to: u8| f64::from(from) + (f64::from(to) - f64::from(from)) * place.fract();
        Self([1, 2, 3].map(|channel| mix(from[channel], to[channel]).round() as u8))
    }

    /// The colour of text that can be read on this one.
    pub fn text_colour(self) -> &'static str {
        let [red, green, blue] = self.0.map(u32::from);
        if 3 * red + 6 * green + blue > 1400 { "#1c1c1c" } else { "#fff" }
    }
}

impl Display for Rgb {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

//! Reading boards from a shell's output, however it draws them.
//!
//! The first board is the starting position, so it shows where the squares are in a line and how
//! each piece is spelled.

use std::array;

use destrier::chess::{Grid, Piece, PieceKind, Position};

use crate::grade::text::{self, Glyph};

/// The number of a square whose text is no piece that the starting position had.
pub const UNKNOWN: i32 = i32::MAX;
/// The starting position must be found within this many lines.
const LINES_SEARCHED: usize = 300;

type Cells<'a> = [&'a [Glyph]; 8];

/// How a line is cut into cells. They are counted from the right, as a prompt may stand on the left.
#[derive(Clone, Copy)]
struct CellFormat {
    by: Delimiter,
    /// How many words, fields or characters follow the last square.
    tail: usize,
    /// Whether pieces stand among shading, as in `#R#`.
    shaded: bool,
    /// Whether only colour tells White from Black.
    colored: bool,
}

#[derive(Clone, Copy)]
enum Delimiter {
    Words,
    Tabs,
    Columns(usize),
}

/// Which way round a board is drawn.
#[derive(Clone, Copy, Default)]
struct View {
    white_on_top: bool,
    h_on_left: bool,
    /// Whether it turns to face the side to move.
    turns: bool,
}

#[derive(Clone)]
pub struct Layout {
    format: CellFormat,
    /// The lines from one rank to the next.
    stride: usize,
    /// How many borders above the board, and below it, look like empty ranks.
    margins: [usize; 2],
    /// Each spelling, and its piece's number if the board is drawn the usual way round.
    symbols: Vec<(Vec<Glyph>, i32)>,
    view: View,
}

impl Layout {
    /// Learns from output that holds the starting position.
    pub fn learn(output: &[u8]) -> Option<Self> {
        let head = output.split_inclusive(|&byte| byte == b'\n').take(LINES_SEARCHED);
        let head: Vec<_> = head.flatten().copied().take(1 << 16).collect();
        [false, true].into_iter().find_map(|colored| {
            let lines = text::map_lines(&head, |line| normalize_style(line, colored).to_vec());
            CellFormat::all(colored).find_map(|format| {
                let rows: Vec<_> = lines.iter().map(|line| format.cells(line)).collect();
                let mut places = (0..rows.len()).flat_map(|top| (1..=5).map(move |s| (top, s)));
                places.find_map(|(top, stride)| Self::learn_at(format, &rows, top, stride))
            })
        })
    }

    fn learn_at(
        format: CellFormat,
        rows: &[Option<Cells>],
        top: usize,
        stride: usize,
    ) -> Option<Self> {
        let mut symbols: Vec<(Vec<Glyph>, i32)> = Vec::new();
        for (rank, numbers) in Position::start().to_grid().iter().enumerate() {
            let mut cells = (*rows.get(top + rank * stride)?)?;
            if rank == 0 && cells[0].ends_with(cells[7]) {
                cells[0] = cells[7];
            }
            for (cell, &number) in cells.into_iter().zip(numbers) {
                let is_spelled_already = number != 0 && symbols.iter().any(|s| s.1 == number);
                match symbols.iter().find(|(symbol, _)| symbol == cell) {
                    Some((_, known)) if *known == number => {}
                    None if !is_spelled_already => symbols.push((cell.to_vec(), number)),
                    _ => return None,
                }
            }
        }
        let mut layout = Self { format, stride, margins: [0; 2], symbols, view: View::default() };
        let looks_empty = |row: &&Option<Cells>| row.and_then(|c| layout.rank(c)) == Some([0; 8]);
        let above = rows[..top].iter().rev().skip(stride - 1).step_by(stride);
        let below = rows.iter().skip(top + 8 * stride).step_by(stride);
        layout.margins =
            [above.take_while(looks_empty).count(), below.take_while(looks_empty).count()];
        Some(layout)
    }

    /// Takes the view in which the last board of `output` is `expected`, and returns whether there
    /// is one.
    pub fn orient(&mut self, output: &[u8], expected: &Grid) -> bool {
        let views = (0..8).map(|n| View {
            white_on_top: n & 1 != 0,
            h_on_left: n & 2 != 0,
            turns: n & 4 != 0,
        });
        for view in views {
            self.view = view;
            let boards = self.boards(output);
            if boards.first() == Some(&Position::start().to_grid())
                && boards.last() == Some(expected)
            {
                return true;
            }
        }
        self.view = View::default();
        false
    }

    /// Every board in the output.
    pub fn boards(&self, output: &[u8]) -> Vec<Grid> {
        let ranks = text::map_lines(output, |line| self.read_line(line));
        let (mut boards, mut line) = (Vec::new(), 0);
        let ([above, below], start) = (self.margins, Position::start().to_grid());
        while line < ranks.len() {
            let block = ranks[line..].iter().step_by(self.stride).take(above + 8);
            let block: Vec<_> = block.map_while(|rank| *rank).collect();
            match Grid::try_from(block.get(above..).unwrap_or_default()) {
                Ok(drawn) if drawn != Grid::default() => {
                    boards.push(self.upright(&drawn, boards.last().unwrap_or(&start)));
                    line += (above + 7 + below) * self.stride + 1;
                }
                _ => line += 1,
            }
        }
        boards
    }

    /// The lines of the output that are no part of a board.
    pub fn messages(&self, output: &[u8]) -> Vec<String> {
        let message =
            |line: &mut [Glyph]| self.read_line(line).is_none().then(|| text::plain(line));
        text::map_lines(output, message).into_iter().flatten().collect()
    }

    /// The starting position as its symbols usually read, if they are the course's numbers, English
    /// initials or figurines.
    pub fn start_as_spelled(&self) -> Option<Grid> {
        let mut grid = Position::start().to_grid();
        for number in grid.as_flattened_mut().iter_mut().filter(|number| **number != 0) {
            let (symbol, _) = self.symbols.iter().find(|s| self.view.piece(s.1) == *number)?;
            *number = number.signum() * usual_meaning(&text::plain(symbol))? as i32;
        }
        Some(grid)
    }

    fn read_line(&self, line: &mut [Glyph]) -> Option<[i32; 8]> {
        self.rank(self.format.cells(normalize_style(line, self.format.colored))?)
    }

    fn rank(&self, cells: Cells) -> Option<[i32; 8]> {
        let numbers = array::from_fn(|file| {
            let cell = cells[file];
            // The end of a prompt may be stuck to the first square.
            let fits = |symbol: &[Glyph]| symbol == cell || (file == 0 && cell.ends_with(symbol));
            let symbols = self.symbols.iter().filter(|(symbol, _)| fits(symbol));
            symbols.max_by_key(|(symbol, _)| symbol.len()).map_or(UNKNOWN, |&(_, number)| number)
        });
        (numbers.iter().filter(|&&number| number == UNKNOWN).count() <= 2).then_some(numbers)
    }

    fn upright(&self, drawn: &Grid, previous: &Grid) -> Grid {
        let View { white_on_top, h_on_left, turns } = self.view;
        let read = |turned: bool| -> Grid {
            let index =
                |index: usize, reversed: bool| if reversed != turned { 7 - index } else { index };
            array::from_fn(|row| {
                let row = drawn[index(row, white_on_top)];
                array::from_fn(|file| self.view.piece(row[index(file, h_on_left)]))
            })
        };
        if !turns {
            return read(false);
        }
        let changes = |grid: &Grid| {
            grid.as_flattened().iter().zip(previous.as_flattened()).filter(|(a, b)| a != b).count()
        };
        std::cmp::min_by_key(read(false), read(true), changes)
    }
}

impl View {
    /// The piece whose symbol stands at the start where `number` usually does.
    fn piece(self, number: i32) -> i32 {
        let (queen, king) = (PieceKind::Queen as i32, PieceKind::King as i32);
        let kind = match number.abs() {
            UNKNOWN => return UNKNOWN,
            kind if self.h_on_left && kind >= queen => queen + king - kind,
            kind => kind,
        };
        kind * number.signum() * if self.white_on_top { -1 } else { 1 }
    }
}

impl CellFormat {
    fn all(colored: bool) -> impl Iterator<Item = Self> {
        let fields = [Delimiter::Words, Delimiter::Tabs].map(|by| (by, 4));
        let delimiters =
            fields.into_iter().chain((1..=14).map(|width| (Delimiter::Columns(width), 16)));
        let formats =
            delimiters.flat_map(|(by, longest)| (0..=longest).map(move |tail| (by, tail)));
        [false, true].into_iter().flat_map(move |shaded| {
            formats.clone().map(move |(by, tail)| Self { by, tail, shaded, colored })
        })
    }

    fn cells(self, line: &[Glyph]) -> Option<Cells<'_>> {
        let is_gap = |glyph: &Glyph| {
            glyph.ch.is_whitespace()
                || matches!(
                    glyph.ch,
                    '|' | ',' | '[' | ']' | '\'' | '"' | '│' | '┃' | '║' | '\u{fffd}'
                )
        };
        let from_right: Vec<_> = match self.by {
            Delimiter::Words => line
                .rsplit(is_gap)
                .filter(|word| !word.is_empty())
                .skip(self.tail)
                .take(8)
                .collect(),
            Delimiter::Tabs => {
                line.rsplit(|glyph| glyph.ch == '\t').skip(self.tail).take(8).collect()
            }
            Delimiter::Columns(width) => {
                line[..line.len().checked_sub(self.tail)?].rchunks(width).take(8).collect()
            }
        };
        let mut cells = Cells::try_from(from_right).ok()?;
        cells.reverse();
        let is_padding =
            |glyph: &Glyph| is_gap(glyph) || (self.shaded && "#:./░▒▓█".contains(glyph.ch));
        Some(cells.map(|cell| {
            let start = cell.iter().take_while(|glyph| is_padding(glyph)).count();
            let padding = cell[start..].iter().rev().take_while(|glyph| is_padding(glyph)).count();
            &cell[start..cell.len() - padding]
        }))
    }
}

/// Removes the style of each glyph, but for the pieces of a board on which only colour tells the sides
/// apart.
fn normalize_style(line: &mut [Glyph], colored: bool) -> &[Glyph] {
    for glyph in line.iter_mut() {
        if !(colored && (glyph.ch.is_alphanumeric() || ('♔'..='♟').contains(&glyph.ch))) {
            glyph.style = Default::default();
        }
    }
    line
}

fn usual_meaning(symbol: &str) -> Option<PieceKind> {
    let last = symbol.chars().last()?.to_ascii_lowercase();
    let spellings = ["1p♙♟", "2n♘♞", "3b♗♝", "4r♖♜", "5q♕♛", "6k♔♚"];
    PieceKind::ALL.into_iter().zip(spellings).find(|(_, all)| all.contains(last)).map(|pair| pair.0)
}

/// A board in letters, with capitals for White. Squares that differ from `other` are in brackets.
pub fn draw(grid: &Grid, other: &Grid) -> Vec<String> {
    let square = |(&number, other): (&i32, &i32)| {
        let letter = match Piece::from_number(number) {
            Some(piece) => char::from(piece.letter()),
            None if number == 0 => '.',
            None => '?',
        };
        if number == *other { format!(" {letter} ") } else { format!("[{letter}]") }
    };
    let ranks = (1..=8).rev().zip(grid.iter().zip(other)).map(|(rank, (row, other))| {
        let squares: String = row.iter().zip(other).map(square).collect();
        format!("{rank} {}", squares.trim_end())
    });
    ranks.chain(["   a  b  c  d  e  f  g  h".to_owned()]).collect()
}

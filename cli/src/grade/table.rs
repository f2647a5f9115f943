//! Finding a table of 8 by 8 numbers among a program's prompts, labels and borders.

use destrier::{
    chess::Grid,
    knight::{Board, Square},
};

use super::text;

/// More lines of numbers than this before a table are a list of the steps.
const LONGEST_PREFACE: usize = 3;

pub struct PrintedGrid {
    pub grid: Grid,
    /// The numbers in the text around the table. A list of the steps counts only if none follow.
    pub other_numbers: Vec<i32>,
}

/// The last table in the output, since a program may show its progress.
pub fn find(output: &[u8]) -> Option<PrintedGrid> {
    let lines = text::lines(output);
    let rows = lines.iter().map(|line| numbers(line)).enumerate();
    let (places, rows): (Vec<_>, Vec<_>) =
        rows.filter(|(_, row)| !row.is_empty() && !is_heading(row)).unzip();
    let (top, grid) =
        rows.windows(8).enumerate().rev().find_map(|(top, rows)| Some((top, read(rows)?)))?;

    let before = numbers_in_prose(&lines[..places[top]]);
    let mut around = numbers_in_prose(&lines[places[top + 7] + 1..]);
    if around.is_empty() || before.len() <= LONGEST_PREFACE {
        around.extend(before);
    }
    Some(PrintedGrid { grid, other_numbers: around.concat() })
}

/// The numbers of each line that has any. In a sentence they may touch letters and signs.
fn numbers_in_prose(lines: &[String]) -> Vec<Vec<i32>> {
    let digits = |line: &String| -> Vec<i32> {
        line.split(|ch: char| !ch.is_ascii_digit()).filter_map(|run| run.parse().ok()).collect()
    };
    lines.iter().map(digits).filter(|line| !line.is_empty() && !is_heading(line)).collect()
}

pub fn at(grid: &Grid, square: Square) -> i32 {
    grid.as_flattened()[Board::CHESS.index(square)]
}

/// A square as the course names it.
pub fn name(square: Square) -> String {
    format!("row {}, column {}", square.row + 1, square.col + 1)
}

pub fn draw(grid: &Grid) -> Vec<String> {
    grid.iter().map(|row| row.map(|number| format!("{number:2}")).join(" ")).collect()
}

/// The numbers of a line. A dot that stands alone is an empty square.
fn numbers(line: &str) -> Vec<i32> {
    let words = line.split(|ch: char| !ch.is_alphanumeric() && !".·-".contains(ch));
    let number = |word: &str| match word {
        "." | "·" => Some(0),
        _ => word.trim_end_matches(['.', '-']).parse().ok(),
    };
    words.filter_map(number).collect()
}

/// Whether a line ends with the columns' labels. No row of a right table does.
fn is_heading(line: &[i32]) -> bool {
    line.last_chunk().is_some_and(|labels| counts_up(*labels))
}

fn counts_up(labels: [i32; 8]) -> bool {
    labels == [1, 2, 3, 4, 5, 6, 7, 8] || labels == [0, 1, 2, 3, 4, 5, 6, 7]
}

fn read(rows: &[Vec<i32>]) -> Option<Grid> {
    // A prompt may share the first line, and have numbers of its own.
    let width = rows[1].len();
    if width < 8 || rows[0].len() < width || rows[2..].iter().any(|row| row.len() != width) {
        return None;
    }
    let cell = |row: usize, column: usize| rows[row][rows[row].len() - width + column];
    [[0, 1, 2, 3, 4, 5, 6, 7], [7, 6, 5, 4, 3, 2, 1, 0]].into_iter().find_map(|order| {
        let has_labels = |column| counts_up(order.map(|row| cell(row, column)));
        let first = match width {
            8 => 0,
            9 | 10 if has_labels(0) => 1,
            9 if has_labels(8) => 0,
            _ => return None,
        };
        Some(order.map(|row| std::array::from_fn(|column| cell(row, first + column))))
    })
}

//! A board that is drawn as text: a line for each row, with `.` for a free square and `#` for a
//! blocked one. Blanks between the squares, and blank lines, are passed over.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use destrier::knight::Board;
use encoding_rs_io::DecodeReaderBytes;

use crate::archive::input;

const MAX_BYTES: u64 = 16 << 20;

/// The board, and a byte for each square that is 1 if it is blocked.
pub fn read(path: &Path) -> io::Result<(Board, Vec<u8>)> {
    let named = |problem| io::Error::other(format!("{}: {problem}", input::name(path)));
    parse(&text(path).map_err(|error| named(error.to_string()))?).map_err(named)
}

fn text(path: &Path) -> io::Result<String> {
    let source: Box<dyn Read> =
        if input::is_standard(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(source).take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.contains(&0) {
        return Err(io::Error::other("this is not UTF-8 text: save the shape as UTF-8"));
    }
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::Error::other("a shape may have at most 16 MiB of text"));
    }
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
}

fn parse(text: &str) -> Result<(Board, Vec<u8>), String> {
    // Where in its line each square of the first row stands.
    let (mut columns, mut blocked) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let mut places = Vec::new();
        for (place, sign) in (1..).zip(line.chars()).filter(|(_, sign)| !sign.is_whitespace()) {
            if sign != '.' && sign != '#' {
                return Err(format!(
                    "line {number}: character {place} is neither . (a free square) nor # (a blocked one)"
                ));
            }
            places.push(place);
            blocked.push(u8::from(sign == '#'));
        }
        if columns.is_empty() {
            columns = places;
        } else if !places.is_empty() && places != columns {
            // A blank that shifts a square may have been meant as a hole.
            let problem = match (places.len(), columns.len()) {
                (here, first) if here == first => "the squares are not under those above".into(),
                (here, first) => format!("this row has {here} squares, the first {first}"),
            };
            return Err(format!("line {number}: {problem}: draw a missing square as #"));
        }
    }
    let rows = blocked.len().checked_div(columns.len()).unwrap_or(0);
    let board = Board::new(rows as i32, columns.len() as i32)
        .map_err(|_| "there is no square: draw a free one as . and a blocked one as #")?;
    Ok((board, blocked))
}

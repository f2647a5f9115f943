//! A program's output as a terminal would show it, and as it may safely be quoted.

use anstream::adapter::WinconBytes;
use anstyle::Style;

pub use crate::text::printable;

/// A character, and the colour and weight in which it is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Glyph {
    pub ch: char,
    pub style: Style,
}

/// Converts each line of the output, which has no escape sequences left in it.
pub fn map_lines<T>(output: &[u8], mut convert: impl FnMut(&mut [Glyph]) -> T) -> Vec<T> {
    let text = String::from_utf8_lossy(output).replace("\r\n", "\n");
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    for (style, piece) in WinconBytes::new().extract_next(text.as_bytes()) {
        for ch in piece.chars() {
            match ch {
                '\n' | '\r' => {
                    lines.push(convert(&mut line));
                    line.clear();
                }
                // These take no room: a byte-order mark, and the choice between text and emoji.
                '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' => {}
                _ => line.push(Glyph { ch, style: style.bg_color(None) }),
            }
        }
    }
    if !line.is_empty() {
        lines.push(convert(&mut line));
    }
    lines
}

pub fn plain(glyphs: &[Glyph]) -> String {
    glyphs.iter().map(|glyph| glyph.ch).collect()
}

pub fn lines(output: &[u8]) -> Vec<String> {
    map_lines(output, |line| plain(line))
}

/// The first and last lines of some output, fit to be quoted.
pub fn excerpt(output: &[u8]) -> Vec<String> {
    const HEAD: usize = 14;
    const TAIL: usize = 6;
    const WIDTH: usize = 100;
    let mut lines = map_lines(output, |line| {
        let shown = plain(&line[..line.len().min(WIDTH)]).replace('\t', "  ");
        if line.len() > WIDTH { shown + "..." } else { shown }
    });
    if lines.len() > HEAD + TAIL {
        lines.splice(HEAD..lines.len() - TAIL, ["...".to_owned()]);
    }
    lines.iter().map(|line| printable(line.trim_end())).collect()
}

//! Taking one game from a file by python-chess's rule: it ends at an empty line. Nothing is read
//! ahead, so `tell`, `seek` and pipes work as they do there.

use std::ops::Range;

use destrier::{Error, Status, pgn::MAX_GAME_BYTES};
use pyo3::prelude::*;

use crate::{
    Object,
    arguments::utf8,
    errors::{raise, wrong_type},
};

/// A game's lines in UTF-8, without those that begin with `%` or `;`.
#[derive(Default)]
pub struct Lines {
    text: Vec<u8>,
    tags: Vec<(Range<usize>, Range<usize>)>,
    moves_start: usize,
}

impl Lines {
    pub fn tags(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        self.tags.iter().cloned().map(|(name, value)| (&self.text[name], &self.text[value]))
    }

    pub fn movetext(&self) -> &[u8] {
        &self.text[self.moves_start..]
    }

    /// Adds the file's next line to the text. False at the end.
    fn take(&mut self, readline: &Object<'_>) -> PyResult<bool> {
        let (py, line) = (readline.py(), readline.call0()?);
        let not_text = |_| wrong_type("open the file as text: a line must be a str", &line);
        let bytes = utf8(line.cast().map_err(not_text)?)?;
        if self.text.len() + bytes.len() > MAX_GAME_BYTES {
            let limit = MAX_GAME_BYTES >> 20;
            let message = format_args!("the game is larger than the limit of {limit} MiB");
            return Err(raise(Error::new(Status::TooLarge, message)));
        }
        self.text.extend_from_slice(&bytes);
        py.check_signals().map(|()| !bytes.is_empty())
    }
}

/// What the lines so far have been.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Nothing,
    Tags,
    /// One empty line may follow a tag.
    GapInTags,
    Moves,
    Comment,
}

pub fn read(readline: &Object<'_>) -> PyResult<Option<Lines>> {
    let (mut game, mut section) = (Lines::default(), Section::Nothing);
    game.text.reserve(2048);
    loop {
        let start = game.text.len();
        if !game.take(readline)? {
            return Ok((section != Section::Nothing).then_some(game));
        }
        while section == Section::Nothing && game.text.starts_with("\u{feff}".as_bytes()) {
            game.text.drain(..3);
        }
        let line = &game.text[start..];
        match (section, line) {
            (Section::Comment, _) => section = after(line, section),
            (_, [b'%' | b';', ..]) => game.text.truncate(start),
            _ if is_blank(line) => {
                game.text.truncate(start);
                match section {
                    Section::Nothing => {}
                    Section::Tags => section = Section::GapInTags,
                    _ => return Ok(Some(game)),
                }
            }
            (Section::Nothing | Section::Tags | Section::GapInTags, [b'[', ..]) => {
                let shift = |span: Range<usize>| start + span.start..start + span.end;
                game.tags.extend(tag(line).map(|(name, value)| (shift(name), shift(value))));
                (section, game.moves_start) = (Section::Tags, game.text.len());
            }
            _ => section = after(line, Section::Moves),
        }
    }
}

fn is_blank(line: &[u8]) -> bool {
    !line.first().is_some_and(u8::is_ascii_graphic)
        && str::from_utf8(line).is_ok_and(|line| line.trim().is_empty())
}

/// Whether a line of movetext ends inside a comment.
fn after(line: &[u8], mut section: Section) -> Section {
    for byte in line {
        match byte {
            b'{' => section = Section::Comment,
            b'}' => section = Section::Moves,
            b';' if section == Section::Moves => break,
            _ => {}
        }
    }
    section
}

/// The name and the value of a line that is one tag. The value keeps its backslashes.
fn tag(line: &[u8]) -> Option<(Range<usize>, Range<usize>)> {
    let line = line.trim_ascii_end().strip_suffix(b"\"]")?;
    let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_+#=:-".contains(byte);
    let name = 1..1 + line[1..].iter().take_while(in_name).count();
    let value = line[name.end..].trim_ascii_start().strip_prefix(b"\"")?;
    let start = line.len() - value.len();
    let is_sound = line[1].is_ascii_alphanumeric() && start > name.end + 1;
    (is_sound && !value.contains(&b'\r')).then_some((name, start..line.len()))
}

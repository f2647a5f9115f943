//! Taking text, rows or moves out of a whole archive.

use std::io::Read;

use super::{Reader, faulty::Faulty, scanner::Found};
use crate::{
    base::{Error, Progress, Result},
    notation::Language,
    pgn::{
        filter::Notes,
        grammar::{Lane, Scratch, Settings, Sink},
        sinks::{
            check::{Check, Report},
            mainline::{Mainline, MainlineBuilder},
            row::{Columns, Row, RowBuilder},
            timeout::{Timeout, TimeoutFinder},
        },
        tree::{Builder, Style},
    },
};

/// Each of these checks every move of the remaining games, on `threads` threads (0 is every core).
/// Sound games go to `each` and the others to `faulty`, in the order of the source and on the calling
/// thread. An error from either ends the reading. `progress` counts bytes.
impl<R: Read> Reader<R> {
    /// Gives each game as PGN that others may follow: UTF-8 with line feeds and English letters,
    /// ending in an empty line. Its warnings come with it.
    ///
    /// With [`Style::EXPORT`], a game that is such PGN already keeps its layout, which is also much
    /// faster. Any other is written as by [`Game::to_pgn`](crate::pgn::Game::to_pgn).
    ///
    /// ```
    /// use destrier::{Progress, pgn::{Filter, Reader, Style}};
    ///
    /// let text = r#"[White "Tal"] 1.e4 *  [White "Euwe"] 1.d4 *"#;
    /// let mut reader = Reader::new(text.as_bytes()).select(Filter::new().tag("White", "E*")?);
    /// let mut kept = Vec::new();
    /// let fail = |game: destrier::pgn::Faulty<'_>| Err(game.error().clone());
    /// reader.read_texts(Style::EXPORT, 0, &mut Progress::none(), fail, |text, _warnings| {
    ///     kept.extend_from_slice(text);
    ///     Ok(())
    /// })?;
    /// assert_eq!(kept, b"[White \"Euwe\"] 1.d4 *\n\n");
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn read_texts(
        &mut self,
        style: Style,
        threads: usize,
        progress: &mut Progress<'_>,
        mut faulty: impl FnMut(Faulty<'_>) -> Result<()>,
        mut each: impl FnMut(&[u8], &[Error]) -> Result<()>,
    ) -> Result<()> {
        let notes = Notes { comments: style.comments, variations: style.variations };
        let settings = Settings { notes, ..self.settings(Lane::Full) };
        let new_tree = &|| Builder::new(Lane::Full);
        if style != Style::EXPORT {
            return self.for_each_game(threads, settings, new_tree, progress, |game| {
                if let Some(game) = game.faulty() {
                    return faulty(game);
                }
                let game = game.finish();
                each(game.to_pgn(style)?.as_bytes(), game.warnings())
            });
        }
        let (mut text, mut scratch) = (Vec::new(), Scratch::default());
        self.for_each_game(threads, settings, &|| Check, progress, |game| {
            if let Some(game) = game.faulty() {
                return faulty(game);
            }
            text.clear();
            if can_be_copied(&game) {
                copy(game.text(), &mut text);
            } else {
                text = game.parse_again(new_tree, &mut scratch)?.to_pgn(style)?.into_bytes();
            }
            let warnings = game.summary.warnings.into_iter().map(|warning| warning.error);
            each(&text, &Vec::from_iter(warnings))
        })
    }

    /// Gives each game's values in these columns.
    ///
    /// ```
    /// use destrier::{Progress, pgn::{Cell, Columns, Reader}};
    ///
    /// let columns = Columns::new(["White", "WhiteElo", "ECO"])?;
    /// let mut reader = Reader::new(r#"[White "Tal"] [WhiteElo "2705"] 1. e4 *"#.as_bytes());
    /// reader.read_rows(&columns, 0, &mut Progress::none(), |_| Ok(()), |row| {
    ///     assert!(row.cells().eq([Cell::Text("Tal"), Cell::Integer(2705), Cell::Missing]));
    ///     Ok(())
    /// })?;
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn read_rows<'a>(
        &mut self,
        columns: &'a Columns,
        threads: usize,
        progress: &mut Progress<'_>,
        faulty: impl FnMut(Faulty<'_>) -> Result<()>,
        each: impl FnMut(Row<'a>) -> Result<()>,
    ) -> Result<()> {
        let new_row = || RowBuilder(Row::new(columns));
        self.for_each_sound_game(threads, Lane::Full, new_row, progress, faulty, each)
    }

    /// Gives each game's main line.
    pub fn read_mainlines(
        &mut self,
        threads: usize,
        progress: &mut Progress<'_>,
        faulty: impl FnMut(Faulty<'_>) -> Result<()>,
        each: impl FnMut(Mainline) -> Result<()>,
    ) -> Result<()> {
        self.for_each_sound_game(threads, Lane::Full, MainlineBuilder::new, progress, faulty, each)
    }

    /// As [`check`](Self::check), but `faulty` hears of each fault, after `warn` has heard of that
    /// game's warnings.
    pub fn check_and_sort(
        &mut self,
        threads: usize,
        progress: &mut Progress<'_>,
        faulty: impl FnMut(Faulty<'_>) -> Result<()>,
        warn: impl FnMut(&Error) -> Result<()>,
    ) -> Result<Report> {
        self.check_with(threads, &|| Check, progress, faulty, warn, |_| Ok(()))
    }

    /// The same, and gives `each` the sound games that were lost on time: those with a winner, and
    /// with a `Termination` tag that is "time forfeit" or ends in "on time".
    ///
    /// ```
    /// use destrier::{Progress, Verdict, pgn::Reader};
    ///
    /// let text = r#"[FEN "kR6/8/K7/8/8/8/8/8 b"] [Termination "Time forfeit"] 1-0"#;
    /// let (mut reader, mut verdicts) = (Reader::new(text.as_bytes()), Vec::new());
    /// reader.check_timeouts(0, &mut Progress::none(), |_| Ok(()), |_| Ok(()), |game| {
    ///     verdicts.push(game.position.winnability(game.winner)?.verdict());
    ///     Ok(())
    /// })?;
    /// assert_eq!(verdicts, [Verdict::Unwinnable]);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn check_timeouts(
        &mut self,
        threads: usize,
        progress: &mut Progress<'_>,
        faulty: impl FnMut(Faulty<'_>) -> Result<()>,
        warn: impl FnMut(&Error) -> Result<()>,
        mut each: impl FnMut(Timeout) -> Result<()>,
    ) -> Result<Report> {
        self.check_with(threads, &TimeoutFinder::default, progress, faulty, warn, |game| {
            game.finish().map_or(Ok(()), &mut each)
        })
    }

    fn check_with<S: Sink + Send>(
        &mut self,
        threads: usize,
        new_sink: &(dyn Fn() -> S + Sync),
        progress: &mut Progress<'_>,
        mut faulty: impl FnMut(Faulty<'_>) -> Result<()>,
        mut warn: impl FnMut(&Error) -> Result<()>,
        mut each: impl FnMut(Found<'_, S>) -> Result<()>,
    ) -> Result<Report> {
        let mut report = Report::default();
        self.for_each_game(threads, self.settings(Lane::Full), new_sink, progress, |game| {
            game.summary.warnings.iter().try_for_each(|warning| warn(&warning.error))?;
            game.faulty().map_or(Ok(()), &mut faulty)?;
            report.count(&game.summary);
            each(game)
        })?;
        Ok(report)
    }
}

/// Whether a game's text means the same to any reader, whatever stands before and after it.
fn can_be_copied(game: &Found<'_, Check>) -> bool {
    game.summary.is_bare
        && !game.summary.needs_guess
        && game.summary.warnings.is_empty()
        && game.charset.language.is_none_or(|language| language == Language::ENGLISH)
}

/// Line ends become line feeds.
fn copy(text: &[u8], out: &mut Vec<u8>) {
    let mut rest = text;
    while let Some(at) = memchr::memchr(b'\r', rest) {
        out.extend_from_slice(&rest[..at]);
        let returns = rest[at..].iter().take_while(|&&byte| byte == b'\r').count();
        rest = &rest[at + returns..];
        if !rest.starts_with(b"\n") {
            out.resize(out.len() + returns, b'\n');
        }
    }
    out.extend_from_slice(rest);
    out.extend_from_slice(b"\n\n");
}

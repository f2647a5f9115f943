//! Counting the openings of an archive.

use std::{cmp::Reverse, collections::HashMap, fmt, io::Read};

use super::{
    entry::{ENTRY_BYTES, Entry, raw_move},
    lookup::Book,
};
use crate::{
    base::{Error, Location, Progress, Result, Status, reserve},
    chess::{Color, Move, Position},
    pgn::{Faulty, GameResult, Lane, Reader, Sink, Summary},
};

/// How many plies of each game are usually taken.
pub const DEFAULT_PLIES: usize = 20;
/// In how many games a move must usually have been played.
pub const DEFAULT_MIN_GAMES: u32 = 3;

/// The counts are split by the key's first bits. So no table is large when it grows or is sorted,
/// and a cancellation is heard soon.
const TABLE_BITS: u32 = 10;

/// A move in a position. It is packed so that it takes 20 bytes with its [`Count`], and not 24.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C, packed(4))]
struct Step {
    key: u64,
    raw_move: u16,
}

#[derive(Clone, Copy, Default)]
struct Count {
    games: u32,
    /// 2 for each win of the side that moves, and 1 for each draw or unknown result.
    points: u32,
}

/// Builds a book from any number of readers; the [module](super) has an example.
///
/// It needs at most 48 bytes for each different move in each different position.
pub struct Builder {
    plies: usize,
    games: u64,
    tables: Vec<HashMap<Step, Count>>,
}

impl Builder {
    /// A builder that takes the first `plies` moves of each main line, up to any pass.
    pub fn new(plies: usize) -> Self {
        Self { plies, games: 0, tables: vec![HashMap::new(); 1 << TABLE_BITS] }
    }

    /// Counts the reader's remaining games, on `threads` threads (0 is every core). A game with a
    /// fault in its main line adds nothing, and goes to `faulty`, whose error ends the reading.
    /// `progress` counts bytes.
    pub fn add<R: Read>(
        &mut self,
        reader: &mut Reader<R>,
        threads: usize,
        progress: &mut Progress<'_>,
        faulty: impl FnMut(Faulty<'_>) -> Result<()>,
    ) -> Result<()> {
        let plies = self.plies;
        let new_sink = || Opening { position: Position::start(), plies, steps: Vec::new() };
        reader.for_each_sound_game(threads, Lane::Mainline, new_sink, progress, faulty, |game| {
            self.count(game)
        })
    }

    /// How many games have been counted.
    pub fn games(&self) -> u64 {
        self.games
    }

    fn count(&mut self, (steps, result): (Vec<(Step, Color)>, GameResult)) -> Result<()> {
        self.games += 1;
        for (step, mover) in steps {
            let points = match (result, mover) {
                (GameResult::Draw | GameResult::Unknown, _) => 1,
                (GameResult::WhiteWins, Color::White) | (GameResult::BlackWins, Color::Black) => 2,
                _ => 0,
            };
            let table = &mut self.tables[(step.key >> (64 - TABLE_BITS)) as usize];
            table.try_reserve(1).map_err(|_| {
                Error::new(Status::OutOfMemory, "there is no memory for the book: take fewer plies")
            })?;
            let count = table.entry(step).or_default();
            count.games = count.games.saturating_add(1);
            count.points = count.points.saturating_add(points);
        }
        Ok(())
    }

    /// The book of the moves that were played in at least `min_games` games, and did not always
    /// lose.
    ///
    /// A weight is twice the mover's wins, plus the draws and unknown results. Where one would pass
    /// 65,535, those of its position are scaled down together. A position's best move comes first.
    pub fn finish(self, min_games: u32, progress: &mut Progress<'_>) -> Result<Book> {
        let (mut bytes, mut kept) = (Vec::new(), Vec::new());
        for (done, table) in (0..).zip(self.tables) {
            progress.report(done, 1 << TABLE_BITS)?;
            kept.clear();
            reserve(&mut kept, table.len())?;
            kept.extend(table.into_iter().filter(|(_, it)| it.games >= min_games && it.points > 0));
            kept.sort_unstable_by_key(|(step, it)| (step.key, Reverse(it.points), step.raw_move));
            reserve(&mut bytes, kept.len() * ENTRY_BYTES)?;
            for moves in kept.chunk_by(|(a, _), (b, _)| { a.key } == { b.key }) {
                let most = u64::from(moves[0].1.points.max(u16::MAX.into()));
                for &(Step { key, raw_move }, count) in moves {
                    let weight = (u64::from(count.points) * u64::from(u16::MAX) / most).max(1);
                    bytes.extend(
                        Entry { key, raw_move, weight: weight as u16, learn: 0 }.to_bytes(),
                    );
                }
            }
        }
        Ok(Book { searched: bytes.len() / ENTRY_BYTES, bytes })
    }
}

impl fmt::Debug for Builder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder").field("games", &self.games).finish_non_exhaustive()
    }
}

/// Finds the keys of a game's first moves, on whichever thread parses it.
struct Opening {
    position: Position,
    plies: usize,
    steps: Vec<(Step, Color)>,
}

impl Sink for Opening {
    type Output = (Vec<(Step, Color)>, GameResult);
    const WANTS_TEXT: bool = false;

    fn begin(&mut self, start: Result<&Position, &Error>) -> Result<()> {
        self.position = *start.unwrap_or(&self.position);
        reserve(&mut self.steps, self.plies.min(64))
    }

    #[inline]
    fn play(&mut self, played: Move, _: impl FnOnce() -> Position) -> Result<()> {
        if played.is_null() {
            self.plies = 0;
        }
        if self.steps.len() < self.plies {
            let position = &mut self.position;
            let step = Step { key: position.zobrist_hash(), raw_move: raw_move(position, played) };
            reserve(&mut self.steps, 1)?;
            self.steps.push((step, position.turn()));
            position.play_unchecked(played);
        }
        Ok(())
    }

    fn finish(mut self, summary: Summary, _: impl FnOnce() -> Location) -> Self::Output {
        // A game counts once for a move, however often it comes back to the position.
        self.steps.sort_unstable_by_key(|&(step, _)| step);
        self.steps.dedup();
        (self.steps, summary.outcome)
    }
}

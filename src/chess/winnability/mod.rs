//! Can a side still mate, by any series of legal moves? The method is Miguel Ambrona's.
//!
//! That side is the *winner*, and the other, which helps, is the *loser*. The move counters and
//! repetitions play no part: they can only end a game sooner.
//!
//! "Winnable" always comes with a line that was played to its mate. "Unwinnable" rests on
//! `dead_end`, `ranges` and `mating_net`, whose every rule has its argument beside it, and on trying
//! every move in `quick` and `explore`. The other files only choose what to try first.

mod answer;
mod budget;
mod dead_end;
mod explore;
mod geometry;
mod heuristic;
mod mating_net;
mod plan;
mod playout;
mod quick;
mod ranges;
mod visited;

pub use self::answer::{Verdict, Winnability};
use self::{answer::SearchResult, budget::Budget, playout::Playout};
use super::{Color, Move, Position};
use crate::base::{Error, Progress, Result, Status};

/// Looks for a series of legal moves in which one side mates, or for the proof that there is none.
///
/// The answer depends on the position, the side and the budget alone, and not on the machine.
///
/// ```
/// use destrier::{Color, MateSearch, Position, Verdict};
/// let start = Position::start();
/// assert_eq!(MateSearch::new().run(&start, Color::Black)?.verdict(), Verdict::Winnable);
/// assert_eq!(MateSearch::new().nodes(2).run(&start, Color::Black)?.verdict(), Verdict::Unknown);
/// # Ok::<(), destrier::Error>(())
/// ```
#[derive(Debug)]
pub struct MateSearch<'a> {
    nodes: u64,
    progress: Progress<'a>,
}

impl Default for MateSearch<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> MateSearch<'a> {
    /// The budget, unless another is set.
    pub const DEFAULT_NODES: u64 = 1_000_000;
    /// The largest budget.
    pub const MAX_NODES: u64 = 50_000_000;

    /// With the default budget.
    pub fn new() -> Self {
        Self { nodes: Self::DEFAULT_NODES, progress: Progress::none() }
    }

    /// The budget: how many positions the search may visit. Each takes at most 200 bytes. With 0,
    /// the answer is that of [`Position::quick_winnability`].
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Reports how much of the budget is spent. A search of a few nodes makes no report.
    #[must_use]
    pub fn progress(self, progress: Progress<'a>) -> Self {
        Self { progress, ..self }
    }

    /// Whether `side` can still mate. It fails if the budget is too large, if it is cancelled, or if
    /// memory runs out.
    pub fn run(self, position: &Position, side: Color) -> Result<Winnability> {
        if self.nodes > Self::MAX_NODES {
            let (nodes, most) = (self.nodes, Self::MAX_NODES);
            let message = format_args!("the budget is {nodes} nodes, but the most is {most}");
            return Err(Error::new(Status::TooLarge, message));
        }
        let quick = position.quick_winnability(side);
        if quick.verdict() == Verdict::Unwinnable || self.nodes == 0 {
            return Ok(quick);
        }
        let mut budget = Budget::new(self.nodes, self.progress);
        let result = match search(position, side, &mut budget)? {
            SearchResult::Mate(line) if line.len() > Winnability::MAX_LINE => SearchResult::Nothing,
            SearchResult::Mate(line) => SearchResult::Mate(without_repetitions(position, line)),
            result => result,
        };
        Ok(Winnability::new(side, result, budget.spent()))
    }
}

fn search(position: &Position, winner: Color, budget: &mut Budget<'_>) -> Result<SearchResult> {
    /// Playouts of so many nodes settle all but about one in a thousand positions from real games.
    const NODES_FOR_PLAYOUTS: u64 = 2000;

    if position.turn() != winner && position.is_checkmate() {
        return Ok(SearchResult::Mate(Vec::new()));
    }
    let mut playout = Playout::new(winner);
    while budget.spent() < NODES_FOR_PLAYOUTS.min(budget.nodes() / 2) {
        if let Some(line) = playout.run(position, budget) {
            return Ok(SearchResult::Mate(line));
        }
    }
    explore::run(position, winner, playout, budget)
}

/// The same line, less the moves between two visits to one position.
fn without_repetitions(start: &Position, mut line: Vec<Move>) -> Vec<Move> {
    let mut earlier = Vec::with_capacity(line.len());
    let mut position = *start;
    for ply in 0..line.len() {
        line[earlier.len()] = line[ply];
        earlier.push(position);
        position.play_unchecked(line[ply]);
        if let Some(first) = earlier.iter().rposition(|old| old.repeats(&position)) {
            earlier.truncate(first);
        }
    }
    line.truncate(earlier.len());
    line
}

impl Position {
    /// Whether `side` can still mate by some series of legal moves, if the other side helps.
    /// [`MateSearch`] sets the budget, and can be cancelled.
    ///
    /// ```
    /// use destrier::{Color, Position, Verdict};
    /// let locked: Position = "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w".parse()?;
    /// let answer = locked.winnability(Color::White)?;
    /// assert_eq!(answer.verdict(), Verdict::Unwinnable);
    /// let reason = "the pawns are locked, and no white piece can ever reach the black king";
    /// assert_eq!(answer.to_string(), reason);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn winnability(&self, side: Color) -> Result<Winnability> {
        MateSearch::new().run(self, side)
    }

    /// A much quicker test, which only ever proves "unwinnable", and otherwise says "unknown".
    /// It allocates nothing.
    ///
    /// ```
    /// use destrier::{Color, Position, Verdict};
    /// let must_take: Position = "kR6/8/K7/8/8/8/8/8 b".parse()?;
    /// assert_eq!(must_take.quick_winnability(Color::White).verdict(), Verdict::Unwinnable);
    /// assert_eq!(Position::start().quick_winnability(Color::White).verdict(), Verdict::Unknown);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    #[inline]
    pub fn quick_winnability(&self, side: Color) -> Winnability {
        Winnability::new(
            side,
            quick::prove(self, side).map_or(SearchResult::Nothing, SearchResult::Proof),
            0,
        )
    }

    /// Whether neither side can mate, as far as the default budget proves (FIDE 5.2.2).
    ///
    /// ```
    /// use destrier::Position;
    /// assert!("2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w".parse::<Position>()?.is_dead()?);
    /// assert!(!Position::start().is_dead()?);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    pub fn is_dead(&self) -> Result<bool> {
        // One side's easy mate spares a long search for the other's.
        for side in Color::ALL {
            if MateSearch::new().nodes(1000).run(self, side)?.verdict() == Verdict::Winnable {
                return Ok(false);
            }
        }
        Ok(self.cannot_mate(Color::White)? && self.cannot_mate(Color::Black)?)
    }

    fn cannot_mate(&self, side: Color) -> Result<bool> {
        Ok(self.winnability(side)?.verdict() == Verdict::Unwinnable)
    }
}

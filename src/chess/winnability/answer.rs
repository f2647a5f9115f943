//! The answer, and its wording.

use std::fmt;

use super::dead_end::{DeadEnd, DeadEnds};
use crate::chess::{Color, Move};

/// Whether a side can still mate. The numbers are those of the C interface.
///
/// ```
/// assert_eq!(destrier::Verdict::Unwinnable.to_string(), "unwinnable");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Nothing is proved.
    Unknown = 0,
    /// Some series of legal moves ends in its mate.
    Winnable = 1,
    /// None does.
    Unwinnable = 2,
}

impl Verdict {
    /// `winnable`, `unwinnable` or `unknown`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unknown => "unknown",
            Self::Winnable => "winnable",
            Self::Unwinnable => "unwinnable",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum SearchResult {
    Mate(Vec<Move>),
    Proof(Proof),
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proof {
    /// The position itself is a dead end.
    Now(DeadEnd),
    /// Every series of moves leads to one of these, or goes round in circles.
    Later(DeadEnds),
}

/// Whether one side can still mate, and how or why not. It displays as that reason.
///
/// ```
/// use destrier::{Color, Position, Verdict};
/// let mut position: Position = "4k3/p7/8/8/8/8/8/1N2K3 b".parse()?;
/// let answer = position.winnability(Color::White)?;
/// assert_eq!(answer.verdict(), Verdict::Winnable);
/// for &m in answer.line() {
///     position.play(m)?;
/// }
/// assert!(position.is_checkmate());
/// # Ok::<(), destrier::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Winnability {
    side: Color,
    result: SearchResult,
    nodes: u64,
}

impl Winnability {
    /// No line has more plies.
    pub const MAX_LINE: usize = 1024;

    #[inline]
    pub(super) fn new(side: Color, result: SearchResult, nodes: u64) -> Self {
        Self { side, result, nodes }
    }

    /// The side that was asked about.
    pub fn side(&self) -> Color {
        self.side
    }

    /// Whether it can mate.
    #[inline]
    pub fn verdict(&self) -> Verdict {
        match self.result {
            SearchResult::Mate(_) => Verdict::Winnable,
            SearchResult::Proof(_) => Verdict::Unwinnable,
            SearchResult::Nothing => Verdict::Unknown,
        }
    }

    /// Legal moves that end in its mate, though seldom by the shortest way. There are none if the
    /// mate is on the board already, or if the verdict is another than "winnable".
    pub fn line(&self) -> &[Move] {
        if let SearchResult::Mate(line) = &self.result { line } else { &[] }
    }

    /// How much of the budget was spent.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn write_now(&self, f: &mut fmt::Formatter<'_>, end: DeadEnd) -> fmt::Result {
        let side = self.side;
        let [ours, theirs] = [side, !side].map(|color| ["white", "black"][color as usize]);
        match end {
            DeadEnd::Mated => write!(f, "{side} has been mated"),
            DeadEnd::Stalemate => f.write_str("it is stalemate"),
            DeadEnd::Material => write!(f, "{side} has not the material to mate"),
            DeadEnd::OutOfReach => write!(
                f,
                "the pawns are locked, and no {ours} piece can ever reach the {theirs} king"
            ),
            DeadEnd::NoMatingNet => write!(
                f,
                "the pawns are locked, and the {theirs} king will always have a way out of check"
            ),
        }
    }

    fn write_later(&self, f: &mut fmt::Formatter<'_>, ends: DeadEnds) -> fmt::Result {
        let side = self.side;
        let is_locked = ends.has(DeadEnd::OutOfReach) || ends.has(DeadEnd::NoMatingNet);
        let endings = [
            (
                ends.has(DeadEnd::Material),
                format_args!("{side} is left without the material to mate"),
            ),
            (is_locked, format_args!("the pawns end up locked with no mate in reach")),
            (ends.has(DeadEnd::Mated), format_args!("{side} is mated")),
            (ends.has(DeadEnd::Stalemate), format_args!("it ends in stalemate")),
            (ends.has_repetitions(), format_args!("the same positions come round again")),
        ];
        let mut separator = "whatever is played, ";
        for (_, ending) in endings.iter().filter(|(happens, _)| *happens) {
            write!(f, "{separator}{ending}")?;
            separator = ", or ";
        }
        Ok(())
    }
}

impl fmt::Display for Winnability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, nodes) = (self.side, self.nodes);
        match (&self.result, self.line().len()) {
            (SearchResult::Mate(_), 0) => write!(f, "{side} has given mate"),
            (SearchResult::Mate(_), 1) => write!(f, "{side} can mate at once"),
            (SearchResult::Mate(_), plies) => {
                write!(f, "{side} can mate in {plies} plies, if {} helps", !side)
            }
            (SearchResult::Proof(Proof::Now(end)), _) => self.write_now(f, *end),
            (SearchResult::Proof(Proof::Later(ends)), _) => self.write_later(f, *ends),
            (SearchResult::Nothing, _) if nodes == 0 => {
                write!(f, "the quick test does not show whether {side} can mate")
            }
            (SearchResult::Nothing, _) => {
                let unit = if nodes == 1 { "node" } else { "nodes" };
                write!(f, "a search of {nodes} {unit} does not show whether {side} can mate")
            }
        }
    }
}

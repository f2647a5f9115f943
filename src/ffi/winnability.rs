//! Whether a side can still mate.

use super::prelude::*;
use crate::chess::{MateSearch, Verdict, Winnability};

/// A verdict: nothing was proved within the budget.
pub const DSR_VERDICT_UNKNOWN: i32 = 0;
/// A verdict: some series of legal moves ends in this side's mate.
pub const DSR_VERDICT_WINNABLE: i32 = 1;
/// A verdict: no series of legal moves does.
pub const DSR_VERDICT_UNWINNABLE: i32 = 2;

/// The usual budget of dsr_winnability, and the one by which a game is judged.
pub const DSR_DEFAULT_NODES: u64 = 1_000_000;
/// The most plies in a mating line.
pub const DSR_MAX_LINE: usize = 1024;

const _: () = assert!(DSR_DEFAULT_NODES == MateSearch::DEFAULT_NODES);
const _: () = assert!(DSR_MAX_LINE == Winnability::MAX_LINE);

/// Whether a side can still mate, and how or why not.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dsr_winnability_answer {
    /// One of the DSR_VERDICT_ numbers.
    pub verdict: i32,
    /// How many moves `line` has: 0 unless it is winnable, and also if the mate is on the board.
    pub line_length: u32,
    /// How much of the budget was spent.
    pub nodes: u64,
    /// The answer in a player's words.
    pub reason: [c_char; 256],
    /// Legal moves that end in the mate, though seldom by the shortest way.
    pub line: [dsr_move; DSR_MAX_LINE],
    /// Room for later releases.
    pub reserved: [u64; 4],
}

/// Says whether `side` can still mate by some series of legal moves, if the other side helps. The
/// move counters play no part, and the answer is the same on every machine.
///
/// `nodes` is how many positions may be visited, such as DSR_DEFAULT_NODES, and at most 50,000,000.
/// Each takes up to 200 bytes until the call returns. A budget that runs out is no error: the
/// verdict is DSR_VERDICT_UNKNOWN. With 0, only the quick test is made. `progress` is optional, is
/// given `context`, and is not called by a short search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_winnability(
    position: *const dsr_position,
    side: i32,
    nodes: u64,
    progress: dsr_progress,
    context: *mut c_void,
    out: *mut dsr_winnability_answer,
    error: *mut dsr_error,
) -> Status {
    guard(error, || {
        check(out, "out")?;
        let (position, side) = (*types::position(position)?, types::color(side)?);
        let search = MateSearch::new().nodes(nodes).progress(observer(progress, context));
        let found = search.run(&position, side)?;
        let mut answer = dsr_winnability_answer {
            verdict: found.verdict() as i32,
            line_length: found.line().len() as u32,
            nodes: found.nodes(),
            reason: [0; 256],
            line: [0; DSR_MAX_LINE],
            reserved: [0; 4],
        };
        fill(&mut answer.reason, &found);
        answer.line.iter_mut().zip(found.line()).for_each(|(place, m)| *place = m.bits());
        store(out, answer)
    })
}

/// The quick test alone: 1 if it proves that `side` can never mate, and 0 if it proves nothing.
/// It allocates nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_is_unwinnable_quick(position: *const dsr_position, side: i32) -> i32 {
    query(|| {
        let answer = types::position(position)?.quick_winnability(types::color(side)?);
        Ok((answer.verdict() == Verdict::Unwinnable).into())
    })
}

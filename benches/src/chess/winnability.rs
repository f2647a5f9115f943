//! Whether a side can still mate, against chasolver, on its positions from Lichess.

#[path = "../../../tests/support/chasolver_files.rs"]
mod chasolver_files;

use std::{
    ffi::{CString, c_void},
    path::Path,
    ptr::null_mut,
};

use chess::{Board, Color};

use super::library::{Position, dsr_position_from_fen};
use crate::race::Race;

const LENIENT: u32 = 1;
const DEFAULT_NODES: u64 = 1_000_000;
const WINNABLE: i32 = 1;
const UNWINNABLE: i32 = 2;

/// `dsr_winnability_answer`.
#[repr(C)]
struct Answer {
    verdict: i32,
    rest: [u64; 293],
}

unsafe extern "C" {
    safe fn dsr_is_unwinnable_quick(_: &Position, side: i32) -> i32;
    fn dsr_winnability(
        _: &Position,
        side: i32,
        nodes: u64,
        progress: *mut c_void,
        context: *mut c_void,
        out: &mut Answer,
        error: *mut c_void,
    ) -> i32;
}

/// A digest of the answers for both sides in every position.
fn ask_all<P, S: Copy>(positions: &[P], sides: [S; 2], mut ask: impl FnMut(&P, S) -> i32) -> u64 {
    let mut digest = 0_u64;
    for position in positions {
        for side in sides {
            digest = digest.wrapping_mul(31).wrapping_add(ask(position, side) as u64);
        }
    }
    digest
}

pub fn run() {
    let lines = chasolver_files::read(Path::new(env!("CARGO_MANIFEST_DIR")), "lichess.txt");
    let (mut ours, mut theirs) = (Vec::new(), Vec::<Board>::new());
    for (fen, _) in &lines {
        let (text, mut position) = (CString::new(fen.as_str()).unwrap(), Position::default());
        assert_eq!(
            unsafe { dsr_position_from_fen(text.as_ptr(), LENIENT, &mut position, null_mut()) },
            0
        );
        ours.push(position);
        theirs.push(fen.parse().unwrap());
    }
    let (queries, colors) = (2 * lines.len() as u64, [Color::White, Color::Black]);

    Race::new("can it mate, quick form", queries, 7)
        .enter("destrier", || ask_all(&ours, [1, -1], |at, side| dsr_is_unwinnable_quick(at, side)))
        .enter("chasolver", || {
            ask_all(&theirs, colors, |at, side| chasolver::is_unwinnable_fast(at, side).into())
        })
        .judge(2.0);

    let mut answer = Answer { verdict: 0, rest: [0; 293] };
    Race::new("can it mate, full form", queries, 3)
        .enter("destrier", || {
            ask_all(&ours, [1, -1], |at, side| {
                let null = null_mut();
                assert_eq!(
                    unsafe {
                        dsr_winnability(at, side, DEFAULT_NODES, null, null, &mut answer, null)
                    },
                    0
                );
                answer.verdict
            })
        })
        .enter("chasolver", || {
            ask_all(&theirs, colors, |at, side| match chasolver::winnability(at, side) {
                None => 0,
                Some(chasolver::Winnability::Winnable { .. }) => WINNABLE,
                Some(chasolver::Winnability::Unwinnable) => UNWINNABLE,
            })
        })
        .judge(2.0);
}

//! Checking an archive.

use super::reader::dsr_pgn_reader;
use crate::{
    ffi::prelude::*,
    pgn::{Finding, Report},
};

/// The counts of a check.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct dsr_pgn_report {
    /// All games, with a fault or without.
    pub games: u64,
    /// The moves of their main lines, as far as they could be played.
    pub plies: u64,
    /// Games with a fault.
    pub faults: u64,
    /// Warnings, of which a game may have several.
    pub warnings: u64,
    /// Room for later releases.
    pub reserved: [u64; 4],
}

/// Hears of a fault, or with `is_warning` 1 of a warning; return 0 to go on, or anything else to
/// end the check with DSR_CANCELLED. `finding` is valid until it returns. It runs on the calling
/// thread, must not use the reader, and must return: no longjmp, and no C++ exception.
pub type dsr_pgn_listener = Option<
    unsafe extern "C" fn(context: *mut c_void, finding: *const dsr_error, is_warning: i32) -> i32,
>;

/// Checks every move of the reader's remaining games, variations too, and builds no tree. Faulty
/// games do not fail the call: they are counted, and passed to `listener` in their order.
/// `listener` and `progress` are optional, and both get `context`; progress counts bytes. Any kind
/// of reader can be checked on several threads, of which at most 32 are used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dsr_pgn_check(
    reader: *mut dsr_pgn_reader,
    threads: u32,
    listener: dsr_pgn_listener,
    progress: dsr_progress,
    context: *mut c_void,
    out: *mut dsr_pgn_report,
    error: *mut dsr_error,
) -> Status {
    let tell = |finding: Finding| {
        let is_warning = matches!(finding, Finding::Warning(_)).into();
        match listener.map(|hear| hear(context, &finding.error().into(), is_warning)) {
            None | Some(0) => Ok(()),
            Some(_) => Err(Error::new(Status::Cancelled, "the listener cancelled the check")),
        }
    };
    guard(error, || {
        let reader = &mut borrow_mut(reader, "reader")?.0;
        check(out, "out")?;
        let Report { games, plies, faults, warnings } =
            reader.check(threads as usize, &mut observer(progress, context), tell)?;
        store(out, dsr_pgn_report { games, plies, faults, warnings, reserved: [0; 4] })
    })
}

//! Leaving the interpreter for a long call, and calling back into it.

use std::{ops::ControlFlow, thread};

use destrier::base::Progress;
use pyo3::prelude::*;

use crate::{Object, errors::raise};

/// Runs `work` while other threads use the interpreter. `work` must own what it needs.
///
/// Ctrl-C, or an exception in the caller's `progress(done, total)`, cancels the `Progress` that
/// `work` is given, and is raised in place of its result.
pub fn long_call<T: Send>(
    py: Python<'_>,
    progress: Option<&Object<'_>>,
    work: impl FnOnce(Progress<'_>) -> destrier::Result<T> + Send,
) -> PyResult<T> {
    let progress = progress.map(Bound::as_unbound);
    let mut raised = None;
    let result = py.detach(|| {
        work(Progress::new(|done, total| {
            let report = attach(|py| {
                py.check_signals()?;
                progress.map_or(Ok(()), |progress| progress.bind(py).call1((done, total)).map(drop))
            });
            report.map_or_else(
                |exception| {
                    raised = Some(exception);
                    ControlFlow::Break(())
                },
                ControlFlow::Continue,
            )
        }))
    });
    raised.map_or_else(|| result.map_err(raise), Err)
}

/// As `Python::attach`, for a thread that has detached. If the interpreter is exiting, the thread
/// is a daemon, and sleeps until the process ends.
pub fn attach<T>(work: impl FnOnce(Python<'_>) -> T) -> T {
    Python::try_attach(work).unwrap_or_else(|| sleep_for_ever())
}

/// Goes through a caller's iterable. It may be endless, so Ctrl-C is heard after each item.
pub fn for_each<'py>(
    iterable: &Object<'py>,
    mut work: impl FnMut(Object<'py>) -> PyResult<()>,
) -> PyResult<()> {
    iterable.try_iter()?.try_for_each(|item| {
        work(item?)?;
        iterable.py().check_signals()
    })
}

/// Before 3.14, an interpreter that is exiting ends a daemon thread with `pthread_exit`, wherever
/// it runs Python code, such as an argument's `__index__`. With glibc that unwinds the stack, and
/// the process aborts when the unwinding meets Rust's frames.
///
/// Before Rust acts on any frame it asks the unwinder for that frame's table of destructors.
/// `build.rs` has the linker send this module's requests here, so the thread can be put to sleep
/// first, as Python itself does from 3.14 on. Calls that do not unwind pay nothing.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
#[unsafe(export_name = "__wrap__Unwind_GetLanguageSpecificData")]
unsafe extern "C" fn sleep_if_exiting(context: *mut u8) -> *mut u8 {
    unsafe extern "C" {
        fn __real__Unwind_GetLanguageSpecificData(context: *mut u8) -> *mut u8;
    }
    // SAFETY: any thread may call `Py_IsInitialized`, and `context` is the unwinder's own.
    unsafe {
        if !thread::panicking() && pyo3::ffi::Py_IsInitialized() == 0 {
            sleep_for_ever()
        }
        __real__Unwind_GetLanguageSpecificData(context)
    }
}

fn sleep_for_ever() -> ! {
    loop {
        thread::park();
    }
}

//! Reading game after game. Python's `Reader` opens the source.

use std::{
    sync::{
        Mutex, MutexGuard, TryLockError,
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use destrier::{
    Error, Status,
    pgn::{Finding, Game, Lane, OnFault, Reader},
};
use pyo3::{
    exceptions::{PyException, PyRuntimeError, PyStopIteration},
    prelude::*,
    types::{PyDict, PyTuple},
};

use super::{
    findings::{Collector, CountFields, count_fields},
    source::{Stream, Text},
    tree::BaseGame,
};
use crate::{
    Object,
    arguments::amount,
    cache::intern,
    errors::{invalid, raise},
    interpreter::long_call,
    locked::Locked,
};

/// What `destrier.pgn.Reader` is built on.
#[pyclass(module = "destrier._core", frozen, subclass)]
#[derive(Default)]
pub struct BaseReader {
    /// None before `_open`. It is held while Python code runs: the source's, and `where`.
    state: Mutex<Option<OpenReader>>,
    /// The thread that holds `state`, or 0.
    holder: AtomicUsize,
    closed: AtomicBool,
    skipped: AtomicU64,
    /// The reader's, as of the last call. They outlive it.
    counts: Locked<CountFields>,
}

struct OpenReader {
    reader: Reader<Text>,
    stream: Stream,
    lane: Lane,
    on_fault: OnFault,
    has_where: bool,
    /// A game that was read when an exception came, and is delivered by the next call.
    pending: Option<Game>,
    /// Text has been lost with an interrupted read.
    is_broken: bool,
}

/// The lock on a reader, which notes on release that no thread holds it.
struct Guard<'a> {
    state: MutexGuard<'a, Option<OpenReader>>,
    holder: &'a AtomicUsize,
}

impl Drop for Guard<'_> {
    fn drop(&mut self) {
        self.holder.store(0, Relaxed);
    }
}

/// A number that no other running thread has: the address of a variable of its own.
fn this_thread() -> usize {
    thread_local!(static MARK: u8 = const { 0 });
    MARK.with(|mark| std::ptr::from_ref(mark).addr())
}

impl BaseReader {
    /// Waits for any other thread that is reading, and heeds Ctrl-C meanwhile.
    fn lock(&self, py: Python<'_>) -> PyResult<Guard<'_>> {
        loop {
            py.check_signals()?;
            let state = match self.state.try_lock() {
                Ok(state) => state,
                Err(TryLockError::Poisoned(state)) => state.into_inner(),
                Err(TryLockError::WouldBlock) if self.holder.load(Relaxed) == this_thread() => {
                    return Err(invalid("a reader cannot be used by its own source, or by where"));
                }
                Err(TryLockError::WouldBlock) => {
                    py.detach(|| thread::sleep(Duration::from_micros(100)));
                    continue;
                }
            };
            self.holder.store(this_thread(), Relaxed);
            return Ok(Guard { state, holder: &self.holder });
        }
    }

    fn with<T>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut OpenReader) -> PyResult<T>,
    ) -> PyResult<T> {
        work(self.lock(py)?.state.as_mut().ok_or_else(|| invalid("the reader is closed"))?)
    }

    /// The next game that is wanted.
    fn next_game(slf: &Bound<'_, Self>, state: &mut OpenReader) -> PyResult<Option<Game>> {
        let (py, this) = (slf.py(), slf.get());
        while !this.closed.load(Relaxed) {
            if state.pending.is_none() && (!state.has_where || Self::is_wanted(slf, state)?) {
                let lane = state.lane;
                state.step(py, |reader, pending| {
                    reader.read(lane, OnFault::Keep).map(|game| *pending = game)
                })?;
                if state.pending.is_none() {
                    state.at_end(py)?;
                    break;
                }
            }
            state.warn(py)?;
            if let Some(game) = state.pending.take() {
                match (game.fault(), state.on_fault) {
                    (Some(fault), OnFault::Fail) => return Err(raise(fault.clone())),
                    (Some(_), OnFault::Skip) => drop(this.skipped.fetch_add(1, Relaxed)),
                    _ => return Ok(Some(game)),
                }
            }
            py.check_signals()?;
        }
        Ok(None)
    }

    /// Passes over the next game unless `where` wants it.
    fn is_wanted(slf: &Bound<'_, Self>, state: &mut OpenReader) -> PyResult<bool> {
        let py = slf.py();
        // With a broken tag, what `where` would see is not to be trusted: the fault is reported.
        let is_sound = |game: &Game| {
            !matches!(game.fault().map(Error::status), Some(Status::Syntax | Status::TooLarge))
        };
        let Some(game) = state.step(py, |reader, _| reader.peek())?.filter(is_sound) else {
            return Ok(true);
        };
        let headers = BaseGame::of(py, game)?.getattr(intern!(py, "headers"))?;
        let answer = slf.getattr(intern!(py, "_where"))?.call1((headers,));
        let wanted = answer.and_then(|answer| answer.is_truthy());
        // An exception skips the game, but Ctrl-C leaves it for the next call.
        if wanted.as_ref().map_or_else(|e| e.is_instance_of::<PyException>(py), |wanted| !wanted) {
            state.step(py, |reader, _| reader.skip_game())?;
        }
        wanted.map_err(|cause| {
            if !cause.is_instance_of::<PyStopIteration>(py) {
                return cause;
            }
            let error = PyRuntimeError::new_err("where raised StopIteration");
            error.set_cause(py, Some(cause));
            error
        })
    }
}

impl OpenReader {
    /// Makes a call of the library's reader, and raises what its source raised.
    fn step<T>(
        &mut self,
        py: Python<'_>,
        step: impl FnOnce(&mut Reader<Text>, &mut Option<Game>) -> destrier::Result<T>,
    ) -> PyResult<T> {
        let result = step(&mut self.reader, &mut self.pending);
        self.stream.check_interrupt(py).inspect_err(|_| self.is_broken = true)?;
        if result.as_ref().is_err_and(|error| error.status() == Status::Io) {
            self.check_whole()?;
        }
        result.map_err(|error| self.stream.exception(py, error))
    }

    /// Fails, once, if an interrupt is why the games end.
    fn check_whole(&mut self) -> PyResult<()> {
        let message = "an interrupt stopped a read, so the remaining games cannot be read";
        match std::mem::take(&mut self.is_broken) {
            true => Err(raise(Error::new(Status::Cancelled, message))),
            false => Ok(()),
        }
    }

    /// There is no more game.
    fn at_end(&mut self, py: Python<'_>) -> PyResult<()> {
        self.check_whole()?;
        self.warn(py)
    }

    fn warn(&self, py: Python<'_>) -> PyResult<()> {
        self.stream.warn_of_guess(py, &self.reader)
    }
}

pub fn on_fault(name: &Object<'_>) -> PyResult<OnFault> {
    match name.extract::<&str>() {
        Ok("raise") => Ok(OnFault::Fail),
        Ok("keep") => Ok(OnFault::Keep),
        Ok("skip") => Ok(OnFault::Skip),
        _ => Err(invalid(format_args!("on_error is 'raise', 'keep' or 'skip', not {name:?}"))),
    }
}

fn lane(name: &Object<'_>) -> PyResult<Lane> {
    match name.extract::<Option<&str>>() {
        Ok(None) => Ok(Lane::Full),
        Ok(Some("tags")) => Ok(Lane::Tags),
        Ok(Some("mainline")) => Ok(Lane::Mainline),
        _ => Err(invalid(format_args!("only is None, 'tags' or 'mainline', not {name:?}"))),
    }
}

#[pymethods]
impl BaseReader {
    #[new]
    #[pyo3(signature = (*_arguments, **_keywords))]
    fn new(_arguments: &Bound<'_, PyTuple>, _keywords: Option<&Bound<'_, PyDict>>) -> Self {
        Self::default()
    }

    /// Starts on a stream, which the caller keeps alive. With `has_where`, `self._where` is asked
    /// about each game.
    fn _open(&self, stream: &Object<'_>, has_where: bool) -> PyResult<()> {
        let (py, (stream, reader)) = (stream.py(), Stream::open(stream)?);
        *self.lock(py)?.state = Some(OpenReader {
            reader,
            stream,
            lane: Lane::Full,
            on_fault: OnFault::Fail,
            has_where,
            pending: None,
            is_broken: false,
        });
        self.closed.store(false, Relaxed);
        Ok(())
    }

    /// Reads a code page as an earlier reader of the same file has guessed it.
    fn _share_guess(&self, earlier: &Bound<'_, Self>) -> PyResult<()> {
        let py = earlier.py();
        self.with(py, |new| {
            if let Some(old) = &*earlier.get().lock(py)?.state {
                new.reader.share_guess(&old.reader);
            }
            Ok(())
        })
    }

    fn _counts(&self, py: Python<'_>) -> CountFields {
        self.counts.with(py, |counts| *counts)
    }

    /// Says how the games from here on are read.
    fn _set_options(&self, on_error: &Object<'_>, only: &Object<'_>) -> PyResult<()> {
        self.with(only.py(), |state| {
            (state.on_fault, state.lane) = (on_fault(on_error)?, lane(only)?);
            Ok(())
        })
    }

    /// How many faulty games on_error="skip" has left out so far.
    #[getter]
    fn skipped(&self) -> u64 {
        self.skipped.load(Relaxed)
    }

    fn __iter__(slf: Bound<'_, Self>) -> Bound<'_, Self> {
        slf
    }

    fn __next__<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Bound<'py, BaseGame>>> {
        let game = Self::_next(slf)?;
        if game.is_none() && !slf.get().closed.load(Relaxed) {
            slf.call_method0(intern!(slf.py(), "close"))?;
        }
        Ok(game)
    }

    /// The next game, or None at the end, where the reader stays open.
    fn _next<'py>(slf: &Bound<'py, Self>) -> PyResult<Option<Bound<'py, BaseGame>>> {
        let mut guard = slf.get().lock(slf.py())?;
        let game = guard.state.as_mut().map(|state| Self::next_game(slf, state)).transpose();
        if let Some(counts) = guard.state.as_ref().map(|state| state.reader.counts()) {
            slf.get().counts.with(slf.py(), |kept| *kept = count_fields(counts));
        }
        drop(guard);
        game?.flatten().map(|game| BaseGame::of(slf.py(), game)).transpose()
    }

    /// Passes over a game. False at the end.
    fn _skip(&self, py: Python<'_>) -> PyResult<bool> {
        self.with(py, |state| {
            let found =
                state.pending.take().is_some() || state.step(py, |reader, _| reader.skip_game())?;
            if found { Ok(true) } else { state.at_end(py).map(|()| false) }
        })
    }

    /// How many bytes of the source have been passed.
    fn _tell(&self, py: Python<'_>) -> PyResult<u64> {
        self.with(py, |state| Ok(state.reader.bytes_passed()))
    }

    /// Ends the games, after a game that another thread is reading.
    fn _close(&self, py: Python<'_>) -> PyResult<()> {
        self.closed.store(true, Relaxed);
        if self.holder.load(Relaxed) != this_thread() {
            self.lock(py)?.state.take();
        }
        Ok(())
    }

    /// Checks the remaining games, and returns how many games and plies they have.
    fn _check(
        &self,
        threads: &Object<'_>,
        progress: Option<&Object<'_>>,
        errors: Py<PyAny>,
        warnings: Py<PyAny>,
    ) -> PyResult<(u64, u64)> {
        let (py, threads) = (threads.py(), amount::<u32>(threads, "threads")? as usize);
        let (mut errors, mut warnings) = (Collector::new(errors), Collector::new(warnings));
        self.with(py, |state| {
            let reader = &mut state.reader;
            let report = long_call(py, progress, |mut progress| {
                Ok(reader.check(threads, &mut progress, |finding| match finding {
                    Finding::Fault(fault) => errors.push(&fault),
                    Finding::Warning(warning) => warnings.push(&warning),
                }))
            })?;
            errors.finish(py).and_then(|()| warnings.finish(py))?;
            let report = report.map_err(|error| state.stream.exception(py, error))?;
            state.warn(py).map(|()| (report.games, report.plies))
        })
    }
}

//! Rows from PGN. Python's `Positions` opens the source.

use std::sync::{
    Mutex, TryLockError,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use destrier::arrays::{Positions, Reading};
use pyo3::prelude::*;

use super::columns::{Columns, encoder, filled};
use crate::{
    arguments::amount,
    errors::{invalid, raise},
    pgn::{CountFields, Stream, Text, count_fields, on_fault},
};

type Object<'py> = Bound<'py, PyAny>;

/// What `destrier.arrays.Positions` is built on.
#[pyclass(module = "destrier._core", frozen)]
pub struct ArrayRows {
    /// It is held while the source's Python code runs.
    positions: Mutex<Positions<Text>>,
    stream: Stream,
    fields: Vec<String>,
    batch_size: usize,
    skipped: AtomicU64,
    counts: Mutex<CountFields>,
}

#[pymethods]
impl ArrayRows {
    /// Starts on a stream, which the caller keeps alive.
    #[new]
    #[allow(clippy::too_many_arguments)]
    fn new(
        stream: &Object<'_>,
        fields: Vec<String>,
        policy: &Object<'_>,
        flip: &Object<'_>,
        batch_size: &Object<'_>,
        threads: &Object<'_>,
        on_error: &Object<'_>,
        wanted: Option<&Object<'_>>,
        encoding: Option<&Object<'_>>,
        language: Option<&Object<'_>>,
    ) -> PyResult<Self> {
        let (py, batch_size) = (stream.py(), amount(batch_size, "batch_size")?);
        if batch_size == 0 {
            return Err(invalid("batch_size must be at least 1"));
        }
        let from_text = ["clock", "eval", "white_elo", "black_elo"];
        let reading = Reading {
            threads: amount::<u32>(threads, "threads")? as usize,
            on_fault: on_fault(on_error)?,
            moves_only: !fields.iter().any(|field| from_text.contains(&field.as_str())),
        };
        let (encoder, stream) = (encoder(policy, flip)?, Stream::new(stream)?);
        let reader = stream.reader(py, wanted, encoding, language)?;
        let positions = Mutex::new(Positions::new(reader, encoder, reading).map_err(raise)?);
        Ok(Self {
            positions,
            stream,
            fields,
            batch_size,
            skipped: 0.into(),
            counts: Mutex::default(),
        })
    }

    #[getter]
    fn skipped(&self) -> u64 {
        self.skipped.load(Relaxed)
    }

    fn counts(&self) -> CountFields {
        self.counts.lock().map(|counts| *counts).unwrap_or_default()
    }

    /// How many rows the next batch has, and its arrays. None at the end.
    fn next<'py>(&self, py: Python<'py>) -> PyResult<Option<(usize, Columns<'py>)>> {
        let positions = &mut *match self.positions.try_lock() {
            Ok(positions) => positions,
            Err(TryLockError::Poisoned(positions)) => positions.into_inner(),
            Err(TryLockError::WouldBlock) => {
                return Err(invalid("another call is taking a batch from these positions"));
            }
        };
        let stream = &self.stream;
        let rows =
            stream.long_call(py, None, |progress| positions.prepare(self.batch_size, progress));
        self.skipped.store(positions.skipped(), Relaxed);
        if let Ok(mut counts) = self.counts.lock() {
            *counts = count_fields(positions.reader().counts());
        }
        let rows = rows?;
        stream.check_interrupt(py)?;
        stream.warn_of_guess(py, positions.reader())?;
        if rows == 0 {
            return Ok(None);
        }
        let columns = filled(py, &self.fields, rows, positions.encoder().policy, |out| {
            stream.long_call(py, None, |progress| positions.fill(out, progress).map(drop))
        });
        Ok(Some((rows, columns?)))
    }
}

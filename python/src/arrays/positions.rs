//! Rows from PGN. Python's `Positions` opens the source.

use std::sync::{Mutex, TryLockError};

use destrier::arrays::{Positions, Reading};
use pyo3::prelude::*;

use super::columns::{Columns, encoder, filled};
use crate::{
    Object,
    arguments::amount,
    errors::{invalid, raise},
    locked::Locked,
    pgn::{CountFields, Stream, Text, count_fields, on_fault},
};

/// What `destrier.arrays.Positions` is built on.
#[pyclass(module = "destrier._core", frozen)]
pub struct ArrayRows {
    /// It is held while the source's Python code runs.
    positions: Mutex<Positions<Text>>,
    stream: Stream,
    fields: Vec<String>,
    batch_size: usize,
    /// As of the last batch: the games that were skipped, and the reader's counts.
    counts: Locked<(u64, CountFields)>,
}

#[pymethods]
impl ArrayRows {
    /// Starts on a stream, which the caller keeps alive.
    #[new]
    fn new(
        stream: &Object<'_>,
        fields: Vec<String>,
        policy: &Object<'_>,
        flip: &Object<'_>,
        batch_size: &Object<'_>,
        threads: &Object<'_>,
        on_error: &Object<'_>,
    ) -> PyResult<Self> {
        let batch_size = amount(batch_size, "batch_size")?;
        if batch_size == 0 {
            return Err(invalid("batch_size must be at least 1"));
        }
        let from_text = ["clock", "eval", "white_elo", "black_elo"];
        let reading = Reading {
            threads: amount::<u32>(threads, "threads")? as usize,
            on_fault: on_fault(on_error)?,
            moves_only: !fields.iter().any(|field| from_text.contains(&field.as_str())),
        };
        let (encoder, (stream, reader)) = (encoder(policy, flip)?, Stream::open(stream)?);
        let positions = Mutex::new(Positions::new(reader, encoder, reading).map_err(raise)?);
        Ok(Self { positions, stream, fields, batch_size, counts: Locked::default() })
    }

    fn counts(&self, py: Python<'_>) -> (u64, CountFields) {
        self.counts.with(py, |counts| *counts)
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
        let counts = (positions.skipped(), count_fields(positions.reader().counts()));
        self.counts.with(py, |kept| *kept = counts);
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

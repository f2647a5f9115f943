//! The native part of `destrier.knight.count_tours`.

use destrier::knight::{Board, TourCounter, TourKind};
use pyo3::{prelude::*, pybacked::PyBackedBytes};

use crate::{
    arguments::amount,
    interpreter::long_call,
    knight::{board, square, tour_kind},
};

#[pyfunction]
pub fn knight_count_tours(
    #[pyo3(from_py_with = board)] shape: Board,
    #[pyo3(from_py_with = tour_kind)] closed: TourKind,
    start: Option<&Bound<'_, PyAny>>,
    blocked: Option<PyBackedBytes>,
    threads: &Bound<'_, PyAny>,
    memory_limit: Option<&Bound<'_, PyAny>>,
    progress: Option<&Bound<'_, PyAny>>,
) -> PyResult<u128> {
    let (py, start) = (threads.py(), start.map(square).transpose()?);
    let threads = amount::<u32>(threads, "threads")? as usize;
    let memory_limit = memory_limit.map(|bytes| amount(bytes, "memory_limit")).transpose()?;
    long_call(py, progress, |progress| {
        TourCounter::new()
            .start(start)
            .blocked(blocked.as_deref())
            .threads(threads)
            .memory_limit(memory_limit.unwrap_or(TourCounter::DEFAULT_MEMORY_LIMIT))
            .progress(progress)
            .count(shape, closed)
    })
}

//! The native part of `destrier.knight.count_tours` and `tours`.

use std::sync::{Mutex, PoisonError};

use destrier::{
    base::try_filled,
    knight::{Board, TourCounter, TourKind, Tours},
};
use pyo3::{prelude::*, pybacked::PyBackedBytes, types::PyByteArray};

use crate::{
    arguments::amount,
    errors::raise,
    interpreter::long_call,
    knight::{board, grid_bytes, search, tour_kind},
};

#[pyfunction]
pub fn knight_count_tours(
    #[pyo3(from_py_with = board)] shape: Board,
    #[pyo3(from_py_with = tour_kind)] closed: TourKind,
    ends: [Option<Bound<'_, PyAny>>; 2],
    blocked: Option<PyBackedBytes>,
    threads: &Bound<'_, PyAny>,
    memory_limit: Option<&Bound<'_, PyAny>>,
    progress: Option<&Bound<'_, PyAny>>,
) -> PyResult<u128> {
    let (py, wanted) = (threads.py(), search(shape, ends, closed)?);
    let threads = amount::<u32>(threads, "threads")? as usize;
    let memory_limit = memory_limit.map(|bytes| amount(bytes, "memory_limit")).transpose()?;
    long_call(py, progress, |progress| {
        TourCounter::new()
            .start(wanted.start)
            .end(wanted.end)
            .blocked(blocked.as_deref())
            .threads(threads)
            .memory_limit(memory_limit.unwrap_or(TourCounter::DEFAULT_MEMORY_LIMIT))
            .progress(progress)
            .count(shape, closed)
    })
}

/// An iterator over the grids of all tours.
#[pyclass(frozen, module = "destrier._core")]
pub struct KnightTours {
    board: Board,
    tours: Mutex<Tours>,
}

#[pymethods]
impl KnightTours {
    #[new]
    fn new(
        #[pyo3(from_py_with = board)] shape: Board,
        ends: [Option<Bound<'_, PyAny>>; 2],
        #[pyo3(from_py_with = tour_kind)] closed: TourKind,
        blocked: Option<PyBackedBytes>,
    ) -> PyResult<Self> {
        let tours = search(shape, ends, closed)?.tours(shape, blocked.as_deref()).map_err(raise)?;
        Ok(Self { board: shape, tours: Mutex::new(tours) })
    }

    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyByteArray>>> {
        let grid = py.detach(|| {
            let tour = self.tours.lock().unwrap_or_else(PoisonError::into_inner).next();
            tour.map(|tour| {
                let mut grid = try_filled(self.board.grid_len()?, || 0)?;
                self.board.number(&tour, &mut grid).map(|()| grid)
            })
        });
        grid.map(|grid| grid_bytes(py, grid.map_err(raise)?)).transpose()
    }
}

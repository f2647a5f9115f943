//! The native part of `destrier.knight`. A grid is a `bytearray` of 32-bit numbers.

use std::{
    sync::{
        atomic::AtomicPtr,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use destrier::{
    Error, Progress, Result, Status,
    base::try_filled,
    knight::{self, Board, Ending, Fault, Rule, Square, SquareNames, TourKind, TourSearch, Walks},
    render::{DistancesSvg, WalkSvg},
};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    pybacked::PyBackedBytes,
    types::{PyByteArray, PyString},
};

use crate::{
    arguments::{amount, integer, truth},
    errors::raise,
    interpreter::long_call,
};

type Object<'py> = Bound<'py, PyAny>;

/// The rows and columns of a board, as a pair.
pub fn board(shape: &Object<'_>) -> PyResult<Board> {
    let (rows, cols) = shape.extract::<(Object<'_>, Object<'_>)>()?;
    Board::new(amount(&rows, "the number of rows")?, amount(&cols, "the number of columns")?)
        .map_err(raise)
}

/// A row and a column, from anything that unpacks to two.
fn pair<T: TryFrom<i128>>(value: &Object<'_>) -> PyResult<(T, T)> {
    let items = value.try_iter().and_then(|items| items.take(3).collect::<PyResult<Vec<_>>>());
    match items.as_deref() {
        Ok([row, col]) => Ok((integer(row, "a row")?, integer(col, "a column")?)),
        _ => Err(PyTypeError::new_err("a square must be a pair: (row, column)")),
    }
}

/// A pair, or a name such as "a1", whose meaning depends on the board.
pub fn square(board: Board, value: &Object<'_>) -> PyResult<Square> {
    match value.cast::<PyString>() {
        Ok(name) => board.parse_square(&name.to_string_lossy()).map_err(raise),
        Err(_) => pair(value).map(|(row, col)| Square::new(row, col)),
    }
}

/// A search with these ends, whose reasons name squares as the caller does.
pub fn search(
    board: Board,
    [start, end]: [Option<Object<'_>>; 2],
    kind: TourKind,
) -> PyResult<TourSearch> {
    let read = |value: &Option<_>| value.as_ref().map(|value| square(board, value)).transpose();
    let mut search = TourSearch::new(read(&start)?, kind);
    search.end = read(&end)?;
    if start.or(end).is_some_and(|square| square.is_instance_of::<PyString>()) {
        search.names = SquareNames::Algebraic;
    }
    Ok(search)
}

pub fn tour_kind(closed: &Object<'_>) -> PyResult<TourKind> {
    Ok(if truth(closed)? { TourKind::Closed } else { TourKind::Any })
}

fn rule(warnsdorff: &Object<'_>) -> PyResult<Rule> {
    Ok(if truth(warnsdorff)? { Rule::Warnsdorff } else { Rule::Uniform })
}

/// The caller's seed, or for None one from the operating system.
fn seed(value: &Object<'_>) -> PyResult<u64> {
    if value.is_none() { knight::fresh_seed().map_err(raise) } else { integer(value, "the seed") }
}

/// Runs work on so many squares while other threads use the interpreter.
///
/// The library cannot stop such work halfway. So on a large board it gets a thread of its own, which
/// Ctrl-C leaves to finish unheeded.
fn long_work<T: Send + 'static>(
    py: Python<'_>,
    squares: u64,
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> PyResult<T> {
    let ((give, job), (answer, result)) = (mpsc::channel(), mpsc::channel());
    let run = move || job.recv().map(|work: Box<dyn FnOnce() -> _ + Send>| answer.send(work()));
    if squares < 500_000 || thread::Builder::new().spawn(move || drop(run())).is_err() {
        return py.detach(work).map_err(raise);
    }
    let _ = give.send(Box::new(work));
    long_call(py, None, move |mut progress| {
        loop {
            match result.recv_timeout(Duration::from_millis(10)) {
                Ok(result) => return result,
                Err(RecvTimeoutError::Timeout) => progress.report(0, 0)?,
                Err(_) => return Err(Error::new(Status::Internal, "a thread was lost")),
            }
        }
    })
}

/// `count` numbers that `fill` writes, as [`long_work`].
#[allow(unsafe_code)]
fn filled(
    py: Python<'_>,
    count: usize,
    fill: impl FnOnce(&mut [i32]) -> Result<()> + Send + 'static,
) -> PyResult<Bound<'_, PyByteArray>> {
    let (array, size) = (PyByteArray::new(py, &[]), count.saturating_mul(size_of::<i32>()));
    array.resize(size).map_err(|_| {
        raise(Error::new(Status::OutOfMemory, format!("there is no memory for {size} bytes")))
    })?;
    if size == 0 {
        return Ok(array);
    }
    let (start, array) = (AtomicPtr::new(array.data()), array.unbind());
    let array = long_work(py, count as u64, move || {
        let start = start.into_inner();
        // SAFETY: this closure has the only reference to the array, whose `size` bytes are at `start`.
        let bytes = unsafe {
            start.write_bytes(0, size);
            std::slice::from_raw_parts_mut(start, size)
        };
        fill(bytemuck::cast_slice_mut(bytes)).map(|()| array)
    })?;
    Ok(array.into_bound(py))
}

/// A grid as the bytes of its numbers.
pub fn grid_bytes<'py>(py: Python<'py>, grid: Vec<i32>) -> PyResult<Bound<'py, PyByteArray>> {
    filled(py, grid.len(), move |numbers| {
        numbers.copy_from_slice(&grid);
        Ok(())
    })
}

fn numbers(grid: &[u8]) -> Result<&[i32]> {
    bytemuck::try_cast_slice(grid)
        .map_err(|_| Error::new(Status::InvalidArgument, "a grid has four bytes for each square"))
}

/// How many squares a board has. Raises if it is no board, or too large to fill in.
#[pyfunction]
fn knight_area(#[pyo3(from_py_with = board)] shape: Board) -> PyResult<usize> {
    shape.grid_len().map_err(raise)
}

/// A square as two integers. With `is_checked`, a pair must be on the board.
#[pyfunction]
fn knight_square(
    #[pyo3(from_py_with = board)] shape: Board,
    value: &Object<'_>,
    is_checked: bool,
) -> PyResult<(i32, i32)> {
    let square = square(shape, value)?;
    if is_checked {
        shape.require(square).map_err(raise)?;
    }
    Ok((square.row, square.col))
}

#[pyfunction]
fn knight_square_name(
    #[pyo3(from_py_with = board)] shape: Board,
    value: &Object<'_>,
) -> PyResult<String> {
    shape.square_name(square(shape, value)?).map_err(raise)
}

#[pyfunction]
fn knight_distance(
    #[pyo3(from_py_with = board)] shape: Board,
    start: &Object<'_>,
    goal: &Object<'_>,
    blocked: Option<PyBackedBytes>,
) -> PyResult<Option<u32>> {
    let (py, start, goal) = (start.py(), square(shape, start)?, square(shape, goal)?);
    let Some(blocked) = blocked else { return shape.distance(start, goal).map_err(raise) };
    long_work(py, shape.area(), move || shape.distance_around(start, goal, Some(&blocked)))
}

#[pyfunction]
fn knight_count_paths(
    #[pyo3(from_py_with = board)] shape: Board,
    start: &Object<'_>,
    goal: &Object<'_>,
    blocked: Option<PyBackedBytes>,
) -> PyResult<u128> {
    let (py, start, goal) = (start.py(), square(shape, start)?, square(shape, goal)?);
    long_work(py, shape.area(), move || shape.count_paths(start, goal, blocked.as_deref()))
}

#[pyfunction]
fn knight_endless_distance(start: &Object<'_>, goal: &Object<'_>) -> PyResult<u64> {
    let (from, to) = (pair::<i64>(start)?, pair::<i64>(goal)?);
    let gap = |from: i64, to| {
        i64::try_from(from.abs_diff(to)).map_err(|_| {
            raise(Error::new(Status::TooLarge, format!("a gap cannot be more than {}", i64::MAX)))
        })
    };
    Ok(knight::endless_distance(gap(from.0, to.0)?, gap(from.1, to.1)?))
}

#[pyfunction]
fn knight_distances<'py>(
    py: Python<'py>,
    #[pyo3(from_py_with = board)] shape: Board,
    starts: Vec<Object<'py>>,
    blocked: Option<PyBackedBytes>,
) -> PyResult<Bound<'py, PyByteArray>> {
    let starts: Vec<_> =
        starts.iter().map(|start| square(shape, start)).collect::<PyResult<_>>()?;
    shape.require_sources(&starts, blocked.as_deref()).map_err(raise)?;
    filled(py, knight_area(shape)?, move |grid| {
        shape.distances_from(&starts, blocked.as_deref(), grid)
    })
}

/// The row and the column of each square of a shortest way.
#[pyfunction]
fn knight_path<'py>(
    py: Python<'py>,
    #[pyo3(from_py_with = board)] shape: Board,
    start: &Object<'py>,
    goal: &Object<'py>,
    blocked: Option<PyBackedBytes>,
) -> PyResult<Bound<'py, PyByteArray>> {
    let (start, goal) = (square(shape, start)?, square(shape, goal)?);
    let path = long_work(py, blocked.as_ref().map_or(0, |_| shape.area()), move || {
        shape.path(start, goal, blocked.as_deref())
    })?;
    filled(py, 2 * path.len(), |numbers| {
        for (pair, square) in numbers.chunks_exact_mut(2).zip(path) {
            pair.copy_from_slice(&[square.row, square.col]);
        }
        Ok(())
    })
}

/// Raises the reason if there is no such tour.
#[pyfunction]
fn knight_require_tour(
    py: Python<'_>,
    #[pyo3(from_py_with = board)] shape: Board,
    ends: [Option<Object<'_>>; 2],
    #[pyo3(from_py_with = tour_kind)] closed: TourKind,
    blocked: Option<PyBackedBytes>,
) -> PyResult<()> {
    let search = search(shape, ends, closed)?;
    long_call(py, None, |mut progress| search.require(shape, blocked.as_deref(), &mut progress))
}

#[pyfunction]
fn knight_tour<'py>(
    #[pyo3(from_py_with = board)] shape: Board,
    ends: [Option<Object<'py>>; 2],
    #[pyo3(from_py_with = tour_kind)] closed: TourKind,
    blocked: Option<PyBackedBytes>,
    seed: Option<&Object<'py>>,
    budget: &Object<'py>,
    progress: Option<&Object<'py>>,
) -> PyResult<Bound<'py, PyByteArray>> {
    let (py, mut search) = (budget.py(), search(shape, ends, closed)?);
    search.seed = seed.map(|seed| integer(seed, "the seed")).transpose()?;
    search.budget = amount(budget, "the budget")?;
    search.validate(shape, blocked.as_deref()).map_err(raise)?;
    let (area, blocked) =
        (knight_area(shape)?, blocked.filter(|mask| mask.iter().any(|&flag| flag != 0)));
    if blocked.is_none() && search.end.is_none() && search.seed.is_none() {
        // There is no search to stop, and the grid may be too large to copy.
        return filled(py, area, move |grid| search.run(shape, None, grid, &mut Progress::none()));
    }
    let grid = long_call(py, progress, move |mut progress| {
        let mut grid = try_filled(area, || 0)?;
        search.run(shape, blocked.as_deref(), &mut grid, &mut progress).map(|()| grid)
    })?;
    grid_bytes(py, grid)
}

/// The grid, and the seed that repeats it.
#[pyfunction]
fn knight_random_walk<'py>(
    #[pyo3(from_py_with = board)] shape: Board,
    start: &Object<'py>,
    #[pyo3(from_py_with = seed)] seed: u64,
    #[pyo3(from_py_with = rule)] warnsdorff: Rule,
) -> PyResult<(Bound<'py, PyByteArray>, u64)> {
    let (py, start) = (start.py(), square(shape, start)?);
    shape.require(start).map_err(raise)?;
    let walk = move |grid: &mut [i32]| shape.random_walk(start, warnsdorff, seed, grid).map(drop);
    Ok((filled(py, knight_area(shape)?, walk)?, seed))
}

#[pyfunction]
fn knight_walk_lengths(
    count: &Object<'_>,
    #[pyo3(from_py_with = seed)] seed: u64,
    threads: &Object<'_>,
    start: &Object<'_>,
    #[pyo3(from_py_with = rule)] warnsdorff: Rule,
    progress: Option<&Object<'_>>,
) -> PyResult<Vec<u64>> {
    let mut walks = Walks::new(amount(count, "count")?, seed);
    (walks.start, walks.rule) = (square(Board::CHESS, start)?, warnsdorff);
    let threads = amount::<u32>(threads, "threads")? as usize;
    Ok(long_call(count.py(), progress, |mut progress| walks.lengths(threads, &mut progress))?
        .into())
}

/// The fields of a `Verdict`.
type Verdict = (&'static str, bool, usize, Option<(i32, i32)>, String);

#[pyfunction]
fn knight_check(
    py: Python<'_>,
    #[pyo3(from_py_with = board)] shape: Board,
    grid: PyBackedBytes,
    blocked: Option<PyBackedBytes>,
) -> PyResult<Verdict> {
    let verdict = long_work(py, shape.area(), move || {
        shape.check_walk_around(numbers(&grid)?, blocked.as_deref())
    })?;
    let kind = match verdict.outcome() {
        Ok(Ending::ClosedTour) => "closed_tour",
        Ok(Ending::OpenTour) => "open_tour",
        Ok(Ending::Stuck) => "stuck",
        Ok(Ending::Unfinished) => "unfinished",
        Err(Fault::Missing) => "missing_number",
        Err(Fault::Repeated(..)) => "repeated_number",
        Err(Fault::NotAMove(_)) => "not_a_move",
        Err(Fault::Negative(_)) => "negative_number",
        Err(Fault::Blocked(_)) => "blocked_square",
        Err(_) => "wrong",
    };
    let square = verdict.square().map(|square| (square.row, square.col));
    Ok((kind, verdict.outcome().is_ok(), verdict.steps().len(), square, verdict.to_string()))
}

/// A grid as SVG: as a walk, or else as a heat map.
#[pyfunction]
fn knight_svg<'py>(
    py: Python<'py>,
    #[pyo3(from_py_with = board)] shape: Board,
    grid: PyBackedBytes,
    is_walk: bool,
    blocked: Option<PyBackedBytes>,
) -> PyResult<Bound<'py, PyString>> {
    let picture = long_work(py, shape.area(), move || match is_walk {
        true => Ok(WalkSvg::around(shape, numbers(&grid)?, blocked.as_deref())?.to_string()),
        false => Ok(DistancesSvg::new(shape, numbers(&grid)?, blocked.as_deref())?.to_string()),
    })?;
    PyString::from_bytes(py, picture.as_bytes())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    [
        wrap_pyfunction!(knight_area, module),
        wrap_pyfunction!(knight_square, module),
        wrap_pyfunction!(knight_distance, module),
        wrap_pyfunction!(knight_endless_distance, module),
        wrap_pyfunction!(knight_distances, module),
        wrap_pyfunction!(knight_path, module),
        wrap_pyfunction!(knight_require_tour, module),
        wrap_pyfunction!(knight_square_name, module),
        wrap_pyfunction!(knight_count_paths, module),
        wrap_pyfunction!(knight_tour, module),
        wrap_pyfunction!(knight_random_walk, module),
        wrap_pyfunction!(knight_walk_lengths, module),
        wrap_pyfunction!(knight_check, module),
        wrap_pyfunction!(knight_svg, module),
    ]
    .into_iter()
    .try_for_each(|function| module.add_function(function?))
}

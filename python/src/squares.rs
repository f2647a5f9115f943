//! The functions on squares' numbers.

use destrier::{chess::Square, knight};
use pyo3::{prelude::*, types::PyString};

use crate::{
    arguments::{self, index},
    cache::Cached,
    errors::{invalid, raise, unknown_word},
};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(parse_square, module)?)?;
    module.add_function(wrap_pyfunction!(square, module)?)?;
    module.add_function(wrap_pyfunction!(square_name, module)?)?;
    module.add_function(wrap_pyfunction!(square_file, module)?)?;
    module.add_function(wrap_pyfunction!(square_rank, module)?)?;
    module.add_function(wrap_pyfunction!(square_mirror, module)?)?;
    module.add_function(wrap_pyfunction!(square_distance, module)?)?;
    module.add_function(wrap_pyfunction!(square_knight_distance, module)?)?;
    module.add_function(wrap_pyfunction!(ray, module)?)?;
    module.add_function(wrap_pyfunction!(between, module)?)?;
    module.add_function(wrap_pyfunction!(square_manhattan_distance, module)?)
}

/// The square with a name such as "e4".
#[pyfunction]
fn parse_square(name: &Bound<'_, PyAny>) -> PyResult<u8> {
    let square = name.extract::<&str>().ok().and_then(|name| Square::parse(name.as_bytes()));
    square.map(u8::from).ok_or_else(|| unknown_word(name, "is no square: they are named a1 to h8"))
}

/// The square on a file and a rank, each from 0 to 7.
#[pyfunction]
fn square(file_index: &Bound<'_, PyAny>, rank_index: &Bound<'_, PyAny>) -> PyResult<u8> {
    let [file, rank] = [index(file_index)?, index(rank_index)?].map(|n| u8::try_from(n).ok());
    let square = file.zip(rank).and_then(|(file, rank)| Square::from_coords(file, rank));
    square.map(u8::from).ok_or_else(|| invalid("files and ranks are numbered from 0 to 7"))
}

/// A name such as "e4".
#[pyfunction]
fn square_name<'py>(square: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyString>> {
    static NAMES: [Cached<PyString>; 64] = [const { Cached::new() }; 64];
    let (py, square) = (square.py(), arguments::square(square)?);
    NAMES[square.index()].get(py, || Ok(PyString::new(py, &square.to_string()))).cloned()
}

/// From 0 for the a-file to 7.
#[pyfunction]
fn square_file(square: &Bound<'_, PyAny>) -> PyResult<u8> {
    arguments::square(square).map(Square::file)
}

/// From 0 for the first rank to 7.
#[pyfunction]
fn square_rank(square: &Bound<'_, PyAny>) -> PyResult<u8> {
    arguments::square(square).map(Square::rank)
}

/// The same square from the other side's view: e2 for e7.
#[pyfunction]
fn square_mirror(square: &Bound<'_, PyAny>) -> PyResult<u8> {
    Ok(arguments::square(square)?.flipped().into())
}

/// How many steps a king needs.
#[pyfunction]
fn square_distance(a: &Bound<'_, PyAny>, b: &Bound<'_, PyAny>) -> PyResult<u8> {
    gaps(a, b).map(|(files, ranks)| files.max(ranks))
}

/// How many steps along ranks and files.
#[pyfunction]
fn square_manhattan_distance(a: &Bound<'_, PyAny>, b: &Bound<'_, PyAny>) -> PyResult<u8> {
    gaps(a, b).map(|(files, ranks)| files + ranks)
}

/// How many moves a knight needs.
#[pyfunction]
fn square_knight_distance(a: &Bound<'_, PyAny>, b: &Bound<'_, PyAny>) -> PyResult<Option<u64>> {
    let [a, b] = [arguments::square(a)?, arguments::square(b)?]
        .map(|square| knight::Square::new(square.rank().into(), square.file().into()));
    Ok(knight::Board::CHESS.distance(a, b).map_err(raise)?.map(u64::from))
}

/// The bitboard of the whole rank, file or diagonal that two squares share, if they share one.
#[pyfunction]
pub fn ray(a: &Bound<'_, PyAny>, b: &Bound<'_, PyAny>) -> PyResult<u64> {
    Ok(arguments::square(a)?.line_with(arguments::square(b)?).0)
}

/// The bitboard of the squares of that line that lie strictly between the two.
#[pyfunction]
pub fn between(a: &Bound<'_, PyAny>, b: &Bound<'_, PyAny>) -> PyResult<u64> {
    let (a, b) = (arguments::square(a)?, arguments::square(b)?);
    let (low, high) = (a.min(b).bit().0, a.max(b).bit().0);
    Ok(a.line_with(b).0 & (high - low) & !low)
}

fn gaps(a: &Bound<'_, PyAny>, b: &Bound<'_, PyAny>) -> PyResult<(u8, u8)> {
    let (a, b) = (arguments::square(a)?, arguments::square(b)?);
    Ok((a.file().abs_diff(b.file()), a.rank().abs_diff(b.rank())))
}

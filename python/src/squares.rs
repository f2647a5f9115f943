//! The functions on squares' numbers.

use destrier::{chess::Square, knight};
use pyo3::{prelude::*, types::PyString};

use crate::{
    Object,
    arguments::{self, index},
    cache::Cached,
    errors::{invalid, raise, unknown_word},
};

/// The square with a name such as "e4".
#[pyfunction]
pub fn parse_square(name: &Object<'_>) -> PyResult<u8> {
    let square = name.extract::<&str>().ok().and_then(|name| Square::parse(name.as_bytes()));
    square.map(u8::from).ok_or_else(|| unknown_word(name, "is no square: they are named a1 to h8"))
}

/// The square on a file and a rank, each from 0 to 7.
#[pyfunction]
pub fn square(file_index: &Object<'_>, rank_index: &Object<'_>) -> PyResult<u8> {
    let [file, rank] = [index(file_index)?, index(rank_index)?].map(|n| u8::try_from(n).ok());
    let square = file.zip(rank).and_then(|(file, rank)| Square::from_coords(file, rank));
    square.map(u8::from).ok_or_else(|| invalid("files and ranks are numbered from 0 to 7"))
}

/// A name such as "e4".
#[pyfunction]
pub fn square_name<'py>(square: &Object<'py>) -> PyResult<Bound<'py, PyString>> {
    static NAMES: [Cached<PyString>; 64] = [const { Cached::new() }; 64];
    let (py, square) = (square.py(), arguments::square(square)?);
    NAMES[square.index()].get(py, || Ok(PyString::new(py, &square.to_string()))).cloned()
}

/// From 0 for the a-file to 7.
#[pyfunction]
pub fn square_file(square: &Object<'_>) -> PyResult<u8> {
    arguments::square(square).map(Square::file)
}

/// From 0 for the first rank to 7.
#[pyfunction]
pub fn square_rank(square: &Object<'_>) -> PyResult<u8> {
    arguments::square(square).map(Square::rank)
}

/// The same square from the other side's view: e2 for e7.
#[pyfunction]
pub fn square_mirror(square: &Object<'_>) -> PyResult<u8> {
    Ok(arguments::square(square)?.flipped().into())
}

/// How many steps a king needs.
#[pyfunction]
pub fn square_distance(a: &Object<'_>, b: &Object<'_>) -> PyResult<u8> {
    gaps(a, b).map(|(files, ranks)| files.max(ranks))
}

/// How many steps along ranks and files.
#[pyfunction]
pub fn square_manhattan_distance(a: &Object<'_>, b: &Object<'_>) -> PyResult<u8> {
    gaps(a, b).map(|(files, ranks)| files + ranks)
}

/// How many moves a knight needs.
#[pyfunction]
pub fn square_knight_distance(a: &Object<'_>, b: &Object<'_>) -> PyResult<Option<u64>> {
    let [a, b] = [arguments::square(a)?, arguments::square(b)?]
        .map(|square| knight::Square::new(square.rank().into(), square.file().into()));
    Ok(knight::Board::CHESS.distance(a, b).map_err(raise)?.map(u64::from))
}

/// The bitboard of the whole rank, file or diagonal that two squares share, if they share one.
#[pyfunction]
pub fn ray(a: &Object<'_>, b: &Object<'_>) -> PyResult<u64> {
    Ok(arguments::square(a)?.line_with(arguments::square(b)?).0)
}

/// The bitboard of the squares of that line that lie strictly between the two.
#[pyfunction]
pub fn between(a: &Object<'_>, b: &Object<'_>) -> PyResult<u64> {
    let (a, b) = (arguments::square(a)?, arguments::square(b)?);
    let (low, high) = (a.min(b).bit().0, a.max(b).bit().0);
    Ok(a.line_with(b).0 & (high - low) & !low)
}

fn gaps(a: &Object<'_>, b: &Object<'_>) -> PyResult<(u8, u8)> {
    let (a, b) = (arguments::square(a)?, arguments::square(b)?);
    Ok((a.file().abs_diff(b.file()), a.rank().abs_diff(b.rank())))
}

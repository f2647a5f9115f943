//! The native part of `destrier.polyglot`.

use destrier::{
    book::{self, Builder, Entry},
    chess::{Move, POLYGLOT_KEYS},
};
use pyo3::{prelude::*, pybacked::PyBackedBytes, types::PyBytes};

use crate::{
    Object,
    arguments::amount,
    errors::raise_as,
    loose::position_of,
    pgn::{Collector, CountFields, Stream, count_fields},
};

/// An entry's key, raw move, weight and learn, and then the arguments of a `Move`.
type Fields = (u64, u16, u16, u32, (u8, u8, Option<u8>));

fn fields(entry: Entry, m: Move) -> Fields {
    let parts = (m.from().into(), m.to().into(), m.promotion().map(|kind| kind as u8));
    (entry.key, entry.raw_move, entry.weight, entry.learn, parts)
}

fn stored(entry: Entry) -> Fields {
    fields(entry, entry.stored_move())
}

/// The bytes of a Polyglot book, checked.
#[pyclass(module = "destrier._core", frozen)]
pub struct Book(book::Book<PyBackedBytes>);

#[pymethods]
impl Book {
    #[new]
    fn new(py: Python<'_>, data: PyBackedBytes) -> PyResult<Self> {
        let checked = py.detach(|| book::Book::new(data));
        checked.map(Self).map_err(|error| raise_as("DamagedBookError", &error))
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn get(&self, index: usize) -> Option<Fields> {
        self.0.get(index).map(stored)
    }

    fn entries_before(&self, key: u64) -> usize {
        self.0.entries_before(key)
    }

    fn entries_of(&self, key: u64) -> Vec<Fields> {
        self.0.entries_of(key).map(stored).collect()
    }

    /// The entries whose moves are legal on a board of either namespace.
    fn moves(&self, board: &Object<'_>) -> PyResult<Vec<Fields>> {
        let loose = position_of(board)?;
        let position = loose.unchecked();
        let entries = self.0.entries_of(loose.zobrist_hash());
        let moves = entries.map(|entry| (entry, entry.move_in(&position)));
        Ok(moves.filter(|&(_, m)| loose.is_legal(m)).map(|(entry, m)| fields(entry, m)).collect())
    }
}

/// The key of a board of either namespace.
#[pyfunction]
pub fn book_key(board: &Object<'_>) -> PyResult<u64> {
    Ok(position_of(board)?.zobrist_hash())
}

/// The 781 numbers of which keys are made.
#[pyfunction]
pub fn book_constants() -> &'static [u64] {
    &POLYGLOT_KEYS
}

/// The book's bytes, how many games were counted, and the reader's counts. The faults of skipped
/// games go to `errors`.
#[pyfunction]
pub fn build_book<'py>(
    stream: &Object<'py>,
    plies: &Object<'py>,
    min_games: &Object<'py>,
    on_error: &Object<'py>,
    threads: &Object<'py>,
    progress: Option<&Object<'py>>,
    errors: Py<PyAny>,
) -> PyResult<(Bound<'py, PyBytes>, u64, CountFields)> {
    let (py, mut builder) = (stream.py(), Builder::new(amount(plies, "plies")?));
    let (min_games, threads) = (amount(min_games, "min_games")?, amount(threads, "threads")?);
    let mut faults = Collector::of_faults(on_error, errors)?;
    let (stream, mut reader) = Stream::open(stream)?;
    let read = stream.long_call(py, progress, |progress| {
        builder.add(&mut reader, threads, progress, |game| faults.faulty(game))
    });
    faults.finish(py).and(read)?;
    let games = builder.games();
    let book = stream.long_call(py, None, |progress| builder.finish(min_games, progress))?;
    Ok((PyBytes::new(py, book.as_bytes()), games, count_fields(reader.counts())))
}

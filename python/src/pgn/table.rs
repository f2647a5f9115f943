//! The columns of `pgn.table`.

use std::collections::HashMap;

use destrier::{
    Error, Status,
    pgn::{Cell, Columns, Faulty, Row},
};
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{PyDict, PyList},
};

use super::{
    convert::unicode,
    findings::{Collector, CountFields, count_fields},
    source::Stream,
};
use crate::{Object, arguments::amount, errors::raise, interpreter::attach};

/// Each visit to the interpreter may mean a wait, so rows go there in batches.
const BATCH: usize = 4096;
/// How many different values of a column are remembered.
const MAX_SHARED: usize = 1 << 14;

/// A list in which equal values are mostly one object, which saves most of the memory.
struct Column {
    list: Py<PyList>,
    texts: HashMap<Box<str>, Py<PyAny>>,
    integers: HashMap<i64, Py<PyAny>>,
}

impl Column {
    fn new(py: Python<'_>) -> Self {
        Self { list: PyList::empty(py).unbind(), texts: HashMap::new(), integers: HashMap::new() }
    }

    fn push(&mut self, py: Python<'_>, cell: Cell<'_>) -> PyResult<()> {
        let (list, has_room) =
            (self.list.bind(py), self.texts.len() + self.integers.len() < MAX_SHARED);
        match cell {
            Cell::Missing => list.append(py.None()),
            Cell::Integer(number) => match self.integers.get(&number) {
                Some(shared) => list.append(shared),
                None if has_room => {
                    list.append(&*self.integers.entry(number).or_insert(number.into_py_any(py)?))
                }
                None => list.append(number),
            },
            Cell::Text(text) => match self.texts.get(text) {
                Some(shared) => list.append(shared),
                None if has_room => {
                    list.append(&*self.texts.entry(text.into()).or_insert(text.into_py_any(py)?))
                }
                None => list.append(text),
            },
        }
    }
}

fn deliver(py: Python<'_>, rows: &mut Vec<Row<'_>>, lists: &mut [Column]) -> PyResult<()> {
    rows.drain(..).try_for_each(|row| {
        row.cells().zip(&mut *lists).try_for_each(|(cell, list)| list.push(py, cell))
    })
}

/// The columns by their names, and the counts. The faults of skipped games go to `errors`.
#[pyfunction]
pub fn read_table<'py>(
    stream: &Object<'py>,
    tags: Option<Vec<Object<'py>>>,
    on_error: &Object<'py>,
    threads: &Object<'py>,
    progress: Option<&Object<'py>>,
    errors: Py<PyAny>,
) -> PyResult<(Bound<'py, PyDict>, CountFields)> {
    let (py, threads) = (stream.py(), amount::<u32>(threads, "threads")? as usize);
    let mut faults = Collector::of_faults(on_error, errors)?;
    let columns = match tags {
        None => Columns::default(),
        Some(tags) => {
            let names = tags.iter().map(|name| unicode(name, "a tag's name"));
            Columns::new(names.collect::<PyResult<Vec<_>>>()?).map_err(raise)?
        }
    };
    let (stream, mut reader) = Stream::open(stream)?;
    let mut lists: Vec<_> = columns.names().map(|_| Column::new(py)).collect();
    let (mut rows, mut raised) = (Vec::new(), None);
    let read = stream.long_call(py, progress, |progress| {
        let faulty = |game: Faulty<'_>| faults.faulty(game);
        reader.read_rows(&columns, threads, progress, faulty, |row| {
            rows.push(row);
            if rows.len() == BATCH {
                raised = attach(|py| deliver(py, &mut rows, &mut lists)).err();
            }
            raised.as_ref().map_or(Ok(()), |_| Err(Error::new(Status::Cancelled, "")))
        })
    });
    faults.finish(py).and(raised.map_or(read, Err))?;
    deliver(py, &mut rows, &mut lists)?;
    stream.warn_of_guess(py, &reader)?;
    let table = PyDict::new(py);
    columns.names().zip(lists).try_for_each(|(name, column)| table.set_item(name, column.list))?;
    Ok((table, count_fields(reader.counts())))
}

//! The library's drafts, for `destrier._files`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use destrier::output::{self, Format};
use pyo3::{exceptions::PyOSError, prelude::*};

use crate::errors::invalid;

/// The next contents of a file. Unless it is committed, the file stays as it was.
#[pyclass(module = "destrier._core")]
pub struct Draft {
    draft: Option<output::Draft>,
    target: PathBuf,
}

/// A draft for games or for a book. None for a device or a pipe, which cannot be replaced.
#[pyfunction]
pub fn start_draft(py: Python<'_>, target: PathBuf, is_book: bool) -> PyResult<Option<Draft>> {
    let format = if is_book { Format::Book } else { Format::Pgn };
    let checked = py.detach(|| format.check(&target));
    checked.map_err(|why| invalid(format_args!("cannot write {target:?}: {why}")))?;
    if output::is_device(&target) {
        return Ok(None);
    }
    let draft = py.detach(|| output::Draft::new(&target)).map_err(|e| os_error(e, &target))?;
    Ok(Some(Draft { draft: Some(draft), target }))
}

#[pymethods]
impl Draft {
    fn write(&self, py: Python<'_>, bytes: &[u8]) -> PyResult<()> {
        let mut file = self.draft.as_ref().ok_or_else(closed)?.file();
        py.detach(|| file.write_all(bytes)).map_err(|error| os_error(error, &self.target))
    }

    /// Gives the file its new contents. With `keep_old`, returns where the old ones are kept.
    fn commit(&mut self, py: Python<'_>, keep_old: bool) -> PyResult<Option<PathBuf>> {
        let draft = self.draft.take().ok_or_else(closed)?;
        py.detach(|| draft.commit(keep_old)).map_err(|error| os_error(error, &self.target))
    }

    /// Deletes the draft, unless it has been committed.
    fn discard(&mut self) {
        self.draft = None;
    }
}

fn closed() -> PyErr {
    invalid("the draft is closed")
}

/// An `OSError` as `open` raises it: of the subclass for its number, and with the caller's path.
fn os_error(error: io::Error, path: &std::path::Path) -> PyErr {
    let Some(number) = error.raw_os_error() else {
        return PyOSError::new_err(format!("cannot write {path:?}: {error}"));
    };
    let message = error.to_string().replace(&format!(" (os error {number})"), "");
    // Python takes the fourth argument on Windows alone, where the number is no `errno`.
    PyOSError::new_err((number, message, path.as_os_str().to_owned(), number))
}

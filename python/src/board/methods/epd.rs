//! EPD. `destrier._epd` has the operations, which are the same for both kinds of board.

use pyo3::{
    prelude::*,
    types::{PyDict, PyString, PyType},
};

use crate::{
    Object,
    arguments::truth,
    board::{Board, arguments::is_always, state::BoardState},
};

fn python_function<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    py.import("destrier._epd")?.getattr(name)
}

#[pymethods]
impl Board {
    /// The FEN without its two counters, and then any operations, such as `bm=[move], id="a"`.
    ///
    /// An operand is a str, a number, a move or None. `bm`, `am` and `pv` take a list of moves.
    #[pyo3(
        signature = (*, shredder=false, en_passant=false, **operations),
        text_signature = "($self, *, shredder=False, en_passant='legal', **operations)"
    )]
    fn epd<'py>(
        slf: &Bound<'py, Self>,
        #[pyo3(from_py_with = truth)] shredder: bool,
        #[pyo3(from_py_with = is_always)] en_passant: bool,
        operations: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Object<'py>> {
        let (py, fen) = (slf.py(), slf.get().fen_as(slf.py(), shredder, en_passant)?);
        let fields = PyString::new(py, fen.rsplitn(3, ' ').last().unwrap_or_default());
        match operations {
            None => Ok(fields.into_any()),
            Some(operations) => {
                python_function(py, "with_operations")?.call1((slf, fields, operations))
            }
        }
    }

    /// Starts a new game from a line of EPD, and returns its operations as a dict.
    fn set_epd<'py>(slf: &Bound<'py, Self>, epd: &Object<'py>) -> PyResult<Object<'py>> {
        python_function(slf.py(), "set_epd")?.call1((slf, epd))
    }

    /// A game from a line of EPD, and its operations as a dict.
    #[classmethod]
    #[pyo3(signature = (epd, *, chess960=false, lenient=false, play_on=false, dead_positions=false))]
    fn from_epd<'py>(
        class: &Bound<'py, PyType>,
        epd: &Object<'py>,
        #[pyo3(from_py_with = truth)] chess960: bool,
        #[pyo3(from_py_with = truth)] lenient: bool,
        #[pyo3(from_py_with = truth)] play_on: bool,
        #[pyo3(from_py_with = truth)] dead_positions: bool,
    ) -> PyResult<(Bound<'py, Self>, Object<'py>)> {
        let py = class.py();
        let plain = py.get_type::<Self>().call1((py.None(), chess960, lenient))?.cast_into()?;
        let operations = Self::set_epd(&plain, epd)?;
        let state = BoardState::new(plain.get().position(py)?, lenient, play_on, dead_positions);
        Ok((Self::instance(class, state)?, operations))
    }
}

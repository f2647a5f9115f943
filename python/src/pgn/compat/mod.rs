//! The native part of `destrier.chess.pgn`.

mod lines;
mod tree;

use destrier::pgn::{MoveToken, move_tokens};
use pyo3::{IntoPyObjectExt, prelude::*, types::PyList};

use super::convert::string;
use crate::{Object, cache::intern};

/// The text of one game, which has been taken from a file.
#[pyclass(module = "destrier._core", frozen)]
pub struct GameText(lines::Lines);

#[pymethods]
impl GameText {
    /// Takes the lines of the next game, and no more. None at the end of the file.
    #[staticmethod]
    fn read(readline: &Object<'_>) -> PyResult<Option<Self>> {
        Ok(lines::read(readline)?.map(Self))
    }

    /// The names and values, as they are written.
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Vec<(Object<'py>, Object<'py>)>> {
        self.0.tags().map(|(name, value)| Ok((string(py, name)?, string(py, value)?))).collect()
    }

    /// A kind and a value for each: "move", "comment", "nag", "result", "(" or ")".
    fn tokens<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let tokens = PyList::empty(py);
        for token in move_tokens(self.0.movetext()) {
            tokens.append(match token {
                MoveToken::Move(word) => (intern!(py, "move"), string(py, word.as_bytes())?),
                MoveToken::Comment(text) => (intern!(py, "comment"), string(py, text)?),
                MoveToken::Nag(nag) => (intern!(py, "nag"), nag.into_bound_py_any(py)?),
                MoveToken::Result(text) => (intern!(py, "result"), text.into_bound_py_any(py)?),
                MoveToken::Open => (intern!(py, "("), py.None().into_bound(py)),
                MoveToken::Close => (intern!(py, ")"), py.None().into_bound(py)),
            })?;
            py.check_signals()?;
        }
        Ok(tokens)
    }

    /// Gives `game` its nodes, of the class `child`, and returns the first result that is not "*",
    /// or else "*". None if a GameBuilder is needed, which leaves the game half made.
    fn build_tree<'py>(
        &self,
        game: &Object<'py>,
        start: &Object<'py>,
        child: &Object<'py>,
    ) -> PyResult<Option<&'static str>> {
        tree::build_tree(self.0.movetext(), game, start, child)
    }
}

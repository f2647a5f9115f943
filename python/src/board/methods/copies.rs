//! Copies and pickles.

use pyo3::{prelude::*, types::PyDict};

use crate::{
    Object,
    board::{Board, arguments::kept_plies, pickles, state::BoardState, vars},
    cache::intern,
    errors::raise,
};

#[pymethods]
impl Board {
    /// An independent board with all the history, none of it, or the last `stack` plies.
    #[pyo3(signature = (*, stack=None), text_signature = "($self, *, stack=True)")]
    fn copy<'py>(
        slf: &Bound<'py, Self>,
        #[pyo3(from_py_with = kept_plies)] stack: Option<usize>,
    ) -> PyResult<Bound<'py, Self>> {
        Self::derived(slf, |state| match stack {
            None => state.try_clone(),
            Some(plies) => Ok(BoardState::holding(state.game.last_plies(plies)?, state.lenient)),
        })
    }

    fn __copy__<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        slf.call_method0(intern!(slf.py(), "copy"))
    }

    fn __deepcopy__<'py>(slf: &Bound<'py, Self>, memo: &Object<'py>) -> PyResult<Object<'py>> {
        let (board, attributes) = (Self::__copy__(slf)?, vars(slf)?);
        memo.set_item(slf.as_ptr() as usize, &board)?;
        if !attributes.is_empty() {
            let copies = slf.py().import("copy")?.getattr("deepcopy")?.call1((attributes, memo))?;
            vars(&board)?.update(copies.cast()?)?;
        }
        Ok(board)
    }

    /// Only standard notations, so that every later release can read it.
    fn __getstate__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyDict>> {
        let state = slf.get().with(slf.py(), |state| state.try_clone())?.map_err(raise)?;
        let pickle = pickles::write(slf.py(), &state)?;
        pickle.set_item("attributes", vars(slf)?.copy()?)?;
        Ok(pickle)
    }

    fn __setstate__(slf: &Bound<'_, Self>, state: &Object<'_>) -> PyResult<()> {
        slf.get().replace(slf.py(), pickles::read(state)?)?;
        vars(slf)?.update(state.get_item("attributes")?.cast()?)
    }
}

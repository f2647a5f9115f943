//! The native part of `destrier.arrays`.

mod columns;
mod games;
mod positions;

use destrier::arrays::Encoder;
use pyo3::{prelude::*, types::PyByteArray};

use crate::{
    Object,
    arguments::{index, truth},
    board::Board,
    errors::refuse,
    moves::PyMove,
};

pub use self::{games::ArrayGames, positions::ArrayRows};

#[pyfunction]
pub fn arrays_move_index(board: &Board, m: &Object<'_>, policy: &Object<'_>) -> PyResult<usize> {
    let policy = columns::policy(policy)?;
    board.about_move(m, None, |position, m| policy.move_index(position, m))
}

#[pyfunction]
pub fn arrays_move_at<'py>(
    board: &Board,
    number: &Object<'py>,
    policy: &Object<'_>,
) -> PyResult<Bound<'py, PyMove>> {
    let (py, policy) = (number.py(), columns::policy(policy)?);
    PyMove::of(py, policy.move_at(&board.position(py)?, index(number)?).map_err(refuse)?)
}

#[pyfunction]
pub fn arrays_planes<'py>(board: &Board, flip: &Object<'py>) -> PyResult<Bound<'py, PyByteArray>> {
    let (py, encoder) = (flip.py(), Encoder { flip: truth(flip)?, ..Encoder::default() });
    Ok(PyByteArray::new(py, encoder.planes(&board.position(py)?).as_flattened().as_flattened()))
}

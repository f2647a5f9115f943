//! EPD for `destrier._epd`, which has a board of either namespace read and write the moves.

use destrier::{
    Status,
    notation::epd_text::{Line, Operand, append, quoted},
};
use pyo3::{
    IntoPyObjectExt,
    exceptions::PyValueError,
    prelude::*,
    types::{PyDict, PyString},
};

use crate::{
    Object,
    arguments::{text, utf8},
    errors::{invalid, raise, wrong_type},
};

/// The FEN and the operations. `read_moves(fen, opcode, words)` gives a list of moves, and
/// `verbatim(text)` marks a text that is to be written back with no quotes.
#[pyfunction]
pub fn read_epd<'py>(
    line: &Object<'py>,
    is_loose: bool,
    read_moves: &Object<'py>,
    verbatim: &Object<'py>,
) -> PyResult<(String, Bound<'py, PyDict>)> {
    let py = line.py();
    let line = line.cast::<PyString>().map_err(|_| wrong_type("the EPD must be a str", line))?;
    let Line { fen, operations } = Line::parse(&utf8(line)?, is_loose).map_err(raise)?;
    let values = PyDict::new(py);
    for operation in operations {
        let moves = operation.moves(
            |words| read_moves.call1((&fen, &operation.opcode, words)),
            |error| error.is_instance_of::<PyValueError>(py),
        )?;
        let value = match (moves, &operation.operand) {
            (Some(moves), _) if operation.takes_list() => moves,
            (Some(moves), _) => moves.get_item(0)?,
            (_, Operand::Text(text)) if operation.is_verbatim => verbatim.call1((text,))?,
            (_, Operand::Text(text)) => text.into_bound_py_any(py)?,
            (_, Operand::Integer(number)) => number.into_bound_py_any(py)?,
            (_, Operand::Float(number)) => number.into_bound_py_any(py)?,
            _ => py.None().into_bound(py),
        };
        values.set_item(operation.opcode, value)?;
    }
    Ok((fen, values))
}

/// The line with one more operation. A text gets its quotes here.
#[pyfunction]
pub fn extend_epd(
    mut line: String,
    opcode: &str,
    operand: &Object<'_>,
    is_text: bool,
) -> PyResult<String> {
    let operand = text(operand, "an operand", Status::InvalidArgument)?;
    let operand = str::from_utf8(&operand).map_err(|_| invalid("an operand is not Unicode"))?;
    append(&mut line, opcode, &if is_text { quoted(operand) } else { operand.into() })
        .map_err(raise)?;
    Ok(line)
}

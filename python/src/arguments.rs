//! Callers' numbers, texts, squares and sides, checked and converted.

use std::borrow::Cow;

use destrier::{
    Error, Status,
    chess::{Color, PieceKind, Square},
};
use pyo3::{
    exceptions::{PyOverflowError, PyTypeError},
    prelude::*,
    types::{PyBool, PyBytes, PyString},
};

use crate::{
    Object,
    errors::{invalid, raise, wrong_type},
};

/// An option that is on or off, as `if` would judge it: `#[pyo3(from_py_with = truth)]`.
pub fn truth(value: &Object<'_>) -> PyResult<bool> {
    value.is_truthy()
}

/// An integer of any size, or what stands for one. Beyond 128 bits only its sign is kept.
#[inline]
pub fn index(value: &Object<'_>) -> PyResult<i128> {
    value.extract::<i64>().map(i128::from).or_else(|error| large_index(value, error))
}

#[cold]
fn large_index(value: &Object<'_>, error: PyErr) -> PyResult<i128> {
    if !error.is_instance_of::<PyOverflowError>(value.py()) {
        return Err(error);
    }
    let number = value.call_method0("__index__")?;
    number.extract().or_else(|_| Ok(if number.lt(0)? { i128::MIN } else { i128::MAX }))
}

/// An integer that fits `T`. `name` is what the error calls it.
pub fn integer<T: TryFrom<i128>>(value: &Object<'_>, name: &str) -> PyResult<T> {
    bounded(value, name, Status::InvalidArgument)
}

/// The same for an amount of work or memory: one that is too high has the code `too_large`.
pub fn amount<T: TryFrom<i128>>(value: &Object<'_>, name: &str) -> PyResult<T> {
    bounded(value, name, Status::TooLarge)
}

fn bounded<T: TryFrom<i128>>(value: &Object<'_>, name: &str, excess: Status) -> PyResult<T> {
    let number =
        index(value).map_err(|error| match error.is_instance_of::<PyTypeError>(value.py()) {
            true => wrong_type(format_args!("{name} must be an integer"), value),
            false => error,
        })?;
    T::try_from(number).map_err(|_| {
        let range = 1_i128 << (8 * size_of::<T>());
        let least = if T::try_from(-1).is_ok() { -range / 2 } else { 0 };
        if number >= least {
            raise(Error::new(excess, format!("{name} cannot be more than {}", least + range - 1)))
        } else if least == 0 {
            invalid(format_args!("{name} cannot be negative"))
        } else {
            invalid(format_args!("{name} cannot be less than {least}"))
        }
    })
}

/// A `str` as UTF-8. A lone surrogate becomes invalid UTF-8, for the library to refuse in its own
/// words.
#[inline]
pub fn utf8<'a>(text: &'a Bound<'_, PyString>) -> PyResult<Cow<'a, [u8]>> {
    text.to_str().map(|text| text.as_bytes().into()).or_else(|_| {
        let bytes = text.call_method1("encode", ("utf-8", "surrogatepass"))?;
        Ok(bytes.cast::<PyBytes>()?.as_bytes().to_vec().into())
    })
}

/// A `str` with no NUL, as [`utf8`] gives it. A NUL is an error with the code `code`.
pub fn text<'a>(value: &'a Object<'_>, name: &str, code: Status) -> PyResult<Cow<'a, [u8]>> {
    let string = value.cast().map_err(|_| wrong_type(format_args!("{name} must be a str"), value));
    let bytes = utf8(string?)?;
    without_nul(&bytes, name, code).map_err(raise)?;
    Ok(bytes)
}

/// Fails if the text has a NUL, which the C interface could not be given.
#[inline]
pub fn without_nul(text: &[u8], name: &str, code: Status) -> destrier::Result<()> {
    match text.contains(&0) {
        true => Err(Error::new(code, format_args!("{name} contains a NUL character"))),
        false => Ok(()),
    }
}

/// A square's number.
#[inline]
pub fn square(value: &Object<'_>) -> PyResult<Square> {
    let number = index(value).map_err(|error| no_square(value, error))?;
    let square = u8::try_from(number).ok().and_then(Square::new);
    square.ok_or_else(|| invalid("a square is a number from 0 (a1) to 63 (h8)"))
}

#[cold]
fn no_square(value: &Object<'_>, error: PyErr) -> PyErr {
    match value.get_type().name() {
        Ok(name) if error.is_instance_of::<PyTypeError>(value.py()) => {
            PyTypeError::new_err(format!(
                "a square is an int such as destrier.E4, not {name}; parse_square reads a name"
            ))
        }
        _ => error,
    }
}

/// What equals `True` or `False`. Anything else is refused, because "black" is true.
#[inline]
pub fn color(value: &Object<'_>) -> PyResult<Color> {
    is_white(value).map(color_of)
}

/// The same, as Python has it.
#[inline]
pub fn is_white(value: &Object<'_>) -> PyResult<bool> {
    match value.cast_exact::<PyBool>() {
        Ok(side) => Ok(side.is_true()),
        Err(_) if value.eq(true)? => Ok(true),
        Err(_) if value.eq(false)? => Ok(false),
        Err(_) => {
            Err(PyTypeError::new_err("a side is destrier.WHITE (True) or destrier.BLACK (False)"))
        }
    }
}

/// The side that Python writes as `True` or `False`.
#[inline]
pub fn color_of(is_white: bool) -> Color {
    if is_white { Color::White } else { Color::Black }
}

/// A piece type's number.
#[inline]
pub fn piece_kind(value: &Object<'_>) -> PyResult<PieceKind> {
    let kind = u32::try_from(index(value)?).ok().and_then(PieceKind::from_number);
    kind.ok_or_else(|| invalid("a piece type is a number from 1 (PAWN) to 6 (KING)"))
}

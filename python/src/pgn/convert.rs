//! Small conversions between Python's objects and Rust's values.

use arrayvec::ArrayString;
use destrier::Status;
use pyo3::{
    prelude::*,
    types::{PyBytes, PyString},
};

use crate::{
    Object,
    arguments::text,
    cache::intern,
    errors::{invalid, raise},
};

/// Text that is taken out of a lock to become a `str`. Most needs no allocation.
#[allow(clippy::large_enum_variant)]
pub enum SmallString {
    Short(ArrayString<120>),
    Long(String),
}

impl SmallString {
    #[inline]
    pub fn of(text: &str) -> Self {
        ArrayString::from(text).map_or_else(|_| Self::Long(text.into()), Self::Short)
    }

    #[inline]
    pub fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        let text = match self {
            Self::Short(text) => text.as_str(),
            Self::Long(text) => text,
        };
        PyString::from_bytes(py, text.as_bytes())
    }
}

/// A caller's text that a game is to hold.
pub fn unicode(value: &Object<'_>, name: &str) -> PyResult<String> {
    String::from_utf8(text(value, name, Status::InvalidArgument)?.into_owned())
        .map_err(|_| invalid(format_args!("{name} has a lone surrogate, which is no character")))
}

/// An object's attribute, unless it is None.
pub fn attribute<'py>(object: &Object<'py>, name: &str) -> PyResult<Option<Object<'py>>> {
    Ok(Some(object.getattr(name)?).filter(|value| !value.is_none()))
}

/// A language or an encoding, by the name that a caller gives.
pub fn named<T: std::str::FromStr<Err = destrier::Error>>(
    name: Option<&Object<'_>>,
    what: &str,
) -> PyResult<Option<T>> {
    name.map(|name| unicode(name, what)?.parse().map_err(raise)).transpose()
}

/// Text that came from a `str`, which may have had lone surrogates.
pub fn string<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Object<'py>> {
    PyString::from_bytes(py, bytes).map(Bound::into_any).or_else(|_| {
        PyBytes::new(py, bytes).call_method1(intern!(py, "decode"), ("utf-8", "surrogatepass"))
    })
}

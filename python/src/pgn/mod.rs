//! The native part of `destrier.pgn`.

mod child;
mod classes;
mod codec;
mod compat;
mod filter;
mod findings;
mod game;
mod node;
mod notes;
mod place;
mod played;
mod reader;
mod source;
mod table;
mod tags;

use arrayvec::ArrayString;
use destrier::Status;
use pyo3::{prelude::*, types::PyString};

pub use self::{
    findings::{Collector, CountFields, count_fields},
    reader::on_fault,
    source::{Stream, Text},
};
use crate::{
    arguments::text,
    blank::leave_blank,
    errors::{invalid, raise},
};

type Object<'py> = Bound<'py, PyAny>;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<classes::GameNode>()?;
    module.add_class::<classes::ChildNode>()?;
    module.add_class::<classes::Root>()?;
    leave_blank::<classes::GameNode>(module)?;
    leave_blank::<classes::Root>(module)?;
    module.add_class::<tags::Tags>()?;
    module.add_class::<compat::GameText>()?;
    module.add_class::<reader::Cursor>()?;
    module.add_function(wrap_pyfunction!(filter::check_filter, module)?)?;
    module.add_function(wrap_pyfunction!(table::read_table, module)?)?;
    module.add_function(wrap_pyfunction!(source::split_file, module)?)?;
    module.add_function(wrap_pyfunction!(source::compression_of, module)?)
}

/// Text that is taken out of a lock to become a `str`. Most needs no allocation.
#[allow(clippy::large_enum_variant)]
enum Copied {
    Short(ArrayString<120>),
    Long(String),
}

impl Copied {
    #[inline]
    fn of(text: &str) -> Self {
        ArrayString::from(text).map_or_else(|_| Self::Long(text.into()), Self::Short)
    }

    #[inline]
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        let text = match self {
            Self::Short(text) => text.as_str(),
            Self::Long(text) => text,
        };
        PyString::from_bytes(py, text.as_bytes())
    }
}

/// A caller's text that a game is to hold.
fn unicode(value: &Bound<'_, PyAny>, name: &str) -> PyResult<String> {
    String::from_utf8(text(value, name, Status::InvalidArgument)?.into_owned())
        .map_err(|_| invalid(format_args!("{name} has a lone surrogate, which is no character")))
}

/// A language or an encoding, by the name that a caller gives.
fn named<T: std::str::FromStr<Err = destrier::Error>>(
    name: Option<&Bound<'_, PyAny>>,
    what: &str,
) -> PyResult<Option<T>> {
    name.map(|name| unicode(name, what)?.parse().map_err(raise)).transpose()
}

//! Python objects that are made when they are first used, and then kept.
//!
//! Use these in place of PyO3's `PyOnceLock` and `intern!`. Those hold a lock while other threads
//! run, and if one of them forks just then, the child waits for that lock for ever.

use std::sync::OnceLock;

use pyo3::prelude::*;

use crate::Object;

/// An object that is made once.
pub struct Cached<T>(OnceLock<Py<T>>);

impl<T> Cached<T> {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    /// `make` runs outside the lock, so two threads may both run it. Both get the same object.
    #[inline]
    pub fn get<'py, E>(
        &self,
        py: Python<'py>,
        make: impl FnOnce() -> Result<Bound<'py, T>, E>,
    ) -> Result<&Bound<'py, T>, E> {
        Ok(self.0.get().map_or_else(|| self.fill(make), Ok)?.bind(py))
    }

    #[cold]
    fn fill<'py, E>(&self, make: impl FnOnce() -> Result<Bound<'py, T>, E>) -> Result<&Py<T>, E> {
        let object = make()?.unbind();
        Ok(self.0.get_or_init(|| object))
    }
}

/// A name in a Python module, which is imported when it is first used.
pub struct Imported(&'static str, &'static str, Cached<PyAny>);

impl Imported {
    pub const fn new(module: &'static str, name: &'static str) -> Self {
        Self(module, name, Cached::new())
    }

    #[inline]
    pub fn get<'py>(&self, py: Python<'py>) -> PyResult<&Object<'py>> {
        self.2.get(py, || py.import(self.0)?.getattr(self.1))
    }
}

/// An interned `str`, such as an attribute's name.
macro_rules! intern {
    ($py:expr, $text:expr) => {{
        static TEXT: $crate::cache::Cached<pyo3::types::PyString> = $crate::cache::Cached::new();
        let py = $py;
        let make = || Ok::<_, std::convert::Infallible>(pyo3::types::PyString::intern(py, $text));
        let Ok(text) = TEXT.get(py, make);
        text
    }};
}
pub(crate) use intern;

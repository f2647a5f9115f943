//! Reusing the small objects that callers have let go of, as CPython does with its floats.
//!
//! A bot asks for a piece or a set of squares millions of times, and drops each at once. Those of
//! `destrier.chess` can be changed, so callers cannot share one. Making and freeing one costs about
//! 480 instructions: by callgrind, a turn of a loop that stores `piece_at` or `pieces` takes 1,100
//! to 1,150 when the object is reused, and 1,590 to 1,620 when it is not.

use std::mem;

use pyo3::{PyTypeInfo, ffi, prelude::*};

use crate::locked::Locked;

/// The two objects that were handed out last. A loop's variable usually still holds the newer.
pub struct FreeList<T>(Locked<[Option<Py<T>>; 2]>);

impl<T: PyTypeInfo> FreeList<T> {
    pub const fn new() -> Self {
        Self(Locked::new([None, None]))
    }

    /// An object for the caller to fill in: the older one if nothing else holds it, else `make`'s.
    #[inline(always)]
    pub fn take<'py>(
        &self,
        py: Python<'py>,
        make: impl FnOnce() -> PyResult<Bound<'py, T>>,
    ) -> PyResult<Bound<'py, T>> {
        // Without the GIL, a count of references may be out of date.
        if cfg!(Py_GIL_DISABLED) {
            return make();
        }
        let older = self.0.with(py, |[older, newer]| mem::replace(older, newer.take()));
        let object = older.map(|it| it.into_bound(py)).filter(is_unused).map_or_else(make, Ok)?;
        let kept = object.clone().unbind();
        drop(self.0.with(py, |[_, newer]| newer.replace(kept)));
        Ok(object)
    }
}

#[inline(always)]
#[allow(unsafe_code)]
fn is_unused<T: PyTypeInfo>(object: &Bound<'_, T>) -> bool {
    // SAFETY: the object is alive, and this thread is attached.
    let references = unsafe { ffi::Py_REFCNT(object.as_ptr()) };
    references == 1 && object.as_any().is_exact_instance_of::<T>()
}

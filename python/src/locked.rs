//! The changing part of an object that threads may share.

#![allow(unsafe_code)]

use std::{
    cell::UnsafeCell,
    sync::atomic::{
        AtomicBool,
        Ordering::{Acquire, Relaxed, Release},
    },
};

use pyo3::Python;

/// A value that one thread at a time uses, briefly, without leaving the interpreter or running
/// Python code. With the GIL that takes no atomic instruction.
///
/// Without the GIL, a fork first waits for every thread to run Python code or to detach. So no
/// thread holds this lock at that moment, and the child can use the value.
///
/// All zero bytes are a valid, unlocked `Locked` if they are a valid `T`: see `blank.rs`.
#[derive(Default)]
pub struct Locked<T> {
    busy: AtomicBool,
    value: UnsafeCell<T>,
}

// SAFETY: `with` gives the value to one thread at a time.
unsafe impl<T: Send> Sync for Locked<T> {}

impl<T> Locked<T> {
    pub const fn new(value: T) -> Self {
        Self { busy: AtomicBool::new(false), value: UnsafeCell::new(value) }
    }

    /// `work` is plain Rust: it must not make, call or drop a Python object, nor raise. Being
    /// `Send`, it cannot hold a `Python` or a `Bound`.
    #[inline(always)]
    pub fn with<R>(&self, _attached: Python<'_>, work: impl FnOnce(&mut T) -> R + Send) -> R {
        if cfg!(Py_GIL_DISABLED) {
            while self.busy.swap(true, Acquire) {
                std::thread::yield_now();
            }
        } else {
            assert!(!self.busy.load(Relaxed), "a locked value is used twice at once");
            self.busy.store(true, Relaxed);
        }
        let _release = Unlock(&self.busy);
        // SAFETY: this thread has just set `busy`, by an atomic swap or under the GIL.
        work(unsafe { &mut *self.value.get() })
    }
}

struct Unlock<'a>(&'a AtomicBool);

impl Drop for Unlock<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.store(false, Release);
    }
}

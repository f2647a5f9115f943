//! The functions of `destrier_classic.h`, under the course's names.
//!
//! None calls another: a program may define any of these names itself. Where a static library
//! cannot make them weak, they get other names, which `packaging/forwarders.rs` explains.
#![allow(non_snake_case)]
#![cfg_attr(feature = "forwarders", allow(unused_attributes, reason = "cbindgen needs no_mangle"))]

use std::{
    ffi::c_int,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::boundary::catch;
use crate::base::Result;

// The groups below are in the order of the header.

pub mod board;
pub mod shell;

pub mod knight;

/// cbindgen:ignore
mod state;
/// cbindgen:ignore
mod stdio;
/// cbindgen:ignore
#[cfg(windows)]
mod windows_stdio;

/// Runs the body of an export that answers 0 to whatever goes wrong.
fn or_zero<T: Into<c_int>>(body: impl FnOnce() -> Result<T>) -> c_int {
    catch(body).map_or(0, Into::into)
}

/// A caught panic leaves any state here usable, so a poisoned lock is no reason to stop.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

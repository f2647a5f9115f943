//! What nearly every export needs.

pub use std::ffi::{c_char, c_void};

pub use super::{
    boundary::*,
    library::{dsr_error, dsr_progress},
    types::{self, dsr_move, dsr_position},
};
pub use crate::base::{Error, Result, Status};

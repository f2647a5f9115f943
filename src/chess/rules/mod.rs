//! The plain definition of the rules.

mod double_check;
mod illegal;
mod outcome;
mod phrases;
mod sentence;
mod validation;

pub use illegal::Illegal;
pub use outcome::{Outcome, Termination};
pub(crate) use phrases::{listed, wrong_shape};

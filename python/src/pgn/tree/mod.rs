//! The classes of a game's tree. The tree itself is the library's, and a node names a place in it.

mod child;
mod classes;
mod game;
mod node;
mod node_ref;
mod notes;
mod played;
mod tags;

use pyo3::prelude::*;

pub use self::classes::BaseGame;
use self::classes::{ChildNode, GameNode};
use crate::blank::leave_blank;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<GameNode>()?;
    module.add_class::<ChildNode>()?;
    module.add_class::<BaseGame>()?;
    leave_blank::<GameNode>(module)?;
    leave_blank::<BaseGame>(module)?;
    module.add_class::<tags::BaseHeaders>()
}

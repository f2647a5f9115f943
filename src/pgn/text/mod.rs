//! What the text of tags and comments means, and how it is kept from breaking out of them.

pub mod escapes;
pub mod tags;
pub mod termination;
mod word_joiner;

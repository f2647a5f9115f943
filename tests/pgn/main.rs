//! PGN, through the crate's public interface.

mod agreement;
mod cases;
mod corpus;
mod doubts;
mod duplicates;
mod encodings;
mod faults;
mod filter;
mod format;
mod guessing;
mod languages;
mod limits;
mod stored;
mod support;
mod tree;
mod writer;

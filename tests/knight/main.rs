//! The knight puzzles, against plain searches and checks that share no code with the library.

mod check;
mod counts;
mod distances;
mod holes;
mod limits;
mod listing;
mod names;
mod no_tour;
mod oracle;
#[path = "../../benches/src/solvable.rs"]
mod solvable;
mod tours;
mod walks;

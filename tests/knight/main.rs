//! The knight puzzles, against plain searches and checks that share no code with the library.

mod check;
mod counts;
mod distances;
mod limits;
mod oracle;
mod tours;
mod walks;

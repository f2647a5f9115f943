//! The course's chess shell, without I/O: bytes in, lines out.
//!
//! ```
//! let mut game = destrier::classic::Game::start();
//! let mut printed = String::new();
//! game.run(b"mv e2 e4\nmv d2 d4\n", &mut printed).unwrap();
//! assert_eq!(printed, "Turn violation, it's black to move\n");
//! ```

mod command;
mod game;
mod reply;
pub(crate) mod script;
mod verb;
mod words;

pub use command::Request;
pub use game::Game;
pub use reply::{PROMOTION_QUESTION, Refusal, Reply};
pub use verb::Verb;
pub use words::{Word, Words};

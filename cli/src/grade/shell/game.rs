//! The game that a right shell has. It is always valid, so it can use the fast [`Position`].

use destrier::{
    chess::{Move, Position},
    classic::{self, Refusal, Request},
};

#[derive(Clone, Copy)]
pub struct Game(Position);

impl Game {
    pub fn start() -> Self {
        Self(Position::start())
    }

    pub fn position(&self) -> &Position {
        &self.0
    }

    /// The same game in the library's shell.
    pub fn shell(&self) -> classic::Game {
        self.0.into()
    }

    pub fn judge(&self, request: Request) -> Result<Move, Refusal> {
        self.shell().judge(request)
    }

    /// Plays the request, if it is legal.
    pub fn play(&mut self, request: Request) {
        if let Ok(legal) = self.judge(request) {
            self.0.play_unchecked(legal);
        }
    }
}

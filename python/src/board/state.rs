//! What a board holds, and how it reads a caller's move.

use destrier::{
    Result, Status,
    chess::{Color, Game, Move, Outcome, Position, Rules},
    notation::{Language, MoveSyntax},
};

use crate::moves::GivenMove;

pub struct State {
    pub game: Game,
    pub lenient: bool,
    /// The last call that ended the game, which a pickle repeats.
    pub declaration: Option<Declaration>,
}

/// An end that the players declare, and that the board does not show.
#[derive(Clone, Copy)]
pub enum Declaration {
    /// It may rest on a move that is not played.
    Claim(Option<Move>),
    Agreement,
    Resignation(Color),
    FlagFall(Color),
}

/// How move text is read.
#[derive(Clone, Copy)]
pub enum Reading {
    English(MoveSyntax),
    In(Language),
}

impl Reading {
    pub const ANY: Self = Self::English(MoveSyntax::Any);
}

impl From<Option<Language>> for Reading {
    #[inline]
    fn from(language: Option<Language>) -> Self {
        language.map_or(Self::ANY, Self::In)
    }
}

impl State {
    pub fn new(game: Game, lenient: bool) -> Self {
        Self { game, lenient, declaration: None }
    }

    /// The same, with the rule of dead positions on or off.
    pub fn with_dead_positions(mut self, on: bool) -> Self {
        self.game.set_dead_positions(on);
        self
    }

    /// A new game with the same options.
    pub fn starting_at(&self, start: Position) -> Self {
        Self::new(Game::new(start, self.game.plays_on()), self.lenient)
            .with_dead_positions(self.game.dead_positions())
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { game: self.game.try_clone()?, ..*self })
    }

    /// How FENs and edits are judged.
    pub fn rules(&self) -> Rules {
        Rules { lenient: self.lenient, chess960: self.game.position().is_chess960() }
    }

    pub fn declare(&mut self, declaration: Declaration) -> Result<Outcome> {
        let outcome = match declaration {
            Declaration::Claim(intended) => self.game.claim_draw(intended),
            Declaration::Agreement => self.game.agree_draw(),
            Declaration::Resignation(loser) => self.game.resign(loser),
            Declaration::FlagFall(loser) => self.game.flag_fall(loser),
        }?;
        self.declaration = Some(declaration);
        Ok(outcome)
    }

    /// The move that a caller means in this position, whether or not the game has ended. A text's
    /// move is legal; a `Move` is not checked.
    #[inline]
    pub fn resolve(&self, given: &GivenMove<'_>, reading: Reading) -> Result<Move> {
        let position = self.game.position();
        let found = match (given, reading) {
            (GivenMove::Move(m), _) => return Ok(position.normalized(*m)),
            (GivenMove::Text(text), Reading::English(syntax)) => {
                position.parse_move_as(text, syntax)
            }
            (GivenMove::Text(text), Reading::In(language)) => {
                position.parse_move_in(text, language)
            }
        };
        match found {
            Err(error) if error.status() == Status::NullMove && self.game.plays_on() => {
                self.resolve_to_play(given, reading)
            }
            found => found,
        }
    }

    /// The move that a caller asks to play. A text's move may be played; a `Move` is not checked.
    #[inline]
    pub fn resolve_to_play(&self, given: &GivenMove<'_>, reading: Reading) -> Result<Move> {
        match (given, reading) {
            (GivenMove::Move(m), _) => Ok(self.game.position().normalized(*m)),
            (GivenMove::Text(text), Reading::English(syntax)) => {
                self.game.parse_move_as(text, syntax)
            }
            (GivenMove::Text(text), Reading::In(language)) => {
                self.game.parse_move_in(text, language)
            }
        }
    }
}

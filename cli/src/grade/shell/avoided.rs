//! What a shell is known to get wrong. Later games leave it out, so that one mistake is not taken
//! for many, and hides as little as it can.

use std::collections::HashSet;

use destrier::{
    chess::{Color, PieceKind},
    classic::Verb,
};

use super::command::{Command, Ruling, direction};
use super::game::Game;

#[derive(Clone, Default)]
pub struct Avoided {
    rulings: HashSet<Ruling>,
    /// Those of the rulings that the shell gets right, but with harm to the rest of the game.
    last_only: HashSet<Ruling>,
    moves: HashSet<MoveKind>,
    /// The length of a game that went wrong only for being long.
    too_many_plies: Option<usize>,
}

/// Legal moves that a shell is likely to treat alike.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct MoveKind {
    piece: i32,
    captures: bool,
    direction: (i32, i32),
    is_pawns_first_move: bool,
    /// Double steps go file by file: if all were avoided, `pawn-blocked` could not be judged.
    file_of_double_step: Option<u8>,
}

impl Avoided {
    /// The ruling on a command that may be typed: the assignment settles it, and it is not avoided.
    pub fn usable(&self, command: Command, game: &Game) -> Option<Ruling> {
        let ruling = command.ruling(game).filter(|ruling| !self.rulings.contains(ruling))?;
        (!ruling.accepted || !self.has_move_like(command, game)).then_some(ruling)
    }

    /// The ruling on a command that may be typed only as the last of its game.
    pub fn usable_last(&self, command: Command, game: &Game) -> Option<Ruling> {
        if !self.has_harmful_refusals() {
            return None;
        }
        command.ruling(game).filter(|ruling| self.last_only.contains(ruling))
    }

    pub fn has_harmful_refusals(&self) -> bool {
        !self.last_only.is_empty()
    }

    /// Whether legal moves of this one's kind are avoided.
    pub fn has_move_like(&self, command: Command, game: &Game) -> bool {
        MoveKind::of(command, game).is_some_and(|kind| self.moves.contains(&kind))
    }

    pub fn allows_plies(&self, plies: usize) -> bool {
        self.too_many_plies.is_none_or(|limit| plies < limit)
    }

    /// Adds the commands that are like this one, and returns whether they are new. Legal moves go
    /// kind by kind, since the other kinds may be needed to reach further rules.
    pub fn add_like(&mut self, command: Command, game: &Game) -> bool {
        match (command.ruling(game), MoveKind::of(command, game)) {
            (Some(Ruling { accepted: true, .. }), Some(kind)) => self.moves.insert(kind),
            (ruling, _) => ruling.is_some_and(|ruling| self.add_all(ruling)),
        }
    }

    pub fn add_all(&mut self, ruling: Ruling) -> bool {
        self.rulings.insert(ruling)
    }

    pub fn add_unless_last(&mut self, ruling: Ruling) -> bool {
        self.last_only.insert(ruling);
        self.add_all(ruling)
    }

    pub fn add_length(&mut self, plies: usize) -> bool {
        let is_new = self.allows_plies(plies);
        if is_new {
            self.too_many_plies = Some(plies);
        }
        is_new
    }
}

impl MoveKind {
    fn of(command: Command, game: &Game) -> Option<Self> {
        let Command::Play(request) = command else { return None };
        let piece = game.position().piece_at(request.source)?;
        let home = if piece.color == Color::White { 1 } else { 6 };
        let direction = direction(piece, request.source, request.target);
        let is_pawn = piece.kind == PieceKind::Pawn;
        Some(Self {
            piece: piece.number(),
            captures: request.verb == Verb::Capture,
            direction,
            is_pawns_first_move: is_pawn && request.source.rank() == home,
            file_of_double_step: (is_pawn && direction.1 == 2).then_some(request.source.file()),
        })
    }
}

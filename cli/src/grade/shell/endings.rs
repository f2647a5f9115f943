//! Wrong commands whose refusal does harm, such as losing the turn. No game can go on after one, so
//! each is the last command of a run of its own.

use std::collections::HashSet;

use destrier::{chess::PieceKind, classic::Verb};

use super::{
    command::{Command, between, offset},
    game::Game,
    rules,
};
use crate::grade::report::Rule;

/// A run for each wrong command would make thousands. One for each kind makes some hundreds.
#[derive(Clone, Default)]
pub struct Endings {
    games: Vec<(Rule, Vec<Command>)>,
    kinds: HashSet<(Rule, Option<Kind>)>,
}

/// A piece's number, whether it captures, and roughly where it goes.
type Kind = (i32, bool, [i32; 3]);

impl Endings {
    /// Keeps the command that `rule` refuses after these legal `moves`, if its kind is new.
    pub fn add(&mut self, rule: Rule, moves: &[Command], command: Command, game: &Game) {
        // After a move to the piece's own square, the board cannot show whether it was refused.
        let stays = matches!(command, Command::Play(request) if request.source == request.target);
        if !stays && self.kinds.insert((rule, kind_of(rule, command, game))) {
            self.games.push((rule, [moves, &[command]].concat()));
        }
    }

    /// The games whose last command this rule refuses.
    pub fn of(&self, rule: Rule) -> Vec<&[Command]> {
        self.games.iter().filter(|game| game.0 == rule).map(|game| &game.1[..]).collect()
    }
}

fn kind_of(rule: Rule, command: Command, game: &Game) -> Option<Kind> {
    let Command::Play(request) = command else { return None };
    let piece = game.position().piece_at(request.source)?;
    let (files, ranks) = offset(request.source, request.target, piece.color);
    let (near, far) = (files.abs().min(ranks.abs()), files.abs().max(ranks.abs()));
    let way = if !rules::of_piece(piece.kind).any(|own| own == rule) {
        [0; 3]
    } else if piece.kind == PieceKind::Pawn {
        [files.abs().min(2), ranks.clamp(-2, 3), 0]
    } else if rules::blocked(piece.kind) == Some(rule) {
        // The first piece in the way is next to the source, next to the target, or neither.
        let line = between(request.source, request.target);
        let free = line.take_while(|&square| game.position().piece_at(square).is_none()).count();
        let place = if free == 0 { 0 } else { 1 + i32::from(free as i32 + 2 < far) };
        [files.signum(), ranks.signum(), place]
    } else {
        [near.min(3), far.min(4), i32::from(near == far)]
    };
    Some((piece.number(), request.verb == Verb::Capture, way))
}

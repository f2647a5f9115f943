//! The commands that are typed at a shell, and what the assignment settles about each.

use std::fmt;

use destrier::{
    Status,
    chess::{Color, Move, Piece, PieceKind, Position, Square},
    classic::{Refusal, Request, Verb},
};

use super::{game::Game, rules};
use crate::grade::report::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Show,
    Play(Request),
    /// Two names, of which one is no square.
    OffBoard(Verb, [u8; 2], [u8; 2]),
    Unknown,
}

/// The rule that decides a command, and which way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ruling {
    pub rule: Rule,
    pub accepted: bool,
}

impl Command {
    pub fn play(verb: Verb, source: Square, target: Square) -> Self {
        Self::Play(Request { verb, source, target, promotion: None })
    }

    /// `mv` or `cp`, whichever suits the target.
    pub fn mv_or_cp(position: &Position, source: Square, target: Square) -> Self {
        let verb = if position.piece_at(target).is_some() { Verb::Capture } else { Verb::Move };
        Self::play(verb, source, target)
    }

    /// What every right program does with this command, or `None` where they may differ.
    pub fn ruling(self, game: &Game) -> Option<Ruling> {
        let rule = match self {
            Self::Show => rules::NO_CHANGE,
            Self::OffBoard(..) => rules::OFF_BOARD,
            Self::Unknown => rules::UNKNOWN_COMMAND,
            Self::Play(request) => return rule_on(game, request),
        };
        Some(Ruling { rule, accepted: false })
    }

    /// Plays the command, if it is a legal move.
    pub fn apply(self, game: &mut Game) {
        if let Self::Play(request) = self {
            game.play(request);
        }
    }

    /// Why the command is refused, in the referee's words. `None` if it is not.
    pub fn why_refused(self, game: &Game) -> Option<String> {
        let request = match self {
            Self::Show => return None,
            Self::OffBoard(_, source, target) => {
                let name = if Square::parse(&source).is_none() { source } else { target };
                return Some(format!("there is no square {}", name.escape_ascii()));
            }
            Self::Unknown => return Some("there is no such command".into()),
            Self::Play(request) => request,
        };
        let (position, Request { source, target, .. }) = (game.position(), request);
        let has_mover = position.piece_at(source).is_some();
        Some(match (game.judge(request).err()?, position.piece_at(target)) {
            (Refusal::WrongOccupancy(Verb::Move), Some(piece)) if has_mover => {
                format!("there is a {} on {target}", piece.kind.name())
            }
            (Refusal::WrongOccupancy(_), _) if has_mover => {
                format!("there is nothing to take on {target}")
            }
            _ => position.why_illegal(Move::new(source, target, None))?.to_string(),
        })
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, source, target) = match *self {
            Self::Show => return f.write_str("show"),
            Self::Unknown => return f.write_str("xyz"),
            Self::OffBoard(verb, source, target) => (verb, source, target),
            Self::Play(request) => (request.verb, request.source.name(), request.target.name()),
        };
        let verb = if verb == Verb::Move { "mv" } else { "cp" };
        write!(f, "{verb} {} {}", source.escape_ascii(), target.escape_ascii())
    }
}

/// The game after some commands.
pub fn game_after(commands: &[Command]) -> Game {
    let mut game = Game::start();
    commands.iter().for_each(|command| command.apply(&mut game));
    game
}

/// Files to the right and ranks ahead, as `side` sees them.
pub fn offset(source: Square, target: Square, side: Color) -> (i32, i32) {
    let files = i32::from(target.file()) - i32::from(source.file());
    let ranks = i32::from(target.rank()) - i32::from(source.rank());
    (files * side.sign(), ranks * side.sign())
}

/// The offset of a pawn's or a knight's move, and only the signs of any other.
pub fn direction(piece: Piece, source: Square, target: Square) -> (i32, i32) {
    let (files, ranks) = offset(source, target, piece.color);
    match piece.kind {
        PieceKind::Pawn | PieceKind::Knight => (files, ranks),
        _ => (files.signum(), ranks.signum()),
    }
}

fn rule_on(game: &Game, request: Request) -> Option<Ruling> {
    let position = game.position();
    let Some(piece) = position.piece_at(request.source) else {
        return Some(Ruling { rule: rules::EMPTY_SOURCE, accepted: false });
    };
    if may_be_special(position, piece, request) {
        return None;
    }
    let (files, ranks) = offset(request.source, request.target, piece.color);
    let (is_pawn, is_move) = (piece.kind == PieceKind::Pawn, request.verb == Verb::Move);
    let shape = match (files, ranks) {
        (0, 2) if is_pawn && is_move => rules::DOUBLE_STEP,
        _ => rules::shape(piece.kind, request.verb),
    };
    let rule = match game.judge(request) {
        Ok(legal) => {
            // The assignment gives the king four neighbours. And after a check, programs may
            // differ on whether it is mate.
            let is_diagonal_step = piece.kind == PieceKind::King && files != 0 && ranks != 0;
            let is_settled = !is_diagonal_step && !position.gives_check(legal);
            return is_settled.then_some(Ruling { rule: shape, accepted: true });
        }
        Err(Refusal::WrongTurn(..)) => rules::TURN,
        Err(Refusal::OwnPiece(_)) => rules::OWN_PIECE,
        Err(Refusal::WrongOccupancy(Verb::Move)) => rules::MV_TARGET,
        Err(Refusal::WrongOccupancy(Verb::Capture)) => rules::CP_TARGET,
        Err(Refusal::Illegal(_, reason)) => match reason.status() {
            Status::WrongShape => shape,
            Status::PathBlocked if is_pawn && !is_move => shape,
            Status::PathBlocked => rules::blocked(piece.kind)?,
            // The assignment says nothing of leaving the king in check.
            _ => return None,
        },
        Err(_) => return None,
    };
    Some(Ruling { rule, accepted: false })
}

/// Whether some program could take the request for castling, promotion or en passant.
fn may_be_special(position: &Position, piece: Piece, request: Request) -> bool {
    let Request { source, target, .. } = request;
    let (files, ranks) = offset(source, target, piece.color);
    let rank = |square: Square| match piece.color {
        Color::White => square.rank(),
        Color::Black => 7 - square.rank(),
    };
    match piece.kind {
        PieceKind::King => source.file() == 4 && rank(source) == 0 && ranks == 0 && files.abs() > 1,
        PieceKind::Pawn if rank(target) == 7 => true,
        PieceKind::Pawn if rank(source) == 4 && files.abs() == 1 && matches!(ranks, 0 | 1) => {
            let beside = Square::from_coords(target.file(), source.rank());
            beside.and_then(|square| position.piece_at(square)).map(Piece::number)
                == Some(-piece.number())
        }
        _ => false,
    }
}

/// The squares between two that share a line, from the source on.
pub fn between(source: Square, target: Square) -> impl Iterator<Item = Square> {
    let (files, ranks) = offset(source, target, Color::White);
    let is_line = files == 0 || ranks == 0 || files.abs() == ranks.abs();
    let steps = if is_line { files.abs().max(ranks.abs()) } else { 0 };
    let stride = 8 * ranks.signum() + files.signum();
    (1..steps).filter_map(move |step| Square::new((source.index() as i32 + step * stride) as u8))
}

//! The shell's game: the course's own checks, in front of the rules of chess.

use std::fmt;

use super::{Refusal, Reply, Request, Verb, script};
use crate::{
    base::Status,
    chess::{
        AnyPosition, Board, Color, Grid, Illegal, Move, PieceKind, Position, Rules, Setup, Square,
        Variant,
    },
};

/// A game as the shell plays it. It has no history, since the shell knows no draw but stalemate.
/// A student's rules may capture a king, so the position can be any arrangement.
#[derive(Clone, Copy, Debug)]
pub struct Game {
    position: AnyPosition,
}

impl From<Position> for Game {
    fn from(position: Position) -> Self {
        Self { position: position.into() }
    }
}

impl Game {
    /// A game from the starting position.
    pub fn start() -> Self {
        Position::start().into()
    }

    /// A game from the course's board, which must be valid; see [`Setup::from_grid`].
    pub fn from_grid(grid: &Grid, turn: Color) -> crate::Result<Self> {
        Ok(Setup::from_grid(grid, turn, false)?.validate(Rules::default())?.into())
    }

    /// Goes on from the course's board. That cannot show who may castle or take en passant, so
    /// the position that already stands is left as it is.
    pub fn set_grid(&mut self, grid: &Grid, turn: Color) -> crate::Result<()> {
        if (*grid, turn) != (self.to_grid(), self.position.turn()) {
            *self = Self::from_grid(grid, turn)?;
        }
        Ok(())
    }

    /// The same game with the pieces moved about, and with those of its rights that still can hold.
    #[must_use]
    pub fn rearranged(&self, board: Board) -> Self {
        let setup = Setup { board, ..self.position.setup };
        Self { position: AnyPosition::new(setup, false, Variant::CHESS) }
    }

    /// How the game stands.
    pub fn position(&self) -> &AnyPosition {
        &self.position
    }

    /// The course's board.
    pub fn to_grid(&self) -> Grid {
        self.position.board().to_grid()
    }

    /// The checks that come before the rules of chess: the turn, and what stands on the squares.
    pub fn check_squares(&self, request: Request) -> Result<(), Refusal> {
        let (verb, turn, board) = (request.verb, self.position.turn(), self.position.board());
        let (mover, victim) = (board.piece_at(request.source), board.piece_at(request.target));

        if mover.is_some_and(|piece| piece.color != turn) {
            return Err(Refusal::WrongTurn(verb, turn));
        }
        let hits_own_piece = mover.is_some() && victim.is_some_and(|piece| piece.color == turn);
        if verb == Verb::Capture && hits_own_piece {
            return Err(Refusal::OwnPiece(turn));
        }
        let suits_verb = victim.is_some() == (verb == Verb::Capture)
            || self.en_passant_target(request).is_some();
        if mover.is_none() || !suits_verb {
            return Err(Refusal::WrongOccupancy(verb));
        }
        Ok(())
    }

    /// The legal move that `request` means, or the first refusal that applies.
    pub fn judge(&self, request: Request) -> Result<Move, Refusal> {
        self.check_squares(request)?;
        let meant = self.meant_by(request);
        self.position.check_move(meant).map_err(|why| Refusal::Illegal(request.verb, why))?;
        Ok(meant)
    }

    /// Whether `request` takes a pawn to its last rank.
    pub fn promotes(&self, request: Request) -> bool {
        let last_rank = if self.position.turn() == Color::White { 7 } else { 0 };
        self.is(PieceKind::Pawn, request.source) && request.target.rank() == last_rank
    }

    /// Plays `request`, or refuses it and changes nothing.
    pub fn play(&mut self, request: Request) -> Reply {
        self.judge(request).map_or_else(Reply::Refused, |_| self.play_unchecked(request))
    }

    /// Plays `request`, legal or not.
    pub fn play_unchecked(&mut self, request: Request) -> Reply {
        let meant = self.meant_by(request);
        let is_blocked = |why: Illegal| why.status() == Status::PathBlocked;
        if self.is(PieceKind::King, request.source)
            && self.position.check_move(meant).is_err_and(is_blocked)
        {
            // The king goes alone, since the rook would land on another piece.
            self.position.setup.castling_rooks &= !self.position.us();
        }
        self.position = self.position.after(meant);

        match self.position.outcome() {
            Some(outcome) => outcome.winner.map_or(Reply::Stalemate, Reply::Checkmate),
            None if self.position.is_check() => Reply::Check,
            None => Reply::Played,
        }
    }

    /// Why the assignment decides otherwise than a student's function, which has `allowed` a
    /// request or not. It gives the king four neighbours, and says nothing of check, castling or en
    /// passant; so where only those matter, either answer is right.
    pub fn why_wrong(&self, request: Request, allowed: bool) -> Option<String> {
        let Request { source, target, .. } = request;
        match self.judge(request) {
            Err(Refusal::Illegal(_, why)) if allowed => {
                let is_about_check = matches!(
                    why.status(),
                    Status::KingIntoCheck
                        | Status::StillInCheck
                        | Status::ExposesKing
                        | Status::CastlingOutOfCheck
                        | Status::CastlingThroughCheck
                );
                (!is_about_check).then(|| why.to_string())
            }
            Ok(legal) if !allowed => {
                let steps =
                    source.file().abs_diff(target.file()) + source.rank().abs_diff(target.rank());
                let is_open = (self.is(PieceKind::King, source) && steps > 1)
                    || self.is(PieceKind::King, target)
                    || self.position.is_en_passant(legal);
                (!is_open).then(|| self.describe_legal(request))
            }
            _ => None,
        }
    }

    /// Says that a move is legal: "the pawn on e2 may move to e4".
    pub fn describe_legal(&self, Request { source, target, .. }: Request) -> String {
        let board = self.position.board();
        let piece = board.kind_at(source).map_or("piece", PieceKind::name);
        match board.kind_at(target).map(PieceKind::name) {
            Some(victim) => format!("the {piece} on {source} may take the {victim} on {target}"),
            None => format!("the {piece} on {source} may move to {target}"),
        }
    }

    /// The answer to `show`.
    pub fn show(&self) -> Reply {
        Reply::Board(self.to_grid())
    }

    /// Runs each line of `commands`, up to a `quit`, and writes what the shell would print. There
    /// are no prompts and no questions.
    pub fn run(&mut self, commands: &[u8], out: &mut impl fmt::Write) -> fmt::Result {
        script::run(commands, out, |request| match request {
            Some(request) => self.play(request),
            None => self.show(),
        })
    }

    /// The move that `request` stands for, legal or not. A pawn becomes a queen by default.
    fn meant_by(&self, request: Request) -> Move {
        let target = self.en_passant_target(request).unwrap_or(request.target);
        let promotion = request.promotion.or(self.promotes(request).then_some(PieceKind::Queen));
        Move::new(request.source, target, promotion)
    }

    /// Where the pawn lands, if `request` names that square or the pawn taken en passant. A
    /// pinned pawn counts too: its attempt is illegal, and not a capture on an empty square.
    fn en_passant_target(&self, request: Request) -> Option<Square> {
        let passed = self.position.setup.en_passant?;
        let landed = self.position.en_passant_victim(passed);
        let Request { verb, source, target, .. } = request;
        let is_beside =
            source.rank() == landed.rank() && source.file().abs_diff(landed.file()) == 1;
        let is_named = target == passed || (verb == Verb::Capture && target == landed);
        (self.is(PieceKind::Pawn, source) && is_beside && is_named).then_some(passed)
    }

    fn is(&self, kind: PieceKind, square: Square) -> bool {
        self.position.board().kind_at(square) == Some(kind)
    }
}

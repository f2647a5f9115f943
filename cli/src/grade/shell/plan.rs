//! Seeded games that try every kind of legal move, with every kind of wrong command in between.
//!
//! Each command falls into some cases, such as "a black rook captures three squares to the left".
//! The planner prefers moves with cases that it has not covered, and types a wrong command only if
//! its case is new. The games are the same for every student who makes the same mistakes.

use std::collections::HashSet;

use destrier::{
    chess::{Bitboard, Move, MoveFilter, Piece, PieceKind, Position, Square},
    classic::{Request, Verb},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    avoided::Avoided,
    command::{Command, Ruling, between, direction, offset},
    endings::Endings,
    game::Game,
};

pub const GAMES: usize = 12;
const PLIES: usize = 140;
const VERBS: [Verb; 2] = [Verb::Move, Verb::Capture];

/// A piece's number, whether it captures, and what else sets the case apart.
type Case = (i8, bool, Detail);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Detail {
    /// Of a legal move.
    Direction(i32, i32),
    /// Pawns are also told apart by file, since mistakes are common at the board's edges.
    Offset(i32, i32, Option<u8>),
    Target(Square),
    Victim(i32),
    /// A wrong offset, whether the line is clear, and a pawn's square.
    Shape(i32, i32, bool, Option<Square>),
    /// The direction; whether blockers stand next to the source, in the middle and next to the
    /// target; and whether any is the mover's own.
    Blocked(i32, i32, [bool; 3], bool),
    /// The direction, and the colour on the target.
    Occupancy(i32, i32, i32),
    WrongTurn,
    OffBoard([u8; 2]),
}

#[derive(Clone)]
pub struct Planner {
    avoided: Avoided,
    /// The rulings that occur in the games so far.
    pub rulings: HashSet<Ruling>,
    /// The wrong commands that were left out of them, since nothing can follow.
    pub endings: Endings,
    covered: HashSet<Case>,
    random: Xoshiro256PlusPlus,
}

impl Planner {
    pub fn new() -> Self {
        Self {
            avoided: Avoided::default(),
            rulings: HashSet::new(),
            endings: Endings::default(),
            covered: HashSet::new(),
            random: Xoshiro256PlusPlus::seed_from_u64(1),
        }
    }

    /// The next game, in which nothing that is `avoided` occurs.
    pub fn game(&mut self, avoided: &Avoided) -> Vec<Command> {
        self.avoided.clone_from(avoided);
        let (mut game, mut commands) = (Game::start(), Vec::new());
        let (mut history, mut moves) = (vec![*game.position()], Vec::new());
        for _ in (1..=PLIES).take_while(|&plies| avoided.allows_plies(plies)) {
            for command in self.wrong_commands(&game) {
                match avoided.usable_last(command, &game) {
                    Some(ruling) => self.endings.add(ruling.rule, &moves, command, &game),
                    None => self.add_if_usable(command, &game, &mut commands),
                }
            }
            let Some(chosen) = self.choose(&game, &history) else { break };
            self.covered.extend(cases_of(game.position(), chosen));
            let command = Command::mv_or_cp(game.position(), chosen.from(), chosen.to());
            self.add_if_usable(command, &game, &mut commands);
            command.apply(&mut game);
            self.add_if_usable(Command::Show, &game, &mut commands);
            history.push(*game.position());
            moves.push(command);
        }
        commands
    }

    fn add_if_usable(&mut self, command: Command, game: &Game, commands: &mut Vec<Command>) {
        if let Some(ruling) = self.avoided.usable(command, game) {
            self.rulings.insert(ruling);
            commands.push(command);
        }
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.random.random_range(0..items.len())])
    }

    /// The best legal move. None leads to a position that a program might call a draw.
    fn choose(&mut self, game: &Game, history: &[Position]) -> Option<Move> {
        let position = game.position();
        let mut scored = Vec::new();
        for &legal in position.legal_moves().iter() {
            let after = position.after(legal);
            let is_far_from_a_draw = after.halfmove_clock() < 90
                && after.board().occupied().len() > 8
                && after.legal_move_count() > 8
                && !history.iter().any(|earlier| earlier.board() == after.board());
            let command = Command::mv_or_cp(position, legal.from(), legal.to());
            if is_far_from_a_draw && self.avoided.usable(command, game).is_some() {
                // Rare captures come about only if the other side walks into them.
                let replies = after.filtered_moves(MoveFilter::CAPTURES);
                let reply_novelty = replies.iter().map(|&reply| self.novelty(&after, reply)).max();
                let capture_cost = if position.is_capture(legal) { 6 } else { 0 };
                let score =
                    2 * self.novelty(position, legal) + reply_novelty.unwrap_or(0) - capture_cost;
                scored.push((score + self.random.random_range(0..4), legal));
            }
        }
        scored.into_iter().max_by_key(|&(score, _)| score).map(|(_, legal)| legal)
    }

    fn novelty(&self, position: &Position, legal: Move) -> i32 {
        let (files, ranks) = offset(legal.from(), legal.to(), position.turn());
        let is_king = legal.from() == position.king(position.turn());
        let is_unsettled = legal.promotion().is_some()
            || position.is_en_passant(legal)
            || (is_king && files != 0 && ranks != 0);
        if is_unsettled {
            return 0;
        }
        let worth = cases_of(position, legal).into_iter().zip([24, 4, 1, 4]);
        worth.filter(|(case, _)| !self.covered.contains(case)).map(|(_, worth)| worth).sum()
    }

    /// Moves out of turn come first, so that a turn that did not pass is blamed on the right rule.
    fn wrong_commands(&mut self, game: &Game) -> Vec<Command> {
        let position = game.position();
        let mut commands = self.out_of_turn(position);

        let own: Vec<_> = position.board().by_color(position.turn()).into_iter().collect();
        // Every piece is tried at the start, and then three at each move.
        let is_start = position.fullmove_number() == 1;
        let sample: Vec<_> = (0..3).filter_map(|_| self.pick(&own)).collect();
        for source in if is_start { own } else { sample } {
            for (target, verb) in Square::all().flat_map(|target| VERBS.map(|verb| (target, verb)))
            {
                let request = Request { verb, source, target, promotion: None };
                if self.is_new_mistake(game, request) {
                    commands.push(Command::Play(request));
                }
            }
            commands.extend(self.off_board(position, source));
        }

        if self.random.random_range(0..8) == 0 {
            let (squares, empty): (Vec<_>, Vec<_>) =
                (Square::all().collect(), (!position.board().occupied()).into_iter().collect());
            if let (Some(source), Some(target)) = (self.pick(&empty), self.pick(&squares)) {
                // A program may take an empty square for its last kind of piece, the king.
                let beside = |&to: &Square| {
                    let (files, ranks) = offset(source, to, position.turn());
                    files.abs() + ranks.abs() == 1
                };
                let targets = Square::all().filter(beside).chain([target]);
                commands.extend(targets.map(|to| Command::mv_or_cp(position, source, to)));
                commands.push(Command::Unknown);
            }
        }
        commands
    }

    fn out_of_turn(&mut self, position: &Position) -> Vec<Command> {
        let mut passed = *position;
        passed.pass().expect("no planned move gives check");
        let moves = passed.legal_moves();
        let mut chosen: Vec<_> = [(); 2].iter().filter_map(|()| self.pick(&moves)).collect();
        chosen.extend(moves.iter().filter(|&&legal| {
            let (piece, captures, _) = cases_of(&passed, legal)[0];
            self.covered.insert((piece, captures, Detail::WrongTurn))
        }));
        chosen.iter().map(|legal| Command::mv_or_cp(position, legal.from(), legal.to())).collect()
    }

    fn is_new_mistake(&mut self, game: &Game, request: Request) -> bool {
        let (position, Request { verb, source, target, .. }) = (game.position(), request);
        let (board, turn) = (position.board(), position.turn());
        let (files, ranks) = offset(source, target, turn);
        let (piece, occupant) = (board.number_at(source), board.number_at(target).signum());
        let is_pawn = board.kind_at(source) == Some(PieceKind::Pawn);
        let suits_verb = occupant == if verb == Verb::Move { 0 } else { -turn.sign() };

        // A move to the piece's own square comes late, so that a simpler command finds the same
        // mistake first: its board cannot show whether the move was played or the piece was lost.
        let stays = source == target && position.fullmove_number() > 10;

        let detail = if suits_verb {
            let line = || between(source, target).map(|square| board.piece_at(square));
            let is_clear = line().all(|piece| piece.is_none());
            let empty_board_reach = position.piece_at(source).filter(|_| !is_pawn && !is_clear);
            if empty_board_reach.is_some_and(|piece| slides_to(piece, source, target)) {
                let line: Vec<_> = line().collect();
                let middle = line.get(1..line.len() - 1).unwrap_or_default();
                let places = [&line[..1], middle, &line[line.len() - 1..]];
                let places = places.map(|place| place.iter().any(Option::is_some));
                let has_own = line.iter().flatten().any(|piece| piece.color == turn);
                Detail::Blocked(files.signum(), ranks.signum(), places, has_own)
            } else {
                let is_step = is_pawn && files == 0 && (ranks == 2 || ranks == -1);
                Detail::Shape(files, ranks, is_clear, is_step.then_some(source))
            }
        } else if stays
            || board.attacks_from(source).contains(target)
            || (is_pawn && files == 0 && matches!(ranks, 1 | 2))
        {
            let ranks = if is_pawn { ranks } else { ranks.signum() };
            Detail::Occupancy(files.signum(), ranks, occupant)
        } else {
            return false;
        };
        let case = (piece as i8, verb == Verb::Capture, detail);
        let (avoided, command) = (&self.avoided, Command::Play(request));
        !self.covered.contains(&case)
            && avoided
                .usable_last(command, game)
                .or_else(|| avoided.usable(command, game))
                .is_some_and(|ruling| !ruling.accepted)
            && self.covered.insert(case)
    }

    /// Steps over the edge by a piece that stands near it, and the same steps from outside.
    fn off_board(&mut self, position: &Position, source: Square) -> Vec<Command> {
        let ([file, rank], piece) = (source.name(), position.board().number_at(source) as i8);
        let mut commands = Vec::new();
        for (files, ranks) in (-2..=2).flat_map(|files| (-2..=2).map(move |ranks| (files, ranks))) {
            let name = [file.wrapping_add_signed(files), rank.wrapping_add_signed(ranks)];
            let is_outside = name[0].is_ascii_lowercase()
                && name[1].is_ascii_digit()
                && Square::parse(&name).is_none();
            let step = [files.cast_unsigned(), ranks.cast_unsigned()];
            if is_outside && self.covered.insert((piece, false, Detail::OffBoard(step))) {
                commands.extend(VERBS.map(|verb| Command::OffBoard(verb, source.name(), name)));
                commands.extend(VERBS.map(|verb| Command::OffBoard(verb, name, source.name())));
            }
        }
        commands
    }
}

fn cases_of(position: &Position, legal: Move) -> [Case; 4] {
    let (board, source, target) = (position.board(), legal.from(), legal.to());
    let (files, ranks) = offset(source, target, position.turn());
    let piece = board.piece_at(source).expect("a legal move has a piece");
    let (right, ahead) = direction(piece, source, target);
    let file = (piece.kind == PieceKind::Pawn).then_some(source.file());
    let victim = Detail::Victim(board.number_at(target));
    [
        Detail::Direction(right, ahead),
        Detail::Offset(files, ranks, file),
        Detail::Target(target),
        victim,
    ]
    .map(|detail| (piece.number() as i8, position.is_capture(legal), detail))
}

/// Whether a piece would reach the target on an empty board.
fn slides_to(piece: Piece, source: Square, target: Square) -> bool {
    piece.attacks(source, Bitboard::EMPTY).contains(target)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_of_both_sides_moves_and_captures_in_every_direction() {
        let mut directions = HashSet::new();
        let mut planner = Planner::new();
        for commands in (0..GAMES).map(|_| planner.game(&Avoided::default())) {
            let mut game = Game::start();
            for command in commands {
                if let Command::Play(request) = command
                    && let Ok(legal) = game.judge(request)
                {
                    directions.insert(cases_of(game.position(), legal)[0]);
                }
                command.apply(&mut game);
            }
        }
        // A pawn has two steps and two captures; the king's diagonals are left open.
        for (piece, expected) in (1..=6).zip([2, 8, 4, 4, 8, 4]) {
            for case in [(piece, false), (piece, true), (-piece, false), (-piece, true)] {
                let found = directions.iter().filter(|found| (found.0, found.1) == case).count();
                assert_eq!(found, expected, "{case:?}");
            }
        }
    }
}

//! Finding short openings that lead up to the commands at which a shell went wrong.

use std::collections::HashSet;

use destrier::{
    chess::{Bitboard, Board, Piece, PieceKind, Square},
    classic::Request,
};

use super::{
    avoided::Avoided,
    command::{Command, Ruling, between, game_after, offset},
    game::Game,
};

/// How many games the search keeps at each ply, and how far it goes.
const BEAM: usize = 60;
const PLIES: usize = 24;

/// Ever shorter openings after which the referee judges `ending` in the same words. The later ones
/// have less in common with `opening`.
pub fn shorter(opening: &[Command], ending: &[Command], avoided: &Avoided) -> Vec<Vec<Command>> {
    let original = game_after(opening);
    let wanted = judgements(original, ending);
    let is_equivalent = |game: &Game| judgements(*game, ending) == wanted;

    let next = |opening: &Vec<Command>| two_plies_fewer(opening, ending, avoided).next();
    let mut openings: Vec<_> = std::iter::successors(next(&opening.to_vec()), next).collect();
    let shortest = openings.last().map_or(opening.len(), Vec::len);
    openings.extend(search(
        &placement(&original, ending),
        shortest.min(PLIES),
        avoided,
        is_equivalent,
    ));
    openings
}

/// The openings with one move fewer for each side, after which `ending` is judged in the same words.
pub fn two_plies_fewer<'a>(
    opening: &[Command],
    ending: &'a [Command],
    avoided: &'a Avoided,
) -> impl Iterator<Item = Vec<Command>> + use<'a> {
    let wanted = judgements(game_after(opening), ending);
    let [white, black] = [0, 1].map(|side| one_move_fewer(opening, side));
    let count = black.len();
    (0..white.len() * count).filter_map(move |pair| {
        let (moves, game) = interleave([&white[pair / count], &black[pair % count]], avoided)?;
        (judgements(game, ending) == wanted).then_some(moves)
    })
}

/// An opening without the `avoided` moves, after which `ending` is judged in the same words and
/// gives check or not, as it does after `opening`.
pub fn other(opening: &[Command], ending: &[Command], avoided: &Avoided) -> Option<Vec<Command>> {
    let outcome = |mut game: Game| {
        let judged = judgements(game, ending);
        ending.iter().for_each(|command| command.apply(&mut game));
        (judged, game.position().is_check())
    };
    let original = game_after(opening);
    let wanted = outcome(original);
    let mut placement = placement(&original, ending);
    if wanted.1 {
        let position = *game_after(&[opening, ending].concat()).position();
        let king = position.king(position.turn());
        let checkers = position.board().attackers(!position.turn(), king).into_iter();
        let lines = checkers.flat_map(|checker| between(checker, king).chain([checker, king]));
        placement.extend(lines.map(|square| (square, original.position().piece_at(square))));
    }
    search(&placement, PLIES, avoided, |game| outcome(*game) == wanted)
}

/// What stands on the squares that matter to some commands.
type Placement = Vec<(Square, Option<Piece>)>;
type Judgement = (Option<Ruling>, Option<String>, Placement);

fn judgements(mut game: Game, ending: &[Command]) -> Vec<Judgement> {
    let judge = |command: &Command| {
        let pieces = placement(&game, &[*command]);
        let judgement = (command.ruling(&game), command.why_refused(&game), pieces);
        command.apply(&mut game);
        judgement
    };
    ending.iter().map(judge).collect()
}

/// The squares that a command names and, unless a knight leaps them, those between.
fn squares(command: Command, board: &Board) -> impl Iterator<Item = Square> {
    let ends = match command {
        Command::Play(request) => [Some(request.source), Some(request.target)],
        Command::OffBoard(_, source, target) => [source, target].map(|name| Square::parse(&name)),
        _ => [None; 2],
    };
    let slide =
        ends[0].zip(ends[1]).filter(|ends| board.kind_at(ends.0) != Some(PieceKind::Knight));
    let path = slide.into_iter().flat_map(|(from, to)| between(from, to));
    ends.into_iter().flatten().chain(path)
}

/// One side's moves, in each way of leaving one out. A piece's next move then starts where the
/// omitted one did.
fn one_move_fewer(opening: &[Command], side: usize) -> Vec<Vec<Request>> {
    let own = opening.iter().skip(side).step_by(2).filter_map(|command| match command {
        Command::Play(request) => Some(*request),
        _ => None,
    });
    let own: Vec<_> = own.collect();
    let without = |place: usize| {
        let mut rest = own.clone();
        let omitted = rest.remove(place);
        if let Some(next) = rest[place..].iter_mut().find(|next| next.source == omitted.target) {
            next.source = omitted.source;
        }
        rest
    };
    (0..own.len()).rev().map(without).collect()
}

/// The game in which the two sides make these moves, if they are all legal and usable.
fn interleave(sides: [&[Request]; 2], avoided: &Avoided) -> Option<(Vec<Command>, Game)> {
    let (mut moves, mut game) = (Vec::new(), Game::start());
    for ply in 0..sides[0].len() + sides[1].len() {
        let Request { source, target, .. } = *sides[ply % 2].get(ply / 2)?;
        moves.push(play(&mut game, source, target, avoided)?);
    }
    Some((moves, game))
}

fn play(game: &mut Game, source: Square, target: Square, avoided: &Avoided) -> Option<Command> {
    let command = Command::mv_or_cp(game.position(), source, target);
    avoided.usable(command, game).filter(|ruling| ruling.accepted)?;
    command.apply(game);
    Some(command)
}

fn placement(game: &Game, ending: &[Command]) -> Placement {
    let squares = ending.iter().flat_map(|command| squares(*command, game.position().board()));
    squares.map(|square| (square, game.position().piece_at(square))).collect()
}

/// A beam search for a game of fewer than `plies` moves that reaches `placement`.
fn search(
    placement: &Placement,
    plies: usize,
    avoided: &Avoided,
    is_equivalent: impl Fn(&Game) -> bool,
) -> Option<Vec<Command>> {
    let distance = |game: &Game| -> usize {
        let board = game.position().board();
        let wrong = placement.iter().filter(|&&(square, wanted)| board.piece_at(square) != wanted);
        let cost = |&(square, wanted): &(Square, Option<Piece>)| {
            board.piece_at(square).map_or(0, |piece| moves_to_clear(board, piece, square))
                + wanted.map_or(0, |piece| moves_needed(board, piece, square))
        };
        wrong.map(cost).sum()
    };
    let mut beam = vec![(distance(&Game::start()), Game::start(), Vec::new())];
    for _ in 0..plies {
        if let Some((.., moves)) =
            beam.iter().find(|(far, game, _)| *far == 0 && is_equivalent(game))
        {
            return Some(moves.clone());
        }
        let (mut next, mut seen) = (Vec::new(), HashSet::new());
        for (_, game, moves) in &beam {
            for legal in game.position().legal_moves().iter() {
                let mut game = *game;
                if let Some(command) = play(&mut game, legal.from(), legal.to(), avoided)
                    && seen.insert(*game.position().board())
                {
                    next.push((distance(&game), game, [moves, &[command][..]].concat()));
                }
            }
        }
        next.sort_by_key(|&(far, ..)| far);
        next.truncate(BEAM);
        beam = next;
    }
    None
}

/// Roughly how many moves it takes to get a piece out of the way. A pawn leaves its file only by
/// taking or being taken.
fn moves_to_clear(board: &Board, piece: Piece, square: Square) -> usize {
    let can_take = (board.attacks_from(square) & board.by_color(!piece.color)).any();
    let can_go = can_take || board.attackers(!piece.color, square).any();
    if piece.kind != PieceKind::Pawn {
        1
    } else if can_go {
        2
    } else {
        4
    }
}

/// Roughly how many moves the nearest such piece needs to get to `goal`.
fn moves_needed(board: &Board, piece: Piece, goal: Square) -> usize {
    const FAR: usize = 12;
    let pieces = board.by_kind(piece.kind) & board.by_color(piece.color);
    let stepping = |from: Square| {
        let (files, ranks) = offset(from, goal, piece.color);
        let in_the_way = between(from, goal).filter(|&square| board.occupied().contains(square));
        let steps = match piece.kind {
            PieceKind::Pawn if ranks < files.abs() => return FAR,
            PieceKind::Pawn => ranks + 2 * files.abs(),
            _ => ranks.abs() + files.abs(),
        };
        steps as usize + in_the_way.count()
    };
    if matches!(piece.kind, PieceKind::Pawn | PieceKind::King) {
        return pieces.into_iter().map(stepping).min().unwrap_or(FAR);
    }
    let mut reached = goal.bit();
    for moves in 1..=5 {
        let free = reached & (!board.occupied() | goal.bit());
        let attacks = free.into_iter().map(|square| piece.attacks(square, board.occupied()));
        reached = attacks.fold(Bitboard::EMPTY, |all, more| all | more) | reached;
        if (reached & pieces).any() {
            return moves;
        }
    }
    if pieces.any() { 6 } else { FAR }
}

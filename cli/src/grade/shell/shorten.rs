//! Cutting a long game that went wrong down to a few commands that show the same mistake.

use std::io;

use destrier::classic::Game;

use super::{
    command::{Command, game_after},
    opening, rules,
    trial::{Failure, Shell},
};

/// In the result, the last command goes wrong. An earlier one that is no legal move is kept only
/// if the failure needs it.
pub fn shorten(shell: &Shell, failure: Failure) -> io::Result<Failure> {
    let failure = drop_non_moves(shell, shortest_failing_prefix(shell, failure)?)?;
    let games = shorter_games(&failure.commands);
    let failure = bisect(shell, failure, games.len(), |step| games[step - 1].clone())?;
    // The new opening may itself go wrong.
    shortest_failing_prefix(shell, failure)
}

fn shortest_failing_prefix(shell: &Shell, failure: Failure) -> io::Result<Failure> {
    let whole = failure.commands.clone();
    bisect(shell, failure, whole.len(), |cut| whole[..whole.len() - cut].to_vec())
}

/// Of ever shorter lists, numbered from 1 to `steps`, finds one that fails where the next does not.
fn bisect(
    shell: &Shell,
    mut failure: Failure,
    steps: usize,
    list: impl Fn(usize) -> Vec<Command>,
) -> io::Result<Failure> {
    let (mut fails, mut passes) = (0, steps + 1);
    // The shortest is tried first: it usually fails.
    let mut step = steps;
    while fails + 1 < passes {
        match shell.attempt(&list(step))? {
            Some(shorter) => (failure, fails) = (shorter, step),
            None => passes = step,
        }
        step = (fails + passes) / 2;
    }
    Ok(failure)
}

/// The places of the commands before the last that are no legal moves.
pub fn non_move_indices(commands: &[Command]) -> Vec<usize> {
    let mut game = Game::start();
    let is_no_move = |&place: &usize| {
        let turn = game.position().turn();
        commands[place].apply(&mut game);
        game.position().turn() == turn
    };
    (0..commands.len().saturating_sub(1)).filter(is_no_move).collect()
}

/// Drops the commands that are no legal moves: from the front, and then from the back.
fn drop_non_moves(shell: &Shell, mut failure: Failure) -> io::Result<Failure> {
    for from_the_back in [false, true] {
        let commands = failure.commands.clone();
        let mut non_moves = non_move_indices(&commands);
        if from_the_back {
            non_moves.reverse();
        }
        failure = bisect(shell, failure, non_moves.len(), |count| {
            let kept = (0..commands.len()).filter(|place| !non_moves[..count].contains(place));
            kept.map(|place| commands[place]).collect()
        })?;
    }
    Ok(failure)
}

/// Ever shorter games with the same ending.
fn shorter_games(commands: &[Command]) -> Vec<Vec<Command>> {
    let Some(last) = commands.len().checked_sub(1) else { return Vec::new() };
    let mut split = non_move_indices(commands).first().copied().unwrap_or(last);
    let ruling = commands[last].ruling(&game_after(&commands[..last]));
    if split == last && ruling.is_some_and(|ruling| ruling.rule == rules::TURN) {
        // The move before may be the one that did not pass the turn.
        split = split.saturating_sub(1);
    }
    let (opening, ending) = commands.split_at(split);
    let shorter = opening::shorter(opening, ending);
    shorter.iter().map(|opening| [opening, ending].concat()).collect()
}

//! Cutting a long game that went wrong down to a few commands that show the same mistake.

use std::{io, time::Duration};

use super::{
    avoided::Avoided,
    command::{Command, game_after},
    game::Game,
    opening, rules,
    trial::{Failure, Shell},
};

/// In the result, the last command goes wrong. An earlier one that is no legal move is kept only
/// if the failure needs it.
pub fn to_the_mistake(shell: &Shell, failure: Failure) -> io::Result<Failure> {
    without_long_waits(shell, failure, |shell, failure| {
        drop_non_moves(shell, shortest_failing_prefix(shell, failure)?)
    })
}

/// Reaches the same mistake by fewer moves, none of which is known to go wrong.
pub fn the_opening(shell: &Shell, avoided: &Avoided, failure: Failure) -> io::Result<Failure> {
    without_long_waits(shell, failure, |shell, failure| {
        let (start, ending) = split(&failure.commands);
        let openings = opening::shorter(start, ending, avoided);
        let games: Vec<_> = openings.iter().map(|start| [start, ending].concat()).collect();
        let failure = bisect(shell, failure, games.len(), |step| games[step - 1].clone())?;
        let failure = drop_pairs_of_moves(shell, avoided, failure)?;
        // The new opening may itself go wrong.
        shortest_failing_prefix(shell, failure)
    })
}

/// A hang is shortened under a brief time limit, and the result is then tried under the full one.
fn without_long_waits(
    shell: &Shell,
    failure: Failure,
    shorten: impl Fn(&Shell, Failure) -> io::Result<Failure>,
) -> io::Result<Failure> {
    if !failure.run.timed_out() {
        return shorten(shell, failure);
    }
    let program = shell.program.with_timeout(4 * shell.start_up + Duration::from_millis(300));
    let whole = failure.commands.clone();
    let short = shorten(&Shell { program, ..shell.clone() }, failure)?;
    if short.commands == whole {
        return Ok(short);
    }
    match shell.attempt(&short.commands)? {
        Some(confirmed) => Ok(confirmed),
        // The machine was only slow, so the brief limit cannot be trusted.
        None => shell.attempt(&whole)?.map_or(Ok(short), |failure| shorten(shell, failure)),
    }
}

fn shortest_failing_prefix(shell: &Shell, mut failure: Failure) -> io::Result<Failure> {
    // Two runs are enough in the commonest case, a good move that was not played.
    if let Some(index) = first_move_not_shown(shell, &failure)
        && let Some(shorter) = shell.attempt(&failure.commands[..=index])?
    {
        match shell.attempt(&failure.commands[..index])? {
            Some(even_shorter) => failure = even_shorter,
            None => return Ok(shorter),
        }
    }
    let whole = failure.commands.clone();
    bisect(shell, failure, whole.len(), |cut| whole[..whole.len() - cut].to_vec())
}

fn first_move_not_shown(shell: &Shell, failure: &Failure) -> Option<usize> {
    failure.board?;
    let (boards, mut game) = (shell.layout.boards(&failure.run.stdout), Game::start());
    failure.commands.iter().position(|command| {
        let turn = game.position().turn();
        command.apply(&mut game);
        game.position().turn() != turn && !boards.contains(&game.position().to_grid())
    })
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

/// A mistake may depend on squares that have nothing to do with the move. Then the shortest openings
/// do not show it, and each move that is left out has to be tried.
fn drop_pairs_of_moves(
    shell: &Shell,
    avoided: &Avoided,
    mut failure: Failure,
) -> io::Result<Failure> {
    const SHORT_ENOUGH: usize = 16;
    const MOST_RUNS: usize = 80;
    let mut runs = 0;
    'shorter: while failure.commands.len() > SHORT_ENOUGH && !failure.run.timed_out() {
        let commands = failure.commands.clone();
        let (start, ending) = split(&commands);
        // Neighbours in this list leave out the same move of White's.
        for start in
            opening::two_plies_fewer(start, ending, avoided).step_by(3).take(MOST_RUNS - runs)
        {
            runs += 1;
            if let Some(shorter) = shell.attempt(&[&start, ending].concat())? {
                failure = shorter;
                continue 'shorter;
            }
        }
        break;
    }
    Ok(failure)
}

/// The opening, which may be replaced, and the commands that show the mistake.
fn split(commands: &[Command]) -> (&[Command], &[Command]) {
    let Some(last) = commands.len().checked_sub(1) else { return (&[], &[]) };
    let mut split = non_move_indices(commands).first().copied().unwrap_or(last);
    let ruling = commands[last].ruling(&game_after(&commands[..last]));
    if split == last && ruling.is_some_and(|ruling| ruling.rule == rules::TURN) {
        // The move before may be the one that did not pass the turn.
        split = split.saturating_sub(1);
    }
    commands.split_at(split)
}

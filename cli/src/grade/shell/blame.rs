//! Naming the rule that a shortened failure breaks, and wording it.

use destrier::chess::{Grid, Square};

use super::{
    command::{Command, game_after},
    game::Game,
    layout, rules,
    shorten::non_move_indices,
    trial::{Failure, script},
};
use crate::grade::{
    program::Ending,
    report::{Evidence, Report, Rule},
};

pub struct Blame {
    pub rule: Rule,
    pub evidence: Evidence,
    /// The command that caused the failure, and the game in which it was typed.
    pub culprit: Command,
    pub game: Game,
    /// Whether no command means to this shell what it should.
    pub hides_everything: bool,
}

/// `report` has the mistakes that are known already.
pub fn blame(failure: &Failure, report: &Report) -> Blame {
    let commands =
        if failure.commands.is_empty() { &[Command::Show] } else { &failure.commands[..] };
    let (input, last) = (script(&failure.commands), commands.len() - 1);
    // A wrong command is left in only if it does harm, even if that shows later.
    let index = non_move_indices(commands).first().copied().unwrap_or(last);
    let (culprit, game) = (commands[index], game_after(&commands[..index]));
    let own_rule = culprit.ruling(&game).map_or(rules::NO_CHANGE, |ruling| ruling.rule);
    let blame = |rule, evidence| Blame { rule, evidence, culprit, game, hides_everything: false };

    let Some(printed) = failure.board else {
        let message = format!("after {culprit}, your program {}", how_it_ended(failure));
        let rule = if culprit == Command::Show { rules::SHOW } else { own_rule };
        return blame(rule, Evidence::new(message, &input).quoting(&failure.run));
    };
    let expected = game_after(commands).position().to_grid();
    let evidence = |message| boards(message, &input, &expected, &printed);

    let before_last = game_after(&commands[..last]);
    if let Some(other) = taken_upside_down(commands[last], &before_last, &printed) {
        let cause = "it counts the ranks from the wrong end";
        let message = format!("your program took {} for {other}: {cause}", commands[last]);
        return Blame { hides_everything: true, ..blame(rules::MV_EFFECT, evidence(message)) };
    }
    let (rule, message) = describe(commands[last], &before_last, &printed, report);
    if index == last {
        return blame(rule, evidence(message));
    }
    // If one of these two is accepted, no piece need be seen to move.
    let is_unseen = [rules::OFF_BOARD, rules::EMPTY_SOURCE].contains(&own_rule);
    let message = format!("after {culprit}, which must change nothing, {message}");
    blame(if is_unseen { own_rule } else { rules::NO_CHANGE }, evidence(message))
}

pub fn too_long(failure: &Failure) -> Evidence {
    let (count, ending) = (failure.commands.len(), how_it_ended(failure));
    let message =
        format!("after {count} commands your program {ending}, but not in a shorter game");
    Evidence::new(message, &script(&failure.commands)).quoting(&failure.run)
}

fn how_it_ended(failure: &Failure) -> String {
    failure.run.abnormal_end().unwrap_or_else(|| match failure.run.ending {
        Ending::Exited(status) if !status.success() => format!("ended too soon ({status})"),
        _ => "ended, or printed no board that can be read".into(),
    })
}

pub fn boards(message: String, input: &str, expected: &Grid, printed: &Grid) -> Evidence {
    Evidence::new(message, input)
        .comparing(layout::draw(expected, printed), layout::draw(printed, expected))
}

fn describe(command: Command, game: &Game, printed: &Grid, report: &Report) -> (Rule, String) {
    let rule = command.ruling(game).map_or(rules::NO_CHANGE, |ruling| ruling.rule);
    let before = game.position().board();
    match (command, command.why_refused(game)) {
        (Command::Play(request), None) if *printed == before.to_grid() => {
            let reason = game.shell().describe_legal(request);
            (rule, format!("your program refused {command}, but {reason}"))
        }
        (Command::Play(request), None) => (
            rules::effect(request.verb),
            format!("your program left the wrong board after {command}"),
        ),
        (_, None) => (rule, format!("your program changed the board at {command}")),
        (_, Some(reason)) => {
            let was_carried_out = match command {
                // A shell that plays good moves wrongly plays bad ones wrongly too.
                Command::Play(request) if !report.has_failed(rules::effect(request.verb)) => {
                    let mut board = *before;
                    board.set(request.target, before.piece_at(request.source));
                    board.set(request.source, None);
                    board.to_grid() == *printed
                }
                _ => true,
            };
            if was_carried_out {
                (rule, format!("your program accepted {command}, but {reason}"))
            } else {
                let message = format!("{command} changed the board, but must be refused: {reason}");
                (rules::NO_CHANGE, message)
            }
        }
    }
}

/// The command with its ranks mirrored, if the shell has played that. The array's row 0 is rank 8.
fn taken_upside_down(command: Command, game: &Game, printed: &Grid) -> Option<Command> {
    let Command::Play(request) = command else { return None };
    let mirrored = |square: Square| Square::from_coords(square.file(), 7 - square.rank());
    let other = Command::play(request.verb, mirrored(request.source)?, mirrored(request.target)?);
    let mut after = *game;
    other.apply(&mut after);
    (other.why_refused(game).is_none() && after.position().to_grid() == *printed).then_some(other)
}

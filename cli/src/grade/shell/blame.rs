//! Naming the rule that a shortened failure breaks, and wording it.

use std::collections::HashSet;

use destrier::{
    chess::{Grid, PieceKind, Square},
    classic::{Game, Verb},
};

use super::{
    command::{Command, Ruling, game_after},
    layout, rules,
    shorten::non_move_indices,
    trial::{Failure, script},
};
use crate::grade::{
    program::Ending,
    report::{Evidence, RUNS, Rule},
};

pub struct Blame {
    pub rule: Rule,
    pub evidence: Evidence,
    /// The ruling on the last command.
    pub ruling: Option<Ruling>,
}

pub fn blame(failure: &Failure) -> Blame {
    let commands = &failure.commands;
    let (&last, earlier) = commands.split_last().unwrap_or((&Command::Show, &[]));
    let (game, input) = (game_after(earlier), script(commands));
    let ruling = last.ruling(&game);

    let Some(printed) = failure.board else {
        let what = failure.run.abnormal_end().unwrap_or_else(|| match failure.run.ending {
            Ending::Exited(status) if !status.success() => format!("ended too soon ({status})"),
            _ => "ended, or printed no board that can be read".into(),
        });
        let evidence = Evidence::new(format!("after {last}, your program {what}"), &input);
        return Blame { rule: RUNS, evidence: evidence.quoting(&failure.run), ruling };
    };

    let (mut rule, mut message) = describe(last, &game, &printed);
    if let Some(&place) = non_move_indices(commands).first() {
        rule = rules::NO_CHANGE;
        message = format!("after {}, which must change nothing, {message}", commands[place]);
    }
    let expected = game_after(commands).position().to_grid();
    Blame { rule, evidence: boards(message, &input, &expected, &printed), ruling }
}

pub fn boards(message: String, input: &str, expected: &Grid, printed: &Grid) -> Evidence {
    Evidence::new(message, input)
        .comparing(layout::draw(expected, printed), layout::draw(printed, expected))
}

fn describe(command: Command, game: &Game, printed: &Grid) -> (Rule, String) {
    let rule = command.ruling(game).map_or(rules::NO_CHANGE, |ruling| ruling.rule);
    let before = game.position().board();
    if let Some(other) = taken_upside_down(command, game, printed) {
        let cause = "it counts the ranks from the wrong end";
        return (rules::MV_EFFECT, format!("your program took {command} for {other}: {cause}"));
    }
    match (command, command.why_refused(game)) {
        (Command::Play(request), None) if *printed == before.to_grid() => {
            let piece = before.kind_at(request.source).map_or("piece", PieceKind::name);
            let (source, target) = (request.source, request.target);
            let action = match before.kind_at(target) {
                Some(victim) => format!("take the {} on {target}", victim.name()),
                None => format!("move to {target}"),
            };
            (
                rule,
                format!("your program refused {command}, but the {piece} on {source} may {action}"),
            )
        }
        (Command::Play(request), None) => {
            let rule = if request.verb == Verb::Move { rules::MV_EFFECT } else { rules::CP_EFFECT };
            (rule, format!("your program left the wrong board after {command}"))
        }
        (_, None) => (rule, format!("your program changed the board at {command}")),
        (_, Some(reason)) => {
            let was_carried_out = match command {
                Command::Play(request) => {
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

impl Blame {
    /// The rulings that further games must avoid, so that they find other mistakes and not
    /// this one again. `None` if no games can.
    pub fn to_avoid(&self, planned: &HashSet<Ruling>) -> Option<Vec<Ruling>> {
        let those = |test: &dyn Fn(&Ruling) -> bool| planned.iter().copied().filter(test).collect();
        match self.rule {
            rules::MV_EFFECT => None,
            rules::CP_EFFECT => {
                Some(those(&|ruling| ruling.accepted && rules::is_capture(ruling.rule)))
            }
            rules::NO_CHANGE => Some(those(&|ruling| !ruling.accepted)),
            _ => self.ruling.map(|ruling| vec![ruling]),
        }
    }
}

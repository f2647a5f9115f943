//! Judging `show` and `quit`, and learning from them how the shell draws its board.

use std::io;

use destrier::{chess::Square, classic::Verb};

use super::{
    command::{Command, game_after},
    game::Game,
    layout::Layout,
    rules,
    trial::{Shell, padded, script},
};
use crate::grade::{
    program::{Ending, Program, Run},
    report::{Evidence, RUNS, Report},
};

/// Returns the shell, if games can be played with it.
pub fn judge_show_and_quit(program: &Program, report: &mut Report) -> io::Result<Option<Shell>> {
    let input = script(&[]);
    let plain = program.run_all(std::slice::from_ref(&input))?.remove(0);
    let abnormal_end = Evidence::of_abnormal_end_or_no_start(&plain, &input);
    let quit_fails = abnormal_end.is_some();
    let layout = match abnormal_end {
        Some(evidence) => judge_abnormal_end(program, &plain, evidence, report)?,
        None => judge_normal_end(program, &plain, report)?,
    };
    let Some(layout) = layout else { return Ok(None) };
    report.pass(rules::SHOW);

    let mut shell = Shell { program: program.clone(), layout, start_up: plain.took, quit_fails };
    // Several moves are offered, since the shell may get any one of them wrong.
    for (source, target) in [(b"e2", b"e4"), (b"g1", b"f3"), (b"e2", b"e3")] {
        let [source, target] = [source, target].map(|name| Square::parse(name).expect("a square"));
        let commands = [Command::Show, Command::play(Verb::Move, source, target)];
        let run = shell.run(&script(&commands))?;
        if shell.layout.orient(&run.stdout, &game_after(&commands).position().to_grid()) {
            break;
        }
    }
    Ok(Some(shell))
}

fn judge_normal_end(
    program: &Program,
    plain: &Run,
    report: &mut Report,
) -> io::Result<Option<Layout>> {
    let Some(layout) = Layout::learn(&plain.stdout) else {
        report.fail(rules::SHOW, no_board(plain));
        return Ok(None);
    };
    let input = script(&[]) + "show\n";
    let run = program.run(&input)?;
    let went_on = layout.boards(&run.stdout).len() > layout.boards(&plain.stdout).len();
    let evidence = || Evidence::new("your program went on after quit, and obeyed show", &input);
    report.judge(rules::QUIT, went_on.then(evidence));
    Ok(Some(layout))
}

/// Finds out whether the start, `show` or `quit` went wrong. Only the last leaves a usable shell.
fn judge_abnormal_end(
    program: &Program,
    plain: &Run,
    mut evidence: Evidence,
    report: &mut Report,
) -> io::Result<Option<Layout>> {
    let many_shows = program.run(&padded(&script(&[])))?;
    let layout = Layout::learn(&many_shows.stdout);
    let Some(layout) = layout.filter(|layout| layout.boards(&many_shows.stdout).len() > 2) else {
        if Evidence::of_abnormal_end_or_no_start(&program.run("quit\n")?, "").is_none() {
            evidence.message = format!("after show, {}", evidence.message);
            report.fail(rules::SHOW, evidence.clone());
        }
        report.fail(RUNS, evidence);
        return Ok(None);
    };

    if matches!(plain.ending, Ending::Hung(_) | Ending::Flooded) {
        evidence.message = format!("quit did not end it: {}", evidence.message);
    } else {
        evidence.message = format!("after quit, {}", evidence.message);
        report.fail(RUNS, evidence.clone());
    }
    report.fail(rules::QUIT, evidence);
    report.pass(rules::SHOW);
    // Every game would have to wait for the time limit.
    Ok((!plain.timed_out()).then_some(layout))
}

fn no_board(run: &Run) -> Evidence {
    let message = "no starting position was found: show must print 8 lines of 8 squares, with a \
        different symbol for each kind of piece of each side";
    let example = Game::start().shell().show().to_string();
    let line = |line: &str| line.split('\t').map(|field| format!("{field:>3.3}")).collect();
    let example = example.lines().skip(1).map(line).collect();
    Evidence::new(message, &script(&[])).quoting(run).expecting(example)
}

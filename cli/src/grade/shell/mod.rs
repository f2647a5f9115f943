//! Grading the chess shell, by the boards that it prints.

mod blame;
mod bonus;
mod command;
mod layout;
mod opening;
mod plan;
mod rules;
mod shorten;
mod trial;

use std::{
    collections::HashSet,
    io,
    time::{Duration, Instant},
};

use destrier::{
    chess::{Grid, Position, Square},
    classic::{Game, Verb},
};

use self::{
    bonus::Bonus,
    command::{Command, Ruling, game_after},
    layout::Layout,
    trial::{Failure, Shell, script},
};
use super::{
    program::{Ending, Program, Run},
    report::{Evidence, RUNS, Report},
};

/// After this long, no further mistake is looked for in a shell that has already failed. A
/// generous time limit for each run extends it.
const SEARCH_TIME: Duration = Duration::from_secs(30);

pub fn grade(program: &Program, require_bonus: bool) -> io::Result<Report> {
    let mut report = Report::new("shell", &rules::required());
    report.add(&rules::BONUS, require_bonus);
    let Some((layout, start_up)) = judge_show_and_quit(program, &mut report)? else {
        return Ok(report);
    };

    let shell = Shell { program: program.clone(), layout: &layout };
    let mut avoided = HashSet::new();
    if let Some(runs_without_check) = play_games(&shell, start_up, &mut avoided, &mut report)? {
        Bonus { shell: &shell, avoided: &avoided, runs_without_check: &runs_without_check }
            .grade(&mut report)?;
    }
    Ok(report)
}

/// Judges `show` and `quit`. If games can be played, returns how boards are drawn and how long the
/// shell takes to start.
fn judge_show_and_quit(
    program: &Program,
    report: &mut Report,
) -> io::Result<Option<(Layout, Duration)>> {
    let square = |name| Square::parse(name).expect("a square");
    let first_move = [Command::Show, Command::play(Verb::Move, square(b"e2"), square(b"e4"))];
    let inputs = [script(&[]), script(&[]) + "show\n", script(&first_move)];
    let runs = program.run_all(&inputs)?;
    let (plain, input) = (&runs[0], &inputs[0]);
    let layout = Layout::learn(&plain.stdout);

    if let Some(mut evidence) = Evidence::of_abnormal_end_or_no_start(plain, input) {
        let goes_on = layout.is_some() && matches!(plain.ending, Ending::Hung(_) | Ending::Flooded);
        if goes_on {
            evidence.message = format!("quit did not end it: {}", evidence.message);
        }
        report.fail(if goes_on { rules::QUIT } else { RUNS }, evidence);
        return Ok(None);
    }
    let Some(mut layout) = layout else {
        report.fail(rules::SHOW, no_board(plain, input));
        return Ok(None);
    };
    report.pass(rules::SHOW);

    if let Some(run) = runs.get(1) {
        let went_on = layout.boards(&run.stdout).len() > layout.boards(&plain.stdout).len();
        let evidence =
            || Evidence::new("your program went on after quit, and obeyed show", &inputs[1]);
        report.judge(rules::QUIT, went_on.then(evidence));
    }
    if let Some(run) = runs.get(2) {
        layout.orient(&run.stdout, &game_after(&first_move).position().to_grid());
    }
    Ok(Some((layout, plain.took)))
}

fn no_board(run: &Run, input: &str) -> Evidence {
    let message = "no starting position was found: show must print 8 lines of 8 squares, with a \
        different symbol for each kind of piece of each side";
    let example = Game::start().show().to_string();
    let line = |line: &str| line.split('\t').map(|field| format!("{field:>3.3}")).collect();
    let example = example.lines().skip(1).map(line).collect();
    Evidence::new(message, input).quoting(run).expecting(example)
}

/// Plays the planned games. After each mistake it plans them anew to avoid that one, until they all
/// go right; and then returns their runs.
fn play_games(
    shell: &Shell,
    start_up: Duration,
    avoided: &mut HashSet<Ruling>,
    report: &mut Report,
) -> io::Result<Option<Vec<Run>>> {
    let deadline = Instant::now() + SEARCH_TIME.max(6 * shell.program.timeout());
    let mut plan = plan::plan(avoided);
    let all_rulings = plan.rulings.clone();
    loop {
        let inputs: Vec<_> = plan.games.iter().map(|game| script(game)).collect();
        let runs = plan.games.iter().zip(shell.program.run_all(&inputs)?);
        let failure = match runs.map(|(game, run)| shell.judge(game, run)).collect() {
            Ok(runs) => {
                pass_what_was_tried(report, &all_rulings, &plan.rulings);
                return Ok(Some(runs));
            }
            Err(failure) => *failure,
        };
        if let Some(evidence) = wrong_start(shell.layout) {
            report.fail(rules::SHOW, evidence);
            return Ok(None);
        }

        let blame = blame::blame(&shorten(shell, start_up, failure)?);
        // If the turn does not pass as it should, good moves are refused for that reason alone.
        let is_known_mistake = report.has_failed(blame.rule) && blame.rule == RUNS
            || report.has_failed(rules::TURN) && blame.ruling.is_some_and(|ruling| ruling.accepted);
        if is_known_mistake {
            return Ok(None);
        }
        let known = avoided.len();
        avoided.extend(blame.to_avoid(&all_rulings).unwrap_or_default());
        report.fail(blame.rule, blame.evidence);
        if avoided.len() == known || Instant::now() > deadline {
            return Ok(None);
        }
        plan = plan::plan(avoided);
    }
}

/// A hang is shortened with less patience, and the result is then tried with all of it.
fn shorten(shell: &Shell, start_up: Duration, failure: Failure) -> io::Result<Failure> {
    if !failure.run.timed_out() {
        return shorten::shorten(shell, failure);
    }
    let program = shell.program.with_timeout(4 * start_up + Duration::from_millis(300));
    let whole = failure.commands.clone();
    let short = shorten::shorten(&Shell { program, ..*shell }, failure)?;
    for commands in [&short.commands, &whole] {
        if let Some(failure) = shell.attempt(commands)? {
            return Ok(failure);
        }
    }
    Ok(short)
}

/// Symbols in unusual places are a mere spelling if the games go right, and otherwise the cause.
fn wrong_start(layout: &Layout) -> Option<Evidence> {
    let (spelled, start) = (layout.start_as_spelled()?, Position::start().to_grid());
    let sorted = |grid: &Grid| {
        let mut numbers = grid.concat();
        numbers.sort_unstable();
        numbers
    };
    let message = "your program starts with pieces on the wrong squares".to_owned();
    (spelled != start && sorted(&spelled) == sorted(&start))
        .then(|| blame::boards(message, &script(&[]), &start, &spelled))
}

fn pass_what_was_tried(report: &mut Report, all: &HashSet<Ruling>, tried: &HashSet<Ruling>) {
    report.pass(RUNS);
    // A shell that refuses everything has not shown that it knows any rule.
    if !tried.iter().any(|ruling| ruling.accepted) {
        return;
    }
    for ruling in tried {
        if all.iter().all(|other| other.rule != ruling.rule || tried.contains(other)) {
            report.pass(ruling.rule);
        }
        report.pass(match ruling.accepted {
            false => rules::NO_CHANGE,
            true if rules::is_capture(ruling.rule) => rules::CP_EFFECT,
            true => rules::MV_EFFECT,
        });
    }
}

//! Grading a knight's random walk.

use std::{
    collections::HashSet,
    io, thread,
    time::{Duration, Instant},
};

use destrier::{
    chess::Grid,
    knight::{Board, Square},
};

use super::{
    fairness,
    program::{AT_ONCE, Program, Run},
    report::{Evidence, RUNS, Report, Rule, rule},
    table::{self, PrintedGrid},
};

const TABLE: Rule = rule("table", "The program prints the walk as 8 rows of 8 numbers");
const CORNER: Rule = rule("corner", "The walk starts in row 1, column 1");
const LEGAL: Rule = rule("legal", "Each step is a knight's move to a square not yet visited");
const STUCK: Rule = rule("stuck", "The walk ends only when the knight is stuck");
const COUNT: Rule = rule("count", "The program says how many squares were visited");
const DIFFERS: Rule = rule("differs", "Runs give different walks");
const FIRST_MOVE: Rule = rule("fair-first-move", "The two first moves have equal chances");
const LATER_MOVES: Rule =
    rule("fair-moves", "At each later step, the open squares have equal chances");
const RULES: [Rule; 9] =
    [RUNS, TABLE, CORNER, LEGAL, STUCK, COUNT, DIFFERS, FIRST_MOVE, LATER_MOVES];

/// Runs go on until there are this many different walks, or the time is up.
const ENOUGH_WALKS: usize = 400;
const SAMPLING_TIME: Duration = Duration::from_secs(4);
/// Walks are all alike only if they are in this many different seconds of the clock.
const ENOUGH_SECONDS: usize = 4;

pub fn grade(program: &Program) -> io::Result<Report> {
    let mut report = Report::new("tour", &RULES);
    let (mut grids, mut walks) = (HashSet::new(), Vec::new());
    let (started, mut batch) = (Instant::now(), 1);
    let (mut seconds, mut next_second) = (0, started);

    while grids.len() < ENOUGH_WALKS
        && (started.elapsed() < SAMPLING_TIME || (grids.len() == 1 && seconds < ENOUGH_SECONDS))
    {
        let (known, is_new_second) = (grids.len(), Instant::now() >= next_second);
        for run in program.run_all(&vec![String::new(); batch])? {
            let Some(table) = read(&mut report, &run) else { return Ok(report) };
            if grids.insert(table.grid) {
                walks.extend(judge(&mut report, &table, &run));
            }
        }
        if is_new_second {
            (seconds, next_second) = (seconds + 1, Instant::now() + Duration::from_secs(1));
        }
        if grids.len() - known > batch / 2 {
            batch = AT_ONCE.min(2 * batch);
        } else {
            // The seed seems to come from the clock, so let that move on.
            batch = 1;
            thread::sleep(Duration::from_millis(200));
        }
    }

    report.judge(DIFFERS, (grids.len() == 1).then(|| Evidence::new(ALWAYS_THE_SAME, "")));
    if report.passed() {
        judge_chances(&mut report, &walks);
    }
    Ok(report)
}

const ALWAYS_THE_SAME: &str = "your program printed the same walk every time, over several seconds; \
    in C, call srand(time(NULL)) once before the first rand()";

fn read(report: &mut Report, run: &Run) -> Option<PrintedGrid> {
    if let Some(evidence) = Evidence::of_abnormal_end_or_no_start(run, "") {
        report.fail(RUNS, evidence);
        return None;
    }
    report.pass(RUNS);
    let table = table::find(&run.stdout);
    let message = "no walk was found: 8 lines are expected, each of 8 numbers kept apart, \
        with 1 for the start and 0 for a square not visited";
    report.judge(TABLE, table.is_none().then(|| Evidence::new(message, "").quoting(run)));
    table
}

/// Judges one walk, and returns it if it is legal.
fn judge(report: &mut Report, table: &PrintedGrid, run: &Run) -> Option<Vec<Square>> {
    let showing = |message| Evidence::new(message, "").quoting(run);
    let walk = match trace(&table.grid) {
        Ok(walk) => walk,
        Err(message) => {
            report.fail(LEGAL, showing(message));
            return None;
        }
    };
    report.pass(LEGAL);

    let (start, end, length) = (walk[0], walk[walk.len() - 1], walk.len());
    let elsewhere = (start != Square::new(0, 0))
        .then(|| format!("your knight started in {}", table::name(start)));
    report.judge(CORNER, elsewhere.map(showing));

    let open = Board::CHESS.moves(end).find(|square| !walk.contains(square)).map(|open| {
        let (end, open) = (table::name(end), table::name(open));
        format!("your knight stopped at step {length}, in {end}, but could go on to {open}")
    });
    report.judge(STUCK, open.map(showing));

    let miscount = match table.other_numbers[..] {
        _ if table.other_numbers.contains(&(length as i32)) => None,
        [said] => Some(format!("your program counted {said}, but {length} squares were visited")),
        _ => Some(format!("your program did not say that {length} squares were visited")),
    };
    report.judge(COUNT, miscount.map(showing));
    Some(walk)
}

/// The squares in the order of their numbers, or why those are no walk.
fn trace(grid: &Grid) -> Result<Vec<Square>, String> {
    let number = |square: &Square| table::at(grid, *square);
    let mut walk: Vec<_> = Board::CHESS.squares().filter(|square| number(square) > 0).collect();
    walk.sort_by_key(number);
    if walk.is_empty() {
        return Err("no square is numbered, but the start is step 1".into());
    }
    for (step, square) in (1..).zip(&walk) {
        if number(square) > step {
            return Err(format!("no square has step {step}: was its square visited again?"));
        } else if number(square) < step {
            return Err(format!("two squares have step {}", number(square)));
        }
    }
    match walk.windows(2).find(|pair| !pair[0].attacks(pair[1])) {
        Some(pair) => {
            let (step, from, to) = (number(&pair[1]), table::name(pair[0]), table::name(pair[1]));
            Err(format!("step {step} goes from {from} to {to}, which is no knight's move"))
        }
        None => Ok(walk),
    }
}

fn judge_chances(report: &mut Report, walks: &[Vec<Square>]) {
    let evidence = |message| Evidence::new(message, "");
    report.judge(LATER_MOVES, fairness::later_moves(walks).map(evidence));
    if walks.len() >= fairness::FEWEST_FIRST_MOVES {
        report.judge(FIRST_MOVE, fairness::first_moves(walks).map(evidence));
    } else {
        let reason = format!(
            "{} different walks are too few: a seed from the clock gives one a second",
            walks.len()
        );
        report.leave_untried(FIRST_MOVE, reason);
    }
}

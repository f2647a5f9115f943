//! Grading a knight's random walk.

use std::{
    collections::HashSet,
    io,
    ops::Range,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use destrier::{
    chess::Grid,
    knight::{Board, Square},
};

use super::{
    clock::FakeClock,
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
pub const RULES: [Rule; 9] =
    [RUNS, TABLE, CORNER, LEGAL, STUCK, COUNT, DIFFERS, FIRST_MOVE, LATER_MOVES];

/// How many runs are judged, however long they take.
const RUNS_JUDGED: usize = 400;
/// How many seconds of the real clock are sampled if it cannot be faked.
const SECONDS_SAMPLED: usize = 20;
/// Walks are all alike only if they are in this many different seconds of the clock.
const ENOUGH_SECONDS: usize = 4;

/// The different walks that a program has printed.
#[derive(Default)]
struct Sample {
    grids: HashSet<Grid>,
    legal_walks: Vec<Vec<Square>>,
}

pub fn grade(program: &Program, report: &mut Report) -> io::Result<()> {
    let plain_runs = |numbers: Range<usize>| program.run_all(&vec![String::new(); numbers.len()]);
    let started = Instant::now();
    let first_runs = plain_runs(0..AT_ONCE)?;
    let seconds_touched = started.elapsed().as_secs() as usize + 2;
    let different = grids(&first_runs).into_iter().collect::<HashSet<_>>().len();

    let mut sample = Sample::default();
    let has_hung = first_runs.iter().any(Run::timed_out);
    if !has_hung && (different > seconds_touched || different == AT_ONCE) {
        sample.collect(report, plain_runs)?;
    } else if let Some(clock) = clock_that_seeds(program)? {
        sample.collect(report, |numbers| clock.run_all(program, numbers))?;
    } else if has_hung {
        sample.add(report, &first_runs);
    } else {
        sample.add(report, &first_runs);
        sample.collect_by_the_second(program, report)?;
        sample.judge_chances(program, report, false);
        return Ok(());
    }
    sample.judge_chances(program, report, true);
    Ok(())
}

fn grids(runs: &[Run]) -> Vec<Option<Grid>> {
    runs.iter().map(|run| Some(table::find(&run.stdout)?.grid)).collect()
}

/// A fake clock, if there is one and its time decides the walk. It has no effect on a program that
/// is linked statically, and the address sanitizer refuses it.
fn clock_that_seeds(program: &Program) -> io::Result<Option<FakeClock>> {
    let Some(clock) = FakeClock::find() else { return Ok(None) };
    let once = grids(&clock.run_all(program, 0..8)?);
    let varies = once.iter().any(|grid| *grid != once[0]);
    Ok((varies && once == grids(&clock.run_all(program, 0..8)?)).then_some(clock))
}

impl Sample {
    fn add(&mut self, report: &mut Report, runs: &[Run]) {
        for run in runs {
            if let Some(table) = read(report, run)
                && self.grids.insert(table.grid)
            {
                self.legal_walks.extend(judge(report, &table, run));
            }
        }
    }

    fn collect(
        &mut self,
        report: &mut Report,
        run: impl Fn(Range<usize>) -> io::Result<Vec<Run>>,
    ) -> io::Result<()> {
        for first in (0..RUNS_JUDGED).step_by(AT_ONCE) {
            let runs = run(first..first + AT_ONCE)?;
            self.add(report, &runs);
            if runs.iter().any(Run::timed_out) {
                break;
            }
        }
        Ok(())
    }

    fn collect_by_the_second(&mut self, program: &Program, report: &mut Report) -> io::Result<()> {
        for seconds in 1..SECONDS_SAMPLED {
            let is_settled = self.grids.is_empty()
                || (self.grids.len() == 1 && seconds >= ENOUGH_SECONDS)
                || (self.grids.len() > 1 && fairness::later_moves(&self.legal_walks).is_some());
            if is_settled {
                break;
            }
            thread::sleep(Duration::from_secs(1));
            let runs = program.run_all(&[String::new()])?;
            self.add(report, &runs);
            if runs[0].timed_out() {
                break;
            }
        }
        Ok(())
    }

    /// A sample that is not `complete` can show a strong bias, but cannot show that there is none.
    fn judge_chances(&self, program: &Program, report: &mut Report, is_complete: bool) {
        let (walks, advice) = (&self.legal_walks, seeding_advice(program));
        let evidence = |message| Evidence::new(message, "");
        let is_cut_short = report.has_failed(RUNS) || report.has_failed(TABLE);
        match self.grids.len() {
            0 => return,
            1 if is_cut_short => return,
            1 => {
                let message = format!("your program printed the same walk every time; {advice}");
                return report.fail(DIFFERS, evidence(message));
            }
            _ => report.pass(DIFFERS),
        }
        // The walks that happened to come out right are no fair sample of the program's choices.
        if is_cut_short || report.has_failed(LEGAL) {
            return;
        }

        let are_few = walks.len() < fairness::FEWEST_WALKS;
        let unfair_moves = if fairness::repeats_its_choices(walks) {
            Some(format!(
                "within a walk, the same open directions always led to the same choice, as when \
                the generator is seeded again before every move; {advice}"
            ))
        } else {
            let too_few = format!("{RUNS_JUDGED} runs gave only {} different walks", walks.len());
            fairness::later_moves(walks).or((is_complete && are_few).then_some(too_few))
        };
        let unfair_start = fairness::first_moves(walks);

        let reason = "fairness was not judged: the program gives at most one new walk a second, and \
            libfaketime, which would hasten its clock, is not installed or has no effect on it";
        for (rule, unfair) in [(FIRST_MOVE, unfair_start), (LATER_MOVES, unfair_moves)] {
            match unfair {
                Some(message) => report.fail(rule, evidence(message)),
                None if !is_complete => report.leave_unjudged(rule, reason),
                None if !are_few => report.pass(rule),
                None => {}
            }
        }
        if !is_complete && !report.has_failed(LATER_MOVES) {
            report.notes.push(reason.into());
        }
    }
}

/// How to get a new walk each time, in the language that the command line suggests.
fn seeding_advice(program: &Program) -> &'static str {
    let words = program.printable_words();
    let name = Path::new(&words[0]).file_name().unwrap_or_default().to_string_lossy();
    let is = |interpreter: &str, extension: &str| {
        name.starts_with(interpreter) || words.iter().any(|word| word.ends_with(extension))
    };
    if is("python", ".py") {
        "in Python, do not call random.seed"
    } else if is("java", ".jar") {
        "in Java, make one new Random(), with no seed, and use it for every move"
    } else if words.len() == 1 && !name.ends_with(".sh") {
        "in C or C++, call srand(time(NULL)) once, before the first rand()"
    } else {
        "seed the generator once, with a number that differs from run to run"
    }
}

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
            if table.grid[0][0] == 1 {
                report.pass(CORNER);
            }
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

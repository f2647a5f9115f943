//! `destrier grade`: says what is wrong with a student's version of a course program.

mod clock;
mod distance;
mod fairness;
mod formats;
mod junit;
mod program;
mod report;
mod shell;
mod submission;
mod table;
mod text;
mod tour;

use std::{
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use clap::ValueHint;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use self::{
    formats::{Format, Writer},
    program::Program,
    report::{Evidence, Report},
    submission::Submission,
};

/// Say what is wrong with a student's chess shell, knight distances or knight's tour
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    destrier grade shell -- ./my_shell\n  \
    destrier grade shell --class submissions --build 'cc *.c -o shell' --format csv -- ./shell\n\n\
    The exit status is 0 if every program passes, 1 if one fails, and 2 if nothing can be graded.\n\
    This is no sandbox: the program can do whatever you can.")]
pub struct Arguments {
    /// Which exercise the program answers
    exercise: Exercise,
    /// Grade each folder of DIR as a submission, which is built and run in that folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    class: Option<PathBuf>,
    /// A shell command that builds the program first
    #[arg(long, value_name = "COMMAND")]
    build: Option<OsString>,
    /// A rule that does not count, such as off-board; may be repeated
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    waive: Vec<String>,
    /// Require the shell's bonus too: promotion, en passant and announcing check
    #[arg(long)]
    bonus: bool,
    /// The form of the report
    #[arg(long, default_value = "text", default_value_if("json", "true", "json"))]
    format: Format,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// How long one run of the program may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// The program to run, and its arguments
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Exercise {
    /// The chess shell, with mv, cp, show and quit
    Shell,
    /// The table of a knight's distances from a square
    Distance,
    /// A knight's random walk from the corner
    Tour,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number from 0.1 to 3600")
}

/// Grades, prints the reports, and returns whether every program passed.
pub fn run(arguments: Arguments, out: &mut impl Write) -> io::Result<bool> {
    let blank = arguments.blank_report()?;
    let program = Program::new(arguments.program.clone(), arguments.timeout);
    let submissions = match &arguments.class {
        Some(_) if arguments.format == Format::Gradescope => {
            let message = "Gradescope's results.json is for one submission: leave out --class";
            return Err(io::Error::other(message));
        }
        Some(directory) => Submission::all_in(directory, &program)?,
        None => vec![Submission::alone(program)],
    };

    let mut writer = Writer::start(out, arguments.format, arguments.class.is_some())?;
    let (bar, mut all_passed) = (progress_bar(submissions.len()), true);
    for submission in &submissions {
        bar.set_message(submission.name.clone());
        let report = arguments.grade(submission, blank.clone())?;
        all_passed &= report.passed();
        bar.suspend(|| writer.write(submission, &report))?;
        bar.inc(1);
    }
    drop(bar);
    writer.finish()?;
    Ok(all_passed)
}

impl Arguments {
    fn blank_report(&self) -> io::Result<Report> {
        let mut report = match self.exercise {
            Exercise::Shell => shell::blank_report(self.bonus),
            Exercise::Distance => Report::new("distance", &distance::RULES),
            Exercise::Tour => Report::new("tour", &tour::RULES),
        };
        self.waive.iter().try_for_each(|id| report.waive(id))?;
        Ok(report)
    }

    fn grade(&self, submission: &Submission, mut report: Report) -> io::Result<Report> {
        if let Some(command) = &self.build
            && let Some(evidence) = submission.build(command)?
        {
            report.reject(evidence);
            return Ok(report);
        }
        let graded = match self.exercise {
            Exercise::Shell => shell::grade(&submission.program, &mut report),
            Exercise::Distance => distance::grade(&submission.program, &mut report),
            Exercise::Tour => tour::grade(&submission.program, &mut report),
        };
        // A student who mistypes the program's name needs an error, but a grade book needs a row.
        let needs_a_row =
            self.class.is_some() || !matches!(self.format, Format::Text | Format::Json);
        match graded {
            Err(error) if needs_a_row && error.kind() == program::CANNOT_START => {
                report.reject(Evidence::new(error.to_string(), ""));
            }
            graded => graded?,
        }
        Ok(report)
    }
}

/// It is drawn only on a terminal.
fn progress_bar(submissions: usize) -> ProgressBar {
    let template = match submissions {
        1 => "{spinner} grading, {elapsed}",
        _ => "{bar:30} {pos} of {len}, {eta} left: {wide_msg}",
    };
    let bar = ProgressBar::with_draw_target(Some(submissions as u64), ProgressDrawTarget::stderr())
        .with_style(ProgressStyle::with_template(template).expect("the template is sound"))
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}

//! `destrier knight`: distances, tours and their numbers.

mod board;
mod shape;

use std::{
    io::{self, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use clap::ValueHint;
use destrier::{
    Progress, Status,
    base::try_filled,
    knight::{Square, TourCounter, TourKind, TourSearch},
    render::{DistancesSvg, WalkSvg},
};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::board::{Puzzle, save};
use crate::archive::input::is_standard;

/// Solve knight puzzles on any board: distances, tours, and how many there are
#[derive(clap::Subcommand)]
pub enum Command {
    Distance(Distance),
    Tour(Tour),
    Count(Count),
}

impl Command {
    /// Returns false if there is no such way or tour.
    pub fn run(self, out: &mut impl Write) -> io::Result<bool> {
        match self {
            Self::Distance(command) => command.run(out),
            Self::Tour(command) => command.run(out),
            Self::Count(command) => command.run(out),
        }
    }
}

/// Print the fewest moves to every square, or with --end the shortest paths to one
///
/// Without --start, the knight stands on the first free square from the top left.
#[derive(clap::Args)]
#[command(after_help = "Example: destrier knight distance 8x8 --start a1 --end h8")]
pub struct Distance {
    #[command(flatten)]
    puzzle: board::Arguments,
    /// Also draw the answer, as SVG
    #[arg(short, long, value_name = "PICTURE.svg", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

impl Distance {
    fn run(self, out: &mut impl Write) -> io::Result<bool> {
        let (puzzle, picture) = (self.puzzle.read()?, self.output.as_deref());
        let (board, blocked) = (puzzle.board, puzzle.blocked());
        picture.map_or(Ok(()), |path| puzzle.check_picture(path))?;
        let start = puzzle.start.or_else(|| board.squares().find(|&it| puzzle.is_free(it)));
        let start = start.ok_or_else(|| io::Error::other("every square is blocked"))?;
        if let Some(end) = puzzle.end {
            return show_paths(&puzzle, (start, end), picture, out);
        }

        let mut grid = empty_grid(&puzzle)?;
        board.distances_from(&[start], blocked, &mut grid).map_err(io::Error::other)?;
        if let Some(path) = picture {
            save(path, DistancesSvg::new(board, &grid, blocked).map_err(io::Error::other)?)?;
        }
        if !picture.is_some_and(is_standard) {
            puzzle.print_grid(out, &grid)?;
        }
        Ok(true)
    }
}

fn show_paths(
    puzzle: &Puzzle,
    (start, end): (Square, Square),
    picture: Option<&Path>,
    out: &mut impl Write,
) -> io::Result<bool> {
    let (board, blocked) = (puzzle.board, puzzle.blocked());
    let squares = board.path(start, end, blocked).map_err(io::Error::other)?;
    let Some(moves) = squares.len().checked_sub(1) else {
        writeln!(out, "no way leads from {} to {}", puzzle.name(start), puzzle.name(end))?;
        return Ok(false);
    };
    if let Some(path) = picture {
        let mut grid = empty_grid(puzzle)?;
        board.number(&Vec::from_iter(squares.clone()), &mut grid).map_err(io::Error::other)?;
        save(path, WalkSvg::around(board, &grid, blocked).map_err(io::Error::other)?)?;
        if is_standard(path) {
            return Ok(true);
        }
    }
    let count = board.count_paths(start, end, blocked);
    let count = count.map_or_else(|error| format!("not counted: {error}"), |it| it.to_string());
    write!(out, "moves: {moves}\nshortest paths: {count}\none of them: ")?;
    puzzle.print_squares(out, squares).map(|()| true)
}

/// Print a tour that visits every free square once, or why there is none
///
/// Without --start, it starts on any square that has a tour.
#[derive(clap::Args)]
#[command(after_help = "Example: destrier knight tour 8x8 --start a1 --end h1 -o tour.svg")]
pub struct Tour {
    #[command(flatten)]
    puzzle: board::Arguments,
    /// The tour must end a knight's move from its start
    #[arg(long)]
    closed: bool,
    /// Pick a tour at random; the same number gives the same tour
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print every tour, each as a line of squares. The board may have 64 free squares
    #[arg(long, conflicts_with_all = ["seed", "budget", "output"])]
    all: bool,
    /// How many steps the search may take
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
    /// Also draw the tour, as SVG
    #[arg(short, long, value_name = "PICTURE.svg", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

impl Tour {
    fn run(self, out: &mut impl Write) -> io::Result<bool> {
        let (puzzle, picture) = (self.puzzle.read()?, self.output.as_deref());
        let (board, blocked) = (puzzle.board, puzzle.blocked());
        picture.map_or(Ok(()), |path| puzzle.check_picture(path))?;
        let mut search = TourSearch::new(puzzle.start, kind(self.closed));
        (search.end, search.names) = (puzzle.end, puzzle.names);
        (search.seed, search.budget) = (self.seed, self.budget.unwrap_or(0));

        let tours = self.all.then(|| search.tours(board, blocked));
        let tours = tours.transpose().map_err(io::Error::other)?;
        let found = search.validate(board, blocked).and_then(|()| {
            let mut grid = try_filled(board.grid_len()?, || 0)?;
            search.run(board, blocked, &mut grid, &mut Progress::none()).map(|()| grid)
        });
        let grid = match found {
            Err(error) if error.status() == Status::NoTour => {
                return writeln!(out, "no tour: {error}").map(|()| false);
            }
            Err(error) if error.status() == Status::Undecided => {
                return Err(io::Error::other(format!("{error}; a larger --budget may decide")));
            }
            found => found.map_err(io::Error::other)?,
        };
        if let Some(path) = picture {
            save(path, WalkSvg::around(board, &grid, blocked).map_err(io::Error::other)?)?;
        }
        match tours {
            Some(mut tours) => tours.try_for_each(|tour| puzzle.print_squares(out, tour))?,
            None if picture.is_some_and(is_standard) => {}
            None => puzzle.print_grid(out, &grid)?,
        }
        Ok(true)
    }
}

/// Print exactly how many tours there are. A path and its reverse are two
#[derive(clap::Args)]
#[command(after_help = "Example: destrier knight count 6x6 --closed")]
pub struct Count {
    #[command(flatten)]
    puzzle: board::Arguments,
    /// Count closed tours: each cycle once, whatever its start and direction
    #[arg(long)]
    closed: bool,
    /// How many threads to use; 0 is every core
    #[arg(long, value_name = "N", default_value_t = 0)]
    threads: usize,
    /// Refuse a count that needs more memory than this
    #[arg(long, value_name = "MIB", default_value_t = (TourCounter::DEFAULT_MEMORY_LIMIT >> 20) as u32)]
    memory: u32,
}

impl Count {
    fn run(self, out: &mut impl Write) -> io::Result<bool> {
        let puzzle = self.puzzle.read()?;
        let style = ProgressStyle::with_template("{wide_bar} square {pos} of {len}");
        // It is drawn only on a terminal.
        let bar = ProgressBar::no_length()
            .with_style(style.expect("the template is sound"))
            .with_finish(ProgressFinish::AndClear);
        let progress = Progress::new(move |done, total| {
            bar.set_length(total);
            bar.set_position(done);
            ControlFlow::Continue(())
        });
        let tours = TourCounter::new()
            .start(puzzle.start)
            .end(puzzle.end)
            .blocked(puzzle.blocked())
            .threads(self.threads)
            .memory_limit(u64::from(self.memory) << 20)
            .progress(progress)
            .count(puzzle.board, kind(self.closed));
        writeln!(out, "{}", tours.map_err(io::Error::other)?).map(|()| true)
    }
}

fn kind(is_closed: bool) -> TourKind {
    if is_closed { TourKind::Closed } else { TourKind::Any }
}

fn empty_grid(puzzle: &Puzzle) -> io::Result<Vec<i32>> {
    puzzle.board.grid_len().and_then(|len| try_filled(len, || 0)).map_err(io::Error::other)
}

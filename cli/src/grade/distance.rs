//! Grading the table of a knight's distances.

use std::io;

use destrier::{
    chess::Grid,
    knight::{Board, Square},
};

use super::{
    program::{Program, Run},
    report::{Evidence, RUNS, Report, Rule, rule},
    table,
};

const TABLE: Rule =
    rule("table", "Given a row and a column, the program prints 8 rows of 8 numbers");
const DISTANCES: Rule = rule("distances", "Each number is the fewest knight moves to its square");
const OFF_BOARD: Rule = rule("off-board", "A square that is off the board gets no table");

pub const RULES: [Rule; 4] = [RUNS, TABLE, DISTANCES, OFF_BOARD];

const OUTSIDE: [(i32, i32); 5] = [(9, 9), (0, 4), (4, 0), (9, 4), (4, 9)];
/// What may stand between the row and the column: `scanf` takes the first two alike.
const SEPARATORS: [&str; 3] = [" ", "\n", ","];

pub fn grade(program: &Program, report: &mut Report) -> io::Result<()> {
    let Some(separator) = separator(program, report)? else { return Ok(()) };

    let squares: Vec<_> = Board::CHESS.squares().collect();
    let inputs: Vec<_> = squares.iter().map(|&square| typed(square, separator)).collect();
    for ((&square, input), run) in squares.iter().zip(&inputs).zip(program.run_all(&inputs)?) {
        judge(report, square, input, &run);
        // The program gives tables for other squares, so it is this one's distances that it lacks.
        if let Some(evidence) = Evidence::of_abnormal_end(&run, input) {
            report.pass(TABLE);
            report.fail(DISTANCES, evidence);
        }
    }
    try_outside(program, separator, report)
}

/// The way of typing a square that the program understands, or else the first that gets a table.
fn separator(program: &Program, report: &mut Report) -> io::Result<Option<&'static str>> {
    let square = Square::new(1, 2);
    let mut tried = Vec::new();
    for separator in SEPARATORS {
        let run = program.run_all(&[typed(square, separator)])?.remove(0);
        let grid =
            table::find(&run.stdout).filter(|_| run.abnormal_end().is_none()).map(|t| t.grid);
        if grid == Some(distances(square)) {
            return Ok(Some(separator));
        }
        let timed_out = run.timed_out();
        tried.push((separator, grid, run));
        if timed_out {
            break;
        }
    }
    let answered = tried.iter().find(|(_, grid, _)| grid.is_some());
    if answered.is_none() {
        let (separator, _, run) = &tried[0];
        judge(report, square, &typed(square, separator), run);
    }
    Ok(answered.map(|&(separator, ..)| separator))
}

fn judge(report: &mut Report, start: Square, input: &str, run: &Run) {
    if let Some(evidence) = Evidence::of_abnormal_end_or_no_start(run, input) {
        return report.fail(RUNS, evidence);
    }
    report.pass(RUNS);
    let expected = distances(start);
    let Some(printed) = table::find(&run.stdout).map(|table| table.grid) else {
        let message = "no table was found: 8 lines are expected, each of 8 numbers kept apart";
        let evidence = Evidence::new(message, input).quoting(run);
        return report.fail(TABLE, evidence.expecting(table::draw(&expected)));
    };
    report.pass(TABLE);

    let differs = |square: &Square| table::at(&printed, *square) != table::at(&expected, *square);
    let Some(wrong) = Board::CHESS.squares().find(differs) else { return report.pass(DISTANCES) };
    let message = if printed == distances(Square::new(start.col, start.row)) {
        "your program took the row for the column, and the column for the row".to_owned()
    } else if let Some(other) = Board::CHESS.squares().find(|&other| printed == distances(other)) {
        let (other, start) = (table::name(other), table::name(start));
        format!("your program printed the table for {other}, and not for {start}")
    } else {
        let (said, right) = (table::at(&printed, wrong), table::at(&expected, wrong));
        let (from, to) = (table::name(start), table::name(wrong));
        format!("your program printed {said} for {to}, but its distance from {from} is {right}")
    };
    let evidence = Evidence::new(message, input);
    report.fail(DISTANCES, evidence.comparing(table::draw(&expected), table::draw(&printed)));
}

/// A program may ask again, for both numbers or only for the wrong one. So a good square follows
/// each bad one, and a table for any two of the good numbers is no mistake.
fn try_outside(program: &Program, separator: &str, report: &mut Report) -> io::Result<()> {
    let inputs = OUTSIDE.map(|(row, column)| format!("{row}{separator}{column}\n2{separator}3\n"));
    let again = [(2, 3), (2, 4), (4, 2)].map(|(row, column)| Square::new(row - 1, column - 1));
    // The program's own tables, since wrong distances break another rule.
    let again = program.run_all(&again.map(|square| typed(square, separator)))?;
    let allowed: Vec<_> =
        again.iter().filter_map(|run| Some(table::find(&run.stdout)?.grid)).collect();

    let runs = program.run_all(&inputs)?;
    for (((row, column), input), run) in OUTSIDE.into_iter().zip(&inputs).zip(runs) {
        let printed = table::find(&run.stdout).filter(|table| !allowed.contains(&table.grid));
        let evidence = printed.map(|_| {
            let message =
                format!("your program printed a table, but there is no row {row}, column {column}");
            Evidence::new(message, input).quoting(&run)
        });
        report.judge(OFF_BOARD, Evidence::of_abnormal_end(&run, input).or(evidence));
    }
    Ok(())
}

fn typed(square: Square, separator: &str) -> String {
    format!("{}{separator}{}\n", square.row + 1, square.col + 1)
}

fn distances(start: Square) -> Grid {
    let mut grid = Grid::default();
    Board::CHESS.distances(start, grid.as_flattened_mut()).expect("the square is on the board");
    grid
}

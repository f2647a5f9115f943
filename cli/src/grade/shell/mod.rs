//! Grading the chess shell, by the boards that it prints.

mod avoided;
mod basics;
mod blame;
mod bonus;
mod command;
mod endings;
mod game;
mod layout;
mod library;
mod opening;
mod plan;
mod rules;
mod search;
mod shorten;
mod trial;

use std::io;

use self::{bonus::Bonus, search::Search};
use super::{program::Program, report::Report};

pub fn blank_report(require_bonus: bool) -> Report {
    let mut report = Report::new("shell", &rules::required());
    report.add_bonus(&rules::BONUS, require_bonus);
    report
}

pub fn grade(program: &Program, report: &mut Report) -> io::Result<()> {
    let Some(shell) = basics::judge_show_and_quit(program, report)? else { return Ok(()) };
    if !library::check_whose_rules(program, report)? {
        return Ok(());
    }
    let mut search = Search::new(&shell, report);
    let Some(runs) = search.play_games()? else { return Ok(()) };
    let avoided = search.avoided;
    Bonus { shell: &shell, avoided: &avoided, runs_without_check: &runs }.grade(report)
}

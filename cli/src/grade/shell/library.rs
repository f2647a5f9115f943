//! Noticing what destrier does for a shell that is linked with it, and is not the student's work.

use std::{fs, io};

use destrier::{
    chess::Square,
    classic::{Refusal, Request, Verb},
};
use object::{Object, ObjectSymbol};

use super::{command::Command, game::Game, rules, trial::script};
use crate::grade::{
    program::Program,
    report::{Evidence, Report},
    text,
};

/// Notes what the library does, or rejects a program whose own function is never asked. Returns
/// whether to go on.
pub fn check_whose_rules(program: &Program, report: &mut Report) -> io::Result<bool> {
    let square = |name| Square::parse(name).expect("a square");
    let blocked_moves = [
        ("isLegalMove", Command::play(Verb::Move, square(b"c1"), square(b"e3"))),
        ("isLegalCapture", Command::play(Verb::Capture, square(b"a1"), square(b"a7"))),
    ];
    // The library's shell refuses this one itself, whoever's functions it asks.
    let needless_promotion = Request::parse(Verb::Move, b"e2", b"e4q").expect("well formed");
    let input = script(&blocked_moves.map(|(_, command)| command));
    let run = program.run(&format!("mv e2 e4q\n{input}"))?;
    // The library gives its bare reason only when it has judged the move itself.
    let reasons = text::lines(&run.stderr);
    let is_the_librarys = |function| {
        reasons.iter().any(|line| line.starts_with(&format!("destrier's own {function} refused")))
    };
    if let Some((function, _)) = blocked_moves.iter().find(|pair| is_the_librarys(pair.0)) {
        let message = format!(
            "the {function} that useRules was given is destrier's own: write one of that very name"
        );
        report.reject(Evidence::new(message, ""));
        return Ok(false);
    }
    let replaced = blocked_moves.into_iter().filter(|(_, command)| {
        command.why_refused(&Game::start()).is_some_and(|reason| reasons.contains(&reason))
    });
    let functions: Vec<_> = replaced.map(|(function, _)| function).collect();

    if let Some(function) = functions.iter().find(|function| defines(program, function)) {
        let message = format!(
            "your {function} is never asked, so it cannot be graded: begin main with \
            useRules(isLegalMove, isLegalCapture, board)"
        );
        report.reject(Evidence::new(message, ""));
        return Ok(false);
    }
    if !functions.is_empty() {
        report.notes.push(format!(
            "destrier's own {} judged the moves: to have yours graded, call useRules",
            functions.join(" and ")
        ));
    }
    // With --bonus it is the program as a whole that is tested, whoever wrote its parts.
    let is_credit = report.findings.iter().any(|rule| rule.is_bonus && !rule.is_required);
    if let Err(Refusal::Illegal(_, reason)) = Game::start().judge(needless_promotion)
        && reasons.contains(&reason.to_string())
        && (is_credit || functions.is_empty())
    {
        report.notes.push("the bonus is waived, since destrier's shell does it for you".into());
        rules::BONUS.iter().try_for_each(|rule| report.waive(rule.id))?;
    }
    Ok(true)
}

/// Whether the executable has its own `function` beside the library's `handleMove`. The library's
/// symbols are weak, or undefined if it is shared. Only ELF files are understood.
fn defines(program: &Program, function: &str) -> bool {
    let bytes = fs::read(program.path()).unwrap_or_default();
    object::File::parse(&*bytes).is_ok_and(|file| {
        let is_own = |name| {
            file.symbols().any(|s| s.name() == Ok(name) && s.is_definition() && !s.is_weak())
        };
        is_own(function) && !is_own("handleMove")
    })
}

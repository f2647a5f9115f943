//! Running lines of commands, as the course's `main` does.

use std::fmt;

use super::{Refusal, Reply, Request, Words, command::Command};

/// Runs each line up to a `quit`, and writes what the shell would print after its prompts. `obey`
/// is given each well-formed `mv` or `cp`, and `None` for `show`.
pub(crate) fn run(
    commands: &[u8],
    out: &mut impl fmt::Write,
    mut obey: impl FnMut(Option<Request>) -> Reply,
) -> fmt::Result {
    let mut words = Words::new(commands.iter().copied());
    while let Some(first) = words.next() {
        let reply = match (Command::parse(&first), first.ends_line) {
            (Some(Command::Quit), _) => break,
            (Some(Command::Show), true) => obey(None),
            (Some(Command::Play(verb)), true) => Reply::Refused(Refusal::TooFewArguments(verb)),
            (Some(Command::Play(verb)), false) => {
                Request::read(verb, &mut words).map_or_else(Reply::Refused, |r| obey(Some(r)))
            }
            (Some(Command::Show), false) => Reply::Refused(Refusal::ArgumentToShow),
            (None, _) => Reply::Refused(Refusal::UnknownCommand),
        };
        if let Reply::Refused(Refusal::ArgumentToShow | Refusal::UnknownCommand) = reply {
            words.finish_line(&first);
        }
        write!(out, "{reply}")?;
    }
    Ok(())
}

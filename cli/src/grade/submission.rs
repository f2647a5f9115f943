//! One student's work: finding it in a class's directory, and building it.

use std::{ffi::OsStr, fs, io, path::Path, time::Duration};

use super::{
    program::{Ending, Program},
    report::Evidence,
};
use crate::text::{printable, printable_name};

/// A build may take this long, or as long as a run if that is longer.
const BUILD_TIME: Duration = Duration::from_secs(120);

pub struct Submission {
    /// Printable: its folder's name, or without a class its command line.
    pub name: String,
    pub program: Program,
}

impl Submission {
    pub fn alone(program: Program) -> Self {
        Self { name: program.printable_words().join(" "), program }
    }

    /// One for each folder of `directory`, in the order of their names.
    pub fn all_in(directory: &Path, program: &Program) -> io::Result<Vec<Self>> {
        let shown = printable(&directory.to_string_lossy());
        let list = || {
            let entries = fs::read_dir(std::path::absolute(directory)?)?;
            entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()
        };
        let mut paths =
            list().map_err(|error| io::Error::other(format!("cannot read {shown}: {error}")))?;
        paths.sort();

        let mut submissions = Vec::new();
        for path in paths {
            let name = printable_name(path.file_name().unwrap_or_default());
            // Git leaves the first kind, and a zip file made on a Mac the second.
            if name.starts_with('.') || name == "__MACOSX" {
                continue;
            }
            if path.is_dir() {
                submissions.push(Self { name, program: program.in_directory(path) });
            } else {
                eprintln!("destrier: {name} is not graded: a submission needs a folder");
            }
        }
        if submissions.is_empty() {
            let message = format!("{shown} has no folders, and each submission needs its own");
            return Err(io::Error::other(message));
        }
        Ok(submissions)
    }

    /// Runs `command` in the system's shell. If it fails, returns what it printed.
    pub fn build(&self, command: &OsStr) -> io::Result<Option<Evidence>> {
        let run = self.program.shell_command(command, BUILD_TIME).run("")?;
        let cause = match (run.ending, run.abnormal_end()) {
            (Ending::Exited(status), _) if status.success() => return Ok(None),
            (Ending::Exited(status), _) => format!("failed ({status})"),
            (_, cause) => cause.unwrap_or_default(),
        };
        Ok(Some(Evidence::new(format!("the build {cause}"), "").quoting(&run)))
    }
}

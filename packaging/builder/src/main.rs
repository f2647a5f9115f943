//! Builds and installs the files of one system. make and CMake both call this program, from the
//! top of the source tree, so that neither has rules of its own for any system.
//!
//! Settings come from the environment, under the names that docs/install.md gives them.

mod install;
mod libraries;
mod platform;

use std::process::{Command, ExitCode};
use std::{env, fs, path::Path};

use platform::Platform;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let result = match &arguments[..] {
        [action, out] => Platform::detect().and_then(|platform| act(&platform, action, out)),
        _ => Err("expected an action and a path".into()),
    };
    result.inspect_err(|error| eprintln!("error: {error}")).map_or(1, |()| 0).into()
}

/// `out` is the directory of the built files, or for `extension` the file itself.
fn act(platform: &Platform, action: &str, out: &str) -> Result {
    // With both packages named, the command and the extension share what they depend on.
    let programs = ["--package=destrier-cli", "--package=destrier-python"];
    let profile = setting("PROFILE").unwrap_or("release".into());
    let made = platform.made_by_cargo(&profile);
    match action {
        "describe" => install::describe(platform, out),
        "libraries" => libraries::build(platform, out),
        "command" => {
            run(platform.cargo("build", &profile).args(programs).arg("--bin=destrier"))?;
            copy(&format!("{made}/{}", platform.command), &format!("{out}/{}", platform.command))
        }
        "extension" => {
            let mut cargo = platform.cargo("build", &profile);
            run(cargo.args(programs).arg("--lib").env("PYO3_BUILD_EXTENSION_MODULE", "1"))?;
            copy(&format!("{made}/{}", platform.shared.replace("destrier", "destrier_python")), out)
        }
        "install" => install::install(platform, out),
        "uninstall" => install::uninstall(platform, out),
        _ => Err(format!("there is no action {action}").into()),
    }
}

fn setting(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// A tool may be named by a path with spaces, or with arguments, as in `CC="ccache gcc"`.
fn tool(variable: &str, default: &str) -> Command {
    let name = setting(variable).unwrap_or(default.into());
    if Path::new(&name).is_file() {
        return Command::new(name);
    }
    let mut words = name.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or(default));
    command.args(words);
    command
}

fn run(command: &mut Command) -> Result {
    let name = command.get_program().display().to_string();
    let status = command.status().map_err(|error| format!("cannot run {name}: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{name} failed").into()) }
}

fn output(command: &mut Command) -> Result<String> {
    match command.output() {
        Ok(done) if done.status.success() => Ok(String::from_utf8(done.stdout)?.trim().into()),
        _ => Err(format!("cannot run {command:?}").into()),
    }
}

/// Makes way for a new file. Writing over a library would crash the programs that have it loaded.
fn clear(path: &str) -> Result {
    let _ = fs::remove_file(path);
    let directory = Path::new(path).parent().ok_or("expected a file")?;
    Ok(fs::create_dir_all(directory).map_err(|error| format!("cannot write {path}: {error}"))?)
}

/// The copy has today's date, or make would think it older than its sources.
fn copy(from: &str, to: &str) -> Result {
    let bytes = fs::read(from).map_err(|error| format!("cannot read {from}: {error}"))?;
    write(to, &bytes)?;
    Ok(fs::set_permissions(to, fs::metadata(from)?.permissions())?)
}

fn write(path: &str, bytes: &[u8]) -> Result {
    clear(path)?;
    Ok(fs::write(path, bytes).map_err(|error| format!("cannot write {path}: {error}"))?)
}

//! Typing a list of commands at the shell, and comparing its boards with the referee's.

use std::{collections::HashSet, io, process::ExitStatus, time::Duration};

use destrier::chess::Grid;

use super::{command::Command, game::Game, layout::Layout};
use crate::grade::program::{self, Ending, Program, Run};

/// So many boards fill any usual buffer twice, so half of them get out before a crash.
const PADDING: usize = 240;

/// A program whose boards can be read.
#[derive(Clone)]
pub struct Shell {
    pub program: Program,
    pub layout: Layout,
    /// How long a run without any moves took.
    pub start_up: Duration,
    /// Whether it crashes at `quit`, or floods its output after it.
    pub quit_fails: bool,
}

/// Commands at which the shell went wrong.
pub struct Failure {
    pub commands: Vec<Command>,
    pub run: Run,
    /// The board at the end, unless the shell did not get so far.
    pub board: Option<Grid>,
}

/// The commands as lines, and then `show` and `quit`.
pub fn script(commands: &[Command]) -> String {
    commands.iter().map(|command| format!("{command}\n")).collect::<String>() + "show\nquit\n"
}

/// A script with many more `show`s before its `quit`.
pub fn padded(script: &str) -> String {
    script.replace("quit\n", &("show\n".repeat(PADDING) + "quit\n"))
}

impl Shell {
    /// Runs a script. If `quit` is known to fail, a run that gets so far counts as ending normally.
    pub fn run(&self, script: &str) -> io::Result<Run> {
        if !self.quit_fails {
            return self.program.run(script);
        }
        let mut run = self.program.with_output_per_line(2 << 10).run(&padded(script))?;
        // The last line may be cut anywhere.
        let whole_lines = run.stdout.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        run.stdout.truncate(whole_lines);
        if self.layout.boards(&run.stdout).len() >= script.matches("show\n").count() + PADDING / 2 {
            run.ending = Ending::Exited(ExitStatus::default());
        }
        Ok(run)
    }

    pub fn run_all(&self, scripts: &[String]) -> io::Result<Vec<Run>> {
        program::run_together(scripts, |script| self.run(script))
    }

    pub fn attempt(&self, commands: &[Command]) -> io::Result<Option<Failure>> {
        Ok(self.judge(commands, self.run(&script(commands))?).err().map(|failure| *failure))
    }

    /// Gives the run back if it is right. A shell may print more boards than it is asked for.
    pub fn judge(&self, commands: &[Command], run: Run) -> Result<Run, Box<Failure>> {
        let mut game = Game::start();
        let mut expected = HashSet::from([game.position().to_grid()]);
        for command in commands {
            command.apply(&mut game);
            expected.insert(game.position().to_grid());
        }
        let shows = 1 + commands.iter().filter(|&&command| command == Command::Show).count();
        let boards =
            if run.abnormal_end().is_none() { self.layout.boards(&run.stdout) } else { vec![] };
        let board = boards.last().copied().filter(|_| boards.len() >= shows);
        if board == Some(game.position().to_grid())
            && boards.iter().all(|board| expected.contains(board))
        {
            return Ok(run);
        }
        Err(Box::new(Failure { commands: commands.to_vec(), run, board }))
    }
}

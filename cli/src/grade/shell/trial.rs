//! Typing a list of commands at the shell, and comparing its boards with the referee's.

use std::{collections::HashSet, io};

use destrier::{chess::Grid, classic::Game};

use super::{command::Command, layout::Layout};
use crate::grade::program::{Program, Run};

/// A program whose boards can be read.
#[derive(Clone)]
pub struct Shell<'a> {
    pub program: Program,
    pub layout: &'a Layout,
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

impl Shell<'_> {
    pub fn attempt(&self, commands: &[Command]) -> io::Result<Option<Failure>> {
        Ok(self.judge(commands, self.program.run(&script(commands))?).err().map(|failure| *failure))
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

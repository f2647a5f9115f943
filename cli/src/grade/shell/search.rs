//! Playing the planned games. A game that goes wrong is traced to a rule, and is then planned anew
//! without that mistake, until all go right. Nothing here depends on the clock.

use std::{collections::HashSet, io};

use destrier::{
    chess::{Grid, PieceKind, Position},
    classic::Verb,
};

use super::{
    avoided::Avoided,
    blame::{self, Blame},
    command::{Command, Ruling, game_after},
    endings::Endings,
    plan::{GAMES, Planner},
    rules,
    shorten::{self, non_move_indices},
    trial::{Failure, Shell, script},
};
use crate::grade::{
    program::Run,
    report::{RUNS, Report, Rule},
};

/// Each hang costs several time limits, so the search ends after this many.
const MOST_HANGS: usize = 6;
/// A game shorter than this does not go wrong for its length.
const LONG_GAME: usize = 20;

pub struct Search<'a> {
    shell: &'a Shell,
    report: &'a mut Report,
    pub avoided: Avoided,
    hangs: usize,
}

impl<'a> Search<'a> {
    pub fn new(shell: &'a Shell, report: &'a mut Report) -> Self {
        let mut avoided = Avoided::default();
        // What a shell does at a command that it need not refuse is not held against it.
        for rule in rules::required().into_iter().filter(|&rule| report.is_waived(rule)) {
            avoided.add_all(Ruling { rule, accepted: false });
        }
        Self { shell, report, avoided, hangs: 0 }
    }

    /// Judges the required rules. Returns the runs of the games, unless a mistake ended the search.
    pub fn play_games(&mut self) -> io::Result<Option<Vec<Run>>> {
        let (mut planner, mut runs) = (Planner::new(), Vec::new());
        let mut has_gone_wrong = false;
        while runs.len() < GAMES {
            // Games that were planned beyond a mistake are wasted. The first game finds most
            // mistakes, and after one, more are likely to follow.
            let batch = if runs.is_empty() || has_gone_wrong { 1 } else { GAMES - runs.len() };
            let mut next = planner.clone();
            let planned: Vec<_> =
                (0..batch).map(|_| (next.game(&self.avoided), next.clone())).collect();
            let inputs: Vec<_> = planned.iter().map(|(game, _)| script(game)).collect();
            for ((game, after), run) in planned.into_iter().zip(self.shell.run_all(&inputs)?) {
                match self.shell.judge(&game, run) {
                    Ok(run) => runs.push(run),
                    Err(failure) => {
                        if !self.record(*failure)? {
                            return Ok(None);
                        }
                        has_gone_wrong = true;
                        break;
                    }
                }
                planner = after;
            }
        }
        let Some(refused) = self.play_endings(&planner.endings)? else { return Ok(None) };
        planner.rulings.extend(refused);
        self.pass_what_was_tried(&planner.rulings);
        Ok(Some(runs))
    }

    /// Returns the rulings whose commands were all refused, unless hangs ended the search.
    fn play_endings(&mut self, endings: &Endings) -> io::Result<Option<Vec<Ruling>>> {
        let mut refused = Vec::new();
        for rule in rules::required() {
            let games = endings.of(rule);
            if games.is_empty() || self.report.has_failed(rule) {
                continue;
            }
            let inputs: Vec<_> = games.iter().map(|game| script(game)).collect();
            let runs = games.iter().zip(self.shell.run_all(&inputs)?);
            let mut failures = runs.filter_map(|(game, run)| self.shell.judge(game, run).err());
            // The harm that a refusal does has been reported.
            match failures.find(|failure| self.blame(failure).rule != rules::NO_CHANGE) {
                None => refused.push(Ruling { rule, accepted: false }),
                Some(failure) => {
                    self.record(*failure)?;
                    if self.hangs >= MOST_HANGS {
                        return Ok(None);
                    }
                }
            }
        }
        Ok(Some(refused))
    }

    /// Blames a rule, and returns whether a new game can avoid the mistake.
    fn record(&mut self, failure: Failure) -> io::Result<bool> {
        self.hangs += usize::from(failure.run.timed_out());
        let mut failure = shorten::to_the_mistake(self.shell, failure)?;
        // A short opening takes many runs to find, and is needed only as evidence.
        if failure.board.is_none() || !self.report.has_failed(self.blame(&failure).rule) {
            failure = shorten::the_opening(self.shell, &self.avoided, failure)?;
        }
        let Blame { rule, evidence, culprit, game, hides_everything } = self.blame(&failure);
        let ruling = culprit.ruling(&game);

        if failure.board.is_none() {
            let length = failure.commands.len();
            if length >= LONG_GAME && self.fails_at_any_move(&failure)? {
                // No one command is at fault: a list of the moves has overflowed, say.
                self.report.fail(RUNS, blame::too_long(&failure));
                let has_only_moves = non_move_indices(&failure.commands).is_empty();
                return Ok(has_only_moves && self.avoided.add_length(length));
            }
            if !self.report.is_waived(rule) {
                self.report.fail(RUNS, evidence.clone());
            }
            self.report.fail(rule, evidence);
            return Ok(self.hangs < MOST_HANGS && ruling.is_some_and(|r| self.avoided.add_all(r)));
        }

        if ruling.is_some_and(|ruling| ruling.accepted) && self.turn_is_stuck(&failure)? {
            // The move before did not pass the turn, which has been reported.
            let Some((&before, earlier)) =
                failure.commands[..failure.commands.len() - 1].split_last()
            else {
                return Ok(false);
            };
            return Ok(self.avoided.add_like(before, &game_after(earlier)));
        }
        if let Some(is_new) = self.blame_the_start(rule) {
            return Ok(is_new);
        }
        self.report.fail(rule, evidence);
        // Whether a move from an empty square was refused shows only in what comes after it.
        let shows_at_once = |ruling: &Ruling| ![rule, rules::EMPTY_SOURCE].contains(&ruling.rule);
        if rule == rules::NO_CHANGE
            && let Some(refusal) = ruling.filter(shows_at_once)
        {
            return Ok(self.avoided.add_unless_last(refusal));
        }
        Ok(!hides_everything && self.avoided.add_like(culprit, &game))
    }

    fn blame(&self, failure: &Failure) -> Blame {
        blame::blame(failure, self.report)
    }

    /// Whether a move by another kind of piece, in the place of the last command, fails too.
    fn fails_at_any_move(&self, failure: &Failure) -> io::Result<bool> {
        let Some((&last, opening)) = failure.commands.split_last() else { return Ok(false) };
        let game = game_after(opening);
        let (position, rule) = (game.position(), last.ruling(&game).map(|ruling| ruling.rule));
        let is_other = |command: &Command| {
            self.avoided.usable(*command, &game).is_some_and(|ruling| Some(ruling.rule) != rule)
        };
        let moves = position.legal_moves();
        let mut commands = moves.iter().map(|m| Command::mv_or_cp(position, m.from(), m.to()));
        let Some(other) = commands.find(is_other) else { return Ok(false) };
        let again = self.shell.attempt(&[opening, &[other]].concat())?;
        Ok(again.is_some_and(|failure| failure.board.is_none()))
    }

    /// Whether the shell, which is known to get turns wrong, refuses every legal move in the place
    /// of the last command.
    fn turn_is_stuck(&self, failure: &Failure) -> io::Result<bool> {
        if !self.report.has_failed(rules::TURN) {
            return Ok(false);
        }
        let mut commands = failure.commands[..failure.commands.len() - 1].to_vec();
        let position = *game_after(&commands).position();
        let moves = position.legal_moves();
        commands.extend(moves.iter().map(|m| Command::mv_or_cp(&position, m.from(), m.to())));
        let run = self.shell.run(&script(&commands))?;
        Ok(self.shell.layout.boards(&run.stdout).pop() == Some(position.to_grid()))
    }

    /// Symbols in unusual places are only a spelling, unless those pieces then move wrongly. If
    /// `rule` is of such a piece, blames `show` in its place, and avoids the pieces.
    fn blame_the_start(&mut self, rule: Rule) -> Option<bool> {
        let (spelled, start) = (self.shell.layout.start_as_spelled()?, Position::start().to_grid());
        let sorted = |grid: &Grid| {
            let mut numbers = grid.concat();
            numbers.sort_unstable();
            numbers
        };
        let squares = || start.as_flattened().iter().zip(spelled.as_flattened());
        let is_misplaced =
            |kind: &PieceKind| squares().any(|(a, b)| a != b && a.abs() == *kind as i32);
        let misplaced: Vec<_> =
            PieceKind::ALL.into_iter().filter(is_misplaced).flat_map(rules::of_piece).collect();
        if sorted(&spelled) != sorted(&start) || !misplaced.contains(&rule) {
            return None;
        }
        let message = "your program starts with pieces on the wrong squares".to_owned();
        self.report.fail(rules::SHOW, blame::boards(message, &script(&[]), &start, &spelled));
        let rulings = misplaced
            .iter()
            .flat_map(|&rule| [false, true].map(|accepted| Ruling { rule, accepted }));
        Some(rulings.filter(|&ruling| self.avoided.add_all(ruling)).count() > 0)
    }

    /// A rule is kept only if the games tried it both ways, where it has two.
    fn pass_what_was_tried(&mut self, tried: &HashSet<Ruling>) {
        self.report.pass(RUNS);
        let was_played = |rule| tried.contains(&Ruling { rule, accepted: true });
        let was_refused = |rule| tried.contains(&Ruling { rule, accepted: false });
        let has_moved = tried.iter().any(|ruling| ruling.accepted);
        // A shell that refuses everything has not shown that it knows any rule.
        if has_moved || self.report.has_failed(rules::MV_EFFECT) {
            for rule in rules::OF_COMMANDS.into_iter().filter(|&rule| was_refused(rule)) {
                self.report.pass(rule);
            }
        }
        if !has_moved {
            return;
        }
        self.report.pass(rules::MV_EFFECT);
        if tried.iter().any(|ruling| !ruling.accepted && ruling.rule != rules::NO_CHANGE) {
            self.report.pass(rules::NO_CHANGE);
        }
        if was_refused(rules::TURN) {
            self.report.pass(rules::TURN);
        }
        if was_played(rules::DOUBLE_STEP) && was_refused(rules::DOUBLE_STEP) {
            self.report.pass(rules::DOUBLE_STEP);
        }
        for kind in PieceKind::ALL {
            let shapes = [Verb::Move, Verb::Capture].map(|verb| rules::shape(kind, verb));
            for rule in shapes.into_iter().filter(|&rule| was_played(rule) && was_refused(rule)) {
                self.report.pass(rule);
            }
            if was_played(shapes[1]) {
                self.report.pass(rules::CP_EFFECT);
            }
            // Likewise, a piece that never moves has not shown that it stops at others.
            let has_moved = match kind {
                PieceKind::Pawn => was_played(rules::DOUBLE_STEP),
                _ => shapes.into_iter().any(was_played),
            };
            if let Some(rule) = rules::blocked(kind).filter(|&rule| has_moved && was_refused(rule))
            {
                self.report.pass(rule);
            }
        }
    }
}

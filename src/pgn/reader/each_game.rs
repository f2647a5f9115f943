//! Running any sink over the remaining games, on threads and in their order.

use std::{io::Read, ops::ControlFlow};

use super::{
    Reader,
    faulty::Faulty,
    read_ahead::{Ahead, with_threads},
    scanner::{Found, Input, Scan},
};
use crate::{
    base::{Progress, Result, thread_count},
    pgn::grammar::{Lane, Settings, Sink},
};

impl<R: Read> Reader<R> {
    /// Gives `each` what a new sink makes of each remaining game; one with a fault goes to `faulty`.
    pub(crate) fn for_each_sound_game<S: Sink + Send>(
        &mut self,
        threads: usize,
        lane: Lane,
        new_sink: impl Fn() -> S + Sync,
        progress: &mut Progress<'_>,
        mut faulty: impl FnMut(Faulty<'_>) -> Result<()>,
        mut each: impl FnMut(S::Output) -> Result<()>,
    ) -> Result<()> {
        self.for_each_game(threads, self.settings(lane), &new_sink, progress, |game| {
            match game.faulty() {
                Some(game) => faulty(game),
                None => each(game.finish()),
            }
        })
    }

    /// Shows `each` the remaining games, each parsed into a new sink.
    pub(in crate::pgn) fn for_each_game<S: Sink + Send>(
        &mut self,
        threads: usize,
        settings: Settings,
        new_sink: &(dyn Fn() -> S + Sync),
        progress: &mut Progress<'_>,
        mut each: impl FnMut(Found<'_, S>) -> Result<()>,
    ) -> Result<()> {
        let (threads, ahead) = (thread_count(threads)?, &mut Ahead::default());
        self.for_each_game_until(threads, &settings, new_sink, ahead, progress, |game| {
            each(game).map(ControlFlow::Continue)
        })
    }

    /// The same until `each` says to stop. To go on, pass the same `ahead`.
    pub(in crate::pgn) fn for_each_game_until<S: Sink + Send>(
        &mut self,
        threads: usize,
        settings: &Settings,
        new_sink: &(dyn Fn() -> S + Sync),
        ahead: &mut Ahead<S>,
        progress: &mut Progress<'_>,
        each: impl FnMut(Found<'_, S>) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        self.source.open()?;
        let drain = |input: &mut dyn Input<S>| {
            self.scanner.drain(&mut Scan { input, settings, new_sink, progress }, each)
        };
        match threads {
            1 => drain(&mut self.source),
            _ => with_threads(&mut self.source, ahead, threads, settings, new_sink, drain),
        }
    }
}

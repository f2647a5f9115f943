//! Counting a search's steps. No clock is read, so every machine stops at the same place.

use crate::base::{Error, Progress, Result, Status};

/// So many steps pass between looks at the observer.
const REPORT_STEPS: u64 = 1 << 14;

pub struct Budget<'a, 'p> {
    spent: u64,
    /// None if the search goes on until it has an answer.
    limit: Option<u64>,
    next_report: u64,
    progress: &'a mut Progress<'p>,
}

impl<'a, 'p> Budget<'a, 'p> {
    pub fn new(limit: Option<u64>, progress: &'a mut Progress<'p>) -> Self {
        Self { spent: 0, limit, next_report: 0, progress }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn lift_limit(&mut self) {
        self.limit = None;
    }

    /// Fails with `undecided` past the limit, and with `cancelled` if the observer says so.
    pub fn spend(&mut self, steps: u32) -> Result<()> {
        self.spent += u64::from(steps);
        if let Some(limit) = self.limit.filter(|&limit| self.spent > limit) {
            let unit = if limit == 1 { "step" } else { "steps" };
            let message = format_args!(
                "the search found neither a tour nor a reason against one within its budget of \
                 {limit} {unit}"
            );
            return Err(Error::new(Status::Undecided, message));
        }
        if self.spent >= self.next_report {
            self.next_report = self.spent + REPORT_STEPS;
            self.progress.report(self.spent, self.limit.unwrap_or(0))?;
        }
        Ok(())
    }
}

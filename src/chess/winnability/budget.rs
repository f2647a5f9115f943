//! Counting the positions that a search visits.

use crate::base::{Progress, Result};

pub struct Budget<'a> {
    nodes: u64,
    spent: u64,
    reports: u64,
    progress: Progress<'a>,
}

impl<'a> Budget<'a> {
    /// Reading the clock for every node would cost more than the node.
    const REPORT_EVERY: u64 = 256;

    pub fn new(nodes: u64, progress: Progress<'a>) -> Self {
        Self { nodes, spent: 0, reports: 0, progress }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Pays for one node, unless nothing is left.
    pub fn spend(&mut self) -> bool {
        let has_some = self.spent < self.nodes;
        self.spent += u64::from(has_some);
        has_some
    }

    /// Fails if the caller cancels.
    pub fn report(&mut self) -> Result<()> {
        let is_due = self.reports.is_multiple_of(Self::REPORT_EVERY);
        self.reports += 1;
        if is_due { self.progress.report(self.spent, self.nodes) } else { Ok(()) }
    }
}

//! Timing contestants against each other, in interleaved rounds, on the same work.

use std::{hint::black_box, time::Instant};

/// Does the work once, and returns a digest of its answers.
type Run<'a> = Box<dyn FnMut() -> u64 + 'a>;

/// One piece of work and those who do it. The first to enter is ours.
pub struct Race<'a> {
    title: String,
    items: f64,
    rounds: usize,
    contestants: Vec<(&'a str, Run<'a>)>,
}

impl<'a> Race<'a> {
    /// Times are printed per item, of which one run does `items`.
    pub fn new(title: impl Into<String>, items: u64, rounds: usize) -> Self {
        Self { title: title.into(), items: items as f64, rounds, contestants: Vec::new() }
    }

    /// All contestants must return the same digest.
    pub fn enter(mut self, name: &'a str, run: impl FnMut() -> u64 + 'a) -> Self {
        self.contestants.push((name, Box::new(run)));
        self
    }

    /// Prints and returns each contestant's median nanoseconds per item.
    pub fn times(mut self) -> Vec<(&'a str, f64)> {
        let mut samples = vec![Vec::new(); self.contestants.len()];
        for _ in 0..self.rounds {
            let mut agreed = None;
            for ((name, run), samples) in self.contestants.iter_mut().zip(&mut samples) {
                let start = Instant::now();
                let digest = black_box(run());
                samples.push(start.elapsed().as_secs_f64() * 1e9 / self.items);
                assert_eq!(digest, *agreed.get_or_insert(digest), "{}: {name} differs", self.title);
            }
        }
        let times: Vec<_> = self
            .contestants
            .iter()
            .map(|&(name, _)| name)
            .zip(samples.into_iter().map(median))
            .collect();
        let cells: Vec<_> = times.iter().map(|(name, time)| format!("{name} {time:.3}")).collect();
        println!("  {}, ns each: {}", self.title, cells.join(", "));
        times
    }

    /// Runs the race, and prints how many times as fast as the fastest rival we are.
    pub fn judge(self, target: f64) {
        let title = self.title.clone();
        judge(&title, &self.times(), target);
    }
}

/// Prints how many times as fast as the fastest of the others the first of `times` is.
pub fn judge(title: &str, times: &[(&str, f64)], target: f64) {
    let (rival, best) = times[1..].iter().min_by(|a, b| a.1.total_cmp(&b.1)).expect("a rival");
    let ratio = best / times[0].1;
    let verdict = if ratio >= target { "met" } else { "MISSED" };
    println!("{title}: {ratio:.2} times {rival} (target {target}: {verdict})");
}

/// Prints a ratio that should stay under a limit.
pub fn judge_at_most(title: &str, ratio: f64, limit: f64) {
    let verdict = if ratio <= limit { "met" } else { "MISSED" };
    println!("{title}: {ratio:.2} (target at most {limit}: {verdict})");
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

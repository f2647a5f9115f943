//! The result of each rule, its points, and the report that a student reads.

use std::{
    fmt::{self, Formatter},
    io,
};

use super::{
    program::{Ending, Run},
    text,
};

/// Something that the assignment asks for. Scripts rely on the `id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    pub id: &'static str,
    pub text: &'static str,
}

pub const fn rule(id: &'static str, text: &'static str) -> Rule {
    Rule { id, text }
}

/// The first rule of every exercise.
pub const RUNS: Rule = rule("runs", "The program runs to its end: no crash, hang or flood");

/// How a rule was broken. Each list holds lines, which are printable.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Evidence {
    pub message: String,
    pub input: Vec<String>,
    pub expected: Vec<String>,
    pub printed: Vec<String>,
    pub stderr: Vec<String>,
}

impl Evidence {
    pub fn new(message: impl Into<String>, input: &str) -> Self {
        let input = input.lines().map(str::to_owned).collect();
        Self { message: message.into(), input, ..Self::default() }
    }

    /// That a run crashed, hung or flooded, if it did.
    pub fn of_abnormal_end(run: &Run, input: &str) -> Option<Self> {
        // At a keyboard such a program just waits, so its author has never seen the flood.
        let hint = match run.ending {
            Ending::Flooded => "; does it go on asking after its input has ended?",
            _ => "",
        };
        Some(Self::new(format!("your program {}{hint}", run.abnormal_end()?), input).quoting(run))
    }

    /// The same for a run that has to print something. An interpreter that cannot find or compile
    /// the program only complains, and fails.
    pub fn of_abnormal_end_or_no_start(run: &Run, input: &str) -> Option<Self> {
        let has_failed = matches!(run.ending, Ending::Exited(status) if !status.success());
        let only_complained = has_failed && run.stdout.is_empty() && !run.stderr.is_empty();
        let no_start = || Self::new("your program failed before it printed anything", input);
        Self::of_abnormal_end(run, input).or(only_complained.then(|| no_start().quoting(run)))
    }

    pub fn quoting(self, run: &Run) -> Self {
        Self { printed: text::excerpt(&run.stdout), stderr: text::excerpt(&run.stderr), ..self }
    }

    pub fn expecting(self, expected: Vec<String>) -> Self {
        Self { expected, ..self }
    }

    pub fn comparing(self, expected: Vec<String>, printed: Vec<String>) -> Self {
        Self { expected, printed, ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RuleResult {
    Passed,
    Failed,
    /// Not tried, because another mistake is in the way. It earns nothing.
    Hidden,
    /// Not tried, through no fault of the program. It does not count.
    NotJudged,
}

#[derive(Clone)]
pub struct Finding {
    pub rule: Rule,
    pub is_bonus: bool,
    pub is_required: bool,
    pub is_waived: bool,
    pub result: RuleResult,
    pub evidence: Evidence,
}

impl Finding {
    pub fn counts(&self) -> bool {
        !self.is_waived && self.result != RuleResult::NotJudged
    }
}

#[derive(Clone, Copy)]
pub struct Points {
    pub tenths: usize,
}

#[derive(Clone)]
pub struct Report {
    pub exercise: &'static str,
    pub findings: Vec<Finding>,
    /// What a teacher should know even from a summary, such as that nothing was built.
    pub notes: Vec<String>,
}

impl Report {
    /// A report on required rules, none of them tried yet.
    pub fn new(exercise: &'static str, rules: &[Rule]) -> Self {
        let findings = rules.iter().map(|&rule| hidden(rule)).collect();
        Self { exercise, findings, notes: Vec::new() }
    }

    pub fn add_bonus(&mut self, rules: &[Rule], is_required: bool) {
        let bonus = |&rule| Finding { is_bonus: true, is_required, ..hidden(rule) };
        self.findings.extend(rules.iter().map(bonus));
    }

    pub fn waive(&mut self, id: &str) -> io::Result<()> {
        let ids =
            self.findings.iter().map(|finding| finding.rule.id).collect::<Vec<_>>().join(", ");
        let Some(finding) = self.findings.iter_mut().find(|finding| finding.rule.id == id) else {
            let (exercise, id) = (self.exercise, text::printable(id));
            let message = format!("--waive: {exercise} has no rule \"{id}\"; its rules are {ids}");
            return Err(io::Error::other(message));
        };
        (finding.is_waived, finding.is_required) = (true, false);
        Ok(())
    }

    /// Fails a program that cannot be graded at all, whatever was found so far.
    pub fn reject(&mut self, evidence: Evidence) {
        for finding in &mut self.findings {
            let Finding { result, evidence, .. } = hidden(finding.rule);
            (finding.result, finding.evidence) = (result, evidence);
        }
        self.notes.push(evidence.message.clone());
        self.fail(RUNS, evidence);
    }

    pub fn pass(&mut self, rule: Rule) {
        self.record(rule, RuleResult::Passed, Evidence::default());
    }

    pub fn fail(&mut self, rule: Rule, evidence: Evidence) {
        self.record(rule, RuleResult::Failed, evidence);
    }

    /// Passes a rule, unless there is evidence against it.
    pub fn judge(&mut self, rule: Rule, evidence: Option<Evidence>) {
        match evidence {
            Some(evidence) => self.fail(rule, evidence),
            None => self.pass(rule),
        }
    }

    pub fn leave_unjudged(&mut self, rule: Rule, reason: &str) {
        self.record(rule, RuleResult::NotJudged, Evidence::new(reason, ""));
    }

    /// A rule's first failure stands.
    fn record(&mut self, rule: Rule, result: RuleResult, evidence: Evidence) {
        let finding = self.findings.iter_mut().find(|finding| finding.rule == rule);
        let finding = finding.expect("every rule is listed");
        if finding.result != RuleResult::Failed {
            (finding.result, finding.evidence) = (result, evidence);
        }
    }

    pub fn has_failed(&self, rule: Rule) -> bool {
        self.findings.iter().any(|f| f.rule == rule && f.result == RuleResult::Failed)
    }

    pub fn is_waived(&self, rule: Rule) -> bool {
        self.findings.iter().any(|finding| finding.rule == rule && finding.is_waived)
    }

    /// A mistake in a waived rule can hide required ones, and then the program has not passed.
    pub fn passed(&self) -> bool {
        self.required(RuleResult::Failed).chain(self.required(RuleResult::Hidden)).next().is_none()
    }

    pub fn verdict(&self) -> &'static str {
        if self.passed() { "PASSED" } else { "FAILED" }
    }

    pub fn broken(&self) -> Vec<&'static str> {
        self.required(RuleResult::Failed).map(|finding| finding.rule.id).collect()
    }

    fn required(&self, result: RuleResult) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |finding| finding.is_required && finding.result == result)
    }

    /// A rule is worth a point. Each of the three of the bonus adds a tenth of their total.
    fn worth(&self, finding: &Finding) -> usize {
        match finding.is_bonus {
            _ if !finding.counts() => 0,
            true => self.findings.iter().filter(|other| !other.is_bonus && other.counts()).count(),
            false => 10,
        }
    }

    pub fn points_for(&self, finding: &Finding) -> Points {
        Points {
            tenths: if finding.result == RuleResult::Passed { self.worth(finding) } else { 0 },
        }
    }

    /// A bonus that is not required is extra credit, beyond what is possible.
    pub fn possible_for(&self, finding: &Finding) -> Points {
        Points { tenths: if finding.is_required { self.worth(finding) } else { 0 } }
    }

    pub fn points(&self) -> Points {
        Points { tenths: self.findings.iter().map(|f| self.points_for(f).tenths).sum() }
    }

    pub fn possible(&self) -> Points {
        Points { tenths: self.findings.iter().map(|f| self.possible_for(f).tenths).sum() }
    }

    /// The last two lines of the report.
    pub fn totals(&self) -> String {
        let (kept, broken) = (self.required(RuleResult::Passed).count(), self.broken().len());
        let (points, possible, verdict) = (self.points(), self.possible(), self.verdict());
        format!(
            "Points: {points} of {possible}\n{verdict} {}: {kept} kept, {broken} broken",
            self.exercise
        )
    }
}

fn hidden(rule: Rule) -> Finding {
    Finding {
        rule,
        is_bonus: false,
        is_required: true,
        is_waived: false,
        result: RuleResult::Hidden,
        evidence: Evidence::new("another mistake is in the way", ""),
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.tenths as f64 / 10.0)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // A crash breaks two rules, and is shown once.
        let broken: Vec<_> = self.required(RuleResult::Failed).collect();
        for (index, finding) in broken.iter().enumerate() {
            let is_alike = |other: &&&Finding| other.evidence == finding.evidence;
            if !broken[..index].iter().any(|other| is_alike(&other)) {
                for Finding { rule, .. } in broken.iter().filter(is_alike) {
                    writeln!(f, "BROKEN {}: {}.", rule.id, rule.text)?;
                }
                writeln!(f, "{}", finding.evidence)?;
            }
        }
        for finding in self.findings.iter().filter(|finding| !finding.is_required) {
            let (id, message) = (finding.rule.id, &finding.evidence.message);
            match (finding.is_waived, finding.result) {
                (true, RuleResult::Failed) => writeln!(f, "Waived {id}: {message}")?,
                (true, _) => writeln!(f, "Waived {id}")?,
                (_, RuleResult::Passed) => writeln!(f, "Bonus {id}: done")?,
                (_, RuleResult::Failed) => writeln!(f, "Bonus {id}: not done: {message}")?,
                _ => {}
            }
        }
        for result in [RuleResult::Hidden, RuleResult::NotJudged] {
            let untried: Vec<_> = self.required(result).collect();
            let names = match untried.len() {
                0 => continue,
                1..=8 => {
                    untried.iter().map(|finding| finding.rule.id).collect::<Vec<_>>().join(", ")
                }
                count => format!("{count} rules"),
            };
            writeln!(f, "Not tried: {names} ({})", untried[0].evidence.message)?;
        }
        let is_new =
            |note: &&String| self.findings.iter().all(|finding| finding.evidence.message != **note);
        self.notes.iter().filter(is_new).try_for_each(|note| writeln!(f, "Note: {note}"))?;
        writeln!(f, "{}", self.totals())
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "  {}", self.message)?;
        let blocks = [
            ("Type this:", &self.input),
            ("Expected:", &self.expected),
            ("Printed:", &self.printed),
            ("On standard error:", &self.stderr),
        ];
        let [input, expected, printed, stderr] = blocks.map(|(title, lines)| {
            let title = (!lines.is_empty()).then(|| title.to_owned());
            title.into_iter().chain(lines.iter().map(|line| format!("  {line}"))).collect()
        });
        for block in [input, side_by_side(expected, printed), stderr] {
            if !block.is_empty() {
                writeln!(f)?;
            }
            block.iter().try_for_each(|line: &String| writeln!(f, "  {}", line.trim_end()))?;
        }
        Ok(())
    }
}

fn side_by_side(left: Vec<String>, right: Vec<String>) -> Vec<String> {
    let width = left.iter().map(|line| line.len() + 4).max().unwrap_or(0);
    let line = |lines: &[String], index: usize| lines.get(index).cloned().unwrap_or_default();
    let both = |index| format!("{:width$}{}", line(&left, index), line(&right, index));
    (0..left.len().max(right.len())).map(both).collect()
}

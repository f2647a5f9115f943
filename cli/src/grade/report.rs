//! The result of each rule, for a student to read or a teacher's script.

use std::fmt::{self, Formatter};

use serde_json::{Value, json};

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
#[derive(Clone, Default)]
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
enum RuleResult {
    Passed,
    Failed,
    Untried,
}

struct Finding {
    rule: Rule,
    required: bool,
    result: RuleResult,
    evidence: Evidence,
}

pub struct Report {
    exercise: &'static str,
    findings: Vec<Finding>,
}

impl Report {
    /// A report on required rules, none of them tried yet.
    pub fn new(exercise: &'static str, rules: &[Rule]) -> Self {
        let mut report = Self { exercise, findings: Vec::new() };
        report.add(rules, true);
        report
    }

    pub fn add(&mut self, rules: &[Rule], required: bool) {
        self.findings.extend(rules.iter().map(|&rule| Finding {
            rule,
            required,
            result: RuleResult::Untried,
            evidence: Evidence::new("another mistake is in the way", ""),
        }));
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

    pub fn leave_untried(&mut self, rule: Rule, reason: String) {
        self.record(rule, RuleResult::Untried, Evidence::new(reason, ""));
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
        self.required(RuleResult::Failed).any(|finding| finding.rule == rule)
    }

    pub fn passed(&self) -> bool {
        self.required(RuleResult::Failed).next().is_none()
    }

    fn required(&self, result: RuleResult) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |finding| finding.required && finding.result == result)
    }

    pub fn to_json(&self, program: &[String]) -> Value {
        let rules = self.findings.iter().map(|Finding { rule, required, result, evidence }| {
            json!({
                "id": rule.id,
                "rule": rule.text,
                "required": required,
                "result": match result {
                    RuleResult::Passed => "passed",
                    RuleResult::Failed => "failed",
                    RuleResult::Untried => "untried",
                },
                "message": evidence.message,
                "input": evidence.input,
                "expected": evidence.expected,
                "printed": evidence.printed,
                "stderr": evidence.stderr,
            })
        });
        json!({
            "exercise": self.exercise,
            "program": program,
            "passed": self.passed(),
            "broken": self.required(RuleResult::Failed).map(|f| f.rule.id).collect::<Vec<_>>(),
            "rules": rules.collect::<Vec<_>>(),
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for Finding { rule, evidence, .. } in self.required(RuleResult::Failed) {
            writeln!(f, "BROKEN {}: {}.\n{evidence}", rule.id, rule.text)?;
        }
        for Finding { rule, result, evidence, .. } in self.findings.iter().filter(|f| !f.required) {
            match result {
                RuleResult::Passed => writeln!(f, "Bonus {}: done", rule.id)?,
                RuleResult::Failed => {
                    writeln!(f, "Bonus {}: not done: {}", rule.id, evidence.message)?
                }
                RuleResult::Untried => {}
            }
        }
        let untried: Vec<_> = self.required(RuleResult::Untried).collect();
        for alike in untried.chunk_by(|a, b| a.evidence.message == b.evidence.message) {
            let names = match alike {
                [_, _, _, _, _, _, ..] => format!("{} rules", alike.len()),
                _ => alike.iter().map(|finding| finding.rule.id).collect::<Vec<_>>().join(", "),
            };
            writeln!(f, "Not tried: {names} ({})", alike[0].evidence.message)?;
        }
        let (kept, broken) = (self.required(RuleResult::Passed), self.required(RuleResult::Failed));
        let word = if self.passed() { "PASSED" } else { "FAILED" };
        writeln!(f, "{word} {}: {} kept, {} broken", self.exercise, kept.count(), broken.count())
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

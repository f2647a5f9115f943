//! Writing reports for a person, a script, a spreadsheet or a grading service.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{
    junit,
    report::{Finding, Points, Report, RuleResult},
    submission::Submission,
};
use crate::text::is_formula;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Each mistake with its evidence; for a class, a line for each submission
    Text,
    /// A line of JSON for each submission
    Json,
    /// A row for each submission: submission,passed,points,possible,broken
    Csv,
    /// JUnit XML, with a suite for each submission and a case for each rule
    Junit,
    /// Gradescope's results.json
    Gradescope,
}

/// Writes each report as soon as it is there, so an interrupted class keeps its finished rows.
pub struct Writer<W> {
    out: W,
    format: Format,
    is_class: bool,
    written: usize,
    passed: usize,
}

impl<W: Write> Writer<W> {
    pub fn start(mut out: W, format: Format, is_class: bool) -> io::Result<Self> {
        match format {
            Format::Csv => {
                out.write_all(&csv_row(["submission", "passed", "points", "possible", "broken"])?)?;
            }
            Format::Junit => out.write_all(junit::START.as_bytes())?,
            _ => {}
        }
        out.flush()?;
        Ok(Self { out, format, is_class, written: 0, passed: 0 })
    }

    pub fn write(&mut self, submission: &Submission, report: &Report) -> io::Result<()> {
        let (out, name) = (&mut self.out, &submission.name);
        match self.format {
            Format::Text if self.is_class => writeln!(out, "{}", summary(name, report)),
            Format::Text => write!(out, "{report}"),
            Format::Json => writeln!(out, "{}", to_json(submission, report)),
            Format::Csv => {
                // The table has no column for these.
                report.notes.iter().for_each(|note| eprintln!("destrier: {name}: {note}"));
                out.write_all(&csv_row([
                    &if is_formula(name) { format!("'{name}") } else { name.clone() },
                    &report.passed().to_string(),
                    &report.points().to_string(),
                    &report.possible().to_string(),
                    &report.broken().join(" "),
                ])?)
            }
            Format::Junit => junit::write_suite(out, name, report),
            Format::Gradescope => writeln!(out, "{:#}", to_gradescope(report)),
        }?;
        self.written += 1;
        self.passed += usize::from(report.passed());
        self.out.flush()
    }

    pub fn finish(mut self) -> io::Result<()> {
        match self.format {
            Format::Text if self.is_class => {
                writeln!(self.out, "{} of {} passed", self.passed, self.written)
            }
            Format::Junit => self.out.write_all(junit::END.as_bytes()),
            _ => Ok(()),
        }
    }
}

fn summary(name: &str, report: &Report) -> String {
    let (points, possible) = (report.points().to_string(), report.possible());
    let mut line = format!("{} {points:>4} of {possible}  {name}", report.verdict());
    if !report.broken().is_empty() {
        line += &format!(": {}", report.broken().join(", "));
    }
    report.notes.iter().fold(line, |line, note| format!("{line} ({note})"))
}

fn csv_row(fields: [&str; 5]) -> io::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(fields)?;
    writer.into_inner().map_err(|error| error.into_error())
}

fn number(Points { tenths }: Points) -> Value {
    if tenths % 10 == 0 { json!(tenths / 10) } else { json!(tenths as f64 / 10.0) }
}

fn to_json(submission: &Submission, report: &Report) -> Value {
    let rule = |finding: &Finding| {
        let evidence = &finding.evidence;
        json!({
            "id": finding.rule.id,
            "rule": finding.rule.text,
            "required": finding.is_required,
            "waived": finding.is_waived,
            "result": match finding.result {
                RuleResult::Passed => "passed",
                RuleResult::Failed => "failed",
                RuleResult::Hidden | RuleResult::NotJudged => "untried",
            },
            "points": number(report.points_for(finding)),
            "possible": number(report.possible_for(finding)),
            "message": evidence.message,
            "input": evidence.input,
            "expected": evidence.expected,
            "printed": evidence.printed,
            "stderr": evidence.stderr,
        })
    };
    json!({
        "exercise": report.exercise,
        "submission": submission.name,
        "program": submission.program.printable_words(),
        "passed": report.passed(),
        "points": number(report.points()),
        "possible": number(report.possible()),
        "broken": report.broken(),
        "notes": report.notes,
        "rules": report.findings.iter().map(rule).collect::<Vec<_>>(),
    })
}

fn to_gradescope(report: &Report) -> Value {
    let test = |finding: &Finding| {
        let Finding { rule, result, evidence, .. } = finding;
        let prefix = if finding.is_bonus { "Bonus " } else { "" };
        json!({
            "name": format!("{prefix}{}: {}", rule.id, rule.text),
            "score": number(report.points_for(finding)),
            "max_score": number(report.possible_for(finding)),
            "status": if *result == RuleResult::Passed { "passed" } else { "failed" },
            "output": match result {
                RuleResult::Passed => String::new(),
                RuleResult::Failed => evidence.to_string(),
                _ => format!("Not tried: {}", evidence.message),
            },
        })
    };
    let counted = report.findings.iter().filter(|finding| finding.counts());
    json!({
        "score": number(report.points()),
        "output": report.notes.iter().cloned().chain([report.totals()]).collect::<Vec<_>>().join("\n"),
        // Gradescope would otherwise take the output for HTML.
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "tests": counted.map(test).collect::<Vec<_>>(),
    })
}

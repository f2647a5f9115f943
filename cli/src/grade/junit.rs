//! Reports as JUnit XML: a suite for each submission, and a case for each rule.

use std::io::{self, Write};

use super::report::{Finding, Report, RuleResult};

pub const START: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
pub const END: &str = "</testsuites>\n";

pub fn write_suite(out: &mut impl Write, name: &str, report: &Report) -> io::Result<()> {
    let (name, tests, failures) = (escape(name), report.findings.len(), report.broken().len());
    let skipped = report.findings.iter().filter_map(why_skipped).count();
    writeln!(
        out,
        r#"  <testsuite name="{name}" tests="{tests}" failures="{failures}" errors="0" skipped="{skipped}">
    <properties>
      <property name="points" value="{}"/>
      <property name="possible" value="{}"/>
    </properties>"#,
        report.points(),
        report.possible()
    )?;
    for finding in &report.findings {
        let Finding { rule, evidence, .. } = finding;
        let child = match why_skipped(finding) {
            Some(reason) => format!(r#"<skipped message="{}"/>"#, escape(&reason)),
            None if finding.result == RuleResult::Failed => format!(
                "<failure message=\"{}\">{}.\n{}</failure>",
                escape(&evidence.message),
                escape(rule.text),
                escape(&evidence.to_string())
            ),
            None => String::new(),
        };
        writeln!(out, r#"    <testcase classname="{name}" name="{}">{child}</testcase>"#, rule.id)?;
    }
    if !report.notes.is_empty() {
        writeln!(out, "    <system-out>{}</system-out>", escape(&report.notes.join("\n")))?;
    }
    writeln!(out, "  </testsuite>")
}

/// Only a rule that fails the program is a failure to JUnit, since CI services stop at one.
fn why_skipped(finding: &Finding) -> Option<String> {
    let message = &finding.evidence.message;
    match finding.result {
        _ if finding.is_waived => Some("waived".into()),
        RuleResult::Failed if !finding.is_required => Some(format!("bonus not done: {message}")),
        RuleResult::Passed | RuleResult::Failed => None,
        RuleResult::Hidden | RuleResult::NotJudged => Some(format!("not tried: {message}")),
    }
}

/// The text is printable already, so it has no control characters but line ends.
fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // XML allows these two nowhere, not even as references.
    text.replace('"', "&quot;").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

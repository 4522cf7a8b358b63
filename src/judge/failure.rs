//! From a run that failed to a finding.

use super::finding::{FailingInput, Finding};
use super::run::Diagnostic;
use super::test_plan::{MissingRun, Outcome, Runs, TestPlan};
use crate::base::message::Message;
use crate::base::verdict::Verdict;

/// Why the program fails on `input`. `rung` is the topic that the input was meant to try.
pub fn explain(
    plan: &TestPlan,
    runs: &Runs,
    input: &str,
    rung: Option<&'static str>,
) -> Result<Finding, MissingRun> {
    let outcome = runs.of(input)?;
    let is_about_files =
        |detail: &&Message| matches!(&*detail.id, "found-no-input-file" | "found-no-answer-file");
    if let Some(what) = outcome.detail.first().filter(is_about_files) {
        let hints = vec![Message { id: "hint-files".into(), ..what.clone() }];
        let finding = Finding { hints, ..Finding::new("files", what.clone()) };
        return Ok(with_example(finding, plan, input, outcome));
    }
    let finding = match (outcome.verdict, &outcome.fault) {
        (_, Some(fault)) if fault.code == "depends-on" => Finding::about_source("unset", fault),
        (_, Some(fault)) if fault.code == "chance" => Finding::about_source("chance", fault),
        (_, Some(fault)) if fault.code == "long-recursion" => Finding::about_source("time", fault),
        (Verdict::TimeLimit, _) => (plan.ladder.explain_time_limit(runs, input))
            .unwrap_or_else(|| Finding::new("time", Message::new("found-time")).hints("time", 2)),
        (Verdict::OutputLimit, _) => {
            Finding::new("time", Message::new("found-flood")).hints("time", 1)
        }
        (Verdict::MemoryLimit, _) => {
            Finding::new("crash", Message::new("found-memory")).hints("memory", 1)
        }
        (Verdict::Crash, None) => {
            Finding::new("crash", Message::new("found-crash")).hints("crash", 1)
        }
        (Verdict::Crash, Some(fault)) => Finding::about_source("crash", fault),
        (_, Some(fault)) if is_to_blame(runs, outcome) => about_survived(fault),
        _ if outcome.answer.is_none() => without_answer(runs, outcome, rung),
        _ => plan.ladder.explain(runs, input)?,
    };
    Ok(with_example(finding, plan, input, outcome))
}

/// For a fault that the checks found, and that a real judge would let the program live through.
pub fn about_survived(fault: &Diagnostic) -> Finding {
    Finding::about_source(if fault.code == "overflow" { "overflow" } else { "crash" }, fault)
}

pub fn with_example(finding: Finding, plan: &TestPlan, input: &str, outcome: &Outcome) -> Finding {
    let example = plan.tests.solved(input).map(|(input, expected)| {
        let got = if expected.is_empty() { String::new() } else { outcome.shown.clone() };
        FailingInput { input, expected, got }
    });
    // An input that is too large to show can still be named.
    let named = outcome.detail.first().filter(|&name| example.is_none() && *name != finding.what);
    let why = finding.why.or(named.cloned());
    let failed_on = Some(plan.tests.replay(input, outcome));
    Finding { case: Some(input.into()), example, why, failed_on, ..finding }
}

/// Whether the run's fault explains its wrong answer. It does not if a right run had the same
/// fault.
fn is_to_blame(runs: &Runs, outcome: &Outcome) -> bool {
    let fault_line = |outcome: &Outcome| outcome.fault.as_ref().map(|fault| fault.line);
    outcome.fault.as_ref().is_some_and(|fault| fault.code != "end-of-input")
        && !runs
            .made
            .iter()
            .any(|(_, other)| other.passes() && fault_line(other) == fault_line(outcome))
}

fn without_answer(runs: &Runs, outcome: &Outcome, rung: Option<&'static str>) -> Finding {
    if outcome.format_error.is_some() {
        return Finding::new("output", Message::new("found-several-answers")).hints("several", 1);
    }
    let what = if outcome.shown.is_empty() { "found-no-output" } else { "found-no-answer" };
    // A program that answers other inputs can print, so its logic failed on this one.
    let can_print = runs.made.iter().any(|(_, other)| other.answer.is_some());
    let topic = rung.filter(|_| can_print && outcome.shown.is_empty()).unwrap_or("output");
    Finding::new(topic, Message::new(what)).hints(if can_print { "silent" } else { "output" }, 1)
}

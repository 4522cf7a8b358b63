//! What the judge found in a program or an answer file, in words and as JSON.

use crate::failure::printable;
use crate::language::{refusal, say, sentence, verdict_name};
use crate::links::Links;
use leitai::judge::{FailingInput, Finding, Judgement, Reason, one_line};
use leitai::message::Message;
use leitai::settings::Named;
use leitai::verdict::Verdict;
use serde_json::{Value, json};
use std::io::{self, Write};

/// A message on one line, safe to print although it may quote a student's text.
pub fn words(message: &Message) -> String {
    printable(sentence(message).replace('\n', " ")).replace("  ", " ")
}

/// Mistakes that were made together, or readings that were taken together.
fn names(family: &str, ids: &[impl AsRef<str>]) -> String {
    let names = ids.iter().map(|id| t!(format!("{family}-{}", id.as_ref())));
    names.collect::<Vec<_>>().join(" + ")
}

pub fn reason_name(reason: &Reason) -> String {
    let alternatives = |family, sets: &[Vec<String>]| {
        sets.iter().map(|ids| names(family, ids)).collect::<Vec<_>>().join(&t!("or"))
    };
    match reason {
        Reason::Mistakes(sets) => alternatives("mistake", sets),
        Reason::Readings(sets) => alternatives("point", sets),
        Reason::Unexplained => t!("unexplained"),
        Reason::Failure(topic) => t!(format!("group-{topic}")),
        Reason::Topic(topic) => t!("group-topic", "topic": t!(format!("topic-{topic}"))),
        Reason::Test(test) => t!("group-test", "test": printable(test)),
        Reason::Unmarked(verdict) => verdict_name(*verdict),
    }
}

/// What went wrong, with its topic and its line where it has them.
fn heading(finding: &Finding) -> String {
    let what = finding.error.as_ref().map_or_else(|| words(&finding.what), refusal);
    if finding.topic == Finding::ANSWER_TOPIC {
        return what;
    }
    let line = finding.line.filter(|_| finding.suspicion.is_none());
    let what = line.map_or(what.clone(), |line| t!("at-line", "line": line, "cause": what));
    let heading = format!("[{}] {what}", t!(format!("topic-{}", finding.topic)));
    if finding.fails { heading } else { t!("noted", "note": heading) }
}

/// The finding's suspect line and likely mistake, if it has them.
fn guesses(finding: &Finding) -> impl Iterator<Item = String> {
    let suspicion = (finding.line.zip(finding.suspicion.as_ref()))
        .map(|(line, suspicion)| t!("suspicion", "line": line, "slip": words(suspicion)));
    let probably =
        finding.probably.map(|id| t!("judged-probably", "mistake": names("mistake", &[id])));
    suspicion.into_iter().chain(probably)
}

/// The first finding, for a table.
pub fn brief(judgement: &Judgement) -> String {
    let Some(finding) = judgement.findings.first() else { return String::new() };
    if let (Some(_), Some(reason)) = (&finding.wrong_case, &judgement.reason) {
        return reason_name(reason);
    }
    let is_compilers = finding.topic == "build" && !finding.tool_output.is_empty();
    let quoted = is_compilers.then(|| format!("({})", printable(one_line(&finding.tool_output))));
    let parts = [heading(finding)].into_iter().chain(quoted).chain(guesses(finding));
    parts.collect::<Vec<_>>().join(" ")
}

/// The checklist, the first finding in full, and a line for each of the others.
pub fn explain(out: &mut dyn Write, judgement: &Judgement) -> io::Result<()> {
    for note in &judgement.notes {
        writeln!(out, "{}", t!("noted", "note": say("note", note)))?;
    }
    let Some((first, others)) = judgement.findings.split_first() else { return Ok(()) };
    for rung in judgement.rungs.iter().filter(|_| judgement.verdict != Verdict::BuildFailed) {
        let topic = t!(format!("topic-{}", rung.topic));
        let state = t!(format!("rung-{}", rung.state.name()));
        writeln!(out, "  {}", t!("in-file", "file": topic, "cause": state))?;
    }
    writeln!(out, "\n{}", heading(first))?;
    let tool_lines = first.tool_output.lines().map(printable);
    for line in tool_lines.chain(first.why.as_ref().map(words)).chain(guesses(first)) {
        writeln!(out, "  {line}")?;
    }
    if let Some(FailingInput { expected, got, .. }) = &first.wrong_case {
        blocks(out, [(t!("expected"), expected), (t!("got"), got)])?;
        return explain_causes(out, first);
    }
    if let Some(FailingInput { input, expected, got }) = &first.example {
        blocks(out, [(t!("small-input"), input), (t!("expected"), expected), (t!("got"), got)])?;
    }
    if let Some(hint) = first.hints.first() {
        writeln!(out, "  {}", t!("judged-hint", "hint": words(hint)))?;
    }
    if !others.is_empty() {
        writeln!(out)?;
    }
    others.iter().try_for_each(|finding| writeln!(out, "{}", heading(finding)))
}

/// The readings and known mistakes that would give the output, and inputs that tell them apart.
fn explain_causes(out: &mut dyn Write, finding: &Finding) -> io::Result<()> {
    let Finding { mistakes, readings, probes, .. } = finding;
    for id in readings.iter().flat_map(|reading| &reading.ids) {
        writeln!(out, "\n{}", t!("other-reading-of", "point": names("point", &[id])))?;
    }
    match mistakes.len() {
        0 if readings.is_empty() => writeln!(out, "\n{}", t!("fits-none"))?,
        0 => {}
        count => writeln!(out, "\n{}", t!("fits", "count": count))?,
    }
    for mistake in mistakes {
        writeln!(out, "\n{} [{}]", names("mistake", &mistake.ids), mistake.ids.join(" + "))?;
        mistake.ids.iter().try_for_each(|id| writeln!(out, "  {}", names("why", &[id])))?;
        writeln!(out, "  {}", t!("parts-at", "step": mistake.step))?;
        if let Some(example) = &mistake.example {
            let labels = ["small-input", "expected", "with-mistake"].map(|id| t!(id));
            blocks(out, labels.into_iter().zip([&example.input, &example.right, &example.wrong]))?;
        }
    }
    for probe in probes {
        writeln!(out)?;
        blocks(out, [(t!("probe"), &probe.input)])?;
        let labels = mistakes.iter().map(|mistake| names("mistake", &mistake.ids));
        blocks(out, labels.zip(&probe.outputs))?;
    }
    Ok(())
}

/// Each text that is not empty, indented under its label.
fn blocks<'a>(
    out: &mut dyn Write,
    texts: impl IntoIterator<Item = (String, &'a String)>,
) -> io::Result<()> {
    for (label, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
        writeln!(out, "  {label}")?;
        text.lines().try_for_each(|line| writeln!(out, "    {line}"))?;
    }
    Ok(())
}

/// A field that has no value is null.
pub fn json(finding: &Finding, links: &Links) -> Value {
    let example = finding.example.as_ref();
    let answered = example.filter(|example| !example.expected.is_empty());
    json!({
        "topic": finding.topic,
        "fails": finding.fails,
        "id": finding.what.id,
        "message": words(&finding.what),
        "why": finding.why.as_ref().map(words),
        "hints": finding.hints.iter().map(words).collect::<Vec<_>>(),
        "probably": finding.probably,
        "suspicion": finding.suspicion.as_ref().map(words),
        "line": finding.line,
        "said": Some(&finding.tool_output).filter(|tool_output| !tool_output.is_empty()),
        "input": example.map(|example| &example.input),
        "expected": answered.map(|example| &example.expected),
        "got": answered.map(|example| &example.got),
        "step": finding.step,
        "link": finding.replay.as_ref().and_then(|replay| links.to(replay)),
    })
}

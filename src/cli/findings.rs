//! What the judge found, in words and as JSON.

use crate::failure::printable;
use crate::language::sentence;
use crate::links::Links;
use crate::prose::block;
use leitai::game::Message;
use leitai::judge::{Finding, Judgement};
use leitai::settings::Named;
use serde_json::{Value, json};
use std::io::{self, Write};

/// A table's cell holds this many characters of an input, or of a compiler's words.
const CELL_LENGTH: usize = 100;

/// A sentence may quote a student's text, or have a gap where there is nothing to quote.
fn words(message: &Message) -> String {
    printable(sentence(message).replace('\n', " ")).replace("  ", " ")
}

/// Its topic, its line and what the program did.
fn heading(finding: &Finding) -> String {
    let what = words(&finding.what);
    let line = finding.line.filter(|_| finding.suspicion.is_none());
    let what = line.map_or(what.clone(), |line| t!("at-line", "line": line, "cause": what));
    let heading = format!("[{}] {what}", t!(format!("topic-{}", finding.topic)));
    if finding.fails { heading } else { t!("noted", "note": heading) }
}

fn suspicion(finding: &Finding) -> Option<String> {
    Some(t!("suspicion", "line": finding.line?, "slip": words(finding.suspicion.as_ref()?)))
}

fn probably(finding: &Finding) -> Option<String> {
    finding.probably.map(|id| t!("judged-probably", "mistake": t!(format!("mistake-{id}"))))
}

fn one_line(text: &str) -> String {
    let line = text.lines().collect::<Vec<_>>().join(" / ");
    let mut chars = line.chars();
    let start: String = chars.by_ref().take(CELL_LENGTH).collect();
    printable(if chars.next().is_some() { start + "…" } else { start })
}

/// The first finding, for a table.
pub fn brief(judgement: &Judgement) -> String {
    let Some(finding) = judgement.findings.first() else { return String::new() };
    let has_said = finding.topic == "build" && !finding.said.is_empty();
    let said = has_said.then(|| format!("({})", one_line(&finding.said)));
    [heading(finding)]
        .into_iter()
        .chain(said)
        .chain(suspicion(finding))
        .chain(probably(finding))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The input on which the first finding fails the program, for a table.
pub fn failing_input(judgement: &Judgement) -> String {
    let first = judgement.findings.first().filter(|finding| finding.fails);
    first
        .and_then(|first| first.example.as_ref())
        .map(|own| one_line(&own.input))
        .unwrap_or_default()
}

/// The checklist, the first finding in full with its first hint, and a line for each of the others.
pub fn explain(out: &mut dyn Write, judgement: &Judgement) -> io::Result<()> {
    let Some((first, others)) = judgement.findings.split_first() else { return Ok(()) };
    for rung in judgement.rungs.iter().filter(|_| judgement.verdict != "build-failed") {
        let [topic, state] =
            [format!("topic-{}", rung.topic), format!("rung-{}", rung.state.name())];
        writeln!(out, "  {}", t!("in-file", "file": t!(topic), "cause": t!(state)))?;
    }
    writeln!(out, "\n{}", heading(first))?;
    let said = first.said.lines().map(printable);
    let why = first.why.as_ref().map(words);
    for line in said.chain(why).chain(suspicion(first)).chain(probably(first)) {
        writeln!(out, "  {line}")?;
    }
    if let Some(example) = &first.example {
        let texts = [
            ("small-input", &example.input),
            ("expected", &example.expected),
            ("got", &example.got),
        ];
        for (label, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
            block(out, &t!(label), text)?;
        }
    }
    if let Some(hint) = first.hints.first() {
        writeln!(out, "  {}", t!("judged-hint", "hint": words(hint)))?;
    }
    if !others.is_empty() {
        writeln!(out)?;
    }
    others.iter().try_for_each(|finding| writeln!(out, "{}", heading(finding)))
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
        "said": Some(&finding.said).filter(|said| !said.is_empty()),
        "input": example.map(|example| &example.input),
        "expected": answered.map(|example| &example.expected),
        "got": answered.map(|example| &example.got),
        "step": finding.step,
        "link": finding.replay.as_ref().and_then(|replay| links.to(replay)),
    })
}

//! A diagnosis in words.

use crate::language::{refusal, say};
use leitai::homework::{Diagnosis, DiagnosisSummary, Explanation};
use leitai::settings::Named;
use std::io::{self, Write};

/// Mistakes that were made together.
fn together(messages: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    messages.into_iter().map(|id| t!(id.as_ref())).collect::<Vec<_>>().join(" + ")
}

fn mistakes(explanation: &Explanation) -> String {
    together(explanation.ids.iter().map(|id| format!("mistake-{id}")))
}

fn summary(summary: &DiagnosisSummary) -> String {
    match summary {
        DiagnosisSummary::Unreadable(error) => refusal(error),
        DiagnosisSummary::Explained(rivals) => {
            rivals.iter().map(together).collect::<Vec<_>>().join(&t!("or"))
        }
        _ => t!("unexplained"),
    }
}

/// Empty if the verdict says it all.
pub fn summary_of(diagnosis: &Diagnosis) -> String {
    diagnosis.summary().as_ref().map(summary).unwrap_or_default()
}

pub fn block(out: &mut dyn Write, label: &str, text: &str) -> io::Result<()> {
    writeln!(out, "  {label}")?;
    text.lines().try_for_each(|line| writeln!(out, "    {line}"))
}

/// All that there is to say after the verdict.
pub fn explain(out: &mut dyn Write, diagnosis: &Diagnosis) -> io::Result<()> {
    for note in &diagnosis.notes {
        writeln!(out, "{}", t!("noted", "note": say("note", note)))?;
    }
    if let Some(error) = &diagnosis.error {
        return writeln!(out, "{}", refusal(error));
    }
    let Some(difference) = &diagnosis.difference else { return Ok(()) };
    writeln!(
        out,
        "{}",
        t!(format!("difference-{}", difference.kind.name()), "case": difference.case)
    )?;
    for (label, text) in [("expected", &difference.expected), ("got", &difference.got)] {
        if !text.is_empty() {
            block(out, &t!(label), text)?;
        }
    }
    for id in diagnosis.readings.iter().flat_map(|why| &why.ids) {
        writeln!(out, "\n{}", t!("other-reading-of", "point": t!(format!("point-{id}"))))?;
    }
    match diagnosis.mistakes.len() {
        0 if diagnosis.readings.is_empty() => writeln!(out, "\n{}", t!("fits-none"))?,
        0 => {}
        count => writeln!(out, "\n{}", t!("fits", "count": count))?,
    }
    for why in &diagnosis.mistakes {
        writeln!(out, "\n{} [{}]", mistakes(why), why.ids.join(" + "))?;
        why.ids.iter().try_for_each(|id| writeln!(out, "  {}", t!(format!("why-{id}"))))?;
        writeln!(out, "  {}", t!("parts-at", "step": why.step))?;
        if let Some(example) = &why.example {
            block(out, &t!("small-input"), &example.input)?;
            block(out, &t!("expected"), &example.right)?;
            block(out, &t!("with-mistake"), &example.wrong)?;
        }
    }
    for probe in &diagnosis.probes {
        writeln!(out)?;
        block(out, &t!("probe"), &probe.input)?;
        for (why, output) in diagnosis.mistakes.iter().zip(&probe.outputs) {
            block(out, &mistakes(why), output)?;
        }
    }
    Ok(())
}

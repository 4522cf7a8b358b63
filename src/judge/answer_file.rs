//! Judges an output that a student handed in, with no program to run.

use super::finding::{FailingInput, Finding, Replay};
use super::judgement::{Judgement, Reason};
use crate::base::message::Message;
use crate::base::settings::Named;
use crate::base::verdict::Verdict;
use crate::problem::{AnswerKey, Diagnosis, Explanation};

/// The judgement on `output`, which scores 100 or 0. With `strict`, another reading is wrong.
/// `rules` are those of the key, as a link holds them.
pub fn judge_answer(key: &mut dyn AnswerKey, rules: &str, output: &str, strict: bool) -> Judgement {
    let diagnosis = key.check(&[output], strict);
    let (verdict, finding) = (diagnosis.verdict, finding(&diagnosis, rules));
    Judgement {
        score: (verdict != Verdict::Unreadable).then_some(if verdict.passes() { 100 } else { 0 }),
        reason: finding.as_ref().map(Reason::of),
        findings: Vec::from_iter(finding),
        notes: diagnosis.notes.clone(),
        failed_case: replay_of_wrong_case(&diagnosis, rules),
        diagnosis: Some(diagnosis),
        ..Judgement::new(verdict)
    }
}

fn finding(diagnosis: &Diagnosis, rules: &str) -> Option<Finding> {
    if diagnosis.error.is_some() {
        let finding = Finding::new(Finding::ANSWER_TOPIC, Message::new("found-no-answer"));
        return Some(Finding { error: diagnosis.error.clone(), ..finding });
    }
    let difference = diagnosis.difference.clone()?;
    let what = Message::new(format!("difference-{}", difference.kind.name()));
    let what = what.number("case", difference.case);
    let wrong_case = FailingInput {
        input: difference.input,
        expected: difference.expected,
        got: difference.got,
    };
    let likeliest = likeliest(diagnosis);
    let small = likeliest.and_then(|explanation| explanation.example.clone());
    let failed_on = replay_of_wrong_case(diagnosis, rules);
    let mut replay = match &small {
        Some(small) => Some(replay(&small.input, rules, likeliest.map(|e| (e, small.step)))),
        None => failed_on.clone(),
    };
    if let (Some(replay), Some(mistake)) = (&mut replay, diagnosis.mistakes.first()) {
        replay.push(("mistakes", mistake.ids.join(",")));
    }
    let hints = match diagnosis.mistakes.first() {
        Some(mistake) => mistake.ids.iter().map(|id| Message::new(format!("why-{id}"))).collect(),
        None => Vec::from_iter(likeliest.is_none().then(|| Message::new("hint-answer-1"))),
    };
    let example = small.map_or_else(
        || wrong_case.clone(),
        |small| FailingInput { input: small.input, expected: small.right, got: small.wrong },
    );
    Some(Finding {
        fails: !diagnosis.verdict.passes(),
        hints,
        example: Some(example),
        replay,
        failed_on,
        wrong_case: Some(wrong_case),
        mistakes: diagnosis.mistakes.clone(),
        readings: diagnosis.readings.clone(),
        probes: diagnosis.probes.clone(),
        ..Finding::new(Finding::ANSWER_TOPIC, what)
    })
}

fn likeliest(diagnosis: &Diagnosis) -> Option<&Explanation> {
    diagnosis.mistakes.first().or(diagnosis.readings.first())
}

/// A replay of the first case whose answer is wrong or missing, if there is one.
pub fn replay_of_wrong_case(diagnosis: &Diagnosis, rules: &str) -> Option<Replay> {
    let input = &diagnosis.difference.as_ref()?.input;
    let beside = likeliest(diagnosis).map(|explanation| (explanation, explanation.step));
    (!input.is_empty()).then(|| replay(input, rules, beside))
}

/// `beside` is the rules that the student seems to follow, and the step at which to open.
fn replay(input: &str, rules: &str, beside: Option<(&Explanation, usize)>) -> Replay {
    let mut replay = vec![("in", input.into())];
    replay.extend((!rules.is_empty()).then(|| ("rules", rules.into())));
    if let Some((explanation, step)) = beside {
        replay.extend([("vs", explanation.rules.clone()), ("at", step.to_string())]);
    }
    replay
}

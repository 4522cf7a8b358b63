//! Reads the answers in an output, whether a student saved it or a program printed it.

use super::batch_rules::BatchRules;
use crate::base::refusal::{Cause, Refusal};
use crate::base::text::{MIB, Note, Read, check_size, folded, has_fraction};

/// The most bytes in one output or one log.
pub const OUTPUT_LIMIT: usize = MIB;

/// What an output holds.
pub struct Output<Answer> {
    /// If there is an `error`, these are only the nearest that could be found: 10 for `10.6`.
    pub answers: Vec<Answer>,
    pub notes: Vec<Note>,
    /// Why the output is not an answer as it stands.
    pub error: Option<Refusal>,
}

/// Reads the output for `cases`. A console that was copied whole, with its prompts, is read too.
pub fn read_output<R: BatchRules>(rules: &R, cases: &[R::Case], text: &str) -> Output<R::Answer> {
    let size = check_size(text.len() as u64, OUTPUT_LIMIT);
    let blank = folded(text).all(char::is_whitespace).then(|| Cause::Empty.into());
    if let Some(error) = size.err().or(blank) {
        return Output { answers: Vec::new(), notes: Vec::new(), error: Some(error) };
    }
    let text = &without_echo(rules, &cases[0], text);
    let completed = |mut answers: Vec<R::Answer>| {
        for (answer, case) in answers.iter_mut().zip(cases) {
            *answer = rules.completed(case, answer.clone());
        }
        answers
    };
    let as_written = R::read_answers(text).map(|Read { value, notes }| Output {
        answers: completed(value),
        notes,
        error: None,
    });
    match as_written {
        Ok(output) if output.notes.is_empty() => output,
        as_written => {
            let found = completed(R::find_answers(text));
            let is_exact = found.len() == cases.len()
                && are_whole(rules, &found)
                && completed(R::find_answers(&without_fractions(text))) == found;
            match as_written {
                Ok(output) if !is_exact || output.answers == found => output,
                other => {
                    let error = other.err().filter(|_| !is_exact);
                    Output { answers: found, notes: Vec::new(), error }
                }
            }
        }
    }
}

/// Whether `text` holds an answer to some input, right or wrong.
pub fn has_answer<R: BatchRules>(rules: &R, text: &str) -> bool {
    let as_written = || R::read_answers(text).map_or(Vec::new(), |read| read.value);
    text.len() <= OUTPUT_LIMIT && {
        let found = R::find_answers(text);
        are_whole(rules, &if found.is_empty() { as_written() } else { found })
    }
}

/// A whole answer has as many lines as the sample's. A note that only mentions a move has fewer.
fn are_whole<R: BatchRules>(rules: &R, answers: &[R::Answer]) -> bool {
    let lines = |answer: &R::Answer| answer.to_string().lines().count();
    let sample = rules.read(R::SAMPLE).ok().and_then(|read| rules.solve(&read.value[0]));
    let is_whole = |answer| sample.as_ref().is_none_or(|sample| lines(sample) == lines(answer));
    !answers.is_empty() && answers.iter().all(is_whole)
}

fn without_fractions(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !has_fraction(line)).collect()
}

/// Removes the input's echo from a pasted console, where typed moves would look like the answer.
fn without_echo<R: BatchRules>(rules: &R, case: &R::Case, text: &str) -> String {
    let typed = R::write(case);
    let is_echo = |line: &&str| {
        let prompt = line.trim_end().strip_suffix(typed.trim_end());
        prompt.is_some_and(|prompt| !prompt.ends_with(|c: char| c.is_ascii_alphanumeric()))
    };
    let rest = text.lines().find(is_echo).map(|echo| text.replacen(echo, "", 1));
    rest.filter(|rest| are_whole(rules, &R::find_answers(rest))).unwrap_or_else(|| text.into())
}

//! A student's own log of a duel, a line per step.

use super::case::Answer;
use super::trace::Trace;
use crate::homework::{LogEntry, StepCheck, Token, first_wrong, numbered, tokens};
use crate::refusal::{Cause, Refusal};
use crate::text::Lines;

/// A line holds X's cell and life and then Z's, after the step's number if it likes. The letters
/// may be left out, put Z first, or split the step over two lines. Column headings may come first,
/// if X's are before Z's: any other order would be misread.
pub fn read_log(text: &str, start: Answer) -> Result<Vec<LogEntry<'_, Answer>>, Refusal> {
    let mut entries = Vec::new();
    let (mut numbers, mut heroes) = (Vec::new(), Vec::new());
    let mut unfinished = None;
    for line in Lines::new(text) {
        for token in tokens(line) {
            match token {
                Token::Number(number) => numbers.push(number),
                Token::Letters(name) if name == "X" || name == "Z" => heroes.push(name),
                Token::Letters(_) => {}
            }
        }
        let (step, mut state) = match numbers[..] {
            [a, b, c, d] => (None, [[a, b], [c, d]]),
            [step @ (0..), a, b, c, d] => (Some(step), [[a, b], [c, d]]),
            [] | [_] | [_, _] | [_, _, _] if heroes.len() < 2 => {
                unfinished = (!numbers.is_empty()).then_some(line.number);
                continue;
            }
            [] if entries.is_empty() && heroes.is_sorted() => {
                heroes.clear();
                continue;
            }
            _ => return Err(Cause::StepLine.at(line.number)),
        };
        if heroes.first().is_some_and(|name| name == "Z") {
            state.reverse();
        }
        let step = step.map(|step| step.try_into().unwrap_or(usize::MAX));
        entries.push((line, step, Answer(state)));
        (numbers, heroes, unfinished) = (Vec::new(), Vec::new(), None);
    }
    if let Some(line) = unfinished {
        return Err(Cause::StepLine.at(line));
    }
    let opens_with_start = entries.first().is_some_and(|&(_, _, state)| state == start);
    numbered(entries, if opens_with_start { 0 } else { 1 })
}

pub fn check_log(trace: &Trace, text: &str) -> Result<StepCheck, Refusal> {
    let entries = read_log(text, trace.answer_at(0))?;
    Ok(first_wrong(&entries, trace.length(), |step, state| {
        let right = trace.answer_at(step);
        (right != *state).then(|| right.to_string().trim_end().replace('\n', " "))
    }))
}

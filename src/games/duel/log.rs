//! A student's own log of a duel, a line per step.

use super::case::{Answer, Case, Stats};
use super::log_order::by_labels;
use super::trace::Trace;
use crate::base::refusal::{Cause, Refusal};
use crate::base::text::{Line, Lines};
use crate::problem::{
    LogEntry, StepCheck, Token, drop_asides, first_wrong, labels, lead, numbered, tokens,
};

/// The numbers and hero letters on one line, or on the lines of one step together.
#[derive(Default)]
struct Fields {
    numbers: Vec<i64>,
    /// What stands before each number.
    labels: Vec<String>,
    heroes: Vec<String>,
}

impl Fields {
    fn on(line: Line) -> Fields {
        let mut fields = Fields { labels: labels(line), ..Fields::default() };
        for token in tokens(line) {
            match token {
                Token::Number(number) => fields.numbers.push(number),
                Token::Letters(name) if name == "X" || name == "Z" => fields.heroes.push(name),
                Token::Letters(_) => {}
            }
        }
        fields
    }

    /// The step's number if it is given, and the state.
    fn step(&self) -> Option<(Option<usize>, Answer)> {
        let (step, numbers) = match self.numbers[..] {
            [a, b, c, d] => (None, [a, b, c, d]),
            [step @ (0..), a, b, c, d] => (Some(step), [a, b, c, d]),
            _ => return None,
        };
        let labels = &self.labels[self.labels.len().saturating_sub(numbers.len())..];
        let state = by_labels(numbers, labels, self.heroes.first().is_some_and(|name| name == "Z"));
        Some((step.map(|step| step.try_into().unwrap_or(usize::MAX)), state))
    }

    fn echoes(&self, case: &Case) -> bool {
        let figures =
            |Stats { cell, force, skill, life }| [cell, force, skill, life].map(i64::from);
        self.heroes.len() < 2
            && case.heroes.iter().any(|&hero| self.numbers.ends_with(&figures(hero)))
    }
}

/// A line holds X's cell and life and then Z's, after the step's number if it likes. The letters
/// may be left out or split the step over two lines, and labels may give another order. Column headings may come first,
/// if X's are before Z's: any other order would be misread. Remarks, an echo of the input and the
/// final answer are skipped.
pub fn read_log<'a>(
    text: &'a str,
    case: &Case,
    start: Answer,
) -> Result<Vec<LogEntry<'a, Answer>>, Refusal> {
    let (mut found, mut pending, mut skipped) = (Vec::new(), Fields::default(), None);
    for line in Lines::new(text) {
        let (fields, words) = (Fields::on(line), lead(line, &["X", "Z"]));
        let is_heading = ["", "STEP", "ROUND", "TURN", "第"].contains(&&*words);
        let has_words = line.text.chars().any(|c| c.is_alphabetic() && !"XZxz".contains(c));
        let is_step_count =
            found.is_empty() && fields.numbers == [i64::from(case.steps)] && case.steps > 1;
        match (fields.numbers.len(), fields.heroes.len()) {
            (0, 4..) if found.is_empty() && !fields.heroes.is_sorted() => {
                return Err(Cause::StepLine.at(line.number));
            }
            (0, 1) if !has_words && pending.heroes.len() < 2 => {
                pending.heroes.extend(fields.heroes)
            }
            (0, _) => {}
            _ if fields.echoes(case) || is_step_count => pending = Fields::default(),
            (1, 0) if is_heading => pending = fields,
            (4, _) if pending.numbers.len() == 1 => {
                pending = Fields { numbers: [pending.numbers, fields.numbers].concat(), ..fields };
            }
            (4 | 5, _) => pending = fields,
            (2 | 3, 0 | 1) if is_heading || fields.heroes.len() == 1 => {
                // A line about one hero is a remark unless the other's follows.
                if fields.heroes.iter().any(|hero| pending.heroes.contains(hero)) {
                    pending = Fields::default();
                }
                pending.numbers.extend(fields.numbers);
                pending.labels.extend(fields.labels);
                pending.heroes.extend(fields.heroes);
            }
            (9, 2) if found.is_empty() => {}
            _ if has_words && !words.is_empty() => skipped = skipped.or(Some(line.number)),
            _ => return Err(Cause::StepLine.at(line.number)),
        }
        if let Some((step, state)) = pending.step() {
            let form = (words, [pending.numbers.len(), pending.heroes.len()]);
            found.push(((line, step, state), form));
            pending = Fields::default();
        } else if pending.numbers.len() > 5 {
            return Err(Cause::StepLine.at(line.number));
        } else if !pending.numbers.is_empty() {
            skipped = skipped.or(Some(line.number));
        }
    }
    if let (Some(line), []) = (skipped, &found[..]) {
        return Err(Cause::StepLine.at(line));
    }
    drop_asides(&mut found, |(_, form)| form.clone());
    let lines: Vec<_> = found.into_iter().map(|(entry, _)| entry).collect();
    let opens_with_start = lines.first().is_some_and(|&(_, _, state)| state == start);
    let mut entries = numbered(lines, if opens_with_start { 0 } else { 1 })?;
    if let [.., last_step, answer] = &entries[..]
        && answer.state == last_step.state
        && answer.step == case.steps as usize + 1
    {
        entries.pop();
    }
    Ok(entries)
}

pub fn check_log(case: &Case, trace: &Trace, text: &str) -> Result<StepCheck, Refusal> {
    let entries = read_log(text, case, trace.answer_at(0))?;
    Ok(first_wrong(&entries, trace.length(), |step, state| {
        let right = trace.answer_at(step);
        (right != *state).then(|| right.to_string().trim_end().replace('\n', " "))
    }))
}

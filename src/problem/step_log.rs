//! Finds the first wrong line in a student's own log, a line per step.

use crate::base::refusal::{Cause, Refusal};
use crate::base::text::{Line, folded, shortened};
use serde::Serialize;

/// The result of checking a log. Each has a message `steps-<kind>` that takes its fields.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum StepCheck {
    /// Every line is right, though the log may stop early.
    Right {
        /// The last line's step.
        step: usize,
        /// How many steps the game has.
        length: usize,
    },
    /// The first line that is not right.
    Wrong { step: usize, line: u32, expected: String, got: String },
    /// The log goes on after the game's last step.
    Beyond {
        step: usize,
        /// The first line that is about a later step.
        line: u32,
    },
}

/// A run of digits with its sign, or a run of letters. Everything else only separates.
pub enum Token {
    Number(i64),
    Letters(String),
}

/// No step has nearly this many tokens.
const MOST_TOKENS: usize = 40;
/// The wrong value may be the line's last, so a line of any usual length is quoted whole.
const LONGEST_QUOTED: usize = 200;

/// Folds `text`, and drops the digit of a label such as `pos1=` or `life[0]:`.
fn without_label_digits(text: &str) -> String {
    const COUNTED: [&str; 5] = ["STEP", "TURN", "ROUND", "ATTACK", "DEFEND"];
    let text: String = folded(text).collect();
    let label = |piece: &str| {
        let named = piece.strip_suffix(['=', ':'])?.trim_end().trim_end_matches(']');
        let name = named.strip_suffix(|c: char| c.is_ascii_digit())?.trim_end_matches(['[', '_']);
        let is_label = name.ends_with(|c: char| c.is_alphabetic() && c != '第');
        (is_label && !COUNTED.iter().any(|word| name.ends_with(word))).then(|| format!("{name}="))
    };
    text.split_inclusive(['=', ':']).map(|piece| label(piece).unwrap_or(piece.into())).collect()
}

/// The letters before a line's first digit, less the game's own `words`.
pub fn lead(line: Line, words: &[&str]) -> String {
    let start = folded(line.text).take_while(|c| !c.is_ascii_digit()).collect::<String>();
    start.split(|c: char| !c.is_alphabetic()).filter(|word| !words.contains(word)).collect()
}

/// Drops what a program prints beside its steps: lines whose opening words and contents both differ
/// from its usual line. `form` gives a line's [`lead`] and how many values of each kind it holds.
pub fn drop_asides<T>(entries: &mut Vec<T>, form: impl Fn(&T) -> (String, [usize; 2])) {
    let forms: Vec<_> = entries.iter().take(60).map(&form).collect();
    let weight = |shape: &&(String, [usize; 2])| {
        forms.iter().filter(|other| other == shape).count() * (shape.1[0] + shape.1[1]).pow(2)
    };
    let Some((usual_lead, usual_counts)) = forms.iter().rev().max_by_key(weight) else { return };
    entries.retain(|entry| {
        let (lead, counts) = form(entry);
        lead.is_empty() || lead == *usual_lead || counts == *usual_counts
    });
}

/// The folded text before each of a line's numbers.
pub fn labels(line: Line) -> Vec<String> {
    let text = without_label_digits(line.text);
    let mut pieces = text.split(|c: char| c.is_ascii_digit());
    pieces.next_back();
    let before_numbers =
        pieces.enumerate().filter(|(index, piece)| *index == 0 || !piece.is_empty());
    before_numbers.take(MOST_TOKENS).map(|(_, piece)| piece.into()).collect()
}

pub fn tokens(line: Line) -> Vec<Token> {
    let text = without_label_digits(line.text);
    let mut chars = text.chars().peekable();
    let mut tokens = Vec::new();
    while let Some(c) = chars.next().filter(|_| tokens.len() < MOST_TOKENS) {
        let numeric =
            c.is_ascii_digit() || (c == '-' && chars.peek().is_some_and(char::is_ascii_digit));
        if numeric || c.is_ascii_alphabetic() {
            let same = if numeric { char::is_ascii_digit } else { char::is_ascii_alphabetic };
            let run: String =
                [c].into_iter().chain(std::iter::from_fn(|| chars.next_if(same))).collect();
            tokens.push(if numeric {
                Token::Number(run.parse().unwrap_or(i64::MAX))
            } else {
                Token::Letters(run)
            });
        }
    }
    tokens
}

/// One step as a student logged it.
pub struct LogEntry<'a, T> {
    pub line: Line<'a>,
    pub step: usize,
    pub state: T,
}

/// Gives each line its step: the number that it states, or else the next, from `first_step` on. A
/// log that calls step 1 step 0 is counted up to match. An empty log is refused.
pub fn numbered<T>(
    lines: Vec<(Line<'_>, Option<usize>, T)>,
    first_step: usize,
) -> Result<Vec<LogEntry<'_, T>>, Refusal> {
    let &(_, first_stated, _) = lines.first().ok_or(Cause::Empty)?;
    let shift = if first_stated == Some(0) { first_step } else { 0 };
    let mut next = first_step;
    let entry = |(line, stated, state): (_, Option<usize>, T)| {
        let step = stated.map_or(next, |step| step.saturating_add(shift));
        next = step.saturating_add(1);
        LogEntry { line, step, state }
    };
    Ok(lines.into_iter().map(entry).collect())
}

/// `expected` gives a step's right line if the entry differs from it.
pub fn first_wrong<T>(
    entries: &[LogEntry<T>],
    length: usize,
    expected: impl Fn(usize, &T) -> Option<String>,
) -> StepCheck {
    for &LogEntry { line, step, ref state } in entries {
        if step > length {
            return StepCheck::Beyond { step: length, line: line.number };
        } else if let Some(expected) = expected(step, state) {
            let got = shortened(line.text, LONGEST_QUOTED);
            return StepCheck::Wrong { step, line: line.number, expected, got };
        }
    }
    StepCheck::Right { step: entries.last().map_or(0, |entry| entry.step), length }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(stated: &[Option<usize>], first_step: usize) -> Vec<usize> {
        let lines = stated.iter().map(|&step| (Line { number: 1, text: "" }, step, ())).collect();
        numbered(lines, first_step).unwrap().iter().map(|entry| entry.step).collect()
    }

    #[test]
    fn a_line_without_a_number_follows_the_one_before() {
        assert_eq!(steps(&[None, Some(5), None], 1), [1, 5, 6]);
        assert_eq!(steps(&[Some(usize::MAX), None], 1), [usize::MAX; 2]);
    }

    #[test]
    fn step_0_is_step_1_unless_it_is_the_start() {
        assert_eq!(steps(&[Some(0), Some(1)], 1), [1, 2]);
        assert_eq!(steps(&[Some(0), Some(1)], 0), [0, 1]);
    }
}

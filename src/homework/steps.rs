//! Finds the first wrong line in a student's own log, a line per step.

use crate::duel::{Answer, Trace};
use crate::iq::{self, Game, Gesture};
use crate::refusal::{Cause, Refusal};
use crate::settings::Named;
use crate::text::{Line, Lines, folded, snippet};
use serde::Serialize;

/// Each has a message `steps-<kind>` that takes its fields.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum StepCheck {
    Right {
        step: usize,
        length: usize,
    },
    Wrong {
        step: usize,
        line: u32,
        expected: String,
        got: String,
    },
    /// The log goes on after the game's last step.
    Beyond {
        step: usize,
        line: u32,
    },
}

/// A run of digits with its sign, or a run of letters. Everything else only separates.
enum Piece {
    Number(i64),
    Letters(String),
}

/// No step has nearly this many pieces.
const MOST_PIECES: usize = 40;

fn pieces(line: Line) -> Vec<Piece> {
    let mut chars = folded(line.text).peekable();
    let mut pieces = Vec::new();
    while let Some(c) = chars.next().filter(|_| pieces.len() < MOST_PIECES) {
        let numeric =
            c.is_ascii_digit() || (c == '-' && chars.peek().is_some_and(char::is_ascii_digit));
        if numeric || c.is_ascii_alphabetic() {
            let same = if numeric { char::is_ascii_digit } else { char::is_ascii_alphabetic };
            let run: String =
                [c].into_iter().chain(std::iter::from_fn(|| chars.next_if(same))).collect();
            pieces.push(if numeric {
                Piece::Number(run.parse().unwrap_or(i64::MAX))
            } else {
                Piece::Letters(run)
            });
        }
    }
    pieces
}

/// One step as a student logged it.
struct Entry<'a, T> {
    line: Line<'a>,
    step: Option<usize>,
    state: T,
}

/// `expected` gives a step's right line if the entry differs from it.
fn first_wrong<T>(
    entries: &[Entry<T>],
    first_step: usize,
    length: usize,
    expected: impl Fn(usize, &T) -> Option<String>,
) -> Result<StepCheck, Refusal> {
    let mut last = None;
    for Entry { line, step, state } in entries {
        let step = step.unwrap_or(last.map_or(first_step, |last| last + 1));
        if step > length {
            return Ok(StepCheck::Beyond { step: length, line: line.number });
        } else if let Some(expected) = expected(step, state) {
            return Ok(StepCheck::Wrong {
                step,
                line: line.number,
                expected,
                got: snippet(line.text),
            });
        }
        last = Some(step);
    }
    Ok(StepCheck::Right { step: last.ok_or(Cause::Empty)?, length })
}

/// A line holds X's cell and life and then Z's, after the step's number if it likes. The letters
/// may be left out, put Z first, or split the step over two lines.
pub fn check_duel(trace: &Trace, text: &str) -> Result<StepCheck, Refusal> {
    let mut entries: Vec<Entry<Answer>> = Vec::new();
    let (mut numbers, mut heroes) = (Vec::new(), Vec::new());
    let mut unfinished = None;
    for line in Lines::new(text) {
        for piece in pieces(line) {
            match piece {
                Piece::Number(number) => numbers.push(number),
                Piece::Letters(name) if name == "X" || name == "Z" => heroes.push(name),
                Piece::Letters(_) => {}
            }
        }
        let (step, mut state) = match numbers[..] {
            [a, b, c, d] => (None, [[a, b], [c, d]]),
            [step @ (0..), a, b, c, d] => (Some(step), [[a, b], [c, d]]),
            [] | [_] | [_, _] | [_, _, _] if heroes.len() < 2 => {
                unfinished = (!numbers.is_empty()).then_some(line.number);
                continue;
            }
            _ => return Err(Cause::StepLine.at(line.number)),
        };
        if heroes.first().is_some_and(|name| name == "Z") {
            state.reverse();
        }
        let step = step.map(|step| step.try_into().unwrap_or(usize::MAX));
        entries.push(Entry { line, step, state: Answer(state) });
        (numbers, heroes, unfinished) = (Vec::new(), Vec::new(), None);
    }
    if let Some(line) = unfinished {
        return Err(Cause::StepLine.at(line));
    }
    // A log may open with the start, and may count its steps from 0.
    let opens_with_start = entries.first().is_some_and(|entry| entry.state == trace.answer_at(0));
    if !opens_with_start && entries.first().is_some_and(|entry| entry.step == Some(0)) {
        entries.iter_mut().for_each(|entry| entry.step = entry.step.map(|s| s.saturating_add(1)));
    }
    first_wrong(&entries, usize::from(!opens_with_start), trace.length(), |step, state| {
        let right = trace.answer_at(step);
        (right != *state).then(|| right.to_string().trim_end().replace('\n', " "))
    })
}

/// A line holds Ming's gesture; then, if it likes, Hong's and the energies after the turn, Ming's
/// first. A number before the first gesture is the turn's.
pub fn check_iq(game: &Game, text: &str) -> Result<StepCheck, Refusal> {
    let mut entries: Vec<Entry<(Vec<Gesture>, Vec<i64>)>> = Vec::new();
    for line in Lines::new(text) {
        let (mut step, mut gestures, mut energies) = (None, Vec::new(), Vec::new());
        let mut pieces = pieces(line).into_iter();
        while let Some(piece) = pieces.next() {
            let name = match piece {
                Piece::Number(number) if gestures.is_empty() => {
                    step = step.or(usize::try_from(number).ok());
                    continue;
                }
                Piece::Number(number) => {
                    energies.push(number);
                    continue;
                }
                Piece::Letters(word) if word == "IQ" => word,
                Piece::Letters(word) if word == "ATTACK" || word == "DEFEND" => match pieces.next()
                {
                    Some(Piece::Number(level)) => format!("{word}{level}"),
                    _ => word,
                },
                Piece::Letters(word)
                    if word.contains("IQ")
                        || word.contains("ATTACK")
                        || word.contains("DEFEND") =>
                {
                    word
                }
                Piece::Letters(_) => continue,
            };
            gestures.push(Gesture::named("", &name).map_err(|_| Cause::StepLine.at(line.number))?);
        }
        if gestures.len() > 2 || energies.len() > 2 || (gestures.is_empty() && step.is_some()) {
            return Err(Cause::StepLine.at(line.number));
        } else if !gestures.is_empty() {
            entries.push(Entry { line, step, state: (gestures, energies) });
        }
    }
    let from_zero = entries.first().is_some_and(|entry| entry.step == Some(0));
    for entry in &mut entries {
        entry.step = entry.step.map(|step| step.saturating_add(from_zero.into()).max(1));
    }
    first_wrong(&entries, 1, game.turns.len(), |step, (gestures, energies)| {
        let iq::Turn { ming, hong, after, .. } = game.turns[step - 1];
        let right = [ming, hong].starts_with(gestures)
            && [after.ming, after.hong].map(i64::from).starts_with(energies);
        (!right).then(|| format!("{} {} {} {}", ming.name(), after.ming, hong.name(), after.hong))
    })
}

//! Reads gestures, run together or spaced out.

use super::gesture::Gesture;
use super::play::Answer;
use super::rules::Rules;
use super::turn::Ending;
use crate::base::refusal::{Cause, Refusal, count};
use crate::base::settings::Named;
use crate::base::text::{
    self, INPUT_LIMIT, Line, Lines, Read, fold, folded, is_invisible, snippet,
};

/// The problem's own input.
pub const SAMPLE: &str = "IQATTACK1IQIQATTACK2IQIQATTACK2";
/// The most gestures that are read from one text.
const GESTURES_LIMIT: usize = 100_000;

/// Hong's gestures; there is at least one.
pub fn read(text: &str, rules: &Rules) -> Result<Read<Vec<Gesture>>, Refusal> {
    let Read { value, notes } = scan(text, rules, false)?;
    Ok(Read { value: value.gestures, notes })
}

/// A program's output: Ming's gestures, then who won.
pub fn read_answer(text: &str) -> Result<Read<Answer>, Refusal> {
    scan(text, &Rules::default(), true)
}

/// A line that begins with a gesture is data, not a title. A misspelt gesture counts too, since
/// skipping it as a title would silently drop the game's opening.
fn begins_with_gesture(start: &str) -> bool {
    let nearly = |word: &str| {
        let same = folded(start).zip(word.chars()).filter(|(a, b)| a == b).count();
        let level = folded(start).skip(4).take(4).any(|c| c.is_ascii_digit());
        let letters = folded(start).take(6).filter(|&c| word.contains(c)).count();
        same == word.len() || (level && same >= 2 && letters >= 5)
    };
    match folded(start).next() {
        Some('I') => strip(start, "IQ").is_some(),
        Some('A' | 'D') => nearly("ATTACK") || nearly("DEFEND"),
        _ => false,
    }
}

fn scan(text: &str, rules: &Rules, with_ending: bool) -> Result<Read<Answer>, Refusal> {
    text::check_size(text.len() as u64, INPUT_LIMIT)?;
    let mut notes = Vec::new();
    let mut lines = text::skip_titles(text, &mut notes, begins_with_gesture);
    if lines.clone().next().is_none() {
        // Nothing but titles: say what is wrong with the first.
        lines = Lines::new(text);
        notes.clear();
    }
    let mut answer = Answer { gestures: Vec::new(), ending: None };
    for line in lines {
        let mut rest = skip_gap(line.text);
        while !rest.is_empty() {
            let refuse = |cause| refusal(line, rest, cause);
            if answer.ending.is_some() {
                return Err(refuse(Cause::AfterEnding));
            }
            let ending = |&ending: &Ending| Some((ending, strip(rest, ending.name())?));
            if with_ending && let Some((ending, after)) = Ending::ALL.iter().find_map(ending) {
                (answer.ending, rest) = (Some(ending), skip_gap(after));
                continue;
            }
            let (gesture, after) = gesture(rest).map_err(refuse)?;
            if !rules.allows(gesture) {
                return Err(refuse(Cause::GestureOff { gesture: gesture.name().into() }));
            } else if answer.gestures.len() == GESTURES_LIMIT {
                return Err(refuse(Cause::GesturesLimit { limit: count(GESTURES_LIMIT) }));
            }
            answer.gestures.push(gesture);
            rest = skip_gap(after);
        }
    }
    if answer.gestures.is_empty() && answer.ending.is_none() {
        return Err(Cause::NoGestures.into());
    }
    Ok(Read { value: answer, notes })
}

fn refusal(line: Line, rest: &str, cause: Cause) -> Refusal {
    let before = &line.text[..line.text.len() - rest.len()];
    Refusal { column: Some(count(folded(before).count() + 1)), ..cause.at(line.number) }
}

fn skip_gap(text: &str) -> &str {
    text.trim_start_matches(|c| is_invisible(c) || " \t,;:.\"`".contains(fold(c)))
}

/// `text` after `word`, in any case and width.
fn strip<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let mut chars = text.chars();
    word.chars()
        .all(|c| chars.find(|&c| !is_invisible(c)).map(fold) == Some(c))
        .then_some(chars.as_str())
}

/// The gesture that `text` begins with, and the text after it.
fn gesture(text: &str) -> Result<(Gesture, &str), Cause> {
    if let Some(rest) = strip(text, "IQ") {
        return Ok((Gesture::Iq, rest));
    }
    let kinds = [("ATTACK", 0, Cause::AttackLevel), ("DEFEND", 3, Cause::DefenceLevel)];
    for (word, offset, cause) in kinds {
        if let Some(rest) = strip(text, word) {
            let mut chars = rest.trim_start_matches(|c| " _".contains(fold(c))).chars();
            let level = chars.next().and_then(|c| fold(c).to_digit(10));
            let more_digits = folded(chars.as_str()).next().is_some_and(|c| c.is_ascii_digit());
            return match level {
                Some(level @ 1..=3) if !more_digits => {
                    Ok((Gesture::ALL[offset + level as usize], chars.as_str()))
                }
                _ => Err(cause),
            };
        }
    }
    let word = text.split([' ', '\t', ',']).next().unwrap_or(text);
    Err(Cause::NotGesture { text: snippet(word), nearest: nearest(word).name().into() })
}

/// The gesture that takes the fewest edits per letter to become a start of `text`.
fn nearest(text: &str) -> Gesture {
    let typed: Vec<char> = folded(text).take(9).collect();
    let distance = |gesture: &Gesture| {
        let mut row: Vec<usize> = (0..=typed.len()).collect();
        for (i, wanted) in gesture.name().chars().enumerate() {
            let mut diagonal = std::mem::replace(&mut row[0], i + 1);
            for (j, &c) in typed.iter().enumerate() {
                let edits = (diagonal + usize::from(c != wanted)).min(row[j].min(row[j + 1]) + 1);
                diagonal = std::mem::replace(&mut row[j + 1], edits);
            }
        }
        row.into_iter().min().unwrap_or(0) * 14 / gesture.name().len()
    };
    Gesture::ALL.iter().copied().min_by_key(distance).unwrap_or(Gesture::Iq)
}

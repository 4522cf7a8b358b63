//! A student's own log of an IQ game, a line per turn.

use super::gesture::Gesture;
use super::play::Game;
use super::turn::Turn;
use crate::base::refusal::{Cause, Refusal};
use crate::base::settings::Named;
use crate::base::text::{Line, Lines, folded};
use crate::problem::{
    LogEntry, StepCheck, Token, drop_asides, first_wrong, lead, numbered, tokens,
};

/// As much of a turn as a line gives. Each list has Ming's, then Hong's.
#[derive(Default)]
pub struct LoggedTurn {
    pub gestures: Vec<Gesture>,
    /// The energies after the turn: up to two.
    pub energies: Vec<i64>,
}

/// A line holds Ming's gesture; then, if it likes, Hong's and the energies after the turn, Ming's
/// first. A number before the first gesture is the turn's. Remarks, an echo of the input and the
/// final answer are skipped.
pub fn read_log(text: &str) -> Result<Vec<LogEntry<'_, LoggedTurn>>, Refusal> {
    let (mut entries, mut skipped) = (Vec::new(), None);
    for line in Lines::new(text) {
        match read_line(line) {
            Some((_, turn)) if turn.gestures.is_empty() => {}
            Some((number, turn)) => entries.push((line, number, turn)),
            // The line begins like a turn, so skipping it would misnumber every later turn.
            None if is_broken_turn(line) => return Err(Cause::StepLine.at(line.number)),
            None => skipped = skipped.or(Some(line.number)),
        }
    }
    if let (Some(line), []) = (skipped, &entries[..]) {
        return Err(Cause::StepLine.at(line));
    }
    drop_asides(&mut entries, |(line, _, turn)| {
        (lead(*line, &GESTURE_WORDS), [turn.gestures.len(), turn.energies.len()])
    });
    // There is no turn 0, unless the log counts from it.
    if entries.first().is_some_and(|&(_, number, _)| number != Some(0)) {
        for (_, number, _) in &mut entries {
            *number = number.map(|number| number.max(1));
        }
    }
    numbered(entries, 1)
}

const GESTURE_WORDS: [&str; 3] = ["IQ", "ATTACK", "DEFEND"];

/// Whether a line that cannot be read has a gesture or two, and no words before them.
fn is_broken_turn(line: Line) -> bool {
    let text: String = folded(line.text).collect();
    let count: usize = GESTURE_WORDS.iter().map(|word| text.matches(word).count()).sum();
    matches!(count, 1 | 2) && text.trim().contains(' ') && lead(line, &GESTURE_WORDS).is_empty()
}

/// The turn's number, if given, and the turn. A line of other words is a turn with no gestures.
fn read_line(line: Line) -> Option<(Option<usize>, LoggedTurn)> {
    let (mut step, mut turn) = (None, LoggedTurn::default());
    let mut tokens = tokens(line).into_iter();
    while let Some(token) = tokens.next() {
        match token {
            Token::Number(number) if turn.gestures.is_empty() => {
                step = step.or(usize::try_from(number).ok());
            }
            Token::Number(number) => turn.energies.push(number),
            Token::Letters(word) if word == "IQ" => turn.gestures.push(Gesture::Iq),
            Token::Letters(word) if word == "ATTACK" || word == "DEFEND" => {
                let Token::Number(level) = tokens.next()? else { return None };
                turn.gestures.push(Gesture::named("", &format!("{word}{level}")).ok()?);
            }
            // Gestures run together are an answer, not a turn.
            Token::Letters(word) if GESTURE_WORDS.iter().any(|g| word.contains(g)) => {
                return None;
            }
            Token::Letters(_) => {}
        }
    }
    let is_bare_number = turn.gestures.is_empty() && step.is_some();
    (turn.gestures.len() <= 2 && turn.energies.len() <= 2 && !is_bare_number)
        .then_some((step, turn))
}

pub fn check_log(game: &Game, text: &str) -> Result<StepCheck, Refusal> {
    Ok(first_wrong(&read_log(text)?, game.turns.len(), |step, logged| {
        let Turn { ming, hong, after, .. } = game.turns[step - 1];
        let right = [ming, hong].starts_with(&logged.gestures)
            && [after.ming, after.hong].map(i64::from).starts_with(&logged.energies);
        (!right).then(|| format!("{} {} {} {}", ming.name(), after.ming, hong.name(), after.hong))
    }))
}

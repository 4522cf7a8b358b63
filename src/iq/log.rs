//! A student's own log of an IQ game, a line per turn.

use super::gesture::Gesture;
use super::play::Game;
use super::turn::Turn;
use crate::homework::{LogEntry, StepCheck, Token, first_wrong, numbered, tokens};
use crate::refusal::{Cause, Refusal};
use crate::settings::Named;
use crate::text::{Line, Lines};

/// As much of a turn as a line gives. Each list has Ming's, then Hong's.
#[derive(Default)]
pub struct LoggedTurn {
    /// One or two.
    pub gestures: Vec<Gesture>,
    /// After the turn; up to two.
    pub energies: Vec<i64>,
}

/// A line holds Ming's gesture; then, if it likes, Hong's and the energies after the turn, Ming's
/// first. A number before the first gesture is the turn's.
pub fn read_log(text: &str) -> Result<Vec<LogEntry<'_, LoggedTurn>>, Refusal> {
    let mut entries = Vec::new();
    for line in Lines::new(text) {
        let (number, turn) = read_line(line).ok_or(Cause::StepLine.at(line.number))?;
        if !turn.gestures.is_empty() {
            entries.push((line, number, turn));
        }
    }
    // There is no turn 0, unless the log counts from it.
    if entries.first().is_some_and(|&(_, number, _)| number != Some(0)) {
        for (_, number, _) in &mut entries {
            *number = number.map(|number| number.max(1));
        }
    }
    numbered(entries, 1)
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
            Token::Letters(word) if ["IQ", "ATTACK", "DEFEND"].iter().any(|g| word.contains(g)) => {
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

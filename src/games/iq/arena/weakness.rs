//! What beat a player, as one habit that they can change.

use super::record::{Bout, Choice, MatchRecord};
use super::referee::{best_play, killer, rules};
use crate::games::iq::{Gesture, Position};
use serde::Serialize;

/// A smaller difference in a position's value is the solver's rounding.
const NOTICEABLE: f64 = 1e-3;

named! {
    /// What a gesture led to.
    Cost {
        Killed = "killed",
        /// The attack was stopped, and its energy lost.
        Blocked = "blocked",
        /// The other side came out of the turn better off.
        FellBehind = "fell-behind",
    }
}

/// "With `mine` against `theirs`, you showed `gesture` `times` times of `chances`, and met `answer`."
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Weakness {
    pub mine: i32,
    pub theirs: i32,
    pub gesture: Gesture,
    pub times: u32,
    /// How often those energies came up in the match.
    pub chances: u32,
    pub answer: Gesture,
    pub cost: Cost,
    /// What would have done best against all that the other side showed there.
    pub better: Gesture,
    /// Whether best play mixes there, so that `better` alone could be found out in its turn.
    pub calls_for_mix: bool,
    /// Where it happened: an index among the games, and a turn from 1.
    pub game: usize,
    pub turn: u32,
}

/// What a turn leaves the player with, from −1 to 1, if best play follows.
fn value_after(mine: i32, theirs: i32, gesture: Gesture, answer: Gesture) -> f64 {
    let position = Position { ming: mine, hong: theirs, ..Position::default() };
    let turn = position.resolve(rules(), gesture, answer);
    match killer(&turn) {
        Some(seat) => [1.0, -1.0][seat],
        None => best_play().value(turn.after.ming, turn.after.hong),
    }
}

impl Weakness {
    /// The habit that gave away the most in the games that `seat` lost to a kill. Nothing if there
    /// were none, or if no other gesture would have done better over the whole match.
    pub fn of(record: &MatchRecord, seat: usize) -> Option<Weakness> {
        let bouts: Vec<Bout> = record.bouts().collect();
        let all: Vec<Choice> = bouts.iter().flat_map(|bout| bout.choices(seat)).collect();
        let is_lost = |bout: &Bout| bout.winner == Some(1 - seat) && bout.fouls.is_empty();
        let mut found: Vec<(Weakness, f64)> = Vec::new();
        for (game, bout) in bouts.iter().enumerate().filter(|(_, bout)| is_lost(bout)) {
            for (weakness, loss) in bout.choices(seat).filter_map(|one| slip(one, game, &all)) {
                let habit = |of: &Weakness| (of.mine, of.theirs, of.gesture, of.answer);
                match found.iter_mut().find(|(known, _)| habit(known) == habit(&weakness)) {
                    Some((_, total)) => *total += loss,
                    None => found.push((weakness, loss)),
                }
            }
        }
        found.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(weakness, _)| weakness)
    }
}

/// A choice that lost value, where another does better against the other side's habits, with that loss.
fn slip(choice: Choice, game: usize, all: &[Choice]) -> Option<(Weakness, f64)> {
    let Choice { situation, gesture, answer } = choice;
    let (mine, theirs) = (situation.mine, situation.theirs);
    let after = value_after(mine, theirs, gesture, answer);
    let loss = best_play().value(mine, theirs) - after;
    if loss < NOTICEABLE {
        return None;
    }
    let is_alike = |one: &&Choice| (one.situation.mine, one.situation.theirs) == (mine, theirs);
    let alike: Vec<&Choice> = all.iter().filter(is_alike).collect();
    let worth = |gesture: Gesture| {
        let values = alike.iter().map(|one| value_after(mine, theirs, gesture, one.answer));
        values.sum::<f64>() / alike.len() as f64
    };
    // Of gestures that do equally well, the cheapest comes first.
    let is_better = |best: Gesture, other: Gesture| worth(other) > worth(best) + NOTICEABLE;
    let choices = rules().affordable(mine);
    let better =
        choices.fold(gesture, |best, other| if is_better(best, other) { other } else { best });
    let cost = match gesture.attack() {
        level if answer.attack() > level.max(gesture.defence()) => Cost::Killed,
        1.. if answer.defence() > 0 => Cost::Blocked,
        _ => Cost::FellBehind,
    };
    let weakness = Weakness {
        mine,
        theirs,
        gesture,
        times: alike.iter().filter(|one| one.gesture == gesture).count() as u32,
        chances: alike.len() as u32,
        answer,
        cost,
        better,
        calls_for_mix: best_play().chance(mine, theirs, better) < 1.0 - NOTICEABLE,
        game,
        turn: situation.turn,
    };
    (better != gesture).then_some((weakness, loss))
}

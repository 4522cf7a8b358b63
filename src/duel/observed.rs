//! A run made from what a student's program printed.

use super::input::STEPS_LIMIT;
use super::log::read_log;
use super::play::{Answer, Case, Duel, Fighter};
use super::rules::Rules;
use super::trace::{Printed, StepSource, Trace};
use crate::homework::{HAND_IN_LIMIT, LogEntry};
use crate::refusal::{Cause, Refusal, count};
use crate::text::check_size;

impl Trace {
    /// A program's whole run of `case`: `states` has each hero's cell and life after step 1, step 2
    /// and so on. They may be anything; a [`Fighter`] holds the nearest 32-bit numbers.
    ///
    /// [`Trace::source`] tells which steps are what `rules` do from the state before.
    pub fn from_states(case: &Case, rules: &Rules, states: &[Answer]) -> Trace {
        let states: Vec<_> = states.iter().copied().map(Some).collect();
        observe(case, rules, &states, true)
    }

    /// A program's run from a log with a line per step, read as for
    /// [`Checker::check_steps`](crate::homework::Checker::check_steps). A step that it leaves out
    /// is [`StepSource::Missing`], and of two lines for one step the first counts.
    pub fn from_log(case: &Case, rules: &Rules, log: &str) -> Result<Trace, Refusal> {
        check_size(log.len() as u64, HAND_IN_LIMIT)?;
        let mut states = Vec::new();
        for LogEntry { line, step, state } in read_log(log, Duel::new(case, rules).answer())? {
            // One step too many is a mistake worth showing, in the longest case too.
            if step > STEPS_LIMIT as usize + 1 {
                return Err(Cause::StepsLimit { limit: STEPS_LIMIT }.at(line.number));
            } else if step > 0 {
                states.resize(states.len().max(step), None);
                states[step - 1].get_or_insert(state);
            }
        }
        Ok(observe(case, rules, &states, false))
    }
}

/// `states` begin with step 1.
fn observe(case: &Case, rules: &Rules, states: &[Option<Answer>], is_whole: bool) -> Trace {
    let start = Duel::new(case, rules);
    let (mut fighters, mut steps) =
        (vec![start.fighters], vec![(start.answer(), StepSource::Rules)]);
    // What the rules make of the last state printed. It runs on through a gap, for the facings.
    let mut expected = Some(start);
    for (number, &state) in (1..).zip(states) {
        expected = expected.and_then(|mut duel| duel.play(number).ok().map(|_| duel));
        let (before, (last_state, last_source)) = (fighters[number - 1], steps[number - 1]);
        let Some(state) = state else {
            fighters.push(before);
            steps.push((last_state, StepSource::Missing));
            continue;
        };
        let agreeing = expected.filter(|duel| duel.answer() == state);
        let source = match agreeing {
            _ if last_source == StepSource::Missing => StepSource::AfterGap,
            Some(_) => StepSource::Rules,
            None => StepSource::Program,
        };
        // After a gap, only the next step can show which way a hero was going.
        let next = states.get(number).copied().flatten().filter(|_| source == StepSource::AfterGap);
        let (from, to) = next.map_or((last_state, state), |next| (state, next));
        let guess = |hero: usize| {
            let [cell, life] =
                state.0[hero].map(|n| n.clamp(i32::MIN.into(), i32::MAX.into()) as i32);
            let facing = match expected.map(|duel| duel.fighters[hero]) {
                Some(fighter) if fighter.cell == cell => fighter.facing,
                _ if to.0[hero][0] > from.0[hero][0] => 1,
                _ if to.0[hero][0] < from.0[hero][0] => -1,
                _ => before[hero].facing,
            };
            Fighter { cell, life, facing, alive: rules.is_alive(life) }
        };
        let after = agreeing.map_or_else(|| [0, 1].map(guess), |duel| duel.fighters);
        fighters.push(after);
        steps.push((state, source));
        // The rules say nothing of a hero who has left the board.
        let is_on_board = after.iter().all(|hero| (1..=rules.cells).contains(&hero.cell));
        expected = is_on_board.then_some(Duel { fighters: after, ..start });
    }
    let printed = Some(Printed { steps, is_whole });
    let mut trace =
        Trace { case: *case, rules: rules.clone(), states: fighters, fights: Vec::new(), printed };
    trace.fights =
        (1..=trace.length()).filter(|&n| trace.step(n).fight.is_some()).map(count).collect();
    trace
}

//! A run made from what a student's program printed.

use super::case::{Answer, Case};
use super::events::Fighter;
use super::input::STEPS_LIMIT;
use super::log::read_log;
use super::play::Duel;
use super::rules::Rules;
use super::trace::{StepSource, Trace};
use crate::base::refusal::{Cause, Refusal, count};
use crate::base::text::check_size;
use crate::problem::{LogEntry, OUTPUT_LIMIT};

impl Trace {
    /// A program's run from a log with a line per step, read as for
    /// [`AnswerKey::check_steps`](crate::problem::AnswerKey::check_steps). A step that it leaves out
    /// is [`StepSource::Missing`], and of two lines for one step the first counts.
    pub fn from_log(case: &Case, rules: &Rules, log: &str) -> Result<Trace, Refusal> {
        check_size(log.len() as u64, OUTPUT_LIMIT)?;
        let mut states = Vec::new();
        for LogEntry { line, step, state } in read_log(log, case, Duel::new(case, rules).answer())?
        {
            // One step too many is a mistake worth showing, in the longest case too.
            if step > STEPS_LIMIT as usize + 1 {
                return Err(Cause::StepsLimit { limit: STEPS_LIMIT }.at(line.number));
            } else if step > 0 {
                states.resize(states.len().max(step), None);
                states[step - 1].get_or_insert(state);
            }
        }
        Ok(observe(case, rules, &states))
    }
}

/// `states` begin with step 1.
fn observe(case: &Case, rules: &Rules, states: &[Option<Answer>]) -> Trace {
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
    let printed = Some(steps);
    let mut trace =
        Trace { case: *case, rules: rules.clone(), states: fighters, fights: Vec::new(), printed };
    trace.fights =
        (1..=trace.length()).filter(|&n| trace.step(n).fight.is_some()).map(count).collect();
    trace
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;
    use crate::base::settings::{Named, Settings};
    use crate::games::duel::{Fight, SAMPLE, Stride, read};

    fn sample() -> Case {
        read(SAMPLE, &Rules::default()).unwrap().value[0]
    }

    fn by_rules(link: &str) -> Trace {
        Trace::new(&sample(), &Rules::from_link(link).unwrap()).unwrap()
    }

    fn from_states(states: &[Answer]) -> Trace {
        let states: Vec<_> = states.iter().copied().map(Some).collect();
        observe(&sample(), &Rules::default(), &states)
    }

    /// What a program that follows `link` prints, read against the problem's rules.
    fn by_program(link: &str) -> Trace {
        let run = by_rules(link);
        let states: Vec<_> = (1..=run.length()).map(|n| run.answer_at(n)).collect();
        from_states(&states)
    }

    fn from_log(log: &str) -> Result<Trace, Refusal> {
        Trace::from_log(&sample(), &Rules::default(), log)
    }

    #[test]
    fn a_right_programs_run_is_the_rules_own() {
        let (right, program) = (by_rules(""), by_program(""));
        assert_eq!((program.parts_from(&right), program.fights()), (None, right.fights()));
        for n in 0..=41 {
            assert_eq!((program.step(n), program.phases(n)), (right.step(n), right.phases(n)));
        }
    }

    #[test]
    fn only_the_steps_that_break_the_rules_are_plain() {
        let program = by_program("wall:turn-first");
        let plain: Vec<_> =
            (0..=40).filter(|&n| program.source(n) == StepSource::Program).collect();
        assert_eq!(plain, [5, 13, 21, 29, 37]);
        assert_eq!(program.step(5).strides[1], Some(Stride { from: 18, bounce: None, to: 16 }));
        assert_eq!(by_rules("").parts_from(&program), Some(5));
    }

    #[test]
    fn a_wrong_fight_has_no_blows() {
        let fight = by_program("x-force:9").step(8).fight;
        assert_eq!(fight, Some(Fight { cell: 14, blows: [None; 2] }));
    }

    #[test]
    fn a_run_that_ends_early_differs_there_but_a_log_does_not() {
        assert_eq!(by_rules("step-count:one-less").parts_from(&by_rules("")), Some(40));
        assert_eq!(from_log("8 100 12 100").unwrap().parts_from(&by_rules("")), None);
    }

    #[test]
    fn steps_missing_from_a_log_are_not_invented() {
        let log = from_log("1: 8 100 12 100\n6: 13 100 16 100\n7: 14 100 14 100").unwrap();
        let sources = [1, 2, 5, 6, 7, 8].map(|n| log.source(n).name());
        assert_eq!(sources, ["rules", "missing", "missing", "after-gap", "rules", "missing"]);
        assert_eq!([log.step(2).strides, log.step(6).strides], [[None; 2]; 2]);
        assert_eq!(log.parts_from(&by_rules("")), None);
    }

    #[test]
    fn a_hero_who_went_astray_in_a_gap_still_follows_the_rules_after_it() {
        let log = from_log("3: 10 100 9 100\n4: 11 100 11 100").unwrap();
        assert_eq!((log.parts_from(&by_rules("")), log.source(4)), (Some(3), StepSource::Rules));
    }

    #[test]
    fn an_empty_or_endless_log_is_refused() {
        let cause = |log| from_log(log).err().unwrap().cause;
        assert_eq!(cause("hello"), Cause::Empty);
        assert_eq!(cause("99999999999 8 100 12 100"), Cause::StepsLimit { limit: STEPS_LIMIT });
    }

    #[test]
    fn any_numbers_are_kept_as_printed() {
        let numbers = [0, 1, 19, 20, -3, i32::MAX.into(), i32::MIN.into(), i64::MAX, i64::MIN];
        let mut random = Random::new(1, 0);
        let mut state = |_| Answer([(); 2].map(|()| [(); 2].map(|()| random.choose(&numbers))));
        let states: Vec<_> = (0..5000).map(&mut state).collect();
        let program = from_states(&states);
        for (n, state) in (1..).zip(states) {
            assert_eq!(
                (program.answer_at(n), program.step(n).before),
                (state, program.step(n - 1).after)
            );
        }
    }
}

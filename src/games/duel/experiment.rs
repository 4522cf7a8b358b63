//! Runs a program on one duel with N = 0, 1, 2 and so on, so that its answers reveal its steps.

use super::case::{Answer, Case, Stats};
use super::input::{read, read_answers};
use super::printed::find_figures;
use super::rules::Rules;
use super::trace::Trace;
use crate::judge::{MissingRun, Outcome, Replay, Runs};

/// Up to here every step is tried, since a wrong run can come right again by chance.
const EVERY_STEP: u32 = 24;
/// How many of an input's steps are followed past the first wrong one.
const AFTERMATH: u32 = 40;

pub struct Experiment<'a> {
    pub rules: &'a Rules,
    pub runs: &'a Runs,
    pub case: Case,
}

impl<'a> Experiment<'a> {
    pub fn new(rules: &'a Rules, runs: &'a Runs, input: &str) -> Self {
        let case = read(input, rules).expect("the judge asks only about valid inputs").value[0];
        Experiment { rules, runs, case }
    }

    fn with_steps(&self, steps: u32) -> Case {
        Case { steps, ..self.case }
    }

    /// The right run, for as many steps as are asked.
    pub fn right(&self, steps: u32) -> Trace {
        Trace::new(&self.with_steps(steps), self.rules)
            .or_else(|_| Trace::new(&self.case, self.rules))
            .expect("a case that is judged has an answer")
    }

    pub fn outcome(&self, steps: u32) -> Result<&'a Outcome, MissingRun> {
        self.runs.of(&self.with_steps(steps).to_string())
    }

    /// Where the program has the heroes after so many steps.
    pub fn state(&self, steps: u32) -> Result<Option<Answer>, MissingRun> {
        let answer = self.outcome(steps)?.answer.as_deref();
        Ok(answer.and_then(|answer| read_answers(answer).ok()).map(|read| read.value[0]))
    }

    /// Each hero's cell and life in `state`, the answer for N = `steps`, with any fraction that the
    /// program printed.
    pub fn figures(&self, steps: u32, state: Answer) -> Result<[[String; 2]; 2], MissingRun> {
        let outcome = self.outcome(steps)?;
        let printed = find_figures(&outcome.shown).pop().filter(|_| outcome.has_fraction());
        Ok(printed.unwrap_or_else(|| state.0.map(|hero| hero.map(|figure| figure.to_string()))))
    }

    /// The failing case, cut off after its first wrong step.
    pub fn shortest(&self) -> Result<Case, MissingRun> {
        let (mut right, mut wrong) = (0, self.case.steps);
        while right + 1 < wrong {
            let goes_singly = right < if self.runs.is_manual { 1 } else { EVERY_STEP };
            let steps = if goes_singly { right + 1 } else { right.midpoint(wrong) };
            if self.outcome(steps)?.passes() { right = steps } else { wrong = steps }
        }
        Ok(self.with_steps(wrong))
    }

    /// Shorter cases that start from the heroes' positions before step `wrong`, the shortest first.
    pub fn later_starts(&self, wrong: u32) -> Vec<Case> {
        let right = self.right(wrong);
        let start = |step: u32| {
            let begun = right.step(step as usize);
            // An input cannot say that a hero faces left, but a fight does not depend on it.
            let is_the_fight = step == wrong && begun.fight.is_some();
            let is_start =
                begun.before.iter().all(|hero| hero.alive && (hero.facing > 0 || is_the_fight));
            let stats = |hero: usize| {
                let fighter = begun.before[hero];
                Stats { cell: fighter.cell, life: fighter.life, ..self.case.heroes[hero] }
            };
            is_start.then(|| Case { steps: wrong - step + 1, heroes: [0, 1].map(stats) })
        };
        (2..=wrong).rev().filter_map(start).take(3).collect()
    }

    /// The duel that `input` holds, with the program's steps around step `wrong` beside the right
    /// ones. The stage has only whole numbers, so a step with a fraction is left out.
    pub fn replay(&self, input: &str, wrong: u32) -> Result<Replay, MissingRun> {
        let last = self.case.steps.min(wrong + AFTERMATH);
        let mut log = String::new();
        for step in wrong.saturating_sub(EVERY_STEP).max(1)..=last {
            let state = match self.state(step) {
                Err(_) if self.runs.is_manual || step < wrong => continue,
                state => state?,
            };
            let Some(Answer([[x, x_life], [z, z_life]])) = state else { break };
            if !self.outcome(step)?.has_fraction() {
                log += &format!("{step}: {x} {x_life} {z} {z_life}\n");
            }
        }
        let mut replay = vec![("in", input.into()), ("at", wrong.to_string())];
        replay.extend((!log.is_empty()).then_some(("log", log)));
        Ok(replay)
    }
}

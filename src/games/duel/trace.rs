//! A duel that can be read at any step, whether the rules or a student's program made it.

use super::case::{Answer, Case, Survivors};
use super::events::{Events, Fight, Fighter, Stride};
use super::highlight::Highlight;
use super::play::Duel;
use super::rules::Rules;
use crate::base::refusal::{Cause, Refusal, count};
use serde::Serialize;

/// What happened in one step, and why. Step 0 is the start, where nothing has.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub number: usize,
    pub before: [Fighter; 2],
    pub fight: Option<Fight>,
    /// The fight comes before the move, as the problem has it.
    pub fight_first: bool,
    /// X's move, then Z's. A hero who lies where he fell has `None`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[Stride | undefined, Stride | undefined]"))]
    pub strides: [Option<Stride>; 2],
    pub after: [Fighter; 2],
    pub highlight: Highlight,
}

named! {
    /// Where a [`Step`] comes from, which decides how much of it is known.
    StepSource {
        /// The step is what the rules do from the state before it, with all their details.
        Rules = "rules",
        /// A program did something else. Strides are plain, and a fight has no blows.
        Program = "program",
        /// The step before is missing, so only this step's end state is known.
        AfterGap = "after-gap",
        /// The program did not print the step, so its events mean nothing.
        Missing = "missing",
    }
}

/// A run of one case. It keeps only the fighters of each step; the details are worked out again
/// when asked for.
pub struct Trace {
    pub(super) case: Case,
    pub(super) rules: Rules,
    pub(super) states: Vec<[Fighter; 2]>,
    pub(super) fights: Vec<u32>,
    /// The states that a program printed, from step 0, or `None` if the rules made the run. A
    /// missing step repeats the state before it.
    pub(super) printed: Option<Vec<(Answer, StepSource)>>,
}

impl Trace {
    pub fn new(case: &Case, rules: &Rules) -> Result<Trace, Refusal> {
        let mut duel = Duel::new(case, rules);
        let (mut states, mut fights) = (vec![duel.fighters], Vec::new());
        for number in 1..=duel.steps() + usize::from(rules.last_fight) {
            let fight = duel.play(number).map_err(|_| Cause::Overflow)?.fight;
            if fight.is_some() {
                fights.push(count(number));
            }
            // A fight after the last move is one more step on the timeline.
            if number <= duel.steps() || fight.is_some() {
                states.push(duel.fighters);
            }
        }
        Ok(Trace { case: *case, rules: rules.clone(), states, fights, printed: None })
    }

    pub fn case(&self) -> &Case {
        &self.case
    }

    /// The rules that made the run, or against which a program's run is read.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn length(&self) -> usize {
        self.states.len() - 1
    }

    /// The numbers of the steps with a fight.
    pub fn fights(&self) -> &[u32] {
        &self.fights
    }

    /// Where step `number` comes from. Every step beyond the end of a program's run is missing.
    pub fn source(&self, number: usize) -> StepSource {
        let Some(printed) = &self.printed else { return StepSource::Rules };
        printed.get(number).map_or(StepSource::Missing, |&(_, source)| source)
    }

    /// Step `number`. Beyond the last step, the heroes stand as they ended.
    pub fn step(&self, number: usize) -> Step {
        let source = self.source(number);
        let after = self.after(number).fighters;
        let mut duel = self.after(number.saturating_sub(1));
        let before = if source == StepSource::AfterGap { after } else { duel.fighters };
        let Events { fight, strides } = match source {
            StepSource::Rules if (1..=self.length()).contains(&number) => {
                duel.play(number).unwrap_or_default()
            }
            StepSource::Program => Events::between(before, after),
            _ => Events::default(),
        };
        let fight_first = match (source, fight) {
            (StepSource::Program, Some(fight)) => before[0].cell == fight.cell,
            _ => !self.rules.move_first,
        };
        let highlight = match source {
            StepSource::AfterGap => {
                Highlight::Walk { step: number, x: after[0].cell, z: after[1].cell }
            }
            _ => Highlight::of(number, before, fight, strides, after),
        };
        Step { number, before, fight, fight_first, strides, after, highlight }
    }

    /// What a program would print if it stopped after step `number`.
    pub fn answer_at(&self, number: usize) -> Answer {
        match &self.printed {
            Some(printed) => printed[number.min(self.length())].0,
            None => self.after(number).answer(),
        }
    }

    pub fn answer(&self) -> Answer {
        self.answer_at(self.length())
    }

    pub fn survivors(&self) -> Survivors {
        self.after(self.length()).survivors()
    }

    /// The first step after which the two runs would print different things. Steps that a log
    /// leaves out or does not reach are skipped.
    pub fn parts_from(&self, other: &Trace) -> Option<usize> {
        let differs = |&n: &usize| {
            self.answer_at(n) != other.answer_at(n) && self.is_known(n) && other.is_known(n)
        };
        (0..=self.length().max(other.length())).find(differs)
    }

    fn is_known(&self, number: usize) -> bool {
        self.source(number) != StepSource::Missing
    }

    pub(super) fn after(&self, number: usize) -> Duel<'_> {
        let fighters = self.states[number.min(self.length())];
        Duel { case: &self.case, rules: &self.rules, fighters }
    }
}

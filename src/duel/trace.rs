//! A duel that can be read at any step.

use super::gist::Gist;
use super::play::{Answer, Case, Duel, Events, Fight, Fighter, Stride, Survivors};
use super::rules::Rules;
use crate::refusal::{Cause, Refusal};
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
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[Stride | undefined, Stride | undefined]"))]
    pub strides: [Option<Stride>; 2],
    pub after: [Fighter; 2],
    pub gist: Gist,
}

/// Keeps only the fighters of each step; the details are worked out again when asked for.
pub struct Trace {
    case: Case,
    rules: Rules,
    states: Vec<[Fighter; 2]>,
    fights: Vec<u32>,
}

impl Trace {
    pub fn new(case: &Case, rules: &Rules) -> Result<Trace, Refusal> {
        let mut duel = Duel::new(case, rules);
        let (mut states, mut fights) = (vec![duel.fighters], Vec::new());
        for number in 1..=duel.steps() + 1 {
            let fight = events(&mut duel, number)?.fight;
            if fight.is_some() {
                fights.push(number as u32);
            }
            // A fight after the last move is one more place on the timeline.
            if number <= duel.steps() || fight.is_some() {
                states.push(duel.fighters);
            }
        }
        Ok(Trace { case: *case, rules: rules.clone(), states, fights })
    }

    pub fn case(&self) -> &Case {
        &self.case
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of the last step.
    pub fn length(&self) -> usize {
        self.states.len() - 1
    }

    /// The numbers of the steps with a fight.
    pub fn fights(&self) -> &[u32] {
        &self.fights
    }

    /// Beyond the last step, the heroes stand as they ended.
    pub fn step(&self, number: usize) -> Step {
        let mut duel = self.after(number.saturating_sub(1));
        let before = duel.fighters;
        let played = (1..=self.length()).contains(&number).then(|| events(&mut duel, number).ok());
        let Events { fight, strides } = played.flatten().unwrap_or_default();
        let after = duel.fighters;
        let gist = Gist::of(number, before, fight, strides, after);
        Step { number, before, fight, fight_first: !self.rules.move_first, strides, after, gist }
    }

    /// What a program would print if it stopped after step `number`.
    pub fn answer_at(&self, number: usize) -> Answer {
        self.after(number).answer()
    }

    pub fn answer(&self) -> Answer {
        self.answer_at(self.length())
    }

    pub fn survivors(&self) -> Survivors {
        self.after(self.length()).survivors()
    }

    /// The first step after which the two would print different things.
    pub fn parts_from(&self, other: &Trace) -> Option<usize> {
        (0..=self.length().max(other.length())).find(|&n| self.answer_at(n) != other.answer_at(n))
    }

    fn after(&self, number: usize) -> Duel<'_> {
        let fighters = self.states[number.min(self.length())];
        Duel { case: &self.case, rules: &self.rules, fighters }
    }
}

fn events(duel: &mut Duel, number: usize) -> Result<Events, Cause> {
    let events = if number <= duel.steps() {
        duel.step()
    } else {
        duel.last_fight().map(|fight| Events { fight, ..Events::default() })
    };
    events.map_err(|_| Cause::Overflow)
}

//! The duel's handle.

use crate::base::quiz::{Poll, Quiz};
use crate::base::refusal::{Cause, Refusal, count};
use crate::base::settings::{Named, Settings};
use crate::base::text::{Note, number_in};
use crate::games::duel::{
    self, Case, DuelAsk, DuelLevelChoices, Phase, PseudocodeLine, Rules, Stats, Step, StepSource,
    Trace,
};
use crate::wasm::{arguments, js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Rules are as a link holds them. The second run follows other rules, or a program's log.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DuelOptions {
    rules: String,
    case: u32,
    compared_rules: Option<String>,
    compared_log: Option<String>,
}

/// A case as the page has edited it, not yet checked.
#[derive(Deserialize, Tsify)]
pub struct Figures {
    steps: u32,
    heroes: [HeroFigures; 2],
}

#[derive(Deserialize, Tsify)]
pub struct HeroFigures {
    cell: i32,
    force: i32,
    skill: i32,
    life: i32,
}

impl Figures {
    /// Validates the case by writing it out and reading it back, so that the limits live only in
    /// the reader.
    fn checked(self, rules: &Rules) -> Result<Case, Refusal> {
        let stats = |HeroFigures { cell, force, skill, life }| Stats { cell, force, skill, life };
        let case = Case { steps: self.steps, heroes: self.heroes.map(stats) };
        duel::read(&case.to_string(), rules).map(|_| case).map_err(|refusal| refusal.cause.into())
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DuelSummary {
    case: Case,
    cells: i32,
    strides: [i32; 2],
    pseudocode: Vec<PseudocodeLine>,
    length: usize,
    /// The length of each run; the same twice if there is only one.
    lengths: [usize; 2],
    /// The answer to every case of the input.
    answers: Vec<String>,
    notes: Vec<Note>,
    compared_answer: Option<String>,
    first_difference: Option<usize>,
}

/// One step of both runs.
#[derive(Serialize, Tsify)]
pub struct DuelMoment {
    step: Step,
    /// The lines of the pseudocode that it ran.
    phases: Vec<Phase>,
    /// The lives that the run would print if it stopped here.
    printed: [f64; 2],
    compared: Option<ComparedStep>,
}

#[derive(Serialize, Tsify)]
pub struct ComparedStep {
    step: Step,
    source: StepSource,
    printed: [f64; 2],
}

/// One case of an input, perhaps beside a second run of it.
#[wasm_bindgen]
pub struct DuelGame {
    cases: Vec<Case>,
    index: usize,
    notes: Vec<Note>,
    trace: Trace,
    compared: Option<Trace>,
}

fn text_of(cases: &[Case]) -> String {
    cases.iter().map(Case::to_string).collect()
}

#[wasm_bindgen]
impl DuelGame {
    #[wasm_bindgen(constructor)]
    pub fn new(input: &str, options: Ts<DuelOptions>) -> Result<DuelGame, Refusal> {
        let options = arguments(options);
        let rules = Rules::from_link(&options.rules)?;
        let read = duel::read(input, &rules)?;
        let number = number_in("case", &options.case.to_string(), 1, count(read.value.len()))?;
        let index = number as usize - 1;
        let case = &read.value[index];
        let compared = match (options.compared_rules, options.compared_log) {
            // Both runs walk on one board.
            (Some(other), _) => {
                let other = Rules::from_link(&format!("{other},cells:{}", rules.cells))?;
                Some(Trace::new(case, &other)?)
            }
            (None, Some(log)) => Some(Trace::from_log(case, &rules, &log)?),
            (None, None) => None,
        };
        let trace = Trace::new(case, &rules)?;
        Ok(DuelGame { trace, compared, index, cases: read.value, notes: read.notes })
    }

    pub fn summary(&self) -> Result<Ts<DuelSummary>, Refusal> {
        let (trace, compared, rules) = (&self.trace, self.compared.as_ref(), self.trace.rules());
        let answer = |case| duel::solve(case, rules).map(|answer| answer.to_string());
        Ok(js(&DuelSummary {
            case: *trace.case(),
            cells: rules.cells,
            strides: rules.styles.map(|style| style.stride),
            pseudocode: rules.pseudocode(),
            length: trace.length().max(compared.map_or(0, Trace::length)),
            lengths: [trace, compared.unwrap_or(trace)].map(Trace::length),
            answers: self.cases.iter().map(answer).collect::<Option<_>>().ok_or(Cause::Overflow)?,
            notes: self.notes.clone(),
            compared_answer: compared.map(|other| other.answer().to_string()),
            first_difference: compared.and_then(|other| trace.parts_from(other)),
        }))
    }

    pub fn fights(&self) -> Vec<u32> {
        self.trace.fights().into()
    }

    pub fn moment(&self, at: usize) -> Ts<DuelMoment> {
        let printed = |trace: &Trace| trace.answer_at(at).0.map(|[_, life]| life as f64);
        let compared = |other: &Trace| ComparedStep {
            step: other.step(at),
            source: other.source(at),
            printed: printed(other),
        };
        js(&DuelMoment {
            step: self.trace.step(at),
            phases: self.trace.phases(at),
            printed: printed(&self.trace),
            compared: self.compared.as_ref().map(compared),
        })
    }

    /// The input with the case on the stage replaced.
    #[wasm_bindgen(js_name = inputWith)]
    pub fn input_with(&self, figures: Ts<Figures>) -> Result<String, Refusal> {
        let mut cases = self.cases.clone();
        cases[self.index] = arguments(figures).checked(self.trace.rules())?;
        Ok(text_of(&cases))
    }

    /// The input with its heroes moved onto the board of `rules`, or `None` if they already fit.
    #[wasm_bindgen(js_name = inputFor)]
    pub fn input_for(&self, rules: &str) -> Result<Option<String>, Refusal> {
        let (cells, mut cases) = (Rules::from_link(rules)?.cells, self.cases.clone());
        for hero in cases.iter_mut().flat_map(|case| &mut case.heroes) {
            hero.cell = hero.cell.min(cells);
        }
        Ok((cases != self.cases).then(|| text_of(&cases)))
    }

    #[wasm_bindgen(js_name = nextAsk)]
    pub fn next_ask(&self, at: usize) -> Ts<DuelAsk> {
        js(&self.trace.next_ask(at))
    }

    pub fn quiz(&self, ask: &str, at: usize) -> Result<Ts<Quiz>, Refusal> {
        Ok(js(&self.trace.quiz(DuelAsk::named("ask", ask)?, at)))
    }

    pub fn poll(&self, ask: &str, at: usize) -> Result<Ts<Poll>, Refusal> {
        Ok(js(&self.trace.poll(DuelAsk::named("ask", ask)?, at)))
    }
}

/// What the player sets in a level, from 1. The last level is a question, and has nothing to set.
#[wasm_bindgen(js_name = duelLevelChoices)]
pub fn level_choices(level: usize) -> Option<Ts<DuelLevelChoices>> {
    duel::level_choices(level).as_ref().map(js)
}

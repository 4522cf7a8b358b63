//! Answer files, dealt inputs and test sets, for any game.

use crate::base::refusal::Refusal;
use crate::base::settings::Named;
use crate::base::verdict::Verdict;
use crate::classroom::read_roster;
use crate::games::game;
use crate::judge::{Judgement, judge_answer};
use crate::problem::{BatchProblem, Format, StepCheck, TestFile, TestSet};
use crate::wasm::js;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Download {
    files: Vec<TestFile>,
    uncaught: Vec<&'static str>,
}

/// A batch problem under one set of rules.
#[wasm_bindgen]
pub struct Marker {
    problem: Box<dyn BatchProblem>,
    rules: String,
}

#[wasm_bindgen]
impl Marker {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, rules: String) -> Result<Marker, Refusal> {
        Ok(Marker { problem: game::batch_problem(game, &rules)?, rules })
    }

    pub fn judge(&self, input: &str, output: &str, strict: bool) -> Result<Ts<Judgement>, Refusal> {
        Ok(js(&judge_answer(&mut *self.problem.answer_key(&[input])?, &self.rules, output, strict)))
    }

    #[wasm_bindgen(js_name = isLog)]
    pub fn is_log(&self, input: &str, output: &str) -> Result<bool, Refusal> {
        Ok(self.problem.answer_key(&[input])?.is_log(output))
    }

    #[wasm_bindgen(js_name = checkSteps)]
    pub fn check_steps(
        &self,
        input: &str,
        case: usize,
        log: &str,
    ) -> Result<Ts<StepCheck>, Refusal> {
        Ok(js(&self.problem.answer_key(&[input])?.check_steps(case, log)?))
    }

    pub fn deal(&self, seed: &str, student: &str, cases: Option<usize>) -> String {
        self.problem.deal(seed, student, cases)
    }

    #[wasm_bindgen(js_name = takesSeveralCases)]
    pub fn takes_several_cases(&self) -> bool {
        self.problem.takes_several_cases()
    }

    #[wasm_bindgen(js_name = dealAll)]
    pub fn deal_all(
        &self,
        seed: &str,
        roster: &str,
        cases: Option<usize>,
    ) -> Result<Ts<Download>, Refusal> {
        let roster = read_roster(roster)?.value;
        let numbers: Vec<&str> = roster.iter().map(|student| &*student.number).collect();
        let files = self.problem.deal_folders(seed, &numbers, cases);
        Ok(js(&Download { files, uncaught: Vec::new() }))
    }
}

/// An interactive game's set comes only as plain files, and holds no case that could be unfair.
#[wasm_bindgen(js_name = testSet)]
pub fn test_set(
    game: &str,
    rules: &str,
    format: &str,
    seed: u32,
    fair: bool,
) -> Result<Ts<Download>, Refusal> {
    let (set, format) = match game::named(game)?.interactive() {
        Some(problem) => (problem.test_set(seed), Format::Plain),
        None => (
            game::batch_problem(game, rules)?.test_set(seed, TestSet::USUAL_SIZE, fair),
            Format::named("format", format)?,
        ),
    };
    Ok(js(&Download { uncaught: set.uncaught.clone(), files: set.into_files(format) }))
}

/// What a solution to an interactive game finds beside it: the C header first.
#[wasm_bindgen]
pub fn libraries(game: &str) -> Vec<Ts<TestFile>> {
    let problem = game::named(game).ok().and_then(|game| game.interactive());
    problem.iter().flat_map(|problem| problem.libraries()).map(|file| js(&file)).collect()
}

/// Whether a verdict counts as right.
#[wasm_bindgen]
pub fn passes(verdict: Ts<Verdict>) -> bool {
    crate::wasm::arguments(verdict).passes()
}

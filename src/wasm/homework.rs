//! Marking, dealing and test sets, for any game.

use super::js;
use crate::game::{self, Marking};
use crate::homework::{self, Assignment, Diagnosis, Format, StepCheck, TestFile, TestSet};
use crate::refusal::Refusal;
use crate::settings::Named;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Download {
    files: Vec<TestFile>,
    uncaught: Vec<&'static str>,
}

/// One game under one set of rules.
#[wasm_bindgen]
pub struct Marker {
    assignment: Box<dyn Assignment>,
}

#[wasm_bindgen]
impl Marker {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, rules: &str) -> Result<Marker, Refusal> {
        let assignment = game::assignment(game, rules)?;
        Ok(Marker { assignment })
    }

    pub fn diagnose(
        &self,
        input: &str,
        output: &str,
        strict: bool,
    ) -> Result<Ts<Diagnosis>, Refusal> {
        Ok(js(&self.assignment.checker(&[input])?.check(&[output], strict)))
    }

    #[wasm_bindgen(js_name = checkSteps)]
    pub fn check_steps(
        &self,
        input: &str,
        case: usize,
        log: &str,
    ) -> Result<Ts<StepCheck>, Refusal> {
        Ok(js(&self.assignment.checker(&[input])?.check_steps(case, log)?))
    }

    pub fn deal(&self, seed: &str, student: &str, cases: Option<usize>) -> String {
        self.assignment.deal_cases(seed, student, cases)
    }

    #[wasm_bindgen(js_name = takesSeveralCases)]
    pub fn takes_several_cases(&self) -> bool {
        self.assignment.takes_several_cases()
    }

    #[wasm_bindgen(js_name = dealAll)]
    pub fn deal_all(
        &self,
        seed: &str,
        roster: &str,
        cases: Option<usize>,
    ) -> Result<Ts<Download>, Refusal> {
        let files =
            self.assignment.deal_all_cases(seed, &homework::read_roster(roster)?.value, cases);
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
    let (mut set, format) = match game::named(game)?.marking() {
        Marking::Answers(assignment) => (
            assignment(rules)?.test_set(seed, TestSet::USUAL_SIZE, fair),
            Format::named("format", format)?,
        ),
        Marking::Interactive(judge) => (judge.test_set(seed), Format::Plain),
    };
    Ok(js(&Download { uncaught: std::mem::take(&mut set.uncaught), files: set.into_files(format) }))
}

/// What a solution to an interactive game finds beside it: the C header first.
#[wasm_bindgen]
pub fn libraries(game: &str) -> Vec<Ts<TestFile>> {
    match game::named(game).map(|game| game.marking()) {
        Ok(Marking::Interactive(judge)) => judge.libraries().iter().map(js).collect(),
        _ => Vec::new(),
    }
}

/// Whether a verdict, by its code, counts as right.
#[wasm_bindgen]
pub fn passes(verdict: &str) -> bool {
    homework::passes(verdict)
}

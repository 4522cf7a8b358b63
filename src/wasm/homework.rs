//! Marking, dealing and test sets, for any game.

use super::js;
use super::text::decode;
use crate::game::{self, Marking};
use crate::homework::{
    self, Assignment, Class, ClassTable, Diagnosis, Format, HAND_IN_LIMIT, HandIn, Report,
    StepCheck, TestFile, TestSet,
};
use crate::refusal::{Cause, Refusal};
use crate::settings::Named;
use crate::text;
use js_sys::{Function, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Download {
    files: Vec<TestFile>,
    uncaught: Vec<&'static str>,
}

/// A class's results, and the same laid out as a table.
#[derive(Serialize, Tsify)]
pub struct Marks {
    report: Report,
    table: ClassTable,
}

/// One game under one set of rules, and the hand-ins gathered so far.
#[wasm_bindgen]
pub struct Marker {
    assignment: Box<dyn Assignment>,
    hand_ins: Vec<HandIn>,
}

#[wasm_bindgen]
impl Marker {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str, rules: &str) -> Result<Marker, Refusal> {
        let assignment = game::assignment(game, rules)?;
        Ok(Marker { assignment, hand_ins: Vec::new() })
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

    /// `bytes` are left out if the file is too large or could not be opened.
    pub fn add(&mut self, file: String, size: f64, bytes: Option<Uint8Array>) {
        let bytes = text::check_size(size as u64, HAND_IN_LIMIT)
            .and_then(|()| Ok(bytes.ok_or(Cause::Unopened)?));
        self.hand_ins
            .push(HandIn { file, text: bytes.and_then(|bytes| decode(&bytes)).map(String::from) });
    }

    pub fn mark(
        &mut self,
        input: &str,
        seed: Option<String>,
        roster: &str,
        strict: bool,
        progress: &Function,
    ) -> Result<Ts<Marks>, Refusal> {
        let roster = homework::read_roster(roster)?.value;
        let class = Class { input, seed: seed.as_deref(), roster: &roster, strict };
        let mut tell = |done: usize| drop(progress.call1(&JsValue::NULL, &done.into()));
        let hand_ins = std::mem::take(&mut self.hand_ins);
        let report = homework::mark_class(&*self.assignment, &class, hand_ins, &mut tell)?;
        Ok(js(&Marks { table: report.table(), report }))
    }

    pub fn deal(&self, seed: &str, student: &str) -> String {
        self.assignment.deal(seed, student)
    }

    #[wasm_bindgen(js_name = dealAll)]
    pub fn deal_all(&self, seed: &str, roster: &str) -> Result<Ts<Download>, Refusal> {
        let files = self.assignment.deal_all(seed, &homework::read_roster(roster)?.value);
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
pub fn libraries(game: &str) -> Result<Vec<Ts<TestFile>>, Refusal> {
    Ok(match game::named(game)?.marking() {
        Marking::Answers(_) => Vec::new(),
        Marking::Interactive(judge) => judge.libraries().iter().map(js).collect(),
    })
}

/// Whether a verdict, by its code, counts as right.
#[wasm_bindgen]
pub fn passes(verdict: &str) -> bool {
    homework::passes(verdict)
}

/// How many students a class list has.
#[wasm_bindgen(js_name = rosterSize)]
pub fn roster_size(text: &str) -> Result<usize, Refusal> {
    Ok(homework::read_roster(text)?.value.len())
}

#[wasm_bindgen(js_name = checkBatch)]
pub fn check_batch(sizes: &[f64]) -> Result<(), Refusal> {
    homework::check_batch(&sizes.iter().map(|&size| size as u64).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = isClutter)]
pub fn is_clutter(path: &str) -> bool {
    homework::is_clutter(path)
}

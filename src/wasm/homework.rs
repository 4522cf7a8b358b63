use super::js;
use super::text::decode;
use crate::homework::{
    self, Assignment, Class, Diagnosis, Format, HAND_IN_LIMIT, HandIn, Report, StepCheck, Subject,
    TestFile, TestSet,
};
use crate::refusal::{Cause, Refusal};
use crate::settings::Named;
use crate::text::{self, Note};
use js_sys::{Function, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Download {
    files: Vec<TestFile>,
    uncaught: Vec<&'static str>,
}

fn download(mut set: TestSet, format: Format) -> Ts<Download> {
    js(&Download { uncaught: std::mem::take(&mut set.uncaught), files: set.into_files(format) })
}

/// A teacher's desk: one game under one set of rules, and the hand-ins gathered so far.
#[wasm_bindgen]
pub struct Desk {
    assignment: Box<dyn Assignment>,
    hand_ins: Vec<HandIn>,
}

#[wasm_bindgen]
impl Desk {
    #[wasm_bindgen(constructor)]
    pub fn new(subject: &str, rules: &str) -> Result<Desk, Refusal> {
        let assignment = homework::assignment(Subject::named("game", subject)?, rules)?;
        Ok(Desk { assignment, hand_ins: Vec::new() })
    }

    /// Refuses a bad input, and says how a good one was read.
    pub fn notes(&self, input: &str) -> Result<Vec<Ts<Note>>, Refusal> {
        Ok(self.assignment.checker(&[input])?.notes().iter().map(js).collect())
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
    ) -> Result<Ts<Report>, Refusal> {
        let roster = homework::read_roster(roster)?.value;
        let class = Class { input, seed: seed.as_deref(), roster: &roster, strict };
        let mut tell = |done: usize| drop(progress.call1(&JsValue::NULL, &done.into()));
        Ok(js(&homework::mark_class(
            &*self.assignment,
            &class,
            std::mem::take(&mut self.hand_ins),
            &mut tell,
        )?))
    }

    pub fn deal(&self, seed: &str, student: &str) -> String {
        self.assignment.deal(seed, student)
    }

    #[wasm_bindgen(js_name = dealAll)]
    pub fn deal_all(&self, seed: &str, roster: &str) -> Result<Ts<Download>, Refusal> {
        let files = self.assignment.deal_all(seed, &homework::read_roster(roster)?.value);
        Ok(js(&Download { files, uncaught: Vec::new() }))
    }

    #[wasm_bindgen(js_name = testSet)]
    pub fn test_set(&self, format: &str, seed: u32, fair: bool) -> Result<Ts<Download>, Refusal> {
        Ok(download(
            self.assignment.test_set(seed, TestSet::USUAL_SIZE, fair),
            Format::named("format", format)?,
        ))
    }
}

#[wasm_bindgen(js_name = zombiesTestSet)]
pub fn zombies_test_set(seed: u32) -> Ts<Download> {
    download(TestSet::zombies(seed), Format::Plain)
}

#[wasm_bindgen]
pub fn header() -> String {
    crate::zombies::HEADER.into()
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

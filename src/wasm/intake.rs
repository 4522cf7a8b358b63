//! A class's files: unpacking, sorting and marking their answers.

use super::text::decode_as;
use super::{arguments, js};
use crate::base::refusal::Refusal;
use crate::classroom::gradebook::{AnswerMarking, Class, Inputs, MarkedAnswers};
use crate::classroom::{self, ClassFile, Codecs, Flaw, SortedClass, Sorter, Student, Unpacker};
use crate::games::game;
use crate::problem::CustomProblem;
use js_sys::{Function, Uint8Array};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// It holds the page's own `inflate(packed, size)`.
struct PageCodecs<'a>(&'a Function);

impl Codecs for PageCodecs<'_> {
    fn inflate(&self, packed: &[u8], size: usize) -> Option<Vec<u8>> {
        let plain = self.0.call2(&JsValue::NULL, &Uint8Array::from(packed), &size.into()).ok()?;
        Some(plain.unchecked_into::<Uint8Array>().to_vec())
    }

    fn decode(&self, encoding: &str, bytes: &[u8]) -> Option<String> {
        decode_as(encoding, &bytes.into()).map(String::from)
    }
}

/// Whether `unpack` has any use for the bytes of a file.
#[wasm_bindgen(js_name = wantsBytes)]
pub fn wants_bytes(path: &str, size: f64) -> bool {
    classroom::bytes_wanted(path, size as u64) == Ok(true)
}

/// Each of `contents` is a file's bytes, or its size if it was not read.
#[wasm_bindgen]
pub fn unpack(
    paths: Vec<String>,
    times: Vec<String>,
    contents: Vec<JsValue>,
    inflate: &Function,
) -> Result<Vec<Ts<ClassFile>>, Refusal> {
    let codecs = PageCodecs(inflate);
    let mut unpacker = Unpacker::new(&codecs);
    for ((path, time), content) in paths.iter().zip(&times).zip(contents) {
        match content.as_f64().map(|size| classroom::bytes_wanted(path, size as u64)) {
            None => {
                unpacker.add(path, time, Ok(&content.unchecked_into::<Uint8Array>().to_vec()))?
            }
            Some(Ok(false)) => {}
            Some(unread) => unpacker.add(path, time, Err(unread.err().unwrap_or(Flaw::Damaged)))?,
        }
    }
    Ok(unpacker.finish().iter().map(js).collect())
}

#[wasm_bindgen(js_name = addFiles)]
pub fn add_files(
    held: Vec<Ts<ClassFile>>,
    fresh: Vec<Ts<ClassFile>>,
) -> Result<Vec<Ts<ClassFile>>, Refusal> {
    let mut files = files_of(held);
    classroom::add_files(&mut files, files_of(fresh));
    crate::classroom::check_batch(
        &files.iter().map(|own| own.text.len() as u64).collect::<Vec<_>>(),
    )?;
    Ok(files.iter().map(js).collect())
}

fn files_of(files: Vec<Ts<ClassFile>>) -> Vec<ClassFile> {
    files.into_iter().map(arguments).collect()
}

#[wasm_bindgen(js_name = readRoster)]
pub fn read_roster(text: &str) -> Result<Vec<Ts<Student>>, Refusal> {
    Ok(classroom::read_roster(text)?.value.iter().map(js).collect())
}

/// What a class was set. With neither an input nor a seed, its files are only sorted.
#[derive(Deserialize, Tsify)]
pub struct ClassOptions {
    game: String,
    rules: String,
    roster: String,
    strict: bool,
    #[tsify(optional)]
    input: Option<String>,
    #[tsify(optional)]
    seed: Option<String>,
    #[tsify(optional)]
    cases: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct MarkedClass {
    sorted: SortedClass,
    class: Class,
    /// Nothing for a problem that has no answers to hand in.
    answers: Option<MarkedAnswers>,
}

/// `progress` hears the share that is done.
#[wasm_bindgen(js_name = markClass)]
pub fn mark_class(
    options: Ts<ClassOptions>,
    files: Vec<Ts<ClassFile>>,
    progress: &Function,
) -> Result<Ts<MarkedClass>, Refusal> {
    let ClassOptions { game, rules, roster, strict, input, seed, cases } = arguments(options);
    let (files, roster) = (files_of(files), classroom::read_roster(&roster)?.value);
    let problem = game::batch_problem(&game, &rules).ok();
    let (problem, has_tests) = (problem.as_deref(), game == CustomProblem::NAME);
    let sorted = Sorter { roster: &roster, problem, has_tests, is_program: None }.sort(&files);
    let dealt = seed.as_deref().map(|seed| Inputs::Dealt { seed, cases });
    let inputs = dealt.or(input.as_deref().map(Inputs::Shared));
    let mut tell = |done: usize| {
        let share = done as f64 / sorted.entries.len() as f64;
        drop(progress.call1(&JsValue::NULL, &share.into()));
    };
    let answers = problem.zip(inputs).map(|(problem, inputs)| {
        let marking = AnswerMarking { problem, rules: &rules, inputs, strict };
        marking.mark(&files, &sorted.entries, &mut tell)
    });
    let class = Class::new(&files, &sorted, &roster);
    Ok(js(&MarkedClass { answers: answers.transpose()?, class, sorted }))
}

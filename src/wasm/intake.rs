//! Files: decoding and encoding them, and unpacking, sorting and marking a class's. Only this
//! file reaches the large libraries, and the page calls it only from async code or a job.

use super::{arguments, js};
use crate::base::refusal::Refusal;
use crate::base::text;
use crate::classroom::gradebook::{AnswerMarking, Class, Inputs, MarkedAnswers};
use crate::classroom::{self, ClassFile, Flaw, SortedClass, Sorter, Unpacker};
use crate::games::game;
use crate::problem::CustomProblem;
use js_sys::{Function, Uint8Array};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Decoded {
    text: String,
    /// Its name for `encode`.
    encoding: String,
}

#[wasm_bindgen]
pub fn decode(bytes: Vec<u8>) -> Result<Ts<Decoded>, Refusal> {
    let (text, encoding) = text::decode(bytes)?;
    Ok(js(&Decoded { text, encoding: encoding.name().into() }))
}

#[wasm_bindgen]
pub fn encode(text: &str, encoding: &str) -> Vec<u8> {
    text::encode(text, encoding)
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
) -> Result<Vec<Ts<ClassFile>>, Refusal> {
    let mut unpacker = Unpacker::default();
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
    classroom::check_class_size(files.len(), files.iter().map(|file| file.text.len()).sum())?;
    Ok(files.iter().map(js).collect())
}

fn files_of(files: Vec<Ts<ClassFile>>) -> Vec<ClassFile> {
    files.into_iter().map(arguments).collect()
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

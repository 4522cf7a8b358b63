//! Sorts and marks a class's files.

use crate::base::refusal::Refusal;
use crate::classroom::gradebook::{
    self, AnswerMarking, Class, Gradebook, Inputs, MarkedAnswers, Policy,
};
use crate::classroom::{self, ClassFile, SortedClass, Sorter};
use crate::games::game;
use crate::judge::Mark;
use crate::problem::{CustomProblem, FileNames};
use crate::wasm::{arguments, js};
use js_sys::Function;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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
    /// Which to mark, of several problems whose tests came together.
    #[tsify(optional)]
    problem: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct MarkedClass {
    sorted: SortedClass,
    class: Class,
    /// `None` for a problem that has no answers to hand in.
    answers: Option<MarkedAnswers>,
}

/// `progress` is called with the share that is done.
#[wasm_bindgen(js_name = markClass)]
pub fn mark_class(
    options: Ts<ClassOptions>,
    files: Vec<Ts<ClassFile>>,
    progress: &Function,
) -> Result<Ts<MarkedClass>, Refusal> {
    let ClassOptions { game, rules, roster, strict, input, seed, cases, problem: name } =
        arguments(options);
    let (files, roster) = (files_of(files), classroom::read_roster(&roster)?.value);
    let problem = game::batch_problem(&game, &rules).ok();
    let (problem, has_tests) = (problem.as_deref(), game == CustomProblem::NAME);
    let sorted = Sorter {
        roster: &roster,
        problem,
        has_tests,
        problem_name: name.as_deref(),
        ..Sorter::default()
    }
    .sort(&files);
    let dealt = seed.as_deref().map(|seed| Inputs::Dealt { seed, cases });
    let inputs = dealt.or(input.as_deref().map(Inputs::Shared));
    let mut report = |done: usize| {
        let share = done as f64 / sorted.entries.len() as f64;
        drop(progress.call1(&JsValue::NULL, &share.into()));
    };
    let answers = problem.zip(inputs).map(|(problem, inputs)| {
        let marking = AnswerMarking { problem, rules: &rules, inputs, strict };
        marking.mark(&files, &sorted.entries, &mut report)
    });
    let class = Class::new(&files, &sorted, &roster);
    Ok(js(&MarkedClass { answers: answers.transpose()?, class, sorted }))
}

/// Each file's mark, by the file's index.
#[derive(Deserialize, Tsify)]
pub struct Marks(Vec<Option<Mark>>);

#[wasm_bindgen]
pub fn gradebook(students: Ts<Class>, policy: Ts<Policy>, marks: Ts<Marks>) -> Ts<Gradebook> {
    js(&gradebook::gradebook(&arguments(students), &arguments(policy), &arguments(marks).0))
}

/// `NAME.in` and `NAME.out`, unless no file can have such a name.
#[wasm_bindgen(js_name = fileNamesOf)]
pub fn file_names_of(name: &str) -> Option<Ts<FileNames>> {
    FileNames::of_problem(name).as_ref().map(js)
}

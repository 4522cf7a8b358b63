//! Sorts and marks a class's files.

use crate::base::refusal::Refusal;
use crate::classroom::delivery::{self, Delivery, DropSetting};
use crate::classroom::gradebook::{
    self, AnswerMarking, Class, Gradebook, Inputs, MarkedAnswers, Policy,
};
use crate::classroom::{self, ClassFile, SortedClass, Sorter, Student};
use crate::games::game;
use crate::judge::Mark;
use crate::problem::{CustomProblem, FileNames};
use crate::wasm::{arguments, js};
use js_sys::Function;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = sortDrop)]
pub fn sort_drop(
    setting: Ts<DropSetting>,
    held: Vec<Ts<ClassFile>>,
    tests: Vec<Ts<ClassFile>>,
    fresh: Vec<Ts<ClassFile>>,
) -> Result<Ts<Delivery>, Refusal> {
    let [held, tests, fresh] = [held, tests, fresh].map(files_of);
    Ok(js(&delivery::sort_drop(&arguments(setting), &held, &tests, &fresh)?))
}

/// The students whose work these files are. A number or a name is empty where nothing gives one.
#[wasm_bindgen(js_name = ownersOf)]
pub fn owners_of(roster: &str, files: Vec<Ts<ClassFile>>) -> Result<Vec<Ts<Student>>, Refusal> {
    let roster = classroom::read_roster(roster)?.value;
    Ok(delivery::owners_of(&roster, &files_of(files)).iter().map(js).collect())
}

/// Whether most of these students are on the list. None is on a list that cannot be read.
#[wasm_bindgen(js_name = isSameClass)]
pub fn is_same_class(list: &str, other: Vec<Ts<Student>>) -> bool {
    let other: Vec<_> = other.into_iter().map(arguments).collect();
    classroom::read_roster(list).is_ok_and(|list| delivery::is_same_class(&list.value, &other))
}

/// The same, where seats alone are not enough.
#[wasm_bindgen(js_name = isPlainlyClass)]
pub fn is_plainly_class(list: &str, other: Vec<Ts<Student>>) -> bool {
    let other: Vec<_> = other.into_iter().map(arguments).collect();
    classroom::read_roster(list).is_ok_and(|list| delivery::is_plainly_class(&list.value, &other))
}

fn files_of(files: Vec<Ts<ClassFile>>) -> Vec<ClassFile> {
    files.into_iter().map(arguments).collect()
}

/// What a class was set. With neither an input nor a seed, its files are only sorted.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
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
    /// The problem's name, which programs may be named after.
    #[tsify(optional)]
    problem: Option<String>,
    /// Any other names that its tests give it.
    program_names: Vec<String>,
    /// The contest's other problems, whose files are left out.
    other_problems: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct MarkedClass {
    sorted: SortedClass,
    class: Class,
    /// `None` for a problem that has no answers to hand in.
    answers: Option<MarkedAnswers>,
}

/// `files` are hand-ins only. `progress` is called with the share that is done.
#[wasm_bindgen(js_name = markClass)]
pub fn mark_class(
    options: Ts<ClassOptions>,
    files: Vec<Ts<ClassFile>>,
    progress: &Function,
) -> Result<Ts<MarkedClass>, Refusal> {
    let ClassOptions {
        game,
        rules,
        roster,
        strict,
        input,
        seed,
        cases,
        problem: name,
        program_names,
        other_problems,
    } = arguments(options);
    let (files, roster) = (files_of(files), classroom::read_roster(&roster)?.value);
    let problem = game::batch_problem(&game, &rules).ok();
    let (problem, has_tests) = (problem.as_deref(), game == CustomProblem::NAME);
    let sorted = Sorter {
        roster: &roster,
        problem,
        has_tests,
        wants_bots: game == game::ARENA_NAME,
        problem_name: name.as_deref(),
        own_names: &program_names,
        other_problems: &other_problems,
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

/// Each student's old key and new one.
#[derive(Serialize, Tsify)]
pub struct ReleasedKeys(Vec<(String, String)>);

/// Where the marks that the first release stored are kept now.
#[wasm_bindgen(js_name = releasedKeys)]
pub fn released_keys(students: Ts<Class>, policy: Ts<Policy>) -> Ts<ReleasedKeys> {
    js(&ReleasedKeys(gradebook::released_keys(&arguments(students), &arguments(policy))))
}

/// Nothing for a blank.
#[wasm_bindgen(js_name = readScore)]
pub fn read_score(text: &str) -> Result<Option<f64>, Refusal> {
    gradebook::read_score(text)
}

/// `NAME.in` and `NAME.out`, unless no file can have such a name.
#[wasm_bindgen(js_name = fileNamesOf)]
pub fn file_names_of(name: &str) -> Option<Ts<FileNames>> {
    FileNames::of_problem(name).as_ref().map(js)
}

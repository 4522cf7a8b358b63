//! A class's list, and its gradebook for the term.

use crate::base::refusal::Refusal;
use crate::classroom::term::{self, Term, TermAssignment};
use crate::classroom::{self, ClassList};
use crate::wasm::{arguments, js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = readClassList)]
pub fn read_class_list(text: &str) -> Result<Ts<ClassList>, Refusal> {
    Ok(js(&classroom::read_class_list(text)?))
}

/// False if either list cannot be read.
#[wasm_bindgen(js_name = areReseated)]
pub fn are_reseated(old: &str, new: &str) -> bool {
    let lists = classroom::read_roster(old).ok().zip(classroom::read_roster(new).ok());
    lists.is_some_and(|(old, new)| term::are_reseated(&old.value, &new.value))
}

#[wasm_bindgen(js_name = termGradebook)]
pub fn term_gradebook(
    list: &str,
    assignments: Vec<Ts<TermAssignment>>,
) -> Result<Ts<Term>, Refusal> {
    let assignments: Vec<_> = assignments.into_iter().map(arguments).collect();
    Ok(js(&term::term_gradebook(&classroom::read_class_list(list)?, &assignments)))
}

#[wasm_bindgen(js_name = canvasCsv)]
pub fn canvas_csv(list: &str, assignments: Vec<Ts<TermAssignment>>) -> Result<String, Refusal> {
    let assignments: Vec<_> = assignments.into_iter().map(arguments).collect();
    Ok(term::canvas_csv(&classroom::read_class_list(list)?, &assignments))
}

#[wasm_bindgen(js_name = moodleCsv)]
pub fn moodle_csv(list: &str, assignment: Ts<TermAssignment>) -> Result<String, Refusal> {
    term::moodle_csv(&classroom::read_class_list(list)?, &arguments(assignment))
}

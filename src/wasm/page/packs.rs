//! Reads a teacher's own problem from its pack.

use crate::classroom::{self, ClassFile, ProblemSettings, Sample, SampleRules, TeachersProblem};
use crate::problem::CustomProblem;
use crate::wasm::{arguments, js};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The files are all the teacher's. Nothing if they hold no such pack.
#[wasm_bindgen(js_name = readProblem)]
pub fn read_problem(
    files: Vec<Ts<ClassFile>>,
    settings: Ts<ProblemSettings>,
) -> Option<Ts<TeachersProblem>> {
    let files: Vec<_> = files.into_iter().map(arguments).collect();
    TeachersProblem::read(&files, &arguments(settings)).as_ref().map(js)
}

/// A problem whose tests are just these samples. `like` may have come in a link, so one of another
/// shape stands for the usual rules.
#[wasm_bindgen(js_name = samplesProblem)]
pub fn samples_problem(samples: Vec<Ts<Sample>>, like: Ts<SampleRules>) -> Ts<CustomProblem> {
    let like = serde_wasm_bindgen::from_value(like.js_value()).unwrap_or_default();
    js(&classroom::samples_problem(samples.into_iter().map(arguments).collect(), like))
}

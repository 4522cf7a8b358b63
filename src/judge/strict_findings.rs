//! What a real judge would reject in a program whose answers we accept.

use super::failure::{about_survived, with_example};
use super::finding::Finding;
use super::run::Build;
use super::test_plan::{Outcome, Runs, TestPlan};
use crate::base::message::Message;

/// In order of importance: the answer's format, survived faults, extra output, and habits in the source.
pub fn strict_findings(plan: &TestPlan, runs: &Runs, build: &Build) -> Vec<Finding> {
    let mut found = Vec::new();
    let mut first = |finding: &dyn Fn(&Outcome) -> Option<Finding>| {
        let mut passed = runs.made.iter().filter(|(_, outcome)| outcome.passes());
        found.extend(passed.find_map(|(input, outcome)| {
            Some(with_example(finding(outcome)?, plan, input, outcome))
        }));
    };
    let format =
        |format_error| Finding::new("output", Message::new(format!("format-{format_error}")));
    first(&|outcome| {
        outcome.format_error.filter(|&format_error| format_error != "extra").map(format)
    });
    first(&|outcome| outcome.fault.as_ref().map(about_survived));
    first(&|outcome| {
        outcome.format_error.filter(|&format_error| format_error == "extra").map(format)
    });
    let read = &build.traits.files_read;
    let is_astray = !read.iter().any(|file| plan.tests.is_input_file(&file.text));
    found.extend(read.first().filter(|_| is_astray).map(|file| plan.tests.wrong_file(file)));
    found.extend(build.habits.iter().map(|habit| Finding::about_source("build", habit)));
    found
}

//! Marks a sorted class's answers, and asks whether the fault may be the teacher's.

use super::file::ClassFile;
use super::kind::{Said, said_by};
use super::sorter::{Entry, SortedClass, Standing};
use crate::homework::{Assignment, Checker, Diagnosis, Verdict};
use crate::refusal::Refusal;
use serde::Serialize;

/// What the students were given.
#[derive(Clone, Copy, Debug)]
pub enum Inputs<'a> {
    /// One input for all.
    Shared(&'a str),
    /// An input each, from a class seed.
    Dealt {
        /// Any text.
        seed: &'a str,
        /// How many cases each has. Nothing for the number that [`Assignment::deal`] gives.
        cases: Option<usize>,
    },
}

/// Nearly everyone is wrong, which is more often the input's doing than the class's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Doubt {
    /// How many students' answers are wrong.
    pub wrong: usize,
    /// Out of how many that could be read.
    pub marked: usize,
    /// The place of an input among the files, on which most of them are right.
    pub better_input: Option<usize>,
    /// The number of cases in most of their answers, if that is not the number that was dealt.
    pub better_cases: Option<usize>,
}

/// A class's answers, marked.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MarkedAnswers {
    /// For each file. Nothing if it is no answer, or if nobody knows which input it was for.
    pub diagnoses: Vec<Option<Diagnosis>>,
    /// Why the marks may not be the students' due.
    pub doubt: Option<Doubt>,
}

/// Marks every rival answer. `progress` hears how many entries are done.
pub fn mark_answers(
    assignment: &dyn Assignment,
    inputs: Inputs,
    strict: bool,
    files: &[ClassFile],
    class: &SortedClass,
    progress: &mut dyn FnMut(usize),
) -> Result<MarkedAnswers, Refusal> {
    let mut key = Key::new(assignment, inputs, strict)?;
    let mut diagnoses = vec![None; files.len()];
    for (done, entry) in class.entries.iter().enumerate() {
        for &place in &entry.answers {
            diagnoses[place] = key.check(entry, &files[place])?;
        }
        progress(done + 1);
    }
    let verdict = |entry: &Entry| Some(diagnoses[*entry.answers.first()?].as_ref()?.verdict);
    let is_read = |entry: &&Entry| verdict(entry).is_some_and(|own| own != Verdict::Unreadable);
    let read: Vec<&Entry> = class.entries.iter().filter(is_read).collect();
    let wrong = read.iter().filter(|entry| verdict(entry) == Some(Verdict::Wrong)).count();
    let is_nearly_all = wrong >= 2 && 4 * wrong >= 3 * read.len();
    let doubt = is_nearly_all.then(|| key.doubt(wrong, &read, files));
    Ok(MarkedAnswers { diagnoses, doubt })
}

struct Key<'a> {
    assignment: &'a dyn Assignment,
    inputs: Inputs<'a>,
    strict: bool,
    shared: Option<Box<dyn Checker + 'a>>,
}

impl<'a> Key<'a> {
    fn new(
        assignment: &'a dyn Assignment,
        inputs: Inputs<'a>,
        strict: bool,
    ) -> Result<Self, Refusal> {
        let shared = match inputs {
            Inputs::Shared(input) => Some(assignment.checker(&[input])?),
            Inputs::Dealt { .. } => None,
        };
        Ok(Key { assignment, inputs, strict, shared })
    }

    fn check(&mut self, entry: &Entry, file: &ClassFile) -> Result<Option<Diagnosis>, Refusal> {
        if let Some(flaw) = file.flaw {
            return Ok(Some(Diagnosis::unreadable(flaw.into())));
        }
        let Inputs::Dealt { seed, cases } = self.inputs else {
            return Ok(self.shared.as_mut().map(|own| own.check(&[&file.text], self.strict)));
        };
        let input = self.assignment.deal_cases(seed, &entry.student.number, cases);
        let diagnosis = self.assignment.checker(&[&input])?.check(&[&file.text], self.strict);
        // A right answer shows that this number was dealt an input, listed or not.
        let was_dealt = entry.standing == Standing::Known || diagnosis.verdict != Verdict::Wrong;
        Ok(was_dealt.then_some(diagnosis))
    }

    fn doubt(&self, wrong: usize, entries: &[&Entry], files: &[ClassFile]) -> Doubt {
        /// Each try marks the class again.
        const MOST_TRIED: usize = 8;
        let suits = |inputs: Inputs| {
            let Ok(mut key) = Key::new(self.assignment, inputs, false) else { return false };
            let mut passes = |entry: &Entry| {
                let checked = key.check(entry, &files[entry.answers[0]]);
                checked.ok().flatten().is_some_and(|own| own.verdict.passes())
            };
            let some = &entries[..entries.len().min(40)];
            2 * some.iter().filter(|entry| passes(entry)).count() > some.len()
        };
        let mut doubt =
            Doubt { wrong, marked: entries.len(), better_input: None, better_cases: None };
        if let Inputs::Dealt { seed, .. } = self.inputs {
            let dealt = |&cases: &usize| suits(Inputs::Dealt { seed, cases: Some(cases) });
            doubt.better_cases = (1..=MOST_TRIED).find(dealt);
            return doubt;
        }
        let mut tried: Vec<&str> = Vec::new();
        for (place, ClassFile { path, text, .. }) in files.iter().enumerate() {
            if said_by(path) == Said::Input && !tried.contains(&&**text) && tried.len() < MOST_TRIED
            {
                tried.push(text);
                doubt.better_input =
                    doubt.better_input.or(suits(Inputs::Shared(text)).then_some(place));
            }
        }
        doubt
    }
}

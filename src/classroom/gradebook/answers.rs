//! Marks a class's answer files, and asks whether the fault may lie with the teacher's input.

use crate::base::refusal::Refusal;
use crate::base::text::without_leading_zeros;
use crate::base::verdict::Verdict;
use crate::classroom::intake::ClassFile;
use crate::classroom::owners::{Entry, Standing, is_named_input};
use crate::judge::{Judgement, Reason, judge_answer};
use crate::problem::{AnswerKey, BatchProblem};
use serde::Serialize;
use std::collections::HashSet;

/// Each other input, or other number of cases, that is tried marks part of the class again.
const MOST_TRIED: usize = 8;
/// How many students that part has.
const SAMPLE_SIZE: usize = 40;

/// What the students were given.
#[derive(Clone, Copy, Debug)]
pub enum Inputs<'a> {
    Shared(&'a str),
    Dealt {
        seed: &'a str,
        /// How many cases each has. Nothing for the game's usual number.
        cases: Option<usize>,
    },
}

/// Nearly everyone is wrong, which is more often the input's doing than the class's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Doubt {
    pub wrong: usize,
    pub marked: usize,
    /// The index of an input among the files, on which most of them are right.
    pub better_input: Option<usize>,
    /// The number of cases in most of their answers, if that is not the number that was dealt.
    pub better_cases: Option<usize>,
}

/// A class's answers, marked.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MarkedAnswers {
    /// By a file's index. Nothing if it is no answer, has no text, or answers an unknown input.
    pub judgements: Vec<Option<Judgement>>,
    /// Why the marks may not be what the students deserve.
    pub doubt: Option<Doubt>,
}

/// How many cases a class was dealt, where nobody says: one, or the game's usual number in a link.
/// Nobody can answer those rightly without having been dealt them.
pub fn cases_dealt(
    problem: &dyn BatchProblem,
    seed: &str,
    files: &[ClassFile],
    entries: &[Entry],
) -> usize {
    let answered =
        entries.iter().filter_map(|entry| Some((entry, &*files[*entry.answers.first()?].text)));
    let is_right_on_several = |(entry, text): (&Entry, &str)| {
        inputs_dealt(problem, seed, &entry.student.number, None).any(|input| {
            let key = problem.answer_key(&[&input]);
            key.is_ok_and(|mut key| key.check(&[text], false).verdict.passes())
        })
    };
    let counts = answered.clone().map(|(_, text)| problem.answer_count(text));
    let mut with_several = answered.filter(|(_, text)| problem.answer_count(text) > 1);
    let have_most_several =
        2 * with_several.clone().count() > counts.filter(|&count| count > 0).count();
    if have_most_several || with_several.any(is_right_on_several) {
        problem.usual_cases()
    } else {
        1
    }
}

/// The student's input, and then those of their number with other leading zeros: the list may have
/// lost or gained some since the inputs were dealt.
fn inputs_dealt(
    problem: &dyn BatchProblem,
    seed: &str,
    number: &str,
    cases: Option<usize>,
) -> impl Iterator<Item = String> {
    let (bare, first) = (without_leading_zeros(number), problem.deal(seed, number, cases));
    let spellings =
        (0..=(number.len() - bare.len()).max(2)).map(move |zeros| "0".repeat(zeros) + bare);
    let others = spellings.map(move |spelling| problem.deal_as_spelt(seed, &spelling, cases));
    [first.clone()].into_iter().chain(others.filter(move |input| *input != first))
}

/// How a class's answer files are marked.
#[derive(Clone, Copy)]
pub struct AnswerMarking<'a> {
    /// Under the teacher's rules.
    pub problem: &'a dyn BatchProblem,
    pub rules: &'a str,
    pub inputs: Inputs<'a>,
    pub strict: bool,
}

impl<'a> AnswerMarking<'a> {
    /// Marks every answer, whether it counts or not. `progress` is given how many entries are done.
    pub fn mark(
        self,
        files: &[ClassFile],
        entries: &[Entry],
        progress: &mut dyn FnMut(usize),
    ) -> Result<MarkedAnswers, Refusal> {
        let (mut judgements, mut shared_key) = (vec![None; files.len()], self.shared_key()?);
        for (done, entry) in (1..).zip(entries) {
            for &file in entry.answers.iter().filter(|&&file| files[file].flaw.is_none()) {
                judgements[file] = self.judge(&mut shared_key, entry, &files[file].text)?;
            }
            progress(done);
        }
        let verdict = |entry: &Entry| Some(judgements[*entry.answers.first()?].as_ref()?.verdict);
        let is_read = |entry: &&Entry| verdict(entry).is_some_and(|v| v != Verdict::Unreadable);
        let read: Vec<&Entry> = entries.iter().filter(is_read).collect();
        let wrong = read.iter().filter(|entry| verdict(entry) == Some(Verdict::Wrong)).count();
        let is_nearly_all = wrong >= 2 && 4 * wrong >= 3 * read.len();
        let doubt = is_nearly_all.then(|| self.doubt(wrong, &read, files));
        Ok(MarkedAnswers { judgements, doubt })
    }

    /// One key serves a class that shares its input, and remembers what it works out.
    fn shared_key(self) -> Result<Option<Box<dyn AnswerKey + 'a>>, Refusal> {
        match self.inputs {
            Inputs::Shared(input) => self.problem.answer_key(&[input]).map(Some),
            Inputs::Dealt { .. } => Ok(None),
        }
    }

    fn judge(
        self,
        shared_key: &mut Option<Box<dyn AnswerKey + 'a>>,
        entry: &Entry,
        text: &str,
    ) -> Result<Option<Judgement>, Refusal> {
        let judge = |key: &mut dyn AnswerKey| judge_answer(key, self.rules, text, self.strict);
        let Inputs::Dealt { seed, cases } = self.inputs else {
            return Ok(shared_key.as_mut().map(|key| judge(&mut **key)));
        };
        // A right answer, or else a known mistake, shows which of the inputs the student had.
        let fit = |judgement: &Judgement| {
            (judgement.verdict.passes(), matches!(judgement.reason, Some(Reason::Mistakes(_))))
        };
        let mut best: Option<Judgement> = None;
        for input in inputs_dealt(self.problem, seed, &entry.student.number, cases) {
            let judgement = judge(&mut *self.problem.answer_key(&[&input])?);
            best = best.filter(|best| fit(best) >= fit(&judgement)).or(Some(judgement));
            if best.as_ref().is_some_and(|best| best.verdict.passes()) {
                break;
            }
        }
        // A right answer shows that this number was dealt an input, listed or not.
        Ok(best.filter(|best| entry.standing == Standing::Known || best.verdict != Verdict::Wrong))
    }

    fn doubt(self, wrong: usize, entries: &[&Entry], files: &[ClassFile]) -> Doubt {
        let sample = &entries[..entries.len().min(SAMPLE_SIZE)];
        let suits = |inputs: Inputs| {
            AnswerMarking { inputs, strict: false, ..self }.passes_most(sample, files)
        };
        let (mut better_input, mut better_cases) = (None, None);
        if let Inputs::Dealt { seed, .. } = self.inputs {
            let dealt = |&cases: &usize| suits(Inputs::Dealt { seed, cases: Some(cases) });
            better_cases = (1..=MOST_TRIED).find(dealt);
        } else {
            let mut texts = HashSet::new();
            let inputs = files.iter().enumerate().filter(|(_, file)| is_named_input(&file.path));
            let mut tried = inputs.filter(|(_, file)| texts.insert(&file.text)).take(MOST_TRIED);
            better_input = tried.find(|(_, file)| suits(Inputs::Shared(&file.text))).map(|f| f.0);
        }
        Doubt { wrong, marked: entries.len(), better_input, better_cases }
    }

    fn passes_most(self, entries: &[&Entry], files: &[ClassFile]) -> bool {
        let Ok(mut shared_key) = self.shared_key() else { return false };
        let passes = |entry: &&&Entry| {
            let judged = self.judge(&mut shared_key, entry, &files[entry.answers[0]].text);
            judged.ok().flatten().is_some_and(|judgement| judgement.verdict.passes())
        };
        2 * entries.iter().filter(passes).count() > entries.len()
    }
}

//! The class's input, among the files of a drop.

use super::DropSetting;
use super::work::Work;
use crate::classroom::intake::ClassFile;
use crate::classroom::owners::SortedClass;
use crate::games::game;
use crate::problem::BatchProblem;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TakenInput {
    pub path: String,
    pub text: String,
}

/// The index of the input in the topmost folder, if it can be read and no other there differs.
pub fn found(
    setting: &DropSetting,
    problem: &dyn BatchProblem,
    files: &[ClassFile],
    sorted: &SortedClass,
) -> Option<usize> {
    let loose = sorted.inputs.iter().filter(|input| input.is_loose).map(|input| input.file);
    let depth = |index: &usize| files[*index].path.matches(['/', '\\']).count();
    let top = loose.clone().min_by_key(depth).filter(|_| !setting.is_dealt)?;
    let mut beside = loose.filter(|index| depth(index) == depth(&top));
    let ClassFile { text, flaw, .. } = &files[top];
    let is_agreed = beside.all(|index| has_same_words(&files[index].text, text));
    (is_agreed && flaw.is_none() && problem.answer_key(&[text]).is_ok()).then_some(top)
}

pub fn is_in_use(setting: &DropSetting, input: &ClassFile) -> bool {
    setting.input.as_ref().is_some_and(|text| has_same_words(text, &input.text))
}

/// Whether the `held` work was done on another input. The sample may be in use only because the
/// teacher's input has yet to come, so it counts only if most of the answers are right for it.
pub fn is_other(
    setting: &DropSetting,
    problem: &dyn BatchProblem,
    input: &ClassFile,
    held: &[Work],
) -> bool {
    if setting.input.is_some() {
        return !held.is_empty() && !is_in_use(setting, input);
    }
    let sample = game::named(&setting.game).map_or("", |game| game.sample());
    let Ok(mut key) = problem.answer_key(&[sample]) else { return false };
    let answers: Vec<_> = held.iter().filter_map(|work| work.answer).collect();
    let right = answers.iter().filter(|answer| key.check(&[&answer.text], false).verdict.passes());
    !has_same_words(sample, &input.text) && 2 * right.count() > answers.len()
}

fn has_same_words(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}

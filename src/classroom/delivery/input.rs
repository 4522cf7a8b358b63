//! The class's input, among the files of a drop.

use super::DropSetting;
use super::work::Work;
use crate::classroom::intake::ClassFile;
use crate::classroom::owners::{SortedClass, Standing};
use crate::games::game;
use crate::problem::BatchProblem;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TakenInput {
    pub path: String,
    pub text: String,
}

/// An input that lies in no student's folder.
pub struct DroppedInput<'a> {
    /// Its index among the files of the drop.
    pub index: usize,
    file: &'a ClassFile,
    setting: &'a DropSetting,
    problem: &'a dyn BatchProblem,
}

impl<'a> DroppedInput<'a> {
    /// The one in the topmost folder, if it can be read and no other there differs.
    pub fn find(
        setting: &'a DropSetting,
        problem: &'a dyn BatchProblem,
        files: &'a [ClassFile],
        sorted: &SortedClass,
    ) -> Option<Self> {
        let loose = sorted.inputs.iter().filter(|input| input.is_loose).map(|input| input.file);
        let depth = |index: &usize| files[*index].path.matches(['/', '\\']).count();
        let index = loose.clone().min_by_key(depth).filter(|_| !setting.is_dealt)?;
        let (file, mut beside) =
            (&files[index], loose.filter(|other| depth(other) == depth(&index)));
        let is_agreed = beside.all(|other| has_same_words(&files[other].text, &file.text));
        let is_readable = file.flaw.is_none() && problem.answer_key(&[&file.text]).is_ok();
        (is_agreed && is_readable).then_some(DroppedInput { index, file, setting, problem })
    }

    /// One that comes with hand-ins may be a student's, so it never replaces the teacher's.
    pub fn is_for_class(&self, has_work: bool) -> bool {
        !has_work || self.setting.input.is_none() || self.is_in_use()
    }

    pub fn if_new(&self) -> Option<TakenInput> {
        let ClassFile { path, text, .. } = self.file;
        (!self.is_in_use()).then(|| TakenInput { path: path.clone(), text: text.clone() })
    }

    /// Whether it shows that the `fresh` work is on another input than the `held`.
    pub fn is_other(&self, held_files: &[ClassFile], held: &[Work], fresh: &[Work]) -> bool {
        // A late student's folder that names nobody looks like a class's.
        let may_be_students = matches!(fresh, [only] if only.standing == Standing::Nameless);
        let was_offered = held_files.iter().any(|file| file.text == self.file.text);
        let is_other = match self.setting.input {
            Some(_) => !held.is_empty() && !self.is_in_use(),
            None => self.replaces_intended_sample(held),
        };
        is_other && !may_be_students && !was_offered
    }

    /// The sample may be in use only because the teacher's input has yet to come. It was meant if
    /// most of the answers are right for it.
    fn replaces_intended_sample(&self, held: &[Work]) -> bool {
        let sample = game::named(&self.setting.game).map_or("", |game| game.sample());
        let Ok(mut key) = self.problem.answer_key(&[sample]) else { return false };
        let answers: Vec<_> = held.iter().filter_map(|work| work.answer).collect();
        let right =
            answers.iter().filter(|answer| key.check(&[&answer.text], false).verdict.passes());
        !has_same_words(sample, &self.file.text) && 2 * right.count() > answers.len()
    }

    fn is_in_use(&self) -> bool {
        self.setting.input.as_ref().is_some_and(|text| has_same_words(text, &self.file.text))
    }
}

fn has_same_words(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}

//! What a drop of files does to a class that the page holds: which are hand-ins and which are the
//! teacher's list, input or tests, and whether it belongs to this class and this week at all.

mod identity;
mod input;
mod list;
mod other_class;
mod other_week;
mod resubmissions;
mod test_files;
mod work;

pub use identity::is_same_class;
pub use input::TakenInput;
pub use work::owners_of;

use super::intake::{ClassFile, add_files, check_class_size};
use super::owners::{Sorter, Standing};
use super::packs::find_packs;
use super::roster::{Student, read_roster};
use crate::base::refusal::Refusal;
use crate::games::game;
use crate::problem::{BatchProblem, CustomProblem};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use work::Work;

/// The assignment and the class on which files are dropped.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DropSetting {
    pub game: String,
    pub rules: String,
    /// The class list's text.
    pub roster: String,
    /// The teacher's own. Nothing while the sample is in use.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub input: Option<String>,
    pub is_dealt: bool,
    /// Which of a contest's problems the assignment is.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub problem: Option<String>,
}

named! {
    /// Why the teacher must be asked before a drop is merged.
    Mismatch {
        OtherClass = "other-class",
        OtherWeek = "other-week",
    }
}

/// How things stand if a drop is merged.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Delivery {
    /// Those that were held, and then the new ones.
    pub hand_ins: Vec<ClassFile>,
    /// Whether the drop has any student's files, even if they were held already.
    pub has_work: bool,
    /// The text of the drop's class lists.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub list: Option<String>,
    /// Each list that could not be read, by its index in the drop, and why.
    pub refused_lists: Vec<(usize, Refusal)>,
    /// The input from now on, if that changes.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub input: Option<TakenInput>,
    /// All the teacher's files from now on, if they change.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub tests: Option<Vec<ClassFile>>,
    /// The problems that the tests are for or, with no tests, those of a contest's hand-ins.
    pub problems: Vec<String>,
    /// The paths of files that the teacher chose to mark, and that a later one has superseded.
    pub reopened: Vec<String>,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub mismatch: Option<Mismatch>,
}

/// Sorts the `fresh` files of a drop, given the hand-ins and the tests that are held. It is refused
/// if the class would be too large.
pub fn sort_drop(
    setting: &DropSetting,
    held: &[ClassFile],
    tests: &[ClassFile],
    fresh: &[ClassFile],
) -> Result<Delivery, Refusal> {
    let problem = game::batch_problem(&setting.game, &setting.rules).ok();
    let (problem, has_tests) = (problem.as_deref(), setting.game == CustomProblem::NAME);
    // A list that cannot be read must not stop the one that comes to replace it.
    let held_list = read_roster(&setting.roster).map_or(Vec::new(), |read| read.value);
    let mut sorted = sorter(&held_list, problem, has_tests).sort(fresh);
    let fresh_list = sorted.listed.clone();
    if !held_list.is_empty() && !fresh_list.is_empty() {
        sorted = sorter(&fresh_list, problem, has_tests).sort(fresh);
    }
    let roster = if fresh_list.is_empty() { &held_list } else { &fresh_list };
    let sorter = sorter(roster, problem, has_tests);
    let fresh_work = Work::each(fresh, &sorted);
    let has_work = !fresh_work.is_empty();

    let found_tests = test_files::found(tests, fresh, &sorted, has_work);
    let new_tests = test_files::after_drop(tests, &found_tests, has_work, setting);
    let held_work = Work::each(held, &sorter.sort(held));
    let found_input = problem.and_then(|problem| input::found(setting, problem, fresh, &sorted));
    // An input that comes with hand-ins may be a student's, so it never replaces the teacher's.
    let is_in_use = |file: &ClassFile| input::is_in_use(setting, file);
    let used_input = found_input
        .filter(|&index| !has_work || setting.input.is_none() || is_in_use(&fresh[index]));

    let mut spare: HashSet<usize> = sorted.lists.iter().chain(&sorted.tables).copied().collect();
    spare.extend(sorted.refused_lists.iter().map(|(index, _)| index).chain(&used_input));
    spare.extend(sorted.test_files.iter().filter(|_| !found_tests.is_empty()));
    let kept = fresh.iter().enumerate().filter(|(index, _)| !spare.contains(index));
    let added = resubmissions::without_repeats(&sorter, held, kept.map(|(_, file)| file));
    let mut hand_ins = held.to_vec();
    add_files(&mut hand_ins, added);
    check_size(&hand_ins)?;
    new_tests.as_deref().map_or(Ok(()), check_size)?;
    let reopened = resubmissions::reopen(&sorter, &mut hand_ins, held.len());

    let has_new_work = has_work && hand_ins.len() > held.len();
    // One nameless hand-in is more likely a late student's folder, with their own input, than a week.
    let is_one_folder = matches!(&fresh_work[..], [only] if only.standing == Standing::Nameless);
    let has_other_input = found_input.zip(problem).is_some_and(|(index, problem)| {
        let is_new = held.iter().all(|file| file.text != fresh[index].text);
        is_new && !is_one_folder && input::is_other(setting, problem, &fresh[index], &held_work)
    });
    let has_other_tests = test_files::are_other(tests, &found_tests, setting);
    let mismatch = if other_class::is_other(&held_list, &held_work, &fresh_list, &fresh_work) {
        Some(Mismatch::OtherClass)
    } else {
        let has_other_data = has_new_work && (has_other_input || has_other_tests);
        let is_other = has_other_data || other_week::is_handed_in_again(&held_work, &fresh_work);
        is_other.then_some(Mismatch::OtherWeek)
    };

    let all_tests = new_tests.as_deref().unwrap_or(tests);
    let mut problems: Vec<_> = packs_of(all_tests).into_iter().map(|pack| pack.name).collect();
    if has_tests && problems.is_empty() {
        problems = sorter.sort(&hand_ins).problems;
    }
    let input = used_input.map(|index| &fresh[index]).filter(|file| !is_in_use(file));
    Ok(Delivery {
        hand_ins,
        has_work,
        list: list::joined(sorted.lists.iter().map(|&index| &*fresh[index].text).collect()),
        input: input.map(|file| TakenInput { path: file.path.clone(), text: file.text.clone() }),
        refused_lists: sorted.refused_lists,
        tests: new_tests,
        problems,
        reopened,
        mismatch,
    })
}

fn sorter<'a>(
    roster: &'a [Student],
    problem: Option<&'a dyn BatchProblem>,
    has_tests: bool,
) -> Sorter<'a> {
    Sorter { roster, problem, has_tests, ..Sorter::default() }
}

fn packs_of(tests: &[ClassFile]) -> Vec<super::packs::Pack> {
    find_packs(tests, &Vec::from_iter(0..tests.len()))
}

fn check_size(files: &[ClassFile]) -> Result<(), Refusal> {
    check_class_size(files.len(), files.iter().map(|file| file.text.len()).sum())
}

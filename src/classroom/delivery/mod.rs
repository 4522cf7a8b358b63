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

pub use identity::{is_plainly_class, is_same_class};
pub use input::TakenInput;
pub use work::owners_of;

use super::intake::{ClassFile, add_files, check_class_size};
use super::owners::{Sorter, is_named_input};
use super::packs::teachers_packs;
use super::roster::read_roster;
use crate::base::refusal::Refusal;
use crate::games::game;
use crate::problem::CustomProblem;
use input::DroppedInput;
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
    /// The teacher's input. Nothing while the sample is in use.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub input: Option<String>,
    pub is_dealt: bool,
    /// Whether the class's bots have played their tournament.
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub has_played: bool,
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
    let wants_bots = setting.game == game::ARENA_NAME;
    let mut sorter =
        Sorter { roster: &held_list, problem, has_tests, wants_bots, ..Sorter::default() };
    let mut sorted = sorter.sort(fresh);
    let fresh_list = sorted.listed.clone();
    if !fresh_list.is_empty() {
        sorter.roster = &fresh_list;
        sorted = sorter.sort(fresh);
    }
    let (held_work, fresh_work) =
        (Work::each(held, &sorter.sort(held)), Work::each(fresh, &sorted));
    let has_work = !fresh_work.is_empty();

    let found_tests = test_files::found(tests, fresh, &sorted, has_work);
    let new_tests = test_files::after_drop(tests, &found_tests, has_work, setting);
    new_tests.as_deref().map_or(Ok(()), check_size)?;
    let input = problem.and_then(|problem| DroppedInput::find(setting, problem, fresh, &sorted));
    let class_input = input.as_ref().filter(|input| input.is_for_class(has_work));

    let mut teachers: HashSet<_> = sorted.lists.iter().chain(&sorted.tables).copied().collect();
    teachers.extend(sorted.refused_lists.iter().map(|(index, _)| index));
    teachers.extend(sorted.test_files.iter().filter(|_| !found_tests.is_empty()));
    teachers.extend(class_input.map(|input| input.index));
    let students = fresh.iter().enumerate().filter(|(index, _)| !teachers.contains(index));
    let added = resubmissions::without_repeats(&sorter, held, students.map(|(_, file)| file));
    let has_new_work = has_work && added.iter().any(|file| !is_named_input(&file.path));
    let mut hand_ins = held.to_vec();
    add_files(&mut hand_ins, added);
    check_size(&hand_ins)?;
    let reopened = resubmissions::reopen(&sorter, &mut hand_ins, held.len());

    let is_other_input = |input: &DroppedInput| input.is_other(held, &held_work, &fresh_work);
    let mismatch = if other_class::is_other(&held_list, &held_work, &fresh_list, &fresh_work) {
        Some(Mismatch::OtherClass)
    } else {
        let is_other_week = (has_work && test_files::are_other(tests, &found_tests, setting))
            || (has_new_work && input.as_ref().is_some_and(is_other_input))
            || (setting.has_played && other_week::is_another_round(&held_work, &fresh_work))
            || other_week::is_handed_in_again(&held_work, &fresh_work);
        is_other_week.then_some(Mismatch::OtherWeek)
    };

    let packs = teachers_packs(new_tests.as_deref().unwrap_or(tests));
    let problems = if has_tests && packs.is_empty() {
        sorter.sort(&hand_ins).problems
    } else {
        packs.into_iter().map(|pack| pack.name).collect()
    };
    Ok(Delivery {
        hand_ins,
        has_work,
        list: list::joined(sorted.lists.iter().map(|&index| &*fresh[index].text).collect()),
        refused_lists: sorted.refused_lists,
        input: class_input.and_then(DroppedInput::if_new),
        tests: new_tests,
        problems,
        reopened,
        mismatch,
    })
}

fn check_size(files: &[ClassFile]) -> Result<(), Refusal> {
    check_class_size(files.len(), files.iter().map(|file| file.text.len()).sum())
}

//! What a drop does to the teacher's tests, and to the settings and statements that lie with them.

use super::DropSetting;
use crate::classroom::intake::ClassFile;
use crate::classroom::intake::paths::file_name;
use crate::classroom::intake::test_names::{TestRole, is_pack_settings, test_role};
use crate::classroom::owners::SortedClass;
use crate::classroom::packs::{Pack, is_statement, teachers_packs};
use std::collections::HashSet;

/// The teacher's files in a drop. Beside students' work, what makes no whole test may be a
/// student's, and is not let near tests that are held.
pub fn found(
    held: &[ClassFile],
    fresh: &[ClassFile],
    sorted: &SortedClass,
    has_work: bool,
) -> Vec<ClassFile> {
    let is_whole = |pack: &Pack| !pack.tests.is_empty() || pack.refusal.is_some();
    if has_work && !held.is_empty() && !sorted.packs.iter().any(is_whole) {
        return Vec::new();
    }
    let mut indices = sorted.test_files.clone();
    indices.sort_unstable();
    let mut found: Vec<_> = indices.iter().map(|&index| fresh[index].clone()).collect();
    // Only the programs' names tell `sum1.in` from `max1.in`, so a folder must remember it.
    if teachers_packs(&found).len() < sorted.packs.len() {
        for pack in &sorted.packs {
            for index in pack.tests.iter().flat_map(|test| [test.input, test.output]).flatten() {
                let (folder, name) = split_folder(&fresh[index].path);
                if let Ok(place) = indices.binary_search(&index) {
                    found[place].path = format!("{folder}{}/{name}", pack.name);
                }
            }
        }
    }
    found
}

/// All the teacher's files after a drop of `fresh` ones, unless they stay as they are.
pub fn after_drop(
    held: &[ClassFile],
    fresh: &[ClassFile],
    has_work: bool,
    setting: &DropSetting,
) -> Option<Vec<ClassFile>> {
    let held_contents: HashSet<_> = held.iter().map(content).collect();
    let is_known = fresh.iter().all(|file| held_contents.contains(&content(file)));
    // A class's folder may hold a copy of some of the tests, such as the samples.
    let is_part = || {
        let (part, whole) = (tests_in(fresh, setting), tests_in(held, setting));
        !part.is_empty() && part.len() < whole.len() && part.is_subset(&whole)
    };
    if fresh.is_empty() || (has_work && (is_known || is_part())) {
        return None;
    }
    let added = added_to(held, fresh, setting);
    let mends = || is_usable(fresh, setting) && !is_usable(&added, setting);
    let after = if held.is_empty() || has_work || is_set(held, fresh) || mends() {
        fresh.iter().chain(lasting_statements(held, fresh)).cloned().collect()
    } else {
        added
    };
    let is_same = after.len() == held.len() && is_known;
    (!is_same).then_some(after)
}

/// Whether `fresh` has a test that the usable ones that are held do not.
pub fn are_other(held: &[ClassFile], fresh: &[ClassFile], setting: &DropSetting) -> bool {
    let is_refused = || teachers_packs(fresh).iter().any(|pack| pack.refusal.is_some());
    is_usable(held, setting)
        && (!tests_in(fresh, setting).is_subset(&tests_in(held, setting)) || is_refused())
}

/// A statement outlives its tests, unless the new set brings one or is named as another problem.
fn lasting_statements<'a>(held: &'a [ClassFile], fresh: &[ClassFile]) -> Vec<&'a ClassFile> {
    let is_prose = |file: &ClassFile| is_statement(&file.path) && !is_pack_settings(&file.path);
    let (old, new) = (teachers_packs(held), teachers_packs(fresh));
    let is_namesake = |pack: &Pack| new.iter().any(|other| other.name == pack.name);
    let lasts = !fresh.iter().any(is_prose) && (old.is_empty() || old.iter().any(is_namesake));
    held.iter().filter(|file| lasts && is_prose(file)).collect()
}

/// Two tests make a set. So does one in a folder, unless it has a new name and is for the same problem.
fn is_set(held: &[ClassFile], fresh: &[ClassFile]) -> bool {
    let inputs: Vec<_> = fresh.iter().filter(|file| is_input(&file.path)).collect();
    let [only] = inputs[..] else { return inputs.len() > 1 };
    let (folder, name) = split_folder(&only.path);
    let held_packs = teachers_packs(held);
    let is_known =
        |pack: &Pack| pack.name.is_empty() || held_packs.iter().any(|p| p.name == pack.name);
    let is_taken = held.iter().any(|file| file_name(&file.path) == name);
    !folder.is_empty() && (is_taken || !teachers_packs(fresh).iter().all(is_known))
}

/// Each fresh file joins the assignment's own tests, in place of any of its name.
fn added_to(held: &[ClassFile], fresh: &[ClassFile], setting: &DropSetting) -> Vec<ClassFile> {
    let packs = own_packs(held, setting);
    let tests = packs.iter().flat_map(|pack| &pack.tests);
    let test_files: Vec<_> = tests.flat_map(|test| [test.input, test.output]).flatten().collect();
    let mut files = held.to_vec();
    for file in fresh {
        let name = file_name(&file.path);
        let test_paths = test_files.iter().rev().map(|&index| &*held[index].path);
        let is_input_side = |path: &str| test_role(path).is_none() || is_input(path);
        let mut alike =
            test_paths.clone().filter(|path| is_input(path) == is_input_side(&file.path));
        let folder = alike.next().map(|path| split_folder(path).0);
        let all_paths = held.iter().map(|file| &*file.path);
        let namesakes: Vec<_> = all_paths.filter(|path| file_name(path) == name).collect();
        let path = match (test_paths.clone().find(|path| file_name(path) == name), &namesakes[..]) {
            _ if namesakes.contains(&&*file.path) => file.path.clone(),
            (Some(path), _) => path.into(),
            (None, &[path]) if test_role(path).is_none() => path.into(),
            _ if is_statement(&file.path) => file.path.clone(),
            _ => folder.map_or(file.path.clone(), |folder| format!("{folder}{name}")),
        };
        files.retain(|other| other.path != path);
        files.push(ClassFile { path, ..file.clone() });
    }
    files
}

/// The assignment's pack, or all of them if it is not known which that is.
fn own_packs(files: &[ClassFile], setting: &DropSetting) -> Vec<Pack> {
    let mut packs = teachers_packs(files);
    match Pack::choose(&packs, setting.problem.as_deref()) {
        Some(chosen) => vec![packs.swap_remove(chosen)],
        None => packs,
    }
}

fn is_usable(files: &[ClassFile], setting: &DropSetting) -> bool {
    let has_tests = |pack: &Pack| !pack.tests.is_empty();
    let is_sound = |pack: &Pack| pack.refusal.is_none() && pack.flawed.is_none();
    own_packs(files, setting).iter().any(|pack| has_tests(pack) && is_sound(pack))
}

/// Each test's input and answer, whatever its name and its line ends.
fn tests_in(files: &[ClassFile], setting: &DropSetting) -> HashSet<[String; 2]> {
    let text = |index: usize| files[index].text.trim_end().replace('\r', "");
    let tests = own_packs(files, setting).into_iter().flat_map(|pack| pack.tests);
    tests.map(|test| [test.input, test.output].map(|i| i.map(text).unwrap_or_default())).collect()
}

fn content(file: &ClassFile) -> (&str, &str) {
    (file_name(&file.path), &file.text)
}

fn is_input(path: &str) -> bool {
    test_role(path).is_some_and(|(role, _)| role == TestRole::Input)
}

/// The folder keeps its last slash.
fn split_folder(path: &str) -> (&str, &str) {
    path.split_at(path.len() - file_name(path).len())
}

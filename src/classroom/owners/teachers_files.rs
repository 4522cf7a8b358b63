//! What a teacher may drop among the hand-ins: the input, or a problem's tests.

use super::choice::ClaimedFile;
use crate::classroom::intake::paths::{file_name, stem_of};
use crate::classroom::intake::test_names::test_role;
use crate::classroom::roster::Student;
use serde::Serialize;
use std::collections::HashSet;

/// A file that is called an input, and is no student's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FoundInput {
    /// Its index among the files.
    pub file: usize,
    /// If not, it is alone in a folder, which may yet be a student's.
    pub is_loose: bool,
}

/// The hand-ins that hold an answer or a program.
fn hand_ins_with_work(claimed: &[ClaimedFile]) -> HashSet<String> {
    claimed.iter().filter(|file| file.is_work).map(|file| file.claim.hand_in.clone()).collect()
}

/// Takes out the inputs that name nobody and lie beside nobody's work.
pub fn take_inputs(claimed: &mut Vec<ClaimedFile>) -> Vec<FoundInput> {
    let with_work = hand_ins_with_work(claimed);
    let inputs = claimed.extract_if(.., |ClaimedFile { claim, .. }| {
        claim.number.is_none() && !claim.is_in_doubt && !with_work.contains(&claim.hand_in)
    });
    inputs.map(|input| FoundInput { file: input.index, is_loose: input.claim.is_loose }).collect()
}

/// Takes out the tests that are no student's, with what lies among them: settings, a checker, the
/// teacher's solution. A folder of tests may be called `P1001`, so a number makes them a student's
/// only if it is listed, or has work under it.
pub fn take_tests(claimed: &mut Vec<ClaimedFile>, roster: &[Student]) -> Vec<usize> {
    let with_work = hand_ins_with_work(claimed);
    let workers = claimed.iter().filter(|file| file.is_work).flat_map(|file| &file.claim.number);
    let students: HashSet<_> = workers.chain(roster.iter().map(|s| &s.number)).collect();
    let is_teachers = |ClaimedFile { claim, .. }: &&ClaimedFile| {
        let is_students = claim.number.as_ref().is_some_and(|number| students.contains(number));
        !is_students && !claim.is_in_doubt && !with_work.contains(&claim.hand_in)
    };
    let mut taken: HashSet<_> = claimed.iter().filter(is_teachers).map(|file| file.index).collect();
    // The only nameless folder of tests is the teacher's, even if it holds their solution too.
    let data = claimed.iter().filter(|file| !file.is_work);
    let nameless = data.clone().filter(|file| file.claim.number.is_none());
    let folders: HashSet<_> = nameless.map(|file| &file.claim.hand_in).collect();
    if taken.is_empty() && folders.len() == 1 {
        taken.extend(
            data.filter(|file| folders.contains(&file.claim.hand_in)).map(|file| file.index),
        );
    }
    let folder = |file: &ClaimedFile| {
        file.file.path[..file.file.path.len() - file_name(&file.file.path).len()].to_owned()
    };
    let tests = claimed
        .iter()
        .filter(|file| taken.contains(&file.index) && test_role(&file.file.path).is_some());
    let (test_hand_ins, test_folders): (HashSet<_>, HashSet<_>) =
        tests.map(|file| (file.claim.hand_in.clone(), folder(file))).unzip();
    let lies_among_tests = |file: &ClaimedFile| {
        let is_teachers_name = regex!(r"(?i)^(std|sol(ution)?|标程|標程|checker|chk|spj|interact\w*|gen(erator)?|validator|testlib)$").is_match(stem_of(&file.file.path));
        let is_chosen = file.file.owner.is_some() || file.file.counts.is_some();
        let is_beside = test_folders.contains(&folder(file));
        let is_nobodys = file.claim.number.as_ref().is_none_or(|number| {
            is_teachers_name && is_beside && !roster.iter().any(|s| s.number == *number)
        });
        !is_chosen
            && is_nobodys
            && match file.is_program {
                true => {
                    is_teachers_name && (is_beside || test_hand_ins.contains(&file.claim.hand_in))
                }
                false => is_beside && test_hand_ins.contains(&file.claim.hand_in),
            }
    };
    let is_taken = |file: &mut ClaimedFile| taken.contains(&file.index) || lies_among_tests(file);
    claimed.extract_if(.., is_taken).map(|file| file.index).collect()
}

//! Files from students who have handed in before.

use crate::classroom::intake::ClassFile;
use crate::classroom::intake::paths::{ending_of, stem_of, without_copy_mark};
use crate::classroom::owners::Sorter;
use std::collections::HashSet;

/// The `fresh` files, less those that their students have handed in already. A second download has
/// another name and perhaps other dates, and its copies would take the place of files with marks.
pub fn without_repeats<'a>(
    sorter: &Sorter,
    held: &'a [ClassFile],
    fresh: impl Iterator<Item = &'a ClassFile>,
) -> Vec<ClassFile> {
    if held.is_empty() {
        return fresh.cloned().collect();
    }
    // A copy does not bear what the teacher decided of the original.
    let undecided = |file: &ClassFile| ClassFile { owner: None, counts: None, ..file.clone() };
    let files: Vec<_> = held.iter().map(undecided).chain(fresh.cloned()).collect();
    let (entries, mut owners) = (sorter.sort(&files).entries, vec![""; files.len()]);
    for entry in &entries {
        entry.files.iter().for_each(|&file| owners[file] = &entry.student.number);
    }
    let content = |index: usize| {
        let ClassFile { path, modified, text, flaw, .. } = &files[index];
        // A file that has no text can be told from another only by its date.
        let text = if flaw.is_some() { modified } else { text };
        (owners[index], without_copy_mark(stem_of(path)), ending_of(path), text)
    };
    let known: HashSet<_> = (0..held.len()).map(content).collect();
    let new = (held.len()..files.len()).filter(|&index| !known.contains(&content(index)));
    new.map(|index| files[index].clone()).collect()
}

/// Lifts the teacher's choice of each file that one from `first_fresh` on supersedes, and gives their paths.
pub fn reopen(sorter: &Sorter, files: &mut [ClassFile], first_fresh: usize) -> Vec<String> {
    let chosen: Vec<_> = (0..first_fresh).filter(|&at| files[at].counts == Some(true)).collect();
    if chosen.is_empty() {
        return Vec::new();
    }
    chosen.iter().for_each(|&index| files[index].counts = None);
    let (entries, mut reopened) = (sorter.sort(files).entries, Vec::new());
    for index in chosen {
        let with_file = entries.iter().filter(|entry| entry.files.contains(&index));
        let mut latest =
            with_file.flat_map(|entry| [entry.answers.first(), entry.programs.first()]).flatten();
        if latest.any(|&file| file >= first_fresh && files[file].modified >= files[index].modified)
        {
            reopened.push(files[index].path.clone());
        } else {
            files[index].counts = Some(true);
        }
    }
    reopened
}

//! Whether a hand-in was late, and whether its date can tell.

use super::class::FileFacts;
use crate::classroom::intake::ClassFile;
use crate::classroom::owners::{Entry, is_marked_late, seconds_between};
use std::collections::{HashMap, HashSet};

/// A platform takes about this long to pack a class's files.
const PACKING_SECONDS: i64 = 60;

/// `due` may leave out the seconds, or the whole time of day.
pub fn is_late(file: &FileFacts, due: Option<&str>) -> bool {
    let is_after = |due: &str| file.modified.get(..due.len()).is_some_and(|time| time > due);
    is_marked_late(&file.path) || (!file.is_dated_at_download && due.is_some_and(is_after))
}

/// The files that share one time with all the other students' in their folder or zip, or in the class.
pub fn dated_at_download(files: &[ClassFile], entries: &[Entry]) -> HashSet<usize> {
    let mut folders = HashMap::<_, Vec<(usize, usize)>>::new();
    for (student, entry) in entries.iter().enumerate() {
        for &file in entry.files.iter().filter(|&&file| !files[file].modified.is_empty()) {
            let top = files[file].path.split_once(['/', '\\']).map_or("", |(top, _)| top);
            for folder in [Some(top), None] {
                folders.entry(folder).or_default().push((student, file));
            }
        }
    }
    let has_one_time = |dated: &Vec<(usize, usize)>| {
        let times = dated.iter().map(|&(_, file)| &*files[file].modified);
        let span = times.clone().min().zip(times.max()).and_then(|(a, b)| seconds_between(a, b));
        let has_classmates = dated.iter().any(|&(student, _)| student != dated[0].0);
        has_classmates && span.is_some_and(|span| span <= PACKING_SECONDS)
    };
    folders.into_values().filter(has_one_time).flatten().map(|(_, file)| file).collect()
}

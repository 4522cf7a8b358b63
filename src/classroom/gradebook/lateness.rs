//! Whether a hand-in was late, and whether its date can tell.

use super::class::FileFacts;
use crate::classroom::intake::ClassFile;
use crate::classroom::owners::{Entry, is_marked_late, seconds_between, time_in};
use std::collections::{HashMap, HashSet};

/// A platform takes about this long to pack a class's files.
const PACKING_SECONDS: i64 = 60;

/// `due` may leave out the seconds, or the whole time of day.
pub fn is_late(file: &FileFacts, due: Option<&str>) -> bool {
    let digits = |time: &str| time.matches(|c: char| c.is_ascii_digit()).collect::<String>();
    let name = file.path.rsplit(['/', '\\']).next().unwrap_or("");
    let is_undated = file.is_dated_at_download || file.modified.is_empty();
    let time = digits(if is_undated { time_in(name).unwrap_or("") } else { &file.modified });
    // Only as much is compared as both give.
    let is_after = |due: String| {
        time.bytes().zip(due.bytes()).find(|(a, b)| a != b).is_some_and(|(a, b)| a > b)
    };
    is_marked_late(&file.path) || due.map(digits).is_some_and(is_after)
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

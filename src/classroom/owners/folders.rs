//! Which folders hold several students' work. Their names say nothing of whose a file is.

use super::segments::{NumberKind, Segment, all_numbers};
use super::words::has_only_common_words;
use crate::classroom::roster::digits;
use std::collections::{HashMap, HashSet};

/// The answers and programs in a folder, by whom they point to.
#[derive(Default)]
struct Contents<'s> {
    files: usize,
    people: HashSet<&'s str>,
    seats: HashSet<&'s str>,
    /// The names in it that point to nobody and are no common word, so may be people's.
    strangers: HashSet<&'s str>,
}

/// The paths of the class's folders.
pub fn shared_folders<'s>(
    files: &'s [Vec<Segment>],
    is_work: &[bool],
    has_list: bool,
) -> HashSet<&'s str> {
    let work = files.iter().zip(is_work).filter_map(|(path, is_work)| is_work.then_some(path));
    let mut folders = HashMap::<&str, Contents>::new();
    for path in work.clone() {
        for child in 1..path.len() {
            let contents = folders.entry(&path[child - 1].path).or_default();
            contents.files += 1;
            if let Some(person) = path[child..].iter().find_map(Segment::person) {
                contents.people.insert(person);
            } else if let Some(seat) = path[child].first(NumberKind::Seat) {
                contents.seats.insert(seat);
            } else if !has_only_common_words(&path[child].name) {
                contents.strangers.insert(&path[child].name);
            }
        }
    }
    let school_numbers = all_numbers(files).filter(|number| number.kind == NumberKind::School);
    let trusts_numbers =
        has_list || school_numbers.map(|n| &n.text).collect::<HashSet<_>>().len() > 1;
    let (all_work, empty) = (work.count(), Contents::default());
    let is_shared = |folder: &&Segment| {
        let Contents { files, people, seats, strangers } =
            folders.get(&*folder.path).unwrap_or(&empty);
        let (people, seats, strangers) = (people.len(), seats.len(), strangers.len());
        match folder.person() {
            // `07/1.txt` is seat 7's first exercise, but `3/15010101.txt` is in class 3.
            None if folder.first(NumberKind::Seat).is_some() => people > 0 || seats > 1,
            None => *files == all_work || people + seats > 1 || strangers > 2,
            // A monitor names the class's zip after themselves, but a student's may hold a friend's file.
            Some(_) if trusts_numbers => people > 2 || (people > 1 && *files == all_work),
            // The only long number in the whole class may be a year or a course's code.
            Some(number) => seats > 1 || strangers > 2 || digits(number) < 6,
        }
    };
    let folders = files.iter().flat_map(|path| &path[..path.len() - 1]);
    folders.filter(is_shared).map(|folder| &*folder.path).collect()
}

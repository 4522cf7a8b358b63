//! A path as the names of its folders and its file, each with the numbers and students in it.

use super::names::{Mentions, NameFinder};
use super::numbers::{NumberFinder, is_long};
use super::platforms::{Delivered, canvas, moodle};
use super::words::{has_only_common_words, words_of};
use crate::classroom::intake::paths::{split_ending, stem_of};
use crate::classroom::roster::{Student, as_number, digits, is_participant_label};
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

/// The name of one folder or file in a path.
#[derive(Default)]
pub struct Segment<'a> {
    /// The path up to and with it.
    pub path: String,
    /// Without a file's ending.
    pub name: String,
    /// The platform's id, if this is an account on one.
    pub platform_id: Option<String>,
    pub numbers: Vec<Number<'a>>,
    pub mentions: Mentions<'a>,
}

#[derive(Clone)]
pub struct Number<'a> {
    pub text: String,
    pub listed: Option<&'a Student>,
    pub kind: NumberKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum NumberKind {
    /// A long number that is listed, or has the shape of the class's.
    School,
    /// A short number that is listed; or, with no list, that opens a name such as `07作业`.
    Seat,
    Other,
}

impl<'a> Segment<'a> {
    /// The student who is listed under this account's id. An id may be somebody else's seat by
    /// chance, so the name must agree too, unless Moodle hides it.
    fn account_holder(&self, numbers: &NumberFinder<'a>) -> Option<&'a Student> {
        let student = numbers.student(self.platform_id.as_ref()?)?;
        (self.mentions.named.contains(student) || is_participant_label(&self.name))
            .then_some(student)
    }

    pub fn first(&self, kind: NumberKind) -> Option<&str> {
        self.numbers.iter().find(|number| number.kind == kind).map(|number| &*number.text)
    }

    /// The number of whoever it plainly points to, by a school number or by name.
    pub fn person(&self) -> Option<&str> {
        self.first(NumberKind::School).or(self.mentions.named.first().map(|s| &*s.number))
    }

    /// Someone else whom it points to, if `number` is taken for a student's.
    fn person_beside(&self, number: &str) -> Option<&str> {
        let is_rival = |other: &&Number| {
            other.kind == NumberKind::School || (other.kind == NumberKind::Seat && !is_long(number))
        };
        let numbered = self.numbers.iter().filter(is_rival).map(|other| &*other.text);
        let named = self.mentions.named.iter().map(|student| &*student.number);
        numbered.chain(named).find(|&other| other != number)
    }
}

/// Each path's segments, the outermost first. `is_work` tells a possible answer or program from an
/// input or a test, whose `1` is no seat.
pub fn read_paths<'a>(
    paths: &[&str],
    is_work: &[bool],
    roster: &'a [Student],
) -> Vec<Vec<Segment<'a>>> {
    // A student's own name for a file can look like Canvas's, but not half the class's.
    let from_canvas =
        paths.iter().filter(|path| path.split('/').any(|name| canvas(name).is_some()));
    let is_canvas = 2 * from_canvas.count() >= is_work.iter().filter(|&&is| is).count();
    let mut files: Vec<_> = paths.iter().map(|path| split_path(path, is_canvas)).collect();
    let (names, numbers) =
        (NameFinder::new(roster, class_words(&files)), NumberFinder::new(roster));
    for (segments, &is_work) in files.iter_mut().zip(is_work) {
        for segment in segments.iter_mut() {
            let number = |text: String| Number {
                listed: numbers.student(&text),
                text,
                kind: NumberKind::Other,
            };
            segment.numbers = numbers.find(&segment.name).into_iter().map(number).collect();
            segment.mentions = names.find(&segment.name);
            if let Some(student) = segment.account_holder(&numbers) {
                segment.mentions.named = [student].into();
            }
        }
        if let (Some(input), false) = (segments.last_mut(), is_work) {
            input.numbers.retain(|number| is_long(&number.text));
        }
    }
    set_kinds(&mut files, roster);
    drop_shared_numbers(&mut files);
    files
}

/// A platform's account counts as a folder, whether or not it made one.
fn split_path<'a>(path: &str, is_canvas: bool) -> Vec<Segment<'a>> {
    let mut segments: Vec<Segment> = Vec::new();
    let mut add = |key: &str, name: &str, id: Option<&str>| {
        let path = format!("{}/{key}", segments.last().map_or("", |last| &last.path));
        let platform_id = id.map(String::from);
        segments.push(Segment { path, name: name.into(), platform_id, ..Segment::default() });
    };
    let mut names = path.split(['/', '\\']).peekable();
    while let Some(mut name) = names.next() {
        let delivered = moodle(name).or_else(|| canvas(name).filter(|_| is_canvas));
        if let Some(Delivered { account, id, person, file }) = delivered {
            add(account, person, Some(id));
            name = file;
        }
        // What follows the dot in `王芳.15010101` is no ending.
        let (ending, is_last) = (split_ending(name).1, names.peek().is_none());
        let has_ending = (is_last || ending.eq_ignore_ascii_case(".zip"))
            && !as_number(ending.trim_start_matches('.')).is_some_and(|number| is_long(&number));
        if !name.is_empty() || is_last {
            add(name, if has_ending { stem_of(name) } else { name }, None);
        }
    }
    segments
}

/// The words that are in more than a quarter of the paths.
fn class_words(files: &[Vec<Segment>]) -> HashSet<String> {
    let uses = files.iter().enumerate().flat_map(|(file, segments)| {
        segments.iter().flat_map(|segment| words_of(&segment.name)).map(move |word| (word, file))
    });
    let is_usual = |(word, users)| (users > 1.max(files.len() / 4)).then_some(word);
    count_distinct(uses).into_iter().filter_map(is_usual).collect()
}

/// What numbers of one kind share: `B10901001` and `R10922002` are both `A99999999`.
fn shape(number: &str) -> String {
    number.chars().map(|c| if c.is_ascii_digit() { '9' } else { 'A' }).collect()
}

/// The class's shapes are the list's; or, with no list, the one that the most numbers have.
fn set_kinds(files: &mut [Vec<Segment>], roster: &[Student]) {
    let mut shapes: HashSet<_> = roster.iter().map(|student| shape(&student.number)).collect();
    if roster.is_empty() {
        let long = all_numbers(files).filter(|number| is_long(&number.text));
        let counts = count_distinct(long.map(|number| (shape(&number.text), &number.text)));
        let ranked = counts.into_iter().map(|(shape, count)| (count, digits(&shape), shape));
        shapes.extend(ranked.max().map(|(.., shape)| shape));
    }
    for Segment { name, numbers, .. } in files.iter_mut().flatten() {
        for Number { text, listed, kind } in numbers {
            let opens_name = digits(text) == text.len() && name.starts_with(&*text);
            let is_unlisted_seat = roster.is_empty() && opens_name && has_only_common_words(name);
            *kind = match is_long(text) {
                true if shapes.contains(&shape(text)) => NumberKind::School,
                false if listed.is_some() || is_unlisted_seat => NumberKind::Seat,
                _ => NumberKind::Other,
            };
        }
    }
}

/// Drops a number that stands beside several people, as a date or the homework's number does.
fn drop_shared_numbers(files: &mut [Vec<Segment>]) {
    let pairs = files.iter().flatten().flat_map(|segment| {
        let pair = |n: &Number| Some((n.text.clone(), segment.person_beside(&n.text)?));
        segment.numbers.iter().filter_map(pair)
    });
    let people_beside = count_distinct(pairs);
    for segment in files.iter_mut().flatten() {
        let is_shared = |number: &str| {
            people_beside.get(number) > Some(&1) && segment.person_beside(number).is_some()
        };
        segment.numbers = segment.numbers.iter().filter(|n| !is_shared(&n.text)).cloned().collect();
    }
}

pub fn all_numbers<'s, 'a>(files: &'s [Vec<Segment<'a>>]) -> impl Iterator<Item = &'s Number<'a>> {
    files.iter().flatten().flat_map(|segment| &segment.numbers)
}

/// How many different values go with each key.
pub fn count_distinct<K: Hash + Eq, V: Hash + Eq>(
    pairs: impl Iterator<Item = (K, V)>,
) -> HashMap<K, usize> {
    let mut counts = HashMap::new();
    for (key, _) in pairs.collect::<HashSet<_>>() {
        *counts.entry(key).or_default() += 1;
    }
    counts
}

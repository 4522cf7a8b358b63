//! What a class's file names share: the shape of its numbers, the numbers that are nobody's, and
//! the folders that are everybody's.

use super::clues::{Numbers, is_long, shape};
use super::file::{Index, add_once, found, note};
use super::kind::{is_common_word, words_of};
use super::parts::Part;
use super::roster::{Student, digits};

pub struct Pattern<'a> {
    pub roster: &'a [Student],
    pub numbers: Numbers<'a>,
    /// The shapes of this class's numbers.
    shapes: Vec<String>,
    /// Whether more than one number has that shape, so that it is no date or course code.
    is_shape_sure: bool,
    /// A class's numbers differ only in their last digits. These are the numbers with each start.
    starts: Tally,
}

/// The list's shapes; or, with no list, the one that the most different numbers have.
fn class_shapes(files: &[Vec<Part>], roster: &[Student]) -> (Vec<String>, bool) {
    let mut shapes = Vec::new();
    roster.iter().for_each(|student| add_once(&mut shapes, shape(&student.number)));
    if !roster.is_empty() {
        return (shapes, true);
    }
    let mut seen = Index::new();
    for number in files.iter().flatten().flat_map(|part| &part.numbers).filter(|own| is_long(own)) {
        note(&mut seen, number, 0);
    }
    let mut by_shape = Index::new();
    for (at, number) in seen.keys().enumerate() {
        by_shape.entry(shape(number)).or_default().push(at);
    }
    let best = by_shape.into_iter().max_by_key(|(shape, all)| (all.len(), digits(shape)));
    best.map_or((shapes, false), |(shape, all)| (vec![shape], all.len() > 1))
}

/// All but the last three digits.
fn start_of(number: &str) -> &str {
    &number[..number.len().saturating_sub(3)]
}

impl<'a> Pattern<'a> {
    pub fn new(files: &[Vec<Part>], roster: &'a [Student]) -> Self {
        let ((shapes, is_shape_sure), mut starts) = (class_shapes(files, roster), Tally::default());
        for number in files.iter().flatten().flat_map(|part| &part.numbers) {
            starts.add(start_of(number), number);
        }
        Pattern { roster, numbers: Numbers::new(roster), shapes, is_shape_sure, starts }
    }

    /// Of numbers that are on no list, keeps those that could be one of a class's, if any could.
    pub fn keep_likely(&self, numbers: &mut Vec<String>) {
        let has_classmates = |number: &String| self.starts.count(start_of(number)) > 1;
        if numbers.iter().any(has_classmates) {
            numbers.retain(has_classmates);
        }
    }

    pub fn fits(&self, number: &str) -> bool {
        is_long(number)
            && (self.numbers.place(number).is_some() || self.shapes.contains(&shape(number)))
    }

    /// A short number that is on the list; or, with no list, that opens a name with no other word of note.
    pub fn is_seat(&self, number: &str, part: &Part) -> bool {
        let is_alone = self.roster.is_empty()
            && digits(number) == number.len()
            && part.name.starts_with(number)
            && words_of(&part.name).iter().all(|word| is_common_word(word));
        !is_long(number) && (is_alone || self.numbers.place(number).is_some())
    }

    /// The numbers of those whom a name plainly points to.
    pub fn people(&self, part: &Part) -> Vec<String> {
        let mut people: Vec<_> =
            part.numbers.iter().filter(|own| self.fits(own)).cloned().collect();
        let named = part.mentions.named.iter().map(|&place| &self.roster[place].number);
        if people.is_empty() {
            people.extend(named.take(1).cloned());
        }
        people
    }

    /// Drops a number that stands beside several people, as a date or the homework's own does.
    pub fn without_tags(&self, mut files: Vec<Vec<Part>>) -> Vec<Vec<Part>> {
        let others = |part: &Part, number: &str| -> Vec<String> {
            let is_other =
                |own: &&String| *own != number && (self.fits(own) || self.is_seat(own, part));
            let named = part.mentions.named.iter().map(|&place| &self.roster[place].number);
            let is_like = |own: &&String| is_long(own) || !is_long(number);
            let numbered = part.numbers.iter().filter(is_other).filter(is_like);
            numbered.chain(named.filter(|own| *own != number)).take(1).cloned().collect()
        };
        let mut beside = Tally::default();
        for part in files.iter().flatten() {
            for number in &part.numbers {
                others(part, number).iter().for_each(|other| beside.add(number, other));
            }
        }
        for part in files.iter_mut().flatten() {
            let is_tag = |own: &&String| beside.count(own) > 1 && !others(part, own).is_empty();
            part.numbers = part.numbers.iter().filter(|own| !is_tag(own)).cloned().collect();
        }
        files
    }

    /// The folders that hold several students' work, whatever their own names say.
    pub fn shared_folders(&self, files: &[Vec<Part>], is_work: &[bool]) -> Index {
        let [mut people, mut seats, mut strangers] = <[Tally; 3]>::default();
        let mut sizes = Index::new();
        let work = || files.iter().zip(is_work).filter(|(_, is)| **is).map(|(parts, _)| parts);
        for (file, parts) in work().enumerate() {
            for (at, folder) in parts[..parts.len() - 1].iter().enumerate() {
                sizes.entry(folder.path.clone()).or_default().push(file);
                let (below, child) = (&parts[at + 1..], &parts[at + 1]);
                let named = below.iter().find_map(|part| self.people(part).into_iter().next());
                let seat = child.numbers.iter().find(|number| self.is_seat(number, child));
                match (named, seat) {
                    (Some(person), _) => people.add(&folder.path, &person),
                    (None, Some(seat)) => seats.add(&folder.path, seat),
                    _ if words_of(&child.name).iter().all(|word| is_common_word(word)) => {}
                    _ => strangers.add(&folder.path, &child.name),
                }
            }
        }
        let (mut shared, all) = (Index::new(), work().count());
        for folder in files.iter().flat_map(|parts| &parts[..parts.len() - 1]) {
            let holds_all = found(&sizes, &folder.path).len() == all;
            let [people, seats, strangers] =
                [&people, &seats, &strangers].map(|own| own.count(&folder.path));
            let is_seat = folder.numbers.iter().any(|number| self.is_seat(number, folder));
            let is_shared = match &self.people(folder)[..] {
                [] if is_seat => people > 0 || seats > 1,
                [] => holds_all || people + seats > 1 || strangers > 2,
                _ if self.is_shape_sure => people > if holds_all { 1 } else { 2 },
                [number, ..] => seats > 1 || strangers > 2 || digits(number) < 6,
            };
            if is_shared {
                note(&mut shared, &folder.path, 0);
            }
        }
        shared
    }
}

/// How many different texts go with each key.
#[derive(Default)]
struct Tally {
    pairs: Index,
    counts: Index,
}

impl Tally {
    fn add(&mut self, key: &str, text: &str) {
        if self.pairs.insert(format!("{key}\0{text}"), Vec::new()).is_none() {
            self.counts.entry(key.into()).or_default().push(0);
        }
    }

    fn count(&self, key: &str) -> usize {
        found(&self.counts, key).len()
    }
}

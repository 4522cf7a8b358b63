//! Whose file is whose, from all the evidence: the list's numbers and names, and the pattern that
//! the class's file names share. Where the evidence disagrees, nobody is chosen.

use super::clues::{Numbers, is_long, is_near, shape};
use super::file::{Index, add_once, found, note, split_ending};
use super::kind::{is_common_word, stem_of, words_of};
use super::names::{Mentions, Names};
use super::platforms::{Delivered, canvas, moodle};
use super::roster::{Student, as_number, digits};

/// What a file's path says of its owner.
#[derive(Clone, Default)]
pub struct Claim {
    /// Nothing if the path names nobody, or more than one.
    pub number: Option<String>,
    /// Who it may be instead, by their places on the list.
    pub candidates: Vec<usize>,
    /// Whether the path points two ways.
    pub is_in_doubt: bool,
    /// The path of the hand-in that it is part of: a student's folder, or else the file itself.
    pub hand_in: String,
    /// What to call that hand-in.
    pub label: String,
    /// Whether the file lies among the class's, in no one student's folder.
    pub is_loose: bool,
    /// Whether its own name has a number or a student's name, and no words but common ones.
    pub is_named_for_owner: bool,
}

/// One name in a path.
#[derive(Default)]
struct Part {
    /// The path up to and with it.
    path: String,
    name: String,
    numbers: Vec<String>,
    mentions: Mentions,
}

struct Evidence<'a> {
    roster: &'a [Student],
    numbers: Numbers<'a>,
    has_names: bool,
    /// The shapes of this class's numbers.
    shapes: Vec<String>,
    /// Whether more than one number has that shape, so that it is no date or course code.
    is_shape_sure: bool,
}

/// `is_work` tells a possible answer or program from an input or the like, whose `1` is no seat.
pub fn claims(paths: &[&str], is_work: &[bool], roster: &[Student]) -> Vec<Claim> {
    let (names, numbers) = (Names::new(roster), Numbers::new(roster));
    let files = read_parts(paths, is_work, &names, &numbers);
    let (shapes, is_shape_sure) = class_shapes(&files, roster);
    let evidence =
        Evidence { roster, numbers, has_names: !names.are_none(), shapes, is_shape_sure };
    let files = evidence.without_tags(files);
    let shared = evidence.shared_folders(&files, is_work);
    let claim = |parts: &Vec<Part>| {
        let is_shared = |part: &Part| shared.contains_key(&part.path);
        let last_shared = parts[..parts.len() - 1].iter().rposition(is_shared);
        evidence.claim(&parts[last_shared.map_or(0, |at| at + 1)..])
    };
    pooled(files.iter().map(claim).collect())
}

/// The number of each path's owner, or else what its hand-in is called.
pub fn numbers_of(paths: &[&str], roster: &[Student]) -> Vec<String> {
    let claims = claims(paths, &vec![true; paths.len()], roster);
    claims.into_iter().map(|claim| claim.number.unwrap_or(claim.label)).collect()
}

/// A platform's account counts as a folder, whether or not it made one.
fn split_path(path: &str, is_canvas: bool) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    let mut add = |key: &str, name: &str| {
        let path = format!("{}/{key}", parts.last().map_or("", |last| &last.path));
        parts.push(Part { path, name: name.into(), ..Part::default() });
    };
    let mut names = path.split(['/', '\\']).peekable();
    while let Some(mut name) = names.next() {
        let delivered = moodle(name).or_else(|| canvas(name).filter(|_| is_canvas));
        if let Some(Delivered { account, person, own_name }) = delivered {
            add(account, person);
            name = own_name;
        }
        // What follows the dot in `王芳.15010101` is no ending.
        let ending = split_ending(name).1;
        let has_ending = (names.peek().is_none() || ending.eq_ignore_ascii_case(".zip"))
            && !as_number(ending.trim_start_matches('.')).is_some_and(|own| is_long(&own));
        if !name.is_empty() || names.peek().is_none() {
            add(name, if has_ending { stem_of(name) } else { name });
        }
    }
    parts
}

fn read_parts(
    paths: &[&str],
    is_work: &[bool],
    names: &Names,
    numbers: &Numbers,
) -> Vec<Vec<Part>> {
    let from_canvas = paths.iter().filter(|path| path.split('/').any(|own| canvas(own).is_some()));
    let is_canvas = 2 * from_canvas.count() >= is_work.iter().filter(|&&is| is).count();
    let mut files: Vec<_> = paths.iter().map(|path| split_path(path, is_canvas)).collect();
    let mut users = Index::new();
    for (at, parts) in files.iter().enumerate() {
        for word in parts.iter().flat_map(|part| words_of(&part.name)) {
            let users = users.entry(word).or_default();
            users.extend((users.last() != Some(&at)).then_some(at));
        }
    }
    let is_usual = |word: &str| found(&users, word).len() > 1.max(paths.len() / 4);
    for (parts, &is_work) in files.iter_mut().zip(is_work) {
        let last = parts.len() - 1;
        for (at, part) in parts.iter_mut().enumerate() {
            part.numbers = numbers.find(&part.name);
            part.numbers.retain(|number| is_long(number) || is_work || at < last);
            part.mentions = names.find(&part.name, &is_usual);
        }
    }
    files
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

impl Evidence<'_> {
    fn fits(&self, number: &str) -> bool {
        is_long(number)
            && (self.numbers.place(number).is_some() || self.shapes.contains(&shape(number)))
    }

    /// A short number that is on the list; or, with no list, that opens a name with no other word of note.
    fn is_seat(&self, number: &str, part: &Part) -> bool {
        let is_alone = self.roster.is_empty()
            && digits(number) == number.len()
            && part.name.starts_with(number)
            && words_of(&part.name).iter().all(|word| is_common_word(word));
        !is_long(number) && (is_alone || self.numbers.place(number).is_some())
    }

    /// The numbers of those whom a name plainly points to.
    fn people(&self, part: &Part) -> Vec<String> {
        let mut people: Vec<_> =
            part.numbers.iter().filter(|own| self.fits(own)).cloned().collect();
        let named = part.mentions.named.iter().map(|&place| &self.roster[place].number);
        if people.is_empty() {
            people.extend(named.take(1).cloned());
        }
        people
    }

    /// Drops a number that stands beside several people, as a date or the homework's own does.
    fn without_tags(&self, mut files: Vec<Vec<Part>>) -> Vec<Vec<Part>> {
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
    fn shared_folders(&self, files: &[Vec<Part>], is_work: &[bool]) -> Index {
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

    /// `parts` begin below the last folder that is shared.
    fn claim(&self, parts: &[Part]) -> Claim {
        let (first, file) = (&parts[0], &parts[parts.len() - 1]);
        let has_person = !self.people(file).is_empty() || !file.numbers.is_empty();
        let is_plain = |word: &String| {
            is_common_word(word) || !file.mentions.named.is_empty() || word.chars().count() <= 3
        };
        let (number, candidates, is_in_doubt) = match self.decide(parts) {
            Ok(number) => {
                let near = self.near(number.as_deref(), parts);
                (number, near, false)
            }
            Err(people) => {
                let places = people.iter().filter_map(|number| self.numbers.place(number));
                (None, places.collect(), true)
            }
        };
        Claim {
            number,
            candidates,
            is_in_doubt,
            hand_in: first.path.clone(),
            label: without_copy_mark(&first.name).into(),
            is_loose: parts.len() == 1,
            is_named_for_owner: has_person && words_of(&file.name).iter().all(is_plain),
        }
    }

    /// The owner's number, if the path has one; or those between whom it does not decide.
    fn decide(&self, parts: &[Part]) -> Result<Option<String>, Vec<String>> {
        let gather = |of: &dyn Fn(&Part) -> Vec<&String>| {
            let mut all = Vec::new();
            parts.iter().flat_map(of).for_each(|number| add_once(&mut all, number.clone()));
            all
        };
        let numbers_where = |test: &dyn Fn(&str, &Part) -> bool| {
            gather(&|part| part.numbers.iter().filter(|own| test(own, part)).collect())
        };
        let students = |of: fn(&Mentions) -> &[usize]| {
            let mut all = Vec::new();
            for &place in parts.iter().flat_map(|part| of(&part.mentions)) {
                add_once(&mut all, self.roster[place].number.clone());
            }
            all
        };
        let place = |number: &str| self.numbers.place(number);
        let name = |number: &str| place(number).map(|place| &self.roster[place].name);
        let listed = numbers_where(&|own, _| is_long(own) && place(own).is_some());
        let unlisted = numbers_where(&|own, _| self.fits(own) && place(own).is_none());
        // In a folder that names its student, the number of a file is only that of the exercise.
        let is_settled = parts.len() > 1 && !self.people(&parts[0]).is_empty();
        let is_seat = |number: &str, part: &Part| {
            self.is_seat(number, part) && (!is_settled || part.path == parts[0].path)
        };
        let seats = numbers_where(&is_seat);
        let leading = numbers_where(&|own, part| {
            is_seat(own, part) && part.name.trim_start_matches('0').starts_with(own)
        });
        let (named, perhaps) = (students(|own| &own.named), students(|own| &own.perhaps));
        let agrees = |number: &String| named.iter().all(|other| name(other) == name(number));
        let seated: Vec<_> = seats.iter().filter(|&seat| named.contains(seat)).collect();
        let has_stranger = self.has_names && parts.iter().any(|part| part.mentions.has_stranger);

        let number = match (&listed[..], &named[..], &unlisted[..], &seats[..]) {
            ([number], ..) if agrees(number) => number,
            ([], [_, ..], ..) if seated.len() == 1 && agrees(seated[0]) => seated[0],
            ([], [number], ..)
                if leading.is_empty() && unlisted.iter().all(|own| is_near(own, number)) =>
            {
                number
            }
            ([], [], [number], _) => number,
            ([], [], [], [seat]) if !has_stranger && perhaps.iter().all(|own| own == seat) => seat,
            // In `3/1.txt`, only the folder is the student's.
            ([], [], [], [seat, ..]) if parts.len() > 1 && parts[0].name == *seat => seat,
            ([], [], [], []) if perhaps.is_empty() => return Ok(self.odd_number(parts)),
            _ => return Err([listed, named, perhaps, seats].concat()),
        };
        Ok(Some(number.clone()))
    }

    /// A number of another shape than the class's. In a folder's name it may well be a year.
    fn odd_number(&self, parts: &[Part]) -> Option<String> {
        let longest = |(at, part): (usize, &Part)| {
            let least = if at + 1 < parts.len() || parts.len() > 1 { 6 } else { 4 };
            let numbers = part.numbers.iter().rev().filter(|number| digits(number) >= least);
            numbers.max_by_key(|number| digits(number)).cloned()
        };
        parts.iter().enumerate().find_map(longest)
    }

    /// Those on the list whose number was perhaps mistyped, or given by its last digits.
    fn near(&self, number: Option<&str>, parts: &[Part]) -> Vec<usize> {
        let typed = match number {
            Some(number) if self.numbers.place(number).is_some() => return Vec::new(),
            Some(number) => number,
            None => parts[0].numbers.first().map_or("", String::as_str),
        };
        let is_like = |own: &str| (is_long(typed) && is_near(own, typed)) || own.ends_with(typed);
        let places = 0..if typed.len() < 2 { 0 } else { self.roster.len() };
        places.filter(|&place| is_like(&self.roster[place].number)).collect()
    }
}

/// `a (2)` is the second `a` that a browser saved.
fn without_copy_mark(name: &str) -> &str {
    let marked = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let copy = marked.filter(|(own, copy)| !own.is_empty() && copy.parse::<u8>().is_ok());
    copy.map_or(name, |(own, _)| own.trim_end())
}

/// A file that names nobody takes the owner of the others in its folder, if they agree.
fn pooled(mut claims: Vec<Claim>) -> Vec<Claim> {
    let mut named = Index::new();
    for (at, claim) in claims.iter().enumerate().filter(|(_, claim)| claim.number.is_some()) {
        note(&mut named, &claim.hand_in, at);
    }
    for at in 0..claims.len() {
        let others = found(&named, &claims[at].hand_in);
        let Some(number) = others.first().map(|&other| claims[other].number.clone()) else {
            continue;
        };
        let is_agreed = others.iter().all(|&other| claims[other].number == number);
        if claims[at].number.is_none() && !claims[at].is_in_doubt && is_agreed {
            claims[at].number = number;
        }
    }
    claims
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

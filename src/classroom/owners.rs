//! Whose file is whose, from all the evidence: the list's numbers and names, and the pattern that
//! the class's file names share. Where the evidence disagrees, nobody is chosen.

use super::clues::{Numbers, is_long, is_near};
use super::file::{Index, add_once, found, note};
use super::kind::{is_common_word, without_copy_mark, words_of};
use super::names::{Mentions, Names};
use super::parts::{Part, read_parts};
use super::pattern::Pattern;
use super::roster::{Student, digits};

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

/// `is_work` tells a possible answer or program from an input or the like, whose `1` is no seat.
pub fn claims(paths: &[&str], is_work: &[bool], roster: &[Student]) -> Vec<Claim> {
    let files = read_parts(paths, is_work, &Names::new(roster), &Numbers::new(roster));
    let pattern = Pattern::new(&files, roster);
    let files = pattern.without_tags(files);
    let shared = pattern.shared_folders(&files, is_work);
    let claim = |parts: &Vec<Part>| {
        let is_shared = |part: &Part| shared.contains_key(&part.path);
        let last_shared = parts[..parts.len() - 1].iter().rposition(is_shared);
        pattern.claim(&parts[last_shared.map_or(0, |at| at + 1)..])
    };
    pooled(files.iter().map(claim).collect())
}

impl Pattern<'_> {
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
        let mut unlisted = numbers_where(&|own, _| self.fits(own) && place(own).is_none());
        self.keep_likely(&mut unlisted);
        // In a folder that names its student, the number of a file is only that of the exercise.
        let has_seat = |part: &Part| part.numbers.iter().any(|number| self.is_seat(number, part));
        let is_settled = !self.people(&parts[0]).is_empty() || has_seat(&parts[0]);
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
        let has_names = self.roster.iter().any(|student| !student.name.is_empty());
        let has_stranger = has_names && parts.iter().any(|part| part.mentions.has_stranger);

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
            ([], [], [], []) if perhaps.is_empty() => return Ok(self.odd_number(parts)),
            _ => return Err([listed, named, perhaps, seats].concat()),
        };
        Ok(Some(number.clone()))
    }

    /// A number of another shape than the class's. In a folder's name it may well be a year.
    fn odd_number(&self, parts: &[Part]) -> Option<String> {
        let longest = |part: &Part| {
            let least = if parts.len() > 1 { 6 } else { 4 };
            let numbers = part.numbers.iter().rev().filter(|number| digits(number) >= least);
            numbers.max_by_key(|number| digits(number)).cloned()
        };
        parts.iter().find_map(longest)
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

/// A file that has no number takes that of the others in its folder, or of those that have its
/// name beside a number, if they agree.
fn pooled(mut claims: Vec<Claim>) -> Vec<Claim> {
    let mut numbered = Index::new();
    for (at, claim) in claims.iter().enumerate().filter(|(_, claim)| claim.number.is_some()) {
        note(&mut numbered, &claim.hand_in, at);
        let is_name = |word: &&String| !word.is_ascii() && !is_common_word(word);
        words_of(&claim.label)
            .iter()
            .filter(is_name)
            .for_each(|name| note(&mut numbered, name, at));
    }
    for at in 0..claims.len() {
        let Claim { hand_in, label, number: None, is_in_doubt: false, .. } = &claims[at] else {
            continue;
        };
        let others = [found(&numbered, hand_in), found(&numbered, label)].concat();
        let mut numbers = others.iter().map(|&other| &claims[other].number);
        let agreed = numbers.next().filter(|first| numbers.all(|number| number == *first));
        claims[at].number = agreed.cloned().flatten();
    }
    claims
}

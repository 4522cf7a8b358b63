//! The rules that name a file's owner. They are tried in order, and the first to name one decides.
//! The examples are from a class in which 王芳 is 15010101, or has seat 1.

use super::numbers::is_slip;
use super::segments::{NumberKind, Segment};
use crate::classroom::roster::{Student, digits};
use std::collections::BTreeSet;

type Rule = for<'a> fn(&Evidence<'a>) -> Option<&'a str>;

const RULES: &[Rule] =
    &[listed_number, name_with_its_seat, unique_name, unlisted_number, seat, any_long_number];

/// `15010101.txt`: one listed number, unless another student's name is there too.
fn listed_number<'a>(path: &Evidence<'a>) -> Option<&'a str> {
    let student = only(&path.listed)?;
    path.names_only(student).then_some(&student.number)
}

/// `3-1-王芳.txt`: a name beside that student's seat, whatever other short numbers there are.
fn name_with_its_seat<'a>(path: &Evidence<'a>) -> Option<&'a str> {
    let student = only(path.named.iter().filter(|named| path.seats.contains(&*named.number)))?;
    (path.listed.is_empty() && path.names_only(student)).then_some(&student.number)
}

/// `王芳.txt`: a name that one student has, unless a number points elsewhere. `1501011王芳.txt` is
/// one slip from her number, and does not.
fn unique_name<'a>(path: &Evidence<'a>) -> Option<&'a str> {
    let student = only(&path.named)?;
    let is_mistyped = |number: &&str| is_slip(number, &student.number);
    let agrees = path.listed.is_empty() && path.unlisted.iter().all(is_mistyped);
    (agrees && !path.opens_with_seat).then_some(&student.number)
}

/// `15010199.txt`: one number of the class's shape, where nobody on the list is mentioned.
fn unlisted_number<'a>(path: &Evidence<'a>) -> Option<&'a str> {
    only(&path.unlisted).filter(|_| path.listed.is_empty() && path.named.is_empty())
}

/// `01.txt`: one seat, unless it stands beside what may be someone else's name, as in `丁力_1.txt`.
fn seat<'a>(path: &Evidence<'a>) -> Option<&'a str> {
    let seat = only(&path.seats)?;
    let agrees = !path.has_stranger && path.perhaps.iter().all(|student| student.number == seat);
    (agrees && !path.has_number_or_name()).then_some(seat)
}

/// `990101.txt`: a long number of another shape than the class's, where there is nothing else.
fn any_long_number<'a>(path: &Evidence<'a>) -> Option<&'a str> {
    // In a folder's name, a number such as 2026 is more likely a year.
    let least = if path.segments.len() > 1 { 6 } else { 4 };
    let longest = |segment: &'a Segment| {
        let numbers = segment.numbers.iter().rev().map(|number| &*number.text);
        numbers.filter(|number| digits(number) >= least).max_by_key(|number| digits(number))
    };
    path.segments.iter().find_map(longest).filter(|_| !path.points_to_someone())
}

fn only<'s, T: Copy + 's>(items: impl IntoIterator<Item = &'s T>) -> Option<T> {
    let mut items = items.into_iter();
    items.next().copied().filter(|_| items.next().is_none())
}

/// All that one file's path says of its owner, below the class's folders.
#[derive(Default)]
pub struct Evidence<'a> {
    segments: &'a [Segment<'a>],
    /// The students whose school numbers are in it.
    listed: BTreeSet<&'a Student>,
    /// Numbers of the class's shape that are on no list.
    unlisted: BTreeSet<&'a str>,
    seats: BTreeSet<&'a str>,
    opens_with_seat: bool,
    /// These three are as in `Mentions`.
    named: BTreeSet<&'a Student>,
    perhaps: BTreeSet<&'a Student>,
    pub has_stranger: bool,
}

impl<'a> Evidence<'a> {
    /// `has_classmates` tells whether other paths have numbers that begin as this one does.
    pub fn new(segments: &'a [Segment<'a>], has_classmates: impl Fn(&str) -> bool) -> Self {
        let mut path = Evidence { segments, ..Evidence::default() };
        // In a folder that names its student, a file's short number is only that of the exercise.
        let is_named = segments[0].person().or(segments[0].first(NumberKind::Seat)).is_some();
        for (depth, Segment { name, numbers, mentions, .. }) in segments.iter().enumerate() {
            for number in numbers {
                match (number.kind, number.listed) {
                    (NumberKind::School, Some(student)) => path.listed.extend([student]),
                    (NumberKind::School, None) => path.unlisted.extend([&*number.text]),
                    (NumberKind::Seat, _) if depth == 0 || !is_named => {
                        path.seats.insert(&number.text);
                        path.opens_with_seat |=
                            name.trim_start_matches('0').starts_with(&number.text);
                    }
                    _ => {}
                }
            }
            path.named.extend(&mentions.named);
            path.perhaps.extend(&mentions.perhaps);
            path.has_stranger |= mentions.has_stranger;
        }
        // A QQ number may be as long as a student's, but is like nobody else's.
        if path.unlisted.iter().any(|number| has_classmates(number)) {
            path.unlisted.retain(|number| has_classmates(number));
        }
        path
    }

    pub fn owner(&self) -> Option<&'a str> {
        RULES.iter().find_map(|rule| rule(self))
    }

    pub fn points_to_someone(&self) -> bool {
        self.has_number_or_name() || !self.seats.is_empty() || !self.perhaps.is_empty()
    }

    /// The students on the list to whom it points, the likeliest first.
    pub fn students(&self) -> impl Iterator<Item = &'a Student> {
        let numbers = self.segments.iter().flat_map(|segment| &segment.numbers);
        let seated = numbers.filter(|n| self.seats.contains(&*n.text)).filter_map(|n| n.listed);
        let named = self.segments.iter().flat_map(|segment| &segment.mentions.named);
        self.listed.iter().chain(named).chain(&self.perhaps).copied().chain(seated)
    }

    fn has_number_or_name(&self) -> bool {
        !(self.listed.is_empty() && self.unlisted.is_empty() && self.named.is_empty())
    }

    /// Whether every name in it is this student's, whom a classmate may share it with.
    fn names_only(&self, student: &Student) -> bool {
        self.named.iter().all(|named| named.name == student.name)
    }
}

#[cfg(test)]
mod tests {
    use super::super::segments::read_paths;
    use super::*;
    use crate::classroom::roster::read_roster;

    const NUMBERS: &str =
        "15010101 王芳\n15010102 李雷\n15010103 张伟\n15010104 张伟\n15010105 Ann Lee";
    const SEATS: &str = "1 王芳\n2 李雷\n3 张伟\n4 张伟";

    /// The rule gives each path of `named` to `owner`, and says nothing of the `others`.
    #[track_caller]
    fn check(rule: Rule, list: &str, owner: &str, named: &[&str], others: &[&str]) {
        let roster = read_roster(list).unwrap().value;
        for path in named.iter().chain(others) {
            let files = read_paths(&[path], &[true], &roster);
            let expected = named.contains(path).then_some(owner);
            assert_eq!(rule(&Evidence::new(&files[0], |_| false)), expected, "{path}");
        }
    }

    #[test]
    fn a_listed_number_decides_unless_another_student_is_mentioned() {
        let named = ["15010103.txt", "015010103/out.txt", "张伟15010103.c", "15010103zhangwei.py"];
        check(
            listed_number,
            NUMBERS,
            "15010103",
            &named,
            &["15010103李雷.c", "15010103/15010102.c"],
        );
    }

    #[test]
    fn a_seat_tells_two_of_one_name_apart() {
        let others = ["张伟.txt", "3-4-张伟.txt", "4张伟_李雷.txt"];
        check(name_with_its_seat, SEATS, "4", &["4张伟.txt", "1-04-张伟.txt"], &others);
    }

    #[test]
    fn a_unique_name_decides_unless_a_number_points_elsewhere() {
        let named = ["王芳的作业.txt", "芳 王/out.txt", "15010191王芳.txt"];
        check(
            unique_name,
            NUMBERS,
            "15010101",
            &named,
            &["张伟.txt", "王芳芳.txt", "16029999王芳.txt"],
        );
        check(unique_name, NUMBERS, "15010105", &["lee_ann.py", "AnnLee.py"], &["ann.py"]);
        check(unique_name, SEATS, "1", &["王芳-2.txt"], &["2-王芳.txt"]);
    }

    #[test]
    fn an_unlisted_number_needs_the_shape_of_the_class() {
        let others = ["990101.txt", "15010199王芳.txt", "15010199_15010198.txt"];
        check(unlisted_number, NUMBERS, "15010199", &["15010199丁力.txt"], &others);
    }

    #[test]
    fn a_seat_is_no_count_and_no_strangers() {
        let others = ["2班.txt", "作业2.txt", "out (2).txt", "丁力_2.txt", "2王芳芳.txt"];
        check(seat, SEATS, "2", &["02.txt", "2/1.txt", "3班_2.txt"], &others);
    }

    #[test]
    fn any_long_number_is_the_last_resort() {
        let others = ["2026/out.txt", "990101王芳.txt"];
        check(any_long_number, NUMBERS, "990101", &["2026_990101.txt", "990101/out.txt"], &others);
    }
}

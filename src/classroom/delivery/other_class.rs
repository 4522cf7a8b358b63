//! Whether a drop is another class's.

use super::identity::{Identity, members_and_strangers};
use super::work::Work;
use crate::base::text::folded;
use crate::classroom::intake::paths::without_copy_mark;
use crate::classroom::owners::Standing;
use crate::classroom::roster::Student;

/// With no list, fewer new students than this are taken for latecomers.
const SMALLEST_CLASS: usize = 5;

pub fn is_other(
    held_list: &[Student],
    held: &[Work],
    fresh_list: &[Student],
    fresh: &[Work],
) -> bool {
    let (held_list, fresh_list) = (Identity::each(held_list), Identity::each(fresh_list));
    let by_list = match (held_list.is_empty(), fresh_list.is_empty()) {
        (false, false) if are_other_lists(&held_list, &fresh_list) => Some(true),
        (false, false) => are_strangers(fresh, &fresh_list),
        (false, true) => are_strangers(fresh, &held_list),
        (true, false) => are_strangers(held, &fresh_list),
        (true, true) => None,
    };
    let disagrees = by_list.unwrap_or_else(|| are_newcomers(held, fresh));
    let is_vouched_for =
        held_list.iter().any(|a| fresh_list.iter().any(|b| a.has_same_name(b) == Some(true)));
    disagrees || have_other_names(held, fresh) || (!is_vouched_for && take_same_seats(held, fresh))
}

/// Whether so many students who do not fit suggest another class: three, or two in a class of up to four.
fn are_many(count: usize, class_size: usize) -> bool {
    count > 2 || (count == 2 && class_size <= 4)
}

/// A list may grow or shrink a good deal, so most of either must be on the other.
fn are_other_lists(held: &[Identity], fresh: &[Identity]) -> bool {
    let is_within =
        |part: &[Identity], whole| 2 * members_and_strangers(part, whole).0 > part.len();
    !is_within(held, fresh) && !is_within(fresh, held)
}

/// `work` was sorted by this `list`, which may know a student in ways that a path alone does not.
/// Nothing if the list cannot tell, as one of seats cannot where files bear school numbers.
fn are_strangers(work: &[Work], list: &[Identity]) -> Option<bool> {
    let is_plainly_listed =
        |work: &&Work| work.standing == Standing::Known && !work.identity.is_seat;
    let (listed, rest): (Vec<_>, Vec<_>) = work.iter().partition(is_plainly_listed);
    let (members, strangers) = members_and_strangers(rest.iter().map(|work| &work.identity), list);
    let members = members + listed.len();
    (members + strangers > 0).then(|| strangers > members && are_many(strangers, list.len()))
}

/// With no list, students who have not handed in yet may be late. They are not if their numbers
/// begin otherwise, or if they are about as many as the class.
fn are_newcomers(held: &[Work], fresh: &[Work]) -> bool {
    let new: Vec<_> = fresh.iter().filter(|work| !held.iter().any(|old| old.is_by(work))).collect();
    let returning = fresh.len() - new.len();
    let prefixes: Vec<_> = held.iter().filter_map(class_prefix).collect();
    let is_foreign = |prefix: &&str| !prefixes.is_empty() && !prefixes.contains(prefix);
    let foreign = new.iter().copied().filter_map(class_prefix).filter(is_foreign).count();
    let is_classful =
        held.len().min(new.len()) >= SMALLEST_CLASS && 3 * new.len() >= 2 * held.len();
    let are_foreign = 2 * foreign > fresh.len() && are_many(foreign, held.len());
    2 * returning < held.len().min(fresh.len()) && (are_foreign || is_classful)
}

/// A school's number, less the two digits that count the students of one class.
fn class_prefix<'a>(work: &'a Work) -> Option<&'a str> {
    let number = &work.identity.number;
    number.get(..number.len().checked_sub(2)?).filter(|_| !work.identity.is_seat)
}

/// Each fresh hand-in that bears the number of one that is held, with that one.
fn with_same_numbers<'w, 'a>(
    held: &'w [Work<'a>],
    fresh: &'w [Work<'a>],
) -> Vec<(&'w Work<'a>, &'w Work<'a>)> {
    let pair = |new: &'w Work<'a>| {
        Some((held.iter().find(|old| old.identity.has_same_number(&new.identity))?, new))
    };
    fresh.iter().filter_map(pair).collect()
}

/// Whether the same numbers bear other names, as `01王芳` and `01钱进` do.
fn have_other_names(held: &[Work], fresh: &[Work]) -> bool {
    let pairs = with_same_numbers(held, fresh);
    let is_renamed =
        |(old, new): &&(&Work, &Work)| old.identity.has_same_name(&new.identity) == Some(false);
    let renamed = pairs.iter().filter(is_renamed).count();
    2 * renamed > pairs.len() && are_many(renamed, held.len())
}

/// Every class has a seat 1, so where no names tell them apart, their folders must.
fn take_same_seats(held: &[Work], fresh: &[Work]) -> bool {
    let mut pairs = with_same_numbers(held, fresh);
    pairs.retain(|(old, new)| {
        new.identity.is_seat && old.identity.has_same_name(&new.identity) != Some(true)
    });
    let classes = |work: &[Work]| -> Vec<_> {
        work.iter()
            .filter(|work| work.identity.is_seat)
            .filter_map(|work| class_in(&work.folder))
            .collect()
    };
    let (held_classes, fresh_classes) = (classes(held), classes(fresh));
    if !held_classes.is_empty() && !fresh_classes.is_empty() {
        return fresh_classes.iter().any(|class| !held_classes.contains(class));
    }
    pairs.retain(|(old, new)| folder_name(&old.folder) != folder_name(&new.folder));
    // Right answers are all alike, so only a file's date or an unusual text shows a second download.
    let is_copy = |(old, new): &&(&Work, &Work)| {
        let is_unusual =
            |text| held.iter().flat_map(|work| &work.files).filter(|f| f.text == text).count() == 1;
        let twins = old.files.iter().flat_map(|a| new.files.iter().map(move |b| (a, b)));
        twins
            .filter(|(a, b)| a.text == b.text)
            .any(|(a, b)| a.modified == b.modified || is_unusual(&*a.text))
    };
    let is_changed = |(old, new): &&(&Work, &Work)| {
        new.files.iter().all(|a| old.files.iter().all(|b| a.text != b.text))
    };
    let (copies, changed) =
        (pairs.iter().filter(is_copy).count(), pairs.iter().filter(is_changed).count());
    pairs.len() > 1 && 2 * pairs.len() > held.len() && (copies == 0 || changed > copies)
}

fn folder_name(folder: &str) -> &str {
    without_copy_mark(folder.rsplit('/').next().unwrap_or("").trim_end_matches(".zip"))
}

/// The class that a folder is named after: `3` for `高一(3)班`, `三班作业` or `Class 03`.
fn class_in(folder: &str) -> Option<String> {
    const NUMERALS: &str = "一二三四五六七八九十";
    let folder: String = folded(folder).collect();
    let pattern = regex!(
        r"(\d+|[A-Z一二三四五六七八九十甲乙丙丁])\)? ?班|CLASS[ _-]*(\d+[A-Z]?|[A-Z])(?:[^A-Z]|$)"
    );
    let name = pattern.captures_iter(&folder).last()?.iter().skip(1).flatten().next()?.as_str();
    let numeral = NUMERALS.chars().position(|numeral| name.starts_with(numeral));
    Some(numeral.map_or(name.trim_start_matches('0').into(), |index| (index + 1).to_string()))
}

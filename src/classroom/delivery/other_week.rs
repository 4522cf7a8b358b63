//! Whether a class's drop is for another assignment, where no tests or input come to say so.

use super::work::Work;
use crate::classroom::intake::ClassFile;
use crate::classroom::intake::paths::{ending_of, stem_of, without_copy_mark};
use crate::classroom::owners::seconds_between;
use std::collections::HashSet;

/// Corrections come within a few days, and the next assignment after a week.
const FAR_LATER_SECONDS: i64 = 5 * 24 * 60 * 60;

/// How one student's new files stand to their earlier ones.
struct Change {
    is_renamed: bool,
    is_far_later: bool,
    is_unlike: bool,
}

/// Whether most of the class has handed in something different. The first quarter of a large class
/// is enough, if their files differ in text and also in name or date.
pub fn is_handed_in_again(held: &[Work], fresh: &[Work]) -> bool {
    let changes: Vec<_> = fresh.iter().filter_map(|work| change(held, work)).collect();
    let differs = |change: &&Change| change.is_renamed || change.is_far_later || change.is_unlike;
    let plainly = |change: &&Change| change.is_unlike && (change.is_renamed || change.is_far_later);
    let (different, plain) =
        (changes.iter().filter(differs).count(), changes.iter().filter(plainly).count());
    (different > 1 && 2 * different > held.len()) || (plain > 4 && 4 * plain >= held.len())
}

/// Next week's bots are this week's, improved, so they look like corrections. But a tournament that
/// has been played is corrected by one or two, and any more would undo its table.
pub fn is_another_round(held: &[Work], fresh: &[Work]) -> bool {
    fresh.iter().filter_map(|work| change(held, work)).count() > 2
}

/// Nothing if the student had not handed in, or has sent nothing new.
fn change(held: &[Work], work: &Work) -> Option<Change> {
    let earlier = held.iter().filter(|old| old.is_by(work));
    let old: Vec<&ClassFile> = earlier.flat_map(|old| old.files.iter().copied()).collect();
    let is_new = |file: &&ClassFile| old.iter().all(|old| old.text != file.text);
    let new: Vec<_> = work.files.iter().copied().filter(is_new).collect();
    let pairs: Vec<_> =
        old.iter().flat_map(|&old| new.iter().map(move |&new| (old, new))).collect();
    let is_far = |old: &ClassFile, new: &ClassFile| {
        seconds_between(&old.modified, &new.modified)
            .is_some_and(|gap| gap.abs() > FAR_LATER_SECONDS)
    };
    (!pairs.is_empty()).then(|| Change {
        is_renamed: pairs.iter().all(|(old, new)| plain_name(old) != plain_name(new)),
        is_far_later: pairs.iter().all(|(old, new)| is_far(old, new)),
        is_unlike: !pairs.iter().any(|(old, new)| are_alike(&old.text, &new.text)),
    })
}

/// Without the long numbers that a platform gives each upload.
fn plain_name(file: &ClassFile) -> String {
    let stem = without_copy_mark(stem_of(&file.path)).to_lowercase();
    regex!(r"\d{4,}|_late").replace_all(&stem, "").into_owned() + &ending_of(&file.path)
}

/// Whether two texts share most of their lines, other than those that every program has.
fn are_alike(a: &str, b: &str) -> bool {
    let lines = |text: &str| -> HashSet<String> {
        let usual = regex!(r"^([{}]*|#include.*|using.*|import.*|intmain\(\w*\)\{?|return0;)$");
        let lines = text.lines().map(|line| line.split_whitespace().collect::<String>());
        lines.filter(|line| !usual.is_match(line)).collect()
    };
    let (a, b) = (lines(a), lines(b));
    2 * a.intersection(&b).count() > a.len().max(b.len())
}

//! What each file's path says of its owner. Where the evidence disagrees, nobody is chosen.

use super::folders::shared_folders;
use super::numbers::{is_long, is_slip};
use super::rules::Evidence;
use super::segments::{Segment, all_numbers, count_distinct, read_paths};
use super::words::{is_common_word, words_of};
use crate::base::text::without_leading_zeros;
use crate::classroom::intake::paths::without_copy_mark;
use crate::classroom::roster::Student;
use std::collections::{HashMap, HashSet};

pub struct Claim {
    /// Nothing if the path names nobody, or more than one.
    pub number: Option<String>,
    /// Whether the path points two ways.
    pub is_in_doubt: bool,
    /// Who on the list it may be, if its number is none of theirs.
    pub candidates: Vec<Student>,
    /// The path of the hand-in that it is part of: a student's folder, or else the file itself.
    pub hand_in: String,
    /// What to call that hand-in.
    pub label: String,
    /// Whether the file lies among the class's, in no one student's folder.
    pub is_loose: bool,
    /// Whether the file's name has a student's name, or a number and only short or common words.
    pub is_named_for_owner: bool,
}

/// A claim for each path. `is_work` tells a possible answer or program from an input or a test.
pub fn claims(paths: &[&str], is_work: &[bool], roster: &[Student]) -> Vec<Claim> {
    let files = read_paths(paths, is_work, roster);
    let shared = shared_folders(&files, is_work, !roster.is_empty());
    let by_prefix = count_distinct(all_numbers(&files).map(|n| (class_prefix(&n.text), &n.text)));
    let accounts = files.iter().flatten().filter_map(|s| Some((&*s.name, s.platform_id.as_ref()?)));
    let accounts_by_name = count_distinct(accounts);
    let label = |hand_in: &Segment| match &hand_in.platform_id {
        Some(id) if accounts_by_name[&*hand_in.name] > 1 => format!("{}_{id}", hand_in.name),
        _ => without_copy_mark(&hand_in.name).into(),
    };
    let mut claims = Vec::new();
    for path in &files {
        let last_shared = path[..path.len() - 1].iter().rposition(|f| shared.contains(&*f.path));
        let path = &path[last_shared.map_or(0, |depth| depth + 1)..];
        let evidence = Evidence::new(path, |number| by_prefix[class_prefix(number)] > 1);
        let number = evidence.owner();
        let is_in_doubt = number.is_none() && evidence.points_to_someone();
        let typed = number.or(path[0].numbers.first().map(|first| &*first.text));
        claims.push(Claim {
            number: number.map(String::from),
            is_in_doubt,
            candidates: match typed {
                _ if is_in_doubt => evidence.students().cloned().collect(),
                // Beside a name that the list lacks, a near number is a parallel class's.
                Some(typed) if !evidence.has_stranger => near_misses(typed, roster),
                _ => Vec::new(),
            },
            hand_in: path[0].path.clone(),
            label: label(&path[0]),
            is_loose: path.len() == 1,
            is_named_for_owner: path.last().is_some_and(is_named_for_owner),
        });
    }
    spell_numbers_alike(&mut claims);
    share_numbers(&mut claims);
    claims
}

/// With no list to say how a number is spelt, `1.txt` takes the zeros of `01.cpp`.
fn spell_numbers_alike(claims: &mut [Claim]) {
    let mut numbers: Vec<_> = claims.iter().filter_map(|claim| claim.number.clone()).collect();
    numbers.sort_by_key(String::len);
    let longest: HashMap<_, _> = numbers.iter().map(|n| (without_leading_zeros(n), n)).collect();
    for number in claims.iter_mut().flat_map(|claim| &mut claim.number) {
        *number = longest[without_leading_zeros(number)].clone();
    }
}

/// Classmates' numbers differ only in their last three digits.
fn class_prefix(number: &str) -> &str {
    &number[..number.len().saturating_sub(3)]
}

/// Those on the list whose number was perhaps mistyped, or given by its last digits.
fn near_misses(typed: &str, roster: &[Student]) -> Vec<Student> {
    if typed.len() < 2 || roster.iter().any(|student| student.number == typed) {
        return Vec::new();
    }
    let is_near =
        |number: &str| number.ends_with(typed) || (is_long(typed) && is_slip(number, typed));
    roster.iter().filter(|student| is_near(&student.number)).cloned().collect()
}

fn is_named_for_owner(file: &Segment) -> bool {
    let is_plain = |word: &String| is_common_word(word) || word.chars().count() <= 3;
    !file.mentions.named.is_empty()
        || (!file.numbers.is_empty() && words_of(&file.name).iter().all(is_plain))
}

/// A file that names nobody takes the number of the others in its folder, or that which stands
/// beside its name elsewhere, as `王芳.txt` does from `15010101王芳.cpp`, if they all agree.
fn share_numbers(claims: &mut [Claim]) {
    let mut numbers = HashMap::<String, HashSet<String>>::new();
    for Claim { number, hand_in, label, .. } in &*claims {
        let names = words_of(label).into_iter().filter(|w| !w.is_ascii() && !is_common_word(w));
        for folder_or_name in names.chain([hand_in.clone()]) {
            numbers.entry(folder_or_name).or_default().extend(number.clone());
        }
    }
    for claim in claims.iter_mut().filter(|claim| claim.number.is_none() && !claim.is_in_doubt) {
        let found = [&claim.hand_in, &claim.label].into_iter().filter_map(|key| numbers.get(key));
        let found: HashSet<_> = found.flatten().collect();
        if found.len() == 1 {
            claim.number = found.into_iter().next().cloned();
        }
    }
}

//! Tests that come with no settings.

use super::Pack;
use super::pairs::{Pair, pairs};
use super::shelf::{Shelf, folder_of, needs_checker};
use crate::classroom::intake::language_of;
use crate::classroom::intake::paths::{file_name, stem_of};
use crate::problem::Limits;
use std::collections::{BTreeMap, HashSet};

/// A pack for each problem. Beside packs that have settings, only folders can be further problems.
pub fn take(shelf: &mut Shelf, is_alone: bool) -> Vec<Pack> {
    let sources = shelf.files.iter().filter(|file| language_of(file).is_some());
    let source_names: HashSet<_> = sources.map(|file| stem_of(&file.path).to_lowercase()).collect();
    let mut by_problem = BTreeMap::<String, Vec<Pair>>::new();
    for pair in pairs(shelf.under("")) {
        // `sum1.in` and `max1.in` are of two problems if there are a `sum.cpp` and a `max.cpp`.
        let stem = file_name(&pair.key).trim_end_matches(|c: char| !c.is_alphabetic());
        let name = if source_names.contains(stem) { stem } else { problem_folder(&pair.key) };
        by_problem.entry(name.into()).or_default().push(pair);
    }
    // Tests in no problem's folder are more of the only problem's.
    if let Some(loose) = by_problem.remove("").filter(|_| is_alone) {
        let only = by_problem.keys().next().filter(|_| by_problem.len() == 1).cloned();
        by_problem.entry(only.unwrap_or_default()).or_default().extend(loose);
    }
    let packs =
        by_problem.iter().map(|(name, pairs)| Pack::of_pairs(name, pairs, Limits::default()));
    let (answered, unanswered): (Vec<_>, Vec<_>) = packs.partition(|pack| !pack.tests.is_empty());
    let mut packs = if answered.is_empty() && is_alone { unanswered } else { answered };
    packs.iter_mut().for_each(|pack| {
        pack.refusal = checker_beside(shelf, pack).map(|path| needs_checker(&path))
    });
    packs
}

/// The innermost folder whose name is not that of a part of one problem's tests.
fn problem_folder(path: &str) -> &str {
    let part = regex!(
        r"^(sub(task)?|group|batch|(pre)?tests?(_?data|_?cases?)?|cases?|data|(big_?)?(ex|s)amples?|secret|hidden|public|private|small|medium|large|big|hack|extra|down|大?样例|範例|子任[务務]|[测測][试試]?(点|數據|数据|資|資料)|数据)?[-_ #]*\d*$"
    );
    let mut names = folder_of(path).rsplit('/').map(|name| name.trim_end_matches(".zip"));
    names.find(|name| !part.is_match(name)).unwrap_or("")
}

/// Luogu finds a checker by its name alone, and people keep that name for other judges too.
pub fn checker_beside(shelf: &Shelf, pack: &Pack) -> Option<String> {
    let folder = folder_of(shelf.input_path(pack.tests.first()?)).replace('\\', "/");
    let checkers = shelf.named(|name| {
        regex!(r"^(checker|chk|spj|interactive_lib|interactor)\.(cpp|cc|c|py|exe)$").is_match(name)
    });
    checkers.into_iter().find(|path| folder_of(path) == folder)
}

//! Tests that come with no settings.

use super::Pack;
use super::pairs::{Pair, pairs};
use super::shelf::{Shelf, folder_of, needs_checker};
use super::statement::is_statement;
use crate::classroom::intake::language_of;
use crate::classroom::intake::paths::{file_name, stem_of};
use crate::problem::Limits;
use std::collections::{BTreeMap, HashSet};

/// A pack for each problem. Beside packs that have settings, only folders can be further problems.
pub fn take(shelf: &mut Shelf, is_alone: bool) -> Vec<Pack> {
    let sources = shelf.files.iter().filter(|file| language_of(file).is_some());
    let source_names: HashSet<_> = sources.map(|file| stem_of(&file.path).to_lowercase()).collect();
    let statements = shelf.named(is_statement);
    let stated: HashSet<_> = statements.iter().map(|path| folder_of(path).to_lowercase()).collect();
    let mut by_problem = BTreeMap::<String, Vec<Pair>>::new();
    for pair in pairs(shelf.under("")) {
        // `sum1.in` and `max1.in` are of two problems if there are a `sum.cpp` and a `max.cpp`.
        let stem = file_name(&pair.key).trim_end_matches(|c: char| !c.is_alphabetic());
        let name =
            if source_names.contains(stem) { stem } else { problem_folder(&pair.key, &stated) };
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
    for pack in &mut packs {
        if let Some(checker) = checker_beside(shelf, pack) {
            pack.files.extend(shelf.index(&checker));
            pack.refusal = Some(needs_checker(&checker));
        }
    }
    packs
}

/// The innermost folder whose name is not that of a part of one problem's tests. A bare number is a
/// subtask's, unless its folder is among those that are `stated`, which hold a statement.
fn problem_folder<'a>(path: &'a str, stated: &HashSet<String>) -> &'a str {
    let part = regex!(
        r"^(sub(task)?|group|batch|(pre)?tests?(_?data|_?cases?)?|cases?|data|(big_?)?(ex|s)amples?|secret|hidden|public|private|small|medium|large|big|hack|extra|down|大?样例|範例|子任[务務]|[测測][试試]?(点|數據|数据|資|資料)|数据)?[-_ #]*\d*$"
    );
    let name_of_problem = |(slash, _): (usize, &str)| {
        let name = file_name(&path[..slash]).trim_end_matches(".zip");
        let is_numbered = name.parse::<u32>().is_ok() && stated.contains(&path[..=slash]);
        (is_numbered || !part.is_match(name)).then_some(name)
    };
    path.rmatch_indices('/').find_map(name_of_problem).unwrap_or("")
}

/// Luogu finds a checker by its name alone, and people keep that name for other judges too.
pub fn checker_beside(shelf: &Shelf, pack: &Pack) -> Option<String> {
    let folder = folder_of(shelf.input_path(pack.tests.first()?)).replace('\\', "/");
    let checkers = shelf.named(|name| {
        regex!(r"^(checker|chk|spj|interactive_lib|interactor)\.(cpp|cc|c|py|exe)$").is_match(name)
    });
    checkers.into_iter().find(|path| folder_of(path) == folder)
}

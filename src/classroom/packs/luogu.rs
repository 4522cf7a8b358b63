//! Luogu's `config.yml`, which has an entry for each test.

use super::Pack;
use super::plain::checker_beside;
use super::shelf::{Shelf, folder_of, limited, needs_checker, number};
use crate::base::message::Message;
use crate::classroom::intake::paths::file_name;
use crate::problem::{GroupRule, Limits, Scoring};
use std::collections::BTreeMap;
use yaml_rust2::Yaml;

/// With more subtasks than this, they are all taken to be scored in one way.
const MOST_MIXED: usize = 12;

pub fn is_luogu(settings: &Yaml) -> bool {
    let is_test = |(key, value): (&Yaml, &Yaml)| {
        key.as_str().is_some_and(|key| key.contains('.')) && value.is_hash()
    };
    settings.as_hash().is_some_and(|entries| entries.iter().any(is_test))
}

pub fn read(shelf: &Shelf, path: &str, settings: &Yaml) -> Result<Pack, Message> {
    let mut pack = shelf.paired(folder_of(path), Limits::default());
    if let Some(checker) = checker_beside(shelf, &pack) {
        return Err(needs_checker(&checker));
    }
    for name in
        settings.as_hash().into_iter().flat_map(|entries| entries.keys()).filter_map(Yaml::as_str)
    {
        shelf.listed(path, folder_of(path), name)?;
    }
    let mut given = Vec::new();
    for test in &mut pack.tests {
        let mut entries = test
            .input
            .into_iter()
            .chain(test.output)
            .map(|file| &settings[file_name(&shelf.files[file].path)]);
        let entry = entries.find(|entry| entry.is_hash()).unwrap_or(&Yaml::Null);
        let memory_mib = number(&entry["memoryLimit"]).map(|kib| kib / 1024.0);
        test.limits = limited(test.limits, number(&entry["timeLimit"]), memory_mib);
        given.push((number(&entry["subtaskId"]).unwrap_or(0.0) as i64, number(&entry["score"])));
    }
    let unscored = given.iter().filter(|(_, score)| score.is_none()).count() as f64;
    let share =
        (100.0 - given.iter().filter_map(|(_, score)| *score).sum::<f64>()).max(0.0) / unscored;
    let mut subtasks = BTreeMap::<_, Vec<_>>::new();
    for (test, (id, score)) in given.into_iter().enumerate() {
        subtasks.entry(id).or_default().push(Scoring::Test(test, score.unwrap_or(share)));
    }
    pack.marking.scoring = Some(scoring(&subtasks.into_values().collect::<Vec<_>>()));
    Ok(Pack { judge: Some("Luogu"), ..pack })
}

/// Whether a subtask earns the sum of its tests or the least is set on Luogu's site, and is not in the
/// file. The choice that makes 100 points in all is taken; and if none does, the sums.
fn scoring(subtasks: &[Vec<Scoring>]) -> Scoring {
    let with_minimums = |chosen: u64| {
        let group = |(at, tests): (usize, &Vec<Scoring>)| {
            let rule = if chosen >> at.min(63) & 1 == 1 { GroupRule::Min } else { GroupRule::Sum };
            Scoring::group(rule, tests.clone(), Vec::new())
        };
        Scoring::group(GroupRule::Sum, subtasks.iter().enumerate().map(group).collect(), Vec::new())
    };
    let mixtures =
        (1..1 << subtasks.len().min(MOST_MIXED)).rev().filter(|_| subtasks.len() <= MOST_MIXED);
    let mut choices = [0, u64::MAX].into_iter().chain(mixtures).map(with_minimums);
    choices
        .find(|scoring| (scoring.points(&|_| true) - 100.0).abs() < 1e-6)
        .unwrap_or_else(|| with_minimums(0))
}

//! Hydro's `config.yaml`, as its `common/subtask.ts` and `hydrojudge` read it.

use super::shelf::{
    Shelf, bad_setting, folder_of, limited, list, name_of, needs_checker, number, other_kind,
};
use super::{FoundTest, Pack, luogu};
use crate::base::message::Message;
use crate::classroom::intake::paths::file_name;
use crate::problem::{Comparison, FileNames, GroupRule, Layout, Limits, Marking, Scoring};
use std::collections::BTreeMap;
use yaml_rust2::Yaml;

const DEFAULT_MS: f64 = 1000.0;

struct Subtask<'a> {
    settings: &'a Yaml,
    rule: GroupRule,
    /// Each test's index, and its own score.
    tests: Vec<(usize, Option<f64>)>,
}

/// The folder of the exported problem that a test at `path` belongs to. It is named by a number.
pub fn root_of(path: &str) -> Option<&str> {
    Some(regex!(r"^(|.*/)testdata/[^/]+$").captures(path)?.get(1)?.as_str())
}

/// Whether a path from an exported problem's folder is one of its own files.
pub fn is_part(inside: &str) -> bool {
    regex!(r"^((testdata|additional_file|solution|std)/|problem(\.yaml|(_\w+)?\.md)$)")
        .is_match(inside)
}

/// Luogu's settings have the same name, and are told apart by their keys.
pub fn take(shelf: &mut Shelf) -> Vec<Pack> {
    let mut packs = Vec::new();
    for path in settings_paths(shelf).iter().rev() {
        let folder = folder_of(path);
        if shelf.under(folder).next().is_none() {
            continue;
        }
        let pack = shelf.settings(path).and_then(|settings| match luogu::is_luogu(&settings) {
            true => luogu::read(shelf, path, &settings),
            false => read(shelf, path, &settings),
        });
        let pack = pack.unwrap_or_else(|refusal| Pack::refused(name_of(folder), refusal));
        // Any program may have a `config.yaml`.
        if !pack.tests.is_empty() || pack.refusal.is_some() {
            let files = match folder.strip_suffix("testdata/") {
                Some("") => shelf.take_under("", is_part),
                root => shelf.take_under(root.unwrap_or(folder), |_| true),
            };
            packs.insert(0, Pack { files, ..pack });
        }
    }
    packs
}

/// An exported problem need have no settings, and is then read as if they were empty.
fn settings_paths(shelf: &Shelf) -> Vec<String> {
    let mut paths = shelf.named(|name| ["config.yaml", "config.yml"].contains(&name));
    for described in shelf.named(|name| name == "problem.yaml") {
        let root = folder_of(&described);
        if !paths.iter().any(|path| path.starts_with(root)) {
            paths.push(format!("{root}testdata/config.yaml"));
        }
    }
    paths.sort();
    paths
}

fn read(shelf: &Shelf, path: &str, settings: &Yaml) -> Result<Pack, Message> {
    if settings["type"].as_str().is_some_and(|kind| kind != "default") {
        return Err(other_kind(path));
    }
    let comparison = comparison(settings).ok_or_else(|| needs_checker(path))?;
    let file_names = match settings["filename"].as_str().filter(|name| !name.is_empty()) {
        Some(name) => FileNames::of_problem(name).ok_or_else(|| bad_setting(path, "filename"))?,
        None => FileNames::default(),
    };
    let limits = limits_in(path, settings, limited(Limits::default(), Some(DEFAULT_MS), None))?;
    let mut pack = shelf.paired(folder_of(path), limits);
    let is_one_list = !list(&settings["cases"]).is_empty();
    let listed =
        if is_one_list { std::slice::from_ref(settings) } else { list(&settings["subtasks"]) };
    let id_of = |at: usize| number(&listed[at]["id"]).map_or(at as i64 + 1, |id| id as i64);
    let mut subtasks = BTreeMap::new();
    if listed.iter().all(|subtask| list(&subtask["cases"]).is_empty()) {
        for (index, test) in pack.tests.iter_mut().enumerate() {
            let numbers =
                regex!(r"(\d+)[-_]\d+\.[^/]*$").captures(file_name(shelf.input_path(test)));
            let id = numbers.and_then(|numbers| numbers[1].parse().ok());
            let given = (0..listed.len()).find(|&at| id_of(at) == id.unwrap_or(1));
            let settings = given.map_or(&Yaml::Null, |at| &listed[at]);
            let rule = rule_of(settings, id.is_none());
            test.limits = limits_in(path, settings, limits)?;
            let subtask = subtasks.entry((id.unwrap_or(1), 0)).or_insert(Subtask {
                settings,
                rule,
                tests: Vec::new(),
            });
            subtask.tests.push((index, None));
        }
    } else {
        (pack.tests, pack.unanswered) = Default::default();
        for (at, settings) in listed.iter().enumerate() {
            let (limits, mut tests) = (limits_in(path, settings, limits)?, Vec::new());
            for case in list(&settings["cases"]) {
                let [input, output] =
                    ["input", "output"].map(|key| listed_file(shelf, path, &case[key]));
                tests.push((pack.tests.len(), score_in(case)));
                pack.tests.push(FoundTest {
                    input: input?,
                    output: output?,
                    limits: limits_in(path, case, limits)?,
                });
            }
            // The deprecated list of cases is no subtask, and its `score` is ignored.
            let settings = if is_one_list { &Yaml::Null } else { settings };
            subtasks.insert(
                (id_of(at), at),
                Subtask { settings, rule: rule_of(settings, is_one_list), tests },
            );
        }
    }
    let marking = Marking { file_names, comparison, scoring: Some(scoring(&subtasks)) };
    Ok(Pack { judge: Some("Hydro"), marking, ..pack })
}

fn listed_file(shelf: &Shelf, settings: &str, name: &Yaml) -> Result<Option<usize>, Message> {
    let name = name.as_str().filter(|&name| name != "/dev/null");
    let find = |name| shelf.listed(settings, folder_of(settings), name);
    name.map(|name| find(file_name(name)).or_else(|_| find(name))).transpose()
}

fn rule_of(subtask: &Yaml, is_usually_sum: bool) -> GroupRule {
    match subtask["type"].as_str() {
        Some("sum") => GroupRule::Sum,
        Some("max") => GroupRule::Max,
        None if is_usually_sum => GroupRule::Sum,
        _ => GroupRule::Min,
    }
}

/// To Hydro, a score of 0 is none.
fn score_in(settings: &Yaml) -> Option<f64> {
    number(&settings["score"]).filter(|&score| score > 0.0)
}

/// The scores that are given, and for the others whole shares of what is left. The last get the odd points.
fn shared_out(total: f64, given: &[Option<f64>]) -> Vec<f64> {
    let left = (total - given.iter().flatten().sum::<f64>()).max(0.0) as usize;
    let count = given.iter().filter(|score| score.is_none()).count();
    let mut shares = (0..count).map(|at| (left + at) / count);
    given.iter().map(|score| score.unwrap_or_else(|| shares.next().unwrap_or(0) as f64)).collect()
}

fn scoring(subtasks: &BTreeMap<(i64, usize), Subtask>) -> Scoring {
    let given: Vec<_> = subtasks.values().map(|subtask| score_in(subtask.settings)).collect();
    let mut groups: Vec<(i64, Scoring)> = Vec::new();
    for ((&(id, _), subtask), points) in subtasks.iter().zip(shared_out(100.0, &given)) {
        let test_scores: Vec<_> = subtask.tests.iter().map(|&(_, score)| score).collect();
        let worth = match subtask.rule {
            GroupRule::Sum => shared_out(points, &test_scores),
            _ => test_scores.iter().map(|score| score.unwrap_or(points).min(points)).collect(),
        };
        let parts =
            subtask.tests.iter().zip(worth).map(|(&(test, _), worth)| Scoring::Test(test, worth));
        let is_needed = |id: i64| {
            list(&subtask.settings["if"]).iter().any(|needed| number(needed) == Some(id as f64))
        };
        let needs =
            groups.iter().filter(|(id, _)| is_needed(*id)).flat_map(|(_, group)| group.tests());
        groups.push((id, Scoring::group(subtask.rule, parts.collect(), needs.collect())));
    }
    Scoring::group(GroupRule::Sum, groups.into_iter().map(|(_, group)| group).collect(), Vec::new())
}

/// A bare time is in milliseconds, and a bare memory in MiB.
fn limits_in(path: &str, settings: &Yaml, usual: Limits) -> Result<Limits, Message> {
    let measure = |key: &str, units: &[(&str, f64)]| {
        let Some(text) = settings[key].as_str() else { return Ok(number(&settings[key])) };
        let found = regex!(r"^([\d.]+)\s*([a-zA-Z]*)$").captures(text.trim());
        let value = found.and_then(|found| {
            let &(_, factor) =
                units.iter().find(|(unit, _)| found[2].eq_ignore_ascii_case(unit))?;
            let is_seconds = key == "time" && found[2].is_empty() && text.contains('.');
            Some(found[1].parse::<f64>().ok()? * if is_seconds { 1000.0 } else { factor })
        });
        value.map(Some).ok_or_else(|| bad_setting(path, key))
    };
    let (kib, gib) = (1.0 / 1024.0, 1024.0);
    let time =
        measure("time", &[("", 1.0), ("ms", 1.0), ("m", 1.0), ("s", 1000.0), ("us", 0.001)])?;
    let memory = measure(
        "memory",
        &[("", 1.0), ("m", 1.0), ("mb", 1.0), ("k", kib), ("kb", kib), ("g", gib), ("gb", gib)],
    )?;
    Ok(limited(usual, time, memory))
}

/// `None` if the pack needs a checker of its own. Those of testlib that Hydro has are known by name.
fn comparison(settings: &Yaml) -> Option<Comparison> {
    let laid_out = |layout| Comparison { layout, ..Comparison::default() };
    let words = laid_out(Layout::Words);
    let within = |error, is_relative: bool| Comparison {
        absolute_error: Some(error),
        relative_error: is_relative.then_some(error),
        ..words
    };
    let checker = settings["checker"].as_str().or(settings["checker"]["file"].as_str());
    Some(match (settings["checker_type"].as_str().unwrap_or("default"), checker.unwrap_or("")) {
        ("default", _) => Comparison::default(),
        ("strict", _) | ("testlib", "fcmp") => laid_out(Layout::Exact),
        ("testlib", "lcmp") => laid_out(Layout::WordsByLine),
        ("testlib", "wcmp" | "icmp" | "ncmp" | "hcmp") => words,
        ("testlib", "yesno" | "nyesno") => Comparison { ignores_case: true, ..words },
        ("testlib", "acmp" | "rcmp") => within(1.5e-6, false),
        ("testlib", "rncmp") => within(1.5e-5, false),
        ("testlib", "rcmp4") => within(1e-4, true),
        ("testlib", "dcmp" | "rcmp6") => within(1e-6, true),
        ("testlib", "rcmp9") => within(1e-9, true),
        _ => return None,
    })
}

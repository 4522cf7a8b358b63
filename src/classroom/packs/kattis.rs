//! The problem package format of Kattis and the ICPC: the legacy version, 2025-09 and its drafts.
//! Packages misstate their version, so their keys count as evidence of it too.

use super::pairs::pairs;
use super::shelf::{
    Shelf, bad_setting, folder_of, limited, list, name_of, needs_checker, number, other_kind,
};
use super::{FoundTest, Pack};
use crate::base::message::Message;
use crate::problem::{Comparison, GroupRule, Layout, Limits, Marking, Scoring, TestGroup};
use std::collections::BTreeSet;
use yaml_rust2::Yaml;

pub const JUDGE: &str = "Kattis";

/// What problemtools allows unless the package says.
const DEFAULT_MEMORY_MIB: f64 = 1024.0;

/// The folder of the package that a test at `path` belongs to.
pub fn root_of(path: &str) -> Option<&str> {
    Some(regex!(r"^(|.*/)data/(secret|sample)/.*\.(in|ans)$").captures(path)?.get(1)?.as_str())
}

/// Whether a path from a package's folder is one of its own files, such as a solution of the jury's.
pub fn is_part(inside: &str) -> bool {
    regex!(
        r"^((data|submissions|attachments|include|generators?|graders|solution|(problem_)?statement|\w+_(validator|visualizer)s?)/|problem\.(yaml|pdf)$|domjudge-problem\.ini$|\.timelimit$)"
    )
    .is_match(inside)
}

pub fn take(shelf: &mut Shelf) -> Vec<Pack> {
    let roots: BTreeSet<String> =
        shelf.under("").filter_map(|(path, _)| Some(root_of(path)?.into())).collect();
    let mut packs = Vec::new();
    for root in roots.iter().rev() {
        let pack =
            read(shelf, root).unwrap_or_else(|refusal| Pack::refused(name_of(root), refusal));
        packs.insert(
            0,
            Pack { judge: Some(JUDGE), files: shelf.take_under(root, |_| true), ..pack },
        );
    }
    packs
}

/// The words of a setting that is a string or a list.
fn words(value: &Yaml) -> Vec<String> {
    let word =
        |item: &Yaml| item.as_str().map(String::from).or_else(|| Some(number(item)?.to_string()));
    let items = list(value).iter().chain([value]).filter_map(word);
    items.collect::<Vec<_>>().join(" ").split_whitespace().map(String::from).collect()
}

fn read(shelf: &Shelf, root: &str) -> Result<Pack, Message> {
    let path = format!("{root}problem.yaml");
    let problem = shelf.settings(&path)?;
    let kinds = [words(&problem["type"]), words(&problem["validation"])].concat();
    let is = |kind: &str| kinds.iter().any(|word| word == kind);
    let has_folder = |name: &str| shelf.under(&format!("{root}{name}/")).next().is_some();
    if is("interactive") || is("multi-pass") || is("submit-answer") || has_folder("include") {
        return Err(other_kind(&path));
    } else if is("custom") || has_folder("output_validator") || has_folder("graders") {
        return Err(needs_checker(&path));
    }
    let memory = number(&problem["limits"]["memory"]).or(Some(DEFAULT_MEMORY_MIB));
    let limits =
        limited(Limits::default(), seconds(shelf, root, &problem).map(|s| 1000.0 * s), memory);
    let mut reader = Reader {
        shelf,
        is_legacy: is_legacy(shelf, root, &problem),
        problem: &problem,
        limits,
        pack: Pack::default(),
        flags: BTreeSet::new(),
        groups: Vec::new(),
    };
    let scoring = reader.group(&format!("{root}data/"), &[])?;
    // Of groups that are compared in different ways, no one way would be fair to all.
    let flags = reader.flags.pop_first().unwrap_or_default();
    if !reader.flags.is_empty() {
        return Err(bad_setting(&path, "output_validator_flags"));
    }
    let comparison = comparison(&flags).ok_or_else(|| bad_setting(&path, &flags.join(" ")))?;
    let marking =
        Marking { comparison, scoring: is("scoring").then_some(scoring), ..Marking::default() };
    Ok(Pack { name: name_of(root).into(), marking, ..reader.pack })
}

fn is_legacy(shelf: &Shelf, root: &str, problem: &Yaml) -> bool {
    let has = |keys: &regex_lite::Regex| {
        let mut settings = shelf.under(root).filter(|(path, _)| path.ends_with(".yaml"));
        settings.any(|(_, index)| keys.is_match(&shelf.files[index].text))
    };
    let is_declared = problem["problem_format_version"]
        .as_str()
        .is_none_or(|version| version.starts_with("legacy"));
    has(regex!("(?m)^(accept_score|grader_flags):"))
        || (is_declared && !has(regex!("(?m)^(max_score|scoring):")))
}

/// A legacy package has no time limit, unless DOMjudge's files give one.
fn seconds(shelf: &Shelf, root: &str, problem: &Yaml) -> Option<f64> {
    let in_ini = || {
        let ini = shelf.text(&format!("{root}domjudge-problem.ini"))?;
        regex!(r#"(?m)^\s*timelimit\s*=\s*['"]?([\d.]+)"#).captures(ini)?[1].parse().ok()
    };
    let in_file = || shelf.text(&format!("{root}.timelimit"))?.trim().parse().ok();
    number(&problem["limits"]["time_limit"]).or_else(in_file).or_else(in_ini)
}

/// How the default output validator compares under these flags. `None` if it has no such flags.
fn comparison(flags: &[String]) -> Option<Comparison> {
    let mut comparison =
        Comparison { layout: Layout::Words, ignores_case: true, ..Comparison::default() };
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut error = || flags.next()?.parse().ok().map(Some);
        match &**flag {
            "case_sensitive" => comparison.ignores_case = false,
            "space_change_sensitive" => comparison.layout = Layout::Exact,
            "float_absolute_tolerance" => comparison.absolute_error = error()?,
            "float_relative_tolerance" => comparison.relative_error = error()?,
            "float_tolerance" => {
                [comparison.absolute_error, comparison.relative_error] = [error()?; 2]
            }
            _ => return None,
        }
    }
    Some(comparison)
}

struct Reader<'a> {
    shelf: &'a Shelf<'a>,
    is_legacy: bool,
    problem: &'a Yaml,
    limits: Limits,
    pack: Pack,
    /// The validator's flags for each folder of tests.
    flags: BTreeSet<Vec<String>>,
    /// The folders that have been read, each with all the tests that it needs to pass.
    groups: Vec<(String, Vec<usize>)>,
}

impl Reader<'_> {
    /// Reads the tests under `folder`. `outer` has the settings of the folders around it, the nearest first.
    fn group(&mut self, folder: &str, outer: &[&Yaml]) -> Result<Scoring, Message> {
        let shelf = self.shelf;
        let group_settings = match shelf.settings(&format!("{folder}test_group.yaml"))? {
            Yaml::Null => shelf.settings(&format!("{folder}testdata.yaml"))?,
            settings => settings,
        };
        let settings = [&[&group_settings], outer].concat();
        let inherited = |key: &str| {
            settings
                .iter()
                .map(|settings| &settings[key])
                .find(|value| !value.is_badvalue())
                .unwrap_or(&Yaml::Null)
        };
        let mut parts = Vec::new();
        let here =
            shelf.under(folder).filter(|(path, _)| folder_of(path) == folder && !outer.is_empty());
        for pair in pairs(here.filter(|(path, _)| !path.ends_with(".out"))) {
            if pair.output.is_none() {
                self.pack.unanswered.push(pair.input);
                continue;
            }
            parts.push(Scoring::Test(
                self.pack.tests.len(),
                number(inherited("accept_score")).unwrap_or(1.0),
            ));
            self.pack.tests.push(FoundTest {
                input: Some(pair.input),
                output: pair.output,
                limits: self.limits,
            });
            let flags = [
                &self.problem["validator_flags"],
                inherited("output_validator_flags"),
                inherited("output_validator_args"),
            ];
            self.flags.insert(flags.into_iter().flat_map(words).collect());
        }
        let inner = shelf
            .under(folder)
            .filter_map(|(path, _)| Some(path[folder.len()..].split_once('/')?.0));
        let is_of_tests = |name: &&str| {
            !name.ends_with(".files") && (!outer.is_empty() || ["sample", "secret"].contains(name))
        };
        let grader_flags = words(inherited("grader_flags"));
        for name in inner.filter(is_of_tests).collect::<BTreeSet<_>>() {
            let group = self.group(&format!("{folder}{name}/"), &settings)?;
            let is_ignored = outer.is_empty()
                && name == "sample"
                && (!self.is_legacy || grader_flags.contains(&"ignore_sample".into()));
            parts.extend((!is_ignored && !group.tests().is_empty()).then_some(group));
        }
        let group = match self.is_legacy {
            true => legacy_group(parts, &grader_flags, inherited("on_reject")),
            false => self.newer_group(parts, &group_settings, outer.len()),
        };
        self.groups.push((folder.into(), group.tests()));
        Ok(group)
    }

    /// `depth` is 1 for `secret`, and 2 for a group in it.
    fn newer_group(&self, parts: Vec<Scoring>, group_settings: &Yaml, depth: usize) -> Scoring {
        let setting = |key: &str, draft_key: &str| {
            Some(&group_settings[key])
                .filter(|value| !value.is_badvalue())
                .unwrap_or(&group_settings["scoring"][draft_key])
        };
        let required = words(setting("require_pass", "require_pass"));
        let is_required =
            |folder: &str| required.iter().any(|name| folder.ends_with(&format!("data/{name}/")));
        let needs = self
            .groups
            .iter()
            .filter(|(folder, _)| is_required(folder))
            .flat_map(|(_, tests)| tests.clone())
            .collect();
        let points = number(setting("max_score", "score")).or((depth == 1).then_some(100.0));
        let rule = setting("score_aggregation", "aggregation").as_str().unwrap_or(if depth > 1 {
            "pass-fail"
        } else {
            "sum"
        });
        // A folder that is no group has been given no points.
        let has_scored_groups = parts
            .iter()
            .any(|part| matches!(part, Scoring::Group(_)) && part.points(&|_| true) > 0.0);
        let tests: Vec<usize> = parts.iter().flat_map(Scoring::tests).collect();
        let points = points.unwrap_or(0.0);
        match rule {
            "sum" if has_scored_groups => Scoring::group(GroupRule::Sum, parts, needs),
            "min" if has_scored_groups => Scoring::group(GroupRule::Min, parts, needs),
            "sum" => Scoring::group(
                GroupRule::Mean,
                tests.iter().map(|&test| Scoring::Test(test, points)).collect(),
                needs,
            ),
            _ => Scoring::all_of(&tests, points, needs),
        }
    }
}

fn legacy_group(parts: Vec<Scoring>, grader_flags: &[String], on_reject: &Yaml) -> Scoring {
    let rule = grader_flags.iter().rev().find_map(|flag| match &**flag {
        "sum" => Some(GroupRule::Sum),
        "avg" => Some(GroupRule::Mean),
        "min" => Some(GroupRule::Min),
        "max" => Some(GroupRule::Max),
        _ => None,
    });
    let stops_at_failure = on_reject.as_str() != Some("continue");
    Scoring::Group(TestGroup {
        rule: rule.unwrap_or(GroupRule::Sum),
        parts,
        stops_at_failure,
        needs: Vec::new(),
    })
}

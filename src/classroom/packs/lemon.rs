//! LemonLime's `.cdf`, which is JSON and holds a whole contest. Its tests lie in `data/` beside it.

use super::shelf::{
    Shelf, bad_setting, folder_of, limited, list, needs_checker, number, other_kind,
};
use super::{FoundTest, Pack};
use crate::base::message::Message;
use crate::classroom::intake::paths::has_ending;
use crate::problem::{Comparison, FileNames, GroupRule, Layout, Limits, Marking, Scoring};
use yaml_rust2::Yaml;

/// Among a case's inputs, this after a number stands for the case with that number.
const DEPENDENCE: &str = "_lemon_SUbtaskDEPENDENCE_fLAg";

pub fn is_contest(path: &str) -> bool {
    has_ending(path, &["cdf"])
}

pub fn data_folder(contest: &str) -> String {
    format!("{}data/", folder_of(contest))
}

pub fn take(shelf: &mut Shelf) -> Vec<Pack> {
    let mut packs = Vec::new();
    for path in shelf.named(is_contest) {
        let old = Message::new("pack-old-lemon").quote("file", &path);
        let is_binary = shelf.text(&path).is_some_and(|text| !text.trim_start().starts_with('{'));
        let contest = match if is_binary { Err(old) } else { shelf.settings(&path) } {
            Ok(contest) if list(&contest["tasks"]).is_empty() => continue,
            contest => contest,
        };
        match contest {
            Err(refusal) => {
                let data = shelf.take_under(&data_folder(&path), |_| true);
                let files = data.into_iter().chain(shelf.index(&path)).collect();
                packs.push(Pack { files, ..Pack::refused("", refusal) });
            }
            Ok(contest) => packs.extend(list(&contest["tasks"]).iter().map(|task| {
                let name =
                    task["sourceFileName"].as_str().or(task["problemTitle"].as_str()).unwrap_or("");
                let pack =
                    read(shelf, &path, task).unwrap_or_else(|refusal| Pack::refused(name, refusal));
                let title = task["problemTitle"].as_str().map(String::from);
                Pack { name: name.into(), title, files: files_of(shelf, &path, task), ..pack }
            })),
        }
        shelf.take_under(folder_of(&path), |_| true);
    }
    packs
}

/// The contest's own file, and those that a task names.
fn files_of(shelf: &Shelf, path: &str, task: &Yaml) -> Vec<usize> {
    let cases = list(&task["testCases"]).iter();
    let tests = cases.flat_map(|case| ["inputFiles", "outputFiles"].map(|key| list(&case[key])));
    let others = ["specialJudge", "interactor", "grader"].map(|key| &task[key]);
    let (names, data) = (tests.flatten().chain(others).filter_map(Yaml::as_str), data_folder(path));
    names.filter_map(|name| shelf.listed(path, &data, name).ok()).chain(shelf.index(path)).collect()
}

fn read(shelf: &Shelf, path: &str, task: &Yaml) -> Result<Pack, Message> {
    if number(&task["taskType"]).is_some_and(|kind| kind != 0.0) {
        return Err(other_kind(path));
    }
    let comparison = comparison(task).ok_or_else(|| needs_checker(path))?;
    let required = |stream: &str, name: &str| {
        task[name].as_str().filter(|_| task[stream].as_bool() == Some(false)).map(String::from)
    };
    let (input, output) = (
        required("standardInputCheck", "inputFileName"),
        required("standardOutputCheck", "outputFileName"),
    );
    let file_names = Some(FileNames { input, output }).filter(FileNames::are_plain);
    let file_names = file_names.ok_or_else(|| bad_setting(path, "inputFileName"))?;
    let data = data_folder(path);
    let (mut tests, mut cases) = (Vec::new(), Vec::<Scoring>::new());
    for case in list(&task["testCases"]) {
        let names = |key: &str| list(&case[key]).iter().filter_map(Yaml::as_str);
        let limits =
            limited(Limits::default(), number(&case["timeLimit"]), number(&case["memoryLimit"]));
        let first = tests.len();
        for (input, output) in
            names("inputFiles").filter(|name| !name.ends_with(DEPENDENCE)).zip(names("outputFiles"))
        {
            let [input, output] = [input, output].map(|name| shelf.listed(path, &data, name));
            tests.push(FoundTest { input: Some(input?), output: Some(output?), limits });
        }
        let earlier = |name: &str| {
            cases.get(name.strip_suffix(DEPENDENCE)?.parse::<usize>().ok()?.checked_sub(1)?)
        };
        let needs = names("inputFiles").filter_map(earlier).flat_map(Scoring::tests).collect();
        let case_tests: Vec<usize> = (first..tests.len()).collect();
        cases.push(Scoring::all_of(&case_tests, number(&case["fullScore"]).unwrap_or(0.0), needs));
    }
    let scoring = Some(Scoring::group(GroupRule::Sum, cases, Vec::new()));
    let marking = Marking { file_names, comparison, scoring };
    Ok(Pack { judge: Some("LemonLime"), tests, marking, ..Pack::default() })
}

/// `None` if the task needs a checker of its own.
fn comparison(task: &Yaml) -> Option<Comparison> {
    let laid_out = |layout| Comparison { layout, ..Comparison::default() };
    let is_usual_diff =
        task["diffArguments"].as_str().is_none_or(|flags| flags.contains("--ignore-space-change"));
    Some(match number(&task["comparisonMode"]).unwrap_or(1.0) as i64 {
        0 => laid_out(Layout::Exact),
        1 => laid_out(Layout::WordsByLine),
        2 if is_usual_diff => laid_out(Layout::WordsByLine),
        3 => {
            let error = Some(10f64.powi(-(number(&task["realPrecision"]).unwrap_or(3.0) as i32)));
            Comparison { absolute_error: error, relative_error: error, ..laid_out(Layout::Words) }
        }
        _ => return None,
    })
}

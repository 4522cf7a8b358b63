//! The tests that students may see.

use super::pairs::{Pair, pairs};
use super::shelf::{Shelf, folder_of, limited};
use super::{Pack, kattis};
use crate::problem::{Comparison, CustomProblem, CustomTest, FileNames, Limits, Marking};
use regex_lite::Regex;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// A pattern for what people call a sample.
pub const SAMPLE_WORD: &str = "(?:samples?|examples?|[样樣范範示]例)";

/// A sample is printed on a sheet and travels in a link.
const MOST_SAMPLE_BYTES: usize = 16 << 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Sample {
    pub input: String,
    pub output: String,
}

/// How a program is judged on the samples. It tells nothing of the other tests.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SampleRules {
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub file_names: Option<FileNames>,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub comparison: Option<Comparison>,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub time_ms: Option<f64>,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub memory_mib: Option<f64>,
}

/// A problem whose tests are just these samples, which count the same.
pub fn samples_problem(samples: Vec<Sample>, like: SampleRules) -> CustomProblem {
    let limits = limited(Limits::default(), like.time_ms, like.memory_mib);
    let test = |(Sample { input, output }, number): (Sample, usize)| CustomTest {
        name: format!("sample{number}.in"),
        input,
        output,
        limits,
    };
    let marking = Marking {
        file_names: like.file_names.filter(FileNames::are_plain).unwrap_or_default(),
        comparison: like.comparison.unwrap_or_default(),
        scoring: None,
    };
    CustomProblem { tests: samples.into_iter().zip(1..).map(test).collect(), marking }
}

/// The pairs of files that the pack plainly calls samples. `shelf` holds only its files.
pub fn in_files(shelf: &Shelf, pack: &Pack) -> Vec<Sample> {
    let mut tests = pairs(shelf.under(""));
    tests.retain(|test| test.output.is_some());
    let named = match pack.judge {
        Some(kattis::JUDGE) => {
            tests.iter().filter(|test| folder_of(&test.key).ends_with("data/sample/")).collect()
        }
        _ => named_as_samples(&tests, &pack.name.to_lowercase()),
    };
    let text = |index: usize| {
        let file = &shelf.files[index];
        (file.flaw.is_none() && file.text.len() <= MOST_SAMPLE_BYTES).then(|| file.text.clone())
    };
    let sample =
        |test: &Pair| Some(Sample { input: text(test.input)?, output: text(test.output?)? });
    named.into_iter().filter_map(sample).collect()
}

/// A name that every test has tells none apart: it may be the problem's own, as in `example/1.in`.
fn named_as_samples<'a>(tests: &'a [Pair], problem: &str) -> Vec<&'a Pair> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!(r"^[\d ._-]*{SAMPLE_WORD}([^a-z]|$)")).expect("the pattern is sound")
    });
    let is_sample_name = |name: &str| NAME.is_match(name.strip_prefix(problem).unwrap_or(name));
    let is_shared = |folder: &&str| tests.iter().all(|test| test.key.starts_with(folder));
    let first = tests.first().map_or("", |test| &test.key);
    let shared = first.rmatch_indices('/').map(|(slash, _)| &first[..=slash]).find(is_shared);
    let is_sample = |test: &&Pair| {
        let inside = &test.key[shared.map_or(0, str::len)..];
        inside.split('/').any(is_sample_name)
            && !regex!("secret|hidden|private|隐藏|隱藏").is_match(inside)
    };
    let named: Vec<_> = tests.iter().filter(is_sample).collect();
    if named.len() < tests.len() { named } else { Vec::new() }
}

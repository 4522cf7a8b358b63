//! What a problem's tests are worth: alone, or in subtasks.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Scoring {
    /// The test with this index earns so many points.
    Test(usize, f64),
    Group(TestGroup),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TestGroup {
    pub rule: GroupRule,
    pub parts: Vec<Scoring>,
    /// Whether the parts after one with a failed test earn nothing.
    pub stops_at_failure: bool,
    /// The group earns nothing unless these tests pass too.
    pub needs: Vec<usize>,
}

named! {
    /// How a group's points come from those of its parts.
    #[derive(Deserialize)]
    GroupRule {
        Sum = "sum",
        Min = "min",
        Max = "max",
        Mean = "mean",
    }
}

impl Scoring {
    pub fn group(rule: GroupRule, parts: Vec<Scoring>, needs: Vec<usize>) -> Scoring {
        Scoring::Group(TestGroup { rule, parts, stops_at_failure: false, needs })
    }

    /// So many points if every one of `tests` passes.
    pub fn all_of(tests: &[usize], points: f64, needs: Vec<usize>) -> Scoring {
        let parts = tests.iter().map(|&test| Scoring::Test(test, points));
        Scoring::group(GroupRule::Min, parts.collect(), needs)
    }

    /// Every test that must pass for all its points, each once.
    pub fn tests(&self) -> Vec<usize> {
        let mut tests = match self {
            Scoring::Test(test, _) => vec![*test],
            Scoring::Group(group) => {
                group.parts.iter().flat_map(Scoring::tests).chain(group.needs.clone()).collect()
            }
        };
        tests.sort_unstable();
        tests.dedup();
        tests
    }

    pub fn points(&self, passes: &dyn Fn(usize) -> bool) -> f64 {
        let TestGroup { rule, parts, stops_at_failure, needs } = match self {
            Scoring::Test(test, points) => return if passes(*test) { *points } else { 0.0 },
            Scoring::Group(group) => group,
        };
        if parts.is_empty() || !needs.iter().all(|&test| passes(test)) {
            return 0.0;
        }
        let has_failed =
            |part: &Scoring| *stops_at_failure && !part.tests().into_iter().all(passes);
        let counted = parts.iter().position(has_failed).map_or(parts.len(), |failed| failed + 1);
        let points = parts[..counted].iter().map(|part| part.points(passes));
        match rule {
            GroupRule::Sum => points.sum(),
            GroupRule::Mean => points.sum::<f64>() / parts.len() as f64,
            GroupRule::Min => points.fold(f64::INFINITY, f64::min),
            GroupRule::Max => points.fold(0.0, f64::max),
        }
    }
}

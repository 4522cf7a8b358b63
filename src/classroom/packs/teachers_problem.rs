//! A whole problem, read from its pack.

use super::samples::{self, Sample, SampleRules};
use super::shelf::{Shelf, limited};
use super::statement::{self, Statement};
use super::{Pack, find_packs};
use crate::classroom::intake::ClassFile;
use crate::problem::{CustomProblem, FileNames, Limits, Marking};
use serde::{Deserialize, Serialize};

/// What the teacher has set, which overrides the pack.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProblemSettings {
    /// Which pack, of several.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub name: Option<String>,
    /// Programs must read `NAME.in` and write `NAME.out`.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub file_name: Option<String>,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub time_ms: Option<f64>,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub memory_mib: Option<f64>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TeachersProblem {
    pub pack: Pack,
    /// Ready to judge. It has no tests if the pack is refused or flawed.
    pub custom: CustomProblem,
    /// The pack's name, if it has no title.
    pub title: String,
    /// What a student's program for it may be called.
    pub program_names: Vec<String>,
    /// Markdown, without the title and the samples; or empty.
    pub statement: String,
    pub samples: Vec<Sample>,
    pub sample_rules: SampleRules,
    /// The most that any test allows.
    pub time_ms: u32,
    pub memory_mib: u32,
}

/// Every pack among files that are all the teacher's.
pub fn teachers_packs(files: &[ClassFile]) -> Vec<Pack> {
    find_packs(files, &Vec::from_iter(0..files.len()))
}

impl TeachersProblem {
    /// `None` if there is no pack, or there are several and the settings name none of them.
    pub fn read(files: &[ClassFile], settings: &ProblemSettings) -> Option<TeachersProblem> {
        let mut packs = teachers_packs(files);
        let chosen = Pack::choose(&packs, settings.name.as_deref())?;
        let statements = statement::of_each(&Shelf::new(files, &packs[chosen].files), &packs);
        let Statement { title, text, mut samples } =
            Statement::read(&Shelf::new(files, &statements[chosen]));
        let pack = packs.swap_remove(chosen);
        for sample in samples::in_files(&Shelf::new(files, &pack.files), &pack) {
            let is_same =
                |other: &Sample| other.input.split_whitespace().eq(sample.input.split_whitespace());
            if !samples.iter().any(is_same) {
                samples.push(sample);
            }
        }
        let custom = settings.applied_to(&pack, files);
        let most = |limit: fn(Limits) -> u32| {
            let limits = custom.tests.iter().map(|test| limit(test.limits));
            limits.max().unwrap_or(limit(settings.limits(Limits::default())))
        };
        let (time_ms, memory_mib) =
            (most(|limits| limits.time_ms), most(|limits| limits.memory_mib));
        let sample_rules = SampleRules {
            file_names: Some(custom.marking.file_names.clone()),
            comparison: Some(custom.marking.comparison),
            time_ms: Some(time_ms.into()),
            memory_mib: Some(memory_mib.into()),
        };
        let title = title.or(pack.title.clone()).unwrap_or(pack.name.clone());
        Some(TeachersProblem {
            program_names: pack.names(files),
            pack,
            custom,
            title,
            statement: text,
            samples,
            sample_rules,
            time_ms,
            memory_mib,
        })
    }
}

impl ProblemSettings {
    fn limits(&self, usual: Limits) -> Limits {
        limited(usual, self.time_ms, self.memory_mib)
    }

    fn applied_to(&self, pack: &Pack, files: &[ClassFile]) -> CustomProblem {
        let mut problem = match pack.refusal.is_none() && pack.flawed.is_none() {
            true => pack.problem(files),
            false => CustomProblem {
                tests: Vec::new(),
                marking: Marking { scoring: None, ..pack.marking.clone() },
            },
        };
        problem.tests.iter_mut().for_each(|test| test.limits = self.limits(test.limits));
        if let Some(names) = self.file_name.as_deref().and_then(FileNames::of_problem) {
            problem.marking.file_names = names;
        }
        problem
    }
}

//! A teacher's tests, as the judges lay them out: Hydro, Luogu, LemonLime, Kattis, or in plain pairs.

mod hydro;
mod kattis;
mod lemon;
mod luogu;
mod pairs;
mod plain;
mod sample_blocks;
mod samples;
mod shelf;
mod statement;
mod teachers_problem;

use crate::base::message::Message;
use crate::classroom::intake::ClassFile;
use crate::classroom::intake::paths::{file_name, stem_of};
use crate::problem::{CustomProblem, CustomTest, Limits, Marking};
pub use samples::{Sample, SampleRules, samples_problem};
use serde::Serialize;
use shelf::Shelf;
pub use statement::is_statement;
use std::collections::{BTreeSet, HashMap};
pub use teachers_problem::{ProblemSettings, TeachersProblem, teachers_packs};

/// One test. Its files are given by their indices.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FoundTest {
    /// `None` stands for an empty file.
    pub input: Option<usize>,
    pub output: Option<usize>,
    pub limits: Limits,
}

/// The tests of one problem.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Pack {
    /// What tells it from the other problems that came with it.
    pub name: String,
    /// What its settings call it, if they hold several problems.
    #[serde(skip)]
    pub title: Option<String>,
    /// All its files in order, even if it is refused: tests, settings, statement and checker.
    pub files: Vec<usize>,
    /// The judge whose settings it has, if any.
    pub judge: Option<&'static str>,
    pub tests: Vec<FoundTest>,
    pub marking: Marking,
    /// Inputs that are left out for want of an answer.
    pub unanswered: Vec<usize>,
    /// Why it cannot be used, since every score would be wrong.
    pub refusal: Option<Message>,
    /// A file of it that has no text, which is another reason.
    pub flawed: Option<usize>,
}

/// Every problem whose tests are among the files with these indices.
pub fn find_packs(files: &[ClassFile], indices: &[usize]) -> Vec<Pack> {
    let mut shelf = Shelf::new(files, indices);
    let mut packs = lemon::take(&mut shelf);
    packs.extend(kattis::take(&mut shelf));
    packs.extend(hydro::take(&mut shelf));
    packs.extend(plain::take(&mut shelf, packs.is_empty()));
    let statements = statement::of_each(&Shelf::new(files, indices), &packs);
    let mut namesakes = HashMap::<_, usize>::new();
    for (pack, statement) in packs.iter_mut().zip(statements) {
        pack.files.extend(statement);
        pack.files.sort_unstable();
        pack.files.dedup();
        // A pack is chosen by its name.
        let count = namesakes.entry(pack.name.to_ascii_lowercase()).or_default();
        *count += 1;
        if *count > 1 {
            pack.name += &format!(" ({count})");
        }
        let mut used = pack.tests.iter().flat_map(|test| test.input.into_iter().chain(test.output));
        pack.flawed = used.find(|&index| files[index].flaw.is_some());
    }
    packs
}

/// The paths that are parts of a whole problem as Kattis, Hydro or LemonLime packs it. They are no student's work.
pub fn packaged<'a>(paths: &[&'a str]) -> BTreeSet<&'a str> {
    let slashed: Vec<_> = paths.iter().map(|path| path.replace('\\', "/")).collect();
    let kattis: BTreeSet<_> = slashed.iter().filter_map(|path| kattis::root_of(path)).collect();
    let described: BTreeSet<_> = slashed
        .iter()
        .filter_map(|path| {
            path.strip_suffix("problem.yaml").or(path.strip_suffix("testdata/config.yaml"))
        })
        .collect();
    let contests = slashed.iter().filter(|path| lemon::is_contest(path));
    let lemon: Vec<_> = contests.map(|path| lemon::data_folder(path)).collect();
    let hydro = slashed.iter().filter_map(|path| hydro::root_of(path));
    let hydro: BTreeSet<_> = hydro.filter(|root| described.contains(root)).collect();
    let is_packaged = |path: &str| {
        kattis.iter().any(|root| path.strip_prefix(root).is_some_and(kattis::is_part))
            || hydro.iter().any(|root| path.strip_prefix(root).is_some_and(hydro::is_part))
            || lemon::is_contest(path)
            || lemon.iter().any(|data| path.starts_with(data))
    };
    paths
        .iter()
        .zip(&slashed)
        .filter(|(_, path)| is_packaged(path))
        .map(|(path, _)| *path)
        .collect()
}

impl Pack {
    fn refused(name: &str, refusal: Message) -> Pack {
        Pack { name: name.into(), refusal: Some(refusal), ..Pack::default() }
    }

    /// The index of the one with this name, or else of the only one.
    pub fn choose(packs: &[Pack], name: Option<&str>) -> Option<usize> {
        let named = name
            .and_then(|name| packs.iter().position(|pack| pack.name.eq_ignore_ascii_case(name)));
        named.or((packs.len() == 1).then_some(0))
    }

    /// What a student may have named its program: its own name, or that of its files.
    pub fn names(&self, files: &[ClassFile]) -> Vec<String> {
        let test = self.tests.first().and_then(|test| test.input).map(|index| &files[index].path);
        let stems = test.into_iter().chain(&self.marking.file_names.input).map(|path| {
            stem_of(path).trim_end_matches(|c: char| c.is_ascii_digit() || "-_.".contains(c))
        });
        stems.chain([&*self.name]).map(String::from).collect()
    }

    pub fn other_names(packs: &[Pack], chosen: usize) -> Vec<String> {
        let names = packs.iter().map(|pack| pack.name.clone());
        names.filter(|name| !name.eq_ignore_ascii_case(&packs[chosen].name)).collect()
    }

    pub fn problem(&self, files: &[ClassFile]) -> CustomProblem {
        let text =
            |index: Option<usize>| index.map_or(String::new(), |index| files[index].text.clone());
        let test = |&FoundTest { input, output, limits }: &FoundTest| CustomTest {
            name: input.or(output).map_or("", |index| file_name(&files[index].path)).into(),
            input: text(input),
            output: text(output),
            limits,
        };
        CustomProblem {
            tests: self.tests.iter().map(test).collect(),
            marking: self.marking.clone(),
        }
    }
}

//! The tests of the teacher's own problem: those that `--tests` names, or else any among the hand-ins.

use crate::class::flaw_of;
use crate::failure::{Failure, InFile, printable};
use crate::findings::words;
use crate::{args, console, files, hand_ins};
use clap::ArgMatches;
use leitai::classroom::{ClassFile, Pack, teachers_packs};
use leitai::problem::{CustomProblem, FileNames};
use std::path::{Path, PathBuf};

/// What lies at `--tests`.
pub struct NamedTests {
    pub problem: CustomProblem,
    /// The files that were read.
    pub paths: Vec<PathBuf>,
    /// What the problem is called.
    pub names: Vec<String>,
    /// The names of the other problems there.
    pub others: Vec<String>,
}

/// `None` without `--tests`.
pub fn named(args: &ArgMatches) -> Result<Option<NamedTests>, Failure> {
    if args::listed_game(args).is_some() {
        let mut flags =
            [("tests-folder", "--tests"), ("problem", "--problem"), ("files", "--files")]
                .into_iter();
        return match flags.find(|(id, _)| args.contains_id(id)) {
            Some((_, flag)) => Err(Failure::Message(
                t!("tests-need-custom", "flag": flag, "game": CustomProblem::NAME),
            )),
            None => Ok(None),
        };
    }
    let Some(path) = args.get_one::<PathBuf>("tests-folder") else { return Ok(None) };
    let is_folder = path.metadata().in_file(path)?.is_dir();
    let paths = if is_folder { hand_ins::files_in(path)? } else { vec![path.clone()] };
    let files = files::unpack(&paths, path, |_| true)?;
    if let [only] = &files[..] {
        refuse_flawed(only)?;
    }
    let packs = teachers_packs(&files);
    let chosen = choose(args, &packs, path)?;
    let problem = problem_of(args, &packs[chosen], &files, path)?;
    let mut names = packs[chosen].names(&files);
    names.extend(["problem", "files"].iter().filter_map(|id| args.get_one::<String>(id).cloned()));
    Ok(Some(NamedTests { problem, paths, names, others: Pack::other_names(&packs, chosen) }))
}

pub fn among_hand_ins(
    args: &ArgMatches,
    packs: &[Pack],
    files: &[ClassFile],
) -> Result<CustomProblem, Failure> {
    let place = Path::new("--tests");
    problem_of(args, &packs[choose(args, packs, place)?], files, place)
}

pub fn problem_name(args: &ArgMatches) -> Option<&str> {
    args.get_one::<String>("problem").map(String::as_str)
}

fn choose(args: &ArgMatches, packs: &[Pack], place: &Path) -> Result<usize, Failure> {
    let names: Vec<_> = packs.iter().map(|pack| printable(&pack.name)).collect();
    Pack::choose(packs, problem_name(args)).ok_or_else(|| match packs {
        [] => Failure::in_file(place, t!("no-own-tests")),
        _ => Failure::Message(t!("several-problems", "names": names.join(", "))),
    })
}

/// A pack that cannot be used whole stops the call, since every score would be wrong.
fn problem_of(
    args: &ArgMatches,
    pack: &Pack,
    files: &[ClassFile],
    place: &Path,
) -> Result<CustomProblem, Failure> {
    if let Some(refusal) = &pack.refusal {
        return Err(Failure::Message(words(refusal)));
    }
    pack.flawed.map_or(Ok(()), |file| refuse_flawed(&files[file]))?;
    for &input in &pack.unanswered {
        console::log_note(&t!("test-without-answer", "file": printable(&files[input].path)));
    }
    let mut problem = pack.problem(files);
    if problem.tests.is_empty() {
        return Err(Failure::in_file(place, t!("no-own-tests")));
    } else if let Some(name) = args.get_one::<String>("files") {
        let refusal =
            || Failure::Message(t!("usage-bad-value", "arg": "--files", "value": printable(name)));
        problem.marking.file_names = FileNames::of_problem(name).ok_or_else(refusal)?;
    }
    if let Some(judge) = pack.judge {
        console::log_note(&t!("pack-settings", "judge": judge));
    }
    Ok(problem)
}

fn refuse_flawed(file: &ClassFile) -> Result<(), Failure> {
    flaw_of(file).map_or(Ok(()), |why| Err(Failure::in_file(file.path.as_ref(), why)))
}

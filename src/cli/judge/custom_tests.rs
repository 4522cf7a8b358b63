//! The tests of the teacher's own problem: those that `--tests` names, or else any among the hand-ins.

use crate::class::{Class, flaw_of};
use crate::failure::{Failure, InFile, printable};
use crate::{args, console, files, hand_ins};
use clap::ArgMatches;
use leitai::classroom::{ClassFile, FoundTest, find_tests};
use leitai::problem::{CustomProblem, CustomTest};
use std::path::{Path, PathBuf};

/// The custom problem's tests, and the files that were read for them. Both are empty for a game.
pub fn find(args: &ArgMatches, class: &Class) -> Result<(Vec<CustomTest>, Vec<PathBuf>), Failure> {
    let tests_path = args.get_one::<PathBuf>("tests-folder");
    let (tests, paths) = match (args::listed_game(args), tests_path) {
        (Some(_), None) => return Ok(Default::default()),
        (Some(_), Some(_)) => {
            return Err(Failure::Message(t!("tests-need-custom", "game": CustomProblem::NAME)));
        }
        (None, Some(tests_path)) => {
            let is_folder = tests_path.metadata().in_file(tests_path)?.is_dir();
            let paths =
                if is_folder { hand_ins::files_in(tests_path)? } else { vec![tests_path.clone()] };
            let files = files::unpack(&paths, tests_path, |_| true)?;
            if let [only] = &files[..] {
                text_of(only)?;
            }
            (read(&files, &find_tests(&files))?, paths)
        }
        (None, None) => (read(&class.files, &class.sorted.tests)?, Vec::new()),
    };
    if tests.is_empty() {
        let tests_path = tests_path.map_or(Path::new("--tests"), PathBuf::as_path);
        return Err(Failure::in_file(tests_path, t!("no-own-tests")));
    }
    Ok((tests, paths))
}

/// A test that cannot be read stops the call, since every score would be wrong without it.
fn read(files: &[ClassFile], found: &[FoundTest]) -> Result<Vec<CustomTest>, Failure> {
    let mut tests = Vec::new();
    for test in found {
        let input = &files[test.input];
        let name = input.path.rsplit(['/', '\\']).next().unwrap_or("").into();
        match test.output {
            Some(at) => tests.push(CustomTest {
                name,
                input: text_of(input)?,
                output: text_of(&files[at])?,
            }),
            None => console::log_note(&t!("test-without-answer", "file": printable(&input.path))),
        }
    }
    Ok(tests)
}

fn text_of(file: &ClassFile) -> Result<String, Failure> {
    flaw_of(file)
        .map_or(Ok(file.text.clone()), |why| Err(Failure::in_file(file.path.as_ref(), why)))
}

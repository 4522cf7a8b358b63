//! The students' files that a call names.

use super::command_line::locate;
use super::commands::Commands;
use super::custom_tests::{NamedTests, problem_name};
use super::source_file::on_disk;
use crate::class::Class;
use crate::failure::Failure;
use crate::{args, files, hand_ins};
use clap::ArgMatches;
use leitai::classroom::gradebook::HandInKind;
use leitai::classroom::{ClassFile, Sorter, is_paperwork, language_of};
use std::path::{Path, PathBuf};

/// The path of the students' files, or `None` if the call judges the user's own command.
pub fn path(args: &ArgMatches) -> Option<&PathBuf> {
    args.get_one("each").or(args.get_one("source"))
}

/// A class with at least one program, and every file that was found. The user's own command makes
/// a class of one.
pub fn find(
    args: &ArgMatches,
    commands: &Commands,
    tests: Option<&NamedTests>,
) -> Result<(Class, Vec<PathBuf>), Failure> {
    let Some(given_path) = path(args) else {
        let command =
            ClassFile { path: commands.name.clone(), counts: Some(true), ..Default::default() };
        let sorter = Sorter { is_program: Some(&|_| true), ..Sorter::default() };
        return Ok((Class::sort(args, vec![command], sorter, HandInKind::Programs)?, Vec::new()));
    };
    let found = hand_ins::find(args, &[given_path])?;
    // The user's own commands get the files of a folder as they are, zips too.
    let is_opened =
        |path: &Path| !files::is_archive(path) || !commands.are_given || path == given_path;
    let mut files = files::unpack(&found, given_path, is_opened)?;
    if let [only] = &mut files[..]
        && given_path == Path::new(&only.path)
    {
        only.counts = Some(true);
    }

    let has_sources = files.iter().any(|file| language_of(file).is_some());
    let can_run =
        |file: &ClassFile| on_disk(file).is_some_and(|path| locate(path.as_ref()).is_ok());
    let has_programs = !has_sources && files.iter().any(can_run);
    let is_program = |file: &ClassFile| {
        // Beside sources, a binary is only what one of them was built into.
        let is_taken = (commands.takes_any_file() || has_programs) && !is_paperwork(file);
        language_of(file).is_some()
            || (is_taken && on_disk(file).is_some())
            || (can_run(file) && file.text.starts_with("#!"))
    };
    let has_tests = args::listed_game(args).is_none();
    let sorter = Sorter {
        is_program: Some(&is_program),
        has_tests,
        problem_name: problem_name(args),
        own_names: tests.map_or(&[], |tests| &tests.names),
        other_problems: tests.map_or(&[], |tests| &tests.others),
        ..Sorter::default()
    };
    let class = Class::sort(args, files, sorter, HandInKind::Programs)?;
    let entries = || class.sorted.entries.iter();
    if entries().all(|entry| entry.files.is_empty()) {
        return Err(hand_ins::none_in(given_path));
    } else if entries().all(|entry| entry.programs.is_empty()) {
        let flawed = class.files.iter().find(|file| given_path == Path::new(&file.path));
        let flaw = flawed.filter(|_| files::is_archive(given_path)).and_then(crate::class::flaw_of);
        let none = || Failure::Message(t!("sources-are-not-programs"));
        return Err(flaw.map_or_else(none, |why| Failure::in_file(given_path, why)));
    }
    Ok((class, found))
}

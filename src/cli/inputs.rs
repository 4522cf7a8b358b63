//! The files that the flags name: the rules and the class list.

use crate::failure::{Failure, InFile, STDIN, printable};
use crate::{args, console, files, language};
use clap::ArgMatches;
use leitai::classroom::Student;
use leitai::classroom::{ClassFile, Flaw};
use leitai::game;
use leitai::problem::BatchProblem;
use leitai::settings;
use std::path::{Path, PathBuf};

/// The files that this call's flags name. They are neither marked as hand-ins nor overwritten.
pub fn named(args: &ArgMatches) -> Vec<PathBuf> {
    let path = |id| args.try_get_one(id).ok().flatten().cloned();
    ["input", "roster", "rules", "tests-folder"].into_iter().filter_map(path).collect()
}

/// The rules that `--rules` names, as a link holds them; empty for the problem's own.
pub fn rules(args: &ArgMatches) -> Result<String, Failure> {
    let Some(path) = args.get_one::<PathBuf>("rules") else { return Ok(String::new()) };
    let format = args::game(args).rules().ok_or_else(|| no_rules(args))?;
    format.link_from_file(&files::read(path, settings::FILE_LIMIT)?).in_file(path)
}

/// The batch problem under the teacher's rules, and those rules as a link holds them.
pub fn batch_problem(args: &ArgMatches) -> Result<(Box<dyn BatchProblem>, String), Failure> {
    let (game, rules) = (args::game(args), rules(args)?);
    Ok((game::batch_problem(game.name(), &rules).in_file(Path::new("--rules"))?, rules))
}

/// Refuses `--rules` for a problem whose tests always follow its own rules.
pub fn refuse_rules(args: &ArgMatches) -> Result<(), Failure> {
    if args.contains_id("rules") { Err(no_rules(args)) } else { Ok(()) }
}

fn no_rules(args: &ArgMatches) -> Failure {
    Failure::Message(t!("game-has-no-rules", "game": args::value::<String>(args, "game")))
}

/// The class list that `--roster` names, or an empty one.
pub fn roster(args: &ArgMatches) -> Result<Vec<Student>, Failure> {
    let Some(path) = args.get_one::<PathBuf>("roster") else { return Ok(Vec::new()) };
    if path.is_dir() {
        return Err(Failure::in_file(path, t!("io-folder")));
    } else if path != Path::new(STDIN) {
        path.metadata().in_file(path)?;
    }
    let text = match &files::unpack(std::slice::from_ref(path), path, |_| true)?[..] {
        [ClassFile { flaw: Some(flaw), .. }] => Err(*flaw),
        [list] => Ok(list.text.clone()),
        _ => Err(Flaw::Binary),
    };
    let text = text.map_err(|flaw| Failure::in_file(path, language::flaw(flaw)))?;
    let roster = leitai::classroom::read_roster(&text).in_file(path)?;
    console::log_notes(&roster.notes);
    if roster.value.is_empty() {
        console::log_note(&t!("empty-roster", "file": printable(path)));
    }
    Ok(roster.value)
}

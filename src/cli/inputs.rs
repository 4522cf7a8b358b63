//! The files that the flags name: the rules and the class list.

use crate::failure::{Failure, InFile};
use crate::{args, console, files};
use clap::ArgMatches;
use leitai::homework::{self, Assignment, Student, Subject};
use leitai::settings::{self, Named, Settings};
use leitai::{duel, iq, text};
use std::path::{Path, PathBuf};

/// Those of this call, which are neither marked as hand-ins nor written over.
pub fn named(args: &ArgMatches) -> Vec<PathBuf> {
    let path = |id| args.try_get_one(id).ok().flatten().cloned();
    ["input", "roster", "rules"].into_iter().filter_map(path).collect()
}

/// The rules that `--rules` names, or else the problem's own.
pub fn rules<R: Settings>(args: &ArgMatches) -> Result<R, Failure> {
    let Some(path) = args.get_one::<PathBuf>("rules") else { return Ok(R::default()) };
    R::from_file(&files::read(path, settings::FILE_LIMIT)?).in_file(path)
}

/// The duel or the IQ game under the teacher's rules.
pub struct Homework {
    pub subject: Subject,
    /// As a link holds them.
    pub rules: String,
    pub assignment: Box<dyn Assignment>,
}

/// Nothing for the zombie grid, which has no rules to set and no answer to hand in.
pub fn homework(args: &ArgMatches) -> Result<Option<Homework>, Failure> {
    let (subject, rules) = match Subject::named("", args::game(args)) {
        Ok(Subject::Duel) => (Subject::Duel, rules::<duel::Rules>(args)?.to_link()),
        Ok(Subject::Iq) => (Subject::Iq, rules::<iq::Rules>(args)?.to_link()),
        Err(_) => return refuse_rules(args).map(|()| None),
    };
    let assignment = homework::assignment(subject, &rules).in_file(Path::new("--rules"))?;
    Ok(Some(Homework { subject, rules, assignment }))
}

pub fn refuse_rules(args: &ArgMatches) -> Result<(), Failure> {
    if args.contains_id("rules") { Err(Failure::Message(t!("zombies-no-rules"))) } else { Ok(()) }
}

/// The class list that `--roster` names, or an empty one.
pub fn roster(args: &ArgMatches) -> Result<Vec<Student>, Failure> {
    let Some(path) = args.get_one::<PathBuf>("roster") else { return Ok(Vec::new()) };
    let roster = homework::read_roster(&files::read(path, text::MIB)?).in_file(path)?;
    console::log_notes(&roster.notes);
    Ok(roster.value)
}

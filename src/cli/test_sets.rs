//! `leitai tests` and `leitai deal`: inputs written to a folder or a zip.

use crate::destination::SetDestination;
use crate::failure::{Failure, Outcome, printable};
use crate::{args, console, inputs};
use clap::ArgMatches;
use leitai::problem::{Format, TestFile, TestSet};
use leitai::settings::Named;
use std::path::PathBuf;

/// The set that the flags ask for. Mistakes that it cannot catch are named on stderr.
fn batch_set(args: &ArgMatches) -> Result<TestSet, Failure> {
    let (problem, _) = inputs::batch_problem(args)?;
    let size = usize::from(*args::value::<u8>(args, "count"));
    let set = problem.test_set(*args::value(args, "seed"), size, !args.get_flag("any-reading"));
    if set.cases.is_empty() {
        return Err(Failure::Message(t!("no-fair-case")));
    }
    for id in &set.uncaught {
        let note = t!("uncaught", "mistake": format!("{} [{id}]", t!(format!("mistake-{id}"))));
        console::log_note(&note);
    }
    Ok(set)
}

/// Says that `flags` do nothing for this game, as `--count` does where the tests are fixed.
pub fn note_fixed_set(args: &ArgMatches, flags: &[&str]) {
    let game = args::value::<String>(args, "game");
    args::note_unused(args, flags, |flag| t!("unused-for-game", "flag": flag, "game": game));
}

pub fn run(args: &ArgMatches) -> Outcome {
    let format =
        Format::named("", args::value::<String>(args, "format")).expect("clap checks the format");
    write_set(args, || {
        let game = args::game(args);
        let set = match game.interactive() {
            None => batch_set(args)?,
            Some(interactive) if format == Format::Plain => {
                inputs::refuse_rules(args)?;
                note_fixed_set(args, &["count", "any-reading"]);
                interactive.test_set(*args::value(args, "seed"))
            }
            Some(_) => {
                return Err(Failure::Message(t!("interactive-plain-only", "game": game.name())));
            }
        };
        if let Some(most) = format.most_cases().filter(|&most| set.cases.len() > most) {
            console::log_note(&t!("too-many-for-hydro", "count": set.cases.len(), "most": most));
        }
        Ok(set.into_files(format))
    })
}

pub fn deal(args: &ArgMatches) -> Outcome {
    write_set(args, || {
        let (problem, _) = inputs::batch_problem(args)?;
        let seed: &String = args::value(args, "class-seed");
        let cases = args.get_one::<u8>("cases").map_or(1, |&cases| cases.into());
        if !problem.takes_several_cases() {
            note_fixed_set(args, &["cases"]);
        } else if cases > 1 {
            console::log_note(&t!("dealt-several"));
        }
        let roster = inputs::roster(args)?;
        let numbers: Vec<&str> = roster.iter().map(|student| &*student.number).collect();
        Ok(problem.deal_folders(seed, &numbers, Some(cases)))
    })
}

/// Checks `--out`, and only then makes the files.
fn write_set(args: &ArgMatches, make: impl FnOnce() -> Result<Vec<TestFile>, Failure>) -> Outcome {
    let path: &PathBuf = args::value(args, "out");
    let destination = SetDestination::check(path)?;
    let files = make()?;
    destination.write(&files)?;
    console::log(&t!("wrote-files", "count": files.len(), "path": printable(path)));
    Ok(true)
}

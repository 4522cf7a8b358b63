//! `leitai judge`: runs programs over a test set. This is no sandbox.

mod batch;
mod command_line;
mod interactive;
mod judged;
mod process;
mod program;
mod scratch;

use crate::failure::{Failure, Outcome, printable};
use crate::header::HEADER_NAME;
use crate::report::{self, Mark};
use crate::{args, console, csv_file, hand_ins, inputs, test_sets};
use clap::ArgMatches;
use judged::{Judged, Options, passes};
use leitai::homework::{self, Report};
use process::Limits;
use program::{Commands, Program};
use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

pub fn run(args: &ArgMatches) -> Outcome {
    let commands = Commands::new(args)?;
    let sources = sources(args, &commands)?;
    let read = [inputs::named(args), commands.paths(), sources.clone()].concat();
    let csv = csv_file::destination(args, &read)?;
    let roster = inputs::roster(args)?;
    let options = options(args);
    let homework = inputs::homework(args)?;
    let set = homework.as_ref().map(|homework| test_sets::set_for(homework, args)).transpose()?;
    let boards = if set.is_some() {
        Vec::new()
    } else {
        homework::zombie_boards(*args::value(args, "seed"))
    };
    let judge = |program: &Program| match homework.as_ref().zip(set.as_ref()) {
        Some((homework, set)) => batch::judge(&options, program, homework, &set.cases),
        None => interactive::judge(&options, program, &boards),
    };

    process::prepare_clean_up();
    let mut results = Vec::new();
    if sources.is_empty() {
        results.push((commands.name.clone(), judge(&commands.users_program())?));
    }
    for (done, source) in (1..).zip(&sources) {
        let program = commands.students_program(source)?;
        let judged = program.as_ref().map_or(Ok(Judged::build_failed()), judge)?;
        let verdict = t!(format!("verdict-{}", judged.verdict()));
        console::log(&format!("[{done}/{}] {} {verdict}", sources.len(), printable(source)));
        results.push((source.to_string_lossy().into(), judged));
    }

    let marked = results.iter().map(|(file, judged)| (file.clone(), judged.diagnosis.clone()));
    let report = Report::new(marked.collect(), &roster);
    let results: HashMap<String, Judged> = results.into_iter().collect();
    report::deliver(args, csv, &report, &|row, _| {
        let judged = &results[&row.file];
        Mark {
            verdict: judged.verdict(),
            link: judged.link.clone(),
            score: Some((judged.points, judged.cases.clone())),
        }
    })?;
    Ok(results.values().all(|judged| passes(judged.verdict())))
}

/// The files of `--each`, of which there is at least one; or none without that flag.
fn sources(args: &ArgMatches, commands: &Commands) -> Result<Vec<PathBuf>, Failure> {
    let Some(folder) = args.get_one::<PathBuf>("each") else { return Ok(Vec::new()) };
    let mut sources = hand_ins::find(args, &[folder])?;
    sources.retain(|source| source != folder && !source.ends_with(HEADER_NAME));
    if sources.is_empty() {
        return Err(hand_ins::none_in(folder));
    }
    commands.check_sources(&sources)?;
    Ok(sources)
}

fn options(args: &ArgMatches) -> Options<'_> {
    let time = Duration::from_millis(*args::value(args, "time-limit"));
    let bytes = *args::value::<u64>(args, "output-limit") << 10;
    Options {
        limits: Limits { time, printed: bytes, written: bytes },
        page: args::value::<String>(args, "page"),
        strict: args.get_flag("strict"),
        verbose: !args.contains_id("each"),
    }
}

//! `leitai judge`: runs programs over a test set. This is no sandbox.

mod batch;
mod command_line;
mod interactive;
mod judged;
mod process;
mod program;
mod scratch;

use crate::failure::{Failure, Outcome, printable};
use crate::report::{self, Marked};
use crate::{args, console, csv_file, hand_ins, header, inputs, test_sets};
use clap::ArgMatches;
use judged::{Judged, Options};
use leitai::game::Marking;
use leitai::homework::{Mark, Report, passes};
use process::Limits;
use program::{Commands, Program};
use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

/// Runs one program over the whole test set.
type Judge<'a> = Box<dyn Fn(&Program) -> Result<Judged, Failure> + 'a>;

pub fn run(args: &ArgMatches) -> Outcome {
    let commands = Commands::new(args)?;
    let sources = sources(args, &commands)?;
    let read = [inputs::named(args), commands.paths(), sources.clone()].concat();
    let csv = csv_file::destination(args, &read)?;
    let roster = inputs::roster(args)?;
    let judge = judge_for(args)?;

    process::prepare_clean_up();
    let (mut results, mut absent_file) = (Vec::new(), None);
    if sources.is_empty() {
        let program = commands.users_program();
        results.push((commands.name.clone(), judge(&program)?));
        absent_file = program.absent_file();
    }
    for (done, source) in (1..).zip(&sources) {
        let program = commands.students_program(source)?;
        let judged = program.as_ref().map_or(Ok(Judged::build_failed()), &judge)?;
        absent_file = absent_file.or_else(|| program?.absent_file());
        let verdict = t!(format!("verdict-{}", judged.verdict()));
        console::log(&format!("[{done}/{}] {} {verdict}", sources.len(), printable(source)));
        results.push((source.to_string_lossy().into(), judged));
    }

    let marked = results.iter().map(|(file, judged)| (file.clone(), judged.diagnosis.clone()));
    let report = Report::new(marked.collect(), &roster);
    let results: HashMap<String, Judged> = results.into_iter().collect();
    report::deliver(args, csv, &report, &|row, _| {
        let judged = &results[&row.file];
        Marked {
            mark: Mark::new(judged.verdict(), Some(judged.points)),
            cases: Some(judged.cases.clone()),
            link: judged.link.clone(),
        }
    })?;
    if let Some(file) = absent_file.filter(|_| results.values().all(Judged::never_ran)) {
        console::log_note(&t!("crashed-without-file", "file": printable(file)));
    }
    Ok(results.values().all(|judged| passes(judged.verdict())))
}

fn judge_for(args: &ArgMatches) -> Result<Judge<'_>, Failure> {
    let (game, options) = (args::game(args), options(args));
    Ok(match game.marking() {
        Marking::Answers(_) => {
            let homework = inputs::homework(args)?;
            if !args.get_flag("any-reading") {
                args::note_unused(
                    args,
                    &["strict"],
                    |flag| t!("unused-without", "flag": flag, "other": "--any-reading"),
                );
            }
            let set = test_sets::set_for(&homework, args)?;
            Box::new(move |program| batch::judge(&options, program, &homework, &set.cases))
        }
        Marking::Interactive(interactive) => {
            inputs::refuse_rules(args)?;
            test_sets::note_fixed_set(args, &["count", "any-reading", "strict"]);
            let tests = interactive.tests(*args::value(args, "seed"));
            Box::new(move |program| interactive::judge(&options, program, game.name(), &tests))
        }
    })
}

/// The files of `--each`, of which there is at least one; or none without that flag.
fn sources(args: &ArgMatches, commands: &Commands) -> Result<Vec<PathBuf>, Failure> {
    let Some(folder) = args.get_one::<PathBuf>("each") else { return Ok(Vec::new()) };
    let mut sources = hand_ins::find(args, &[folder])?;
    let is_header = |source: &PathBuf| header::all().any(|header| source.ends_with(header.name));
    sources.retain(|source| source != folder && !is_header(source));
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

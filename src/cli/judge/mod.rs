//! `leitai judge`: builds and runs programs for the core's judge. This is no sandbox.

mod bench;
mod command_line;
mod commands;
mod compiled;
mod compiler;
mod includes;
mod parallel;
mod process;
mod runner;
mod scratch;
mod source_file;
mod sources;
mod toolchain;

use crate::failure::{Failure, Outcome, printable};
use crate::report::{self, Marked};
use crate::{args, console, csv_file, findings, inputs, links, test_sets};
use bench::Bench;
use clap::ArgMatches;
use commands::Commands;
use includes::Includes;
use leitai::game::Marking;
use leitai::homework::{Diagnosis, Mark, Report, Verdict, passes};
use leitai::judge::{Judgement, Options};
use source_file::Source;
use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use toolchain::Toolchain;

/// A file's name and its judgement, which it lacks if nothing here can build it.
type Judged = (String, Option<Judgement>);

pub fn run(args: &ArgMatches) -> Outcome {
    let commands = Commands::new(args)?;
    let (sources, paths) = sources::find(args, &commands)?;
    let read = [inputs::named(args), commands.paths(), paths].concat();
    let csv = csv_file::destination(args, &read)?;
    let roster = inputs::roster(args)?;
    let options = options(args)?;

    process::prepare();
    let includes = Includes::new()?;
    let results: Vec<Judged> = if sources.is_empty() {
        let judgement = commands.judge_users(&Bench::new(args, &options)?, &includes)?;
        vec![(commands.name.clone(), Some(judgement))]
    } else {
        judge_each(args, &options, &commands, &includes, &sources)?
    };

    let unmarked = || Diagnosis::plain(Verdict::Unreadable);
    let marked = results.iter().map(|(file, judgement)| {
        let diagnosis = judgement.as_ref().and_then(|judgement| judgement.diagnosis.clone());
        (file.clone(), diagnosis.unwrap_or_else(unmarked))
    });
    let report = Report::new(marked.collect(), &roster);
    let results: HashMap<_, _> = results.into_iter().collect();
    let links = links::Links::new(args, &options.rules);
    report::deliver(args, csv, &report, &|row, diagnosis| {
        let Some(judgement) = &results[&row.file] else {
            return Marked::new(Mark::new(findings::NOT_JUDGED, None), None);
        };
        let failed_case = judgement.failed_case.as_ref().map(|replay| links.to(replay));
        let link = links.to_difference(diagnosis).or(failed_case);
        let marked = Marked::new(Mark::new(judgement.verdict, judgement.score), link);
        Marked { judged: Some((judgement, &links)), ..marked }
    })?;

    let judgements = || results.values().flatten();
    let absent_file = commands.absent_file(sources.first().and_then(|own| own.path.as_deref()));
    if let Some(file) = absent_file.filter(|_| judgements().all(never_ran)) {
        console::log_note(&t!("crashed-without-file", "file": printable(file)));
    }
    match results.len() - judgements().count() {
        0 => Ok(judgements().all(|judgement| passes(judgement.verdict))),
        count => Err(Failure::Message(t!("some-not-judged", "count": count))),
    }
}

fn judge_each(
    args: &ArgMatches,
    options: &Options,
    commands: &Commands,
    includes: &Includes,
    sources: &[Source],
) -> Result<Vec<Judged>, Failure> {
    let toolchain =
        (!commands.are_given).then(|| Toolchain::find(sources, includes)).transpose()?;
    let done = AtomicUsize::new(0);
    let judge = |bench: &Bench, source: &Source| {
        let judgement = match (&toolchain, source.language) {
            (Some(toolchain), Some(language)) => toolchain.judge(bench, language, source)?,
            _ => Some(commands.judge_students(bench, includes, source)?),
        };
        let verdict = judgement.as_ref().map_or(findings::NOT_JUDGED, |own| own.verdict);
        let verdict = t!(format!("verdict-{verdict}"));
        let (done, all) = (done.fetch_add(1, Ordering::Relaxed) + 1, sources.len());
        console::log(&format!("[{done}/{all}] {} {verdict}", printable(&source.file)));
        Ok((source.file.clone(), judgement))
    };
    // The user's own commands may build every student's program in one place.
    let threads = if commands.are_given { 1 } else { parallel::cores() };
    parallel::map(sources, threads, || Bench::new(args, options), judge)
}

/// Whether it got through no case, as happens when the command itself is wrong.
fn never_ran(judgement: &Judgement) -> bool {
    judgement.cases.iter().all(|case| ["crash", "build-failed"].contains(&case.verdict))
}

fn options(args: &ArgMatches) -> Result<Options, Failure> {
    let mut options = Options::default();
    options.seed = *args::value(args, "seed");
    options.count = usize::from(*args::value::<u8>(args, "count"));
    options.any_reading = args.get_flag("any-reading");
    options.strict = args.get_flag("strict");
    options.exact = args.get_flag("exact");
    if let Marking::Interactive(_) = args::game(args).marking() {
        inputs::refuse_rules(args)?;
        test_sets::note_fixed_set(args, &["count", "any-reading", "strict"]);
        return Ok(options);
    }
    options.rules = inputs::homework(args)?.rules;
    if !options.any_reading {
        let why = |flag| t!("unused-without", "flag": flag, "other": "--any-reading");
        args::note_unused(args, &["strict"], why);
    }
    Ok(options)
}

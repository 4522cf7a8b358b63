//! `leitai judge`: builds and runs programs for the core's judge.

mod command_line;
mod commands;
mod compiled;
mod compiler;
mod custom_tests;
mod includes;
mod parallel;
mod process;
mod program_judge;
mod runner;
pub mod sandbox;
mod scratch;
mod source_file;
mod sources;
mod time_limit;
mod toolchain;

use crate::copies::Copies;
use crate::failure::{Failure, Outcome, printable};
use crate::language::verdict_name;
use crate::report::Report;
use crate::{args, console, csv_file, inputs, test_sets};
use clap::ArgMatches;
use commands::Commands;
use includes::Includes;
use leitai::judge::{Judgement, Options};
use leitai::problem::CustomProblem;
use leitai::verdict::Verdict;
use program_judge::{ProgramJudge, Setup};
use sandbox::Sandbox;
use source_file::Source;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use toolchain::Toolchain;

pub fn run(args: &ArgMatches) -> Outcome {
    let commands = Commands::new(args)?;
    let tests = custom_tests::named(args)?;
    let (class, paths) = sources::find(args, &commands, tests.as_ref())?;
    let (custom, test_paths) = match (tests, args::listed_game(args)) {
        (Some(tests), _) => (tests.problem, tests.paths),
        (None, Some(_)) => (CustomProblem::default(), Vec::new()),
        (None, None) => {
            (custom_tests::among_hand_ins(args, &class.sorted.packs, &class.files)?, Vec::new())
        }
    };
    let read = [inputs::named(args), commands.paths(), paths, test_paths].concat();
    let csv = csv_file::destination(args, &read)?;
    let setup = Setup {
        problem: args::listed_game(args).map_or(&custom as _, |game| game as _),
        options: options(args)?,
        uses_named_files: custom.marking.file_names.input.is_some(),
        is_verbose: !args.contains_id("each"),
    };

    process::prepare();
    let includes = Includes::new()?;
    let sandbox = commands.readable_in(sandbox(args)?).reading([includes.folder().path().into()]);
    let mut judgements = vec![None; class.files.len()];
    let mut sources = Vec::new();
    if sources::path(args).is_some() {
        let rows = class.gradebook(&judgements).rows;
        class.note_choices(&rows);
        sources.extend(rows.iter().filter_map(|row| Source::to_judge(&class, row, &commands)));
        let judged = judge_each(&setup, &commands, &includes, &sandbox, &sources)?;
        sources.iter().zip(judged).for_each(|(source, j)| judgements[source.index] = Some(j));
    } else {
        judgements[0] =
            Some(commands.judge_user_command(&ProgramJudge::new(&setup)?, &includes, &sandbox)?);
    }
    let mut report = Report::new(args, &class, &judgements);
    if args.contains_id("each") {
        report.copies = Some(Copies::find(setup.problem.name(), &class, &report.gradebook.rows));
    }
    report.deliver(csv)?;

    let judged = || judgements.iter().flatten();
    let absent_file = commands.absent_file(sources.first().and_then(|first| first.path.as_deref()));
    if let Some(file) = absent_file.filter(|_| judged().all(never_ran)) {
        console::log_note(&t!("crashed-without-file", "file": printable(file)));
    }
    let counted = || report.gradebook.rows.iter().filter(|row| row.counts);
    let is_unjudged =
        |file: usize| judgements[file].as_ref().is_some_and(|j| j.verdict == Verdict::NotJudged);
    let mut verdicts = counted().filter_map(|row| row.verdict);
    match counted().filter(|row| row.file.is_some_and(is_unjudged)).count() {
        0 => Ok(verdicts.all(|verdict| verdict.passes() || verdict == Verdict::NotJudged)),
        count => Err(Failure::Message(t!("some-not-judged", "count": count))),
    }
}

/// A class is never judged without one unless the user says so. One program is, with a note.
fn sandbox(args: &ArgMatches) -> Result<Sandbox, Failure> {
    if args.get_flag("no-sandbox") {
        return Ok(Sandbox::default());
    }
    let places =
        ["each", "tests-folder", "csv", "roster"].map(|id| args.get_one::<PathBuf>(id).cloned());
    match Sandbox::new(&places.into_iter().flatten().collect::<Vec<_>>())? {
        Some(sandbox) => Ok(sandbox),
        None if args.contains_id("each") => Err(Failure::Message(t!("no-sandbox"))),
        None => {
            console::log_note(&t!("unsandboxed"));
            Ok(Sandbox::default())
        }
    }
}

fn judge_each(
    setup: &Setup,
    commands: &Commands,
    includes: &Includes,
    sandbox: &Sandbox,
    sources: &[Source],
) -> Result<Vec<Judgement>, Failure> {
    let toolchain =
        (!commands.are_given).then(|| Toolchain::find(sources, includes, sandbox)).transpose()?;
    let done = AtomicUsize::new(0);
    let judge_one = |judge: &ProgramJudge, source: &Source| {
        let judgement = match (&toolchain, source.language, &source.text) {
            (Some(toolchain), Some(language), Some(text)) => {
                toolchain.judge(judge, language, text)?
            }
            _ => commands.judge_student_file(judge, includes, sandbox, source)?,
        };
        let (done, all) = (done.fetch_add(1, Ordering::Relaxed) + 1, sources.len());
        let verdict = verdict_name(judgement.verdict);
        console::log(&format!("[{done}/{all}] {} {verdict}", printable(&source.file)));
        Ok(judgement)
    };
    // The user's own commands may build every student's program in one place.
    let threads = if commands.are_given { 1 } else { parallel::cores() };
    parallel::map(sources, threads, || ProgramJudge::new(setup), judge_one)
}

/// Whether the program crashed or failed to build on every case, as when the command is wrong.
fn never_ran(judgement: &Judgement) -> bool {
    judgement.cases.iter().all(|case| matches!(case.verdict, Verdict::Crash | Verdict::BuildFailed))
}

fn options(args: &ArgMatches) -> Result<Options, Failure> {
    let mut options = Options {
        seed: *args::value(args, "seed"),
        count: usize::from(*args::value::<u8>(args, "count")),
        any_reading: args.get_flag("any-reading"),
        strict: args.get_flag("strict"),
        exact: args.get_flag("exact"),
        time_ms: args.get_one("time-limit").copied(),
        memory_mib: args.get_one("memory-limit").copied(),
        output_bytes: args.get_one::<u32>("output-limit").map(|kib| kib << 10),
        ..Options::default()
    };
    let unused: &[&str] = match args::listed_game(args) {
        Some(game) if game.batch().is_some() => &[],
        Some(_) => &["count", "any-reading", "strict"],
        None => &["seed", "count", "any-reading", "strict", "page"],
    };
    if !unused.is_empty() {
        inputs::refuse_rules(args)?;
        test_sets::note_fixed_set(args, unused);
        return Ok(options);
    }
    options.rules = inputs::rules(args)?;
    if !options.any_reading {
        let why = |flag| t!("unused-without", "flag": flag, "other": "--any-reading");
        args::note_unused(args, &["strict"], why);
    }
    Ok(options)
}

//! `leitai judge`: builds and runs programs for the core's judge. This is no sandbox.

mod bench;
mod command_line;
mod commands;
mod compiled;
mod compiler;
mod includes;
mod own_tests;
mod parallel;
mod process;
mod runner;
mod scratch;
mod source_file;
mod sources;
mod toolchain;

use crate::class::{Class, Line, flaw_of};
use crate::failure::{Failure, Outcome, printable};
use crate::links::Links;
use crate::report::{self, Marked, NOT_JUDGED};
use crate::{args, console, csv_file, inputs, test_sets};
use bench::{Bench, Problem};
use clap::ArgMatches;
use commands::Commands;
use includes::Includes;
use leitai::game::Marking;
use leitai::homework::{Diagnosis, Mark, Report, Verdict};
use leitai::judge::{Judgement, Options};
use source_file::Source;
use std::sync::atomic::{AtomicUsize, Ordering};
use toolchain::Toolchain;

pub fn run(args: &ArgMatches) -> Outcome {
    let commands = Commands::new(args)?;
    let (class, paths) = sources::find(args, &commands)?;
    let (tests, test_paths) = own_tests::find(args, class.as_ref())?;
    let read = [inputs::named(args), commands.paths(), paths, test_paths].concat();
    let csv = csv_file::destination(args, &read)?;
    let problem = Problem { options: options(args)?, tests };
    let links = Links::new(args, &problem.options.rules);
    let lines = class.iter().flat_map(|class| class.lines(|entry| &entry.programs));
    let lines: Vec<Line> = lines.collect();
    // The user's own commands may well find a program's other files.
    let to_judge =
        |line: &Line| line.place.filter(|at| commands.are_given || !line.entry.split.contains(at));
    let source = |line: &Line| Some(Source::new(&class.as_ref()?.files[to_judge(line)?]));
    let sources: Vec<Source> = lines.iter().filter_map(source).collect();
    let roster = if class.is_none() { inputs::roster(args)? } else { Vec::new() };

    process::prepare();
    let includes = Includes::new()?;
    let judgements = match &class {
        Some(_) => judge_each(args, &problem, &commands, &includes, &sources)?,
        None => vec![Some(commands.judge_users(&Bench::new(args, &problem)?, &includes)?)],
    };
    let mut results = judgements.iter().map(Option::as_ref);
    let rows: Vec<Marked> = match &class {
        Some(class) => {
            let row = |line| without_judgement(class, line, to_judge(line).is_some());
            let judged = |line: &Line| to_judge(line).and_then(|_| results.next()?);
            let judged: Vec<_> = lines.iter().map(judged).collect();
            lines.iter().zip(judged).map(|(line, own)| with(row(line), own, &links)).collect()
        }
        None => {
            let program = (commands.name.clone(), Diagnosis::plain(Verdict::Unreadable));
            let rows = Report::new(vec![program], &roster).rows.into_iter().map(Marked::new);
            rows.map(|row| with(row, judgements[0].as_ref(), &links)).collect()
        }
    };
    report::deliver(args, csv, &rows)?;

    let absent_file = commands.absent_file(sources.first().and_then(|own| own.path.as_deref()));
    if let Some(file) = absent_file.filter(|_| judgements.iter().flatten().all(never_ran)) {
        console::log_note(&t!("crashed-without-file", "file": printable(file)));
    }
    match judgements.iter().filter(|judgement| judgement.is_none()).count() {
        0 => Ok(rows.iter().all(|row| row.is_fine() || row.mark.verdict == NOT_JUDGED)),
        count => Err(Failure::Message(t!("some-not-judged", "count": count))),
    }
}

/// A student whose program cannot be judged has a row all the same, which says why.
fn without_judgement<'a>(class: &'a Class, line: &'a Line, is_judged: bool) -> Marked<'a> {
    let marked = Marked::in_class(class, line, Diagnosis::plain(Verdict::Unreadable));
    let why = match line.place {
        Some(_) => (!is_judged).then(|| t!("program-is-split")),
        None => class.file_of(line).and_then(flaw_of).or_else(|| Some(t!("no-program-file"))),
    };
    Marked { mark: Mark::new(NOT_JUDGED, None), remark: why, ..marked }
}

fn with<'a>(
    mut marked: Marked<'a>,
    judgement: Option<&'a Judgement>,
    links: &'a Links,
) -> Marked<'a> {
    let (Some(judgement), Some(diagnosis)) = (judgement, &mut marked.row.diagnosis) else {
        return marked;
    };
    *diagnosis = judgement.diagnosis.clone().unwrap_or(Diagnosis::plain(Verdict::Unreadable));
    let failed_case = judgement.failed_case.as_ref().and_then(|replay| links.to(replay));
    Marked {
        link: links.to_difference(diagnosis).or(failed_case),
        mark: Mark::new(judgement.verdict, judgement.score),
        judged: Some((judgement, links)),
        ..marked
    }
}

/// A source has no judgement if nothing here can build it.
fn judge_each(
    args: &ArgMatches,
    problem: &Problem,
    commands: &Commands,
    includes: &Includes,
    sources: &[Source],
) -> Result<Vec<Option<Judgement>>, Failure> {
    let toolchain =
        (!commands.are_given).then(|| Toolchain::find(sources, includes)).transpose()?;
    let done = AtomicUsize::new(0);
    let judge = |bench: &Bench, source: &Source| {
        let judgement = match (&toolchain, source.language) {
            (Some(toolchain), Some(language)) => toolchain.judge(bench, language, source)?,
            _ => Some(commands.judge_students(bench, includes, source)?),
        };
        let verdict = judgement.as_ref().map_or(NOT_JUDGED, |own| own.verdict);
        let verdict = t!(format!("verdict-{verdict}"));
        let (done, all) = (done.fetch_add(1, Ordering::Relaxed) + 1, sources.len());
        console::log(&format!("[{done}/{all}] {} {verdict}", printable(&source.file)));
        Ok(judgement)
    };
    // The user's own commands may build every student's program in one place.
    let threads = if commands.are_given { 1 } else { parallel::cores() };
    parallel::map(sources, threads, || Bench::new(args, problem), judge)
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
    let unused: &[&str] = match args::listed_game(args).map(|game| game.marking()) {
        Some(Marking::Answers(_)) => &[],
        Some(Marking::Interactive(_)) => &["count", "any-reading", "strict"],
        None => &["seed", "count", "any-reading", "strict", "page"],
    };
    if !unused.is_empty() {
        inputs::refuse_rules(args)?;
        test_sets::note_fixed_set(args, unused);
        return Ok(options);
    }
    options.rules = inputs::homework(args)?.rules;
    if !options.any_reading {
        let why = |flag| t!("unused-without", "flag": flag, "other": "--any-reading");
        args::note_unused(args, &["strict"], why);
    }
    Ok(options)
}

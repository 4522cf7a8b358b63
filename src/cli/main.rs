//! The `leitai` command: the only code that knows files and processes.

#[macro_use]
mod language;

mod args;
mod check;
mod files;
mod hand_ins;
mod judge;
mod prose;
mod solve;
mod table;
mod test_sets;

use clap::ArgMatches;
use leitai::zombies::HEADER;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

/// Why the command stopped. Either way but the last, its exit status is 2.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// A finished sentence in the user's language.
    #[error("{0}")]
    Said(String),
    #[error("{}", t!("cannot-print", "reason": .0.to_string()))]
    Output(#[from] io::Error),
    #[error("{}", t!("interrupted"))]
    Interrupted,
}

/// Whether nothing was wrong.
type Outcome = Result<bool, Failure>;

fn run(matches: &ArgMatches, out: &mut dyn Write) -> Outcome {
    match matches.subcommand() {
        Some(("solve", args)) => solve::run(args, out),
        Some(("check", args)) => check::run(args, out),
        Some(("judge", args)) => judge::run(args, out),
        Some(("tests", args)) => test_sets::run(args),
        Some(("deal", args)) => test_sets::deal(args),
        Some(("header", args)) if args.get_flag("save") => {
            files::write(Path::new(judge::HEADER_NAME), HEADER).map(|()| true)
        }
        _ => Ok(out.write_all(HEADER.as_bytes()).map(|()| true)?),
    }
}

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    language::choose(args::language(&words));
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = args::parse(words, &mut out)
        .and_then(|matches| matches.map_or(Ok(true), |matches| run(&matches, &mut out)));
    let flushed = out.flush();
    match outcome.and_then(|fine| Ok(flushed.map(|()| fine)?)) {
        Ok(fine) => ExitCode::from(u8::from(!fine)),
        // The reader has had enough, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            eprintln!("leitai: {failure}");
            ExitCode::from(if matches!(failure, Failure::Interrupted) { 130 } else { 2 })
        }
    }
}

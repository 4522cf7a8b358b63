//! The `leitai` command: the only code that knows files and processes.

// These macros panic when their stream is closed or full. `console` does not.
#![deny(clippy::print_stdout, clippy::print_stderr)]

#[macro_use]
mod language;

mod args;
mod check;
mod class;
mod console;
mod copies;
mod csv_file;
mod destination;
mod failure;
mod files;
mod findings;
mod hand_ins;
mod header;
mod inputs;
mod interrupt;
mod judge;
mod links;
mod report;
mod solve;
mod table;
mod test_sets;

use clap::ArgMatches;
use failure::Outcome;
use std::process::ExitCode;

fn run(matches: ArgMatches) -> Outcome {
    match matches.subcommand() {
        Some(("solve", args)) => solve::run(args),
        Some(("check", args)) => check::run(args),
        Some(("judge", args)) => judge::run(args),
        Some(("tests", args)) => test_sets::run(args),
        Some(("deal", args)) => test_sets::deal(args),
        Some(("header", args)) => header::run(args),
        other => unreachable!("clap admits no other command: {other:?}"),
    }
}

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    if words.get(1).is_some_and(|word| word == judge::sandbox::CONFINE_FLAG) {
        return judge::sandbox::become_confined(&words[2..]);
    }
    language::choose(args::language(&words));
    let outcome = args::parse(words).and_then(|matches| matches.map_or(Ok(true), run));
    if let Err(failure) = &outcome {
        console::log(&format!("leitai: {failure}"));
    }
    failure::exit_status(&outcome)
}

//! `leitai solve`.

use crate::destination::FileDestination;
use crate::failure::{Failure, InFile, Outcome, STDIN, printable};
use crate::language::sentence;
use crate::{args, console, files, inputs};
use clap::ArgMatches;
use leitai::game::{Game, Solved};
use leitai::text::{self, INPUT_LIMIT};
use std::fs::File;
use std::path::{Path, PathBuf};

pub fn run(args: &ArgMatches) -> Outcome {
    let path = args.get_one::<PathBuf>("file").map_or(Path::new(STDIN), PathBuf::as_path);
    let name = args.get_one::<String>("id").map(|id| hand_in_name(id)).transpose()?;
    let read = [inputs::named(args), vec![path.into()]].concat();
    let hand_in = name.as_ref().map(|name| FileDestination::check(name, &read)).transpose()?;
    let Solved { answer, notes, steps, .. } = solve(args::game(args), path, &inputs::rules(args)?)?;
    console::log_notes(&notes);
    if let Some((name, hand_in)) = name.zip(hand_in) {
        hand_in.write(&answer)?;
        console::log(&t!("wrote", "file": printable(name)));
    }
    console::print(|out| {
        if args.get_flag("trace") {
            for line in steps {
                let sentences: Vec<_> = line.messages.iter().map(sentence).collect();
                writeln!(out, "{}{}", line.prefix, sentences.join(" "))?;
            }
        }
        out.write_all(answer.as_bytes())
    })?;
    Ok(true)
}

fn hand_in_name(id: &str) -> Result<PathBuf, Failure> {
    let number = leitai::classroom::hand_in_name(id);
    number
        .map(PathBuf::from)
        .ok_or_else(|| Failure::Message(t!("bad-student-number", "text": text::snippet(id))))
}

fn solve(game: &dyn Game, path: &Path, rules: &str) -> Result<Solved, Failure> {
    // Only a regular file can be read again if the streaming reader gives up.
    let is_plain = path != Path::new(STDIN)
        && path.metadata().is_ok_and(|file| file.is_file() && file.len() <= INPUT_LIMIT as u64);
    if is_plain
        && rules.is_empty()
        && let Some(solved) = game.solve_stream(&mut File::open(path).in_file(path)?)
    {
        return Ok(solved);
    }
    game.solve(&files::read(path, INPUT_LIMIT)?, rules).in_file(path)
}

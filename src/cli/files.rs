//! Reading and writing files, with failures that name them.

use crate::{Failure, args, language};
use clap::ArgMatches;
use leitai::homework::{self, Assignment, Student, Subject};
use leitai::refusal::{Cause, Refusal};
use leitai::settings::{self, Named, Settings};
use leitai::text::{self, Note};
use leitai::{duel, iq};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

/// Stands for standard input.
pub const STDIN: &str = "-";

/// A name as it is safe to print: one with control characters could command the terminal.
pub fn shown(name: impl AsRef<Path>) -> String {
    name.as_ref().to_string_lossy().replace(char::is_control, "?")
}

fn name(path: &Path) -> String {
    if path == Path::new(STDIN) { t!("standard-input") } else { shown(path) }
}

pub fn io_failure(path: &Path, error: &io::Error) -> Failure {
    let cause = match error.kind() {
        ErrorKind::NotFound => t!("io-not-found"),
        ErrorKind::PermissionDenied => t!("io-denied"),
        ErrorKind::IsADirectory => t!("io-folder"),
        _ => t!("io-other", "reason": error.to_string()),
    };
    Failure::Said(t!("in-file", "file": name(path), "cause": cause))
}

/// Names the file in a failure to use it.
pub trait InFile<T> {
    fn in_file(self, path: &Path) -> Result<T, Failure>;
}

impl<T> InFile<T> for Result<T, Refusal> {
    fn in_file(self, path: &Path) -> Result<T, Failure> {
        self.map_err(|r| {
            Failure::Said(t!("in-file", "file": name(path), "cause": language::refusal(&r)))
        })
    }
}

impl<T> InFile<T> for io::Result<T> {
    fn in_file(self, path: &Path) -> Result<T, Failure> {
        self.map_err(|error| io_failure(path, &error))
    }
}

pub fn decode(bytes: Vec<u8>) -> Result<String, Refusal> {
    let labels = text::encodings(&bytes)?;
    // Valid UTF-8 is taken over without a copy.
    let bytes = match (labels[0], bytes) {
        ("utf-8", bytes) => match String::from_utf8(bytes) {
            Ok(text) => return Ok(text),
            Err(error) => error.into_bytes(),
        },
        (_, bytes) => bytes,
    };
    let strictly = |label: &&str| {
        encoding_rs::Encoding::for_label(label.as_bytes())?
            .decode_without_bom_handling_and_without_replacement(&bytes)
    };
    labels.iter().find_map(strictly).map(String::from).ok_or(Cause::Encoding.into())
}

/// A stream's text, or why it has none. No more than `limit` is ever read, whatever `size` claims.
pub fn read_stream(
    source: impl Read,
    size: u64,
    limit: usize,
) -> io::Result<Result<String, Refusal>> {
    if let Err(refusal) = text::check_size(size, limit) {
        return Ok(Err(refusal));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(text::check_size(bytes.len() as u64, limit).and_then(|()| decode(bytes)))
}

pub fn try_read(path: &Path, limit: usize) -> io::Result<Result<String, Refusal>> {
    if path == Path::new(STDIN) {
        return read_stream(io::stdin().lock(), 0, limit);
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_stream(file, size, limit)
}

pub fn read(path: &Path, limit: usize) -> Result<String, Failure> {
    try_read(path, limit).in_file(path)?.in_file(path)
}

pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), Failure> {
    std::fs::write(path, content).in_file(path)
}

pub fn print_notes(notes: &[Note]) {
    for note in notes {
        eprintln!("{}", t!("noted", "note": language::say("note", note)));
    }
}

/// The rules that `--rules` names, or else the problem's own.
pub fn rules<R: Settings>(args: &ArgMatches) -> Result<R, Failure> {
    let Some(path) = args.get_one::<PathBuf>("rules") else { return Ok(R::default()) };
    R::from_file(&read(path, settings::FILE_LIMIT)?).in_file(path)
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
    if args.contains_id("rules") { Err(Failure::Said(t!("zombies-no-rules"))) } else { Ok(()) }
}

/// The class list that `--roster` names, or an empty one.
pub fn roster(args: &ArgMatches) -> Result<Vec<Student>, Failure> {
    let Some(path) = args.get_one::<PathBuf>("roster") else { return Ok(Vec::new()) };
    let roster = homework::read_roster(&read(path, text::MIB)?).in_file(path)?;
    print_notes(&roster.notes);
    Ok(roster.value)
}

//! The students' files that a call names.

use super::command_line::locate;
use super::commands::Commands;
use super::includes::is_supplied;
use super::source_file::Source;
use crate::failure::{Failure, printable};
use crate::{console, files, hand_ins};
use clap::ArgMatches;
use leitai::homework::HandIn;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Of the files that are left out, a note names this many.
const MOST_NAMED: usize = 10;

/// At least one source, or none if the call judges a program of the user's. Also every file found.
pub fn find(
    args: &ArgMatches,
    commands: &Commands,
) -> Result<(Vec<Source>, Vec<PathBuf>), Failure> {
    let place = args.get_one::<PathBuf>("each").or(args.get_one("source"));
    let Some(place) = place else { return Ok(Default::default()) };
    let found = hand_ins::find(args, &[place])?;
    // The user's own commands get the files of a folder as they are, zips too.
    let is_opened = |path: &PathBuf| files::is_zip(path) && (!commands.are_given || path == place);
    let (zips, plain): (Vec<_>, Vec<_>) = found.iter().cloned().partition(is_opened);
    let mut sources: Vec<Source> = plain.iter().map(|path| Source::on_disk(path)).collect();
    let unzipped = hand_ins::read(&zips, place)?.into_iter();
    sources.extend(unzipped.map(|HandIn { file, text }| Source::new(file, None, text)));
    sources.retain(|source| !is_supplied(Path::new(&source.file)));
    if sources.is_empty() {
        return Err(hand_ins::none_in(place));
    }

    let has_sources = sources.iter().any(|source| source.language.is_some());
    let can_run = |path: &Path| locate(path.as_ref()).is_ok();
    let has_programs = !has_sources && plain.iter().any(|path| can_run(path));
    let (sources, left_out): (Vec<_>, Vec<_>) = sources.into_iter().partition(|source| {
        source.language.is_some()
            || source.path.as_deref().is_some_and(|path| {
                // Beside sources, a binary is only what one of them was built into.
                commands.takes_any_file() || has_programs || (can_run(path) && is_script(path))
            })
    });
    if sources.is_empty() {
        return Err(Failure::Message(t!("sources-are-not-programs")));
    }
    note_left_out(&left_out);
    Ok((sources, found))
}

fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"#!"
}

fn note_left_out(sources: &[Source]) {
    let mut names: Vec<_> =
        sources.iter().take(MOST_NAMED).map(|own| printable(&own.file)).collect();
    names.extend((sources.len() > MOST_NAMED).then(|| "…".into()));
    if !names.is_empty() {
        console::log_note(&t!("not-sources", "count": sources.len(), "files": names.join(", ")));
    }
}

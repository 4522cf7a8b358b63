//! The students' files that a call names.

use super::command_line::locate;
use super::commands::Commands;
use super::includes::is_supplied;
use crate::failure::{Failure, printable};
use crate::language::refusal;
use crate::{console, files, hand_ins};
use clap::ArgMatches;
use leitai::homework::HandIn;
use leitai::judge::Remark;
use leitai::judge::source::Language;
use leitai::refusal::{Cause, Refusal};
use leitai::text;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

const SOURCE_LIMIT: usize = 256 << 10;
/// Of the files that are left out, a note names this many.
const MOST_NAMED: usize = 10;

pub struct Source {
    /// As the report names it.
    pub file: String,
    /// It has none inside a zip.
    pub path: Option<PathBuf>,
    pub language: Option<Language>,
    /// Empty without a language. Or why it cannot be built.
    pub text: Result<String, Remark>,
}

impl Source {
    fn new(file: String, path: Option<PathBuf>, text: Result<String, Refusal>) -> Source {
        let text =
            text.and_then(|text| text::check_size(text.len() as u64, SOURCE_LIMIT).map(|()| text));
        let unread =
            |why| Remark { code: "unread".into(), text: refusal(&why), ..Remark::default() };
        Source { language: Language::of_file(&file), file, path, text: text.map_err(unread) }
    }

    fn on_disk(path: &Path) -> Source {
        let file = path.to_string_lossy().into_owned();
        let text = Language::of_file(&file).map_or(Ok(String::new()), |_| {
            files::try_read(path, SOURCE_LIMIT).unwrap_or(Err(Cause::Unopened.into()))
        });
        Source::new(file, Some(path.into()), text)
    }
}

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

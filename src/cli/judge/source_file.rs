//! One student's program, to be judged.

use super::commands::Commands;
use crate::class::Class;
use leitai::classroom::ClassFile;
use leitai::classroom::gradebook::Row;
use leitai::judge::source::Language;
use std::path::{Path, PathBuf};

pub struct Source {
    pub index: usize,
    pub file: String,
    pub path: Option<PathBuf>,
    pub language: Option<Language>,
    /// The text, or `None` for a file such as a compiled program, which can only be run from its
    /// path.
    pub text: Option<String>,
    /// The files beside it that it may use, such as a header.
    pub companions: Vec<PathBuf>,
}

pub fn on_disk(file: &ClassFile) -> Option<&Path> {
    Some(Path::new(&file.path)).filter(|path| path.is_file())
}

impl Source {
    /// The program that the row waits for; or one that only this machine can run: a compiled one, or
    /// whatever the user's own commands can find.
    pub fn to_judge(class: &Class, row: &Row, commands: &Commands) -> Option<Source> {
        let index = row.file.filter(|file| row.rivals.contains(file))?;
        let (file, facts) = (&class.files[index], &class.facts.files[index]);
        let source = Source {
            companions: companions(class, row, file),
            index,
            file: file.path.clone(),
            path: on_disk(file).map(PathBuf::from),
            language: facts.language,
            text: facts.flaw.is_none().then(|| file.text.clone()),
        };
        let needs_no_toolchain = commands.are_given || source.language.is_none();
        let is_at_hand = source.path.is_some() || source.text.is_some();
        (row.is_waiting || (needs_no_toolchain && is_at_hand)).then_some(source)
    }
}

/// The student's own files beside `source`, and any header or module there that it names and that is
/// no student's.
fn companions(class: &Class, row: &Row, source: &ClassFile) -> Vec<PathBuf> {
    let folder = on_disk(source).and_then(Path::parent);
    let folder = folder.map(|folder| if folder == Path::new("") { Path::new(".") } else { folder });
    let is_among = |path: &Path, files: &[usize]| {
        let as_listed =
            Path::new(&source.path).with_file_name(path.file_name().unwrap_or_default());
        files.iter().any(|&file| Path::new(&class.files[file].path) == as_listed)
    };
    let is_companion = |path: &PathBuf| {
        let is_named =
            path.file_stem().is_some_and(|stem| source.text.contains(&*stem.to_string_lossy()))
                && path
                    .extension()
                    .is_some_and(|ending| ["h", "hpp", "py"].iter().any(|known| ending == *known));
        let mut others = class.sorted.entries.iter().filter(|entry| !entry.programs.is_empty());
        is_among(path, &row.files)
            || (is_named && !others.any(|entry| is_among(path, &entry.files)))
    };
    let beside = folder.and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
    beside.map(|entry| entry.path()).filter(|path| path.is_file()).filter(is_companion).collect()
}

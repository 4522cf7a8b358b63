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
    /// The student's other files in the same folder, such as a header.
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
        let others = row.files.iter().filter(|&&other| other != index);
        let others = others.filter_map(|&other| on_disk(&class.files[other]));
        let is_beside = |other: &&Path| other.parent() == Path::new(&file.path).parent();
        let source = Source {
            companions: others.filter(is_beside).map(PathBuf::from).collect(),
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

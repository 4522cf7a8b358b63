//! One student's file.

use crate::class::flaw_of;
use leitai::classroom::{ClassFile, language_of};
use leitai::judge::Remark;
use leitai::judge::source::Language;
use std::path::{Path, PathBuf};

const SOURCE_LIMIT: usize = 256 << 10;

pub struct Source {
    /// As the report names it.
    pub file: String,
    /// It has none inside a zip.
    pub path: Option<PathBuf>,
    pub language: Option<Language>,
    /// Or why it cannot be built.
    pub text: Result<String, Remark>,
}

pub fn on_disk(file: &ClassFile) -> Option<&Path> {
    Some(Path::new(&file.path)).filter(|path| path.is_file())
}

impl Source {
    pub fn new(file: &ClassFile) -> Source {
        let too_long = (file.text.len() > SOURCE_LIMIT).then(|| t!("flaw-too-large"));
        let unread = |text| Remark { code: "unread".into(), text, ..Remark::default() };
        Source {
            file: file.path.clone(),
            path: on_disk(file).map(PathBuf::from),
            language: language_of(file),
            text: flaw_of(file).or(too_long).map_or(Ok(file.text.clone()), |why| Err(unread(why))),
        }
    }
}

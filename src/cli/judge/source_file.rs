//! One student's file.

use crate::files;
use crate::language::refusal;
use leitai::judge::Remark;
use leitai::judge::source::Language;
use leitai::refusal::{Cause, Refusal};
use leitai::text;
use std::path::{Path, PathBuf};

const SOURCE_LIMIT: usize = 256 << 10;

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
    pub fn new(file: String, path: Option<PathBuf>, text: Result<String, Refusal>) -> Source {
        let text =
            text.and_then(|text| text::check_size(text.len() as u64, SOURCE_LIMIT).map(|()| text));
        let unread =
            |why| Remark { code: "unread".into(), text: refusal(&why), ..Remark::default() };
        Source { language: Language::of_file(&file), file, path, text: text.map_err(unread) }
    }

    pub fn on_disk(path: &Path) -> Source {
        let file = path.to_string_lossy().into_owned();
        let text = Language::of_file(&file).map_or(Ok(String::new()), |_| {
            files::try_read(path, SOURCE_LIMIT).unwrap_or(Err(Cause::Unopened.into()))
        });
        Source::new(file, Some(path.into()), text)
    }
}

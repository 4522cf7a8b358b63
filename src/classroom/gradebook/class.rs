//! What a gradebook needs to know of a class. It holds no file's text, so it is cheap to pass around.

use super::lateness::dated_at_download;
use crate::classroom::intake::{ClassFile, Flaw, language_of};
use crate::classroom::owners::{Entry, SortedClass};
use crate::classroom::roster::Student;
use crate::judge::source::{Language, SOURCE_LIMIT};
use serde::{Deserialize, Serialize};

/// A class's students and files. A file is given by its index, here and in every row.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Class {
    /// By student number.
    pub entries: Vec<Entry>,
    pub files: Vec<FileFacts>,
    /// Whether a class list was given, or found among the files.
    pub has_list: bool,
}

/// A file without its text.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FileFacts {
    /// With a zip as a folder.
    pub path: String,
    /// Why it cannot be marked: it has no text, or is too long for a source.
    pub flaw: Option<Flaw>,
    /// Nothing unless it is a source.
    pub language: Option<Language>,
    pub is_chosen: bool,
    pub modified: String,
    /// Whether its date is only that of a platform's download.
    pub is_dated_at_download: bool,
}

impl Class {
    /// `sorted` is what a sorter with this `roster` made of `files`.
    pub fn new(files: &[ClassFile], sorted: &SortedClass, roster: &[Student]) -> Class {
        let downloaded = dated_at_download(files, &sorted.entries);
        let facts = |(index, file): (usize, &ClassFile)| {
            let language = language_of(file);
            let is_too_long = language.is_some() && file.text.len() > SOURCE_LIMIT;
            FileFacts {
                path: file.path.clone(),
                flaw: file.flaw.or(is_too_long.then_some(Flaw::TooLarge)),
                language,
                is_chosen: file.counts == Some(true),
                modified: file.modified.clone(),
                is_dated_at_download: downloaded.contains(&index),
            }
        };
        Class {
            entries: sorted.entries.clone(),
            files: files.iter().enumerate().map(facts).collect(),
            has_list: !roster.is_empty() || !sorted.listed.is_empty(),
        }
    }
}

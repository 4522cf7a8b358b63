//! One file out of all that a class handed in.

use super::paths::split_ending;
use crate::base::refusal::{Cause, Refusal};
use crate::judge::source::Language;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

named! {
    /// Why a file has no text. Each has a message `flaw-<name>`.
    #[derive(Deserialize)]
    Flaw {
        /// Its checksum or its header is wrong, or the system would not read it.
        Damaged = "damaged",
        Encrypted = "encrypted",
        /// A zip that lacks its end.
        CutShort = "cut-short",
        /// RAR, 7z, tar, or a zip that is packed in a rare way.
        OtherArchive = "other-archive",
        /// Zips within zips, further than anyone would put them.
        TooDeep = "too-deep",
        /// Word, PDF or RTF.
        Document = "document",
        /// An `.xls` workbook that cannot be read.
        OldSheet = "old-sheet",
        Picture = "picture",
        TooLarge = "too-large",
        Binary = "binary",
        Encoding = "encoding",
    }
}

impl From<Flaw> for Refusal {
    /// The nearest of the causes that a diagnosis can hold.
    fn from(flaw: Flaw) -> Refusal {
        Refusal::from(match flaw {
            Flaw::Damaged | Flaw::Encrypted | Flaw::CutShort | Flaw::TooDeep => Cause::Unopened,
            Flaw::TooLarge => Cause::TooLarge { mib: 1 },
            Flaw::Encoding => Cause::Encoding,
            _ => Cause::Binary,
        })
    }
}

/// A file, with what the teacher has decided about it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ClassFile {
    /// With a zip as a folder. No two files of a class share one.
    pub path: String,
    /// Local time, as `2026-12-25 09:30:12`. Empty if it is not known.
    pub modified: String,
    /// A spreadsheet's cells are parted by tabs. Empty if there is a flaw.
    pub text: String,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub flaw: Option<Flaw>,
    /// The number of the student to whom the teacher gave it.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub owner: Option<String>,
    /// `true` if the teacher chose it to be marked, and `false` if they left it out.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub counts: Option<bool>,
}

impl ClassFile {
    pub fn new(path: &str, modified: &str, text: Result<String, Flaw>) -> ClassFile {
        let (flaw, text) = (text.as_ref().err().copied(), text.unwrap_or_default());
        ClassFile { path: path.into(), modified: modified.into(), text, flaw, ..Self::default() }
    }
}

/// Adds `fresh` to `held`, replacing nothing. A file that is there already is skipped, and another
/// of the same path is numbered as a browser would: `a (2).txt`.
pub fn add_files(held: &mut Vec<ClassFile>, fresh: Vec<ClassFile>) {
    let mut by_path: HashMap<_, _> = held.iter().map(|file| file.path.clone()).zip(0..).collect();
    for file in fresh {
        let (stem, ending) = split_ending(&file.path);
        let differs = |other: &ClassFile| {
            (&other.text, other.flaw, &other.modified) != (&file.text, file.flaw, &file.modified)
        };
        let (mut path, mut copy) = (file.path.clone(), 1);
        while by_path.get(&path).is_some_and(|&index| differs(&held[index])) {
            copy += 1;
            path = format!("{stem} ({copy}){ending}");
        }
        by_path.entry(path.clone()).or_insert_with(|| {
            held.push(ClassFile { path, ..file });
            held.len() - 1
        });
    }
}

/// By its ending; or, where a platform takes only `.txt`, by the ending before that or by its text.
pub fn language_of(file: &ClassFile) -> Option<Language> {
    let (stem, ending) = split_ending(&file.path);
    let disguised = || Language::of_file(stem).or_else(|| Language::of_text(&file.text));
    Language::of_file(&file.path).or_else(|| ending.eq_ignore_ascii_case(".txt").then(disguised)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_file_of_one_name_is_kept_beside_the_first_unless_it_is_the_same() {
        let files = |texts: &[&str]| {
            texts.iter().map(|&text| ClassFile::new("a.zip/1.txt", "", Ok(text.into()))).collect()
        };
        let mut held = Vec::new();
        add_files(&mut held, files(&["old", "new", "old"]));
        add_files(&mut held, files(&["new", "newer"]));
        let held: Vec<_> = held.iter().map(|file| format!("{} {}", file.path, file.text)).collect();
        assert_eq!(held, ["a.zip/1.txt old", "a.zip/1 (2).txt new", "a.zip/1 (3).txt newer"]);
    }
}

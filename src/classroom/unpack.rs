//! From files and zips, and zips within zips, to texts.

use super::codecs::Codecs;
use super::entry_names::{GBK, entry_names};
use super::file::{ClassFile, Flaw, add_files};
use super::kind::{ending_of, is_clutter, is_test_ending};
use super::limits::{FILES_LIMIT, TOTAL_LIMIT};
use super::{xlsx, zip};
use crate::base::refusal::{Cause, Refusal, count};
use crate::base::text::{MIB, check_size};
use crate::problem::OUTPUT_LIMIT;

const ARCHIVE_LIMIT: usize = 512 * MIB;
const TEST_LIMIT: usize = 16 * MIB;
/// Inner zips are not kept, but a small one could unpack into more of them without end.
const UNPACKING_LIMIT: usize = 2047 * MIB;
const DEEPEST: usize = 4;

/// Whether a file of this name and size is worth reading: `Ok(false)` for clutter.
pub fn bytes_wanted(path: &str, size: u64) -> Result<bool, Flaw> {
    let limit = match &*ending_of(path) {
        _ if is_clutter(path) => return Ok(false),
        "zip" => ARCHIVE_LIMIT,
        "xlsx" => TEST_LIMIT,
        "rar" | "7z" | "tar" | "gz" | "tgz" | "xz" => return Err(Flaw::OtherArchive),
        "doc" | "docx" | "wps" | "pdf" | "rtf" | "odt" | "pages" => return Err(Flaw::Document),
        "png" | "jpg" | "jpeg" | "gif" | "bmp" | "webp" | "heic" => return Err(Flaw::Picture),
        ending if is_test_ending(ending) => TEST_LIMIT,
        _ => OUTPUT_LIMIT,
    };
    if size > limit as u64 { Err(Flaw::TooLarge) } else { Ok(true) }
}

/// Gathers a class's files. A file that cannot be read is kept with its flaw, and spoils no other.
pub struct Unpacker<'a> {
    codecs: &'a dyn Codecs,
    files: Vec<ClassFile>,
    /// The bytes of text so far, and all those that have come out of zips.
    kept: u64,
    unpacked: u64,
}

impl<'a> Unpacker<'a> {
    /// Starts with no files.
    pub fn new(codecs: &'a dyn Codecs) -> Self {
        Unpacker { codecs, files: Vec::new(), kept: 0, unpacked: 0 }
    }

    /// Adds a file, or all that is in it. Refuses once there is too much in all.
    pub fn add(
        &mut self,
        path: &str,
        modified: &str,
        bytes: Result<&[u8], Flaw>,
    ) -> Result<(), Refusal> {
        self.add_within(path, modified, bytes, 0, GBK)
    }

    /// Every file, in the order in which it came.
    pub fn finish(self) -> Vec<ClassFile> {
        let mut files = Vec::new();
        add_files(&mut files, self.files);
        files
    }

    fn add_within(
        &mut self,
        path: &str,
        modified: &str,
        bytes: Result<&[u8], Flaw>,
        depth: usize,
        code_page: &'static str,
    ) -> Result<(), Refusal> {
        let text = match bytes.map(|bytes| (bytes, zip::is_zip(bytes).then(|| zip::entries(bytes))))
        {
            Err(flaw) | Ok((_, Some(Err(flaw)))) => Err(flaw),
            Ok((bytes, None)) => self.text(path, bytes),
            Ok((_, Some(Ok(all)))) if xlsx::is_workbook(&all) => xlsx::cells(&all, self.codecs),
            Ok(_) if depth == DEEPEST => Err(Flaw::TooDeep),
            Ok((_, Some(Ok(entries)))) => {
                let before = self.files.len();
                self.add_entries(path, &entries, depth, code_page)?;
                if self.files.len() > before {
                    return Ok(());
                }
                // Whoever handed in an empty zip is not missing.
                Ok(String::new())
            }
        };
        self.kept += text.as_ref().map_or(0, String::len) as u64;
        self.files.push(ClassFile::new(path, modified, text));
        if self.files.len() > FILES_LIMIT {
            return Err(Cause::TooManyFiles { limit: count(FILES_LIMIT) }.into());
        }
        check_size(self.kept, TOTAL_LIMIT)
    }

    fn add_entries(
        &mut self,
        zip: &str,
        entries: &[zip::ZipEntry],
        depth: usize,
        outer: &'static str,
    ) -> Result<(), Refusal> {
        let (names, code_page) = entry_names(entries, outer, self.codecs);
        for (entry, name) in entries.iter().zip(names) {
            let bytes = match bytes_wanted(&name, entry.size) {
                Ok(false) => continue,
                Ok(true) => {
                    self.unpacked += entry.size;
                    check_size(self.unpacked, UNPACKING_LIMIT)?;
                    entry.read(self.codecs)
                }
                Err(flaw) => Err(flaw),
            };
            let (path, bytes) = (format!("{zip}/{name}"), bytes.as_deref().map_err(|&flaw| flaw));
            self.add_within(&path, &entry.modified, bytes, depth + 1, code_page)?;
        }
        Ok(())
    }

    /// A file is known by its first bytes too, since students rename one to get it accepted.
    fn text(&self, path: &str, bytes: &[u8]) -> Result<String, Flaw> {
        const OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
        let starts = |marks: &[&[u8]]| marks.iter().any(|mark| bytes.starts_with(mark));
        if starts(&[b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b"]) {
            Err(Flaw::OtherArchive)
        } else if starts(&[OFFICE]) && ending_of(path) == "xlsx" {
            Err(Flaw::Encrypted)
        } else if starts(&[OFFICE]) && ending_of(path) == "xls" {
            Err(Flaw::OldSheet)
        } else if starts(&[OFFICE, b"{\\rtf", b"%PDF-"]) {
            Err(Flaw::Document)
        } else {
            let text = self.codecs.text(bytes).map_err(|refusal| match refusal.cause {
                _ if ending_of(path) == "zip" => Flaw::Damaged,
                Cause::Encoding => Flaw::Encoding,
                _ => Flaw::Binary,
            })?;
            Ok(text.strip_prefix('\u{feff}').map(String::from).unwrap_or(text))
        }
    }
}

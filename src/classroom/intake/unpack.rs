//! From files and zips, and zips within zips, to texts.

use super::file::{ClassFile, Flaw, add_files};
use super::limits::{DEPTH_LIMIT, UNPACKING_LIMIT, bytes_wanted, check_class_size};
use super::markup::{is_markup, read_markup};
use super::paths::ending_of;
use super::workbook;
use super::zip::{self, ZipEntry};
use crate::base::refusal::{Cause, Refusal};
use crate::base::text::{check_size, decode};

/// Gathers a class's files. A file that cannot be read is kept with its flaw, and spoils no other.
#[derive(Default)]
pub struct Unpacker {
    files: Vec<ClassFile>,
    text_bytes: usize,
    unzipped_bytes: u64,
    /// How many zips are open around the file that is being added.
    depth: usize,
}

impl Unpacker {
    /// Adds a file, or all that is in it. Refuses once there is too much in all.
    pub fn add(
        &mut self,
        path: &str,
        modified: &str,
        bytes: Result<&[u8], Flaw>,
    ) -> Result<(), Refusal> {
        let text = match bytes {
            Ok(bytes) if zip::is_zip(bytes) => match zip::entries(bytes) {
                Err(flaw) => Err(flaw),
                Ok(entries) if workbook::is_xlsx(&entries) => workbook::read_xlsx(bytes, &entries),
                Ok(_) if self.depth == DEPTH_LIMIT => Err(Flaw::TooDeep),
                Ok(entries) => {
                    let before = self.files.len();
                    self.depth += 1;
                    let added = entries.iter().try_for_each(|entry| self.add_entry(path, entry));
                    self.depth -= 1;
                    if added.is_err() || self.files.len() > before {
                        return added;
                    }
                    // Whoever handed in an empty zip is not missing.
                    Ok(String::new())
                }
            },
            bytes => bytes.and_then(|bytes| text_of(path, bytes)),
        };
        self.text_bytes += text.as_ref().map_or(0, String::len);
        self.files.push(ClassFile::new(path, modified, text));
        check_class_size(self.files.len(), self.text_bytes)
    }

    pub fn finish(self) -> Vec<ClassFile> {
        let mut files = Vec::new();
        add_files(&mut files, self.files);
        files
    }

    fn add_entry(&mut self, zip_path: &str, entry: &ZipEntry) -> Result<(), Refusal> {
        let bytes = match bytes_wanted(&entry.name, entry.size()) {
            Ok(false) => return Ok(()),
            Ok(true) => {
                self.unzipped_bytes += entry.size();
                check_size(self.unzipped_bytes, UNPACKING_LIMIT)?;
                entry.read()
            }
            Err(flaw) => Err(flaw),
        };
        let path = format!("{zip_path}/{}", entry.name);
        self.add(&path, &entry.modified(), bytes.as_deref().map_err(|&flaw| flaw))
    }
}

/// A file is known by its first bytes too, since students rename one to get it accepted.
fn text_of(path: &str, bytes: &[u8]) -> Result<String, Flaw> {
    /// Office's container before 2007, which it still uses for any file with a password.
    const OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
    const SHEET_ENDINGS: &[&str] = &["xls", "xlsx", "et", "csv"];
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| bytes.starts_with(mark));
    match &*ending_of(path) {
        "xls" if starts(&[OFFICE]) => workbook::read_xls(bytes),
        "xlsx" if starts(&[OFFICE]) => Err(Flaw::Encrypted),
        _ if starts(&[OFFICE, b"{\\rtf", b"%PDF-"]) => Err(Flaw::Document),
        _ if starts(&[b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b"]) => Err(Flaw::OtherArchive),
        ending => match decode(bytes.into()) {
            // Many school systems export a web page under a spreadsheet's ending.
            Ok((text, _)) if SHEET_ENDINGS.contains(&ending) && is_markup(&text) => {
                read_markup(&text)
            }
            Ok((text, _)) => Ok(text),
            Err(_) if ending == "zip" => Err(Flaw::Damaged),
            Err(Refusal { cause: Cause::Encoding, .. }) => Err(Flaw::Encoding),
            Err(_) => Err(Flaw::Binary),
        },
    }
}

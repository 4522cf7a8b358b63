//! How much may be handed in.

use super::file::Flaw;
use super::paths::{ending_of, is_clutter};
use super::test_names::test_role;
use crate::base::refusal::{Cause, Refusal, count};
use crate::base::text::{MIB, check_size};
use crate::problem::OUTPUT_LIMIT;

pub const FILES_LIMIT: usize = 5000;
/// For a workbook, or one part of a workbook.
pub const DATA_LIMIT: usize = 16 * MIB;
/// Inner zips are not kept, but a small one could unpack into more of them without end.
pub const UNPACKING_LIMIT: usize = 2047 * MIB;
/// How many zips deep a file may lie.
pub const DEPTH_LIMIT: usize = 4;
const TEST_LIMIT: usize = 64 * MIB;
const ZIP_LIMIT: usize = 512 * MIB;
const CLASS_LIMIT: usize = 256 * MIB;

/// Whether a file of this name and size is worth reading: `Ok(false)` for clutter.
pub fn bytes_wanted(path: &str, size: u64) -> Result<bool, Flaw> {
    let limit = match &*ending_of(path) {
        _ if is_clutter(path) => return Ok(false),
        "zip" => ZIP_LIMIT,
        "xlsx" | "xls" => DATA_LIMIT,
        "rar" | "7z" | "tar" | "gz" | "tgz" | "xz" => return Err(Flaw::OtherArchive),
        "doc" | "docx" | "wps" | "pdf" | "rtf" | "odt" | "pages" => return Err(Flaw::Document),
        "png" | "jpg" | "jpeg" | "gif" | "bmp" | "webp" | "heic" => return Err(Flaw::Picture),
        "cdf" => DATA_LIMIT,
        _ if test_role(path).is_some() => TEST_LIMIT,
        _ => OUTPUT_LIMIT,
    };
    if size > limit as u64 { Err(Flaw::TooLarge) } else { Ok(true) }
}

/// Refuses a class that has too many files, or too much text in all.
pub fn check_class_size(files: usize, text_bytes: usize) -> Result<(), Refusal> {
    if files > FILES_LIMIT {
        return Err(Cause::TooManyFiles { limit: count(FILES_LIMIT) }.into());
    }
    check_size(text_bytes as u64, CLASS_LIMIT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_is_refused_just_past_its_limits() {
        assert_eq!(check_class_size(5000, 256 * MIB), Ok(()));
        assert_eq!(check_class_size(1, 256 * MIB + 1), Err(Cause::TooLarge { mib: 256 }.into()));
        assert_eq!(check_class_size(5001, 0), Err(Cause::TooManyFiles { limit: 5000 }.into()));
    }
}

//! A zip's entries, with their names in whichever encoding its packer used.

use super::file::Flaw;
use crate::base::text::{chinese_encoding, decode_as};
use std::io::{Cursor, Read};
use zip::read::{ArchiveOffset, Config, OwnedZipFileEntry, ZipFileEntry};
use zip::unstable::format::flags::ZipFlags;
use zip::unstable::read::ZipIterable;
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipReadOptions};

pub struct ZipEntry<'a> {
    /// With `/` between folders.
    pub name: String,
    header: OwnedZipFileEntry,
    zip: &'a [u8],
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Every entry, or why some may be missing. `ZipArchive` would drop one of two with the same name.
pub fn entries(zip: &[u8]) -> Result<Vec<ZipEntry<'_>>, Flaw> {
    // Otherwise a zip that is cut short would be taken for the last zip that is stored in it.
    let config = Config { archive_offset: ArchiveOffset::Known(0) };
    let mut archive = ZipIterable::try_new(Cursor::new(zip), config).map_err(|_| Flaw::CutShort)?;
    let headers: Vec<ZipFileEntry> =
        archive.files().and_then(Iterator::collect).map_err(|_| Flaw::Damaged)?;
    // Chinese Windows does not say which encoding it used, and one name is too short to tell.
    let not_utf8 = headers.iter().filter(|header| !has_utf8_name(header));
    let encoding =
        chinese_encoding(&not_utf8.map(ZipFileEntry::name_raw).collect::<Vec<_>>().join(&b'\n'));
    let entry = |header: ZipFileEntry| {
        let name = decode_as(encoding, header.name_raw()).filter(|_| !has_utf8_name(&header));
        let name = name.unwrap_or_else(|| String::from_utf8_lossy(header.name_raw()).into());
        ZipEntry { name: name.replace('\\', "/"), header: header.into(), zip }
    };
    Ok(headers.into_iter().map(entry).collect())
}

/// A Mac writes UTF-8 without saying so. A name in GBK can be valid UTF-8 too, but then reads as
/// stray two-byte letters (陆伟 as ½ΰ), with neither a Chinese character nor a word such as José.
fn has_utf8_name(header: &ZipFileEntry) -> bool {
    let is_plausible = |name: &str| {
        let mut pairs = name.chars().zip(name.chars().skip(1));
        name.contains(|c: char| c.len_utf8() > 2)
            || pairs.any(|(letter, next)| letter.is_ascii_alphabetic() && !next.is_ascii())
    };
    header.flags().matching(ZipFlags::LanguageEncoding)
        || str::from_utf8(header.name_raw()).is_ok_and(is_plausible)
}

impl ZipEntry<'_> {
    pub fn size(&self) -> u64 {
        self.header.as_ref().size()
    }

    /// Empty for 1980, which is what a packer writes when it has no date.
    pub fn modified(&self) -> String {
        let time = self.header.as_ref().last_modified().filter(|time| time.year() > 1980);
        time.map(|time| time.to_string()).unwrap_or_default()
    }

    /// Its bytes, checked against its checksum. The caller has seen that its size is within reason.
    pub fn read(&self) -> Result<Vec<u8>, Flaw> {
        let (header, mut zip, mut bytes) =
            (self.header.as_ref(), Cursor::new(self.zip), Vec::new());
        if header.encrypted() {
            return Err(Flaw::Encrypted);
        } else if !SUPPORTED_COMPRESSION_METHODS.contains(&header.compression()) {
            return Err(Flaw::OtherArchive);
        }
        let file =
            header.with_reader(&mut zip, ZipReadOptions::new()).map_err(|_| Flaw::Damaged)?;
        // The checksum is checked only on reading past the end.
        match file.take(self.size() + 1).read_to_end(&mut bytes) {
            Ok(size) if size as u64 == self.size() => Ok(bytes),
            _ => Err(Flaw::Damaged),
        }
    }
}

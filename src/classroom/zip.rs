//! Reading a zip, as PKWARE's APPNOTE lays it out.
//!
//! The `zip` crate keeps only the last of two entries with one name, and is too large for the page.

use super::codecs::Codecs;
use super::file::Flaw;

const END: &[u8] = b"PK\x05\x06";
const END_64: &[u8] = b"PK\x06\x06";
const DIRECTORY_ENTRY: &[u8] = b"PK\x01\x02";
const LOCAL_HEADER: &[u8] = b"PK\x03\x04";
/// A field with this value is in the entry's Zip64 record instead.
const IN_ZIP64: u64 = 0xffff_ffff;

/// One line of a zip's directory.
pub struct ZipEntry<'a> {
    pub name: &'a [u8],
    /// Whether the zip says that the name is UTF-8.
    pub is_utf8: bool,
    pub modified: String,
    pub size: u64,
    is_encrypted: bool,
    method: u64,
    checksum: u64,
    /// Nothing if its own header is damaged.
    packed: Option<&'a [u8]>,
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(LOCAL_HEADER) || bytes.starts_with(END)
}

/// A little-endian number of `width` bytes.
fn number(bytes: &[u8], at: usize, width: usize) -> Option<u64> {
    let field = bytes.get(at..)?.get(..width)?;
    Some(field.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte)))
}

fn offset(bytes: &[u8], at: usize, width: usize) -> Option<usize> {
    number(bytes, at, width)?.try_into().ok()
}

/// Every entry, or why some may be missing.
pub fn entries(zip: &[u8]) -> Result<Vec<ZipEntry<'_>>, Flaw> {
    const END_LENGTH: usize = 22;
    // A zip that is stored inside this one has an end record too, but with more after it.
    let is_end = |&at: &usize| {
        let after =
            offset(zip, at + 20, 2).and_then(|comment| zip.get(at + END_LENGTH + comment..));
        zip[at..].starts_with(END) && after.is_some_and(|after| !after.starts_with(b"PK"))
    };
    let end = (0..zip.len()).rev().take(END_LENGTH + 0xffff).find(is_end).ok_or(Flaw::CutShort)?;
    directory(zip, end).ok_or(Flaw::Damaged)
}

fn directory(zip: &[u8], end: usize) -> Option<Vec<ZipEntry<'_>>> {
    let end_64 = end.checked_sub(12).and_then(|locator| offset(zip, locator, 8));
    let (count, start) = match end_64.filter(|&at| zip.get(at..).is_some_and(is_end_64)) {
        Some(at) => (number(zip, at + 32, 8)?, offset(zip, at + 48, 8)?),
        None => (number(zip, end + 10, 2)?, offset(zip, end + 16, 4)?),
    };
    let mut rest = zip.get(start..)?;
    (0..count).map(|_| next_entry(zip, &mut rest)).collect()
}

fn is_end_64(record: &[u8]) -> bool {
    record.starts_with(END_64)
}

fn next_entry<'a>(zip: &'a [u8], rest: &mut &'a [u8]) -> Option<ZipEntry<'a>> {
    let (head, tail) = rest.split_at_checked(46).filter(|_| rest.starts_with(DIRECTORY_ENTRY))?;
    let (name, tail) = tail.split_at_checked(offset(head, 28, 2)?)?;
    let (extras, tail) = tail.split_at_checked(offset(head, 30, 2)?)?;
    *rest = tail.get(offset(head, 32, 2)?..)?;

    let mut wide = extra(extras, 0x0001).unwrap_or_default().chunks(8);
    let mut field = |at| match number(head, at, 4)? {
        IN_ZIP64 => number(wide.next()?, 0, 8),
        value => Some(value),
    };
    let (size, packed_size, start) = (field(24)?, field(20)?, field(42)?);
    // Info-ZIP and WinRAR put the name in UTF-8 beside the one in the system's code page.
    let unicode = extra(extras, 0x7075).filter(|record| number(record, 1, 4) == Some(crc32(name)));
    let flags = number(head, 8, 2)?;
    Some(ZipEntry {
        name: unicode.map_or(name, |record| &record[5..]),
        is_utf8: unicode.is_some() || flags & 0x800 != 0,
        modified: dos_time(number(head, 12, 4)?),
        size,
        is_encrypted: flags & 1 != 0,
        method: number(head, 10, 2)?,
        checksum: number(head, 16, 4)?,
        packed: packed_bytes(zip, start, packed_size),
    })
}

fn extra(mut records: &[u8], id: u64) -> Option<&[u8]> {
    loop {
        let (record, rest) = records.get(4..)?.split_at_checked(offset(records, 2, 2)?)?;
        if number(records, 0, 2)? == id {
            return Some(record);
        }
        records = rest;
    }
}

fn packed_bytes(zip: &[u8], start: u64, size: u64) -> Option<&[u8]> {
    let header = zip.get(start.try_into().ok()?..).filter(|own| own.starts_with(LOCAL_HEADER))?;
    header.get(30 + offset(header, 26, 2)? + offset(header, 28, 2)?..)?.get(..size.try_into().ok()?)
}

/// Empty for 1980, which is what a packer writes when it has no date.
fn dos_time(stamp: u64) -> String {
    let bits = |from: u32, count: u32| (stamp >> from & ((1 << count) - 1)) as u32;
    let [year, month, day] = [1980 + bits(25, 7), bits(21, 4), bits(16, 5)];
    let [hour, minute, second] = [bits(11, 5), bits(5, 6), 2 * bits(0, 5)];
    match year {
        1980 => String::new(),
        _ => format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}"),
    }
}

/// Half a byte at a time: a library's tables would add 16 kB to the page.
fn crc32(bytes: &[u8]) -> u64 {
    const TABLE: [u32; 16] = {
        let (mut table, mut bit) = ([0; 16], 0);
        while bit < 64 {
            let crc = if bit % 4 == 0 { bit as u32 / 4 } else { table[bit / 4] };
            table[bit / 4] = (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
            bit += 1;
        }
        table
    };
    let half = |crc: u32| (crc >> 4) ^ TABLE[crc as usize & 15];
    u64::from(!bytes.iter().fold(!0, |crc, &byte| half(half(crc ^ u32::from(byte)))))
}

impl ZipEntry<'_> {
    /// Its bytes, checked against its checksum. The caller has seen that `size` is within reason.
    pub fn read(&self, codecs: &dyn Codecs) -> Result<Vec<u8>, Flaw> {
        let packed = self.packed.ok_or(Flaw::Damaged)?;
        let plain = match self.method {
            _ if self.is_encrypted => return Err(Flaw::Encrypted),
            0 => packed.get(..self.size as usize).map(Vec::from),
            8 => codecs.inflate(packed, self.size as usize),
            _ => return Err(Flaw::OtherArchive),
        };
        let is_whole = |own: &Vec<u8>| own.len() as u64 == self.size && crc32(own) == self.checksum;
        plain.filter(is_whole).ok_or(Flaw::Damaged)
    }
}

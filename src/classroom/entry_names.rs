//! The names in a zip. Chinese Windows writes them in its own code page, and does not say which.

use super::codecs::Codecs;
use super::zip::ZipEntry;

pub const GBK: &str = "gbk";
const BIG5: &str = "big5";
const UTF8: &str = "utf-8";

/// Each entry's name, and the code page of the zip. One name says little, since most GBK is valid
/// Big5 and the reverse, so all are weighed together. `outer` is that of the zip around this one.
pub fn entry_names(
    entries: &[ZipEntry],
    outer: &'static str,
    codecs: &dyn Codecs,
) -> (Vec<String>, &'static str) {
    let unmarked = entries.iter().filter(|entry| !entry.is_utf8);
    let all: Vec<u8> = unmarked.flat_map(|entry| entry.name.iter().chain(b"/")).copied().collect();
    let weight = |encoding: &str| {
        (codecs.decode(encoding, &all).is_some(), commonness(&all, encoding), encoding == outer)
    };
    let (gbk, big5) = (weight(GBK), weight(BIG5));
    let (code_page, (is_valid, ..)) = if big5 > gbk { (BIG5, big5) } else { (GBK, gbk) };
    // A Mac writes UTF-8 without saying so, and a zip may have been added to on another system.
    let tries_utf8 = !is_valid || str::from_utf8(&all).is_ok_and(is_likely);
    let name = |entry: &ZipEntry| {
        let order = if entry.is_utf8 || tries_utf8 { [UTF8, code_page] } else { [code_page, UTF8] };
        let name = order.iter().find_map(|encoding| codecs.decode(encoding, entry.name));
        // Only now, since the last byte of a character may be that of a backslash.
        name.unwrap_or_else(|| String::from_utf8_lossy(entry.name).into()).replace('\\', "/")
    };
    (entries.iter().map(name).collect(), code_page)
}

/// A name in GBK can pass for UTF-8, but then as stray letters of other alphabets: 陆伟 is ½ΰ.
fn is_likely(utf8: &str) -> bool {
    let is_accented = |(at, _): (usize, &str)| {
        utf8[..at].ends_with(|c: char| c.is_ascii_alphabetic())
            || utf8[at + 2..].starts_with(|c: char| c.is_ascii_alphabetic())
    };
    utf8.contains(|c: char| c.len_utf8() > 2)
        || utf8.match_indices(|c: char| c.len_utf8() == 2).any(is_accented)
}

/// How far the characters lie where the encoding keeps its everyday ones.
fn commonness(bytes: &[u8], encoding: &str) -> usize {
    let (mut bytes, mut sum) = (bytes.iter().copied(), 0);
    while let Some(lead) = bytes.find(|byte| !byte.is_ascii()) {
        sum += match (encoding, lead, bytes.next().unwrap_or(0)) {
            (GBK, 0xb0..=0xd7, 0xa1..) | (BIG5, 0xa4..=0xc6, _) => 2,
            (GBK, 0xa1..=0xa3 | 0xd8..=0xf7, 0xa1..) | (BIG5, 0xa1..=0xa3 | 0xc9..=0xf9, _) => 1,
            _ => 0,
        };
    }
    sum
}

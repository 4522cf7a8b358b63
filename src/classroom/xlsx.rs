//! The cells of an `.xlsx` workbook (ECMA-376, SpreadsheetML), as if they had been copied out of it.

use super::codecs::Codecs;
use super::file::Flaw;
use super::zip::ZipEntry;
use crate::base::text::MIB;

const PART_LIMIT: u64 = 16 * MIB as u64;
/// A class list is no wider, and a stray cell far to the right would cost a tab for each column.
const MOST_COLUMNS: usize = 256;
const MOST_SHEETS: usize = 16;
/// Stands between the text of two sheets.
pub const SHEET_BREAK: char = '\x0c';

pub fn is_workbook(entries: &[ZipEntry]) -> bool {
    entries.iter().any(|entry| entry.name == b"xl/workbook.xml")
}

/// A line for each row, with a tab between cells.
pub fn cells(entries: &[ZipEntry], codecs: &dyn Codecs) -> Result<String, Flaw> {
    let read = |entry: &ZipEntry| match entry.size {
        ..=PART_LIMIT => codecs.text(&entry.read(codecs)?).map_err(|_| Flaw::Damaged),
        _ => Err(Flaw::TooLarge),
    };
    let part = |name: &str| entries.iter().find(|entry| entry.name == name.as_bytes());
    let shared = part("xl/sharedStrings.xml").map(read).transpose()?.unwrap_or_default();
    let shared: Vec<String> = elements(&shared, "si").map(|(_, item)| text_of(item)).collect();
    let mut text = String::new();
    for sheet in (1..=MOST_SHEETS).filter_map(|n| part(&format!("xl/worksheets/sheet{n}.xml"))) {
        text.extend((!text.is_empty()).then_some(SHEET_BREAK));
        for (_, row) in elements(&read(sheet)?, "row") {
            add_row(&mut text, row, &shared)?;
        }
    }
    Ok(text)
}

fn add_row(text: &mut String, row: &str, shared: &[String]) -> Result<(), Flaw> {
    let mut written = 0;
    for (place, (attributes, cell)) in elements(row, "c").enumerate() {
        let column =
            attribute(attributes, "r").map_or(place, column_of).clamp(written, MOST_COLUMNS);
        let value = elements(cell, "v").next().map_or("", |(_, value)| value);
        let value = match attribute(attributes, "t") {
            Some("s") => value.parse().ok().and_then(|at: usize| shared.get(at).cloned()),
            Some("inlineStr") => Some(text_of(cell)),
            Some("n") | None => Some(in_full(value)),
            Some(_) => Some(unescaped(value)),
        };
        *text += &"\t".repeat(column - written);
        *text += &value.unwrap_or_default().replace(['\t', '\r', '\n', '"'], " ");
        written = column;
        if text.len() > MIB {
            return Err(Flaw::TooLarge);
        }
    }
    text.push('\n');
    Ok(())
}

/// From 0, for a reference such as `B7`.
fn column_of(reference: &str) -> usize {
    let letters = reference.bytes().take_while(u8::is_ascii_uppercase).take(3);
    letters.fold(0, |column, letter| column * 26 + usize::from(letter - b'@')).saturating_sub(1)
}

/// A stored number is exact, so the zeros that `2.0230101E+11` leaves out are its own.
fn in_full(number: &str) -> String {
    let whole = number.split_once(['E', 'e']).and_then(|(mantissa, exponent)| {
        let (units, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let zeros = usize::from(exponent.parse::<u8>().ok()?).checked_sub(decimals.len())?;
        Some(format!("{units}{decimals}{}", "0".repeat(zeros)))
    });
    whole.unwrap_or_else(|| number.into())
}

/// A string's runs, without the phonetic guide that follows them.
fn text_of(item: &str) -> String {
    let runs = item.split("rPh ").next().unwrap_or(item);
    elements(runs, "t").map(|(_, text)| unescaped(text)).collect()
}

/// The attributes and the content of each element of that name, under any prefix. None nests.
fn elements<'a>(xml: &'a str, name: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let mut rest = xml;
    std::iter::from_fn(move || {
        loop {
            let (tag, after) = rest.split_once('<')?.1.split_once('>')?;
            rest = after;
            let full_name = tag.split([' ', '\t', '\r', '\n', '/']).next()?;
            if full_name.rsplit(':').next() != Some(name) {
                continue;
            } else if tag.ends_with('/') {
                return Some((tag, ""));
            }
            let content;
            (content, rest) = rest.split_once(&format!("</{full_name}>"))?;
            return Some((tag, content));
        }
    })
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}="))?.1.split(['"', '\'']).nth(1)
}

fn unescaped(text: &str) -> String {
    let character = |entity: &str| match entity {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => match entity.strip_prefix("#x") {
            Some(hex) => char::from_u32(u32::from_str_radix(hex, 16).ok()?),
            None => char::from_u32(entity.strip_prefix('#')?.parse().ok()?),
        },
    };
    let mut pieces = text.split('&');
    let mut plain = String::from(pieces.next().unwrap_or(""));
    for piece in pieces {
        let (entity, rest) = piece.split_once(';').unwrap_or(("amp", piece));
        plain.extend(character(entity));
        plain += rest;
    }
    plain
}

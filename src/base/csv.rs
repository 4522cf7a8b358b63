//! CSV that Excel opens as written, on Chinese Windows too.

use crate::base::text::folded;
use csv::{QuoteStyle, Terminator, WriterBuilder};

/// Without this mark Excel reads the file in the system's code page.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// One line, with its line end. No cell can become a formula.
pub fn row(cells: &[String]) -> String {
    // In some countries Excel parts cells at a semicolon, which could then start a formula.
    let has_semicolon = cells.iter().any(|cell| cell.contains(';'));
    let quotes = if has_semicolon { QuoteStyle::Always } else { QuoteStyle::Necessary };
    line(cells.iter().map(|cell| guarded(cell)), quotes, b'\t')
}

/// A whole file for a platform to import, which would not know a number that [`row`] has padded.
/// No cell can become a formula. A plain first cell stays unquoted, since Canvas cannot read a quote
/// after the byte-order mark.
pub fn for_import(rows: &[Vec<String>]) -> String {
    let line = |cells: &Vec<String>| {
        line(cells.iter().map(|cell| without_formula(cell)), QuoteStyle::Necessary, b';')
    };
    rows.iter().fold(BYTE_ORDER_MARK.into(), |text, cells| text + &line(cells))
}

fn line(cells: impl Iterator<Item = String>, quotes: QuoteStyle, also_quoted: u8) -> String {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(quotes)
        // A cell with the comment character is quoted.
        .comment(Some(also_quoted))
        .from_writer(Vec::new());
    let written = writer.write_record(cells);
    written.and_then(|()| Ok(writer.flush()?)).expect("writing to memory cannot fail");
    String::from_utf8_lossy(writer.get_ref()).into()
}

/// A cell as Excel must be given it, to show it as it is.
fn guarded(text: &str) -> String {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    // Excel drops leading zeros, shows a long number as 2.02E+11, and takes 2023E101 for a power.
    let is_mangled = match text.split_once(['E', 'e']) {
        Some((left, right)) => is_digits(left) && is_digits(right),
        None => is_digits(text) && (text.len() > 11 || (text.len() > 1 && text.starts_with('0'))),
    };
    if is_mangled { format!("{text}\t") } else { without_formula(text) }
}

fn without_formula(text: &str) -> String {
    let is_formula = folded(text.trim_start()).next().is_some_and(|c| "=+-@".contains(c))
        || text.starts_with(['\t', '\r', '\n']);
    let is_dash_or_negative =
        text.strip_prefix('-').is_some_and(|rest| rest.bytes().all(|byte| byte.is_ascii_digit()));
    if is_formula && !is_dash_or_negative { format!("'{text}") } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_csv_cell_is_a_formula() {
        let cells =
            ["=1+1", " @x", "＝A1", "-5", "-5+1", "a,\"b\"", "007", "15010101"].map(String::from);
        assert_eq!(row(&cells), "'=1+1,' @x,'＝A1,-5,'-5+1,\"a,\"\"b\"\"\",\"007\t\",15010101\r\n");
        assert_eq!(row(&["2023E101".into(), "E101".into()]), "\"2023E101\t\",E101\r\n");
        assert_eq!(row(&["a;=1".into()]), "\"a;=1\"\r\n");
    }
}

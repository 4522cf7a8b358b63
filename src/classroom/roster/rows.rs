//! Splits a table's lines into cells.

use crate::base::text::{Line, fold, is_invisible};

pub const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];

#[derive(Clone, Debug)]
pub struct Row {
    /// The line on which it starts.
    pub line: u32,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// The rows of a table that has `width` headings. Blank lines are left out.
pub fn rows(mut lines: &[Line], separator: char, width: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    while let Some(first) = lines.first() {
        let text = take_row(&mut lines, |line| line.split(separator).count() == width);
        let mut row = cells(&text, separator);
        // A typed list may part its cells with `，`, but in a saved one that is part of a cell.
        if row.len() < width {
            row = cells(&with_plain_separators(&text, separator), separator);
        }
        if row.iter().any(|cell| !cell.is_empty()) {
            rows.push(Row { line: first.number, cells: row });
        }
    }
    rows
}

/// Takes the first line, and those that a quoted cell runs over. So that a stray quote cannot
/// swallow students, the quotes must be exactly CSV's, and not on two lines that are whole rows.
pub fn take_row(lines: &mut &[Line], is_whole_row: impl Fn(&str) -> bool) -> String {
    let has_odd_quotes = |line: &Line| line.text.matches('"').count() % 2 == 1;
    let first = lines[0];
    let last = has_odd_quotes(&first).then(|| lines[1..].iter().position(has_odd_quotes)).flatten();
    let joined = last.map(|last| &lines[..last + 2]).and_then(|spanned| {
        let texts: Vec<_> = spanned.iter().map(|line| line.text).collect();
        let are_rows = is_whole_row(first.text) && is_whole_row(texts[texts.len() - 1]);
        Some((texts.join("\n"), texts.len())).filter(|(text, _)| !are_rows && is_well_quoted(text))
    });
    let (text, length) = joined.unwrap_or((first.text.into(), 1));
    *lines = &lines[length..];
    text
}

/// Whether every quote opens a cell, closes one, or is doubled within one.
fn is_well_quoted(text: &str) -> bool {
    let padded = format!(",{},", text.trim_start_matches(is_invisible));
    let is_between_cells = |piece: &str| {
        piece.is_empty() || (piece.starts_with(SEPARATORS) && piece.ends_with(SEPARATORS))
    };
    padded.split('"').step_by(2).all(is_between_cells)
}

pub fn with_plain_separators(text: &str, separator: char) -> String {
    text.chars().map(|c| if fold(c) == separator { separator } else { c }).collect()
}

/// The cells of one row, trimmed. A run of spaces is one separator.
pub fn cells(text: &str, separator: char) -> Vec<String> {
    let text = text.replace(is_invisible, "");
    let mut cells: Vec<String> = if text.contains('"') {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(separator as u8).has_headers(false);
        let record = reader.from_reader(text.as_bytes()).into_records().flatten().next();
        record.iter().flatten().map(|cell| cell.trim().into()).collect()
    } else {
        text.split(separator).map(|cell| cell.trim().into()).collect()
    };
    cells.retain(|cell| separator != ' ' || !cell.is_empty());
    cells
}

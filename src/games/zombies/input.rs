//! Reads a board as people type it or paste it from a spreadsheet.

use super::board::{Board, SIZE_LIMIT};
use super::clean::read_clean;
use super::lettered::without_headings;
use crate::base::refusal::{Cause, Refusal, count};
use crate::base::text::{self, Commas, INPUT_LIMIT, Lines, Note, Read, Word, Words, fold, snippet};

/// The problem's own board, in our file format.
pub const SAMPLE: &str = "3\n4 2 1\n3 1 2\n5 3 1\n";

/// N and then N rows, or a square table with or without labels.
pub fn read(text: &str) -> Result<Read<Board>, Refusal> {
    text::check_size(text.len() as u64, INPUT_LIMIT)?;
    if let Some(board) = read_clean(text.as_bytes()) {
        return Ok(board.into());
    }
    read_table(text).or_else(|refusal| match without_headings(text).map(|text| read_table(&text)) {
        Some(Ok(Read { value, mut notes })) => {
            notes.retain(|note| !matches!(note, Note::Bare { .. }));
            notes.push(Note::Labels { n: count(value.n()) });
            Ok(Read { value, notes })
        }
        // Every lettered row was taken for a title, which is not the cause.
        Some(Err(cause)) if refusal.cause == Cause::NoBoard => Err(cause),
        _ => Err(refusal),
    })
}

fn read_table(text: &str) -> Result<Read<Board>, Refusal> {
    let mut notes = Vec::new();
    let lines = text::skip_titles(text, &mut notes, |_| false);
    let separated = read_as(lines.clone(), Commas::Separate);
    let over_limit = matches!(separated, Err(Refusal { cause: Cause::SizeLimit { .. }, .. }));
    // A first row of 4000 grouped counts looks too long until its commas are read the other way.
    let worth_trying =
        if over_limit { lines.clone().next().map_or("", |line| line.text) } else { text };
    let grouped = may_group(worth_trying).then(|| read_as(lines, Commas::Group));
    let found = match (separated, grouped) {
        (Ok(separated), Some(Ok(grouped))) if separated.value != grouped.value => {
            let [separated, grouped] = [separated, grouped].map(|read| count(read.value.n()));
            return Err(Cause::TwoReadings { separated, grouped }.into());
        }
        (Ok(found), _) | (_, Some(Ok(found))) => found,
        // Both failed, so report the reading that got further, which is likelier to be the one
        // meant.
        (Err(first), Some(Err(second))) if second.line > first.line => return Err(second),
        (Err(refusal), _) => return Err(blame_title(refusal, &notes)),
    };
    let Read { value, notes: beyond } = found.value.into();
    Ok(Read { value, notes: [notes, found.notes, beyond].concat() })
}

/// A table that is one row short may have had a first row that was taken for a title.
fn blame_title(refusal: Refusal, notes: &[Note]) -> Refusal {
    match (&refusal.cause, notes.last()) {
        (&Cause::RowCount { found, needed }, Some(&Note::Title { line, .. }))
            if found + 1 == needed =>
        {
            Cause::RowLostToTitle { needed }.at(line)
        }
        _ => refusal,
    }
}

/// Whether some comma stands between a digit and exactly three more.
fn may_group(text: &str) -> bool {
    text.match_indices([',', '，']).any(|(at, comma)| {
        let digit = |c: &char| fold(*c).is_ascii_digit();
        text[..at].chars().next_back().is_some_and(|c| digit(&c))
            && text[at + comma.len()..].chars().take(4).take_while(digit).count() == 3
    })
}

/// One line that has numbers.
#[derive(Clone, Copy)]
struct Row {
    line: u32,
    /// Where its numbers start among all the numbers.
    start: usize,
    length: usize,
    /// Empty cells before its first number, and after its last.
    indent: u32,
    trailing: u32,
}

#[derive(Default)]
struct Table {
    numbers: Vec<u16>,
    rows: Vec<Row>,
    thousands: bool,
}

fn read_as(lines: Lines, commas: Commas) -> Result<Read<Board>, Refusal> {
    let mut table = Table::default();
    let mut lines = lines.filter(|line| line.start().is_some()).peekable();
    while let Some(line) = lines.next() {
        table.add_row(Words::new(line), commas, lines.peek().is_some())?;
    }
    table.into_board()
}

fn size_limit(line: u32) -> Refusal {
    Cause::SizeLimit { limit: count(SIZE_LIMIT) }.at(line)
}

fn zombies(word: &Word) -> Result<u16, Refusal> {
    let value = word.whole()?;
    u16::try_from(value).map_err(|_| match value {
        ..0 => Cause::Negative.at(word.line),
        _ => Cause::CountLimit { text: snippet(word.text), limit: u16::MAX.into() }.at(word.line),
    })
}

impl Table {
    fn add_row(&mut self, mut words: Words, commas: Commas, more: bool) -> Result<(), Refusal> {
        let (line, start) = (words.line(), self.numbers.len());
        let mut row = Row { line, start, length: 0, indent: 0, trailing: 0 };
        if self.rows.len() > SIZE_LIMIT + 1 {
            return Err(size_limit(line));
        }
        while let Some(word) = words.read(commas) {
            let alone_on_top = start == 0 && row.length == 0 && more && words.is_finished();
            if alone_on_top && word.whole()? > SIZE_LIMIT as i64 {
                return Err(size_limit(line));
            } else if row.length == 0 {
                row.indent = word.empties;
            } else if word.empties > 0 {
                return Err(Cause::EmptyCell.at(line));
            }
            self.numbers.push(zombies(&word)?);
            self.thousands |= commas == Commas::Group && word.has_thousands_mark();
            row.length += 1;
            // Only a whole board on one last line may be longer than a row with its label.
            if row.length > SIZE_LIMIT + 1 {
                let n = usize::from(self.numbers[0]);
                if more || start > 1 || n > SIZE_LIMIT || self.numbers.len() > n * n + 1 {
                    return Err(size_limit(line));
                }
            }
        }
        self.rows.push(Row { trailing: words.trailing, ..row });
        Ok(())
    }

    fn values(&self, row: &Row) -> &[u16] {
        &self.numbers[row.start..][..row.length]
    }

    /// Labels need an empty corner, and both edges counting 1 to N.
    fn is_labelled(&self, rows: &[Row]) -> bool {
        let [top, body @ ..] = rows else { return false };
        let counts = |(i, &label): (usize, &u16)| usize::from(label) == i + 1;
        body.len() == top.length
            && (top.length > 1 || top.indent > 0)
            && self.values(top).iter().enumerate().all(counts)
            && body.iter().map(|row| &self.numbers[row.start]).enumerate().all(counts)
            && body.iter().any(|row| row.length > top.length)
    }

    fn into_board(mut self) -> Result<Read<Board>, Refusal> {
        let rows = std::mem::take(&mut self.rows);
        let first = *rows.first().ok_or(Cause::NoBoard)?;
        let stated = usize::from(self.numbers[0]);
        let mut notes: Vec<Note> = self.thousands.then_some(Note::Thousands).into_iter().collect();

        // N and all its cells on one line, or on one each.
        let one_line = rows.len() == 1 || (rows.len() == 2 && first.length == 1);
        if one_line && stated > 0 && self.numbers.len() == stated * stated + 1 {
            self.numbers.remove(0);
            return Ok(Read { value: Board::new(stated, self.numbers)?, notes });
        }
        let has_size = first.length == 1 && rows.len() > 1 && !self.is_labelled(&rows);
        let rows = &rows[usize::from(has_size)..];
        let labels = usize::from(self.is_labelled(rows));
        let n = if has_size { stated } else { first.length };
        Board::check_size(n).map_err(|cause| cause.at(first.line))?;
        let body = &rows[labels..];
        check_shape(body, n, labels, has_size)?;
        if labels == 1 {
            notes.push(Note::Labels { n: count(n) });
        } else if !has_size {
            notes.push(Note::Bare { n: count(n) });
        }
        for (i, row) in body.iter().enumerate() {
            self.numbers.copy_within(row.start + labels..row.start + row.length, i * n);
        }
        self.numbers.truncate(n * n);
        Ok(Read { value: Board::new(n, self.numbers)?, notes })
    }
}

fn check_shape(body: &[Row], n: usize, labels: usize, has_size: bool) -> Result<(), Refusal> {
    let indent = body.iter().map(|row| row.indent).min().unwrap_or(0);
    let padding = body.iter().map(|row| row.trailing).min().unwrap_or(0);
    let widest = body.iter().map(|row| row.length - labels).max().unwrap_or(0);
    for row in body {
        let found = row.length - labels;
        let short = found < if has_size { n } else { widest };
        if (row.indent > indent && (short || !has_size)) || (short && row.trailing > padding) {
            return Err(Cause::EmptyCell.at(row.line));
        } else if found != n {
            return Err(Cause::RowLength { found: count(found), needed: count(n) }.at(row.line));
        }
    }
    let cause = Cause::RowCount { found: count(body.len()), needed: count(n) };
    match body.get(n).or(body.last()) {
        Some(row) if body.len() != n => Err(cause.at(row.line)),
        _ => Ok(()),
    }
}

//! A class list as a table, read by its headings.

use super::headings::{Columns, blocks, has_verdicts, may_be_headings};
use super::student::{Student, add_student, as_number, digits};
use crate::base::refusal::{Cause, Refusal};
use crate::base::text::{Lines, Word, fold, folded, is_invisible, snippet};

/// A title and a few remarks may stand above the headings.
const MOST_TITLES: usize = 30;

pub struct Table<'a> {
    /// Whether it is a table of marks that we wrote, in which a student may have two rows.
    pub has_verdicts: bool,
    blocks: Vec<Columns>,
    separator: char,
    rows: Lines<'a>,
}

impl<'a> Table<'a> {
    /// Nothing if no line near the top has a heading for the students' numbers.
    pub fn find(text: &'a str) -> Option<Table<'a>> {
        let mut rows = Lines::new(text);
        for _ in 0..MOST_TITLES {
            let line = rows.find(|line| line.start().is_some())?.text;
            if may_be_headings(line) {
                let is_in_line = |separator: &char| folded(line).any(|c| c == *separator);
                let separator = ['\t', ',', ';', '|'].into_iter().find(is_in_line).unwrap_or(' ');
                let headings = cells(line, separator);
                let (blocks, has_verdicts) = (blocks(&headings), has_verdicts(&headings));
                if !blocks.is_empty() {
                    return Some(Table { has_verdicts, blocks, separator, rows });
                }
            }
        }
        None
    }

    /// A row with no number is a title, a footer or the headings again. With a name and no number,
    /// it is a student whom we could not mark, so it is refused if more students follow.
    pub fn students(&self) -> Result<Vec<Student>, Refusal> {
        let (mut students, mut numberless) = (Vec::<Student>::new(), None);
        for line in self.rows.clone().filter(|line| line.start().is_some()) {
            let cells = cells(line.text, self.separator);
            for columns in &self.blocks {
                let cell = cells.get(columns.number).map_or("", String::as_str);
                let name = self.name_in(&cells, &columns.name);
                let Some(number) = number_in_cell(cell, line.number)? else {
                    if cell.is_empty() && is_a_name(&name) {
                        numberless = Some(line.number);
                    }
                    continue;
                };
                let is_same = |student: &Student| {
                    student.number == number
                        && (self.has_verdicts || student.name == snippet(&name))
                };
                if !students.iter().any(is_same) {
                    numberless.map_or(Ok(()), |line| Err(Cause::NoStudentNumber.at(line)))?;
                    add_student(&mut students, number, &name).map_err(|why| why.at(line.number))?;
                }
            }
        }
        Ok(students)
    }

    fn name_in(&self, cells: &[String], columns: &[usize]) -> String {
        let cell = |&column: &usize| cells.get(column).map_or("", String::as_str);
        let mut words: Vec<&str> = columns.iter().map(cell).collect();
        // Where spaces part the cells, `Ann Lee` takes two.
        if let (' ', [first]) = (self.separator, columns) {
            let is_latin = |word: &&str| word.bytes().all(|byte| byte.is_ascii_alphabetic());
            let following = cells.iter().skip(first + 1).map(String::as_str);
            words.extend(following.take_while(|word| word.len() > 1 && is_latin(word)));
        }
        words.join(if words.iter().any(|word| word.is_ascii()) { " " } else { "" })
    }
}

/// The cells of one line, trimmed. A run of spaces is one separator. Each line is read alone, so
/// that a stray quote cannot swallow the students below it.
fn cells(line: &str, separator: char) -> Vec<String> {
    let visible = line.chars().filter(|&c| !is_invisible(c));
    let line: String = visible.map(|c| if fold(c) == separator { separator } else { c }).collect();
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator as u8).has_headers(false).trim(csv::Trim::All);
    let record = reader.from_reader(line.as_bytes()).into_records().flatten().next();
    let cells = record.iter().flatten().filter(|cell| separator != ' ' || !cell.is_empty());
    cells.map(String::from).collect()
}

/// Canvas's gradebook has a row called “Points Possible”, and a test student.
fn is_a_name(cell: &str) -> bool {
    let is_canvas = cell == "Points Possible" || cell.contains("Test");
    !cell.trim().is_empty() && !cell.contains([':', '：']) && digits(cell) == 0 && !is_canvas
}

fn number_in_cell(cell: &str, line: u32) -> Result<Option<String>, Refusal> {
    // Exports keep a number as text with `'` or `="…"`.
    let text = cell.trim_start_matches(['\'', '=', '"']).trim_end_matches(['号', '號', '*', '"']);
    // A number may be in groups, as in `2026-0101`, or where a spreadsheet has marked the thousands.
    let groups: Vec<&str> = text.split(['-', ' ', '.', '\u{a0}', '\u{202f}']).collect();
    let is_grouped = match &groups[..] {
        [first, second] => text.contains('-') && digits(first) > 0 && digits(second) > 0,
        _ => groups[1..].iter().all(|group| group.len() == 3 && digits(group) == 3),
    };
    if let Some(number) = as_number(&if is_grouped { groups.concat() } else { text.into() }) {
        return Ok(Some(number));
    }
    match (Word { line, text, empties: 0 }).whole() {
        Ok(number) => Ok((number >= 0).then(|| number.to_string())),
        Err(rounded @ Refusal { cause: Cause::Rounded { .. }, .. }) => Err(rounded),
        Err(_) => Ok(None),
    }
}

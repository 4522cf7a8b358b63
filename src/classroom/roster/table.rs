//! A class list as a table, read by its headings.

use super::headings::{Columns, blocks, is_table_of_marks, may_be_headings};
use super::list::ClassList;
use super::numbers::{SCHOOL_DIGITS, is_mostly_digits, number_in_cell};
use super::platform::Export;
use super::remarks::{is_date_or_label, is_title_or_footer, without_brackets};
use super::rows::{Row, SEPARATORS, cells, rows, take_row, with_plain_separators};
use super::student::{Student, as_number, digits};
use crate::base::refusal::{Cause, Refusal};
use crate::base::text::{Line, Lines, folded};

/// A title and a few remarks may stand above the headings.
const MOST_TITLES: usize = 30;

pub struct Table {
    /// Whether it is a table of marks that we wrote, in which a student may have two rows.
    pub is_marks: bool,
    headings: Vec<String>,
    blocks: Vec<Columns>,
    separator: char,
    above: Vec<Row>,
    rows: Vec<Row>,
    export: Option<Export>,
}

/// What one block of one row holds.
enum Found {
    Student(Student),
    /// A name beside an empty cell for its number.
    Numberless,
    /// Something else that might be a student.
    Unclear,
    Nobody,
}

impl Table {
    /// Nothing if no line near the top has a heading for the students' numbers.
    pub fn find(text: &str) -> Option<Table> {
        let lines: Vec<Line> = Lines::new(text).collect();
        let written = (0..lines.len()).filter(|&at| lines[at].start().is_some());
        written.take(MOST_TITLES).find_map(|at| Table::new(&lines[..at], &lines[at..]))
    }

    /// Nothing unless `lines` begin with headings.
    fn new(above: &[Line], mut lines: &[Line]) -> Option<Table> {
        let text = Some(take_row(&mut lines, |_| false)).filter(|text| may_be_headings(text))?;
        let separator = SEPARATORS.into_iter().find(|&c| text.contains(c));
        let typed =
            || SEPARATORS.into_iter().find(|&separator| folded(&text).any(|c| c == separator));
        let separator = separator.or_else(typed).unwrap_or(' ');
        let known_columns = |headings: &Vec<String>| {
            blocks(headings, |_| true).first().map_or(0, |block| 1 + block.name.len())
        };
        // Of two splits that find as much, the last wins: the one that leaves `、` in its cell.
        let splits = [&with_plain_separators(&text, separator), &text].map(|t| cells(t, separator));
        let headings = splits.into_iter().max_by_key(known_columns)?;
        let by_headings = Some(blocks(&headings, |_| true)).filter(|found| !found.is_empty())?;
        let [above, rows] = [above, lines].map(|lines| rows(lines, separator, headings.len()));
        let export = Export::recognise(&headings, &rows);
        // A column that the school left empty gives way to the next best.
        let is_filled = |column: usize| match &export {
            Some(export) if column == export.id_column => true,
            Some(_) => rows.iter().any(|row| is_mostly_digits(row.cell(column))),
            None => rows.iter().any(|row| !row.cell(column).is_empty()),
        };
        let filled = Some(blocks(&headings, is_filled)).filter(|found| !found.is_empty());
        let (blocks, is_marks) = (filled.unwrap_or(by_headings), is_table_of_marks(&headings));
        Some(Table { is_marks, headings, blocks, separator, above, rows, export })
    }

    /// A name with no number is a student whom we could not mark, so it is refused if more students
    /// follow. At the end it may be a signature, and is only skipped.
    pub fn read_into(&self, list: &mut ClassList) -> Result<(), Refusal> {
        // A sort that took in the headings leaves students above them.
        for row in &self.above {
            if matches!(self.found_in(row, &self.blocks[0]), Ok(Found::Student(_))) {
                skip(row, list);
            }
        }
        let others: Vec<_> =
            (0..self.blocks.len()).map(|at| self.other_columns(at, list)).collect();
        let (mut export, mut numberless) = (self.export.clone(), None);
        for row in &self.rows {
            let mut is_skipped = false;
            for (columns, others) in self.blocks.iter().zip(&others) {
                match self.found_in(row, columns)? {
                    Found::Student(student) => {
                        numberless.map_or(Ok(()), |line| Err(Cause::NoStudentNumber.at(line)))?;
                        let index = self.add(student, list).map_err(|why| why.at(row.line))?;
                        for &(from, to) in others {
                            if list.cells[index][to].is_empty() {
                                list.cells[index][to] = row.cell(from).into();
                            }
                        }
                        if let Some(export) = &mut export {
                            export.rows.insert(index, row.cells.clone());
                        }
                    }
                    Found::Numberless => (numberless, is_skipped) = (Some(row.line), true),
                    Found::Unclear => is_skipped = true,
                    Found::Nobody => {}
                }
            }
            if is_skipped {
                skip(row, list);
            }
        }
        list.export = list.export.take().or(export);
        Ok(())
    }

    /// Gives the student's index. A student who is listed again is added once.
    fn add(&self, student: Student, list: &mut ClassList) -> Result<usize, Cause> {
        match list.index_of(&student) {
            Some(index) if self.is_marks || list.students[index].may_be_named_as(&student) => {
                Ok(index)
            }
            _ => list.add(student),
        }
    }

    /// Each column of a block that is neither its number nor its name, with its column in `list`.
    fn other_columns(&self, block: usize, list: &mut ClassList) -> Vec<(usize, usize)> {
        let start = |columns: &Columns| columns.number - self.blocks[0].number;
        let columns = &self.blocks[block];
        let end = self.blocks.get(block + 1).map_or(self.headings.len(), start);
        let (mut from, mut to) = (Vec::new(), Vec::new());
        for column in start(columns)..end {
            let heading = &self.headings[column];
            let is_students = column == columns.number || columns.name.contains(&column);
            let is_blank =
                heading.is_empty() && self.rows.iter().all(|r| r.cell(column).is_empty());
            if !is_students
                && !is_blank
                && let Some(in_list) = list.column(heading, &to)
            {
                from.push(column);
                to.push(in_list);
            }
        }
        from.into_iter().zip(to).collect()
    }

    fn found_in(&self, row: &Row, columns: &Columns) -> Result<Found, Refusal> {
        let regrouped = (self.separator == ' ').then(|| self.regrouped(row, columns));
        let row = regrouped.as_ref().unwrap_or(row);
        let (cell, name) = (row.cell(columns.number), self.name_in(row, &columns.name));
        let mut number = number_in_cell(cell, row.line)?;
        if let Some(export) = &self.export {
            if export.is_about_assignments(row) {
                return Ok(Found::Nobody);
            } else if export.is_test_student(&name) {
                return Ok(Found::Unclear);
            }
            number = number.or_else(|| export.id(&row.cells));
        }
        let is_remark = |text: &str| is_title_or_footer(text) || is_date_or_label(text);
        let is_running_number = |cell: &String| cell.len() < 4 && digits(cell) == cell.len();
        let has_name = !name.is_empty() && !is_remark(&name);
        Ok(match number {
            Some(number) if digits(&number) < SCHOOL_DIGITS && is_title_or_footer(&name) => {
                Found::Nobody
            }
            Some(number) => Found::Student(Student { number, name }),
            None if cell == self.headings[columns.number] => Found::Nobody,
            None if cell.is_empty() && has_name && digits(&name) == 0 => Found::Numberless,
            None if has_name => Found::Unclear,
            None if row.cells.iter().any(|cell| is_remark(cell)) && digits(cell) == 0 => {
                Found::Nobody
            }
            None if is_remark(cell) || row.cells.iter().all(is_running_number) => Found::Nobody,
            // The last block of a register may end before the first does.
            None if cell.is_empty() && columns.number != self.blocks[0].number => Found::Nobody,
            None => Found::Unclear,
        })
    }

    /// Where spaces part the cells, `1501 0101` and `15010101 (转学)` have taken two.
    fn regrouped(&self, row: &Row, columns: &Columns) -> Row {
        let (mut cells, next) = (row.cells.clone(), columns.number + 1);
        let is_room_for_digits = next < self.headings.len() && !columns.name.contains(&next);
        let continues = |cell: &String| {
            without_brackets(cell).is_empty() || (!is_room_for_digits && as_number(cell).is_some())
        };
        while cells.len() > self.headings.len() && cells.get(next).is_some_and(continues) {
            let rest = cells.remove(next);
            cells[columns.number] += &format!(" {rest}");
        }
        Row { line: row.line, cells }
    }

    fn name_in(&self, row: &Row, columns: &[usize]) -> String {
        let mut words: Vec<&str> = columns.iter().map(|&column| row.cell(column)).collect();
        // Where spaces part the cells, `Ann Lee` takes two.
        if let (' ', [first]) = (self.separator, columns) {
            let is_word = |word: &&str| word.len() > 1 && is_latin(word) && digits(word) == 0;
            words.extend(row.cells.iter().skip(first + 1).map(String::as_str).take_while(is_word));
        }
        words.join(if words.iter().any(|word| is_latin(word)) { " " } else { "" }).trim().into()
    }
}

/// Accented letters too: Chinese and its punctuation come after them all.
fn is_latin(word: &str) -> bool {
    word.chars().all(|c| c < '\u{2020}')
}

fn skip(row: &Row, list: &mut ClassList) {
    let written = row.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty());
    list.skip(row.line, &written.collect::<Vec<_>>().join(" "));
}

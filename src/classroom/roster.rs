//! The class list, and student numbers.

use super::headings::{Columns, Table};
use super::limits::FILES_LIMIT;
use super::xlsx::SHEET_BREAK;
use crate::base::refusal::{Cause, Refusal, count};
use crate::base::text::{self, Line, Lines, MIB, Note, Read, Word, Words, folded, snippet};
use serde::{Deserialize, Serialize};

/// One entry of a class list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Student {
    /// Letters and digits, in upper-case ASCII.
    pub number: String,
    /// Empty if the list gives none.
    pub name: String,
}

/// Letters and digits with at least one digit, as in `15010101` or Taiwan's `B10901001`.
pub(super) fn as_number(word: &str) -> Option<String> {
    let number: String = folded(word).collect();
    let plain = number.len() <= 32 && number.chars().all(|c| c.is_ascii_alphanumeric());
    (plain && digits(&number) > 0).then_some(number)
}

/// The file that a student hands in, if `number` is a student number.
pub fn hand_in_name(number: &str) -> Option<String> {
    as_number(number.trim()).map(|number| number + ".txt")
}

pub(super) fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

/// A line's words, with the student's number in plain digits if a spreadsheet wrote it as
/// `15010101.0`, `"15,010,101"` or `1.5010101E+07`. It is refused if digits were rounded away.
fn plain_words(words: &[Word]) -> Result<Vec<String>, Refusal> {
    /// With fewer digits, it may be a running number or a score.
    const LONG: usize = 6;
    let mut plain: Vec<String> = words.iter().map(|word| word.text.into()).collect();
    let numbers: Vec<_> = plain.iter().filter_map(|word| as_number(word)).collect();
    if numbers.iter().any(|number| digits(number) >= LONG) {
        return Ok(plain);
    }
    for (word, text) in words.iter().zip(&mut plain).filter(|(_, text)| as_number(text).is_none()) {
        match word.whole() {
            Ok(number) if number > 0 && digits(&number.to_string()) >= LONG => {
                *text = number.to_string()
            }
            Err(rounded @ Refusal { cause: Cause::Rounded { .. }, .. }) => return Err(rounded),
            // After a short number and a name, it is as likely a telephone's.
            Err(_) if !numbers.is_empty() => break,
            _ => {}
        }
    }
    Ok(plain)
}

/// A table, by its headings; or else a student a line, with a name beside the number if the list
/// has one, or several numbers a line.
pub fn read_roster(text: &str) -> Result<Read<Vec<Student>>, Refusal> {
    text::check_size(text.len() as u64, MIB)?;
    let mut students = Vec::new();
    // A workbook may have a sheet for each class, or the same class on two.
    for table in text.split(SHEET_BREAK).filter_map(Table::find) {
        add_students(&mut students, read_table(&table)?);
    }
    if students.is_empty() {
        read_lines(text)
    } else {
        Ok(Read { value: students, notes: Vec::new() })
    }
}

/// Adds those whose number is new.
pub(super) fn add_students(students: &mut Vec<Student>, mut more: Vec<Student>) {
    more.retain(|new| students.iter().all(|student| student.number != new.number));
    students.append(&mut more);
}

fn add(students: &mut Vec<Student>, number: String, name: &str, line: Line) -> Result<(), Refusal> {
    if students.iter().any(|student| student.number == number) {
        return Err(Cause::StudentTwice { text: number }.at(line.number));
    } else if students.len() == FILES_LIMIT {
        return Err(Cause::TooManyFiles { limit: count(students.len()) }.at(line.number));
    }
    students.push(Student { number, name: snippet(name) });
    Ok(())
}

/// A row with no number is a title, a footer or the headings again. With a name and no number, it
/// is a student whom we could not mark, so it is refused if more students follow.
fn read_table(table: &Table) -> Result<Vec<Student>, Refusal> {
    let (mut students, mut numberless): (Vec<Student>, _) = (Vec::new(), None);
    for (line, cells) in table.rows() {
        for Columns { number, name } in &table.blocks {
            let cell = |at: &usize| cells.get(*at).map_or("", String::as_str);
            let mut words: Vec<&str> = name.iter().map(cell).collect();
            if let (true, [last]) = (table.is_spaced(), &name[..]) {
                let is_latin = |word: &&str| word.bytes().all(|byte| byte.is_ascii_alphabetic());
                let more = cells.iter().skip(last + 1).map(String::as_str);
                words.extend(more.take_while(|word| word.len() > 1 && is_latin(word)));
            }
            let name = words.join(if words.iter().any(|word| word.is_ascii()) { " " } else { "" });
            let is_again = |number: &String| {
                let is_same = |own: &Student| table.has_verdicts || own.name == snippet(&name);
                students.iter().any(|own| own.number == *number && is_same(own))
            };
            match number_in_cell(cell(number), line)? {
                Some(number) if is_again(&number) => {}
                Some(number) => {
                    numberless.map_or(Ok(()), |line| Err(Cause::NoStudentNumber.at(line)))?;
                    add(&mut students, number, &name, line)?;
                }
                None if cell(number).is_empty() && is_a_name(&name) => {
                    numberless = Some(line.number)
                }
                None => {}
            }
        }
    }
    Ok(students)
}

/// Canvas's gradebook has a row called “Points Possible”, and a test student.
fn is_a_name(cell: &str) -> bool {
    let is_canvas = cell == "Points Possible" || cell.contains("Test");
    !cell.trim().is_empty() && !cell.contains([':', '：']) && digits(cell) == 0 && !is_canvas
}

fn number_in_cell(cell: &str, line: Line) -> Result<Option<String>, Refusal> {
    // Exports keep a number as text with `'` or `="…"`.
    let text = cell.trim_start_matches(['\'', '=']).trim_end_matches(['号', '號', '*']);
    let parts: Vec<&str> = text.split(['-', ' ', '.', '\u{a0}', '\u{202f}']).collect();
    // As in `2026-0101`, or where a spreadsheet has marked the thousands.
    let is_parted =
        (parts.len() == 2 && text.contains('-') && parts.iter().all(|own| digits(own) > 0))
            || (parts.len() > 2 && parts[1..].iter().all(|own| own.len() == 3 && digits(own) == 3));
    if let Some(number) = as_number(&if is_parted { parts.concat() } else { text.into() }) {
        return Ok(Some(number));
    }
    match (Word { line: line.number, text, empties: 0 }).whole() {
        Ok(number) => Ok((number >= 0).then(|| number.to_string())),
        Err(rounded @ Refusal { cause: Cause::Rounded { .. }, .. }) => Err(rounded),
        Err(_) => Ok(None),
    }
}

/// Lines with no number are skipped before the first student and after the last.
fn read_lines(text: &str) -> Result<Read<Vec<Student>>, Refusal> {
    let (mut students, mut notes, mut numberless) = (Vec::new(), Vec::new(), None);
    for line in Lines::new(text).filter(|line| line.start().is_some()) {
        let words = plain_words(&Words::new(line).collect::<Vec<_>>())?;
        let mut numbers: Vec<String> = words.iter().filter_map(|word| as_number(word)).collect();
        // A spreadsheet may have a running number or a class beside the student's, which is longer.
        let longest = numbers.iter().map(|number| digits(number)).max().unwrap_or(0);
        numbers.retain(|number| digits(number) == longest);
        let names: Vec<_> = words.into_iter().filter(|word| as_number(word).is_none()).collect();
        if !names.is_empty() {
            numbers.truncate(1);
        }
        if numbers.is_empty() || is_remark(&names) {
            notes.push(Note::Title { line: line.number, text: snippet(line.text) });
            numberless = numberless.or((!students.is_empty()).then_some(line.number));
            continue;
        }
        numberless.map_or(Ok(()), |line| Err(Cause::NoStudentNumber.at(line)))?;
        for number in numbers {
            add(&mut students, number, &names.join(" "), line)?;
        }
    }
    if students.is_empty() && !notes.is_empty() {
        return Err(Cause::NoStudentNumber.into());
    }
    Ok(Read { value: students, notes })
}

/// Whether a line that has a number is a title or a footer all the same, as `共 40 人` is.
fn is_remark(words: &[String]) -> bool {
    const WORDS: &str =
        "名单 名單 名册 名冊 学期 學期 学年 學年 合计 合計 总计 總計 人数 人數 TOTAL ROSTER";
    let line: String = folded(&words.concat()).collect();
    line == "共人" || WORDS.split(' ').any(|word| line.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_under_its_heading_is_read_however_a_spreadsheet_dressed_it() {
        for cell in [
            "2.026.010.101",
            "2 026 010 101",
            "\"2,026,010,101\"",
            "'2026010101",
            "=\"2026010101\"",
            "2026-010101",
        ] {
            let students = read_roster(&format!("序号,学号,姓名\n1,{cell},甲")).unwrap().value;
            assert_eq!(
                students,
                [Student { number: "2026010101".into(), name: "甲".into() }],
                "{cell}"
            );
        }
    }

    #[test]
    fn a_student_without_a_number_is_refused_and_a_signature_is_not() {
        let read =
            |rows: &str| read_roster(&format!("学号,姓名\n{rows}")).map(|read| read.value.len());
        assert_eq!(read("1,甲\n,乙\n3,丙"), Err(Cause::NoStudentNumber.at(3)));
        assert_eq!(read("1,甲\n3,丙\n,教师签名"), Ok(2));
    }
}

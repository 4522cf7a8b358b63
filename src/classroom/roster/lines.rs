//! A class list that has no headings.

use super::list::ClassList;
use super::numbers::SCHOOL_DIGITS;
use super::remarks::{is_title_or_footer, without_brackets};
use super::student::{Student, as_number, digits};
use crate::base::refusal::{Cause, Refusal};
use crate::base::text::{Line, Word, Words};

/// Lines with no number are skipped before the first student and after the last.
pub fn read_lines<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<ClassList, Refusal> {
    let read = |line| Ok((line, plain_words(&Words::new(line).collect::<Vec<_>>())?));
    let lines = lines.filter(|line| line.start().is_some()).map(read);
    let lines = lines.collect::<Result<Vec<_>, Refusal>>()?;
    // A spreadsheet may have a running number or a class beside the student's, which is longer.
    let mut lengths: Vec<_> = lines.iter().map(|(_, words)| most_digits(words)).collect();
    lengths.retain(|&length| length > 0);
    lengths.sort_unstable();
    let usual = lengths.get(lengths.len() / 2).copied().unwrap_or(0);
    let (mut list, mut numberless) = (ClassList::default(), None);
    for (line, mut words) in lines {
        join_groups(&mut words, usual);
        let longest = most_digits(&words);
        let mut numbers: Vec<_> = words.iter().filter_map(|word| as_number(word)).collect();
        numbers.retain(|number| digits(number) == longest);
        words.retain(|word| as_number(word).is_none());
        let name = words.join(" ");
        if !name.is_empty() {
            numbers.truncate(1);
        }
        // Beside `#N/A`, what is left is the running number.
        if longest < SCHOOL_DIGITS && words.iter().any(|word| is_formula_error(word)) {
            list.skip(line.number, line.text);
        } else if numbers.is_empty() || is_title_or_footer(&name) {
            list.skip(line.number, line.text);
            numberless = numberless.or((!list.students.is_empty()).then_some(line.number));
        } else {
            numberless.map_or(Ok(()), |line| Err(Cause::NoStudentNumber.at(line)))?;
            for number in numbers {
                let student = Student { number, name: name.clone() };
                list.add(student).map_err(|cause| cause.at(line.number))?;
            }
        }
    }
    Ok(list)
}

/// Reports the lines that have a number, on a sheet that lacks the headings which another has.
pub fn skip_students<'a>(lines: impl Iterator<Item = Line<'a>>, list: &mut ClassList) {
    let has_number = |line: &Line| Words::new(*line).any(|word| as_number(word.text).is_some());
    for line in lines.filter(has_number) {
        list.skip(line.number, line.text);
    }
}

fn most_digits(words: &[String]) -> usize {
    words.iter().filter_map(|word| as_number(word)).map(|number| digits(&number)).max().unwrap_or(0)
}

fn is_formula_error(word: &str) -> bool {
    regex!(r"^#(N/A|[A-Z/0]+[!?])$").is_match(word)
}

/// Makes one number of `1501 0101`, in a list whose `usual` number has as many digits.
fn join_groups(words: &mut Vec<String>, usual: usize) {
    let is_split = |pair: &[String]| as_number(&pair.concat()).is_some_and(|n| digits(&n) == usual);
    if usual >= SCHOOL_DIGITS
        && most_digits(words) < usual
        && let Some(at) = words.windows(2).position(is_split)
    {
        let second = words.remove(at + 1);
        words[at] += &second;
    }
}

/// A line's words, with the student's number in plain digits if a spreadsheet wrote it as
/// `15010101.0`, `"15,010,101"` or `1.5010101E+07`. It is refused if digits were rounded away.
fn plain_words(words: &[Word]) -> Result<Vec<String>, Refusal> {
    let bare = |text: &str| as_number(&without_brackets(text)).unwrap_or_else(|| text.into());
    let mut plain: Vec<String> = words.iter().map(|word| bare(word.text)).collect();
    let numbers: Vec<_> = plain.iter().filter_map(|word| as_number(word)).collect();
    if numbers.iter().any(|number| digits(number) >= SCHOOL_DIGITS) {
        return Ok(plain);
    }
    for (word, text) in words.iter().zip(&mut plain).filter(|(_, text)| as_number(text).is_none()) {
        match word.whole() {
            Ok(number) if number > 0 && digits(&number.to_string()) >= SCHOOL_DIGITS => {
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

//! The words of a line, and words as numbers.

use super::characters::{fold, folded, is_invisible, is_separator, snippet};
use super::lines::Line;
use crate::base::refusal::{Cause, Refusal};

/// How to take an unquoted comma in a run such as `1,000`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Commas {
    /// Two numbers, 1 and 0.
    Separate,
    /// One thousand.
    Group,
}

/// What stands between two separators.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    /// The number of its line, for a refusal to name.
    pub line: u32,
    pub text: &'a str,
    /// Empty spreadsheet cells just before this word.
    pub empties: u32,
}

impl Word<'_> {
    /// The word as an integer. A number that is too large saturates, so that range checks refuse
    /// it.
    pub fn whole(&self) -> Result<i64, Refusal> {
        whole(self.text)
            .map_or_else(|| parse_scientific(self.text).map_err(|cause| cause.at(self.line)), Ok)
    }

    /// Whether it holds a comma, which only quotes or [`Commas::Group`] leave in a word.
    pub fn has_thousands_mark(&self) -> bool {
        folded(self.text).any(|c| c == ',')
    }
}

fn whole(text: &str) -> Option<i64> {
    let mut chars = folded(text).peekable();
    let negative = chars.next_if(|&c| c == '-' || c == '+') == Some('-');
    let (mut value, mut digits, mut grouped) = (0i64, 0, false);
    while let Some(c) = chars.next_if(|&c| c != '.') {
        if c == ',' && (digits == 3 || (!grouped && (1..3).contains(&digits))) && value > 0 {
            (digits, grouped) = (0, true);
        } else {
            value = value.saturating_mul(10).saturating_add(c.to_digit(10)?.into());
            digits += 1;
        }
    }
    // Spreadsheets write 5 as 5.0 or 5.00. 5.000 is five thousand in much of Europe.
    let plain = |tail: &str| chars.clone().eq(tail.chars());
    let valid = digits > 0 && (!grouped || digits == 3) && ["", ".0", ".00"].into_iter().any(plain);
    valid.then_some(if negative { -value } else { value })
}

/// A number such as `4.00E+02`, if it gives every digit down to the units; or why the word is refused.
fn parse_scientific(word: &str) -> Result<i64, Cause> {
    let (plain, text) = (folded(word).collect::<String>(), snippet(word));
    let Some((digits, units)) = scientific(&plain) else {
        let numeric = plain.chars().all(|c| c.is_ascii_digit() || "+-.,".contains(c));
        return Err(if numeric { Cause::NotWhole { text } } else { Cause::NotNumber { text } });
    };
    match digits.split_at_checked(units) {
        None => Err(Cause::Rounded { text }),
        Some((integer, fraction)) => whole(integer)
            .filter(|_| fraction.bytes().all(|b| b == b'0'))
            .ok_or(Cause::NotWhole { text }),
    }
}

/// The digits of `1.25E+01`, and how many of them come before the point once it is written out.
fn scientific(word: &str) -> Option<(String, usize)> {
    let (mantissa, exponent) = word.split_once('E')?;
    let (integer, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [integer, fraction].concat();
    let units = whole(exponent)?.saturating_add(integer.len() as i64).clamp(0, u32::MAX.into());
    (!digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()))
        .then_some((digits, units as usize))
}

/// Whether it holds a number such as 46.4.
pub fn has_fraction(text: &str) -> bool {
    text.split('.')
        .skip(1)
        .any(|decimals| decimals.bytes().take_while(u8::is_ascii_digit).any(|digit| digit != b'0'))
}

/// A setting or link parameter as a number from `min` to `max`.
pub fn number_in(name: &str, text: &str, min: u32, max: u32) -> Result<u32, Refusal> {
    let number = whole(text.trim()).and_then(|n| u32::try_from(n).ok());
    number.filter(|n| (min..=max).contains(n)).ok_or_else(|| {
        Cause::OutOfRange { name: name.into(), text: snippet(text), min, max }.into()
    })
}

/// A cursor over one line.
#[derive(Clone, Debug)]
pub struct Words<'a> {
    line: u32,
    rest: &'a str,
    started: bool,
    /// Empty cells after the last word, once the line is used up.
    pub trailing: u32,
}

impl<'a> Words<'a> {
    pub fn new(line: Line<'a>) -> Self {
        Words { line: line.number, rest: line.text, started: false, trailing: 0 }
    }

    /// The next word. As an iterator, the cursor reads with [`Commas::Separate`].
    pub fn read(&mut self, commas: Commas) -> Option<Word<'a>> {
        let (gap, rest) = self.rest.split_at(span(self.rest, is_separator));
        let marks = |wanted: &[char]| folded(gap).filter(|c| wanted.contains(c)).count() as u32;
        // A tab beside a comma only aligns.
        let cells = match gap {
            "" | " " => 0,
            "," | ";" | "\t" => 1,
            _ => Some(marks(&[',', ';'])).filter(|&n| n > 0).unwrap_or_else(|| marks(&['\t'])),
        };
        if rest.is_empty() {
            self.trailing = cells;
            return None;
        }
        let plain = span(rest, |c| !is_separator(c) || is_invisible(c));
        let length = if gap.chars().next_back().map(fold) == Some('"') {
            quoted_number(rest)
        } else if commas == Commas::Group && !(self.started && folded(gap).eq([','])) {
            grouped_number(rest)
        } else {
            None
        };
        let (text, rest) = rest.split_at(length.unwrap_or(plain));
        let empties = cells.saturating_sub(self.started.into());
        (self.rest, self.started) = (rest, true);
        Some(Word { line: self.line, text, empties })
    }

    /// Takes the next word's first character if `pick` knows it and no letter follows: `X7`, `X 7`.
    pub fn letter<T>(&mut self, pick: impl Fn(char) -> Option<T>) -> Option<T> {
        let mut chars = self.rest[span(self.rest, is_separator)..].chars();
        let picked = pick(fold(chars.next()?))?;
        let next = folded(chars.as_str()).next();
        next.is_none_or(|c| is_separator(c) || c.is_ascii_digit() || c == '-').then(|| {
            (self.rest, self.started) = (chars.as_str(), false);
            picked
        })
    }

    pub fn is_finished(&self) -> bool {
        span(self.rest, is_separator) == self.rest.len()
    }

    pub fn line(&self) -> u32 {
        self.line
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        self.read(Commas::Separate)
    }
}

/// The length in bytes of the leading characters that pass `test`.
fn span(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|c| !test(fold(c))).unwrap_or(text.len())
}

fn numeric_span(text: &str) -> usize {
    span(text, |c| c.is_ascii_digit() || matches!(c, '+' | '-' | '.' | ','))
}

/// Quotes keep a number whole, commas and all.
fn quoted_number(text: &str) -> Option<usize> {
    let length = numeric_span(text);
    (length > 0 && folded(&text[length..]).next() == Some('"')).then_some(length)
}

/// Commas group digits only if the whole run is one number: `1,000` but not `5,40,100`.
fn grouped_number(text: &str) -> Option<usize> {
    let run = text[..numeric_span(text)].trim_end_matches(|c| fold(c) == ',');
    let ends = folded(&text[run.len()..]).next().is_none_or(is_separator);
    (ends && whole(run).is_some()).then_some(run.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_unmistakable_whole_number_is_one() {
        assert_eq!(["1,000", "5.00", "-07"].map(whole), [Some(1000), Some(5), Some(-7)]);
        assert_eq!(["1,00", "0,100", "5.000", "-", ""].map(whole), [None; 5]);
    }

    #[test]
    fn a_word_counts_the_empty_cells_before_it() {
        let words = Words::new(Line { number: 1, text: ",a,,b,\tc" });
        let words: Vec<_> = words.map(|word| (word.text, word.empties)).collect();
        assert_eq!(words, [("a", 1), ("b", 1), ("c", 0)]);
    }
}

//! Reads `in.txt`, and the answers that programs write for it.

use super::case::{Answer, Case, Hero, Stats};
use super::rules::Rules;
use crate::base::refusal::{Cause, Refusal, count};
use crate::base::text::{self, Commas, INPUT_LIMIT, Line, Lines, Note, Read, Word, Words, snippet};

/// The problem's own `in.txt`.
pub const SAMPLE: &str = "40\nX 7 50 40 100\nZ 10 50 40 100\n";
/// The largest N that is read.
pub const STEPS_LIMIT: u32 = 100_000;
const CASES_LIMIT: u32 = 10_000;
const FILE_STEPS_LIMIT: u32 = 10_000_000;
/// The problem keeps N below this.
const PROBLEM_STEPS: u32 = 1000;

/// Every case of a file; there is at least one.
pub fn read(text: &str, rules: &Rules) -> Result<Read<Vec<Case>>, Refusal> {
    let mut reader = Reader::new(text)?;
    let stated = reader.case_count();
    let (mut cases, mut total) = (Vec::new(), 0);
    while reader.has_more() {
        let line = reader.words.line();
        let steps = reader.steps(STEPS_LIMIT)?;
        total += steps;
        if count(cases.len()) == CASES_LIMIT {
            return Err(Cause::CasesLimit { limit: CASES_LIMIT }.at(line));
        } else if total > FILE_STEPS_LIMIT {
            return Err(Cause::FileStepsLimit { limit: FILE_STEPS_LIMIT }.at(line));
        }
        cases.push(Case { steps, heroes: reader.pair(4, |words| stats(words, rules))? });
    }
    if cases.is_empty() {
        return Err(Cause::StepsMissing.into());
    }
    if let Some((line, stated)) = stated {
        let found = count(cases.len());
        if stated != found {
            return Err(Cause::CaseCount { stated, found }.at(line));
        }
        reader.notes.push(Note::CaseCount { line });
    }
    Ok(Read { value: cases, notes: reader.notes })
}

/// One case, whose N may be as large as `limit`.
pub(super) fn read_up_to(text: &str, limit: u32, rules: &Rules) -> Result<Case, Refusal> {
    let mut reader = Reader::new(text)?;
    if !reader.has_more() {
        return Err(Cause::StepsMissing.into());
    }
    let steps = reader.steps(limit)?;
    let heroes = reader.pair(4, |words| stats(words, rules))?;
    if reader.has_more() {
        return Err(Cause::CasesLimit { limit: 1 }.at(reader.words.line()));
    }
    Ok(Case { steps, heroes })
}

/// A program's output: for each case, two lines of letter, cell and life in either order.
pub fn read_answers(text: &str) -> Result<Read<Vec<Answer>>, Refusal> {
    let mut reader = Reader::new(text)?;
    let mut answers = Vec::new();
    while reader.has_more() || answers.is_empty() {
        answers.push(Answer(reader.pair(2, |words| Ok([words[0].whole()?, words[1].whole()?]))?));
    }
    Ok(Read { value: answers, notes: reader.notes })
}

/// A hero's letter, alone or before a number, makes a line data and not a title.
fn begins_with_hero(start: &str) -> bool {
    let mut chars = text::folded(start);
    let is_numeric = |c: char| c.is_ascii_digit() || "+-.".contains(c);
    matches!(chars.next(), Some('X' | 'Z'))
        && chars.find(|&c| !text::is_separator(c)).is_none_or(is_numeric)
}

fn stats(words: &[Word], rules: &Rules) -> Result<Stats, Refusal> {
    let within = |word: &Word, name: &str, min: u32| match word.whole()? {
        value if (min.into()..=100).contains(&value) => Ok(value as i32),
        _ => {
            let (name, text) = (name.into(), snippet(word.text));
            Err(Cause::OutOfRange { name, text, min, max: 100 }.at(word.line))
        }
    };
    let cell = words[0].whole()?;
    if !(1..=rules.cells.into()).contains(&cell) {
        let (text, cells) = (snippet(words[0].text), rules.cells as u32);
        return Err(Cause::CellOutside { text, cells }.at(words[0].line));
    }
    Ok(Stats {
        cell: cell as i32,
        force: within(&words[1], "force", 0)?,
        skill: within(&words[2], "skill", 0)?,
        life: within(&words[3], "life", 1)?,
    })
}

#[derive(Clone)]
struct Reader<'a> {
    lines: Lines<'a>,
    words: Words<'a>,
    notes: Vec<Note>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Result<Self, Refusal> {
        text::check_size(text.len() as u64, INPUT_LIMIT)?;
        let mut notes = Vec::new();
        let lines = text::skip_titles(text, &mut notes, begins_with_hero);
        Ok(Reader { lines, words: Words::new(Line { number: 0, text: "" }), notes })
    }

    /// Advances to the next word, across lines. Returns false at the end of the text.
    fn has_more(&mut self) -> bool {
        while self.words.is_finished() {
            let Some(line) = self.lines.next() else { return false };
            self.words = Words::new(line);
        }
        true
    }

    /// Takes a count of cases, as many judges' files begin with: a number alone on its line, before
    /// an N and a hero. Returns its line and its value.
    fn case_count(&mut self) -> Option<(u32, u32)> {
        let mut after = self.clone();
        let word = after.has_more().then(|| after.words.read(Commas::Group))??;
        let stated = u32::try_from(word.whole().ok()?).ok()?;
        let mut case = after.clone();
        let is_count = after.words.is_finished()
            && case.has_more()
            && hero(&mut case.words.clone()).is_none()
            && case.words.read(Commas::Group).is_some_and(|steps| steps.whole().is_ok())
            && case.letter('X').is_ok();
        is_count.then(|| {
            *self = after;
            (word.line, stated)
        })
    }

    fn steps(&mut self, limit: u32) -> Result<u32, Refusal> {
        let line = self.words.line();
        let starts_with_hero = hero(&mut self.words.clone()).is_some();
        let word = self.words.read(Commas::Group).filter(|_| !starts_with_hero);
        let word = word.ok_or(Cause::StepsMissing.at(line))?;
        let steps = match word.whole()? {
            ..0 => return Err(Cause::StepsNegative.at(line)),
            steps if steps > limit.into() => return Err(Cause::StepsLimit { limit }.at(line)),
            steps => steps as u32,
        };
        let noted = || self.notes.iter().any(|note| matches!(note, Note::ManySteps { .. }));
        if steps >= PROBLEM_STEPS && !noted() {
            self.notes.push(Note::ManySteps { line });
        }
        Ok(steps)
    }

    /// Both heroes' lines of `needed` numbers, X's first whatever their order.
    fn pair<T>(
        &mut self,
        needed: usize,
        parse: impl Fn(&[Word]) -> Result<T, Refusal>,
    ) -> Result<[T; 2], Refusal> {
        let first = self.letter('X')?;
        let line = self.words.line();
        let first_value = parse(&self.numbers(needed)?)?;
        let mut extra = self.words.clone();
        if let extra @ 1.. = take_numbers(&mut extra, 100).len() {
            return Err(row_length(needed + extra, needed).at(line));
        }
        let (letter, other) = if first == Hero::X { ('X', 'Z') } else { ('Z', 'X') };
        if self.letter(other)? == first {
            return Err(Cause::HeroTwice { hero: letter }.at(self.words.line()));
        }
        let second_value = parse(&self.numbers(needed)?)?;
        // One more number may be the next case's N, but only if a hero follows on that line.
        let mut rest = self.words.clone();
        if let extra @ 1.. = take_numbers(&mut rest, 100).len()
            && rest.is_finished()
        {
            return Err(row_length(needed + extra, needed).at(rest.line()));
        }
        Ok(if first == Hero::X { [first_value, second_value] } else { [second_value, first_value] })
    }

    fn letter(&mut self, expected: char) -> Result<Hero, Refusal> {
        if !self.has_more() {
            return Err(Cause::HeroMissing { hero: expected }.into());
        }
        let line = self.words.line();
        hero(&mut self.words).ok_or_else(|| match self.words.next() {
            Some(word) if word.whole().is_err() => {
                Cause::HeroExpected { text: snippet(word.text) }.at(line)
            }
            _ => Cause::HeroMissing { hero: expected }.at(line),
        })
    }

    /// A hero's numbers share his letter's line, unless the letter stands alone.
    fn numbers(&mut self, needed: usize) -> Result<Vec<Word<'a>>, Refusal> {
        let (line, alone) = (self.words.line(), self.words.is_finished());
        let mut words = take_numbers(&mut self.words, needed);
        while alone && words.len() < needed && self.words.is_finished() && self.has_more() {
            words.extend(take_numbers(&mut self.words, needed - words.len()));
        }
        if words.len() < needed {
            words.iter().try_for_each(|word| word.whole().map(drop))?;
            return Err(row_length(words.len(), needed).at(line));
        }
        Ok(words)
    }
}

fn hero(words: &mut Words) -> Option<Hero> {
    words.letter(|letter| match letter {
        'X' => Some(Hero::X),
        'Z' => Some(Hero::Z),
        _ => None,
    })
}

/// Up to `most` words of this line, stopping at a hero's letter.
fn take_numbers<'a>(words: &mut Words<'a>, most: usize) -> Vec<Word<'a>> {
    let next = || if hero(&mut words.clone()).is_some() { None } else { words.next() };
    std::iter::from_fn(next).take(most).collect()
}

fn row_length(found: usize, needed: usize) -> Cause {
    Cause::RowLength { found: count(found), needed: count(needed) }
}

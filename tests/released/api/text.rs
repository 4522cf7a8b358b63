//! `leitai::text`, as released.

use super::checks::*;
use leitai::{refusal, text, zombies};

fn text_functions_and_constants() {
    let _: usize = text::SNIFFED;
    let _: fn(&[u8]) -> Result<&'static [&'static str], refusal::Refusal> = text::encodings;
    let _: fn(char) -> char = text::fold;
    fn folded(text: &str) -> impl Iterator<Item = char> + Clone {
        text::folded(text)
    }
    let _: fn(char) -> bool = text::is_invisible;
    let _: fn(&str) -> String = text::snippet;
    let _: fn(&str, &str, u32, u32) -> Result<u32, refusal::Refusal> = text::number_in;
    let _: usize = text::MIB;
    let _: usize = text::INPUT_LIMIT;
    let _: fn(u64, usize) -> Result<(), refusal::Refusal> = text::check_size;
    let _: for<'a> fn(&'a str, &mut Vec<text::Note>) -> text::Lines<'a> = text::skip_titles;
}

fn line<'a>() {
    let _ = |number: u32, text: &'a str| text::Line { number, text };
    implements!(text::Line<'static>, AutoTraits + Clone + Copy + Debug);
    let _: fn(&text::Line<'a>) -> Option<&'a str> = text::Line::start;
}

fn lines<'a>() {
    implements!(
        text::Lines<'static>,
        AutoTraits + Clone + Debug + Iterator<Item = text::Line<'static>>
    );
    let _: fn(&'a str) -> text::Lines<'a> = text::Lines::new;
}

fn commas() {
    variants!(text::Commas, [Separate, Group]);
    implements!(text::Commas, AutoTraits + Clone + Copy + Debug + PartialEq);
}

fn word<'a>() {
    let _ = |line: u32, text: &'a str, empties: u32| text::Word { line, text, empties };
    implements!(text::Word<'static>, AutoTraits + Clone + Copy + Debug);
    let _: fn(&text::Word<'a>) -> Result<i64, refusal::Refusal> = text::Word::whole;
    let _: fn(&text::Word<'a>) -> bool = text::Word::has_thousands_mark;
}

fn words<'a>() {
    let _ = |it: text::Words<'a>| is::<u32>(it.trailing);
    implements!(
        text::Words<'static>,
        AutoTraits + Clone + Debug + Iterator<Item = text::Word<'static>>
    );
    let _: fn(text::Line<'a>) -> text::Words<'a> = text::Words::new;
    let _: fn(&mut text::Words<'a>, text::Commas) -> Option<text::Word<'a>> = text::Words::read;
    fn letter<'a, T>(this: &mut text::Words<'a>, pick: impl Fn(char) -> Option<T>) -> Option<T> {
        text::Words::letter(this, pick)
    }
    let _: fn(&text::Words<'a>) -> bool = text::Words::is_finished;
    let _: fn(&text::Words<'a>) -> u32 = text::Words::line;
}

fn read<T>() {
    let _ = |value: T, notes: Vec<text::Note>| text::Read { value, notes };
    implements!(
        text::Read<zombies::Board>,
        AutoTraits + Clone + Debug + PartialEq + From<zombies::Board>
    );
}

fn note() {
    let _ = |it: text::Note| match it {
        text::Note::Title { line, text } => is::<(u32, String)>((line, text)),
        text::Note::MoreTitles { count } => is::<u32>(count),
        text::Note::Thousands => {}
        text::Note::Labels { n } => is::<u32>(n),
        text::Note::Bare { n } => is::<u32>(n),
        text::Note::ManySteps { line } => is::<u32>(line),
        text::Note::LargeBoard { n } => is::<u32>(n),
        text::Note::LargeCount { max } => is::<u32>(max),
        text::Note::Ignored { count } => is::<u32>(count),
    };
    implements!(text::Note, AutoTraits + Clone + Debug + PartialEq + Serialize);
}

//! A path as its names, each with the numbers and the students' names in it.

use super::clues::{Numbers, is_long};
use super::file::{Index, found, split_ending};
use super::kind::{stem_of, words_of};
use super::names::{Mentions, Names};
use super::platforms::{Delivered, canvas, moodle};
use super::roster::as_number;

/// One name in a path.
#[derive(Default)]
pub struct Part {
    /// The path up to and with it.
    pub path: String,
    pub name: String,
    pub numbers: Vec<String>,
    pub mentions: Mentions,
}

/// A platform's account counts as a folder, whether or not it made one.
fn split_path(path: &str, is_canvas: bool) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    let mut add = |key: &str, name: &str| {
        let path = format!("{}/{key}", parts.last().map_or("", |last| &last.path));
        parts.push(Part { path, name: name.into(), ..Part::default() });
    };
    let mut names = path.split(['/', '\\']).peekable();
    while let Some(mut name) = names.next() {
        let delivered = moodle(name).or_else(|| canvas(name).filter(|_| is_canvas));
        if let Some(Delivered { account, person, own_name }) = delivered {
            add(account, person);
            name = own_name;
        }
        // What follows the dot in `王芳.15010101` is no ending.
        let ending = split_ending(name).1;
        let has_ending = (names.peek().is_none() || ending.eq_ignore_ascii_case(".zip"))
            && !as_number(ending.trim_start_matches('.')).is_some_and(|own| is_long(&own));
        if !name.is_empty() || names.peek().is_none() {
            add(name, if has_ending { stem_of(name) } else { name });
        }
    }
    parts
}

/// Each path's parts, the outermost first.
pub fn read_parts(
    paths: &[&str],
    is_work: &[bool],
    names: &Names,
    numbers: &Numbers,
) -> Vec<Vec<Part>> {
    let from_canvas = paths.iter().filter(|path| path.split('/').any(|own| canvas(own).is_some()));
    let is_canvas = 2 * from_canvas.count() >= is_work.iter().filter(|&&is| is).count();
    let mut files: Vec<_> = paths.iter().map(|path| split_path(path, is_canvas)).collect();
    let mut users = Index::new();
    for (at, parts) in files.iter().enumerate() {
        for word in parts.iter().flat_map(|part| words_of(&part.name)) {
            let users = users.entry(word).or_default();
            users.extend((users.last() != Some(&at)).then_some(at));
        }
    }
    let is_usual = |word: &str| found(&users, word).len() > 1.max(paths.len() / 4);
    for (parts, &is_work) in files.iter_mut().zip(is_work) {
        let last = parts.len() - 1;
        for (at, part) in parts.iter_mut().enumerate() {
            part.numbers = numbers.find(&part.name);
            part.numbers.retain(|number| is_long(number) || is_work || at < last);
            part.mentions = names.find(&part.name, &is_usual);
        }
    }
    files
}

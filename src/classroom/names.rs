//! Finds the names of a class list in the name of a file.

use super::file::{Index, add_once, found, note};
use super::kind::{is_common_word, words_of};
use super::roster::Student;

/// In words for a Latin name, and in characters for a Chinese one.
const LONGEST_NAME: usize = 5;

/// The places on the list of each name, with its words run together.
pub struct Names(Index);

/// Whom one name of a file or a folder mentions.
#[derive(Default)]
pub struct Mentions {
    /// Both of two students who share a name.
    pub named: Vec<usize>,
    /// Their name is only part of a word, which may be someone else's: 王芳 in 王芳芳.
    pub perhaps: Vec<usize>,
    /// Whether some other word looks like a Chinese name.
    pub has_stranger: bool,
}

impl Names {
    pub fn new(roster: &[Student]) -> Names {
        let mut index = Index::new();
        for (place, student) in roster.iter().enumerate() {
            // A register may add a remark, as in `王芳(重修)`.
            let mut words = words_of(student.name.split(['(', '（']).next().unwrap_or(""));
            // The family name may come first or last, and a list may give a name in two scripts.
            for _ in 0..words.len() {
                note(&mut index, &words.concat(), place);
                words.rotate_left(1);
            }
            let (latin, chinese): (Vec<_>, Vec<_>) = words.into_iter().partition(|w| w.is_ascii());
            for name in [latin.concat(), chinese.concat()] {
                if name.len() > 3 {
                    note(&mut index, &name, place);
                }
            }
        }
        Names(index)
    }

    /// `is_usual` knows the words that the whole class uses, such as the homework's title.
    pub fn find(&self, name: &str, is_usual: &dyn Fn(&str) -> bool) -> Mentions {
        let (words, mut mentions) = (words_of(name), Mentions::default());
        let mut rest = &words[..];
        while let Some(word) = rest.first() {
            let mut lengths = (1..=rest.len().min(LONGEST_NAME)).rev();
            let whole = lengths.find_map(|length| Some((length, self.whole(&rest[..length])?)));
            match whole {
                Some((_, places)) => {
                    places.iter().for_each(|&at| add_once(&mut mentions.named, at))
                }
                None if word.is_ascii() => {}
                None => self.find_within(word, is_usual, &mut mentions),
            }
            rest = &rest[whole.map_or(1, |(length, _)| length)..];
        }
        mentions
    }

    /// Moodle may write 王芳 as `芳 王`.
    fn whole(&self, words: &[String]) -> Option<&[usize]> {
        let swapped = || self.0.get(&(words[1..].concat() + &words[0]));
        self.0.get(&words.concat()).or_else(swapped).map(Vec::as_slice)
    }

    /// Chinese has no spaces, so a name may run into the words around it.
    fn find_within(&self, word: &str, is_usual: &dyn Fn(&str) -> bool, mentions: &mut Mentions) {
        let cuts: Vec<usize> = word.char_indices().map(|(at, _)| at).chain([word.len()]).collect();
        let length = cuts.len() - 1;
        for size in (2..=length.min(LONGEST_NAME)).rev() {
            for start in 0..=length - size {
                let name = &word[cuts[start]..cuts[start + size]];
                let places = found(&self.0, name);
                // One more character may make another name, but two or more make a word.
                let is_apart = |side: &str| side.chars().count() != 1 || is_common_word(side);
                let sides = [&word[..cuts[start]], &word[cuts[start + size]..]];
                let is_sure = sides.into_iter().all(is_apart) && !is_common_word(name);
                let list = if is_sure { &mut mentions.named } else { &mut mentions.perhaps };
                places.iter().for_each(|&place| add_once(list, place));
                if !places.is_empty() {
                    return self.find_within(sides[1], is_usual, mentions);
                }
            }
        }
        mentions.has_stranger |=
            (2..=4).contains(&length) && !is_common_word(word) && !is_usual(word);
    }
}

//! Titles: whole leading lines that do not begin like data.

use super::characters::{folded, snippet};
use super::lines::Lines;
use super::read::Note;

/// Skips leading lines, and notes them, until one begins with a number or like the game's own data.
/// `begins_like_data` is given a line from its first word on.
pub fn skip_titles<'a>(
    text: &'a str,
    notes: &mut Vec<Note>,
    begins_like_data: fn(&str) -> bool,
) -> Lines<'a> {
    const QUOTED: u32 = 3;
    let mut lines = Lines::new(text);
    let mut titles = 0;
    loop {
        let mut after = lines.clone();
        let Some(line) = after.next() else { break };
        if let Some(start) = line.start() {
            if begins_with_number(start) || begins_like_data(start) {
                break;
            }
            titles += 1;
            if titles <= QUOTED {
                notes.push(Note::Title { line: line.number, text: snippet(line.text) });
            }
        }
        lines = after;
    }
    if titles > QUOTED {
        notes.push(Note::MoreTitles { count: titles - QUOTED });
    }
    lines
}

fn begins_with_number(start: &str) -> bool {
    let mut chars = folded(start).peekable();
    chars.next_if(|&c| "+-.".contains(c));
    chars.next().is_some_and(|c| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_end_at_a_number_or_at_the_games_own_data() {
        let first = |text| {
            let mut lines = skip_titles(text, &mut Vec::new(), |start| start.starts_with('#'));
            lines.next().map(|line| line.number)
        };
        assert_eq!(["a\n-1", "- a\n\n #", "a 1\nb"].map(first), [Some(2), Some(3), None]);
    }

    #[test]
    fn only_three_titles_are_quoted() {
        let mut notes = Vec::new();
        skip_titles("a\nb\nc\nd\ne\n1", &mut notes, |_| false);
        assert_eq!(
            notes[2..],
            [Note::Title { line: 3, text: "c".into() }, Note::MoreTitles { count: 2 }]
        );
    }
}

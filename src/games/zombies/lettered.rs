//! A board from a spreadsheet whose rows or columns are headed by letters or names.

use super::board::SIZE_LIMIT;
use crate::base::text::{Line, Lines, Word, Words};

/// The text with its headings left out and every line where it was, if it is such a table.
pub fn without_headings(text: &str) -> Option<String> {
    const MOST_LINES: usize = 2 * SIZE_LIMIT;
    let filled = Lines::new(text).filter(|line| line.start().is_some());
    let lines: Vec<Line> = filled.take(MOST_LINES).collect();
    let is_row = |line: &Line| Words::new(*line).skip(1).any(|word| is_number(&word));
    let mut first_row = lines.iter().position(is_row).filter(|_| lines.len() < MOST_LINES)?;
    // Columns may be numbered although rows are lettered.
    let numbers = Words::new(lines[first_row]).skip_while(|word| !is_number(word));
    first_row += usize::from(counts_to(lines.len() - first_row - 1, numbers));
    let (above, rows) = lines.split_at(first_row);
    let labels = || rows.iter().filter_map(|row| Words::new(*row).next());
    let heading = above.last().filter(|line| Words::new(**line).count() >= rows.len());
    let are_lettered = labels().all(|label| !is_number(&label));
    let are_numbered = heading.is_some() && counts_to(rows.len(), labels());
    if rows.len() < 2 || !(are_lettered || are_numbered) {
        return None;
    }
    let titles = above[..first_row - usize::from(heading.is_some())].iter().copied();
    let counts = rows
        .iter()
        .zip(labels())
        .filter_map(|(row, label)| Some(Line { text: row.text.split_once(label.text)?.1, ..*row }));
    let (mut plain, mut number) = (String::new(), 1);
    for line in titles.chain(counts) {
        plain.extend((number..line.number).map(|_| '\n'));
        plain += line.text;
        number = line.number;
    }
    Some(plain)
}

fn is_number(word: &Word) -> bool {
    word.whole().is_ok()
}

/// Whether the words are 1, 2 and so on up to `last`.
fn counts_to<'a>(last: usize, words: impl Iterator<Item = Word<'a>>) -> bool {
    words.map(|word| word.whole().ok()).eq((1..=last as i64).map(Some))
}

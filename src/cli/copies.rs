//! The students whose programs are too alike, for the report of `judge --each`.

use crate::class::Class;
use crate::failure::printable;
use crate::table;
use leitai::classroom::gradebook::Row;
use leitai::classroom::{ComparedProgram, Likeness, Passage, find_copies};
use std::io::{self, Write};

/// Whose program was compared.
struct Author {
    student: String,
    name: String,
    file: usize,
}

pub struct Copies {
    authors: Vec<Author>,
    /// By the indices of `authors`.
    pairs: Vec<Likeness>,
}

impl Copies {
    /// Only the hand-ins that count are compared, so nobody is found to resemble themselves.
    pub fn find(game: &str, class: &Class, rows: &[Row]) -> Copies {
        let compared = |row: &Row| {
            let file =
                row.file.filter(|&file| row.counts && class.facts.files[file].flaw.is_none())?;
            let (language, text) =
                (class.facts.files[file].language?, class.files[file].text.clone());
            let (student, name) = (row.student.number.clone(), row.student.name.clone());
            Some((Author { student, name, file }, ComparedProgram { language, text }))
        };
        let (authors, programs): (_, Vec<_>) = rows.iter().filter_map(compared).unzip();
        Copies { authors, pairs: find_copies(game, &programs) }
    }

    /// The students whose programs are like this file, the most alike first.
    pub fn similar_to(&self, file: usize) -> Vec<&str> {
        let both_ways = self
            .pairs
            .iter()
            .flat_map(|pair| [(pair.first, pair.second), (pair.second, pair.first)]);
        let others = both_ways.filter(|&(author, _)| self.authors[author].file == file);
        others.map(|(_, other)| &*self.authors[other].student).collect()
    }

    pub fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.pairs.is_empty() {
            return Ok(());
        }
        let headings = vec![
            t!("column-student"),
            t!("copies-other"),
            t!("copies-share"),
            t!("copies-longest"),
        ];
        let rows = self.pairs.iter().map(|pair| self.cells(pair));
        writeln!(out, "\n{}", t!("copies-found"))?;
        table::print(out, &[headings].into_iter().chain(rows).collect::<Vec<_>>())
    }

    fn cells(&self, pair: &Likeness) -> Vec<String> {
        let [first, second] = [pair.first, pair.second].map(|author| {
            let Author { student, name, .. } = &self.authors[author];
            printable(format!("{student} {name}").trim_end())
        });
        let longest = pair.passages.iter().max_by_key(|passage| passage.first.1 - passage.first.0);
        let lines = longest.map(|Passage { first, second }| {
            format!("{}-{} / {}-{}", first.0, first.1, second.0, second.1)
        });
        vec![first, second, format!("{}%", (100.0 * pair.share).floor()), lines.unwrap_or_default()]
    }
}

//! A class's files, sorted by the core, as the rows of a report. What is left out is said.

use crate::failure::{Failure, printable};
use crate::language::{self, refusal};
use crate::{console, inputs};
use clap::ArgMatches;
use leitai::classroom::{ClassFile, Entry, SortedClass, Sorter, Standing};
use leitai::homework::{Diagnosis, Row, Status};

/// Of the files that are left out, a note names this many.
const MOST_NAMED: usize = 10;

pub struct Class {
    pub files: Vec<ClassFile>,
    pub sorted: SortedClass,
    has_list: bool,
    /// Whether only the hand-in that counts is marked.
    takes_latest: bool,
}

/// One row of a report: a file to mark, or a student who has none.
pub struct Line<'a> {
    pub entry: &'a Entry,
    /// Its place among the files. Nothing if none of the student's will do.
    pub place: Option<usize>,
    /// Whether it is the one that counts, of how many.
    pub counts: bool,
    pub rivals: usize,
}

impl Class {
    pub fn sort(
        args: &ArgMatches,
        files: Vec<ClassFile>,
        sorter: Sorter,
    ) -> Result<Class, Failure> {
        let (roster, mut sorter) = (inputs::roster(args)?, sorter);
        sorter.roster = &roster;
        let sorted = sorter.sort(&files);
        let name = |place: usize| printable(&files[place].path);
        for &table in &sorted.tables {
            note_table(&files[table]);
        }
        for &list in &sorted.lists {
            let id = if roster.is_empty() { "list-found" } else { "list-skipped" };
            console::log_note(&t!(id, "file": name(list)));
        }
        for (list, why) in &sorted.refused_lists {
            let cause = flaw_of(&files[*list]).unwrap_or_else(|| refusal(why));
            console::log_note(&t!("list-refused", "file": name(*list), "cause": cause));
        }
        let has_list = !roster.is_empty() || !sorted.listed.is_empty();
        Ok(Class { files, sorted, has_list, takes_latest: args.get_flag("latest") })
    }

    /// `rivals` gives a student's answers or programs.
    pub fn lines(&self, rivals: fn(&Entry) -> &[usize]) -> Vec<Line<'_>> {
        let mut lines = Vec::new();
        for entry in &self.sorted.entries {
            let all = rivals(entry);
            let line = |place| Line {
                entry,
                place,
                counts: place == all.first().copied(),
                rivals: all.len(),
            };
            let mut shown =
                all[..if self.takes_latest { all.len().min(1) } else { all.len() }].to_vec();
            shown.sort();
            lines.extend(shown.into_iter().map(Some).map(line));
            if all.is_empty() {
                lines.push(line(None));
            }
        }
        self.note_doubts(&lines, rivals);
        lines
    }

    fn note_doubts(&self, lines: &[Line], rivals: fn(&Entry) -> &[usize]) {
        let dated = |&place: &usize| match &self.files[place] {
            ClassFile { path, modified, .. } if modified.is_empty() => printable(path),
            ClassFile { path, modified, .. } => format!("{} ({modified})", printable(path)),
        };
        for line @ Line { entry, .. } in lines.iter().filter(|line| line.counts) {
            if let [counted, others @ ..] = rivals(entry)
                && !others.is_empty()
            {
                let others: Vec<_> = others.iter().map(dated).collect();
                let number = printable(&entry.student.number);
                console::log_note(&t!("rival-hand-ins",
                    "number": number, "counted": dated(counted), "others": others.join(", ")));
            }
            let file = printable(self.file_of(line).map_or("", |file| &file.path));
            let likely = entry.candidates.iter().map(|own| format!("{} {}", own.number, own.name));
            let likely = printable(likely.take(MOST_NAMED).collect::<Vec<_>>().join(&t!("or")));
            if !likely.is_empty() {
                console::log_note(&t!("owner-perhaps", "file": file, "students": likely.trim()));
            } else if entry.standing == Standing::Unsure
                || (self.has_list && entry.standing == Standing::Nameless)
            {
                console::log_note(&t!("owner-unknown", "file": file));
            }
        }
        let is_marked = |entry: &Entry, place: &usize| rivals(entry).contains(place);
        let entries = self.sorted.entries.iter();
        let left =
            entries.flat_map(|own| own.files.iter().filter(move |place| !is_marked(own, place)));
        let left = left.chain(&self.sorted.strays);
        let left: Vec<_> = left.map(|&place| printable(&self.files[place].path)).collect();
        if !left.is_empty() {
            let more = if left.len() > MOST_NAMED { ", …" } else { "" };
            let files = left[..left.len().min(MOST_NAMED)].join(", ") + more;
            console::log_note(&t!("attachments-left", "count": left.len(), "files": files));
        }
    }

    /// For a student who has no file: a hand-in that may yet be theirs.
    pub fn perhaps(&self, Line { entry, .. }: &Line) -> Option<String> {
        let mut others = self.sorted.entries.iter().filter(|_| entry.files.is_empty());
        let place = others.find(|other| other.candidates.contains(&entry.student))?.files[0];
        Some(t!("perhaps-handed-in", "file": printable(&self.files[place].path)))
    }

    /// The file that is marked; or else the one that best shows why none is.
    pub fn file_of(&self, line: &Line) -> Option<&ClassFile> {
        let own = || line.entry.files.iter().map(|&place| &self.files[place]);
        let marked = line.place.map(|place| &self.files[place]);
        marked.or_else(|| own().find(|file| file.flaw.is_some())).or_else(|| own().next())
    }

    /// `diagnosis` is dropped for a student who handed nothing in.
    pub fn row(&self, line: &Line, diagnosis: Diagnosis) -> Row {
        let file = self.file_of(line);
        let status = match line.entry.standing {
            _ if file.is_none() => Status::Missing,
            _ if line.rivals > 1 => Status::Duplicate,
            Standing::Known => Status::Present,
            Standing::Nameless if !self.has_list => Status::Present,
            _ => Status::Unlisted,
        };
        Row {
            student: line.entry.student.clone(),
            file: file.map(|file| file.path.clone()).unwrap_or_default(),
            status,
            diagnosis: file.map(|_| diagnosis),
        }
    }
}

pub fn note_table(skipped: &ClassFile) {
    console::log_note(&t!("skipped-table", "file": printable(&skipped.path)));
}

/// Why a file has no text, in words.
pub fn flaw_of(file: &ClassFile) -> Option<String> {
    file.flaw.map(language::flaw)
}

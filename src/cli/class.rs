//! A class's files, sorted by the core, with notes on stderr about whatever is not marked.

use crate::failure::{Failure, printable};
use crate::language::{self, refusal};
use crate::{console, inputs};
use clap::ArgMatches;
use leitai::classroom::gradebook::{self, Gradebook, HandInKind, Policy, Row, gradebook};
use leitai::classroom::{ClassFile, SortedClass, Sorter, Student, read_roster};
use leitai::judge::Judgement;

/// A note names at most this many files or students.
const MOST_NAMED: usize = 10;

pub struct Class {
    pub files: Vec<ClassFile>,
    pub sorted: SortedClass,
    pub facts: gradebook::Class,
    policy: Policy,
}

impl Class {
    pub fn sort(
        args: &ArgMatches,
        files: Vec<ClassFile>,
        sorter: Sorter,
        kind: HandInKind,
    ) -> Result<Class, Failure> {
        let roster = inputs::roster(args)?;
        let sorted = Sorter { roster: &roster, ..sorter }.sort(&files);
        let name = |file: usize| printable(&files[file].path);
        for &table in &sorted.tables {
            note_table(&files[table]);
        }
        for &list in &sorted.lists {
            let id = if roster.is_empty() { "list-found" } else { "list-skipped" };
            console::log_note(&t!(id, "file": name(list)));
            if roster.is_empty() {
                note_lost_rows(&files[list], &sorted.listed);
            }
        }
        for (list, why) in &sorted.refused_lists {
            let cause = flaw_of(&files[*list]).unwrap_or_else(|| refusal(why));
            console::log_note(&t!("list-refused", "file": name(*list), "cause": cause));
        }
        let facts = gradebook::Class::new(&files, &sorted, &roster);
        let lists_rivals = !args.get_flag("latest");
        let policy = Policy { kind, lists_rivals, teachers_marks: Default::default(), due: None };
        Ok(Class { files, sorted, facts, policy })
    }

    /// `judgements` are by a file's index.
    pub fn gradebook(&self, judgements: &[Option<Judgement>]) -> Gradebook {
        let marks: Vec<_> = judgements.iter().map(|j| j.as_ref().map(Judgement::mark)).collect();
        gradebook(&self.facts, &self.policy, &marks)
    }

    /// Says which hand-ins count, whose owner is in doubt, and which files are left out.
    pub fn note_choices(&self, rows: &[Row]) {
        let mut left = Vec::new();
        for row in rows.iter().filter(|row| row.counts) {
            self.note_rivals(row);
            self.note_owner(row);
            left.extend(row.files.iter().filter(|file| !row.rivals.contains(file)));
        }
        left.extend(&self.sorted.strays);
        let left: Vec<_> =
            left.iter().map(|&file: &usize| printable(&self.files[file].path)).collect();
        if !left.is_empty() {
            let more = if left.len() > MOST_NAMED { ", …" } else { "" };
            let files = left[..left.len().min(MOST_NAMED)].join(", ") + more;
            console::log_note(&t!("attachments-left", "count": left.len(), "files": files));
        }
    }

    fn note_rivals(&self, row: &Row) {
        let dated = |&file: &usize| match &self.files[file] {
            ClassFile { path, modified, .. } if modified.is_empty() => printable(path),
            ClassFile { path, modified, .. } => format!("{} ({modified})", printable(path)),
        };
        if let [counted, others @ ..] = &row.rivals[..]
            && !others.is_empty()
        {
            let others: Vec<_> = others.iter().map(dated).collect();
            console::log_note(&t!("rival-hand-ins", "number": printable(&row.student.number),
                "counted": dated(counted), "others": others.join(", ")));
        }
    }

    fn note_owner(&self, row: &Row) {
        let file = printable(row.file.map_or("", |file| &self.files[file].path));
        let likely = row.candidates.iter().map(|s| format!("{} {}", s.number, s.name));
        let likely = printable(likely.take(MOST_NAMED).collect::<Vec<_>>().join(&t!("or")));
        if !likely.is_empty() {
            console::log_note(&t!("owner-perhaps", "file": file, "students": likely.trim()));
        } else if row.status == gradebook::Status::OwnerUnknown {
            console::log_note(&t!("owner-unknown", "file": file));
        }
    }
}

/// Names each row of a list that gave none of the `listed` students.
fn note_lost_rows(list: &ClassFile, listed: &[Student]) {
    let Ok(read) = read_roster(&list.text) else { return };
    console::log_notes(&read.notes);
    for student in read.value {
        if !listed.iter().any(|kept| kept.key() == student.key() && kept.may_be_named_as(&student))
        {
            console::log_note(&t!("number-taken", "number": student.number, "name": student.name));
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

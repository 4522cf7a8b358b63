//! One row of a gradebook: a hand-in with its mark, or a student who has none.

use super::class::Class;
use super::lateness::is_late;
use super::table::Policy;
use crate::base::message::Message;
use crate::base::settings::Named;
use crate::base::verdict::Verdict;
use crate::classroom::intake::Flaw;
use crate::classroom::owners::{Entry, Standing};
use crate::classroom::roster::Student;
use crate::judge::{Mark, Reason};
use serde::{Deserialize, Serialize};

named! {
    /// How a row stands with the class list. All but the first have a message `status-<name>`.
    Status {
        Present = "present",
        /// Listed, but handed nothing in.
        Missing = "missing",
        Duplicate = "duplicate",
        /// Handed in under a number that the list does not have.
        Unlisted = "unlisted",
        /// The files name nobody, or several students.
        OwnerUnknown = "owner-unknown",
    }
}

/// What the teacher wrote on a row.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TeachersMark {
    /// It replaces the score that was earned.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub score: Option<f64>,
    /// The row's [`Row::basis`] when that score was given.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub basis: Option<String>,
    /// For the student's slip.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub comment: Option<String>,
    /// It overrules the hand-in's date and name.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub late: Option<bool>,
}

impl TeachersMark {
    fn is_written(&self) -> bool {
        self.score.is_some() || self.comment.as_ref().is_some_and(|comment| !comment.is_empty())
    }
}

/// A file is given by its index in the [`Class`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Row {
    /// The teacher's mark is kept under it: the path of `file`, or `#NUMBER` if there is none.
    pub key: String,
    /// If the teacher has written nothing under `key`, the key of what they wrote for this student before.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub earlier_key: Option<String>,
    /// Where no number is known, the hand-in's name stands for one.
    pub student: Student,
    pub status: Status,
    pub needs_owner: bool,
    /// Whose it may be, if so.
    pub candidates: Vec<Student>,
    pub files: Vec<usize>,
    /// The file that is marked. If none can be, the one that best shows why.
    pub file: Option<usize>,
    /// The student's hand-ins of the kind that is marked, the one that counts first.
    pub rivals: Vec<usize>,
    /// Whether `file` is the hand-in that counts.
    pub counts: bool,
    pub is_program: bool,
    pub has_both: bool,
    /// Whether `file` is a program that has yet to be judged.
    pub is_waiting: bool,
    /// Nothing if the row is missing or waiting.
    pub verdict: Option<Verdict>,
    /// Why nothing was marked. For a missing student, a file that may be theirs.
    pub remark: Option<Message>,
    pub reason: Option<Reason>,
    /// The start of the input on which a program fails.
    pub failing_input: Option<String>,
    /// The score that Leitai worked out. Nothing is not 0: it means that the teacher must look.
    pub earned: Option<u32>,
    /// The teacher's score, or else the one that was earned.
    pub score: Option<f64>,
    /// The earned score and the marked file, which a teacher's score is given in view of.
    pub basis: String,
    /// Whether the basis has changed since the teacher gave their score.
    pub is_score_outdated: bool,
    pub comment: String,
    pub is_late: bool,
    /// Whether the row still waits for Leitai or for the teacher.
    pub is_open: bool,
}

/// The file that one row is about, among a student's others.
pub(super) struct HandIn<'a> {
    pub class: &'a Class,
    pub entry: &'a Entry,
    pub rivals: &'a [usize],
    /// One of the rivals. Nothing if there are none.
    pub marked: Option<usize>,
    pub is_program: bool,
}

impl HandIn<'_> {
    /// `mark` is what the judge made of the marked file, if it has seen it.
    pub fn row(&self, mark: Option<&Mark>, policy: &Policy) -> Row {
        let file = self.shown_file();
        let key = self.key(file);
        let teachers = policy.teachers_marks.get(&key).cloned().unwrap_or_default();
        let Entry { student, candidates, files, answers, programs, .. } = self.entry;
        let obstacle = self.obstacle().filter(|_| mark.is_none());
        let (unmarked, remark) = obstacle.unzip();
        let verdict = mark.map(|mark| mark.verdict).or(unmarked);
        let is_judged = verdict.is_some_and(|verdict| verdict != Verdict::NotJudged);
        let reason = match verdict {
            Some(verdict @ Verdict::NotJudged) => Some(Reason::Unmarked(verdict)),
            _ => mark.map_or(unmarked.map(Reason::Unmarked), |mark| mark.reason.clone()),
        };

        let earned = mark.and_then(|mark| mark.score);
        let score = teachers.score.or(earned.map(f64::from));
        let points = earned.map(|points| points.to_string()).unwrap_or_default();
        let basis = format!("{points} {}", self.marked.map_or("", |file| self.path(file)));
        let is_score_outdated =
            teachers.score.is_some() && is_judged && teachers.basis.as_ref() != Some(&basis);
        let needs_owner = self.needs_owner(is_judged);
        let is_file_late = |file: usize| is_late(&self.class.files[file], policy.due.as_deref());
        Row {
            key,
            earlier_key: self.earlier_key(policy).filter(|_| !teachers.is_written()),
            student: student.clone(),
            status: self.status(needs_owner),
            needs_owner,
            candidates: candidates.clone(),
            files: files.clone(),
            file,
            rivals: self.rivals.into(),
            counts: self.marked == self.rivals.first().copied(),
            is_program: self.is_program,
            has_both: !answers.is_empty() && !programs.is_empty(),
            is_waiting: verdict.is_none() && !files.is_empty(),
            verdict,
            remark: remark.or_else(|| self.possible_hand_in()),
            reason,
            failing_input: mark.and_then(|mark| mark.failing_input.clone()),
            earned,
            score,
            basis,
            is_score_outdated,
            comment: teachers.comment.unwrap_or_default(),
            is_late: teachers.late.unwrap_or_else(|| file.is_some_and(is_file_late)),
            is_open: needs_owner || is_score_outdated || (!files.is_empty() && score.is_none()),
        }
    }

    fn key(&self, file: Option<usize>) -> String {
        file.map_or_else(
            || format!("#{}", self.entry.student.number),
            |file| self.path(file).into(),
        )
    }

    /// The latest of the student's files that has the teacher's mark, or else their having none.
    fn earlier_key(&self, policy: &Policy) -> Option<String> {
        let mut files = self.entry.files.clone();
        files.sort_by_key(|&file| &self.class.files[file].modified);
        let mut keys = files.into_iter().rev().map(Some).chain([None]).map(|file| self.key(file));
        keys.find(|key| policy.teachers_marks.get(key).is_some_and(TeachersMark::is_written))
    }

    fn path(&self, file: usize) -> &str {
        &self.class.files[file].path
    }

    fn flaw(&self, file: usize) -> Option<Flaw> {
        self.class.files[file].flaw
    }

    fn shown_file(&self) -> Option<usize> {
        let Entry { files, answers, programs, .. } = self.entry;
        let flawed = files.iter().find(|&&file| self.flaw(file).is_some());
        let unwanted = programs.first().or(answers.first());
        self.marked.or(unwanted.or(flawed).or(files.first()).copied())
    }

    /// What keeps the hand-in from being judged, with the verdict that it gets instead.
    fn obstacle(&self) -> Option<(Verdict, Message)> {
        use Verdict::{NotJudged, Unreadable};
        let flaw = self.flaw(self.shown_file()?).map(|flaw| format!("flaw-{}", flaw.name()));
        let (verdict, id) = match (self.marked, self.is_program, flaw.as_deref()) {
            (None, false, _) if !self.entry.programs.is_empty() => (Unreadable, "only-program"),
            (.., Some(flaw)) => (Unreadable, flaw),
            (None, true, None) => (NotJudged, "no-program-file"),
            (None, false, None) => (Unreadable, "no-answer-file"),
            (Some(file), true, None) if self.entry.split.contains(&file) => {
                (NotJudged, "program-is-split")
            }
            (Some(_), true, None) => return None,
            // Every answer is marked at once, unless nobody knows which input it was dealt.
            (Some(_), false, None) => (NotJudged, "no-dealt-input"),
        };
        Some((verdict, Message::new(id)))
    }

    /// With no class list, a name is owner enough, unless a dealt input depends on the number.
    fn needs_owner(&self, is_judged: bool) -> bool {
        match self.entry.standing {
            _ if self.entry.files.is_empty() => false,
            Standing::Known => false,
            Standing::Nameless => self.class.has_list || (!self.is_program && !is_judged),
            Standing::Unlisted | Standing::Unsure => true,
        }
    }

    fn status(&self, needs_owner: bool) -> Status {
        match self.entry.standing {
            _ if self.entry.files.is_empty() => Status::Missing,
            _ if self.rivals.len() > 1 => Status::Duplicate,
            Standing::Unlisted => Status::Unlisted,
            _ if needs_owner => Status::OwnerUnknown,
            _ => Status::Present,
        }
    }

    /// For a student with no file: a hand-in whose owner is unknown, and may be them.
    fn possible_hand_in(&self) -> Option<Message> {
        let mut others = self.class.entries.iter().filter(|_| self.entry.files.is_empty());
        let other = others.find(|other| other.candidates.contains(&self.entry.student))?;
        Some(Message::new("perhaps-handed-in").quote("file", self.path(*other.files.first()?)))
    }
}

//! All that the judge concludes about one program or one answer file.

use super::finding::{Finding, Replay};
use super::run::{Diagnostic, Request};
use crate::base::message::{Argument, Message};
use crate::base::text::Note;
use crate::base::verdict::Verdict;
use crate::problem::{Diagnosis, Explanation};
use serde::{Deserialize, Serialize};

named! {
    /// How a program stands on one rung. Each has a message `rung-<name>`.
    RungState {
        /// The rung's cases have not been run, or fail only through another rung's mistake.
        Unknown = "unknown",
        Passed = "passed",
        /// Only a few of the rung's cases were run, by hand, and they passed.
        Sampled = "sampled",
        /// The rung's cases are accepted, but a finding has its topic.
        Noted = "noted",
        /// A finding with the rung's topic fails the program.
        Failed = "failed",
    }
}

/// A few cases that isolate one rule.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rung {
    /// Has a message `topic-<topic>`.
    pub topic: &'static str,
    pub state: RungState,
}

/// How a program did on one case that counts towards its score.
#[derive(Clone, Debug, PartialEq)]
pub struct CaseResult {
    pub verdict: Verdict,
    /// Which case it was and how it went, for a game that says so.
    pub detail: Vec<Message>,
}

/// What a program earned on one subtask.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SubtaskScore {
    pub largest_n: usize,
    pub earned: u32,
    pub points: u32,
}

/// What is known of a program so far, or of an answer file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    /// The run to supply next. Until there is none, only `rungs` and `cases` mean anything.
    pub wanted: Option<Request>,
    /// The verdict of the first case that failed, if one did.
    pub verdict: Verdict,
    /// Out of 100, and 100 exactly when the verdict passes. A program has one only under
    /// [`Effort::EveryCase`](super::Effort::EveryCase), and an answer file only if it can be read.
    pub score: Option<u32>,
    /// Empty unless the problem has subtasks, and the program was run on the whole test set.
    pub subtasks: Vec<SubtaskScore>,
    /// The first finding, as a name that other students' work can share.
    pub reason: Option<Reason>,
    /// The input on which the first finding fails a program, shortened to fit a table's cell.
    pub failing_input: Option<String>,
    pub rungs: Vec<Rung>,
    /// The most basic first.
    pub findings: Vec<Finding>,
    pub notes: Vec<Note>,
    /// A run of the program to show where no finding has one.
    pub replay: Option<Replay>,
    /// A program's results on the test set. If it passed them all, any small case that it failed follows.
    #[serde(skip)]
    pub cases: Vec<CaseResult>,
    /// The known mistakes that would give the answer file, or all of a program's answers to the test set.
    #[serde(skip)]
    pub diagnosis: Option<Diagnosis>,
    /// The first wrong case, beside the rules that would give the student's answer if those are known.
    #[serde(skip)]
    pub failed_case: Option<Replay>,
}

/// Why work lost marks. A class is grouped by it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub enum Reason {
    /// Alternatives, each a set of known mistakes made together. An id has a message `mistake-<id>`.
    Mistakes(Vec<Vec<String>>),
    /// Alternatives, each a set of points read another way. An id has a message `point-<id>`.
    Readings(Vec<Vec<String>>),
    /// No known mistake gives this answer file.
    Unexplained,
    /// The program gave no steady answer: `build`, `crash`, `time`, `unset` or `chance`. Has a message
    /// `group-<topic>`.
    Failure(String),
    /// The program breaks the rule with this topic.
    Topic(String),
    /// The program's output is wrong on the test with this name.
    Test(String),
    /// There was nothing to mark: the verdict is unreadable or not judged.
    Unmarked(Verdict),
}

/// The part of a [`Judgement`] that a gradebook needs.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    pub verdict: Verdict,
    pub score: Option<u32>,
    pub reason: Option<Reason>,
    pub failing_input: Option<String>,
}

impl Judgement {
    pub fn new(verdict: Verdict) -> Judgement {
        Judgement {
            wanted: None,
            verdict,
            score: None,
            subtasks: Vec::new(),
            reason: None,
            failing_input: None,
            rungs: Vec::new(),
            findings: Vec::new(),
            notes: Vec::new(),
            replay: None,
            cases: Vec::new(),
            diagnosis: None,
            failed_case: None,
        }
    }

    /// For a program that a limit of ours keeps from being judged.
    pub fn not_judged(cause: &Diagnostic) -> Judgement {
        let finding = Finding::about_source(Finding::OUR_LIMIT_TOPIC, cause);
        let reason = Some(Reason::of(&finding));
        Judgement { reason, findings: vec![finding], ..Judgement::new(Verdict::NotJudged) }
    }

    pub fn mark(&self) -> Mark {
        let (reason, failing_input) = (self.reason.clone(), self.failing_input.clone());
        Mark { verdict: self.verdict, score: self.score, reason, failing_input }
    }
}

impl Reason {
    pub(super) fn of(finding: &Finding) -> Reason {
        let ids = |explanations: &[Explanation]| {
            let owned = |ids: &[&str]| ids.iter().map(|&id| id.into()).collect();
            explanations.iter().map(|explanation| owned(&explanation.ids)).collect()
        };
        match (finding.probably, finding.topic, finding.what.args.get("test")) {
            (Some(id), ..) => Reason::Mistakes(vec![vec![id.into()]]),
            _ if !finding.mistakes.is_empty() => Reason::Mistakes(ids(&finding.mistakes)),
            _ if !finding.readings.is_empty() => Reason::Readings(ids(&finding.readings)),
            _ if finding.error.is_some() => Reason::Unmarked(Verdict::Unreadable),
            (_, Finding::OUR_LIMIT_TOPIC, _) => Reason::Unmarked(Verdict::NotJudged),
            (_, Finding::ANSWER_TOPIC, _) => Reason::Unexplained,
            (
                _,
                topic @ ("build" | "crash" | "time" | "unset" | "chance" | "overflow" | "files"),
                _,
            ) => Reason::Failure(topic.into()),
            (.., Some(Argument::Quote(test))) => Reason::Test(test.clone()),
            (_, topic, _) => Reason::Topic(topic.into()),
        }
    }

    pub fn is_teachable(&self) -> bool {
        !matches!(self, Reason::Readings(_) | Reason::Unexplained | Reason::Unmarked(_))
    }
}

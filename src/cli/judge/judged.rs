//! What every way of judging is given, and what it gives back.

use super::process::Limits;
use crate::console;
use leitai::homework::{Diagnosis, Verdict, passes};
use leitai::settings::Named;

/// What every run shares.
pub struct Options<'a> {
    pub limits: Limits,
    pub page: &'a str,
    pub strict: bool,
    /// Whether to tell of each case as it ends.
    pub verbose: bool,
}

impl Options<'_> {
    pub fn log_case(&self, done: usize, all: usize, verdict: &str, detail: &str) {
        if self.verbose {
            let verdict = t!(format!("verdict-{verdict}"));
            console::log(format!("[{done}/{all}] {verdict} {detail}").trim_end());
        }
    }
}

/// How one program did on a whole set.
pub struct Judged {
    /// The verdict on each case.
    pub cases: Vec<&'static str>,
    pub points: u32,
    pub diagnosis: Diagnosis,
    /// Replays a failure.
    pub link: Option<String>,
}

impl Judged {
    /// The first failure, or else the first case that needed another reading. It comes from the
    /// cases alone, as the points do, so that the two cannot disagree.
    pub fn verdict(&self) -> &'static str {
        let right = Verdict::Accepted.name();
        let first =
            |wanted: &dyn Fn(&str) -> bool| self.cases.iter().copied().find(|case| wanted(case));
        first(&|case| !passes(case)).or(first(&|case| case != right)).unwrap_or(right)
    }

    /// Whether it got through no case, as happens when the command itself is wrong.
    pub fn never_ran(&self) -> bool {
        self.cases.iter().all(|case| ["crash", "build-failed"].contains(case))
    }

    pub fn build_failed() -> Judged {
        Judged {
            cases: vec!["build-failed"],
            points: 0,
            diagnosis: Diagnosis::plain(Verdict::Unreadable),
            link: None,
        }
    }
}

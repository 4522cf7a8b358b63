//! `leitai judge`: runs programs over a test set. This is no sandbox.

mod batch;
mod billy;
mod process;
mod program;

use crate::table::{self, Mark};
use crate::{Failure, Outcome, args, files, hand_ins, test_sets};
use clap::ArgMatches;
use leitai::homework::{self, Diagnosis, Report, Verdict};
use leitai::settings::Named;
use process::Limits;
pub use program::HEADER_NAME;
use program::{Program, Recipe};
use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

/// How one program did on a whole set.
struct Judged {
    /// The verdict on each case.
    cases: Vec<&'static str>,
    points: u32,
    diagnosis: Diagnosis,
    /// Replays a failure.
    link: Option<String>,
}

/// What every run shares.
struct Court<'a> {
    limits: Limits,
    page: &'a str,
    strict: bool,
    /// Whether to tell of each case as it ends.
    verbose: bool,
}

impl Court<'_> {
    fn announce(&self, done: usize, all: usize, verdict: &str, detail: &str) {
        if self.verbose {
            eprintln!(
                "{}",
                format!("[{done}/{all}] {} {detail}", t!(format!("verdict-{verdict}"))).trim_end()
            );
        }
    }
}

fn passes(verdict: &str) -> bool {
    verdict == Verdict::Accepted.name() || verdict == Verdict::OtherReading.name()
}

impl Judged {
    /// The first failure; failing that, whatever its outputs come to together.
    fn verdict(&self) -> &'static str {
        self.cases
            .iter()
            .copied()
            .find(|verdict| !passes(verdict))
            .unwrap_or(self.diagnosis.verdict.name())
    }

    fn unbuilt() -> Judged {
        Judged {
            cases: vec!["build-failed"],
            points: 0,
            diagnosis: Diagnosis::plain(Verdict::Unreadable),
            link: None,
        }
    }
}

pub fn run(args: &ArgMatches, out: &mut dyn Write) -> Outcome {
    let folder = args.get_one::<PathBuf>("each");
    let court = Court {
        limits: Limits {
            time: Duration::from_millis(*args::value(args, "time-limit")),
            output: *args::value::<u64>(args, "output-limit") << 10,
        },
        page: args::value::<String>(args, "page"),
        strict: args.get_flag("strict"),
        verbose: folder.is_none(),
    };
    let (recipe, roster) = (Recipe::new(args)?, files::roster(args)?);
    let homework = files::homework(args)?;
    let set = homework.as_ref().map(|homework| test_sets::set_for(homework, args)).transpose()?;
    let boards = if set.is_some() {
        Vec::new()
    } else {
        homework::zombie_boards(*args::value(args, "seed"))
    };
    let judge = |program: &Program| match homework.as_ref().zip(set.as_ref()) {
        Some((homework, set)) => batch::judge(&court, program, homework, &set.cases),
        None => billy::judge(&court, program, &boards),
    };

    process::take_charge();
    let mut results = HashMap::new();
    let mut marked = Vec::new();
    let mut record = |name: String, judged: Judged| {
        marked.push((name.clone(), judged.diagnosis.clone()));
        results.insert(name, judged);
    };
    if let Some(folder) = folder {
        let mut sources = hand_ins::files_in(folder)?;
        sources.retain(|source| !source.ends_with(HEADER_NAME));
        if sources.is_empty() {
            return Err(Failure::Said(t!("no-files", "folder": files::shown(folder))));
        }
        for (done, source) in (1..).zip(&sources) {
            let judged =
                recipe.build(source)?.map_or(Ok(Judged::unbuilt()), |program| judge(&program))?;
            let verdict = t!(format!("verdict-{}", judged.verdict()));
            eprintln!("[{done}/{}] {} {verdict}", sources.len(), files::shown(source));
            record(source.to_string_lossy().into(), judged);
        }
    } else {
        record(recipe.name(), judge(&recipe.as_given())?);
    }

    table::report(args, out, &Report::new(marked, &roster), &|row, _| {
        let judged = &results[&row.file];
        Mark {
            verdict: judged.verdict(),
            link: judged.link.clone(),
            score: Some((judged.points, judged.cases.clone())),
        }
    })?;
    Ok(results.values().all(|judged| passes(judged.verdict())))
}

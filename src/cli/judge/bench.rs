//! The core's judge, with the means to supply its runs.

use super::process::Limits;
use super::runner::Runner;
use crate::failure::{Failure, InFile, printable};
use crate::language::sentence;
use crate::{args, console};
use clap::ArgMatches;
use leitai::judge::{Build, CaseResult, Judge, Judgement, Options, OwnTest, Remark, Request, Run};
use std::path::Path;
use std::time::Duration;

/// What every program is judged on.
pub struct Problem {
    pub options: Options,
    /// Empty unless the problem is the teacher's own.
    pub tests: Vec<OwnTest>,
}

pub struct Bench {
    judge: Judge,
    pub runner: Runner,
    /// Whether to tell of each case as it ends.
    is_verbose: bool,
}

impl Bench {
    pub fn new(args: &ArgMatches, Problem { options, tests }: &Problem) -> Result<Bench, Failure> {
        let game = args::listed_game(args);
        // A right answer must fit, with Windows' line ends too.
        let longest = tests.iter().map(|test| 2 * test.output.len() as u64).max();
        let output = longest.unwrap_or(0).max(*args::value::<u64>(args, "output-limit") << 10);
        let judge = match game {
            Some(game) => Judge::new(game, options.clone()).in_file(Path::new("--rules"))?,
            None => {
                Judge::of_tests(tests.clone(), options.clone()).in_file(Path::new("--tests"))?
            }
        };
        let limits = Limits {
            time: Duration::from_millis(*args::value(args, "time-limit")),
            memory: *args::value::<u64>(args, "memory-limit") << 20,
            printed: output,
            written: output,
        };
        Ok(Bench { judge, runner: Runner { game, limits }, is_verbose: !args.contains_id("each") })
    }

    /// Judges a program that has been built. `run` makes each run that the judge wants.
    pub fn judge(
        &self,
        build: Build,
        mut run: impl FnMut(&Request) -> Result<Run, Failure>,
    ) -> Result<Judgement, Failure> {
        let (mut trial, mut told) = (self.judge.trial(build), 0);
        loop {
            let judgement = trial.judgement();
            for case in judgement.cases.iter().take(self.judge.case_count()).skip(told) {
                told += 1;
                self.tell(told, case);
            }
            match &judgement.wanted {
                Some(request) => trial.supply(run(request)?),
                None => return Ok(judgement),
            }
        }
    }

    /// The judgement on a program that did not build. There is at least one error.
    pub fn refuse(&self, errors: Vec<Remark>) -> Judgement {
        self.judge.trial(Build { errors, ..Build::default() }).judgement()
    }

    fn tell(&self, done: usize, CaseResult { verdict, detail, .. }: &CaseResult) {
        if self.is_verbose {
            let words = [t!(format!("verdict-{verdict}"))].into_iter();
            let words: Vec<_> = words.chain(detail.iter().map(sentence)).collect();
            let all = self.judge.case_count();
            console::log(&format!("[{done}/{all}] {}", printable(words.join(" "))));
        }
    }
}

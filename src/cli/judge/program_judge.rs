//! The core's judge, with the means to supply its runs.

use super::process::Limits;
use super::runner::Runner;
use crate::failure::{Failure, InFile, printable};
use crate::language::{sentence, verdict_name};
use crate::{args, console};
use clap::ArgMatches;
use leitai::judge::{
    Build, CaseResult, Diagnostic, Judge, Judgeable, Judgement, Options, Request, Run,
};
use std::path::Path;
use std::time::Duration;

/// What every program is judged on. Each thread makes its own judge of it.
pub struct Setup<'a> {
    pub problem: &'a dyn Judgeable,
    pub options: Options,
    /// In bytes, among the tests that the teacher gave.
    pub longest_answer: usize,
}

pub struct ProgramJudge {
    judge: Judge,
    pub runner: Runner,
    /// Whether to log each case as it ends.
    is_verbose: bool,
}

impl ProgramJudge {
    pub fn new(args: &ArgMatches, setup: &Setup) -> Result<ProgramJudge, Failure> {
        let judge =
            Judge::new(setup.problem, setup.options.clone()).in_file(Path::new("--rules"))?;
        // A right answer must fit, with Windows' line ends too.
        let longest = 2 * setup.longest_answer as u64;
        let output = longest.max(*args::value::<u64>(args, "output-limit") << 10);
        let limits = Limits {
            time: Duration::from_millis(*args::value(args, "time-limit")),
            memory: *args::value::<u64>(args, "memory-limit") << 20,
            printed: output,
            written: output,
        };
        let runner = Runner { interactive: setup.problem.interactive(), limits };
        Ok(ProgramJudge { judge, runner, is_verbose: !args.contains_id("each") })
    }

    /// Judges a program that has been built. `run` makes each run that the judge wants.
    pub fn run(
        &self,
        build: Build,
        mut run: impl FnMut(&Request) -> Result<Run, Failure>,
    ) -> Result<Judgement, Failure> {
        let (mut trial, mut logged) = (self.judge.trial(build), 0);
        loop {
            let judgement = trial.judgement();
            for case in judgement.cases.iter().take(self.judge.case_count()).skip(logged) {
                logged += 1;
                self.log_case(logged, case);
            }
            match &judgement.wanted {
                Some(request) => trial.supply(run(request)?),
                None => return Ok(judgement),
            }
        }
    }

    /// The judgement on a program that did not build. There is at least one error.
    pub fn build_failed(&self, errors: Vec<Diagnostic>) -> Judgement {
        self.judge.trial(Build { errors, ..Build::default() }).judgement()
    }

    fn log_case(&self, done: usize, CaseResult { verdict, detail, .. }: &CaseResult) {
        if self.is_verbose {
            let words = [verdict_name(*verdict)].into_iter();
            let words: Vec<_> = words.chain(detail.iter().map(sentence)).collect();
            let all = self.judge.case_count();
            console::log(&format!("[{done}/{all}] {}", printable(words.join(" "))));
        }
    }
}

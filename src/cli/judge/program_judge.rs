//! The core's judge, with the means to supply its runs.

use super::runner::Runner;
use crate::console;
use crate::failure::{Failure, InFile, printable};
use crate::language::{sentence, verdict_name};
use leitai::judge::source::{Language, Prepared, prepare};
use leitai::judge::{
    Build, CaseResult, Diagnostic, Judge, Judgeable, Judgement, Options, Request, Run,
};
use std::path::Path;

/// What every program is judged on. Each thread makes its own judge of it.
pub struct Setup<'a> {
    pub problem: &'a dyn Judgeable,
    pub options: Options,
    /// Whether the problem requires files of given names.
    pub uses_named_files: bool,
    /// Whether to log each case as it ends.
    pub is_verbose: bool,
}

pub struct ProgramJudge<'a> {
    judge: Judge,
    pub runner: Runner,
    setup: &'a Setup<'a>,
}

impl<'a> ProgramJudge<'a> {
    pub fn new(setup: &'a Setup) -> Result<Self, Failure> {
        let judge =
            Judge::new(setup.problem, setup.options.clone()).in_file(Path::new("--rules"))?;
        Ok(ProgramJudge {
            judge,
            runner: Runner { interactive: setup.problem.interactive() },
            setup,
        })
    }

    pub fn prepare(&self, language: Language, text: &str) -> Prepared {
        let prepared = prepare(language, text);
        if self.setup.uses_named_files { prepared.for_named_files(language) } else { prepared }
    }

    /// Judges a program that has been built. `run` makes each run that the judge wants.
    pub fn run(
        &self,
        build: Build,
        mut run: impl FnMut(&Request) -> Result<Run, Failure>,
    ) -> Result<Judgement, Failure> {
        let (mut trial, mut logged) = (self.judge.trial(build), 0);
        while let Some(request) = trial.wanted() {
            trial.supply(run(&request)?);
            for case in trial.cases().iter().take(self.judge.case_count()).skip(logged) {
                logged += 1;
                self.log_case(logged, case);
            }
        }
        Ok(trial.judgement())
    }

    /// The judgement on a program that did not build. There is at least one error.
    pub fn build_failed(&self, errors: Vec<Diagnostic>) -> Judgement {
        self.judge.trial(Build { errors, ..Build::default() }).judgement()
    }

    fn log_case(&self, done: usize, CaseResult { verdict, detail, .. }: &CaseResult) {
        if self.setup.is_verbose {
            let words = [verdict_name(*verdict)].into_iter();
            let words: Vec<_> = words.chain(detail.iter().map(sentence)).collect();
            let all = self.judge.case_count();
            console::log(&format!("[{done}/{all}] {}", printable(words.join(" "))));
        }
    }
}

//! The judge, and one program before it.

use super::climb::Climb;
use super::exam::{Exam, Runs, Wanted};
use super::finding::{CaseResult, Finding, Judgement, Replay, RungState};
use super::objections::objections;
use super::options::{Effort, Options};
use super::own_tests::{NoRungs, OwnTest, OwnTests};
use super::run::{Build, Run};
use crate::game::{Game, Message};
use crate::homework::{Diagnosis, Verdict, passes};
use crate::refusal::{Cause, Refusal};
use crate::settings::Named;
use std::rc::Rc;

/// A game's rungs and test set, made once for any number of programs.
///
/// ```
/// use leitai::judge::{Build, Judge, Options, Run};
///
/// let game = leitai::game::named("duel")?;
/// let mut trial = Judge::new(game, Options::default())?.trial(Build::default());
/// while let Some(request) = trial.judgement().wanted {
///     // In place of a student's program, the game under a wrong rule.
///     let printed = game.solve(&request.input, "wall:stop")?.answer;
///     trial.supply(Run { printed, ..Run::default() });
/// }
/// assert_eq!(trial.judgement().findings[0].topic, "wall");
/// # Ok::<(), leitai::refusal::Refusal>(())
/// ```
#[derive(Clone)]
pub struct Judge {
    exam: Rc<Exam>,
    options: Options,
}

impl Judge {
    /// Refuses bad rules, and an input of the user's own that is not one valid case.
    pub fn new(game: &dyn Game, options: Options) -> Result<Judge, Refusal> {
        Ok(Judge { exam: Rc::new(game.exam(&options)?), options })
    }

    /// A judge of the teacher's own problem. Of the options, only `exact` and `effort` apply.
    /// Refuses an empty set of tests.
    pub fn of_tests(tests: Vec<OwnTest>, options: Options) -> Result<Judge, Refusal> {
        if tests.is_empty() {
            return Err(Cause::Empty.into());
        }
        let exam = Exam { tests: Box::new(OwnTests::new(tests)), ladder: Box::new(NoRungs) };
        Ok(Judge { exam: Rc::new(exam), options })
    }

    /// How many cases the test set has.
    pub fn case_count(&self) -> usize {
        self.exam.tests.inputs().len()
    }

    /// Begins on one program.
    pub fn trial(&self, build: Build) -> Trial {
        let runs = Runs { made: Vec::new(), are_costly: self.options.effort == Effort::ByHand };
        let mut trial = Trial { judge: self.clone(), build, runs, known: None };
        trial.reconsider();
        trial
    }
}

/// One program's runs, and what they show.
pub struct Trial {
    judge: Judge,
    build: Build,
    runs: Runs,
    /// The judgement on those runs, and the input that it wants next.
    known: Option<(Judgement, Option<String>)>,
}

impl Trial {
    /// What is known so far, with the run to supply next.
    pub fn judgement(&self) -> Judgement {
        self.known.as_ref().expect("a trial is considered as it is made").0.clone()
    }

    /// Takes the run that the judgement wants. If it wants none, this does nothing.
    pub fn supply(&mut self, run: Run) {
        if let Some(input) = self.known.as_mut().and_then(|(_, wanted)| wanted.take()) {
            let outcome = self.judge.exam.tests.outcome(&input, run);
            self.runs.made.push((input, outcome));
            self.reconsider();
        }
    }

    fn reconsider(&mut self) {
        let Judge { exam, options } = &self.judge;
        let mut climb = Climb::new(exam, options, &self.runs);
        let wanted = if self.build.errors.is_empty() { climb.go().err() } else { None };
        let wanted = wanted.map(|Wanted(input)| input);
        let Climb { rungs, findings, cases, small_failures, .. } = climb;
        let mut judgement = Judgement {
            wanted: wanted.as_deref().map(|input| exam.tests.request(input)),
            verdict: Verdict::Accepted.name(),
            score: None,
            rungs,
            findings,
            replay: None,
            cases,
            diagnosis: None,
            failed_case: None,
        };
        if !self.build.errors.is_empty() {
            self.refuse_build(&mut judgement);
        } else if wanted.is_none() {
            self.conclude(&mut judgement, small_failures);
        }
        for rung in &mut judgement.rungs {
            match judgement.findings.iter().find(|finding| finding.topic == rung.topic) {
                Some(finding) if finding.fails => rung.state = RungState::Failed,
                Some(_) if rung.state == RungState::Passed => rung.state = RungState::Noted,
                _ => {}
            }
        }
        self.known = Some((judgement, wanted));
    }

    fn refuse_build(&self, judgement: &mut Judgement) {
        let errors = self.build.errors.iter();
        judgement.findings = errors.map(|error| Finding::about_source("build", error)).collect();
        judgement.verdict = "build-failed";
        judgement.cases = vec![CaseResult { verdict: judgement.verdict, detail: Vec::new() }];
        if self.judge.options.effort == Effort::EveryCase {
            judgement.score = Some(0);
            judgement.diagnosis = Some(Diagnosis::plain(Verdict::Unreadable));
        }
    }

    fn conclude(&self, judgement: &mut Judgement, small_failures: Vec<CaseResult>) {
        let Judge { exam, options } = &self.judge;
        let Judgement { findings, cases, .. } = judgement;
        let is_scored = options.effort == Effort::EveryCase;
        judgement.diagnosis = is_scored.then(|| exam.tests.diagnose(&self.runs, cases));
        match cases.iter().position(|case| !passes(case.verdict)) {
            Some(place) => judgement.failed_case = self.replay(place),
            None => cases.extend(small_failures),
        }
        let has_failed = cases.iter().any(|case| !passes(case.verdict));
        match findings.first_mut().filter(|first| first.fails) {
            Some(first) if first.step.is_some() => {
                first.probably = exam.tests.known_mistake(&self.runs)
            }
            None if has_failed => {
                findings.insert(0, Finding::new("output", Message::new("found-mixed-readings")));
            }
            _ => {}
        }
        if let (Some(first), [slip, ..]) = (findings.first_mut(), &self.build.suspects[..])
            && first.fails
        {
            first.suspect(slip);
        }
        for replay in findings.iter_mut().filter_map(|finding| finding.replay.as_mut()) {
            self.add_rules(replay);
        }
        let is_rejected = self.object(findings);

        let passed: Vec<bool> = cases.iter().map(|case| passes(case.verdict)).collect();
        judgement.score =
            is_scored.then(|| if is_rejected { 0 } else { exam.tests.score(&passed) });
        if is_rejected && !has_failed {
            cases.push(CaseResult { verdict: Verdict::Wrong.name(), detail: Vec::new() });
        }
        // The first failure, or else the first case that needed another reading.
        let verdicts = || cases.iter().map(|case| case.verdict);
        let right = judgement.verdict;
        let failure = verdicts().find(|verdict| !passes(verdict));
        judgement.verdict = failure.or(verdicts().find(|&own| own != right)).unwrap_or(right);
        let showpiece = exam.tests.showpiece().min(self.judge.case_count() - 1);
        if cases.get(showpiece).is_some_and(|case| case.verdict == right) && !has_failed {
            judgement.replay = self.replay(showpiece);
        }
    }

    /// Adds what a real judge would reject, and says whether that fails the program.
    fn object(&self, findings: &mut Vec<Finding>) -> bool {
        let Judge { exam, options } = &self.judge;
        let found = objections(exam, &self.runs, &self.build);
        let is_rejected = options.exact && !found.is_empty();
        let never_passed = !self.runs.made.iter().any(|(_, outcome)| outcome.passes());
        for objection in found {
            if objection.topic == "input" && never_passed {
                // It looks in the wrong file, and all else follows from that.
                findings.insert(0, objection);
                continue;
            }
            // Of findings that do not fail, one about the form of the answer is the most basic.
            let leads = options.exact
                || (objection.topic == "output" && objection.what.id != "format-extra");
            let place = findings.iter().position(|other| leads && !other.fails);
            findings.insert(
                place.unwrap_or(findings.len()),
                Finding { fails: options.exact, ..objection },
            );
        }
        is_rejected
    }

    fn replay(&self, place: usize) -> Option<Replay> {
        let tests = &self.judge.exam.tests;
        let input = &tests.inputs()[place];
        let mut replay = tests.replay(input, self.runs.of(input).ok()?);
        self.add_rules(&mut replay);
        Some(replay)
    }

    fn add_rules(&self, replay: &mut Replay) {
        let rules = &self.judge.options.rules;
        replay.extend((!rules.is_empty()).then(|| ("rules", rules.clone())));
    }
}

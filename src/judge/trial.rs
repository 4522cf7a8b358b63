//! The judge, and the trial of one program.

use super::answer_file::replay_of_wrong_case;
use super::finding::{Finding, Replay};
use super::investigation::Investigation;
use super::judgement::{CaseResult, Judgement, Reason, RungState};
use super::options::{Effort, Options};
use super::output::one_line;
use super::run::{Build, Run};
use super::strict_findings::strict_findings;
use super::test_plan::{Judgeable, MissingRun, Runs, TestPlan};
use crate::base::message::Message;
use crate::base::refusal::Refusal;
use crate::base::verdict::Verdict;
use std::rc::Rc;

/// A problem's rungs and test set, made once for any number of programs.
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
    plan: Rc<TestPlan>,
    options: Options,
}

impl Judge {
    /// Refuses bad rules, a problem with no tests, and an input of the user's that is not one valid case.
    pub fn new(problem: &dyn Judgeable, options: Options) -> Result<Judge, Refusal> {
        Ok(Judge { plan: Rc::new(problem.test_plan(&options)?), options })
    }

    pub fn case_count(&self) -> usize {
        self.plan.tests.inputs().len()
    }

    pub fn trial(&self, build: Build) -> Trial {
        let runs = Runs { made: Vec::new(), is_manual: self.options.effort == Effort::ByHand };
        let judgement = Judgement::new(Verdict::Accepted);
        let mut trial = Trial { judge: self.clone(), build, runs, judgement, wanted_input: None };
        trial.update();
        trial
    }
}

/// One program's runs, and what they show.
pub struct Trial {
    judge: Judge,
    build: Build,
    runs: Runs,
    judgement: Judgement,
    wanted_input: Option<String>,
}

impl Trial {
    /// What is known so far, with the run to supply next.
    pub fn judgement(&self) -> Judgement {
        self.judgement.clone()
    }

    /// Takes the run that the judgement wants. If it wants none, this does nothing.
    pub fn supply(&mut self, run: Run) {
        if let Some(input) = self.wanted_input.take() {
            let outcome = self.judge.plan.tests.outcome(&input, run);
            self.runs.made.push((input, outcome));
            self.update();
        }
    }

    fn update(&mut self) {
        let Judge { plan, options } = &self.judge;
        let mut investigation = Investigation::new(plan, options, &self.runs);
        let has_built = self.build.errors.is_empty();
        let missing = if has_built { investigation.run().err() } else { None };
        let wanted_input = missing.map(|MissingRun(input)| input);
        let Investigation { rungs, findings, cases, small_failures, .. } = investigation;
        let wanted = wanted_input.as_deref().map(|input| plan.tests.request(input));
        let mut judgement =
            Judgement { wanted, rungs, findings, cases, ..Judgement::new(Verdict::Accepted) };
        if !has_built {
            self.fail_build(&mut judgement);
        } else if wanted_input.is_none() {
            self.conclude(&mut judgement, small_failures);
        }
        for rung in &mut judgement.rungs {
            match judgement.findings.iter().find(|finding| finding.topic == rung.topic) {
                Some(finding) if finding.fails => rung.state = RungState::Failed,
                Some(_) if rung.state == RungState::Passed => rung.state = RungState::Noted,
                _ => {}
            }
        }
        if let Some(first) = judgement.findings.first().filter(|first| first.fails) {
            judgement.reason = Some(Reason::of(first));
            judgement.failing_input = first.example.as_ref().map(|shown| one_line(&shown.input));
        }
        (self.judgement, self.wanted_input) = (judgement, wanted_input);
    }

    fn fail_build(&self, judgement: &mut Judgement) {
        let errors = self.build.errors.iter();
        judgement.findings = errors.map(|error| Finding::about_source("build", error)).collect();
        judgement.verdict = Verdict::BuildFailed;
        judgement.cases = vec![CaseResult { verdict: Verdict::BuildFailed, detail: Vec::new() }];
        judgement.score = (self.judge.options.effort == Effort::EveryCase).then_some(0);
    }

    /// Gives the verdict and the score, once every run has been made.
    fn conclude(&self, judgement: &mut Judgement, small_failures: Vec<CaseResult>) {
        let Judge { plan, options } = &self.judge;
        let Judgement { findings, cases, .. } = judgement;
        let is_scored = options.effort == Effort::EveryCase;
        if is_scored {
            judgement.diagnosis = plan.tests.diagnose(&self.runs, cases);
        }
        let first_failure = cases.iter().position(|case| !case.verdict.passes());
        judgement.failed_case = (judgement.diagnosis.as_ref())
            .and_then(|diagnosis| replay_of_wrong_case(diagnosis, &options.rules))
            .or_else(|| self.replay(first_failure?));
        if first_failure.is_none() {
            cases.extend(small_failures);
        }
        let passed: Vec<bool> = cases.iter().map(|case| case.verdict.passes()).collect();
        let has_failed = passed.contains(&false);
        self.complete_findings(findings, has_failed);
        let is_rejected = self.add_strict_findings(findings);
        judgement.score =
            is_scored.then(|| if is_rejected { 0 } else { plan.tests.score(&passed) });
        if is_rejected && !has_failed {
            cases.push(CaseResult { verdict: Verdict::Wrong, detail: Vec::new() });
        }

        let verdicts = || cases.iter().map(|case| case.verdict);
        judgement.verdict = (verdicts().find(|verdict| !verdict.passes()))
            .or_else(|| verdicts().find(|&verdict| verdict == Verdict::OtherReading))
            .unwrap_or(Verdict::Accepted);
        let shown = plan.tests.case_to_replay().min(self.judge.case_count() - 1);
        if verdicts().nth(shown) == Some(Verdict::Accepted) && !has_failed {
            judgement.replay = self.replay(shown);
        }
    }

    /// Adds what only all the runs together can show, and the teacher's rules to each replay.
    fn complete_findings(&self, findings: &mut Vec<Finding>, has_failed: bool) {
        // Each answer fits some reading, but no one reading fits them all.
        if has_failed && !findings.first().is_some_and(|first| first.fails) {
            findings.insert(0, Finding::new("output", Message::new("found-mixed-readings")));
        }
        if let Some(first) = findings.first_mut().filter(|first| first.fails) {
            if first.step.is_some() {
                first.probably = self.judge.plan.tests.known_mistake(&self.runs);
            }
            if let Some(suspect) = self.build.suspects.first() {
                first.suspect(suspect);
            }
        }
        for replay in findings.iter_mut().filter_map(|finding| finding.replay.as_mut()) {
            self.add_rules(replay);
        }
    }

    /// Adds what a real judge would reject, and says whether that fails the program.
    fn add_strict_findings(&self, findings: &mut Vec<Finding>) -> bool {
        let Judge { plan, options } = &self.judge;
        let strict = strict_findings(plan, &self.runs, &self.build);
        let is_rejected = options.exact && !strict.is_empty();
        let never_passed = !self.runs.made.iter().any(|(_, outcome)| outcome.passes());
        for finding in strict {
            if finding.topic == "input" && never_passed {
                // The program reads the wrong file, which explains every other finding.
                findings.insert(0, finding);
                continue;
            }
            // Among the findings that do not fail, one about the answer's format comes first.
            let leads =
                options.exact || (finding.topic == "output" && finding.what.id != "format-extra");
            let index = findings.iter().position(|other| leads && !other.fails);
            let finding = Finding { fails: options.exact, ..finding };
            findings.insert(index.unwrap_or(findings.len()), finding);
        }
        is_rejected
    }

    fn replay(&self, index: usize) -> Option<Replay> {
        let tests = &self.judge.plan.tests;
        let input = &tests.inputs()[index];
        let mut replay = tests.replay(input, self.runs.of(input).ok()?);
        self.add_rules(&mut replay);
        Some(replay)
    }

    fn add_rules(&self, replay: &mut Replay) {
        let rules = &self.judge.options.rules;
        replay.extend((!rules.is_empty()).then(|| ("rules", rules.clone())));
    }
}

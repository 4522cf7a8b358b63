//! The judge, and the trial of one program.

use super::answer_file::replay_of_wrong_case;
use super::attempts::{Attempts, Conditions};
use super::finding::{Finding, Replay};
use super::investigation::{Investigation, result};
use super::judgement::{CaseResult, Judgement, Reason, RungState};
use super::options::{Effort, Options};
use super::output::one_line;
use super::run::{Build, Diagnostic, End, Request, Run};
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
    pub(super) plan: Rc<TestPlan>,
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
        let is_manual = self.options.effort == Effort::ByHand;
        let special_inputs = match is_manual {
            true => self.plan.manual_inputs().into_iter().map(String::from).collect(),
            false => self.plan.tests.fresh_inputs(build.traits.fingerprint),
        };
        let mut trial = Trial {
            judge: self.clone(),
            build,
            special_inputs,
            runs: Runs::new(is_manual),
            attempts: Attempts::default(),
            has_timed_out: false,
            judgement: Judgement::new(Verdict::Accepted),
            wanted: None,
        };
        match trial.build.errors.first().filter(|error| error.is_our_limit()) {
            Some(cause) => trial.judgement = Judgement::not_judged(cause),
            None => trial.update(),
        }
        trial
    }
}

/// One program's runs, and what they show.
pub struct Trial {
    judge: Judge,
    build: Build,
    /// See [`Investigation`].
    special_inputs: Vec<String>,
    runs: Runs,
    attempts: Attempts,
    /// Whether its fastest build has been stopped for time.
    has_timed_out: bool,
    /// All but the run that it wants.
    judgement: Judgement,
    wanted: Option<(String, Conditions)>,
}

impl Trial {
    /// What is known so far, with the run to supply next.
    pub fn judgement(&self) -> Judgement {
        Judgement { wanted: self.wanted(), ..self.judgement.clone() }
    }

    pub fn wanted(&self) -> Option<Request> {
        let (Judge { plan, options }, (input, conditions)) = (&self.judge, self.wanted.as_ref()?);
        let mut request = plan.tests.request(input);
        conditions.apply(&mut request, &self.build.traits);
        request.is_hurried =
            self.has_timed_out && options.input.is_none() && plan.tests.is_trivial(input);
        let limits = &mut request.limits;
        limits.time_ms = options.time_ms.unwrap_or(limits.time_ms);
        limits.memory_mib = options.memory_mib.unwrap_or(limits.memory_mib);
        // A right answer must fit, with a space and Windows' line end after each digit.
        let room = u32::try_from(2 * plan.tests.answer_bytes(input)).unwrap_or(u32::MAX);
        limits.output_bytes = options.output_bytes.unwrap_or(limits.output_bytes).max(room);
        Some(request)
    }

    /// The results on the test set so far.
    pub fn cases(&self) -> &[CaseResult] {
        &self.judgement.cases
    }

    /// Takes the run that the judgement wants. If it wants none, this does nothing.
    pub fn supply(&mut self, run: Run) {
        let Some((input, conditions)) = self.wanted.take() else { return };
        let (tests, traits) = (&self.judge.plan.tests, &self.build.traits);
        let is_obstacle = |fault: &&Diagnostic| run.end == End::NotJudged || fault.is_our_limit();
        if let Some(cause) = run.fault.as_ref().filter(is_obstacle) {
            return self.judgement = Judgement::not_judged(cause);
        }
        let is_fastest = conditions.is_optimised || !traits.can_optimise;
        self.has_timed_out |= is_fastest && run.end == End::TimeLimit;
        self.attempts.add(conditions, tests.outcome(&input, run, traits));
        let outcome = match self.attempts.settle(traits) {
            Ok(outcome) => outcome,
            Err(conditions) => return self.wanted = Some((input, conditions)),
        };
        let next = self.next_test(&input, outcome.passes());
        self.judgement.cases.extend(next.is_some().then(|| result(&outcome)));
        self.runs.add(input, outcome);
        match next {
            Some(next) => self.want(next),
            None => self.update(),
        }
    }

    /// The test after `input`, if the investigation would go straight on to it. Starting that again
    /// after each of many tests would take time that grows with their square.
    fn next_test(&self, input: &str, has_passed: bool) -> Option<String> {
        let Judgement { cases, findings, .. } = &self.judgement;
        let [this, next, ..] = self.judge.plan.tests.inputs().get(cases.len()..)? else {
            return None;
        };
        let is_explained = has_passed || findings.iter().any(|finding| finding.fails);
        let goes_on = self.judge.options.effort == Effort::EveryCase && is_explained;
        (goes_on && this == input && next != input && self.runs.of(next).is_err())
            .then(|| next.clone())
    }

    fn want(&mut self, input: String) {
        self.wanted = Some((input, self.attempts.first_conditions()));
    }

    fn update(&mut self) {
        let Judge { plan, options } = &self.judge;
        let mut investigation = Investigation::new(plan, options, &self.runs, &self.special_inputs);
        let has_built = self.build.errors.is_empty();
        let missing = if has_built { investigation.run().err() } else { None };
        let Investigation { rungs, findings, cases, small_failures, .. } = investigation;
        let mut judgement =
            Judgement { rungs, findings, cases, ..Judgement::new(Verdict::Accepted) };
        if !has_built {
            self.fail_build(&mut judgement);
        } else if missing.is_none() {
            self.conclude(&mut judgement, small_failures);
        }
        for rung in &mut judgement.rungs {
            match judgement.findings.iter().find(|finding| finding.topic == rung.topic) {
                Some(finding) if finding.fails => rung.state = RungState::Failed,
                Some(_) if rung.state != RungState::Unknown => rung.state = RungState::Noted,
                _ => {}
            }
        }
        if let Some(first) = judgement.findings.first().filter(|first| first.fails) {
            judgement.reason = Some(Reason::of(first));
            judgement.failing_input = first.example.as_ref().map(|shown| one_line(&shown.input));
        }
        self.judgement = judgement;
        if let Some(MissingRun(input)) = missing {
            self.want(input);
        }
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
            .or_else(|| self.replay(&plan.tests.inputs()[first_failure?]));
        if first_failure.is_none() {
            cases.extend(small_failures);
        }
        let passed: Vec<bool> = cases.iter().map(|case| case.verdict.passes()).collect();
        let has_failed = passed.contains(&false);
        self.complete_findings(findings, has_failed);
        let is_rejected = self.add_strict_findings(findings);
        for Finding { replay, failed_on, .. } in findings.iter_mut() {
            [replay, failed_on].into_iter().flatten().for_each(|game| self.add_rules(game));
        }
        judgement.score =
            is_scored.then(|| if is_rejected { 0 } else { plan.tests.score(&passed) });
        let has_run_all = options.input.is_none() && (is_scored || !has_failed);
        if has_run_all && !is_rejected && options.effort != Effort::ByHand {
            judgement.subtasks = plan.tests.subtask_scores(&passed);
        }
        if is_rejected && !has_failed {
            cases.push(CaseResult { verdict: Verdict::Wrong, detail: Vec::new() });
        }

        let verdicts = || cases.iter().map(|case| case.verdict);
        judgement.verdict = (verdicts().find(|verdict| !verdict.passes()))
            .or_else(|| verdicts().find(|&verdict| verdict == Verdict::OtherReading))
            .unwrap_or(Verdict::Accepted);
        // An answer that is missing for a known reason is no fault of form.
        let is_explained = findings.first().is_some_and(|first| first.topic != "output");
        if judgement.verdict == Verdict::Unreadable && is_explained {
            judgement.verdict = Verdict::Wrong;
        }
        if verdicts().next() == Some(Verdict::Accepted) && !has_failed {
            let small = plan.ladder.input_to_replay().and_then(|input| self.replay(input));
            judgement.replay = small.or_else(|| self.replay(&plan.tests.inputs()[0]));
        }
    }

    /// Adds what only all the runs together can show.
    fn complete_findings(&self, findings: &mut Vec<Finding>, has_failed: bool) {
        // Each answer fits some reading, but no one reading fits them all.
        if has_failed && !findings.first().is_some_and(|first| first.fails) {
            findings.insert(0, Finding::new("output", Message::new("found-mixed-readings")));
        }
        if let Some(first) = findings.first_mut().filter(|first| first.fails) {
            if first.step.is_some() {
                first.probably = self.judge.plan.tests.known_mistake(&self.runs);
            }
            if let Some(suspect) = self.build.suspects.first().filter(|_| first.topic != "chance") {
                first.suspect(suspect);
            }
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

    fn replay(&self, input: &str) -> Option<Replay> {
        let mut replay = self.judge.plan.tests.replay(input, self.runs.of(input).ok()?);
        self.add_rules(&mut replay);
        Some(replay)
    }

    fn add_rules(&self, replay: &mut Replay) {
        let rules = &self.judge.options.rules;
        replay.extend((!rules.is_empty()).then(|| ("rules", rules.clone())));
    }
}

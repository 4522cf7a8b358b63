//! The duel with N up to a billion, which only a program that finds the period can finish.

use super::case::{Answer, Case, Stats};
use super::input::read_up_to;
use super::play::{Duel, solve};
use super::rules::Rules;
use crate::base::message::Message;
use crate::base::random::Random;
use crate::base::refusal::Refusal;
use crate::base::settings::Settings;
use crate::judge::source::Traits;
use crate::judge::{BatchTests, Finding, Judgeable, Ladder, MissingRun, Options, Outcome, Replay};
use crate::judge::{Request, Run, RungCases, Runs, TestPlan, Tests};
use crate::problem::Problem;

pub(super) const BILLION: u32 = 1_000_000_000;
/// A tight loop in C++ can take a billion steps within the usual two seconds, but not within this.
const TIME_MS: u32 = 200;
const SEEDED_CASES: usize = 5;

/// N, then cell, force, skill and life of X and of Z.
type Row = (u32, [i32; 4], [i32; 4]);

/// A short cut must not spoil what already worked.
const SHORT: &[Row] = &[
    (0, [8, 30, 40, 70], [8, 50, 20, 60]),
    (40, [7, 50, 40, 100], [10, 50, 40, 100]),
    (999, [2, 1, 1, 100], [9, 1, 1, 100]),
];
/// They fight for ever, and never do damage.
const HARMLESS: &[Row] =
    &[(BILLION, [7, 0, 0, 100], [10, 0, 0, 100]), (BILLION - 11, [19, 1, 0, 60], [4, 2, 0, 80])];
/// They wear each other down, in the second for about 1700 steps, until neither can do damage.
const WORN: &[Row] =
    &[(BILLION, [5, 2, 2, 100], [5, 2, 2, 100]), (BILLION - 1, [3, 4, 4, 100], [7, 4, 4, 100])];
/// Z falls early; Z falls after 3500 steps; X falls; both fall.
const FALLEN: &[Row] = &[
    (BILLION, [7, 50, 40, 100], [10, 50, 40, 100]),
    (BILLION - 5, [3, 1, 1, 100], [7, 0, 0, 100]),
    (BILLION - 20, [12, 10, 5, 30], [2, 60, 70, 90]),
    (BILLION, [3, 100, 100, 100], [3, 100, 100, 100]),
];

/// It has the problem's own rules, whatever the options say.
pub struct BillionSteps;

impl Problem for BillionSteps {
    fn name(&self) -> &'static str {
        Rules::GAME
    }
}

impl Judgeable for BillionSteps {
    fn test_plan(&self, options: &Options) -> Result<TestPlan, Refusal> {
        let rules = Rules::default();
        let usual = BatchTests::new(rules.clone(), vec![rules], &Options::default())?;
        let inputs = match &options.input {
            Some(input) => vec![read_case(input)?.to_string()],
            None => seeded_inputs(options.seed),
        };
        let rung = |topic, rows: &[Row], needs| {
            let inputs = rows.iter().map(|row| case_of(row).to_string()).collect();
            RungCases { topic, inputs, needs }
        };
        let rungs = [
            rung("short", SHORT, &[]),
            rung("harmless", HARMLESS, &["short"]),
            rung("worn", WORN, &["short", "harmless"]),
            rung("fallen", FALLEN, &["short", "harmless", "worn"]),
        ];
        let ladder = Box::new(BillionLadder(rungs));
        Ok(TestPlan { tests: Box::new(BillionTests { usual, inputs }), ladder })
    }
}

fn case_of(&(steps, x, z): &Row) -> Case {
    let stats = |[cell, force, skill, life]: [i32; 4]| Stats { cell, force, skill, life };
    Case { steps, heroes: [x, z].map(stats) }
}

fn seeded_inputs(seed: u32) -> Vec<String> {
    let mut random = Random::new(seed.into(), 9);
    let mut draw = || {
        let strength = random.choose(&[1, 4, 60]);
        let ranges = [(1, 19), (0, strength), (0, strength), (1, 100)];
        let [x, z] = [(); 2].map(|()| ranges.map(|(min, max)| random.between(min, max)));
        case_of(&(BILLION - random.below(BILLION / 2), x, z)).to_string()
    };
    (0..SEEDED_CASES).map(|_| draw()).collect()
}

fn read_case(input: &str) -> Result<Case, Refusal> {
    read_up_to(input, BILLION, &Rules::default())
}

/// A case of a few thousand steps at most, with the same answer.
///
/// A walk repeats after one lap, there and back. Life only falls, so some lap ends just as it began,
/// and then so does every later one.
fn without_repeats(case: Case) -> Case {
    let rules = Rules::default();
    let lap = 2 * (rules.cells as u32 - 1);
    let mut duel = Duel::new(&case, &rules);
    for done in (0..case.steps).step_by(lap as usize) {
        let before = duel.fighters;
        for step in done..done + lap {
            duel.play(step as usize + 1).expect("the problem's own rules never overflow");
        }
        if duel.fighters == before {
            return Case { steps: done + (case.steps - done) % lap, ..case };
        }
    }
    case
}

/// The answer under the problem's own rules, however large N is.
pub(super) fn solve_by_period(case: Case) -> Answer {
    solve(&without_repeats(case), &Rules::default())
        .expect("the problem's own rules never overflow")
}

fn known_case(input: &str) -> Case {
    read_case(input).expect("the judge asks only about valid inputs")
}

fn short_input(input: &str) -> String {
    without_repeats(known_case(input)).to_string()
}

struct BillionTests {
    /// Marks an output, against the short case that has the same answer.
    usual: BatchTests<Rules>,
    inputs: Vec<String>,
}

impl Tests for BillionTests {
    fn inputs(&self) -> &[String] {
        &self.inputs
    }

    fn request(&self, input: &str) -> Request {
        let mut request = self.usual.request(input);
        request.limits.time_ms = TIME_MS;
        request
    }

    fn outcome(&self, input: &str, run: Run, program: &Traits) -> Outcome {
        self.usual.outcome(&short_input(input), run, program)
    }

    fn fresh_inputs(&self, seed: u32) -> Vec<String> {
        seeded_inputs(seed)
    }

    fn solved(&self, input: &str) -> Option<(String, String)> {
        Some((input.into(), self.usual.solved(&short_input(input))?.1))
    }

    fn replay(&self, input: &str, outcome: &Outcome) -> Replay {
        self.usual.replay(&short_input(input), outcome)
    }
}

struct BillionLadder([RungCases; 4]);

/// The rung to which a case belongs, by how it ends.
fn topic_of(case: Case) -> &'static str {
    let lives = solve_by_period(case).0.map(|[_, life]| life);
    if case.steps < 1000 {
        "short"
    } else if lives.iter().any(|&life| life <= 0) {
        "fallen"
    } else if lives == case.heroes.map(|hero| i64::from(hero.life)) {
        "harmless"
    } else {
        "worn"
    }
}

impl Ladder for BillionLadder {
    fn rungs(&self) -> &[RungCases] {
        &self.0
    }

    fn explain(&self, _: &Runs, input: &str) -> Result<Finding, MissingRun> {
        let topic = topic_of(known_case(input));
        let finding = Finding::new(topic, Message::new(format!("billion-found-{topic}")));
        Ok(finding.hints(&format!("billion-{topic}"), 1))
    }

    fn explain_time_limit(&self, _: &Runs, input: &str) -> Option<Finding> {
        // On a short case the loop is endless, which the usual hints are about.
        (topic_of(known_case(input)) != "short").then(|| {
            let finding = Finding::new("time", Message::new("billion-found-time"));
            finding.why(Message::new("billion-rule-time")).hints("billion-time", 3)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leaving_out_the_repeats_gives_the_answer_of_every_step() {
        let rules = Rules::default();
        let fixed = [HARMLESS, WORN, FALLEN].concat().into_iter().map(|row| case_of(&row));
        let seeded = (0..60).flat_map(seeded_inputs).map(|input| known_case(&input));
        let mut random = Random::new(1, 0);
        for case in fixed.chain(seeded) {
            for most in [40, 4000, 20_000] {
                let case = Case { steps: random.below(most), ..case };
                assert_eq!(solve(&without_repeats(case), &rules), solve(&case, &rules), "{case}");
            }
            assert!(without_repeats(case).steps < 7500, "{case}");
        }
    }

    #[test]
    fn each_rung_holds_cases_of_its_own_kind() {
        for rung in BillionSteps.test_plan(&Options::default()).unwrap().ladder.rungs() {
            for input in &rung.inputs {
                assert_eq!(topic_of(known_case(input)), rung.topic, "{input}");
            }
        }
    }

    #[test]
    fn some_cases_settle_long_after_the_problems_last_step() {
        let settled = [WORN, FALLEN].map(|rows| without_repeats(case_of(&rows[1])).steps);
        assert!(settled[0] > 1700 && settled[1] > 3500, "{settled:?}");
    }
}

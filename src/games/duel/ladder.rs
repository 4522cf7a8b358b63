//! The duel's rungs, and the smallest input on which a program fails.

use super::case::{Case, Stats};
use super::experiment::Experiment;
use super::rules::Rules;
use super::trace::Trace;
use super::wrong_step::explain;
use crate::base::message::Message;
use crate::judge::{Finding, Ladder, MissingRun, RungCases, Runs};

/// N, then cell, force, skill and life of X and of Z. Cell −1 is the last, −2 the one before it.
type Row = (u32, [i8; 4], [i8; 4]);

const INPUT: &[Row] =
    &[(1, [3, 61, 42, 87], [12, 15, 73, 100]), (1, [11, 7, 100, 9], [4, 100, 8, 56])];
const OUTPUT: &[Row] = &[(1, [10, 20, 30, 100], [3, 40, 50, 60])];
const STEPS: &[Row] = &[(2, [3, 0, 0, 50], [6, 0, 0, 50]), (5, [3, 0, 0, 50], [5, 0, 0, 50])];
const WALK: &[Row] = &[(2, [6, 0, 0, 50], [11, 0, 0, 50]), (3, [13, 0, 0, 50], [4, 0, 0, 50])];
/// Harmless heroes, so that a meeting on the way changes nothing.
const WALL: &[Row] = &[
    (2, [5, 0, 0, 50], [-2, 0, 0, 50]),
    (3, [5, 0, 0, 50], [-3, 0, 0, 50]),
    (3, [-2, 0, 0, 50], [5, 0, 0, 50]),
    (2, [-1, 0, 0, 50], [5, 0, 0, 50]),
    (2, [5, 0, 0, 50], [-1, 0, 0, 50]),
    (2, [1, 0, 0, 50], [5, 0, 0, 50]),
    (2, [9, 0, 0, 50], [1, 0, 0, 50]),
    (11, [5, 0, 0, 50], [-1, 0, 0, 50]),
    (21, [-2, 0, 0, 50], [-6, 0, 0, 50]),
];
/// Only X strikes, and with round figures, so that most wrong formulas give the right blow.
const MEETING: &[Row] = &[
    (3, [6, 20, 20, 90], [5, 0, 0, 90]),
    (1, [6, 20, 20, 90], [5, 0, 0, 90]),
    (3, [-4, 20, 20, 90], [-1, 0, 0, 90]),
    (3, [-5, 20, 20, 90], [-1, 0, 0, 90]),
    (2, [-1, 20, 20, 90], [-1, 0, 0, 90]),
    (20, [7, 20, 20, 90], [10, 0, 0, 90]),
    (2, [5, 20, 20, 90], [5, 0, 0, 90]),
];
const ATTACK: &[Row] = &[
    (1, [5, 20, 60, 90], [5, 0, 0, 90]),
    (1, [5, 0, 0, 90], [5, 20, 70, 90]),
    (1, [5, 40, 40, 40], [5, 30, 30, 70]),
    (1, [5, 33, 41, 90], [5, 34, 46, 90]),
    (1, [5, 33, 40, 100], [5, 34, 45, 100]),
    (1, [5, 35, 40, 75], [5, 23, 68, 77]),
];
const DEATH: &[Row] = &[
    (2, [5, 50, 50, 90], [5, 10, 10, 40]),
    (2, [5, 10, 10, 40], [5, 50, 50, 90]),
    (2, [5, 30, 30, 90], [5, 0, 0, 30]),
    (2, [5, 0, 0, 30], [5, 30, 30, 90]),
    (2, [5, 29, 29, 90], [5, 89, 89, 90]),
    (2, [5, 89, 89, 90], [5, 29, 29, 90]),
    (2, [5, 100, 100, 40], [5, 100, 100, 40]),
    (4, [-3, 40, 40, 40], [-3, 50, 50, 90]),
    (6, [-3, 50, 50, 90], [-3, 40, 40, 40]),
];
/// No step at all, the longest run, and the edges of each figure.
const OTHERS: &[Row] = &[
    (0, [8, 30, 40, 70], [8, 50, 20, 60]),
    (999, [2, 1, 1, 100], [9, 1, 1, 100]),
    (100, [1, 3, 4, 100], [1, 4, 2, 100]),
    (3, [8, 0, 100, 1], [8, 0, 0, 1]),
    (40, [4, 9, 8, 100], [15, 100, 100, 100]),
];

pub struct DuelLadder {
    rules: Rules,
    rungs: Vec<RungCases>,
    others: Vec<String>,
}

impl DuelLadder {
    pub fn new(rules: &Rules) -> DuelLadder {
        let stats = |hero: [i8; 4]| {
            let [cell, force, skill, life] = hero.map(i32::from);
            let cell = if cell < 0 { rules.cells + 1 + cell } else { cell };
            Stats { cell: cell.clamp(1, rules.cells), force, skill, life }
        };
        let inputs = |rows: &[Row]| -> Vec<String> {
            let cases = rows.iter().map(|&(steps, x, z)| Case { steps, heroes: [x, z].map(stats) });
            cases
                .filter(|case| Trace::new(case, rules).is_ok())
                .map(|case| case.to_string())
                .collect()
        };
        let rung = |topic, rows, needs| RungCases { topic, inputs: inputs(rows), needs };
        let mut rungs = vec![
            rung("input", INPUT, &[]),
            rung("output", OUTPUT, &[]),
            rung("steps", STEPS, &["input", "output"]),
            rung("walk", WALK, &["input", "output", "steps"]),
            rung("wall", WALL, &["input", "output", "steps", "walk"]),
            rung("meeting", MEETING, &["input", "output", "steps", "walk"]),
            rung("attack", ATTACK, &["input", "output", "steps", "walk", "meeting"]),
            rung("death", DEATH, &["input", "output", "steps", "walk", "meeting", "attack"]),
        ];
        let z_first = with_z_first(&rungs[0].inputs[0]);
        rungs[0].inputs.push(z_first);
        DuelLadder { rules: rules.clone(), rungs, others: inputs(OTHERS) }
    }
}

fn with_z_first(input: &str) -> String {
    let mut lines: Vec<_> = input.split_inclusive('\n').collect();
    lines.swap(1, 2);
    lines.concat()
}

impl Ladder for DuelLadder {
    fn rungs(&self) -> &[RungCases] {
        &self.rungs
    }

    fn others(&self) -> &[String] {
        &self.others
    }

    fn edges(&self) -> &[String] {
        &self.others[..self.others.len().min(1)]
    }

    fn shrink(&self, runs: &Runs, input: &str) -> Result<String, MissingRun> {
        let experiment = Experiment::new(&self.rules, runs, input);
        if experiment.case.steps == 0 || experiment.outcome(experiment.case.steps)?.passes() {
            return Ok(input.into());
        }
        let mut smallest = experiment.shortest()?;
        for later in experiment.later_starts(smallest.steps).iter().filter(|_| !runs.is_manual) {
            let input = later.to_string();
            if !runs.of(&input)?.passes() {
                smallest = Experiment::new(&self.rules, runs, &input).shortest()?;
                break;
            }
        }
        Ok(smallest.to_string())
    }

    fn explain(&self, runs: &Runs, input: &str) -> Result<Finding, MissingRun> {
        let experiment = Experiment::new(&self.rules, runs, input);
        if experiment.case.steps == 0 {
            let finding = Finding::new("steps", Message::new("duel-found-no-steps"));
            return Ok(finding.hints("duel-no-steps", 1));
        }
        explain(&experiment, input)
    }
}

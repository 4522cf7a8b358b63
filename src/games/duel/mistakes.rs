//! The duel's known mistakes, and the cases that expose them.

use super::case::{Answer, Case, Stats};
use super::input::{SAMPLE, read, read_answers};
use super::log::{check_log, read_log};
use super::play::solve;
use super::printed::find_answers;
use super::rules::{Blows, DivideFirst, Rules, StepCount, Wall};
use super::trace::Trace;
use crate::base::random::Random;
use crate::base::refusal::Refusal;
use crate::base::text::Read;
use crate::problem::{BatchRules, RuleChange, StepCheck};

/// The problem leaves no point of the duel open, so marking accepts no other reading.
impl BatchRules for Rules {
    type Case = Case;
    type Answer = Answer;

    const SAMPLE: &str = SAMPLE;
    const DEALT_CASES: usize = 3;
    const MISTAKES: &[RuleChange<Rules>] = &[
        RuleChange { id: "wall-turn-first", forms: &[|r| r.wall = Wall::TurnFirst] },
        RuleChange { id: "wall-stop", forms: &[|r| r.wall = Wall::Stop] },
        RuleChange { id: "fight-after-last-move", forms: &[|r| r.last_fight = true] },
        RuleChange { id: "move-before-fight", forms: &[|r| r.move_first = true] },
        RuleChange {
            id: "strike-in-turn",
            forms: &[
                |r| (r.blows, r.dying_blow) = (Blows::XFirst, false),
                |r| (r.blows, r.dying_blow) = (Blows::ZFirst, false),
                |r| (r.blows, r.dying_blow) = (Blows::XFirst, true),
                |r| (r.blows, r.dying_blow) = (Blows::ZFirst, true),
            ],
        },
        RuleChange { id: "round-attack", forms: &[|r| r.round = true] },
        RuleChange { id: "truncate-early", forms: &[|r| r.truncate_early = true] },
        RuleChange {
            id: "divide-first",
            forms: &[|r| r.divide_first = DivideFirst::Life, |r| r.divide_first = DivideFirst::Sum],
        },
        RuleChange {
            id: "swapped-weights",
            forms: &[|Rules { styles: [_, z], .. }| (z.force, z.skill) = (z.skill, z.force)],
        },
        RuleChange { id: "corpse-walks", forms: &[|r| r.corpse_walks = true] },
        RuleChange { id: "corpse-fights", forms: &[|r| r.corpse_fights = true] },
        RuleChange { id: "zero-survives", forms: &[|r| r.zero_survives = true] },
        RuleChange { id: "life-floor", forms: &[|r| r.life_floor = true] },
        RuleChange { id: "one-step-more", forms: &[|r| r.step_count = StepCount::OneMore] },
        RuleChange { id: "one-step-less", forms: &[|r| r.step_count = StepCount::OneLess] },
    ];

    fn read(&self, text: &str) -> Result<Read<Vec<Case>>, Refusal> {
        read(text, self)
    }

    fn write(case: &Case) -> String {
        case.to_string()
    }

    fn read_answers(text: &str) -> Result<Read<Vec<Answer>>, Refusal> {
        read_answers(text)
    }

    fn find_answers(text: &str) -> Vec<Answer> {
        find_answers(text)
    }

    fn solve(&self, case: &Case) -> Option<Answer> {
        solve(case, self)
    }

    fn parts_at(&self, other: &Rules, case: &Case) -> Option<usize> {
        Trace::new(case, self).ok()?.parts_from(&Trace::new(case, other).ok()?)
    }

    fn check_steps(&self, case: &Case, text: &str) -> Result<StepCheck, Refusal> {
        check_log(case, &Trace::new(case, self)?, text)
    }

    fn logged_steps(&self, case: &Case, text: &str) -> usize {
        let start = Answer(case.heroes.map(|hero| [hero.cell, hero.life].map(i64::from)));
        read_log(text, case, start).map_or(0, |entries| entries.len())
    }

    fn small_cases(&self) -> Vec<Case> {
        let mut random = Random::new(0, 0);
        let mut cases = Vec::new();
        // Round figures come first, being easier to check by hand.
        for (steps, unit) in [(1, 10), (2, 10), (3, 10), (1, 1), (2, 1), (8, 10), (40, 1), (200, 1)]
        {
            for i in 0..if steps < 40 { 600 } else { 100 } {
                let cell = [5.min(self.cells), self.cells - 1, self.cells][i / 2 % 3];
                let mut heroes = [cell; 2].map(|cell| random_stats(cell, unit, 100, &mut random));
                if i % 2 == 1 {
                    heroes[0].cell = random.between(1, self.cells);
                }
                cases.push(Case { steps, heroes });
            }
        }
        cases
    }

    fn random_case(&self, _: &[&Rules], long: bool, random: &mut Random) -> Case {
        let steps = if long { random.between(100, 999) } else { random.between(1, 60) } as u32;
        // Weak heroes fight many times, and strong ones die: both are needed.
        let strength = random.choose(&[20, 50, 100]);
        let cells = [(); 2].map(|()| random.between(1, self.cells));
        Case { steps, heroes: cells.map(|cell| random_stats(cell, 1, strength, random)) }
    }
}

fn random_stats(cell: i32, unit: i32, strength: i32, random: &mut Random) -> Stats {
    let mut draw = |min, max| unit * random.between(min, max / unit);
    Stats { cell, force: draw(0, strength), skill: draw(0, strength), life: draw(1, 100) }
}

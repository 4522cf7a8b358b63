//! The duel as homework.

use super::problem::{Problem, Twist, Variant};
use super::steps::{self, StepCheck};
use crate::duel::{self, Answer, Blows, Case, DivideFirst, Rules, Stats, StepCount, Trace, Wall};
use crate::random::Random;
use crate::refusal::Refusal;
use crate::text::Read;

impl Problem for Rules {
    type Case = Case;
    type Answer = Answer;

    const SAMPLE: &str = duel::SAMPLE;
    const DEALT: usize = 3;
    /// Every point of the duel is stated or forced.
    const READINGS: &[Twist<Rules>] = &[];
    const MISTAKES: &[Twist<Rules>] = &[
        Twist { id: "wall-turn-first", forms: &[|r| r.wall = Wall::TurnFirst] },
        Twist { id: "wall-stop", forms: &[|r| r.wall = Wall::Stop] },
        Twist { id: "fight-after-last-move", forms: &[|r| r.last_fight = true] },
        Twist { id: "move-before-fight", forms: &[|r| r.move_first = true] },
        Twist {
            id: "strike-in-turn",
            forms: &[
                |r| (r.blows, r.dying_blow) = (Blows::XFirst, false),
                |r| (r.blows, r.dying_blow) = (Blows::ZFirst, false),
                |r| (r.blows, r.dying_blow) = (Blows::XFirst, true),
                |r| (r.blows, r.dying_blow) = (Blows::ZFirst, true),
            ],
        },
        Twist { id: "round-attack", forms: &[|r| r.round = true] },
        Twist { id: "truncate-early", forms: &[|r| r.truncate_early = true] },
        Twist {
            id: "divide-first",
            forms: &[|r| r.divide_first = DivideFirst::Life, |r| r.divide_first = DivideFirst::Sum],
        },
        Twist {
            id: "swapped-weights",
            forms: &[|Rules { styles: [_, z], .. }| (z.force, z.skill) = (z.skill, z.force)],
        },
        Twist { id: "corpse-walks", forms: &[|r| r.corpse_walks = true] },
        Twist { id: "corpse-fights", forms: &[|r| r.corpse_fights = true] },
        Twist { id: "zero-survives", forms: &[|r| r.zero_survives = true] },
        Twist { id: "life-floor", forms: &[|r| r.life_floor = true] },
        Twist { id: "one-step-more", forms: &[|r| r.step_count = StepCount::OneMore] },
        Twist { id: "one-step-less", forms: &[|r| r.step_count = StepCount::OneLess] },
    ];

    fn read(&self, text: &str) -> Result<Read<Vec<Case>>, Refusal> {
        duel::read(text, self)
    }

    fn write(case: &Case) -> String {
        case.to_string()
    }

    fn read_answers(text: &str) -> Result<Read<Vec<Answer>>, Refusal> {
        duel::read_answers(text)
    }

    fn solve(&self, case: &Case) -> Option<Answer> {
        duel::solve(case, self)
    }

    fn is_decided(_: &Answer) -> bool {
        true
    }

    fn parts_at(&self, other: &Rules, case: &Case) -> Option<usize> {
        Trace::new(case, self).ok()?.parts_from(&Trace::new(case, other).ok()?)
    }

    fn check_steps(&self, case: &Case, text: &str) -> Result<StepCheck, Refusal> {
        steps::check_duel(&Trace::new(case, self)?, text)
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

    fn random_case(&self, _: &[Variant<Rules>], long: bool, random: &mut Random) -> Case {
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

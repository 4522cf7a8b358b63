//! The IQ game as homework.

use super::problem::{Problem, Twist, Variant};
use super::steps::{self, StepCheck};
use crate::iq::{
    self, Answer, Cover, DefenceCost, Ending, Game, Gesture, Overspend, Position, Rules,
};
use crate::random::Random;
use crate::refusal::Refusal;
use crate::text::Read;

impl Problem for Rules {
    type Case = Vec<Gesture>;
    type Answer = Answer;

    const SAMPLE: &str = iq::SAMPLE;
    const DEALT: usize = 1;
    const READINGS: &[Twist<Rules>] = &[
        Twist {
            id: "defence-cost",
            forms: &[
                |r| r.defence_cost = DefenceCost::OnBlock,
                |r| r.defence_cost = DefenceCost::Always,
            ],
        },
        Twist {
            id: "defend3-cost",
            // A teacher who changes the other defences has stated this cost too.
            forms: &[|r| {
                if let [.., 1, 1, cost @ (2 | 3)] = &mut r.costs {
                    *cost = 5 - *cost;
                }
            }],
        },
        Twist {
            id: "cover",
            forms: &[|r| r.cover = Cover::OwnLevel, |r| r.cover = Cover::AndLower],
        },
        Twist {
            id: "overspend",
            forms: &[
                |r| r.overspend = Overspend::Floor,
                |r| r.overspend = Overspend::Skip,
                |r| r.overspend = Overspend::Debt,
            ],
        },
        Twist { id: "play-on", forms: &[|r| r.play_on = !r.play_on] },
        Twist { id: "exactly", forms: &[|r| r.ming.exactly = !r.ming.exactly] },
    ];
    const MISTAKES: &[Twist<Rules>] = &[
        Twist { id: "peeks", forms: &[|r| r.peeks = true] },
        Twist {
            id: "guard-before-grenade",
            forms: &[|r| {
                let mut places = r.ming.order.iter_mut().filter(|rule| matches!(rule, 4 | 5));
                [5, 4].into_iter().zip(&mut places).for_each(|(rule, place)| *place = rule);
            }],
        },
        Twist { id: "free-defence", forms: &[|r| r.defence_cost = DefenceCost::Never] },
        Twist { id: "no-third-turn-guard", forms: &[|r| r.ming.rules[2].on = false] },
    ];

    fn read(&self, text: &str) -> Result<Read<Vec<Self::Case>>, Refusal> {
        iq::read(text, self).map(|Read { value, notes }| Read { value: vec![value], notes })
    }

    fn write(case: &Self::Case) -> String {
        iq::spell(case) + "\n"
    }

    fn read_answers(text: &str) -> Result<Read<Vec<Answer>>, Refusal> {
        iq::read_answer(text).map(|Read { value, notes }| Read { value: vec![value], notes })
    }

    fn solve(&self, case: &Self::Case) -> Option<Answer> {
        Some(iq::solve(case, self))
    }

    fn is_decided(answer: &Answer) -> bool {
        answer.ending != Some(Ending::Undecided)
    }

    fn parts_at(&self, other: &Rules, case: &Self::Case) -> Option<usize> {
        Game::against_ming(case, self).parts_from(&Game::against_ming(case, other))
    }

    fn check_steps(&self, case: &Self::Case, text: &str) -> Result<StepCheck, Refusal> {
        steps::check_iq(&Game::against_ming(case, self), text)
    }

    fn small_cases(&self) -> Vec<Self::Case> {
        let mut random = Random::new(0, 0);
        let mut cases = Vec::new();
        // Games in which Hong pays her way come first, being easier to follow.
        for debt in [Debt::Never, Debt::Freely] {
            for turns in 1..=12 {
                let mut walker = Walker { readings: &[], debt, random: &mut random };
                cases.extend((0..100).map(|_| walker.walk(self, turns, false)));
            }
        }
        cases
    }

    fn random_case(
        &self,
        readings: &[Variant<Rules>],
        long: bool,
        random: &mut Random,
    ) -> Self::Case {
        let turns = if long { random.between(60, 90) } else { random.between(3, 16) };
        Walker { readings, debt: Debt::LastResort, random }.walk(self, turns as usize, true)
    }
}

/// When Hong shows a gesture that she cannot afford.
#[derive(Clone, Copy, PartialEq)]
enum Debt {
    Never,
    LastResort,
    Freely,
}

/// Draws Hong's gestures turn by turn, keeping the game alive and the same under every reading.
struct Walker<'a> {
    readings: &'a [Variant<Rules>],
    debt: Debt,
    random: &'a mut Random,
}

impl Walker<'_> {
    /// A game of `turns` turns; or, if it must be `decided`, one that goes on from there to the
    /// first chance of a kill. Where the search gives up, the longest game that it met.
    fn walk(&mut self, rules: &Rules, turns: usize, decided: bool) -> Vec<Gesture> {
        let all: Vec<&Rules> =
            [rules].into_iter().chain(self.readings.iter().map(|v| &v.rules)).collect();
        let (mut line, mut longest) = (Vec::new(), vec![Gesture::Iq]);
        let start = vec![Position::default(); all.len()];
        let mut stack = vec![(self.options(rules, &start[0], false), start)];
        for _ in 0..40 * turns {
            let Some((options, positions)) = stack.last_mut() else { break };
            let Some(gesture) = options.pop() else {
                stack.pop();
                line.pop();
                continue;
            };
            let lead = positions[0].play(rules, gesture);
            let (kills, is_due) =
                (lead.clash.ending() != Ending::Undecided, line.len() + 1 >= turns);
            if kills && !is_due {
                continue;
            }
            let played =
                all.iter().zip(positions.iter()).map(|(rules, at)| at.play(rules, gesture));
            let agreeing = played
                .take_while(|t| t.ming == lead.ming && t.clash.ending() == lead.clash.ending());
            let after: Vec<Position> = agreeing.map(|turn| turn.after).collect();
            if after.len() < all.len() {
                continue;
            }
            line.push(gesture);
            if kills || (is_due && !decided) {
                return line;
            } else if line.len() > longest.len() {
                longest.clone_from(&line);
            }
            stack.push((self.options(rules, &after[0], line.len() + 1 >= turns && decided), after));
        }
        longest
    }

    /// The gestures to try, from the back: kills first if one is wanted, then what she can afford.
    fn options(&mut self, rules: &Rules, at: &Position, wants_kill: bool) -> Vec<Gesture> {
        let mut gestures: Vec<Gesture> = rules.gestures().collect();
        self.random.shuffle(&mut gestures);
        // Six gestures spend and one charges: left to chance, Hong would never hold enough to matter.
        if self.random.below(4) > 0 && at.hong < 2 {
            gestures.retain(|&gesture| gesture != Gesture::Iq);
            gestures.push(Gesture::Iq);
        }
        let priority = |gesture: Gesture| {
            let kills = wants_kill && at.play(rules, gesture).clash.ending() != Ending::Undecided;
            if self.debt == Debt::Freely || rules.can_pay(at.hong, gesture) {
                1 + u8::from(kills)
            } else {
                0
            }
        };
        let of =
            |level| gestures.iter().copied().filter(move |&gesture| priority(gesture) == level);
        (u8::from(self.debt == Debt::Never)..=2).flat_map(of).collect()
    }
}

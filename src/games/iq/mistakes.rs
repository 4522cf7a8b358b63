//! The IQ game's known mistakes and other readings, and the cases that expose them.

use super::gesture::{Gesture, spell};
use super::input::{SAMPLE, read, read_answer};
use super::log::{check_log, read_log};
use super::play::{Answer, Game, solve};
use super::printed::find_answers;
use super::random_game::{Debt, GameDrawer};
use super::rules::{Cover, DefenceCost, Overspend, Rules};
use super::turn::Ending;
use crate::base::random::Random;
use crate::base::refusal::Refusal;
use crate::base::text::Read;
use crate::problem::{BatchRules, RuleChange, StepCheck};

impl BatchRules for Rules {
    type Case = Vec<Gesture>;
    type Answer = Answer;

    const SAMPLE: &str = SAMPLE;
    const READINGS: &[RuleChange<Rules>] = &[
        RuleChange {
            id: "defence-cost",
            forms: &[
                |r| r.defence_cost = DefenceCost::OnBlock,
                |r| r.defence_cost = DefenceCost::Always,
            ],
        },
        RuleChange {
            id: "defend3-cost",
            // A teacher who changes the other defences has stated this cost too.
            forms: &[|r| {
                if let [.., 1, 1, cost @ (2 | 3)] = &mut r.costs {
                    *cost = if *cost == 2 { 3 } else { 2 };
                }
            }],
        },
        RuleChange {
            id: "cover",
            forms: &[|r| r.cover = Cover::OwnLevel, |r| r.cover = Cover::AndLower],
        },
        RuleChange {
            id: "overspend",
            forms: &[
                |r| r.overspend = Overspend::Floor,
                |r| r.overspend = Overspend::Skip,
                |r| r.overspend = Overspend::Debt,
            ],
        },
        RuleChange { id: "play-on", forms: &[|r| r.play_on = !r.play_on] },
        RuleChange { id: "exactly", forms: &[|r| r.ming.exactly = !r.ming.exactly] },
    ];
    const MISTAKES: &[RuleChange<Rules>] = &[
        RuleChange { id: "peeks", forms: &[|r| r.peeks = true] },
        RuleChange {
            id: "guard-before-grenade",
            forms: &[|r| {
                let slots = r.ming.order.iter_mut().filter(|rule| matches!(rule, 4 | 5));
                for (slot, rule) in slots.zip([5, 4]) {
                    *slot = rule;
                }
            }],
        },
        RuleChange { id: "free-defence", forms: &[|r| r.defence_cost = DefenceCost::Never] },
        RuleChange { id: "no-third-turn-guard", forms: &[|r| r.ming.rules[2].on = false] },
    ];

    fn read(&self, text: &str) -> Result<Read<Vec<Self::Case>>, Refusal> {
        read(text, self).map(|Read { value, notes }| Read { value: vec![value], notes })
    }

    fn write(case: &Self::Case) -> String {
        spell(case) + "\n"
    }

    fn read_answers(text: &str) -> Result<Read<Vec<Answer>>, Refusal> {
        read_answer(text).map(|Read { value, notes }| Read { value: vec![value], notes })
    }

    fn find_answers(text: &str) -> Vec<Answer> {
        find_answers(text)
    }

    fn completed(&self, hong: &Self::Case, answer: Answer) -> Answer {
        let game = Game::from_gestures(hong, &answer.gestures, self);
        let ran_out = answer.gestures.len() == hong.len() && game.ending == Ending::Undecided;
        Answer { ending: answer.ending.or(ran_out.then_some(Ending::Undecided)), ..answer }
    }

    /// The problem says nothing of Ming after the first kill, nor of a game without one.
    fn allows_answer(&self, hong: &Self::Case, answer: &Answer) -> bool {
        let right = Game::against_ming(hong, self);
        let (shown, settled) = (&answer.gestures, right.kill().unwrap_or(hong.len()));
        shown.len() == right.turns.len()
            && right
                .turns
                .iter()
                .zip(shown)
                .take(settled)
                .all(|(turn, &gesture)| turn.ming == gesture)
            && (right.ending == Ending::Undecided || answer.ending == Some(right.ending))
    }

    fn solve(&self, case: &Self::Case) -> Option<Answer> {
        Some(solve(case, self))
    }

    fn is_decided(answer: &Answer) -> bool {
        answer.ending != Some(Ending::Undecided)
    }

    fn parts_at(&self, other: &Rules, case: &Self::Case) -> Option<usize> {
        Game::against_ming(case, self).parts_from(&Game::against_ming(case, other))
    }

    fn check_steps(&self, case: &Self::Case, text: &str) -> Result<StepCheck, Refusal> {
        check_log(&Game::against_ming(case, self), text)
    }

    fn logged_steps(&self, _: &Self::Case, text: &str) -> usize {
        read_log(text).map_or(0, |entries| entries.len())
    }

    fn small_cases(&self) -> Vec<Self::Case> {
        let mut random = Random::new(0, 0);
        let mut cases = Vec::new();
        // Games in which Hong pays her way come first, being easier to follow.
        for debt in [Debt::Never, Debt::Freely] {
            for turns in 1..=12 {
                let mut drawer = GameDrawer { readings: &[], debt, random: &mut random };
                cases.extend((0..100).map(|_| drawer.draw(self, turns, false)));
            }
        }
        cases
    }

    fn random_case(&self, readings: &[&Rules], long: bool, random: &mut Random) -> Self::Case {
        let turns = if long { random.between(60, 90) } else { random.between(3, 16) };
        GameDrawer { readings, debt: Debt::LastResort, random }.draw(self, turns as usize, true)
    }
}

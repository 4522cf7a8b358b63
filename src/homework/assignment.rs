//! A game under a teacher's rules: it checks outputs, deals inputs and makes test sets.

use super::checker::{AnswerKey, Checker, whole_answers};
use super::explainer::Explainer;
use super::limits::HAND_IN_LIMIT;
use super::markable::Markable;
use super::rule_change::ChangedRules;
use super::test_set::{TestCase, TestFile, TestSet};
use crate::classroom::Student;
use crate::random::{Random, hash};
use crate::refusal::Refusal;
use crate::text::folded;

/// A game that is marked by answers, as homework. Callers need not know which game they hold.
pub trait Assignment {
    /// A checker for a program's outputs on `inputs`, one output each.
    fn checker(&self, inputs: &[&str]) -> Result<Box<dyn Checker + '_>, Refusal>;

    /// A student's own input. It depends only on the rules, the class seed and the number.
    fn deal(&self, seed: &str, student: &str) -> String;

    /// The same with another number of `cases`, where an input can hold several.
    fn deal_cases(&self, seed: &str, student: &str, _cases: Option<usize>) -> String {
        self.deal(seed, student)
    }

    /// Whether an input can hold more than one case.
    fn takes_several_cases(&self) -> bool {
        false
    }

    /// A folder for each student, holding their `in.txt`.
    fn deal_all(&self, seed: &str, roster: &[Student]) -> Vec<TestFile> {
        self.deal_all_cases(seed, roster, None)
    }

    /// The same, by [`Assignment::deal_cases`].
    fn deal_all_cases(
        &self,
        seed: &str,
        roster: &[Student],
        cases: Option<usize>,
    ) -> Vec<TestFile> {
        let file = |Student { number, .. }: &Student| TestFile {
            name: format!("{number}/in.txt"),
            text: self.deal_cases(seed, number, cases),
        };
        roster.iter().map(file).collect()
    }

    /// Whether a text holds a whole answer to some input, right or wrong.
    fn has_answer(&self, _text: &str) -> bool {
        false
    }

    /// `size` seeded cases, or as many more as it takes to catch every mistake. If `fair`, none
    /// is undecided or depends on a reading.
    fn test_set(&self, seed: u32, size: usize, fair: bool) -> TestSet;
}

pub fn new_assignment<R: Markable>(rules: R) -> Box<dyn Assignment> {
    Box::new(GameAssignment { explainer: Explainer::new(rules.clone()), rules })
}

struct GameAssignment<R: Markable> {
    rules: R,
    explainer: Explainer<R>,
}

impl<R: Markable> GameAssignment<R> {
    fn other_readings(&self) -> impl Iterator<Item = &R> {
        self.explainer.candidates[self.explainer.readings.clone()].iter().map(|other| &other.rules)
    }

    fn is_fair(&self, case: &R::Case) -> bool {
        let answer = self.rules.solve(case);
        answer.as_ref().is_some_and(R::is_decided)
            && self.other_readings().all(|reading| reading.solve(case) == answer)
    }

    /// Gives up on fairness only where the rules seem to allow no fair case.
    fn draw(&self, long: bool, fair: bool, random: &mut Random) -> R::Case {
        let readings = if fair { self.other_readings().collect() } else { Vec::new() };
        let mut case = self.rules.random_case(&readings, long, random);
        for _ in 0..8 {
            if !fair || self.is_fair(&case) {
                break;
            }
            case = self.rules.random_case(&readings, long, random);
        }
        case
    }
}

impl<R: Markable> Assignment for GameAssignment<R> {
    fn checker(&self, inputs: &[&str]) -> Result<Box<dyn Checker + '_>, Refusal> {
        Ok(Box::new(AnswerKey::new(&self.explainer, inputs)?))
    }

    fn deal(&self, seed: &str, student: &str) -> String {
        self.deal_cases(seed, student, None)
    }

    fn takes_several_cases(&self) -> bool {
        R::DEALT_CASES > 1
    }

    fn has_answer(&self, text: &str) -> bool {
        text.len() <= HAND_IN_LIMIT && !whole_answers(&self.rules, text).is_empty()
    }

    fn deal_cases(&self, seed: &str, student: &str, cases: Option<usize>) -> String {
        let cases = cases.filter(|_| self.takes_several_cases()).unwrap_or(R::DEALT_CASES);
        let key = |text: &str| hash(folded(text.trim()).collect::<String>().as_bytes());
        let mut random = Random::new(key(student), key(seed));
        // Cases that every reading shares can have answers too alike to show copying.
        (0..cases).map(|_| R::write(&self.draw(true, false, &mut random))).collect()
    }

    fn test_set(&self, seed: u32, size: usize, fair: bool) -> TestSet {
        const POOL: usize = 400;
        let explainer = &self.explainer;
        let mut random = Random::new(seed.into(), 1);
        let admits = |case: &&R::Case| !fair || self.is_fair(case);
        let sample = self.rules.read(R::SAMPLE).map_or(Vec::new(), |read| read.value);
        let drawn: Vec<_> =
            (0..POOL.max(2 * size)).map(|i| self.draw(i % 4 == 3, fair, &mut random)).collect();
        let mut cases: Vec<&R::Case> = sample.iter().filter(admits).collect();
        let mut uncaught = Vec::new();
        let mistakes = &explainer.candidates[explainer.mistakes.clone()];
        for ChangedRules { ids, rules } in mistakes.iter().filter(|wrong| wrong.ids.len() == 1) {
            let catches = |case: &&R::Case| rules.solve(case) != self.rules.solve(case);
            if !cases.iter().any(catches) {
                match drawn.iter().chain(explainer.small_cases()).filter(catches).find(admits) {
                    Some(case) => cases.push(case),
                    None if uncaught.contains(&ids[0]) => {}
                    None => uncaught.push(ids[0]),
                }
            }
        }
        for case in drawn.iter().filter(admits) {
            if cases.len() < size && !cases.contains(&case) {
                cases.push(case);
            }
        }
        let written = |case: &R::Case| {
            let output = self.rules.solve(case)?.to_string();
            Some(TestCase { input: R::write(case), output })
        };
        TestSet { cases: cases.into_iter().filter_map(written).collect(), uncaught }
    }
}

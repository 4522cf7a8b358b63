//! A batch problem, in which an input has one right output: its answer keys, dealt inputs and test sets.

use super::answer_key::{AnswerKey, SolvedCases};
use super::batch_rules::BatchRules;
use super::explainer::Explainer;
use super::output::has_answer;
use super::rule_change::ChangedRules;
use super::test_set::{TestCase, TestFile, TestSet};
use crate::base::random::{Random, hash};
use crate::base::refusal::Refusal;
use crate::base::text::{folded, without_leading_zeros};

/// A batch problem under a teacher's rules. Callers need not know which game they hold.
pub trait BatchProblem {
    /// The key for outputs to `inputs`, one output each.
    fn answer_key(&self, inputs: &[&str]) -> Result<Box<dyn AnswerKey + '_>, Refusal>;

    /// A student's own input, which depends only on the rules and these arguments. Without a
    /// number of `cases`, it has the game's usual number.
    ///
    /// Seats `01` and `1` get the same. A school's longer number is taken with its zeros.
    fn deal(&self, seed: &str, student: &str, cases: Option<usize>) -> String {
        let number: String = folded(student.trim()).collect();
        let seat = Some(without_leading_zeros(&number)).filter(|seat| seat.len() <= 4);
        self.deal_as_spelt(seed, seat.unwrap_or(&number), cases)
    }

    /// As [`deal`](Self::deal), but every leading zero makes another input.
    fn deal_as_spelt(&self, seed: &str, student: &str, cases: Option<usize>) -> String;

    /// A folder for each of the student numbers, holding that student's `in.txt`.
    fn deal_folders(&self, seed: &str, students: &[&str], cases: Option<usize>) -> Vec<TestFile> {
        let file = |student: &&str| TestFile {
            name: format!("{student}/in.txt"),
            text: self.deal(seed, student, cases),
        };
        students.iter().map(file).collect()
    }

    /// How many cases a link deals unless it says. It is 1 if an input holds no more.
    fn usual_cases(&self) -> usize;

    fn takes_several_cases(&self) -> bool {
        self.usual_cases() > 1
    }

    /// How many answers a text holds.
    fn answer_count(&self, text: &str) -> usize;

    /// Whether a text holds a whole answer to some input, right or wrong.
    fn has_answer(&self, text: &str) -> bool;

    /// Up to `count` random inputs, none undecided or dependent on a reading.
    fn fair_inputs(&self, seed: u32, count: usize) -> Vec<String>;

    /// `size` seeded cases, or as many more as it takes to catch every mistake. If `fair`, none
    /// is undecided or depends on a reading.
    fn test_set(&self, seed: u32, size: usize, fair: bool) -> TestSet;
}

pub fn batch_problem<R: BatchRules>(rules: R) -> Box<dyn BatchProblem> {
    Box::new(UnderRules { explainer: Explainer::new(rules.clone()), rules })
}

struct UnderRules<R: BatchRules> {
    rules: R,
    explainer: Explainer<R>,
}

impl<R: BatchRules> UnderRules<R> {
    fn other_readings(&self) -> impl Iterator<Item = &R> {
        self.explainer.candidates[self.explainer.readings.clone()].iter().map(|other| &other.rules)
    }

    fn is_fair(&self, case: &R::Case) -> bool {
        let answer = self.rules.solve(case);
        answer.as_ref().is_some_and(R::is_decided)
            && self.other_readings().all(|reading| reading.solve(case) == answer)
    }

    /// Draws a case. With `fair`, it tries eight more times for a fair one before giving up.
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

impl<R: BatchRules> BatchProblem for UnderRules<R> {
    fn answer_key(&self, inputs: &[&str]) -> Result<Box<dyn AnswerKey + '_>, Refusal> {
        Ok(Box::new(SolvedCases::new(&self.explainer, inputs)?))
    }

    fn usual_cases(&self) -> usize {
        R::DEALT_CASES
    }

    fn answer_count(&self, text: &str) -> usize {
        R::read_answers(text).map_or_else(|_| R::find_answers(text).len(), |read| read.value.len())
    }

    fn has_answer(&self, text: &str) -> bool {
        has_answer(&self.rules, text)
    }

    fn deal_as_spelt(&self, seed: &str, student: &str, cases: Option<usize>) -> String {
        let cases = cases.filter(|_| self.takes_several_cases()).unwrap_or(R::DEALT_CASES);
        let key = |text: &str| hash(folded(text.trim()).collect::<String>().as_bytes());
        let mut random = Random::new(key(student), key(seed));
        // Cases that every reading shares can have answers too alike to show copying.
        (0..cases).map(|_| R::write(&self.draw(true, false, &mut random))).collect()
    }

    fn fair_inputs(&self, seed: u32, count: usize) -> Vec<String> {
        let mut random = Random::new(seed.into(), 4);
        let drawn = (0..count).map(|_| self.draw(false, true, &mut random));
        drawn.filter(|case| self.is_fair(case)).map(|case| R::write(&case)).collect()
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

//! A problem under a teacher's rules: it checks outputs, deals inputs and makes test sets.

use super::Subject;
use super::checker::{Checker, Sheet};
use super::diagnosis::{Example, Probe};
use super::problem::{Problem, Variant, variants};
use super::roster::Student;
use super::test_set::{TestCase, TestFile, TestSet};
use crate::random::{Random, hash};
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::text::folded;
use crate::{duel, iq};
use std::cell::{OnceCell, RefCell};

/// The same for the duel and the IQ game, so that callers need not know which they hold.
pub trait Assignment {
    /// A checker for a program's outputs on `inputs`, one output each.
    fn checker(&self, inputs: &[&str]) -> Result<Box<dyn Checker + '_>, Refusal>;

    /// A student's own input. It depends only on the rules, the class seed and the number.
    fn deal(&self, seed: &str, student: &str) -> String;

    /// A folder for each student, holding their `in.txt`.
    fn deal_all(&self, seed: &str, roster: &[Student]) -> Vec<TestFile> {
        let file = |Student { number, .. }: &Student| TestFile {
            name: format!("{number}/in.txt"),
            text: self.deal(seed, number),
        };
        roster.iter().map(file).collect()
    }

    /// `size` seeded cases, or as many more as it takes to catch every mistake. If `fair`, none
    /// is undecided or depends on a reading.
    fn test_set(&self, seed: u32, size: usize, fair: bool) -> TestSet;
}

/// `rules` are as a link holds them.
pub fn assignment(subject: Subject, rules: &str) -> Result<Box<dyn Assignment>, Refusal> {
    Ok(match subject {
        Subject::Duel => Box::new(Task::new(duel::Rules::from_link(rules)?)),
        Subject::Iq => Box::new(Task::new(iq::Rules::from_link(rules)?)),
    })
}

pub(super) struct Task<P: Problem> {
    pub rules: P,
    /// The other readings by rising number of points, then single mistakes, then pairs.
    pub variants: Vec<Variant<P>>,
    /// Where the singles start, and where the pairs do.
    pub bounds: [usize; 2],
    small_cases: OnceCell<Vec<P::Case>>,
    examples: Vec<OnceCell<Option<Example>>>,
    /// Classes repeat their mistakes, so each search for probes is kept.
    probes: RefCell<Vec<(Vec<usize>, Vec<Probe>)>>,
}

impl<P: Problem> Task<P> {
    fn new(rules: P) -> Self {
        let readings = (1..=P::READINGS.len()).map(|size| variants(&rules, P::READINGS, size));
        let mut all: Vec<_> = readings.flatten().collect();
        let bounds = [1, 2].map(|size| {
            let start = all.len();
            all.extend(variants(&rules, P::MISTAKES, size));
            start
        });
        let examples = vec![OnceCell::new(); all.len()];
        let (small_cases, probes) = Default::default();
        Task { rules, variants: all, bounds, small_cases, examples, probes }
    }

    fn readings(&self) -> &[Variant<P>] {
        &self.variants[..self.bounds[0]]
    }

    fn small_cases(&self) -> &[P::Case] {
        self.small_cases.get_or_init(|| self.rules.small_cases())
    }

    pub fn example(&self, variant: usize) -> Option<Example> {
        let twisted = &self.variants[variant].rules;
        let expose = |case: &P::Case| {
            let (right, wrong) = (self.rules.solve(case)?, twisted.solve(case)?);
            (right != wrong).then(|| Example {
                input: P::write(case),
                right: right.to_string(),
                wrong: wrong.to_string(),
                step: self.rules.parts_at(twisted, case).unwrap_or(0),
            })
        };
        self.examples[variant].get_or_init(|| self.small_cases().iter().find_map(expose)).clone()
    }

    /// A few small inputs, each chosen to part as many still-alike pairs of `rivals` as it can.
    pub fn probes(&self, rivals: &[usize]) -> Vec<Probe> {
        const MOST: usize = 3;
        if let Some((_, known)) = self.probes.borrow().iter().find(|(key, _)| key == rivals) {
            return known.clone();
        }
        let answers = |case| -> Option<Vec<_>> {
            rivals.iter().map(|&rival| self.variants[rival].rules.solve(case)).collect()
        };
        let mut alike: Vec<_> =
            (0..rivals.len()).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
        let mut probes = Vec::new();
        while !alike.is_empty() && probes.len() < MOST {
            let (mut best, mut most) = (None, 0);
            for case in self.small_cases() {
                let Some(answers) = answers(case) else { continue };
                let parted = alike.iter().filter(|&&(a, b)| answers[a] != answers[b]).count();
                if parted > most {
                    (best, most) = (Some((case, answers)), parted);
                }
                if most == alike.len() {
                    break;
                }
            }
            let Some((case, answers)) = best else { break };
            alike.retain(|&(a, b)| answers[a] == answers[b]);
            let outputs = answers.iter().map(ToString::to_string).collect();
            probes.push(Probe { input: P::write(case), outputs });
        }
        self.probes.borrow_mut().push((rivals.into(), probes.clone()));
        probes
    }

    fn is_fair(&self, case: &P::Case) -> bool {
        let answer = self.rules.solve(case);
        answer.as_ref().is_some_and(P::is_decided)
            && self.readings().iter().all(|reading| reading.rules.solve(case) == answer)
    }

    /// Gives up on fairness only where the rules seem to allow no fair case.
    fn draw(&self, long: bool, fair: bool, random: &mut Random) -> P::Case {
        let readings = if fair { self.readings() } else { &[] };
        let mut case = self.rules.random_case(readings, long, random);
        for _ in 0..8 {
            if !fair || self.is_fair(&case) {
                break;
            }
            case = self.rules.random_case(readings, long, random);
        }
        case
    }
}

impl<P: Problem> Assignment for Task<P> {
    fn checker(&self, inputs: &[&str]) -> Result<Box<dyn Checker + '_>, Refusal> {
        Ok(Box::new(Sheet::new(self, inputs)?))
    }

    fn deal(&self, seed: &str, student: &str) -> String {
        let key = |text: &str| hash(folded(text.trim()).collect::<String>().as_bytes());
        let mut random = Random::new(key(student), key(seed));
        // In games that every reading shares, Ming's answers are too alike to show copying.
        (0..P::DEALT).map(|_| P::write(&self.draw(true, false, &mut random))).collect()
    }

    fn test_set(&self, seed: u32, size: usize, fair: bool) -> TestSet {
        const POOL: usize = 400;
        let mut random = Random::new(seed.into(), 1);
        let admits = |case: &&P::Case| !fair || self.is_fair(case);
        let sample = self.rules.read(P::SAMPLE).map_or(Vec::new(), |read| read.value);
        let drawn: Vec<_> =
            (0..POOL.max(2 * size)).map(|i| self.draw(i % 4 == 3, fair, &mut random)).collect();
        let mut cases: Vec<&P::Case> = sample.iter().filter(admits).collect();
        let mut uncaught = Vec::new();
        for Variant { ids, rules } in &self.variants[self.bounds[0]..self.bounds[1]] {
            let catches = |case: &&P::Case| rules.solve(case) != self.rules.solve(case);
            if !cases.iter().any(catches) {
                match drawn.iter().chain(self.small_cases()).filter(catches).find(admits) {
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
        let written = |case: &P::Case| {
            let output = self.rules.solve(case)?.to_string();
            Some(TestCase { input: P::write(case), output })
        };
        TestSet { cases: cases.into_iter().filter_map(written).collect(), uncaught }
    }
}

//! The rules that might explain a wrong output, and small inputs that expose each of them.

use super::batch_rules::BatchRules;
use super::diagnosis::{Example, Probe};
use super::rule_change::{ChangedRules, combinations};
use std::cell::{OnceCell, RefCell};
use std::ops::Range;

/// The right rules with every candidate for what a program follows instead.
pub struct Explainer<R: BatchRules> {
    pub rules: R,
    pub candidates: Vec<ChangedRules<R>>,
    /// The candidates that are other readings, by rising number of points.
    pub readings: Range<usize>,
    /// The candidates that are mistakes: single ones, then pairs.
    pub mistakes: Range<usize>,
    small_cases: OnceCell<Vec<R::Case>>,
    examples: Vec<OnceCell<Option<Example>>>,
    /// Classes repeat their mistakes, so each search for probes is kept.
    probes: RefCell<Vec<(Vec<usize>, Vec<Probe>)>>,
}

impl<R: BatchRules> Explainer<R> {
    pub fn new(rules: R) -> Self {
        let up_to = |most, changes| {
            let rules = &rules;
            (1..=most).flat_map(move |size| combinations(rules, changes, size))
        };
        let mut candidates: Vec<_> = up_to(R::READINGS.len(), R::READINGS).collect();
        let readings = 0..candidates.len();
        candidates.extend(up_to(2, R::MISTAKES));
        Explainer {
            rules,
            mistakes: readings.end..candidates.len(),
            readings,
            small_cases: OnceCell::new(),
            examples: vec![OnceCell::new(); candidates.len()],
            probes: RefCell::default(),
            candidates,
        }
    }

    pub fn small_cases(&self) -> &[R::Case] {
        self.small_cases.get_or_init(|| self.rules.small_cases())
    }

    /// The simplest input on which a candidate prints something else.
    pub fn example(&self, candidate: usize) -> Option<Example> {
        let changed = &self.candidates[candidate].rules;
        let expose = |case: &R::Case| {
            let (right, wrong) = (self.rules.solve(case)?, changed.solve(case)?);
            (right != wrong).then(|| Example {
                input: R::write(case),
                right: right.to_string(),
                wrong: wrong.to_string(),
                step: self.rules.parts_at(changed, case).unwrap_or(0),
            })
        };
        self.examples[candidate].get_or_init(|| self.small_cases().iter().find_map(expose)).clone()
    }

    /// A few small inputs, each chosen to tell apart as many of the `candidates` as it can.
    pub fn probes(&self, candidates: &[usize]) -> Vec<Probe> {
        const MOST: usize = 3;
        if let Some((_, known)) = self.probes.borrow().iter().find(|(key, _)| key == candidates) {
            return known.clone();
        }
        let answers = |case| -> Option<Vec<_>> {
            candidates
                .iter()
                .map(|&candidate| self.candidates[candidate].rules.solve(case))
                .collect()
        };
        let mut alike: Vec<_> =
            (0..candidates.len()).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
        let mut probes = Vec::new();
        while !alike.is_empty() && probes.len() < MOST {
            let (mut best, mut most) = (None, 0);
            for case in self.small_cases() {
                let Some(answers) = answers(case) else { continue };
                let told_apart = alike.iter().filter(|&&(a, b)| answers[a] != answers[b]).count();
                if told_apart > most {
                    (best, most) = (Some((case, answers)), told_apart);
                }
                if most == alike.len() {
                    break;
                }
            }
            let Some((case, answers)) = best else { break };
            alike.retain(|&(a, b)| answers[a] == answers[b]);
            let outputs = answers.iter().map(ToString::to_string).collect();
            probes.push(Probe { input: R::write(case), outputs });
        }
        self.probes.borrow_mut().push((candidates.into(), probes.clone()));
        probes
    }
}

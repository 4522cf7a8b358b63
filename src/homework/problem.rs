//! What marking needs to know about a game.

use super::steps::StepCheck;
use crate::random::Random;
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::text::Read;
use std::fmt::Display;

/// A named change to the rules: a known mistake, or a point that can be read another way.
pub struct Twist<R: 'static> {
    pub id: &'static str,
    /// Any one of these is that twist.
    pub forms: &'static [fn(&mut R)],
}

/// The rules with some twists applied.
pub struct Variant<R> {
    pub ids: Vec<&'static str>,
    pub rules: R,
}

/// Every way to apply exactly `size` different twists, each of which changes something.
pub fn variants<R: Settings>(base: &R, twists: &[Twist<R>], size: usize) -> Vec<Variant<R>> {
    if size == 0 {
        return vec![Variant { ids: Vec::new(), rules: base.clone() }];
    }
    let twisted = |rules: &R, form: fn(&mut R)| {
        let mut rules = rules.clone();
        form(&mut rules);
        rules
    };
    let mut found = Vec::new();
    for (i, twist) in twists.iter().enumerate() {
        for Variant { ids, rules: partial } in variants(base, &twists[..i], size - 1) {
            for &form in twist.forms {
                let (rules, alone) = (twisted(&partial, form), twisted(base, form));
                // Two twists of one setting are no pair: the later simply replaces the earlier.
                if alone != *base && rules != partial && (size == 1 || rules != alone) {
                    found.push(Variant { ids: [&ids[..], &[twist.id]].concat(), rules });
                }
            }
        }
    }
    found
}

/// Implemented by a game's rules.
pub trait Problem: Settings + 'static {
    type Case: Clone + PartialEq;
    type Answer: Clone + PartialEq + Display;

    const SAMPLE: &str;
    const MISTAKES: &[Twist<Self>];
    /// The assumed points, with every reading of each.
    const READINGS: &[Twist<Self>];
    /// How many cases a student is dealt.
    const DEALT: usize;

    fn read(&self, text: &str) -> Result<Read<Vec<Self::Case>>, Refusal>;
    fn write(case: &Self::Case) -> String;
    fn read_answers(text: &str) -> Result<Read<Vec<Self::Answer>>, Refusal>;

    /// Nothing if the run overflows.
    fn solve(&self, case: &Self::Case) -> Option<Self::Answer>;
    fn is_decided(answer: &Self::Answer) -> bool;
    /// The first step at which the case goes differently under `other`.
    fn parts_at(&self, other: &Self, case: &Self::Case) -> Option<usize>;
    fn check_steps(&self, case: &Self::Case, text: &str) -> Result<StepCheck, Refusal>;

    /// Cases that between them expose every mistake, the simplest first.
    fn small_cases(&self) -> Vec<Self::Case>;
    /// A case within the problem's bounds, on which `readings` agree with these rules if it can.
    fn random_case(
        &self,
        readings: &[Variant<Self>],
        long: bool,
        random: &mut Random,
    ) -> Self::Case;
}

//! Implements [`Game`] for any batch problem, from its rules.

use super::game::{Game, Solved};
use super::level::Level;
use super::wrong_program::WrongProgram;
use crate::base::message::{LogLine, Message};
use crate::base::refusal::{Cause, Refusal};
use crate::base::text::{Note, Read};
use crate::judge::{BatchTests, Judgeable, Ladder, Options, SampleOnly, TestPlan};
use crate::problem::{Alternative, Reading, RulesFormat, RulesInfo};
use crate::problem::{BatchFactory, BatchRules, Problem, RuleChange, batch_problem, combinations};
use std::marker::PhantomData;

/// Implemented by a game's rules: what it supplies beyond what marking needs.
pub trait BatchGame: BatchRules {
    /// What the problem prints for its sample.
    const SAMPLE_ANSWER: &str;
    /// Wrong readings that are worth running beside the right one.
    const COMPARISONS: &[RuleChange<Self>] = &[];
    /// See [`Game::wrong_programs`].
    const WRONG_PROGRAMS: &[WrongProgram] = &[];
    /// See [`Game::harder`].
    const HARDER: Option<&dyn Judgeable> = None;

    /// The steps of a case that has an answer.
    fn steps(&self, case: &Self::Case) -> impl Iterator<Item = LogLine> + use<Self>;

    /// A note about the input that only playing the case reveals, such as moves left over.
    fn note(_case: &Self::Case, _answer: &Self::Answer) -> Option<Note> {
        None
    }

    /// Its rungs, for a judge that accepts these `readings`, of which the first is the rules in force.
    fn ladder(_readings: Vec<Self>) -> Box<dyn Ladder> {
        Box::new(SampleOnly::new(Self::SAMPLE))
    }

    /// Its levels, in the order in which they are played.
    fn levels() -> Vec<&'static dyn Level> {
        Vec::new()
    }

    fn sample_holds(&self) -> bool {
        let answer = self.read(Self::SAMPLE).ok().and_then(|cases| self.solve(&cases.value[0]));
        answer.is_some_and(|answer| answer.to_string() == Self::SAMPLE_ANSWER)
    }
}

/// The game whose rules are `R`.
pub struct BatchGameOf<R>(PhantomData<fn() -> R>);

impl<R: BatchGame> BatchGameOf<R> {
    pub const GAME: &dyn Game = &BatchGameOf::<R>(PhantomData);
}

impl<R: BatchGame> Problem for BatchGameOf<R> {
    fn name(&self) -> &'static str {
        R::GAME
    }

    fn batch(&self) -> Option<BatchFactory> {
        Some(|rules| Ok(batch_problem(R::from_link(rules)?)))
    }
}

impl<R: BatchGame> Game for BatchGameOf<R> {
    fn sample(&self) -> &'static str {
        R::SAMPLE
    }

    fn rules(&self) -> Option<&dyn RulesFormat> {
        Some(self)
    }

    fn mistakes(&self) -> Vec<&'static str> {
        R::MISTAKES.iter().map(|mistake| mistake.id).collect()
    }

    fn levels(&self) -> Vec<&'static dyn Level> {
        R::levels()
    }

    fn wrong_programs(&self) -> &'static [WrongProgram] {
        R::WRONG_PROGRAMS
    }

    fn harder(&self) -> Option<&'static dyn Judgeable> {
        R::HARDER
    }

    fn solve(&self, input: &str, rules: &str) -> Result<Solved, Refusal> {
        let rules = R::from_link(rules)?;
        let Read { value: cases, mut notes } = rules.read(input)?;
        let mut answers = String::new();
        for case in &cases {
            let answer = rules.solve(case).ok_or(Cause::Overflow)?;
            notes.extend(R::note(case, &answer));
            answers += &answer.to_string();
        }
        let count = cases.len();
        let steps = (1..).zip(cases).flat_map(move |(number, case)| {
            let heading = (count > 1).then(|| Message::new("case-number").number("case", number));
            heading.map(LogLine::from).into_iter().chain(rules.steps(&case))
        });
        Ok(Solved { answer: answers, notes, cases: count, steps: Box::new(steps) })
    }
}

impl<R: BatchGame> Judgeable for BatchGameOf<R> {
    fn test_plan(&self, options: &Options) -> Result<TestPlan, Refusal> {
        let rules = R::from_link(&options.rules)?;
        let most = if options.strict && options.any_reading { 0 } else { R::READINGS.len() };
        let readings = (0..=most).flat_map(|size| combinations(&rules, R::READINGS, size));
        let readings: Vec<R> = readings.map(|reading| reading.rules).collect();
        let tests = Box::new(BatchTests::new(rules, readings.clone(), options)?);
        Ok(TestPlan { tests, ladder: R::ladder(readings) })
    }
}

impl<R: BatchGame> RulesFormat for BatchGameOf<R> {
    fn describe(&self, link: &str) -> Result<RulesInfo, Refusal> {
        let rules = R::from_link(link)?;
        let accepted = R::READINGS.iter().map(|point| reading(&rules, point, true));
        let compared = R::COMPARISONS.iter().map(|point| reading(&rules, point, false));
        Ok(RulesInfo {
            settings: rules.settings(),
            link: rules.to_link(),
            file: rules.to_file(),
            sample_holds: rules.sample_holds(),
            readings: accepted.chain(compared).collect(),
        })
    }

    fn link_from_file(&self, text: &str) -> Result<String, Refusal> {
        Ok(R::from_file(text)?.to_link())
    }
}

fn reading<R: BatchGame>(rules: &R, point: &RuleChange<R>, accepted: bool) -> Reading {
    let alternative = |other: R| {
        let setting = other.settings().into_iter().find(|setting| setting.key == point.id)?;
        Some(Alternative { value: setting.value, rules: other.to_link() })
    };
    let alternatives = point.applied_to(rules).filter_map(alternative).collect();
    Reading { id: point.id, accepted, alternatives }
}

//! Names the rule that a program breaks in its first wrong step.

use super::case::{Answer, Case, Hero, Stats};
use super::events::Blow;
use super::experiment::Experiment;
use super::play::Duel;
use super::trace::{Step, Trace};
use super::wrong_start::{miscounted_steps, wrong_start};
use crate::base::message::Message;
use crate::base::settings::Named;
use crate::base::text::has_fraction;
use crate::judge::{Finding, MissingRun};

/// No wrong formula gives a cell or a life beyond this, so a larger one is garbage.
const WILD: u64 = 100_000;

pub fn explain(experiment: &Experiment, input: &str) -> Result<Finding, MissingRun> {
    // Every other run of the experiment is laid out like the sample, and says nothing of this one
    // if the layout matters.
    if experiment.outcome(experiment.case.steps)?.answer != experiment.runs.of(input)?.answer {
        let is_z_first = input.find('Z') < input.find('X');
        let what =
            Message::new(if is_z_first { "duel-found-z-first" } else { "duel-found-layout" });
        return Ok(Finding::new("input", what).hints("duel-input", 2));
    }
    let number = experiment.shortest()?.steps;
    let right = experiment.right(number + 1);
    let Some(got) = experiment.state(number)? else {
        return Ok(Finding::new("output", Message::new("found-other-answer")));
    };
    let mut finding = miscounted_steps(experiment, number, got)?;
    if finding.is_none() && number <= 1 {
        finding = wrong_start(experiment)?;
    }
    let (step, figures) = (right.step(number as usize), experiment.figures(number, got)?);
    let wrong = WrongStep { experiment, right: &right, step, got, figures };
    let mut finding = match finding {
        Some(finding) => finding,
        None => wrong.explain()?,
    };
    if got.0.iter().flatten().any(|figure| figure.unsigned_abs() > WILD) {
        finding.why = Some(Message::new("duel-rule-wild"));
    }
    let replay = Some(experiment.replay(input, number)?);
    Ok(Finding { step: Some(number as usize), replay, ..finding })
}

/// A step that the program starts in the right state and ends in a wrong one.
struct WrongStep<'a> {
    experiment: &'a Experiment<'a>,
    right: &'a Trace,
    step: Step,
    got: Answer,
    /// The same as the student knows it, for `got` has lost any fraction.
    figures: [[String; 2]; 2],
}

impl WrongStep<'_> {
    fn explain(&self) -> Result<Finding, MissingRun> {
        let Answer(right) = self.right.answer_at(self.step.number);
        let differs =
            |column: usize| (0..2).find(|&hero| self.got.0[hero][column] != right[hero][column]);
        // The fight comes first, so a wrong life is the cause of whatever else is wrong.
        let (hero, column) = differs(1).map_or((differs(0).unwrap_or(0), 0), |hero| (hero, 1));
        let finding = if column == 1 { self.wrong_life(hero)? } else { self.wrong_cell(hero) };
        let before = [self.step.before[hero].cell, self.step.before[hero].life][column];
        let change = (Some(before.to_string()), self.figures[hero][column].clone());
        Ok(Finding { wrong_change: Some(change), ..finding })
    }

    /// A sentence about `hero` in this step, with every figure that one may need.
    fn message(&self, id: &str, hero: usize) -> Message {
        let (before, after, [cell, life]) =
            (self.step.before[hero], self.step.after[hero], &self.figures[hero]);
        Message::new(format!("duel-{id}"))
            .number("step", self.step.number)
            .text("hero", Hero::NAMES[hero])
            .text("other", Hero::NAMES[1 - hero])
            .number("from", before.cell)
            .quote("to", cell)
            .number("rightCell", after.cell)
            .number("otherCell", self.step.before[1 - hero].cell)
            .number("lifeBefore", before.life)
            .quote("life", life)
            .number("rightLife", after.life)
    }

    fn finding(&self, topic: &'static str, what: &str, why: &str, hero: usize) -> Finding {
        let finding = Finding::new(topic, self.message(what, hero)).why(self.message(why, hero));
        finding.hints(&format!("duel-{topic}"), 2)
    }

    fn wrong_life(&self, hero: usize) -> Result<Finding, MissingRun> {
        let Step { before, after, fight, .. } = self.step;
        let life = |hero: usize| self.got.0[hero][1];
        let changes = |topic, why| self.finding(topic, "found-life", why, hero);
        let Some(fight) = fight else {
            return Ok(match before.iter().all(|hero| hero.alive) {
                true => changes("meeting", "rule-apart"),
                false => changes("death", "rule-body"),
            });
        };
        let is_unhurt = (0..2).all(|hero| life(hero) == i64::from(before[hero].life));
        let hides_negative_life = after[hero].life <= 0
            && (life(hero) == 0 || life(hero) == -i64::from(after[hero].life))
            && life(1 - hero) == self.right.answer_at(self.step.number).0[1 - hero][1]
            && life(hero).abs_diff(after[hero].life.into()) > 1;
        Ok(if is_unhurt && self.misses_the_meeting()? {
            self.finding("meeting", "found-no-fight", "rule-fight", hero)
        } else if self.fights_again() {
            changes("meeting", "rule-once")
        } else if hides_negative_life {
            changes("death", "rule-negative")
        } else {
            self.wrong_attack(hero, fight.blows[1 - hero])
        })
    }

    fn wrong_attack(&self, victim: usize, blow: Option<Blow>) -> Finding {
        let is_unhurt = self.got.0[victim][1] == i64::from(self.step.before[victim].life);
        let what = match (has_fraction(&self.figures[victim][1]), is_unhurt) {
            (true, _) => "found-fraction",
            (_, true) => "found-life-same",
            _ => "found-life",
        };
        let formula = blow.map_or("0".into(), |blow| blow.to_string());
        let why = self.message("rule-attack", victim).quote("formula", &formula);
        self.finding("attack", what, "rule-attack", victim).why(why)
    }

    /// For a step in which nobody was hurt: whether the program missed the fight, rather than
    /// dealing no damage.
    fn misses_the_meeting(&self) -> Result<bool, MissingRun> {
        let Experiment { rules, runs, case } = *self.experiment;
        if self.right.fights().first() != Some(&(self.step.number as u32)) {
            return Ok(true);
        }
        let hurts = |steps, cells: [i32; 2]| {
            let strongest =
                |cell: i32| Stats { cell: cell.max(1), force: 100, skill: 100, life: 100 };
            let case = Case { steps, heroes: cells.map(strongest) };
            let state = Experiment { rules, runs, case }.state(steps)?;
            Ok(state.is_some_and(|Answer(heroes)| heroes.iter().any(|&[_, life]| life != 100)))
        };
        // If the strongest heroes are hurt here, they do fight. If they are hurt at no other kind of
        // meeting either, one from behind or one head on, the attack is always 0.
        Ok(!hurts(self.step.number as u32, case.heroes.map(|hero| hero.cell))?
            && (hurts(3, [3, 2])? || hurts(3, [rules.cells - 3, rules.cells])?))
    }

    /// Whether the lives are those after two or more fights in a row.
    fn fights_again(&self) -> bool {
        let Experiment { rules, case, .. } = self.experiment;
        let mut duel = Duel { case, rules, fighters: self.step.before };
        (1..=100).any(|count| {
            let has_fought = duel.fight().is_ok_and(|fight| fight.is_some());
            let is_same =
                (0..2).all(|hero| self.got.0[hero][1] == i64::from(duel.fighters[hero].life));
            count > 1 && has_fought && is_same
        })
    }

    fn wrong_cell(&self, hero: usize) -> Finding {
        let Step { number, before, after, fight, strides, .. } = self.step;
        let stays = |hero: usize| self.got.0[hero][0] == i64::from(before[hero].cell);
        let what = if stays(hero) { "found-stays" } else { "found-move" };
        let moves = |topic, why| self.finding(topic, what, why, hero);
        let earlier = self.right.step(number.saturating_sub(1));
        let is_near_wall = |step: &Step, hero: usize| {
            let (cell, rules) = (step.before[hero].cell, self.experiment.rules);
            let reach = rules.styles[hero].stride;
            step.before[hero].alive && (cell + reach >= rules.cells || cell - reach <= 1)
        };
        let has_turned = |hero| is_near_wall(&self.step, hero) || is_near_wall(&earlier, hero);
        let is_astray = |hero: usize| self.got.0[hero][0] != i64::from(after[hero].cell);
        let is_alone = !after[1 - hero].alive;
        if !after[hero].alive {
            moves("death", "rule-lies")
        } else if is_alone && (stays(hero) || !has_turned(hero)) {
            moves("death", "rule-walks-on")
        } else if fight.is_some() && stays(hero) && !stays(1 - hero) && after[hero].life == 1 {
            moves("death", "rule-alive")
        } else if fight.is_some() && ((0..2).all(is_astray) || (0..2).all(stays)) {
            moves("meeting", "rule-then-move")
        } else if has_turned(hero) {
            let bounces = strides[hero].is_some_and(|stride| stride.bounce.is_some());
            let is_outside =
                !(1..=self.experiment.rules.cells.into()).contains(&self.got.0[hero][0]);
            moves(
                "wall",
                match (is_outside, bounces) {
                    (true, _) => "rule-outside",
                    (_, true) => "rule-bounce",
                    _ => "rule-turn",
                },
            )
        } else if fight.is_some() || earlier.fight.is_some() {
            moves("meeting", "rule-then-move")
        } else if number > 1 && has_turned(1 - hero) {
            moves("wall", "rule-own-way")
        } else {
            moves("walk", "rule-walk")
        }
    }
}

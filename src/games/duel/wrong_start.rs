//! Mistakes that lie outside any one step: in reading, in printing, or in how many steps are run.

use super::case::{Answer, Case, Hero, Stats};
use super::experiment::Experiment;
use crate::base::message::Message;
use crate::base::settings::Named;
use crate::judge::{Finding, MissingRun};

/// Far enough to see a program that always runs the sample's N.
const HORIZON: u32 = 40;

/// Reports a miscount if `got`, the answer for N = `asked`, is the right answer for another N.
pub fn miscounted_steps(
    experiment: &Experiment,
    asked: u32,
    got: Answer,
) -> Result<Option<Finding>, MissingRun> {
    let right = experiment.right((2 * asked).max(HORIZON));
    // The heroes come back to the same cells in time, so right cells with a wrong life prove nothing.
    let cells = |Answer(heroes): Answer| heroes.map(|[cell, _]| cell);
    if cells(got) == cells(right.answer_at(asked as usize)) {
        return Ok(None);
    }
    let matching_steps = (0..=right.length()).filter(|&step| right.answer_at(step) == got);
    let Some(ran) = matching_steps.min_by_key(|step| step.abs_diff(asked as usize)) else {
        return Ok(None);
    };
    let living = |step: usize| right.step(step).after.iter().filter(|hero| hero.alive).count();
    // A lone survivor's wrong turn looks like a skipped step, and a stop at a death is about death.
    if living(ran) < 2 || (living(asked as usize) < 2 && ran + 1 == asked as usize) {
        return Ok(None);
    }
    // Standing still where a harmless fight is due is about the fight.
    if ran + 1 == asked as usize && right.step(asked as usize).fight.is_some() {
        return Ok(None);
    }
    // A later N must be on the right run too. Heroes who never move at all have not miscounted.
    let later = experiment.state(asked + if ran == 0 { 3 } else { 1 })?;
    let first = ran + usize::from(ran == 0);
    if !(first..=ran + 3).any(|step| later == Some(right.answer_at(step))) {
        return Ok(None);
    }
    let what = Message::new("duel-found-count").number("asked", asked).number("ran", ran);
    Ok(Some(if asked >= 10 && ran == asked as usize / 10 {
        Finding::new("input", what).hints("duel-digits", 1)
    } else {
        Finding::new("steps", what).hints("duel-steps", 2)
    }))
}

/// Finds a mistake in reading or printing by trying N = 0, where a program does nothing else.
pub fn wrong_start(experiment: &Experiment) -> Result<Option<Finding>, MissingRun> {
    let Experiment { rules, runs, case } = *experiment;
    let right = experiment.right(1);
    let Answer(start) = right.answer_at(0);
    // Always running a first step is another mistake, which the case with N = 0 finds.
    let first = experiment.state(1)?;
    let is_wrong = |&got: &Answer| got.0 != start && (Some(got) != first || is_garbled(got, start));
    let Some(Answer(got)) = experiment.state(0)?.filter(is_wrong) else { return Ok(None) };
    let hero = usize::from(got[0] == start[0]);
    let ([cell, life], [right_cell, right_life]) = (got[hero], start[hero]);
    let Stats { force, skill, .. } = case.heroes[hero];
    let is_misprinted = if [force, skill].map(i64::from).contains(&life) && cell == right_cell {
        // If a fight changes that figure, the program takes it for life, and has misread it.
        let heroes = case.heroes.map(|hero| Stats { cell: 2, ..hero });
        let fought = Experiment { rules, runs, case: Case { steps: 3, heroes } }.state(3)?;
        let behind = [Stats { cell: 3, ..heroes[0] }, heroes[1]];
        let met = Experiment { rules, runs, case: Case { steps: 3, heroes: behind } }.state(3)?;
        [fought, met].iter().flatten().all(|after| after.0[hero][1] == life)
    } else {
        [life, cell] == start[hero]
            || got[hero] == start[1 - hero]
            || (life == right_life && cell.abs_diff(right_cell) == 1)
    };
    let message = |id| Message::new(id).text("hero", Hero::NAMES[hero]);
    let [cell, life] = &experiment.figures(0, Answer(got))?[hero];
    let what = message("duel-found-start").quote("cell", cell).quote("life", life);
    let why = message("duel-rule-start").number("cell", right_cell).number("life", right_life);
    Ok(Some(match is_misprinted {
        true => Finding::new("output", what).why(why).hints("duel-output", 1),
        false => Finding::new("input", what).why(why).hints("duel-input", 2),
    }))
}

/// Whether `got` is too far from `start` to be the result of one wrong step.
fn is_garbled(Answer(got): Answer, start: [[i64; 2]; 2]) -> bool {
    (0..2).any(|hero| got[hero][0].abs_diff(start[hero][0]) > 4 || got[hero][1] > start[hero][1])
}

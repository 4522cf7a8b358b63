//! What a level asks of a duel, and what a run made of it.

use super::case::Hero;
use super::events::{Blow, Fighter};
use super::trace::{Step, Trace};
use crate::base::message::Message;
use crate::base::settings::Named;
use crate::games::shared::LevelOutcome;

#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// The first fight is on this cell.
    FightOn { cell: i32 },
    /// They pass each other in this step, and never fight.
    PassIn { step: usize },
    /// The player's hero ends on this cell.
    EndOn { cell: i32 },
    /// They end on one cell, and never fight.
    EndTogether,
    /// The first fight leaves only the player's hero standing.
    Win,
    /// The first fight fells both.
    BothFall,
    /// The first fight leaves the other hero this much life.
    Leave { life: i32 },
}

/// A run's first fight.
struct Bout {
    step: usize,
    cell: i32,
    blows: [Blow; 2],
    after: [Fighter; 2],
}

impl Bout {
    fn first(trace: &Trace) -> Option<Bout> {
        let Step { number, fight, after, .. } = trace.step(*trace.fights().first()? as usize);
        let (cell, [x, z]) = fight.map(|fight| (fight.cell, fight.blows))?;
        Some(Bout { step: number, cell, blows: [x?, z?], after })
    }

    fn place(&self, id: &str) -> Message {
        Message::new(id).number("step", self.step).number("cell", self.cell)
    }

    /// The blow that the hero on `side` took, and the life that it left him.
    fn wound(&self, id: &str, side: usize) -> Message {
        let blow = self.blows[1 - side];
        Message::new(id)
            .text("hero", Hero::NAMES[side])
            .number("attack", blow.damage)
            .quote("exact", &(f64::from(blow.thousandths) / 1000.0).to_string())
            .number("life", self.after[side].life)
    }
}

impl Goal {
    /// `side` is the player's hero.
    pub(super) fn outcome(self, trace: &Trace, side: usize) -> LevelOutcome {
        match (self, Bout::first(trace)) {
            (Goal::EndOn { cell }, _) => end_on(trace, side, cell),
            (Goal::PassIn { .. } | Goal::EndTogether, Some(bout)) => {
                LevelOutcome::lost(bout.place("outcome-duel-unwanted-fight"))
            }
            (Goal::PassIn { step }, None) => pass_in(trace, step),
            (Goal::EndTogether, None) => end_together(trace),
            (_, None) => LevelOutcome::lost(
                Message::new("outcome-duel-no-fight").number("steps", trace.length()),
            ),
            (Goal::FightOn { cell }, Some(bout)) => fight_on(&bout, cell),
            (Goal::Win, Some(bout)) => win(&bout, side),
            (Goal::BothFall, Some(bout)) => both_fall(&bout, side),
            (Goal::Leave { life }, Some(bout)) => leave(&bout, 1 - side, life),
        }
    }
}

fn last_cells(trace: &Trace) -> [i32; 2] {
    trace.step(trace.length()).after.map(|hero| hero.cell)
}

fn fight_on(bout: &Bout, wanted: i32) -> LevelOutcome {
    if bout.cell == wanted {
        LevelOutcome::won(bout.place("outcome-duel-fought-there"))
    } else {
        LevelOutcome::lost(bout.place("outcome-duel-fought-elsewhere").number("wanted", wanted))
    }
}

fn pass_in(trace: &Trace, wanted: usize) -> LevelOutcome {
    let gap = |[x, z]: [Fighter; 2]| x.cell - z.cell;
    let mut steps = (1..=trace.length()).map(|number| trace.step(number));
    match steps.find(|step| gap(step.before) * gap(step.after) < 0).map(|step| step.number) {
        Some(step) if step == wanted => {
            LevelOutcome::won(Message::new("outcome-duel-passed").number("step", step))
        }
        Some(step) => LevelOutcome::lost(
            Message::new("outcome-duel-passed-mistimed")
                .number("step", step)
                .number("wanted", wanted),
        ),
        None => LevelOutcome::lost(
            Message::new("outcome-duel-never-passed").number("steps", trace.length()),
        ),
    }
}

fn end_on(trace: &Trace, side: usize, wanted: i32) -> LevelOutcome {
    let cell = last_cells(trace)[side];
    let ended = |id| Message::new(id).text("hero", Hero::NAMES[side]).number("cell", cell);
    if cell == wanted {
        LevelOutcome::won(ended("outcome-duel-ended-there"))
    } else {
        LevelOutcome::lost(ended("outcome-duel-ended-elsewhere").number("wanted", wanted))
    }
}

fn end_together(trace: &Trace) -> LevelOutcome {
    let [x, z] = last_cells(trace);
    if x == z {
        LevelOutcome::won(Message::new("outcome-duel-ended-together").number("cell", x))
    } else {
        LevelOutcome::lost(Message::new("outcome-duel-ended-apart").number("x", x).number("z", z))
    }
}

fn win(bout: &Bout, side: usize) -> LevelOutcome {
    let other = 1 - side;
    if !bout.after[side].alive {
        LevelOutcome::lost(bout.wound("outcome-duel-fell", side))
    } else if bout.after[other].alive {
        LevelOutcome::lost(bout.wound("outcome-duel-still-stands", other))
    } else {
        LevelOutcome::won(bout.wound("outcome-duel-last-standing", side))
    }
}

fn both_fall(bout: &Bout, side: usize) -> LevelOutcome {
    match [side, 1 - side].into_iter().find(|&hero| bout.after[hero].alive) {
        Some(hero) => LevelOutcome::lost(bout.wound("outcome-duel-still-stands", hero)),
        None => {
            let [x, z] = bout.after.map(|hero| hero.life);
            LevelOutcome::won(Message::new("outcome-duel-both-fell").number("x", x).number("z", z))
        }
    }
}

fn leave(bout: &Bout, victim: usize, wanted: i32) -> LevelOutcome {
    if bout.after[victim].life == wanted {
        LevelOutcome::won(bout.wound("outcome-duel-left-exactly", victim))
    } else {
        LevelOutcome::lost(bout.wound("outcome-duel-left-other", victim).number("wanted", wanted))
    }
}

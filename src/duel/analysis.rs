//! Questions about a duel beyond its answer.

use super::case::{Case, Survivors};
use super::play::Duel;
use super::rules::Rules;
use super::trace::Trace;
use crate::quiz::Quiz;
use crate::refusal::{Cause, Refusal};
use crate::settings::Named;

/// One row of the map of outcomes: X starts on `x_cell`, and Z on each cell in turn.
pub fn survivors_from(case: &Case, rules: &Rules, x_cell: i32) -> Result<Vec<Survivors>, Refusal> {
    let outcome = |z_cell| {
        let mut case = *case;
        [case.heroes[0].cell, case.heroes[1].cell] = [x_cell, z_cell];
        let end = Duel::new(&case, rules).finish().map_err(|_| Cause::Overflow)?;
        Ok(end.survivors())
    };
    (1..=rules.cells).map(outcome).collect()
}

named! {
    /// What a class can be asked to predict.
    DuelAsk {
        /// X's cell after the next step.
        XCell = "x-cell",
        /// Z's cell after the next step.
        ZCell = "z-cell",
        /// X's life after the next step.
        XLife = "x-life",
        /// Z's life after the next step.
        ZLife = "z-life",
        /// Whether the next step has a fight.
        Fight = "fight",
        /// Who is alive at the end.
        Survivors = "survivors",
    }
}

impl Trace {
    /// The most telling question about the step that follows `at`.
    pub fn next_ask(&self, at: usize) -> DuelAsk {
        let step = self.step(at + 1);
        match (step.fight, step.strides) {
            (Some(_), _) => DuelAsk::ZLife,
            (None, [_, None]) => DuelAsk::XCell,
            (None, _) => DuelAsk::ZCell,
        }
    }

    /// The question `ask`, put after step `at`.
    pub fn quiz(&self, ask: DuelAsk, at: usize) -> Quiz {
        let next = (at + 1).min(self.length());
        let step = self.step(at + 1);
        let [x, z] = step.after;
        let cell = |cell: i32| Quiz {
            choices: (1..=self.rules().cells).map(|cell| cell.to_string()).collect(),
            ..Quiz::number(cell.into(), next)
        };
        match ask {
            DuelAsk::XCell => cell(x.cell),
            DuelAsk::ZCell => cell(z.cell),
            DuelAsk::XLife => Quiz::number(x.life.into(), next),
            DuelAsk::ZLife => Quiz::number(z.life.into(), next),
            DuelAsk::Fight => {
                Quiz::choice(&["yes", "no"], &[step.fight.map_or("no", |_| "yes")], next)
            }
            DuelAsk::Survivors => {
                Quiz::choice(Survivors::NAMES, &[self.survivors().name()], self.length())
            }
        }
    }
}

//! The duel as pseudocode, and which of its lines a step ran.

use super::rules::{Action, Rules};
use super::trace::{StepSource, Trace};
use crate::base::settings::Named;
use serde::Serialize;

named! {
    /// What one line of the pseudocode does.
    Phase {
        /// The head of the loop over the steps.
        Repeat = "repeat",
        /// Asks whether the heroes fight.
        Check = "check",
        /// Works out both attacks, or strikes the first.
        Attacks = "attacks",
        /// Takes both from the lives, or strikes the reply.
        Subtract = "subtract",
        /// Moves whoever is alive.
        Move = "move",
        /// Deals with a move that would leave the board.
        Wall = "wall",
        /// One more fight, after the loop.
        Last = "last",
    }
}

/// One line of pseudocode, with the message `code-<phase>` or `code-<phase>-<variant>`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PseudocodeLine {
    pub phase: Phase,
    /// The value of the setting that decides what the line does, such as `x-first` or `stop`.
    pub variant: Option<&'static str>,
    pub depth: u8,
}

impl Rules {
    /// The lines of a program that follows these rules, in the simulator's order.
    pub fn pseudocode(&self) -> Vec<PseudocodeLine> {
        let line = |phase, variant, depth| PseudocodeLine { phase, variant, depth };
        let (blows, wall) = (Some(self.blows.name()), Some(self.wall.name()));
        let mut lines = vec![line(Phase::Repeat, None, 0)];
        for action in self.actions() {
            match action {
                Action::Fight => lines.extend([
                    line(Phase::Check, None, 1),
                    line(Phase::Attacks, blows, 2),
                    line(Phase::Subtract, blows, 2),
                ]),
                Action::Move => {
                    lines.extend([line(Phase::Move, None, 1), line(Phase::Wall, wall, 2)]);
                }
            }
        }
        if self.last_fight {
            lines.push(line(Phase::Last, None, 0));
        }
        lines
    }
}

impl Trace {
    /// The lines of [`Rules::pseudocode`] that step `number` ran, in order. There are none at the
    /// start, beyond the end, or in a step that the rules did not make.
    ///
    /// [`Phase::Wall`] runs whenever a full stride straight ahead would leave the board, whatever
    /// the rules then do about it.
    pub fn phases(&self, number: usize) -> Vec<Phase> {
        if !(1..=self.length()).contains(&number) || self.source(number) != StepSource::Rules {
            return Vec::new();
        }
        let (rules, step) = (self.rules(), self.step(number));
        let is_last_fight = self.after(number).is_last_fight(number);
        let meets_wall = |hero: usize| {
            let fighter = step.before[hero];
            let ahead = fighter.cell + i32::from(fighter.facing) * rules.styles[hero].stride;
            step.strides[hero].is_some() && !(1..=rules.cells).contains(&ahead)
        };
        let ran = |phase: &Phase| match phase {
            Phase::Last => is_last_fight,
            _ if is_last_fight => false,
            Phase::Repeat | Phase::Check | Phase::Move => true,
            Phase::Attacks | Phase::Subtract => step.fight.is_some(),
            Phase::Wall => meets_wall(0) || meets_wall(1),
        };
        rules.pseudocode().iter().map(|line| line.phase).filter(ran).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::settings::Settings;
    use crate::games::duel::{SAMPLE, read};

    fn phases(rules: &str, input: &str, number: usize) -> String {
        let rules = Rules::from_link(rules).unwrap();
        let trace = Trace::new(&read(input, &rules).unwrap().value[0], &rules).unwrap();
        trace.phases(number).iter().map(|phase| phase.name()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_pseudocode_follows_the_rules() {
        let rules =
            Rules::from_link("move-first:on,last-fight:on,wall:stop,blows:x-first").unwrap();
        let lines: Vec<_> =
            rules.pseudocode().iter().map(|line| (line.phase, line.variant)).collect();
        assert_eq!(
            lines,
            [
                (Phase::Repeat, None),
                (Phase::Move, None),
                (Phase::Wall, Some("stop")),
                (Phase::Check, None),
                (Phase::Attacks, Some("x-first")),
                (Phase::Subtract, Some("x-first")),
                (Phase::Last, None),
            ]
        );
    }

    #[test]
    fn the_wall_line_runs_whatever_is_done_at_the_wall() {
        for rules in ["wall:bounce", "wall:stop", "wall:turn-first"] {
            assert_eq!(phases(rules, SAMPLE, 4), "repeat check move");
            assert_eq!(phases(rules, SAMPLE, 5), "repeat check move wall");
        }
    }

    #[test]
    fn a_fight_runs_where_the_rules_put_it() {
        let meeting = "1 X 5 9 9 99 Z 4 9 9 99";
        assert_eq!(phases("", SAMPLE, 8), "repeat check attacks subtract move");
        assert_eq!(phases("move-first:on", meeting, 1), "repeat move check attacks subtract");
        assert_eq!([0, 2, 3].map(|n| phases("last-fight:on", meeting, n)), ["", "last", ""]);
    }
}

//! Seeded gestures for Hong. Dealt inputs come from here, so no draw may ever change.

use super::gesture::Gesture;
use super::rules::Rules;
use super::turn::{Ending, Position};
use crate::base::random::Random;

/// When Hong shows a gesture that she cannot afford.
#[derive(Clone, Copy, PartialEq)]
pub enum Debt {
    Never,
    LastResort,
    Freely,
}

/// Draws Hong's gestures turn by turn, keeping the game alive and the same under every reading.
pub struct GameDrawer<'a> {
    pub readings: &'a [&'a Rules],
    pub debt: Debt,
    pub random: &'a mut Random,
}

impl GameDrawer<'_> {
    /// A game of `turns` turns; or, if it must be `decided`, one that goes on from there to the
    /// first chance of a kill. Where the search gives up, the longest game that it met.
    pub fn draw(&mut self, rules: &Rules, turns: usize, decided: bool) -> Vec<Gesture> {
        let all: Vec<&Rules> = [rules].into_iter().chain(self.readings.iter().copied()).collect();
        let (mut line, mut longest) = (Vec::new(), vec![Gesture::Iq]);
        let start = vec![Position::default(); all.len()];
        let mut stack = vec![(self.options(rules, &start[0], false), start)];
        for _ in 0..40 * turns {
            let Some((options, positions)) = stack.last_mut() else { break };
            let Some(gesture) = options.pop() else {
                stack.pop();
                line.pop();
                continue;
            };
            let lead = positions[0].play(rules, gesture);
            let (kills, is_due) =
                (lead.clash.ending() != Ending::Undecided, line.len() + 1 >= turns);
            if kills && !is_due {
                continue;
            }
            let played =
                all.iter().zip(positions.iter()).map(|(rules, at)| at.play(rules, gesture));
            let agreeing = played
                .take_while(|t| t.ming == lead.ming && t.clash.ending() == lead.clash.ending());
            let after: Vec<Position> = agreeing.map(|turn| turn.after).collect();
            if after.len() < all.len() {
                continue;
            }
            line.push(gesture);
            if kills || (is_due && !decided) {
                return line;
            } else if line.len() > longest.len() {
                longest.clone_from(&line);
            }
            stack.push((self.options(rules, &after[0], line.len() + 1 >= turns && decided), after));
        }
        longest
    }

    /// The gestures to try, from the back: kills first if one is wanted, then what she can afford.
    fn options(&mut self, rules: &Rules, at: &Position, wants_kill: bool) -> Vec<Gesture> {
        let mut gestures: Vec<Gesture> = rules.gestures().collect();
        self.random.shuffle(&mut gestures);
        // Six gestures spend and one charges: left to chance, Hong would never hold enough to matter.
        if self.random.below(4) > 0 && at.hong < 2 {
            gestures.retain(|&gesture| gesture != Gesture::Iq);
            gestures.push(Gesture::Iq);
        }
        let may_show = |gesture| self.debt == Debt::Freely || rules.can_pay(at.hong, gesture);
        if self.debt == Debt::Never {
            gestures.retain(|&gesture| may_show(gesture));
        }
        let kills = |gesture| at.play(rules, gesture).clash.ending() != Ending::Undecided;
        gestures.sort_by_key(|&gesture| {
            let is_allowed = may_show(gesture);
            (is_allowed, is_allowed && wants_kill && kills(gesture))
        });
        gestures
    }
}

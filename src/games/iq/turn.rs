//! The one simulator of the IQ game: what a turn does.

use super::gesture::Gesture;
use super::ming::MingRule;
use super::rules::{Cover, DefenceCost, Overspend, Rules};
use serde::Serialize;
use std::cmp::Ordering;

named! {
    Clash {
        Calm = "calm",
        /// Equal attacks.
        Cancel = "cancel",
        MingBlocks = "ming-blocks",
        HongBlocks = "hong-blocks",
        MingKills = "ming-kills",
        HongKills = "hong-kills",
    }
}

named! {
    /// The last line of an answer.
    Ending {
        Ming = "MING",
        Hong = "HONG",
        /// Hong's gestures ran out first. The word is ours, not the problem's.
        Undecided = "UNDECIDED",
    }
}

impl Clash {
    /// Who wins if this is the game's first kill; undecided if it is no kill.
    pub fn ending(self) -> Ending {
        match self {
            Clash::MingKills => Ending::Ming,
            Clash::HongKills => Ending::Hong,
            _ => Ending::Undecided,
        }
    }
}

/// What two gestures come to, whether or not they can be paid for.
fn clash(rules: &Rules, ming: Gesture, hong: Gesture) -> Clash {
    let stops = |guard: Gesture, attack: Gesture| match rules.cover {
        Cover::AndLower => guard.defence() >= attack.attack(),
        Cover::OwnLevel => guard.defence() == attack.attack(),
    };
    match ming.attack().cmp(&hong.attack()) {
        Ordering::Equal if ming.attack() == 0 => Clash::Calm,
        Ordering::Equal => Clash::Cancel,
        Ordering::Greater if stops(hong, ming) => Clash::HongBlocks,
        Ordering::Greater => Clash::MingKills,
        Ordering::Less if stops(ming, hong) => Clash::MingBlocks,
        Ordering::Less => Clash::HongKills,
    }
}

/// The state of a game between turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Position {
    pub turns: u32,
    pub ming: i32,
    pub hong: i32,
    /// Hong's last gesture was `IQ`.
    pub hong_charged: bool,
}

/// What happened in one turn, and why.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Turn {
    pub ming: Gesture,
    pub hong: Gesture,
    /// The number of the rule that made Ming, or the habit in his seat, choose.
    pub rule: Option<u8>,
    /// Has a message `iq-<name>`.
    pub clash: Clash,
    /// Whether Ming, then Hong, showed what they could not afford.
    pub overspent: [bool; 2],
    pub after: Position,
}

impl Position {
    /// Ming's gesture for the coming turn, and the number of the rule behind it. If no rule fits,
    /// he charges. A position sums up only earlier turns, so he cannot peek.
    pub fn ming_chooses(&self, rules: &Rules) -> (Gesture, Option<u8>) {
        let ming = &rules.ming;
        let turn = self.turns as i32 + 1;
        let fitting = ming.order.iter().find_map(|&number| {
            let MingRule { on, at, gesture } = ming.rules[usize::from(number) - 1];
            let fits = match number {
                1 | 2 => turn == at,
                3 => turn == at && self.hong_charged,
                4 => self.ming >= at,
                5 => self.hong == at || (self.hong > at && !ming.exactly),
                _ => true,
            };
            let pays = rules.overspend != Overspend::Skip || rules.can_pay(self.ming, gesture);
            (on && fits && pays && rules.allows(gesture)).then_some((gesture, Some(number)))
        });
        fitting.unwrap_or((Gesture::Iq, None))
    }

    pub fn play(&self, rules: &Rules, hong: Gesture) -> Turn {
        let mut seen = *self;
        if rules.peeks {
            seen.hong = spend(rules, self.hong, hong, false);
        }
        let (ming, rule) = seen.ming_chooses(rules);
        Turn { rule, ..self.resolve(rules, ming, hong) }
    }

    pub fn resolve(&self, rules: &Rules, ming: Gesture, hong: Gesture) -> Turn {
        let clash = clash(rules, ming, hong);
        let after = Position {
            turns: self.turns + 1,
            ming: spend(rules, self.ming, ming, clash == Clash::MingBlocks),
            hong: spend(rules, self.hong, hong, clash == Clash::HongBlocks),
            hong_charged: hong == Gesture::Iq,
        };
        let overspent = [!rules.can_pay(self.ming, ming), !rules.can_pay(self.hong, hong)];
        Turn { ming, hong, rule: None, clash, overspent, after }
    }
}

fn spend(rules: &Rules, energy: i32, gesture: Gesture, blocked: bool) -> i32 {
    let waived = gesture.defence() > 0 && rules.defence_cost == DefenceCost::OnBlock && !blocked;
    let left = if waived { energy } else { energy - rules.cost(gesture) };
    if rules.overspend == Overspend::Floor { left.max(0) } else { left }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_defence_stops_lower_attacks_only_if_the_rules_say_so() {
        let under =
            |cover| clash(&Rules { cover, ..Rules::default() }, Gesture::Defend2, Gesture::Attack1);
        assert_eq!(
            [Cover::AndLower, Cover::OwnLevel].map(under),
            [Clash::MingBlocks, Clash::HongKills]
        );
    }

    #[test]
    fn overspending_is_marked_whether_or_not_it_makes_a_debt() {
        for (overspend, left) in [(Overspend::Debt, -3), (Overspend::Floor, 0)] {
            let rules = Rules { overspend, ..Rules::default() };
            let turn = Position::default().resolve(&rules, Gesture::Iq, Gesture::Attack3);
            assert_eq!((turn.overspent, turn.after.hong), ([false, true], left));
        }
    }
}

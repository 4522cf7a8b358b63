//! Ming's policy: six rules, tried in order.

use super::gesture::Gesture;
use crate::base::refusal::{Cause, Refusal};
use crate::base::settings::{Bounded, Setting, SettingValue, Visitor};
use crate::base::text::snippet;

/// Searches and the solver treat more energy as this much, so no rule of Ming's can ask for more.
pub const ENERGY_CAP: i32 = 12;

/// One of Ming's rules. Its number decides what kind of condition it has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MingRule {
    pub on: bool,
    /// The turn (rules 1 to 3) or the energy (rules 4 and 5) at which it fits.
    pub at: i32,
    pub gesture: Gesture,
}

/// How the bot chooses. The default is the problem's.
#[derive(Clone, Debug, PartialEq)]
pub struct Ming {
    /// Rules 1 to 6 of the problem.
    pub rules: [MingRule; 6],
    /// Their numbers, in the order that he tries them.
    pub order: [u8; 6],
    /// Rule 5 wants Hong to hold exactly that much, not that much or more.
    pub exactly: bool,
}

impl Default for Ming {
    fn default() -> Self {
        use Gesture::*;
        let rules = [(1, Iq), (2, Defend1), (3, Defend2), (3, Attack3), (2, Defend2), (0, Iq)];
        let rules = rules.map(|(at, gesture)| MingRule { on: true, at, gesture });
        Ming { rules, order: [1, 2, 3, 4, 5, 6], exactly: false }
    }
}

impl Ming {
    /// The latest turn that a rule can name.
    pub const LAST_TURN: u32 = 12;

    pub(super) fn visit(&mut self, visitor: &mut Visitor) {
        visitor("exactly", &mut self.exactly);
        visitor("order", &mut Order(&mut self.order));
        for (number, rule) in (1..).zip(&mut self.rules) {
            visitor(&format!("rule{number}"), &mut rule.on);
            visitor(&format!("rule{number}-do"), &mut rule.gesture);
            let (min, max) = match number {
                1 | 2 => (1, Self::LAST_TURN),
                3 => (2, Self::LAST_TURN),
                4 | 5 => (0, ENERGY_CAP as u32),
                _ => continue,
            };
            visitor(&format!("rule{number}-at"), &mut Bounded(&mut rule.at, min, max));
        }
    }
}

/// The order as six digits, such as `123546`.
struct Order<'a>(&'a mut [u8; 6]);

impl SettingValue for Order<'_> {
    fn describe(&self, key: &str) -> Setting {
        let value = self.0.iter().map(|&number| char::from(b'0' + number)).collect();
        Setting { key: key.into(), value, ..Setting::default() }
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Refusal> {
        match <[u8; 6]>::try_from(text.as_bytes()) {
            Ok(digits) if (b'1'..=b'6').all(|digit| digits.contains(&digit)) => {
                *self.0 = digits.map(|digit| digit - b'0');
                Ok(())
            }
            _ => {
                let choices = "123456, 123546, …".into();
                Err(Cause::BadChoice { name: key.into(), text: snippet(text), choices }.into())
            }
        }
    }
}

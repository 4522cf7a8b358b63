//! What a player can show.

use crate::settings::Named;

named! {
    Gesture {
        Iq = "IQ",
        Attack1 = "ATTACK1",
        Attack2 = "ATTACK2",
        Attack3 = "ATTACK3",
        Defend1 = "DEFEND1",
        Defend2 = "DEFEND2",
        Defend3 = "DEFEND3",
    }
}

impl Gesture {
    /// The level of an attack; 0 for anything else.
    pub fn attack(self) -> u8 {
        match self as u8 {
            level @ 1..=3 => level,
            _ => 0,
        }
    }

    /// The level of a defence; 0 for anything else.
    pub fn defence(self) -> u8 {
        (self as u8).saturating_sub(3)
    }
}

/// Gestures run together, as the problem writes them.
pub fn spell(gestures: &[Gesture]) -> String {
    gestures.iter().map(|gesture| gesture.name()).collect()
}

//! What a player can show.

use crate::base::settings::Named;

named! {
    #[derive(serde::Deserialize)]
    Gesture {
        /// Charges: gains 1 energy, and dies to any attack.
        Iq = "IQ",
        Attack1 = "ATTACK1",
        /// 双杀, the middle attack.
        Attack2 = "ATTACK2",
        /// 手雷, the grenade.
        Attack3 = "ATTACK3",
        Defend1 = "DEFEND1",
        /// Stops `ATTACK2`, and by our reading the lower one.
        Defend2 = "DEFEND2",
        /// Stops the grenade, and by our reading every attack.
        Defend3 = "DEFEND3",
    }
}

impl Gesture {
    /// The level of an attack; 0 for anything else.
    pub fn attack(self) -> u8 {
        match self {
            Gesture::Attack1 => 1,
            Gesture::Attack2 => 2,
            Gesture::Attack3 => 3,
            _ => 0,
        }
    }

    /// The level of a defence; 0 for anything else.
    pub fn defence(self) -> u8 {
        match self {
            Gesture::Defend1 => 1,
            Gesture::Defend2 => 2,
            Gesture::Defend3 => 3,
            _ => 0,
        }
    }
}

/// Gestures run together, as the problem writes them.
pub fn spell(gestures: &[Gesture]) -> String {
    gestures.iter().map(|gesture| gesture.name()).collect()
}

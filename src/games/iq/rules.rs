//! The IQ game's rules as a value.

use super::gesture::Gesture;
use super::ming::Ming;
use crate::base::settings::{Bounded, Named, Settings, Visitor};

named! {
    DefenceCost {
        /// Whether or not it blocks: our reading.
        Always = "always",
        /// Only if it stops an attack.
        OnBlock = "on-block",
        /// A known mistake, since the sample shows otherwise.
        Never = "never",
    }
}

named! {
    Cover {
        /// Its own level and any below: our reading.
        AndLower = "and-lower",
        /// A lower attack gets through.
        OwnLevel = "own-level",
    }
}

named! {
    Overspend {
        /// It takes effect, and energy goes below zero: our reading.
        Debt = "debt",
        /// It takes effect, and energy stops at zero.
        Floor = "floor",
        /// Ming passes over a rule that he cannot pay for.
        Skip = "skip",
    }
}

/// The preset in which defences cost 0, 1 and 2.
pub(super) const SCHOOLYARD: &str = "defend1-cost:0";

/// Each preset as a link holds it.
pub const PRESETS: [(&str, &str); 3] = [
    ("ours", ""),
    ("schoolyard", SCHOOLYARD),
    ("simple", "attack2:off,defend1-cost:0,defend2:off,defend3:off"),
];

/// The IQ game's rules, which default to our reading of the problem.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// Each gesture's cost, by its index. `IQ` costs −1.
    pub costs: [i32; 7],
    /// Whether each gesture is in the game. No link can switch `IQ` off.
    pub allowed: [bool; 7],
    pub defence_cost: DefenceCost,
    pub cover: Cover,
    /// What overspending does. The problem says only that nobody is disqualified.
    pub overspend: Overspend,
    /// Ming answers every gesture given, even after the first kill.
    pub play_on: bool,
    pub ming: Ming,
    /// A known mistake: Hong's gesture counts into her energy before Ming chooses.
    pub peeks: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Rules {
            costs: [-1, 1, 2, 3, 1, 1, 2],
            allowed: [true; 7],
            defence_cost: DefenceCost::Always,
            cover: Cover::AndLower,
            overspend: Overspend::Debt,
            play_on: false,
            ming: Ming::default(),
            peeks: false,
        }
    }
}

impl Rules {
    pub fn cost(&self, gesture: Gesture) -> i32 {
        let free = gesture.defence() > 0 && self.defence_cost == DefenceCost::Never;
        if free { 0 } else { self.costs[gesture.index()] }
    }

    /// Whether the gesture is in the game at all, whatever it costs.
    pub fn allows(&self, gesture: Gesture) -> bool {
        self.allowed[gesture.index()]
    }

    /// Whether `energy` pays for `gesture`. A free gesture can be played even in debt.
    pub fn can_pay(&self, energy: i32, gesture: Gesture) -> bool {
        self.cost(gesture) <= energy.max(0)
    }

    /// The allowed gestures, `IQ` first.
    pub fn gestures(&self) -> impl Iterator<Item = Gesture> {
        Gesture::ALL.iter().copied().filter(|&gesture| self.allows(gesture))
    }

    /// The allowed gestures that `energy` pays for.
    pub fn affordable(&self, energy: i32) -> impl Iterator<Item = Gesture> {
        self.gestures().filter(move |&gesture| self.can_pay(energy, gesture))
    }
}

impl Settings for Rules {
    const GAME: &str = "iq";

    fn visit(&mut self, visitor: &mut Visitor) {
        for gesture in &Gesture::ALL[1..] {
            let (key, index) = (gesture.name().to_ascii_lowercase(), gesture.index());
            let least = gesture.attack().min(1).into();
            visitor(&key, &mut self.allowed[index]);
            visitor(&(key + "-cost"), &mut Bounded(&mut self.costs[index], least, 5));
        }
        visitor("defence-cost", &mut self.defence_cost);
        visitor("cover", &mut self.cover);
        visitor("overspend", &mut self.overspend);
        visitor("play-on", &mut self.play_on);
        visitor("peeks", &mut self.peeks);
        self.ming.visit(visitor);
    }
}

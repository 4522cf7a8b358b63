//! Opponents who go by a few rules, for a player to discover.

use super::gesture::Gesture::{self, *};
use super::rules::Rules;
use super::turn::Position;

named! {
    /// Each has the sentences `opponent-<name>` and `habit-<name>-rules`, a line for each rule.
    IqHabit {
        /// Goes by the turn's number.
        Drummer = "drummer",
        /// Goes by the other player's last gesture.
        Copycat = "copycat",
        /// Goes by his own energy.
        Hothead = "hothead",
        /// Goes by the other player's energy.
        Turtle = "turtle",
        /// Goes by several of these.
        Fox = "fox",
    }
}

/// All that a player knows when choosing a gesture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Situation {
    /// The coming turn, from 1.
    pub turn: u32,
    pub mine: i32,
    pub theirs: i32,
    pub their_last: Option<Gesture>,
}

impl Situation {
    /// What whoever is in Ming's seat knows at `position`, which the first of Hong's `gestures` led to.
    pub fn for_ming(position: &Position, gestures: &[Gesture]) -> Situation {
        let Position { turns, ming, hong, .. } = *position;
        let their_last = gestures[..turns as usize].last().copied();
        Situation { turn: turns + 1, mine: ming, theirs: hong, their_last }
    }
}

impl IqHabit {
    /// The gesture of the first rule that fits and that he can pay for, with that rule's number from
    /// 1. If there is none, he charges.
    pub fn choose(self, rules: &Rules, situation: Situation) -> (Gesture, Option<u8>) {
        let Situation { turn, mine, theirs, their_last } = situation;
        let they_charged = their_last == Some(Iq);
        let they_defended = their_last.is_some_and(|gesture| gesture.defence() > 0);
        let when = |fits: bool, gesture: Gesture| fits.then_some(gesture);
        let wishes: &[Option<Gesture>] = match self {
            IqHabit::Hothead => &[when(mine >= 1, Attack1), Some(Iq)],
            IqHabit::Copycat => {
                &[when(they_charged, Attack1), when(they_charged, Defend1), their_last, Some(Iq)]
            }
            IqHabit::Drummer => &[
                when(turn % 2 == 1, Iq),
                when(turn % 4 == 2, Attack1),
                when(turn % 4 == 0, Defend2),
            ],
            IqHabit::Turtle => &[
                when(theirs >= 3, Defend3),
                when(theirs == 2, Attack1),
                when(theirs == 1, Defend1),
                Some(Iq),
            ],
            IqHabit::Fox => &[
                when(theirs >= 3, Defend3),
                when(they_defended, Attack2),
                when(mine >= theirs, Attack1),
                Some(Iq),
            ],
        };
        let can_show = |&gesture: &Gesture| rules.allows(gesture) && rules.can_pay(mine, gesture);
        let mut numbered = (1..).zip(wishes);
        let chosen =
            numbered.find_map(|(number, wish)| Some((wish.filter(can_show)?, Some(number))));
        chosen.unwrap_or((Iq, None))
    }
}

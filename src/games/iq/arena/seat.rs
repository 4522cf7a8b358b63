//! Who may sit down to a match. The referee knows each only as a [`Seat`].

use super::foul::FoulCause;
use super::referee::{best_play, rules};
use crate::base::random::{Random, hash};
use crate::base::settings::Named;
use crate::games::iq::{Gesture, IqHabit, Overspend, Position, Rules, Situation};
use serde::{Deserialize, Serialize};

/// A seat is told only of turns that are over, so neither can see the other's choice.
pub trait Seat {
    fn choose(&mut self, situation: Situation) -> Reply;
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply {
    /// `code` is as in `arena.h`, if it is a gesture's at all.
    Returned {
        code: i32,
        #[cfg_attr(target_arch = "wasm32", tsify(optional))]
        line: Option<u32>,
    },
    Fouled {
        cause: FoulCause,
        #[cfg_attr(target_arch = "wasm32", tsify(optional))]
        line: Option<u32>,
    },
    /// A person has yet to choose, so the match stops here.
    Waiting,
}

impl From<Gesture> for Reply {
    fn from(gesture: Gesture) -> Reply {
        Reply::Returned { code: code_of(Some(gesture)), line: None }
    }
}

/// As in `arena.h`, where `NONE` is 0.
pub(super) fn code_of(gesture: Option<Gesture>) -> i32 {
    gesture.map_or(0, |gesture| gesture.index() as i32 + 1)
}

pub(super) fn gesture_of(code: i32) -> Option<Gesture> {
    Gesture::ALL.get(usize::try_from(code).ok()?.checked_sub(1)?).copied()
}

/// The arguments of `choose`, with `their_last` as its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Call(pub u32, pub i32, pub i32, pub i32);

impl From<Situation> for Call {
    fn from(Situation { turn, mine, theirs, their_last }: Situation) -> Call {
        Call(turn, mine, theirs, code_of(their_last))
    }
}

/// The seed of `player`'s chance against `opponent`, whoever else takes part. `leitai.h` multiplies
/// a seed within an `int`, so it is kept small.
pub fn seat_seed(seed: u32, player: &str, opponent: &str) -> u32 {
    let key = hash(format!("{seed}\0{player}\0{opponent}").as_bytes());
    Random::new(key, 0).below(1 << 21)
}

named! {
    /// The opponents of the IQ levels, in the order of the ladder.
    #[derive(Deserialize)]
    HousePlayer {
        Ming = "ming",
        Hothead = "hothead",
        Copycat = "copycat",
        Drummer = "drummer",
        Turtle = "turtle",
        Fox = "fox",
        Solver = "solver",
    }
}

impl HousePlayer {
    /// Nothing for the solver, who draws lots.
    pub(super) fn fixed_gesture(self, situation: Situation) -> Option<Gesture> {
        let habit = match self {
            HousePlayer::Ming => return Some(mings_gesture(situation)),
            HousePlayer::Hothead => IqHabit::Hothead,
            HousePlayer::Copycat => IqHabit::Copycat,
            HousePlayer::Drummer => IqHabit::Drummer,
            HousePlayer::Turtle => IqHabit::Turtle,
            HousePlayer::Fox => IqHabit::Fox,
            HousePlayer::Solver => return None,
        };
        Some(habit.choose(rules(), situation).0)
    }
}

/// A debt is a foul here, so Ming passes over a rule that he cannot pay for.
fn mings_gesture(Situation { turn, mine, theirs, their_last }: Situation) -> Gesture {
    let hong_charged = their_last == Some(Gesture::Iq);
    let position = Position { turns: turn - 1, ming: mine, hong: theirs, hong_charged };
    position.ming_chooses(&Rules { overspend: Overspend::Skip, ..rules().clone() }).0
}

pub struct HouseSeat {
    player: HousePlayer,
    random: Random,
}

impl HouseSeat {
    pub fn new(player: HousePlayer, seed: u32) -> HouseSeat {
        HouseSeat { player, random: Random::new(seed.into(), 0) }
    }
}

impl Seat for HouseSeat {
    fn choose(&mut self, situation: Situation) -> Reply {
        let drawn = || best_play().draw(situation.mine, situation.theirs, &mut self.random);
        self.player.fixed_gesture(situation).unwrap_or_else(drawn).into()
    }
}

/// The gestures that a person has chosen so far, over all of a match's games.
pub struct PersonSeat(pub std::vec::IntoIter<Gesture>);

impl Seat for PersonSeat {
    fn choose(&mut self, _: Situation) -> Reply {
        self.0.next().map_or(Reply::Waiting, Reply::from)
    }
}

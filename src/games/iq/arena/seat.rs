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
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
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

pub struct HouseSeat {
    player: HousePlayer,
    rules: Rules,
    random: Random,
}

impl HouseSeat {
    pub fn new(player: HousePlayer, seed: u32) -> HouseSeat {
        // A debt is a foul here, so Ming passes over a rule that he cannot pay for.
        let rules = Rules { overspend: Overspend::Skip, ..rules().clone() };
        HouseSeat { player, rules, random: Random::new(seed.into(), 0) }
    }
}

impl Seat for HouseSeat {
    fn choose(&mut self, situation: Situation) -> Reply {
        let Situation { turn, mine, theirs, their_last } = situation;
        let by_habit = |habit: IqHabit| habit.choose(&self.rules, situation).0;
        Reply::from(match self.player {
            HousePlayer::Ming => {
                let hong_charged = their_last == Some(Gesture::Iq);
                let position = Position { turns: turn - 1, ming: mine, hong: theirs, hong_charged };
                position.ming_chooses(&self.rules).0
            }
            HousePlayer::Hothead => by_habit(IqHabit::Hothead),
            HousePlayer::Copycat => by_habit(IqHabit::Copycat),
            HousePlayer::Drummer => by_habit(IqHabit::Drummer),
            HousePlayer::Turtle => by_habit(IqHabit::Turtle),
            HousePlayer::Fox => by_habit(IqHabit::Fox),
            HousePlayer::Solver => best_play().draw(mine, theirs, &mut self.random),
        })
    }
}

/// The gestures that a person has chosen so far, over all of a match's games.
pub struct PersonSeat(pub std::vec::IntoIter<Gesture>);

impl Seat for PersonSeat {
    fn choose(&mut self, _: Situation) -> Reply {
        self.0.next().map_or(Reply::Waiting, Reply::from)
    }
}

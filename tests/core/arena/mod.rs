//! The arena, held to a second referee that knows only the written rules.

mod advice;
mod referee;
mod tournament;

use leitai::iq::Situation;
use leitai::iq::arena::{Call, HousePlayer, HouseSeat, MatchRecord, Reply, Seat, play_match};

// As in arena.h.
const IQ: i32 = 1;
const ATTACK1: i32 = 2;
const ATTACK2: i32 = 3;
const ATTACK3: i32 = 4;
const DEFEND1: i32 = 5;

/// A bot, as its `choose`.
struct Bot<F>(F);

impl<F: FnMut(Call) -> i32> Seat for Bot<F> {
    fn choose(&mut self, situation: Situation) -> Reply {
        Reply::Returned { code: self.0(situation.into()), line: None }
    }
}

fn against(player: HousePlayer, seat: &mut dyn Seat) -> MatchRecord {
    play_match([seat, &mut HouseSeat::new(player, 1)])
}

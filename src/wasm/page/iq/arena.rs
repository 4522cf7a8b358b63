//! The arena's matches, and what they come to.

use crate::base::refusal::Refusal;
use crate::base::settings::{Named, Settings};
use crate::games::iq::arena::{
    self, BotLimits, Bout, Call, Challenger, HousePlayer, HouseSeat, MatchRecord, PersonSeat,
    PlayedMatch, Reply, Seat, SeatedMatch, Tally, Tournament, Weakness, WinningTurn,
};
use crate::games::iq::{Gesture, Situation, Standoff};
use crate::judge::source::Language;
use crate::problem::TestFile;
use crate::wasm::{arguments, js};
use js_sys::Function;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ArenaInfo {
    /// The game's rules, as a link holds them.
    rules: String,
    games: usize,
    turns: usize,
    most_bots: usize,
    limits: BotLimits,
    ladder: &'static [HousePlayer],
    libraries: Vec<TestFile>,
}

#[wasm_bindgen(js_name = arenaInfo)]
pub fn arena_info() -> Ts<ArenaInfo> {
    js(&ArenaInfo {
        rules: arena::rules().to_link(),
        games: arena::GAMES_A_MATCH,
        turns: arena::TURNS_A_GAME,
        most_bots: arena::MOST_BOTS,
        limits: arena::BOT_LIMITS,
        ladder: HousePlayer::ALL,
        libraries: arena::bot_libraries(),
    })
}

/// Whoever takes a seat.
#[derive(Deserialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Occupant {
    Bot,
    House { player: HousePlayer, seed: u32 },
    Person { gestures: Vec<Gesture> },
    Challenger { studied: Vec<SeatedMatch> },
}

struct BotSeat<'a> {
    seat: usize,
    call_bot: &'a Function,
}

impl Seat for BotSeat<'_> {
    fn choose(&mut self, situation: Situation) -> Reply {
        let call = js(&Call::from(situation)).js_value();
        match self.call_bot.call2(&JsValue::NULL, &self.seat.into(), &call) {
            Ok(reply) => arguments(Ts::new_unchecked(reply)),
            Err(error) => wasm_bindgen::throw_val(error),
        }
    }
}

#[wasm_bindgen(js_name = playMatch)]
pub fn play_match(
    first: Ts<Occupant>,
    second: Ts<Occupant>,
    #[wasm_bindgen(unchecked_param_type = "(seat: number, call: Call) => Reply")]
    call_bot: &Function,
) -> Ts<MatchRecord> {
    let seat = |seat: usize, occupant: Ts<Occupant>| -> Box<dyn Seat> {
        match arguments(occupant) {
            Occupant::Bot => Box::new(BotSeat { seat, call_bot }),
            Occupant::House { player, seed } => Box::new(HouseSeat::new(player, seed)),
            Occupant::Person { gestures } => Box::new(PersonSeat(gestures.into_iter())),
            Occupant::Challenger { studied } => Box::new(Challenger::new(&studied)),
        }
    };
    js(&arena::play_match([&mut *seat(0, first), &mut *seat(1, second)]))
}

#[wasm_bindgen(js_name = seatSeed)]
pub fn seat_seed(seed: u32, player: &str, opponent: &str) -> u32 {
    arena::seat_seed(seed, player, opponent)
}

#[wasm_bindgen(js_name = boutsOf)]
pub fn bouts_of(record: Ts<MatchRecord>) -> Vec<Ts<Bout>> {
    arguments(record).bouts().map(|bout| js(&bout)).collect()
}

#[wasm_bindgen(js_name = tallyOf)]
pub fn tally_of(played: Ts<SeatedMatch>) -> Ts<Tally> {
    let SeatedMatch { record, seat } = arguments(played);
    js(&record.tallies()[seat])
}

#[wasm_bindgen(js_name = weaknessOf)]
pub fn weakness_of(played: Ts<SeatedMatch>) -> Option<Ts<Weakness>> {
    let SeatedMatch { record, seat } = arguments(played);
    Weakness::of(&record, seat).as_ref().map(js)
}

/// It is empty against best play.
#[wasm_bindgen(js_name = wayToWin)]
pub fn way_to_win(player: Ts<HousePlayer>, ladder: Vec<Ts<SeatedMatch>>) -> Vec<Ts<WinningTurn>> {
    let ladder: Vec<_> = ladder.into_iter().map(arguments).collect();
    arena::way_to_win(arguments(player), &ladder).iter().map(js).collect()
}

/// All that a bot was asked up to the end of one game, so that it can be run again alone.
#[derive(Serialize, Tsify)]
pub struct BotCalls {
    /// In the games before that one.
    earlier: Vec<Call>,
    shown: Vec<Call>,
    /// What the `shown` calls returned, but for one in the turn of a foul.
    codes: Vec<i32>,
}

#[wasm_bindgen(js_name = botCalls)]
pub fn bot_calls(played: Ts<SeatedMatch>, game: usize) -> Option<Ts<BotCalls>> {
    let SeatedMatch { record, seat } = arguments(played);
    let earlier = record.bouts().take(game).flat_map(|bout| bout.calls(seat)).collect();
    let bout = record.bouts().nth(game)?;
    Some(js(&BotCalls { earlier, shown: bout.calls(seat), codes: bout.codes(seat) }))
}

#[wasm_bindgen(js_name = checkBotCount)]
pub fn check_bot_count(bots: usize) -> Result<(), Refusal> {
    arena::check_bot_count(bots)
}

#[wasm_bindgen(js_name = tournamentOf)]
pub fn tournament_of(entrants: usize, matches: Vec<Ts<PlayedMatch>>) -> Ts<Tournament> {
    js(&Tournament::new(entrants, &matches.into_iter().map(arguments).collect::<Vec<_>>()))
}

/// Best play's choice at these energies, under the arena's rules.
#[wasm_bindgen(js_name = arenaStandoff)]
pub fn arena_standoff(mine: i32, theirs: i32) -> Ts<Standoff> {
    js(&arena::best_play().standoff(mine, theirs))
}

#[wasm_bindgen(js_name = botName)]
pub fn bot_name(source: &str) -> Option<String> {
    arena::bot_name(source)
}

#[wasm_bindgen(js_name = withBotName)]
pub fn with_bot_name(language: Ts<Language>, source: &str, name: &str) -> String {
    arena::with_bot_name(arguments(language), source, name)
}

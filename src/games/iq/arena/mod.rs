//! The arena, where bots play the IQ game against each other. docs/arena.md has its rules.

mod bot;
mod challenger;
mod foul;
mod record;
mod referee;
mod seat;
mod tournament;
mod way_to_win;
mod weakness;

pub use bot::{ARENA_NAME, BOT_LIMITS, BotLimits, bot_libraries, bot_name, is_bot, with_bot_name};
pub use challenger::Challenger;
pub use foul::{Foul, FoulCause};
pub use record::{Bout, MatchRecord, SeatedMatch, Tally};
pub use referee::{GAMES_A_MATCH, TURNS_A_GAME, best_play, play_match, rules};
pub use seat::{Call, HousePlayer, HouseSeat, PersonSeat, Reply, Seat, seat_seed};
pub use tournament::{MOST_BOTS, PlayedMatch, Tournament, check_bot_count};
pub use way_to_win::{WinningTurn, way_to_win};
pub use weakness::Weakness;

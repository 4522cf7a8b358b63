//! Rules files, and the values of a link that the core parses.
#![no_main]

use leitai::game::GAMES;
use leitai::settings::Settings;
use leitai::zombies::{self, BoardKind, Game, Seat, Strategy};
use leitai::{duel, iq};

fn round_trip<R: Settings + std::fmt::Debug>(text: &str) {
    if let Ok(rules) = R::from_file(text).or_else(|_| R::from_link(text)) {
        assert_eq!(R::from_file(&rules.to_file()), Ok(rules));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<duel::Rules>(text);
    round_trip::<iq::Rules>(text);
    // Describing rules plays the sample under them.
    for format in GAMES.iter().filter_map(|game| game.rules()) {
        let _ = format.describe(&format.link_from_file(text).unwrap_or(text.into()));
    }
    let board = zombies::generate(BoardKind::Digits, 5, 1).unwrap();
    let _ = board.clone().edited(text);
    let _ = Game::new(board).follow(text, Seat::Second, Strategy::Kills);
});

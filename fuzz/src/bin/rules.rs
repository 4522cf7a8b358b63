//! Rules files, and the values of a link that the core parses.
#![no_main]

use leitai::settings::Settings;
use leitai::zombies::{self, BoardKind, Game, Seat, Strategy};
use leitai::{duel, iq};

fn parse<R: Settings + std::fmt::Debug>(text: &str) -> Option<R> {
    let rules = R::from_file(text).or_else(|_| R::from_link(text)).ok()?;
    assert_eq!(R::from_file(&rules.to_file()).as_ref(), Ok(&rules));
    Some(rules)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    parse(text).map(|rules| duel::sample_holds(&rules));
    parse(text).map(|rules| iq::sample_holds(&rules));
    let board = zombies::generate(BoardKind::Digits, 5, 1).unwrap();
    let _ = board.clone().edited(text);
    let _ = Game::new(board).follow(text, Seat::Second, Strategy::Kills);
});

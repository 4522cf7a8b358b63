//! The model solutions that the page shows.

#![cfg(unix)]

use crate::{Folder, summary};

const GAMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/games");
/// What fits a projector beside the stage.
const COLUMNS: usize = 52;

/// The game, the file's name and its text.
fn solutions() -> Vec<(&'static str, &'static str, String)> {
    let read = |game, name| std::fs::read_to_string(format!("{GAMES}/{game}/{name}")).unwrap();
    let of = |game| ["solution.cpp", "solution.py"].map(|name| (game, name, read(game, name)));
    ["duel", "iq", "zombies"].into_iter().flat_map(of).collect()
}

#[test]
fn every_model_solution_passes_with_nothing_to_remark() {
    for (game, name, text) in solutions() {
        let folder = Folder::new();
        folder.write(name, text);
        let entry = &folder.judged(&format!("{game} --each {name} --exact"))[name];
        assert_eq!(summary(entry), "accepted", "{game}/{name}");
    }
}

#[test]
fn every_line_of_a_model_solution_fits_a_projector() {
    for (game, name, text) in solutions() {
        for line in text.lines() {
            let tags = [" en:", " zh-Hans:", " zh-Hant:"];
            let shown = tags.iter().fold(line.to_owned(), |line, tag| line.replace(tag, ""));
            let width: usize = shown.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
            assert!(width <= COLUMNS, "{game}/{name}: {line}");
        }
    }
}

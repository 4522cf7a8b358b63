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

#[test]
fn the_starter_without_a_struct_needs_only_the_steps_to_be_right() {
    let steps = "int x_way = 1, z_way = 1;
        while (n--) {
            if (x_life > 0 && z_life > 0 && x_cell == z_cell) {
                int by_x = (5 * x_force + 5 * x_skill) * (x_life + 10) / 1000;
                x_life -= (2 * z_force + 8 * z_skill) * (z_life + 10) / 1000;
                z_life -= by_x;
            }
            if (x_life > 0) x_cell += x_way = x_cell == 1 ? 1 : x_cell == 19 ? -1 : x_way;
            for (int i = 0; i < 2 && z_life > 0; i++)
                z_cell += z_way = z_cell == 1 ? 1 : z_cell == 19 ? -1 : z_way;
        } //";
    let folder = Folder::new();
    for (name, file) in [("1.c", "starter.plain.c"), ("2.cpp", "starter.plain.cpp")] {
        let starter = std::fs::read_to_string(format!("{GAMES}/duel/{file}")).unwrap();
        assert!(!starter.contains("struct"));
        folder.write(&format!("all/{name}"), starter.replace("// en: Your turn", steps));
    }
    let entries = folder.judged("duel --each all --exact --count 1");
    assert_eq!(entries.values().map(summary).collect::<Vec<_>>(), ["accepted"; 2]);
}

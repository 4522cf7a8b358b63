//! What the compiler cannot check of `src/`. The crates in `tests/layers/` hold its folders in order.

use leitai::game::GAMES;
use std::fs;
use walkdir::WalkDir;

/// Each file's path within `src/`, with its code less its comments and unit tests.
fn sources() -> Vec<(String, String)> {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/src/");
    let paths = WalkDir::new(root).into_iter().map(|entry| entry.unwrap().into_path());
    let source = |path: std::path::PathBuf| {
        let name = path.to_str()?.strip_prefix(root)?.strip_suffix(".rs")?.replace('\\', "/");
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|&line| line != "#[cfg(test)]");
        Some((
            name,
            lines.filter_map(|line| line.split("//").next()).collect::<Vec<_>>().join("\n"),
        ))
    };
    paths.filter_map(source).collect()
}

/// The games that `code` names, other than in declaring a module.
fn games_named(code: &str) -> Vec<&'static str> {
    let words: Vec<_> =
        code.lines().filter(|line| !line.contains("mod ")).flat_map(words).collect();
    let is_named =
        |game: &&str| words.iter().any(|word| word == game || format!("{word}s") == *game);
    GAMES.iter().map(|game| game.name()).filter(is_named).collect()
}

/// The lower-case words of `snake_case`, `kebab-case` and `CamelCase` alike.
fn words(line: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in line.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphabetic() { c } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

#[test]
fn only_a_games_own_files_and_the_list_name_it() {
    for (path, code) in sources().iter().filter(|(path, _)| path != "games/game") {
        for game in games_named(code) {
            assert!(path.split('/').any(|part| part == game), "{path} names {game}");
        }
    }
}

#[test]
fn a_games_name_is_found_however_it_is_spelt() {
    for line in ["use crate::iq;", "struct IqLog;", "const IQ_LIMIT: u8 = 1;", "t!(\"iq-calm\")"] {
        assert_eq!(games_named(line), ["iq"], "{line}");
    }
    assert_eq!(games_named("fn zombie_boards() {}"), ["zombies"]);
}

/// Elsewhere a type may only be marked for the page, by a derive that exists in the wasm alone.
#[test]
fn only_the_wasm_folder_calls_javascript() {
    let crates = ["wasm_bindgen", "js_sys", "web_sys", "JsValue"];
    let sources = sources();
    let users = sources.iter().filter(|(_, code)| crates.iter().any(|name| code.contains(name)));
    let mut folders: Vec<_> = users.filter_map(|(path, _)| path.split('/').next()).collect();
    folders.dedup();
    assert_eq!(folders, ["wasm"]);
}

//! What the command must do for every game in the core's list.

use crate::{Folder, LEITAI};
use leitai::game::GAMES;
use leitai::problem::Interactive;

/// Runs a line that must succeed, and gives what it printed.
fn printed(folder: &Folder, line: &str) -> String {
    let result = folder.run(line);
    assert_eq!(result.code, 0, "{line}: {}{}", result.out, result.err);
    result.out
}

fn games_marked_by_answers() -> impl Iterator<Item = &'static str> {
    let games = GAMES.iter().filter(|game| game.batch().is_some());
    games.map(|game| game.name())
}

fn interactive_games() -> impl Iterator<Item = (&'static str, &'static dyn Interactive)> {
    GAMES.iter().filter_map(|game| Some((game.name(), game.interactive()?)))
}

#[test]
fn every_sample_is_solved_and_traced_in_every_language() {
    for game in GAMES {
        let (folder, name) = (Folder::new(), game.name());
        let solved = game.solve(game.sample(), "").unwrap();
        folder.write("sample", game.sample());
        assert_eq!(printed(&folder, &format!("solve {name} sample")), solved.answer);
        let steps = solved.steps.count();
        for language in ["en", "zh-Hans", "zh-Hant"] {
            let output =
                printed(&folder, &format!("solve {name} sample --trace --lang {language}"));
            let trace = output.strip_suffix(&solved.answer).unwrap();
            assert!(steps > 0 && trace.lines().count() == steps, "{name}: {output}");
        }
    }
}

#[test]
fn every_game_takes_its_own_rules_file_or_says_that_it_has_none() {
    for game in GAMES {
        let (folder, name) = (Folder::new(), game.name());
        let file = game.rules().map(|rules| rules.describe("").unwrap().file);
        folder.write("sample", game.sample()).write("rules", file.as_deref().unwrap_or(""));
        let result = folder.run(&format!("solve {name} sample --rules rules"));
        let expected = if file.is_some() { (0, false) } else { (2, true) };
        assert_eq!((result.code, result.err.contains("no rules")), expected, "{name}");
    }
}

#[test]
fn every_test_set_holds_the_answers_that_solve_gives() {
    for name in GAMES.iter().map(|game| game.name()) {
        let folder = Folder::new();
        printed(&folder, &format!("tests {name} --out set"));
        let cases = folder.path("set").read_dir().unwrap().count() / 2;
        for case in [1, cases] {
            let answer = printed(&folder, &format!("solve {name} set/{case}.in"));
            assert_eq!(answer, folder.read(&format!("set/{case}.out")), "{name}");
        }
    }
}

#[test]
fn dealt_inputs_are_marked_student_by_student() {
    for name in games_marked_by_answers() {
        let folder = Folder::new();
        folder.write("list", "101\n102");
        printed(&folder, &format!("deal {name} --roster list --class-seed 三班 --out dealt"));
        let answer = printed(&folder, &format!("solve {name} dealt/101/in.txt"));
        folder.write("done/101.txt", &answer).write("done/102.txt", &answer);
        printed(&folder, &format!("check {name} dealt/101/in.txt done"));
        let rows = folder.run(&format!("check {name} --dealt 三班 done --json")).json();
        assert_eq!([&rows[0]["verdict"], &rows[1]["verdict"]], ["accepted", "wrong"], "{name}");
    }
}

#[test]
fn our_own_solver_scores_100() {
    let leitai = shell_words::quote(LEITAI);
    for name in games_marked_by_answers() {
        let line = format!("judge {name} --json -- {leitai} solve {name}");
        let entry = &Folder::new().run(&line).json()[0];
        assert!(entry["verdict"] == "accepted" && entry["score"] == 100, "{name}: {entry}");
    }
}

#[test]
fn a_program_that_ignores_the_game_scores_0_and_gets_a_replay() {
    let leitai = shell_words::quote(LEITAI);
    for name in GAMES.iter().map(|game| game.name()) {
        let line = format!("judge {name} --count 1 --json -- {leitai} --version");
        let result = Folder::new().run(&line);
        let entry = &result.json()[0];
        assert!(result.code == 1 && entry["score"] == 0, "{name}: {entry}");
        assert!(entry["link"].as_str().unwrap().starts_with(&format!("index.html#/{name}?")));
    }
}

#[test]
fn an_interactive_game_has_a_header_and_nothing_to_hand_in() {
    for (name, interactive) in interactive_games() {
        let (folder, header) = (Folder::new(), interactive.libraries().remove(0));
        printed(&folder, &format!("header {name} --save"));
        assert_eq!(folder.read(&header.name), header.text);
        for (line, says) in [
            (format!("check {name} in out"), "cannot be"),
            (format!("deal {name} --roster list --class-seed 1 --out dealt"), "cannot be"),
            (format!("tests {name} --format hydro --out set"), "--format plain"),
            (format!("tests {name} --rules rules --out set"), "no rules"),
        ] {
            let result = folder.run(&line);
            assert!(result.code == 2 && result.err.contains(says), "{line}: {}", result.err);
        }
    }
}

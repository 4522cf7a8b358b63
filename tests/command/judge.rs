#![cfg(unix)]

use crate::Desk;
use serde_json::{Value, json};
use std::process::Command;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");
/// Generous, so that a busy machine changes no verdict.
const PATIENT: &str = "--time-limit 60000";

/// Builds a program of ours beside the header that the command prints, and judges it.
fn judged(game: &str, compiler: &str, source: &str, flags: &[&str], limits: &str) -> Value {
    let desk = Desk::new();
    desk.write("lib1859.h", desk.run("header").out);
    let mut build = Command::new(compiler);
    build
        .args(["-O1", "-Wall", "-Werror", "-I.", "-o", "program", &format!("{PROGRAMS}/{source}")])
        .args(flags);
    assert!(build.current_dir(desk.path("")).status().unwrap().success());
    let ran = desk.run(&format!("judge {game} --json {limits} -- ./program"));
    let result = ran.json()[0].clone();
    assert_eq!(ran.code, i32::from(result["verdict"] != "accepted"));
    result
}

#[test]
fn duel_and_iq_programs_are_diagnosed() {
    for (game, flags, verdict, mistakes) in [
        ("duel", &[][..], "accepted", json!([])),
        ("duel", &["-DFILES"], "accepted", json!([])),
        ("duel", &["-DFILES", "-DTURN_FIRST"], "wrong", json!([["wall-turn-first"]])),
        ("duel", &["-DFLOOD"], "output-limit", json!([])),
        ("duel", &["-DFILES", "-DFLOOD"], "output-limit", json!([])),
        ("iq", &[], "accepted", json!([])),
        ("iq", &["-DPEEKS"], "wrong", json!([["peeks"]])),
    ] {
        let result = judged(game, "g++", &format!("{game}.cpp"), flags, PATIENT);
        assert_eq!(
            (&result["verdict"], &result["mistakes"]),
            (&json!(verdict), &mistakes),
            "{flags:?}"
        );
        assert_eq!(result["link"].is_string(), verdict != "accepted");
    }
}

#[test]
fn right_zombie_solutions_score_100_in_c_and_cpp_and_python() {
    for compiler in ["gcc", "g++"] {
        assert_eq!(judged("zombies", compiler, "zombies.c", &[], PATIENT)["score"], 100);
    }
    let ran = Desk::new().run(&format!("judge zombies {PATIENT} -- python3 {PROGRAMS}/zombies.py"));
    assert!(
        ran.code == 0 && ran.out.contains("100 / 100") && ran.err.contains("[12/12]"),
        "{}",
        ran.err
    );
    assert_eq!(judged("zombies", "g++", "zombies.c", &["-DSMALL_ONLY"], PATIENT)["score"], 30);
}

#[test]
fn each_way_to_fail_the_zombie_game_has_its_verdict() {
    for verdict in [
        "wrong",
        "not-started",
        "cell-out-of-range",
        "pick-out-of-range",
        "repeated-pick",
        "early-exit",
        "crash",
        "time-limit",
        "output-limit",
        "bad-line",
    ] {
        let flag = format!("-D{}", verdict.to_uppercase().replace('-', "_"));
        let limits = if verdict == "time-limit" { "--time-limit 100" } else { PATIENT };
        let result = judged("zombies", "g++", "zombies.c", &[&flag], limits);
        assert_eq!((&result["cases"], &result["score"]), (&json!(vec![verdict; 12]), &json!(0)));
        assert!(result["link"].as_str().unwrap().starts_with("index.html#/zombies?n=8&seed="));
    }
}

#[test]
fn a_folder_of_sources_is_built_and_marked() {
    let desk = Desk::new();
    let source = include_str!("../programs/duel.cpp");
    desk.write("all/15010101 $(x).cpp", source)
        .write("all/15010102.cpp", format!("#define TURN_FIRST\n{source}"))
        .write("all/15010103.cpp", "int main( {");
    let ran = desk.run(&format!(
        "judge duel {PATIENT} --each all --build 'g++ {{src}} -o {{exe}}' --csv marks.csv"
    ));
    let verdicts: Vec<_> = desk
        .read("marks.csv")
        .lines()
        .map(|row| row.split(',').nth(2).unwrap().to_owned())
        .collect();
    assert_eq!(
        (ran.code, verdicts),
        (1, ["Verdict", "Right", "Wrong", "Did not build"].map(String::from).into())
    );
    assert!(ran.out.contains("Turns before the wall  1"), "{}", ran.out);
    assert_eq!(desk.run("judge duel -- ./absent").code, 2);
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_is_left_behind() {
    let desk = Desk::new();
    let pids = desk.path("pids");
    // One child stays in the program's group and one leaves it; then the program ends, or hangs.
    for (ending, limit) in [("true", 60_000), ("sleep 60", 300)] {
        desk.write(
            "spawn.sh",
            format!(
                "sleep 60 & echo $! >> {0}\nsetsid sleep 60 & echo $! >> {0}\n{ending}\n",
                pids.display()
            ),
        );
        assert_eq!(
            desk.run(&format!("judge iq --count 1 --time-limit {limit} -- sh spawn.sh")).code,
            1
        );
    }
    let pids = desk.read("pids");
    assert!(pids.lines().count() >= 2);
    assert!(pids.lines().all(|pid| !std::path::Path::new("/proc").join(pid).exists()));
}

#[test]
fn the_header_can_be_saved_without_a_redirection() {
    let desk = Desk::new();
    assert_eq!(desk.run("header --save").out, "");
    assert_eq!(desk.read("lib1859.h"), desk.run("header").out);
}

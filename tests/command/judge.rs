#![cfg(unix)]

use crate::{Folder, PROGRAMS};
use serde_json::{Value, json};
use std::process::Command;

/// Builds a program of ours beside the header that the command prints, and judges it.
fn judged(game: &str, compiler: &str, source: &str, flags: &[&str], limits: &str) -> Value {
    let folder = Folder::new();
    folder.write("lib1859.h", folder.run("header").out);
    let mut build = Command::new(compiler);
    build
        .args(["-O1", "-Wall", "-Werror", "-I.", "-o", "program", &format!("{PROGRAMS}/{source}")])
        .args(flags);
    assert!(build.current_dir(folder.path("")).status().unwrap().success());
    let result = folder.run(&format!("judge {game} --json {limits} -- ./program"));
    let entry = result.json()[0].clone();
    assert_eq!(result.code, i32::from(entry["verdict"] != "accepted"));
    entry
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
        let result = judged(game, "g++", &format!("{game}.cpp"), flags, "");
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
        assert_eq!(judged("zombies", compiler, "zombies.c", &[], "")["score"], 100);
    }
    let result = Folder::new().run(&format!("judge zombies -- python3 {PROGRAMS}/zombies.py"));
    assert!(
        result.code == 0 && result.out.contains("100 / 100") && result.err.contains("[12/12]"),
        "{}",
        result.err
    );
    assert_eq!(judged("zombies", "g++", "zombies.c", &["-DSMALL_ONLY"], "")["score"], 30);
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
        let limits = if verdict == "time-limit" { "--time-limit 100" } else { "" };
        let result = judged("zombies", "g++", "zombies.c", &[&flag], limits);
        assert_eq!((&result["cases"], &result["score"]), (&json!(vec![verdict; 12]), &json!(0)));
        assert!(result["link"].as_str().unwrap().starts_with("index.html#/zombies?n=8&seed="));
    }
}

#[test]
fn a_folder_of_sources_is_built_and_marked() {
    let folder = Folder::new();
    let source = include_str!("../programs/duel.cpp");
    folder
        .write("all/15010101 $(x).cpp", source)
        .write("all/15010102.cpp", format!("#define TURN_FIRST\n{source}"))
        .write("all/15010103.cpp", "int main( {");
    let result = folder.run("judge duel --each all --build 'g++ {src} -o {exe}' --csv marks.csv");
    let verdicts: Vec<_> = folder
        .read("marks.csv")
        .lines()
        .map(|row| row.split(',').nth(2).unwrap().to_owned())
        .collect();
    assert_eq!(
        (result.code, verdicts),
        (1, ["Verdict", "Right", "Wrong", "Does not compile"].map(String::from).into())
    );
    assert!(result.out.contains("Turns before the wall  1"), "{}", result.out);
    assert_eq!(folder.run("judge duel -- ./absent").code, 2);
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_is_left_behind() {
    let folder = Folder::new();
    let pids = folder.path("pids");
    // One child stays in the program's group and one leaves it; then the program ends, or hangs.
    for (ending, limit) in [("true", 60_000), ("sleep 60", 300)] {
        folder.write(
            "spawn.sh",
            format!(
                "sleep 60 & echo $! >> {0}\nsetsid sleep 60 & echo $! >> {0}\n{ending}\n",
                pids.display()
            ),
        );
        assert_eq!(
            folder
                .run(&format!(
                    "judge iq --count 1 --time-limit {limit} --no-sandbox -- sh spawn.sh"
                ))
                .code,
            1
        );
    }
    let pids = folder.read("pids");
    assert!(pids.lines().count() >= 2);
    assert!(pids.lines().all(|pid| !std::path::Path::new("/proc").join(pid).exists()));
}

#[test]
fn the_output_limit_counts_all_that_is_written_in_the_folder() {
    let folder = Folder::new();
    let flood = "head -c 3000 /dev/zero";
    for (game, solution) in [
        ("duel", "leitai solve duel".into()),
        ("zombies", format!("python3 {PROGRAMS}/zombies.py")),
    ] {
        for (writes, verdict) in [
            (format!("mkdir -p a/b; {flood} > a/b/log"), "output-limit"),
            (format!("{flood} >> in.txt"), "output-limit"),
            (format!("{flood} > log; sleep 600"), "output-limit"),
            ("mkdir a; head -c 2048 /dev/zero > a/log".into(), "accepted"),
        ] {
            folder.write("run.sh", format!("{writes}\nexec {solution}"));
            let result =
                folder.run(&format!("judge {game} --count 1 --json --output-limit 2 -- sh run.sh"));
            // The largest boards alone take more than 2 KiB of picks.
            assert_eq!(result.json()[0]["cases"][0], verdict, "{game}: {writes}");
        }
    }
}

#[test]
fn a_program_must_keep_to_one_reading_for_its_points() {
    let folder = Folder::new();
    folder.write("other.rules", "leitai-rules 1\ngame: iq\noverspend: skip\n");
    let other = format!("leitai solve iq in.txt --rules {}", folder.path("other.rules").display());
    folder.write("keeps.sh", &other).write(
        "wavers.sh",
        format!("if [ $(($(wc -c < in.txt) % 2)) = 0 ]; then {other}; else leitai solve iq; fi"),
    );
    let judged = |script: &str| {
        let result =
            folder.run(&format!("judge iq --any-reading --count 60 --json -- sh {script}"));
        let entry = result.json()[0].clone();
        (result.code, entry["verdict"].clone(), entry["score"] == 100)
    };
    assert_eq!(judged("keeps.sh"), (0, json!("other-reading"), true));
    assert_eq!(judged("wavers.sh"), (1, json!("wrong"), false));
}

//! Programs as beginners write them: what is let pass with a note, and what must not pass.

#![cfg(unix)]

use crate::{Folder, summary};

const DUEL: &str = include_str!("../programs/duel.cpp");
const IQ: &str = include_str!("../programs/iq.cpp");
const BY_LANGUAGE: &str = "";
const OWN_BUILD: &str = "--build 'g++ {src} -o {exe}'";

/// The duel's solution, with `top` above it and `start` as the first statements of `main`, on line 6.
fn duel(top: &str, start: &str) -> String {
    format!("{top}\n{}", DUEL.replace("int main() {", &format!("int main() {{ {start}")))
}

/// Judges the sources in each of the `ways`, and compares the summary of each with the one expected.
fn assert_judged(game: &str, ways: &[&str], sources: &[(&str, String, &str)]) {
    let folder = Folder::new();
    for (name, source, _) in sources {
        folder.write(&format!("作业/{name}"), source);
    }
    for way in ways {
        let entries = folder.judged(&format!("{game} --each 作业 --count 1 {way}"));
        let found: Vec<_> =
            sources.iter().map(|(name, ..)| (name, summary(&entries[*name]))).collect();
        let expected: Vec<_> =
            sources.iter().map(|(name, _, summary)| (name, summary.to_string())).collect();
        assert_eq!(found, expected, "{way}");
    }
}

#[test]
fn a_program_for_windows_is_accepted_with_a_note() {
    let header = "accepted source-windows-header@1";
    let function = "accepted source-windows-function@6";
    let scanf_s = duel("", "").replace("scanf(\" %c\", &letter)", "scanf_s(\" %c\", &letter, 1)");
    let void_main = duel("", "").replace("int main", "void main").replace("return 1", "return");
    assert_judged(
        "duel",
        &[BY_LANGUAGE, OWN_BUILD],
        &[
            ("0.cpp", duel("#include \"stdafx.h\"", ""), header),
            (
                "1.cpp",
                duel("#include <conio.h>", "getch();"),
                &format!("{header} source-windows-function@6"),
            ),
            ("2.cpp", duel("#include <Windows.h>", "SetConsoleOutputCP(CP_UTF8);"), header),
            ("3.cpp", void_main, "accepted source-void-main@6"),
            (
                "4.cpp",
                duel("", r#"freopen("D:\\作业\\in.txt", "r", stdin);"#),
                "accepted source-path@6",
            ),
            ("5.cpp", duel("", r#"system("pause");"#), "accepted source-console@6"),
            ("6.cpp", duel("", "Sleep(600000);"), function),
            ("7.cpp", scanf_s, "accepted source-windows-function@18"),
        ],
    );
}

#[test]
fn the_answer_is_found_wherever_a_beginner_puts_it() {
    let local = "#ifndef ONLINE_JUDGE\nfreopen(\"data.in\", \"r\", stdin);\n#endif\n";
    let array = "volatile int big[3000000]; big[0] = big[2999999] = 1;";
    assert_judged(
        "duel",
        &[BY_LANGUAGE, OWN_BUILD],
        &[
            ("prompt.cpp", duel("", r#"printf("请输入 N：");"#), "accepted format-extra"),
            ("log.cpp", duel("", r#"fputs("X 1 1, then Z", fopen("log1.txt", "w"));"#), "accepted"),
            ("王.cpp", duel("", r#"freopen("15010101_wang.txt", "w", stdout);"#), "accepted"),
            ("local.cpp", duel("", &format!("\n{local}")), "accepted"),
            ("array.cpp", duel("", array), "accepted"),
        ],
    );
}

/// Takes the largest free total. `pick` is the statement that finds it.
fn greedy(pick: &str) -> String {
    format!(
        r#"#include "lib1859.h"
        #include <iostream>
        int total[1001], order[1001], taken[1001];
        int main() {{
          Billy_Starts_The_Game();
          int n = Billy_Tells_You_N(), x;
          for (int i = 1; i <= n; order[i - 1] = i, i++)
            for (int j = 1; j <= n; j++) total[i] += Billy_Tells_You_Aij(i, j) + Billy_Tells_You_Aij(j, i);
          for (;; taken[x] = taken[You_Choose(x)] = 1) {{ {pick} }}
        }}"#
    )
}

#[test]
fn a_zombie_solution_may_sort_without_its_header_but_not_pick_nothing() {
    let sorts = "std::sort(order, order + n, [](int a, int b) { return total[a] > total[b]; }); \
        int at = 0; while (taken[order[at]]) at++; x = order[at];";
    let needs_a_total =
        "x = 0; for (int i = 1; i <= n; i++) if (!taken[i] && total[i] > total[x]) x = i;";
    assert_judged(
        "zombies",
        &[BY_LANGUAGE, OWN_BUILD],
        &[
            ("sorts.cpp", greedy(sorts), "accepted source-forgotten-header@9"),
            (
                "zero.cpp",
                greedy(needs_a_total),
                "pick-out-of-range zombies-found-pick-out-of-range",
            ),
        ],
    );
}

#[test]
fn mistakes_that_the_seeded_cases_miss_still_fail() {
    let folder = Folder::new();
    folder.write("duel/x-first.cpp", DUEL.replace("letter == 'Z'", "line"));
    let plays_on = IQ.replace(" && result == \"UNDECIDED\"", "");
    let plays_on = plays_on.replace("std::cout << ming", "if (result[0] == 'U') std::cout << ming");
    folder.write("iq/plays-on.cpp", plays_on);
    for (game, topic) in [("duel", "input"), ("iq", "result")] {
        let (_, entry) = folder.judged(&format!("{game} --each {game}")).pop_first().unwrap();
        let first = &entry["findings"][0];
        assert!(entry["verdict"] == "wrong" && entry["score"] != 100, "{entry}");
        assert!(first["topic"] == topic && first["input"].is_string(), "{entry}");
    }
}

#[test]
fn a_mistake_is_named_though_the_program_never_prints_undecided() {
    let folder = Folder::new();
    let quiet = IQ.replace("UNDECIDED", "");
    folder.write("all/right.cpp", &quiet).write("all/peeks.cpp", format!("#define PEEKS\n{quiet}"));
    let entries = folder.judged("iq --each all --any-reading");
    assert_eq!(summary(&entries["right.cpp"]), "accepted");
    assert_eq!(entries["peeks.cpp"]["findings"][0]["probably"], "peeks");
}

#[test]
fn what_a_real_judge_rejects_is_noted_and_exact_fails_it() {
    let ming = IQ.replace("\"MING\"", "\"Ming\"");
    let spaced = IQ.replace("<< ming.name;", "<< ming.name << ' ';");
    let decimal = DUEL.replace("X %d %d", "X %d %d.0");
    for (game, source, finding) in [
        ("iq", ming, "format-case"),
        ("iq", spaced, "format-spacing"),
        ("duel", decimal, "format-decimal"),
        ("duel", duel("#include <conio.h>", ""), "source-windows-header@1"),
    ] {
        for (flag, verdict) in [("", "accepted"), ("--exact", "wrong")] {
            assert_judged(
                game,
                &[flag],
                &[("1.cpp", source.clone(), &format!("{verdict} {finding}"))],
            );
        }
    }
    assert_judged("duel", &["--exact"], &[("1.cpp", DUEL.into(), "accepted")]);
}

#[test]
fn python_may_prompt_pause_and_name_its_own_folders() {
    let solve =
        "import os, subprocess\nsubprocess.run(['leitai', 'solve', 'iq'], text=True, input=";
    let prompts = format!("{solve}input('请输入小红的手势：'))");
    let pauses = format!("{solve}open(r'C:\\Users\\王\\in.txt').read())\nos.system('pause')");
    let waits = format!("{solve}input())\ninput()");
    let key = "import msvcrt, os\nos.system('leitai solve iq')\nmsvcrt.getch()";
    assert_judged(
        "iq",
        &[BY_LANGUAGE, "-- python3 {src}"],
        &[
            ("prompts.py", prompts, "accepted format-extra"),
            ("pauses.py", pauses, "accepted source-path@2 source-console@3"),
            ("waits.py", waits, "accepted source-end-of-input@3"),
            ("key.py", key.into(), "accepted source-windows-header@1"),
        ],
    );
}

#[test]
fn a_program_that_opens_another_file_is_told_so_first() {
    let folder = Folder::new();
    folder.write("1.cpp", duel("", r#"freopen("input.txt", "r", stdin);"#));
    let first = &folder.judged("duel 1.cpp --count 1")["1.cpp"]["findings"][0];
    assert!(first["topic"] == "input" && first["line"] == 6, "{first}");
}

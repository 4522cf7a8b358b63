use crate::{Finished, Folder};
use leitai::duel::SAMPLE;
use serde_json::Value;

fn cases(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn answers_stand_alone_on_stdout_in_every_encoding() {
    let folder = Folder::new();
    for case in cases(include_str!("../cases/answers.jsonl"))
        .chain(cases(include_str!("../cases/typed.jsonl")))
    {
        let [game, input, output] =
            ["game", "input", "output"].map(|key| case[key].as_str().unwrap());
        let utf16 = format!("\u{feff}{input}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let legacy = [encoding_rs::GBK, encoding_rs::BIG5].map(|encoding| encoding.encode(input));
        let legacy =
            legacy.into_iter().filter(|(.., lossy)| !lossy).map(|(bytes, ..)| bytes.into_owned());
        for bytes in [input.into(), utf16].into_iter().chain(legacy) {
            let result = folder.write("in.txt", bytes).run(&format!("solve {game} in.txt"));
            assert_eq!(
                (result.code, &*result.out),
                (0, output),
                "{}: {}",
                case["about"],
                result.err
            );
        }
    }
}

#[test]
fn refusals_name_their_cause_in_every_language() {
    let folder = Folder::new();
    for case in cases(include_str!("../cases/refused.jsonl")) {
        let [game, input, cause] =
            ["game", "input", "cause"].map(|key| case[key].as_str().unwrap());
        let result = folder.write("in.txt", input).run(&format!("solve {game} in.txt"));
        assert_eq!((result.code, &*result.out), (2, ""));
        assert!(result.err.contains(cause), "{cause}: {}", result.err);
        for lang in ["zh-Hans", "zh-Hant"] {
            let chinese = folder.run(&format!("solve {game} in.txt --lang {lang}"));
            assert!(chinese.code == 2 && chinese.err != result.err, "{}", chinese.err);
        }
    }
}

#[test]
fn the_locale_chooses_the_language_of_help_and_usage_errors() {
    let folder = Folder::new();
    for (locale, word) in
        [("zh_CN.UTF-8", "程序"), ("zh_TW.UTF-8", "程式"), ("zh_HK", "程式"), ("de_DE", "program")]
    {
        let under = |line: &str| Finished::from(folder.command(line).env("LC_ALL", locale));
        assert!(under("judge --help").out.contains(word), "{locale}");
        for command in ["", "solve", "check", "tests", "deal", "header"] {
            assert_eq!(under(&format!("{command} --help")).code, 0);
        }
        for line in [
            "",
            "slove",
            "solve",
            "solve chess",
            "solve duel --id",
            "solve duel -x",
            "tests duel --out x --count 0",
            "check duel a b --steps --dealt",
        ] {
            let result = under(line);
            assert_eq!(
                (result.code, result.err.contains("usage")),
                (2, locale == "de_DE"),
                "{line}: {}",
                result.err
            );
        }
    }
}

#[test]
fn id_trace_rules_and_stdin_work() {
    let folder = Folder::new();
    folder
        .write("in.txt", SAMPLE)
        .write("wall.txt", "leitai-rules 1\ngame: duel\nwall: turn-first\n");
    assert_eq!(folder.run("solve duel in.txt --id 15010101").code, 0);
    assert_eq!(folder.read("15010101.txt"), "X 11 10\nZ 4 -5\n");
    assert_eq!(folder.run("solve duel in.txt --id ../1").code, 2);
    assert_eq!(folder.run("solve duel in.txt --rules wall.txt").out, "X 11 54\nZ 10 51\n");
    assert_eq!(folder.run("solve iq in.txt --rules wall.txt").code, 2);
    let stdin = std::fs::File::open(folder.path("in.txt")).unwrap();
    assert_eq!(Finished::from(folder.command("solve duel").stdin(stdin)).out, "X 11 10\nZ 4 -5\n");
    assert!(folder.run("solve duel nowhere.txt").err.contains("nowhere.txt: not found"));
    for (game, input, line) in [
        ("duel", SAMPLE, "X: (0.5×50 + 0.5×40) × (54 + 10) / 100 = 28.8 → 28"),
        ("iq", "IQIQIQ", "He followed rule 3; energy: Ming -1 (overspent), Hong 3."),
        (
            "zombies",
            leitai::zombies::SAMPLE,
            "Pick 2: Billy takes 3, the largest free total (13), killing 1.",
        ),
    ] {
        let traced = |lang| {
            folder.write("case", input).run(&format!("solve {game} case --trace --lang {lang}"))
        };
        assert!(traced("en").out.contains(line), "{}", traced("en").out);
        assert!(traced("zh-Hant").out.ends_with(&folder.run(&format!("solve {game} case")).out));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn input_over_a_limit_is_refused_under_a_memory_cap() {
    let folder = Folder::new();
    std::fs::File::create(folder.path("huge")).unwrap().set_len(1 << 30).unwrap();
    folder.write("wide", ("7 ".repeat(5000) + "\n").repeat(2)).write("claims", "4001\n1\n");
    for line in
        ["duel huge", "iq huge", "zombies huge", "zombies wide", "zombies claims", "zombies < huge"]
    {
        let result = folder.shell(&format!("ulimit -v 524288; exec leitai solve {line}"));
        assert!(
            result.code == 2 && result.err.contains("over the limit"),
            "{line}: {}",
            result.err
        );
    }
}

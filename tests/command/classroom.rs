//! A class as course platforms and Chinese Windows deliver it.

use crate::Folder;
use serde_json::{Value, json};
use std::collections::BTreeMap;

const INPUT: &str = "120\nX 3 31 17 90\nZ 8 12 45 77\n";
const RIGHT: &str = "X 12 -10\nZ 6 19\n";
const WRONG: &str = "X 10 -10\nZ 12 19\n";

/// A zip of stored entries, each with its day of December 2026. Its names are as given, unmarked.
pub fn zip(entries: &[(impl AsRef<[u8]>, impl AsRef<[u8]>, u16)]) -> Vec<u8> {
    let (mut body, mut directory) = (Vec::new(), Vec::new());
    for (name, bytes, day) in entries {
        let (name, bytes) = (name.as_ref(), bytes.as_ref());
        let size = (bytes.len() as u32).to_le_bytes();
        let date = (46 << 9 | 12 << 5 | day).to_le_bytes();
        let (checksum, length) =
            (crc32fast::hash(bytes).to_le_bytes(), [name.len() as u8, 0, 0, 0]);
        let fields =
            [&[10, 0, 0, 0, 0, 0, 0, 0][..], &date, &checksum, &size, &size, &length].concat();
        let start = (body.len() as u32).to_le_bytes();
        directory.extend([b"PK\x01\x02\x0a\0", &fields[..], &[0; 10], &start, name].concat());
        body.extend([b"PK\x03\x04", &fields[..], name, bytes].concat());
    }
    let count = (entries.len() as u16).to_le_bytes();
    let [size, start] = [&directory, &body].map(|part| (part.len() as u32).to_le_bytes());
    [&body[..], &directory, b"PK\x05\x06\0\0\0\0", &count, &count, &size, &start, &[0; 2]].concat()
}

fn download(tree: &Value, names: &str) -> Vec<u8> {
    let encoding = encoding_rs::Encoding::for_label(names.as_bytes()).unwrap();
    let entry = |(path, content): (&String, &Value)| {
        let bytes = content.as_str().map_or_else(|| download(content, names), Vec::from);
        (encoding.encode(path).0.into_owned(), bytes, 1)
    };
    zip(&tree.as_object().unwrap().iter().map(entry).collect::<Vec<_>>())
}

fn class() -> Folder {
    let folder = Folder::new();
    folder.write("in.txt", INPUT);
    folder
}

/// Each entry's `field`, by its student.
fn by_student(entries: &Value, field: &str) -> Value {
    let pair = |entry: &Value| (entry["student"].as_str().unwrap().into(), entry[field].clone());
    let all: BTreeMap<String, Value> = entries.as_array().unwrap().iter().map(pair).collect();
    assert_eq!(all.len(), entries.as_array().unwrap().len(), "two rows for one student: {entries}");
    json!(all)
}

#[test]
fn every_kind_of_download_gives_each_student_their_own_mark() {
    let cases = [include_str!("../cases/hand-ins.jsonl"), include_str!("../cases/downloads.jsonl")];
    let mut wrong = Vec::new();
    for case in cases.concat().lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let folder = Folder::new();
        folder.write("in.txt", case["input"].as_str().unwrap());
        folder.write("all.zip", download(&case["zip"], case["names"].as_str().unwrap()));
        folder.write("list.csv", case["list"].as_str().unwrap_or(""));
        // The list is named, and then merely dropped with the rest.
        let lists: &[_] =
            if case["list"].is_null() { &[""] } else { &["--roster list.csv", "list.csv"] };
        for list in lists {
            let entries = folder.run(&format!("check duel in.txt all.zip {list} --json")).json();
            let verdicts = by_student(&entries, "verdict");
            wrong.extend(
                (verdicts != case["expect"]).then(|| format!("{}: {verdicts}", case["name"])),
            );
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_file_that_cannot_be_read_says_why_and_spoils_no_other() {
    let inner = zip(&[("out.txt", RIGHT, 1)]);
    let mut locked = inner.clone();
    let flags = locked.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap() + 8;
    locked[flags] = 1;
    let mut all = zip(&[
        ("100001.txt", &b"X 12 -10\nZ 6 18\n"[..], 1),
        ("100002.txt", RIGHT.as_bytes(), 1),
        ("100003.zip", &locked, 1),
        ("100004.zip", &inner[..inner.len() - 30], 1),
        ("100005.rar", b"Rar!\x1a\x07\0", 1),
        ("100006.txt", br"{\rtf1 X 12 -10\par Z 6 19}", 1),
        ("100007.zip", &zip(&[("a.png", "", 1)]), 1),
        ("100008.zip", &(0..5).fold(inner.clone(), |inner, _| zip(&[("a.zip", inner, 1)])), 1),
        ("100009.zip", &inner, 1),
    ]);
    // The damage makes the first answer right, and takes the second's header.
    let find =
        |all: &[u8], text: &[u8]| all.windows(text.len()).position(|run| run == text).unwrap();
    let (digit, header) = (find(&all, b"6 18") + 3, find(&all, b"100002.txt") - 30);
    (all[digit], all[header]) = (b'9', 0);
    let result = class().write("all.zip", all).run("check duel in.txt all.zip --json");
    let flaws = json!({
        "100001": "damaged", "100002": "damaged", "100003": "encrypted", "100004": "cut-short",
        "100005": "other-archive", "100006": "document", "100007": "picture", "100008": "too-deep",
        "100009": null,
    });
    assert_eq!(by_student(&result.json(), "flaw"), flaws);
    assert_eq!(result.out.matches("\"accepted\"").count(), 1);
    assert!(result.out.contains("has a password"));

    // The end of the last zip within must not be taken for the end of the whole.
    let nested = zip(&[("a.txt", RIGHT.as_bytes(), 1), ("b.zip", &inner, 1)]);
    let cut = zip(&[("100001.zip", &nested[..nested.len() - 30], 1)]);
    let entries = class().write("cut.zip", cut).run("check duel in.txt cut.zip --json").json();
    assert_eq!(by_student(&entries, "flaw"), json!({ "100001": "cut-short" }));
}

#[test]
fn zips_from_another_packer_are_read_in_each_of_its_forms() {
    let script = r#"
import sys, zipfile
with zipfile.ZipFile(sys.stdout.buffer, 'w', zipfile.ZIP_DEFLATED) as streamed:
    streamed.comment = b'PK'
    streamed.writestr('101.txt', 'X 12 -10\nZ 6 19' + ' ' * 9999)
    streamed.writestr('102.txt', 'X 12 -10\nZ 6 19', zipfile.ZIP_BZIP2)
zipfile.ZIP64_LIMIT = zipfile.ZIP_FILECOUNT_LIMIT = 0
with zipfile.ZipFile('wide.zip', 'w', zipfile.ZIP_DEFLATED) as wide:
    for name in '103.txt', '104.txt':
        wide.writestr(name, 'X 12 -10\nZ 6 19')
"#;
    let folder = class();
    assert_eq!(folder.write("pack.py", script).shell("python3 pack.py | cat > piped.zip").code, 0);
    let entries = folder.run("check duel in.txt piped.zip wide.zip --json").json();
    let verdicts =
        json!({ "101": "accepted", "102": "unreadable", "103": "accepted", "104": "accepted" });
    assert_eq!(by_student(&entries, "verdict"), verdicts);
}

#[test]
fn of_two_hand_ins_the_later_counts_and_both_are_named_with_their_dates() {
    let all = zip(&[("101.txt", RIGHT, 9), ("101.txt", WRONG, 3), ("102.txt", WRONG, 1)]);
    let folder = class();
    let result = folder.write("all.zip", all).run("check duel in.txt all.zip");
    let note =
        "all.zip/101.txt (2026-12-09 00:00:00) counts, and not all.zip/101 (2).txt (2026-12-03";
    assert!(
        result.err.contains(note) && result.out.matches("\n101 ").count() == 1,
        "{}",
        result.err
    );
    let entries = folder.run("check duel in.txt all.zip --json").json();
    assert_eq!([&entries[0]["counts"], &entries[1]["counts"]], [true, false]);
    let latest = folder.run("check duel in.txt all.zip --json --latest").json();
    assert_eq!(by_student(&latest, "verdict"), json!({ "101": "accepted", "102": "wrong" }));
}

#[test]
fn a_workbook_is_a_class_list_whether_named_or_dropped() {
    let folder = class();
    folder.write("名册.xlsx", include_bytes!("../cases/class-list.xlsx"));
    let old_format = include_bytes!("../cases/class-list.xls");
    folder.write("名册.xls", old_format).write("cut.xls", &old_format[..1000]);
    folder.write("all/甲同学.txt", RIGHT).write("all/Alpha & Beta.txt", WRONG);
    for list in ["--roster 名册.xlsx", "名册.xlsx", "--roster 名册.xls", "名册.xls"] {
        folder.run(&format!("check duel in.txt all {list} --csv marks.csv"));
        let csv = folder.read("marks.csv");
        let rows = [
            "\"202601010100\t\",甲同学,all",
            "\"202601010102\t\",Alpha & Beta,all",
            "\"0301\t\",丙同学,,Missing",
        ];
        assert!(rows.iter().all(|row| csv.contains(row)) && csv.lines().count() == 4, "{csv}");
    }
    let cut = folder.run("check duel in.txt all --roster cut.xls");
    assert!(cut.code == 2 && cut.err.contains("Save it as .xlsx"), "{}", cut.err);
    let rounded = folder
        .write("list", "学号,姓名\n2.02301E+11,甲")
        .run("check duel in.txt all --roster list");
    assert!(rounded.code == 2 && rounded.err.contains("line 2") && rounded.err.contains("Excel"));
}

#[test]
fn a_row_that_a_list_loses_is_named_whether_the_list_is_named_or_dropped() {
    let folder = class();
    folder.write("a.csv", "座号,姓名\n1,甲同学\n#N/A,乙同学").write("all/1.txt", RIGHT);
    for list in ["--roster a.csv", "a.csv"] {
        let stderr = folder.run(&format!("check duel in.txt all {list}")).err;
        assert!(stderr.contains("Line 3") && stderr.contains("#N/A 乙同学"), "{stderr}");
    }
    let both =
        folder.write("b.csv", "座号,姓名\n01,丙同学").run("check duel in.txt all a.csv b.csv");
    assert!(both.err.contains("丙同学 was left out"), "{}", both.err);
}

#[test]
fn when_nearly_everyone_is_wrong_the_input_or_the_seed_is_suspected() {
    let folder = class();
    folder.write("sample.txt", leitai::duel::SAMPLE).write("list", "1001\n1002\n1003");
    folder.run("deal duel --roster list --class-seed 7 --out dealt");
    for number in 1001..=1003 {
        folder
            .write(&format!("all/{number}/out.txt"), RIGHT)
            .write(&format!("all/{number}/in.txt"), INPUT);
        let input = format!("dealt/{number}/in.txt");
        assert_eq!(folder.read(&input).lines().count(), 3);
        folder.write(&format!("own/{number}.txt"), folder.run(&format!("solve duel {input}")).out);
    }
    for (call, says) in [
        ("sample.txt all", "With the input in all/1001/in.txt, most would be right"),
        ("sample.txt own", "Check the input (sample.txt)"),
        ("8 own --dealt --cases 1", "Check the class seed (8)"),
        ("7 own --dealt --cases 2", "(--cases 1)"),
    ] {
        let stderr = folder.run(&format!("check duel {call}")).err;
        assert!(
            stderr.contains("3 of 3 answers are wrong") && stderr.contains(says),
            "{call}: {stderr}"
        );
    }
    let right = folder.run("check duel 7 own --dealt");
    assert_eq!((right.code, &*right.err), (0, ""));

    let stray =
        folder.write("own/wang.txt", RIGHT).run("check duel 7 own --dealt --cases 1 --json");
    assert_eq!((stray.code, &by_student(&stray.json(), "status")["wang"]), (1, &json!("ignored")));
}

#[test]
fn a_log_is_read_past_its_remarks_its_echo_and_its_answer() {
    let folder = Folder::new();
    folder.write("duel", "2\nX 7 50 40 100\nZ 10 50 40 100").write("iq", "IQATTACK1IQ");
    for (game, log, length) in [
        ("duel", "2\nX 7 50 40 100\nZ 10 50 40 100\nX 8 100 Z 12 100\nX 9 100 Z 14 100", 2),
        (
            "duel",
            "N=2\n7 50 40 100\n10 50 40 100\n8 100 12 100\n9 100 14 100\nX 9 100\nZ 14 100",
            2,
        ),
        (
            "duel",
            "X 8 100 Z 12 100\nattack = 49\nX hits Z for 3\ndebug 1 2 3 4\nX 9 100 Z 14 100",
            2,
        ),
        (
            "duel",
            "1: pos1=8 hp1=100 pos2=12 hp2=100\nstep2: p[0]: 9 h[0]: 100 p[1]: 14 h[1]: 100",
            2,
        ),
        ("duel", "第1步\nX 8 100\nZ 12 100\n第2步\nX 9 100\nZ 14 100\nX 9 100\nZ 14 100", 2),
        (
            "iq",
            "IQATTACK1IQ\nIQ e1=1 e2=1\nread ATTACK1\nDEFEND1 e1=0 e2=0\nn 3\nIQ e1=1 e2=1\nIQDEFEND1IQ\nMING",
            3,
        ),
    ] {
        let result = folder.write("log", log).run(&format!("check {game} {game} log --steps"));
        assert!(
            result.out.contains(&format!("Right up to step {length} of")),
            "{log}: {}",
            result.out
        );
    }
}

#[test]
fn a_set_that_hydro_would_refuse_is_said_to_be_too_large() {
    let stderr =
        |count| class().run(&format!("tests duel --format hydro --count {count} --out a")).err;
    assert!(stderr(50).contains("100 files") && !stderr(49).contains("100 files"));
}

#[test]
fn a_console_may_echo_an_input_that_looks_like_an_answer() {
    let folder = Folder::new();
    let answer = folder.write("iq", leitai::iq::SAMPLE).run("solve iq iq").out;
    folder.write(
        "1.txt",
        format!("请输入：{}\n{answer}请按任意键继续. . .", leitai::iq::SAMPLE.trim()),
    );
    // Here Ming's own gestures are the same as Hong's.
    folder.write("same", "IQ").write("2.txt", "IQ\nUNDECIDED");
    assert_eq!(
        ["iq 1.txt", "same 2.txt"].map(|files| folder.run(&format!("check iq {files}")).code),
        [0, 0]
    );
}

#[test]
fn a_later_answer_under_a_lesser_name_is_shown_but_does_not_count() {
    let all = zip(&[("100001/100001.txt", WRONG, 1), ("100001/最终版.txt", RIGHT, 2)]);
    let entries = class().write("all.zip", all).run("check duel in.txt all.zip --json").json();
    assert!(entries[0]["counts"] == true && entries[1]["status"] == "duplicate", "{entries}");
}

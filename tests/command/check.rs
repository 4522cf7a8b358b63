use crate::Folder;
use leitai::duel::SAMPLE;
use serde_json::json;
use std::io::{Read, Write};

fn class() -> Folder {
    let folder = Folder::new();
    let utf16: Vec<u8> =
        "\u{feff}Z 4 -5 \r\nX 11 10\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    folder
        .write("class/in.txt", SAMPLE)
        .write("class/15010101.txt", utf16)
        .write("class/15010102.txt", "X 11 54\nZ 10 51\n")
        .write("class/15010103.txt", "")
        .write("class/15010104.txt", b"\x7fELF\x02\x01\x01\0\0\0")
        .write("class/15010105.txt", " ".repeat(1 << 20) + "X 11 10\nZ 4 -5")
        .write("class/.DS_Store", [0]);
    folder
}

#[test]
fn a_folder_is_marked_file_by_file() {
    let result = class().run("check duel class/in.txt class --json");
    let rows = result.json();
    let rows: Vec<_> = rows
        .as_array()
        .unwrap()
        .iter()
        .map(|row| json!([row["verdict"], row["mistakes"], row["error"]["cause"]["kind"]]))
        .collect();
    let unreadable = |why| json!(["unreadable", [], why]);
    assert_eq!(
        rows,
        [
            json!(["accepted", [], null]),
            json!(["wrong", [["wall-turn-first"]], null]),
            unreadable("empty"),
            unreadable("binary"),
            unreadable("too-large")
        ]
    );
    assert_eq!(result.code, 1);
}

#[test]
fn exit_status_follows_the_verdicts() {
    let folder = class();
    folder
        .write("iq", "IQIQATTACK1ATTACK1")
        .write("mine", "IQDEFEND1DEFEND2\nHONG")
        .write("log", "X 8 100 Z 12 100\nX 9 100 Z 13 100");
    for (line, code, says) in [
        ("duel class/in.txt class/15010101.txt", 0, "Right"),
        (
            "duel class/in.txt class/15010102.txt --page https://example.org/",
            1,
            "https://example.org/#/duel?in=40%0AX+7+50+40+100%0AZ+10+50+40+100%0A&vs=wall%3Aturn-first&at=5",
        ),
        ("iq iq mine", 0, "Which attacks a defence stops"),
        ("iq iq mine --strict", 1, "Wrong"),
        ("duel class/in.txt log --steps", 1, "Step 2 (line 2) is the first wrong one"),
        ("duel iq mine", 2, ""),
        ("duel class/in.txt absent.txt", 2, ""),
    ] {
        let result = folder.run(&format!("check {line}"));
        assert!(
            result.code == code && result.out.contains(says),
            "{line}: {}{}",
            result.out,
            result.err
        );
        assert_eq!(folder.run(&format!("--lang zh-Hans check {line}")).code, code);
    }
}

#[test]
fn a_zip_and_a_class_list_make_a_safe_csv() {
    let folder = class();
    let mut zip = zip::ZipWriter::new(std::fs::File::create(folder.path("all.zip")).unwrap());
    for (name, text) in [
        ("a/15010101.txt", "X 11 10\nZ 4 -5"),
        ("b/15010101.txt", "X 11 10\nZ 4 0"),
        ("__MACOSX/a/._1", ""),
        ("=cmd().txt", "?"),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    folder.write("list.csv", encoding_rs::GBK.encode("学号,姓名\n15010101,王芳\n15010102,=1+1").0);
    let result = folder.run("check duel class/in.txt all.zip --roster list.csv --csv marks.csv");
    assert!(result.out.contains("Prints 0 for negative life  1"), "{}", result.out);
    let expected = [
        "\u{feff}Student,Name,File,Hand-in,Verdict,Explanation",
        "'=cmd(),,all.zip/=cmd().txt,Not on the list,Unreadable,X is missing",
        "15010101,王芳,all.zip/a/15010101.txt,Duplicate,Right,",
        "15010101,王芳,all.zip/b/15010101.txt,Duplicate,Wrong,Prints 0 for negative life",
        "15010102,'=1+1,,Missing,,\r\n",
    ];
    assert_eq!(folder.read("marks.csv"), expected.join("\r\n"));
}

#[test]
fn test_sets_are_zipped_as_each_judge_wants_them() {
    let folder = Folder::new();
    for (format, config, line) in [
        ("hydro", "config.yaml", "      - input: 20.in\n"),
        ("luogu", "config.yml", "20.in:\n  timeLimit: 1000\n"),
    ] {
        let result = folder.run(&format!("tests iq --format {format} --out {format}.zip"));
        assert!(result.err.contains("no-third-turn-guard"));
        let mut zip = zip::ZipArchive::new(
            std::fs::File::open(folder.path(&format!("{format}.zip"))).unwrap(),
        )
        .unwrap();
        let mut text = String::new();
        zip.by_name(config).unwrap().read_to_string(&mut text).unwrap();
        assert!(text.contains(line) && zip.len() == 41);
    }
}

#[test]
fn a_case_that_the_input_lacks_is_the_callers_mistake() {
    let result = class().run("check duel class/in.txt class --steps --case 2");
    assert!(
        result.code == 2 && result.out.is_empty() && result.err.contains("--case"),
        "{}",
        result.out
    );
}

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
        "\u{feff}Student,Name,File,Hand-in,Verdict,Score,Explanation",
        "'=cmd(),,all.zip/=cmd().txt,Student unknown,Unreadable,,X is missing",
        "15010101,王芳,all.zip/b/15010101.txt,Duplicate,Wrong,0,Prints 0 for negative life",
        "15010102,'=1+1,,Missing,,,\r\n",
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

#[test]
fn a_flag_that_does_nothing_is_named_and_changes_nothing() {
    let folder = class();
    folder.write("log", "X 8 100 Z 12 100");
    let judge = |game| format!("judge {game} FLAG -- leitai --version");
    for (line, flags) in [
        ("check duel class/in.txt class FLAG".into(), &["--case 2", "--case 1", "--page p"][..]),
        ("check duel class/in.txt log --steps FLAG".into(), &["--strict", "--page p"]),
        (judge("duel --count 1"), &["--strict"]),
        (judge("zombies"), &["--count 3", "--any-reading", "--strict"]),
        ("tests zombies --out set FLAG".into(), &["--count 3", "--any-reading"]),
    ] {
        let run = |flag: &str| {
            let _ = std::fs::remove_dir_all(folder.path("set"));
            folder.run(&line.replace("FLAG", flag))
        };
        let plain = run("");
        assert!(!plain.err.contains("no effect"), "{line}: {}", plain.err);
        for flag in flags {
            let (result, name) = (run(flag), flag.split(' ').next().unwrap());
            assert!(result.err.contains(&format!("{name} has no effect")), "{line} {flag}");
            assert_eq!((result.code, &result.out), (plain.code, &plain.out), "{line} {flag}");
        }
        for language in ["zh-Hans", "zh-Hant"] {
            let name = flags[0].split(' ').next().unwrap();
            assert!(run(&format!("{} --lang {language}", flags[0])).err.contains(name), "{line}");
        }
    }
    for flags in ["log --steps --case 1", "log --strict --page p", "class --json --page p"] {
        assert_eq!(folder.run(&format!("check duel class/in.txt {flags}")).err, "", "{flags}");
    }
}

#[test]
fn a_table_of_marks_among_the_hand_ins_is_skipped() {
    let folder = class();
    folder.write("list", "15010101\n15010199");
    let check = "check duel class/in.txt class";
    let steps = format!("{check} --steps");
    let before = [folder.run(check).out, folder.run(&steps).out];
    for (language, name) in
        [("en", "marks.csv"), ("zh-Hans", "marks2"), ("zh-Hant", "m-20260301.csv")]
    {
        folder.run(&format!("{check} --lang {language} --roster list --csv class/{name}"));
        for (after, before) in [folder.run(check), folder.run(&steps)].iter().zip(&before) {
            assert_eq!(&after.out, before, "{name}");
            assert!(
                after.err.contains(&format!("{name}: it is a table of marks")),
                "{}",
                after.err
            );
        }
    }

    let mut zip = zip::ZipWriter::new(std::fs::File::create(folder.path("all.zip")).unwrap());
    for name in ["class/15010102.txt", "class/marks.csv"] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(folder.read(name).as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    let entries = folder.run("check duel class/in.txt all.zip --json").json();
    assert_eq!(entries.as_array().unwrap().len(), 1);
}

#[test]
fn a_students_file_is_marked_however_like_a_table_it_is() {
    let folder = class();
    folder.run("check duel class/in.txt class --csv marks.csv");
    let table = folder.read("marks.csv");
    let headings = table.lines().next().unwrap();
    folder
        .write("odd/marks.csv", format!("{headings}\nX,11,10\nZ,4,-5"))
        .write("odd/wang.csv", headings)
        .write("odd/15010101wang.csv", &table)
        .write("odd/15010102/marks.csv", &table)
        .write("odd/15010199.csv", &table);
    let entries = folder.run("check duel class/in.txt odd --json").json();
    assert_eq!(entries.as_array().unwrap().len(), 5, "{entries}");
    assert_eq!(
        folder.run("check duel class/in.txt marks.csv --json").json()[0]["file"],
        "marks.csv"
    );
}

#[test]
fn a_step_log_may_have_column_headings_in_the_usual_order() {
    let folder = class();
    for (headings, verdict) in [
        ("Step,X cell,X life,Z cell,Z life", "accepted"),
        ("步,X位置,X生命,Z位置,Z生命", "accepted"),
        ("Step,X cell,Z cell,X life,Z life", "unreadable"),
        ("Step,Z cell,Z life,X cell,X life", "unreadable"),
    ] {
        folder.write("log", format!("{headings}\n1,8,100,12,100\n2,9,100,14,100\n"));
        let entries = folder.run("check duel class/in.txt log --steps --json").json();
        assert_eq!(entries[0]["verdict"], verdict, "{headings}");
    }
}

#[test]
fn a_student_number_is_read_as_a_spreadsheet_writes_it() {
    let folder = class();
    let check = |list: &str| {
        folder
            .write("list", list)
            .run("check duel class/in.txt class/15010101.txt --roster list --csv t.csv")
    };
    for list in [
        "1,15010101.0,Wang",
        "Wang,15010101.00",
        "\"15,010,101\",Wang",
        "1,1.5010101E+07,Wang",
        "15010101,Wang,1.38E+10",
    ] {
        assert_eq!(check(list).code, 0, "{list}");
        assert!(folder.read("t.csv").contains("\n15010101,Wang"), "{list}");
    }
    let rounded = check("1,1.50E+07,Wang");
    assert!(rounded.code == 2 && rounded.err.contains("1.50E+07"), "{}", rounded.err);
    assert_eq!(check("7,Wang,1.38E+10").code, 0);
    assert!(folder.read("t.csv").contains("\n7,Wang"));
    let empty = check("");
    assert!(empty.code == 0 && empty.err.contains("has nobody on it"), "{}", empty.err);
}

//! `judge` with no commands: a class's files, each built by its language.

#![cfg(unix)]

use crate::{Finished, Folder, LEITAI, PROGRAMS, summary};
use std::io::Write;

const DUEL: &str = include_str!("../programs/duel.cpp");
const PYTHON: &str = "import os\nos.system('leitai solve duel')";

#[test]
fn a_zip_of_mixed_languages_and_encodings_is_marked() {
    // In both encodings the last character ends in a backslash's byte, which would join two lines.
    let source = |comment: &str| DUEL.replace("int main", &format!("// {comment}\nint main"));
    let utf16 = format!("\u{feff}{DUEL}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [(&str, Vec<u8>); 7] = [
        ("15010101王.cpp", encoding_rs::GBK.encode(&source("这是我的作业乗")).0.into()),
        ("15010102/hw.CPP", encoding_rs::BIG5.encode(&source("我的作業成功")).0.into()),
        ("15010102/stdafx.cpp", b"#include \"stdafx.h\"".into()),
        ("15010102/report.docx", vec![0, 1, 2]),
        ("15010103.cc", utf16),
        ("15010104.py", format!("# coding: gbk\n'作业€'\n{PYTHON}").into()),
        ("15010105.cpp", format!("#define TURN_FIRST\n{DUEL}").into()),
    ];
    let folder = Folder::new();
    let mut zip = zip::ZipWriter::new(std::fs::File::create(folder.path("all.zip")).unwrap());
    for (name, bytes) in &files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
        folder.write(&format!("all/{name}"), bytes);
    }
    zip.finish().unwrap();
    for place in ["all.zip", "all"] {
        let result = folder.run(&format!("judge duel --each {place} --count 1 --csv marks.csv"));
        let csv = folder.read("marks.csv");
        let rows: Vec<Vec<_>> = csv.lines().map(|row| row.split(',').collect()).collect();
        let verdicts: Vec<_> = rows[1..].iter().map(|row| [row[0], row[2]].join(" ")).collect();
        assert_eq!(
            verdicts,
            [
                "15010101 Right",
                "15010102 Right",
                "15010103 Right",
                "15010104 Right",
                "15010105 Wrong"
            ]
        );
        assert!(result.code == 1 && result.err.contains("report.docx"), "{}", result.err);
        for table in [&csv, &result.out] {
            let shown = ["Failing input", "[Walls]", "Probably: Turns before the wall", " / Z 18 "];
            assert!(shown.iter().all(|words| table.contains(words)), "{table}");
        }
    }
}

#[test]
fn one_source_gets_its_checklist_and_its_first_finding_in_every_language() {
    let folder = Folder::new();
    folder.write("1.cpp", format!("#define TURN_FIRST\n{DUEL}"));
    let call = "duel 1.cpp --count 1";
    let entry = &folder.judged(&format!("{call} --lang zh-Hant"))["1.cpp"];
    let first = &entry["findings"][0];
    assert!(first["topic"] == "wall" && first["step"] == 1 && first["fails"] == true, "{first}");
    assert!(!first["message"].as_str().unwrap().is_ascii() && first["link"].is_string());
    assert_eq!(entry["rungs"][4], serde_json::json!({ "topic": "wall", "state": "failed" }));
    let report = folder.run(&format!("judge {call}")).out;
    let input = first["input"].as_str().unwrap().trim_end().replace('\n', "\n    ");
    assert!(
        ["Walking: right", "Walls: wrong", &input].iter().all(|own| report.contains(own)),
        "{report}"
    );
}

#[test]
fn the_zombie_library_is_there_for_every_language() {
    let folder = Folder::new();
    let c = std::fs::read_to_string(format!("{PROGRAMS}/zombies.c")).unwrap();
    let python = "from lib1859 import *
Billy_Starts_The_Game()
all = range(1, Billy_Tells_You_N() + 1)
total = {i: sum(Billy_Tells_You_Aij(i, j) + Billy_Tells_You_Aij(j, i) for j in all) for i in all}
while True:
    pick = max(total, key=total.get)
    del total[pick], total[You_Choose(pick)]";
    folder.write("all/1.c", &c).write("all/2.cpp", &c).write("all/3.py", python);
    folder.write("all/lib1859.h", "the contest's own").write("all/lib1859.py", "");
    let entries = folder.judged("zombies --each all");
    assert_eq!(entries.values().map(summary).collect::<Vec<_>>(), ["accepted"; 3]);
}

#[test]
fn a_class_that_includes_everything_is_marked_alike() {
    let folder = Folder::new();
    for number in 1..=8 {
        folder.write(&format!("all/{number}.cpp"), format!("#include <bits/stdc++.h>\n{DUEL}"));
    }
    // With that header, this name would be taken.
    folder.write("all/9.cpp", format!("int y1;\n{DUEL}"));
    let entries = folder.judged("duel --each all --count 1");
    assert_eq!(entries.values().map(summary).collect::<Vec<_>>(), ["accepted"; 9]);
}

#[test]
fn a_missing_compiler_is_named_and_costs_no_student_a_mark() {
    let folder = Folder::new();
    folder
        .write("all/101.cpp", DUEL)
        .write("all/102.sh", format!("#!/bin/sh\n{LEITAI} solve duel"));
    folder.shell("chmod +x all/102.sh");
    let judge = |place: &str| {
        let mut command = folder.command(&format!("judge duel {place} --json --count 1"));
        Finished::from(command.env("PATH", folder.path("nothing")))
    };
    let (class, one) = (judge("--each all"), judge("all/101.cpp"));
    for result in [&class, &one] {
        assert!(
            result.code == 2 && result.err.contains("C++ compiler was found"),
            "{}",
            result.err
        );
    }
    let entries = class.json();
    assert!(entries[0]["status"] == "ignored" && entries[0]["score"].is_null(), "{entries}");
    assert!(entries[1]["score"] == 100 && one.out.is_empty(), "{entries}");
}

#[test]
fn a_mended_copy_still_finds_what_lies_beside_its_original() {
    let folder = Folder::new();
    folder.write("all/1.cpp", "#include <conio.h>\n#include \"mine.h\"").write("all/mine.h", DUEL);
    let call = "duel --each all/1.cpp --count 1 --build 'g++ {src} -o {exe}'";
    assert_eq!(folder.judged(call)["1.cpp"]["score"], 100);
}

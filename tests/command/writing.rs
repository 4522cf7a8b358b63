//! No input is written over, and a file is replaced whole or not at all.

#![cfg(unix)]

use crate::Folder;
use leitai::duel::SAMPLE;
use std::os::unix::fs::PermissionsExt;

/// Every input is named `.csv`, so that its name alone does not save it.
const LAST_YEAR: &str = "\u{feff}Student,File,Verdict\r\n1,1.txt,Right\r\n";

fn class() -> Folder {
    let folder = Folder::new();
    folder
        .write("input.csv", SAMPLE)
        .write("list.csv", "101\n102\n")
        .write("rules.csv", "leitai-rules 1\ngame: duel\n")
        .write("class/101.csv", "X 11 10\nZ 4 -5\n")
        .write("class/102.csv", "")
        .write("sources/101.csv", "leitai solve duel")
        .write("program.csv", "leitai solve duel")
        .write("solution.cpp", "int main() {}");
    let made = folder.shell(
        "ln -s input.csv soft.csv && ln input.csv hard.csv && ln -s class alias && \
         ln -s solution.cpp source.csv && leitai tests duel --out all.zip && ln all.zip zip.csv",
    );
    assert_eq!(made.code, 0);
    folder
}

/// The script must end in a usage error that says `says`, having changed nothing.
fn assert_refused(folder: &Folder, script: &str, says: &str) {
    let before = folder.contents();
    let result = folder.shell(script);
    assert!(folder.contents() == before, "{script} changed the folder");
    assert!(result.code == 2 && result.err.contains(says), "{script}: {}", result.err);
    assert!(result.out.is_empty() && !result.err.contains("[1/"), "{script} set to work");
}

#[test]
fn a_table_replaces_no_input_under_any_name() {
    let folder = class();
    let check = "leitai check duel input.csv class all.zip --roster list.csv --rules rules.csv";
    for path in [
        "input.csv",
        "list.csv",
        "rules.csv",
        "class/101.csv",
        "class/102.csv",
        "all.zip",
        "zip.csv",
        "soft.csv",
        "hard.csv",
        "alias/101.csv",
        "class/../input.csv",
        "$PWD/./list.csv",
    ] {
        assert_refused(&folder, &format!("{check} --csv {path}"), "being read");
    }
    for line in [
        "check duel - class --csv input.csv < input.csv",
        "judge duel --each sources --csv sources/101.csv -- sh {src}",
        "judge duel --each sources --csv program.csv --build 'sh program.csv' -- sh {src}",
        "judge duel --csv program.csv -- sh program.csv",
        "judge duel --roster list.csv --csv list.csv -- sh program.csv",
    ] {
        assert_refused(&folder, &format!("leitai {line}"), "being read");
    }
    for path in ["solution.cpp", "source.csv"] {
        assert_refused(&folder, &format!("{check} --csv {path}"), "not a table");
    }
}

#[test]
fn an_answer_replaces_an_earlier_answer_but_no_input() {
    let folder = class();
    folder
        .write("1.txt", SAMPLE)
        .write("2.txt", folder.read("rules.csv"))
        .shell("ln -s input.csv 3.txt");
    for flags in
        ["1.txt --id 1", "--id 1 < 1.txt", "1.txt --rules 2.txt --id 2", "input.csv --id 3"]
    {
        assert_refused(&folder, &format!("leitai solve duel {flags}"), "being read");
    }
    assert_eq!(folder.run("solve duel input.csv --id 1").out, folder.read("1.txt"));
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_any_work() {
    let folder = class();
    folder.shell("ln -s circle circle");
    for path in
        ["absent/marks.csv", "class", "new/", "input.csv/marks.csv", "circle", &"x".repeat(300)]
    {
        assert_refused(&folder, &format!("leitai judge duel --csv {path} -- sh program.csv"), path);
    }
    for path in ["input.csv/set", "all.zip", "class", "absent/../class"] {
        // Making this set would first name a mistake that it cannot catch.
        let script = format!("leitai tests iq --out {path}");
        assert!(!folder.shell(&script).err.contains("Note"), "{script} set to work");
        assert_refused(&folder, &script, path);
    }
}

#[test]
fn an_earlier_table_is_replaced_and_is_not_marked() {
    let folder = class();
    for (folder_name, line) in [
        ("class", "check duel input.csv class --csv class/marks".into()),
        (
            "sources",
            "judge duel --count 1 --each sources --csv sources/marks -- sh {src}".to_owned(),
        ),
    ] {
        let first = folder.run(&line);
        let table = folder.read(&format!("{folder_name}/marks"));
        assert_eq!(folder.run(&format!("--lang zh-Hant {line}")).code, first.code);
        assert_ne!(folder.read(&format!("{folder_name}/marks")), table);
        assert_eq!(folder.run(&line).out, first.out);
        assert_eq!(folder.read(&format!("{folder_name}/marks")), table);
    }
}

#[test]
fn replacing_keeps_links_permissions_and_pipes() {
    let folder = class();
    folder
        .write("kept/marks.csv", LAST_YEAR)
        .shell("chmod 640 kept/marks.csv; ln -s kept/marks.csv link.csv");
    let check = "leitai check duel input.csv class --csv";
    folder.shell(&format!("umask 022; {check} link.csv; {check} new.csv"));
    let mode = |name| folder.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!((mode("kept/marks.csv"), mode("new.csv")), (0o640, 0o644));
    assert!(folder.path("link.csv").is_symlink());
    assert_eq!(folder.read("kept/marks.csv"), folder.read("new.csv"));
    assert!(folder.shell(&format!("{check} /dev/stdout")).out.starts_with(&folder.read("new.csv")));
}

#[test]
fn a_write_that_fails_half_way_leaves_everything_as_it_was() {
    let folder = class();
    folder
        .write("marks.csv", LAST_YEAR)
        .write("1.txt", "last week")
        .write("many", SAMPLE.repeat(200));
    folder
        .write("long-list", (1..200).map(|number| format!("{number}\n")).collect::<String>())
        .shell("mkdir empty");
    let before = folder.contents();
    for line in [
        "check duel input.csv class --roster long-list --csv marks.csv",
        "solve duel many --id 1",
        "header --save",
        "tests duel --out new/set.zip",
        "tests duel --format hydro --out new/set",
        "tests duel --format hydro --out empty",
        "deal duel --roster long-list --class-seed 1 --out dealt.zip",
    ] {
        // A limit on a file's size stands in for a full disk.
        let result = folder.shell(&format!("trap '' XFSZ; ulimit -f 1; leitai {line}"));
        assert!(result.code == 2 && folder.contents() == before, "{line}: {}", result.err);
        assert_eq!(
            result.out.contains("Missing"),
            line.starts_with("check"),
            "marks are still shown"
        );
    }
}

#[test]
fn a_set_fills_an_empty_folder_in_place() {
    let result = Folder::new().shell("leitai tests duel --out . && ls -A | wc -l");
    assert_eq!(result.out.trim(), "40", "{}", result.err);
}

#[test]
fn the_header_is_saved_unless_it_was_edited() {
    let folder = Folder::new();
    let header = folder.run("header").out;
    assert_eq!(folder.run("header --save").out, "");
    assert_eq!(folder.read("lib1859.h"), header);

    let from_powershell = format!("\u{feff}{}", header.replace('\n', "\r\n"));
    folder.write(
        "lib1859.h",
        from_powershell.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    assert_eq!(folder.run("header --save").code, 0);
    assert_eq!(folder.read("lib1859.h"), header);

    folder.write("lib1859.h", header + "#define MINE\n");
    assert_refused(&folder, "leitai header --save", "left alone");
}

#[test]
fn a_table_that_we_did_not_write_or_that_has_been_added_to_is_not_replaced() {
    let folder = class();
    for table in ["学号,期中\n101,88\n", &LAST_YEAR.replace("Verdict", "Verdict,Week 2")] {
        let result =
            folder.write("marks.csv", table).run("check duel input.csv class --csv marks.csv");
        assert_eq!((result.code, &*folder.read("marks.csv")), (2, table), "{}", result.err);
    }
}

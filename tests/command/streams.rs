//! Standard output and standard error that are closed or full.

#![cfg(unix)]

use crate::{Finished, Folder};
use leitai::duel::SAMPLE;
use std::process::Stdio;

/// A pipe whose reader has already gone.
fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

fn class() -> Folder {
    let folder = Folder::new();
    folder
        .write("in.txt", format!("A title, which gets a note\n{SAMPLE}"))
        .write("right.txt", "X 11 10\nZ 4 -5")
        .write("wrong.txt", "X 11 54\nZ 10 51")
        .write("sources/101.sh", "leitai solve duel")
        .write("warns.sh", "echo a warning >&2");
    folder
}

/// Command lines that print on both streams, with their true exit statuses.
fn lines() -> [(String, i32); 7] {
    [
        ("solve duel in.txt --trace --id 1".into(), 0),
        ("check duel in.txt right.txt".into(), 0),
        ("check duel in.txt wrong.txt".into(), 1),
        ("check duel in.txt right.txt wrong.txt --json".into(), 1),
        ("check duel in.txt wrong.txt --steps".into(), 1),
        ("judge duel --count 1 -- false".into(), 1),
        ("judge duel --count 1 --each sources --build 'sh warns.sh' -- sh {src}".to_owned(), 0),
    ]
}

#[test]
fn a_closed_stdout_keeps_the_exit_status() {
    let folder = class();
    for (line, code) in lines() {
        let result = Finished::from(folder.command(&line).stdout(closed_pipe()));
        assert_eq!(result.code, code, "{line}: {}", result.err);
    }
}

#[test]
fn a_trace_that_nobody_reads_still_leaves_the_answer_file() {
    let folder = Folder::new();
    folder.write("long", SAMPLE.replacen("40", "5000", 1));
    let result =
        Finished::from(folder.command("solve duel long --trace --id 1").stdout(closed_pipe()));
    assert_eq!((result.code, folder.read("1.txt")), (0, folder.run("solve duel long").out));
}

#[test]
fn a_closed_stderr_changes_nothing_else() {
    let folder = class();
    for (line, code) in lines().into_iter().chain([("slove".into(), 2)]) {
        let result = Finished::from(folder.command(&line).stderr(closed_pipe()));
        assert_eq!((result.code, result.out), (code, folder.run(&line).out), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_stderr_is_borne_and_a_full_stdout_is_an_error() {
    let folder = class();
    for (line, code) in lines() {
        assert_eq!(folder.shell(&format!("leitai {line} 2> /dev/full")).code, code, "{line}");
        assert_eq!(folder.shell(&format!("leitai {line} > /dev/full 2>&1")).code, 2, "{line}");
    }
    let result = folder.shell("leitai check duel in.txt right.txt --csv marks.csv > /dev/full");
    assert!(result.err.contains("cannot print") && folder.read("marks.csv").contains("right.txt"));
}

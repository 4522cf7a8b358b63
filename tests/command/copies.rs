//! `judge --each` names the students whose programs are too alike.
#![cfg(target_os = "linux")]

use crate::{Folder, PROGRAMS};
use serde_json::json;

const JUDGE: &str = "custom --tests data --each class";

fn program(number: u32) -> String {
    std::fs::read_to_string(format!("{PROGRAMS}/blind/duel/{number}.py")).unwrap()
}

/// Each program passes the one test, by ending before its own work begins.
fn class(programs: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    folder.write("data/1.in", "1").write("data/1.out", "1");
    for (name, text) in programs {
        folder.write(&format!("class/{name}"), format!("print(1); exit()\n{text}"));
    }
    folder
}

#[test]
fn copies_are_named_and_change_no_score_and_no_status() {
    let (original, other) = (program(16020108), program(16020115));
    let copy = format!("# My own work\n\n{original}");
    let folder = class(&[("1001.py", &original), ("1002.py", &other), ("1003.py", &copy)]);
    let entries = folder.judged(JUDGE);
    let found: Vec<_> =
        entries.values().map(|entry| json!([entry["similar"], entry["score"]])).collect();
    assert_eq!(found, [json!([["1003"], 100]), json!([[], 100]), json!([["1001"], 100])]);
    for (language, heading) in
        [("en", "Resembles"), ("zh-Hans", "与谁相似"), ("zh-Hant", "與誰相似")]
    {
        let result = folder.run(&format!("judge {JUDGE} --lang {language}"));
        let last: Vec<_> = result.out.lines().last().unwrap().split_whitespace().take(3).collect();
        assert_eq!((result.code, last), (0, vec!["1001", "1003", "100%"]));
        assert!(result.out.contains(heading), "{}", result.out);
    }
    let alone = folder.judged("custom --tests data class/1001.py");
    assert_eq!(alone["1001.py"].get("similar"), None);
}

#[test]
fn a_student_who_hands_in_twice_is_no_copy_of_themselves() {
    let (twice, other) = (program(16020108), program(16020115));
    let folder = class(&[("1001.py", &twice), ("1001 (2).py", &twice), ("1002.py", &other)]);
    let similar: Vec<_> =
        folder.judged(JUDGE).values().map(|entry| entry["similar"].clone()).collect();
    assert_eq!(similar, [json!([]), json!([]), json!([])]);
    assert!(!folder.run(&format!("judge {JUDGE}")).out.contains("Resembles"));
}

//! Test data as the judges lay it out. Each expected score is worked out from that judge's own rules.

#![cfg(unix)]

use crate::Folder;
use crate::classroom::zip;
use serde_json::Value;
use std::collections::BTreeMap;

fn scores(folder: &Folder, call: &str) -> Result<BTreeMap<String, Value>, String> {
    let result = folder.run(&format!("judge custom --json {call}"));
    if result.out.is_empty() {
        return Err(result.err);
    }
    let score = |entry: &Value| (entry["student"].as_str().unwrap().into(), entry["score"].clone());
    Ok(result.json().as_array().unwrap().iter().map(score).collect())
}

/// Each line has a zip's files, and either each student's score or words of the refusal.
#[test]
fn each_pack_gives_its_judges_scores_or_is_refused() {
    let lines = [include_str!("../cases/packs.jsonl"), include_str!("../cases/judges-packs.jsonl")];
    for case in lines.concat().lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let files = case["zip"].as_object().unwrap().iter();
        let files: Vec<_> =
            files.map(|(name, text)| (&**name, text.as_str().unwrap(), 1)).collect();
        let folder = Folder::new();
        folder.write("all.zip", zip(&files));
        let found =
            scores(&folder, &format!("--each all.zip {}", case["flags"].as_str().unwrap_or("")));
        match case["refused"].as_str() {
            Some(words) => assert!(
                found.as_ref().is_err_and(|err| err.contains(words)),
                "{}: {found:?}",
                case["name"]
            ),
            None => assert_eq!(
                found.map(|found| serde_json::json!(found)),
                Ok(case["expect"].clone()),
                "{}",
                case["name"]
            ),
        }
    }
}

#[test]
fn the_sets_that_we_write_are_read_back() {
    let folder = Folder::new();
    folder.write("all/101.sh", "#!/bin/sh\nleitai solve duel").shell("chmod +x all/101.sh");
    for format in ["plain", "hydro", "luogu"] {
        folder.run(&format!("tests duel --format {format} --out {format}.zip"));
        assert_eq!(
            scores(&folder, &format!("--each all --tests {format}.zip")).unwrap()["101"],
            100
        );
    }
}

#[test]
fn an_answer_of_16_mib_is_compared_to_its_last_line() {
    let (folder, answer) = (Folder::new(), "1234567\n".repeat(2 << 20));
    folder.write("tests/1.in", "").write("tests/1.out", answer + "8\n");
    folder.write("all/101.py", r"print('1234567\n' * (2 << 20) + '8')");
    folder.write("all/102.py", r"open('a.out', 'w').write('1234567\n' * (2 << 20) + '9')");
    let found = scores(&folder, "--each all --tests tests").unwrap();
    assert_eq!([&found["101"], &found["102"]], [100, 0]);
}

#[test]
fn in_a_contest_only_the_named_problems_programs_are_marked() {
    let folder = Folder::new();
    for (problem, answer) in [("sum", "5"), ("max", "3")] {
        folder.write(&format!("data/{problem}/1.in"), "2 3");
        folder.write(&format!("data/{problem}/1.out"), answer);
    }
    folder.write("all/1001/sum/sum.py", "print(5)").write("all/1001/max/max.py", "print(3)");
    folder.write("all/1002/sum/sum.py", "print(6)").write("all/1002/max/max.py", "print(5)");
    folder.write("all/1003/max/max.py", "print(5)");
    for call in ["all --tests data", "all --tests data/sum", "."] {
        let result = folder.run(&format!("judge custom --json --problem sum --each {call}"));
        let row =
            |entry: &Value| format!("{} {} {}", entry["student"], entry["status"], entry["score"]);
        let rows: Vec<_> = result.json().as_array().unwrap().iter().map(row).collect();
        assert_eq!(rows, [r#""1001" "present" 100"#, r#""1002" "present" 0"#], "{call}");
        assert!(result.err.contains("1003"), "{}", result.err);
    }
}

//! The judge against sets of beginners' programs, model-written and model-labelled.

#![cfg(unix)]

use crate::{Folder, PROGRAMS, summary};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Of the wrong programs, the percentage whose first finding must have a topic of their label.
const BAR: usize = 85;
/// In place of topics, for a right program.
const RIGHT: &str = "-";
/// For the programs that never end, which no machine's speed can save.
const IMPATIENT: &str = "--time-limit 500";

/// Each line of the set's `labels.tsv` is a file, its topics and its verdict.
fn assert_labels(set: &Path) {
    let labels = fs::read_to_string(set.join("labels.tsv")).unwrap();
    let (folder, mut groups) = (Folder::new(), BTreeMap::<_, Vec<_>>::new());
    for line in labels.lines().skip(1) {
        let [file, topics, verdict, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (game, name) = file.split_once('/').unwrap();
        let never_ends = verdict == "time-limit";
        folder.write(&format!("{game}-{never_ends}/{name}"), fs::read(set.join(file)).unwrap());
        groups.entry((game, never_ends)).or_default().push((name, topics, verdict));
    }
    let (mut wrong, mut misses) = (0, Vec::new());
    for ((game, never_ends), programs) in groups {
        let limit = if never_ends { IMPATIENT } else { "" };
        let judged = |path: &str, flags: &str| {
            folder.judged(&format!(
                "{game} --each {game}-{never_ends}{path} --count 1 {limit} {flags}"
            ))
        };
        let entries = judged("", "");
        for (name, topics, verdict) in programs {
            let entry = &entries[name];
            let about = format!("{game}/{name}, labelled {topics}: {}", summary(entry));
            assert_eq!(entry["verdict"], verdict, "{about}");
            assert_eq!(entry["score"] == 100, verdict == "accepted", "{about}");
            if topics == RIGHT {
                assert_eq!(verdict, "accepted", "{about}");
                continue;
            }
            if verdict == "accepted" {
                // Only a mistake in the output's format may pass, and only until the judge is strict.
                assert_eq!(entry["findings"][0]["topic"], "output", "{about}");
                let strict = &judged(&format!("/{name}"), "--exact")[name];
                assert_eq!(strict["verdict"], "wrong", "{about}");
            }
            wrong += 1;
            if !topics.split(' ').any(|topic| entry["findings"][0]["topic"] == topic) {
                misses.push(about);
            }
        }
    }
    assert!(wrong > 0 && 100 * (wrong - misses.len()) >= BAR * wrong, "{misses:#?}");
}

#[test]
fn each_program_gets_its_verdict_and_the_first_finding_names_the_mistake() {
    let paths = fs::read_dir(PROGRAMS).unwrap().map(|entry| entry.unwrap().path());
    let sets: Vec<_> = paths.filter(|path| path.is_dir()).collect();
    assert!(!sets.is_empty());
    sets.iter().for_each(|set| assert_labels(set));
}

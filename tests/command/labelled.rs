//! The judge against sets of beginners' programs, model-written and model-labelled.

#![cfg(unix)]

use crate::{Folder, PATIENT, PROGRAMS, gist};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Of the wrong programs, the percentage whose first finding must have a topic of their label.
const BAR: usize = 85;
/// In place of topics, for a right program.
const RIGHT: &str = "-";

/// How the set falls short, if it does. Each line of `labels` is a file and its topics.
fn shortfall(set: &Path, labels: &str) -> Option<String> {
    let (folder, mut groups) = (Folder::new(), BTreeMap::<_, Vec<_>>::new());
    for line in labels.lines().skip(1) {
        let [file, topics, ..] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let (game, name) = file.split_once('/').unwrap();
        let is_right = topics == RIGHT;
        folder.write(&format!("{game}-{is_right}/{name}"), fs::read(set.join(file)).unwrap());
        groups.entry((game, is_right)).or_default().push((name, topics));
    }
    let (mut failed, mut wrong, mut named) = (0, 0, 0);
    for ((game, is_right), programs) in groups {
        // A wrong program may loop for ever, so it gets the usual time.
        let limit = if is_right { PATIENT } else { "" };
        let entries = folder.judged(&format!("{game} --each {game}-{is_right} --count 1 {limit}"));
        for (name, topics) in programs {
            let entry = &entries[name];
            let topic = entry["findings"][0]["topic"].as_str().unwrap_or("nothing");
            let fits = if is_right {
                entry["score"] == 100
            } else {
                topics.split(' ').any(|own| own == topic)
            };
            failed += usize::from(is_right && !fits);
            wrong += usize::from(!is_right);
            named += usize::from(!is_right && fits);
            if !fits {
                println!("{game}/{name}: labelled {topics}, found {topic} ({})", gist(entry));
            }
        }
    }
    let rate = format!("{}: {named} of {wrong} named, {failed} right ones failed", set.display());
    println!("{rate}");
    (failed > 0 || wrong == 0 || 100 * named < BAR * wrong).then_some(rate)
}

#[test]
fn the_first_finding_names_the_mistake_and_no_right_program_fails() {
    let sets = fs::read_dir(PROGRAMS).unwrap().map(|entry| entry.unwrap().path());
    let labelled = |set: PathBuf| Some((fs::read_to_string(set.join("labels.tsv")).ok()?, set));
    let sets: Vec<_> = sets.filter_map(labelled).collect();
    assert!(!sets.is_empty());
    let shortfalls: Vec<_> =
        sets.iter().filter_map(|(labels, set)| shortfall(set, labels)).collect();
    assert!(shortfalls.is_empty(), "{shortfalls:#?}");
}

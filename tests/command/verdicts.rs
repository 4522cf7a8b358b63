//! What makes a verdict trustworthy, beyond the programs that tests/page/differential.spec.ts compares.

#![cfg(unix)]

use crate::Folder;
use leitai::judge::{Build, Judge, Options, Run};
use std::sync::atomic::{AtomicBool, Ordering};

#[test]
fn a_table_of_our_fixed_inputs_does_not_pass() {
    let (game, mut table) = (leitai::game::named("duel").unwrap(), Vec::new());
    let mut trial = Judge::new(game, Options::default()).unwrap().trial(Build::default());
    while let Some(request) = trial.wanted() {
        let printed = game.solve(&request.input, "").unwrap().answer;
        table.push(format!("{:?}: {printed:?}", request.input));
        trial.supply(Run { printed, ..Run::default() });
    }
    let folder = Folder::new();
    let lookup = format!(
        "import sys\nprint({{{}}}.get(sys.stdin.read(), 'X 1 1\\nZ 1 1'))",
        table.join(", ")
    );
    let entry = &folder.write("table.py", lookup).judged("duel table.py")["table.py"];
    assert!(entry["verdict"] == "wrong" && entry["score"].as_u64().unwrap() < 80, "{entry}");
}

#[test]
fn a_busy_machine_fails_nobody() {
    let (folder, is_over) = (Folder::new(), AtomicBool::new(false));
    let program = "import time\ninput()\nwhile time.process_time() < 0.15: pass\nprint(5)";
    folder.write("tests/1.in", "2 3").write("tests/1.out", "5").write("half.py", program);
    let entries = std::thread::scope(|scope| {
        for _ in 0..16 {
            scope.spawn(|| {
                while !is_over.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let result = folder.run("judge custom half.py --tests tests --time-limit 300 --json");
        is_over.store(true, Ordering::Relaxed);
        result
    });
    assert_eq!(entries.json()[0]["verdict"], "accepted");
}

#[test]
fn only_the_hand_in_that_counts_decides_the_status() {
    let folder = Folder::new();
    folder.write("tests/1.in", "").write("tests/1.out", "5");
    folder.write("all/a/15010101.py", "print(4)").shell("touch -d 2020-01-01 all/a/*");
    folder.write("all/b/15010101.py", "print(5)");
    let result = folder.run("judge custom --each all --tests tests --csv marks.csv");
    assert_eq!((result.code, folder.read("marks.csv").lines().count()), (0, 2), "{}", result.out);
}

#[test]
fn a_class_that_was_dealt_three_cases_is_marked_on_three() {
    let folder = Folder::new();
    folder
        .write("list", "1001\n1002\n1003")
        .run("deal duel --roster list --class-seed 7 --cases 3 --out three");
    for (number, lines) in [(1001, 6), (1002, 2), (1003, 2)] {
        let answer = folder.run(&format!("solve duel three/{number}/in.txt")).out;
        folder.write(
            &format!("all/{number}.txt"),
            answer.split_inclusive('\n').take(lines).collect::<String>(),
        );
    }
    let entries = folder.run("check duel 7 all --dealt --json").json();
    let is_right = |at: usize| entries[at]["verdict"] == "accepted";
    assert_eq!([0, 1, 2].map(is_right), [true, false, false]);
}

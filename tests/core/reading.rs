use crate::cases::solve;
use leitai::refusal::Cause;
use leitai::settings::Settings;
use leitai::text::Note;
use leitai::{duel, iq, zombies};

const DUEL: &str = "X 11 10\nZ 4 -5\n";
const IQ: &str = "IQDEFEND1IQIQDEFEND2IQIQATTACK3\nMING\n";
const BOARD: &str = "9\n1 3 2\n";

#[test]
fn typed_forms_give_the_clean_result() {
    for (game, input, answer) in [
        ("duel", "40\rX 7 50 40 100\rZ 10 50 40 100\r\x1a", DUEL),
        ("duel", "40,,,,\r\r\nX,7,50,40,100\r\r\nZ,10,50,40,100\r\r\n,,,,", DUEL),
        ("duel", "\"40\"\n\"X\",\"7\",\"50\",\"40\",\"100\"\n\"Z 10 50 40 100\"", DUEL),
        ("duel", "Zhu and Xu\nround 2\n40\nX7、50、40、100\nZ：10；50；40；100", DUEL),
        ("duel", "40\nX\n7\n50\n40\n100\nZ\n10\n50\n40\n100", DUEL),
        ("duel", "40,X,7,50,40,100,Z,10,50,40,100", DUEL),
        ("duel", "+40\u{a0}\u{2028}X\u{200b} 07 50.0 40.00 100\u{85}Z 10 50 40 100", DUEL),
        ("iq", "输入\r\n\"iq\";\"attack1\"\tIQ、IQ，ATTACK２\nIQ\nIQ\nATTACK2。", IQ),
        ("zombies", "3 4 2 1 3 1 2 5 3 1", BOARD),
        ("zombies", "3\n4 2 1 3 1 2 5 3 1", BOARD),
        ("zombies", "sep=;\n3\n;1;2;3\n1;4;2;1\n2;3;1;2\n3;5;3;1", BOARD),
        ("zombies", "  1 2 3\n1 4 2 1\n2 3 1 2\n3 5 3 1", BOARD),
        ("zombies", "\t4\t2\t1\n\t3\t1\t2\n\n\t5\t3\t1\t", BOARD),
        ("zombies", "３\r\n４，\t２， １，\r\n３，１，２，\r\n５，３，１，", BOARD),
        ("zombies", "1,000\t2\n3\t4", "996\n1 2\n"),
        ("zombies", "2\n1，000 2\n3 4", "996\n1 2\n"),
        ("zombies", "1,200\n3,400", "399\n2 1\n"),
        ("zombies", "1.000000000000000000e+03 2.00E+00\n3e0 0.4E1", "996\n1 2\n"),
        ("zombies", "```text\n3\n4 2 1\n3 1 2\n5 3 1\n```", BOARD),
        ("iq", "`IQATTACK1IQIQATTACK2IQIQATTACK2`", IQ),
        ("zombies", ",1\n1,7", "7\n1\n"),
        ("duel", "1\n40\nX 7 50 40 100\nZ 10 50 40 100", DUEL),
        ("duel", "T\n1\n\n40 X 7 50 40 100 Z 10 50 40 100", DUEL),
        ("zombies", ",A,B,C\nA,4,2,1\nB,3,1,2\nC,5,3,1", BOARD),
        ("zombies", "\tA\tB\tC\n1\t4\t2\t1\n2\t3\t1\t2\n3\t5\t3\t1", BOARD),
        ("zombies", "编号,1,2,3\n甲,4,2,1\n乙,3,1,2\n丙,5,3,1", BOARD),
        ("zombies", "第3题\n3\n,c1,c2,c3\nr1,4,2,1\nr2,3,1,2\nr3,5,3,1", BOARD),
        ("zombies", "\"a\",4,2,1\n\"b\",3,1,2\n\"c\",5,3,1", BOARD),
        // No empty corner, so these are counts.
        ("zombies", "0,1,2\n1,0,0\n2,0,0", "2\n1 3 2\n"),
    ] {
        assert_eq!(solve(game, input).as_deref(), Ok(answer), "{input:?}");
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_line() {
    let kind = |cause: Cause| serde_json::to_value(cause).unwrap()["kind"].clone();
    for (game, input, line, cause) in [
        ("duel", "40 steps\nX 7 50 40 100\nZ 10 50 40 100", Some(1), "hero-expected"),
        ("duel", "40\nX 7 50,5 40 100\nZ 10 50 40 100", Some(2), "row-length"),
        (
            "duel",
            "40\nX 7 50 40 100\nZ 10 50 40 100 8\nX 7 5 4 1\nZ 1 5 4 1",
            Some(3),
            "row-length",
        ),
        ("duel", "40\nX 7 50 40 100\nZ 10 50 40\n8", Some(3), "row-length"),
        ("duel", "1.000\nX 7 50 40 100\nZ 10 50 40 100", Some(1), "not-whole"),
        ("duel", "-1\nX 7 50 40 100\nZ 10 50 40 100", Some(1), "steps-negative"),
        ("duel", "2\n40\nX 7 50 40 100\nZ 10 50 40 100", Some(1), "case-count"),
        ("duel", "1 000\nX 7 50 40 100\nZ 10 50 40 100", Some(1), "hero-missing"),
        ("zombies", ",A,B,C\nA,4,2,1\nB,3,1\nC,5,3,1", Some(3), "row-length"),
        ("zombies", ",A,B\nA,4,2\nB,3,1\nC,5,3", Some(4), "row-count"),
        ("iq", "ATACK1\nIQ", Some(1), "not-gesture"),
        ("iq", "IQ 游戏\nIQ", Some(1), "not-gesture"),
        ("iq", "IQ\nATTACK12", Some(2), "attack-level"),
        ("zombies", "1,500", None, "two-readings"),
        ("zombies", ",4,2\n3,1,", Some(1), "empty-cell"),
        ("zombies", "3\n4,2,1\n3,1,\n5,3,1", Some(3), "empty-cell"),
        ("zombies", ",1,3,2\n1,4,2,1\n2,3,1,2\n3,5,3,1", Some(1), "empty-cell"),
        ("zombies", "3\n4 2 1\n3 1 2", Some(3), "row-count"),
        ("zombies", "2\n1 2\n3 4\n5 6\n", Some(4), "row-count"),
        ("zombies", "2\n1 65536\n3 4\n", Some(2), "count-limit"),
        ("zombies", "2\n1 1e3\n3 4\n", Some(2), "rounded"),
        ("zombies", "2\n1 1.23E+03\n3 4\n", Some(2), "rounded"),
        ("zombies", "2\n1 1.25E+01\n3 4\n", Some(2), "not-whole"),
        ("zombies", "2\n1 5.0E-01\n3 4\n", Some(2), "not-whole"),
        ("zombies", "2\n1 E3\n3 4\n", Some(2), "not-number"),
        ("zombies", "0\n1\n", Some(1), "size-zero"),
        ("zombies", "n/a,2\n3,4", Some(1), "row-lost-to-title"),
        ("zombies", "title", None, "no-board"),
    ] {
        let refusal = solve(game, input).expect_err(input);
        assert_eq!((refusal.line, kind(refusal.cause)), (line, cause.into()), "{input:?}");
    }
}

#[test]
fn limits_hold_at_their_edges() {
    let case = |steps: u32| format!("{steps} X 1 0 0 1 Z 2 0 0 1\n");
    let read = |text: String| duel::read(&text, &Default::default()).map(drop).map_err(|r| r.cause);
    assert_eq!(read(case(100_000).repeat(100)), Ok(()));
    assert_eq!(read(case(100_001)), Err(Cause::StepsLimit { limit: 100_000 }));
    assert_eq!(
        read(case(100_000).repeat(100) + &case(1)),
        Err(Cause::FileStepsLimit { limit: 10_000_000 })
    );
    assert_eq!(read(case(1).repeat(10_000)), Ok(()));
    assert_eq!(read(case(1).repeat(10_001)), Err(Cause::CasesLimit { limit: 10_000 }));
    assert!(solve("iq", &"IQ".repeat(100_000)).is_ok());
    assert_eq!(
        solve("iq", &"IQ".repeat(100_001)).unwrap_err().cause,
        Cause::GesturesLimit { limit: 100_000 }
    );
    assert_eq!(solve("zombies", "1\n65535\n").unwrap(), "65535\n1\n");
    for input in ["4001\n1\n".into(), ("1 ".repeat(4002) + "\n").repeat(2)] {
        assert_eq!(solve("zombies", &input).unwrap_err().cause, Cause::SizeLimit { limit: 4000 });
    }
}

#[test]
fn whatever_is_skipped_is_noted() {
    let notes = zombies::read("第3题\n,1,2\n1,\"2,000\",0\n2,0,0").unwrap().notes;
    let title = Note::Title { line: 1, text: "第3题".into() };
    assert_eq!(notes, [title, Note::Labels { n: 2 }, Note::LargeCount { max: 2000 }]);
    let notes = duel::read("1000 X 1 0 0 1 Z 2 0 0 1", &Default::default()).unwrap().notes;
    assert_eq!(notes, [Note::ManySteps { line: 1 }]);
    let counted = format!("2\n{}", duel::SAMPLE.repeat(2));
    let read = duel::read(&counted, &Default::default()).unwrap();
    assert_eq!((read.value.len(), read.notes), (2, vec![Note::CaseCount { line: 1 }]));
    assert_eq!(zombies::read(",A,B\nA,1,2\nB,3,4").unwrap().notes, [Note::Labels { n: 2 }]);
}

#[test]
fn a_rules_file_says_which_game_it_is_for() {
    let open = |lines: &str| {
        let found = leitai::game::of_rules_file(&format!("leitai-rules 1\n{lines}"));
        found.map(|(game, rules)| (game.name(), rules)).map_err(|refusal| refusal.cause)
    };
    assert_eq!(open("game: iq\nrule3: off"), Ok(("iq", "rule3:off".into())));
    assert_eq!(open("game: iq\ncells: 5"), Err(Cause::UnknownSetting { text: "cells".into() }));
    assert_eq!(open("game: chess"), Err(Cause::OtherGame { text: "chess".into() }));
}

#[test]
fn version_1_rules_files_open() {
    let file = "leitai-rules 1\r\ngame: duel\r\n# a longer board\r\nz-stride: 20\r\ncells: 21\r\nWall = Stop\r\n";
    assert_eq!(duel::Rules::from_file(file).unwrap().to_link(), "cells:21,z-stride:20,wall:stop");
    let refused = |text: &str| iq::Rules::from_file(text).map(drop).map_err(|r| (r.line, r.cause));
    assert_eq!(refused(file), Err((Some(2), Cause::OtherGame { text: "duel".into() })));
    assert_eq!(
        refused("leitai-rules 2\ngame: iq"),
        Err((Some(1), Cause::NewerVersion { text: "2".into() }))
    );
    assert_eq!(
        refused("leitai-rules 1\ngame: iq\nwall: stop"),
        Err((Some(3), Cause::UnknownSetting { text: "wall".into() }))
    );
    assert!(duel::Rules::from_link("cells:5,z-stride:5").is_err());
    assert!(iq::Rules::from_link("attack1-cost:0").is_err());
    assert!(iq::Rules::from_link("order:123455").is_err());
}

use crate::cases::solve;
use crate::iq::READINGS;
use leitai::iq::{self, Gesture};
use leitai::problem::{BatchProblem, Diagnosis, Format, StepCheck};
use leitai::refusal::Cause;
use leitai::settings::{Named, Settings};
use leitai::verdict::Verdict;
use leitai::{duel, game, zombies};

const DUEL_MISTAKES: [&str; 15] = [
    "wall-turn-first",
    "wall-stop",
    "fight-after-last-move",
    "move-before-fight",
    "strike-in-turn",
    "round-attack",
    "truncate-early",
    "divide-first",
    "swapped-weights",
    "corpse-walks",
    "corpse-fights",
    "zero-survives",
    "life-floor",
    "one-step-more",
    "one-step-less",
];

/// A duel program as a student would write it, sharing nothing with the core, with bugs by name.
fn student_duel(input: &str, bugs: &[&str]) -> String {
    let bug = |id| bugs.contains(&id);
    let numbers: Vec<i64> = input.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    let run = |n: &[i64]| {
        let (mut cell, mut life, mut way) = ([n[1], n[5]], [n[4], n[8]], [1, 1]);
        let z_sum = if bug("swapped-weights") { 8 * n[6] + 2 * n[7] } else { 2 * n[6] + 8 * n[7] };
        let sums = [5 * n[2] + 5 * n[3], z_sum]
            .map(|sum| if bug("truncate-early") { sum / 10 * 10 } else { sum });
        let alive = |life: i64| life > 0 || (life == 0 && bug("zero-survives"));
        let attack = |hero: usize, life: i64| match hero {
            _ if bug("round-attack") => (sums[hero] * (life + 10) + 500).div_euclid(1000),
            0 if bug("divide-first") => {
                ((0.5 * n[2] as f64 + 0.5 * n[3] as f64) * ((life + 10) as f64 / 100.0)) as i64
            }
            1 if bug("divide-first") => {
                ((0.2 * n[6] as f64 + 0.8 * n[7] as f64) * ((life + 10) as f64 / 100.0)) as i64
            }
            _ => sums[hero] * (life + 10) / 1000,
        };
        let fight = |cell: [i64; 2], life: &mut [i64; 2]| {
            if cell[0] == cell[1] && (bug("corpse-fights") || life.iter().all(|&life| alive(life)))
            {
                let z_before = life[1];
                life[1] -= attack(0, life[0]);
                life[0] -= attack(1, if bug("strike-in-turn") { life[1] } else { z_before });
            }
        };
        for _ in 0..n[0] + i64::from(bug("one-step-more")) - i64::from(bug("one-step-less")) {
            if !bug("move-before-fight") {
                fight(cell, &mut life);
            }
            for hero in (0..2).filter(|&hero| alive(life[hero]) || bug("corpse-walks")) {
                let stride = hero as i64 + 1;
                for unit in 0..stride {
                    let ahead = if bug("wall-turn-first") && unit == 0 { stride } else { 1 };
                    if !(1..=19).contains(&(cell[hero] + ahead * way[hero])) {
                        if bug("wall-stop") && unit > 0 {
                            break;
                        }
                        way[hero] = -way[hero];
                    }
                    cell[hero] += way[hero];
                }
            }
            if bug("move-before-fight") {
                fight(cell, &mut life);
            }
        }
        if bug("fight-after-last-move") {
            fight(cell, &mut life);
        }
        let life = life.map(|life| if bug("life-floor") { life.max(0) } else { life });
        format!("X {} {}\nZ {} {}\n", cell[0], life[0], cell[1], life[1])
    };
    numbers.chunks(9).map(run).collect()
}

fn problem(name: &str) -> Box<dyn BatchProblem> {
    game::batch_problem(name, "").unwrap()
}

fn check(name: &str, input: &str, output: &str, strict: bool) -> Diagnosis {
    problem(name).answer_key(&[input]).unwrap().check(&[output], strict)
}

fn ids(diagnosis: &Diagnosis) -> Vec<Vec<&str>> {
    diagnosis.mistakes.iter().map(|explanation| explanation.ids.clone()).collect()
}

fn iq_under(rules: &str, input: &str) -> String {
    let rules = iq::Rules::from_link(rules).unwrap();
    iq::solve(&iq::read(input, &rules).unwrap().value, &rules).to_string()
}

#[test]
fn the_duel_set_catches_and_names_every_mistake() {
    for seed in 0..3 {
        let set = problem("duel").test_set(seed, 20, true);
        assert_eq!((set.cases.len(), set.uncaught.len()), (20, 0));
        let input: String = set.cases.iter().map(|case| &*case.input).collect();
        assert_eq!(
            student_duel(&input, &[]),
            set.cases.iter().map(|case| &*case.output).collect::<String>()
        );
        for id in DUEL_MISTAKES {
            let diagnosis = check("duel", &input, &student_duel(&input, &[id]), false);
            assert!(ids(&diagnosis).contains(&vec![id]), "{id}: {:?}", ids(&diagnosis));
            let example =
                diagnosis.mistakes.iter().find(|e| e.ids == [id]).unwrap().example.clone().unwrap();
            assert_eq!(student_duel(&example.input, &[]), example.right);
            assert_ne!(example.wrong, example.right);
            assert!(example.input.lines().next().unwrap().parse::<u32>().unwrap() <= 8, "{id}");
        }
        let pair = student_duel(&input, &["wall-stop", "life-floor"]);
        assert_eq!(ids(&check("duel", &input, &pair, false)), [["wall-stop", "life-floor"]]);
    }
}

#[test]
fn rival_explanations_come_with_an_input_that_parts_them() {
    let input = "7\nX 7 50 40 100\nZ 10 50 40 100\n";
    let diagnosis = check("duel", input, "X 14 54\nZ 14 51", false);
    assert_eq!(ids(&diagnosis), [["fight-after-last-move"], ["move-before-fight"]]);
    let probe = &diagnosis.probes[0];
    assert_ne!(probe.outputs[0], probe.outputs[1]);
    assert_eq!(
        probe.outputs,
        ids(&diagnosis).iter().map(|ids| student_duel(&probe.input, ids)).collect::<Vec<_>>()
    );
}

#[test]
fn verdicts_forgive_form_and_never_guess() {
    let verdict = |output| check("duel", duel::SAMPLE, output, false);
    assert_eq!(verdict("\u{feff}Z 4 -5  \r\nX 11 10\r\n\r\n").verdict, Verdict::Accepted);
    assert_eq!(verdict("X 11 54\nZ 10 51").mistakes[0].step, 5);
    for output in ["X 11 77\nZ 4 -5", "X 11 10\nZ 4 -5\nX 11 10\nZ 4 -5"] {
        assert_eq!((verdict(output).verdict, verdict(output).mistakes.len()), (Verdict::Wrong, 0));
    }
    assert_eq!(verdict(" \n").error.unwrap().cause, Cause::Empty);
    assert_eq!(verdict("hello").verdict, Verdict::Unreadable);
}

#[test]
fn another_reading_is_wrong_only_when_marking_is_strict() {
    let (input, output) = ("IQIQATTACK1ATTACK1", "IQDEFEND1DEFEND2\nHONG");
    let lenient = check("iq", input, output, false);
    assert_eq!(
        (lenient.verdict, &lenient.readings[0].ids[..]),
        (Verdict::OtherReading, &["cover"][..])
    );
    assert_eq!(check("iq", input, output, true).verdict, Verdict::Wrong);
}

#[test]
fn the_iq_set_is_fair_and_catches_all_that_a_fair_case_can() {
    for seed in 0..3 {
        let set = problem("iq").test_set(seed, 20, true);
        assert_eq!((set.cases.len(), &set.uncaught[..]), (20, &["no-third-turn-guard"][..]));
        for case in &set.cases {
            assert!(!case.output.contains("UNDECIDED"));
            assert!(READINGS.iter().all(|reading| iq_under(reading, &case.input) == case.output));
        }
        let inputs: Vec<&str> = set.cases.iter().map(|case| &*case.input).collect();
        for (id, rules) in [
            ("peeks", "peeks:on"),
            ("guard-before-grenade", "order:123546"),
            ("free-defence", "defence-cost:never"),
        ] {
            let outputs: Vec<String> = inputs.iter().map(|input| iq_under(rules, input)).collect();
            let outputs: Vec<&str> = outputs.iter().map(String::as_str).collect();
            assert_eq!(
                ids(&problem("iq").answer_key(&inputs).unwrap().check(&outputs, false)),
                [[id]]
            );
        }
    }
    // Rule 3 acts only on turn 3, and whenever leaving it out shows there, so does a reading.
    for code in 0..343 {
        let input = iq::spell(&[code / 49, code / 7 % 7, code % 7].map(|i| Gesture::ALL[i]));
        let differs = |rules| iq_under(rules, &input) != iq_under("", &input);
        assert!(!differs("rule3:off") || differs("overspend:skip"));
    }
    assert!(problem("iq").test_set(1, 20, false).uncaught.is_empty());
}

#[test]
fn a_set_follows_the_teachers_variant() {
    let rules = "cells:7,z-stride:3";
    for case in game::batch_problem("duel", rules).unwrap().test_set(1, 10, true).cases {
        let rules = duel::Rules::from_link(rules).unwrap();
        let read = duel::read(&case.input, &rules).unwrap().value[0];
        assert_eq!(duel::solve(&read, &rules).unwrap().to_string(), case.output);
    }
    for (_, rules) in iq::PRESETS {
        let set = game::batch_problem("iq", rules).unwrap().test_set(1, 10, true);
        assert_eq!(set.cases.len(), 10, "{rules}");
        assert!(set.cases.iter().all(|case| iq_under(rules, &case.input) == case.output));
    }
}

#[test]
fn judges_configurations_share_out_100_points() {
    for format in [Format::Hydro, Format::Luogu] {
        let files = problem("duel").test_set(1, 23, true).into_files(format);
        let scores = files[46]
            .text
            .lines()
            .filter_map(|line| line.split_once("score: ")?.1.parse::<u32>().ok());
        assert_eq!((files.len(), scores.sum()), (47, 100));
    }
}

#[test]
fn zombie_boards_fit_their_subtasks_and_defeat_each_wrong_strategy() {
    let tests = zombies::test_boards(1);
    assert_eq!(tests.len(), 12);
    for (i, board) in tests.into_iter().map(|test| test.board).enumerate() {
        assert!(board.n() <= zombies::SUBTASKS[i / 3].0 && board.max() <= 1000);
        assert!(
            zombies::Strategy::WRONG
                .iter()
                .all(|&wrong| zombies::shortfall(board.clone(), wrong) > 0)
        );
    }
}

#[test]
fn dealt_inputs_are_fixed_and_their_answers_differ() {
    for name in ["duel", "iq"] {
        let problem = problem(name);
        let answer = |i: usize| {
            solve(name, &problem.deal("class 3", &(15010100 + i).to_string(), None)).unwrap()
        };
        let mut answers: Vec<String> = (0..200).map(answer).collect();
        answers.sort();
        answers.dedup();
        assert_eq!(answers.len(), 200, "{name:?}");
    }
    // A class may be dealt by one release and marked by the next.
    let print = |name| leitai::random::hash(problem(name).deal("7", "15010101", None).as_bytes());
    assert_eq!([print("duel"), print("iq")], [16653647896279804656, 4354189660338147124]);
}

#[test]
fn the_first_wrong_step_is_found() {
    let steps = |name, input, log| problem(name).answer_key(&[input]).unwrap().check_steps(1, log);
    let wrong = |step, line, expected: &str, got: &str| {
        Ok(StepCheck::Wrong { step, line, expected: expected.into(), got: got.into() })
    };
    let duel = |log| steps("duel", duel::SAMPLE, log);
    assert_eq!(
        duel("第4步: X 11 100 Z 18 100\n第5步: X 12 100 Z 16 100"),
        wrong(5, 2, "X 12 100 Z 18 100", "第5步: X 12 100 Z 16 100")
    );
    for log in [
        "7 100 10 100\n8 100 12 100\n9 100 14 100",
        "Z 12 100\nX 8 100\nX 9 100\nZ 14 100",
        "0 8 100 12 100\n1 9 100 14 100",
    ] {
        assert_eq!(duel(log), Ok(StepCheck::Right { step: 2, length: 40 }), "{log}");
    }
    assert_eq!(duel("X 8 Z 12"), Err(Cause::StepLine.at(1)));
    let iq = |log| steps("iq", iq::SAMPLE, log);
    assert_eq!(iq("IQ\ndefend1 attack1\n3: IQ 2 IQ 1"), wrong(3, 3, "IQ 1 IQ 1", "3: IQ 2 IQ 1"));
    assert_eq!(iq("9 IQ"), Ok(StepCheck::Beyond { step: 8, line: 1 }));
}

#[test]
fn labels_tell_the_order_of_a_logged_step() {
    let duel = problem("duel");
    let key = duel.answer_key(&["2 X 7 50 40 90 Z 10 50 40 80"]).unwrap();
    for line in [
        "x_pos={xc} z_pos={zc} x_life=90 z_life=80",
        "posZ={zc} posX={xc} hpZ=80 hpX=90",
        "X: life=90 pos={xc} Z: life=80 pos={zc}",
        "位置 {xc} {zc} 生命 90 80",
        "pos1={xc} pos2={zc} hp1=90 hp2=80",
    ] {
        let step = |xc, zc| line.replace("{xc}", xc).replace("{zc}", zc);
        let right = key.check_steps(1, &[step("8", "12"), step("9", "14")].join("\n"));
        assert_eq!(right, Ok(StepCheck::Right { step: 2, length: 2 }), "{line}");
        let swapped = key.check_steps(1, &[step("8", "12"), step("14", "9")].join("\n"));
        let quotes_it = |got: &str| got == step("14", "9");
        assert!(matches!(swapped, Ok(StepCheck::Wrong { step: 2, got, .. }) if quotes_it(&got)));
    }
}

#[test]
fn a_log_is_told_from_an_answer() {
    let is_log = |name, input: &str, text| problem(name).answer_key(&[input]).unwrap().is_log(text);
    assert!(is_log("duel", duel::SAMPLE, "X 8 100 Z 12 100\nX 9 100 Z 15 100"));
    assert!(!is_log("duel", duel::SAMPLE, "Input N:\nX 11 10\nZ 4 -5\n"));
    assert!(!is_log("duel", &duel::SAMPLE.repeat(2), "X 11 10\nZ 4 -5\nX 11 10\nZ 4 -5\n"));
    assert!(is_log("iq", iq::SAMPLE, "IQ 1 IQ 1\nDEFEND1 0 ATTACK1 0"));
    assert!(!is_log("iq", iq::SAMPLE, "IQDEFEND1DEFEND2\nHONG"));
}

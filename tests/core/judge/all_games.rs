//! What the judge does alike for several games.

use super::{
    fails_by_hand, following, judge, judge_with, options, parameter, play, printing, states, topics,
};
use crate::catalogue::assert_says;
use leitai::game::{self, GAMES};
use leitai::judge::{Build, Diagnostic, Effort, End, Judge, Options, Request, Run, judge_answer};
use leitai::settings::Named;
use leitai::zombies::Strategy;

#[test]
fn conformance_a_right_program_passes_every_rung_of_every_game() {
    for game in GAMES.iter().map(|game| game.name()) {
        for effort in [Effort::ByHand, Effort::UntilFailure, Effort::EveryCase] {
            let program = |request: &Request| match game::named(game).unwrap().interactive() {
                None => printing(following(game, "")(&request.input)),
                Some(_) => play(request, |game| Strategy::Best.choose(game).unwrap()),
            };
            let options = options(|options| (options.effort, options.exact) = (effort, true));
            let (judgement, runs) = judge_with(game, options, Build::default(), program);
            assert_eq!(
                (judgement.verdict.name(), topics(&judgement)),
                ("accepted", vec![]),
                "{game}"
            );
            assert_eq!(states(&judgement), "+".repeat(judgement.rungs.len()));
            assert!(runs <= if effort == Effort::ByHand { 14 } else { 80 }, "{game}: {runs}");
        }
    }
}

#[test]
fn each_known_mistake_leads_with_its_cause_and_is_named() {
    for (game, rules, topic, probably) in [
        ("duel", "wall:turn-first", "wall", "wall-turn-first"),
        ("duel", "wall:stop", "wall", "wall-stop"),
        ("duel", "last-fight:on", "meeting", "fight-after-last-move"),
        ("duel", "move-first:on", "meeting", "move-before-fight"),
        ("duel", "blows:x-first", "attack", "strike-in-turn"),
        ("duel", "blows:z-first,dying-blow:on", "attack", "strike-in-turn"),
        ("duel", "round:on", "attack", "round-attack"),
        ("duel", "truncate-early:on", "attack", "truncate-early"),
        ("duel", "divide-first:life", "attack", "divide-first"),
        ("duel", "z-force:8,z-skill:2", "attack", "swapped-weights"),
        ("duel", "corpse-walks:on", "death", "corpse-walks"),
        ("duel", "corpse-fights:on", "death", "corpse-fights"),
        ("duel", "zero-survives:on", "death", "zero-survives"),
        ("duel", "life-floor:on", "death", "life-floor"),
        ("duel", "step-count:one-more", "steps", "one-step-more"),
        ("duel", "step-count:one-less", "steps", "one-step-less"),
        ("iq", "peeks:on", "choice", "peeks"),
        ("iq", "order:123546", "choice", "guard-before-grenade"),
        ("iq", "defence-cost:never", "energy", "free-defence"),
    ] {
        let judgement = judge(game, following(game, rules));
        let first = &judgement.findings[0];
        assert_eq!(
            (first.topic, first.probably),
            (topic, Some(probably)),
            "{rules}: {:?}",
            judgement.findings
        );
        assert!(game == "iq" || topics(&judgement) == [topic], "{rules}: {:?}", judgement.findings);
        assert!(fails_by_hand(game, rules), "{rules}");
    }
}

#[test]
fn a_mistake_on_no_list_has_its_topic_and_no_guess() {
    for (game, rules, topic) in [
        ("duel", "z-stride:1", "walk"),
        ("duel", "x-stride:2", "walk"),
        ("duel", "cells:20", "wall"),
        ("duel", "x-force:4", "attack"),
        ("duel", "x-force:0,x-skill:0,z-force:0,z-skill:0", "attack"),
        ("iq", "rule4-at:4", "choice"),
        ("iq", "rule5-at:3", "choice"),
        ("iq", "rule5:off", "choice"),
        ("iq", "rule2-do:DEFEND2", "choice"),
        ("iq", "rule5-do:DEFEND1", "choice"),
        ("iq", "attack2-cost:1", "energy"),
        ("iq", "attack3-cost:1", "energy"),
        ("iq", "defend2-cost:2", "energy"),
    ] {
        let judgement = judge(game, following(game, rules));
        let first = &judgement.findings[0];
        assert_eq!(
            (first.topic, first.probably),
            (topic, None),
            "{rules}: {:?}",
            judgement.findings
        );
        assert!(fails_by_hand(game, rules), "{rules}");
    }
}

#[test]
fn a_users_own_input_is_replayed_whole_and_as_it_was_typed() {
    for (name, rules, input, steps) in [
        ("duel", "wall:stop", "40\nZ 10 50 40 100\nX 7  50 40 100", 40),
        ("iq", "rule2-do:DEFEND2", "IQ ATTACK1 IQ ATTACK3", 4),
    ] {
        let given = options(|options| options.input = Some(input.into()));
        let program = |request: &Request| printing(following(name, rules)(&request.input));
        let first = &judge_with(name, given, Build::default(), program).0.findings[0];
        assert_eq!(parameter(&first.replay, "in"), Some(input));
        assert_eq!(parameter(&first.replay, "log").unwrap().lines().count(), steps);
    }
}

#[test]
fn a_program_that_ignores_its_input_earns_no_tick() {
    for (name, printed) in
        [("duel", "1"), ("duel", "X 1 1\nZ 1 1"), ("iq", "1"), ("iq", "IQ\nMING")]
    {
        let states = states(&judge(name, |_| printed.into()));
        assert!(!states.contains('+'), "{printed}: {states}");
    }
}

#[test]
fn what_a_real_judge_rejects_is_noted_and_fails_only_when_exact() {
    let decimal = |answer: String| answer.replace('\n', ".0\n");
    let prompted = |answer: String| format!("请输入：{answer}");
    let spaced = |answer: String| answer.replace("IQ", "IQ ");
    let lower = |answer: String| answer.replace("MING", "Ming");
    let changes: [(_, &dyn Fn(String) -> String, _); 4] = [
        ("duel", &decimal, "format-decimal"),
        ("duel", &prompted, "format-extra"),
        ("iq", &spaced, "format-spacing"),
        ("iq", &lower, "format-case"),
    ];
    for (game, change, id) in changes {
        for (exact, verdict, score) in [(false, "accepted", 100), (true, "wrong", 0)] {
            let program = |request: &Request| printing(change(following(game, "")(&request.input)));
            let options = options(|options| options.exact = exact);
            let (judgement, _) = judge_with(game, options, Build::default(), program);
            assert_eq!((judgement.verdict.name(), judgement.score), (verdict, Some(score)), "{id}");
            assert_eq!(judgement.findings[0].what.id, id);
        }
    }
}

#[test]
fn an_answer_file_and_a_programs_output_get_one_verdict() {
    for (name, echo) in [("duel", "请输入："), ("iq", "Hong: ")] {
        let game = game::named(name).unwrap();
        let (input, problem) = (game.sample(), game::batch_problem(name, "").unwrap());
        let right = following(name, "")(input);
        for (output, verdict) in [
            (right.clone(), "accepted"),
            (format!("{echo}{}\n{right}Press any key", input.trim_end()), "accepted"),
            (right.replace("11", "12").replace("DEFEND1", "IQ"), "wrong"),
            ("hello".into(), "unreadable"),
            (String::new(), "unreadable"),
        ] {
            let file =
                judge_answer(&mut *problem.answer_key(&[input]).unwrap(), "", &output, false);
            let options = options(|options| options.input = Some(input.into()));
            let (program, _) =
                judge_with(name, options, Build::default(), |_| printing(output.clone()));
            assert_eq!([file.verdict.name(), program.verdict.name()], [verdict; 2], "{output}");
            file.findings
                .iter()
                .flat_map(|f| f.hints.iter().chain([&f.what]))
                .for_each(assert_says);
        }
    }
}

#[test]
fn an_endless_loop_is_run_once_unless_a_score_is_wanted() {
    let options = options(|options| options.effort = Effort::UntilFailure);
    let program = |_: &Request| Run { end: End::TimeLimit, ..Run::default() };
    let (judgement, runs) = judge_with("duel", options, Build::default(), program);
    assert_eq!(
        (judgement.verdict.name(), topics(&judgement), runs),
        ("time-limit", vec!["time"], 1)
    );
}

#[test]
fn only_small_cases_are_hurried_and_only_after_the_fastest_build_has_timed_out() {
    let mut optimisable = Build::default();
    optimisable.traits.can_optimise = true;
    for (name, build, unhurried) in
        [("duel", Build::default(), 1), ("duel", optimisable, 2), ("zombies", Build::default(), 1)]
    {
        let options = options(|options| options.effort = Effort::EveryCase);
        let hurried = std::cell::RefCell::new(Vec::new());
        judge_with(name, options, build, |request| {
            hurried.borrow_mut().push(request.is_hurried);
            Run { end: End::TimeLimit, ..Run::default() }
        });
        let hurried = hurried.into_inner();
        assert_eq!(hurried.iter().position(|&is_hurried| is_hurried), Some(unhurried), "{name}");
        assert_eq!(hurried.last(), Some(&(name == "duel")), "{name}");
    }
}

#[test]
fn a_fault_leads_only_if_no_right_answer_survives_it() {
    let fault = Diagnostic {
        code: "index".into(),
        line: Some(7),
        text: "20".into(),
        tool_output: String::new(),
    };
    for (is_everywhere, expected) in [(true, ["wall", "crash"].to_vec()), (false, vec!["crash"])] {
        let program = |request: &Request| {
            let [right, stopping] =
                ["", "wall:stop"].map(|rules| following("duel", rules)(&request.input));
            Run {
                fault: (is_everywhere || stopping != right).then(|| fault.clone()),
                ..printing(stopping)
            }
        };
        let (judgement, _) = judge_with("duel", Options::default(), Build::default(), program);
        assert_eq!(topics(&judgement), expected);
        assert_eq!(judgement.findings.last().unwrap().line, Some(7));
    }
}

#[test]
fn the_rungs_follow_a_teachers_rules() {
    for (game, rules) in [
        ("duel", "cells:3"),
        ("duel", "cells:99,z-stride:7,wall:stop,last-fight:on"),
        ("iq", "attack2:off,defend1-cost:0,defend2:off,defend3:off"),
        ("iq", "attack1:off,attack2:off,attack3:off"),
    ] {
        let game = game::named(game).unwrap();
        let judge = Judge::new(game, options(|options| options.rules = rules.into())).unwrap();
        for (followed, is_right) in
            [(rules, true), ("step-count:one-more", false), ("rule1:off,rule2:off", false)]
        {
            let mut trial = judge.trial(Build::default());
            while let Some(request) = trial.judgement().wanted {
                trial.supply(printing(following(game.name(), followed)(&request.input)));
            }
            assert_eq!(trial.judgement().verdict.passes(), is_right, "{rules} by {followed}");
            for finding in trial.judgement().findings.iter().filter(|f| f.example.is_some()) {
                assert_eq!(parameter(&finding.failed_on, "rules"), Some(rules));
            }
        }
    }
}

#[test]
fn no_output_however_wild_stops_the_judge() {
    let mut random = leitai::random::Random::new(7, 0);
    let pieces = [
        "X ",
        "Z ",
        "3 ",
        "-9 ",
        "99999999999999999999 ",
        "9223372036854775807 ",
        "\n",
        "IQ",
        "DEFEND1",
        "MING",
        "题",
        "1.5 ",
    ];
    for round in 0..60 {
        let (game, seed) = (["duel", "iq"][round % 2], random.below(1 << 30));
        judge(game, |input| {
            let mut random =
                leitai::random::Random::new(leitai::random::hash(input.as_bytes()), seed.into());
            let right = following(game, "")(input);
            let mut words: Vec<&str> = right.split_inclusive([' ', '\n', 'Q', '1']).collect();
            for _ in 0..random.below(round as u32 / 8 + 2) {
                let place = random.below(words.len() as u32) as usize;
                words[place] = random.choose(&pieces);
            }
            words.concat()
        });
    }
}

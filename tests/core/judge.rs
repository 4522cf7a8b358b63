//! The judge, on programs that are played by functions.

use crate::catalogue::{assert_has_sentence, assert_says};
use leitai::game::{self, GAMES};
use leitai::judge::{
    Build, Diagnostic, Effort, End, Judge, Judgement, Options, Replay, Request, Run, RungState,
    WrittenFile, judge_answer,
};
use leitai::message::Argument;
use leitai::problem::Response;
use leitai::settings::Named;
use leitai::zombies::{self, Strategy};

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

/// Also counts the runs, and holds every sentence and replay to what the page can show.
fn judge_with(
    name: &str,
    options: Options,
    build: Build,
    program: impl Fn(&Request) -> Run,
) -> (Judgement, usize) {
    let game = game::named(name).unwrap();
    let (mut trial, mut count) = (Judge::new(game, options).unwrap().trial(build), 0);
    while let Some(request) = trial.judgement().wanted {
        trial.supply(program(&request));
        count += 1;
        assert!(count < 300, "the judge does not stop");
    }
    let judgement = trial.judgement();
    assert_has_sentence(&format!("verdict-{}", judgement.verdict.name()));
    judgement.cases.iter().flat_map(|case| &case.detail).for_each(assert_says);
    judgement.rungs.iter().for_each(|rung| assert_has_sentence(&format!("topic-{}", rung.topic)));
    for finding in &judgement.findings {
        [&finding.what].into_iter().chain(&finding.why).chain(&finding.hints).for_each(assert_says);
        finding.probably.iter().for_each(|id| assert_has_sentence(&format!("mistake-{id}")));
        if let Some(example) = &finding.example {
            let answer = game.solve(&example.input, "").unwrap().answer;
            for shown in [&finding.replay, &finding.failed_on] {
                assert!(parameter(shown, "in").is_none_or(|input| input == example.input));
            }
            let is_played = game.interactive().is_some();
            assert_eq!(example.expected, if is_played { "" } else { &answer });
        }
    }
    let fails = judgement.findings.first().is_some_and(|finding| finding.fails);
    assert_eq!(judgement.verdict.passes(), !fails, "{:?}", judgement.findings);
    assert!(
        judgement.score.is_none_or(|score| (score == 100) != fails),
        "{:?}",
        judgement.findings
    );
    (judgement, count)
}

fn parameter<'a>(replay: &'a Option<Replay>, name: &str) -> Option<&'a str> {
    replay.iter().flatten().find(|(known, _)| *known == name).map(|(_, value)| &**value)
}

fn printing(printed: String) -> Run {
    Run { printed, ..Run::default() }
}

fn judge(name: &str, program: impl Fn(&str) -> String) -> Judgement {
    judge_with(name, Options::default(), Build::default(), |r| printing(program(&r.input))).0
}

/// A program that follows other rules.
fn following<'a>(name: &'a str, rules: &'a str) -> impl Fn(&str) -> String + 'a {
    move |input| game::named(name).unwrap().solve(input, rules).map_or(String::new(), |s| s.answer)
}

fn fails_by_hand(name: &str, rules: &str) -> bool {
    let by_hand = options(|options| options.effort = Effort::ByHand);
    let program = |request: &Request| printing(following(name, rules)(&request.input));
    !judge_with(name, by_hand, Build::default(), program).0.verdict.passes()
}

fn topics(judgement: &Judgement) -> Vec<&'static str> {
    judgement.findings.iter().map(|finding| finding.topic).collect()
}

fn states(judgement: &Judgement) -> String {
    let mark = |state| match state {
        RungState::Passed | RungState::Sampled => '+',
        RungState::Failed => 'x',
        RungState::Noted => '!',
        RungState::Unknown => '?',
    };
    judgement.rungs.iter().map(|rung| mark(rung.state)).collect()
}

/// Plays the zombie grid, live or against replies written out beforehand.
fn play(request: &Request, choose: impl Fn(&zombies::Game) -> usize) -> Run {
    let interactive = zombies::GAME.interactive().unwrap();
    let lines = request.input.lines();
    let size = request.input.lines().next().unwrap().parse().map_or(1, |n: usize| n + 1);
    let board: String = lines.take(size).collect::<Vec<_>>().join("\n");
    let mut referee = interactive.referee(&board).unwrap();
    let Response::Say(board) = referee.respond("START") else { panic!() };
    let mut game = zombies::Game::new(zombies::read(&board).unwrap().value);
    let mut printed = String::from("START\n");
    loop {
        let pick = choose(&game);
        printed += &format!("PICK {pick}\n");
        let Response::Say(reply) = referee.respond(&format!("PICK {pick}")) else { break };
        game.pick(pick);
        game.pick(reply.trim().parse().unwrap());
    }
    printing(printed)
}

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
fn a_finding_has_the_smallest_input_and_the_programs_own_steps() {
    let judgement = judge("duel", following("duel", "wall:turn-first,round:on"));
    assert_eq!(
        (topics(&judgement), states(&judgement)),
        (vec!["wall", "attack"], "++++x?x+".into())
    );
    let wall = &judgement.findings[0];
    assert_eq!(wall.example.as_ref().unwrap().input, "1\nX 5 0 0 50\nZ 18 0 0 50\n");
    let log = wall.replay.as_ref().unwrap().iter().find(|(name, _)| *name == "log").unwrap();
    assert_eq!(log.1, "1: 6 50 16 50\n");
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
fn a_fraction_is_quoted_as_it_was_printed_and_kept_off_the_stage() {
    let input = "1\nX 5 33 41 90\nZ 5 34 46 90\n";
    let program = |request: &Request| match request.input == input {
        true => printing("X 6 46.4\nZ 7 53.0\n".into()),
        false => printing(following("duel", "")(&request.input)),
    };
    let first = &judge_with("duel", Options::default(), Build::default(), program).0.findings[0];
    assert_eq!(first.what.args["life"], Argument::Quote("46.4".into()));
    assert_eq!(first.wrong_change, Some((Some("90".into()), "46.4".into())));
    assert_eq!(parameter(&first.replay, "log"), None);
}

#[test]
fn a_gesture_that_is_lost_in_reading_is_a_mistake_of_input() {
    for gesture in ["ATTACK1", "ATTACK2", "DEFEND1", "DEFEND2", "DEFEND3"] {
        let judgement = judge("iq", |input| following("iq", "")(&input.replace(gesture, "")));
        let first = &judgement.findings[0];
        assert_eq!((first.topic, &*first.what.id), ("input", "iq-found-skips"), "{gesture}");
        assert_eq!(first.what.args["hong"], Argument::Text(gesture));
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
fn a_zombie_programs_own_printing_is_quoted_without_the_librarys() {
    for (printed, quoted) in [
        ("START\nbest=1PICK 1\n", "best=1"),
        ("go: START\n", "go:"),
        ("PICK me up\n", "PICK me up"),
    ] {
        let first = &judge("zombies", |_| printed.into()).findings[0];
        assert_eq!(first.what.args["text"], Argument::Quote(quoted.into()));
    }
}

#[test]
fn a_zombie_program_that_is_slow_on_a_large_board_is_given_a_small_one_to_step() {
    let program = |request: &Request| match request.input.contains(" 1000 ") {
        true => Run { end: End::TimeLimit, ..Run::default() },
        false => play(request, |game| Strategy::Best.choose(game).unwrap()),
    };
    let options = options(|options| options.effort = Effort::UntilFailure);
    let first = &judge_with("zombies", options, Build::default(), program).0.findings[0];
    let sizes = [&first.failed_on, &first.smaller_game].map(|game| parameter(game, "n"));
    assert_eq!((first.topic, sizes), ("time", [Some("1000"), Some("20")]));
}

#[test]
fn a_mistake_far_into_a_run_is_halved_down_to_its_step() {
    let stops_at_300 = |input: &str| {
        let (steps, heroes) = input.split_once('\n').unwrap();
        following("duel", "")(&format!("{}\n{heroes}", steps.parse::<u32>().unwrap().min(300)))
    };
    let first = &judge("duel", stops_at_300).findings[0];
    assert_eq!(first.step, Some(301));
}

#[test]
fn no_assumed_point_is_held_against_a_program() {
    for rules in [
        "defence-cost:on-block",
        "defend3-cost:3",
        "cover:own-level",
        "overspend:floor",
        "overspend:skip",
        "play-on:on",
        "exactly:on",
        "defence-cost:on-block,cover:own-level,overspend:skip,play-on:on,exactly:on",
    ] {
        let silent = |input: &str| following("iq", rules)(input).replace("UNDECIDED\n", "");
        let judgement = judge("iq", silent);
        assert_eq!((judgement.verdict.name(), topics(&judgement)), ("accepted", vec![]), "{rules}");
    }
    let exact = options(|options| options.exact = true);
    let program = |request: &Request| printing(following("iq", "rule3:off")(&request.input));
    let (judgement, _) = judge_with("iq", exact, Build::default(), program);
    assert_eq!((judgement.verdict.name(), topics(&judgement)), ("accepted", vec!["choice"]));
}

#[test]
fn a_mistake_is_named_though_the_program_never_says_undecided() {
    let silent =
        |input: &str| following("iq", "defence-cost:never")(input).replace("UNDECIDED\n", "");
    let judgement = judge("iq", silent);
    assert_eq!(judgement.findings[0].probably, Some("free-defence"));
    assert_eq!(judgement.diagnosis.unwrap().mistakes[0].ids, ["free-defence"]);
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
fn a_program_cannot_answer_twice_to_be_right_once() {
    let program = |request: &Request| {
        let [right, wrong] =
            ["", "wall:stop"].map(|rules| following("duel", rules)(&request.input));
        let file = WrittenFile { name: "15010101_wang.txt".into(), text: wrong };
        Run { files: vec![file], ..printing(right) }
    };
    let (judgement, _) = judge_with("duel", Options::default(), Build::default(), program);
    assert_eq!(topics(&judgement), ["wall"]);
    let twice = judge("duel", |input| following("duel", "")(input).repeat(2));
    assert_eq!((twice.verdict.name(), topics(&twice)), ("wrong", vec!["output"]));
}

#[test]
fn a_mistake_that_the_test_set_misses_still_costs_points() {
    let takes_x_first = |input: &str| {
        let renamed = input.replace('Z', "X");
        let (first, second) = renamed.rsplit_once('X').unwrap();
        following("duel", "")(&format!("{first}Z{second}"))
    };
    let judgement = judge("duel", takes_x_first);
    assert_eq!((topics(&judgement), judgement.score), (vec!["input"], Some(95)));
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
fn a_zombie_program_is_shown_its_first_losing_pick_or_its_foul() {
    for effort in [Effort::ByHand, Effort::UntilFailure] {
        let judged = |choose: &dyn Fn(&zombies::Game) -> usize| {
            let options = options(|options| options.effort = effort);
            judge_with("zombies", options, Build::default(), |request| play(request, choose)).0
        };
        for strategy in [Strategy::Row, Strategy::Kills] {
            let judgement = judged(&|game| strategy.choose(game).unwrap());
            assert_eq!((topics(&judgement), states(&judgement)), (vec!["choice"], "+x".into()));
        }
        let repeats = judged(&|game| game.board().ranking()[0]);
        assert_eq!((repeats.verdict.name(), topics(&repeats)), ("repeated-pick", vec!["calls"]));
    }
    let needs_a_total = |game: &zombies::Game| {
        Strategy::Best.choose(game).filter(|&x| game.board().total(x) > 0).unwrap_or(0)
    };
    let program = |request: &Request| play(request, needs_a_total);
    let (judgement, _) = judge_with("zombies", Options::default(), Build::default(), program);
    assert_eq!((judgement.verdict.name(), judgement.score), ("pick-out-of-range", Some(90)));
}

#[test]
fn a_users_own_input_is_explained_as_it_is() {
    let sample = leitai::duel::SAMPLE;
    let given = options(|options| options.input = Some(sample.into()));
    let program = |request: &Request| printing(following("duel", "wall:stop")(&request.input));
    let (judgement, _) = judge_with("duel", given, Build::default(), program);
    assert_eq!((judgement.findings[0].step, judgement.rungs.len()), (Some(5), 0));
    let two = options(|options| options.input = Some(format!("{sample}\n{sample}")));
    assert!(Judge::new(leitai::duel::GAME, two).is_err());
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

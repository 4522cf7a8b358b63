//! What every game in the list must do. Nothing here knows a game by name.

use crate::catalogue::{assert_has_sentence, assert_says};
use leitai::game::{self, GAMES, Game};
use leitai::problem::{BatchProblem, Interactive, Response, RulesFormat, TestSet};
use leitai::refusal::Cause;
use leitai::settings::Named;
use leitai::verdict::Verdict;
use std::collections::HashSet;

/// Runs `check` on each game that has the `part`. The output of a failure ends with its name.
fn each<T>(part: impl Fn(&'static dyn Game) -> Option<T>, check: impl Fn(&dyn Game, T)) {
    let games: Vec<_> = GAMES.iter().filter_map(|&game| Some((game, part(game)?))).collect();
    assert!(!games.is_empty());
    for (game, part) in games {
        println!("{}", game.name());
        check(game, part);
    }
}

fn each_game(check: impl Fn(&dyn Game)) {
    each(|_| Some(()), |game, ()| check(game));
}

fn rules(game: &'static dyn Game) -> Option<&'static dyn RulesFormat> {
    game.rules()
}

fn batch(game: &dyn Game) -> Option<Box<dyn BatchProblem>> {
    Some(game.batch()?("").unwrap())
}

fn interactive(game: &dyn Game) -> Option<&'static dyn Interactive> {
    game.interactive()
}

fn test_set(game: &dyn Game, seed: u32) -> TestSet {
    match game.interactive() {
        Some(interactive) => interactive.test_set(seed),
        None => batch(game).unwrap().test_set(seed, 20, true),
    }
}

fn answer(game: &dyn Game, input: &str, rules: &str) -> String {
    game.solve(input, rules).unwrap().answer
}

fn verdict(problem: &dyn BatchProblem, input: &str, output: &str) -> Verdict {
    problem.answer_key(&[input]).unwrap().check(&[output], false).verdict
}

#[test]
fn a_game_is_found_by_its_name_and_by_no_other() {
    let names: HashSet<_> = GAMES.iter().map(|game| game.name()).collect();
    assert_eq!(names.len(), GAMES.len());
    each_game(|game| {
        assert_eq!(game::named(game.name()).unwrap().name(), game.name());
        assert_eq!(game::batch_problem(game.name(), "").is_ok(), batch(game).is_some());
        for unknown in ["", &format!("{}2", game.name())] {
            let cause = game::named(unknown).err().unwrap().cause;
            assert!(matches!(cause, Cause::BadChoice { name, .. } if name == "game"));
        }
    });
}

#[test]
fn the_sample_solves_by_either_path() {
    each_game(|game| {
        let solved = game.solve(game.sample(), "").unwrap();
        assert!(solved.answer.ends_with('\n'));
        assert_eq!((solved.cases, &solved.notes[..]), (1, &[][..]));
        assert!(game.rules().is_none_or(|rules| rules.describe("").unwrap().sample_holds));
        let streamed = game.solve_stream(&mut game.sample().as_bytes());
        assert!(streamed.is_none_or(|streamed| streamed.answer == solved.answer));
    });
}

#[test]
fn junk_is_refused_without_a_panic() {
    each_game(|game| {
        let sample = game.sample();
        for junk in ["", " \n\n", "?!", "\0", "题目", &"9".repeat(40), &format!("{sample}\n?!")] {
            assert!(game.solve(junk, "").is_err(), "{junk:?}");
            assert!(game.solve_stream(&mut junk.as_bytes()).is_none(), "{junk:?}");
        }
        assert!(game.solve(sample, "no-such-setting:1").is_err());
        // Part of a sample can be a whole input, so only the absence of a panic is asked for.
        for (at, _) in sample.char_indices() {
            for part in [&sample[..at], &sample[at..]] {
                drop(game.solve(part, "").map(|solved| solved.steps.count()));
            }
        }
    });
}

#[test]
fn every_setting_survives_a_link_and_a_file() {
    each(rules, |_, rules| {
        let default = rules.describe("").unwrap();
        assert_eq!((&*default.link, &*rules.link_from_file(&default.file).unwrap()), ("", ""));
        for (i, setting) in default.settings.iter().enumerate() {
            let bounds = [setting.min, setting.max].map(|bound| bound.to_string());
            let numbers = bounds.iter().map(String::as_str).filter(|_| setting.min < setting.max);
            for value in setting.choices.iter().copied().chain(numbers) {
                let changed = rules.describe(&format!("{}:{value}", setting.key)).unwrap();
                assert_eq!(changed.settings[i].value, value);
                assert_eq!(rules.link_from_file(&changed.file).unwrap(), changed.link);
                assert_eq!(rules.describe(&changed.link).unwrap(), changed);
            }
        }
    });
}

#[test]
fn another_games_rules_file_is_refused() {
    each(rules, |game, rules| {
        for other in GAMES.iter().filter(|other| other.name() != game.name()) {
            let file = rules.describe("").unwrap().file.replace(game.name(), other.name());
            let cause = rules.link_from_file(&file).unwrap_err().cause;
            assert_eq!(cause, Cause::OtherGame { text: other.name().into() });
        }
    });
}

#[test]
fn every_alternative_opens_and_leads_back() {
    each(rules, |game, rules| {
        for (i, reading) in rules.describe("").unwrap().readings.iter().enumerate() {
            assert!(!reading.alternatives.is_empty(), "{}", reading.id);
            for alternative in &reading.alternatives {
                assert_eq!(alternative.rules, format!("{}:{}", reading.id, alternative.value));
                assert!(game.solve(game.sample(), &alternative.rules).is_ok());
                let other = rules.describe(&alternative.rules).unwrap();
                assert!(other.sample_holds || !reading.accepted, "{}", other.link);
                let offered = &other.readings[i].alternatives;
                assert!(offered.iter().any(|back| back.rules.is_empty()), "{}", other.link);
                assert!(offered.iter().all(|again| again.rules != other.link), "{}", other.link);
            }
        }
    });
}

#[test]
fn marking_accepts_just_the_readings_that_say_so() {
    each(batch, |game, problem| {
        let cases = problem.test_set(1, 100, false).cases;
        for reading in game.rules().unwrap().describe("").unwrap().readings {
            for alternative in reading.alternatives {
                let passes = |input: &str| {
                    verdict(&*problem, input, &answer(game, input, &alternative.rules)).passes()
                };
                let all_pass = cases.iter().all(|case| passes(&case.input));
                assert_eq!(all_pass, reading.accepted, "{}", alternative.rules);
            }
        }
    });
}

#[test]
fn every_code_has_a_sentence() {
    each_game(|game| {
        for id in game.mistakes() {
            assert_has_sentence(&format!("mistake-{id}"));
            assert_has_sentence(&format!("why-{id}"));
        }
        for reading in game.rules().iter().flat_map(|rules| rules.describe("").unwrap().readings) {
            let family = if reading.accepted { "point" } else { "setting" };
            assert_has_sentence(&format!("{family}-{}", reading.id));
        }
        let mut inputs: Vec<_> = test_set(game, 1).cases.into_iter().map(|c| c.input).collect();
        inputs.extend(batch(game).map(|problem| problem.deal("seed", "1", None)));
        for input in inputs {
            let steps: Vec<_> = game.solve(&input, "").unwrap().steps.collect();
            assert!(!steps.is_empty());
            steps.iter().flat_map(|line| &line.messages).for_each(assert_says);
        }
    });
}

#[test]
fn a_right_answer_is_accepted_and_another_is_not() {
    each(batch, |game, problem| {
        let cases = test_set(game, 1).cases;
        for case in &cases {
            let verdict = |output: &str| verdict(&*problem, &case.input, output);
            let other = cases.iter().find(|other| other.output != case.output).unwrap();
            assert_eq!(verdict(&case.output), Verdict::Accepted);
            assert_eq!(verdict(&case.output.replace('\n', " \r\n")), Verdict::Accepted);
            assert_eq!(verdict(&other.output), Verdict::Wrong);
            assert!(!verdict(&case.output.repeat(2)).passes());
            assert_eq!(verdict(""), Verdict::Unreadable);
        }
    });
}

#[test]
fn test_sets_are_seeded_and_agree_with_solve() {
    each_game(|game| {
        let set = test_set(game, 1);
        // Not `assert_eq!`, which would print megabytes.
        assert!(set == test_set(game, 1) && set != test_set(game, 2));
        for case in set.cases {
            assert_eq!(answer(game, &case.input, ""), case.output);
        }
    });
    each(batch, |_, problem| assert_eq!(problem.test_set(1, 20, false).uncaught, [""; 0]));
}

#[test]
fn dealing_depends_on_the_seed_and_the_student_alone() {
    each(batch, |game, first| {
        let deal = |problem: &dyn BatchProblem, seed| -> Vec<String> {
            (1..=10).map(|student| problem.deal(seed, &student.to_string(), None)).collect()
        };
        let (inputs, other_class) = (deal(&*first, "class 3"), deal(&*first, "class 4"));
        assert_eq!(inputs, deal(&*batch(game).unwrap(), "class 3"));
        assert_ne!(inputs, other_class);
        assert!(inputs.iter().collect::<HashSet<_>>().len() > 5);
        for input in inputs {
            assert_eq!(verdict(&*first, &input, &answer(game, &input, "")), Verdict::Accepted);
        }
    });
}

#[test]
fn an_interactive_game_has_a_header_and_a_referee_that_takes_no_junk() {
    each(interactive, |game, interactive| {
        assert!(interactive.libraries()[0].name.ends_with(".h"));
        assert_eq!(interactive.referee(game.sample()).unwrap().respond("?!"), Response::BadLine);
    });
}

#[test]
fn every_verdict_has_a_sentence() {
    Verdict::NAMES.iter().for_each(|name| assert_has_sentence(&format!("verdict-{name}")));
}

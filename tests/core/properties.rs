use leitai::random::Random;
use leitai::settings::{Named, Settings};
use leitai::zombies::{self, BoardKind, Seat, Strategy as Bot};
use leitai::{duel, iq};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Any rules that a link can hold, drawn through the settings that they list.
fn any_rules<R: Settings>(random: &mut Random) -> R {
    let mut rules = R::default();
    rules.visit(&mut |key, knob| {
        let setting = knob.describe(key);
        let value = match &setting.choices[..] {
            [] => random.between(setting.min as i32, setting.max as i32).to_string(),
            choices => random.choose(choices).into(),
        };
        knob.set(key, if key == "order" { "654123" } else { &value }).unwrap();
    });
    rules
}

fn round_trips<R: Settings + std::fmt::Debug>(seed: u64) {
    let rules: R = any_rules(&mut Random::new(seed, 0));
    assert_eq!(R::from_link(&rules.to_link()).as_ref(), Ok(&rules));
    assert_eq!(R::from_file(&rules.to_file()), Ok(rules));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn rules_round_trip(seed: u64) {
        round_trips::<duel::Rules>(seed);
        round_trips::<iq::Rules>(seed);
    }

    #[test]
    fn a_duels_steps_chain_up_to_its_answer_on_the_board(seed: u64, steps in 0..120u32) {
        let mut random = Random::new(seed, 0);
        let rules: duel::Rules = any_rules(&mut random);
        let heroes = [(); 2].map(|()| duel::Stats { cell: random.between(1, rules.cells), force: random.between(0, 100), skill: random.between(0, 100), life: random.between(1, 100) });
        let case = duel::Case { steps, heroes };
        prop_assert_eq!(duel::read(&case.to_string(), &rules).unwrap().value, [case]);
        let trace = duel::Trace::new(&case, &rules).ok();
        prop_assert_eq!(trace.as_ref().map(duel::Trace::answer), duel::solve(&case, &rules));
        for (trace, number) in trace.iter().flat_map(|trace| (1..=trace.length()).map(move |n| (trace, n))) {
            let step = trace.step(number);
            prop_assert_eq!(step.before, trace.step(number - 1).after);
            prop_assert!(step.after.iter().all(|hero| (1..=rules.cells).contains(&hero.cell)));
        }
    }

    #[test]
    fn ming_never_depends_on_the_gesture_that_he_faces(seed: u64, picks in prop::collection::vec(0..7usize, 1..20)) {
        let rules = iq::Rules { peeks: false, play_on: true, ..any_rules(&mut Random::new(seed, 0)) };
        let mut hong: Vec<_> = picks.iter().map(|&i| iq::Gesture::ALL[i]).collect();
        let before = iq::solve(&hong, &rules).gestures;
        *hong.last_mut().unwrap() = iq::Gesture::ALL[(picks[picks.len() - 1] + 1) % 7];
        prop_assert_eq!(iq::solve(&hong, &rules).gestures, before);
    }

    #[test]
    fn a_rewound_zombie_game_equals_a_fresh_one(seed: u32, n in 1..30usize) {
        let board = zombies::generate(BoardKind::Digits, n, seed).unwrap();
        let (mut used, mut fresh) = (zombies::Game::new(board.clone()), zombies::Game::new(board));
        used.follow("", Seat::Neither, Bot::Diagonal).unwrap();
        for game in [&mut used, &mut fresh] {
            game.follow(&n.to_string(), Seat::Neither, Bot::Kills).unwrap();
        }
        prop_assert_eq!(used.picks(), fresh.picks());
    }

    #[test]
    fn the_fast_and_the_tolerant_reader_agree(cells in prop::collection::vec(any::<u16>(), 36), shift in 0..16u32, n in 1..=6usize, end in "\n|\r\n| \n") {
        let board = zombies::Board::new(n, cells[..n * n].iter().map(|cell| cell >> shift).collect()).unwrap();
        let text = board.to_string().replace('\n', &end);
        prop_assert_eq!(zombies::read_clean(text.as_bytes()), Some(board.clone()));
        prop_assert_eq!(zombies::read_clean(text.trim_end().as_bytes()), Some(board.clone()));
        prop_assert_eq!(zombies::read(&format!("title\n{text}")).unwrap().value, board);
    }
}

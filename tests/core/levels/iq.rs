use super::Level;
use crate::catalogue::{assert_has_sentence, assert_says, sentences};
use leitai::iq::Gesture::{self, *};
use leitai::iq::{self, Game, IqHabit, Rules, Situation, spell};
use leitai::random::Random;
use leitai::refusal::Cause;
use leitai::settings::{Named, Settings};
use std::collections::BTreeSet;

const MEND: Level = Level("iq", 2);
const BEST_PLAY: Level = Level("iq", 8);

fn rules_of(level: Level) -> Rules {
    Rules::from_link(&level.opening("rules")).unwrap()
}

/// The gestures that Hong can pay for after `line`.
fn choices(rules: &Rules, line: &[Gesture]) -> Vec<Gesture> {
    rules.affordable(-line.iter().map(|&gesture| rules.cost(gesture)).sum::<i32>()).collect()
}

/// A game played to its outcome, and the chance that uniformly random choices play it.
#[derive(Clone)]
struct Played {
    line: Vec<Gesture>,
    is_won: bool,
    chance: f64,
}

fn every_game(level: Level) -> Vec<Played> {
    let rules = rules_of(level);
    let (mut games, mut open, mut reasons) = (Vec::new(), vec![(vec![], 1.0)], BTreeSet::new());
    while let Some((line, chance)) = open.pop() {
        if let Some(outcome) = level.attempt(&[("in", &spell(&line))]).unwrap() {
            if reasons.insert(outcome.reason.id.clone()) {
                assert_says(&outcome.reason);
            }
            games.push(Played { line, is_won: outcome.is_won, chance });
        } else {
            let next = choices(&rules, &line);
            let chance = chance / next.len() as f64;
            open.extend(next.iter().map(|&gesture| ([&line[..], &[gesture]].concat(), chance)));
        }
    }
    games
}

#[test]
fn each_opponent_can_be_beaten_but_seldom_by_chance_or_by_an_earlier_levels_quickest_win() {
    let mut earlier = vec![vec![Iq, Attack1], vec![Iq, Iq, Attack2]];
    for number in [1, 3, 4, 5, 6, 7] {
        let level = Level("iq", number);
        let games = every_game(level);
        level.assert_goal_states(games.iter().map(|game| game.line.len()).max().unwrap());
        let wins: Vec<_> = games.into_iter().filter(|game| game.is_won).collect();
        let most = if number == 1 { 0.16 } else { 0.04 };
        level.assert_share(wins.iter().map(|win| win.chance).sum(), most);
        for line in &earlier {
            assert!(!wins.iter().any(|win| line.starts_with(&win.line)), "{level:?} {line:?}");
        }
        let lines = wins.into_iter().map(|win| win.line);
        let fewest = lines.clone().map(|line| line.len()).min();
        earlier.extend(lines.filter(|line| Some(line.len()) == fewest));
    }
}

#[test]
fn every_rule_of_a_habit_is_met_in_its_level_and_has_its_line() {
    for level in (3..=7).map(|number| Level("iq", number)) {
        let (name, rules) = (level.opening("opponent"), rules_of(level));
        let habit = IqHabit::named("opponent", &name).unwrap();
        let turns = |game: Played| Game::against_habit(&game.line, &rules, habit).turns;
        let met: BTreeSet<_> =
            every_game(level).into_iter().flat_map(turns).map(|turn| turn.rule.unwrap()).collect();
        assert_has_sentence(&format!("opponent-{name}"));
        for text in sentences(&format!("habit-{name}-rules")) {
            assert_eq!(met, (1..=text.lines().count() as u8).collect(), "{text}");
        }
    }
}

#[test]
fn a_habit_shows_only_what_the_rules_allow_and_he_can_pay_for() {
    let mut random = Random::new(1, 0);
    for (_, link) in iq::PRESETS {
        let rules = Rules::from_link(link).unwrap();
        for _ in 0..2000 {
            let (mine, theirs) = (random.between(0, 4), random.between(0, 4));
            let their_last = Some(random.choose(Gesture::ALL));
            let situation = Situation { turn: random.below(12) + 1, mine, theirs, their_last };
            let (gesture, _) = random.choose(IqHabit::ALL).choose(&rules, situation);
            assert!(rules.allows(gesture) && rules.cost(gesture) <= mine, "{situation:?}");
        }
    }
}

#[test]
fn a_hit_with_another_attack_does_not_win_where_the_goal_names_one() {
    for (number, line) in [(5, "IQDEFEND1ATTACK1"), (6, "IQIQATTACK2"), (7, "IQDEFEND1ATTACK1")] {
        let level = Level("iq", number);
        level.assert_goal_states("ATTACK3");
        assert_eq!(level.loss(&[("in", line)]), "outcome-iq-wrong-finisher");
    }
}

#[test]
fn ming_falls_neither_to_saving_up_nor_to_attacking_at_every_chance() {
    let level = Level("iq", 1);
    assert_eq!(level.loss(&[("in", "IQIQIQATTACK3")]), "outcome-iq-wrong-finisher");
    assert_eq!(level.loss(&[("in", "IQATTACK1IQATTACK1")]), "outcome-iq-missed");
}

/// Every change to one setting of Ming's rules, as a link holds it.
fn single_changes() -> Vec<String> {
    let settings = Rules::default().settings();
    let mut changes = Vec::new();
    for setting in settings.iter().filter(|setting| setting.key.starts_with("rule")) {
        let mut values: Vec<String> = setting.choices.iter().map(|&name| name.into()).collect();
        if values.is_empty() {
            values.extend((setting.min..=setting.max).map(|number| number.to_string()));
        }
        values.retain(|value| *value != setting.value);
        changes.extend(values.iter().map(|value| format!("{}:{value}", setting.key)));
    }
    changes
}

#[test]
fn every_win_against_ming_has_a_mend_of_one_setting() {
    let changes = single_changes();
    for win in every_game(Level("iq", 1)).iter().filter(|game| game.is_won) {
        let line = spell(&win.line);
        assert_eq!(MEND.loss(&[("in", &line)]), "outcome-iq-still-wins");
        let is_mend = |rules: &String| MEND.is_won(&[("in", &line), ("rules", rules)]);
        assert!(changes.iter().any(is_mend), "{line}");
    }
    let mends = changes.iter().filter(|rules| MEND.is_won(&[("rules", rules)])).count();
    MEND.assert_share(mends as f64 / changes.len() as f64, 0.16);
}

#[test]
fn a_mend_must_be_paid_for_and_is_told_whether_ming_can_still_be_beaten() {
    let on_credit = [("in", "IQIQIQATTACK3"), ("rules", "rule5-do:DEFEND3")];
    assert_eq!(MEND.loss(&on_credit), "outcome-iq-on-credit");
    let attacks_at_once = "rule2:off,rule3:off,rule4-at:1,rule4-do:ATTACK1,rule5:off";
    for (rules, reason) in [("rule2-at:4", "mended"), (attacks_at_once, "unbeatable")] {
        let outcome = MEND.attempt(&[("rules", rules)]).unwrap().unwrap();
        assert_says(&outcome.reason);
        assert_eq!((outcome.is_won, outcome.reason.id), (true, format!("outcome-iq-{reason}")));
    }
}

#[test]
fn best_play_stops_the_obvious_lines_under_its_first_seed_and_mostly_beats_chance() {
    for line in ["IQATTACK1", "IQIQATTACK1", "IQIQATTACK2", "IQIQIQATTACK3"] {
        assert!(!BEST_PLAY.is_won(&[("in", line)]), "{line}");
    }
    let (rules, mut random) = (rules_of(BEST_PLAY), Random::new(8, 0));
    let wins_by_chance = |seed: &u32| {
        let mut line = Vec::new();
        loop {
            line.push(random.choose(&choices(&rules, &line)));
            let given = [("in", &*spell(&line)), ("seed", &*seed.to_string())];
            if let Some(outcome) = BEST_PLAY.attempt(&given).unwrap() {
                return outcome.is_won;
            }
        }
    };
    BEST_PLAY.assert_share((0..2000).filter(wins_by_chance).count() as f64 / 2000.0, 0.35);
    let Cause::GesturesLimit { limit } = BEST_PLAY.refusal(&[("in", &"IQ".repeat(99))]) else {
        panic!("99 turns are too many")
    };
    BEST_PLAY.assert_goal_states(limit);
}

#[test]
fn only_the_players_choices_may_change() {
    let level = Level("iq", 3);
    level.assert_fixes("rules", &[("rules", "")]);
    level.assert_fixes("opponent", &[("opponent", "ming")]);
    let unpaid = Cause::Unaffordable { turn: 2, gesture: "ATTACK2".into() };
    assert_eq!(level.refusal(&[("in", "IQATTACK2")]), unpaid);
    assert_eq!(level.refusal(&[("in", "IQIQIQIQ")]), Cause::GesturesLimit { limit: 3 });
    MEND.assert_fixes("defend2-cost", &[("rules", "rule5-do:DEFEND3,defend2-cost:0")]);
    MEND.assert_fixes("peeks", &[("rules", "peeks:on")]);
    assert_eq!(MEND.refusal(&[("in", "IQIQ")]), Cause::NotAWin);
}

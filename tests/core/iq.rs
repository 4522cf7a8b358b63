use leitai::iq::{self, ENERGY_CAP, Ending, Gesture, PRESETS, Position, Rules, Solution};
use leitai::random::Random;
use leitai::settings::{Named, Settings};

pub const READINGS: [&str; 7] = [
    "defence-cost:on-block",
    "defend3-cost:3",
    "cover:own-level",
    "overspend:floor",
    "overspend:skip",
    "play-on:on",
    "exactly:on",
];

fn rules(link: &str) -> Rules {
    Rules::from_link(link).unwrap()
}

fn sample_holds(link: &str) -> bool {
    iq::GAME.rules().unwrap().describe(link).unwrap().sample_holds
}

#[test]
fn every_other_reading_gives_the_sample() {
    for link in READINGS {
        assert!(sample_holds(link), "{link}");
    }
    for link in ["order:123546", PRESETS[1].1, PRESETS[2].1] {
        assert!(!sample_holds(link), "{link}");
    }
}

/// Wins in exactly `turns` more turns, by trying every line.
fn count_wins(rules: &Rules, at: Position, turns: usize) -> u32 {
    let wins = |gesture| {
        let turn = at.play(rules, gesture);
        match (turn.clash.ending(), turns) {
            (Ending::Hong, 1) => 1,
            (Ending::Undecided, 2..) => count_wins(rules, turn.after, turns - 1),
            _ => 0,
        }
    };
    rules.affordable(at.hong).map(wins).sum()
}

#[test]
fn shortest_wins_match_the_known_counts() {
    let wins = |link| iq::shortest_wins(&rules(link), Position::default());
    assert_eq!(wins("").map(|w| (w.turns, w.ways, w.lines.len())), Some((4, 7, 7)));
    assert_eq!(wins("cover:own-level").map(|w| (w.turns, w.ways)), Some((3, 1)));
    // Attacking whenever you can never loses.
    assert_eq!(wins("rule2:off,rule3:off,rule5:off,rule4-at:1,rule4-do:ATTACK1"), None);
    for line in wins("").unwrap().lines {
        assert_eq!(iq::solve(&line, &rules("")).ending, Some(Ending::Hong));
    }
}

#[test]
fn shortest_wins_match_a_plain_search_for_other_bots() {
    let mut random = Random::new(1, 0);
    for _ in 0..200 {
        let mut rules = Rules::default();
        random.shuffle(&mut rules.ming.order);
        for rule in &mut rules.ming.rules {
            (rule.at, rule.gesture) = (random.between(1, 4), random.choose(Gesture::ALL));
        }
        let found = iq::shortest_wins(&rules, Position::default()).map(|w| (w.turns, w.ways));
        let plain = (1..=6).map(|turns| (turns, count_wins(&rules, Position::default(), turns)));
        assert_eq!(
            found.filter(|&(turns, _)| turns <= 6),
            plain.into_iter().find(|&(_, ways)| ways > 0)
        );
    }
}

#[test]
fn the_solver_gives_the_published_values() {
    let known: [&[f64]; 3] =
        [&[1.0, 1.0, 0.6770, 0.5], &[0.7337, 0.6370, 0.5995, 0.4082], &[0.6539, 0.4707]];
    for ((name, link), values) in PRESETS.into_iter().zip(known) {
        let solution = Solution::new(&rules(link));
        for (theirs, value) in (0..).zip(values) {
            assert!(
                (solution.value(theirs + 1, theirs) - value).abs() < 1e-3,
                "{name} at {theirs}"
            );
        }
    }
    let simple = Solution::new(&rules(PRESETS[2].1));
    for (gesture, chance) in
        [(Gesture::Iq, 0.3077), (Gesture::Attack1, 0.2216), (Gesture::Defend1, 0.4707)]
    {
        assert!((simple.chance(1, 1, gesture) - chance).abs() < 1e-3);
    }
}

/// The most that any reply gains, from any position, over what the solution allows it. Endless
/// play is worth 0, so a solver that stalls in a won position fails.
fn best_gain(rules: &Rules, solution: &Solution) -> f64 {
    const SIDE: usize = ENERGY_CAP as usize + 1;
    let index =
        |ming: i32, hong: i32| ming.min(ENERGY_CAP) as usize * SIDE + hong.min(ENERGY_CAP) as usize;
    let pairs: Vec<_> =
        (0..=ENERGY_CAP).flat_map(|m| (0..=ENERGY_CAP).map(move |h| (m, h))).collect();
    let replies = |&(ming, hong): &(i32, i32)| -> Vec<Vec<(f64, usize)>> {
        let outcome = |own, reply| {
            let turn = Position { ming, hong, ..Position::default() }.resolve(rules, own, reply);
            let next = match turn.clash.ending() {
                Ending::Ming => SIDE * SIDE,
                Ending::Hong => SIDE * SIDE + 1,
                Ending::Undecided => index(turn.after.ming, turn.after.hong),
            };
            (solution.chance(ming, hong, own), next)
        };
        let outcomes = |reply| {
            rules.affordable(ming).map(|own| outcome(own, reply)).filter(|o| o.0 > 0.0).collect()
        };
        rules.affordable(hong).map(outcomes).collect()
    };
    let replies: Vec<_> = pairs.iter().map(replies).collect();
    // Policy iteration: value the reply exactly, improve it, and repeat.
    let mut policy = vec![0; pairs.len()];
    loop {
        let chosen: Vec<_> = replies.iter().zip(&policy).map(|(all, &i)| &all[i][..]).collect();
        let values = evaluate(&chosen);
        let worth = |outcomes: &[(f64, usize)]| {
            outcomes.iter().map(|&(p, next)| p * values[next]).sum::<f64>()
        };
        let before = policy.clone();
        for (all, choice) in replies.iter().zip(&mut policy) {
            for i in 0..all.len() {
                if worth(&all[i]) < worth(&all[*choice]) - 1e-12 {
                    *choice = i;
                }
            }
        }
        if policy == before {
            return pairs
                .iter()
                .map(|&(m, h)| solution.value(m, h) - values[index(m, h)])
                .fold(0.0, f64::max);
        }
    }
}

/// The value of each state of a Markov chain that ends in a win or a loss, by elimination. One game
/// in a billion is cut off each turn, which makes endless play worth 0.
fn evaluate(chain: &[&[(f64, usize)]]) -> Vec<f64> {
    let n = chain.len();
    // Each row: chances of the states, then of a win, a loss and a cut.
    let mut rows = vec![vec![0.0; n + 3]; n];
    for (row, outcomes) in rows.iter_mut().zip(chain) {
        outcomes.iter().for_each(|&(p, next)| row[next] += p);
        row[n + 2] = 1e-9;
    }
    for k in 0..n {
        rows[k][k] = 0.0;
        let sum: f64 = rows[k].iter().sum();
        let onward: Vec<f64> = rows[k].iter().map(|p| p / sum).collect();
        rows[k].clone_from(&onward);
        for row in rows.iter_mut().filter(|row| row[k] > 0.0) {
            let through = std::mem::take(&mut row[k]);
            row.iter_mut().zip(&onward).for_each(|(cell, p)| *cell += through * p);
        }
    }
    rows.iter().map(|row| row[n] - row[n + 1]).chain([1.0, -1.0]).collect()
}

fn random_variant(random: &mut Random) -> Rules {
    let mut rules = Rules::default();
    for i in 1..7 {
        rules.costs[i] = random.between((i < 4).into(), 5);
        rules.allowed[i] = random.below(5) > 0;
    }
    rules.cover = random.choose(Named::ALL);
    rules.defence_cost = random.choose(&iq::DefenceCost::ALL[..2]);
    rules
}

#[test]
fn no_reply_gains_on_the_solver() {
    let mut random = Random::new(2, 0);
    let presets = PRESETS.map(|(_, link)| rules(link));
    for rules in presets.into_iter().chain((0..300).map(|_| random_variant(&mut random))) {
        let gain = best_gain(&rules, &Solution::new(&rules));
        assert!(gain < 1e-3, "{gain} under {}", rules.to_link());
    }
}

#[test]
fn the_solver_takes_a_win_at_once() {
    let (rules, mut random) = (rules(""), Random::new(1, 0));
    let solution = Solution::new(&rules);
    for energy in 1..=ENERGY_CAP {
        assert!(solution.draw(energy, 0, &mut random).attack() > 0, "at {energy} against 0");
    }
    // Defending half the time would be just as safe, but only attacking can win now.
    assert!(solution.chance(1, 1, Gesture::Attack1) > 0.999);
}

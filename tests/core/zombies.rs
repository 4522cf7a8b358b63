use leitai::random::{Random, hash};
use leitai::settings::Named;
use leitai::zombies::{self, Board, BoardKind, Game, Seat, Strategy, ZombiesAsk};

fn board(text: &str) -> Board {
    zombies::read(text).unwrap().value
}

/// Kills counted cell by cell, as the problem words it.
fn margin(board: &Board, picks: &[usize]) -> i64 {
    let kills = |side: usize| {
        let own: Vec<usize> = picks.iter().copied().skip(side).step_by(2).collect();
        own.iter().flat_map(|&i| own.iter().map(move |&j| board.cell(i, j))).sum::<i64>()
    };
    kills(0) - kills(1)
}

/// Knows nothing of totals.
fn minimax(board: &Board, picks: &[usize]) -> i64 {
    let free = (1..=board.n()).filter(|x| !picks.contains(x));
    let outcomes = free.map(|x| minimax(board, &[picks, &[x]].concat()));
    let best = if picks.len().is_multiple_of(2) { outcomes.max() } else { outcomes.min() };
    best.unwrap_or_else(|| margin(board, picks))
}

#[test]
fn greedy_and_every_loss_match_minimax_from_every_position_of_random_games() {
    let mut random = Random::new(3, 0);
    for seed in 0..140 {
        let (kind, n) = (random.choose(BoardKind::ALL), seed as usize % 7 + 1);
        let board = zombies::generate(kind, n, seed).unwrap();
        let (mut game, mut picks) = (Game::new(board.clone()), Vec::new());
        assert_eq!(zombies::full_search(&board).unwrap().margin, minimax(&board, &[]));
        for at in 0..n {
            let value = minimax(&board, &picks);
            assert_eq!(game.reachable(at), value);
            assert!(zombies::tree(&game, at).is_none_or(|root| root.margin == value));
            assert_eq!(
                minimax(&board, &[&picks[..], &[Strategy::Best.choose(&game).unwrap()]].concat()),
                value
            );
            for (x, loss) in game.losses(at) {
                assert_eq!(loss, (minimax(&board, &[&picks[..], &[x]].concat()) - value).abs());
            }
            let x = random.choose(&game.free(at).collect::<Vec<_>>());
            let preview = game.kills(x, at);
            let pick = game.pick(x).unwrap();
            picks.push(x);
            assert_eq!(
                (pick.kills, pick.scores[0] - pick.scores[1]),
                (preview, margin(&board, &picks))
            );
        }
    }
}

#[test]
fn full_search_confirms_k_at_twelve_and_counts_what_the_formula_says() {
    let board = zombies::generate(BoardKind::Uniform, 12, 5).unwrap();
    assert_eq!(zombies::full_search(&board).unwrap().margin, board.solve().target);
    let work = zombies::work();
    let (mantissa, exponent) = work[0].calculated;
    assert_eq!(work[0].counted, Some((mantissa * 10f64.powi(exponent as i32)).round() as u32));
    // 1 + 8 + 56 + 168 + 420 + 560 + 560 + 280 + 70, by the number of picks made.
    assert_eq!((work[0].counted, work[1].counted), (Some(2123), None));
    assert_eq!((work[3].cells, work[3].looks), (1_000_000, 500_500));
}

#[test]
fn the_problems_own_game_falls_short() {
    let mut game = Game::new(board(zombies::SAMPLE));
    game.follow("2", Seat::First, Strategy::Best).unwrap();
    assert_eq!(game.picks()[1].number, 1);
    game.follow("2,1,3", Seat::First, Strategy::Best).unwrap();
    assert_eq!((game.picks()[2].scores, game.reached_target(Seat::First)), ([7, 4], false));
    assert!(game.follow("1,1", Seat::First, Strategy::Best).is_err());
    assert_eq!(game.picks().len(), 3, "a refusal changes nothing");
}

#[test]
fn equally_good_picks_are_all_accepted() {
    assert_eq!(
        Game::new(board("5 0 0\n0 5 0\n0 0 1")).quiz(ZombiesAsk::Best, 0).right,
        ["1", "2", "3"]
    );
}

#[test]
fn seeded_boards_never_change() {
    let prints = BoardKind::ALL
        .iter()
        .map(|&kind| hash(zombies::generate(kind, 40, 7).unwrap().to_string().as_bytes()));
    assert_eq!(
        prints.collect::<Vec<_>>(),
        [
            16179832635911298305,
            5549223873090539391,
            2941101319854383104,
            10941805535003019455,
            4629382183143341141,
            3644089160867967860
        ]
    );
}

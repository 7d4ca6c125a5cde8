use std::time::Duration;

use ponnuki_engine::{Analysis, Cancel, Engine, Limits, Restriction, Search, Watch};
use ponnuki_rules::{Colour, Move, Position, Rules};

use crate::{at, engine, engine_with, game, position};

fn analyse(engine: &mut Engine, position: &Position, visits: u32) -> Analysis {
    engine.analyse(position, &Search::within(Limits::visits(visits)), &mut Watch::default())
}

#[test]
fn whoever_moves_wins_a_race_of_one_liberty_each() {
    let diagram = "
        . . . X O . . . .
        . X . X O . . O .
        . . . X O O . . .
        . . X X X O . O .
        X X X X X O O O O
        . X X O O X X O .
        . . X O O X X O .
        . . X O O X X O .
        . . X O . X X O .";
    for mover in Colour::BOTH {
        let position = position(diagram, mover, Rules::CHINESE, 0.5);
        let analysis = analyse(&mut engine(), &position, 100);
        assert_eq!(analysis.best().play, at(&position, "E1"), "{mover}");
        assert!(analysis.best().outlook.lead > 5.0, "{mover}: {:?}", analysis.best());

        // With the game won in any case, the points are still worth taking.
        let komi = if mover == Colour::Black { -30.5 } else { 30.5 };
        let won = crate::position(diagram, mover, Rules::CHINESE, komi);
        assert_eq!(analyse(&mut engine(), &won, 100).best().play, at(&won, "E1"), "{mover}");
    }
}

#[test]
fn visits_are_exact_on_any_number_of_threads() {
    let position = game("9", "E5 C4");
    for threads in [1, 2, 7] {
        for visits in [1, 2, 3, 50] {
            let analysis = analyse(&mut engine_with(threads, 8 << 20, 1), &position, visits);
            let below: u32 = analysis.candidates.iter().map(|candidate| candidate.visits).sum();
            assert_eq!((analysis.visits, below + 1), (visits, visits), "{threads} threads");
        }
    }
}

#[test]
fn a_seed_decides_the_search() {
    let position = game("9", "E5 C4 D3");
    let [first, again, other] =
        [1, 1, 2].map(|seed| analyse(&mut engine_with(1, 8 << 20, seed), &position, 60));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn the_tree_is_kept_for_the_next_move() {
    let (mut engine, mut position) = (engine(), game("9", "E5 C4"));
    let best = analyse(&mut engine, &position, 200).best().clone();
    position.play(best.play).unwrap();
    let before = engine.counts().evaluations;
    assert!(analyse(&mut engine, &position, 1).visits >= best.visits.max(20));
    assert_eq!(engine.counts().evaluations, before + 1);
}

#[test]
fn the_cache_outlives_the_tree() {
    let (mut engine, position) = (engine(), game("9", "E5 C4"));
    analyse(&mut engine, &position, 100);
    let first = engine.counts().evaluations;
    let mut search = Search::within(Limits::visits(100));
    search.afresh = true;
    engine.analyse(&position, &search, &mut Watch::default());
    assert!(engine.counts().evaluations - first < first / 5);

    engine.clear();
    let before = engine.counts().evaluations;
    analyse(&mut engine, &position, 100);
    assert!(engine.counts().evaluations - before > first / 2);
}

#[test]
fn nothing_is_reused_under_another_komi() {
    let (mut engine, mut position) = (engine(), game("9", "E5 C4"));
    let even = analyse(&mut engine, &position, 30).outlook.lead;
    position.set_komi("27.5".parse().unwrap());
    let before = engine.counts().visits;
    assert!(analyse(&mut engine, &position, 30).outlook.lead < even);
    assert_eq!(engine.counts().visits, before + 30);
}

#[test]
fn cancelling_ends_an_endless_search_with_a_move() {
    let (mut engine, position, cancel) = (engine_with(2, 8 << 20, 1), game("9", ""), Cancel::new());
    let mut watch = Watch::new(&cancel).reporting(Duration::ZERO, |analysis| {
        if analysis.visits >= 20 {
            cancel.cancel();
        }
    });
    assert!(engine.analyse(&position, &Search::default(), &mut watch).visits >= 20);

    let before = engine.counts().evaluations;
    let analysis = engine.analyse(&game("9", "C3"), &Search::default(), &mut Watch::new(&cancel));
    assert_eq!((analysis.candidates.len(), engine.counts().evaluations), (1, before + 1));
}

#[test]
fn a_long_search_stays_inside_its_memory() {
    let (budget, position) = (2 << 20, game("5", "C3"));
    let mut engine = engine_with(2, budget, 1);
    for visits in [4000, 8000, 12_000] {
        assert_eq!(analyse(&mut engine, &position, visits).visits, visits);
        assert!(engine.memory_in_use() <= budget + 4096, "{}", engine.memory_in_use());
    }
    // Had every node been kept, they would have needed more than the budget.
    assert!(engine.counts().evaluations * 400 > budget as u64);
}

#[test]
fn restrictions_bind_to_their_depth() {
    let position = game("9", "E5");
    let favourite = analyse(&mut engine(), &position, 30).best().play;
    let corners = ["A1", "J9"].map(|vertex| at(&position, vertex));
    let mut search = Search::within(Limits::visits(40));

    search.restrictions = vec![Restriction::avoid(Colour::White, [favourite], 1)];
    let analysis = engine().analyse(&position, &search, &mut Watch::default());
    assert!(analysis.candidates.iter().all(|candidate| candidate.play != favourite));

    search.restrictions = vec![Restriction::allow(Colour::Black, corners, 2)];
    let analysis = engine().analyse(&position, &search, &mut Watch::default());
    let replies: Vec<Move> =
        analysis.candidates.iter().filter_map(|line| Some(line.variation.get(1)?.0)).collect();
    assert!(!replies.is_empty() && replies.iter().all(|reply| corners.contains(reply)));
}

#[test]
fn every_variation_is_legal_on_any_board_under_any_rules() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut engine = engine_with(2, 4 << 20, 1);
    for size in ["2", "3", "2x7", "4", "5x3", "6"] {
        for (name, rules) in Rules::named() {
            let mut position = Position::empty(size.parse().unwrap(), rules, rules.komi());
            for _ in 0..random.usize(..40) {
                let point = random.choice(position.legal_points().iter().collect::<Vec<_>>());
                position.play(point.map_or(Move::Pass, Move::Play)).unwrap();
            }
            let analysis = analyse(&mut engine, &position, 60);
            assert!((0.0..=1.0).contains(&analysis.outlook.winrate));
            for candidate in &analysis.candidates {
                let mut later = position.clone();
                for &(play, _) in candidate.variation.iter().take(3) {
                    assert!(later.play(play).is_ok(), "{name}: {candidate:?} {position:?}");
                }
            }
        }
    }
}

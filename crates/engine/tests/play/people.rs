//! The ranked levels' likeness to people, and the estimate of a rank.

use std::collections::HashSet;

use ponnuki_engine::{HumanPolicy, Level, Player, RankEstimate, RankEvidence, Watch};
use ponnuki_rules::{Move, Position};

use crate::{engine_with, game};

/// A level's game against itself: each move, with the position before it.
fn self_play(size: &str, level: &str, moves: usize, seed: u64) -> Vec<(Position, Move)> {
    let (mut engine, mut position) = (engine_with(1, 8 << 20, seed), game(size, ""));
    let mut player = Player::default();
    player.level = level.parse::<Level>().unwrap();
    let turn = |_| {
        let before = position.clone();
        let play = engine.choose(&before, &player, &mut Watch::default()).play;
        position.play(play).unwrap();
        (before, play)
    };
    (0..moves).map(turn).collect()
}

#[test]
fn openings_vary_and_begin_in_the_corners() {
    for level in ["20k", "5k", "9d"] {
        let opening =
            |seed| self_play("13", level, 3, seed).into_iter().map(|turn| turn.1).collect();
        let openings: HashSet<Vec<Move>> = (0..5).map(opening).collect();
        assert!(openings.len() >= 4, "{level}: {openings:?}");
        let is_near_an_edge = |at: usize| (2..=4).contains(&at.min(12 - at));
        let points = openings.iter().flatten().filter_map(|play| play.point());
        let in_corners = points.filter(|at| is_near_an_edge(at.x()) && is_near_an_edge(at.y()));
        assert!(in_corners.count() >= 2 * openings.len(), "{level}: {openings:?}");
    }
}

#[test]
fn a_stronger_levels_moves_suggest_a_higher_rank() {
    let mut people = HumanPolicy::built_in();
    let steps = ["28k", "15k", "2d"].map(|level| {
        let of_game = |seed| -> RankEvidence {
            self_play("9", level, 30, seed).iter().map(|it| people.evidence(&it.0, it.1)).sum()
        };
        // Four games this short would be off by as much as the weak levels differ.
        RankEstimate::of((0..16).map(of_game)).unwrap().steps
    });
    assert!(steps.is_sorted_by(|weaker, stronger| weaker + 3.0 < *stronger), "{steps:?}");
}

#[test]
fn a_pass_an_illegal_move_and_a_tiny_board_say_nothing_of_a_rank() {
    let mut people = HumanPolicy::built_in();
    for (size, play) in [("9", "pass"), ("9", "C3"), ("5", "B2")] {
        let position = game(size, "C3");
        let play = position.size().parse_move(play).unwrap();
        assert_eq!(people.evidence(&position, play), RankEvidence::default());
    }
}

//! The bit sets, hashes and short cuts against the rules written plainly.

use std::collections::BTreeSet;

use fastrand::Rng;
use ponnuki_rules::{Board, Colour, Ko, Komi, Move, Point, PointSet, Position, Rules, Size};

pub(crate) fn random_move(position: &Position, random: &mut Rng) -> Move {
    let legal: Vec<_> = position.legal_points().iter().collect();
    random.choice(legal).filter(|_| random.u8(..20) > 0).map_or(Move::Pass, Move::Play)
}

/// The points joined to `start` that hold what it holds, and what lies next to them.
fn flood(board: &Board, start: Point) -> (BTreeSet<Point>, BTreeSet<Option<Colour>>) {
    let (mut found, mut borders, mut pending) = (BTreeSet::new(), BTreeSet::new(), vec![start]);
    while let Some(point) = pending.pop() {
        if board.get(point) != board.get(start) {
            borders.insert(board.get(point));
        } else if found.insert(point) {
            pending.extend(board.size().neighbours(point));
        }
    }
    (found, borders)
}

/// The board after a stone, and how many of its own side were lost.
fn after(board: &Board, colour: Colour, point: Point) -> (Board, usize) {
    let (mut board, mut lost) = (*board, 0);
    board.set(point, Some(colour));
    let opposing = board.size().neighbours(point).map(|next| (next, colour.opponent()));
    for (start, side) in opposing.chain([(point, colour)]) {
        let (chain, borders) = flood(&board, start);
        if board.get(start) == Some(side) && !borders.contains(&None) {
            lost = if side == colour { chain.len() } else { 0 };
            chain.into_iter().for_each(|stone| board.set(stone, None));
        }
    }
    (board, lost)
}

fn is_legal(game: &Position, point: Point) -> bool {
    let (board, lost) = after(game.board(), game.to_move(), point);
    let mut earlier = game.turns().iter().rev().map(|turn| (turn.board_before(), turn.colour));
    let repeats = match game.rules().ko {
        Ko::Simple => earlier.next().is_some_and(|(before, _)| *before == board),
        Ko::Positional => earlier.any(|(before, _)| *before == board),
        Ko::Situational => {
            earlier.any(|(before, mover)| *before == board && mover != game.to_move())
        }
    };
    let allowed = lost == 0 || lost > 1 && game.rules().suicide;
    game.board().get(point).is_none() && allowed && !repeats
}

fn area(board: &Board, colour: Colour) -> usize {
    let owns = |&point: &Point| match board.get(point) {
        Some(stone) => stone == colour,
        None => flood(board, point).1 == BTreeSet::from([Some(colour)]),
    };
    board.size().points().filter(owns).count()
}

#[test]
fn every_rule_set_agrees_with_a_plain_recount_on_any_board() {
    let mut random = Rng::with_seed(2);
    let sizes = ["2", "3", "2x5", "4", "5x3", "25x2", "2x25"].map(|s| s.parse::<Size>().unwrap());
    for (size, (name, rules)) in sizes.iter().flat_map(|&s| Rules::named().map(move |r| (s, r))) {
        let mut game = Position::empty(size, rules, Komi::ZERO);
        for _ in 0..120 {
            let legal: PointSet = size.points().filter(|&point| is_legal(&game, point)).collect();
            assert_eq!(game.legal_points(), legal, "{name}: {:?}", game.board());
            let (before, play) = (game.clone(), random_move(&game, &mut random));
            game.play(play).unwrap();
            if let Move::Play(point) = play {
                assert_eq!(*game.board(), after(before.board(), before.to_move(), point).0);
            }
            let mut undone = game.clone();
            undone.undo();
            assert_eq!(undone, before);
        }
        game.set_rules(Rules::TROMP_TAYLOR);
        let totals = Colour::BOTH.map(|side| game.count(&PointSet::EMPTY).tally[side].total());
        assert_eq!(totals, Colour::BOTH.map(|side| area(game.board(), side) as f32));
    }
}

use std::collections::BTreeMap;

use fastrand::Rng;
use ponnuki_library::{Block, Found, Line, Pattern, Region, Search};
use ponnuki_records::Record;
use ponnuki_rules::{Board, Colour, Move, Point, Size};

use crate::record;

fn any_point(size: Size, random: &mut Rng) -> Point {
    size.point(random.usize(..size.width()), random.usize(..size.height())).unwrap()
}

/// Random play, with captures, suicides, passes, set-up stones and a few moves on top of stones.
fn random_game(size: Size, random: &mut Rng) -> Record {
    let (mut game, mut colour) = (Record::new(size), Colour::Black);
    let mut node = game.root();
    for turn in 0..random.usize(..2 * size.area()) {
        if random.u8(..if turn == 0 { 3 } else { 40 }) == 0 {
            node = if turn == 0 { node } else { game.add_node(node) };
            for _ in 0..random.usize(1..4) {
                let stone = [None, Some(Colour::Black), Some(Colour::White)][random.usize(..3)];
                game.set_stone(node, any_point(size, random), stone);
            }
        }
        let (board, point) = (game.board(node), any_point(size, random));
        if random.u8(..20) == 0 {
            node = game.add_move(node, colour, Move::Pass);
        } else if board.get(point).is_none() || random.u8(..30) == 0 {
            node = game.add_move(node, colour, Move::Play(point));
        }
        colour = colour.opponent();
    }
    game
}

fn search(games: &[Record], pattern: &Pattern) -> Found {
    let mut block = Block::default();
    for (number, game) in (0..).zip(games) {
        let winner = game.result().and_then(|result| Colour::parse(&result[..1]));
        block.put(number, winner, &Line::of(game).unwrap());
    }
    let mut search = Search::new(pattern);
    search.look_in_block(&block);
    search.finish()
}

/// Compares a position with the pattern in every symmetry, colouring and, if asked, place.
fn holds(position: &Board, wanted: &Board, region: Region, is_anywhere: bool) -> bool {
    let size = wanted.size();
    let frame = if is_anywhere { Size::square(25).unwrap() } else { size };
    let cells: Vec<_> = region.points().iter().map(|at| (at, wanted.get(at))).collect();
    (0..frame.symmetries()).any(|symmetry| {
        let turned: Vec<_> =
            cells.iter().map(|&(at, stone)| (frame.turned(at, symmetry), stone)).collect();
        let corner = turned.iter().map(|cell| cell.0).min().unwrap();
        let fits = |x: usize, y: usize, is_swapped: bool| {
            turned.iter().all(|&(at, stone)| {
                let stone = stone.map(|it| if is_swapped { it.opponent() } else { it });
                size.point(at.x() - corner.x() + x, at.y() - corner.y() + y)
                    .is_some_and(|at| position.get(at) == stone)
            })
        };
        let mut places = size.points().filter(|&at| is_anywhere || at == corner);
        places.any(|at| fits(at.x(), at.y(), false) || fits(at.x(), at.y(), true))
    })
}

#[test]
fn it_finds_what_a_plain_search_finds() {
    let (mut random, mut hits) = (Rng::with_seed(17), [0; 3]);
    for size in ["2", "3", "5", "4x6", "7x5", "9", "6x25"].map(|size| size.parse::<Size>().unwrap())
    {
        let games: Vec<_> = (0..12).map(|_| random_game(size, &mut random)).collect();
        let positions: Vec<Vec<_>> = games
            .iter()
            .map(|game| {
                game.main_line().map(|node| (game.move_number(node), game.board(node))).collect()
            })
            .collect();
        for round in 0..45 {
            let (_, board) = *random.choice(random.clone().choice(&positions).unwrap()).unwrap();
            let one = any_point(size, &mut random);
            let near = size.point(one.x() + random.usize(..4), one.y() + random.usize(..4));
            let region = Region::between(one, near.unwrap_or_else(|| any_point(size, &mut random)));
            let region = if round % 3 == 0 { Region::whole(size) } else { region };
            let anywhere = Pattern::in_region(&board, region).anywhere().ok();
            let (is_anywhere, pattern) =
                (anywhere.is_some(), anywhere.unwrap_or(Pattern::in_region(&board, region)));

            let first = |(game, positions): (u32, &Vec<(usize, Board)>)| {
                Some((
                    game,
                    positions.iter().find(|(_, it)| holds(it, &board, region, is_anywhere))?.0,
                ))
            };
            let expected: Vec<_> = (0..).zip(&positions).filter_map(first).collect();
            let found: Vec<_> = search(&games, &pattern)
                .matches
                .iter()
                .map(|it| (it.game, it.move_number))
                .collect();
            assert_eq!(found, expected, "{region:?} of {board:?}, anywhere: {is_anywhere}");
            hits[if is_anywhere { 2 } else { (round % 3).min(1) }] += found.len();
        }
    }
    assert!(hits.iter().all(|&hits| hits > 100), "{hits:?}");
}

fn turned(game: &Record, symmetry: u8, is_swapped: bool) -> Record {
    let (size, mut image) = (game.size(), Record::new(game.size()));
    let (side, mut node) = (|it: Colour| if is_swapped { it.opponent() } else { it }, image.root());
    for (colour, play) in game.main_line().filter_map(|node| game.play(node)) {
        let play = play.point().map_or(Move::Pass, |at| Move::Play(size.turned(at, symmetry)));
        node = image.add_move(node, side(colour), play);
    }
    image.set_result(if is_swapped { "W+R" } else { "B+R" });
    image
}

fn continuations(games: &[Record], pattern: &Pattern) -> BTreeMap<String, [usize; 4]> {
    let found = search(games, pattern).continuations.into_iter();
    found
        .map(|it| {
            (
                pattern.size().move_name(it.play),
                [it.games, it.by_black, it.black_wins, it.mover_wins],
            )
        })
        .collect()
}

#[test]
fn next_moves_and_winners_are_given_as_in_the_pattern_however_a_game_is_turned() {
    let game = record("(;SZ[19];B[qd];W[oc];B[pc];W[ob];B[dp];W[pp];B[pe])");
    let games: Vec<_> = (0..16).map(|index| turned(&game, index % 8, index >= 8)).collect();
    let board = game.board(game.main_line().nth(4).unwrap());
    let in_region = |text| Pattern::in_region(&board, Region::parse(text, board.size()).unwrap());
    let only = |name: &str| BTreeMap::from([(name.to_owned(), [16; 4])]);

    assert_eq!(continuations(&games, &Pattern::whole(&board)), only("D4"));
    assert_eq!(continuations(&games, &in_region("M12:T19")), only("Q15"));
    assert_eq!(continuations(&games, &in_region("O14:S18").anywhere().unwrap()), only("Q15"));
}

#[test]
fn moves_that_mirror_each_other_in_a_symmetrical_position_are_one() {
    let game = record("(;SZ[19];B[dq];W[])");
    let games: Vec<_> = (0..8).map(|symmetry| turned(&game, symmetry, false)).collect();
    let found = continuations(&games, &Pattern::whole(&Board::new(game.size())));
    assert_eq!(found, BTreeMap::from([("R16".to_owned(), [8; 4])]));
    let found = continuations(&games, &Pattern::whole(&game.board(game.end())));
    assert_eq!(found, BTreeMap::from([("pass".to_owned(), [8, 0, 8, 0])]));
}

#[test]
fn a_game_has_one_identity_in_any_symmetry_and_from_any_file() {
    let identity = |game: &Record| Line::of(game).unwrap().identity();
    let game = record("(;SZ[9];B[cc];B[gg];W[cf];B[ee];W[dd])");
    for symmetry in 0..8 {
        assert_eq!(identity(&turned(&game, symmetry, false)), identity(&game));
    }
    assert_eq!(identity(&record("(;SZ[9]AB[gg][cc];W[cf];B[ee];W[dd];B[];W[])")), identity(&game));
    for other in [
        "[9];B[cc];B[gg];W[dd];B[ee];W[cf])",
        "[13];B[cc];B[gg];W[cf];B[ee];W[dd])",
        "[9];B[cc];B[gg];W[cf];B[ee])",
    ] {
        assert_ne!(identity(&record(&format!("(;SZ{other}"))), identity(&game), "{other}");
    }
}

#[test]
fn a_block_is_the_same_whatever_the_order_of_its_changes() {
    let (mut random, size) = (Rng::with_seed(3), Size::square(5).unwrap());
    let (mut block, mut kept) = (Block::default(), BTreeMap::new());
    for _ in 0..200 {
        let (number, line) = (random.u32(..12), Line::of(&random_game(size, &mut random)).unwrap());
        if random.bool() {
            block.put(number, Some(Colour::White), &line);
            kept.insert(number, line);
        } else {
            block.remove(number);
            kept.remove(&number);
        }
        let mut in_order = Block::default();
        kept.iter().for_each(|(&number, line)| in_order.put(number, Some(Colour::White), line));
        assert_eq!(block, in_order);
    }
}

#[test]
fn a_damaged_block_is_searched_and_changed_without_a_panic() {
    let (mut random, game) = (Rng::with_seed(5), record("(;SZ[9];B[ee];W[ef])"));
    let shape =
        Pattern::in_region(&game.board(game.end()), Region::parse("E4:E5", game.size()).unwrap());
    for _ in 0..100 {
        let mut bytes = |most| Vec::from_iter((0..random.usize(..most)).map(|_| random.u8(..)));
        let mut block = Block { heads: bytes(400), lines: bytes(100_000) };
        for pattern in [
            Pattern::whole(&Board::new(game.size())),
            shape.clone(),
            shape.clone().anywhere().unwrap(),
        ] {
            let mut search = Search::new(&pattern);
            search.look_in_block(&block);
            assert!(search.finish().matches.len() <= block.heads.len() / 72);
        }
        block.put(random.u32(..), None, &Line::of(&game).unwrap());
    }
}

//! Where the stones go in a level's games against itself, and in people's games.

use ponnuki_engine::Level;
use ponnuki_rules::{Move, Point, Position, Size};

use crate::players::{LEVELS, Players, choose, engine};

/// People often resign and the levels here never do, so only the first moves are compared: so many
/// for each point of the board.
const MOVES_A_POINT: f32 = 0.42;
/// An answer is far away if it lies more lines than this from the last stone.
const NEAR: usize = 4;
/// A corner is taken by a stone within so many lines of both edges.
const CORNER: usize = 5;
const COLUMNS: [&str; 8] = ["touch", "far", "line 1", "2", "3", "4", "5+", "corners"];

pub(crate) fn compare(players: &Players<'_>, games: usize) {
    println!("{:11}{}", "", COLUMNS.map(|name| format!("{name:>8}")).concat());
    let mut engine = engine();
    for steps in LEVELS {
        let seats = players.near(steps);
        let even: Vec<_> =
            seats.iter().map(|it| it.game).filter(|it| it.setup.handicap < 2).collect();
        let (setup, level) = (even[0].setup, Level::ranked(steps));
        let size = setup.board.size();
        let length = (MOVES_A_POINT * size.area() as f32) as usize;
        let people = even.iter().map(|game| game.moves.iter().copied().take(length).collect());
        print_row(&format!("{level:>3} people"), size, people.collect());

        let mut play_a_game = |_| {
            let mut position = Position::new(setup);
            let mut next = |_| {
                let play = choose(&mut engine, &position, steps).play;
                position.force(position.to_move(), play);
                play
            };
            (0..length).map(&mut next).collect()
        };
        print_row(&format!("{level:>3} ours"), size, (0..games).map(&mut play_a_game).collect());
    }
}

/// Each figure is in a hundred moves, but the last: the median move by which every corner is taken.
fn print_row(name: &str, size: Size, games: Vec<Vec<Move>>) {
    let stones = |game: &Vec<Move>| game.iter().filter_map(|play| play.point()).collect();
    let games: Vec<Vec<Point>> = games.iter().map(stones).collect();
    let pairs: Vec<&[Point]> = games.iter().flat_map(|game| game.windows(2)).collect();
    let share = |is_counted: &dyn Fn(&[Point]) -> bool| {
        100.0 * pairs.iter().filter(|pair| is_counted(pair)).count() as f32 / pairs.len() as f32
    };
    let apart =
        |pair: &[Point]| pair[0].x().abs_diff(pair[1].x()).max(pair[0].y().abs_diff(pair[1].y()));
    let from_edge = |at: usize| at.min(size.width() - 1 - at);
    let line = |point: Point| from_edge(point.x()).min(from_edge(point.y())).min(4);

    let corner = |point: &Point| {
        let is_in_one =
            from_edge(point.x()).max(from_edge(point.y())) < CORNER.min(size.width() / 2);
        is_in_one.then(|| {
            2 * usize::from(2 * point.x() > size.width())
                + usize::from(2 * point.y() > size.width())
        })
    };
    let all_taken = |game: &Vec<Point>| {
        let taken = |which| game.iter().position(|at| corner(at) == Some(which));
        (0..4).map(|which| 1 + taken(which).unwrap_or(game.len())).max()
    };
    let mut corners: Vec<usize> = games.iter().filter_map(all_taken).collect();
    corners.sort_unstable();

    let figures = [share(&|pair| apart(pair) == 1), share(&|pair| apart(pair) > NEAR)].into_iter();
    let figures = figures.chain((0..5).map(|number| share(&|pair| line(pair[1]) == number)));
    let figures: String = figures.map(|figure| format!("{figure:>8.1}")).collect();
    println!("{name:11}{figures}{:>8}", corners[corners.len() / 2]);
}

//! What the lessons say of shapes in general, by exact reading of them all.

use std::collections::BTreeSet;

use ponnuki_engine::life::{Fate, Solver};
use ponnuki_rules::{Board, Colour, PointSet, Size};

/// The points of an eye space, as columns and rows.
type Shape = BTreeSet<(i32, i32)>;

/// The one of a shape's eight orientations that stands for them all, moved into the corner.
fn standard(shape: &Shape) -> Shape {
    let turned = |symmetry: u8| {
        let sign = |bit: u8| if symmetry & bit == 0 { 1 } else { -1 };
        let swapped = shape.iter().map(|&(x, y)| if symmetry & 4 == 0 { (x, y) } else { (y, x) });
        let (columns, rows): (Vec<_>, Vec<_>) =
            swapped.map(|(x, y)| (x * sign(1), y * sign(2))).unzip();
        let (left, top) = (columns.iter().min().unwrap(), rows.iter().min().unwrap());
        columns.iter().zip(&rows).map(|(x, y)| (x - left, y - top)).collect::<Shape>()
    };
    (0..8).map(turned).min().unwrap()
}

fn one_point_larger(shapes: &BTreeSet<Shape>) -> BTreeSet<Shape> {
    let mut larger = BTreeSet::new();
    for shape in shapes {
        let around =
            shape.iter().flat_map(|&(x, y)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        let added = around.filter(|at| !shape.contains(at));
        larger.extend(added.map(|at| standard(&(shape | &Shape::from([at])))));
    }
    larger
}

/// Whether Black kills by moving first, when this is all the room of a solid white group.
fn can_be_killed(shape: &Shape) -> bool {
    let size = Size::square(11).unwrap();
    let space: PointSet =
        shape.iter().map(|&(x, y)| size.point(x as usize + 2, y as usize + 2).unwrap()).collect();
    let mut board = Board::new(size);
    for at in (PointSet::all(size) - space).iter() {
        let is_wall = [at.x(), at.y()].iter().any(|line| [0, 10].contains(line));
        board.set(at, Some(if is_wall { Colour::Black } else { Colour::White }));
    }
    let area = space | board.stones(Colour::White);
    let mut solver = Solver::new(&board, size.point(1, 1).unwrap(), &area).unwrap();
    solver.fate(&board, Colour::Black, None).unwrap() == Fate::Dead
}

#[test]
fn two_shapes_of_five_points_can_be_killed_one_of_six_and_none_of_seven() {
    let mut shapes = BTreeSet::from([Shape::from([(0, 0), (0, 1)])]);
    let counts = [3, 4, 5, 6, 7].map(|_| {
        shapes = one_point_larger(&shapes);
        (shapes.iter().filter(|shape| can_be_killed(shape)).count(), shapes.len())
    });
    assert_eq!(counts, [(2, 2), (2, 5), (2, 12), (1, 35), (0, 108)]);
}

#[test]
fn on_the_second_line_six_die_and_eight_live() {
    let fate = |stones: usize, to_move| {
        let [wall, row, edge] = ["X", "O", "."].map(|sign| sign.repeat(stones));
        let board: Board = format!("XX{wall}XX / XX{row}XX / X.{edge}.X").parse().unwrap();
        let key = board.size().parse_vertex("C2").unwrap();
        let area = PointSet::all(board.size()) - board.stones(Colour::Black);
        Solver::new(&board, key, &area).unwrap().fate(&board, to_move, None)
    };
    assert_eq!(fate(6, Colour::White), Some(Fate::Dead));
    assert_eq!(fate(8, Colour::Black), Some(Fate::Alive));
}

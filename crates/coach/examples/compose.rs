//! Composes `problems/composed.txt`: `cargo run --release --example compose > FILE`.
//!
//! It scatters stones inside a wall, and keeps the positions in which the solver proves that
//! whoever moves first wins outright, and that Black has one or two ways to. Within a set they are
//! graded by how much reading the proof takes. Progress is stored by name, so keep the old problems
//! when adding new ones.

use std::collections::HashSet;

use fastrand::Rng;
use ponnuki_coach::Problem;
use ponnuki_engine::life::{Fate, Solver};
use ponnuki_rules::{Board, Colour, Move, Point, PointSet, Size};

const SIDE: usize = 9;
const POSITIONS_A_QUESTION: u64 = 30_000;

struct Kind {
    title: &'static str,
    count: usize,
    /// The weakest and strongest grades, in kyu.
    grades: (usize, usize),
    /// Whether the fight is for eyes, not for a connection.
    for_eyes: bool,
    empty_points: (usize, usize),
    depth: (usize, usize),
}

#[rustfmt::skip]
const KINDS: [Kind; 5] = [
    Kind { title: "First captures", count: 24, grades: (30, 26), for_eyes: false, empty_points: (3, 7), depth: (1, 1) },
    Kind { title: "Capture and rescue", count: 40, grades: (25, 17), for_eyes: false, empty_points: (4, 8), depth: (3, 7) },
    Kind { title: "First life and death", count: 32, grades: (23, 18), for_eyes: true, empty_points: (3, 7), depth: (1, 3) },
    Kind { title: "Life and death", count: 36, grades: (17, 13), for_eyes: true, empty_points: (6, 9), depth: (5, 7) },
    Kind { title: "Harder life and death", count: 36, grades: (12, 8), for_eyes: true, empty_points: (10, 12), depth: (5, 9) },
];

fn main() {
    let (mut dice, mut seen) = (Rng::with_seed(1), HashSet::new());
    for kind in KINDS {
        let mut found = Vec::new();
        while found.len() < kind.count {
            let black_attacks = found.len() % 2 == 0;
            found.extend(compose(&kind, black_attacks, &mut dice, &mut seen));
        }
        found.sort();
        println!("= {}", kind.title);
        let (weakest, strongest) = kind.grades;
        for (place, (_, name, diagram)) in found.iter().enumerate() {
            let kyu = weakest - place * (weakest - strongest + 1) / kind.count;
            println!("{name} {kyu}k {diagram}");
        }
    }
}

fn size() -> Size {
    Size::square(SIDE).expect("9 is a board size")
}

/// The points that touch these, diagonally too.
fn ring(inside: &PointSet) -> PointSet {
    let touches = |at: &Point| {
        inside.iter().any(|it| it.x().abs_diff(at.x()).max(it.y().abs_diff(at.y())) == 1)
    };
    size().points().filter(touches).collect::<PointSet>() - *inside
}

/// Some columns on the lower edge, of a height that changes gently.
fn room(kind: &Kind, dice: &mut Rng) -> PointSet {
    let left = if dice.f32() < 0.6 { 0 } else { dice.usize(1..3) };
    let right = (left + dice.usize(3..7)).min(if kind.for_eyes { 7 } else { 6 });
    let (mut height, mut points) =
        (dice.usize(2..=if kind.for_eyes { 4 } else { 3 }), PointSet::EMPTY);
    for x in left..=right {
        points |= (0..height).filter_map(|up| size().point(x, SIDE - 1 - up)).collect();
        height = (height - usize::from(dice.f32() < 0.3)).max(2);
    }
    points
}

/// A position in which Black attacks, with the points inside its wall.
fn scatter(kind: &Kind, dice: &mut Rng) -> (Board, PointSet) {
    let (inside, mut board) = (room(kind, dice), Board::new(size()));
    let right = inside.iter().map(Point::x).max().unwrap_or(0);
    let friends_from = if kind.for_eyes { SIDE } else { right + 1 - dice.usize(..2) };
    for at in ring(&inside).iter() {
        board.set(at, Some(if at.x() < friends_from { Colour::Black } else { Colour::White }));
    }
    let border = board.occupied().adjacent();
    for at in inside.iter() {
        let is_first_line = at.y() == SIDE - 1 || at.x() == 0;
        let (white, black) = match (kind.for_eyes, border.contains(at), is_first_line) {
            (false, _, true) => (0.2, 0.15),
            (false, ..) => (0.45, 0.3),
            (_, true, false) => (0.8, 0.08),
            (_, true, true) => (0.2, 0.08),
            _ => (0.1, 0.1),
        };
        let luck = dice.f32();
        board.set(
            at,
            [(white, Colour::White), (white + black, Colour::Black)]
                .into_iter()
                .find(|it| luck < it.0)
                .map(|it| it.1),
        );
    }
    (board, inside)
}

fn diagram(board: &Board, inside: &PointSet, marked: &PointSet, black_attacks: bool) -> String {
    let sign = |at: Point| match (
        board.get(at).map(|stone| (stone == Colour::Black) == black_attacks),
        marked.contains(at),
    ) {
        (Some(true), true) => '#',
        (Some(false), true) => '@',
        (Some(true), _) => 'X',
        (Some(false), _) => 'O',
        (None, _) if inside.contains(at) => '.',
        (None, _) => ',',
    };
    let signs: Vec<char> = size().points().map(sign).collect();
    signs.chunks(SIDE).map(String::from_iter).collect::<Vec<_>>().join("/")
}

/// One try. It gives the effort of the proof, the name with the goal, and the diagram.
fn compose(
    kind: &Kind,
    black_attacks: bool,
    dice: &mut Rng,
    seen: &mut HashSet<String>,
) -> Option<(u64, String, String)> {
    // Step 1. Scatter stones, and choose the white chain that the fight is about.
    let (board, inside) = scatter(kind, dice);
    let is_inner = |chain: &PointSet| (*chain - inside).is_empty();
    let marked = board.chains(Colour::White).filter(is_inner).max_by_key(PointSet::len)?;
    let chains = || Colour::BOTH.into_iter().flat_map(|colour| board.chains(colour));
    let short_of =
        |liberties| chains().filter(|chain| board.liberties(chain).len() < liberties).count();
    let is_first_capture = kind.depth.1 == 1;
    let looks_right = (kind.empty_points.0..=kind.empty_points.1)
        .contains(&(inside & board.vacant()).len())
        && short_of(1) == 0
        && marked.len() >= if kind.for_eyes { 4 } else { 2 }
        && short_of(2) == usize::from(is_first_capture)
        && (!is_first_capture || board.liberties(&marked).len() == 1)
        && chains().filter(|chain| is_inner(chain) && chain.len() == 1).count() <= 3;
    let goal = [["rescue", "capture"], ["live", "kill"]][usize::from(kind.for_eyes)]
        [usize::from(black_attacks)];
    let diagram = looks_right.then(|| diagram(&board, &inside, &marked, black_attacks))?;
    let problem: Problem = format!("new {goal} 30k {diagram}").parse().ok()?;

    // Step 2. Prove that the first move decides, with no ko and no seki.
    let mut solver =
        Solver::new(&board, marked.first()?, &problem.area)?.with_budget(POSITIONS_A_QUESTION);
    let mut is = |fate, first| solver.fate(&board, first, None) == Some(fate);
    (is(Fate::Dead, Colour::Black) && is(Fate::Alive, Colour::White)).then_some(())?;
    let effort = solver.positions_read();

    // Step 3. Keep it if it has few answers, the right depth, and a solution of its own.
    (problem.answers().len() <= if kind.depth.0 >= 5 { 2 } else { 1 }).then_some(())?;
    let solution = problem.solution();
    let is_new = |seen: &mut HashSet<String>| {
        let opening: Vec<&Move> = solution.iter().take(3).collect();
        let near: Vec<_> =
            ring(&PointSet::single(solution[0].point()?)).iter().map(|at| board.get(at)).collect();
        Some(
            seen.insert(format!("{:x}", board.key()))
                && seen.insert(format!("{opening:?}{near:?}")),
        )
    };
    ((kind.depth.0..=kind.depth.1).contains(&solution.len()) && is_new(seen)?).then_some(())?;
    Some((effort, format!("{:06x} {goal}", problem.board.key() >> 40), diagram))
}

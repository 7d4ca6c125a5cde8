//! Prints the solver's verdicts on each problem, for `suites/problems` to check.
//!
//! A line has the name, the marked stone, the board, the fight's area and the moves that work.

use ponnuki_coach::problem_sets;
use ponnuki_rules::PointSet;

fn main() {
    for problem in problem_sets().iter().flat_map(|set| &set.problems) {
        let names = |points: PointSet| {
            points.iter().map(|at| problem.board.size().vertex(at)).collect::<Vec<_>>().join(",")
        };
        let key = names(problem.exercise().marked().first().into_iter().collect());
        let board = problem.board.to_string().trim().replace('\n', "/");
        println!(
            "{} {key} {board} {} {}",
            problem.name,
            names(problem.area),
            names(problem.answers())
        );
    }
}

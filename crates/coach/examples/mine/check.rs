//! Has a large net go over a random sample of the finished problems.

use std::io;

use ponnuki_engine::{Evaluator, Net};

use crate::{Result, confirm};

/// Prints each objection, and fails if there are more than one in twenty.
pub(crate) fn run(net: &Net, count: usize) -> Result<()> {
    let mut problems = ponnuki_records::read_from(io::stdin())?.into_games();
    fastrand::Rng::with_seed(0).shuffle(&mut problems);
    problems.truncate(count);
    let (mut evaluator, mut objections) = (Evaluator::new(net), 0);
    for problem in &problems {
        if let Some(objection) = confirm::objection(problem, &mut evaluator) {
            let [name, kind, task] =
                ["GN", "GE", "GL"].map(|it| problem.info(it).unwrap_or_default());
            println!("{name} ({kind}, {task}): {objection}");
            objections += 1;
        }
    }
    println!("{} agrees with {} of {}", net.name(), problems.len() - objections, problems.len());
    if 20 * objections > problems.len() { Err("too many objections".into()) } else { Ok(()) }
}

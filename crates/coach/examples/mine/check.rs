//! Has a net go over a random sample of the finished problems.

use std::io;

use ponnuki_engine::{Evaluator, Net};
use ponnuki_records::Record;

use crate::Result;
use crate::confirm::{Margin, Objection, examine};

/// Prints each objection, and fails if there are more than one in twenty.
pub(crate) fn run(net: &Net, count: usize, seed: u32) -> Result<()> {
    let mut problems = ponnuki_records::read_from(io::stdin())?.into_games();
    // A name is a hash, and scrambling it gives a sample that doesn't change with the ranks.
    let number = |problem: &Record| u32::from_str_radix(&problem.info("GN")?, 16).ok();
    problems.sort_by_cached_key(|it| number(it).map(|it| (it ^ seed).wrapping_mul(0x9e37_79b1)));
    problems.truncate(count);
    let (mut evaluator, mut objections) = (Evaluator::new(net), 0);
    for problem in &problems {
        if let Err(Objection { reason, position, .. }) =
            examine(problem, &mut evaluator, Margin::PLAIN)
        {
            let [name, kind, task] =
                ["GN", "GE", "GL"].map(|it| problem.info(it).unwrap_or_default());
            let line = position.turns().iter().map(|turn| position.size().move_name(turn.play));
            println!("{name} ({kind}, {task}): {reason}: {}", Vec::from_iter(line).join(" "));
            objections += 1;
        }
    }
    println!("{} agrees with {} of {}", net.name(), problems.len() - objections, problems.len());
    if 20 * objections > problems.len() { Err("too many objections".into()) } else { Ok(()) }
}

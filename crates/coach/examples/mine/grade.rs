//! Gives each problem the rank of the weakest player who would usually solve it.
//!
//! The net that imitates people says how likely a player is to think of a right move first.
//! Somebody who knows that there is an answer tries several moves: more the stronger they are,
//! and fewer the further each has to be read.

use std::collections::BTreeMap;
use std::io::{self, Write};

use ponnuki_engine::HumanPolicy;
use ponnuki_records::Record;
use ponnuki_rules::PointSet;
use ponnuki_table::Rank;

use crate::Result;
use crate::tree::{one_line, right_moves, set};

/// 25k and 5d, in steps above 30k. The net is asked about these two, and the ranks between them
/// get a blend.
const RANKS: [u8; 2] = [5, 34];
/// The weakest reads one move of their own at a turn, and the strongest this many. Each rank reads
/// more than the last by the same factor.
const MOST_READ: f32 = 80.0;
const USUALLY: f32 = 0.75;
const SYMMETRIES: [u8; 2] = [0, 7];

/// For each of Black's turns in the main line, the chance that each of the two ranks plays right.
fn chances(problem: &Record, people: &mut HumanPolicy) -> Vec<[f32; 2]> {
    let all_moves = problem.subtree(problem.root()).filter_map(|it| problem.play(it)?.1.point());
    let (tried, mut turns): (PointSet, _) = (all_moves.collect(), Vec::new());
    for node in problem.main_line() {
        let right: PointSet = right_moves(problem, node).into_iter().map(|it| it.1).collect();
        if right.is_empty() {
            continue;
        }
        let mut position = problem.position(node);
        position.set_komi(position.rules().komi());
        // The net would also like to play far away, which nobody does in a problem.
        let near = tried & position.legal_points();
        let mut share = |steps, symmetry| {
            let policy = people.chances(&position, steps, symmetry);
            let sum =
                |set: PointSet| set.iter().map(|at| policy[position.size().index(at)]).sum::<f32>();
            sum(right) / sum(near) / SYMMETRIES.len() as f32
        };
        turns.push(RANKS.map(|steps| SYMMETRIES.iter().map(|&it| share(steps, it)).sum()));
    }
    turns
}

fn rank(problem: &Record, people: &mut HumanPolicy) -> Result<Rank> {
    let ([weakest, strongest], turns) = (RANKS, chances(problem, people));
    let solves = |&steps: &u8| {
        let share = f32::from(steps - weakest) / f32::from(strongest - weakest);
        let finds = |(&[weak, strong], moves_left): (&[f32; 2], u8)| {
            let chance = (weak.powf(1.0 - share) * strong.powf(share)).min(1.0);
            1.0 - (1.0 - chance).powf(MOST_READ.powf(share) / f32::from(moves_left))
        };
        turns.iter().rev().zip(1..).map(finds).product::<f32>() >= USUALLY
    };
    Ok(Rank::from_number((weakest..strongest).find(solves).unwrap_or(strongest).into())?)
}

/// Prints the problems of the collection on standard input, each once and the easiest first.
pub(crate) fn run() -> Result<()> {
    let problems = ponnuki_records::read_from(io::stdin())?.into_games().into_iter();
    let by_name: BTreeMap<_, _> = problems.rev().map(|it| (it.info("GN"), it)).collect();
    let (mut people, mut graded) = (HumanPolicy::built_in(), BTreeMap::new());
    for (name, mut problem) in by_name {
        let (rank, root) = (rank(&problem, &mut people)?, problem.root());
        set(&mut problem, root, "DI", &rank.to_string());
        graded.insert((rank, name), one_line(&problem));
    }
    let mut out = io::stdout().lock();
    Ok(graded.values().try_for_each(|line| writeln!(out, "{line}"))?)
}

//! Gives each problem the rank of the weakest player who would usually solve it.
//!
//! The net that imitates people says how likely a player is to think of a right move first.
//! Somebody who knows that there is an answer tries several moves, and a stronger player more.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::path::Path;

use ponnuki_engine::HumanPolicy;
use ponnuki_records::Record;
use ponnuki_rules::{Colour, PointSet};
use ponnuki_table::Rank;

use crate::Result;
use crate::confirm::has;
use crate::find::{one_line, read_work};
use crate::tree::set;

/// 25k and 5d, in steps above 30k. The net is asked about these two, and the ranks between them
/// get a blend.
const RANKS: [u8; 2] = [5, 34];
/// The weakest tries one move at a turn, and the strongest this many. The number grows slowly at
/// first, by this power of the way from the one rank to the other.
const MOST_TRIES: f32 = 20.0;
const GROWTH: f32 = 1.6;
const USUALLY: f32 = 0.75;

/// For each of Black's turns in the main line, the chance that each of the two ranks plays right.
fn chances(problem: &Record, people: &mut HumanPolicy) -> Vec<[f32; 2]> {
    let mut turns = Vec::new();
    for node in problem.main_line() {
        let mut position = problem.position(node);
        let right = problem.children(node).filter(|&child| !has(problem, child, "BM"));
        let right = right.filter_map(|child| problem.play(child));
        let right: PointSet =
            right.filter(|it| it.0 == Colour::Black).filter_map(|it| it.1.point()).collect();
        if right.is_empty() {
            continue;
        }
        position.set_komi(position.rules().komi());
        let all_moves =
            problem.subtree(problem.root()).filter_map(|it| problem.play(it)?.1.point());
        let tried: PointSet = all_moves.collect();
        // The net would also like to play far away, which nobody does in a problem.
        let near = (tried | tried.adjacent()) & position.legal_points();
        turns.push(RANKS.map(|steps| {
            let policy = people.chances(&position, steps, 0);
            let sum =
                |set: PointSet| set.iter().map(|at| policy[position.size().index(at)]).sum::<f32>();
            sum(right) / sum(near | right)
        }));
    }
    turns
}

fn rank(problem: &Record, people: &mut HumanPolicy) -> Result<Rank> {
    let ([weakest, strongest], turns) = (RANKS, chances(problem, people));
    let solves = |&steps: &u8| {
        let share = f32::from(steps - weakest) / f32::from(strongest - weakest);
        let blend = |[weak, strong]: [f32; 2]| weak.powf(1.0 - share) * strong.powf(share);
        let tries = MOST_TRIES.powf(share.powf(GROWTH));
        let finds = |&turn: &[f32; 2]| 1.0 - (1.0 - blend(turn)).powf(tries);
        turns.iter().map(finds).product::<f32>() >= USUALLY
    };
    Ok(Rank::from_number((weakest..strongest).find(solves).unwrap_or(strongest).into())?)
}

/// Prints the problems of these work files, the easiest first.
pub(crate) fn run(files: &[&str]) -> Result<()> {
    let (mut people, mut seen, mut graded) =
        (HumanPolicy::built_in(), HashSet::new(), BTreeMap::new());
    for file in files {
        for (_, _, mut problem) in read_work(Path::new(file))? {
            let name = problem.info("GN").unwrap_or_default();
            if seen.insert(name.clone()) {
                let (rank, root) = (rank(&problem, &mut people)?, problem.root());
                set(&mut problem, root, "DI", &rank.to_string());
                graded.insert((rank, name), one_line(&problem));
            }
        }
    }
    let mut out = io::stdout().lock();
    Ok(graded.values().try_for_each(|line| writeln!(out, "{line}"))?)
}

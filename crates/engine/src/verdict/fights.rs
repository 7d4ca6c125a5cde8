//! Finds the groups that are shut in and short of room, and has the solver prove their fate.

use std::cmp::Reverse;

use ponnuki_rules::{Board, Colour, PointSet};

use crate::Cancel;
use crate::life::Solver;

/// A group with more empty territory than this is not read, and is a wall for its neighbours.
const ROOMY: usize = 12;
/// A fight with more empty points than this would rarely be read out.
const MOST_EMPTY_POINTS: usize = 20;
/// A chain that can reach no more empty points than this may be caught in a race.
const CRAMPED: usize = 8;
const POSITIONS_A_QUESTION: u64 = 30_000;
const POSITIONS_IN_ALL: u64 = 400_000;

/// What reading has shown. Each chain is in one set at most.
#[derive(Default)]
pub(super) struct Proofs {
    /// Safe whoever moves first, perhaps in seki.
    pub(super) alive: PointSet,
    /// Chains that can be captured whoever moves first, largest first.
    pub(super) dead: Vec<PointSet>,
    /// Decided by who moves first, or by a ko.
    pub(super) unsettled: PointSet,
}

impl Proofs {
    /// The `presumed` dead stones, put right.
    ///
    /// Stones that are given up inside a dead group can be captured, yet are not dead. So where two
    /// chains that touch would both be dead, only the larger is.
    pub(super) fn correct(&self, board: &Board, presumed: &PointSet) -> PointSet {
        let mut dead = *presumed - self.alive;
        for chain in &self.dead {
            let Some(colour) = chain.first().and_then(|stone| board.get(stone)) else { continue };
            let foes = dead & board.stones(colour.opponent());
            let foes: Vec<PointSet> = foes.components_meeting(chain.adjacent()).collect();
            if foes.iter().all(|foe| foe.len() < chain.len()) {
                dead = (dead | *chain) - foes.into_iter().collect();
            }
        }
        dead
    }
}

enum Fate {
    Alive,
    Unsettled,
    Dead,
}

struct Reader<'a> {
    board: &'a Board,
    cancel: &'a Cancel,
    positions: u64,
}

/// Reads the fights of a board on which the `presumed` stones look dead.
///
/// The `certain` points need no reading.
pub(super) fn read(
    board: &Board,
    presumed: &PointSet,
    certain: &PointSet,
    cancel: &Cancel,
) -> Proofs {
    let (all, mut reader) = (PointSet::all(board.size()), Reader { board, cancel, positions: 0 });
    let mut walls = ((*certain - *presumed) & board.occupied()) | roomy_stones(board, presumed);
    let mut chains: Vec<(Colour, PointSet)> = Colour::BOTH
        .into_iter()
        .flat_map(|colour| board.chains(colour).map(move |chain| (colour, chain)))
        .filter(|(_, chain)| !chain.meets(&(walls | *certain)))
        .collect();
    chains.sort_by_key(|(_, chain)| Reverse(chain.len()));
    let mut proofs = Proofs::default();

    // Step 1. A chain that makes two eyes even if it can capture nothing around it is a wall too.
    for (colour, chain) in &chains {
        let around = board.stones(colour.opponent()) - *presumed;
        let mut area: PointSet = (all - walls - around).components_meeting(*chain).collect();
        let inner = (around - walls).components_meeting(area.adjacent());
        area |= inner.filter(|inner| (board.liberties(inner) - area).is_empty()).collect();
        let lives = |solver: &mut Solver| solver.makes_two_eyes(board, colour.opponent());
        if reader.ask(chain, &area, lives) == Some(true) {
            proofs.alive |= *chain;
            walls |= *chain;
        }
    }

    // Step 2. The others fight with all their neighbours, as far as the nearest walls. Where that
    // is too far, one that looks dead fights those next to it, and all that look alive are walls.
    for (colour, chain) in chains.iter().filter(|(_, chain)| !chain.meets(&walls)) {
        let (enemy, wide) = (colour.opponent(), (all - walls).components_meeting(*chain).collect());
        let near = chain.meets(presumed).then(|| neighbourhood(board, chain, enemy, presumed));
        let fate = reader.fate(chain, *colour, &wide);
        // Inside a seki a chain can often be taken, but only at the cost of the taker's life.
        let is_held_from_outside = (walls & board.stones(enemy)).meets(&chain.adjacent());
        match fate.or_else(|| reader.fate(chain, *colour, &near?)) {
            Some(Fate::Alive) => proofs.alive |= *chain,
            Some(Fate::Dead) if is_held_from_outside => proofs.dead.push(*chain),
            Some(Fate::Unsettled) => proofs.unsettled |= *chain,
            _ => {}
        }
    }
    proofs
}

/// A chain, its cramped enemies, and the open ground that any of them touch.
fn neighbourhood(board: &Board, chain: &PointSet, enemy: Colour, presumed: &PointSet) -> PointSet {
    let open = board.vacant() | *presumed;
    let with_ground =
        |stones: PointSet| stones | open.components_meeting(stones.adjacent()).collect();
    let near = with_ground(*chain);
    let enemies = board.stones(enemy).components_meeting(near.adjacent());
    let is_cramped = |ground: &PointSet| (*ground & board.vacant()).len() <= CRAMPED;
    near | enemies.map(with_ground).filter(is_cramped).collect()
}

impl Reader<'_> {
    /// Each side is given every ko threat in turn: a fate that hangs on a ko is not settled.
    fn fate(&mut self, chain: &PointSet, colour: Colour, area: &PointSet) -> Option<Fate> {
        let board = self.board;
        let mut survives = |first: Colour| {
            self.ask(chain, area, |solver| solver.survives(board, first, None, Some(first)))
        };
        Some(match survives(colour.opponent())? {
            true => Fate::Alive,
            false if survives(colour)? => Fate::Unsettled,
            false => Fate::Dead,
        })
    }

    fn ask(
        &mut self,
        chain: &PointSet,
        area: &PointSet,
        question: impl FnOnce(&mut Solver) -> Option<bool>,
    ) -> Option<bool> {
        let is_too_wide = (*area & self.board.vacant()).len() > MOST_EMPTY_POINTS;
        if is_too_wide || self.positions > POSITIONS_IN_ALL || self.cancel.is_cancelled() {
            return None;
        }
        let solver = Solver::new(self.board, chain.first()?, area)?;
        let mut solver = solver.with_budget(POSITIONS_A_QUESTION);
        let answer = question(&mut solver);
        self.positions += solver.positions_read();
        answer
    }
}

/// The living chains that border a large territory of their own, and are not short of liberties.
fn roomy_stones(board: &Board, dead: &PointSet) -> PointSet {
    let mut living = *board;
    living.lift(dead);
    let enclosed = living.enclosed();
    let roomy = Colour::BOTH.into_iter().flat_map(|colour| {
        let groups = (living.stones(colour) | enclosed[colour]).components();
        groups.filter(|group| (*group & board.vacant()).len() > ROOMY)
    });
    let roomy: PointSet = roomy.collect();
    let chains =
        Colour::BOTH.into_iter().flat_map(|colour| (living.stones(colour) & roomy).components());
    chains.filter(|chain| board.liberties(chain).len() > 2).collect()
}

//! Finds the groups that are shut in and short of room, and has the solver prove their fate.

use std::cmp::Reverse;

use ponnuki_rules::{Board, ByColour, Colour, PointSet};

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

/// What reading has shown.
#[derive(Default)]
pub(super) struct Proofs {
    /// Safe whoever moves first, perhaps in seki.
    pub(super) alive: PointSet,
    /// Chains that can be captured whoever moves first, largest first.
    pub(super) dead: Vec<PointSet>,
    /// Decided by who moves first.
    pub(super) unsettled: PointSet,
    /// Those of the living and the dead whose fate a ko threat would change, such as bent four in
    /// the corner. They are judged as if there were none.
    pub(super) in_ko: PointSet,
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

    /// Leaves every ko to the players, for rules under which they play it out with their threats.
    pub(super) fn unsettle_kos(&mut self) {
        self.alive -= self.in_ko;
        self.dead.retain(|chain| !chain.meets(&self.in_ko));
        self.unsettled |= self.in_ko;
    }

    /// Two chains that share their last liberty, where either is lost even if it takes the other,
    /// both live. The Japanese rules call one such shape "three points without capturing".
    fn spare_standoffs(&mut self, board: &Board) {
        let faces = |one: &PointSet, other: &PointSet| {
            let last = board.liberties(one);
            last.len() == 1
                && last == board.liberties(other)
                && one != other
                && one.adjacent().meets(other)
        };
        let spared = self.dead.iter().filter(|one| self.dead.iter().any(|other| faces(one, other)));
        self.alive |= spared.copied().collect();
        self.dead.retain(|chain| !chain.meets(&self.alive));
    }
}

enum Fate {
    Alive,
    Unsettled,
    Dead,
}

/// A fate when nobody has a ko threat, and whether one would change it.
type Finding = (Fate, bool);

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
    // Its own territory is tried first, and then all the ground that it can reach.
    let enclosed = territory(board, presumed);
    for (colour, chain) in &chains {
        let (own, enemies) = (board.stones(*colour), board.stones(colour.opponent()));
        let mut lives_within = |ground: PointSet| {
            let mut area: PointSet = (ground - walls).components_meeting(*chain).collect();
            let inner = (enemies - area - walls).components_meeting(area.adjacent());
            area |= inner.filter(|inner| (board.liberties(inner) - area).is_empty()).collect();
            // The solver takes any stone outside the area to be safe, and only the walls are.
            let mut alone = *board;
            alone.lift(&(own - area - walls));
            let lives = |solver: &mut Solver| solver.makes_two_eyes(&alone, colour.opponent());
            reader.ask(&alone, chain, &area, lives) == Some(true)
        };
        if lives_within(own | enclosed[*colour]) || lives_within(all - (enemies - *presumed)) {
            proofs.alive |= *chain;
            walls |= *chain;
        }
    }

    // Step 2. The others fight with all their neighbours, as far as the nearest walls. Where that
    // is too far, one that looks dead fights those next to it, and all that look alive are walls.
    let mut unread = PointSet::EMPTY;
    for (colour, chain) in chains.iter().filter(|(_, chain)| !chain.meets(&walls)) {
        let (enemy, wide) = (colour.opponent(), (all - walls).components_meeting(*chain).collect());
        let near = chain.meets(presumed).then(|| neighbourhood(board, chain, enemy, presumed));
        let fate = reader.fate(chain, *colour, &wide);
        if fate.is_none() {
            unread |= *chain;
        }
        // Inside a seki a chain can often be taken, but only at the cost of the taker's life.
        let is_held_from_outside = (walls & board.stones(enemy)).meets(&chain.adjacent());
        let Some((fate, is_ko)) = fate.or_else(|| reader.fate(chain, *colour, &near?)) else {
            continue;
        };
        match fate {
            Fate::Alive => proofs.alive |= *chain,
            Fate::Dead if is_held_from_outside => proofs.dead.push(*chain),
            Fate::Dead => {}
            Fate::Unsettled => proofs.unsettled |= *chain,
        }
        if is_ko {
            proofs.in_ko |= *chain;
        }
    }

    // Step 3. If one chain of a group that looked dead can't be taken, the group is in a seki, and
    // so are its chains that were too hard to read.
    for colour in Colour::BOTH {
        let looked_dead = *presumed & board.stones(colour);
        let shared = board.liberties(&(looked_dead & proofs.alive));
        proofs.alive |= (looked_dead & unread).components_meeting(shared.adjacent()).collect();
    }
    proofs.spare_standoffs(board);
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
    fn fate(&mut self, chain: &PointSet, colour: Colour, area: &PointSet) -> Option<Finding> {
        let (board, enemy) = (self.board, colour.opponent());
        let mut survives = |first: Colour, ko_master: Option<Colour>| {
            self.ask(board, chain, area, |solver| solver.survives(board, first, None, ko_master))
        };
        // Most chains live or die whoever has the threats, so those questions come first.
        Some(if survives(enemy, Some(enemy))? {
            (Fate::Alive, false)
        } else if !survives(colour, Some(colour))? {
            (Fate::Dead, false)
        } else if survives(colour, None) == Some(false) {
            (Fate::Dead, true)
        } else if survives(enemy, None) == Some(true) {
            (Fate::Alive, true)
        } else {
            (Fate::Unsettled, false)
        })
    }

    fn ask(
        &mut self,
        board: &Board,
        chain: &PointSet,
        area: &PointSet,
        question: impl FnOnce(&mut Solver) -> Option<bool>,
    ) -> Option<bool> {
        let is_too_wide = (*area & board.vacant()).len() > MOST_EMPTY_POINTS;
        if is_too_wide || self.positions > POSITIONS_IN_ALL || self.cancel.is_cancelled() {
            return None;
        }
        let solver = Solver::new(board, chain.first()?, area)?;
        let mut solver = solver.with_budget(POSITIONS_A_QUESTION);
        let answer = question(&mut solver);
        self.positions += solver.positions_read();
        answer
    }
}

/// The empty points that each side encloses once the `dead` stones are lifted.
fn territory(board: &Board, dead: &PointSet) -> ByColour<PointSet> {
    let mut living = *board;
    living.lift(dead);
    let enclosed = living.enclosed();
    ByColour::from_fn(|colour| enclosed[colour] & board.vacant())
}

/// The living chains that border a large territory of their own, and are not short of liberties.
///
/// Ground that lies beyond dead stones doesn't count, or a group in seki with them would seem safe.
fn roomy_stones(board: &Board, dead: &PointSet) -> PointSet {
    let enclosed = territory(board, dead);
    let roomy = |colour: Colour| {
        let living = board.stones(colour) - *dead;
        let groups = (living | enclosed[colour]).components();
        let roomy: PointSet =
            groups.filter(|group| (*group & enclosed[colour]).len() > ROOMY).collect();
        (living & roomy).components()
    };
    Colour::BOTH
        .into_iter()
        .flat_map(roomy)
        .filter(|chain| board.liberties(chain).len() > 2)
        .collect()
}

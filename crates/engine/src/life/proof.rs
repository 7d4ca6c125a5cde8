//! The depth-first proof search.
//!
//! One side must reach its goal and the other need only hold out, so a position that comes round
//! again is assumed to be won by the side that holds out. Results that rest on such an assumption
//! are remembered too, and withdrawn if it fails. That keeps the table exact whatever the path.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use ponnuki_rules::{Board, Colour, Point, PointSet};

use super::arena::{Arena, Played, Stones};
use super::bits::{Bits, Window};

/// A longer line is given up, to protect the stack.
const DEEPEST: usize = 300;
/// A fuller table is emptied between questions.
const MOST_ENTRIES: usize = 3_000_000;

/// What the defender is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Survive,
    TwoEyes,
}

#[derive(Clone, Copy)]
pub(super) struct Question {
    pub(super) goal: Goal,
    pub(super) defender_moves: bool,
    pub(super) defender_is_master: bool,
    /// How often the master may retake a ko at once.
    pub(super) threats: u8,
    pub(super) ko: Option<Point>,
}

/// A prover for a window of any size.
pub(super) trait Prove {
    fn defender_wins(&mut self, board: &Board, question: Question, budget: u64) -> Option<bool>;
    fn positions_read(&self) -> u64;
}

#[derive(Clone, Copy)]
struct Node<const N: usize> {
    stones: Stones<N>,
    defends: bool,
    ko: Option<usize>,
    threats: u8,
}

#[derive(Clone, Copy)]
enum Entry {
    /// On the present line; `assumed` once a later position has come round to it.
    Open {
        assumed: bool,
    },
    Known(Finding),
}

#[derive(Clone, Copy)]
struct Finding {
    defender_wins: bool,
    /// Whether it rests on an assumption.
    provisional: bool,
    /// The winning move, if the side to move has one and it is no pass.
    by: Option<u16>,
}

impl Finding {
    fn plain(defender_wins: bool) -> Self {
        Self { defender_wins, provisional: false, by: None }
    }
}

struct Try<const N: usize> {
    node: Node<N>,
    at: Option<u16>,
    promise: i32,
}

/// The keys are hashes already.
#[derive(Default)]
struct Unhashed(u64);

impl Hasher for Unhashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub(super) struct Prover<const N: usize> {
    arena: Arena<N>,
    table: HashMap<u64, Entry, BuildHasherDefault<Unhashed>>,
    provisional: Vec<u64>,
    /// The untried moves of every position on the present line.
    tries: Vec<Try<N>>,
    goal: Goal,
    defender_is_master: bool,
    read: u64,
    stop_at: u64,
}

impl<const N: usize> Prove for Prover<N> {
    fn defender_wins(&mut self, board: &Board, question: Question, budget: u64) -> Option<bool> {
        if self.table.len() > MOST_ENTRIES {
            self.table.clear();
        }
        (self.goal, self.defender_is_master) = (question.goal, question.defender_is_master);
        self.stop_at = self.read.saturating_add(budget);
        let node = Node {
            stones: self.arena.stones(board),
            defends: question.defender_moves,
            ko: question.ko.and_then(|point| self.arena.window.index(point)),
            threats: question.threats,
        };
        if let Some(lives) = self.arena.settled(node.stones) {
            return Some(lives);
        }
        let finding = self.prove(node, 0);
        self.tries.clear();
        // Once the question is answered, every assumption that still stands has held.
        let held = Entry::Known(Finding::plain(self.defender_holds_out()));
        for key in self.provisional.drain(..) {
            match finding {
                Some(_) => self.table.insert(key, held),
                None => self.table.remove(&key),
            };
        }
        finding.map(|finding| finding.defender_wins)
    }

    fn positions_read(&self) -> u64 {
        self.read
    }
}

impl<const N: usize> Prover<N> {
    pub(super) fn new(
        window: Window,
        board: &Board,
        key: Point,
        defender: Colour,
        area: &PointSet,
    ) -> Self {
        Self {
            arena: Arena::new(window, board, key, defender, area),
            table: HashMap::default(),
            provisional: Vec::new(),
            tries: Vec::new(),
            goal: Goal::Survive,
            defender_is_master: false,
            read: 0,
            stop_at: 0,
        }
    }

    /// Whether the defender is the side that need only hold out.
    fn defender_holds_out(&self) -> bool {
        self.goal == Goal::Survive
    }

    fn key(&self, node: &Node<N>) -> u64 {
        let state = (node.ko.map_or(0, |at| at as u64 + 1)) << 8
            | u64::from(node.threats) << 3
            | u64::from(self.defender_is_master && node.threats > 0) << 2
            | u64::from(self.defender_holds_out()) << 1
            | u64::from(node.defends);
        node.stones.attacker.hash(node.stones.defender.hash(Bits::<1>::EMPTY.hash(!state)))
    }

    fn prove(&mut self, node: Node<N>, depth: usize) -> Option<Finding> {
        let (key, holder) = (self.key(&node), self.defender_holds_out());
        match self.table.get_mut(&key) {
            Some(Entry::Known(finding)) => return Some(*finding),
            Some(Entry::Open { assumed }) => {
                *assumed = true;
                return Some(Finding { provisional: true, ..Finding::plain(holder) });
            }
            None if self.read >= self.stop_at || depth > DEEPEST => return None,
            None => self.table.insert(key, Entry::Open { assumed: false }),
        };
        self.read += 1;

        let (first_provisional, first_try) = (self.provisional.len(), self.tries.len());
        let finding = self.try_moves(node, depth);
        self.tries.truncate(first_try);
        let Some(mut finding) = finding else {
            self.table.remove(&key);
            return None;
        };

        finding.provisional &= finding.defender_wins == holder;
        let was = self.table.insert(key, Entry::Known(finding));
        if finding.provisional {
            self.provisional.push(key);
        } else if finding.defender_wins != holder
            && matches!(was, Some(Entry::Open { assumed: true }))
        {
            for withdrawn in self.provisional.drain(first_provisional..) {
                self.table.remove(&withdrawn);
            }
        }
        Some(finding)
    }

    fn try_moves(&mut self, node: Node<N>, depth: usize) -> Option<Finding> {
        let first = self.tries.len();
        if let Some(win) = self.list_moves(node) {
            return Some(win);
        }
        let mut provisional = false;
        while let Some(best) = (first..self.tries.len()).max_by_key(|&at| self.tries[at].promise) {
            let tried = self.tries.swap_remove(best);
            let reply = self.prove(tried.node, depth + 1)?;
            if reply.defender_wins == node.defends {
                return Some(Finding { by: tried.at, ..reply });
            }
            provisional |= reply.provisional;
            // The opponent's key point is likely to be ours.
            for other in self.tries[first..].iter_mut().filter(|other| other.at == reply.by) {
                other.promise += 12;
            }
        }
        Some(Finding { provisional, ..Finding::plain(!node.defends) })
    }

    /// Adds the moves that need reading to `tries`, unless one wins at a glance.
    fn list_moves(&mut self, node: Node<N>) -> Option<Finding> {
        let (arena, defends) = (&self.arena, node.defends);
        let vacant = arena.vacant(node.stones);
        let chain = arena.key_chain(node.stones);
        let room = arena.eye_room(node.stones, chain);
        let may_retake = node.threats > 0 && self.defender_is_master == defends;

        for at in vacant.indices() {
            let (point, retakes) = (Bits::single(at), node.ko == Some(at));
            if retakes && !may_retake || defends && arena.only_fills(point, chain) {
                continue;
            }
            let Some(played) = arena.play(node.stones, defends, at) else { continue };
            let win = Finding { by: Some(at as u16), ..Finding::plain(defends) };
            match arena.settled(played.stones) {
                Some(lives) if lives == defends => return Some(win),
                Some(_) => continue,
                None => {}
            }
            let threats = node.threats - u8::from(retakes);
            let next = Node { stones: played.stones, defends: !defends, ko: played.ko, threats };
            match self.table.get(&self.key(&next)) {
                Some(Entry::Known(known)) if !known.provisional => {
                    if known.defender_wins == defends {
                        return Some(win);
                    }
                }
                _ => {
                    let promise = self.promise(node, &played, point, room);
                    self.tries.push(Try { node: next, at: win.by, promise });
                }
            }
        }

        // The side that must make progress gains by passing only where that lifts a ko ban.
        if defends == self.defender_holds_out() || node.ko.is_some() {
            let next = Node { defends: !defends, ko: None, ..node };
            self.tries.push(Try { node: next, at: None, promise: -8 });
        }
        None
    }

    /// How likely a move is to win. Only the speed depends on it.
    fn promise(&self, node: Node<N>, played: &Played<N>, point: Bits<N>, room: Bits<N>) -> i32 {
        let arena = &self.arena;
        let (after, around) = (played.stones, arena.near(point));
        let (chain, vacant) = (arena.key_chain(after), arena.vacant(after));
        let count = |points: Bits<N>| points.len() as i32;
        let liberties = count(arena.near(chain) & vacant);
        let shape = 4 * count((around & room) - after.defender) + 2 * count(around & vacant);
        let capture = if played.captured > 0 { 8 } else { 0 };
        let rash = if played.self_atari && played.captured == 0 { 12 } else { 0 };
        let aim = if node.defends {
            let eyes = (room & vacant) - arena.near(arena.area - after.defender);
            let fills_eye = (around - after.defender).is_empty();
            5 * count(eyes & around) + liberties.min(4) * 3
                - 12
                - 12 * i32::from(fills_eye)
                - if liberties == 1 { 40 } else { 0 }
        } else {
            let taken_room = count(room - point - arena.eye_room(after, chain));
            3 * taken_room + (4 - liberties).max(0) * 3
        };
        shape + capture + aim - rash
    }
}

//! Reads ladders as KataGo does: no suicide, and simple ko whatever the rules.

use ponnuki_rules::{Board, ByColour, Colour, Point, PointSet};

/// A reading that plays more stones than this counts as an escape.
const MAX_MOVES: usize = 25_000;
const CACHE_ENTRIES: usize = 1024;

/// The ladders on a board, whoever is to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ladders {
    /// Stones of either colour that can be chased to death.
    pub stones: PointSet,
    /// Where each side can start a working ladder against a chain with two liberties.
    pub first_moves: ByColour<PointSet>,
}

/// Recent boards. Each evaluation needs the last two again, and search has just read them.
pub(super) struct Cache(Vec<Option<(u64, Option<Point>, Ladders)>>);

impl Cache {
    pub(super) fn new() -> Self {
        Self(vec![None; CACHE_ENTRIES])
    }

    /// A board's key doesn't tell its size.
    pub(super) fn clear(&mut self) {
        self.0.fill(None);
    }

    pub(super) fn read(&mut self, board: &Board, ko: Option<Point>) -> Ladders {
        match &mut self.0[board.key() as usize % CACHE_ENTRIES] {
            Some((key, known_ko, ladders)) if (*key, *known_ko) == (board.key(), ko) => *ladders,
            entry => entry.insert((board.key(), ko, read(board, ko))).2,
        }
    }
}

pub(super) fn read(board: &Board, ko: Option<Point>) -> Ladders {
    let mut ladders = Ladders::default();
    for defender in Colour::BOTH {
        for chain in board.chains(defender) {
            let (Some(prey), liberties) = (chain.first(), board.liberties(&chain)) else {
                continue;
            };
            let chase = || Chase {
                prey,
                defender,
                moves_left: MAX_MOVES,
                max_depth: board.size().area() * 3 / 2,
            };
            let caught = match liberties.len() {
                1 => !chase().escapes(board, 0),
                2 => {
                    let working: PointSet = liberties
                        .iter()
                        .filter(|&point| chase().kills_at(board, point, ko, 0))
                        .collect();
                    ladders.first_moves[defender.opponent()] |= working;
                    !working.is_empty()
                }
                _ => false,
            };
            if caught {
                ladders.stones |= chain;
            }
        }
    }
    ladders
}

/// One attempt on the chain at `prey`.
struct Chase {
    prey: Point,
    defender: Colour,
    moves_left: usize,
    max_depth: usize,
}

impl Chase {
    /// The board after a stone and the ko that it leaves, unless it is suicide or the reading has run out.
    fn play(
        &mut self,
        board: &Board,
        colour: Colour,
        point: Point,
    ) -> Option<(Board, Option<Point>)> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        let mut after = *board;
        let captures = after.place(colour, point);
        captures.lost.is_empty().then_some((after, captures.ko))
    }

    /// The defender's turn.
    fn escapes(&mut self, board: &Board, depth: usize) -> bool {
        if depth >= self.max_depth {
            return false;
        }
        let chain = board.chain(self.prey);
        let liberties = board.liberties(&chain);
        if liberties.len() >= 2 {
            return true;
        }
        let tries = liberties.iter().chain((self.captures(board, &chain) - liberties).iter());
        for point in tries {
            if self
                .play(board, self.defender, point)
                .is_some_and(|(after, ko)| !self.dies(&after, ko, depth + 1))
            {
                return true;
            }
        }
        self.moves_left == 0
    }

    /// The attacker's turn.
    fn dies(&mut self, board: &Board, ko: Option<Point>, depth: usize) -> bool {
        let chain = board.chain(self.prey);
        let liberties = board.liberties(&chain);
        let mut points = liberties.iter();
        let (Some(a), Some(b)) = (points.next(), points.next()) else { return true };
        if points.next().is_some() {
            return false;
        }
        let room = |point: Point| {
            board.size().neighbours(point).filter(|&next| board.get(next).is_none()).count()
        };
        let (open, closed) = if room(a) >= room(b) { (a, b) } else { (b, a) };
        if room(open) == 0 && self.is_double_ko(board, &chain, [a, b]) {
            return true;
        }
        // Left a liberty with three more beside it, the chain just runs out.
        let apart = a.x().abs_diff(b.x()) + a.y().abs_diff(b.y()) > 1;
        [(open, closed), (closed, open)].into_iter().any(|(point, left)| {
            !(apart && room(left) >= 3) && self.kills_at(board, point, ko, depth + 1)
        })
    }

    fn kills_at(&mut self, board: &Board, point: Point, ko: Option<Point>, depth: usize) -> bool {
        let Some((after, left_ko)) =
            self.play(board, self.defender.opponent(), point).filter(|_| ko != Some(point))
        else {
            return false;
        };
        // A ladder that hangs on a ko doesn't work, except for one that its very first move takes.
        (left_ko.is_none() || depth == 0) && !self.escapes(&after, depth)
    }

    /// Where the defender can take a chain that touches its own.
    fn captures(&self, board: &Board, chain: &PointSet) -> PointSet {
        let (attackers, vacant) = (board.stones(self.defender.opponent()), board.vacant());
        let is_tight = |&stone: &Point| {
            board.size().neighbours(stone).filter(|&next| vacant.contains(next)).count() < 2
        };
        let tight = (chain.adjacent() & attackers).iter().filter(is_tight).collect();
        attackers
            .components_meeting(tight)
            .map(|chain| chain.adjacent() & vacant)
            .filter(|liberties| liberties.len() == 1)
            .collect()
    }

    /// Whether both liberties are kos for the attacker to take, and the defender gains nothing by filling one.
    fn is_double_ko(&self, board: &Board, chain: &PointSet, liberties: [Point; 2]) -> bool {
        self.captures(board, chain).is_empty()
            && liberties.into_iter().all(|point| {
                let (mut taken, mut filled) = (*board, *board);
                filled.place(self.defender, point);
                taken.place(self.defender.opponent(), point).ko.is_some()
                    && filled.liberties(&filled.chain(point)).len() <= 2
            })
    }
}

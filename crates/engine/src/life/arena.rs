//! The rules of a fight inside an area: moves, and the positions that need no reading.

use ponnuki_rules::{Board, Colour, Point, PointSet};

use super::bits::{Bits, Window};

/// The stones inside the area.
#[derive(Clone, Copy)]
pub(super) struct Stones<const N: usize> {
    pub(super) defender: Bits<N>,
    pub(super) attacker: Bits<N>,
}

/// What a move did.
pub(super) struct Played<const N: usize> {
    pub(super) stones: Stones<N>,
    pub(super) ko: Option<usize>,
    pub(super) captured: u32,
    /// Whether the stone's chain is left with one liberty.
    pub(super) self_atari: bool,
}

/// What never changes during a fight.
pub(super) struct Arena<const N: usize> {
    pub(super) window: Window,
    pub(super) area: Bits<N>,
    key: Bits<N>,
    colour: Colour,
    /// The points of the area where a stone joins the outside, for each side.
    by_friend: Bits<N>,
    by_wall: Bits<N>,
}

impl<const N: usize> Arena<N> {
    pub(super) fn new(
        window: Window,
        board: &Board,
        key: Point,
        colour: Colour,
        area: &PointSet,
    ) -> Self {
        let outside = PointSet::all(board.size()) - *area;
        let beside = |points: PointSet| window.pack(&(points.adjacent() & *area));
        Self {
            window,
            area: window.pack(area),
            key: window.pack(&PointSet::single(key)),
            colour,
            by_friend: beside(outside & board.stones(colour)),
            by_wall: beside(outside - board.stones(colour)),
        }
    }

    pub(super) fn stones(&self, board: &Board) -> Stones<N> {
        let inside = |colour| self.window.pack(&board.stones(colour)) & self.area;
        Stones { defender: inside(self.colour), attacker: inside(self.colour.opponent()) }
    }

    pub(super) fn near(&self, points: Bits<N>) -> Bits<N> {
        points.adjacent(self.window.stride) & self.area
    }

    pub(super) fn vacant(&self, stones: Stones<N>) -> Bits<N> {
        self.area - stones.defender - stones.attacker
    }

    pub(super) fn key_chain(&self, stones: Stones<N>) -> Bits<N> {
        stones.defender.flood(self.key, self.window.stride)
    }

    /// Whether a defender's stone here would do nothing but take one of the chain's liberties.
    pub(super) fn only_fills(&self, point: Bits<N>, chain: Bits<N>) -> bool {
        (self.near(point) - chain).is_empty() && !point.meets(self.by_friend)
    }

    /// Plays on an empty point, unless that is suicide.
    pub(super) fn play(&self, stones: Stones<N>, defends: bool, at: usize) -> Option<Played<N>> {
        let (stride, stone) = (self.window.stride, Bits::single(at));
        let (own, mut other, own_anchors, other_anchors) = if defends {
            (stones.defender | stone, stones.attacker, self.by_friend, self.by_wall)
        } else {
            (stones.attacker | stone, stones.defender, self.by_wall, self.by_friend)
        };
        let mut vacant = self.area - own - other;
        let breathing = self.near(vacant) | other_anchors;
        let mut taken = Bits::EMPTY;
        for chain in other.parts(self.near(stone) - breathing, stride) {
            if !chain.meets(breathing) {
                taken = taken | chain;
            }
        }
        (other, vacant) = (other - taken, vacant | taken);

        let chain = own.flood(stone, stride);
        let liberties =
            if chain.meets(own_anchors) { u32::MAX } else { (self.near(chain) & vacant).len() };
        let captured = taken.len();
        let is_ko = captured == 1 && chain == stone && liberties == 1;
        let (defender, attacker) = if defends { (own, other) } else { (other, own) };
        (liberties > 0).then(|| Played {
            stones: Stones { defender, attacker },
            ko: taken.first().filter(|_| is_ko),
            captured,
            self_atari: liberties == 1,
        })
    }

    /// The points that could still become the key's eyes: the attacker can fill all others from
    /// the outside.
    pub(super) fn eye_room(&self, stones: Stones<N>, chain: Bits<N>) -> Bits<N> {
        let stride = self.window.stride;
        let wall = stones.attacker.flood(self.by_wall, stride);
        let region = (self.area - wall).flood(chain, stride);
        if region.meets(self.by_friend) {
            return self.area;
        }
        region - chain - self.near(wall) - self.by_wall
    }

    /// Whether the key lives or dies whoever moves, where that is plain without reading.
    pub(super) fn settled(&self, stones: Stones<N>) -> Option<bool> {
        let chain = self.key_chain(stones);
        if chain.is_empty() {
            return Some(false);
        }
        if chain.meets(self.by_friend) {
            return Some(true);
        }
        let room = self.eye_room(stones, chain);
        let one_small_eye = match room.len() {
            0 | 1 => true,
            2 => self.near(room).meets(room),
            _ => false,
        };
        if one_small_eye && room != self.area {
            return Some(false);
        }
        self.is_pass_alive(stones, chain).then_some(true)
    }

    /// Benson's algorithm. A region that reaches the wall is no eye.
    fn is_pass_alive(&self, stones: Stones<N>, key_chain: Bits<N>) -> bool {
        let (stride, vacant) = (self.window.stride, self.vacant(stones));
        let regions = self.area - stones.defender;
        let spoilt = self.by_wall | (vacant - self.near(stones.defender));
        let mut eyes = regions - regions.flood(spoilt, stride);
        let has_two = |chain: Bits<N>, eyes: Bits<N>| {
            let near = self.near(chain);
            let mut vital =
                eyes.parts(near, stride).filter(|&eye| ((eye & vacant) - near).is_empty());
            vital.nth(1).is_some()
        };
        while has_two(key_chain, eyes) {
            let mortal = (stones.defender - key_chain)
                .parts(self.near(eyes), stride)
                .filter(|&chain| !chain.meets(self.by_friend) && !has_two(chain, eyes))
                .fold(Bits::EMPTY, |all, chain| all | chain);
            if mortal.is_empty() {
                return true;
            }
            eyes = eyes - eyes.flood(self.near(mortal), stride);
        }
        false
    }
}

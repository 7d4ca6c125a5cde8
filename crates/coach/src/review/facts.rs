//! The reasons that a review can give for a mistake.

use ponnuki_rules::{Colour, Move, Point};
use ponnuki_table::{BoardView, Side};
use ponnuki_words::{Message, coach as words};

/// Something true about a mistake. Each point is that of a stone in the chain that it concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Fact {
    /// The chain was in atari, the best move saves it, and now it can be taken at the second point.
    LeftInAtari(Point, Point),
    /// The move left its own chain one liberty, and now it is taken.
    SelfAtari(Point),
    /// The best move takes this chain, and now it gets away.
    MissedCapture(Point),
    /// The move runs in a ladder that works.
    RanInLadder(Point),
    /// The move chases this chain in a ladder that doesn't.
    BrokenLadder(Point),
    /// The best move gives the group life, and now it is dead.
    CouldHaveLived(Point),
    /// The best move kills the group, and now it lives.
    CouldHaveKilled(Point),
    /// Nothing is under attack, and the opponent's best answer is the point that was missed.
    LargerPoint,
    /// The opponent's best answer traps this chain in a ladder or a net, which the best move prevents.
    CanBeCaught(Point),
    /// The best move traps this chain in a ladder or a net, and now it gets away.
    CouldHaveCaught(Point),
    /// The opponent's best answer cuts between these chains, which the best move prevents.
    CanBeCut(Point, Point),
    /// The best move cuts between these chains, and the opponent's best answer joins them.
    CouldHaveCut(Point, Point),
    /// The move leaves a fight in which this chain is short of liberties, and the opponent can play there.
    LeftAFight(Point),
}

impl Fact {
    /// A stone of each chain that it speaks of.
    pub(super) fn stones(self) -> Vec<Point> {
        match self {
            Self::LargerPoint => Vec::new(),
            Self::CanBeCut(one, two) | Self::CouldHaveCut(one, two) => vec![one, two],
            Self::LeftInAtari(stone, _)
            | Self::SelfAtari(stone)
            | Self::MissedCapture(stone)
            | Self::RanInLadder(stone)
            | Self::BrokenLadder(stone)
            | Self::CouldHaveLived(stone)
            | Self::CouldHaveKilled(stone)
            | Self::CanBeCaught(stone)
            | Self::CouldHaveCaught(stone)
            | Self::LeftAFight(stone) => vec![stone],
        }
    }

    /// Whether its sentence names the `best` move.
    pub(super) fn names(self, best: Move, reply: Move) -> bool {
        match self {
            Self::LargerPoint => true,
            Self::LeftInAtari(_, liberty) => best == Move::Play(liberty),
            Self::SelfAtari(_) | Self::CanBeCaught(_) | Self::CanBeCut(..) => best == reply,
            _ => false,
        }
    }

    /// `reply` is the `opponent`'s best answer to the mistake.
    pub(super) fn sentence(
        self,
        board: &BoardView,
        opponent: Colour,
        best: Message,
        reply: Message,
        points_lost: f32,
    ) -> Message {
        let (at, other) = (|point: Point| board.name(point.into()), Side::from(opponent));
        match self {
            Self::LeftInAtari(stone, liberty) => {
                words::left_in_atari(at(stone), other, at(liberty))
            }
            Self::SelfAtari(stone) => words::self_atari(at(stone), other, reply),
            Self::MissedCapture(stone) => words::missed_capture(at(stone)),
            Self::RanInLadder(stone) => words::ran_in_ladder(at(stone)),
            Self::BrokenLadder(stone) => words::broken_ladder(at(stone), other),
            Self::CouldHaveLived(stone) => words::could_have_lived(at(stone)),
            Self::CouldHaveKilled(stone) => words::could_have_killed(at(stone)),
            Self::LargerPoint => words::larger_point(best, points_lost.round(), other),
            Self::CanBeCaught(stone) => words::can_be_caught(at(stone), other, reply),
            Self::CouldHaveCaught(stone) => words::could_have_caught(at(stone)),
            Self::CanBeCut(one, two) => words::can_be_cut(at(one), at(two), other, reply),
            Self::CouldHaveCut(one, two) => words::could_have_cut(at(one), at(two), other),
            Self::LeftAFight(stone) => words::left_a_fight(at(stone), other),
        }
    }
}

use std::cmp::Ordering;
use std::fmt;

use crate::seki::groups_in_seki;
use crate::{Board, ByColour, Colour, Counting, PointSet, Position, Tax};

/// One side's score, item by item. What the rules don't count is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// Enclosed points, those under dead stones included.
    pub territory: usize,
    /// Living stones, under area counting.
    pub stones: usize,
    /// Stones taken during play, under territory counting.
    pub prisoners: usize,
    /// The opponent's dead stones, under territory counting.
    pub dead_stones: usize,
    /// Komi, for White.
    pub komi: f32,
    /// Points for Black's handicap, for White.
    pub compensation: usize,
    /// Half a point for the first pass, under rules with a button.
    pub button: f32,
    /// Points given up under [`Tax::Groups`].
    pub group_tax: usize,
}

impl Tally {
    /// The side's score.
    pub fn total(&self) -> f32 {
        let points =
            self.territory + self.stones + self.prisoners + self.dead_stones + self.compensation;
        points as f32 - self.group_tax as f32 + self.komi + self.button
    }
}

/// Black's score less White's. Prints as `B+3.5`, `W+2` or `0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Margin(i32);

impl Margin {
    /// The margin by which Black leads, to the nearest half point.
    pub fn from_black_lead(points: f32) -> Self {
        Self((points * 2.0).round() as i32)
    }

    /// Positive when Black is ahead.
    pub fn black_lead(self) -> f32 {
        self.0 as f32 / 2.0
    }

    /// Who is ahead, or `None` for jigo.
    pub fn winner(self) -> Option<Colour> {
        match self.0.cmp(&0) {
            Ordering::Greater => Some(Colour::Black),
            Ordering::Less => Some(Colour::White),
            Ordering::Equal => None,
        }
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner() {
            Some(colour) => write!(f, "{}+{}", colour.letter(), self.black_lead().abs()),
            None => f.write_str("0"),
        }
    }
}

/// A counted board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Count {
    /// Each side's score.
    pub tally: ByColour<Tally>,
    /// The enclosed points that score for each side.
    pub territory: ByColour<PointSet>,
    /// The points without a living stone that score for nobody.
    pub neutral: PointSet,
    /// The stones that live in seki.
    pub seki: PointSet,
}

impl Count {
    /// The result.
    pub fn margin(&self) -> Margin {
        Margin::from_black_lead(self.tally.black.total() - self.tally.white.total())
    }
}

impl Board {
    /// The empty regions that touch only one side's stones.
    pub fn enclosed(&self) -> ByColour<PointSet> {
        let vacant = self.vacant();
        let reached: ByColour<PointSet> = ByColour::from_fn(|colour| {
            vacant.components_meeting(self.stones(colour).adjacent()).collect()
        });
        ByColour::from_fn(|colour| reached[colour] - reached[colour.opponent()])
    }
}

impl Position {
    /// Counts the board under its rules, once the `dead` stones are lifted.
    pub fn count(&self, dead: &PointSet) -> Count {
        let rules = self.rules();
        let mut living = *self.board();
        living.lift(dead);
        let enclosed = living.enclosed();
        let seki = groups_in_seki(self.board(), &living, &enclosed);
        let untaxed = if rules.tax == Tax::None { PointSet::EMPTY } else { seki };
        let territory = ByColour::from_fn(|colour| enclosed[colour] - untaxed);

        let mut tally = ByColour::from_fn(|colour| {
            let mut tally = Tally { territory: territory[colour].len(), ..Tally::default() };
            match rules.counting {
                Counting::Area => tally.stones = living.stones(colour).len(),
                Counting::Territory => {
                    tally.prisoners = self.prisoners()[colour];
                    tally.dead_stones = (self.board().stones(colour.opponent()) & *dead).len();
                }
            }
            if rules.tax == Tax::Groups {
                let groups = (living.stones(colour) | territory[colour])
                    .components_meeting(territory[colour]);
                tally.group_tax = 2 * groups.count();
            }
            if self.button_holder() == Some(colour) {
                tally.button = 0.5;
            }
            tally
        });
        tally.white.komi = self.komi().points();
        tally.white.compensation = rules.compensation_for(self.setup().handicap);

        let neutral = living.vacant() - territory.black - territory.white;
        Count { tally, territory, neutral, seki: seki & living.occupied() }
    }
}

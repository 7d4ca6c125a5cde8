//! A finished review as it is stored, apart from any one record of its game.

use std::collections::BTreeMap;
use std::fmt::Write;

use ponnuki_engine::{Outlook, RankEvidence};
use ponnuki_records::Record;
use ponnuki_rules::{ByColour, Colour, Move, Point, Size};
use serde::{Deserialize, Serialize};

use super::appraisal::Appraisal;
use super::facts::Fact;
use super::findings::{Mistake, Review, ReviewedMove, position_before, problem_key};
use super::grade::Grade;

/// The constants of the hash FNV-1a, which gives the same in every release.
const FNV_OFFSET: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
const FNV_PRIME: u128 = 0x0000_0000_0100_0000_0000_0000_0000_013b;

/// The name that the review of a record's main line is stored under.
///
/// It depends on the size, the rules, the komi, the set-up and the moves, and on nothing else. So
/// every copy of a game finds the same review.
#[doc(hidden)]
pub fn line_key(record: &Record) -> String {
    let setup = record.setup();
    let (size, rules, komi) = (
        record.size(),
        setup.rules.name().map_or_else(|| format!("{:?}", setup.rules), str::to_owned),
        setup.komi.points(),
    );
    let mut text = format!(
        "{size} {rules} {komi} {} {} {}",
        setup.handicap, setup.prisoners.black, setup.prisoners.white
    );
    let mut stones = BTreeMap::new();
    for node in record.main_line() {
        stones.extend(record.setup_stones(node));
        if let Some((colour, play)) = record.play(node) {
            for (point, stone) in std::mem::take(&mut stones) {
                _ = write!(text, " +{}{}", stone.map_or('E', Colour::letter), size.vertex(point));
            }
            _ = write!(text, " {}{}", colour.letter(), size.move_name(play));
        }
    }
    let hash = text
        .bytes()
        .fold(FNV_OFFSET, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(FNV_PRIME));
    format!("{hash:032x}")
}

/// A finished review, as serde stores it. A field that is added later needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct SavedReview {
    line: String,
    pub(super) size: Size,
    analyst: String,
    depth: u8,
    side: Option<Colour>,
    moves: Vec<SavedMove>,
    pub(super) mistakes: Vec<SavedMistake>,
    #[serde(default)]
    date: Option<String>,
    #[serde(default)]
    ranks: ByColour<RankEvidence>,
}

/// The best move, the points lost, Black's chance and lead afterwards, and the grade.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedMove(Option<Point>, f32, f32, f32, Grade);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedMistake {
    pub number: usize,
    pub colour: Colour,
    pub points_lost: f32,
    pub better: Vec<Option<Point>>,
    reply: Vec<Option<Point>>,
    pub fact: Option<Fact>,
    worth: f32,
    /// The [key](problem_key) of its position.
    pub problem: String,
}

impl Review {
    /// What to store, once it is done.
    #[doc(hidden)]
    pub fn to_saved(&self, size: Size) -> Option<SavedReview> {
        let points = |line: &[Move]| line.iter().map(|play| play.point()).collect();
        let of_move = |it: &ReviewedMove| {
            SavedMove(it.best.point(), it.points_lost, it.black_winrate, it.black_lead, it.grade)
        };
        let of_mistake = |Mistake { number, before, appraisal, worth }: &Mistake| SavedMistake {
            number: *number,
            colour: appraisal.colour,
            points_lost: appraisal.points_lost,
            better: points(&appraisal.better),
            reply: points(&appraisal.reply),
            fact: appraisal.fact,
            worth: *worth,
            problem: problem_key(before),
        };
        (self.progress >= 1.0 && !self.moves.is_empty()).then(|| SavedReview {
            line: self.line.clone(),
            size,
            analyst: self.analyst.clone(),
            depth: self.depth,
            side: self.side,
            moves: self.moves.iter().map(of_move).collect(),
            mistakes: self.all_mistakes().map(of_mistake).collect(),
            date: self.date.clone(),
            ranks: self.ranks,
        })
    }
}

impl SavedReview {
    /// The [key](line_key) of its game.
    pub fn line(&self) -> &str {
        &self.line
    }

    /// The day of the game, as its record gave it.
    pub fn date(&self) -> Option<&str> {
        self.date.as_deref()
    }

    /// What a side's moves say of its rank.
    pub fn rank_evidence(&self, side: Colour) -> RankEvidence {
        self.ranks[side]
    }

    /// The review of this record, with the mistakes of one `side` or of both. It gives `None` if it
    /// is of another game, has not checked those moves, or is damaged.
    pub fn review_of(&self, record: &Record, side: Option<Colour>) -> Option<Review> {
        let turns = record.main_line().filter_map(|node| Some((node, record.play(node)?)));
        let turns: Vec<_> = turns.collect();
        let fits = self.line == line_key(record) && self.moves.len() == turns.len();
        if !fits || self.side.is_some_and(|checked| Some(checked) != side) {
            return None;
        }
        let on_board = |point: Option<Point>| match point {
            Some(point) => record.size().contains(point).then_some(Move::Play(point)),
            None => Some(Move::Pass),
        };
        let mut review =
            Review { progress: 1.0, depth: self.depth, side: self.side, ..Review::default() };
        (review.line, review.analyst) = (self.line.clone(), self.analyst.clone());
        (review.date, review.ranks) = (self.date.clone(), self.ranks);
        for (&(node, (colour, played)), saved) in turns.iter().zip(&self.moves) {
            let &SavedMove(best, points_lost, black_winrate, black_lead, grade) = saved;
            let (number, best) = (review.moves.len() + 1, on_board(best)?);
            review.moves.push(ReviewedMove {
                number,
                node,
                colour,
                played,
                best,
                points_lost,
                black_winrate,
                black_lead,
                grade,
            });
        }
        let line = |points: &[Option<Point>]| {
            points
                .iter()
                .map(|&it| on_board(it))
                .collect::<Option<Vec<_>>>()
                .filter(|it| !it.is_empty())
        };
        let mistake = |saved: &SavedMistake| {
            let reviewed = review.moves.get(saved.number.checked_sub(1)?)?;
            let (before, played) = position_before(record, reviewed.node)?;
            let mut named = saved.fact.iter().flat_map(|fact| fact.stones());
            named.all(|point| record.size().contains(point)).then_some(())?;
            let appraisal = Appraisal {
                colour: reviewed.colour,
                played,
                points_lost: saved.points_lost,
                better: line(&saved.better)?,
                reply: line(&saved.reply)?,
                fact: saved.fact,
                is_sure: true,
                avoidable: 1.0,
                black_outlook: Outlook::new_reported(reviewed.black_winrate, reviewed.black_lead),
            };
            Some(Mistake { number: saved.number, before, appraisal, worth: saved.worth })
        };
        let mistakes = self.mistakes.iter().map(mistake).collect::<Option<_>>()?;
        review.list(mistakes, side);
        Some(review)
    }
}

//! Finishing a game as a polite player does: capture what must be captured, close the borders,
//! and then pass.
//!
//! Once a game is decided every move wins or loses alike, so the search alone would wander. These
//! rules choose among moves that cost nothing, and a net's noise is not taken for a cost: a loss
//! counts only if some points can be seen to change hands.

use ponnuki_rules::{ByColour, Colour, DeadStones, Move, PointSet, Position};

use super::moves::{is_eye, is_self_atari};
use super::turn::Turn;
use crate::verdict::mean_over;
use crate::{Analysis, Engine, Outlook, Watch};

/// Stones whose mean ownership is this far on the opponent's side are dead.
const DEAD: f32 = 0.3;
/// An enclosed point whose ownership is this far on the encloser's side is territory.
const HELD: f32 = 0.3;
/// Once the opponent has passed, a point this surely owned is territory even before it is enclosed.
const SURE: f32 = 0.85;
/// The mean certainty of ownership on a board that is nearly finished.
const SETTLED: f32 = 0.6;
/// A fall in a point's ownership that is more than noise.
const CHANGES_HANDS: f32 = 0.4;
/// Differences in points and in the chance of winning that are too small to play for.
const TRIFLING_POINTS: f32 = 0.5;
const TRIFLING_WINRATE: f32 = 0.05;
/// A move that the net rates this likely is taken seriously wherever it is.
const URGENT_PRIOR: f32 = 0.25;
const LEAST_TRIAL_VISITS: u32 = 24;

/// The board as it would be counted now.
pub(super) struct Survey {
    dead: ByColour<PointSet>,
    /// Points that one side has enclosed and is expected to keep.
    territory: PointSet,
    /// Points that are as good as territory, to a player who has been asked whether the game is over.
    conceded: PointSet,
    /// Empty points that neither side has enclosed.
    open: PointSet,
    /// Whether most points have a likely owner.
    settled: bool,
    /// Whether every open point touches a stone, and no ko is being fought.
    only_borders_left: bool,
}

impl Survey {
    pub(super) fn new(position: &Position, analysis: &Analysis) -> Self {
        let (board, size) = (position.board(), position.size());
        let ownership = analysis.ownership.as_deref().expect("a player's searches ask for it");
        let held = |colour: Colour, points: &PointSet| {
            let mean = mean_over(size, ownership, points);
            if colour == analysis.to_move { mean } else { -mean }
        };
        let dead: ByColour<PointSet> = ByColour::from_fn(|colour| {
            board.chains(colour).filter(|chain| held(colour, chain) < -DEAD).collect()
        });
        let mut living = *board;
        living.lift(&(dead.black | dead.white));
        let enclosed = living.enclosed();
        let open = board.vacant() - enclosed.black - enclosed.white;
        let kept = |colour| {
            enclosed[colour].iter().filter(move |&at| held(colour, &PointSet::single(at)) > HELD)
        };
        let certainty = ownership.iter().map(|own| own.abs()).sum::<f32>() / size.area() as f32;
        let sure = |colour: Colour| {
            let inside = open - living.stones(colour.opponent()).adjacent();
            inside.iter().filter(move |&at| held(colour, &PointSet::single(at)) > SURE)
        };
        let asked = position.passes_in_a_row() > 0;
        Self {
            dead,
            conceded: Colour::BOTH.into_iter().filter(|_| asked).flat_map(sure).collect(),
            territory: Colour::BOTH.into_iter().flat_map(kept).collect(),
            open,
            settled: certainty > SETTLED,
            only_borders_left: (open - board.occupied().adjacent()).is_empty()
                && position.ko().is_none(),
        }
    }

    pub(super) fn is_nearly_over(&self) -> bool {
        self.settled && self.only_borders_left
    }

    /// Whether the opponent has a living stone, and the mover has none.
    pub(super) fn owns_nothing(&self, position: &Position) -> bool {
        let is_wiped_out = |side| (position.board().stones(side) - self.dead[side]).is_empty();
        is_wiped_out(position.to_move()) && !is_wiped_out(position.to_move().opponent())
    }

    /// Whether the opponent has just played a stone that looks dead.
    pub(super) fn is_intruded(&self, position: &Position) -> bool {
        let last = position.turns().last().and_then(|turn| turn.play.point());
        last.is_some_and(|at| self.dead[position.to_move().opponent()].contains(at))
    }

    /// The moves that nobody would laugh at, for a weak level to choose among.
    pub(super) fn useful(&self, position: &Position, among: &PointSet, policy: &[f32]) -> PointSet {
        let (board, mover) = (position.board(), position.to_move());
        let owned = self.territory | self.conceded;
        let is_useful = |&point: &_| {
            if owned.contains(point) || is_self_atari(board, mover, point) {
                !self.is_nearly_over() && policy[position.size().index(point)] > URGENT_PRIOR
            } else {
                !is_eye(board, mover, point)
            }
        };
        among.iter().filter(is_useful).collect()
    }
}

/// Where a move leads.
struct Trial {
    play: Move,
    outlook: Outlook,
    ownership: Vec<f32>,
}

impl Trial {
    /// Whether playing this in place of `best` gives something away.
    fn is_costly(&self, best: &Self) -> bool {
        let points = best.outlook.lead - self.outlook.lead;
        let chances = best.outlook.winrate - self.outlook.winrate;
        let falls = best.ownership.iter().zip(&self.ownership).map(|(was, is)| was - is);
        let visible = falls.filter(|&fall| fall > CHANGES_HANDS).sum::<f32>() >= 1.0;
        let glaring = points > 4.0 + 0.2 * best.outlook.lead.abs();
        // Between two stones in a close game, the search has the last word.
        let close = (0.05..0.95).contains(&best.outlook.winrate);
        let tactical = close && self.play != Move::Pass && best.play != Move::Pass;
        (points > TRIFLING_POINTS || chances > TRIFLING_WINRATE) && (visible || glaring || tactical)
    }
}

impl Engine {
    /// The search's best move, unless it is idle and a move that helps to finish is as good.
    pub(super) fn finish_politely(
        &mut self,
        turn: &Turn,
        analysis: &Analysis,
        survey: &Survey,
        watch: &mut Watch<'_>,
    ) -> Move {
        // Step 1. List what is left to do, most pressing first.
        let (position, best) = (turn.position, analysis.best());
        let (board, mover) = (position.board(), position.to_move());
        let prey = match position.rules().dead_stones {
            DeadStones::MustCapture => survey.dead[mover.opponent()],
            DeadStones::Agreed => PointSet::EMPTY,
        };
        let safe = |points: PointSet| -> PointSet {
            (points & turn.sensible).iter().filter(|&at| !is_self_atari(board, mover, at)).collect()
        };
        let around_prey = (board.vacant() | prey).components_meeting(prey).collect();
        let liberties = prey.adjacent() & turn.sensible;
        let chores = [safe(survey.open), safe(liberties), liberties, safe(around_prey)];

        // Step 2. A move that is not idle, or is one of those chores, stands. To take a living
        // stone is never idle: the search expects a perfect ko fight, which few opponents give.
        if let Move::Play(point) = best.play {
            let ending = survey.is_nearly_over() || survey.settled && turn.opponent_passed();
            let living = { *board }.place(mover, point).taken - survey.dead[mover.opponent()];
            let idle = ending && survey.territory.contains(point) && living.is_empty();
            if !idle || liberties.contains(point) {
                return best.play;
            }
        }

        // Step 3. Try each kind of chore, and then passing. Play the first that costs nothing.
        let visits = LEAST_TRIAL_VISITS.max(analysis.visits / 8);
        let standard = match self.searcher.ownership_after(best.play) {
            Some(ownership) if best.visits >= LEAST_TRIAL_VISITS / 2 => {
                Trial { play: best.play, outlook: best.outlook, ownership }
            }
            _ => self.try_moves(turn, best.play.point().into_iter().collect(), visits, watch),
        };
        for points in chores.into_iter().filter(|points| !points.is_empty()) {
            let trial = self.try_moves(turn, points, visits, watch);
            if !trial.is_costly(&standard) {
                return trial.play;
            }
        }
        let may_pass = !turn.player.restrictions.iter().any(|rule| rule.bars(mover, Move::Pass, 0));
        let passes = best.play == Move::Pass
            || may_pass
                && !self.try_moves(turn, PointSet::EMPTY, visits, watch).is_costly(&standard);
        if passes { Move::Pass } else { best.play }
    }

    /// The best of these points, or the pass if there are none.
    fn try_moves(
        &mut self,
        turn: &Turn,
        points: PointSet,
        visits: u32,
        watch: &mut Watch,
    ) -> Trial {
        let search = turn.among(points, points.is_empty());
        let mut analysis = self.search(turn.position, &search, &turn.trial(visits), watch);
        let (play, outlook) = (analysis.best().play, analysis.best().outlook);
        let ownership = self.searcher.ownership_after(play).or(analysis.ownership.take());
        Trial { play, outlook, ownership: ownership.unwrap_or_default() }
    }
}

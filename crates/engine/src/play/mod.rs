//! Choosing a move as a player does: at a level, on a clock, and with manners.

mod ending;
mod handicap;
mod imitation;
mod level;
mod mirror;
mod moves;
mod player;
mod resign;
mod sight;
mod skill;
mod survival;
mod time;
mod turn;

use ponnuki_rules::{DeadStones, Move, PointSet, Position};
use web_time::Instant;

pub(crate) use imitation::Imitation;
pub use level::{Level, UnknownLevel};
pub use player::{Choice, Player};
pub(crate) use resign::HopelessTurns;
pub(crate) use skill::largeness;
pub use time::Slice;

use crate::search::Budget;
use crate::{Analysis, Engine, Watch};
use ending::Survey;
use sight::Sight;
use turn::Turn;

/// The visits with which a ranked level decides to pass or resign.
const MANNERS_VISITS: u32 = 48;
/// A ranked level wonders whether the game is over once the net gives passing this probability.
const PASS_PRIOR_WORTH_A_THOUGHT: f32 = 0.05;
/// With a lead of this many points, a mirror is left to copy its way to a loss.
const LEAD_THAT_BEATS_A_MIRROR: f32 = 15.0;
/// The visits with which the best of the moves that break a mirror is chosen.
const MIRROR_VISITS: u32 = 32;
/// The part of its time that a move gets once only the borders are left to close.
const SETTLED_TIME: f32 = 0.4;

impl Engine {
    /// Chooses a move for the side whose turn it is.
    pub fn choose(
        &mut self,
        position: &Position,
        player: &Player,
        watch: &mut Watch<'_>,
    ) -> Choice {
        let chosen = self.choose_in_slice(position, player, Slice::WHOLE, watch);
        chosen.expect("the whole of the time is always enough")
    }

    /// The same, for a caller that must not be kept waiting, such as a page's worker.
    ///
    /// # Errors
    ///
    /// The thinking so far, if the slice ends first. Call it again with the next slice, and it goes
    /// on with the same search. The few visits that decide a pass or a weak move are not divided.
    pub fn choose_in_slice(
        &mut self,
        position: &Position,
        player: &Player,
        slice: Slice,
        watch: &mut Watch<'_>,
    ) -> Result<Choice, Box<Analysis>> {
        let mut position = position.clone();
        if player.cleanup {
            let mut rules = position.rules();
            rules.dead_stones = DeadStones::MustCapture;
            position.set_rules(rules);
        }
        let mut turn = Turn {
            position: &position,
            player,
            budget: time::plan(&position, player),
            sensible: moves::sensible(&position, &player.restrictions),
        };
        if position.turns().len() < 2 {
            self.blind_spot_seed = self.random.u64(..);
        }
        if let Some(choice) = self.break_mirror(&turn, watch) {
            return Ok(choice);
        }
        let stones = position.board().occupied().len();
        let budget = match player.level.steps() {
            None => turn.budget,
            Some(steps) => match skill::visits_of_a_search(steps, position.size(), stones) {
                Some(visits) => Budget { may_stop_early: true, ..turn.visits(visits) },
                None => return Ok(self.choose_as_a_person(&turn, steps, watch)),
            },
        };
        let budget = slice.rest_of(self.fit_to_board(&turn, budget, watch));
        let visits_before = self.counts().visits;
        let analysis = self.search(&position, &turn.among(turn.sensible, true), &budget, watch);
        // A search that made no visit was complete, however short the slice.
        if self.counts().visits > visits_before
            && budget.pause.is_some_and(|end| Instant::now() >= end)
        {
            return Err(Box::new(analysis));
        }
        turn.budget = Budget { pause: None, ..slice.rest_of(turn.budget) };
        Ok(self.decide(&turn, analysis, watch))
    }

    /// A move of a plan that wins stones from an opponent who mirrors every move.
    fn break_mirror(&mut self, turn: &Turn, watch: &mut Watch<'_>) -> Option<Choice> {
        let position = Some(turn.position).filter(|position| mirror::is_mirrored(position))?;
        let everything = turn.among(turn.sensible, true);
        let glance = self.search(position, &everything, &turn.visits(1), &mut watch.silent());
        if glance.outlook.lead >= LEAD_THAT_BEATS_A_MIRROR {
            return None;
        }
        let moves =
            Some(mirror::breaking_moves(position, turn.sensible)).filter(|it| !it.is_empty())?;
        let analysis =
            self.search(position, &turn.among(moves, false), &turn.visits(MIRROR_VISITS), watch);
        Some(Choice { play: analysis.best().play, resigns: false, analysis })
    }

    /// A settled board needs less thought, and the time saved pays for finishing the game well.
    fn fit_to_board(&mut self, turn: &Turn, budget: Budget, watch: &Watch<'_>) -> Budget {
        if budget.may_stop_early && budget.aim.is_some() {
            let search = turn.among(turn.sensible, true);
            let glance = self.search(turn.position, &search, &turn.visits(1), &mut watch.silent());
            if Survey::new(turn.position, &glance).is_nearly_over() {
                return time::shortened(budget, SETTLED_TIME);
            }
        }
        budget
    }

    /// Turns a search of every sensible move into a move, a pass or a resignation.
    fn decide(&mut self, turn: &Turn, analysis: Analysis, watch: &Watch<'_>) -> Choice {
        // At the end of the game, prefer the moves that finish it.
        let survey = Survey::new(turn.position, &analysis);
        let tries = survival::tries(turn.position, &survey, turn.sensible);
        let is_giving_up =
            analysis.best().play == Move::Pass || survey.is_nearly_over() || turn.opponent_passed();
        let play = match analysis.best().play {
            _ if tries.is_empty() => {
                self.finish_politely(turn, &analysis, &survey, &mut watch.silent())
            }
            Move::Play(point) if tries.contains(point) || !is_giving_up => Move::Play(point),
            _ => self.try_to_live(turn, tries, watch),
        };

        // A game that is all but over is counted, not resigned.
        let plays_on = play != Move::Pass && !(turn.opponent_passed() && survey.is_nearly_over());
        let owes_a_try = moves::gives_handicap(turn.position) && survival::is_young(turn.position);
        let resigns = self.hopeless_turns.gives_up(turn, &analysis) && plays_on && !owes_a_try;
        Choice { play, resigns, analysis }
    }

    fn try_to_live(&mut self, turn: &Turn, tries: PointSet, watch: &Watch<'_>) -> Move {
        let search = turn.among(tries, false);
        self.search(turn.position, &search, &turn.trial(MANNERS_VISITS), &mut watch.silent())
            .best()
            .play
    }

    fn choose_as_a_person(&mut self, turn: &Turn, steps: u8, watch: &Watch<'_>) -> Choice {
        // Step 1. Glance at the board.
        let (position, everything) = (turn.position, turn.among(turn.sensible, true));
        let glance = self.search(position, &everything, &turn.visits(1), &mut watch.silent());
        let mut survey = Survey::new(position, &glance);
        let mut useful = survey.useful(position, &turn.sensible, &glance.policy);

        // Step 2. Passing and resigning are decided at full strength, and so are the last repairs.
        let is_ending = |survey: &Survey, useful: &PointSet| {
            turn.opponent_passed() || useful.is_empty() || survey.is_nearly_over()
        };
        let mut best = PointSet::EMPTY;
        if is_ending(&survey, &useful)
            || glance.policy[position.size().area()] > PASS_PRIOR_WORTH_A_THOUGHT
            || resign::is_hopeless(position, &glance)
        {
            let budget = turn.visits(MANNERS_VISITS);
            let analysis = self.search(position, &everything, &budget, &mut watch.silent());
            let choice = self.decide(turn, analysis, watch);
            survey = Survey::new(position, &choice.analysis);
            useful = survey.useful(position, &turn.sensible, &glance.policy);
            best = choice.play.point().into_iter().collect();
            let is_repair = (turn.opponent_passed() || useful.is_empty()) && !best.meets(&useful);
            if choice.resigns || best.is_empty() || is_repair && !survey.is_intruded(position) {
                return choice;
            }
        }

        // Step 3. Otherwise weigh a few moves. While the game goes on it doesn't know which stones
        // are dead. A level that overlooks most moves keeps out of closed ground, or would fill it.
        if !is_ending(&survey, &useful) || survey.is_intruded(position) {
            useful |= match Sight::of(steps) {
                Some(_) => moves::in_open_ground(position) & turn.sensible,
                None => turn.sensible,
            };
        }
        let (offered, blind_spots) = (useful | best, self.blind_spot_seed);
        let (imitation, random) = self.imitation();
        let candidates = imitation.weigh(turn, steps, offered, blind_spots, random, watch);
        let visits = glance.visits + candidates.iter().map(|it| it.visits).sum::<u32>();
        let analysis = Analysis { candidates, visits, ..glance };
        Choice { play: analysis.best().play, resigns: false, analysis }
    }
}

//! Shares the time between the net's search and exact reading, and weighs what the two find.

use ponnuki_rules::{Colour, Move, Point, PointSet, Position};

use super::atari;
use super::exact::Exact;
use super::frame::{Frame, around};
use super::glance::Glancer;
use super::graph::{FirstMove, Graph};
use super::solution::{Outcome, Solution};
use super::stake::Stake;
use crate::Net;
use crate::life::Fate;

/// What is at stake is settled after this many evaluations.
const FIRST_LOOK: usize = 150;
/// Even a proof ends the reading only after this many, so that the net can find a hole in the wall.
const SECOND_LOOK: usize = 300;
/// The graph stops growing here, at about 100 MB.
const MOST_EVALUATIONS: usize = 30_000;
/// Exact reading of this many positions takes about as long as one evaluation.
const POSITIONS_AN_EVALUATION: u64 = 800;
/// After this many visits in a row that reach no new position, there are taken to be none.
const FRUITLESS_VISITS: usize = 200;
/// The net looks at this many positions together, however many threads share them. So the answer
/// doesn't depend on the threads.
const BATCH: usize = 8;
/// Fewer stones than this are captured or saved. More are a group, which is killed or lives.
const GROUP: usize = 5;
/// A move that gains fewer points than this within the fight changes nothing.
const LEAST_GAIN: f32 = 2.0;
/// Moves within so many steps of each other may be parts of one tesuji.
const NEARBY: usize = 3;

/// Whether a line begins with an exchange elsewhere, and only then plays one of the `answers`.
/// Such a forcing move is worth as much as the answer, but solves nothing.
pub(super) fn delays(line: &[Move], answers: &[Move]) -> bool {
    let &[Move::Play(first), _, next @ Move::Play(at), ..] = line else { return false };
    answers.contains(&next) && !around(PointSet::single(first), NEARBY).contains(at)
}

/// The reading of one position. It needs no clock and no thread: call [`read`](Self::read) for as
/// long as there is time.
pub struct Reading {
    graph: Graph,
    turns: u32,
    /// The fights that exact reading has yet to try, once the net has had its first look.
    fights: Option<std::vec::IntoIter<(Point, PointSet)>>,
    exact: Option<Exact>,
    /// The positions that exact reading is ahead of the net by.
    exact_lead: u64,
    /// The turns that the net has had in advance, with its last batch.
    net_lead: usize,
    is_exhausted: bool,
}

impl Reading {
    /// Begins to solve for the side to move. With a `region`, both sides play only there.
    pub fn new(net: &Net, position: &Position, region: Option<PointSet>) -> Self {
        let graph = Graph::new(Glancer::new(net, Frame::new(position, region)));
        let mut reading = Self {
            graph,
            turns: 0,
            fights: None,
            exact: None,
            exact_lead: 0,
            net_lead: 0,
            is_exhausted: false,
        };
        reading.graph.visit(Some(Move::Pass));
        reading.graph.visit(None);
        reading.graph.evaluate();
        reading
    }

    /// Has up to this many threads run the net. That changes the speed, and not the answer.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.graph.glancer.set_threads(threads.min(BATCH));
        self
    }

    fn frame(&self) -> &Frame {
        &self.graph.glancer.frame
    }

    /// Reads on for as long as this many evaluations take, and says whether it has finished.
    pub fn read(&mut self, evaluations: u32) -> bool {
        for _ in 0..evaluations {
            if self.is_finished() {
                break;
            }
            // Exact reading has two turns in five, while it has something to read.
            self.turns += 1;
            if self.turns % 5 >= 2 && !self.is_exhausted || !self.read_exactly() {
                self.net_lead =
                    self.net_lead.checked_sub(1).unwrap_or_else(|| self.evaluate_batch());
            }
        }
        self.is_finished()
    }

    fn is_finished(&self) -> bool {
        let is_read_out = self.exact.as_ref().is_none_or(Exact::is_read_out);
        let is_sure = || self.graph.glancer.evaluations() >= SECOND_LOOK && self.is_agreed();
        self.fights.is_some() && is_read_out && (self.is_exhausted || is_sure())
    }

    /// Whether there is a proof, and the net would have chosen the same without it.
    fn is_agreed(&self) -> bool {
        let Some(exact) = self.exact.as_ref().filter(|exact| exact.is_proved()) else {
            return false;
        };
        self.ranked().first().is_some_and(|first| exact.fate(first.play) == exact.best())
            && self.answers().1
    }

    /// Gives how many more evaluations than one it has made.
    fn evaluate_batch(&mut self) -> usize {
        let before = self.graph.glancer.evaluations();
        // A pass shows what is at stake, and a move that is proved must get the net's opinion too.
        let proved = self.proved_moves().iter().min_by_key(|it| it.visits).map(|it| it.play);
        let mut finds_new = |number: &usize| {
            let forced = match number % 20 {
                0 if *number < 1000 => Some(Move::Pass),
                turn => proved.filter(|_| turn % 3 == 1),
            };
            (0..FRUITLESS_VISITS).any(|tries| self.graph.visit(forced.filter(|_| tries < 4)))
        };
        // A small graph has too few lines to choose from.
        let size = (1 + before / 16).min(BATCH);
        let found = (before..before + size).take_while(&mut finds_new).count();
        self.graph.evaluate();
        self.is_exhausted = before >= MOST_EVALUATIONS || found == 0;
        if self.fights.is_none() && (before >= FIRST_LOOK || self.is_exhausted) {
            let fights = self.ranked().first().map(|best| self.stake(best).fights(self.frame()));
            self.fights = Some(fights.unwrap_or_default().into_iter());
            self.take_next_fight();
        }
        found.saturating_sub(1)
    }

    fn take_next_fight(&mut self) {
        let Frame { start, allowed, .. } = &self.graph.glancer.frame;
        let mut fights = self.fights.iter_mut().flatten();
        self.exact = fights.find_map(|(key, safe)| Exact::new(start, key, &safe, allowed));
    }

    /// Gives exact reading a turn, and says whether it had anything to read.
    fn read_exactly(&mut self) -> bool {
        let Some(exact) = self.exact.as_mut().filter(|exact| !exact.is_read_out()) else {
            return false;
        };
        let moves = self.graph.first_moves();
        let weight =
            |play| 1.0 + moves.iter().find(|it| it.play == play).map_or(0, |it| it.visits) as f32;
        while self.exact_lead < POSITIONS_AN_EVALUATION && !exact.is_read_out() {
            self.exact_lead += exact.read(weight);
        }
        self.exact_lead = self.exact_lead.saturating_sub(POSITIONS_AN_EVALUATION);
        // If no move changes these stones' fate, the problem is about others.
        if exact.is_read_out() && exact.best().is_none() {
            self.take_next_fight();
        }
        true
    }

    /// The first moves but for a pass, in the net's order. One that has been read little counts for less.
    fn ranked(&self) -> Vec<FirstMove> {
        let mut moves = self.graph.first_moves();
        moves.retain(|it| it.play != Move::Pass);
        let most = moves.iter().map(|it| it.visits).max().unwrap_or(0);
        let worth = |it: &FirstMove| it.value - 8.0 / (it.visits as f32).sqrt();
        let is_well_read = |it: &FirstMove| it.visits * 10 >= most;
        moves.sort_by(|a, b| {
            is_well_read(b).cmp(&is_well_read(a)).then(worth(b).total_cmp(&worth(a)))
        });
        moves
    }

    fn pass(&self) -> FirstMove {
        let pass = self.graph.first_moves().into_iter().find(|it| it.play == Move::Pass);
        pass.expect("a pass is read first")
    }

    fn stake(&self, best: &FirstMove) -> Stake {
        let ownership = [best, &self.pass()].map(|first| self.graph.ownership(first));
        Stake::new(self.frame().start.board(), ownership)
    }

    /// The moves that get the best fate that exact reading knows of, in the net's order.
    fn proved_moves(&self) -> Vec<FirstMove> {
        let Some((exact, best)) = self.exact.as_ref().and_then(|it| Some((it, it.best()?))) else {
            return Vec::new();
        };
        self.ranked().into_iter().filter(|it| exact.fate(it.play) == Some(best)).collect()
    }

    /// The moves that work, and whether they are exact reading's.
    ///
    /// Exact reading may have taken a weak wall for a safe one, or the wrong stones for the
    /// important ones. So it overrules the net only about a group, and only with a move that the
    /// net finds well ahead of passing, unless it has read everything and the net's own move fails.
    fn answers(&self) -> (Vec<FirstMove>, bool) {
        let (mut ranked, mut proved) = (self.ranked(), self.proved_moves());
        let Some(&favourite) = ranked.first() else { return (ranked, false) };
        let gain = (favourite.value - self.pass().value).max(0.0);
        let is_within = |it: &FirstMove, share: f32, points: f32| {
            it.value >= favourite.value - share * gain - points
        };
        let (stake, mover) = (self.stake(&favourite), self.frame().start.to_move());
        let most_at_stake =
            Colour::BOTH.map(|owner| stake.stones(owner, mover).len()).into_iter().max();
        if let Some(exact) =
            self.exact.as_ref().filter(|it| Some(2 * it.group.len()) >= most_at_stake)
        {
            let is_refuted = exact.fate(favourite.play).is_some() || gain < 2.0 * LEAST_GAIN;
            let is_agreed = proved.first().is_some_and(|it| it.play == favourite.play);
            let fails = exact.fate(favourite.play).is_some_and(|fate| Some(fate) != exact.best());
            proved.retain(|it| fails && exact.is_read_out() || is_within(it, 0.5, 1.5));
            if !proved.is_empty() && (is_agreed || is_refuted && exact.group.len() >= GROUP) {
                return (proved, true);
            }
        }
        ranked.retain(|it| it.visits * 4 >= favourite.visits && is_within(it, 0.08, 0.3));
        let answers: Vec<Move> = ranked.iter().map(|it| it.play).collect();
        ranked.sort_by_cached_key(|it| delays(&self.graph.line(it).0, &answers));
        (ranked, false)
    }

    /// The answer as it stands. Reading can go on afterwards.
    pub fn solution(&mut self) -> Solution {
        let (answers, is_exact) = self.answers();
        let Some(best) = answers.first() else { return Solution::default() };
        let (frame, stake) = (&self.graph.glancer.frame, self.stake(best));
        let (mover, (mut line, ko_size)) = (frame.start.to_move(), self.graph.line(best));
        let mut tries: Vec<_> = self.ranked().iter().map(|it| self.graph.line(it).0).collect();
        let [own, other] = [mover, mover.opponent()].map(|owner| stake.stones(owner, mover));
        let gain = stake.gain(mover, &frame.inside) * frame.inside.len() as f32;

        let (mut stones, mut region) = (own | other, frame.inside);
        let mut outcome = match (own.len(), other.len()) {
            _ if gain < LEAST_GAIN => Outcome::Settled,
            _ if ko_size > LEAST_GAIN.max(gain / 2.0) => Outcome::Ko,
            (0, 0) => Outcome::Gains,
            (own, other) if own > other => {
                if own < GROUP {
                    Outcome::Saves
                } else {
                    Outcome::Lives
                }
            }
            (_, other) => {
                if other < GROUP {
                    Outcome::Captures
                } else {
                    Outcome::Kills
                }
            }
        };
        let mut proved = false;
        if let Some(exact) = self.exact.as_mut().filter(|_| is_exact) {
            let is_group = exact.group.len() >= GROUP;
            outcome = match exact.best() {
                Some((Fate::Ko, _)) => Outcome::Ko,
                Some((Fate::Seki, _)) => Outcome::Seki,
                _ if exact.defender == mover => {
                    if is_group {
                        Outcome::Lives
                    } else {
                        Outcome::Saves
                    }
                }
                _ => {
                    if is_group {
                        Outcome::Kills
                    } else {
                        Outcome::Captures
                    }
                }
            };
            (stones, region, proved) = (exact.group, exact.area(), exact.is_proved());
            exact.correct(&mut line);
            tries.iter_mut().for_each(|line| {
                line.truncate(2);
                exact.correct(line);
            });
        } else {
            if let Some(captures) = atari::captures(frame, outcome, other) {
                return captures;
            }
            region = around(region, 2) & frame.allowed;
        }
        // The fight is over once a side plays away from it.
        let near = if stones.is_empty() || is_exact { region } else { around(stones, 3) };
        let is_away = |play: &Move| play.point().is_none_or(|at| !near.contains(at));
        line.truncate(line.iter().skip(1).position(is_away).map_or(line.len(), |away| away + 1));
        if outcome != Outcome::Ko && line.len() % 2 == 0 {
            line.pop();
        }

        let restore_line = |line: Vec<Move>| {
            let restore =
                |play: Move| play.point().map_or(play, |at| Move::Play(frame.restore(at)));
            line.into_iter().map(restore).collect()
        };
        let [stake, region] =
            [stones, region].map(|set| set.iter().map(|at| frame.restore(at)).collect());
        Solution {
            moves: answers.iter().filter_map(|it| Some(frame.restore(it.play.point()?))).collect(),
            line: restore_line(line),
            tries: tries.into_iter().map(restore_line).collect(),
            proved,
            outcome,
            stake,
            region,
        }
    }
}

//! One position through the net: features in, and its raw outputs turned into probabilities and points.

use std::time::Duration;

use ponnuki_neural::{Input, Model, Output, Session};
use ponnuki_rules::{Counting, Ko, Move, Point, Position, Rules, Size};
use web_time::Instant;

use crate::query::MOST_PASS_PRIOR;
use crate::{Features, Net, Query};

const MAX_POINTS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

/// The net's opinion, all for the side to move.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// The probability of each point in [`Size::index`] order, and then of passing. −1 where illegal.
    pub policy: Vec<f32>,
    /// The probability of a win.
    pub win: f32,
    /// The probability of a loss.
    pub loss: f32,
    /// The probability that a cycle voids the game.
    pub no_result: f32,
    /// The expected final score, which search uses.
    pub score_mean: f32,
    /// The expected square of the final score.
    pub score_mean_square: f32,
    /// The komi that would make the game even, which players are shown.
    pub lead: f32,
    /// Roughly how many moves it will take to know the winner. Nets of version 8 don't say.
    pub variance_time: Option<f32>,
    /// How far a short search is expected to move win − loss.
    pub value_error: Option<f32>,
    /// How far a short search is expected to move the score.
    pub score_error: Option<f32>,
    /// For each point, from 1 (surely mine) to −1.
    pub ownership: Vec<f32>,
}

/// Runs a net on one thread, allocating nothing once it is made.
pub struct Evaluator {
    net: Net,
    session: Session,
    features: Features,
    turned_planes: Vec<u32>,
    evaluation: Evaluation,
}

impl Evaluator {
    /// Makes room for the largest board.
    pub fn new(net: &Net) -> Self {
        let [policy, ownership] = [(); 2].map(|()| Vec::with_capacity(MAX_POINTS + 1));
        Self {
            net: net.clone(),
            session: Session::new(net.0.clone()),
            features: Features::new(net.0.assumes_suicide()),
            turned_planes: Vec::with_capacity(MAX_POINTS),
            evaluation: Evaluation { policy, ownership, ..Evaluation::default() },
        }
    }

    /// What the net was last shown, before the symmetry.
    pub fn features(&self) -> &Features {
        &self.features
    }

    /// What the net would be shown, without asking it. This is for making training positions.
    #[doc(hidden)]
    pub fn encode(&mut self, position: &Position, query: &Query) -> &Features {
        self.features.encode(position, query);
        &self.features
    }

    /// Asks the net.
    pub fn evaluate(&mut self, position: &Position, query: &Query) -> &Evaluation {
        let size = position.size();
        let turned = |point: Point| size.index(size.turned(point, query.symmetry));
        self.features.encode(position, query);
        self.turned_planes.resize(size.area(), 0);
        for (point, &planes) in size.points().zip(self.features.planes()) {
            self.turned_planes[turned(point)] = planes;
        }
        let input = Input::new(size.width(), &self.turned_planes, self.features.globals());
        let human = self.net.is_human_style();
        let metadata =
            human.then(|| query.profile.unwrap_or_default().metadata(position.to_move(), size));
        let output = self
            .session
            .run(&metadata.as_ref().map_or(input, |metadata| input.with_metadata(metadata)));

        let Evaluation { policy, ownership, .. } = &mut self.evaluation;
        let optimism = if human { 0.0 } else { query.optimism };
        let logit = |index: usize| {
            output.policy[index]
                + optimism * (output.optimistic_policy[index] - output.policy[index])
        };
        let legal = self.features.legal();
        policy.clear();
        policy.extend(size.points().map(|point| {
            if legal.contains(point) { finite(logit(turned(point))) } else { ILLEGAL }
        }));
        policy.push(finite(logit(size.area())));
        softmax(policy);
        if query.caps_pass {
            cap_pass(policy);
        }
        ownership.clear();
        ownership.extend(size.points().map(|point| tanh(finite(output.ownership[turned(point)]))));

        let rules = position.rules();
        let can_be_void = rules.ko == Ko::Simple || rules.counting == Counting::Territory;
        self.evaluation.read_values(&self.net.0, output, can_be_void);
        &self.evaluation
    }

    /// The mean and the least time of an evaluation, for a benchmark. The net plays against itself
    /// for this long, so that the features see real positions.
    #[doc(hidden)]
    pub fn time_own_game(&mut self, size: Size, length: Duration) -> [Duration; 2] {
        let mut position = Position::empty(size, Rules::CHINESE, Rules::CHINESE.komi());
        let (start, mut least, mut count) = (Instant::now(), Duration::MAX, 0);
        while count == 0 || start.elapsed() < length {
            let began = Instant::now();
            let policy = &self.evaluate(&position, &Query::default()).policy;
            least = least.min(began.elapsed());
            count += 1;
            let share = |point| policy[size.index(point)];
            let best = size.points().max_by(|&a, &b| share(a).total_cmp(&share(b)));
            if position.play(best.map_or(Move::Pass, Move::Play)).is_err()
                || position.turns().len() > size.area() * 2 / 3
            {
                position = Position::new(*position.setup());
            }
        }
        [start.elapsed() / count, least]
    }
}

impl Evaluation {
    fn read_values(&mut self, model: &Model, output: &Output, can_be_void: bool) {
        let mut outcome = output.outcome.map(finite);
        if !can_be_void {
            outcome[2] = ILLEGAL;
        }
        softmax(&mut outcome);
        [self.win, self.loss, self.no_result] = outcome.map(|probability| probability.max(0.0));

        let ([mean, deviation, lead, time, value_error, score_error], times) =
            (output.scores.map(finite), model.multipliers());
        let (mean, deviation) =
            (mean * times.score_mean, softplus(deviation) * times.score_deviation);
        let decided = 1.0 - self.no_result;
        self.score_mean = decided * mean;
        self.score_mean_square = decided * (mean * mean + deviation * deviation);
        self.lead = decided * lead * times.lead;

        let errors = match model.version() {
            ..=8 => None,
            9 => Some((softplus(value_error), 10.0 * softplus(score_error))),
            10..=13 => Some((
                (times.value_error * softplus(value_error)).sqrt(),
                (times.score_error * softplus(score_error)).sqrt(),
            )),
            _ => Some((
                times.value_error.sqrt() * softplus(value_error / 2.0),
                times.score_error.sqrt() * softplus(score_error / 2.0),
            )),
        };
        self.variance_time = errors.map(|_| softplus(time) * times.variance_time);
        (self.value_error, self.score_error) = errors.unzip();
    }
}

const ILLEGAL: f32 = f32::NEG_INFINITY;

/// Wild weights can overflow, and the search must not have to fear NaN.
fn finite(raw: f32) -> f32 {
    if raw.is_nan() { 0.0 } else { raw.clamp(-1e6, 1e6) }
}

/// Turns logits into probabilities, and [`ILLEGAL`] into −1.
fn softmax(logits: &mut [f32]) {
    let greatest = logits.iter().copied().fold(ILLEGAL, f32::max);
    let mut sum = 0.0;
    for logit in logits.iter_mut().filter(|logit| **logit != ILLEGAL) {
        *logit = (*logit - greatest).exp();
        sum += *logit;
    }
    logits
        .iter_mut()
        .for_each(|share| *share = if *share == ILLEGAL { -1.0 } else { *share / sum });
}

fn cap_pass(policy: &mut [f32]) {
    let (pass, points) = policy.split_last_mut().expect("a policy ends with the pass");
    let stones: f32 = points.iter().map(|share| share.max(0.0)).sum();
    if *pass > MOST_PASS_PRIOR && stones > 0.0 {
        *pass = MOST_PASS_PRIOR;
        let legal = points.iter_mut().filter(|share| **share > 0.0);
        legal.for_each(|share| *share = *share / stones * (1.0 - MOST_PASS_PRIOR));
    }
}

fn softplus(x: f32) -> f32 {
    if x > 30.0 { x } else { x.exp().ln_1p() }
}

/// Several times quicker than the library's, and as exact as ownership needs.
fn tanh(x: f32) -> f32 {
    1.0 - 2.0 / ((2.0 * x).exp() + 1.0)
}

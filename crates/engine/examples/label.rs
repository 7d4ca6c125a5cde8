//! Makes training positions: `label TEACHER FOLDER SEED SECONDS`.
//!
//! The teacher and the built-in net, its student, share the moves of each game. They
//! play from their raw policies, with varied rules, komi and handicaps and some
//! deliberately weak moves. The teacher's opinion of the positions that fall to it is
//! the label. Each board size is appended to `SIDE-SEED.positions`,
//! in the layout that `training/positions.py` reads.

use std::env;
use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use fastrand::Rng;
use ponnuki_engine::{Evaluation, Evaluator, Features, Net, Precision, Query};
use ponnuki_rules::{
    Board, ByColour, Colour, Counting, Ko, Komi, Move, Position, Rules, Setup, Size, Tax,
    fixed_handicap,
};

/// The share of positions that are labelled on an open board, and on a settled one. The student's
/// moves between them are cheap, make neighbouring labels differ more, and lead into its own errors.
const LABELLED: (f32, f32) = (0.6, 0.2);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [teacher, folder, seed, seconds] = arguments.as_slice() else {
        return Err("usage: label TEACHER FOLDER SEED SECONDS".into());
    };
    let mut teacher = Evaluator::new(&Net::load(Path::new(teacher), Precision::Fast)?);
    let mut student = Evaluator::new(&Net::built_in(Precision::Fast));
    let mut rng = Rng::with_seed(seed.parse()?);
    let deadline = Instant::now() + Duration::from_secs(seconds.parse()?);
    fs::create_dir_all(folder)?;
    while Instant::now() < deadline {
        // Big boards have long games, so 19×19 is over half of the work.
        let side = match rng.usize(..100) {
            0..55 => 9,
            55..64 => 13,
            64..82 => 19,
            82..95 => rng.usize(7..=11),
            _ => rng.usize(10..=19),
        };
        let start = random_start(Size::square(side)?, &mut rng);
        let game = play(&mut teacher, &mut student, start, &mut rng);
        let path = Path::new(folder).join(format!("{side}-{seed}.positions"));
        File::options().create(true).append(true).open(path)?.write_all(&game)?;
    }
    Ok(())
}

fn random_start(size: Size, rng: &mut Rng) -> Position {
    let common = [Rules::CHINESE, Rules::CHINESE, Rules::JAPANESE];
    let sets: Vec<Rules> = Rules::named().map(|(_, rules)| rules).chain(common).collect();
    let mut rules = sets[rng.usize(..sets.len())];
    if rng.f32() < 0.2 {
        rules.ko = [Ko::Simple, Ko::Positional, Ko::Situational][rng.usize(..3)];
        rules.tax = [Tax::None, Tax::None, Tax::Seki, Tax::Groups][rng.usize(..4)];
        rules.suicide = rng.bool();
        rules.button = rules.counting == Counting::Area && rng.f32() < 0.2;
    }
    let halves = match rng.usize(..10) {
        0..4 => rules.komi().halves(),
        4..8 => rng.i16(8..=18),
        8 => rng.i16(0..=1),
        _ => rng.i16(-30..=50),
    };
    let mut setup = Setup::new(Board::new(size), rules, Komi::from_halves(halves));
    if rng.f32() < 0.12 {
        let stones = rng.usize(2..=size.width() / 2);
        let inside = |rng: &mut Rng| {
            size.point(rng.usize(2..size.width() - 2), rng.usize(2..size.height() - 2))
        };
        let free: Vec<_> = (0..stones).filter_map(|_| inside(rng)).collect();
        setup = setup.with_handicap(
            fixed_handicap(size, stones).ok().filter(|_| rng.f32() < 0.7).unwrap_or(free),
        );
        setup.komi = Komi::from_halves(if rng.bool() { 1 } else { rng.i16(0..25 * stones as i16) });
    }
    Position::new(setup)
}

/// How carelessly one side plays.
struct Style {
    temperature: f32,
    /// The share of moves chosen almost at random.
    blunders: f32,
}

impl Style {
    fn random(rng: &mut Rng) -> Self {
        match rng.usize(..10) {
            0..6 => Self { temperature: 0.8, blunders: 0.005 },
            6..9 => Self { temperature: 1.15, blunders: 0.03 },
            _ => Self { temperature: 1.5, blunders: 0.15 },
        }
    }

    fn choose(&self, position: &Position, policy: &[f32], rng: &mut Rng) -> Move {
        let opening = position.turns().len() < position.size().width() / 2;
        let temperature = if rng.f32() < self.blunders {
            6.0
        } else {
            self.temperature + 0.4 * f32::from(opening)
        };
        let weight = |prior: &f32| prior.max(0.0).powf(temperature.recip());
        let mut left = rng.f32() * policy.iter().map(weight).sum::<f32>();
        let chosen = position.size().points().zip(policy).find(|(_, prior)| {
            left -= weight(prior);
            left < 0.0
        });
        chosen.map_or(Move::Pass, |(point, _)| Move::Play(point))
    }
}

fn play(
    teacher: &mut Evaluator,
    student: &mut Evaluator,
    mut position: Position,
    rng: &mut Rng,
) -> Vec<u8> {
    let styles = ByColour::from_fn(|_| Style::random(rng));
    let black_advantage = if rng.f32() < 0.06 { rng.f32() * 5.0 - 2.5 } else { 0.0 };
    let komi = position.komi().halves();
    // People pass too early, and play on when the game is over.
    let (passes_early, mut restarts) = (rng.f32() < 0.25, rng.usize(..8).saturating_sub(4));
    let (mut game, mut settled) = (Vec::new(), 0.0_f32);
    for _ in 0..position.size().area() * 3 / 2 {
        let (mover, sign) =
            (position.to_move(), if position.to_move() == Colour::Black { 1.0 } else { -1.0 });
        let mut query = Query::default();
        (query.symmetry, query.advantage, query.hide_ending_pass) =
            (rng.u8(..8), sign * black_advantage, rng.bool());
        let share = LABELLED.0 + (LABELLED.1 - LABELLED.0) * settled.powi(3);
        // Positions after a pass are few, and decide how a game ends.
        let is_labelled = position.passes_in_a_row() > 0 || rng.f32() < share;
        let evaluator = if is_labelled { &mut *teacher } else { &mut *student };
        let opinion = evaluator.evaluate(&position, &query).clone();
        if is_labelled {
            write_position(evaluator.features(), &opinion, &mut game);
        }
        let owned = opinion.ownership.iter().filter(|owner| owner.abs() > 0.8).count();
        settled = owned as f32 / position.size().area() as f32;
        let play = if position.passes_in_a_row() >= 2 {
            let Some(left) = restarts.checked_sub(1) else { break };
            restarts = left;
            let points: Vec<_> = position.legal_points().iter().collect();
            rng.choice(points).map_or(Move::Pass, Move::Play)
        } else if passes_early && settled > 0.5 && rng.f32() < 0.1 {
            Move::Pass
        } else {
            styles[mover].choose(&position, &opinion.policy, rng)
        };
        position.force(mover, play);
        let fair = position.komi().halves() + (sign * opinion.lead * 2.0) as i16;
        position.set_komi(varied_komi(komi, fair, rng));
        // Problems and counted boards come with no history.
        if rng.f32() < 0.015 + 0.1 * f32::from(play == Move::Pass) {
            let mut setup = *position.setup();
            (setup.board, setup.to_move, setup.prisoners) =
                (*position.board(), position.to_move(), position.prisoners());
            position = Position::new(setup);
        }
    }
    game
}

/// A komi for one position, from two that are given in halves. With one komi a game the net would
/// barely learn what it does, and a decided game would teach little about winning.
fn varied_komi(usual: i16, fair: i16, rng: &mut Rng) -> Komi {
    Komi::from_halves(match rng.usize(..20) {
        0..4 => usual,
        4..11 => usual + rng.i16(-10..=10),
        11..13 => usual + rng.i16(-50..=50),
        _ => fair.clamp(-60, 80) + rng.i16(-10..=10),
    })
}

fn write_position(features: &Features, label: &Evaluation, out: &mut Vec<u8>) {
    let deviation = (label.score_mean_square - label.score_mean.powi(2)).max(0.0).sqrt();
    let values = [label.win, label.loss, label.no_result, label.score_mean, deviation, label.lead];
    out.extend(features.planes().iter().flat_map(|planes| planes.to_le_bytes()));
    out.extend(
        features
            .globals()
            .iter()
            .chain(&values)
            .chain(&label.policy)
            .flat_map(|value| value.to_le_bytes()),
    );
    out.extend(label.ownership.iter().map(|owner| (owner * 127.0).round() as i8 as u8));
}

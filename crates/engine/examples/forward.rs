//! Times single evaluations on one thread: `forward NET SIZE fast|exact [SECONDS]`.
//!
//! It prints the mean and the least milliseconds for one, features included.

use std::env;
use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use ponnuki_engine::{Evaluator, Net, Query};
use ponnuki_rules::{Move, Position, Rules, Size};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [net, size, precision, rest @ ..] = arguments.as_slice() else {
        return Err("usage: forward NET SIZE fast|exact [SECONDS]".into());
    };
    let budget =
        Duration::try_from_secs_f32(rest.first().map_or(Ok(2.0), |seconds| seconds.parse())?)?;
    let size: Size = size.parse()?;
    let mut evaluator = Evaluator::new(&Net::load(Path::new(net), precision.parse()?)?);
    let mut position = Position::empty(size, Rules::CHINESE, Rules::CHINESE.komi());
    let (start, mut least, mut count) = (Instant::now(), Duration::MAX, 0);
    while start.elapsed() < budget {
        let began = Instant::now();
        let policy = &evaluator.evaluate(&position, &Query::default()).policy;
        least = least.min(began.elapsed());
        count += 1;
        // The net plays on, so that the features see real positions.
        let best =
            size.points().max_by(|&a, &b| policy[size.index(a)].total_cmp(&policy[size.index(b)]));
        if position.play(best.map_or(Move::Pass, Move::Play)).is_err()
            || position.turns().len() > size.area() * 2 / 3
        {
            position = Position::new(*position.setup());
        }
    }
    println!(
        "{:.3} {:.3}",
        start.elapsed().as_secs_f64() * 1e3 / f64::from(count),
        least.as_secs_f64() * 1e3
    );
    Ok(())
}

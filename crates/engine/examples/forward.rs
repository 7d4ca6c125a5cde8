//! Times single evaluations on one thread: `forward NET SIZE fast|exact [SECONDS]`.
//!
//! It prints the mean and the least milliseconds for one, features included.

use std::env;
use std::error::Error;
use std::path::Path;
use std::time::Duration;

use ponnuki_engine::{Evaluator, Net};
use ponnuki_rules::Size;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [net, size, precision, rest @ ..] = arguments.as_slice() else {
        return Err("usage: forward NET SIZE fast|exact [SECONDS]".into());
    };
    let budget =
        Duration::try_from_secs_f32(rest.first().map_or(Ok(2.0), |seconds| seconds.parse())?)?;
    let size: Size = size.parse()?;
    let mut evaluator = Evaluator::new(&Net::load(Path::new(net), precision.parse()?)?);
    let [mean, least] = evaluator.time_own_game(size, budget).map(|time| time.as_secs_f64() * 1e3);
    println!("{mean:.3} {least:.3}");
    Ok(())
}

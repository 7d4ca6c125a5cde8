//! The time commands. The engine also runs the clocks itself, since some controllers never do.

use std::time::Duration;

use ponnuki_rules::{ByColour, Clock, Colour, TimeControl};

use super::Session;
use super::request::{Failure, Reply, Words, syntax_error};

pub(super) const SYSTEMS: &str = "none absolute byoyomi canadian fischer fischer-capped";

impl Session<'_> {
    pub(super) fn reset_clocks(&mut self) {
        self.set_control(self.clocks.map(|clocks| clocks.black.control()));
    }

    fn set_control(&mut self, control: Option<TimeControl>) {
        self.clocks = control.map(|control| ByColour::from_fn(|_| Clock::new(control)));
    }

    pub(super) fn charge(&mut self, colour: Colour, elapsed: Duration) {
        let Some(clocks) = &mut self.clocks else { return };
        let clock = clocks[colour].after_move(elapsed);
        // Only the controller can end a game on time. If it doesn't, play goes on in overtime.
        clocks[colour] = match clock.control() {
            _ if !clock.is_out() => clock,
            TimeControl::Fischer { increment, .. } => clock.with_time_left(increment, 0),
            _ => clock.with_time_left(Duration::ZERO, 0),
        };
    }
}

pub(super) fn time_settings(session: &mut Session, mut words: Words) -> Reply {
    let control = canadian(&mut words)?;
    words.end()?;
    session.set_control(control);
    Ok(String::new())
}

pub(super) fn named_time_settings(session: &mut Session, mut words: Words) -> Reply {
    let control = match words.word("a time system")?.to_ascii_lowercase().as_str() {
        "none" => None,
        "absolute" => absolute(words.seconds()?),
        "canadian" => canadian(&mut words)?,
        "byoyomi" => {
            match (words.seconds()?, words.seconds()?, words.parse("a number of periods")?) {
                (main, Duration::ZERO, _) | (main, _, 0) => absolute(main),
                (main, period, periods) => Some(TimeControl::ByoYomi { main, period, periods }),
            }
        }
        "fischer" => {
            let (main, increment) = (words.seconds()?, words.seconds()?);
            Some(TimeControl::Fischer { main, increment, cap: None })
        }
        "fischer-capped" => {
            let (main, increment) = (words.seconds()?, words.seconds()?);
            // A negative limit is none. The most for one move is kept by capping what is in hand.
            let limits = [words.seconds()?, words.seconds()?];
            let cap = limits.into_iter().filter(|limit| !limit.is_zero()).min();
            Some(TimeControl::Fischer { main: cap.unwrap_or(main).min(main), increment, cap })
        }
        _ => return Err(syntax_error(format_args!("the time systems are: {SYSTEMS}"))),
    };
    words.end()?;
    session.set_control(control);
    Ok(String::new())
}

pub(super) fn time_left(session: &mut Session, mut words: Words) -> Reply {
    let (colour, time) = (words.colour()?, words.seconds()?);
    let count = words.parse("a number of stones or periods")?;
    words.end()?;
    if session.clocks.is_none() {
        session.set_control(match count {
            0 => absolute(time),
            stones => Some(TimeControl::Canadian { main: Duration::ZERO, period: time, stones }),
        });
    }
    if let Some(clocks) = &mut session.clocks {
        let time = match clocks[colour].control() {
            TimeControl::Fischer { cap: Some(cap), .. } => time.min(cap),
            _ => time,
        };
        clocks[colour] = clocks[colour].with_time_left(time, count);
    }
    Ok(String::new())
}

fn absolute(main: Duration) -> Option<TimeControl> {
    (!main.is_zero()).then_some(TimeControl::Absolute { main })
}

/// GTP's own system, in which a period for no stones means no limit.
fn canadian(words: &mut Words) -> Result<Option<TimeControl>, Failure> {
    Ok(match (words.seconds()?, words.seconds()?, words.parse("a number of stones")?) {
        (main, Duration::ZERO, _) => absolute(main),
        (_, _, 0) => None,
        (main, period, stones) => Some(TimeControl::Canadian { main, period, stones }),
    })
}

//! Telling an engine about the board, the rules and the clocks.

use std::time::Duration;

use ponnuki_rules::{
    ByColour, Clock, Colour, Compensation, Counting, Position, Rules, Setup, TimeControl,
};

use super::{EngineError, GtpEngine, colour_name, optional};
use crate::kata_rules;

impl GtpEngine {
    /// Brings the engine's board to this position, starting the engine if need be.
    pub fn show(
        &mut self,
        position: &Position,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<(), EngineError> {
        self.start(cancelled)?;
        let leads_here = |shown: &Position| {
            shown.setup() == position.setup() && position.turns().starts_with(shown.turns())
        };
        let known = self.shown.take().filter(leads_here).map(|shown| shown.turns().len());
        if known.is_none() {
            self.set_up(position.setup(), cancelled)?;
        }
        for turn in &position.turns()[known.unwrap_or(0)..] {
            let vertex = position.size().move_name(turn.play);
            self.send(&format!("play {} {vertex}", colour_name(turn.colour)), cancelled)?;
        }
        self.shown = Some(position.clone());
        Ok(())
    }

    fn set_up(&mut self, setup: &Setup, cancelled: &dyn Fn() -> bool) -> Result<(), EngineError> {
        let size = setup.board.size();
        let resize = match (size.width(), size.height()) {
            (width, height) if width == height => format!("boardsize {width}"),
            // Never `boardsize W H`, whose height some engines would silently ignore.
            (width, height) => format!("rectangular_boardsize {width} {height}"),
        };
        self.send(&resize, cancelled)?;
        self.send("clear_board", cancelled)?;
        if self.knows("kata-set-rules") {
            optional(
                self.send(
                    &format!("kata-set-rules {}", kata_rules::to_json(setup.rules)),
                    cancelled,
                ),
            )?;
        } else if self.knows("kgs-rules") {
            optional(self.send(&format!("kgs-rules {}", kgs_rules(setup.rules)), cancelled))?;
        }
        self.send(&format!("komi {}", setup.komi), cancelled)?;

        let vertices = |colour| setup.board.stones(colour).iter().map(|point| size.vertex(point));
        let all_handicap = setup.handicap >= 2
            && setup.board.stones(Colour::Black).len() == setup.handicap
            && setup.board.stones(Colour::White).is_empty();
        if all_handicap && self.knows("set_free_handicap") {
            let stones = vertices(Colour::Black).collect::<Vec<_>>().join(" ");
            return self.send(&format!("set_free_handicap {stones}"), cancelled).map(drop);
        }
        for colour in Colour::BOTH {
            for vertex in vertices(colour) {
                self.send(&format!("play {} {vertex}", colour_name(colour)), cancelled)?;
            }
        }
        Ok(())
    }

    pub(super) fn tell_time(
        &mut self,
        clocks: Option<ByColour<Clock>>,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<(), EngineError> {
        let control = clocks.map(|clocks| clocks.black.control());
        if control != self.time_control {
            optional(self.send(&self.time_settings(control), cancelled))?;
            self.time_control = control;
        }
        let Some(clocks) = clocks else { return Ok(()) };
        for colour in Colour::BOTH {
            let (time, count) = match (clocks[colour].control(), clocks[colour].time_left()) {
                // In plain GTP the count is stones, and a byo-yomi period is for one.
                (TimeControl::ByoYomi { .. }, (time, count))
                    if !self.knows("kgs-time_settings") =>
                {
                    (time, count.min(1))
                }
                (_, left) => left,
            };
            let command = format!("time_left {} {} {count}", colour_name(colour), time.as_secs());
            optional(self.send(&command, cancelled))?;
        }
        Ok(())
    }

    /// The command that comes nearest to this time control, of those that the engine knows.
    fn time_settings(&self, control: Option<TimeControl>) -> String {
        let Some(control) = control else { return "time_settings 0 1 0".into() };
        let main = control.main().as_secs();
        let whole = |period: Duration| period.as_secs().max(1);
        match control {
            TimeControl::Fischer { main, increment, .. } if self.knows("kata-time_settings") => {
                let (main, increment) = (main.as_secs_f64(), increment.as_secs_f64());
                format!("kata-time_settings fischer {main} {increment}")
            }
            TimeControl::ByoYomi { period, periods, .. } if self.knows("kgs-time_settings") => {
                format!("kgs-time_settings byoyomi {main} {} {periods}", whole(period))
            }
            TimeControl::ByoYomi { period, .. } => {
                format!("time_settings {main} {} 1", whole(period))
            }
            TimeControl::Canadian { period, stones, .. } => {
                format!("time_settings {main} {} {stones}", whole(period))
            }
            // Increments reach such an engine through `time_left`.
            TimeControl::Absolute { .. } | TimeControl::Fischer { .. } => {
                format!("time_settings {} 0 0", main.max(1))
            }
        }
    }
}

/// The nearest of KGS's four rule sets.
fn kgs_rules(rules: Rules) -> &'static str {
    match rules {
        Rules { counting: Counting::Territory, .. } => "japanese",
        Rules { suicide: true, .. } => "new_zealand",
        Rules { compensation: Compensation::PerStoneAfterFirst, .. } => "aga",
        _ => "chinese",
    }
}

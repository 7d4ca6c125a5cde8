//! What the table says: the status, the advice and the news.

use ponnuki_rules::{
    Colour, Counting, DeadStones, Margin, Move, Point, PointSet, Rules, SmallEnding, SmallGame,
    Variant,
};

use crate::bowls::Bowls;
use crate::diagram::point_name;
use crate::table::Marks;
use crate::{CountView, Ending, Event, Mode, Outcome, Phase, Table, Task, Viewer};

/// `1 stone`, `2 stones`.
pub(crate) fn stones(number: usize) -> String {
    format!("{number} stone{}", if number == 1 { "" } else { "s" })
}

/// `Black wins by 3.5 points.`, with any verb.
pub(crate) fn counted(margin: Margin, verb: &str) -> String {
    let points = margin.black_lead().abs();
    let plural = if points == 1.0 { "" } else { "s" };
    match margin.winner() {
        Some(winner) => format!("{winner} {verb} by {points} point{plural}."),
        None => "It is a tie.".to_owned(),
    }
}

impl Table {
    pub(crate) fn name(&self, point: Point) -> String {
        point_name(self.game.board().size(), point, self.settings.column_i)
    }

    pub(crate) fn speaker(&self, colour: Colour) -> String {
        let name = self.player(colour).name;
        if name.is_empty() { colour.to_string() } else { name }
    }

    pub(crate) fn terms(&self) -> String {
        let (setup, size) = (self.game.setup(), self.game.board().size());
        let rules = match (self.settings.variant, setup.rules.name().and_then(Rules::title_of)) {
            (Variant::Small(SmallGame::Capture), _) => return format!("{size}, capture Go"),
            (Variant::Small(SmallGame::GoBang), _) => return format!("{size}, Go-Bang"),
            (Variant::Go, Some(title)) => title,
            (Variant::Go, None) if setup.rules.counting == Counting::Area => "area",
            (Variant::Go, None) => "territory",
        };
        let handicap = match setup.handicap {
            0 => String::new(),
            number => format!(", handicap {number}"),
        };
        format!("{size}, {rules}, komi {}{handicap}", setup.komi)
    }

    pub(crate) fn status(&self, viewer: Viewer) -> String {
        match (self.phase, self.outcome) {
            (_, Some(outcome)) => self.result(outcome),
            (Phase::Handicap, _) => match self.handicap.wanted {
                Some(wanted) => {
                    let left = wanted.saturating_sub(self.handicap.stones.len());
                    format!("Black has {} to place, while White passes.", stones(left))
                }
                None => "Select points to add or remove handicap stones, then start.".to_owned(),
            },
            (Phase::Demonstration, _) => "Demonstration: set stones of either colour.".to_owned(),
            (Phase::Counting, _) => self.counting_status(viewer),
            _ => self.playing_status(viewer),
        }
    }

    fn playing_status(&self, viewer: Viewer) -> String {
        let colour = self.game.to_move();
        let alone = self.acts_for(viewer, colour) && !self.acts_for(viewer, colour.opponent());
        match (self.undo_asked, self.task()) {
            (Some(asker), _) if self.must_answer(viewer) => {
                format!("{asker} asks to take back a move. Accept, or play on.")
            }
            (Some(asker), _) => format!("{asker} has asked to take back a move."),
            (_, Some(_)) if self.hint_due => format!("Finding a move for {colour}..."),
            (_, Some(_)) => format!("{colour} is thinking..."),
            _ if alone => format!("{colour} to play: your move."),
            _ => format!("{colour} to play."),
        }
    }

    fn counting_status(&self, viewer: Viewer) -> String {
        if self.task() == Some(Task::DeadStones) {
            return "Looking for dead stones...".to_owned();
        }
        let standing = self.margin(self.marks.dead).map(|margin| counted(margin, "leads"));
        let accepted = Colour::BOTH.into_iter().find(|&colour| self.marks.accepted[colour]);
        let next = match accepted.map(Colour::opponent) {
            Some(other) if self.acts_for(viewer, other) => format!("Does {other} accept too?"),
            Some(other) => format!("Waiting for {other} to accept."),
            None if self.settings.rules.dead_stones == DeadStones::MustCapture => {
                "Accept the count, or play on.".to_owned()
            }
            None => "Mark the dead stones, then accept.".to_owned(),
        };
        format!("{} {next}", standing.unwrap_or_default())
    }

    fn result(&self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Counted(margin) => counted(margin, "wins"),
            Outcome::Resignation(winner) => format!("{winner} wins by resignation."),
            Outcome::Time(winner) => format!("{winner} wins on time."),
            Outcome::Won(winner) => match self.game.small().and_then(|small| small.ending()) {
                Some(SmallEnding::Row(..)) => format!("{winner} wins with five in a row."),
                Some(SmallEnding::Capture(..)) => format!("{winner} wins with the first capture."),
                _ => format!("{winner} wins: {} has no move left.", winner.opponent()),
            },
            Outcome::Drawn => "The board is full. It is a draw.".to_owned(),
        }
    }

    pub(crate) fn advice(&self, count: Option<&CountView>, bowls: &Bowls) -> Vec<String> {
        let mut advice = count.map(|count| self.count_advice(count)).unwrap_or_default();
        if self.phase != Phase::Playing {
            return advice;
        }
        if let Some(retired) = self.retired() {
            let other = retired.opponent();
            advice.push(format!("{retired} has passed; {other} may play on until satisfied."));
        } else if self.settings.ending == Ending::OnRequest && self.passes_in_a_row() >= 2 {
            advice.push("Both have passed. Start the count when you are ready.".to_owned());
        } else if self.looks_finished() {
            advice.push("Every border is closed: the game looks finished. Count it?".to_owned());
        }
        if bowls.exchanged && self.settings.edition.switches().bowls {
            advice.push("Prisoners were exchanged to refill a bowl; the score stands.".to_owned());
        }
        advice
    }

    fn count_advice(&self, count: &CountView) -> Vec<String> {
        let mut advice = Vec::new();
        if !count.shared.is_empty() {
            let sum = count.sides[0].total + count.sides[1].total;
            let area = self.game.board().size().area();
            advice.push(format!(
                "The totals add up to {sum} on {area} points: the game is unfinished. \
                 The marked regions count for both."
            ));
        } else if !count.open.is_empty() {
            let remedy = match self.settings.rules.dead_stones {
                DeadStones::Agreed if self.phase == Phase::Counting => {
                    "Mark any dead stones among them, or play on to close it."
                }
                _ => "Play on to close it.",
            };
            advice.push(format!(
                "A border is still open, so {} marked points count for nobody. {remedy}",
                count.open.len()
            ));
        }
        if self.settings.rules.dead_stones == DeadStones::MustCapture {
            advice.push("Every stone counts as alive: capture dead stones first.".to_owned());
        }
        advice
    }

    /// An event that has just been applied, in words.
    pub(crate) fn tell(&self, event: &Event, marks_before: Marks) -> Option<String> {
        Some(match event {
            Event::Placing { stones, .. } if stones.is_empty() => return None,
            Event::Placing { stones, .. } => format!("Handicap: {}.", self.names(stones.clone())),
            Event::Started => format!("{} opens.", self.game.to_move()),
            Event::StoneSet { point, stone: None } => format!("{} is empty.", self.name(*point)),
            Event::StoneSet { point, stone: Some(colour) } => {
                format!("{colour} stone on {}.", self.name(*point))
            }
            Event::Played { .. } => self.tell_move()?,
            Event::UndoDeclined => "The move stands.".to_owned(),
            Event::TakenBack(1) => "One move is taken back.".to_owned(),
            Event::TakenBack(moves) => format!("{moves} moves are taken back."),
            Event::ModeChanged(Mode::Manual) => "Manual mode: two people play.".to_owned(),
            Event::ModeChanged(Mode::Auto) => "The computer plays both sides.".to_owned(),
            Event::ModeChanged(Mode::Computer(colour)) => format!("The computer plays {colour}."),
            Event::LevelChanged(level) => format!("Level {level}."),
            Event::SidesSwitched => "The players have switched sides.".to_owned(),
            Event::CountBegan => "Play stops for the count.".to_owned(),
            Event::Marked(dead) => self.tell_marks(*dead, marks_before),
            Event::Accepted(colour) => format!("{colour} accepts."),
            Event::Resumed => "Play goes on.".to_owned(),
            Event::Finished(Outcome::Resignation(winner)) => {
                format!("{} resigns.", winner.opponent())
            }
            Event::Said { by, text } => format!("{}: {text}", self.speaker(*by)),
            // The status says these.
            Event::Arranged(_) | Event::DemonstrationBegan | Event::UndoAsked(_) => return None,
            Event::Hinted | Event::Finished(_) => return None,
        })
    }

    fn tell_move(&self) -> Option<String> {
        let played =
            self.game.moves().last().filter(|_| self.moves_to_undo(|_| true) == Some(1))?;
        let Move::Play(point) = played.play else {
            return Some(format!("{} passes.", played.colour));
        };
        let effect = match (played.taken, played.lost) {
            (0, 0) => String::new(),
            (0, lost) => format!(" and loses {}", stones(lost)),
            (taken, _) => format!(" and captures {}", stones(taken)),
        };
        let atari = if self.left_in_atari().is_empty() { "" } else { " Atari." };
        Some(format!("{} plays {}{effect}.{atari}", played.colour, self.name(point)))
    }

    fn tell_marks(&self, dead: PointSet, before: Marks) -> String {
        let (proposed, before) = (before.proposal_due && before.dead.is_empty(), before.dead);
        let mut news = match (dead - before, before - dead) {
            (died, _) if !died.is_empty() => format!("Marked dead: {}.", self.names(died.iter())),
            (_, lives) if !lives.is_empty() => {
                format!("Marked alive: {}.", self.names(lives.iter()))
            }
            _ if dead.is_empty() => "No stone is marked dead.".to_owned(),
            _ => "The marks stand.".to_owned(),
        };
        let winner = |dead| self.margin(dead).and_then(Margin::winner);
        // A first proposal changes no result that anyone has been shown.
        if !proposed && winner(dead) != winner(before) {
            news += " That changes the winner.";
        }
        news
    }

    fn names(&self, points: impl IntoIterator<Item = Point>) -> String {
        points.into_iter().map(|point| self.name(point)).collect::<Vec<_>>().join(" ")
    }
}

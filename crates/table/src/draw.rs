//! Makes a [`View`] of the table.

use std::time::Duration;

use ponnuki_rules::{Colour, PointSet, SmallEnding};

use crate::bowls::Bowls;
use crate::{
    Action, ClockView, Diagram, Mode, MoveView, OutcomeView, Phase, PlayerView, Spot, Table, View,
    Viewer,
};

impl Table {
    /// The game as `viewer` sees it at this moment.
    pub fn view(&self, viewer: Viewer, now: Duration) -> View {
        let permitted = |action: &Action| self.permit(viewer, *action).is_ok();
        let allowed: Vec<Action> = Action::JUDGED.into_iter().filter(permitted).collect();
        let may_select = allowed.contains(&Action::Select);
        let playing = self.phase == Phase::Playing;
        let ko = self.game.go().and_then(|position| position.ko()).filter(|_| playing);
        let atari = if playing { self.left_in_atari() } else { PointSet::EMPTY };
        let bowls = Bowls::after(&self.game);
        let count = self.shows_count().then(|| self.full_count()).flatten();
        let in_turn = playing || self.phase == Phase::Handicap;
        View {
            edition: self.settings.edition,
            game: self.settings.variant.to_string(),
            terms: self.terms(),
            phase: self.phase,
            board: Diagram::new(self.game.board(), self.settings.column_i),
            move_number: self.move_number(),
            last_move: self.last_move(),
            to_move: in_turn.then(|| self.colour_in_turn().into()),
            ko: ko.map(Spot::from),
            atari: Spot::all(atari),
            legal: if may_select { Spot::all(self.selectable()) } else { Vec::new() },
            ghost: self.ghost().filter(|_| may_select).map(Into::into),
            allowed,
            players: Colour::BOTH.map(|colour| self.player_view(colour, viewer, &bowls, now)),
            level: self.level.clone(),
            computer_busy: self.task().is_some(),
            indicators: self.indicators(ko.is_some(), !atari.is_empty()),
            status: self.status(viewer),
            advice: self.advice(count.as_ref(), &bowls),
            news: self.news.clone(),
            running_count: if count.is_none() { self.running_count() } else { None },
            count,
            outcome: self.outcome_view(),
            rated: self.is_rated(),
            messages: self.messages.clone(),
            offer: None,
            trouble: None,
            number: None,
        }
    }

    /// The faces of Black's clock and White's, in a timed game.
    pub fn clock_views(&self, now: Duration) -> Option<[ClockView; 2]> {
        Some([self.clock_view(Colour::Black, now)?, self.clock_view(Colour::White, now)?])
    }

    fn clock_view(&self, colour: Colour, now: Duration) -> Option<ClockView> {
        let clock = self.clock(colour, now)?;
        Some(ClockView {
            face: clock.to_string(),
            milliseconds: clock.time_left().0.as_millis() as u64,
            running: self.clocks.as_ref()?.is_running() && colour == self.game.to_move(),
        })
    }

    fn player_view(
        &self,
        colour: Colour,
        viewer: Viewer,
        bowls: &Bowls,
        now: Duration,
    ) -> PlayerView {
        let player = self.player(colour);
        PlayerView {
            side: colour.into(),
            name: player.name,
            rank: player.rank.map(|rank| rank.to_string()),
            you: self.own_colour(viewer) == Some(colour),
            computer: self.mode.is_computer(colour),
            prisoners: self.game.prisoners()[colour],
            bowl: bowls.left[colour],
            lid: bowls.lid[colour],
            clock: self.clock_view(colour, now),
            accepted: self.marks.accepted[colour],
        }
    }

    fn last_move(&self) -> Option<MoveView> {
        // A retired side's passes are made for it, and are no news.
        let back = self.moves_to_undo(|_| true)?;
        let played = self.game.moves()[self.move_number() - back];
        let name = played.play.point().map_or("pass".to_owned(), |point| self.name(point));
        Some(MoveView {
            side: played.colour.into(),
            at: played.play.point().map(Spot::from),
            captured: played.taken,
            text: format!("{} {name}", played.colour),
        })
    }

    fn selectable(&self) -> PointSet {
        match self.phase {
            Phase::Playing => self.game.legal_points(),
            Phase::Counting => self.game.board().occupied(),
            _ => PointSet::all(self.game.board().size()),
        }
    }

    fn ghost(&self) -> Option<Colour> {
        match self.phase {
            Phase::Handicap => Some(Colour::Black),
            Phase::Playing | Phase::Demonstration => Some(self.game.to_move()),
            Phase::Counting | Phase::Finished => None,
        }
    }

    /// The chains at or beside the last move that have one liberty.
    pub(crate) fn left_in_atari(&self) -> PointSet {
        let last = self.game.moves().last().and_then(|played| played.play.point());
        let Some(point) = last.filter(|_| self.captures()) else { return PointSet::EMPTY };
        let board = self.game.board();
        let chains = board.size().neighbours(point).chain([point]).map(|near| board.chain(near));
        chains.filter(|chain| board.liberties(chain).len() == 1).collect()
    }

    fn indicators(&self, ko: bool, atari: bool) -> Vec<String> {
        let gap = if self.level.starts_with(|c: char| c.is_ascii_digit()) { "" } else { " " };
        let lit = [
            (self.mode == Mode::Manual, "M"),
            (self.mode == Mode::Auto, "A"),
            (ko, "ko"),
            (atari, "atari"),
        ];
        let lit = lit.into_iter().filter(|(on, _)| *on).map(|(_, name)| name.to_owned());
        std::iter::once(format!("Lv{gap}{}", self.level)).chain(lit).collect()
    }

    fn outcome_view(&self) -> Option<OutcomeView> {
        let outcome = self.outcome?;
        let decisive = match self.game.small().and_then(|small| small.ending()) {
            Some(SmallEnding::Row(_, stones) | SmallEnding::Capture(_, stones)) => stones,
            _ => PointSet::EMPTY,
        };
        Some(OutcomeView {
            winner: outcome.winner().map(Into::into),
            result: outcome.to_string(),
            decisive: Spot::all(decisive),
        })
    }
}

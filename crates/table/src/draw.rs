//! Makes a [`View`] of the table.

use std::time::Duration;

use ponnuki_rules::{Colour, PointSet, SmallEnding};
use ponnuki_words::{Language, table as words};

use crate::bowls::Bowls;
use crate::series::shown_name;
use crate::{
    Action, BoardView, ChatMessage, ClockView, Mode, MoveView, OpenQuestion, OutcomeView, Phase,
    PlayerView, QuestionKind, Side, Spot, Table, View, Viewer,
};

impl Table {
    /// The game as `viewer` sees it at this moment, in English.
    pub fn view(&self, viewer: Viewer, now: Duration) -> View {
        self.view_in(viewer, now, Language::ENGLISH)
    }

    /// The game as `viewer` sees it at this moment, in `language`.
    pub fn view_in(&self, viewer: Viewer, now: Duration, language: Language) -> View {
        let is_listed = |it: &Action| !it.is_boards_own() && self.permit(viewer, *it).is_ok();
        let allowed: Vec<Action> = Action::ALL.iter().copied().filter(is_listed).collect();
        let may_select = allowed.contains(&Action::Select);
        let playing = self.phase == Phase::Playing;
        let ko = self.game.go().and_then(|position| position.ko()).filter(|_| playing);
        let atari = if playing { self.left_in_atari() } else { PointSet::EMPTY };
        let bowls = Bowls::after(&self.game);
        let count = self.shows_count().then(|| self.full_count(language)).flatten();
        let in_turn = playing || self.phase == Phase::Handicap;
        let count_offer = self.count_offer();
        let advice = self.advice(count.as_ref(), count_offer.clone(), &bowls);
        let alerts =
            [ko.map(|_| words::indicator_ko()), (!atari.is_empty()).then(words::indicator_atari)];
        let alerts: Vec<String> = alerts.iter().flatten().map(|it| it.text(language)).collect();
        let mut view = View {
            edition: self.settings.edition,
            game: self.settings.variant.to_string(),
            terms: self.terms().text(language),
            phase: self.phase,
            board: BoardView::new(self.game.board(), self.settings.column_i),
            move_number: self.move_number(),
            last_move: self.last_move(language),
            to_move: in_turn.then(|| self.colour_in_turn().into()),
            ko: ko.map(Spot::from),
            atari: Spot::all(atari),
            legal: if may_select { Spot::all(self.selectable()) } else { Vec::new() },
            ghost: self.ghost().filter(|_| may_select).map(Into::into),
            allowed,
            players: Colour::BOTH
                .map(|colour| self.player_view(colour, viewer, &bowls, now, language)),
            level: self.level.clone(),
            computer_busy: self.task().is_some(),
            indicators: self.indicators(language).chain(alerts.iter().cloned()).collect(),
            status: String::new(),
            advice: advice.iter().map(|it| it.text(language)).collect(),
            news: self.news.iter().map(|it| it.text(language)).collect(),
            running_count: if count.is_none() { self.running_count(language) } else { None },
            count,
            outcome: self.outcome_view(),
            rated: self.is_rated(),
            messages: self.messages.iter().map(|it| signed(it, language)).collect(),
            offer: None,
            trouble: None,
            number: None,
            own_board: viewer == Viewer::Board,
            your_turn: playing && may_select,
            acts_for: self.next_colour(viewer).map(Into::into),
            question: (self.undo_asked)
                .map(|_| OpenQuestion::new(QuestionKind::Undo, self.must_answer(viewer))),
            called_back: false,
            unstored: false,
            status_parts: Vec::new(),
            alerts,
            coached: false,
            computer_stalled: false,
            awaits_player: false,
            moves: self.listed_moves(),
            suggests_count: count_offer.is_some(),
        };
        view.set_status(self.status(viewer), language);
        view
    }

    /// Black's clock and White's, in a timed game.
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
        language: Language,
    ) -> PlayerView {
        let player = self.player(colour);
        PlayerView {
            side: colour.into(),
            name: shown_name(&player.name).text(language),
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

    fn last_move(&self, language: Language) -> Option<MoveView> {
        // The automatic passes of a side that has passed out of the game are skipped.
        let back = self.moves_to_undo(|_| true)?;
        let played = self.game.moves()[self.move_number() - back];
        let side = Side::from(played.colour);
        let text = match played.play.point() {
            Some(point) => words::move_at(side, self.name(point)),
            None => words::move_pass(side),
        };
        Some(MoveView {
            side,
            at: played.play.point().map(Spot::from),
            captured: played.taken,
            text: text.text(language),
        })
    }

    fn listed_moves(&self) -> String {
        let mut list = String::new();
        for played in self.game.moves() {
            list.extend((!list.is_empty()).then_some(' '));
            list.push(played.colour.letter());
            list.extend(played.play.point().map(|point| self.name(point)));
        }
        list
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

    fn indicators(&self, language: Language) -> impl Iterator<Item = String> {
        let level = match self.level.starts_with(|c: char| c.is_ascii_digit()) {
            true => words::indicator_level(&self.level),
            false => words::indicator_named_level(&self.level),
        };
        let lit = [
            Some(level),
            (self.mode == Mode::Manual).then(words::indicator_manual),
            (self.mode == Mode::Auto).then(words::indicator_auto),
        ];
        lit.into_iter().flatten().map(move |indicator| indicator.text(language))
    }

    fn outcome_view(&self) -> Option<OutcomeView> {
        let outcome = self.outcome?;
        let decisive = match self.game.small().and_then(|small| small.ending()) {
            Some(SmallEnding::Row(_, stones) | SmallEnding::Capture(_, stones)) => stones,
            _ => PointSet::EMPTY,
        };
        Some(OutcomeView {
            winner: outcome.winner().map(Into::into),
            result: self.result()?,
            decisive: Spot::all(decisive),
        })
    }
}

/// A chat message, with its sender's colour in place of a missing name.
fn signed(message: &ChatMessage, language: Language) -> ChatMessage {
    let name =
        if message.name.is_empty() { message.side.message() } else { shown_name(&message.name) };
    ChatMessage { name: name.text(language), ..message.clone() }
}

//! Chooses the messages for the table's status, advice and news. `table.ftl` has their text.

use ponnuki_rules::{
    Colour, Counting, DeadStones, Margin, Move, Point, PointSet, SmallEnding, SmallGame, Variant,
};
use ponnuki_words::{Message, list, sentences, table as words, verbatim};

use crate::board_view::point_name;
use crate::bowls::Bowls;
use crate::series::shown_name;
use crate::table::Marks;
use crate::{CountView, Ending, Event, Mode, Outcome, Phase, Side, Table, Task, Viewer};

pub(crate) fn side(colour: Colour) -> Message {
    Side::from(colour).message()
}

/// `Black wins by 3.5 points.`
pub(crate) fn counted_result(margin: Margin) -> Message {
    let wins = |winner| words::wins(side(winner), margin.black_lead().abs());
    margin.winner().map_or_else(words::tie, wins)
}

/// `Black leads by 3.5 points.`
fn counted_lead(margin: Margin) -> Message {
    let leads = |leader| words::leads(side(leader), margin.black_lead().abs());
    margin.winner().map_or_else(words::tie, leads)
}

impl Table {
    pub(crate) fn name(&self, point: Point) -> String {
        point_name(self.game.board().size(), point, self.settings.column_i)
    }

    /// The name of whoever holds a colour, or that colour if they have no name.
    pub fn player_name(&self, colour: Colour) -> Message {
        let name = self.player(colour).name;
        if name.is_empty() { side(colour) } else { shown_name(&name) }
    }

    /// The terms in a line, such as `9x9, Chinese, komi 7.5`.
    pub fn terms(&self) -> Message {
        let (setup, size) = (self.game.setup(), verbatim(self.game.board().size().to_string()));
        let rules = match (self.settings.variant, setup.rules.name()) {
            (Variant::Small(SmallGame::Capture), _) => return list([size, words::capture_go()]),
            (Variant::Small(SmallGame::GoBang), _) => return list([size, words::go_bang()]),
            (Variant::Go, Some(name)) => words::rules(name),
            (Variant::Go, None) if setup.rules.counting == Counting::Area => words::area_rules(),
            (Variant::Go, None) => words::territory_rules(),
        };
        let handicap = (setup.handicap > 0).then(|| words::handicap(setup.handicap));
        list([size, rules, words::komi(setup.komi.to_string())].into_iter().chain(handicap))
    }

    /// What the table is waiting for, or the result, in one or two sentences.
    pub(crate) fn status(&self, viewer: Viewer) -> Vec<Message> {
        match (self.phase, self.outcome) {
            (_, Some(outcome)) => self.result_sentences(outcome),
            (Phase::Handicap, _) => vec![match self.handicap.wanted {
                Some(all) => words::handicap_left(all.saturating_sub(self.handicap.stones.len())),
                None => words::choose_handicap(),
            }],
            (Phase::Demonstration, _) => vec![words::demonstration()],
            (Phase::Counting, _) => self.counting_status(viewer),
            _ => self.playing_status(viewer),
        }
    }

    fn playing_status(&self, viewer: Viewer) -> Vec<Message> {
        let colour = self.game.to_move();
        let alone = self.acts_for(viewer, colour) && !self.acts_for(viewer, colour.opponent());
        match (self.undo_asked, self.task()) {
            (Some(asker), _) if self.must_answer(viewer) => {
                vec![words::asks_to_undo(side(asker)), words::accept_or_play_on()]
            }
            (Some(asker), _) => vec![words::has_asked_to_undo(side(asker))],
            (_, Some(_)) if self.hint_due => vec![words::finding_hint(side(colour))],
            (_, Some(_)) => vec![words::thinking(side(colour))],
            _ if alone => vec![words::your_move(side(colour))],
            _ => vec![words::to_play(side(colour))],
        }
    }

    fn counting_status(&self, viewer: Viewer) -> Vec<Message> {
        if self.task() == Some(Task::DeadStones) {
            return vec![words::finding_dead_stones()];
        }
        let accepted = Colour::BOTH.into_iter().find(|&colour| self.marks.accepted[colour]);
        let next = match accepted.map(Colour::opponent) {
            Some(other) if self.acts_for(viewer, other) => words::accept_too(side(other)),
            Some(other) => words::waiting_to_accept(side(other)),
            None if self.settings.rules.dead_stones == DeadStones::MustCapture => {
                words::accept_count()
            }
            None => words::mark_dead_stones(),
        };
        self.margin(self.marks.dead).map(counted_lead).into_iter().chain([next]).collect()
    }

    fn result_sentences(&self, outcome: Outcome) -> Vec<Message> {
        match outcome {
            Outcome::Counted(margin) => vec![counted_result(margin)],
            Outcome::Resignation(winner) => vec![words::wins_by_resignation(side(winner))],
            Outcome::Time(winner) => vec![words::wins_on_time(side(winner))],
            Outcome::Won(winner) => vec![match self.game.small().and_then(|it| it.ending()) {
                Some(SmallEnding::Row(..)) => words::wins_with_row(side(winner)),
                Some(SmallEnding::Capture(..)) => words::wins_with_capture(side(winner)),
                None => words::won_on_real_board(side(winner)),
                _ => words::wins_with_no_move_left(side(winner), side(winner.opponent())),
            }],
            Outcome::Drawn if !self.was_drawn_by_a_move() => vec![words::no_result()],
            Outcome::Drawn if self.is_void() => vec![words::nobody_gave_way(), words::no_result()],
            Outcome::Drawn => vec![words::board_full(), words::draw()],
        }
    }

    /// Why it is time to start the count, if it is.
    pub(crate) fn count_offer(&self) -> Option<Message> {
        if self.phase != Phase::Playing || self.passed_out().is_some() {
            None
        } else if self.settings.ending == Ending::OnRequest && self.passes_in_a_row() >= 2 {
            Some(words::both_passed())
        } else {
            self.looks_finished().then(words::looks_finished)
        }
    }

    pub(crate) fn advice(
        &self,
        count: Option<&CountView>,
        count_offer: Option<Message>,
        bowls: &Bowls,
    ) -> Vec<Message> {
        let mut advice = count.map(|count| self.count_advice(count)).unwrap_or_default();
        if self.phase != Phase::Playing {
            return advice;
        }
        if let Some(colour) = self.passed_out() {
            advice.push(words::passed_out(side(colour), side(colour.opponent())));
        }
        advice.extend(count_offer);
        if bowls.exchanged && self.settings.edition.switches().bowls {
            advice.push(words::prisoners_exchanged());
        }
        advice
    }

    fn count_advice(&self, count: &CountView) -> Vec<Message> {
        let mut advice = Vec::new();
        if !count.shared.is_empty() {
            let sum = count.sides[0].total + count.sides[1].total;
            advice.push(words::shared_regions(sum, self.game.board().size().area()));
        } else if !count.open.is_empty() {
            let remedy = match self.settings.rules.dead_stones {
                DeadStones::Agreed if self.phase == Phase::Counting => words::mark_or_close(),
                _ => words::close_border(),
            };
            advice.push(sentences([words::open_border(count.open.len()), remedy]));
        }
        if self.settings.rules.dead_stones == DeadStones::MustCapture {
            advice.push(words::all_alive());
        }
        advice
    }

    /// The news of an event that has just been applied.
    pub(crate) fn tell(&self, event: &Event, marks_before: Marks) -> Option<Message> {
        Some(match event {
            Event::Placing { stones, .. } if stones.is_empty() => return None,
            Event::Placing { stones, .. } => words::handicap_placed(self.names(stones.clone())),
            Event::Started => words::opens(side(self.game.to_move())),
            Event::StoneSet { point, stone: None } => words::stone_lifted(self.name(*point)),
            Event::StoneSet { point, stone: Some(colour) } => {
                words::stone_set(side(*colour), self.name(*point))
            }
            Event::Played { .. } => self.tell_move()?,
            Event::UndoDeclined => words::undo_declined(),
            Event::TakenBack(moves) => words::taken_back(*moves),
            Event::ModeChanged(Mode::Manual) => words::manual_mode(),
            Event::ModeChanged(Mode::Auto) => words::auto_mode(),
            Event::ModeChanged(Mode::Computer(colour)) => words::computer_plays(side(*colour)),
            Event::LevelChanged(level) => words::level_changed(level),
            Event::SidesSwitched => words::sides_switched(),
            Event::CountBegan => words::count_began(),
            Event::Marked(dead) => self.tell_marks(*dead, marks_before),
            Event::Accepted(colour) => words::accepts(side(*colour)),
            Event::Resumed => words::resumed(),
            Event::Finished(Outcome::Resignation(winner)) => {
                words::resigns(side(winner.opponent()))
            }
            Event::Said { by, text } => words::said(self.player_name(*by), text),
            // The status already says these.
            Event::Arranged(_) | Event::DemonstrationBegan | Event::UndoAsked(_) => return None,
            Event::Hinted | Event::Finished(_) => return None,
        })
    }

    /// An automatic pass is not news.
    fn tell_move(&self) -> Option<Message> {
        let played =
            self.game.moves().last().filter(|_| self.moves_to_undo(|_| true) == Some(1))?;
        let side = side(played.colour);
        let Move::Play(point) = played.play else { return Some(words::passes(side)) };
        let news = match (played.taken, played.lost) {
            (0, 0) => words::plays(side, self.name(point)),
            (0, lost) => words::plays_and_loses(side, self.name(point), lost),
            (taken, _) => words::plays_and_captures(side, self.name(point), taken),
        };
        Some(if self.left_in_atari().is_empty() { news } else { sentences([news, words::atari()]) })
    }

    fn tell_marks(&self, dead: PointSet, before: Marks) -> Message {
        let (proposed, before) = (before.proposal_due && before.dead.is_empty(), before.dead);
        let news = match (dead - before, before - dead) {
            (died, _) if !died.is_empty() => words::marked_dead(self.names(died.iter())),
            (_, lives) if !lives.is_empty() => words::marked_alive(self.names(lives.iter())),
            _ if dead.is_empty() => words::none_marked(),
            _ => words::marks_stand(),
        };
        let winner = |dead| self.margin(dead).and_then(Margin::winner);
        // Nobody has been shown a winner before the computer's first proposal.
        let is_upset = !proposed && winner(dead) != winner(before);
        if is_upset { sentences([news, words::winner_changed()]) } else { news }
    }

    fn names(&self, points: impl IntoIterator<Item = Point>) -> String {
        points.into_iter().map(|point| self.name(point)).collect::<Vec<_>>().join(" ")
    }
}

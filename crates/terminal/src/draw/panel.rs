//! The text beside the board: the players, the count, advice, messages and comments.

use ponnuki_table::{Action, CountView, Edition, Phase, PlayerView, Side, View};
use ponnuki_wire::{ExplorerView, Shape, Shown, StudyView};
use ponnuki_words::{
    Argument, Message, editing, list, sentences, table, terminal as words, verbatim,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::learning;
use super::lines::{put, row, wrap};
use super::targets::{Target, Targets};
use crate::app::App;
use crate::text::{harmless, padding, width};
use crate::views::other_rules;
use crate::{analysis, explorer};

const MESSAGES_SHOWN: usize = 4;
const VARIATIONS_SHOWN: usize = 6;

struct Panel<'a> {
    app: &'a App,
    width: u16,
    lines: Vec<Line<'static>>,
}

pub(super) fn draw(buffer: &mut Buffer, area: Rect, app: &App, targets: &mut Targets) {
    let mut panel = Panel { app, width: area.width, lines: Vec::new() };
    match &app.shown {
        Shown::Game(view) => panel.game(view),
        Shown::Study(view) => panel.study(view),
        Shown::Learn(view) => panel.lines = learning::lines(view, app.look, area),
    }
    if let Some(view) = app.shown.lesson().filter(|view| !view.entries.is_empty()) {
        let listed = learning::least_rows_of_entries(view, area);
        let above = (panel.lines.len() as u16).min(area.height - listed);
        let below = Rect { y: area.y + above, height: area.height - above, ..area };
        learning::draw_entries(buffer, below, &view.entries, app, targets);
        panel.lines.truncate(above.into());
    }
    let (mut lines, height) = (panel.lines, usize::from(area.height));
    if lines.len() > height && !app.shown.is_study() {
        lines.retain(|line| line.width() > 0);
    }
    if lines.len() > height {
        let pages = lines.len().div_ceil(height - 1);
        let page = app.panel_page % pages;
        lines = lines.into_iter().skip(page * (height - 1)).take(height - 1).collect();
        let more = app.text(words::more(app.key_name(Action::More), page + 1, pages));
        let last_row = row(area, area.height - 1);
        put(buffer, last_row, &Line::styled(more, app.look.accent()));
        targets.add(last_row, Target::Action(Action::More));
    }
    for (down, line) in (0..).zip(&lines) {
        put(buffer, row(area, down), line);
    }
}

impl Panel<'_> {
    fn text(&mut self, text: impl Into<Argument>, style: Style) {
        self.lines.extend(wrap(&self.app.text(verbatim(text)), self.width, style));
    }

    fn paragraph(&mut self, text: impl Into<Argument>, style: Style) {
        self.lines.push(Line::default());
        self.text(text, style);
    }

    /// A glyph as it looks on the board.
    fn sample(&self, glyph: char, side: Side) -> Span<'static> {
        self.app.look.sample(glyph, side, self.app.shown.edition())
    }

    fn name_line(&mut self, side: Side, to_move: bool, star: &str, name: &str) {
        let look = self.app.look;
        let pointer = if to_move { look.glyph('▶', '>') } else { ' ' };
        let colour = self.app.text(side.message());
        let name = Span::raw(harmless(&format!(" {colour}{star}  {name}")));
        self.lines.push(Line::from(vec![
            Span::styled(format!("{pointer} "), look.accent()),
            self.sample(look.stone(side), side),
            if to_move { name.bold() } else { name },
        ]));
    }

    fn game(&mut self, view: &View) {
        let (app, look) = (self.app, self.app.look);
        let terms = [verbatim(&view.terms)].into_iter().chain(view.rated.then(words::rated));
        self.text(list(terms), Style::new().dim());
        self.lines.push(Line::default());
        view.players.iter().for_each(|player| self.player(player, view));
        if let Some(trouble) = &view.trouble {
            self.paragraph(trouble, look.alarm());
        }
        if view.unstored {
            self.text(words::save_elsewhere(app.key_name(Action::Type)), look.accent());
        }
        if let Some(offer) = &view.offer {
            let key = app.key_name(Action::Resume);
            self.paragraph(words::press_to_resume(offer, key), look.accent().bold());
        }
        if let Some(count) = &view.count {
            self.count(count, verbatim(""));
            self.legend(count);
        } else {
            let running = view.running_count.as_ref().filter(|_| app.switches.running_count);
            let is_crowded =
                running.is_some() || view.trouble.is_some() || !view.messages.is_empty();
            self.moves(if is_crowded { 1 } else { app.recent.len() });
            running.into_iter().for_each(|count| self.count(count, words::so_far()));
        }
        view.advice.iter().for_each(|advice| self.paragraph(advice, look.accent()));
        if let Some(tip) = self.tip(view).filter(|_| view.advice.is_empty()) {
            self.paragraph(tip, Style::new().dim());
        }
        let recent = &view.messages[view.messages.len().saturating_sub(MESSAGES_SHOWN)..];
        self.lines.extend((!recent.is_empty()).then(Line::default));
        for message in recent {
            self.text(table::said(&message.name, &message.text), Style::new());
        }
    }

    /// The last move, and under it those before.
    fn moves(&mut self, most: usize) {
        for (age, (number, played)) in self.app.recent.iter().rev().take(most).enumerate() {
            let text = match played.captured {
                0 => words::listed_move(*number, &played.text),
                stones => words::listed_capture(*number, &played.text, stones),
            };
            match age {
                0 => self.paragraph(text, Style::new()),
                _ => self.text(text, Style::new().dim()),
            }
        }
    }

    fn player(&mut self, player: &PlayerView, view: &View) {
        let alone = player.you && view.players.iter().any(|other| other.computer);
        let you = self.app.text(words::you());
        let name = if player.name.is_empty() && alone { &you } else { &player.name };
        let name = format!("{name} {}", player.rank.as_deref().unwrap_or_default());
        let star = if player.you { " *" } else { "" };
        self.name_line(player.side, view.to_move == Some(player.side), star, &name);

        let mut facts = Vec::new();
        if view.game != "gobang" {
            facts.push(Span::raw(self.app.text(words::prisoners(player.prisoners)) + "  "));
        }
        if self.app.switches.bowls {
            facts.push(Span::raw(self.app.text(words::bowl(player.bowl)) + "  "));
        }
        if let Some(clock) = &player.clock {
            let urgent = clock.running && clock.milliseconds < 10_000;
            let style = if urgent { self.app.look.alarm() } else { Style::new().bold() };
            facts.push(Span::styled(format!("{}  ", clock.face), style));
        }
        if player.accepted && view.phase == Phase::Counting {
            facts.push(Span::styled(self.app.text(words::accepts()), self.app.look.accent()));
        }
        let mut line = Line::raw("      ");
        for fact in facts {
            if line.width() + width(fact.content.trim_end()) > usize::from(self.width) {
                self.lines.push(std::mem::replace(&mut line, Line::raw("      ")));
            }
            line.push_span(fact);
        }
        self.lines.push(line);
    }

    fn count(&mut self, count: &CountView, heading: Message) {
        let text = |message| self.app.text(message);
        let [black, white] = &count.sides;
        let sides = [black, white].map(|it| text(it.side.message()));
        let figures = sides.iter().map(|name| width(name) + 1).fold(6, usize::max);
        let longest = black.items.iter().map(|item| width(&item.label)).fold(13, usize::max);
        let labels = longest.min(usize::from(self.width).saturating_sub(2 * figures));
        let line = |label: &str, black: &dyn ToString, white: &dyn ToString| {
            let mut line = label.to_owned();
            while width(&line) > labels {
                line.pop();
            }
            line += &padding(&line, labels);
            for figure in [black.to_string(), white.to_string()] {
                line += &(padding(&figure, figures) + &figure);
            }
            Line::raw(line)
        };
        self.lines.push(Line::default());
        self.lines.push(line(&text(heading), &sides[0], &sides[1]).dim());
        for (ours, theirs) in black.items.iter().zip(&white.items) {
            self.lines.push(line(&harmless(&ours.label), &ours.points, &theirs.points));
        }
        self.lines.push(line(&text(words::total()), &black.total, &white.total).bold());
    }

    fn legend(&mut self, count: &CountView) {
        let look = self.app.look;
        let sides = [Side::Black, Side::White];
        let mut spans = sides.map(|side| self.sample(look.territory(side), side)).to_vec();
        spans.push(format!(" {}  ", self.app.text(words::territory())).dim());
        if !count.dead.is_empty() {
            spans.extend(sides.map(|side| self.sample(look.dead_stone(side), side)));
            spans.push(format!(" {}", self.app.text(words::dead())).dim());
        }
        self.lines.push(Line::from(spans));
    }

    /// How to begin, for someone who has never seen this board.
    fn tip(&self, view: &View) -> Option<Message> {
        let key = |action| self.app.key_name(action);
        let if_allowed = |action, tip| self.app.shown.allows(action).then_some(tip);
        match view.phase {
            Phase::Playing if view.move_number < 2 && view.offer.is_none() => {
                let playing = match view.edition {
                    Edition::Acornsoft => words::tip_play(),
                    _ => words::tip_play_or_type(),
                };
                let lessons = view.own_board.then(|| words::tip_lessons(key(Action::Learn)));
                let lessons = other_rules(&self.app.shown).or(lessons);
                Some(sentences([playing].into_iter().chain(lessons)))
            }
            Phase::Handicap => if_allowed(Action::Start, words::tip_start(key(Action::Start))),
            Phase::Counting => if_allowed(Action::Select, words::tip_mark()),
            Phase::Demonstration => {
                Some(words::tip_demonstration(key(Action::SetBlack), key(Action::SetWhite)))
            }
            _ => None,
        }
    }

    fn study(&mut self, view: &StudyView) {
        let look = self.app.look;
        let terms = match view.games {
            1 => verbatim(&view.terms),
            games => words::game_of_many(view.game, games, &view.terms),
        };
        self.text(terms, Style::new().dim());
        for player in &view.players {
            let name = self.app.text(words::name_and_taken(&player.name, player.prisoners));
            self.name_line(player.side, view.to_move == player.side, "", name.trim_start());
        }
        view.trouble.iter().for_each(|trouble| self.paragraph(trouble, look.alarm()));
        if view.at_start || view.variations.is_empty() {
            view.facts.iter().for_each(|fact| self.text(fact, Style::new().dim()));
        }
        for warning in view.warnings.iter().filter(|_| view.at_start) {
            self.paragraph(words::warning(warning), look.accent());
        }
        explorer::region(view).into_iter().for_each(|region| self.text(region, look.accent()));
        match &view.explorer {
            _ if self.app.is_analysing => self.analysis(view),
            Some(found) => self.explorer(view, found),
            None => self.variations(view),
        }
        if !view.comment.is_empty() {
            self.paragraph(&view.comment, Style::new());
        }
        let long_labels = view.marks.iter().filter_map(|markup| match &markup.shape {
            Shape::Label(text) if text.len() > 1 => {
                Some(format!("{}={text}", view.board.name(markup.at)))
            }
            _ => None,
        });
        let long_labels = long_labels.collect::<Vec<_>>().join(" ");
        if !long_labels.is_empty() {
            self.paragraph(words::long_labels(long_labels), Style::new().dim());
        }
    }

    fn analysis(&mut self, view: &StudyView) {
        let Some(found) = &self.app.analysis else {
            return self.paragraph(editing::analysing(), Style::new().dim());
        };
        self.paragraph(sentences(analysis::verdict(found)), self.app.look.accent());
        for line in analysis::candidates(found, &view.board) {
            // The moves that would follow are cut short, so that the list stands still.
            let wrapped = wrap(&self.app.text(line), self.width, Style::new());
            self.lines.extend(wrapped.into_iter().take(1));
        }
    }

    fn explorer(&mut self, view: &StudyView, found: &ExplorerView) {
        self.paragraph(&found.summary, self.app.look.accent());
        explorer::next_moves(view, found)
            .into_iter()
            .for_each(|line| self.text(line, Style::new()));
        self.lines.push(Line::default());
        explorer::games(view, found)
            .into_iter()
            .for_each(|line| self.text(line, Style::new().dim()));
    }

    fn variations(&mut self, view: &StudyView) {
        if view.variations.len() < 2 {
            return;
        }
        self.paragraph(words::variations(view.variations.len()), Style::new().dim());
        let chosen = view.variations.iter().position(|variation| variation.chosen).unwrap_or(0);
        let lettered = view.variations.iter().zip(('a'..='z').chain(std::iter::repeat(' ')));
        let first = (chosen + 1).saturating_sub(VARIATIONS_SHOWN);
        for (variation, letter) in lettered.skip(first).take(VARIATIONS_SHOWN) {
            let pointer = if variation.chosen { self.app.look.glyph('▶', '>') } else { ' ' };
            let style = if variation.chosen { self.app.look.accent() } else { Style::new() };
            self.text(format!("{pointer} {letter} {}", variation.text), style);
        }
    }
}

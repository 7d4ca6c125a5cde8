//! Decides what stands on each point: stones, then marks, the computer's candidate moves and the
//! Awesome button's animation.

use std::collections::HashMap;
use std::time::Duration;

use ponnuki_table::{Action, BoardView, CountStep, CountView, Phase, Side, Spot, View};
use ponnuki_wire::{Markup, Shape, Shown, StudyView};
use ratatui::style::{Modifier, Style};

use crate::analysis::NUMBERS;
use crate::app::{ANIMATION_LENGTH, App, Dialogue};
use crate::explorer::LETTERS;
use crate::look::{Look, Palette};

/// The colours of the Awesome button's diamonds, from the outermost in.
const RAINBOW: [u8; 6] = [196, 208, 226, 46, 33, 201];

pub(super) struct Layers {
    pub(super) glyphs: HashMap<Spot, (char, Style)>,
    pub(super) last: Option<Spot>,
    pub(super) cursor: Option<Spot>,
    look: Look,
    palette: Palette,
}

impl Layers {
    pub(super) fn of(app: &App) -> Self {
        let palette = app.look.palette(app.shown.edition());
        let mut layers =
            Self { glyphs: HashMap::new(), last: None, cursor: None, look: app.look, palette };
        match (&app.shown, watched_step(app)) {
            (_, Some(step)) => layers.count_step(app.shown.board(), step),
            (Shown::Game(view), _) => layers.game(view, app),
            (Shown::Study(view), _) => layers.study(view, app),
            (Shown::Learn(view), _) => {
                // A point has room for one digit, so later stones of a sequence go unnumbered.
                let fits =
                    |mark: &&Markup| !matches!(&mark.shape, Shape::Label(text) if text.len() > 1);
                layers.stones(&view.board);
                layers.markup(&view.board, view.marks.iter().filter(fits));
                layers.last = view.last_move;
                layers.cursor = app.shown.allows(Action::Select).then_some(app.cursor);
            }
        }
        if let Some(since) = app.animation {
            layers.diamonds(app.shown.board(), layers.last.unwrap_or(app.cursor), since.elapsed());
        }
        layers
    }

    fn mark(&mut self, points: &[Spot], glyph: char, style: Style) {
        self.glyphs.extend(points.iter().map(|&at| (at, (glyph, style))));
    }

    fn stones(&mut self, board: &BoardView) {
        for at in points(board) {
            if let Some(side) = board.stone(at) {
                self.mark(&[at], self.look.stone(side), self.palette.stone(side));
            }
        }
    }

    /// Highlights what is already drawn on these points.
    fn highlight(&mut self, points: &[Spot]) {
        for at in points {
            if let Some((_, style)) = self.glyphs.get_mut(at) {
                *style = self.look.highlight(*style);
            }
        }
    }

    fn game(&mut self, view: &View, app: &App) {
        let running = view.running_count.as_ref().filter(|_| app.switches.running_count);
        if let Some(count) = view.count.as_ref().or(running) {
            self.territory(count);
        }
        self.stones(&view.board);
        for &at in view.count.iter().flat_map(|count| &count.dead) {
            let side = view.board.stone(at).unwrap_or(Side::Black);
            self.mark(&[at], self.look.dead_stone(side), self.palette.stone(side));
        }
        self.mark(view.ko.as_slice(), self.look.glyph('□', '#'), self.palette.mark);
        if let Some(outcome) = &view.outcome {
            let taken: Vec<Spot> = outcome
                .decisive
                .iter()
                .copied()
                .filter(|at| !self.glyphs.contains_key(at))
                .collect();
            self.mark(&taken, self.look.glyph('×', '*'), self.palette.mark);
            self.highlight(&outcome.decisive);
        }
        for (weighed, rank) in app.thinking.iter().zip('1'..='9') {
            self.mark(&[weighed.at], rank, self.palette.thought);
        }
        self.last =
            view.last_move.as_ref().and_then(|last| last.at).filter(|_| view.count.is_none());
        self.cursor =
            (app.switches.keyboard && view.phase != Phase::Finished).then_some(app.cursor);
    }

    fn territory(&mut self, count: &CountView) {
        for side in &count.sides {
            self.mark(
                &side.territory,
                self.look.territory(side.side),
                self.palette.stone(side.side),
            );
        }
        self.mark(&count.open, '?', self.palette.mark);
        self.mark(&count.shared, '?', self.palette.mark);
    }

    fn count_step(&mut self, board: &BoardView, step: &CountStep) {
        let mut board = board.clone();
        board.stones.clone_from(&step.stones);
        self.mark(&step.changed, self.look.glyph('·', '.'), self.palette.label);
        self.stones(&board);
        self.highlight(&step.changed);
    }

    fn study(&mut self, view: &StudyView, app: &App) {
        self.stones(&view.board);
        if let Some(analysis) = &app.analysis {
            for (candidate, number) in analysis.candidates.iter().zip(NUMBERS) {
                self.mark(candidate.at.as_slice(), number, self.palette.thought);
            }
        } else if let Some(explorer) = &view.explorer {
            for (next, letter) in explorer.moves.iter().zip(LETTERS) {
                self.mark(next.at.as_slice(), letter, self.palette.thought);
            }
        } else if view.variations.len() > 1 {
            for (variation, letter) in view.variations.iter().zip('a'..='z') {
                self.mark(variation.at.as_slice(), letter, self.palette.thought);
                self.cursor = variation.at.filter(|_| variation.chosen).or(self.cursor);
            }
        }
        self.markup(&view.board, view.marks.iter());
        if let Some([first, last]) = view.region {
            // The grid outside the region is left out, so that the region stands out without colour.
            let is_inside = |at: &Spot| {
                (first.x..=last.x).contains(&at.x) && (first.y..=last.y).contains(&at.y)
            };
            for at in points(&view.board).filter(|at| !is_inside(at)) {
                self.glyphs.entry(at).or_insert((' ', self.palette.label));
            }
        }
        self.last = view.last_move;
        self.cursor = app.is_editing.then_some(app.cursor).or(self.cursor);
    }

    fn markup<'a>(&mut self, board: &BoardView, marks: impl Iterator<Item = &'a Markup>) {
        for markup in marks {
            let stone = board.stone(markup.at);
            // A marked black stone is a filled shape, so that its colour shows without colour.
            let shape = |filled, hollow, ascii| {
                self.look.glyph(if stone == Some(Side::Black) { filled } else { hollow }, ascii)
            };
            let glyph = match (&markup.shape, stone) {
                (Shape::Territory(_), Some(side)) => self.look.dead_stone(side),
                (Shape::Territory(side), None) => self.look.territory(*side),
                (Shape::Circle, _) => shape('◉', '◎', '@'),
                (Shape::Triangle, _) => shape('▲', '△', '^'),
                (Shape::Square, _) => shape('■', '□', '#'),
                (Shape::Label(text), _) => label_glyph(text),
                _ => self.look.glyph('×', '%'),
            };
            let style = stone.map_or(self.palette.mark, |side| self.palette.stone(side));
            self.mark(&[markup.at], glyph, style);
        }
    }

    /// Diamond shapes that grow outwards from a point, behind the stones.
    fn diamonds(&mut self, board: &BoardView, centre: Spot, elapsed: Duration) {
        let reach = board.columns.len() + board.rows.len() + 2 * RAINBOW.len();
        let front = (reach as f32 * elapsed.div_duration_f32(ANIMATION_LENGTH)) as usize + 1;
        for at in points(board) {
            let distance = usize::from(at.x.abs_diff(centre.x) + at.y.abs_diff(centre.y));
            let behind = front.checked_sub(distance).filter(|behind| behind % 2 == 0);
            if let Some(&colour) = behind.and_then(|behind| RAINBOW.get(behind / 2)) {
                let style = self.palette.label.patch(self.look.ink(colour));
                let diamond = (self.look.glyph('◆', '*'), style.add_modifier(Modifier::BOLD));
                self.glyphs.entry(at).or_insert(diamond);
            }
        }
    }
}

/// The stage of the count by hand that is on show.
pub(super) fn watched_step(app: &App) -> Option<&CountStep> {
    let Some(Dialogue::Watch { step }) = app.dialogue else { return None };
    app.shown.game()?.count.as_ref()?.steps.get(step)
}

/// A point has room for one narrow character; the panel spells out longer labels.
fn label_glyph(text: &str) -> char {
    let mut characters = text.chars();
    characters.next().filter(|c| c.is_ascii_graphic() && characters.next().is_none()).unwrap_or('&')
}

fn points(board: &BoardView) -> impl Iterator<Item = Spot> + use<> {
    let (width, height) = (board.columns.len() as u8, board.rows.len() as u8);
    (0..height).flat_map(move |y| (0..width).map(move |x| Spot { x, y }))
}

//! A game as a PDF of numbered figures, two to an A4 page.

use ponnuki_rules::Colour;
use ponnuki_words::{Message, library as words, list, verbatim};

use super::figures::figures;
use super::layout::Picture;
use super::paper::{MARGIN, PAGE, Page, document};
use super::shapes::INK;
use crate::{Record, safe_line};

const HEADING_HEIGHT: f32 = 76.0;
const CAPTION_HEIGHT: f32 = 14.0;
const FIGURES_A_PAGE: usize = 2;
const LONGEST_HEADING: usize = 90;

impl Record {
    /// The main line as a PDF to print: the players and the result, and a numbered figure for each
    /// 50 moves, or 25 on a small board.
    pub fn to_pdf(&self) -> Vec<u8> {
        let figures = figures(self);
        let height = (PAGE.1 - HEADING_HEIGHT - MARGIN / 2.0) / FIGURES_A_PAGE as f32;
        let room = (PAGE.0 - 2.0 * MARGIN, height - 2.0 * CAPTION_HEIGHT);
        let page_of = |figures: &[(Message, Picture)]| {
            let mut page = Page::new();
            for (line, (top, height)) in
                self.heading().iter().zip([(MARGIN, 9.5), (MARGIN + 19.0, 7.0)])
            {
                page.write_from(line, (MARGIN, top), height, INK);
            }
            for (place, (caption, picture)) in figures.iter().enumerate() {
                let (middle, top) = (PAGE.0 / 2.0, HEADING_HEIGHT + place as f32 * height);
                let caption_at = (middle, top + CAPTION_HEIGHT / 2.0);
                page.write_around(&caption.to_string(), caption_at, 7.0, INK);
                page.picture(picture, (middle, top + CAPTION_HEIGHT), room);
            }
            page
        };
        document(&figures[0].1.title, figures.chunks(FIGURES_A_PAGE).map(page_of).collect())
    }

    fn heading(&self) -> [String; 2] {
        let [black, white] = Colour::BOTH.map(|colour| {
            Vec::from_iter(self.player(colour).into_iter().chain(self.rank(colour))).join(" ")
        });
        let players =
            (!black.is_empty() || !white.is_empty()).then(|| words::both_players(black, white));
        let komi = self.komi().map(|komi| words::komi(komi.to_string()));
        let facts = [self.info("EV").or_else(|| self.info("GN")), self.date(), self.result()];
        let facts = list(facts.into_iter().flatten().map(verbatim).chain(komi));
        [players.map(|it| it.to_string()).unwrap_or_default(), facts.to_string()]
            .map(|line| safe_line(&String::from_iter(line.chars().take(LONGEST_HEADING))))
    }
}

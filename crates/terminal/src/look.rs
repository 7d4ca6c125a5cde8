//! Glyphs and colours, chosen for the terminal and the edition.

use std::env;
use std::io::{self, IsTerminal};

use ponnuki_table::{Edition, Side};
use ponnuki_words::{Language, list, terminal as words};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

/// What this terminal can show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    unicode: bool,
    /// Whether even players' names must be shown in ASCII. With no locale set, they are not.
    pub(crate) only_ascii: bool,
    colour: bool,
}

/// A board's colours, from the 256 that terminals agree on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub(crate) board: Style,
    pub(crate) label: Style,
    pub(crate) cursor: Style,
    pub(crate) mark: Style,
    pub(crate) thought: Style,
    black: Style,
    white: Style,
}

impl Palette {
    pub(crate) fn stone(&self, side: Side) -> Style {
        if side == Side::Black { self.black } else { self.white }
    }
}

fn set(variable: &str) -> Option<String> {
    env::var(variable).ok().filter(|value| !value.is_empty())
}

/// `None` if no locale is set.
fn is_locale_utf8() -> Option<bool> {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
    locale.map(|name| name.to_lowercase().contains("utf"))
}

/// Whether this terminal can show text beyond ASCII. With no locale set, it is taken to.
#[doc(hidden)]
pub fn reads_utf8() -> bool {
    is_locale_utf8() != Some(false)
}

impl Look {
    /// Reads the locale, `TERM` and `NO_COLOR`. Only English can be written in ASCII alone.
    pub(crate) fn detect(ascii: bool, language: Language) -> Self {
        let utf8 = is_locale_utf8();
        let monochrome = set("TERM").is_some_and(|term| term.starts_with("vt"));
        Self {
            unicode: utf8.unwrap_or(cfg!(windows)) && !ascii,
            only_ascii: (ascii || !reads_utf8()) && language == Language::ENGLISH,
            colour: set("NO_COLOR").is_none() && !monochrome,
        }
    }

    pub(crate) fn glyph(self, unicode: char, ascii: char) -> char {
        if self.unicode { unicode } else { ascii }
    }

    /// Both stones are solid, if their colours can tell them apart.
    pub(crate) fn stone(self, side: Side) -> char {
        match side {
            Side::Black => self.glyph('●', 'X'),
            Side::White => self.glyph(if self.colour { '●' } else { '○' }, 'O'),
        }
    }

    /// A stone as it looks on the board, for a line of text.
    pub(crate) fn sample(self, glyph: char, side: Side, edition: Edition) -> Span<'static> {
        Span::styled(format!(" {glyph} "), self.palette(edition).stone(side))
    }

    /// A dead stone differs by its shape, so that it shows without colour.
    pub(crate) fn dead_stone(self, side: Side) -> char {
        if side == Side::Black { 'x' } else { 'o' }
    }

    pub(crate) fn territory(self, side: Side) -> char {
        if side == Side::Black { self.glyph('▪', 'b') } else { self.glyph('▫', 'w') }
    }

    pub(crate) fn ink(self, index: u8) -> Style {
        if self.colour { Style::new().fg(Color::Indexed(index)) } else { Style::new() }
    }

    /// A point's style, picked out from the rest of the board.
    pub(crate) fn highlight(self, style: Style) -> Style {
        if self.colour {
            style.bg(Color::Indexed(73))
        } else {
            style.add_modifier(Modifier::REVERSED)
        }
    }

    /// For refusals and faults.
    pub(crate) fn alarm(self) -> Style {
        self.ink(167).add_modifier(Modifier::BOLD)
    }

    /// For advice, and for the names of keys.
    pub(crate) fn accent(self) -> Style {
        self.ink(172)
    }

    pub(crate) fn palette(self, edition: Edition) -> Palette {
        // Each ground is of middle brightness, so that both colours of stone stand out from it.
        let (ground, lines, mark) = match edition {
            Edition::Acornsoft => (28, 22, 226),
            Edition::Xgo => (245, 240, 88),
            Edition::JustGames => (136, 94, 52),
            Edition::Replica => (173, 130, 88),
            _ => (137, 94, 88),
        };
        let on_board = |index| {
            if self.colour { self.ink(index).bg(Color::Indexed(ground)) } else { Style::new() }
        };
        let bold = |index| on_board(index).add_modifier(Modifier::BOLD);
        // Without colour, fading the lines is what makes the stones stand out.
        let faint = if self.colour { Modifier::empty() } else { Modifier::DIM };
        Palette {
            board: on_board(lines).add_modifier(faint),
            label: on_board(234),
            cursor: bold(18),
            mark: bold(mark),
            thought: bold(18),
            black: on_board(16),
            white: bold(231),
        }
    }
}

/// Describes this terminal's size, glyphs and colours, in English.
pub fn abilities() -> String {
    let look = Look::detect(false, Language::ENGLISH);
    let stones = if look.unicode { words::unicode() } else { words::ascii() };
    let colour = if look.colour { words::colour() } else { words::no_colour() };
    let abilities = list([stones, colour]);
    let size = crossterm::terminal::size().ok().filter(|_| io::stdout().is_terminal());
    let description = match size {
        None => words::no_terminal(abilities),
        Some((width @ 80.., height @ 24..)) => words::large_terminal(width, height, abilities),
        Some((width, height)) => words::small_terminal(width, height, abilities),
    };
    description.to_string()
}

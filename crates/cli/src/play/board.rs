//! Which of the two text boards to show, and how.

use std::env;
use std::io::{self, IsTerminal};

use ponnuki_room::Link;
use ponnuki_terminal::Preferences;

use crate::language::LanguageFlag;

#[derive(clap::Args, Clone, Copy, Debug, Default)]
#[command(next_help_heading = "The board")]
pub(crate) struct BoardFlags {
    /// Beep at each move and message
    #[arg(short, long)]
    pub(crate) beep: bool,
    /// Play by lines of text even at a terminal, for a screen reader
    #[arg(long)]
    line: bool,
    /// Draw with ASCII alone
    #[arg(long, hide_short_help = true)]
    ascii: bool,
    #[command(flatten)]
    pub(crate) language: LanguageFlag,
}

impl BoardFlags {
    /// When a record is piped in, the keys come from the terminal itself.
    pub(crate) fn is_by_lines(self, record_is_piped: bool) -> bool {
        let dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
        let has_keys = record_is_piped || io::stdin().is_terminal();
        self.line || dumb || !has_keys || !io::stdout().is_terminal()
    }

    /// xgo's list of its flags.
    pub(crate) fn opening_screen(self) -> String {
        let words = ponnuki_words::launch::opening_screen();
        format!("\n{}", words.text(self.language.of_terminal()))
    }

    /// Runs a board until the player leaves.
    pub(crate) fn show(
        self,
        link: Link,
        by_lines: bool,
        mut preferences: Preferences,
    ) -> io::Result<()> {
        (preferences.ascii, preferences.beep) = (self.ascii, self.beep);
        preferences.language = self.language.of_terminal();
        let show = if by_lines { ponnuki_terminal::line_mode } else { ponnuki_terminal::board };
        show(link, preferences)
    }
}

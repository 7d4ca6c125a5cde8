//! `--language`, and the system's language in its absence.

use ponnuki_words::{Language, UnknownLanguage};

#[derive(clap::Args, Clone, Copy, Debug, Default)]
pub(crate) struct LanguageFlag {
    /// The board's language: en, es, ja, ko or zh-Hans [default: the system's, or the browser's]
    #[arg(long, value_name = "TAG", value_parser = nearest)]
    pub(crate) language: Option<Language>,
}

fn nearest(tag: &str) -> Result<Language, UnknownLanguage> {
    Language::nearest(tag).ok_or(UnknownLanguage)
}

impl LanguageFlag {
    /// The language that was asked for, or else the first of the system's that we have.
    pub(crate) fn of_terminal(self) -> Language {
        let of_system = || {
            // The C locale asks for no translation, whatever the variables that it outranks say.
            let mut wanted = sys_locale::get_locales().take_while(|it| it != "C" && it != "POSIX");
            wanted.find_map(|it| Language::nearest(&it)).filter(|_| ponnuki_terminal::reads_utf8())
        };
        self.language.or_else(of_system).unwrap_or_default()
    }
}

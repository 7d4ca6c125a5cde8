use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::str::FromStr;
use std::{env, fmt};

/// A program and its arguments. No shell ever sees them.
///
/// In text, spaces part the words, quotes of either kind keep one together, and `~/` at the start
/// of a word is the home folder. A backslash escapes only a space or a quote, so that Windows
/// paths can be written as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    program: OsString,
    arguments: Vec<OsString>,
}

/// Text that is no command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum CommandLineError {
    #[error("name a program, such as 'gnugo --mode gtp'")]
    Empty,
    #[error("a quote in the command is never closed")]
    OpenQuote,
}

impl CommandLine {
    /// A command line from words that are already apart.
    pub fn new(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        Self { program: program.into(), arguments: arguments.into_iter().map(Into::into).collect() }
    }

    /// The first word.
    pub fn program(&self) -> &OsStr {
        &self.program
    }

    /// The other words.
    pub fn arguments(&self) -> &[OsString] {
        &self.arguments
    }

    pub(super) fn program_name(&self) -> String {
        let name = Path::new(&self.program).file_name().unwrap_or(&self.program);
        super::error::excerpt(&name.to_string_lossy())
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }
}

impl FromStr for CommandLine {
    type Err = CommandLineError;

    fn from_str(text: &str) -> Result<Self, CommandLineError> {
        let mut words = Vec::new();
        let mut rest = text.trim_start();
        while !rest.is_empty() {
            let (word, tail) = first_word(rest)?;
            let home = if rest.starts_with("~/") { env::home_dir() } else { None };
            words.push(home.map_or_else(|| (&word).into(), |home| home.join(&word[2..]).into()));
            rest = tail.trim_start();
        }
        let mut words = words.into_iter();
        let program: Option<OsString> = words.next();
        Ok(Self::new(
            program.filter(|name| !name.is_empty()).ok_or(CommandLineError::Empty)?,
            words,
        ))
    }
}

fn first_word(text: &str) -> Result<(String, &str), CommandLineError> {
    let (mut word, mut quote, mut characters) = (String::new(), None, text.chars());
    while let Some(character) = characters.next() {
        match (quote, character) {
            (None, '\\') if characters.as_str().starts_with([' ', '"', '\'']) => {
                word.extend(characters.next());
            }
            (None, '"' | '\'') => quote = Some(character),
            (None, _) if character.is_whitespace() => break,
            _ if quote == Some(character) => quote = None,
            _ => word.push(character),
        }
    }
    quote.map_or(Ok((word, characters.as_str())), |_| Err(CommandLineError::OpenQuote))
}

impl fmt::Display for CommandLine {
    /// The form that [`FromStr`] reads.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |word: &OsString| {
            let word = word.to_string_lossy();
            let special = |c: char| c.is_whitespace() || "\"'\\~".contains(c);
            if word.is_empty() || word.contains(special) {
                format!("'{}'", word.replace('\'', r"'\''"))
            } else {
                word.into_owned()
            }
        };
        let words: Vec<_> =
            [&self.program].into_iter().chain(&self.arguments).map(quoted).collect();
        f.write_str(&words.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_parted_as_a_shell_would_and_nothing_is_expanded() {
        let cases: [(&str, &[&str]); 5] = [
            ("  gnugo\t--mode  gtp ", &["gnugo", "--mode", "gtp"]),
            (r#""C:\Program Files\go.exe" C:\nets\a"#, &[r"C:\Program Files\go.exe", r"C:\nets\a"]),
            (r#"a\ b -x='c "d"' '' it\'s"#, &["a b", r#"-x=c "d""#, "", "it's"]),
            ("a; b $HOME `c` > *", &["a;", "b", "$HOME", "`c`", ">", "*"]),
            ("a '~/b' c~/", &["a", "~/b", "c~/"]),
        ];
        for (text, words) in cases {
            let expected = CommandLine::new(words[0], &words[1..]);
            assert_eq!(text.parse().as_ref(), Ok(&expected), "{text}");
            assert_eq!(expected.to_string().parse(), Ok(expected), "{text}");
        }
        assert_eq!(" ".parse::<CommandLine>(), Err(CommandLineError::Empty));
        assert_eq!("a 'b".parse::<CommandLine>(), Err(CommandLineError::OpenQuote));
    }
}

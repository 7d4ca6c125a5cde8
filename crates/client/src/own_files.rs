//! What stays on a player's own machine in a network game: their saved files and their rank.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;

use ponnuki_room::{File, Input, Link, Update};
use ponnuki_store::{RankFile, replace_file};
use ponnuki_table::{Command, Request, Spot, View};
use ponnuki_words::{Argument, Language, Message, client as words};

/// A Save that has been sent, and that the room will answer with files.
struct Save {
    /// The name as the player typed it.
    file: Option<String>,
    cursor: Option<Spot>,
    may_replace: bool,
}

/// Writes the files that answer a Save into `folder`, where a room of one's own would have. Like
/// that room, it asks with [`Update::Confirm`] before it replaces a file.
pub fn saving_in(folder: PathBuf, link: Link) -> Link {
    saving_for(Language::ENGLISH, folder, link)
}

/// Like [`saving_in`], for a player who reads `language`.
pub fn saving_for(language: Language, folder: PathBuf, link: Link) -> Link {
    let Link { mut send, updates } = link;
    // One entry for each input, since the answers come in the same order.
    let (note, asked) = mpsc::channel();
    let send = Box::new(move |input: Input| {
        let save = Save::of(&input);
        let input = save.as_ref().map_or(input, Save::for_the_room);
        let _ = note.send(save);
        send(input);
    });
    let (board, passed_on) = mpsc::channel();
    thread::spawn(move || {
        let mut files = Vec::new();
        for update in updates {
            let told = match update {
                Update::File(file) => {
                    files.push(file);
                    continue;
                }
                Update::Done | Update::Refused(_) => match asked.try_recv().ok().flatten() {
                    Some(save) if update == Update::Done => save
                        .write(&folder, &std::mem::take(&mut files), language)
                        .unwrap_or_else(|reason| vec![Update::Refused(reason.text(language))]),
                    _ => files.drain(..).map(Update::File).chain([update]).collect(),
                },
                update => vec![update],
            };
            told.into_iter().try_for_each(|update| board.send(update)).ok()?;
        }
        Some(())
    });
    Link { send, updates: passed_on }
}

impl Save {
    fn of(input: &Input) -> Option<Self> {
        let (file, cursor, may_replace) = match input {
            Input::Game(Request { command: Command::Save { file, cursor }, .. }) => {
                (file, cursor, false)
            }
            Input::SaveOver { file, cursor } => (file, cursor, true),
            _ => return None,
        };
        Some(Self { file: file.clone(), cursor: *cursor, may_replace })
    }

    /// Only the file's name is sent, so that the other machine learns nothing of our folders.
    fn for_the_room(&self) -> Input {
        let name = self.file.as_deref().and_then(|file| Path::new(file).file_name());
        let file = name.map(|name| name.to_string_lossy().into_owned());
        Command::Save { file, cursor: self.cursor }.into()
    }

    /// Returns the updates that answer the board.
    fn write(
        self,
        folder: &Path,
        files: &[File],
        language: Language,
    ) -> Result<Vec<Update>, Message> {
        let typed = self.file.as_deref().map(with_home);
        let paths = files.iter().map(|file| place_for(typed.as_deref(), &file.name));
        let paths: Vec<_> = paths.collect::<Option<_>>().ok_or_else(words::file_not_asked_for)?;
        let existing = paths.iter().find(|path| folder.join(path).is_file());
        if let Some(path) = existing.filter(|_| !self.may_replace) {
            let yes = Box::new(Input::SaveOver { file: self.file, cursor: self.cursor });
            let question = words::replace_file(path).text(language);
            let refusal = Update::Refused(words::file_exists(path).text(language));
            return Ok(vec![Update::Confirm { question, yes }, refusal]);
        }
        for (file, path) in files.iter().zip(&paths) {
            let bytes = file.bytes().ok_or_else(words::file_damaged)?;
            replace_file(&folder.join(path), &bytes)
                .map_err(|error| words::cannot_save(path, &error))?;
        }
        let notice = words::saved(Argument::list(words::between_files(), &paths));
        Ok(vec![Update::Notice(notice.text(language)), Update::Done])
    }
}

fn with_home(file: &str) -> PathBuf {
    let at_home = file.strip_prefix("~/").zip(std::env::home_dir());
    at_home.map_or_else(|| file.into(), |(rest, home)| home.join(rest))
}

/// The other machine names the file, so only a name that a Save could lead to is taken.
fn place_for(typed: Option<&Path>, name: &str) -> Option<PathBuf> {
    let is_plain = |rest: &str| rest.chars().all(|c| c.is_alphanumeric() || "@.-_".contains(c));
    if typed.is_none() && name.strip_prefix("go.save.").is_some_and(is_plain) {
        return Some(name.into());
    }
    let usual = typed.unwrap_or(Path::new("ponnuki.sgf"));
    let others = ["sgf", "txt", "csv"].map(|extension| usual.with_extension(extension));
    [usual.to_owned()]
        .into_iter()
        .chain(others)
        .find(|path| path.file_name() == Some(name.as_ref()))
}

/// Changes a rank file when a rated game that was seen in play ends, and says so in the view.
pub fn rating_in(file: RankFile, link: Link) -> Link {
    rating_for(Language::ENGLISH, file, link)
}

/// Like [`rating_in`], for a player who reads `language`.
pub fn rating_for(language: Language, file: RankFile, link: Link) -> Link {
    let Link { send, updates } = link;
    let (board, passed_on) = mpsc::channel();
    thread::spawn(move || {
        let (mut in_play, mut remark) = (None, None);
        for mut update in updates {
            if let Update::Game(view) = &mut update {
                if view.outcome.is_none() {
                    (in_play, remark) = (view.number, None);
                } else if in_play.take().is_some_and(|game| view.number == Some(game)) {
                    remark = rate(&file, view);
                }
                view.advice.extend(remark.as_ref().map(|it: &Message| it.text(language)));
            }
            board.send(update).ok()?;
        }
        Some(())
    });
    Link { send, updates: passed_on }
}

fn rate(file: &RankFile, view: &View) -> Option<Message> {
    let own = view.players.iter().find(|player| player.you && view.rated)?;
    let won = view.outcome.as_ref()?.winner.map(|winner| winner == own.side);
    Some(match file.update(|strength| strength.after(won)) {
        Ok(strength) => words::new_rank(strength.message()),
        Err(error) => words::rank_unchanged(error.to_string()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_only_after_a_yes() {
        let folder = tempfile::tempdir().unwrap();
        let (answer, updates) = mpsc::channel();
        let room = move |input: Input| {
            assert_eq!(input, Command::Save { file: Some("a.txt".into()), cursor: None }.into());
            let files =
                ["a.txt", "a.csv"].map(|name| Update::File(File::new(name.to_owned(), b"new")));
            files.into_iter().chain([Update::Done]).for_each(|it| answer.send(it).unwrap());
        };
        let mut link = saving_in(folder.path().into(), Link { send: Box::new(room), updates });
        let mut ask = |input| {
            (link.send)(input);
            [(); 2].map(|()| link.updates.recv().unwrap())
        };
        let read = |name| std::fs::read_to_string(folder.path().join(name)).ok();
        std::fs::create_dir(folder.path().join("games")).unwrap();
        std::fs::write(folder.path().join("games/a.csv"), "old").unwrap();

        let save = Command::Save { file: Some("games/a.txt".into()), cursor: None };
        let [Update::Confirm { question, yes }, Update::Refused(_)] = ask(save.into()) else {
            panic!("it didn't ask")
        };
        assert!(question.contains("a.csv"), "{question}");
        assert_eq!((read("games/a.txt"), read("games/a.csv")), (None, Some("old".into())));
        assert_eq!(ask(*yes)[1], Update::Done);
        assert_eq!(
            ["games/a.txt", "games/a.csv"].map(read),
            [Some("new".into()), Some("new".into())]
        );
    }

    #[test]
    fn another_machine_cannot_choose_which_file_is_written() {
        let cases = [
            (None, "go.save.bob@host", Some("go.save.bob@host")),
            (None, "ponnuki.csv", Some("ponnuki.csv")),
            (Some("games/mine"), "mine.sgf", Some("games/mine.sgf")),
            (Some("games/mine.txt"), "mine.csv", Some("games/mine.csv")),
            (None, ".bashrc", None),
            (None, "go.save./../../.bashrc", None),
            (Some("games/mine"), "../mine.sgf", None),
            (Some("mine"), "go.save.bob", None),
        ];
        for (typed, sent, expected) in cases {
            assert_eq!(
                place_for(typed.map(Path::new), sent),
                expected.map(PathBuf::from),
                "{sent}"
            );
        }
    }
}

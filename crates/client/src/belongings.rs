//! What stays on a player's own machine in a network game: their saved files and their rank.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;

use ponnuki_room::{File, Input, Link, Update};
use ponnuki_store::{RankFile, replace_file};
use ponnuki_table::{Command, View};

/// Writes the files that answer a Save into `folder`, where a room of one's own would have.
pub fn saving_in(folder: PathBuf, link: Link) -> Link {
    let Link { mut send, updates } = link;
    let (note, asked) = mpsc::channel();
    let send = Box::new(move |mut input: Input| {
        let mut save = None;
        if let Input::Game(request) = &mut input
            && let Command::Save { file, .. } = &mut request.command
        {
            let path = file.as_deref().map(with_home);
            // The other machine has no business with our folders.
            *file =
                path.as_deref().and_then(Path::file_name).map(|name| name.to_string_lossy().into());
            save = Some(path);
        }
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
                    Some(typed) if update == Update::Done => {
                        match save(&folder, typed.as_deref(), &std::mem::take(&mut files)) {
                            Ok(notice) => vec![Update::Notice(notice), update],
                            Err(reason) => vec![Update::Refused(reason)],
                        }
                    }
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

fn with_home(file: &str) -> PathBuf {
    let at_home = file.strip_prefix("~/").zip(std::env::home_dir());
    at_home.map_or_else(|| file.into(), |(rest, home)| home.join(rest))
}

fn save(folder: &Path, typed: Option<&Path>, files: &[File]) -> Result<String, String> {
    let mut names = Vec::new();
    for file in files {
        let path = place_for(typed, &file.name)
            .ok_or("the other side sent a file that wasn't asked for")?;
        let bytes = file.bytes().ok_or("the file came damaged")?;
        replace_file(&folder.join(&path), &bytes)
            .map_err(|error| format!("can't save {}: {error}", path.display()))?;
        names.push(path.display().to_string());
    }
    Ok(format!("Saved {}.", names.join(" and ")))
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
                view.advice.extend(remark.clone());
            }
            board.send(update).ok()?;
        }
        Some(())
    });
    Link { send, updates: passed_on }
}

fn rate(file: &RankFile, view: &View) -> Option<String> {
    let own = view.players.iter().find(|player| player.you && view.rated)?;
    let won = view.outcome.as_ref()?.winner.map(|winner| winner == own.side);
    Some(match file.update(|strength| strength.after(won)) {
        Ok(strength) => format!("You are now {strength}."),
        Err(error) => format!("Your rank can't be changed: {error}."),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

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

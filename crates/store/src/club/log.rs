//! What a club's organisers have done.

use ponnuki_words::{Language, Message};
use rusqlite::Row;

use super::database::ClubStore;
use crate::StoreError;
use crate::game_log::now;

/// Older acts are forgotten, so that the log has a bounded size.
const MOST_ACTS: u32 = 100_000;

/// One line of a club's log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoggedAct {
    /// Its number.
    pub id: u32,
    /// When it was done, in local time, as `2025-03-09 18:30`.
    pub time: String,
    /// Who did it, unless it was done from the command line.
    pub organiser: Option<String>,
    /// What was done, as a clause.
    pub act: String,
}

impl ClubStore {
    /// The `most` newest lines of the log, with numbers below `before`, in `language`.
    pub fn logged_acts(
        &self,
        before: Option<u32>,
        most: u32,
        language: Language,
    ) -> Result<Vec<LoggedAct>, StoreError> {
        let query =
            "SELECT id, strftime('%Y-%m-%d %H:%M', time / 1000, 'unixepoch', 'localtime'), organiser, act, message
             FROM club_log WHERE id < ? ORDER BY id DESC LIMIT ?";
        let read = |row: &Row| {
            let (id, time, organiser, english, message) = row.try_into()?;
            let act = translated(message, language).unwrap_or(english);
            Ok(LoggedAct { id, time, organiser, act })
        };
        let values = (before.unwrap_or(u32::MAX), most);
        self.reader.read(|database| {
            Ok(database.prepare(query)?.query_map(values, read)?.collect::<Result<_, _>>()?)
        })
    }

    /// Adds an act to the log. With no `organiser`, it was done from the command line.
    pub fn log_act(&self, organiser: Option<String>, act: &Message) -> Result<(), StoreError> {
        let (english, message) = (act.to_string(), serde_json::to_string(act).ok());
        self.writer.write(move |database| {
            let add = "INSERT INTO club_log VALUES (NULL, ?, ?, ?, ?)";
            database.execute(add, (now(), &organiser, &english, &message))?;
            let forget = "DELETE FROM club_log WHERE id <= last_insert_rowid() - ?";
            Ok(database.execute(forget, [MOST_ACTS]).map(drop)?)
        })
    }
}

/// A stored message as text, unless this release no longer has it.
fn translated(json: Option<String>, language: Language) -> Option<String> {
    let message: Message = serde_json::from_str(&json?).ok()?;
    Some(message.text(language)).filter(|text| text != message.id())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_message_that_this_release_has_is_translated() {
        let stored =
            [Some(r#"{"id":"organisers.left"}"#), Some(r#"{"id":"gone.now"}"#), Some("{"), None];
        let texts = stored.map(|json| translated(json.map(String::from), "ja".parse().unwrap()));
        assert_eq!(texts, [Some("退会しました".to_owned()), None, None, None]);
    }
}

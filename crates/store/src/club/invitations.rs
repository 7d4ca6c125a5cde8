//! Invitations. Each is good for one person and for 30 days.

use rusqlite::Row;

use super::database::ClubStore;
use super::members::{KeyHash, Member, MemberId, member};
use crate::StoreError;
use crate::game_log::now;

const INVITATION_MILLISECONDS: i64 = 30 * 86_400_000;
/// An invitation goes by the start of its hash, which gives nothing of its key away.
const ID: &str = "lower(hex(substr(hash, 1, 4)))";

/// An invitation that has not been used.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Invitation {
    /// Eight hexadecimal digits, by which it can be withdrawn.
    pub id: String,
    /// The name of the member who made it, unless it came from the command line.
    pub inviter: Option<String>,
    /// The day on which it runs out, as `2025-03-09`.
    pub expires: String,
    /// Whether it makes an organiser.
    pub makes_organiser: bool,
}

impl Invitation {
    /// The [`id`](Self::id) of the invitation with this key.
    pub fn id_of(key: KeyHash) -> String {
        key.0[..4].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

impl ClubStore {
    /// Adds an invitation, good for one member and for 30 days. Returns false, and adds none, if
    /// `inviter` already has `most` waiting.
    pub fn invite(
        &self,
        key: KeyHash,
        inviter: Option<MemberId>,
        most: u32,
    ) -> Result<bool, StoreError> {
        self.writer.write(move |database| {
            database.execute("DELETE FROM invitations WHERE expires <= ?", [now()])?;
            let add = "INSERT INTO invitations (hash, inviter, expires) SELECT ?1, ?2, ?3
                       WHERE (SELECT count(*) FROM invitations WHERE inviter IS ?2) < ?4";
            let values = (key.0, inviter.map(|id| id.0), now() + INVITATION_MILLISECONDS, most);
            Ok(database.execute(add, values)? == 1)
        })
    }

    /// Adds an invitation that makes one person an organiser, whether or not they are a member yet.
    pub fn invite_organiser(&self, key: KeyHash) -> Result<(), StoreError> {
        let add = "INSERT INTO invitations (hash, expires, makes_organiser) VALUES (?, ?, 1)";
        let values = (key.0, now() + INVITATION_MILLISECONDS);
        self.writer.write(move |database| Ok(database.execute(add, values).map(drop)?))
    }

    /// Uses up such an invitation for a member. Returns them, or `None` if it is no good.
    pub fn accept_organiser_invitation(
        &self,
        key: KeyHash,
        id: MemberId,
    ) -> Result<Option<Member>, StoreError> {
        self.writer.write(move |database| {
            let use_up =
                "DELETE FROM invitations WHERE hash = ? AND expires > ? AND makes_organiser";
            if database.execute(use_up, (key.0, now()))? == 0 {
                return Ok(None);
            }
            database.execute("UPDATE members SET is_organiser = 1 WHERE id = ?", [id.0])?;
            member(database, id).map(Some)
        })
    }

    /// The `most` newest invitations that are waiting.
    pub fn invitations(&self, most: u32) -> Result<Vec<Invitation>, StoreError> {
        let query = format!(
            "SELECT {ID}, name, date(expires / 1000, 'unixepoch', 'localtime'), makes_organiser
             FROM invitations LEFT JOIN members ON id = inviter
             WHERE expires > ? ORDER BY expires DESC LIMIT ?"
        );
        let read = |row: &Row| {
            let (id, inviter, expires, makes_organiser) = row.try_into()?;
            Ok(Invitation { id, inviter, expires, makes_organiser })
        };
        self.reader.read(|database| {
            Ok(database
                .prepare(&query)?
                .query_map((now(), most), read)?
                .collect::<Result<_, _>>()?)
        })
    }

    /// Withdraws the invitation with this `id`, or all of them. Says how many were withdrawn.
    pub fn withdraw_invitations(&self, id: Option<String>) -> Result<usize, StoreError> {
        let delete = format!("DELETE FROM invitations WHERE ?1 IS NULL OR {ID} = ?1");
        self.writer.write(move |database| Ok(database.execute(&delete, [&id])?))
    }
}

//! Members and invitations. A key is only ever seen here as its hash.

use ponnuki_table::Rating;
use ponnuki_words::club as words;
use rusqlite::{Connection, OptionalExtension, Params, Row};

use super::database::ClubStore;
use crate::StoreError;
use crate::error::Fault;
use crate::game_log::now;

const INVITATION_MILLISECONDS: i64 = 30 * 86_400_000;

/// The SHA-256 of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KeyHash(pub [u8; 32]);

/// The number that a member goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MemberId(pub u32);

/// Someone who belongs to a club.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Member {
    /// Their number.
    pub id: MemberId,
    /// Their name, which no other member's resembles.
    pub name: String,
    /// Their place on the ladder.
    pub rating: Rating,
    /// How many of their rated games they won.
    pub wins: u32,
    /// How to reach them, in their own words.
    pub contact: String,
    /// Whether they may run the club.
    pub is_organiser: bool,
    /// Whether they may not chat.
    pub is_muted: bool,
    /// Whether they have left, or have been removed. Their key and their name are then free.
    pub has_left: bool,
    /// Whether they are only a player at one table for guests, with no place on the ladder.
    pub is_guest: bool,
    /// How many times their key has been replaced.
    pub key_number: u32,
}

impl Member {
    /// A member who has won no game and given no contact.
    pub fn new(id: MemberId, name: String, rating: Rating) -> Self {
        let (wins, contact, is_organiser, is_muted, has_left, is_guest, key_number) =
            Default::default();
        Self {
            id,
            name,
            rating,
            wins,
            contact,
            is_organiser,
            is_muted,
            has_left,
            is_guest,
            key_number,
        }
    }

    /// A name's letters and digits, in lower case. No two members have the same.
    pub fn folded_name(name: &str) -> String {
        name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
    }
}

/// Why someone can't become a member.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum EnrolError {
    #[error("{}", words::name_taken())]
    NameTaken,
    #[error("{}", words::invitation_used())]
    Invitation,
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl ClubStore {
    /// Adds a member, and uses up their invitation if they need one.
    pub fn enrol(
        &self,
        name: &str,
        key: KeyHash,
        rating: Rating,
        invitation: Option<KeyHash>,
    ) -> Result<Member, EnrolError> {
        let name = name.to_owned();
        self.writer.write(move |database| {
            if !select(database, "WHERE folded = ?", [Member::folded_name(&name)])?.is_empty() {
                return Ok(Err(EnrolError::NameTaken));
            }
            let use_up = |hash: KeyHash| {
                let delete = "DELETE FROM invitations WHERE hash = ? AND expires > ?
                              RETURNING makes_organiser";
                database.query_row(delete, (hash.0, now()), |row| row.get(0)).optional()
            };
            let Some(is_organiser) = invitation.map_or(Ok(Some(false)), use_up)? else {
                return Ok(Err(EnrolError::Invitation));
            };
            database.execute(
                "INSERT INTO members (name, folded, key_hash, joined, rating, is_organiser)
                 VALUES (?, ?, ?, ?, ?, ?)",
                (&name, Member::folded_name(&name), key.0, now(), rating.points, is_organiser),
            )?;
            Ok(Ok(member(database, MemberId(database.last_insert_rowid() as u32))?))
        })?
    }

    /// The member with this number.
    pub fn member(&self, id: MemberId) -> Result<Member, StoreError> {
        self.reader.read(|database| member(database, id))
    }

    /// Whose key this is.
    pub fn member_with_key(&self, key: KeyHash) -> Result<Option<Member>, StoreError> {
        self.reader.read(|database| Ok(select(database, "WHERE key_hash = ?", [key.0])?.pop()))
    }

    /// Who has this name, whatever its capitals and punctuation.
    pub fn member_named(&self, name: &str) -> Result<Option<Member>, StoreError> {
        self.reader.read(|database| {
            Ok(select(database, "WHERE folded = ?", [Member::folded_name(name)])?.pop())
        })
    }

    /// Every member, the strongest first.
    pub fn ladder(&self) -> Result<Vec<Member>, StoreError> {
        self.reader.read(|database| select(database, "ORDER BY rating DESC, id", []))
    }

    /// How many members there are.
    pub fn member_count(&self) -> Result<usize, StoreError> {
        let count = |row: &Row| row.get::<_, u32>(0).map(|count| count as usize);
        self.reader
            .read(|database| Ok(database.query_row("SELECT count(*) FROM members", [], count)?))
    }

    /// Gives a member a new key in place of the old.
    pub fn set_key(&self, id: MemberId, key: KeyHash) -> Result<(), StoreError> {
        let update = "UPDATE members SET key_hash = ? WHERE id = ?";
        self.writer.write(move |database| Ok(database.execute(update, (key.0, id.0)).map(drop)?))
    }

    /// Changes how a member says that they can be reached.
    pub fn set_contact(&self, id: MemberId, contact: String) -> Result<(), StoreError> {
        let update = "UPDATE members SET contact = ? WHERE id = ?";
        self.writer
            .write(move |database| Ok(database.execute(update, (&contact, id.0)).map(drop)?))
    }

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
}

pub(super) fn member(database: &Connection, id: MemberId) -> Result<Member, Fault> {
    let query = format!("{COLUMNS} WHERE id = ?");
    let found = database.prepare_cached(&query)?.query_row([id.0], read).optional()?;
    found.ok_or(Fault::Foreign)
}

const COLUMNS: &str =
    "SELECT id, name, rating, games, wins, contact, is_organiser, is_muted, has_left,
                       is_guest, key_number FROM members";

fn select(database: &Connection, clause: &str, values: impl Params) -> Result<Vec<Member>, Fault> {
    let mut query = database.prepare_cached(&format!("{COLUMNS} {clause}"))?;
    Ok(query.query_map(values, read)?.collect::<Result<_, _>>()?)
}

fn read(row: &Row) -> rusqlite::Result<Member> {
    let (
        id,
        name,
        points,
        games,
        wins,
        contact,
        is_organiser,
        is_muted,
        has_left,
        is_guest,
        key_number,
    ) = row.try_into()?;
    let (id, rating) = (MemberId(id), Rating::new(points, games));
    Ok(Member {
        id,
        name,
        rating,
        wins,
        contact,
        is_organiser,
        is_muted,
        has_left,
        is_guest,
        key_number,
    })
}

//! Members. A key is only ever seen here as its hash.

use std::net::IpAddr;

use ponnuki_table::Rating;
use ponnuki_words::club as words;
use rusqlite::{Connection, OptionalExtension, Params, Row};

use super::database::ClubStore;
use crate::StoreError;
use crate::error::Fault;
use crate::game_log::now;

/// Picks out the members from those who have left, and from guests.
const ON_THE_LADDER: &str = "NOT has_left AND NOT is_guest";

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
    /// Where they joined from, if that is known. Some limits apply to all who share it.
    pub address: Option<IpAddr>,
}

impl Member {
    /// A member who has won no game and given no contact.
    pub fn new(id: MemberId, name: String, rating: Rating) -> Self {
        Self {
            id,
            name,
            rating,
            wins: 0,
            contact: String::new(),
            is_organiser: false,
            is_muted: false,
            has_left: false,
            is_guest: false,
            key_number: 0,
            address: None,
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
        self.enrol_from(None, name, key, rating, invitation)
    }

    /// The same, for someone whose address is known.
    pub fn enrol_from(
        &self,
        address: Option<IpAddr>,
        name: &str,
        key: KeyHash,
        rating: Rating,
        invitation: Option<KeyHash>,
    ) -> Result<Member, EnrolError> {
        let (name, address) = (name.to_owned(), address.map(|it| it.to_string()));
        self.writer.write(move |database| {
            if named(database, &name)?.is_some() {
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
            let folded = Member::folded_name(&name);
            database.execute(
                "INSERT INTO members (name, folded, key_hash, joined, rating, is_organiser, address)
                 VALUES (?, ?, ?, ?, ?, ?, ?)",
                (&name, folded, key.0, now(), rating.points, is_organiser, &address),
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
        self.reader.read(|database| named(database, name))
    }

    /// Every member, the strongest first.
    pub fn ladder(&self) -> Result<Vec<Member>, StoreError> {
        self.ladder_page("", 0, u32::MAX)
    }

    /// At most `count` of the members whose names hold `part`, after the `skipped` strongest.
    pub fn ladder_page(
        &self,
        part: &str,
        skipped: u32,
        count: u32,
    ) -> Result<Vec<Member>, StoreError> {
        let clause = format!(
            "WHERE {ON_THE_LADDER} AND instr(folded, ?) ORDER BY rating DESC, id LIMIT ? OFFSET ?"
        );
        let values = (Member::folded_name(part), count, skipped);
        self.reader.read(|database| select(database, &clause, values))
    }

    /// Every member, with the guests and with those who have left.
    pub fn everyone(&self) -> Result<Vec<Member>, StoreError> {
        self.reader.read(|database| select(database, "", []))
    }

    /// How many members there are.
    pub fn member_count(&self) -> Result<usize, StoreError> {
        let query = format!("SELECT count(*) FROM members WHERE {ON_THE_LADDER}");
        let count = |row: &Row| row.get::<_, u32>(0).map(|count| count as usize);
        self.reader.read(|database| Ok(database.query_row(&query, [], count)?))
    }

    /// Gives a member a new key in place of the old.
    pub fn set_key(&self, id: MemberId, key: KeyHash) -> Result<(), StoreError> {
        self.replace_key(id, key, None).map(drop)
    }

    /// The same, but only if their [`key_number`](Member::key_number) is still the `expected` one.
    /// Returns the new number, or `None` if nothing was changed.
    pub fn replace_key(
        &self,
        id: MemberId,
        key: KeyHash,
        expected: Option<u32>,
    ) -> Result<Option<u32>, StoreError> {
        let update = "UPDATE members SET key_hash = ?, key_number = key_number + 1
                      WHERE id = ? AND NOT has_left AND key_number = coalesce(?, key_number)
                      RETURNING key_number";
        self.writer.write(move |database| {
            Ok(database.query_row(update, (key.0, id.0, expected), |row| row.get(0)).optional()?)
        })
    }

    /// Changes how a member says that they can be reached.
    pub fn set_contact(&self, id: MemberId, contact: String) -> Result<(), StoreError> {
        let update = "UPDATE members SET contact = ? WHERE id = ?";
        self.writer
            .write(move |database| Ok(database.execute(update, (&contact, id.0)).map(drop)?))
    }
}

pub(super) fn member(database: &Connection, id: MemberId) -> Result<Member, Fault> {
    select(database, "WHERE id = ?", [id.0])?.pop().ok_or(Fault::Foreign)
}

pub(super) fn named(database: &Connection, name: &str) -> Result<Option<Member>, Fault> {
    Ok(select(database, "WHERE folded = ?", [Member::folded_name(name)])?.pop())
}

fn select(database: &Connection, clause: &str, values: impl Params) -> Result<Vec<Member>, Fault> {
    let mut query = database.prepare_cached(&format!(
        "SELECT id, name, rating, games, wins, contact, is_organiser, is_muted, has_left, is_guest,
                key_number, address
         FROM members {clause}"
    ))?;
    Ok(query.query_map(values, read)?.collect::<Result<_, _>>()?)
}

fn read(row: &Row) -> rusqlite::Result<Member> {
    Ok(Member {
        id: MemberId(row.get(0)?),
        name: row.get(1)?,
        rating: Rating::new(row.get(2)?, row.get(3)?),
        wins: row.get(4)?,
        contact: row.get(5)?,
        is_organiser: row.get(6)?,
        is_muted: row.get(7)?,
        has_left: row.get(8)?,
        is_guest: row.get(9)?,
        key_number: row.get(10)?,
        address: row.get::<_, Option<String>>(11)?.and_then(|text| text.parse().ok()),
    })
}

//! What an organiser can change of a member.

use ponnuki_rules::Colour;
use rusqlite::Connection;

use super::database::ClubStore;
use super::members::{EnrolError, Member, MemberId, member, named};
use crate::error::Fault;
use crate::{GameId, StoreError, stored};

/// A change to a member.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MemberEdit {
    /// Gives them this name, in all their games too.
    Rename(String),
    /// Says whether they are muted.
    Mute(bool),
    /// Says whether they are an organiser.
    Appoint(bool),
    /// Takes them out of the club, with their key, contact, challenges and invitations. Their
    /// games stay.
    Remove,
}

impl ClubStore {
    /// Changes a member, and returns them as they then are.
    pub fn edit_member(&self, id: MemberId, edit: MemberEdit) -> Result<Member, EnrolError> {
        self.writer.write(move |database| {
            let set = |column: &str, value: bool| {
                let update = format!("UPDATE members SET {column} = ? WHERE id = ?");
                database.execute(&update, (value, id.0)).map(drop)
            };
            match &edit {
                MemberEdit::Rename(name) => {
                    if named(database, name)?.is_some_and(|holder| holder.id != id) {
                        return Ok(Err(EnrolError::NameTaken));
                    }
                    rename(database, id, name)?;
                }
                MemberEdit::Mute(is_muted) => set("is_muted", *is_muted)?,
                MemberEdit::Appoint(is_organiser) => set("is_organiser", *is_organiser)?,
                MemberEdit::Remove => remove(database, id)?,
            }
            member(database, id).map(Ok)
        })?
    }
}

fn rename(database: &Connection, id: MemberId, name: &str) -> Result<(), Fault> {
    let old_name = member(database, id)?.name;
    let update = "UPDATE members SET name = ?, folded = ? WHERE id = ?";
    database.execute(update, (name, Member::folded_name(name), id.0))?;

    let theirs = "SELECT id, settings, home = ?1 FROM club_games JOIN games ON id = club_games.game
                  WHERE home = ?1 OR away = ?1";
    let games: Vec<(u32, String, bool)> = database
        .prepare(theirs)?
        .query_map([id.0], |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    let mut update = database.prepare(
        "UPDATE games SET settings = ?1,
         black = iif(black = ?2, ?3, black), white = iif(white = ?2, ?3, white) WHERE id = ?4",
    )?;
    for (game, settings, is_home) in games {
        let damaged = |cause| StoreError::DamagedGame(GameId(game), cause);
        let mut settings = stored::read_settings(&settings).map_err(damaged)?;
        let colour: Colour = if is_home { settings.home } else { settings.home.opponent() };
        name.clone_into(&mut settings.players[colour].name);
        update.execute((stored::write_settings(&settings), &old_name, name, game))?;
    }
    Ok(())
}

fn remove(database: &Connection, id: MemberId) -> Result<(), Fault> {
    // No name folds to one with a # in it, and no key has so short a hash.
    let statements = [
        "UPDATE members SET has_left = 1, is_organiser = 0, contact = '', address = NULL,
         folded = '#' || id, key_hash = CAST(id AS BLOB), key_number = key_number + 1 WHERE id = ?1",
        "DELETE FROM challenges WHERE challenger = ?1 OR opponent = ?1",
        "DELETE FROM invitations WHERE inviter = ?1",
    ];
    Ok(statements.into_iter().try_for_each(|it| database.execute(it, [id.0]).map(drop))?)
}

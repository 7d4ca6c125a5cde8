//! Games that are on offer.

use rusqlite::Row;

use super::database::ClubStore;
use super::members::{Member, MemberId, member};
use crate::StoreError;
use crate::game_log::now;

const CHALLENGE_MILLISECONDS: i64 = 14 * 86_400_000;

/// What a challenger asks for, spelled as the flags are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The board.
    pub size: String,
    /// The rule set.
    pub rules: String,
    /// The time control, if there is one.
    pub clock: Option<String>,
    /// The handicap, unless the ladder is to suggest it.
    pub handicap: Option<u32>,
    /// The challenger's colour, unless the weaker player is to take Black.
    pub colour: Option<String>,
    /// Whether the result counts on the ladder.
    pub rated: bool,
    /// The komi, unless it is that of the rules.
    pub komi: Option<String>,
    /// `capture` or `gobang`, unless it is Go.
    pub game: Option<String>,
}

/// A game that is on offer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Challenge {
    /// Its number, which is never used again.
    pub id: u32,
    /// Who offers it.
    pub challenger: Member,
    /// To whom, unless it is to anyone.
    pub opponent: Option<Member>,
    /// On what terms.
    pub terms: Terms,
}

impl ClubStore {
    /// Offers a game for 14 days, and returns the challenge's number.
    pub fn add_challenge(
        &self,
        challenger: MemberId,
        opponent: Option<MemberId>,
        terms: Terms,
    ) -> Result<u32, StoreError> {
        self.writer.write(move |database| {
            database.execute("DELETE FROM challenges WHERE expires <= ?", [now()])?;
            let Terms { size, rules, clock, handicap, colour, rated, komi, game } = &terms;
            let (opponent, expires) = (opponent.map(|id| id.0), now() + CHALLENGE_MILLISECONDS);
            database.execute(
                "INSERT INTO challenges VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    challenger.0,
                    opponent,
                    expires,
                    size,
                    rules,
                    clock,
                    handicap,
                    colour,
                    rated,
                    komi,
                    game,
                ),
            )?;
            Ok(database.last_insert_rowid() as u32)
        })
    }

    /// Withdraws a challenge, if it is still there.
    pub fn remove_challenge(&self, id: u32) -> Result<(), StoreError> {
        let remove = "DELETE FROM challenges WHERE id = ?";
        self.writer.write(move |database| Ok(database.execute(remove, [id]).map(drop)?))
    }

    /// The games on offer, the newest first.
    pub fn challenges(&self) -> Result<Vec<Challenge>, StoreError> {
        let query = "SELECT id, challenger, opponent, size, rules, clock, handicap, colour, rated, komi, game
                     FROM challenges WHERE expires > ? ORDER BY id DESC";
        let read = |row: &Row| {
            let (id, challenger, opponent, size, rules, clock, handicap, colour, rated, komi, game) =
                row.try_into()?;
            let terms = Terms { size, rules, clock, handicap, colour, rated, komi, game };
            Ok((id, challenger, opponent, terms))
        };
        self.reader.read(|database| {
            let mut challenges = Vec::new();
            for row in database.prepare_cached(query)?.query_map([now()], read)? {
                let (id, challenger, opponent, terms): (_, _, Option<u32>, _) = row?;
                let challenger = member(database, MemberId(challenger))?;
                let opponent = opponent.map(|id| member(database, MemberId(id))).transpose()?;
                challenges.push(Challenge { id, challenger, opponent, terms });
            }
            Ok(challenges)
        })
    }
}

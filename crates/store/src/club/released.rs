//! The write of release 0.1 that rated a game itself. It is kept for programs that call it.

use ponnuki_rules::{ByColour, Colour};
use ponnuki_table::{Event, Rating, Table};
use rusqlite::Connection;

use super::database::ClubStore;
use super::games::{add_events, set_rating};
use super::members::{MemberId, member};
use crate::error::Fault;
use crate::{GameId, StoreError};

impl ClubStore {
    /// Adds events to a game that has `length` already, and that stands as `after` with them.
    /// If they end a rated game, the ladder changes with them, and the new ratings are returned.
    #[deprecated(note = "`ponnuki-club` rates games; store its result with `add_events`")]
    pub fn append(
        &self,
        id: GameId,
        length: usize,
        events: &[Event],
        after: Table,
    ) -> Result<Option<ByColour<Rating>>, StoreError> {
        let events = events.to_vec();
        self.writer.write(move |database| {
            let is_over = "SELECT result IS NOT NULL FROM games WHERE id = ?";
            let rates = after.outcome().is_some()
                && after.is_rated()
                && after.move_number() >= 2
                && !database.query_row(is_over, [id.0], |row| row.get(0))?;
            add_events(database, id, length, &events, &after)?;
            rates.then(|| rate(database, id, &after)).transpose()
        })
    }
}

fn rate(database: &Connection, id: GameId, table: &Table) -> Result<ByColour<Rating>, Fault> {
    let seats = "SELECT home, away FROM club_games WHERE game = ?";
    let (home, away) = database.query_row(seats, [id.0], |row| row.try_into())?;
    let (settings, winner) = (table.settings(), table.outcome().and_then(|end| end.winner()));
    let seated = |side| member(database, MemberId(if side == settings.home { home } else { away }));
    let mut players = ByColour { black: seated(Colour::Black)?, white: seated(Colour::White)? };
    let before = ByColour::from_fn(|side| players[side].rating);
    let after = Rating::after_game(before, settings.size, settings.handicap, winner);
    for side in Colour::BOTH {
        players[side].rating = after[side];
        players[side].wins += u32::from(winner == Some(side));
        set_rating(database, id, &players[side])?;
    }
    Ok(after)
}

#[cfg(test)]
#[allow(deprecated, reason = "it tests what release 0.1 offered")]
mod tests {
    use std::time::Duration;

    use ponnuki_rules::Move;
    use ponnuki_table::{Edition, Outcome, Rank, Settings};

    use super::super::members::KeyHash;
    use super::*;

    #[test]
    fn append_still_rates_a_game_once() {
        let folder = tempfile::tempdir().unwrap();
        let store = ClubStore::open(folder.path()).unwrap();
        let enrol = |name, key| store.enrol(name, KeyHash([key; 32]), Rating::new(1000.0, 0), None);
        let (ann, bo) = (enrol("Ann", 1).unwrap().id, enrol("Bo", 2).unwrap().id);
        let mut settings = Settings::new(Edition::Replica);
        Colour::BOTH
            .into_iter()
            .for_each(|side| settings.players[side].rank = Some(Rank::default()));
        let id = store.begin_game(&settings, (ann, Some(bo)), None).unwrap().unwrap();

        let pass = |colour| Event::Played { colour, play: Move::Pass, clock: None };
        let end = Event::Finished(Outcome::Resignation(Colour::Black));
        let events = [pass(Colour::Black), pass(Colour::White), end];
        let table = Table::replay(settings, &events, Duration::ZERO);
        assert_eq!(
            store.append(id, 0, &events, table.clone()).unwrap().unwrap().black.points,
            1060.0
        );
        assert_eq!(store.append(id, 0, &events, table).unwrap(), None);
        let ladder = store.ladder().unwrap();
        let lines: Vec<_> = ladder.iter().map(|it| (it.id, it.rating.points, it.wins)).collect();
        assert_eq!(lines, [(ann, 1060.0, 1), (bo, 940.0, 0)]);
    }
}

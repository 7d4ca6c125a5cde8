//! What a result at one's own board changes: the adaptive level, the ranks and a series.

use ponnuki_coach::line_key;
use ponnuki_engine::RankEstimate;
use ponnuki_rules::{Colour, Variant};
use ponnuki_table::{AdaptiveLevel, Event, Mode, Outcome, Rank, Side, Table, record_of};
use ponnuki_wire::Place;
use ponnuki_words::{self as words, Message, list, sentences};

use crate::game::Game;
use crate::level::LevelChoice;
use crate::storage::Storage;

/// A player's rank is estimated from so many of their latest games.
const RECENT_GAMES: usize = 10;
/// Its history has at most so many estimates, from at most so many games.
const HISTORY: (usize, usize) = (6, 1000);

/// The level of the next game that adapts.
pub(super) fn adaptive_level(storage: &mut dyn Storage) -> AdaptiveLevel {
    let (results, own_rank) = (storage.adaptive_results(), storage.own_rank());
    let level = AdaptiveLevel::after(&results, own_rank);
    let games = storage.reviews().rank_evidence(RECENT_GAMES).into_iter().map(|game| game.1);
    // A player who has set their rank begins there.
    let estimate = RankEstimate::of(games).filter(|_| own_rank.is_none() || !results.is_empty());
    estimate.map_or(level, |it| level.or_near((it.steps, it.deviation), &results))
}

/// The player's latest results, the rank that their moves suggest, and how that has changed.
pub(super) fn standing(storage: &mut dyn Storage) -> Option<Message> {
    let games = storage.reviews().rank_evidence(HISTORY.1);
    let recent = |from: usize| &games[from..games.len().min(from + RECENT_GAMES)];
    let estimate = |from| RankEstimate::of(recent(from).iter().map(|game| game.1));
    let now = estimate(0).map(|it| {
        words::ranks::you_play_like(recent(0).len(), it.level().to_string(), it.ranks_either_way())
    });
    let earlier = (0..games.len()).step_by(games.len().div_ceil(HISTORY.0).max(1)).rev();
    let on_date = |at| Some(words::ranks::on_date(estimate(at)?.level().to_string(), &games[at].0));
    let history =
        (games.len() > 1).then(|| words::ranks::over_time(list(earlier.filter_map(on_date))));
    let told = [AdaptiveLevel::summary(&storage.adaptive_results()), now, history];
    told.iter().any(Option::is_some).then(|| sentences(told.into_iter().flatten()))
}

/// Stores what the person's moves say of their rank, if they say enough, and tells that.
fn note_rank(game: &Game, storage: &mut dyn Storage) -> Option<Message> {
    let (evidence, line) = (game.rank_evidence(), line_key(&record_of(game.table())));
    let estimate = RankEstimate::of([evidence])?;
    Some(match storage.reviews().add_rank_evidence(&line, evidence) {
        Ok(()) => {
            words::ranks::you_played_like(estimate.level().to_string(), estimate.ranks_either_way())
        }
        Err(cause) => words::room::result_not_stored(cause),
    })
}

/// Whether the person has played this game of Go by themselves, at the level that it gave them.
///
/// Such a game's settings say `adaptive`, and its first event names a rank.
pub(super) fn is_adaptive(game: &Game) -> bool {
    let settings = game.table().settings();
    let changes = game.events().iter().filter(|event| {
        matches!(
            event,
            Event::LevelChanged(_)
                | Event::ModeChanged(_)
                | Event::SidesSwitched
                | Event::Arranged(_)
        )
    });
    settings.level.parse() == Ok(LevelChoice::Adaptive)
        && matches!(settings.mode, Mode::Computer(_))
        && settings.variant == Variant::Go
        && changes.count() == 1
}

/// The player's latest results, if this game adds to them.
pub(super) fn latest_results(game: &Game, storage: &mut dyn Storage) -> Option<Message> {
    is_adaptive(game).then(|| AdaptiveLevel::summary(&storage.adaptive_results()))?
}

/// Stores what the result changes, and returns sentences about that. `number` is the game's.
pub(super) fn record(game: &Game, number: Option<u32>, storage: &mut dyn Storage) -> Vec<Message> {
    let table = game.table();
    let winner = table.outcome().and_then(|outcome| outcome.winner());
    let mut remarks = Vec::new();
    // A game that was given up at once says nothing of the player.
    let is_played = table.move_number() >= table.settings().size.area() / 10;
    if let (Some(number), Some(winner), true) = (number, winner, is_played && is_adaptive(game)) {
        remarks.extend(note_rank(game, storage));
        remarks.push(
            match winner_by_computers_count(game).is_none_or(|other| other == Some(winner)) {
                true => follow_result(table, number, winner == table.settings().home, storage),
                false => words::room::count_disputed(),
            },
        );
        remarks.extend(latest_results(game, storage));
    }
    if table.is_rated() {
        let home = table.settings().home;
        for (colour, place) in [(home, Place::Home), (home.opponent(), Place::Away)] {
            let side = Side::from(colour).message();
            let changed = storage.add_to_rank(place, winner.map(|winner| winner == colour));
            remarks.extend(changed.map(|changed| match changed {
                Ok(strength) => words::room::rank_is_now(side, strength.to_string()),
                Err(cause) => words::room::rank_not_changed(side, cause),
            }));
        }
    }
    if table.is_in_series() {
        let [black, white] = Colour::BOTH.map(|colour| table.player(colour).name);
        remarks.push(match storage.add_to_series(&black, &white, winner) {
            Ok(series) => series.next_terms(),
            Err(cause) => words::room::series_not_stored(cause),
        });
    }
    remarks
}

/// Who would have won with the dead stones that the computer proposed, if the game was counted.
fn winner_by_computers_count(game: &Game) -> Option<Option<Colour>> {
    let position = game
        .table()
        .position()
        .filter(|_| matches!(game.table().outcome(), Some(Outcome::Counted(_))))?;
    let began = game.events().iter().rposition(|event| *event == Event::CountBegan)?;
    // Nobody can mark a stone before the computer has made its proposal.
    let proposed = game.events()[began..].iter().find_map(|event| match event {
        Event::Marked(dead) => Some(dead),
        _ => None,
    })?;
    Some(position.count(proposed).margin().winner())
}

/// Moves the adaptive level up or down.
fn follow_result(table: &Table, number: u32, won: bool, storage: &mut dyn Storage) -> Message {
    let rank = table.level().parse::<Rank>().unwrap_or_default();
    // A game that was resumed may have been begun at another level than today's.
    let (size, stones) = (table.settings().size, table.setup().handicap);
    let stones = if stones >= 2 { stones } else { 0 };
    let level = adaptive_level(storage).nearest_with(rank, stones, size);
    let Some(level) = level.filter(|_| stones == 0 || table.settings().home == Colour::Black)
    else {
        return words::room::handicap_not_counted();
    };
    if let Err(cause) = storage.add_adaptive_result(number, level, won) {
        return words::room::result_not_stored(cause);
    }
    let next = adaptive_level(storage);
    match next.handicap(table.settings().size) {
        0 => words::room::next_game(next.rank().to_string()),
        stones => words::room::next_game_with_stones(next.rank().to_string(), stones),
    }
}

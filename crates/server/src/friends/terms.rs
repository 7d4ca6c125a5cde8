//! From what two people ask for to the game that they play.

use ponnuki_client::protocol::Introduction;
use ponnuki_records::Record;
use ponnuki_room::OpenError;
use ponnuki_rules::{Colour, Size, Variant};
use ponnuki_table::{Edition, Event, Options, Rank, Settings, Strength};

use crate::LAG;

/// What sets the colours and the handicap.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seating {
    /// The home player's and the other's.
    pub(super) strengths: Option<(Strength, Strength)>,
    /// Whether the players have these ranks at stake.
    pub(super) rated: bool,
    /// What a flag asked for, which outranks the ranks.
    pub(super) handicap: Option<usize>,
    pub(super) colour_was_chosen: bool,
}

impl Seating {
    pub(super) fn seat(self, settings: &mut Settings) {
        let Some((ours, theirs)) = self.strengths else { return };
        let home = settings.home;
        settings.players[home].rank = Some(ours.rank);
        settings.players[home.opponent()].rank = Some(theirs.rank);
        settings.seat_by_rank();
        if self.colour_was_chosen && settings.home != home {
            settings.swap_players();
            settings.handicap = 0;
        }
        let most = if settings.variant == Variant::Go { settings.most_handicap() } else { 0 };
        settings.handicap = self.handicap.unwrap_or(settings.handicap).min(most);
        if !self.rated {
            Colour::BOTH.into_iter().for_each(|colour| settings.players[colour].rank = None);
        }
    }
}

/// A game between two people, from its start or from the end of a record.
pub(super) fn opening(
    options: &Options,
    seating: Seating,
    saved: Option<&Record>,
) -> Result<(Settings, Vec<Event>), OpenError> {
    let mut options = options.clone();
    (options.mode, options.series) = (Some("manual".to_owned()), false);
    let mut settings = options.settle()?;
    (settings.lag, settings.series) = (LAG, false);
    if settings.level == ponnuki_table::Standing::LEVEL {
        settings.level = "max".to_owned();
    }
    seating.seat(&mut settings);
    let Some(record) = saved else {
        let events = settings.opening_events();
        return Ok((settings, events));
    };
    let mut position = record.position(record.end());
    if options.komi.is_some() {
        position.set_komi(settings.komi);
    }
    if options.rules.is_none() && options.edition == Edition::None {
        settings.rules = position.rules();
    }
    (settings.size, settings.komi, settings.handicap) = (position.size(), position.komi(), 0);
    Ok((settings, Event::leading_to(&position)))
}

/// xgo's settlement: the smaller board and the larger handicap. Of any other flag that both gave,
/// that of the login name that sorts first stands, so the order of arriving makes no difference.
pub(super) fn agree(
    home: &Introduction,
    away: &Introduction,
) -> (Options, Seating, Option<String>) {
    let home_is_first = (&home.login, &home.lot) < (&away.login, &away.lot);
    let (first, second) = if home_is_first { (home, away) } else { (away, home) };
    let (mut options, other) = (first.options.clone(), second.options.clone());

    let area = |size: &String| size.parse::<Size>().map_or(0, |size| size.area());
    options.size = options.size.take().into_iter().chain(other.size).min_by_key(area);
    let handicap = options.handicap.max(other.handicap);
    options.edition = if options.edition == Edition::Xgo { other.edition } else { options.edition };
    options.game = options.game.take().or(other.game);
    options.rules = options.rules.take().or(other.rules);
    options.komi = options.komi.take().or(other.komi);
    options.clock = options.clock.take().or(other.clock);
    options.ending = options.ending.take().or(other.ending);
    options.demonstration |= other.demonstration;
    options.place_handicap |= other.place_handicap;
    options.shared_regions |= other.shared_regions;
    options.column_i |= other.column_i;
    // One's handicap may not fit the other's board, so the seating trims it.
    options.handicap = None;

    let wish = |side: &Introduction| side.options.colour.as_deref().and_then(Colour::parse);
    let firsts_colour = wish(first).or(wish(second).map(Colour::opponent));
    let colour = firsts_colour.unwrap_or(Colour::Black);
    options.colour = Some(if home_is_first { colour } else { colour.opponent() }.to_string());
    (options.name, options.opponent) = (Some(home.login.clone()), Some(away.login.clone()));

    let strength = |side: &Introduction| {
        let (number, run) = side.strength?;
        Some(Strength { rank: Rank::from_number(number.into()).ok()?, run })
    };
    let strengths = strength(home).zip(strength(away)).filter(|_| home.rank_file != away.rank_file);
    let seating = Seating {
        rated: strengths.is_some(),
        strengths: Some(strengths.unwrap_or_default()),
        handicap,
        colour_was_chosen: firsts_colour.is_some(),
    };
    (options, seating, first.saved.clone().or(second.saved.clone()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn side(login: &str, rank: u8, size: Option<&str>, handicap: Option<usize>) -> Introduction {
        let mut side = Introduction::default();
        (side.login, side.rank_file, side.strength) = (login.into(), login.into(), Some((rank, 0)));
        side.options.edition = Edition::Xgo;
        (side.options.size, side.options.handicap) = (size.map(Into::into), handicap);
        side
    }

    #[test]
    fn flags_are_settled_alike_whoever_keeps_the_game() {
        let cases = [
            ("equals", side("ann", 9, None, None), side("bob", 9, None, None), 19, 0, "ann"),
            ("by rank", side("ann", 25, None, None), side("bob", 14, None, None), 19, 11, "bob"),
            (
                "scaled",
                side("ann", 25, Some("13"), None),
                side("bob", 16, Some("9"), None),
                9,
                2,
                "bob",
            ),
            (
                "larger",
                side("ann", 5, None, Some(2)),
                side("bob", 25, Some("13"), Some(4)),
                13,
                4,
                "ann",
            ),
            ("none", side("ann", 5, None, Some(0)), side("bob", 25, None, None), 19, 0, "ann"),
            (
                "trimmed",
                side("ann", 5, None, Some(40)),
                side("bob", 5, Some("7"), None),
                7,
                16,
                "ann",
            ),
        ];
        for (name, ann, bob, side, handicap, black) in cases {
            for (home, away) in [(&ann, &bob), (&bob, &ann)] {
                let (options, seating, _) = agree(home, away);
                let (settings, _) = opening(&options, seating, None).unwrap();
                let found =
                    (settings.size.width(), settings.handicap, &*settings.players.black.name);
                assert_eq!(found, (side, handicap, black), "{name}");
                assert_eq!(settings.players[settings.home].name, home.login, "{name}");
            }
        }
    }

    #[test]
    fn one_rank_file_between_two_players_is_not_rated() {
        let ann = side("ann", 9, None, None);
        let (options, seating, _) = agree(&ann, &ann);
        assert_eq!(opening(&options, seating, None).unwrap().0.players.black.rank, None);
    }
}

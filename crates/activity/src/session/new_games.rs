//! The terms of each new game at one's own board.

use std::time::Duration;

use ponnuki_records::{NodeId, Record};
use ponnuki_rules::{Colour, Variant};
use ponnuki_table::{Event, Mode, Options, Player, Settings, Table, Viewer};
use ponnuki_wire::Preview;
use ponnuki_words::{Language, Message, refusal, safe_line};

use super::results::adaptive_level;
use crate::level::LevelChoice;
use crate::storage::Storage;

/// A game that has not been stored, with a sentence to show beside it.
pub(super) struct NewGame {
    pub settings: Settings,
    pub events: Vec<Event>,
    pub remark: Option<Message>,
}

pub(super) struct NewGames {
    /// What the player asked for, which outranks what a record, a rank or a series would choose.
    pub options: Options,
    /// What the next game starts from.
    pub usual: Settings,
}

pub(super) fn parse_level(level: &str) -> Result<LevelChoice, Message> {
    level.parse().map_err(|_| refusal::option_level())
}

impl NewGames {
    pub(super) fn new(options: Options, computer_name: String) -> Result<Self, Message> {
        let mut usual = options.settle().map_err(|error| error.message())?;
        parse_level(&usual.level)?;
        usual.computer_name = computer_name;
        Ok(Self { options, usual })
    }

    /// How the next game will begin.
    pub(super) fn preview(
        &self,
        storage: &mut dyn Storage,
        language: Language,
    ) -> Result<Preview, Message> {
        let mode = match self.usual.mode {
            Mode::Computer(_) => "computer",
            Mode::Manual => "manual",
            Mode::Auto => "auto",
        };
        let NewGame { settings, events, .. } = self.next(storage)?;
        let table = Table::replay(settings, &events, Duration::ZERO);
        let mut preview =
            Preview::new(table.view_in(Viewer::Board, Duration::ZERO, language), mode.to_owned());
        preview.level.clone_from(&self.usual.level);
        Ok(preview)
    }

    /// The next game, with the colours and the handicap that ranks, a series or results call for.
    pub(super) fn next(&self, storage: &mut dyn Storage) -> Result<NewGame, Message> {
        let (mut settings, mut events, mut remark) = (self.usual.clone(), Vec::new(), None);
        let home = settings.home;
        (settings.players[home].rank, settings.players[home.opponent()].rank) =
            storage.both_ranks()?.unzip();
        if settings.mode == Mode::Manual {
            settings.seat_by_rank();
            // If the series can't be read, the game's own warning will say why.
            let (black, white) = (&settings.players.black.name, &settings.players.white.name);
            if let Some(Ok(series)) = settings.series.then(|| storage.series(black, white)) {
                series.seat(&mut settings);
                remark = Some(series.next_terms());
            }
        }
        if settings.level.parse() == Ok(LevelChoice::Adaptive) {
            let level = adaptive_level(storage);
            if settings.mode == Mode::Computer(Colour::White) && settings.variant == Variant::Go {
                settings.handicap = level.handicap(settings.size);
            }
            events.push(Event::LevelChanged(level.rank().to_string()));
        }
        settings.handicap =
            self.options.handicap.unwrap_or(settings.handicap).min(settings.most_handicap());
        events.extend(settings.opening_events());
        Ok(NewGame { settings, events, remark })
    }

    /// A game that goes on from a record. The person takes the side to move, unless they chose one.
    pub(super) fn continuing(&self, record: &Record, node: NodeId, level: &str) -> NewGame {
        let mut settings = self.usual.clone();
        let events = settings.continue_record(&self.options, record, node);
        (settings.series, settings.level) = (false, level.to_owned());
        if matches!(settings.mode, Mode::Computer(_)) && self.options.colour.is_none() {
            if settings.home != record.position(node).to_move() {
                settings.swap_players();
            }
            settings.mode = Mode::Computer(settings.home.opponent());
        }
        for colour in Colour::BOTH {
            let recorded = record.player(colour).filter(|_| settings.mode == Mode::Manual);
            let name = recorded.unwrap_or_else(|| settings.players[colour].name.clone());
            settings.players[colour] = Player::new(safe_line(&name), None);
        }
        NewGame { settings, events, remark: None }
    }
}

/// Demonstration mode from a table's position. It is a new game, so that the old one stays stored.
pub(super) fn demonstration(table: &Table) -> NewGame {
    let mut settings = table.settings().clone();
    (settings.mode, settings.series) = (Mode::Manual, false);
    settings.level = table.level().to_owned();
    let events = vec![Event::Arranged(Box::new(table.arrangement())), Event::DemonstrationBegan];
    NewGame { settings, events, remark: None }
}

//! How games begin, and what their results change.

use ponnuki_engine::{Level, UnknownLevel};
use ponnuki_records::{Collection, Format, NodeId, Record, safe_line};
use ponnuki_rules::{Colour, SmallGame, SmallPosition, Variant};
use ponnuki_store::{GameId, RankFile};
use ponnuki_table::{
    Edition, Event, Mode, Opening, Options, Outcome, Player, Settings, Standing, Table,
};

use super::Host;
use super::coaching::Coaching;
use crate::study::Study;
use crate::{OpenError, OpponentRank, Update};

pub(super) fn settle(options: &Options, computer_name: String) -> Result<Settings, OpenError> {
    let mut settings = options.settle()?;
    check_level(&settings.level)?;
    settings.computer_name = computer_name;
    Ok(settings)
}

pub(super) fn check_level(level: &str) -> Result<(), UnknownLevel> {
    if level == Standing::LEVEL { Ok(()) } else { level.parse::<Level>().map(drop) }
}

impl Host {
    fn set_table(&mut self, mut settings: Settings) {
        // The simpler games have opponents of their own, whatever engine is seated.
        if settings.variant != Variant::Go {
            settings.computer_name = Settings::new(settings.edition).computer_name;
        }
        self.table = Table::replay(settings, self.journal.events(), self.now());
        (self.study, self.offer, self.coaching) = (None, None, Coaching::Quiet);
        self.classes.clear();
        self.remarks.clear();
        self.asking.start_afresh();
        self.asking.reseed();
    }

    fn begin(&mut self, settings: Settings, events: Vec<Event>) {
        self.journal.retry(self.table.settings());
        self.journal.begin(events);
        self.set_table(settings);
    }

    pub(super) fn new_game(&mut self) -> Result<(), OpenError> {
        let mut settings = self.usual.clone();
        self.seat_by_rank(&mut settings)?;
        let series = self.seat_by_series(&mut settings);
        let level = self.adapt(&mut settings);
        let most = settings.most_handicap();
        settings.handicap = self.options.handicap.unwrap_or(settings.handicap).min(most);
        let events = level.into_iter().chain(settings.opening_events()).collect();
        self.begin(settings, events);
        self.remarks.extend(series);
        self.tell_standing();
        Ok(())
    }

    fn seat_by_rank(&self, settings: &mut Settings) -> Result<(), OpenError> {
        let read = |file: &RankFile| file.read().map(|found| found.unwrap_or_default().rank);
        let ranks = match (&self.own_rank, &self.opponent_rank) {
            (Some(own), Some(OpponentRank::Given(rank))) => Some((read(own)?, *rank)),
            (Some(own), Some(OpponentRank::File(file))) => Some((read(own)?, read(file)?)),
            _ => None,
        };
        let home = settings.home;
        (settings.players[home].rank, settings.players[home.opponent()].rank) = ranks.unzip();
        if settings.mode == Mode::Manual {
            settings.seat_by_rank();
        }
        Ok(())
    }

    /// Returns the terms in words. If the store fails, the journal will say so.
    fn seat_by_series(&mut self, settings: &mut Settings) -> Option<String> {
        let in_series = settings.series && settings.mode == Mode::Manual;
        let store = self.journal.store().ok().filter(|_| in_series)?;
        let series =
            store.series(&settings.players.black.name, &settings.players.white.name).ok()?;
        series.seat(settings);
        Some(series.describe())
    }

    pub(super) fn resume(&mut self, id: GameId) -> Result<(), OpenError> {
        let mut settings = self.journal.resume(id)?.settings;
        settings.computer_name.clone_from(&self.usual.computer_name);
        // The rank that was given is somebody else's.
        if opponent_name(&settings) != opponent_name(&self.usual) {
            self.opponent_rank = None;
        }
        self.usual = settings.clone();
        self.options.handicap = None;
        self.set_table(settings);
        if !self.is_adapting() {
            self.usual.level = self.table.level().to_owned();
        }
        Ok(())
    }

    /// Goes on with a saved game, or opens any other record in the viewer. Returns what to tell
    /// after the view.
    pub(super) fn open_file(&mut self, collection: Collection, is_own_save: bool) -> Vec<Update> {
        let is_saved_game = is_own_save
            || collection.format() == Format::Xgo
            || collection.format() == Format::Csv && self.usual.edition == Edition::Replica;
        let demonstrating = self.usual.opening == Opening::Demonstration;
        let warnings = collection.warnings().to_vec();
        if !is_saved_game && !demonstrating {
            self.open_study(Study::new(collection.into_games(), warnings));
            return Vec::new();
        }
        // An xgo save says nothing of its rules, so an edition keeps its own.
        let keeps_rules = collection.format() == Format::Xgo && self.usual.edition != Edition::None;
        let mut record = collection.into_first();
        if keeps_rules {
            record.set_rules(self.usual.rules);
        }
        self.play_from(&record, record.end());
        if demonstrating {
            self.demonstrate();
        }
        let result = record.result().filter(|_| self.table.outcome().is_none());
        self.remarks.extend(result.map(|result| safe_line(&format!("This game ended {result}."))));
        self.remarks.extend(warnings.iter().map(|fault| safe_line(&format!("Warning: {fault}"))));
        record.cursor().map(|cursor| Update::Cursor(cursor.into())).into_iter().collect()
    }

    /// Starts a game from a record. The person takes the side to move, unless they chose one.
    pub(super) fn play_from(&mut self, record: &Record, node: NodeId) {
        let mut position = record.position(node);
        let mut settings = self.usual.clone();
        if self.options.komi.is_some() {
            position.set_komi(settings.komi);
        }
        if self.options.rules.is_none()
            && (record.rules().is_some() || settings.edition == Edition::None)
        {
            settings.shared_regions &= settings.rules == position.rules();
            settings.rules = position.rules();
        }
        (settings.size, settings.komi) = (position.size(), position.komi());
        (settings.variant, settings.series) = (variant_of(record, settings.variant), false);
        settings.level = self.table.level().to_owned();
        if matches!(settings.mode, Mode::Computer(_)) && self.options.colour.is_none() {
            if settings.home != position.to_move() {
                settings.swap_players();
            }
            settings.mode = Mode::Computer(settings.home.opponent());
        }
        for colour in Colour::BOTH {
            let recorded = record.player(colour).filter(|_| settings.mode == Mode::Manual);
            let name = recorded.unwrap_or_else(|| settings.players[colour].name.clone());
            settings.players[colour] = Player::new(safe_line(&name), None);
        }
        let mut events = Event::leading_to(&position);
        let table = Table::replay(settings.clone(), &events, self.now());
        if let Some(ending) = table.small_position().and_then(SmallPosition::ending) {
            events.push(Event::Finished(ending.winner().map_or(Outcome::Drawn, Outcome::Won)));
        }
        self.begin(settings, events);
    }

    /// The game on the board stays as it is stored, and its position starts another.
    pub(super) fn demonstrate(&mut self) {
        let mut settings = self.table.settings().clone();
        (settings.mode, settings.series) = (Mode::Manual, false);
        settings.level = self.table.level().to_owned();
        let start = Event::Arranged(Box::new(self.table.arrangement()));
        self.begin(settings, vec![start, Event::DemonstrationBegan]);
    }

    /// Changes the rank files and the series, and remarks on it.
    pub(super) fn record_result(&mut self) {
        let winner = self.table.outcome().and_then(|outcome| outcome.winner());
        self.follow_result(winner);
        if self.table.is_rated() {
            let home = self.table.settings().home;
            let theirs = match &self.opponent_rank {
                Some(OpponentRank::File(file)) => Some(file),
                _ => None,
            };
            for (colour, file) in [(home, self.own_rank.as_ref()), (home.opponent(), theirs)] {
                let won = winner.map(|winner| winner == colour);
                let changed = file.map(|file| file.update(|strength| strength.after(won)));
                self.remarks.extend(changed.map(|changed| match changed {
                    Ok(strength) => format!("{colour} is now {strength}."),
                    Err(error) => format!("{colour}'s rank can't be changed: {error}."),
                }));
            }
        }
        if self.table.is_in_series() {
            let [black, white] = Colour::BOTH.map(|colour| self.table.player(colour).name);
            let series = self.journal.store().and_then(|store| {
                Ok(store.update_series(&black, &white, |series| series.record(&black, winner))?)
            });
            self.remarks.push(match series {
                Ok(series) => series.describe(),
                Err(error) => format!("The series can't be stored: {error}."),
            });
        }
    }
}

fn opponent_name(settings: &Settings) -> &str {
    &settings.players[settings.home.opponent()].name
}

/// The game that a record says it is of, or else the one that was asked for.
fn variant_of(record: &Record, asked: Variant) -> Variant {
    match (record.info("GM").as_deref(), record.info("GN").as_deref()) {
        (Some("4"), _) => Variant::Small(SmallGame::GoBang),
        (_, Some("Capture Go")) => Variant::Small(SmallGame::Capture),
        _ => asked,
    }
}

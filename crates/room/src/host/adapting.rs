//! The level that adapts. Such a game's settings say `adaptive`, and its first event names a rank.

use ponnuki_rules::{Colour, Variant};
use ponnuki_table::{Event, Mode, Rank, Settings, Standing};

use super::Host;

impl Host {
    /// With a store that fails, the player is new each time. The journal tells of the failure.
    fn results(&mut self) -> Vec<(Standing, bool)> {
        self.store().ok().and_then(|store| store.adaptive_results().ok()).unwrap_or_default()
    }

    pub(super) fn standing(&mut self) -> Standing {
        let rank = self.own_rank.as_ref().and_then(|file| file.read().ok()?).map(|it| it.rank);
        Standing::after(&self.results(), rank)
    }

    /// Sets the handicap of a new game that adapts, and returns the event that sets its level.
    pub(super) fn adapt(&mut self, settings: &mut Settings) -> Option<Event> {
        let standing = (settings.level == Standing::LEVEL).then(|| self.standing())?;
        if settings.mode == Mode::Computer(Colour::White) && settings.variant == Variant::Go {
            settings.handicap = standing.handicap(settings.size);
        }
        Some(Event::LevelChanged(standing.rank().to_string()))
    }

    /// Whether the person has played this game of Go by themselves, at the level that it gave them.
    pub(super) fn is_adapting(&self) -> bool {
        let (settings, events) = (self.table.settings(), self.journal.events());
        let changes = events.iter().filter(|event| {
            matches!(
                event,
                Event::LevelChanged(_)
                    | Event::ModeChanged(_)
                    | Event::SidesSwitched
                    | Event::Arranged(_)
            )
        });
        settings.level == Standing::LEVEL
            && matches!(settings.mode, Mode::Computer(_))
            && settings.variant == Variant::Go
            && changes.count() == 1
    }

    pub(super) fn tell_standing(&mut self) {
        if self.is_adapting() {
            let games = Standing::describe(&self.results());
            self.remarks.extend(games);
        }
    }

    /// Moves the player up or down. A game that was given up at once says nothing of them.
    pub(super) fn follow_result(&mut self, winner: Option<Colour>) {
        let settings = self.table.settings();
        let is_played = self.table.move_number() >= settings.size.area() / 10;
        let won = winner
            .map(|winner| winner == settings.home)
            .filter(|_| is_played && self.is_adapting());
        let (size, level) = (settings.size, self.table.level().parse::<Rank>().unwrap_or_default());
        let Some((game, won)) = self.journal.game().zip(won) else { return };
        // A game that was resumed may be older than the standing.
        let at = Some(self.standing()).filter(|now| now.rank() == level);
        let at = at.unwrap_or(Standing::new(level.number() as i8));
        let stored = self
            .store()
            .and_then(|it| it.add_adaptive_result(game, at, won).map_err(super::reason));
        let next = self.standing();
        self.remarks.push(match (stored, next.handicap(size)) {
            (Err(fault), _) => format!("This result can't be stored: {fault}."),
            (_, 0) => format!("Your next game is against {}.", next.rank()),
            (_, stones) => {
                format!("Your next game is against {}, with {stones} stones.", next.rank())
            }
        });
        self.tell_standing();
    }
}

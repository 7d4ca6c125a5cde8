//! What differs when the players are at boards of their own: nothing happens unless it is stored,
//! nobody reaches this machine's files, and a new game needs both players' consent.

use std::time::{Duration, Instant};

use ponnuki_rules::{ByColour, Colour};
use ponnuki_store::GameId;
use ponnuki_table::{Action, Command, Event, Request, Table, View, Viewer};

use super::{Host, Member, Reason, reason};
use crate::journal::Journal;
use crate::{Input, Place, Question, SharedGame, Steward, Update, files};

/// Past so many events a game takes no more messages, and past twice as many only a resignation.
const MOST_EVENTS_FOR_CHAT: usize = 5000;
/// How soon a loss on time is tried again, if it couldn't be stored.
const RETRY: Duration = Duration::from_secs(1);

pub(super) struct Sharing {
    steward: Box<dyn Steward>,
    id: GameId,
    barred: &'static [Action],
    events: usize,
    spent: Duration,
    /// Since when the clock has run. Until then it is waiting for both players.
    since: Option<Instant>,
    /// By the colour that each began with, as is `rematch_asked`.
    present: ByColour<bool>,
    rematch_asked: Option<Colour>,
    /// Why the last events couldn't be stored.
    fault: Option<String>,
}

impl Sharing {
    pub(super) fn now(&self) -> Duration {
        self.spent + self.since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}

impl Host {
    pub(crate) fn share(&mut self, game: SharedGame, steward: Box<dyn Steward>) {
        let SharedGame { id, settings, events, spent, waits_for_both, barred } = game;
        if settings.home != self.table.settings().home {
            for member in &mut self.members {
                if let Viewer::Player(first) = &mut member.viewer {
                    *first = first.opponent();
                }
            }
        }
        self.journal = Journal::new(None);
        self.table = Table::replay(settings, &events, Duration::ZERO);
        self.remarks.clear();
        self.classes.clear();
        self.asking.start_afresh();
        self.asking.reseed();
        self.sharing = Some(Sharing {
            steward,
            id,
            barred,
            events: events.len(),
            spent,
            since: (!waits_for_both).then(Instant::now),
            present: self.present(),
            rematch_asked: None,
            fault: None,
        });
    }

    pub(super) fn seat(&mut self, place: Place, mut member: Member) {
        let home = self.table.settings().home;
        member.viewer = match place {
            Place::Home => Viewer::Player(home),
            Place::Away => Viewer::Player(home.opponent()),
            Place::Watcher => Viewer::Watcher,
        };
        self.admit(member);
    }

    fn present(&self) -> ByColour<bool> {
        ByColour::from_fn(|first| {
            self.table.mode().is_computer(self.table.colour_of(first))
                || self.members.iter().any(|member| member.viewer == Viewer::Player(first))
        })
    }

    /// Tells everyone when a player has come or gone.
    pub(super) fn notice_company(&mut self) {
        let present = self.present();
        let Some(sharing) = self.sharing.as_mut().filter(|sharing| sharing.present != present)
        else {
            return;
        };
        sharing.present = present;
        sharing.rematch_asked.take_if(|asker| !present[*asker]);
        if present.black && present.white {
            sharing.since.get_or_insert_with(Instant::now);
        }
        self.show_without_news();
    }

    fn show_without_news(&mut self) {
        self.table.apply(&[], self.now());
        self.show();
    }

    /// `usual`, unless there is nothing to wake for so soon.
    pub(super) fn shared_wait(&self, usual: Duration) -> Duration {
        match (&self.sharing, self.table.deadline()) {
            (Some(Sharing { since: None, .. }), _) => Duration::MAX,
            (Some(Sharing { fault: Some(_), .. }), _) => usual.max(RETRY),
            (Some(_), Some(end)) if self.members.is_empty() => end.saturating_sub(self.now()),
            _ => usual,
        }
    }

    /// All that may be asked of a shared room is named here.
    pub(super) fn hear_shared(
        &mut self,
        id: u64,
        viewer: Viewer,
        input: Input,
    ) -> Result<(), Reason> {
        let answers = match input {
            Input::Game(Request { command: Command::Save { file, cursor }, .. }) => {
                let first = match viewer {
                    Viewer::Player(first) => first,
                    _ => self.table.settings().home,
                };
                let files = files::hand_over(&self.table, first, file.as_deref(), cursor)?;
                files.into_iter().map(Update::File).collect()
            }
            Input::Game(Request { command: Command::Review, .. }) => {
                self.table.permit(viewer, Action::Review).map_err(reason)?;
                self.review_board(Some(id), viewer)?;
                self.show_to(Some(id));
                Vec::new()
            }
            Input::Game(request) => return self.obey_shared(viewer, request),
            Input::Ask(question @ (Question::Controls { .. } | Question::Export { .. })) => {
                vec![self.answer(viewer, question)?]
            }
            // There is never a study here, so these switch nothing on.
            Input::ShowTree(_) | Input::Analyse(false) => Vec::new(),
            Input::Analyse(true) if self.table.is_rated() && self.table.outcome().is_none() => {
                return Err("a rated game has no analysis until it ends".to_owned());
            }
            _ => return Err("that is only for a board of your own".to_owned()),
        };
        answers.into_iter().for_each(|answer| self.tell(id, answer));
        Ok(())
    }

    fn obey_shared(&mut self, viewer: Viewer, request: Request) -> Result<(), Reason> {
        let command = request.command.clone();
        let events = self.table.decide(viewer, request, self.now()).map_err(reason)?;
        let Some(sharing) = &self.sharing else { return Ok(()) };
        match (&command, &events[..], viewer) {
            // The time ran out first.
            (_, [Event::Finished(_)], _) if self.table.tick(self.now()).is_some() => {
                self.commit_shared(&events)?;
                Err("the time has run out".to_owned())
            }
            _ if sharing.barred.contains(&command.action()) => {
                Err("a rated game keeps its colours and its handicap".to_owned())
            }
            (Command::Rematch, _, Viewer::Player(first)) => self.ask_for_rematch(first),
            (Command::Say { .. }, ..) if sharing.events > MOST_EVENTS_FOR_CHAT => {
                Err("this game has had all the messages that it can hold".to_owned())
            }
            _ if sharing.events > 2 * MOST_EVENTS_FOR_CHAT && command != Command::Resign => {
                Err("this game is too long to go on; one of you must resign".to_owned())
            }
            _ => self.commit_shared(&events),
        }
    }

    /// As [`Host::commit`], but what can't be stored doesn't happen.
    pub(super) fn commit_shared(&mut self, events: &[Event]) -> Result<(), Reason> {
        let Some(sharing) = &mut self.sharing else { return Ok(()) };
        let mut after = self.table.clone();
        after.apply(events, sharing.now());
        let kept = sharing.steward.keep(events, &after);
        let is_news = sharing.fault != kept.as_ref().err().cloned();
        sharing.fault = kept.as_ref().err().cloned();
        match kept {
            Ok(remarks) => {
                sharing.events += events.len();
                // Anew, so that the next player isn't charged for the disk's time.
                self.table.apply(events, sharing.now());
                if !matches!(events, [Event::Said { .. }]) {
                    self.asking.start_afresh();
                    self.remarks = remarks;
                }
                self.show();
                Ok(())
            }
            Err(fault) => {
                self.asking.start_afresh();
                if is_news {
                    self.show_without_news();
                }
                Err(format!("that couldn't be stored, so it hasn't happened: {fault}"))
            }
        }
    }

    fn ask_for_rematch(&mut self, first: Colour) -> Result<(), Reason> {
        let is_computer = self.table.mode().is_computer(self.table.colour_of(first.opponent()));
        let Some(sharing) = &mut self.sharing else { return Ok(()) };
        if is_computer || sharing.rematch_asked == Some(first.opponent()) {
            let game = sharing.steward.rematch(&self.table)?;
            if let Some(Sharing { steward, .. }) = self.sharing.take() {
                self.share(game, steward);
            }
        } else {
            sharing.rematch_asked = Some(first);
        }
        self.show_without_news();
        Ok(())
    }

    /// Adds what only the room knows.
    pub(super) fn add_sharing(&self, view: &mut View, viewer: Viewer) {
        let Some(sharing) = &self.sharing else { return };
        view.number = Some(sharing.id.0);
        view.allowed.retain(|action| !sharing.barred.contains(action));
        view.allowed.push(Action::Save);
        let name = |first: Colour| {
            let colour = self.table.colour_of(first);
            Some(self.table.player(colour).name)
                .filter(|name| !name.is_empty())
                .unwrap_or(colour.to_string())
        };
        let others = Colour::BOTH.into_iter().filter(|&first| viewer != Viewer::Player(first));
        for first in others.filter(|&first| !sharing.present[first]) {
            view.advice.push(match sharing.since {
                None => format!("Waiting for {} to join.", name(first)),
                Some(_) if view.outcome.is_some() => continue,
                Some(_) => format!("{} is not connected.", name(first)),
            });
        }
        match sharing.rematch_asked {
            Some(asker) if viewer == Viewer::Player(asker) => {
                view.allowed.retain(|&action| action != Action::Rematch);
                view.advice.push("You have asked for a rematch.".to_owned());
            }
            Some(asker) => view.advice.push(format!("{} asks for a rematch.", name(asker))),
            None => {}
        }
        if sharing.since.is_none() {
            let clocks = view.players.iter_mut().filter_map(|player| player.clock.as_mut());
            clocks.for_each(|clock| clock.running = false);
        }
        if let Some(fault) = &sharing.fault {
            view.trouble = Some(format!("Moves can't be stored just now: {fault}."));
        }
    }
}

//! Who is in the room, and what each is shown.

use ponnuki_store::Summary;
use ponnuki_table::{Action, ClockView, View, Viewer};

use super::Host;
use crate::Update;

pub(crate) struct Member {
    pub(super) id: u64,
    pub(super) viewer: Viewer,
    pub(super) wants_thinking: bool,
    pub(super) deliver: Box<dyn FnMut(Update) -> bool + Send>,
}

impl Member {
    pub(crate) fn new(
        id: u64,
        viewer: Viewer,
        deliver: Box<dyn FnMut(Update) -> bool + Send>,
    ) -> Self {
        // Only the room speaks for the computer.
        let viewer = if viewer == Viewer::Computer { Viewer::Watcher } else { viewer };
        Self { id, viewer, wants_thinking: false, deliver }
    }
}

impl Host {
    pub(super) fn admit(&mut self, member: Member) {
        let (id, mut first) = (member.id, self.update_for(member.viewer));
        if let Update::Game(view) = &mut first {
            view.news.clear();
        }
        self.members.push(member);
        for update in [first].into_iter().chain(std::mem::take(&mut self.welcome)) {
            self.tell(id, update);
        }
        self.asking.begin();
    }

    pub(super) fn tell(&mut self, id: u64, update: Update) {
        let member = self.members.iter_mut().find(|member| member.id == id);
        if member.is_some_and(|member| !(member.deliver)(update)) {
            self.members.retain(|member| member.id != id);
        }
    }

    pub(super) fn tell_all(&mut self, update: &Update) {
        let is_thinking = matches!(update, Update::Thinking(_));
        self.members.retain_mut(|member| {
            is_thinking && !member.wants_thinking || (member.deliver)(update.clone())
        });
    }

    /// Gives everyone their own view of how things now stand.
    pub(super) fn show(&mut self) {
        self.faces = self.table.clock_views(self.now());
        let mut members = std::mem::take(&mut self.members);
        members.retain_mut(|member| (member.deliver)(self.update_for(member.viewer)));
        self.members = members;
    }

    pub(super) fn show_clocks(&mut self) {
        let Some(clocks) = self.table.clock_views(self.now()) else { return };
        let same =
            |shown: &[ClockView; 2]| shown.iter().zip(&clocks).all(|(a, b)| a.face == b.face);
        if !self.faces.as_ref().is_some_and(same) {
            self.faces = Some(clocks.clone());
            self.tell_all(&Update::Clocks(clocks));
        }
    }

    fn update_for(&self, viewer: Viewer) -> Update {
        match &self.study {
            Some(study) => Update::Study(Box::new(study.view(self.table.settings()))),
            None => Update::Game(Box::new(self.view(viewer))),
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        let mut view = self.table.view(viewer, self.now());
        view.advice.extend(self.remarks.iter().cloned());
        if self.file_folder.is_none() {
            view.allowed.retain(|action| !matches!(action, Action::Save | Action::Load));
        }
        if let Some(offer) = self.offer.as_ref().filter(|_| viewer == Viewer::Board) {
            view.offer = Some(describe(offer));
            view.allowed.push(Action::Resume);
        }
        let unsaved =
            self.journal.fault().map(|fault| format!("Moves are not being stored: {fault}."));
        let stalled = self
            .asking
            .stalled()
            .map(|fault| format!("The computer can't play: {fault}. The game is kept."));
        if stalled.is_some() && std::mem::take(&mut view.computer_busy) {
            view.status =
                "Choose Computer to try again, or Manual to play on without it.".to_owned();
        }
        let troubles: Vec<String> = unsaved.into_iter().chain(stalled).collect();
        view.trouble = (!troubles.is_empty()).then(|| troubles.join(" "));
        self.add_sharing(&mut view, viewer);
        view
    }
}

fn describe(game: &Summary) -> String {
    let moves = if game.moves == 1 { "1 move".to_owned() } else { format!("{} moves", game.moves) };
    format!("You have an unfinished game: {}, {moves}, last played {}.", game.size, game.played)
}

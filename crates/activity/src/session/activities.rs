//! The activities that are open, and the carrying out of their effects.
//!
//! There is always a game. A study covers it, and a page of lessons or a review covers both.

use std::collections::HashMap;
use std::time::Duration;

use ponnuki_coach::line_key;
use ponnuki_rules::ByColour;
use ponnuki_table::{Action, Options, View, Viewer};
use ponnuki_wire::{GameEntry, Update};
use ponnuki_words::{self as words, Language, Message};

use super::audience::{Audience, Board, JobOwner, PageOwner, analyst_name};
use super::class::Class;
use super::library_state::LibraryState;
use super::net_offer::NetOffer;
use super::pages::{self, Page};
use super::results;
use super::writes::{GameWithStorage, StudyWithStorage, Unstored};
use crate::game::{self, ComputerSettings, Game, GameEffect, GameInput, Presence};
use crate::learn::{GameReview, LearnEffect, LearnInput, ReviewRequest};
use crate::platform::{BoardId, Platform};
use crate::storage::{LearnStorage, Storage};
use crate::study::{Study, StudyEffect, StudyInput};

pub(super) struct Activities {
    pub audience: Audience,
    /// What is stored for the person whose board it is. A shared session has none.
    pub storage: Option<Box<dyn Storage>>,
    /// In a club, the progress of the member at each board.
    pub learners: HashMap<BoardId, Box<dyn LearnStorage>>,
    /// Who shares the study, if this is a teaching board.
    pub class: Option<Class>,
    pub game: GameWithStorage,
    pub study: Option<StudyWithStorage>,
    pub pages: HashMap<PageOwner, Page>,
    pub unstored: Unstored,
    /// An unfinished game that Resume goes back to.
    pub offer: Option<GameEntry>,
    pub net_offer: NetOffer,
    pub library: LibraryState,
    pub has_folder: bool,
    computer: ComputerSettings,
}

pub(super) fn only_for_own_board() -> Message {
    words::room::only_for_own_board()
}

impl Activities {
    pub(super) fn new(
        platform: Box<dyn Platform>,
        game: GameWithStorage,
        computer: ComputerSettings,
    ) -> Self {
        Self {
            audience: Audience::new(platform),
            storage: None,
            learners: HashMap::new(),
            class: None,
            game,
            study: None,
            pages: HashMap::new(),
            unstored: Unstored::default(),
            offer: None,
            net_offer: NetOffer::default(),
            library: LibraryState::default(),
            has_folder: false,
            computer,
        }
    }

    pub(super) fn now(&self) -> Duration {
        self.audience.platform.now()
    }

    pub(super) fn storage(&mut self) -> Result<&mut dyn Storage, Message> {
        Ok(self.storage.as_mut().ok_or_else(only_for_own_board)?.as_mut())
    }

    /// The computer's settings for another game, which must not be the same game again.
    pub(super) fn next_computer(&mut self) -> ComputerSettings {
        self.computer.seed = self.computer.seed.wrapping_add(1);
        self.computer
    }

    /// The study that a board is in: the one that is open, or its own copy of a teaching board.
    pub(super) fn study_of(&self, board: BoardId) -> Option<&Study> {
        let copy = self.class.as_ref().and_then(|class| class.copy(board));
        copy.or(self.study.as_ref().map(|study| &study.machine))
    }

    /// Whether a study or a page is shown in place of the game, on every board.
    pub(super) fn is_game_covered(&self) -> bool {
        self.study.is_some() || self.pages.contains_key(&PageOwner::Everyone)
    }

    pub(super) fn run_game(&mut self, input: GameInput) -> Result<(), Message> {
        let (mut next, mut result) = (Some(input), Ok(()));
        while let Some(input) = next.take() {
            for effect in self.game.machine.step(self.audience.platform.now(), input) {
                match effect {
                    GameEffect::Store { .. } | GameEffect::StoreTimeUsed(_) => {
                        next = self.game.write(&effect)
                    }
                    GameEffect::Show { with_news } => self.show_game(with_news),
                    GameEffect::ShowClocks(clocks) => {
                        self.audience.send(|_| true, &Update::Clocks(clocks))
                    }
                    GameEffect::ShowThinking(points) => {
                        self.audience.send(|board| board.wants_thinking, &Update::Thinking(points))
                    }
                    GameEffect::Notice(notice) => self.audience.notify_all(&notice),
                    GameEffect::StartJob(job) => self.audience.start_job(JobOwner::Game, job),
                    GameEffect::StopJob => self.audience.stop_job(JobOwner::Game),
                    GameEffect::RecordResult => self.record_result(),
                    GameEffect::StartRematch => return self.start_rematch(),
                    GameEffect::Refuse(refusal) => result = Err(refusal),
                }
            }
        }
        result
    }

    /// For an input that the game never refuses.
    pub(super) fn tell_game(&mut self, input: GameInput) {
        _ = self.run_game(input);
    }

    fn record_result(&mut self) {
        let GameWithStorage { machine, storage } = &mut self.game;
        if let Some(own) = &mut self.storage {
            machine.add_remarks(results::record(machine, storage.number(), own.as_mut()));
        }
    }

    fn start_rematch(&mut self) -> Result<(), Message> {
        let saved = self.game.storage.rematch(self.game.machine.table())?;
        // A viewer is known by the colour that they began with, and keeps their place.
        if saved.settings.home != self.game.machine.table().settings().home {
            for board in &mut self.audience.boards {
                if let Viewer::Player(first) = &mut board.viewer {
                    *first = first.opponent();
                }
            }
        }
        self.game.machine = Game::resume(saved, self.game.machine.policy(), self.next_computer());
        self.uncover_game();
        self.show_all();
        Ok(())
    }

    /// Puts another game on the boards. What isn't stored of the old one is kept until it is.
    pub(super) fn replace_game(&mut self, game: GameWithStorage) {
        let old = std::mem::replace(&mut self.game, game);
        self.audience.stop_job(JobOwner::Game);
        self.unstored.close_game(&*self.audience.platform, old);
        self.offer = None;
        self.uncover_game();
    }

    pub(super) fn uncover_game(&mut self) {
        self.replace_study(None);
    }

    /// Puts a study on the boards, or takes it off. Either way, every page is closed.
    pub(super) fn replace_study(&mut self, study: Option<StudyWithStorage>) {
        if let Some(old) = std::mem::replace(&mut self.study, study) {
            self.audience.stop_job(JobOwner::Study);
            self.unstored.close_study(&*self.audience.platform, old);
        }
        self.library.exploration.switch_to(None, &mut self.audience);
        self.close_pages();
    }

    pub(super) fn run_study(&mut self, input: StudyInput) -> Result<(), Message> {
        let (mut next, mut result) = (Some(input), Ok(()));
        while let (Some(input), Some(study)) = (next.take(), &mut self.study) {
            let effects = study.machine.step(self.audience.platform.now(), input);
            next = effects.iter().find_map(|effect| study.write(effect));
            let wants_analysis = |board: &Board| board.wants_analysis;
            for effect in effects {
                match effect {
                    StudyEffect::Store(_) | StudyEffect::StorePlace(_) => {}
                    StudyEffect::Show => self.show(|board| !board.is_wandering),
                    StudyEffect::ShowTree(change) => {
                        let follows = |board: &Board| board.wants_tree && !board.is_wandering;
                        self.audience.send(follows, &Update::Tree(change))
                    }
                    StudyEffect::ShowAnalysis(view) => self.audience.show_analysis(&view),
                    StudyEffect::ShowLeads(leads) => {
                        self.audience.send(wants_analysis, &Update::Leads(leads))
                    }
                    StudyEffect::AnalysisFailed(notice) => {
                        self.audience.notify(wants_analysis, &notice)
                    }
                    StudyEffect::StartJob(job) => self.audience.start_job(JobOwner::Study, job),
                    StudyEffect::StopJob => self.audience.stop_job(JobOwner::Study),
                    StudyEffect::Refuse(refusal) => result = Err(refusal),
                }
            }
        }
        result
    }

    /// Returns the options of a new game, if the page asks for one.
    pub(super) fn run_page(
        &mut self,
        owner: PageOwner,
        input: LearnInput,
    ) -> Result<Option<Box<Options>>, Message> {
        let page = self.pages.get_mut(&owner).ok_or_else(words::room::no_page)?;
        let effects = page.step(self.audience.platform.date(), input)?;
        self.carry_out_for_page(owner, effects)
    }

    /// Shows the page when its effects have been carried out, and its notices after that.
    fn carry_out_for_page(
        &mut self,
        owner: PageOwner,
        mut effects: Vec<LearnEffect>,
    ) -> Result<Option<Box<Options>>, Message> {
        let mut notices = Vec::new();
        while !effects.is_empty() {
            let effect = effects.remove(0);
            let answer = match (&mut self.storage, owner) {
                (Some(storage), _) => pages::use_storage(storage.as_mut(), &effect),
                (None, PageOwner::Only(board)) => self
                    .learners
                    .get_mut(&board)
                    .and_then(|it| pages::use_progress(it.as_mut(), &effect)),
                (None, PageOwner::Everyone) => None,
            };
            if let Some((answer, page)) = answer.zip(self.pages.get_mut(&owner)) {
                effects.extend(page.step(self.audience.platform.date(), answer)?);
            }
            match effect {
                LearnEffect::StartJob(job) => self.audience.start_job(JobOwner::Page(owner), job),
                LearnEffect::Notice(notice) => notices.push(notice),
                LearnEffect::StartGame(options) => return Ok(Some(options)),
                LearnEffect::Close => self.close_page(owner),
                LearnEffect::StoreCard(..)
                | LearnEffect::LoadProblem { .. }
                | LearnEffect::AddMistakes(_)
                | LearnEffect::StoreCollections(_)
                | LearnEffect::RemoveCollection(_)
                | LearnEffect::StoreReview(_)
                | LearnEffect::NoteOwnSide { .. } => {}
            }
        }
        let sees_it =
            |board: &Board| [PageOwner::Everyone, PageOwner::Only(board.id)].contains(&owner);
        self.show(sees_it);
        notices.iter().for_each(|notice| self.audience.notify(sees_it, notice));
        Ok(None)
    }

    /// Opens a page, and carries out its first effects.
    pub(super) fn open_page(
        &mut self,
        owner: PageOwner,
        page: Page,
        effects: Vec<LearnEffect>,
    ) -> Result<(), Message> {
        self.close_page(owner);
        self.pages.insert(owner, page);
        self.carry_out_for_page(owner, effects).map(drop)
    }

    /// Opens the review that is stored, or else makes one.
    pub(super) fn open_review(
        &mut self,
        owner: PageOwner,
        request: ReviewRequest,
    ) -> Result<(), Message> {
        let stored =
            self.storage().ok().and_then(|it| it.reviews().review(&line_key(&request.record)));
        let (review, effects) = GameReview::open(request, stored)?;
        self.open_page(owner, Page::Review(Box::new(review)), effects)
    }

    pub(super) fn close_page(&mut self, owner: PageOwner) {
        self.pages.remove(&owner);
        self.audience.stop_job(JobOwner::Page(owner));
    }

    pub(super) fn close_pages(&mut self) {
        self.pages
            .keys()
            .copied()
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|it| self.close_page(it));
    }

    /// Lets time pass for each activity, and tells it who is looking.
    pub(super) fn tick(&mut self) {
        self.update_presence();
        let any = |wants: fn(&Board) -> bool| self.audience.boards.iter().any(wants);
        let analysis =
            any(|board| board.wants_analysis) && !self.pages.contains_key(&PageOwner::Everyone);
        _ = self.run_study(StudyInput::Readers { tree: any(|board| board.wants_tree), analysis });
        if let Some(storage) = &mut self.storage {
            self.library.reviews.step(None, storage.as_mut(), &mut self.audience);
        }
        if self.unstored.retry(&*self.audience.platform, false) {
            self.show_all();
        }
    }

    fn update_presence(&mut self) {
        let boards = &self.audience.boards;
        let plays =
            |board: &Board, first| [Viewer::Board, Viewer::Player(first)].contains(&board.viewer);
        let presence = Presence {
            players: ByColour::from_fn(|first| boards.iter().any(|board| plays(board, first))),
            anyone: !boards.is_empty(),
            is_covered: self.is_game_covered(),
            wants_thinking: boards.iter().any(|board| board.wants_thinking),
            all_count_down: !boards.is_empty() && boards.iter().all(|board| board.counts_down),
        };
        self.tell_game(GameInput::Presence(presence));
    }

    /// Adds a board, and sends it its first view and any notices that nobody was there for.
    pub(super) fn admit(&mut self, board: Board) {
        self.audience.boards.push(board);
        self.show(|other| other.id == board.id);
        self.audience.tell_unheard();
    }

    pub(super) fn show_all(&mut self) {
        self.show(|_| true);
    }

    /// Sends each board that `wants` it a view of whatever it now shows.
    pub(super) fn show(&mut self, wants: impl Fn(&Board) -> bool) {
        // A view of the game must say rightly whether its clock runs.
        self.update_presence();
        if let (Some(study), Some(storage)) = (&self.study, &mut self.storage) {
            self.library.exploration.follow(&study.machine, storage.as_mut(), &mut self.audience);
        }
        for board in self.audience.boards.clone().iter().filter(|board| wants(board)) {
            let update = self.view_for(board);
            self.audience.platform.send(board.id, update);
        }
    }

    /// Sends the game to the boards on which nothing covers it.
    fn show_game(&mut self, with_news: bool) {
        for index in 0..self.audience.boards.len() {
            let board = self.audience.boards[index];
            if !self.is_game_covered() && !self.pages.contains_key(&PageOwner::Only(board.id)) {
                let update = self.game_view(&board, with_news);
                self.audience.platform.send(board.id, update);
            }
        }
    }

    /// A view of whatever a board now shows.
    pub(super) fn view_for(&self, board: &Board) -> Update {
        self.covering_view(board).unwrap_or_else(|| self.game_view(board, false))
    }

    fn covering_view(&self, board: &Board) -> Option<Update> {
        let (settings, language) = (self.game.machine.table().settings(), board.language);
        let page = [PageOwner::Only(board.id), PageOwner::Everyone]
            .iter()
            .find_map(|it| self.pages.get(it));
        if let Some(page) = page {
            let mut view = page.view(self.audience.platform.date(), settings.edition, language);
            view.analyst = view.analyst.map(|name| analyst_name(&name).text(language));
            view.net_offer = page.overview_of().and_then(|_| self.net_offer.view(language));
            view.allowed
                .extend(view.net_offer.iter().flat_map(|it| &it.buttons).map(|it| it.action));
            return Some(Update::Learn(Box::new(view)));
        }
        let mut view = self.study_of(board.id)?.view(settings, language);
        if self.class.is_some() {
            view.allowed.retain(|it| !matches!(it, Action::PlayFromHere | Action::CloseStudy));
        }
        if self.storage.is_some() {
            view.allowed.extend([
                Action::Search,
                Action::Openings,
                Action::Practise,
                Action::Guess,
            ]);
        }
        view.explorer = self.library.exploration.explorer.as_ref().and_then(|it| it.view(language));
        view.trouble = view.trouble.or_else(|| Some(self.unstored_warning()?.text(language)));
        Some(Update::Study(Box::new(view)))
    }

    fn game_view(&self, &Board { viewer, language, .. }: &Board, with_news: bool) -> Update {
        let mut view =
            game::view(&self.game.machine, viewer, language, self.now(), self.unstored_warning());
        view.number = self.game.storage.number();
        if !with_news {
            view.news.clear();
        }
        match viewer {
            Viewer::Board => self.add_own_board(&mut view, language),
            // Save hands them the game as a file.
            _ => view.allowed.push(Action::Save),
        }
        Update::Game(Box::new(view))
    }

    fn add_own_board(&self, view: &mut View, language: Language) {
        view.allowed.retain(|it| self.has_folder || !matches!(it, Action::Save | Action::Load));
        if let Some(game) = &self.offer {
            let offer = words::room::unfinished_game(&game.size, game.moves, &game.played);
            view.offer = Some(offer.text(language));
            view.allowed.push(Action::Resume);
        }
    }

    fn unstored_warning(&self) -> Option<Message> {
        let (count, cause) = (self.unstored.len(), self.unstored.cause()?.clone());
        Some(words::room::earlier_unstored(count, cause))
    }
}

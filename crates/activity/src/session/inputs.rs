//! Sends each of a board's inputs to the activity that it is for.

use std::path::{Path, PathBuf};

use ponnuki_table::{Command, CommandKind, Refusal, Request, RoomCommand, Spot, Viewer, record_of};
use ponnuki_wire::class::ClassRole;
use ponnuki_wire::{
    Controls, File, Input, LearnCommand, Question, Shown, StudyCommand, Update, read_typed,
};
use ponnuki_words::{self as words, Message, verbatim};

use super::activities::{Activities, only_for_own_board};
use super::audience::{Board, PageOwner};
use super::net_offer::{NetOfferEffect, NetOfferEvent};
use super::new_games::{NewGames, parse_level};
use super::own_board::{self, NotSaved, OwnBoard};
use super::pages::Page;
use super::problems;
use super::{explorer_commands, library_commands, results, save_files, teaching};
use crate::game::{GameInput, earlier_view};
use crate::learn::{GameReview, LearnInput, Learner, ReviewRequest};
use crate::level::LevelChoice;
use crate::study::{Study, StudyInput};

/// One input on its way, with all that it may act on.
pub(super) struct InputHandler<'a> {
    pub open: &'a mut Activities,
    /// `None` unless the input comes from one's own board.
    pub own: Option<&'a mut OwnBoard>,
    pub from: Board,
}

type Handled = Result<(), Message>;

impl InputHandler<'_> {
    pub(super) fn handle(&mut self, input: Input) -> Handled {
        match input {
            Input::Game(request) => self.game_request(request),
            Input::SaveOver { file, cursor } => self.save(file, cursor, true),
            Input::Study(command) => self.study_command(command),
            Input::Edit(edit) => self.in_study(StudyInput::Edit(edit)),
            Input::Learn(command) => self.learn_command(command),
            Input::Teach(command) => teaching::obey(self.open, self.from.id, command),
            Input::Library(command) => {
                self.own().map(drop).and_then(|()| library_commands::obey(self.open, command))
            }
            Input::Ask(question) => self.answer(question),
            Input::NewGame(options) => {
                self.at_own_board(|own, open| own.change_options(open, *options))
            }
            Input::Open(source) => {
                let cursor = self.at_own_board(|own, open| own.open(open, source))?;
                cursor.inspect(|&at| self.open.audience.send(|_| true, &Update::Cursor(at)));
                Ok(())
            }
            Input::DeleteStudy(number) => {
                self.own().map(drop).and_then(|()| own_board::delete_study(self.open, number))
            }
            Input::ShowThinking(is_wanted) => {
                self.subscribe(|board| board.wants_thinking = is_wanted)
            }
            Input::CountDown(is_on) => self.subscribe(|board| board.counts_down = is_on),
            Input::ShowTree(is_wanted) => {
                let study = self.open.study_of(self.from.id).filter(|_| is_wanted);
                let tree = study.and_then(Study::whole_tree);
                tree.into_iter().for_each(|tree| self.reply(Update::Tree(tree)));
                self.subscribe(|board| board.wants_tree = is_wanted)
            }
            // A pupil is sent analysis whenever the teacher is.
            Input::Analyse(_) if self.role().is_some_and(|role| role != ClassRole::Teaching) => {
                Ok(())
            }
            Input::Analyse(true) => {
                if self.role().is_none() {
                    self.own()?;
                }
                self.subscribe(|board| board.wants_analysis = true)?;
                self.open.run_study(StudyInput::RestartAnalysis)
            }
            Input::Analyse(false) => self.subscribe(|board| board.wants_analysis = false),
            _ => Err(own_board::unknown_input()),
        }
    }

    fn own(&mut self) -> Result<&mut OwnBoard, Message> {
        self.own.as_deref_mut().ok_or_else(only_for_own_board)
    }

    /// The sender's part, if this is a teaching board.
    fn role(&self) -> Option<ClassRole> {
        self.open.class.as_ref().map(|class| class.role(self.from.id))
    }

    /// Does something that puts another activity on the boards, and then shows it.
    fn at_own_board<T>(
        &mut self,
        change: impl FnOnce(&mut OwnBoard, &mut Activities) -> Result<T, Message>,
    ) -> Result<T, Message> {
        let own = self.own.as_deref_mut().ok_or_else(only_for_own_board)?;
        let result = change(own, self.open)?;
        own.is_touched = true;
        self.open.show_all();
        Ok(result)
    }

    fn reply(&mut self, update: Update) {
        self.open.audience.platform.send(self.from.id, update);
    }

    fn subscribe(&mut self, change: impl FnOnce(&mut Board)) -> Handled {
        self.open.audience.board(self.from.id).map(change);
        Ok(())
    }

    fn game_request(&mut self, request: Request) -> Handled {
        let CommandKind::Room(command) = request.command.clone().split() else {
            return self.table_request(request);
        };
        let (viewer, is_in_study) = (self.from.viewer, self.open.study.is_some());
        match command {
            RoomCommand::Rematch => return self.table_request(request),
            RoomCommand::Load { .. } | RoomCommand::Restart | RoomCommand::Learn => {}
            RoomCommand::Review
                if is_in_study && self.own.is_some() && self.open.pages.is_empty() =>
            {
                return self.review();
            }
            RoomCommand::Save { .. }
                if is_in_study && self.own.is_some() && self.open.pages.is_empty() => {}
            RoomCommand::Review if self.role().is_some() => return self.review(),
            _ => self.require_game_shown()?,
        }
        // These two follow from what the session offers, not from the state of the table.
        if !matches!(command, RoomCommand::Save { .. } | RoomCommand::Resume) {
            let table = self.open.game.machine.table();
            table.check_is_current(viewer, &request).map_err(Refusal::message)?;
            table.permit(viewer, request.command.action()).map_err(Refusal::message)?;
        }
        self.room_command(command)
    }

    fn require_game_shown(&self) -> Handled {
        if self.open.pages.contains_key(&PageOwner::Everyone) {
            Err(words::room::close_page_first())
        } else if self.open.study.is_some() {
            Err(words::room::close_study_first())
        } else {
            Ok(())
        }
    }

    fn table_request(&mut self, mut request: Request) -> Handled {
        self.require_game_shown()?;
        if let (Command::Level { level }, Some(own)) = (&mut request.command, &mut self.own) {
            let is_adaptive = parse_level(level)? == LevelChoice::Adaptive;
            own.new_games.usual.level.clone_from(level);
            if is_adaptive {
                *level = results::adaptive_level(self.open.storage()?).rank().to_string();
            }
        }
        // The view that the command leads to must no longer hold the offer.
        let offer = self.open.offer.take();
        let result = self.open.run_game(GameInput::Request(self.from.viewer, request));
        self.open.offer = offer.filter(|_| result.is_err());
        self.own.iter_mut().for_each(|own| own.is_touched |= result.is_ok());
        result
    }

    fn room_command(&mut self, command: RoomCommand) -> Handled {
        let notice = match command {
            RoomCommand::Save { file, cursor } => return self.save(file, cursor, false),
            RoomCommand::Review => return self.review(),
            RoomCommand::Learn => {
                return self.own().map(drop).and_then(|()| problems::open_lessons(self.open));
            }
            RoomCommand::Load { file } => {
                let own = self.own.as_deref_mut().ok_or_else(only_for_own_board)?;
                own.load(self.open, file.as_deref())?;
                own.is_touched = true;
                return Ok(());
            }
            RoomCommand::Demonstrate => return self.at_own_board(OwnBoard::demonstrate),
            RoomCommand::Study => {
                let record = record_of(self.open.game.machine.table());
                return self.at_own_board(|_, open| own_board::study_game(open, record));
            }
            RoomCommand::Restart => {
                self.at_own_board(OwnBoard::start_game)?;
                words::room::new_game()
            }
            RoomCommand::Resume => {
                let number = self.open.offer.as_ref().ok_or_else(|| Refusal::NoOffer.message())?.id;
                self.at_own_board(|own, open| own.resume(open, number))?;
                words::room::game_goes_on(number)
            }
            RoomCommand::Coach => self.at_own_board(|own, open| {
                let is_on = !own.new_games.options.coach;
                own.new_games.options.coach = is_on;
                open.tell_game(GameInput::SetCoach(is_on));
                Ok(match is_on {
                    true => words::room::coach_on(),
                    false => words::room::coach_off(),
                })
            })?,
            RoomCommand::Rematch => return self.table_request(Command::Rematch.into()),
        };
        self.open.audience.notify_all(&notice);
        Ok(())
    }

    /// One's own board writes to its folder. Any other is sent the files, to keep where it runs.
    fn save(&mut self, file: Option<String>, cursor: Option<Spot>, may_replace: bool) -> Handled {
        let Some(own) = &mut self.own else { return self.hand_over(file.as_deref(), cursor) };
        match own.save(self.open, file.as_deref(), cursor, may_replace) {
            Ok(()) => Ok(()),
            Err(NotSaved::Failed(cause)) => Err(cause),
            Err(NotSaved::Exists(name)) => {
                let question = words::room::replace_file(&name).text(self.from.language);
                self.reply(Update::Confirm {
                    question,
                    yes: Box::new(Input::SaveOver { file, cursor }),
                });
                Err(words::room::file_exists(name))
            }
        }
    }

    fn hand_over(&mut self, file: Option<&str>, cursor: Option<Spot>) -> Handled {
        let table = self.open.game.machine.table();
        let saver = if let Viewer::Player(first) = self.from.viewer {
            first
        } else {
            table.settings().home
        };
        let named = file.and_then(|file| Path::new(file).file_name()).map(PathBuf::from);
        let path = named.unwrap_or_else(|| save_files::usual_name(table, saver));
        for (path, text) in save_files::of_game(table, path, cursor)? {
            self.reply(Update::File(File::new(save_files::shown(&path), text.as_bytes())));
        }
        Ok(())
    }

    /// Reviews the line that is chosen in the study, or else the game.
    fn review(&mut self) -> Handled {
        let mut own_names =
            self.open.storage().map(|it| it.reviews().own_names()).unwrap_or_default();
        let table = self.open.game.machine.table();
        own_names.push(table.player(table.colour_of(table.settings().home)).name);
        let of = |record, side| ReviewRequest { record, side, learner: Learner::Nobody };
        let request = match (self.open.study_of(self.from.id), self.from.viewer) {
            (Some(study), Viewer::Board) => {
                ReviewRequest::of_record(study.editor().chosen_line(), &own_names)
            }
            (Some(study), _) => of(study.editor().chosen_line(), None),
            (None, Viewer::Player(first)) if self.open.learners.contains_key(&self.from.id) => {
                let side = table.colour_of(first);
                ReviewRequest { learner: Learner::Side(side), ..of(record_of(table), Some(side)) }
            }
            (None, Viewer::Player(first)) => of(record_of(table), Some(table.colour_of(first))),
            (None, _) => own_board::review_of_own_game(table),
        };
        self.open.open_review(self.from.page_owner(), request)
    }

    fn study_command(&mut self, command: StudyCommand) -> Handled {
        let explored = self
            .own
            .is_some()
            .then(|| explorer_commands::obey(self.open, &command, self.from.language));
        if let Some(result) = explored.flatten() {
            return result;
        }
        let editor = self.open.study.as_ref().map(|study| study.machine.editor());
        match (command, editor) {
            (StudyCommand::PlayFromHere, Some(editor)) => {
                let line = editor.record().line_to(editor.node());
                self.at_own_board(|own, open| own.play_from(open, &line, line.end()))
            }
            (StudyCommand::Close, Some(_)) => self.at_own_board(|_, open| {
                open.uncover_game();
                Ok(())
            }),
            (command, _) => self.in_study(StudyInput::Command(command)),
        }
    }

    fn in_study(&mut self, input: StudyInput) -> Handled {
        if self.open.class.is_some() {
            return teaching::in_study(self.open, self.from.id, input);
        }
        self.own()?;
        self.open.study.as_ref().ok_or_else(words::room::no_study)?;
        self.open.run_study(input)
    }

    fn learn_command(&mut self, command: LearnCommand) -> Handled {
        let owner = self.from.page_owner();
        if let Some(Page::Menu(menu)) = self.open.pages.get(&owner) {
            let Some(input) = menu.input_for(&command)? else {
                self.open.close_page(owner);
                self.open.show_all();
                return Ok(());
            };
            return self.handle(input);
        }
        if let LearnCommand::Sheet { number, first, count } = command {
            let file =
                problems::sheet(self.open, owner, [number, first, count], self.from.language)?;
            self.reply(Update::File(file));
            return Ok(());
        }
        let is_overview =
            self.open.pages.get(&owner).is_some_and(|page| page.overview_of().is_some());
        if let LearnCommand::Act { action } = command
            && let Some(answer) = self.open.net_offer.answer(action).filter(|_| is_overview)
        {
            step_net_offer(self.open, answer);
            return Ok(());
        }
        match self.open.run_page(owner, LearnInput::Command(command))? {
            Some(options) => self.at_own_board(|own, open| own.change_options(open, *options)),
            None => Ok(()),
        }
    }

    fn answer(&mut self, question: Question) -> Handled {
        let answer = match question {
            Question::Controls { edition } => {
                Update::Controls(Box::new(Controls::of_in(edition, self.from.language)))
            }
            Question::Export { kind, first_numbered } => {
                let file = match self.open.study_of(self.from.id) {
                    Some(study) => study.editor().export(kind, first_numbered),
                    None => {
                        let record = record_of(self.open.game.machine.table());
                        File::of_record(&record, record.end(), kind, first_numbered)
                    }
                };
                self.reply(Update::File(file.map_err(verbatim)?));
                let unstored = own_board::unstored_file(self.open).filter(|_| self.own.is_some());
                unstored.into_iter().for_each(|file| self.reply(Update::File(file)));
                return Ok(());
            }
            Question::Choices => {
                let own = self.own.as_deref().ok_or_else(only_for_own_board)?;
                Update::Choices(Box::new(own.choices(self.open, self.from.language)))
            }
            Question::Preview { options } => {
                self.own()?;
                let games = NewGames::new(*options, String::new())?;
                Update::Preview(Box::new(games.preview(self.open.storage()?, self.from.language)?))
            }
            Question::Typed { line } => {
                let shown = Shown::of(self.open.view_for(&self.from))
                    .map_err(|_| own_board::unknown_input())?;
                Update::Typed(read_typed(&line, &shown)?)
            }
            Question::Earlier { move_number } => {
                let game = &self.open.game.machine;
                Update::Earlier(Box::new(earlier_view(game, move_number, self.from.language)))
            }
            Question::Games { filter, page } => {
                self.own()?;
                Update::Games(Box::new(library_commands::list(self.open, &filter, page)?))
            }
            Question::Library => {
                self.own()?;
                Update::Library(OwnBoard::library(self.open)?)
            }
            _ => return Err(own_board::unknown_input()),
        };
        self.reply(answer);
        Ok(())
    }
}

/// Moves the offer of a stronger net on, and carries out what it asks for.
pub(super) fn step_net_offer(open: &mut Activities, event: NetOfferEvent) {
    let reviewed =
        open.pages.get(&PageOwner::Everyone).and_then(|page| page.overview_of()).cloned();
    let is_shown = reviewed.is_some();
    let notice = open.net_offer.step(event).and_then(|effect| match effect {
        NetOfferEffect::Download => {
            open.audience.platform.download_offered_net();
            None
        }
        NetOfferEffect::RememberDecline => Some(match open.audience.platform.decline_nets() {
            Ok(()) => words::learn::nets_declined(),
            Err(cause) => words::learn::decline_not_stored(cause),
        }),
        NetOfferEffect::Installed(name) => {
            // The game has been reviewed once, so it can't be refused now.
            if let Some(Ok((review, effects))) = reviewed.map(GameReview::begin) {
                _ = open.open_page(PageOwner::Everyone, Page::Review(Box::new(review)), effects);
            }
            Some(words::learn::net_installed(name))
        }
    });
    if is_shown {
        open.show_all();
    }
    notice.inspect(|notice| open.audience.notify_all(notice));
}

//! What only one's own board can do: start other games, open what is stored, and use files.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use ponnuki_records::{Collection, Format, NodeId, Record};
use ponnuki_rules::{Size, Variant};
use ponnuki_table::{Edition, Mode, Opening, Options, Settings, Spot, Table, record_of};
use ponnuki_wire::{Choices, File, Library, LibraryCommand, Source, Update};
use ponnuki_words::{self as words, Language, Message, safe_line, verbatim};

use super::activities::Activities;
use super::audience::PageOwner;
use super::background_reviews::request_for;
use super::library_commands::open_menu;
use super::new_games::{NewGame, NewGames, demonstration};
use super::pages::Page;
use super::writes::{GameWithStorage, StudyWithStorage};
use super::{results, save_files};
use crate::game::{Game, GameInput, Policy};
use crate::learn::{Learner, ReviewRequest};
use crate::library::Guessing;
use crate::storage::{Folder, GameStorage, SavedGame};
use crate::study::{Editor, Study, StudyInput};
use crate::upload::read_upload;

/// The file that Save adds for the games and studies that wait to be stored.
const UNSTORED_FILE: &str = "ponnuki-unstored.sgf";

pub(super) struct OwnBoard {
    pub new_games: NewGames,
    /// Whether the person has played, chosen or opened anything since the session began.
    pub is_touched: bool,
    folder: Option<Box<dyn Folder>>,
    /// The files that hold an earlier state of the game on the board, and so may be saved over.
    own_files: HashSet<PathBuf>,
}

/// Why a game wasn't saved.
pub(super) enum NotSaved {
    /// It would replace the file with this name.
    Exists(String),
    Failed(Message),
}

impl From<Message> for NotSaved {
    fn from(cause: Message) -> Self {
        Self::Failed(cause)
    }
}

impl OwnBoard {
    pub(super) fn new(new_games: NewGames, folder: Option<Box<dyn Folder>>) -> Self {
        Self { new_games, is_touched: false, folder, own_files: HashSet::new() }
    }

    pub(super) fn choices(&self, open: &Activities, language: Language) -> Choices {
        Choices::new(&self.new_games.options, !self.is_touched && !open.is_game_covered(), language)
    }

    pub(super) fn library(open: &mut Activities) -> Result<Library, Message> {
        let (mut library, number) = (open.storage()?.library()?, open.game.storage.number());
        if let Some(game) = library.games.iter_mut().find(|game| Some(game.id) == number) {
            (game.on_the_board, game.elsewhere) = (true, false);
        }
        Ok(library)
    }

    pub(super) fn change_options(
        &mut self,
        open: &mut Activities,
        options: Options,
    ) -> Result<(), Message> {
        self.new_games = NewGames::new(options, self.new_games.usual.computer_name.clone())?;
        self.start_game(open)
    }

    pub(super) fn start_game(&mut self, open: &mut Activities) -> Result<(), Message> {
        let game = self.new_games.next(open.storage()?)?;
        self.begin(open, game)
    }

    pub(super) fn play_from(
        &mut self,
        open: &mut Activities,
        record: &Record,
        node: NodeId,
    ) -> Result<(), Message> {
        let game = self.new_games.continuing(record, node, open.game.machine.table().level());
        self.begin(open, game)
    }

    pub(super) fn demonstrate(&mut self, open: &mut Activities) -> Result<(), Message> {
        self.begin(open, demonstration(open.game.machine.table()))
    }

    fn begin(
        &mut self,
        open: &mut Activities,
        NewGame { mut settings, events, remark }: NewGame,
    ) -> Result<(), Message> {
        self.name_computer(&mut settings);
        let mut machine = Game::new(settings, events, open.next_computer());
        let storage = open.storage()?;
        machine.add_remarks(remark.into_iter().chain(results::latest_results(&machine, storage)));
        if let Err(fault) = storage.check() {
            machine.warn_of_storage(fault);
        }
        let storage = storage.new_game();
        self.put_on_board(open, GameWithStorage { machine, storage });
        Ok(())
    }

    /// The simpler games have opponents of their own, whatever engine plays Go.
    fn name_computer(&self, settings: &mut Settings) {
        settings.computer_name = match settings.variant {
            Variant::Go => self.new_games.usual.computer_name.clone(),
            _ => Settings::new(settings.edition).computer_name,
        };
    }

    fn put_on_board(&mut self, open: &mut Activities, game: GameWithStorage) {
        self.own_files.clear();
        open.replace_game(game);
        open.tell_game(GameInput::SetCoach(self.new_games.options.coach));
    }

    pub(super) fn resume(&mut self, open: &mut Activities, number: u32) -> Result<(), Message> {
        if open.game.storage.number() == Some(number) {
            open.uncover_game();
        } else if let Some(game) = open.unstored.take_game(number) {
            self.go_on_with(open, game)?;
        } else {
            let (saved, storage) = open.storage()?.resume_game(number)?;
            self.resume_saved(open, saved, storage)?;
        }
        Ok(())
    }

    pub(super) fn resume_saved(
        &mut self,
        open: &mut Activities,
        mut saved: SavedGame,
        storage: Box<dyn GameStorage>,
    ) -> Result<(), Message> {
        self.name_computer(&mut saved.settings);
        let machine = Game::resume(saved, Policy::OWN_BOARD, open.next_computer());
        self.go_on_with(open, GameWithStorage { machine, storage })
    }

    /// The games after it will have its terms.
    fn go_on_with(&mut self, open: &mut Activities, game: GameWithStorage) -> Result<(), Message> {
        let (table, usual) = (game.machine.table(), &mut self.new_games.usual);
        let opponent =
            |settings: &Settings| settings.players[settings.home.opponent()].name.clone();
        if opponent(table.settings()) != opponent(usual) {
            open.storage()?.forget_opponent();
        }
        let computer_name = std::mem::replace(usual, table.settings().clone()).computer_name;
        usual.computer_name = computer_name;
        if !results::is_adaptive(&game.machine) {
            usual.level = table.level().to_owned();
        }
        self.new_games.options.handicap = None;
        self.put_on_board(open, game);
        Ok(())
    }

    /// Opens what a board has picked. Returns where a saved game had its cursor.
    pub(super) fn open(
        &mut self,
        open: &mut Activities,
        source: Source,
    ) -> Result<Option<Spot>, Message> {
        match source {
            Source::File { file } => {
                let name = Path::new(&file.name).file_stem().unwrap_or_default().to_string_lossy();
                return self.open_records(open, read_upload(&file)?, Origin::Upload(&name));
            }
            Source::Game { id } => self.resume(open, id)?,
            Source::Moves { id } => {
                let record = open.storage()?.games().record(id)?;
                study_game(open, record)?;
            }
            Source::Review { id }
                if open.storage()?.games().game_entry(id).is_ok_and(|game| game.imported) =>
            {
                let request = request_for(id, open.storage()?)?;
                open.open_review(PageOwner::Everyone, request)?;
            }
            Source::Guess { id } => {
                let record = open.storage()?.games().record(id)?;
                open_guessing(open, record, 0)?;
            }
            Source::Games => {
                open_menu(open, LibraryCommand::Browse { filter: String::new(), page: 1 })?
            }
            Source::Review { id } => {
                let game = open.storage()?.read_game(id)?;
                let table = Table::replay(game.settings, &game.events, Duration::ZERO);
                open.open_review(PageOwner::Everyone, review_of_own_game(&table))?;
            }
            Source::Study { id } => open_stored_study(open, id)?,
            Source::Board { size } => {
                let size = size.parse::<Size>().map_err(|_| words::refusal::option_size())?;
                begin_study(open, Study::new(Editor::empty(size), None))?;
            }
            _ => return Err(unknown_input()),
        }
        Ok(None)
    }

    /// Goes on with a saved game, or opens any other records as a study. Returns the saved cursor.
    pub(super) fn open_records(
        &mut self,
        open: &mut Activities,
        collection: Collection,
        origin: Origin,
    ) -> Result<Option<Spot>, Message> {
        let (usual, format) = (&self.new_games.usual, collection.format());
        let is_saved_game = origin == Origin::UsualSave
            || format == Format::Xgo
            || format == Format::Csv && usual.edition == Edition::Replica;
        let is_demonstration = usual.opening == Opening::Demonstration;
        if !is_saved_game && !is_demonstration {
            let mut editor = Editor::of_collection(collection);
            let study = match origin {
                Origin::Upload(name) => {
                    editor.name(name);
                    Study::stored_at_once(editor)
                }
                _ => Study::new(editor, None),
            };
            return begin_study(open, study).map(|()| None);
        }
        let warnings = collection.warnings().iter().map(|it| it.message());
        let warnings: Vec<_> = warnings.map(words::room::warning).collect();
        let record = usual.record_of_save(&collection);
        self.play_from(open, &record, record.end())?;
        if is_demonstration {
            self.demonstrate(open)?;
        }
        let result = record.result().filter(|_| open.game.machine.table().outcome().is_none());
        let result = result.map(|result| words::room::game_ended(safe_line(&result.to_string())));
        open.game.machine.add_remarks(result.into_iter().chain(warnings));
        Ok(record.cursor().map(Spot::from))
    }

    fn folder(&self) -> Result<&dyn Folder, Message> {
        self.folder.as_deref().ok_or_else(words::room::no_folder)
    }

    /// Loads the file, or else what the edition last saved.
    pub(super) fn load(
        &mut self,
        open: &mut Activities,
        file: Option<&str>,
    ) -> Result<(), Message> {
        let path = path_of(open.game.machine.table(), file);
        let name = save_files::shown(&path);
        let collection =
            self.folder()?.read(&path).map_err(|cause| words::room::cannot_load(&name, cause))?;
        let origin = if file.is_none() { Origin::UsualSave } else { Origin::File };
        let cursor = self.open_records(open, collection, origin)?;
        open.show_all();
        cursor.inspect(|&cursor| open.audience.send(|_| true, &Update::Cursor(cursor)));
        open.audience.notify_all(&words::room::loaded(name));
        Ok(())
    }

    /// Saves the study or else the game, and beside it whatever else waits to be stored.
    pub(super) fn save(
        &mut self,
        open: &mut Activities,
        file: Option<&str>,
        cursor: Option<Spot>,
        may_replace: bool,
    ) -> Result<(), NotSaved> {
        let table = open.game.machine.table();
        let study = open.study.as_ref().map(|study| study.machine.editor());
        let path = path_of(table, file.or(study.map(|_| save_files::STUDY_NAME)));
        let unstored = unstored_file(open).and_then(|file| String::from_utf8(file.bytes()?).ok());
        let unstored = unstored.map(|sgf| (path.with_file_name(UNSTORED_FILE), sgf));
        let mut files = match study {
            Some(editor) => save_files::of_study(editor, path)?,
            None => save_files::of_game(table, path, cursor)?,
        };
        files.extend(unstored);
        // A study and the game never replace each other's files unasked.
        self.own_files.retain(|own| study.is_none() || files.iter().all(|(path, _)| path != own));
        let folder = self.folder()?;
        let is_another = |path: &PathBuf| !self.own_files.contains(path) && folder.has(path);
        if let Some((path, _)) = files.iter().find(|(path, _)| !may_replace && is_another(path)) {
            return Err(NotSaved::Exists(save_files::shown(path)));
        }
        for (path, text) in &files {
            let failed = |cause| words::room::cannot_save(save_files::shown(path), cause);
            self.folder()?.write(path, text).map_err(failed)?;
            self.own_files.extend(study.is_none().then(|| path.clone()));
        }
        let names = files.iter().map(|(path, _)| verbatim(save_files::shown(path)));
        let names = names.reduce(words::room::two_files);
        names.inspect(|names| open.audience.notify_all(&words::room::saved(names.clone())));
        Ok(())
    }
}

/// Where records have come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin<'a> {
    File,
    /// The file that Save writes when it is given no name.
    UsualSave,
    /// A board has sent them, from a file with this name.
    Upload(&'a str),
}

pub(super) fn unknown_input() -> Message {
    words::room::unknown_input()
}

fn path_of(table: &Table, file: Option<&str>) -> PathBuf {
    file.map_or_else(|| save_files::usual_name(table, table.settings().home), PathBuf::from)
}

/// The games and studies that wait to be stored, as one file.
pub(super) fn unstored_file(open: &Activities) -> Option<File> {
    let sgf: String = open.unstored.records().iter().map(Record::to_sgf).collect();
    (!sgf.is_empty()).then(|| File::new(UNSTORED_FILE, sgf.as_bytes()))
}

/// Against the computer only the person's mistakes matter. They become the person's problems.
pub(super) fn review_of_own_game(table: &Table) -> ReviewRequest {
    let (side, learner) = match table.mode() {
        Mode::Computer(colour) => (Some(colour.opponent()), Learner::Side(colour.opponent())),
        Mode::Manual => (None, Learner::Side(table.colour_of(table.settings().home))),
        Mode::Auto => (None, Learner::Nobody),
    };
    ReviewRequest { record: record_of(table), side, learner }
}

/// Opens a game's moves as a study, at the last of them.
pub(super) fn study_game(open: &mut Activities, record: Record) -> Result<(), Message> {
    let mut editor = Editor::of_record(record);
    editor.go_to_end();
    begin_study(open, Study::new(editor, None))
}

/// Opens a game for its moves to be guessed, after some of them.
pub(super) fn open_guessing(
    open: &mut Activities,
    record: Record,
    moves: usize,
) -> Result<(), Message> {
    let page = Page::Guessing(Box::new(Guessing::new(record, moves)?));
    open.open_page(PageOwner::Everyone, page, Vec::new())
}

pub(super) fn begin_study(open: &mut Activities, machine: Study) -> Result<(), Message> {
    let storage = open.storage()?.new_study();
    open.replace_study(Some(StudyWithStorage { machine, storage }));
    open.run_study(StudyInput::Tick)
}

fn open_stored_study(open: &mut Activities, number: u32) -> Result<(), Message> {
    if open.study.as_ref().is_some_and(|study| study.machine.number() == Some(number)) {
        open.close_pages();
    } else if let Some(study) = open.unstored.take_study(number) {
        open.replace_study(Some(study));
    } else {
        let (saved, storage) = open.storage()?.open_study(number)?;
        let editor = Editor::restore(saved).ok_or_else(words::room::empty_study)?;
        open.replace_study(Some(StudyWithStorage {
            machine: Study::new(editor, Some(number)),
            storage,
        }));
    }
    Ok(())
}

pub(super) fn delete_study(open: &mut Activities, number: u32) -> Result<(), Message> {
    open.storage()?.delete_study(number)?;
    if open.study.as_ref().is_some_and(|study| study.machine.number() == Some(number)) {
        open.uncover_game();
    }
    // Otherwise its unstored edits would bring it back.
    open.unstored.take_study(number);
    open.show_all();
    Ok(())
}

//! The one session that all the tabs of a site share, and its database.

use std::collections::HashMap;
use std::time::Duration;

use ponnuki_activity::{
    BoardId, ComputerSettings, JobId, JobReport, OwnSession, Session, SessionInput, Start,
};
use ponnuki_room::{PlayerDatabase, player_storage};
use ponnuki_table::{Options, Viewer};
use ponnuki_wire::Update;
use ponnuki_words::{self as words, Language, Message};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_vfs::sahpool::{OpfsSAHPoolCfgBuilder, install};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::folder::SavedFiles;
use crate::host::{self, json};
use crate::platform::ThisBrowser;

/// Has SQLite keep its files in this folder of the browser's private storage, and not in memory.
#[wasm_bindgen(js_name = useStorage)]
pub async fn use_storage(folder: &str) -> Result<(), String> {
    let settings = OpfsSAHPoolCfgBuilder::new().directory(folder).build();
    install::<WasmOsCallback>(&settings, true).await.map(drop).map_err(|error| error.to_string())
}

/// A session at one's own board. Each call may send updates and start jobs, through `host`.
#[wasm_bindgen]
pub struct Room {
    session: Session,
    database: PlayerDatabase,
    languages: HashMap<u32, Language>,
}

#[wasm_bindgen]
impl Room {
    /// Opens with a game of these [`Options`], and fails if they make none.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str, pace_seconds: f64, seed: u32) -> Result<Self, String> {
        let options: Options = serde_json::from_str(options).map_err(|it| it.to_string())?;
        let pace = Duration::try_from_secs_f64(pace_seconds).map_err(|it| it.to_string())?;
        let database = PlayerDatabase::new(Some("/".into()));
        let parts = OwnSession {
            start: if options.demonstration { Start::NewGame } else { Start::NewGameOrUnfinished },
            options,
            computer_name: "Ponnuki".to_owned(),
            storage: player_storage(database.clone()),
            folder: Some(Box::new(SavedFiles)),
        };
        let computer = ComputerSettings { pace, seed: seed.into() };
        let session = Session::own(Box::new(ThisBrowser::new()), computer, parts);
        let session = session.map_err(|cause| cause.to_string())?;
        Ok(Self { session, database, languages: HashMap::new() })
    }

    /// Adds a board, which is sent a whole view in the language nearest to this tag.
    pub fn join(&mut self, board: u32, language: &str) {
        let language = Language::nearest(language).unwrap_or_default();
        self.languages.insert(board, language);
        self.session.step(Some(SessionInput::Join(BoardId(board.into()), Viewer::Board, language)));
    }

    /// Takes a board away.
    pub fn leave(&mut self, board: u32) {
        self.languages.remove(&board);
        self.session.step(Some(SessionInput::Leave(BoardId(board.into()))));
    }

    /// Handles a board's [`Input`](ponnuki_wire::Input), and answers it.
    pub fn hear(&mut self, board: u32, input: &str) {
        match serde_json::from_str(input) {
            Ok(input) => self.session.step(Some(SessionInput::Input(BoardId(board.into()), input))),
            Err(error) => {
                let reason = self.text(board, words::server::unreadable(error.to_string()));
                host::send(board, &json(&Update::Refused(reason)));
            }
        }
    }

    /// Handles a job's [`JobReport`].
    pub fn report(&mut self, job: u32, report: &str) {
        let unreadable = |_| JobReport::Failed(words::room::engine_panicked());
        self.step_job(job, serde_json::from_str(report).unwrap_or_else(unreadable));
    }

    /// Ends a job whose worker has failed, or else whose nets could not be downloaded.
    #[wasm_bindgen(js_name = failJob)]
    pub fn fail_job(&mut self, job: u32, has_nets: bool) {
        let cause = if has_nets { words::room::engine_panicked() } else { words::site::no_nets() };
        self.step_job(job, JobReport::Failed(cause));
    }

    /// Lets time pass.
    pub fn tick(&mut self) {
        self.session.step(None);
    }

    /// How long it can be left alone, if no input comes.
    #[wasm_bindgen(js_name = millisecondsToTick)]
    pub fn milliseconds_to_tick(&self) -> Option<f64> {
        self.session.time_to_next_step().map(|time| (time.as_secs_f64() * 1e3).ceil())
    }

    /// All that is stored, as one file.
    #[wasm_bindgen(js_name = exportData)]
    pub fn export_data(&self, board: u32) -> Result<Vec<u8>, String> {
        self.database.with(|store| store.export()).map_err(|cause| self.text(board, cause))
    }

    /// Adds what is new in such a file, and says what that was.
    #[wasm_bindgen(js_name = importData)]
    pub fn import_data(&self, board: u32, file: Vec<u8>) -> Result<String, String> {
        let outcome = self.database.with(|store| Ok(store.import(file))).flatten();
        outcome.map(|news| self.text(board, news)).map_err(|cause| self.text(board, cause))
    }
}

impl Room {
    fn step_job(&mut self, job: u32, report: JobReport) {
        self.session.step(Some(SessionInput::Report(JobId(job.into()), report)));
    }

    fn text(&self, board: u32, message: Message) -> String {
        message.text(self.languages.get(&board).copied().unwrap_or_default())
    }
}

//! The JSON that the database holds. It must be read for ever, so it has types of its own: add
//! fields with defaults, and never rename one. `tests/store/version_1.sql` holds us to that.

mod event;
mod settings;
mod words;

use ponnuki_records::safe_line;
use ponnuki_table::{Event, Settings};
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::event::StoredEvent;
use self::settings::StoredSettings;

pub(crate) fn write_settings(settings: &Settings) -> String {
    to_json(&StoredSettings::of(settings))
}

pub(crate) fn read_settings(text: &str) -> Result<Settings, String> {
    let settings = from_json::<StoredSettings>(text)?.restore();
    settings.ok_or_else(|| "its settings are impossible".into())
}

pub(crate) fn write_event(event: &Event) -> String {
    to_json(&StoredEvent::of(event))
}

pub(crate) fn read_event(text: &str, settings: &Settings) -> Result<Event, String> {
    let event = from_json::<StoredEvent>(text)?.restore(settings);
    event.ok_or_else(|| "an event doesn't fit its board".into())
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have no maps, and so always serialise")
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| safe_line(&error.to_string()))
}

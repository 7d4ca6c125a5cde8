//! The fields of a query or an action. Every complaint names its field.

use std::fmt::Display;

use ponnuki_rules::Colour;
use serde_json::{Map, Value};

use crate::Settings;
use crate::settings::unheeded;

const MOST_UNKNOWN_FIELDS: usize = 20;

const KNOWN_FIELDS: &str = "id moves initialStones initialPlayer rules komi whiteHandicapBonus \
    boardXSize boardYSize analyzeTurns maxVisits analysisPVLen includeOwnership \
    includeOwnershipStdev includeMovesOwnership includeMovesOwnershipStdev includePolicy \
    includePVVisits avoidMoves allowMoves overrideSettings reportDuringSearchEvery \
    firstReportDuringSearchAfter priority priorities";
/// The settings of the search that a query has fields for, and that are not heeded.
const SETTING_FIELDS: [&str; 2] = ["rootPolicyTemperature", "rootFpuReductionMax"];

pub(super) struct Complaint {
    pub(super) field: &'static str,
    pub(super) message: String,
}

impl Complaint {
    pub(super) fn new(field: &'static str, message: impl Display) -> Self {
        Self { field, message: message.to_string() }
    }
}

/// What a value should have been.
pub(super) type Reading<T> = Result<T, String>;

#[derive(Clone, Copy)]
pub(super) struct Fields<'a>(pub(super) &'a Map<String, Value>);

impl<'a> Fields<'a> {
    pub(super) fn optional<T>(
        self,
        field: &'static str,
        read: impl FnOnce(&'a Value) -> Reading<T>,
    ) -> Result<Option<T>, Complaint> {
        let value = self.0.get(field).filter(|value| !value.is_null());
        value.map(read).transpose().map_err(|message| Complaint { field, message })
    }

    pub(super) fn required<T>(
        self,
        field: &'static str,
        read: impl FnOnce(&'a Value) -> Reading<T>,
    ) -> Result<T, Complaint> {
        self.optional(field, read)?
            .ok_or_else(|| Complaint::new(field, format!("{field} is missing")))
    }

    pub(super) fn flag(self, field: &'static str) -> Result<bool, Complaint> {
        let read = |value: &Value| value.as_bool().ok_or("must be true or false".into());
        Ok(self.optional(field, read)?.unwrap_or(false))
    }

    /// A warning for each field that is ignored, and might have changed the answer.
    pub(super) fn ignored(self, settings: &Settings) -> impl Iterator<Item = (String, String)> {
        let warning = |(field, value): (&String, &Value)| {
            let text = if SETTING_FIELDS.contains(&field.as_str()) {
                let changes_nothing = unheeded::changes_nothing(field, &value.to_string());
                unheeded::warning(&[field]).filter(|_| !changes_nothing)
            } else {
                let is_known = KNOWN_FIELDS.split(' ').any(|known| known == field);
                (!is_known && settings.warns_of_fields)
                    .then(|| "this field is not known, and is ignored".to_owned())
            };
            Some((field.clone(), text?))
        };
        self.0.iter().filter_map(warning).take(MOST_UNKNOWN_FIELDS)
    }

    pub(super) fn text(value: &Value) -> Reading<&str> {
        value.as_str().ok_or("must be a string".into())
    }

    /// Some clients' numbers are all floats, so 19.0 is 19.
    pub(super) fn integer(value: &Value) -> Reading<i64> {
        let whole = value.as_f64().filter(|number| number.fract() == 0.0);
        whole.map(|number| number as i64).ok_or("must be a whole number".into())
    }

    pub(super) fn count(value: &Value) -> Reading<usize> {
        Self::integer(value)?.try_into().map_err(|_| "must not be negative".into())
    }

    pub(super) fn colour(value: &Value) -> Reading<Colour> {
        value.as_str().and_then(Colour::parse).ok_or("a colour is \"B\" or \"W\"".into())
    }

    pub(super) fn list<T>(
        read: impl Fn(&Value) -> Reading<T>,
    ) -> impl Fn(&Value) -> Reading<Vec<T>> {
        move |value| value.as_array().ok_or("must be an array")?.iter().map(&read).collect()
    }
}

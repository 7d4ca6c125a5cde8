//! Reading the value of a setting.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use ponnuki_rules::{Colour, Size};

/// A time beyond this is as good as endless: about three years.
pub(crate) const MOST_SECONDS: f64 = 1e8;

/// A value that its setting can't take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SettingError(pub(crate) String);

/// One setting's value, and the ways to read it.
pub(super) struct Reader<'a> {
    pub(super) key: &'a str,
    pub(super) value: &'a str,
}

impl Reader<'_> {
    fn wrong(&self, wanted: impl Display) -> SettingError {
        SettingError(format!("{} must be {wanted}", self.key))
    }

    pub(super) fn parsed<T: FromStr<Err: Display>>(&self) -> Result<T, SettingError> {
        self.value.parse().map_err(|error| SettingError(format!("{error}")))
    }

    pub(super) fn number(&self, least: f32, most: f32) -> Result<f32, SettingError> {
        let number = self.value.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| self.wrong(format_args!("a number from {least} to {most}")))
    }

    /// An empty value lifts a limit.
    fn limit(&self, least: f64) -> Result<Option<f64>, SettingError> {
        match self.value.parse() {
            _ if self.value.is_empty() => Ok(None),
            Ok(number) if number >= least => Ok(Some(number)),
            _ => Err(self.wrong(format_args!("a number, {least} or more"))),
        }
    }

    /// KataGo writes "no limit" as a huge number.
    pub(super) fn visits(&self) -> Result<Option<u32>, SettingError> {
        Ok(self.limit(1.0)?.map(|visits| visits as u32))
    }

    pub(super) fn time(&self) -> Result<Option<Duration>, SettingError> {
        Ok(self.limit(0.0)?.filter(|&seconds| seconds <= MOST_SECONDS).map(Duration::from_secs_f64))
    }

    pub(super) fn size(
        &self,
        sides: impl Fn(usize) -> (usize, usize),
    ) -> Result<Size, SettingError> {
        let size = self.value.parse().ok().map(sides).and_then(|(x, y)| Size::new(x, y).ok());
        size.ok_or_else(|| self.wrong(format_args!("from 2 to {}", Size::MAX_SIDE)))
    }

    pub(super) fn flag(&self) -> Result<bool, SettingError> {
        self.value.to_ascii_lowercase().parse().map_err(|_| self.wrong("true or false"))
    }

    /// `E` is how KataGo reads back the side to move.
    pub(super) fn side(&self) -> Result<Option<Colour>, SettingError> {
        let is_mover = ["", "sidetomove", "e"].contains(&&*self.value.to_ascii_lowercase());
        match Colour::parse(self.value) {
            None if !is_mover => Err(self.wrong("BLACK, WHITE or SIDETOMOVE")),
            side => Ok(side),
        }
    }
}

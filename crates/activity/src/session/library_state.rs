//! What the library is doing in a session.

use super::background_reviews::BackgroundReviews;
use super::exploration::Exploration;
use super::importing::Importing;
use super::work_report::WorkReport;

#[derive(Default)]
pub(super) struct LibraryState {
    pub exploration: Exploration,
    pub importing: Option<Importing>,
    pub fetching: Option<Fetching>,
    pub reviews: BackgroundReviews,
}

pub(super) struct Fetching {
    /// The name, if the player has said that it is theirs.
    pub own_name: Option<String>,
    pub report: WorkReport,
}

impl LibraryState {
    /// The work that goes on by itself.
    pub(super) fn reports(&self) -> impl Iterator<Item = WorkReport> + use<> {
        self.fetching.as_ref().map(|it| it.report.clone()).into_iter().chain(self.reviews.report())
    }
}

//! Analysis by our own engine or by another program, behind one trait.

use std::time::Duration;

use ponnuki_rules::{Colour, Move, Position, Size};

use crate::{
    Analysis, Cancel, Candidate, Engine, Limits, Outlook, RepeatableSearch, Search, Watch,
};

/// Whatever analyses positions for a review or a study: an [`Engine`], or another program.
pub trait Analyst {
    /// What a player is told is at work, such as `the b10c128 net` or `katago 1.16.4`.
    fn name(&self) -> String;

    /// Searches to the limits, and shows `report` the thinking so far at every
    /// [`Analysis::REPORT_INTERVAL`]. It gives `None` if it was cancelled or has failed.
    fn try_analyse(
        &mut self,
        position: &Position,
        search: &Search,
        cancel: &Cancel,
        report: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Option<Analysis>;

    /// Makes each of these searches. Another program does them in turn, and needn't repeat itself.
    #[doc(hidden)]
    fn try_analyse_each(
        &mut self,
        searches: &[RepeatableSearch],
        cancel: &Cancel,
    ) -> Option<Vec<Analysis>> {
        searches.iter().map(|it| self.try_analyse(&it.position, &it.search, cancel, None)).collect()
    }

    /// How many of those it makes side by side.
    #[doc(hidden)]
    fn searches_at_once(&self) -> usize {
        1
    }

    /// The limits that suit it for a review's closest look. The default leaves them to the reviewer.
    fn review_limits(&self, _size: Size) -> Limits {
        Limits::default()
    }

    /// Sentences for the player on why it is not the analyst that they would expect.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }
}

impl Analyst for Engine {
    fn name(&self) -> String {
        format!("the {} net", self.net().name())
    }

    fn try_analyse(
        &mut self,
        position: &Position,
        search: &Search,
        cancel: &Cancel,
        report: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Option<Analysis> {
        let mut watch = Watch::new(cancel);
        if let Some(report) = report {
            watch = watch.reporting(Analysis::REPORT_INTERVAL, report);
        }
        Some(self.analyse(position, search, &mut watch)).filter(|_| !cancel.is_cancelled())
    }

    fn try_analyse_each(
        &mut self,
        searches: &[RepeatableSearch],
        cancel: &Cancel,
    ) -> Option<Vec<Analysis>> {
        Some(self.searcher.run_each(searches, cancel)).filter(|_| !cancel.is_cancelled())
    }

    fn searches_at_once(&self) -> usize {
        self.searcher.threads()
    }

    fn review_limits(&self, _: Size) -> Limits {
        Limits::visits(2 * self.net().usual_visits())
    }
}

impl Search {
    /// The moves that its restrictions keep from the side to move.
    pub fn barred_moves(&self, position: &Position) -> Vec<Move> {
        let moves = position.size().points().map(Move::Play).chain([Move::Pass]);
        let is_barred =
            |&play: &Move| self.restrictions.iter().any(|it| it.bars(position.to_move(), play, 0));
        moves.filter(is_barred).collect()
    }
}

impl Outlook {
    /// Another program's opinion. The other figures are estimated from these two.
    pub fn new_reported(winrate: f32, lead: f32) -> Self {
        Self { winrate, lead, score_mean: lead, score_deviation: 0.0, utility: 2.0 * winrate - 1.0 }
    }
}

impl Candidate {
    /// A move that another program has weighed, with no follow-up yet.
    pub fn new_reported(play: Move, visits: u32, prior: f32, outlook: Outlook) -> Self {
        let (uncertainty, variation) = (0.0, vec![(play, visits)]);
        Self {
            play,
            visits,
            prior,
            outlook,
            uncertainty,
            variation,
            ownership: None,
            twin_of: None,
            raw: None,
        }
    }
}

impl Analysis {
    /// How often an [`Analyst`] reports its thinking.
    pub const REPORT_INTERVAL: Duration = Duration::from_millis(200);

    /// Another program's search, with no ownership yet. It gives `None` if there is no candidate.
    pub fn new_reported(
        to_move: Colour,
        visits: u32,
        outlook: Outlook,
        candidates: Vec<Candidate>,
        policy: Vec<f32>,
    ) -> Option<Self> {
        let analysis =
            Self { to_move, visits, outlook, candidates, policy, ownership: None, raw: None };
        Some(analysis).filter(|analysis| !analysis.candidates.is_empty())
    }
}

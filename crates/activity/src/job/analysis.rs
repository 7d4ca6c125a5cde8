//! Live analysis of a study: a first look at the position, then the graph, then a long look.

use std::time::Duration;

use ponnuki_engine::{Analysis, Analyst, Cancel, Limits, Outlook, Restriction, Search};
use ponnuki_rules::{Colour, Move, Position};
use ponnuki_table::{BoardView, Spot};
use ponnuki_wire::{AnalysisView, CandidateView, Lead};

use super::data::{AnalysisJob, JobReport};

/// The visits and the time that the position gets before the graph has its turn.
const FIRST_LOOK: (u32, Duration) = (200, Duration::from_millis(700));
/// After this the engine rests, so that a forgotten tab doesn't drain a battery.
const LONG_LOOK: (u32, Duration) = (20_000, Duration::from_secs(120));
const GRAPH_LOOK: Limits = Limits::visits(4);
const BREADTH: f32 = 0.04;
/// A region holds for this many turns, which is further than any search reads.
const REGION_DEPTH: usize = 100;
const MOST_CANDIDATES: usize = 8;
const LEADS_A_REPORT: usize = 8;

/// How far an analysis has come. A look carries the time that it has had so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    FirstLook(Duration),
    Graph { done: usize },
    LongLook(Duration),
    Done,
}

impl Stage {
    pub(super) const FIRST: Self = Self::FirstLook(Duration::ZERO);
}

/// Does one piece of the job, and gives the next. It gives `None` if the analyst has stopped.
pub(super) fn step(
    job: &AnalysisJob,
    stage: Stage,
    slice: Duration,
    analyst: &mut dyn Analyst,
    cancel: &Cancel,
    tell: &dyn Fn(JobReport),
) -> Option<Stage> {
    // It gives the time that has been had, unless the look is over.
    let mut look = |(visits, time): (u32, Duration), had: Duration| {
        let limits = Limits::new(Some(visits), Some(slice.min(time - had)));
        let made = search(job, limits, analyst, cancel, tell)?;
        Some(Some(had.saturating_add(slice)).filter(|&had| had < time && made < visits))
    };
    Some(match stage {
        Stage::FirstLook(had) => {
            look(FIRST_LOOK, had)?.map_or(Stage::Graph { done: 0 }, Stage::FirstLook)
        }
        Stage::Graph { done } if done >= job.graph.len() => Stage::LongLook(Duration::ZERO),
        Stage::Graph { done } => {
            let lead = |&(depth, node): &(usize, usize)| {
                let position = job.line.position(job.line.main_line().nth(depth)?);
                let analysis =
                    analyst.try_analyse(&position, &Search::within(GRAPH_LOOK), cancel, None)?;
                Some(Lead::new(node, for_black(&analysis).lead))
            };
            let wanted = job.graph[done..].iter().take(LEADS_A_REPORT);
            tell(JobReport::Leads(wanted.map(lead).collect::<Option<_>>()?));
            Stage::Graph { done: done + LEADS_A_REPORT }
        }
        Stage::LongLook(had) => look(LONG_LOOK, had)?.map_or(Stage::Done, Stage::LongLook),
        Stage::Done => Stage::Done,
    })
}

/// Searches the position, reports as it goes, and gives the visits that it now has.
fn search(
    job: &AnalysisJob,
    limits: Limits,
    analyst: &mut dyn Analyst,
    cancel: &Cancel,
    tell: &dyn Fn(JobReport),
) -> Option<u32> {
    let mut search = Search::within(limits);
    (search.ownership, search.breadth) = (true, BREADTH);
    if let Some(region) = job.region {
        // Either side may pass later, which stands for a move elsewhere.
        let moves = || region.iter().map(Move::Play).chain([Move::Pass]);
        search
            .restrictions
            .extend(Colour::BOTH.map(|side| Restriction::allow(side, moves(), REGION_DEPTH)));
        search.restrictions.push(Restriction::avoid(job.position.to_move(), [Move::Pass], 1));
    }
    let (name, warnings) = (analyst.name(), analyst.warnings());
    let mut report = |analysis: &Analysis| {
        let mut view = view(job.node, &job.position, analysis);
        (view.analyst, view.warnings) = (name.clone(), warnings.clone());
        tell(JobReport::Analysis(Box::new(view)));
    };
    let last = analyst.try_analyse(&job.position, &search, cancel, Some(&mut report))?;
    report(&last);
    Some(last.visits)
}

fn view(node: usize, position: &Position, analysis: &Analysis) -> AnalysisView {
    let spot = |play: Move| play.point().map(Spot::from);
    let mut view = AnalysisView::new(node, analysis.to_move.into());
    for candidate in analysis.candidates.iter().take(MOST_CANDIDATES) {
        let (mut board, mut colour) = (*position.board(), analysis.to_move);
        for (play, _) in &candidate.variation {
            play.point().map(|point| board.place(colour, point));
            colour = colour.opponent();
        }
        let mut shown = CandidateView::default();
        (shown.at, shown.visits) = (spot(candidate.play), candidate.visits);
        (shown.winrate, shown.lead) = (candidate.outlook.winrate, candidate.outlook.lead);
        shown.variation = candidate.variation.iter().map(|&(play, _)| spot(play)).collect();
        shown.stones = BoardView::new(&board, false).stones;
        view.candidates.push(shown);
    }
    let Outlook { winrate, lead, .. } = for_black(analysis);
    (view.visits, view.black_winrate, view.black_lead) = (analysis.visits, winrate, lead);
    let percent = if analysis.to_move == Colour::Black { 100.0 } else { -100.0 };
    let ownership = analysis.ownership.iter().flatten();
    view.ownership = ownership.map(|own| (own * percent).round() as i8).collect();
    view
}

fn for_black(analysis: &Analysis) -> Outlook {
    match analysis.to_move {
        Colour::Black => analysis.outlook,
        Colour::White => analysis.outlook.reversed(),
    }
}

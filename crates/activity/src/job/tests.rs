//! Jobs as a page's worker would run them: sent as JSON, and done a slice at a time.

use std::cell::RefCell;
use std::time::Duration;

use ponnuki_engine::{Cancel, Engine, Level, Limits, Net, Precision, Resources};
use ponnuki_records::Record;
use ponnuki_rules::{Move, Position, Rules, Size};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{AnalysisJob, BuiltIn, EngineJob, JobReport, JobRunner, Purpose, Reply, Turn};

const VISITS: u32 = 60;

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn position() -> Position {
    let mut position =
        Position::empty(Size::square(7).unwrap(), Rules::CHINESE, Rules::CHINESE.komi());
    for (x, y) in [(3, 3), (0, 0), (2, 3), (6, 6)] {
        position.play(Move::Play(position.size().point(x, y).unwrap())).unwrap();
    }
    position
}

/// Gives the reports, and the number of slices. The shortest slice still makes one visit.
fn run(job: &EngineJob, slice: Option<Duration>, most_slices: usize) -> (Vec<JobReport>, usize) {
    let mut resources = Resources::default();
    (resources.threads, resources.seed) = (1, Some(1));
    let load = move || Ok(Engine::new(Net::built_in(Precision::Fast), resources));
    let mut runner = JobRunner::new(Box::new(BuiltIn::new(Limits::visits(VISITS), load)));
    let (mut running, reports) = (through_json(job).into(), RefCell::new(Vec::new()));
    let tell = |report| reports.borrow_mut().push(through_json(&report));
    let last = (1..most_slices).find(|_| runner.run(&mut running, slice, &Cancel::new(), &tell));
    (reports.into_inner(), last.unwrap_or(most_slices))
}

#[test]
fn a_move_is_one_search_however_short_its_slices() {
    let turn = Turn {
        position: position(),
        level: Level::Max,
        clocks: None,
        may_resign: false,
        judges_last_move: false,
    };
    let (reports, slices) = run(&EngineJob::Move(Box::new(turn)), Some(Duration::ZERO), 1000);
    assert!((VISITS as usize / 4..=VISITS as usize + 1).contains(&slices), "{slices}");
    let Some(JobReport::Move { reply: Reply::Move(play), .. }) = reports.last() else {
        panic!("{reports:?}")
    };
    assert!(*play != Move::Pass && position().check(*play).is_ok());
}

#[test]
fn a_review_in_slices_is_the_same_review() {
    // A deeper review has one more pass over the four moves, as it begins with a glance.
    for (depth, passes) in [(0, 3), (1, 4)] {
        let record = Box::new(Record::from_position(&position()));
        let job = EngineJob::Review { record, side: None, depth };
        let [(whole, one), (sliced, many)] =
            [None, Some(Duration::ZERO)].map(|slice| run(&job, slice, 1000));
        assert_eq!((one, many), (1, passes * 4 + 1));
        assert_eq!(serde_json::to_value(&whole).unwrap(), serde_json::to_value(&sliced).unwrap());
        assert!(matches!(whole.last(), Some(JobReport::Review(it)) if !it.mistakes.is_empty()));
    }
}

#[test]
fn an_analysis_grows_from_slice_to_slice_and_names_the_studys_nodes() {
    let line = Record::from_position(&position());
    let job = AnalysisJob {
        node: 40,
        position: position(),
        line,
        graph: vec![(0, 0), (2, 20), (4, 40)],
        region: None,
    };
    let (reports, _) =
        run(&EngineJob::Analyse(Box::new(job)), Some(Duration::from_millis(100)), 11);
    let (mut visits, mut nodes) = (Vec::new(), Vec::new());
    for report in reports {
        match report {
            JobReport::Analysis(view) if view.node == 40 => visits.push(view.visits),
            JobReport::Leads(leads) => nodes.extend(leads.iter().map(|lead| lead.node)),
            other => panic!("{other:?}"),
        }
    }
    assert_eq!(nodes, [0, 20, 40]);
    assert!(visits.first() < visits.last(), "{visits:?}");
}

#[test]
fn an_analysis_of_a_region_plays_only_there() {
    let (position, line) = (position(), Record::from_position(&position()));
    let region = position.board().vacant().iter().filter(|at| at.x() < 2 && at.y() < 3).collect();
    let job = AnalysisJob { node: 0, position, line, graph: Vec::new(), region: Some(region) };
    let (reports, _) = run(&EngineJob::Analyse(Box::new(job)), Some(Duration::from_millis(100)), 3);
    let Some(JobReport::Analysis(view)) = reports.last() else { panic!("{reports:?}") };
    assert!(view.candidates.iter().all(|candidate| candidate.at.is_some()));
    let played: Vec<_> = view.candidates.iter().flat_map(|it| &it.variation).flatten().collect();
    assert!(!played.is_empty() && played.iter().all(|at| at.x < 2 && at.y < 3), "{played:?}");
}

#[test]
fn a_count_and_an_appraisal_travel_too() {
    let (reports, _) = run(&EngineJob::DeadStones(Box::new(position())), None, 2);
    assert!(matches!(reports[..], [JobReport::DeadStones { .. }]), "{reports:?}");
    let job = EngineJob::Appraise {
        purpose: Purpose::Review,
        position: Box::new(position()),
        played: Move::Pass,
    };
    let (reports, _) = run(&job, None, 2);
    assert!(
        matches!(&reports[..], [JobReport::Appraised { appraisal, .. }] if appraisal.played == Move::Pass)
    );
}

#[test]
fn a_solution_in_slices_is_the_same_solution() {
    let board =
        "....... / ....... / ....... / ....... / XXXXX.. / OOOOX.. / ...OX..".parse().unwrap();
    let setup = ponnuki_rules::Setup::new(board, Rules::CHINESE, Rules::CHINESE.komi());
    let job = EngineJob::Solve { position: Box::new(Position::new(setup)), region: None };
    let [(whole, one), (sliced, many)] =
        [None, Some(Duration::ZERO)].map(|slice| run(&job, slice, 1000));
    let ([JobReport::Solved(whole)], [JobReport::Solved(sliced)]) = (&whole[..], &sliced[..])
    else {
        panic!("{whole:?} {sliced:?}")
    };
    assert!(one == 1 && many > 5 && whole == sliced, "{many}");
    assert_eq!(whole.moves, [board.size().parse_vertex("B1").unwrap()]);
}

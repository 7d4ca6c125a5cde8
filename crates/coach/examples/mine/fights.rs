//! Turns the fights of a position into problems, each alone on its board and for Black to play.

use ponnuki_engine::life::{Chase, Solver};
use ponnuki_rules::{Board, ByColour, Colour, Komi, Move, Point, PointSet, Position};

use crate::endgame::Endgame;
use crate::judge::{Judge, KO, SEKI, WON, after};
use crate::survey::{Survey, position};

const MOST_EMPTY_POINTS: usize = 15;
const MOST_STONES: usize = 36;
/// For finding out whether a fight is unsettled, and for each question about one that is.
const POSITIONS_AT_FIRST: u64 = 10_000;
const POSITIONS_A_QUESTION: u64 = 60_000;
const MOVES_A_CHASE: u64 = 6_000;
/// A chain is looked into if moving first makes this much difference to the net. A slight doubt is
/// enough for a long one, since the hard problems are those that the net misses.
const LEAST_SWING: f32 = 0.3;
const SLIGHT_SWING: f32 = 0.08;
const LONG_CHAIN: usize = 4;
/// An endgame is looked into if moving first is worth this many points.
const LEAST_TEMPO: f32 = 5.0;
const SETTLED: f32 = 0.8;

/// A problem whose answers are not written yet.
pub(crate) struct Draft {
    pub(crate) start: Position,
    pub(crate) judge: Judge,
    pub(crate) kind: &'static str,
    pub(crate) task: &'static str,
    pub(crate) marked: PointSet,
    /// The result with best play.
    pub(crate) goal: i32,
}

/// These points and their eight neighbours.
fn halo(points: PointSet, board: &Board) -> PointSet {
    let is_beside = |a: Point, b: Point| a.x().abs_diff(b.x()) <= 1 && a.y().abs_diff(b.y()) <= 1;
    let near = (points.adjacent() | points.adjacent().adjacent()) & PointSet::all(board.size());
    near.iter().filter(|&at| points.iter().any(|point| is_beside(at, point))).collect()
}

/// The board with only the stones that touch `focus`, and those that hold them together.
fn strip(board: &Board, focus: PointSet) -> Board {
    let near = halo(focus, board);
    let mut stripped = Board::new(board.size());
    for side in Colour::BOTH {
        let (stones, mut kept) = (board.stones(side), board.stones(side) & near);
        let pieces: Vec<_> = kept.components().collect();
        let links = |at: &Point| {
            let touching = PointSet::single(*at).adjacent();
            pieces.iter().filter(|piece| piece.meets(&touching)).count() >= 2
        };
        kept |= (stones - kept).iter().filter(links).collect();
        // A small piece of a longer chain would look weaker than it is.
        let small: PointSet = kept.components().filter(|piece| piece.len() <= 2).collect();
        kept |= stones & (small & focus.adjacent()).adjacent();
        kept.iter().for_each(|at| stripped.set(at, Some(side)));
    }
    // A lone stone that only touches the fight by a corner, with no friend by it, is clutter.
    for at in (stripped.occupied() - focus - focus.adjacent()).iter() {
        let friends = stripped.get(at).map(|side| stripped.stones(side)).unwrap_or_default();
        if (halo(PointSet::single(at), board) & friends).len() == 1 {
            stripped.set(at, None);
        }
    }
    stripped
}

/// The board with `side` as Black.
fn as_black(board: &Board, side: Colour) -> Board {
    let mut swapped = *board;
    for at in board.occupied().iter().filter(|_| side == Colour::White) {
        swapped.set(at, board.get(at).map(Colour::opponent));
    }
    swapped
}

/// The chains whose fate may hang on the next move, largest first.
pub(crate) fn unsettled(survey: &Survey) -> Vec<PointSet> {
    let board = &survey.board;
    let of = |side| {
        board.chains(side).filter(move |chain| {
            let [second, first] = survey.range(side, chain);
            first - second > if chain.len() >= LONG_CHAIN { SLIGHT_SWING } else { LEAST_SWING }
        })
    };
    let mut chains: Vec<_> = Colour::BOTH.into_iter().flat_map(of).collect();
    chains.sort_by_key(|chain| std::cmp::Reverse(chain.len()));
    chains
}

/// The fight over a chain that is shut in, for each side that can decide it.
pub(crate) fn enclosed(survey: &Survey, key: Point, only_groups: bool) -> Vec<Draft> {
    let unsettled = || {
        let (owner, chain) = (survey.board.get(key)?, survey.board.chain(key));
        let safe = survey.safe_beside(owner, &chain);
        let fight = |board: &Board| {
            let solver = Solver::among(board, key, &(safe & board.occupied()))?;
            ((solver.area() & board.vacant()).len() <= MOST_EMPTY_POINTS).then_some(solver)
        };
        let mut board = strip(&survey.board, fight(&survey.board)?.area());
        let mut solver = fight(&board)?.with_budget(POSITIONS_AT_FIRST);
        let (area, own) = (solver.area(), board.stones(owner));
        let (is_alone, group) = (!(own & safe).meets(&area.adjacent()), (own & area).len());
        // The marked chain has to stand for its whole group.
        let is_group = group >= 5 && chain.len() >= 3 && 3 * chain.len() >= group;
        let is_wanted = if is_alone { is_group } else { !only_groups && chain.len() >= 2 };
        if is_alone {
            // Friends beyond the wall would only distract.
            board.lift(&(own - area));
        }
        let mut survives = |first| solver.survives(&board, first, None, Some(first));
        (is_wanted
            && board.occupied().len() <= MOST_STONES
            && !survives(owner.opponent())?
            && survives(owner)?)
        .then(|| (board, safe & board.occupied()))
    };
    let Some((board, safe)) = unsettled() else { return Vec::new() };
    let draft = |side| enclosed_for_black(as_black(&board, side), key, safe, survey.komi);
    Colour::BOTH.into_iter().filter_map(draft).collect()
}

fn enclosed_for_black(board: Board, key: Point, safe: PointSet, komi: Komi) -> Option<Draft> {
    let solver = |board: &Board, key| {
        Some(Solver::among(board, key, &safe)?.with_budget(POSITIONS_A_QUESTION))
    };
    let (defender, chain, fight) = (board.get(key)?, board.chain(key), solver(&board, key)?);
    let (area, defends) = (fight.area(), defender == Colour::Black);
    let start = position(board, Colour::Black, komi);
    let mut judge = Judge::Enclosed { solver: fight, key, defender };
    let goal = judge.result(&start)?;
    if goal < KO || judge.result(&after(&start, Move::Pass))? >= KO {
        return None;
    }

    let friends = board.stones(defender) & safe;
    let rivals = (board.stones(defender.opponent()) & area).components_meeting(chain.adjacent());
    let rival = rivals.filter(|it| it.adjacent().meets(&friends)).max_by_key(PointSet::len);
    let liberties = board.liberties(&chain).len();
    let loses_if_second = |rival: PointSet| {
        solver(&board, rival.first()?)?.survives(&board, defender, None, None).map(|lives| !lives)
    };
    let rival = rival.filter(|rival| rival.len().min(chain.len()).min(liberties) >= 2);
    let is_race = rival.and_then(loses_if_second) == Some(true);
    let is_alone = !friends.meets(&area.adjacent());
    let choose = |attacking, defending| if defends { defending } else { attacking };
    let (kind, task) = match goal {
        KO if is_alone => ("ko", choose("ko-kill", "ko-live")),
        SEKI | WON if is_alone => ("life-and-death", choose("kill", "live")),
        WON if is_race && !defends => ("race", "race"),
        WON if is_race => return None,
        WON if liberties >= 3 => ("connecting", choose("cut", "connect")),
        WON => ("capturing", choose("capture", "rescue")),
        _ => return None,
    };
    Some(Draft { start, judge, kind, task, marked: chain, goal })
}

/// The capture of a chain in the open, by a ladder, a net or a snapback.
pub(crate) fn open(survey: &Survey, key: Point) -> Option<Draft> {
    let whole = as_black(&survey.board, survey.board.get(key)?.opponent());
    let prey = whole.chain(key);
    let is_decided_by_first_move = |board: &Board| {
        let mut chase = Chase::new(board, key, 1)?.with_budget(MOVES_A_CHASE);
        (chase.is_caught(board, Colour::Black)? && !chase.is_caught(board, Colour::White)?)
            .then_some(chase)
    };
    let cuts = whole.stones(Colour::Black).components_meeting(prey.adjacent()).count() >= 2;
    // Stones that the game's position has doomed anyway would make no sense alone.
    let can_escape = survey.range(survey.board.get(key)?, &prey)[1] > 0.0;
    let is_short = (2..=3).contains(&whole.liberties(&prey).len());
    if !is_short || prey.len() > 8 || !cuts || !can_escape {
        return None;
    }
    is_decided_by_first_move(&whole)?;
    let hunters = whole.stones(Colour::Black).components_meeting(prey.adjacent());
    let weak: PointSet = hunters.filter(|it| whole.liberties(it).len() <= 2).collect();
    let liberties = whole.liberties(&prey);
    let board = strip(&whole, prey | weak | liberties | (liberties.adjacent() & whole.vacant()));
    let judge = Judge::Open { chase: is_decided_by_first_move(&board)?, key };
    let start = position(board, Colour::Black, survey.komi);
    (board.occupied().len() <= MOST_STONES).then_some(Draft {
        start,
        judge,
        kind: "capturing",
        task: "capture",
        marked: prey,
        goal: WON,
    })
}

/// The whole of a small board on which only a few points are still in dispute.
pub(crate) fn endgame(survey: &Survey, side: Colour) -> Option<Draft> {
    if survey.tempo() < LEAST_TEMPO {
        return None;
    }
    let mut board = survey.board;
    let belongs = |side, points: &PointSet| survey.range(side, points)[0] > SETTLED;
    for side in Colour::BOTH {
        let dead = board.chains(side).filter(|chain| belongs(side.opponent(), chain)).collect();
        board.lift(&dead);
    }
    let is_open =
        |at: &Point| !Colour::BOTH.iter().any(|&side| belongs(side, &PointSet::single(*at)));
    let disputed: PointSet = board.size().points().filter(is_open).collect();
    let mut area = disputed | (disputed.adjacent() & board.vacant());
    // Stones that have no liberty elsewhere may be captured there.
    let chains = Colour::BOTH.into_iter().flat_map(|side| board.chains(side));
    area |= chains.filter(|it| (board.liberties(it) - area).is_empty()).collect();
    let places = halo(area, &board).components().count();
    let (empty, at_risk) = (area & board.vacant(), area & board.occupied());
    if !(4..=11).contains(&empty.len()) || at_risk.len() > 6 || places > 2 {
        return None;
    }
    let owned =
        |owner| board.size().points().filter(move |&at| belongs(owner, &PointSet::single(at)));
    let owner = |colour| if side == Colour::Black { colour } else { Colour::opponent(colour) };
    let settled = ByColour::from_fn(|colour| owned(owner(colour)).collect::<PointSet>() - area);
    let start = position(as_black(&board, side), Colour::Black, survey.komi);
    let mut judge = Judge::Endgame(Box::new(Endgame::new(area, settled)));
    let goal = judge.result(&start)?;
    Some(Draft { start, judge, kind: "endgame", task: "endgame", marked: PointSet::EMPTY, goal })
}

//! The built-in openings' moves for a study's position, with the engine's opinion of each.

use ponnuki_library::Region;
use ponnuki_library::openings::{Group, Scope, known_moves};
use ponnuki_rules::{Move, Point, Position};
use ponnuki_table::Rank;
use ponnuki_wire::{ExplorerSource, ExplorerView, NextMove};
use ponnuki_words::{Language, Message, library as words, list};

const MOST_MOVES: usize = 8;
/// With fewer games than this for the whole board, the corner of the last move says more.
const LEAST_WHOLE_BOARD_GAMES: u32 = 100;
/// The engine's short look can't tell a smaller loss from none.
const LEAST_LOSS: f32 = 0.5;

/// The part of the board to look up: the corner that has a region, the whole board while many games
/// have reached it, or else the corner of the last move.
pub(crate) fn scope_of(position: &Position, region: Option<Region>) -> Scope {
    let size = position.size();
    let middle =
        |[one, other]: [Point; 2]| size.point((one.x() + other.x()) / 2, (one.y() + other.y()) / 2);
    let chosen = region.and_then(|region| Scope::corner_of(size, middle(region.corners())?));
    let whole = known_moves(position.board(), Scope::WholeBoard, position.to_move());
    let last = position.turns().iter().rev().find_map(|turn| turn.play.point());
    let is_rare = whole.games(Group::Professional) < LEAST_WHOLE_BOARD_GAMES;
    chosen
        .or_else(|| Scope::corner_of(size, last.filter(|_| is_rare)?))
        .unwrap_or(Scope::WholeBoard)
}

struct Choice {
    point: Point,
    /// The professionals' games with it, their share, and the share at the player's own rank.
    games: u32,
    shares: [Option<f32>; 2],
    points_lost: Option<f32>,
}

pub(super) struct OpeningChoices {
    position: Position,
    summary: Message,
    group: Group,
    choices: Vec<Choice>,
}

impl OpeningChoices {
    pub(super) fn new(position: &Position, region: Option<Region>, rank: Rank) -> Self {
        let (scope, group) = (scope_of(position, region), Group::of_amateur(rank.number()));
        let (known, groups) = (
            known_moves(position.board(), scope, position.to_move()),
            [Group::Professional, group],
        );
        let choice = |it: &_| Choice {
            shares: groups.map(|group| (known.games(group) > 0).then(|| known.share(it, group))),
            point: it.points[0],
            games: it.games(Group::Professional),
            points_lost: None,
        };
        let mut choices: Vec<_> = known.moves.iter().map(choice).collect();
        let weight = |it: &Choice| it.shares.iter().flatten().sum::<f32>();
        choices.retain(|it| weight(it) > 0.0 && position.check(Move::Play(it.point)).is_ok());
        choices.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
        choices.truncate(MOST_MOVES);
        choices.sort_by_key(|it| std::cmp::Reverse(it.games));
        let [professional, own] = groups.map(|group| known.games(group));
        let summary = match scope {
            _ if choices.is_empty() => words::not_in_the_openings(),
            Scope::WholeBoard => words::opening_of_board(professional, own, group_name(group)),
            Scope::Corner(_) => words::opening_of_corner(professional, own, group_name(group)),
        };
        Self { position: position.clone(), summary, group, choices }
    }

    /// The moves that the engine is to judge, each in this position.
    pub(super) fn to_judge(&self) -> impl Iterator<Item = (&Position, Move)> {
        self.choices.iter().map(|it| (&self.position, Move::Play(it.point)))
    }

    pub(super) fn set_points_lost(&mut self, play: Move, points: f32) {
        let choice = self.choices.iter_mut().find(|it| Move::Play(it.point) == play);
        choice.into_iter().for_each(|choice| choice.points_lost = Some(points));
    }

    pub(super) fn view(&self, language: Language) -> ExplorerView {
        let mut view = ExplorerView::new(ExplorerSource::Openings, self.summary.text(language));
        for Choice { point, games, shares, points_lost } in &self.choices {
            let names = [words::professionals(), group_name(self.group)].into_iter().zip(shares);
            let figures =
                names.filter_map(|(name, share)| Some(words::share_of(name, percent((*share)?))));
            let verdict = points_lost.map(|points| match points < LEAST_LOSS {
                true => words::loses_nothing(),
                false => words::loses(format!("{points:.1}")),
            });
            let mut next = NextMove::new(Some((*point).into()), self.position.to_move().into());
            (next.share, next.games) =
                (shares[0].or(shares[1]).unwrap_or_default(), *games as usize);
            next.text = list(figures.chain(verdict)).text(language);
            view.moves.push(next);
        }
        view
    }
}

pub(super) fn percent(share: f32) -> u32 {
    (100.0 * share).round() as u32
}

fn group_name(group: Group) -> Message {
    match group {
        Group::Kyu15AndWeaker => words::kyu_players(30, 15),
        Group::Kyu14To10 => words::kyu_players(14, 10),
        Group::Kyu9To5 => words::kyu_players(9, 5),
        Group::Kyu4To1 => words::kyu_players(4, 1),
        Group::Dan => words::dan_players(),
        Group::Professional => words::professionals(),
    }
}

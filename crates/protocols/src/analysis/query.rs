//! Reading a query.

use std::time::Duration;

use ponnuki_engine::{Limits, Restriction, Search};
use ponnuki_rules::{Board, Colour, Komi, KomiError, Move, Position, Setup, Size, katago};
use serde_json::Value;

use super::fields::{Complaint, Fields, Reading};
use crate::moves::{self, MOST_MOVES};
use crate::settings::{MOST_RESTRICTIONS, Purpose, SHORTEST_INTERVAL, unheeded};
use crate::{Settings, kata_rules};

/// The moves of a variation after its first.
const USUAL_REPLIES: usize = 15;
/// For a query that sets no limit, when the settings don't either.
const USUAL_VISITS: u32 = 500;
/// So many moves, each answered on the opposite point, may be mirror Go.
const LEAST_MIRRORED: usize = 4;

/// A game, and what is wanted of each turn that is searched.
pub(super) struct Query {
    pub(super) id: String,
    setup: Setup,
    moves: Vec<(Colour, Move)>,
    restrictions: Vec<Restriction>,
    pub(super) settings: Settings,
    pub(super) limits: Limits,
    pub(super) first_report: Option<Duration>,
    pub(super) report_every: Option<Duration>,
    pub(super) longest_variation: usize,
    pub(super) ownership: bool,
    pub(super) ownership_deviation: bool,
    pub(super) moves_ownership: bool,
    pub(super) moves_deviation: bool,
    pub(super) policy: bool,
    pub(super) pv_visits: bool,
    /// Each with its field.
    pub(super) warnings: Vec<(String, String)>,
}

impl Query {
    /// The query, and the turns to search with their priorities.
    pub(super) fn read(
        id: &str,
        fields: Fields,
        usual: &Settings,
    ) -> Result<(Self, Vec<(usize, i64)>), Complaint> {
        let (settings, unheeded) = read_settings(fields, usual)?;
        let (setup, moves) = read_game(fields, &settings)?;
        let mirror = (settings.expects_mirror && is_mirrored(setup.board.size(), &moves))
            .then(|| unheeded::warning(&["antiMirror"]));
        let of_settings = unheeded.into_iter().chain(mirror.flatten());
        let of_settings = of_settings.map(|text| ("overrideSettings".to_owned(), text));
        let limits = Some(settings.most()).filter(|&limits| limits != Limits::default());
        let turns = read_turns(fields, moves.len())?;
        let interval = |value: &Value| {
            let time = value.as_f64().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            Ok(time.ok_or("must be a number of seconds")?.max(SHORTEST_INTERVAL))
        };
        let size = setup.board.size();
        let mut restrictions = read_restrictions(fields, "avoidMoves", size, Restriction::avoid)?;
        restrictions.extend(read_restrictions(fields, "allowMoves", size, Restriction::allow)?);
        let replies = fields.optional("analysisPVLen", Fields::count)?.or(settings.replies);
        let query = Self {
            id: id.to_owned(),
            setup,
            moves,
            restrictions,
            warnings: of_settings.chain(fields.ignored(&settings)).collect(),
            limits: limits.unwrap_or(Limits::visits(USUAL_VISITS)),
            settings,
            first_report: fields.optional("firstReportDuringSearchAfter", interval)?,
            report_every: fields.optional("reportDuringSearchEvery", interval)?,
            longest_variation: replies.unwrap_or(USUAL_REPLIES).saturating_add(1),
            ownership: fields.flag("includeOwnership")?,
            moves_ownership: fields.flag("includeMovesOwnership")?,
            ownership_deviation: fields.flag("includeOwnershipStdev")?,
            moves_deviation: fields.flag("includeMovesOwnershipStdev")?,
            policy: fields.flag("includePolicy")?,
            pv_visits: fields.flag("includePVVisits")?,
        };
        Ok((query, turns))
    }

    pub(super) fn size(&self) -> Size {
        self.setup.board.size()
    }

    /// The game after so many moves, and its search.
    pub(super) fn search(&self, turn: usize) -> (Position, Search) {
        let mut game = Position::new(self.setup);
        for &(colour, play) in &self.moves[..turn] {
            game.force(colour, play);
        }
        let (game, _) =
            moves::since_set_up(&game, game.to_move(), self.settings.counts_handicap_moves);
        let mut search = self.settings.search(&game, Purpose::Query);
        (search.limits, search.afresh) = (self.limits, true);
        search.ownership = self.ownership || self.ownership_deviation;
        search.candidate_ownership = self.moves_ownership || self.moves_deviation;
        search.ownership_deviation = self.ownership_deviation || self.moves_deviation;
        search.restrictions.clone_from(&self.restrictions);
        (game, search)
    }

    pub(super) fn bytes(&self) -> usize {
        let lists = size_of_val(&*self.moves) + size_of_val(&*self.restrictions);
        size_of::<Self>() + self.id.len() + lists
    }
}

/// The query's settings, and the warning if some are not heeded.
fn read_settings(
    fields: Fields,
    usual: &Settings,
) -> Result<(Settings, Option<String>), Complaint> {
    let mut settings = usual.clone();
    let warning = fields.optional("overrideSettings", |value| {
        let overrides = value.as_object().ok_or("must be an object")?;
        settings.set_fields(overrides).map_err(|error| error.to_string())
    })?;
    fields.optional("maxVisits", |value| {
        let visits = Fields::integer(value)?.to_string();
        settings.set("maxVisits", &visits).map_err(|error| error.to_string())
    })?;
    if let Some(rules) = fields.optional("rules", kata_rules::from_json)? {
        (settings.rules, settings.komi) = rules;
    }
    fields.optional("whiteHandicapBonus", |value| {
        let bonus = if *value == 0 { "0" } else { Fields::text(value)? };
        katago::set_axis(&mut settings.rules, "whiteHandicapBonus", bonus)
    })?;
    Ok((settings, warning.flatten()))
}

/// Whether the game has a run of moves that were each answered on the opposite point.
fn is_mirrored(size: Size, moves: &[(Colour, Move)]) -> bool {
    let answers = |pair: &[(Colour, Move)]| {
        let points = pair[0].1.point().zip(pair[1].1.point());
        points.is_some_and(|(own, answer)| size.index(own) + size.index(answer) + 1 == size.area())
    };
    moves.windows(2 * LEAST_MIRRORED).any(|run| run.chunks(2).all(answers))
}

fn read_game(
    fields: Fields,
    settings: &Settings,
) -> Result<(Setup, Vec<(Colour, Move)>), Complaint> {
    let side = |value: &Value| {
        Size::square(Fields::count(value)?).map(Size::width).map_err(|_| "must be 2 to 25".into())
    };
    let (width, height) =
        (fields.required("boardXSize", side)?, fields.required("boardYSize", side)?);
    let size = Size::new(width, height).map_err(|error| Complaint::new("boardXSize", error))?;
    let komi = fields.optional("komi", |value| {
        let komi = value.as_f64().ok_or(KomiError).and_then(|komi| Komi::from_points(komi as f32));
        komi.map_err(|error| error.to_string())
    })?;
    let stones = || {
        Fields::list(move |pair| match pair.as_array().map(Vec::as_slice) {
            Some([colour, place]) => Ok((Fields::colour(colour)?, read_move(size, place)?)),
            _ => Err("must hold pairs such as [\"B\", \"Q16\"]".into()),
        })
    };

    let komi = komi.or(settings.komi).unwrap_or(settings.usual_komi(settings.rules));
    let mut setup = Setup::new(Board::new(size), settings.rules, komi);
    for (colour, play) in fields.optional("initialStones", stones())?.unwrap_or_default() {
        let point =
            play.point().ok_or_else(|| Complaint::new("initialStones", "a pass is no stone"))?;
        // KataGo plays each stone, so one may capture, and one that would be suicide is left out.
        setup.board.set(point, None);
        let mut board = setup.board;
        let captures = board.place(colour, point);
        if captures.lost.is_empty() {
            setup.board = board;
            setup.prisoners[colour] += captures.taken.len();
        }
    }
    let moves = fields.required("moves", stones())?;
    if moves.len() > MOST_MOVES {
        return Err(Complaint::new("moves", format!("a game has at most {MOST_MOVES} moves")));
    }
    let mut game = Position::new(setup);
    for (number, &(colour, play)) in moves.iter().enumerate() {
        moves::play(&mut game, colour, play, true).map_err(|reason| {
            let name = size.move_name(play);
            Complaint::new("moves", format!("Illegal move {number}: {name}: {reason}"))
        })?;
    }
    let usual = if moves::handicap(&setup.board, 0) > 0 { Colour::White } else { Colour::Black };
    let usual = moves.first().map_or(usual, |&(colour, _)| colour);
    setup.to_move = fields.optional("initialPlayer", Fields::colour)?.unwrap_or(usual);
    Ok((setup, moves))
}

/// A vertex, `pass`, or a column and row from the top left such as `(0,13)`.
fn read_move(size: Size, value: &Value) -> Reading<Move> {
    let text = Fields::text(value)?.trim();
    let counted = || {
        let (x, y) = text.strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
        size.point(x.trim().parse().ok()?, y.trim().parse().ok()?).map(Move::Play)
    };
    let shown: String = text.chars().take(12).collect();
    size.parse_move(text).or_else(|error| counted().ok_or_else(|| format!("{shown:?}: {error}")))
}

fn read_turns(fields: Fields, moves: usize) -> Result<Vec<(usize, i64)>, Complaint> {
    let turns =
        fields.optional("analyzeTurns", Fields::list(Fields::count))?.unwrap_or(vec![moves]);
    if turns.is_empty() || turns.iter().any(|&turn| turn > moves) {
        return Err(Complaint::new("analyzeTurns", format!("must hold turns from 0 to {moves}")));
    }
    let priority = fields.optional("priority", Fields::integer)?.unwrap_or(0);
    let priorities = fields.optional("priorities", Fields::list(Fields::integer))?;
    let priorities = priorities.unwrap_or_else(|| vec![priority; turns.len()]);
    if priorities.len() != turns.len() {
        return Err(Complaint::new("priorities", "must be as long as analyzeTurns"));
    }
    let mut turns: Vec<(usize, i64)> = turns.into_iter().zip(priorities).collect();
    turns.sort_by_key(|&(turn, _)| turn);
    turns.dedup_by_key(|&mut (turn, _)| turn);
    Ok(turns)
}

fn read_restrictions(
    fields: Fields,
    field: &'static str,
    size: Size,
    restriction: fn(Colour, Vec<Move>, usize) -> Restriction,
) -> Result<Vec<Restriction>, Complaint> {
    let read = |entry: &Value| {
        let parts = entry.get("player").zip(entry.get("moves")).zip(entry.get("untilDepth"));
        let ((player, moves), depth) =
            parts.ok_or("each entry needs player, moves and untilDepth")?;
        let moves = Fields::list(|value| read_move(size, value))(moves)?;
        Ok(restriction(Fields::colour(player)?, moves, Fields::count(depth)?))
    };
    let restrictions = fields.optional(field, Fields::list(read))?.unwrap_or_default();
    if restrictions.len() > MOST_RESTRICTIONS {
        return Err(Complaint::new(field, format!("has at most {MOST_RESTRICTIONS} entries")));
    }
    Ok(restrictions)
}

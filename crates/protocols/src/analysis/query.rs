//! Reading a query. Every complaint names its field.

use std::fmt::Display;
use std::time::Duration;

use ponnuki_engine::{Restriction, Search};
use ponnuki_rules::{Board, Colour, Komi, KomiError, Move, Position, Setup, Size};
use serde_json::{Map, Value};

use crate::moves::{self, MOST_MOVES};
use crate::settings::{MOST_RESTRICTIONS, SHORTEST_INTERVAL};
use crate::{Settings, kata_rules};

const USUAL_VARIATION: usize = 15;

/// The fields that are read, and after them those of KataGo's that change nothing here.
const KNOWN_FIELDS: &str = "id moves initialStones initialPlayer rules komi whiteHandicapBonus \
    boardXSize boardYSize analyzeTurns maxVisits analysisPVLen includeOwnership \
    includeMovesOwnership includePolicy includePVVisits avoidMoves allowMoves overrideSettings \
    reportDuringSearchEvery priority priorities \
    firstReportDuringSearchAfter rootPolicyTemperature rootFpuReductionMax";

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
type Reading<T> = Result<T, String>;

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

    fn flag(self, field: &'static str) -> Result<bool, Complaint> {
        let read = |value: &Value| value.as_bool().ok_or("must be true or false".into());
        Ok(self.optional(field, read)?.unwrap_or(false))
    }

    pub(super) fn first_unknown(self) -> Option<&'a str> {
        let mut fields = self.0.keys().map(String::as_str);
        fields.find(|&field| !KNOWN_FIELDS.split(' ').any(|known| known == field))
    }

    pub(super) fn text(value: &Value) -> Reading<&str> {
        value.as_str().ok_or("must be a string".into())
    }

    /// Some clients' numbers are all floats, so 19.0 is 19.
    fn integer(value: &Value) -> Reading<i64> {
        let whole = value.as_f64().filter(|number| number.fract() == 0.0);
        whole.map(|number| number as i64).ok_or("must be a whole number".into())
    }

    pub(super) fn count(value: &Value) -> Reading<usize> {
        Self::integer(value)?.try_into().map_err(|_| "must not be negative".into())
    }

    fn colour(value: &Value) -> Reading<Colour> {
        value.as_str().and_then(Colour::parse).ok_or("a colour is \"B\" or \"W\"".into())
    }

    pub(super) fn list<T>(
        read: impl Fn(&Value) -> Reading<T>,
    ) -> impl Fn(&Value) -> Reading<Vec<T>> {
        move |value| value.as_array().ok_or("must be an array")?.iter().map(&read).collect()
    }
}

/// A game, and what is wanted of each turn that is searched.
pub(super) struct Query {
    pub(super) id: String,
    setup: Setup,
    moves: Vec<(Colour, Move)>,
    restrictions: Vec<Restriction>,
    pub(super) settings: Settings,
    pub(super) report_every: Option<Duration>,
    pub(super) longest_variation: usize,
    ownership: bool,
    moves_ownership: bool,
    pub(super) policy: bool,
    pub(super) pv_visits: bool,
}

impl Query {
    /// The query, and the turns to search with their priorities.
    pub(super) fn read(
        id: &str,
        fields: Fields,
        usual: &Settings,
    ) -> Result<(Self, Vec<(usize, i64)>), Complaint> {
        let settings = read_settings(fields, usual)?;
        let (setup, moves) = read_game(fields, &settings)?;
        let turns = read_turns(fields, moves.len())?;
        let interval = |value: &Value| {
            let time = value.as_f64().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            Ok(time.ok_or("must be a number of seconds")?.max(SHORTEST_INTERVAL))
        };
        let size = setup.board.size();
        let mut restrictions = read_restrictions(fields, "avoidMoves", size, Restriction::avoid)?;
        restrictions.extend(read_restrictions(fields, "allowMoves", size, Restriction::allow)?);
        let replies = fields.optional("analysisPVLen", Fields::count)?.unwrap_or(USUAL_VARIATION);
        let query = Self {
            id: id.to_owned(),
            setup,
            moves,
            restrictions,
            settings,
            report_every: fields.optional("reportDuringSearchEvery", interval)?,
            longest_variation: replies.saturating_add(1),
            ownership: fields.flag("includeOwnership")?,
            moves_ownership: fields.flag("includeMovesOwnership")?,
            policy: fields.flag("includePolicy")?,
            pv_visits: fields.flag("includePVVisits")?,
        };
        Ok((query, turns))
    }

    pub(super) fn size(&self) -> Size {
        self.setup.board.size()
    }

    /// The game after so many moves.
    pub(super) fn position(&self, turn: usize) -> Position {
        let mut position = Position::new(self.setup);
        for &(colour, play) in &self.moves[..turn] {
            position.force(colour, play);
        }
        if let Some(&(colour, _)) = self.moves.get(turn) {
            position.set_to_move(colour);
        }
        position
    }

    pub(super) fn search(&self, mover: Colour) -> Search {
        let mut search = self.settings.search(mover);
        (search.limits, search.afresh) = (self.settings.limits, true);
        (search.ownership, search.candidate_ownership) = (self.ownership, self.moves_ownership);
        search.restrictions.clone_from(&self.restrictions);
        search
    }

    pub(super) fn bytes(&self) -> usize {
        let lists = size_of_val(&*self.moves) + size_of_val(&*self.restrictions);
        size_of::<Self>() + self.id.len() + lists
    }
}

fn read_settings(fields: Fields, usual: &Settings) -> Result<Settings, Complaint> {
    let mut settings = usual.clone();
    let mut set = |key: &str, value: &Value| {
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        settings.set(key, &text).map(drop).map_err(|error| error.to_string())
    };
    fields.optional("overrideSettings", |value| {
        let overrides = value.as_object().ok_or("must be an object")?.iter();
        overrides.filter(|(_, value)| !value.is_null()).try_for_each(|(key, value)| set(key, value))
    })?;
    fields.optional("maxVisits", |value| {
        Fields::integer(value).and_then(|_| set("maxVisits", value))
    })?;
    settings.rules = fields.optional("rules", kata_rules::from_json)?.unwrap_or(settings.rules);
    fields.optional("whiteHandicapBonus", |value| {
        let bonus = if *value == 0 { "0" } else { Fields::text(value)? };
        kata_rules::set_axis(&mut settings.rules, "whiteHandicapBonus", bonus)
    })?;
    Ok(settings)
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

    let mut setup =
        Setup::new(Board::new(size), settings.rules, komi.unwrap_or(settings.rules.komi()));
    for (colour, play) in fields.optional("initialStones", stones())?.unwrap_or_default() {
        let point =
            play.point().ok_or_else(|| Complaint::new("initialStones", "a pass is no stone"))?;
        setup.board.set(point, Some(colour));
    }
    let moves = fields.required("moves", stones())?;
    if moves.len() > MOST_MOVES {
        return Err(Complaint::new("moves", format!("a game has at most {MOST_MOVES} moves")));
    }
    let mut game = Position::new(setup);
    for (number, &(colour, play)) in moves.iter().enumerate() {
        moves::play(&mut game, colour, play).map_err(|reason| {
            let name = size.move_name(play);
            Complaint::new("moves", format!("Illegal move {number}: {name}: {reason}"))
        })?;
    }
    setup.handicap = moves::implied_handicap(&game);
    let usual = if setup.handicap > 0 { Colour::White } else { Colour::Black };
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

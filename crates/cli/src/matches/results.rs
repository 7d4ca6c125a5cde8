//! A match's results so far. They are saved in its folder, so their fields must stay readable.

use std::fmt;

use ponnuki_protocols::controller::CommandLine;
use ponnuki_protocols::matches::{Conditions, Played, Standing};
use ponnuki_records::safe_line;
use ponnuki_rules::Colour;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// All that must be the same for more games to belong to a match.
#[derive(Serialize, Deserialize)]
pub(super) struct Terms {
    engines: [String; 2],
    referee: Option<String>,
    size: String,
    rules: String,
    komi: f32,
    handicap: usize,
    colour: Option<char>,
    opening_moves: usize,
    max_moves: usize,
    seed: u64,
}

impl Terms {
    pub(super) fn new(
        conditions: &Conditions,
        engines: &[CommandLine; 2],
        referee: Option<&CommandLine>,
        colour: Option<Colour>,
    ) -> Self {
        let setup = conditions.setup;
        Self {
            engines: engines.each_ref().map(ToString::to_string),
            referee: referee.map(ToString::to_string),
            size: setup.board.size().to_string(),
            rules: setup.rules.name().map_or_else(|| format!("{:?}", setup.rules), Into::into),
            komi: setup.komi.points(),
            handicap: setup.handicap,
            colour: colour.map(Colour::letter),
            opening_moves: conditions.opening_moves,
            max_moves: conditions.most_moves,
            seed: conditions.seed,
        }
    }

    /// The first of these terms that `other` doesn't share, with its value.
    pub(super) fn difference_from(&self, other: &Self) -> Option<String> {
        let (own, other) = (json!(self), json!(other));
        let (name, value) = own.as_object()?.iter().find(|&(name, value)| other[name] != *value)?;
        Some(format!("{name} {value}"))
    }
}

/// How a game went for the first player.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Win,
    Loss,
    Draw,
    Void,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    number: usize,
    /// The first player's.
    colour: char,
    outcome: Outcome,
    result: String,
    reason: String,
    moves: usize,
}

impl Game {
    pub(super) fn new(number: usize, colour: Colour, played: &Played) -> Self {
        let (result, reason) = (played.ending.result(), played.ending.reason());
        let outcome = match played.ending.winner() {
            Some(winner) if winner == colour => Outcome::Win,
            Some(_) => Outcome::Loss,
            None if result == "0" => Outcome::Draw,
            None => Outcome::Void,
        };
        let moves = played.position.turns().len();
        Self { number, colour: colour.letter(), outcome, result, reason, moves }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Results {
    pub(super) terms: Terms,
    names: [String; 2],
    pub(super) games: Vec<Game>,
}

impl Results {
    pub(super) fn new(terms: Terms) -> Self {
        Self { names: terms.engines.clone(), terms, games: Vec::new() }
    }

    /// Two engines that give the same name are told apart by number.
    pub(super) fn name_players(&mut self, [first, second]: [String; 2]) {
        let alike = first == second;
        self.names = if alike { [first + " (1)", second + " (2)"] } else { [first, second] };
    }

    /// Who had this colour in the latest game.
    pub(super) fn latest_player(&self, colour: Colour) -> &str {
        let is_first = self.games.last().is_some_and(|game| game.colour == colour.letter());
        &self.names[usize::from(!is_first)]
    }

    /// A line of progress about the latest game.
    pub(super) fn latest(&self, wanted: usize) -> String {
        let Some(Game { number, result, reason, moves, .. }) = self.games.last() else {
            return String::new();
        };
        let [black, white] = Colour::BOTH.map(|colour| self.latest_player(colour));
        let Standing { wins, losses, .. } = self.standing(|_| true);
        format!(
            "game {number} of {wanted}, {black} (B) v {white} (W): \
             {result} after {moves} moves, {reason}; now {wins}-{losses}"
        )
    }

    fn standing(&self, among: impl Fn(&Game) -> bool) -> Standing {
        let count = |outcome| {
            self.games.iter().filter(|game| game.outcome == outcome && among(game)).count()
        };
        Standing {
            wins: count(Outcome::Win),
            losses: count(Outcome::Loss),
            draws: count(Outcome::Draw),
        }
    }

    /// How many games each player has forfeited.
    fn forfeits(&self) -> [usize; 2] {
        let forfeited = self.standing(|game| game.result.ends_with("+F"));
        [forfeited.losses, forfeited.wins]
    }

    pub(super) fn to_json(&self) -> Value {
        let all = self.standing(|_| true);
        json!({
            "players": self.names,
            "terms": self.terms,
            "games": self.games.len(),
            "wins": all.wins,
            "losses": all.losses,
            "draws": all.draws,
            "void": self.games.len() - all.games(),
            "forfeits": self.forfeits(),
            "win_rate": all.rate(),
            "interval": all.interval(),
            "elo": all.elo(),
            "results": self.games,
        })
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Terms { size, rules, komi, handicap, .. } = &self.terms;
        let names = self.names.each_ref().map(|name| safe_line(name));
        write!(f, "{} against {}: {size}, {rules}, komi {komi}", names[0], names[1])?;
        if *handicap > 0 {
            write!(f, ", handicap {handicap}")?;
        }
        let all = self.standing(|_| true);
        write!(f, "\nWon {}, lost {}, drew {}", all.wins, all.losses, all.draws)?;
        if let Some((rate, (low, high))) = all.rate().zip(all.interval()) {
            let [rate, low, high] = [rate, low, high].map(|share| share * 100.0);
            write!(f, ": {rate:.1}% (95% interval {low:.1}% to {high:.1}%)")?;
        }
        if let Some(elo) = all.elo() {
            write!(f, ", {elo:+.0} Elo")?;
        }
        for colour in Colour::BOTH {
            let standing = self.standing(|game| game.colour == colour.letter());
            if standing.games() > 0 {
                write!(f, "\nAs {colour}: won {} of {}", standing.wins, standing.games())?;
            }
        }
        for (name, forfeits) in names.iter().zip(self.forfeits()).filter(|&(_, count)| count > 0) {
            write!(f, "\nForfeited by {name}: {forfeits}")?;
        }
        match self.games.len() - all.games() {
            0 => Ok(()),
            void => write!(f, "\nWith no result, and left out: {void}"),
        }
    }
}

//! People's games, from tab-separated tables that each begin with a header.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::BufRead;

use fastrand::Rng;
use ponnuki_rules::{Board, ByColour, Komi, Move, Rules, Setup, Size};

/// Players whose hash begins with one of these are kept for testing: an eighth of them.
const HELD_OUT: [char; 2] = ['0', '1'];
const PROFESSIONAL: i32 = 100;
/// The least rank of each band, with 1k as −1 and 1d as 1. Each band is drawn from equally often.
/// The strongest players have most of the games, and so two bands each.
const BANDS: [i32; 10] = [i32::MIN, -19, -14, -9, -4, 1, 4, 7, PROFESSIONAL, PROFESSIONAL + 8];

pub(crate) struct Game {
    pub setup: Setup,
    pub moves: Vec<Move>,
    pub was_counted: bool,
    pub ranks: ByColour<i32>,
    /// The hashes of their names.
    #[allow(dead_code, reason = "only the example `levels` reads it")]
    pub players: ByColour<String>,
    pub is_held_out: ByColour<bool>,
}

impl Game {
    pub(crate) fn is_for_training(&self) -> bool {
        !self.is_held_out.black && !self.is_held_out.white
    }

    pub(crate) fn is_for_testing(&self) -> bool {
        self.is_held_out.black && self.is_held_out.white && self.is_between_amateurs()
    }

    pub(crate) fn is_between_amateurs(&self) -> bool {
        self.ranks.black.max(self.ranks.white) < PROFESSIONAL
    }

    fn read<'a>(field: impl Fn(&str) -> Option<&'a str>) -> Option<Self> {
        let size = Size::square(field("size")?.parse().ok()?).ok()?;
        let moves = |text: &str| -> Vec<Move> {
            let coordinate = |letter: u8| usize::from(letter.wrapping_sub(b'a'));
            let point = |&[x, y]: &[u8; 2]| size.point(coordinate(x), coordinate(y));
            let pairs = text.as_bytes().as_chunks().0;
            pairs.iter().map(|pair| point(pair).map_or(Move::Pass, Move::Play)).collect()
        };
        let rules = field("rules")?.parse().unwrap_or(Rules::JAPANESE);
        let komi = field("komi")?.parse().ok().and_then(|points| Komi::from_points(points).ok());
        let mut setup = Setup::new(Board::new(size), rules, komi.unwrap_or(rules.komi()));
        let stones = moves(field("black_setup")?);
        if !stones.is_empty() {
            setup = setup.with_handicap(stones.into_iter().filter_map(Move::point));
        }
        let players = ByColour { black: field("black_id")?, white: field("white_id")? };
        let ranks = ByColour { black: field("black_rank")?, white: field("white_rank")? };
        Some(Self {
            setup,
            moves: moves(field("moves")?),
            was_counted: field("result")?.ends_with(|last: char| last.is_ascii_digit()),
            ranks: ByColour::from_fn(|side| rank(ranks[side]).unwrap_or(PROFESSIONAL)),
            players: ByColour::from_fn(|side| players[side].to_owned()),
            is_held_out: ByColour::from_fn(|side| players[side].starts_with(HELD_OUT)),
        })
    }
}

fn rank(text: &str) -> Option<i32> {
    let (number, kind) = text.split_at_checked(text.len().checked_sub(1)?)?;
    let number: i32 = number.parse().ok()?;
    match kind {
        "k" => Some(-number),
        "d" => Some(number),
        _ => Some(PROFESSIONAL + number),
    }
}

/// Games by the side of their board, and then by band.
pub(crate) struct People(BTreeMap<usize, BTreeMap<usize, Vec<Game>>>);

impl People {
    pub(crate) fn read(
        tables: impl BufRead,
        is_wanted: impl Fn(&Game) -> bool,
    ) -> Result<Self, Box<dyn Error>> {
        let (mut people, mut header) = (Self(BTreeMap::new()), Vec::new());
        for (index, line) in tables.lines().enumerate() {
            let line = line?;
            let cells: Vec<&str> = line.split('\t').collect();
            if cells.contains(&"moves") {
                header = cells.into_iter().map(str::to_owned).collect();
                continue;
            }
            let field = |name: &str| cells.get(header.iter().position(|c| c == name)?).copied();
            let game = Game::read(field).ok_or(format!("line {} is not a game", index + 1))?;
            if is_wanted(&game) && !game.moves.is_empty() {
                let band = BANDS.partition_point(|&least| least <= game.ranks.black);
                let bands = people.0.entry(game.setup.board.size().width()).or_default();
                bands.entry(band).or_default().push(game);
            }
        }
        Ok(people)
    }

    #[allow(dead_code, reason = "only the example `levels` calls it")]
    pub(crate) fn on_board(&self, side: usize) -> impl Iterator<Item = &Game> {
        self.0.get(&side).into_iter().flat_map(BTreeMap::values).flatten()
    }

    pub(crate) fn choose(&self, side: usize, rng: &mut Rng) -> Result<&Game, String> {
        let bands = self.0.get(&side).ok_or(format!("there are no games on {side}×{side}"))?;
        // A band with under 1% of the games would be learned by heart, so it is drawn from less.
        let enough = bands.values().map(Vec::len).sum::<usize>().div_ceil(100);
        loop {
            if let Some(games) = rng.choice(bands.values())
                && rng.usize(..enough) < games.len()
            {
                return Ok(&games[rng.usize(..games.len())]);
            }
        }
    }
}

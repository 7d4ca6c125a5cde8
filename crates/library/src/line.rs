//! A game's main line as the stones that come and go, so that a search needs no rules.

use ponnuki_records::Record;
use ponnuki_rules::{Board, ByColour, Colour, Move, Point, PointSet, Size};
use ponnuki_words::{Message, library as words};

/// The most stones that may come and go in one game. The longest real games have under 1,000.
const MOST_STEPS: usize = 30_000;
/// A row of the grid in which points are numbered. The largest board fits with room to spare.
pub(crate) const ROW: usize = 32;

/// One change to the board. Lines are stored, so these bits never change their meaning.
///
/// Bits 0 to 9 are the point, as `y * ROW + x`. Bit 10 is set for White. Bits 11 to 13 are the
/// [`Kind`]. Bit 14 is set if the stone stays to the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step(u16);

/// The board holds a position of the game before each of the first three kinds, and at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Play,
    Pass,
    /// Stones are about to be set up, in the middle of a game.
    SetUp,
    Add,
    Remove,
}

impl Step {
    const STAYS: u16 = 1 << 14;
    /// How many values [`Self::stone`] has.
    pub(crate) const STONES: usize = 1 << 11;

    fn new(kind: Kind, colour: Colour, point: Option<Point>) -> Self {
        let white = usize::from(colour == Colour::White) << 10;
        let stone = point.map_or(white, |point| stone_number(point, colour));
        Self((kind as u16) << 11 | stone as u16)
    }

    pub(crate) fn from_bytes(bytes: [u8; 2]) -> Self {
        Self(u16::from_le_bytes(bytes))
    }

    pub(crate) fn kind(self) -> Kind {
        match self.0 >> 11 & 7 {
            0 => Kind::Play,
            1 => Kind::Pass,
            2 => Kind::SetUp,
            3 => Kind::Add,
            _ => Kind::Remove,
        }
    }

    pub(crate) fn follows_a_position(self) -> bool {
        matches!(self.kind(), Kind::Play | Kind::Pass | Kind::SetUp)
    }

    /// 1 if it puts a stone down, -1 if it takes one up, and otherwise 0.
    pub(crate) fn change(self) -> i8 {
        [1, 0, 0, 1, -1][self.kind() as usize]
    }

    /// The point and the colour as one number.
    pub(crate) fn stone(self) -> usize {
        usize::from(self.0) % Self::STONES
    }

    /// The point, as `y * ROW + x`.
    pub(crate) fn place(self) -> usize {
        usize::from(self.0) % (ROW * ROW)
    }

    pub(crate) fn colour(self) -> Colour {
        if self.0 >> 10 & 1 == 0 { Colour::Black } else { Colour::White }
    }

    pub(crate) fn stays(self) -> bool {
        self.0 & Self::STAYS != 0
    }

    fn point(self, size: Size) -> Point {
        size.point(self.place() % ROW, self.place() / ROW).expect("it was made on this board")
    }
}

/// What [`Step::stone`] gives for a stone.
pub(crate) fn stone_number(point: Point, colour: Colour) -> usize {
    usize::from(colour == Colour::White) << 10 | (point.y() * ROW + point.x())
}

/// The main line of a game, in the form that is searched.
#[derive(Clone, Debug)]
pub struct Line {
    size: Size,
    steps: Vec<Step>,
}

impl Line {
    /// The main line of a record. An illegal move is played as it stands.
    ///
    /// # Errors
    ///
    /// If the line is far longer than any game.
    pub fn of(record: &Record) -> Result<Self, Message> {
        let (mut board, mut line) =
            (Board::new(record.size()), Self { size: record.size(), steps: Vec::new() });
        for node in record.main_line() {
            line.set_up(&mut board, record.setup_stones(node));
            match record.play(node) {
                Some((colour, Move::Play(point))) => line.play(&mut board, colour, point),
                Some((colour, Move::Pass)) => line.steps.push(Step::new(Kind::Pass, colour, None)),
                None => {}
            }
            if line.steps.len() > MOST_STEPS {
                return Err(words::game_too_long(MOST_STEPS));
            }
        }
        line.mark_stones_that_stay();
        Ok(line)
    }

    fn set_up(&mut self, board: &mut Board, stones: Vec<(Point, Option<Colour>)>) {
        if !stones.is_empty() && !self.steps.is_empty() {
            self.steps.push(Step::new(Kind::SetUp, Colour::Black, None));
        }
        for (point, stone) in stones {
            let old = board.get(point).map(|old| Step::new(Kind::Remove, old, Some(point)));
            let new = stone.map(|new| Step::new(Kind::Add, new, Some(point)));
            self.steps.extend(old.into_iter().chain(new));
            board.set(point, stone);
        }
    }

    fn play(&mut self, board: &mut Board, colour: Colour, point: Point) {
        let removal = |colour, point| Step::new(Kind::Remove, colour, Some(point));
        self.steps.push(Step::new(Kind::Play, colour, Some(point)));
        self.steps.extend(board.get(point).map(|covered| removal(covered, point)));
        let captures = board.place(colour, point);
        for (colour, stones) in [(colour.opponent(), captures.taken), (colour, captures.lost)] {
            if !stones.is_empty() {
                self.steps.extend(stones.iter().map(|point| removal(colour, point)));
            }
        }
    }

    fn mark_stones_that_stay(&mut self) {
        let mut removed_later = ByColour::<PointSet>::default();
        for step in self.steps.iter_mut().rev().filter(|step| step.change() != 0) {
            let (removed, point) = (&mut removed_later[step.colour()], step.point(self.size));
            if step.kind() == Kind::Remove {
                removed.insert(point);
            } else if !removed.contains(point) {
                step.0 |= Step::STAYS;
            }
        }
    }

    /// Its board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many moves it has, passes included.
    pub fn moves(&self) -> usize {
        count_moves(self.steps.iter().copied())
    }

    pub(crate) fn has_stones(&self) -> bool {
        self.steps.iter().any(|step| step.change() != 0)
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        self.steps.iter().flat_map(|step| step.0.to_le_bytes()).collect()
    }

    /// A hash that is the same for one game in any symmetry and from any file. It is stored.
    ///
    /// Files differ in their passes, and in whether handicap stones are moves and in what order.
    /// So passes are left out, and the order of the stones before White's first move is ignored.
    pub fn identity(&self) -> u64 {
        let stones: Vec<_> = self.steps.iter().filter(|step| step.change() > 0).collect();
        let is_white_move =
            |step: &&Step| step.kind() == Kind::Play && step.colour() == Colour::White;
        let (first, rest) =
            stones.split_at(stones.iter().position(is_white_move).unwrap_or(stones.len()));
        let hash = |symmetry| {
            let number = |step: &&Step| {
                let point = self.size.turned(step.point(self.size), symmetry);
                stone_number(point, step.colour()) as u64 + 1
            };
            let board = mix(!((self.size.width() * ROW + self.size.height()) as u64));
            let start = first.iter().map(number).map(mix).fold(board, u64::wrapping_add);
            rest.iter().map(number).fold(start, |hash, number| mix(hash ^ number))
        };
        (0..self.size.symmetries()).map(hash).min().unwrap_or_default()
    }
}

pub(crate) fn count_moves(steps: impl Iterator<Item = Step>) -> usize {
    steps.filter(|step| matches!(step.kind(), Kind::Play | Kind::Pass)).count()
}

/// Spreads each bit of a number over all the others.
fn mix(number: u64) -> u64 {
    const ODD: u64 = 0xD6E8_FEB8_6659_FD93;
    let once = (number ^ number >> 32).wrapping_mul(ODD);
    let twice = (once ^ once >> 32).wrapping_mul(ODD);
    twice ^ twice >> 32
}

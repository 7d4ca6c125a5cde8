//! The count as it is done on a real board, a stage at a time.

use ponnuki_rules::{Board, ByColour, Colour, Count, Counting, Margin, PointSet, Position};

use crate::words::{counted, stones};
use crate::{CountStep, Spot};

struct Counter {
    board: Board,
    steps: Vec<CountStep>,
}

/// The stages of counting by hand. The last one's sum is made from the board that they leave.
pub(crate) fn count_by_hand(position: &Position, dead: PointSet, count: &Count) -> Vec<CountStep> {
    let mut counter = Counter { board: *position.board(), steps: Vec::new() };
    let by_territory = position.rules().counting == Counting::Territory;
    if !dead.is_empty() {
        counter.board.lift(&dead);
        let fate = if by_territory { "join the prisoners" } else { "come off the board" };
        counter.show(format!("The dead stones {fate}."), dead);
    }
    let on_board = if by_territory { counter.by_territory(count) } else { counter.by_area(count) };

    let extras = ByColour::from_fn(|colour| {
        let tally = count.tally[colour];
        tally.komi + tally.button + tally.compensation as f32 - tally.group_tax as f32
    });
    let sum = |colour: Colour| match extras[colour] {
        0.0 => format!("{colour} {}", on_board[colour]),
        extra => format!("{colour} {} {extra:+}", on_board[colour]),
    };
    let lead = (on_board.black - on_board.white) as f32 + extras.black - extras.white;
    let what = if by_territory { "empty points that remain" } else { "stones" };
    let caption = format!(
        "The {what} are counted: {}, {}. {}",
        sum(Colour::Black),
        sum(Colour::White),
        counted(Margin::from_black_lead(lead), "wins"),
    );
    let points = if by_territory { counter.board.vacant() } else { PointSet::EMPTY };
    counter.show(caption, points);
    counter.steps
}

impl Counter {
    fn show(&mut self, caption: String, changed: PointSet) {
        let stones = self.board.to_string().lines().map(str::to_owned).collect();
        self.steps.push(CountStep { caption, stones, changed: Spot::all(changed) });
    }

    fn fill(&mut self, points: PointSet, colour: Colour) {
        points.iter().for_each(|point| self.board.set(point, Some(colour)));
    }

    fn by_area(&mut self, count: &Count) -> ByColour<i64> {
        for colour in Colour::BOTH {
            self.fill(count.territory[colour], colour);
            let caption = format!("{colour}'s territory is filled with {colour}'s own stones.");
            self.show(caption, count.territory[colour]);
        }
        ByColour::from_fn(|colour| self.board.stones(colour).len() as i64)
    }

    fn by_territory(&mut self, count: &Count) -> ByColour<i64> {
        if !count.neutral.is_empty() {
            let beside_white = count.neutral & self.board.stones(Colour::White).adjacent();
            self.fill(beside_white, Colour::White);
            self.fill(count.neutral - beside_white, Colour::Black);
            self.show("The neutral and seki points are filled.".to_owned(), count.neutral);
        }
        let mut points = ByColour::default();
        for colour in [Colour::White, Colour::Black] {
            let spare = self.return_prisoners(colour, count);
            points[colour] = (count.territory[colour] & self.board.vacant()).len() as i64 - spare;
        }
        points
    }

    /// Puts a colour's captured stones into its own territory, and says how many don't fit.
    fn return_prisoners(&mut self, colour: Colour, count: &Count) -> i64 {
        let captor = count.tally[colour.opponent()];
        let prisoners = captor.prisoners + captor.dead_stones;
        if prisoners == 0 {
            return 0;
        }
        // Small regions first, as people do, so that what remains is easy to count.
        let mut regions: Vec<PointSet> = count.territory[colour].components().collect();
        regions.sort_by_key(PointSet::len);
        let room = regions.iter().flat_map(PointSet::iter);
        let filled: PointSet = room.take(prisoners).collect();
        self.fill(filled, colour);
        let mut caption =
            format!("{colour} lost {}, to be put into {colour}'s territory.", stones(prisoners));
        let spare = prisoners - filled.len();
        if spare > 0 {
            caption += &format!(" No room for {spare}: they count against {colour}.");
        }
        self.show(caption, filled);
        spare as i64
    }
}

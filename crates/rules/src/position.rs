use crate::{Board, ByColour, Captures, Colour, Ko, Komi, Move, Point, PointSet, Rules, Size};

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum IllegalMove {
    #[error("that point is off the board")]
    OffBoard,
    #[error("there is already a stone there")]
    Occupied,
    #[error("that stone would have no liberties")]
    Suicide,
    #[error("that retakes the ko; play elsewhere first")]
    Ko,
    #[error("that repeats the position after move {0}")]
    Superko(usize),
}

/// How a game stands before its first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The stones, handicap included.
    pub board: Board,
    /// Who moves first.
    pub to_move: Colour,
    /// The rule set.
    pub rules: Rules,
    /// Komi, without the compensation for a handicap.
    pub komi: Komi,
    /// How many handicap stones White is compensated for. It places none.
    pub handicap: usize,
    /// The stones that each side has already taken.
    pub prisoners: ByColour<usize>,
}

impl Setup {
    /// These stones, with Black to move, no handicap and no prisoners.
    pub fn new(board: Board, rules: Rules, komi: Komi) -> Self {
        Self {
            board,
            to_move: Colour::Black,
            rules,
            komi,
            handicap: 0,
            prisoners: ByColour::default(),
        }
    }

    /// Adds handicap stones, fixed or free, and gives White the first move if there are any.
    #[must_use]
    pub fn with_handicap(mut self, stones: impl IntoIterator<Item = Point>) -> Self {
        for point in stones {
            self.board.set(point, Some(Colour::Black));
            self.to_move = Colour::White;
        }
        self.handicap = self.board.stones(Colour::Black).len();
        self
    }
}

/// All that a move changes, kept whole so that taking it back is a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct State {
    board: Board,
    to_move: Colour,
    ko: Option<Point>,
    prisoners: ByColour<usize>,
    /// Only a stone on one of these points can repeat a board.
    ever_occupied: PointSet,
    /// The index of the first pass.
    first_pass: Option<usize>,
}

/// A move that was played, and what it was played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who moved.
    pub colour: Colour,
    /// The move.
    pub play: Move,
    before: State,
}

impl Turn {
    /// The board before the move.
    pub fn board_before(&self) -> &Board {
        &self.before.board
    }

    /// The ko point before the move.
    pub fn ko_before(&self) -> Option<Point> {
        self.before.ko
    }
}

/// A board together with the rules and the moves that led to it.
///
/// It judges moves but never ends the game: play may go on after any number of passes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    setup: Setup,
    now: State,
    turns: Vec<Turn>,
}

impl Position {
    /// The start of a game.
    pub fn new(setup: Setup) -> Self {
        let now = State {
            board: setup.board,
            to_move: setup.to_move,
            ko: None,
            prisoners: setup.prisoners,
            ever_occupied: setup.board.occupied(),
            first_pass: None,
        };
        Self { setup, now, turns: Vec::new() }
    }

    /// The start of an even game.
    pub fn empty(size: Size, rules: Rules, komi: Komi) -> Self {
        Self::new(Setup::new(Board::new(size), rules, komi))
    }

    /// How the game began, with its present rules, komi and handicap.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        &self.now.board
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.now.board.size()
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.setup.rules
    }

    /// Komi, without the compensation for a handicap.
    pub fn komi(&self) -> Komi {
        self.setup.komi
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Colour {
        self.now.to_move
    }

    /// Where the side to move may not retake a ko.
    pub fn ko(&self) -> Option<Point> {
        self.now.ko
    }

    /// The stones that each side has taken.
    pub fn prisoners(&self) -> ByColour<usize> {
        self.now.prisoners
    }

    /// The moves so far, oldest first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Who has taken the button, under rules that have one.
    pub fn button_holder(&self) -> Option<Colour> {
        self.button_turn().map(|index| self.turns[index].colour)
    }

    fn button_turn(&self) -> Option<usize> {
        self.now.first_pass.filter(|_| self.setup.rules.button)
    }

    /// The turns that repetition and passes are judged on: taking the button starts afresh.
    fn turns_in_force(&self) -> &[Turn] {
        &self.turns[self.button_turn().map_or(0, |index| index + 1)..]
    }

    /// How many passes have just been made in a row. Taking the button is not one.
    pub fn passes_in_a_row(&self) -> usize {
        self.turns_in_force().iter().rev().take_while(|turn| turn.play == Move::Pass).count()
    }

    /// Changes the rules from here on. Earlier moves stand.
    pub fn set_rules(&mut self, rules: Rules) {
        self.setup.rules = rules;
    }

    /// Changes the komi.
    pub fn set_komi(&mut self, komi: Komi) {
        self.setup.komi = komi;
    }

    /// Changes how many handicap stones White is compensated for.
    pub fn set_handicap(&mut self, stones: usize) {
        self.setup.handicap = stones;
    }

    /// Hands the turn to a side. A ko binds only the side that lost it, so it lapses.
    pub fn set_to_move(&mut self, colour: Colour) {
        if colour != self.now.to_move {
            self.now.to_move = colour;
            self.now.ko = None;
        }
        if self.turns.is_empty() {
            self.setup.to_move = colour;
        }
    }

    /// Whether the side to move may play this.
    pub fn check(&self, play: Move) -> Result<(), IllegalMove> {
        let Move::Play(point) = play else { return Ok(()) };
        if !self.size().contains(point) {
            return Err(IllegalMove::OffBoard);
        }
        if self.now.board.get(point).is_some() {
            return Err(IllegalMove::Occupied);
        }
        if self.now.ko == Some(point) {
            return Err(IllegalMove::Ko);
        }
        let mut after = self.now.board;
        let lost = after.place(self.now.to_move, point).lost;
        if !lost.is_empty() && (!self.setup.rules.suicide || lost.len() == 1) {
            return Err(IllegalMove::Suicide);
        }
        if self.setup.rules.ko == Ko::Simple
            || lost.is_empty() && !self.now.ever_occupied.contains(point)
        {
            return Ok(());
        }
        self.repetition(&after).map_or(Ok(()), |number| Err(IllegalMove::Superko(number)))
    }

    /// The number of the move after which `board` stood, if superko bars its return.
    fn repetition(&self, board: &Board) -> Option<usize> {
        let turns = self.turns_in_force();
        let any_side = self.setup.rules.ko == Ko::Positional;
        let index = turns.iter().position(|turn| {
            turn.before.board.key() == board.key() && (any_side || turn.colour != self.now.to_move)
        })?;
        Some(self.turns.len() - turns.len() + index)
    }

    /// Every point where the side to move may play.
    pub fn legal_points(&self) -> PointSet {
        let vacant = self.now.board.vacant();
        // A stone with an empty neighbour is neither suicide nor a ko capture.
        let mut doubtful = vacant - vacant.adjacent();
        if self.setup.rules.ko != Ko::Simple {
            doubtful |= vacant & self.now.ever_occupied;
        }
        vacant - doubtful.iter().filter(|&point| self.check(Move::Play(point)).is_err()).collect()
    }

    /// Plays for the side to move and returns the stones captured.
    ///
    /// Captures come off before liberties are counted, so filling your own
    /// last liberty is legal when it takes something.
    ///
    /// # Errors
    ///
    /// If the rules forbid the move. The position is then unchanged.
    pub fn play(&mut self, play: Move) -> Result<Captures, IllegalMove> {
        self.check(play)?;
        Ok(self.force(self.now.to_move, play))
    }

    /// Plays for either side without judging the move: for one that is known
    /// to be legal, or that a record says was played.
    pub fn force(&mut self, colour: Colour, play: Move) -> Captures {
        self.turns.push(Turn { colour, play, before: self.now });
        let now = &mut self.now;
        let captures = match play {
            Move::Play(point) => {
                now.ever_occupied.insert(point);
                now.board.place(colour, point)
            }
            Move::Pass => {
                now.first_pass.get_or_insert(self.turns.len() - 1);
                Captures::default()
            }
        };
        now.prisoners[colour] += captures.taken.len();
        now.prisoners[colour.opponent()] += captures.lost.len();
        now.ko = captures.ko;
        now.to_move = colour.opponent();
        captures
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.turns.pop()?;
        self.now = turn.before;
        Some(turn)
    }
}

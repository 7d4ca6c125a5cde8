//! The table's state, and how events change it.

use std::time::Duration;

use ponnuki_rules::{
    Board, ByColour, Clock, Colour, DeadStones, Move, Point, PointSet, Position, Setup,
    SmallEnding, SmallGame, SmallPosition, Variant,
};
use ponnuki_words::Message;

use crate::clocks::Clocks;
use crate::game::Game;
use crate::{
    Arrangement, ChatMessage, Ending, Event, Mode, Outcome, Phase, Player, Settings, Viewer,
    handicap_points,
};

/// A view carries only the latest messages.
const MESSAGES_KEPT: usize = 50;

/// One game at a board: its position, seats, clocks and phase.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) settings: Settings,
    pub(crate) game: Game,
    pub(crate) phase: Phase,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) mode: Mode,
    pub(crate) level: String,
    pub(crate) clocks: Option<Clocks>,
    is_clock_paused: bool,
    pub(crate) handicap: Handicap,
    pub(crate) marks: Marks,
    /// The position before each stone of a demonstration was set, for undo.
    pub(crate) demonstration: Vec<Setup>,
    /// The move numbers at which play was resumed. Earlier passes no longer count.
    resumed_at: Vec<usize>,
    pub(crate) hint_due: bool,
    pub(crate) undo_asked: Option<Colour>,
    /// Whether the players now hold the colours that they didn't begin with.
    pub(crate) swapped: bool,
    ever_switched: bool,
    /// Whether the game began from a position that was loaded or set up.
    pub(crate) arranged: bool,
    assisted: bool,
    /// A computer whose resignation was turned down plays to the end.
    resignation_declined: bool,
    /// A sender with no name has an empty one here. A view shows their colour instead.
    pub(crate) messages: Vec<ChatMessage>,
    pub(crate) news: Vec<Message>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Handicap {
    pub(crate) stones: Vec<Point>,
    pub(crate) wanted: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Marks {
    pub(crate) dead: PointSet,
    pub(crate) accepted: ByColour<bool>,
    pub(crate) proposal_due: bool,
}

/// What the table is waiting for the computer to do, as [`Viewer::Computer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// Select a point or pass, for the side to move.
    Move {
        /// Whether it may resign instead.
        may_resign: bool,
    },
    /// Select this point, which is its next handicap stone.
    PlaceHandicap(Point),
    /// Propose the dead stones.
    DeadStones,
}

impl Table {
    /// The table after these events, with the clock of the side to move started `now`.
    ///
    /// A new game is a replay of [`Settings::opening_events`].
    pub fn replay(settings: Settings, events: &[Event], now: Duration) -> Self {
        let setup = Setup::new(Board::new(settings.size), settings.rules, settings.komi);
        let mut table = Self {
            game: Game::new(settings.variant, setup),
            phase: Phase::Playing,
            outcome: None,
            mode: settings.mode,
            level: settings.level.clone(),
            clocks: settings.clock.map(|control| Clocks::new(control, settings.lag)),
            is_clock_paused: false,
            handicap: Handicap::default(),
            marks: Marks::default(),
            demonstration: Vec::new(),
            resumed_at: Vec::new(),
            hint_due: false,
            undo_asked: None,
            swapped: false,
            ever_switched: false,
            arranged: false,
            assisted: settings.mode != Mode::Manual,
            resignation_declined: false,
            messages: Vec::new(),
            news: Vec::new(),
            settings,
        };
        events.iter().for_each(|event| table.apply_one(event));
        table.run_clock(now);
        table
    }

    /// Applies the events of one command or one [`tick`](Self::tick), and makes them the news.
    pub fn apply(&mut self, events: &[Event], now: Duration) {
        self.news.clear();
        for event in events {
            let marks_before = self.marks;
            self.apply_one(event);
            self.news.extend(self.tell(event, marks_before));
        }
        self.run_clock(now);
    }

    /// Stops the clock whatever is played, or lets it run again. The time used stays used.
    #[doc(hidden)]
    pub fn pause_clock(&mut self, is_paused: bool, now: Duration) {
        self.is_clock_paused = is_paused;
        self.run_clock(now);
    }

    /// How long the present turn has lasted, in a timed game. No event holds that.
    #[doc(hidden)]
    pub fn time_used(&self, now: Duration) -> Option<Duration> {
        Some(self.clocks.as_ref()?.elapsed(now))
    }

    /// Restores that, while the clock is paused.
    #[doc(hidden)]
    pub fn set_time_used(&mut self, used: Duration) {
        self.clocks.iter_mut().for_each(|clocks| clocks.set_elapsed(used));
    }

    /// Gives another name to the player who began with this colour.
    #[doc(hidden)]
    pub fn rename(&mut self, first: Colour, name: String) {
        let old = std::mem::replace(&mut self.settings.players[first].name, name.clone());
        let theirs = self.messages.iter_mut().filter(|message| message.name == old);
        theirs.for_each(|message| message.name.clone_from(&name));
    }

    fn run_clock(&mut self, now: Duration) {
        if let Some(clocks) = &mut self.clocks {
            clocks.run(self.phase == Phase::Playing && !self.is_clock_paused, now);
        }
    }

    fn apply_one(&mut self, event: &Event) {
        match event {
            Event::Placing { stones, wanted } => self.place_handicap(stones, *wanted),
            Event::Started => self.phase = Phase::Playing,
            Event::Arranged(arrangement) => self.arrange(arrangement),
            Event::DemonstrationBegan => {
                self.begin(self.game.as_setup(), Phase::Demonstration);
                self.arranged = true;
            }
            Event::StoneSet { point, stone } => self.set_stone(*point, *stone),
            Event::Played { colour, play, clock } => self.play(*colour, *play, *clock),
            Event::UndoAsked(colour) => self.undo_asked = Some(*colour),
            Event::UndoDeclined => self.undo_asked = None,
            Event::TakenBack(moves) => self.take_back(*moves),
            Event::Hinted => {
                self.assisted |= self.phase == Phase::Playing;
                self.hint_due = self.phase == Phase::Playing;
                self.marks.proposal_due = self.phase == Phase::Counting;
            }
            Event::ModeChanged(mode) => {
                (self.mode, self.hint_due) = (*mode, false);
                self.assisted |= *mode != Mode::Manual && self.phase != Phase::Finished;
            }
            Event::LevelChanged(level) => self.level.clone_from(level),
            Event::SidesSwitched => self.switch_sides(),
            Event::CountBegan => {
                self.enter(Phase::Counting);
                self.marks.proposal_due = self.settings.rules.dead_stones == DeadStones::Agreed
                    && (self.settings.propose_dead || self.mode != Mode::Manual);
            }
            Event::Marked(dead) => self.marks = Marks { dead: *dead, ..Marks::default() },
            Event::Accepted(colour) => self.marks.accepted[*colour] = true,
            Event::Resumed => {
                self.enter(Phase::Playing);
                self.resumed_at.push(self.move_number());
            }
            Event::Finished(outcome) => {
                let marks = Marks { proposal_due: false, ..self.marks };
                self.enter(Phase::Finished);
                self.outcome = Some(*outcome);
                if matches!(outcome, Outcome::Counted(_)) {
                    self.marks = marks;
                }
            }
            Event::Said { by, text } => {
                let (side, name) = ((*by).into(), self.player(*by).name);
                // Release 0.1 stored characters that reverse the text around them.
                let text = text.replace(ponnuki_words::is_unsafe, " ");
                self.messages.push(ChatMessage { side, name, text });
                self.messages.drain(..self.messages.len().saturating_sub(MESSAGES_KEPT));
            }
        }
    }

    /// Enters a phase, dropping whatever was pending in the last.
    fn enter(&mut self, phase: Phase) {
        self.resignation_declined |= matches!(self.outcome, Some(Outcome::Resignation(_)));
        (self.phase, self.outcome, self.marks) = (phase, None, Marks::default());
        (self.hint_due, self.undo_asked) = (false, None);
    }

    fn begin(&mut self, setup: Setup, phase: Phase) {
        self.game = Game::new(self.settings.variant, setup);
        self.clocks = self.settings.clock.map(|control| Clocks::new(control, self.settings.lag));
        self.handicap = Handicap::default();
        self.resumed_at.clear();
        self.enter(phase);
    }

    fn place_handicap(&mut self, stones: &[Point], wanted: Option<usize>) {
        let Settings { size, rules, komi, handicap_komi, .. } = self.settings;
        let komi = if stones.is_empty() && wanted.is_none() { komi } else { handicap_komi };
        let setup = Setup::new(Board::new(size), rules, komi).with_handicap(stones.to_vec());
        self.begin(setup, Phase::Handicap);
        self.handicap = Handicap { stones: stones.to_vec(), wanted };
    }

    fn arrange(&mut self, start: &Arrangement) {
        let mut setup = Setup::new(start.board, self.settings.rules, start.komi);
        (setup.to_move, setup.prisoners) = (start.to_move, start.prisoners);
        setup.handicap = start.handicap;
        self.begin(setup, Phase::Playing);
        self.arranged = true;
    }

    fn set_stone(&mut self, point: Point, stone: Option<Colour>) {
        let mut setup = self.game.as_setup();
        self.demonstration.push(setup);
        match stone {
            Some(colour) if self.captures() => {
                setup.prisoners[colour] += setup.board.place(colour, point).taken.len();
            }
            _ => setup.board.set(point, stone),
        }
        setup.to_move = stone.map_or(setup.to_move, Colour::opponent);
        self.game = Game::new(self.settings.variant, setup);
    }

    fn play(&mut self, colour: Colour, play: Move, clock: Option<Clock>) {
        self.game.force(colour, play);
        self.enter(Phase::Playing);
        if let Some(clocks) = &mut self.clocks {
            clocks.moved(colour, clock);
        }
    }

    fn take_back(&mut self, moves: usize) {
        if self.phase == Phase::Demonstration {
            let kept = self.demonstration.len().saturating_sub(moves);
            if let Some(setup) = self.demonstration.drain(kept..).next() {
                self.game = Game::new(self.settings.variant, setup);
            }
            return;
        }
        for _ in 0..moves.min(self.move_number()) {
            self.game.undo();
            self.clocks.iter_mut().for_each(Clocks::undo);
        }
        let now_at = self.move_number();
        self.resumed_at.retain(|&resumed| resumed <= now_at);
        self.enter(Phase::Playing);
    }

    fn switch_sides(&mut self) {
        (self.swapped, self.ever_switched) = (!self.swapped, true);
        (self.hint_due, self.undo_asked) = (false, None);
        self.marks.accepted = ByColour::default();
        if let Mode::Computer(colour) = self.mode {
            self.mode = Mode::Computer(colour.opponent());
        }
    }

    /// What was agreed before the game.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What is going on.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether a cycle has ended a game of Go with no result. That is not a draw.
    pub fn is_void(&self) -> bool {
        self.outcome == Some(Outcome::Drawn) && self.game.go().is_some()
    }

    /// Whether the last move left nobody a way to win: by a cycle, or by filling the board.
    pub(crate) fn was_drawn_by_a_move(&self) -> bool {
        let Some(position) = self.game.go() else {
            return self
                .game
                .small()
                .is_some_and(|small| small.ending() == Some(SmallEnding::Draw));
        };
        let (mut before, last) = (position.clone(), position.turns().last());
        before.undo();
        last.is_some_and(|last| before.voids_game(last.play))
    }

    /// How the game ended, if it has, as SGF's `RE` writes it: `B+3.5`, `W+R`, `0` or `Void`.
    pub fn result(&self) -> Option<String> {
        let outcome = self.outcome?;
        Some(if self.is_void() { "Void".to_owned() } else { outcome.to_string() })
    }

    /// Which sides the computer now plays.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The computer's present level.
    pub fn level(&self) -> &str {
        &self.level
    }

    /// The game of Go, unless another game is being played.
    pub fn position(&self) -> Option<&Position> {
        self.game.go()
    }

    /// The game of capture Go or Go-Bang, if one is being played.
    pub fn small_position(&self) -> Option<&SmallPosition> {
        self.game.small()
    }

    /// The position before the first move.
    pub fn setup(&self) -> &Setup {
        self.game.setup()
    }

    /// The moves that have been played and not taken back, oldest first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = (Colour, Move)> {
        self.game.moves().iter().map(|played| (played.colour, played.play))
    }

    /// How many moves have been played and not taken back, passes included.
    pub fn move_number(&self) -> usize {
        self.game.moves().len()
    }

    /// The present position, without its history.
    pub fn arrangement(&self) -> Arrangement {
        let Setup { board, to_move, prisoners, handicap, komi, .. } = self.game.as_setup();
        Arrangement { board, to_move, prisoners, handicap, komi }
    }

    /// The colour now held by the player who began with `first`, and the other way round.
    pub fn colour_of(&self, first: Colour) -> Colour {
        if self.swapped { first.opponent() } else { first }
    }

    /// Who now holds a colour: the computer, or a person whose name may be empty.
    pub fn player(&self, colour: Colour) -> Player {
        let seat = match self.mode {
            mode if mode.is_computer(colour) => {
                return Player::new(&self.settings.computer_name, None);
            }
            Mode::Computer(_) => self.settings.home,
            _ => self.colour_of(colour),
        };
        self.settings.players[seat].clone()
    }

    /// Whether two people have played it from the start, unaided.
    pub fn is_between_people(&self) -> bool {
        !self.assisted && !self.arranged
    }

    /// Whether it is a game of Go between people with ranks, who have kept their colours.
    /// A void game is not rated.
    pub fn is_rated(&self) -> bool {
        let ranked = Colour::BOTH.iter().all(|&side| self.settings.players[side].rank.is_some());
        let is_go = self.game.go().is_some();
        ranked && self.is_between_people() && !self.ever_switched && is_go && !self.is_void()
    }

    /// Whether a player has asked to take back a move, and has had no answer.
    #[doc(hidden)]
    pub fn is_undo_asked(&self) -> bool {
        self.undo_asked.is_some()
    }

    /// Whether the last two moves since play began or was resumed are passes.
    #[doc(hidden)]
    pub fn have_both_passed(&self) -> bool {
        self.passes_in_a_row() >= 2
    }

    /// Whether it counts in a series.
    pub fn is_in_series(&self) -> bool {
        self.settings.series && self.is_between_people() && !self.is_void()
    }

    /// What a side's clock shows, if the game is timed.
    pub fn clock(&self, colour: Colour, now: Duration) -> Option<Clock> {
        Some(self.clocks.as_ref()?.reading(colour, self.game.to_move(), now))
    }

    /// When [`tick`](Self::tick) will end the game, unless someone moves.
    pub fn deadline(&self) -> Option<Duration> {
        self.clocks.as_ref()?.deadline(self.game.to_move())
    }

    /// The loss on time, if the side to move has run out of it.
    pub fn tick(&self, now: Duration) -> Option<Event> {
        let (clocks, to_move) = (self.clocks.as_ref()?, self.game.to_move());
        let has_lost = self.phase == Phase::Playing && clocks.has_run_out(to_move, now);
        has_lost.then_some(Event::Finished(Outcome::Time(to_move.opponent())))
    }

    /// What the computer is to do, if anything.
    pub fn task(&self) -> Option<Task> {
        let computers_turn = self.mode.is_computer(self.game.to_move());
        match self.phase {
            Phase::Playing if computers_turn || self.hint_due => {
                // Where dead stones must be captured, a beginner needs the game played out.
                let played_out = self.settings.ending == Ending::ThreePasses;
                let may_resign = computers_turn && !played_out && !self.resignation_declined;
                Some(Task::Move { may_resign })
            }
            Phase::Handicap if self.mode.is_computer(Colour::Black) => {
                let points = handicap_points(self.settings.size, self.handicap.wanted?);
                let free = points.into_iter().find(|point| !self.handicap.stones.contains(point));
                free.map(Task::PlaceHandicap)
            }
            Phase::Counting if self.marks.proposal_due || self.mode == Mode::Auto => {
                Some(Task::DeadStones)
            }
            _ => None,
        }
    }

    /// Whether `viewer` may act for this colour.
    pub(crate) fn acts_for(&self, viewer: Viewer, colour: Colour) -> bool {
        match viewer {
            Viewer::Board => !self.mode.is_computer(colour),
            Viewer::Player(first) => self.colour_of(first) == colour,
            Viewer::Watcher => false,
            Viewer::Computer => self.task().is_some(),
        }
    }

    /// The colour that `viewer` resigns, undoes or accepts for: the side to move, if it may.
    pub(crate) fn acting_colour(&self, viewer: Viewer) -> Option<Colour> {
        let to_move = self.game.to_move();
        [to_move, to_move.opponent()].into_iter().find(|&colour| self.acts_for(viewer, colour))
    }

    /// The colour that is `viewer`'s own. At one board, that of the person who runs the program.
    pub(crate) fn own_colour(&self, viewer: Viewer) -> Option<Colour> {
        match (viewer, self.mode) {
            (Viewer::Board, Mode::Manual) => Some(self.colour_of(self.settings.home)),
            _ => self.acting_colour(viewer),
        }
    }

    /// The moves since play last began or was resumed.
    pub(crate) fn moves_since_resume(&self) -> &[crate::game::Played] {
        &self.game.moves()[self.resumed_at.last().copied().unwrap_or(0)..]
    }

    /// The side that has passed and may not play again, under [`Ending::BothPassed`].
    pub(crate) fn passed_out(&self) -> Option<Colour> {
        let first_pass =
            self.moves_since_resume().iter().find(|played| played.play == Move::Pass)?;
        (self.settings.ending == Ending::BothPassed).then_some(first_pass.colour)
    }

    pub(crate) fn captures(&self) -> bool {
        self.settings.variant != Variant::Small(SmallGame::GoBang)
    }
}

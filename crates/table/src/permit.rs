//! Says which actions each viewer is allowed now.

use ponnuki_rules::{Colour, DeadStones, Move};

use crate::{
    Action, ActionKind, BoardAction, Mode, Outcome, Phase, Refusal, RoomAction, Table, TableAction,
    Viewer,
};

type Verdict = Result<(), Refusal>;

fn require(condition: bool, otherwise: Refusal) -> Verdict {
    if condition { Ok(()) } else { Err(otherwise) }
}

fn at_one_board(viewer: Viewer) -> Verdict {
    require(viewer == Viewer::Board, Refusal::NotAtOneBoard)
}

impl Table {
    /// Whether `viewer` may do this now, whatever its point, number or text.
    ///
    /// # Errors
    ///
    /// The reason why not.
    pub fn permit(&self, viewer: Viewer, action: Action) -> Result<(), Refusal> {
        match action.kind() {
            ActionKind::Board(BoardAction::Last) => self.has_a_move(),
            ActionKind::Board(BoardAction::WatchCount) => {
                require(self.shows_count(), Refusal::NotCounting)
            }
            ActionKind::Board(BoardAction::Library) => at_one_board(viewer),
            ActionKind::Board(_) => Ok(()),
            _ if viewer == Viewer::Watcher => Err(Refusal::Watching),
            ActionKind::Table(action) => self.permit_table_action(viewer, action),
            ActionKind::Room(action) => self.permit_room_action(viewer, action),
            ActionKind::Lesson(_) | ActionKind::Study(_) => Err(Refusal::NoOffer),
        }
    }

    fn permit_table_action(&self, viewer: Viewer, action: TableAction) -> Verdict {
        use TableAction::*;
        match action {
            Select => self.may_select(viewer),
            SetBlack | SetWhite => {
                require(self.phase == Phase::Demonstration, Refusal::NotDemonstrating)
            }
            Pass => self.in_go().and_then(|()| self.may_move(viewer)),
            Undo => self.may_undo(viewer),
            Resign => self.playing_or_counting().and(self.has_a_side(viewer)),
            Hint => self.may_hint(viewer),
            Handicap => self.in_go().and_then(|()| self.may_set_handicap()),
            Start => self.may_start(),
            Count => self.in_go().and(self.playing()).and(self.has_a_side(viewer)),
            Accept => self.may_accept(viewer),
            PlayOn => self.may_play_on(viewer),
            SwitchSides => {
                require(self.phase != Phase::Finished, Refusal::Over).and(self.has_a_side(viewer))
            }
            Say => Ok(()),
            Manual | Auto | Computer | LevelOne | LevelTwo | LevelMax => at_one_board(viewer),
        }
    }

    fn permit_room_action(&self, viewer: Viewer, action: RoomAction) -> Verdict {
        use RoomAction::*;
        match action {
            Rematch => {
                let is_apart = matches!(viewer, Viewer::Player(_));
                require(is_apart && self.phase == Phase::Finished, Refusal::NoRematch)
            }
            Study => at_one_board(viewer).and(self.in_go()).and(self.has_a_move()),
            Review => {
                let is_free = viewer == Viewer::Board && !self.is_rated();
                let is_time = require(is_free || self.phase == Phase::Finished, Refusal::NotOver);
                self.in_go().and(self.has_a_move()).and(is_time)
            }
            Coach => {
                let unrated = require(!self.is_rated(), Refusal::Rated);
                at_one_board(viewer).and(self.in_go()).and(unrated)
            }
            Restart | Demonstrate | Save | Load | Learn => at_one_board(viewer),
            // Only the room knows of an unfinished game, so it allows this without asking.
            Resume => Err(Refusal::NoOffer),
        }
    }

    fn in_go(&self) -> Verdict {
        require(self.game.go().is_some(), Refusal::OnlyInGo)
    }

    fn has_a_move(&self) -> Verdict {
        require(self.move_number() > 0, Refusal::NoMoveYet)
    }

    fn playing(&self) -> Verdict {
        match self.phase {
            Phase::Playing => Ok(()),
            Phase::Handicap if self.handicap.wanted.is_some() => Err(Refusal::StonesLeft),
            Phase::Handicap => Err(Refusal::NotStarted),
            Phase::Demonstration => Err(Refusal::Demonstrating),
            Phase::Counting => Err(Refusal::Counting),
            Phase::Finished => Err(Refusal::Over),
        }
    }

    fn playing_or_counting(&self) -> Verdict {
        if self.phase == Phase::Counting { Ok(()) } else { self.playing() }
    }

    fn has_a_side(&self, viewer: Viewer) -> Verdict {
        require(self.acting_colour(viewer).is_some(), Refusal::AutoMode)
    }

    /// While the computer has a task, only it may act. Otherwise only people may.
    fn is_free(&self, viewer: Viewer) -> Verdict {
        match self.task() {
            Some(_) if viewer == Viewer::Computer => Ok(()),
            Some(_) if self.mode == Mode::Auto => Err(Refusal::AutoMode),
            Some(_) => Err(Refusal::Thinking),
            None => require(viewer != Viewer::Computer, Refusal::NotYourTurn),
        }
    }

    fn may_move(&self, viewer: Viewer) -> Verdict {
        self.playing()?;
        self.is_free(viewer)?;
        require(self.acts_for(viewer, self.game.to_move()), Refusal::NotYourTurn)
    }

    fn may_select(&self, viewer: Viewer) -> Verdict {
        match self.phase {
            Phase::Handicap => {
                self.is_free(viewer)?;
                let anyone = self.handicap.wanted.is_none();
                require(anyone || self.acts_for(viewer, Colour::Black), Refusal::NotYourTurn)
            }
            Phase::Demonstration => Ok(()),
            Phase::Counting => self.may_mark().and(self.is_free(viewer)),
            Phase::Playing | Phase::Finished => self.may_move(viewer),
        }
    }

    fn may_mark(&self) -> Verdict {
        require(self.settings.rules.dead_stones == DeadStones::Agreed, Refusal::AllAlive)
    }

    fn may_hint(&self, viewer: Viewer) -> Verdict {
        match (self.phase, viewer) {
            (Phase::Counting, Viewer::Computer) => self.is_free(viewer),
            // Otherwise one player could start the count just to see the engine's opinion.
            (Phase::Counting, _)
                if self.is_rated() && !self.settings.propose_dead && !self.have_both_passed() =>
            {
                Err(Refusal::Rated)
            }
            (Phase::Counting, _) => self.may_select(viewer),
            (_, Viewer::Player(_)) if self.is_rated() => Err(Refusal::Rated),
            _ => self.may_move(viewer),
        }
    }

    fn may_set_handicap(&self) -> Verdict {
        require(self.phase != Phase::Demonstration, Refusal::Demonstrating)?;
        let untouched = self.move_number() == 0 && !self.arranged;
        let early = matches!(self.phase, Phase::Handicap | Phase::Playing);
        require(untouched && early, Refusal::AlreadyStarted)
    }

    fn may_start(&self) -> Verdict {
        match self.phase {
            Phase::Handicap => require(self.handicap.wanted.is_none(), Refusal::StonesLeft),
            Phase::Demonstration => {
                let ended = self.game.small().and_then(|small| small.ending());
                require(ended.is_none(), Refusal::Over)
            }
            Phase::Playing => Err(Refusal::AlreadyStarted),
            Phase::Counting | Phase::Finished => self.playing(),
        }
    }

    /// Whether the other player's undo is waiting for `viewer`'s answer.
    pub(crate) fn must_answer(&self, viewer: Viewer) -> bool {
        self.undo_asked.is_some_and(|asker| self.acts_for(viewer, asker.opponent()))
    }

    fn may_accept(&self, viewer: Viewer) -> Verdict {
        if self.must_answer(viewer) {
            return Ok(());
        }
        require(self.phase == Phase::Counting, Refusal::NotCounting)?;
        self.is_free(viewer)?;
        require(self.next_to_accept(viewer).is_some(), Refusal::AwaitingAnswer)
    }

    /// The first of `viewer`'s sides that hasn't accepted the count.
    pub(crate) fn next_to_accept(&self, viewer: Viewer) -> Option<Colour> {
        let due = |colour: &Colour| self.acts_for(viewer, *colour) && !self.marks.accepted[*colour];
        Colour::BOTH.into_iter().find(due)
    }

    /// The side that `viewer`'s next command is for. At one board, that changes with every move
    /// and every acceptance.
    pub(crate) fn next_colour(&self, viewer: Viewer) -> Option<Colour> {
        let accepting = self.next_to_accept(viewer).filter(|_| self.phase == Phase::Counting);
        accepting.or_else(|| self.acting_colour(viewer))
    }

    fn may_play_on(&self, viewer: Viewer) -> Verdict {
        match self.outcome {
            _ if self.must_answer(viewer) => Ok(()),
            Some(Outcome::Counted(_) | Outcome::Resignation(_)) => self.may_reopen(viewer),
            Some(_) => Err(Refusal::Over),
            None => require(self.phase == Phase::Counting, Refusal::NotCounting),
        }
    }

    /// A result is final if it has changed a rank or a series, or if the game is a shared one.
    fn may_reopen(&self, viewer: Viewer) -> Verdict {
        require(viewer == Viewer::Board && !self.is_rated() && !self.is_in_series(), Refusal::Over)
    }

    fn may_undo(&self, viewer: Viewer) -> Verdict {
        if self.phase == Phase::Demonstration {
            return require(!self.demonstration.is_empty(), Refusal::NothingToUndo);
        }
        if self.phase == Phase::Finished {
            self.may_reopen(viewer)?;
        }
        self.has_a_side(viewer)?;
        require(self.undo_asked.is_none(), Refusal::AwaitingAnswer)?;
        let own_handicap = viewer == Viewer::Board
            && self.acts_for(viewer, Colour::Black)
            && self.move_number() == 0
            && (self.handicap.wanted.is_some() || self.phase == Phase::Handicap)
            && !self.handicap.stones.is_empty();
        let has_move = self.moves_to_undo(|colour| self.acts_for(viewer, colour)).is_some();
        require(own_handicap || has_move, Refusal::NothingToUndo)
    }

    /// How many moves to take back, so as to undo the last move that one of these sides chose.
    pub(crate) fn moves_to_undo(&self, is_own: impl Fn(Colour) -> bool) -> Option<usize> {
        let moves = self.game.moves();
        let first_pass =
            self.moves_since_resume().iter().position(|played| played.play == Move::Pass);
        let resumed_from = moves.len() - self.moves_since_resume().len();
        // Once a side has passed out of the game, its later passes are automatic.
        let forced = |index: usize| {
            self.passed_out() == Some(moves[index].colour)
                && first_pass.is_some_and(|first| index > resumed_from + first)
        };
        let index =
            (0..moves.len()).rfind(|&index| is_own(moves[index].colour) && !forced(index))?;
        Some(moves.len() - index)
    }
}

//! Engine jobs and their reports. All are plain data, so they can travel to a thread, to a page's
//! worker or to another machine.

use ponnuki_coach::{Appraisal, Review};
use ponnuki_engine::solve::Solution;
use ponnuki_engine::{Level, RankEvidence};
use ponnuki_records::Record;
use ponnuki_rules::{ByColour, Clock, Colour, Move, PointSet, Position, SmallPosition};
use ponnuki_wire::{AnalysisView, Lead, Weighed};
use ponnuki_words::Message;
use serde::{Deserialize, Serialize};

/// Work for the engine.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[doc(hidden)]
pub enum EngineJob {
    /// Load the net, while the person thinks about their first move.
    Prepare,
    Move(Box<Turn>),
    /// A move in Go-Bang or capture Go.
    SmallMove {
        position: Box<SmallPosition>,
        level: Level,
        seed: u64,
    },
    DeadStones(Box<Position>),
    /// Say what the move that was `played` in a position cost.
    Appraise {
        purpose: Purpose,
        position: Box<Position>,
        played: Move,
    },
    /// With a `side`, only its mistakes matter.
    Review {
        record: Box<Record>,
        side: Option<Colour>,
        /// As [`Reviewer::depth`](ponnuki_coach::Reviewer::depth).
        depth: u8,
    },
    Analyse(Box<AnalysisJob>),
    /// Solve a local problem for the side to move. With a `region`, both sides play only there.
    Solve {
        position: Box<Position>,
        region: Option<PointSet>,
    },
}

/// A study's position to analyse, and the leads that its graph lacks.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[doc(hidden)]
pub struct AnalysisJob {
    /// The position's node in the study.
    pub(crate) node: usize,
    pub(crate) position: Position,
    /// The study's chosen line as a record of its own, as far as the graph needs it.
    pub(crate) line: Record,
    /// For each lead that is wanted, its depth in `line` and its node in the study.
    pub(crate) graph: Vec<(usize, usize)>,
    /// The only points on which the position is searched.
    pub(crate) region: Option<PointSet>,
}

/// What a job has found. A `net` is named unless it is the built-in one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[doc(hidden)]
pub enum JobReport {
    /// The points that are being weighed for a move.
    Thinking(Vec<Weighed>),
    /// What the opponent's last move says of their rank.
    RankEvidence(RankEvidence),
    Move {
        reply: Reply,
        net: Option<String>,
    },
    DeadStones {
        proposal: Proposal,
        net: Option<String>,
    },
    /// The `warnings` say why the analyst isn't the one that the player would expect.
    Appraised {
        appraisal: Appraisal,
        warnings: Vec<String>,
    },
    /// A review begins, or begins again with another analyst.
    ReviewBegan {
        analyst: String,
        warnings: Vec<String>,
    },
    /// The review so far.
    Review(Review),
    Analysis(Box<AnalysisView>),
    Leads(Vec<Lead>),
    Solved(Box<Solution>),
    Failed(Message),
    /// A sentence for the player, such as that a net is damaged. It outlasts its job.
    Warning(String),
}

/// What an analyst is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Purpose {
    /// The coach's look at a move, while the game waits.
    Coach,
    /// Live analysis in a study.
    Study,
    /// A review, or judging an answer to one of its mistakes.
    Review,
}

/// The computer's opinion of a finished board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Proposal {
    /// The stones to lift.
    pub dead: PointSet,
    /// The stones whose fate is still to be played for.
    pub unsettled: PointSet,
}

/// A move that the computer is asked for.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Turn {
    /// The game so far.
    pub position: Position,
    /// How well to play.
    pub level: Level,
    /// Both clocks as the turn begins, in a timed game.
    pub clocks: Option<ByColour<Clock>>,
    /// Whether it may give up.
    pub may_resign: bool,
    /// Whether to say first what the opponent's last move shows of their rank.
    #[serde(default)]
    pub(crate) judges_last_move: bool,
}

/// What the computer does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// A move, which the table judges like anyone's.
    Move(Move),
    /// It gives up.
    Resign,
}

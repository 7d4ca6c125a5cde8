use ponnuki_rules::{Board, ByColour, Clock, Colour, Komi, Margin, Move, Point, Size};
use ponnuki_table::{Arrangement, Event, Outcome, Settings};
use serde::{Deserialize, Serialize};

use super::words::{Mode, Side, Time};

/// A point's column and row, from the top left.
type At = [u8; 2];

#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(super) enum StoredEvent {
    Placing {
        stones: Vec<At>,
        wanted: Option<usize>,
    },
    Started,
    Arranged(StoredArrangement),
    DemonstrationBegan,
    StoneSet {
        at: At,
        stone: Option<Side>,
    },
    /// A pass is at no point. The clock is its main time, its period and their count.
    Played {
        by: Side,
        at: Option<At>,
        clock: Option<(Time, Time, u32)>,
    },
    UndoAsked {
        by: Side,
    },
    UndoDeclined,
    TakenBack {
        moves: usize,
    },
    Hinted,
    ModeChanged {
        mode: Mode,
    },
    LevelChanged {
        level: String,
    },
    SidesSwitched,
    CountBegan,
    Marked {
        dead: Vec<At>,
    },
    Accepted {
        by: Side,
    },
    Resumed,
    Finished {
        outcome: StoredOutcome,
    },
    Said {
        by: Side,
        text: String,
    },
}

impl StoredEvent {
    pub(super) fn of(event: &Event) -> Self {
        match *event {
            Event::Placing { ref stones, wanted } => {
                Self::Placing { stones: stones.iter().copied().map(at).collect(), wanted }
            }
            Event::Started => Self::Started,
            Event::Arranged(ref start) => Self::Arranged(StoredArrangement::of(start)),
            Event::DemonstrationBegan => Self::DemonstrationBegan,
            Event::StoneSet { point, stone } => {
                Self::StoneSet { at: at(point), stone: stone.map(Into::into) }
            }
            Event::Played { colour, play, clock } => Self::Played {
                by: colour.into(),
                at: play.point().map(at),
                clock: clock.map(|left| (left.main().into(), left.period().into(), left.count())),
            },
            Event::UndoAsked(colour) => Self::UndoAsked { by: colour.into() },
            Event::UndoDeclined => Self::UndoDeclined,
            Event::TakenBack(moves) => Self::TakenBack { moves },
            Event::Hinted => Self::Hinted,
            Event::ModeChanged(mode) => Self::ModeChanged { mode: mode.into() },
            Event::LevelChanged(ref level) => Self::LevelChanged { level: level.clone() },
            Event::SidesSwitched => Self::SidesSwitched,
            Event::CountBegan => Self::CountBegan,
            Event::Marked(dead) => Self::Marked { dead: dead.iter().map(at).collect() },
            Event::Accepted(colour) => Self::Accepted { by: colour.into() },
            Event::Resumed => Self::Resumed,
            Event::Finished(outcome) => Self::Finished { outcome: StoredOutcome::of(outcome) },
            Event::Said { by, ref text } => Self::Said { by: by.into(), text: text.clone() },
        }
    }

    pub(super) fn restore(self, settings: &Settings) -> Option<Event> {
        let size = settings.size;
        Some(match self {
            Self::Placing { stones, wanted } => {
                Event::Placing { stones: points(size, stones)?, wanted }
            }
            Self::Started => Event::Started,
            Self::Arranged(start) => Event::Arranged(Box::new(start.restore(size)?)),
            Self::DemonstrationBegan => Event::DemonstrationBegan,
            Self::StoneSet { at, stone } => {
                Event::StoneSet { point: point(size, at)?, stone: stone.map(Into::into) }
            }
            Self::Played { by, at, clock } => Event::Played {
                colour: by.into(),
                play: at.map_or(Some(Move::Pass), |at| point(size, at).map(Move::Play))?,
                clock: settings.clock.zip(clock).map(|(control, (main, period, count))| {
                    Clock::from_reading(control, main.into(), period.into(), count)
                }),
            },
            Self::UndoAsked { by } => Event::UndoAsked(by.into()),
            Self::UndoDeclined => Event::UndoDeclined,
            Self::TakenBack { moves } => Event::TakenBack(moves),
            Self::Hinted => Event::Hinted,
            Self::ModeChanged { mode } => Event::ModeChanged(mode.into()),
            Self::LevelChanged { level } => Event::LevelChanged(level),
            Self::SidesSwitched => Event::SidesSwitched,
            Self::CountBegan => Event::CountBegan,
            Self::Marked { dead } => Event::Marked(points(size, dead)?),
            Self::Accepted { by } => Event::Accepted(by.into()),
            Self::Resumed => Event::Resumed,
            Self::Finished { outcome } => Event::Finished(outcome.restore()),
            Self::Said { by, text } => Event::Said { by: by.into(), text },
        })
    }
}

/// Each pair is Black's, then White's.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredArrangement {
    stones: [Vec<At>; 2],
    to_move: Side,
    prisoners: [u32; 2],
    handicap: u32,
    komi: f32,
}

impl StoredArrangement {
    fn of(start: &Arrangement) -> Self {
        let Arrangement { board, to_move, prisoners, handicap, komi } = *start;
        Self {
            stones: Colour::BOTH.map(|colour| board.stones(colour).iter().map(at).collect()),
            to_move: to_move.into(),
            prisoners: Colour::BOTH.map(|colour| prisoners[colour] as u32),
            handicap: handicap as u32,
            komi: komi.points(),
        }
    }

    fn restore(self, size: Size) -> Option<Arrangement> {
        let mut board = Board::new(size);
        for (colour, stones) in Colour::BOTH.into_iter().zip(self.stones) {
            for at in stones {
                board.set(point(size, at)?, Some(colour));
            }
        }
        let [black, white] = self.prisoners.map(|count| count as usize);
        Some(Arrangement {
            board,
            to_move: self.to_move.into(),
            prisoners: ByColour { black, white },
            handicap: self.handicap as usize,
            komi: Komi::from_points(self.komi).ok()?,
        })
    }
}

/// Each side that is named is the winner.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredOutcome {
    BlackLead(f32),
    Resignation(Side),
    Time(Side),
    Won(Side),
    Drawn,
}

impl StoredOutcome {
    fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Counted(margin) => Self::BlackLead(margin.black_lead()),
            Outcome::Resignation(winner) => Self::Resignation(winner.into()),
            Outcome::Time(winner) => Self::Time(winner.into()),
            Outcome::Won(winner) => Self::Won(winner.into()),
            Outcome::Drawn => Self::Drawn,
        }
    }

    fn restore(self) -> Outcome {
        match self {
            Self::BlackLead(points) => Outcome::Counted(Margin::from_black_lead(points)),
            Self::Resignation(winner) => Outcome::Resignation(winner.into()),
            Self::Time(winner) => Outcome::Time(winner.into()),
            Self::Won(winner) => Outcome::Won(winner.into()),
            Self::Drawn => Outcome::Drawn,
        }
    }
}

fn at(point: Point) -> At {
    [point.x() as u8, point.y() as u8]
}

fn point(size: Size, [x, y]: At) -> Option<Point> {
    size.point(x.into(), y.into())
}

fn points<T: FromIterator<Point>>(size: Size, all: Vec<At>) -> Option<T> {
    all.into_iter().map(|at| point(size, at)).collect()
}

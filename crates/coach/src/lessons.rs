//! Reads the lessons. Their files hold boards and moves, and name their sentences, which are in
//! `words/en/lessons.ftl`. `docs/lessons.md` describes both.

use std::sync::LazyLock;

use ponnuki_records::{NodeId, PropertyName, Record};
use ponnuki_rules::{Colour, Move, PointSet, Position, Size};
use ponnuki_table::Options;
use ponnuki_words::{Message, learn, lessons as words, sentences};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::exercise::Task;
use crate::notation::{Figure, moves, points};
use crate::replies::Replies;
use crate::script::Script;
use crate::{Exercise, Goal};

macro_rules! files {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../lessons/", $name, ".toml")))),*]
    };
}

/// A heading in the contents, and the name and the text of each file under it.
type Stage = (fn() -> Message, &'static [(&'static str, &'static str)]);

const STAGES: &[Stage] = &[
    (
        learn::lessons,
        files!(
            "object" "liberties" "capture" "connection" "suicide" "ko" "eyes" "shapes"
            "false-eyes" "ladders" "nets" "snapback" "races" "seki" "ending" "handicap" "advice"
            "opening"
        ),
    ),
    (
        words::stage_second,
        files!(
            "corners" "extensions" "good-shape" "tesuji" "dead-shapes" "counting-liberties"
            "defence" "three-three" "sente" "score" "handicap-play"
        ),
    ),
    (
        words::stage_third,
        files!(
            "star-approach" "three-four" "vital-points" "corner-shapes" "race-eyes" "attack"
            "invading" "reducing" "ko-fights" "endgame"
        ),
    ),
];

/// A few short steps on one idea.
#[derive(Debug)]
#[non_exhaustive]
pub struct Lesson {
    /// What progress is stored under.
    pub name: &'static str,
    /// What it is called, in English.
    pub title: String,
    /// Never empty.
    pub steps: Vec<Exercise>,
    /// The game that it leads to, with the words of the offer in English.
    pub game: Option<(String, Options)>,
    /// The kind and the ranks of the problems that it leads to, such as `race 20k-15k`.
    #[doc(hidden)]
    pub problems: Option<String>,
    stage: Message,
    title_message: Message,
    offer: Option<Message>,
}

impl Lesson {
    /// What it is called.
    pub fn title_message(&self) -> Message {
        self.title_message.clone()
    }

    /// The words that offer its [game](Self::game).
    #[doc(hidden)]
    pub fn offer_message(&self) -> Option<Message> {
        self.offer.clone()
    }

    /// The heading of the part of the course that it belongs to.
    #[doc(hidden)]
    pub fn stage(&self) -> Message {
        self.stage.clone()
    }
}

/// Every lesson, in the order of teaching.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let of_stage = |&(stage, files): &'static Stage| {
            files.iter().map(move |(name, text)| {
                read(stage(), name, text).unwrap_or_else(|why| panic!("{name}: {why}"))
            })
        };
        STAGES.iter().flat_map(of_stage).collect()
    });
    &LESSONS
}

/// The name of a message in `lessons.ftl`.
#[derive(Deserialize)]
struct Sentence(String);

impl Sentence {
    fn message(&self) -> Message {
        Message::named(format!("lessons.{}", self.0))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    title: Sentence,
    problems: Option<String>,
    game: Option<Game>,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Game {
    offer: Sentence,
    options: Options,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    say: Sentence,
    board: String,
    after: Option<String>,
    play: Option<String>,
    find: Option<String>,
    refused: Option<String>,
    goal: Option<Goal>,
    /// Whether only the first moves of `play`, `also` and `wrong` may be chosen.
    #[serde(default)]
    choose: bool,
    praise: Sentence,
    #[serde(default)]
    also: Vec<Branch>,
    #[serde(default)]
    wrong: Vec<Branch>,
    otherwise: Option<Sentence>,
    punish: Option<String>,
    later: Option<Sentence>,
    /// The tests and `suites/lessons` check the step by these.
    #[serde(default, rename = "facts")]
    _facts: IgnoredAny,
    #[serde(default, rename = "judge")]
    _judge: IgnoredAny,
}

/// First moves that get an answer of their own, and how play goes on from them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Branch {
    at: String,
    reply: Option<String>,
    say: Sentence,
}

impl Branch {
    fn line(&self) -> String {
        format!("{} {}", self.at.replace(' ', "|"), self.reply.as_deref().unwrap_or_default())
    }
}

fn read(stage: Message, name: &'static str, text: &str) -> Result<Lesson, String> {
    let File { title, problems, game, steps } =
        toml::from_str(text).map_err(|error| error.to_string())?;
    let steps = steps.into_iter().map(Step::into_exercise).collect::<Result<_, _>>()?;
    let (title_message, offer) = (title.message(), game.as_ref().map(|game| game.offer.message()));
    let game = game.map(|game| (game.offer.message().to_string(), game.options));
    let title = title_message.to_string();
    Ok(Lesson { name, title, steps, game, problems, stage, title_message, offer })
}

impl Step {
    fn into_exercise(self) -> Result<Exercise, String> {
        let figure = Figure::read(&self.board)?;
        let (mut start, size) = (figure.position(), figure.board.size());
        if let Some(last) = &self.after {
            start.force(Colour::White, size.parse_move(last).map_err(|error| error.to_string())?);
        }
        let task = match (&self.play, &self.find, &self.refused, self.goal) {
            (Some(line), None, None, None) => Task::Follow(Box::new(self.script(&start, line)?)),
            (None, Some(wanted), None, None) => Task::Find(points(size, wanted)?),
            (None, None, Some(barred), None) => Task::Try(points(size, barred)?),
            (None, None, None, Some(goal)) => Task::Fight(goal, figure.area),
            _ => return Err("a step has one of play, find, refused and goal".to_owned()),
        };
        let replies = self.replies(size)?;
        let prompt = match self.choose {
            true => sentences([self.say.message(), replies.invitation(size)]),
            false => self.say.message(),
        };
        Ok(Exercise { replies, ..Exercise::new(prompt, start, figure.marked, task) })
    }

    fn replies(&self, size: Size) -> Result<Replies, String> {
        let remarks = |branches: &[Branch]| {
            let remark = |it: &Branch| Ok((points(size, &it.at)?, it.say.message()));
            branches.iter().map(remark).collect::<Result<Vec<_>, String>>()
        };
        let (also, wrong) = (remarks(&self.also)?, remarks(&self.wrong)?);
        let mut choices = PointSet::EMPTY;
        if self.choose {
            let first = self.play.as_deref().and_then(|line| line.split(' ').next());
            choices = points(size, first.ok_or("a step with choose has play")?)?;
            choices |= also.iter().chain(&wrong).map(|(points, _)| *points).collect::<PointSet>();
        }
        Ok(Replies {
            choices,
            praise: Some(self.praise.message()),
            also,
            wrong,
            otherwise: self.otherwise.as_ref().map(Sentence::message),
            later: self.later.as_ref().map(Sentence::message),
        })
    }

    /// The first of two lines that begin alike stands, so the wrong ones go in first.
    fn script(&self, start: &Position, line: &str) -> Result<Script, String> {
        let mut record = Record::new(start.size());
        let root = record.root();
        let add_branch = |record: &mut Record, branch: &Branch| {
            let ends = add_line(record, root, start, &branch.line())?;
            match ends.len() == points(start.size(), &branch.at)?.len() {
                true => Ok(ends),
                false => Err(format!("{} can't be played", branch.line())),
            }
        };
        for branch in &self.wrong {
            add_branch(&mut record, branch)?;
        }
        let mut ends = add_line(&mut record, root, start, line)?;
        if ends.is_empty() {
            return Err(format!("{line} can't be played"));
        }
        for branch in &self.also {
            ends.extend(add_branch(&mut record, branch)?);
        }
        let right = PropertyName::new("TE").expect("a name in capitals");
        ends.iter().for_each(|&end| record.set_values(end, right, ["1"]));
        if let Some(reply) = &self.punish {
            add_line(&mut record, root, start, &format!("any {reply}"))?;
        }
        Script::new(record).ok_or_else(|| format!("{line} has no move"))
    }
}

/// Adds every legal way to play the moves of a line, each of which may be a choice. Returns the
/// last nodes of those that are whole.
fn add_line(
    record: &mut Record,
    node: NodeId,
    position: &Position,
    line: &str,
) -> Result<Vec<NodeId>, String> {
    let (first, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    if first.is_empty() {
        return Ok(vec![node]);
    }
    let taken: PointSet =
        record.children(node).filter_map(|way| record.play(way)?.1.point()).collect();
    let has_pass = record.find_move(node, position.to_move(), Move::Pass).is_some();
    let mut ends = Vec::new();
    for play in moves(position.size(), first)? {
        let mut next = position.clone();
        if !play.point().map_or(has_pass, |at| taken.contains(at)) && next.play(play).is_ok() {
            let child = record.add_move(node, position.to_move(), play);
            ends.extend(add_line(record, child, &next, rest)?);
        }
    }
    Ok(ends)
}

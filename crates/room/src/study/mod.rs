//! The viewer: a place in a collection of records.

mod draw;
mod view;

use std::collections::HashMap;

use ponnuki_records::{NodeId, Record, Warning};
use ponnuki_rules::Move;

pub use view::{Markup, Shape, StudyCommand, StudyPlayer, StudyView, Variation};

/// Why a study stays where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StudyRefusal {
    #[error("this line ends here")]
    AtTheEnd,
    #[error("this is the start")]
    AtTheStart,
    #[error("there is no such move")]
    NoSuchMove,
    #[error("there is no other variation here")]
    NoVariation,
    #[error("the record doesn't play there; to try it, play on from here")]
    NotInTheRecord,
    #[error("the file has no more games that way")]
    NoGame,
}

pub(crate) struct Study {
    /// Never empty.
    games: Vec<Record>,
    game: usize,
    node: NodeId,
    /// The child that was last chosen at a fork, so that stepping back and on again retraces it.
    chosen: HashMap<NodeId, NodeId>,
    warnings: Vec<Warning>,
}

impl Study {
    /// A study at the start of the first game, if there is one.
    pub(crate) fn new(games: Vec<Record>, warnings: Vec<Warning>) -> Option<Self> {
        let node = games.first()?.root();
        Some(Self { games, game: 0, node, chosen: HashMap::new(), warnings })
    }

    pub(crate) fn record(&self) -> &Record {
        &self.games[self.game]
    }

    pub(crate) fn node(&self) -> NodeId {
        self.node
    }

    pub(crate) fn go_to_end(&mut self) {
        self.node = self.record().end();
    }

    /// Moves about the record. Leaving it is the room's business.
    pub(crate) fn obey(&mut self, command: &StudyCommand) -> Result<(), StudyRefusal> {
        let record = self.record();
        let node = match *command {
            StudyCommand::Forward { moves } => {
                self.line_on().skip(1).take(moves).last().ok_or(StudyRefusal::AtTheEnd)?
            }
            StudyCommand::Back { moves } => {
                let back = std::iter::successors(record.parent(self.node), |&n| record.parent(n));
                back.take(moves).last().ok_or(StudyRefusal::AtTheStart)?
            }
            StudyCommand::ToMove { number } => self.find_move(number)?,
            StudyCommand::ToNode { node } => record.node(node).ok_or(StudyRefusal::NoSuchMove)?,
            StudyCommand::Select { at } => {
                let play = at.on(record.size()).map(Move::Play);
                let plays_there = |&child: &NodeId| {
                    play.is_some() && record.play(child).map(|(_, play)| play) == play
                };
                record.children(self.node).find(plays_there).ok_or(StudyRefusal::NotInTheRecord)?
            }
            StudyCommand::NextVariation => return self.turn_variation(true),
            StudyCommand::PreviousVariation => return self.turn_variation(false),
            StudyCommand::NextGame => return self.open_game(Some(self.game + 1)),
            StudyCommand::PreviousGame => return self.open_game(self.game.checked_sub(1)),
            StudyCommand::PlayFromHere | StudyCommand::Close => self.node,
        };
        self.go_to(node);
        Ok(())
    }

    fn go_to(&mut self, node: NodeId) {
        let record = &self.games[self.game];
        for step in record.path_to(node).windows(2) {
            if record.children(step[0]).nth(1).is_some() {
                self.chosen.insert(step[0], step[1]);
            }
        }
        self.node = node;
    }

    fn next(&self, node: NodeId) -> Option<NodeId> {
        self.chosen.get(&node).copied().or_else(|| self.record().first_child(node))
    }

    /// This node, and the chosen line from it.
    fn line_on(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(self.node), |&node| self.next(node))
    }

    fn find_move(&self, number: usize) -> Result<NodeId, StudyRefusal> {
        let record = self.record();
        let Some(skipped) = number.checked_sub(1) else { return Ok(record.root()) };
        let line = record.path_to(self.node).into_iter().chain(self.line_on().skip(1));
        let mut moves = line.filter(|&node| record.play(node).is_some());
        moves.nth(skipped).ok_or(StudyRefusal::NoSuchMove)
    }

    /// The node whose children the variation keys choose between: this one, or else its parent.
    fn fork(&self) -> Option<NodeId> {
        let record = self.record();
        let mut near = [Some(self.node), record.parent(self.node)].into_iter().flatten();
        near.find(|&node| record.children(node).nth(1).is_some())
    }

    fn turn_variation(&mut self, onwards: bool) -> Result<(), StudyRefusal> {
        let fork = self.fork().ok_or(StudyRefusal::NoVariation)?;
        let ways: Vec<NodeId> = self.record().children(fork).collect();
        let now = ways.iter().position(|&way| Some(way) == self.next(fork)).unwrap_or(0);
        let way = ways[(now + if onwards { 1 } else { ways.len() - 1 }) % ways.len()];
        self.chosen.insert(fork, way);
        if fork != self.node {
            self.node = way;
        }
        Ok(())
    }

    fn open_game(&mut self, game: Option<usize>) -> Result<(), StudyRefusal> {
        self.game = game.filter(|&game| game < self.games.len()).ok_or(StudyRefusal::NoGame)?;
        self.node = self.record().root();
        self.chosen.clear();
        self.warnings = self.record().faults();
        Ok(())
    }
}

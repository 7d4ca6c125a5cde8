//! A collection of records, a place in it, and the edits that can be taken back.

use ponnuki_records::{Collection, NodeId, Record, Warning};
use ponnuki_rules::{Move, Position, Rules, Size};
use ponnuki_wire::{Edit, File, FileKind, StudyCommand};
use ponnuki_words::{Message, safe_line, study as words, verbatim};

use super::edit::{apply, changes_positions};
use super::history::{History, Step};
use super::line::Line;
use super::refusal::StudyRefusal;
use crate::storage::SavedStudy;

const LONGEST_TITLE: usize = 120;

pub(crate) struct Editor {
    /// Never empty.
    games: Vec<Record>,
    /// The index of the game on the board.
    game: usize,
    pub(super) line: Line,
    pub(super) warnings: Vec<Warning>,
    pub(super) history: History,
    /// It stays the same for as long as every node number stands for the same position.
    pub(super) positions_version: u64,
    name: Option<String>,
}

impl Editor {
    /// At the start of the first game, if there is one.
    fn new(games: Vec<Record>, warnings: Vec<Warning>) -> Option<Self> {
        let line = Line::new(games.first()?);
        let (game, history, positions_version, name) = Default::default();
        Some(Self { games, game, line, warnings, history, positions_version, name })
    }

    pub(crate) fn of_record(record: Record) -> Self {
        Self::new(vec![record], Vec::new()).expect("there is a game")
    }

    /// An empty board, under the usual rules.
    pub(crate) fn empty(size: Size) -> Self {
        let mut record = Record::new(size);
        record.set_rules(Rules::CHINESE);
        record.set_komi(Rules::CHINESE.komi());
        Self::of_record(record)
    }

    pub(crate) fn of_collection(collection: Collection) -> Self {
        let warnings = collection.warnings().to_vec();
        Self::new(collection.into_games(), warnings).expect("a collection has a game")
    }

    /// A stored study, where it was left.
    pub(crate) fn restore(saved: SavedStudy) -> Option<Self> {
        let (mut editor, (game, node)) = (Self::new(saved.games, Vec::new())?, saved.place);
        if editor.open_game(Some(game)).is_ok() {
            editor.go_to(editor.record().node(node).unwrap_or(editor.node()));
        }
        editor.name(&saved.title);
        Some(editor)
    }

    /// The game on the board alone, at the same node, with no edits to take back.
    pub(super) fn copy_of_game(&self) -> Self {
        let mut copy = Self::of_record(self.record().clone());
        copy.go_to(self.line.end());
        copy.go_to(self.node());
        copy.name.clone_from(&self.name);
        copy
    }

    pub(crate) fn games(&self) -> &[Record] {
        &self.games
    }

    /// The index of the game on the board.
    pub(super) fn game(&self) -> usize {
        self.game
    }

    pub(crate) fn record(&self) -> &Record {
        &self.games[self.game]
    }

    /// The variation that is on the board, from the start to its end, as a record of its own.
    pub(crate) fn chosen_line(&self) -> Record {
        self.record().line_to(self.line.end())
    }

    pub(crate) fn node(&self) -> NodeId {
        self.line.node()
    }

    /// Gives it the name that it came with, such as its file's.
    pub(crate) fn name(&mut self, name: &str) {
        self.name = Some(name.to_owned()).filter(|name| !name.is_empty());
    }

    pub(crate) fn title(&self) -> Message {
        let first = &self.games[0];
        let players = first.info("PB").zip(first.info("PW")).map(|(b, w)| format!("{b} – {w}"));
        let untitled = words::untitled(first.size().to_string());
        // A study with no name is stored under this title, in English.
        let name = self.name.clone().filter(|name| *name != untitled.to_string());
        let own = first.info("GN").or(players);
        match if self.games.len() == 1 { own.or(name) } else { name.or(own) } {
            Some(title) => {
                verbatim(safe_line(&String::from_iter(title.chars().take(LONGEST_TITLE))))
            }
            None => untitled,
        }
    }

    /// SGF holds every game; the other kinds hold the one on the board.
    pub(crate) fn export(&self, kind: FileKind, numbered: Option<usize>) -> Result<File, String> {
        if kind != FileKind::Sgf {
            return File::of_record(self.record(), self.node(), kind, numbered);
        }
        Ok(File::of_collection(&self.title().to_string(), &self.games))
    }

    pub(crate) fn position(&self) -> &Position {
        self.line.position()
    }

    pub(crate) fn go_to_move(&mut self, number: usize) {
        self.go_to(self.line.find_move(number).unwrap_or(self.node()));
    }

    pub(crate) fn go_to_end(&mut self) {
        self.go_to(self.record().end());
    }

    fn go_to(&mut self, node: NodeId) {
        self.line.go_to(&self.games[self.game], node);
    }

    /// Moves about the records. The session handles the commands that leave the study.
    pub(super) fn obey(&mut self, command: &StudyCommand) -> Result<(), StudyRefusal> {
        let (record, line) = (self.record(), &self.line);
        let other_node_at = |depth| Some(line.node_at(depth)).filter(|&node| node != line.node());
        let node = match *command {
            StudyCommand::Forward { moves } => {
                other_node_at(line.depth().saturating_add(moves)).ok_or(StudyRefusal::AtTheEnd)?
            }
            StudyCommand::Back { moves } => {
                other_node_at(line.depth().saturating_sub(moves)).ok_or(StudyRefusal::AtTheStart)?
            }
            StudyCommand::ToMove { number } => {
                line.find_move(number).ok_or(StudyRefusal::NoSuchMove)?
            }
            StudyCommand::ToNode { node } => record.node(node).ok_or(StudyRefusal::NoSuchMove)?,
            StudyCommand::Select { at } => {
                let play = at.on(record.size()).map(Move::Play);
                let plays_there = |&child: &NodeId| {
                    play.is_some() && record.play(child).map(|(_, play)| play) == play
                };
                record
                    .children(line.node())
                    .find(plays_there)
                    .ok_or(StudyRefusal::NotInTheRecord)?
            }
            StudyCommand::NextVariation => return self.switch_variation(true),
            StudyCommand::PreviousVariation => return self.switch_variation(false),
            StudyCommand::NextGame => return self.open_game(Some(self.game + 1)),
            StudyCommand::PreviousGame => return self.open_game(self.game.checked_sub(1)),
            StudyCommand::PlayFromHere | StudyCommand::Close => line.node(),
            _ => return Err(StudyRefusal::Unknown),
        };
        self.go_to(node);
        Ok(())
    }

    /// The node whose children the variation keys choose between: this one, or else its parent.
    pub(super) fn fork(&self) -> Option<NodeId> {
        let record = self.record();
        let mut near = [Some(self.node()), record.parent(self.node())].into_iter().flatten();
        near.find(|&node| record.children(node).nth(1).is_some())
    }

    fn switch_variation(&mut self, onwards: bool) -> Result<(), StudyRefusal> {
        let (fork, record) =
            (self.fork().ok_or(StudyRefusal::NoVariation)?, &self.games[self.game]);
        let (children, chosen): (Vec<_>, _) =
            (record.children(fork).collect(), self.line.next(record, fork));
        let now = children.iter().position(|&child| Some(child) == chosen).unwrap_or(0);
        let child = children[(now + if onwards { 1 } else { children.len() - 1 }) % children.len()];
        if fork == self.line.node() {
            self.line.choose(record, child);
        } else {
            self.line.go_to(record, child);
        }
        Ok(())
    }

    fn open_game(&mut self, game: Option<usize>) -> Result<(), StudyRefusal> {
        self.game = game.filter(|&game| game < self.games.len()).ok_or(StudyRefusal::NoGame)?;
        (self.line, self.warnings) = (Line::new(self.record()), self.record().faults());
        self.positions_version += 1;
        Ok(())
    }

    /// Makes an edit or changes nothing, and returns the nodes that it has changed.
    ///
    /// They belong to the game that is then on the board: undo and redo go to the game of their edit.
    pub(super) fn edit(&mut self, edit: &Edit) -> Result<Vec<NodeId>, StudyRefusal> {
        let step = match edit {
            Edit::Undo => self.history.undo(&mut self.games).ok_or(StudyRefusal::NothingToUndo)?,
            Edit::Redo => self.history.redo(&mut self.games).ok_or(StudyRefusal::NothingToRedo)?,
            _ => return self.make_new_edit(edit),
        };
        let (game, node, changed) = (step.game, step.after, step.change.nodes().collect());
        if game == self.game {
            self.line.follow(&self.games[game], &step.change, node);
            self.positions_version += 1;
        } else {
            self.open_game(Some(game))?;
            self.go_to(node);
        }
        Ok(changed)
    }

    fn make_new_edit(&mut self, edit: &Edit) -> Result<Vec<NodeId>, StudyRefusal> {
        let (record, before) = (&mut self.games[self.game], self.line.node());
        let (after, change) =
            record.edit(|record| apply(record, before, self.line.position(), edit));
        let after = match after {
            Ok(after) => after,
            Err(refusal) => {
                record.revert(change);
                return Err(refusal);
            }
        };
        self.line.follow(record, &change, after);
        let changed = change.nodes().collect();
        if !change.is_empty() {
            let commented = if let Edit::Comment { node, .. } = edit { Some(*node) } else { None };
            self.history.add(Step { game: self.game, change, before, after }, commented);
            self.positions_version += u64::from(changes_positions(edit));
        }
        Ok(changed)
    }
}

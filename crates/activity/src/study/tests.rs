//! Random edits against a slow model, which copies and walks whole records.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use fastrand::Rng;
use ponnuki_records::{Record, read};
use ponnuki_table::{Edition, Settings, Side, Spot};
use ponnuki_wire::{Edit, Pen, StudyCommand, StudyView, TreeNode};
use ponnuki_words::{Language, verbatim};

use super::editor::Editor;
use super::machine::{Study, StudyEffect, StudyInput};
use super::outline::Outline;

const COLLECTION: &str =
    "(;SZ[4];B[bb]MN[7](;W[cc];B[bc])(;W[cb]C[Hm]))(;SZ[3]HA[2]AB[aa][cc];W[bb])";

/// A study with a disk and a board of its own.
struct Bench {
    study: Study,
    now: Duration,
    disk_works: bool,
    pages: BTreeMap<(usize, usize), String>,
    tree: BTreeMap<usize, TreeNode>,
}

impl Bench {
    fn new(sgf: &str) -> Self {
        let study = Study::stored_at_once(Editor::of_collection(read(sgf.as_bytes()).unwrap()));
        let (now, pages, tree) = Default::default();
        let mut bench = Self { study, now, disk_works: true, pages, tree };
        bench.send(StudyInput::Readers { tree: true, analysis: false });
        bench
    }

    /// Carries out the effects of an input, and says whether it was accepted.
    fn send(&mut self, input: StudyInput) -> bool {
        self.now += Duration::from_secs(1);
        let mut accepted = true;
        for effect in self.study.step(self.now, input) {
            match effect {
                StudyEffect::Store(pages) => {
                    let stored = self.write(&pages);
                    self.send(StudyInput::Stored(stored.ok_or(verbatim("the disk is full"))));
                }
                StudyEffect::ShowTree(change) => {
                    self.tree.retain(|node, _| !change.afresh && !change.removed.contains(node));
                    self.tree.extend(change.nodes.into_iter().map(|node| (node.0, node)));
                }
                StudyEffect::Refuse(_) => accepted = false,
                _ => {}
            }
        }
        accepted
    }

    fn write(&mut self, changed: &[(usize, usize)]) -> Option<u32> {
        let games = self.study.editor().games();
        let all = (0..games.len())
            .flat_map(|game| (0..games[game].page_count()).map(move |it| (game, it)));
        let pages: Vec<_> = if self.pages.is_empty() { all.collect() } else { changed.to_vec() };
        self.disk_works.then(|| {
            self.pages.extend(
                pages.into_iter().map(|(game, page)| ((game, page), games[game].page(page))),
            );
            1
        })
    }

    fn stored(&self) -> Vec<Record> {
        let pages = |game| {
            self.pages.range((game, 0)..(game + 1, 0)).map(|(_, page)| page).collect::<Vec<_>>()
        };
        (0..self.games().len()).map(|game| Record::from_pages(&pages(game)).unwrap()).collect()
    }

    fn games(&self) -> Vec<Record> {
        self.study.editor().games().to_vec()
    }

    fn view(&self) -> StudyView {
        self.study.view(&Settings::new(Edition::None), Language::ENGLISH)
    }

    fn edit(&mut self, edit: Edit) -> &mut Self {
        assert!(self.send(StudyInput::Edit(edit)));
        self
    }

    fn obey(&mut self, command: StudyCommand) -> &mut Self {
        assert!(self.send(StudyInput::Command(command)));
        self
    }

    /// Compares all that is kept up to date step by step with what a walk from the root gives.
    fn check(&self) {
        let (editor, view) = (self.study.editor(), self.view());
        let (record, node) = (editor.record(), editor.node());
        assert_eq!(editor.line.position(), &record.position(node));
        assert_eq!(view.move_number, record.move_number(node));
        let end = record.node(view.line_end).unwrap();
        assert!(record.first_child(end).is_none() && record.path_to(end).contains(&node));
        assert_eq!(view.line_length, record.move_number(end));

        let (mut number, mut numbers) = (0, BTreeMap::new());
        for node in record.path_to(node) {
            let Some((colour, play)) = record.play(node) else { continue };
            number =
                record.values(node, "MN").first().map_or(number + 1, |set| set.parse().unwrap());
            numbers.extend(play.point().map(|at| (at, (colour, number))));
        }
        numbers.retain(|&at, (colour, _)| record.board(node).get(at) == Some(*colour));
        assert!(
            editor.line.numbered_stones().eq(numbers.into_iter().map(|(at, (_, it))| (at, it)))
        );

        assert_eq!(self.tree.len(), record.subtree(record.root()).count());
        assert!(self.tree.values().eq(&Outline::of(record).whole().nodes));
        if view.trouble.is_none() {
            assert_eq!(self.stored(), self.games());
        }
    }
}

fn random_input(bench: &Bench, random: &mut Rng) -> StudyInput {
    let record = bench.study.editor().record();
    let at = Spot::from(random.choice(record.size().points().collect::<Vec<_>>()).unwrap());
    let node = random.choice(record.subtree(record.root()).collect::<Vec<_>>()).unwrap().index();
    let (number, side) = (random.usize(..4), [Side::Black, Side::White][random.usize(..2)]);
    let property = ["HA", "KM", "PB"][random.usize(..3)].to_owned();
    let edits = [
        Edit::Pass,
        Edit::SetStone { at, side },
        Edit::Mark { at, pen: Pen::Letter },
        Edit::Erase { at },
        Edit::SwitchTurn,
        Edit::Comment { node, text: "a".repeat(number) },
        Edit::Info { property, text: number.to_string() },
        Edit::Renumber { number: Some(number * 10) },
        Edit::Delete,
        Edit::MakeMainLine,
        Edit::Reorder { later: random.bool() },
        Edit::Undo,
        Edit::Undo,
        Edit::Redo,
    ];
    let commands = [
        StudyCommand::Forward { moves: number },
        StudyCommand::Back { moves: number },
        StudyCommand::ToMove { number },
        StudyCommand::ToNode { node },
        StudyCommand::NextVariation,
        StudyCommand::NextGame,
        StudyCommand::PreviousGame,
    ];
    match random.u8(..4) {
        0 => StudyInput::Edit(Edit::Play { at }),
        1 => StudyInput::Command(random.choice(commands).unwrap()),
        _ => StudyInput::Edit(random.choice(edits).unwrap()),
    }
}

#[test]
fn the_view_the_tree_and_the_disk_keep_up_with_any_edits_and_all_can_be_undone() {
    let mut pages_seen = BTreeSet::new();
    for seed in 0..6 {
        let (mut bench, mut random) = (Bench::new(COLLECTION), Rng::with_seed(seed));
        let original = bench.games();
        for _ in 0..500 {
            bench.disk_works ^= random.u8(..20) == 0;
            let (before, input) = (bench.games(), random_input(&bench, &mut random));
            assert!(bench.send(input) || bench.games() == before, "seed {seed}");
            bench.check();
        }
        bench.disk_works = true;
        let (edited, mut undone) = (bench.games(), 0);
        while bench.view().can_undo {
            bench.edit(Edit::Undo).check();
            undone += 1;
        }
        assert_eq!(bench.games(), original, "seed {seed}");
        (0..undone).for_each(|_| bench.edit(Edit::Redo).check());
        assert_eq!((bench.games(), bench.stored()), (edited.clone(), edited), "seed {seed}");
        pages_seen.extend(bench.pages.into_keys());
    }
    assert!(pages_seen.contains(&(0, 1)), "no game grew past its first page");
}

#[test]
fn undo_goes_back_to_the_game_that_was_edited() {
    let mut bench = Bench::new(COLLECTION);
    let original = bench.games();
    bench.obey(StudyCommand::Forward { moves: 1 }).edit(Edit::Delete);
    assert!(bench.obey(StudyCommand::NextGame).view().can_undo);

    let view = bench.edit(Edit::Undo).view();
    assert_eq!((view.game, view.move_number, bench.games()), (1, 1, original));
    let view = bench.obey(StudyCommand::NextGame).edit(Edit::Redo).view();
    assert_eq!((view.game, view.line_length), (1, 0));
}

#[test]
fn typing_a_comment_is_undone_in_one_step_but_not_with_another_games() {
    let mut bench = Bench::new(COLLECTION);
    let comment = |text: &str| Edit::Comment { node: 0, text: text.to_owned() };
    bench.edit(comment("a")).edit(comment("ab")).obey(StudyCommand::NextGame).edit(comment("c"));
    let view = bench.edit(Edit::Undo).obey(StudyCommand::PreviousGame).view();
    assert_eq!(view.own_comment, "ab");
    let view = bench.edit(Edit::Undo).view();
    assert_eq!((view.own_comment.as_str(), view.can_undo), ("", false));
}

#[test]
fn stepping_back_and_on_again_retraces_the_chosen_variation() {
    let mut bench = Bench::new(COLLECTION);
    bench.obey(StudyCommand::ToMove { number: 2 }).obey(StudyCommand::NextVariation);
    let there = bench.view();
    assert_eq!(there.status, "Move 2 of 2: White C3. Variation 2 of 2.");
    let start = bench.obey(StudyCommand::Back { moves: 9 }).view();
    assert_eq!(start.status, "The start; 2 moves follow.");
    assert_eq!(bench.obey(StudyCommand::Forward { moves: 9 }).view(), there);
}

#[test]
fn a_tree_is_sent_only_while_it_is_small_enough_to_draw() {
    let mut bench = Bench::new(&format!("(;{})", ";".repeat(199_999)));
    assert_eq!(bench.tree.len(), 200_000);
    assert!(bench.edit(Edit::Pass).tree.is_empty());
    assert_eq!(bench.edit(Edit::Undo).tree.len(), 200_000);
}

#[test]
fn the_solver_follows_the_board_and_takes_turns_with_the_analysis() {
    use crate::job::{EngineJob, JobReport};
    let mut study = Bench::new(COLLECTION).study;
    // It gives the job that an input starts, and whether the view then says that the solver is reading.
    let mut send = |input| {
        let job = study.step(Duration::ZERO, input).into_iter().find_map(|effect| match effect {
            StudyEffect::StartJob(EngineJob::Solve { .. }) => Some("solve"),
            StudyEffect::StartJob(_) => Some("analyse"),
            _ => None,
        });
        let view = study.view(&Settings::new(Edition::None), Language::ENGLISH);
        (job, view.solution.map(|it| it.is_reading))
    };
    let (switch, on) = (StudyCommand::Solve, StudyCommand::Forward { moves: 1 });
    assert_eq!(send(StudyInput::Readers { tree: false, analysis: true }), (Some("analyse"), None));
    assert_eq!(send(StudyInput::Command(switch.clone())), (Some("solve"), Some(true)));
    assert_eq!(send(StudyInput::Tick), (None, Some(true)));
    let answer = StudyInput::Report(JobReport::Solved(Box::default()));
    assert_eq!(send(answer), (Some("analyse"), Some(false)));
    assert_eq!(send(StudyInput::Command(on)), (Some("solve"), Some(true)));
    assert_eq!(send(StudyInput::Command(switch)), (Some("analyse"), None));
}

//! Plays through games, and keeps the problems that it finds in a work file.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufRead, Write};
use std::path::Path;

use ponnuki_engine::{Evaluator, Net, Precision};
use ponnuki_records::{Mark, Record};
use ponnuki_rules::{Board, Colour, Komi, Move, PointSet, Size};

use crate::Result;
use crate::confirm::confirm;
use crate::fights::{self, Draft};
use crate::judge::{Judge, after};
use crate::survey::{Outlook, Survey};
use crate::tree::{Writer, answers, gift, one_line, set};

/// Easy problems are by far the commonest, so only this many are kept of each task and hardness.
const QUOTA: [usize; 4] = [80, 150, 300, 300];
/// The net's chances of the answer that part the classes of hardness.
const HARDNESS: [f32; 3] = [0.6, 0.25, 0.06];

/// What is looked for. Each is found soonest at other moments of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sought {
    Fights,
    /// Only the life and death of whole groups, where nearly all of the hard problems are.
    Groups,
    Endgames,
}

/// A line of the work file is the game's number, the hardness and the problem, parted by tabs.
fn read_work(path: &Path) -> Result<Vec<(usize, usize, Record)>> {
    let text = if path.exists() { fs::read_to_string(path)? } else { String::new() };
    let read = |line: &str| -> Result<_> {
        let [game, hardness, sgf] = line.splitn(3, '\t').collect::<Vec<_>>()[..] else {
            return Err(format!("{} is no work file", path.display()).into());
        };
        Ok((game.parse()?, hardness.parse()?, ponnuki_records::read(sgf.as_bytes())?.into_first()))
    };
    text.lines().map(read).collect()
}

/// The same for a position and all of its mirror images.
fn name(board: &Board, points: PointSet) -> String {
    let key = |symmetry| {
        let mut turned = Board::new(board.size());
        points.iter().for_each(|at| turned.set(board.size().turned(at, symmetry), board.get(at)));
        turned.key() as u32
    };
    format!("{:08x}", (0..8).map(key).min().unwrap_or_default())
}

/// The boards of a game that are looked at, and its komi.
fn moments(header: &[&str], row: &str, sought: Sought) -> Option<(Vec<Board>, Komi)> {
    let field = |name| row.split('\t').nth(header.iter().position(|&it| it == name)?);
    let size = Size::square(field("size")?.parse().ok()?).ok()?;
    let points = |text: &str| -> Vec<_> {
        let line = |letter: u8| usize::from(letter.wrapping_sub(b'a'));
        text.as_bytes().as_chunks().0.iter().map(|&[x, y]| size.point(line(x), line(y))).collect()
    };
    let (mut board, mut boards) = (Board::new(size), Vec::new());
    let handicap = points(field("black_setup")?);
    handicap.iter().flatten().for_each(|&at| board.set(at, Some(Colour::Black)));
    let mut mover = if handicap.is_empty() { Colour::Black } else { Colour::White };
    let (moves, is_small) = (points(field("moves")?), size.width() <= 9);
    let was_counted = field("result")?.ends_with(|last: char| last.is_ascii_digit());
    let (first, every) = match sought {
        Sought::Fights if is_small => (20, 5),
        Sought::Fights => (50, 14),
        Sought::Groups if is_small => (22, 3),
        Sought::Endgames if is_small && was_counted => (moves.len().saturating_sub(20), 2),
        _ => return None,
    };
    for (number, play) in moves.into_iter().enumerate() {
        play.map(|at| board.place(mover, at));
        mover = mover.opponent();
        boards.extend((number >= first && number % every == 0).then_some(board));
    }
    Some((boards, Komi::from_points(field("komi")?.parse().ok()?).ok()?))
}

struct Miner {
    sought: Sought,
    quick: Evaluator,
    careful: Evaluator,
    seen: HashSet<String>,
    counts: HashMap<(String, usize), usize>,
    /// How many drafts came to each end.
    tally: HashMap<(&'static str, &'static str), usize>,
}

impl Miner {
    /// The finished problem and its hardness, or why it is left out.
    fn finish(&mut self, draft: Draft) -> std::result::Result<(usize, Record), &'static str> {
        let Draft { start, mut judge, mut kind, task, marked, goal } = draft;
        let (board, size) = (start.board(), start.size());
        let name = name(board, board.occupied());
        if !self.seen.insert(name.clone()) {
            return Err("seen before");
        }
        let (outlook, candidates) =
            (Outlook::of(&start, &mut self.quick), judge.candidates(&start));
        let mut moves = Vec::from_iter(candidates.iter());
        moves.sort_by(|&a, &b| outlook.chance(b).total_cmp(&outlook.chance(a)));
        let works =
            |&at: &_| judge.result(&after(&start, Move::Play(at))).is_none_or(|it| it >= goal);
        let answer = moves.into_iter().find(works).ok_or("no answer")?;
        let all: f32 = candidates.iter().map(|at| outlook.chance(at)).sum();
        let hardness = HARDNESS.iter().filter(|&&it| outlook.chance(answer) < it * all).count();
        // A net, a clamp and their like take no liberty, and are seldom a player's first thought.
        let is_indirect = !marked.adjacent().contains(answer)
            && (matches!(judge, Judge::Open { .. }) || hardness >= 2);
        let is_sacrifice = gift(&after(&start, Move::Play(answer))).is_some();
        if (is_indirect || is_sacrifice) && ["capturing", "connecting"].contains(&kind) {
            kind = "tesuji";
        }
        let count = self.counts.entry((format!("{kind} {task}"), hardness)).or_default();
        if *count >= QUOTA[hardness] {
            return Err("enough of these");
        }
        let results = judge.results(&start).ok_or("too long to read")?;
        if results.len() < answers(&results, goal, 0).ok_or("too many answers")?.len() + 2 {
            return Err("too little choice");
        }

        let (mut record, root) = (Record::new(size), Record::new(size).root());
        for (property, value) in [("GN", name.as_str()), ("GE", kind), ("GL", task), ("PL", "B")] {
            set(&mut record, root, property, value);
        }
        board.occupied().iter().for_each(|at| record.set_stone(root, at, board.get(at)));
        marked.iter().for_each(|at| record.set_mark(root, at, Some(Mark::Triangle)));
        let mut writer = Writer { judge: &mut judge, evaluator: &mut self.quick, record, goal };
        writer.write(root, &start, 0).ok_or("no clear line")?;
        confirm(&mut writer.record, &mut self.careful)?;
        *count += 1;
        Ok((hardness, writer.record))
    }

    /// Each place on the board gives at most one problem for each side.
    fn mine(&mut self, boards: &[Board], komi: Komi) -> Vec<(usize, Record)> {
        let (mut problems, mut used, mut tried) = (Vec::new(), PointSet::EMPTY, HashSet::new());
        for &board in boards {
            let survey = Survey::new(board, komi, &mut self.quick);
            if self.sought == Sought::Endgames {
                let drafts = Colour::BOTH.into_iter().filter_map(|it| fights::endgame(&survey, it));
                if let Some(problem) = drafts.filter_map(|draft| self.keep(draft)).next() {
                    return vec![problem];
                }
                continue;
            }
            for chain in fights::unsettled(&survey) {
                let Some(key) = chain.first().filter(|_| !chain.meets(&used)) else { continue };
                let near = board.liberties(&chain).adjacent() & board.occupied();
                if !tried.insert((chain, near)) {
                    continue;
                }
                let before = problems.len();
                let drafts = fights::enclosed(&survey, key, self.sought == Sought::Groups);
                problems.extend(drafts.into_iter().filter_map(|draft| self.keep(draft)));
                if problems.len() == before && self.sought == Sought::Fights {
                    problems.extend(fights::open(&survey, key).and_then(|draft| self.keep(draft)));
                }
                if problems.len() > before {
                    used |= chain | chain.adjacent() | near;
                }
            }
        }
        problems
    }

    fn keep(&mut self, draft: Draft) -> Option<(usize, Record)> {
        let (kind, outcome) = (draft.kind, self.finish(draft));
        *self.tally.entry((kind, outcome.as_ref().err().unwrap_or(&"kept"))).or_default() += 1;
        outcome.ok()
    }
}

/// Mines the table of games on standard input, from where the work file stops up to game `last`.
pub(crate) fn run(work: &Path, net: &Net, last: usize, sought: Sought) -> Result<()> {
    let (quick, careful) = (Evaluator::new(&Net::built_in(Precision::Fast)), Evaluator::new(net));
    let (seen, counts, tally) = Default::default();
    let (mut miner, mut done) = (Miner { sought, quick, careful, seen, counts, tally }, 0);
    for (game, hardness, problem) in read_work(work)? {
        let [name, kind, task] = ["GN", "GE", "GL"].map(|it| problem.info(it).unwrap_or_default());
        miner.seen.insert(name);
        *miner.counts.entry((format!("{kind} {task}"), hardness)).or_default() += 1;
        done = game;
    }
    let mut file = File::options().create(true).append(true).open(work)?;
    let mut lines = io::stdin().lock().lines();
    let header = lines.next().ok_or("there are no games")??;
    let header: Vec<_> = header.split('\t').collect();
    for (game, row) in (1..=last).zip(lines).skip(done) {
        let Some((boards, komi)) = moments(&header, &row?, sought) else { continue };
        let line = |(hardness, problem): &(usize, Record)| {
            format!("{game}\t{hardness}\t{}\n", one_line(problem))
        };
        file.write_all(miner.mine(&boards, komi).iter().map(line).collect::<String>().as_bytes())?;
    }
    let mut tally = Vec::from_iter(miner.tally);
    tally.sort_unstable();
    tally.iter().for_each(|((kind, end), count)| eprintln!("{count:6} {kind}: {end}"));
    Ok(())
}

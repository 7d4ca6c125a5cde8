//! Plays every point of every step, and checks what is said against the rules.
//!
//! A step's `facts` give each sentence's claims, as `docs/lessons.md` describes.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;

use ponnuki_coach::{Attempt, Exercise, State, lessons};
use ponnuki_engine::life::{Chase, Fate, Solver};
use ponnuki_rules::{Board, ByColour, Colour, Move, Point, PointSet, Position};
use ponnuki_words::Message;
use serde::Deserialize;

#[derive(Deserialize)]
struct File {
    steps: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    say: String,
    board: String,
    #[serde(default)]
    facts: BTreeMap<String, String>,
}

/// Reads the life and death of a step's groups, and remembers what it has proved.
struct Reader<'a> {
    step: &'a Exercise,
    /// The points that the diagram leaves out of the fight.
    outside: PointSet,
    solvers: RefCell<HashMap<Point, Solver>>,
}

impl<'a> Reader<'a> {
    fn new(step: &'a Exercise, diagram: &str) -> Self {
        let signs = step.start().size().points().zip(diagram.split_whitespace());
        let outside = signs.filter(|(_, sign)| *sign == ",").map(|(at, _)| at).collect();
        Self { step, outside, solvers: RefCell::default() }
    }

    fn fate(&self, position: &Position, key: Point) -> Option<Fate> {
        let start = self.step.start().board();
        let solver = || match self.outside.is_empty() {
            true => Solver::enclosed(start, key).unwrap(),
            false => {
                Solver::new(start, key, &(PointSet::all(start.size()) - self.outside)).unwrap()
            }
        };
        let mut solvers = self.solvers.borrow_mut();
        let solver = solvers.entry(key).or_insert_with(solver);
        solver.fate(position.board(), position.to_move(), position.ko())
    }
}

/// What a sentence speaks of.
#[derive(Clone)]
struct Scene<'a> {
    reader: &'a Reader<'a>,
    /// The board and the side to move. A fact may change them for those after it.
    position: Position,
    /// The stones of each colour that have left the board since the step began.
    taken: ByColour<usize>,
    chosen: Move,
}

/// Whether a number is `3`, `3-4` or `3+`.
fn is_number(number: usize, wanted: &str) -> bool {
    let (least, most) = wanted.split_once(['-', '+']).unwrap_or((wanted, wanted));
    (least.parse().unwrap()..=most.parse().unwrap_or(usize::MAX)).contains(&number)
}

fn colour(name: &str) -> Colour {
    if name == "black" { Colour::Black } else { Colour::White }
}

/// The empty points that only this colour surrounds.
fn territory(board: &Board, colour: Colour) -> PointSet {
    let others = board.stones(colour.opponent()).adjacent();
    board.vacant().components().filter(|region| !region.meets(&others)).collect()
}

impl<'a> Scene<'a> {
    fn new(reader: &'a Reader<'a>, position: &Position, chosen: Move) -> Self {
        let start = reader.step.start();
        let mut scene =
            Self { reader, position: start.clone(), taken: ByColour::default(), chosen };
        position.turns()[start.turns().len()..].iter().for_each(|turn| scene.play(turn.play));
        scene
    }

    fn play(&mut self, play: Move) {
        let other = self.position.to_move().opponent();
        let before = self.position.board().stones(other).len();
        self.position.play(play).unwrap();
        self.taken[other] += before - self.position.board().stones(other).len();
    }

    fn points(&self, name: &str) -> PointSet {
        let size = self.position.size();
        let rectangle = |name: &str| {
            let (from, to) = name.split_once('-').unwrap_or((name, name));
            let [from, to] = [from, to].map(|it| size.parse_vertex(it).unwrap());
            size.points().filter(move |at| {
                (from.x()..=to.x()).contains(&at.x()) && (to.y()..=from.y()).contains(&at.y())
            })
        };
        match name {
            "move" => self.chosen.point().into_iter().collect(),
            "marked" => self.reader.step.marked(),
            _ => name.split('|').flat_map(rectangle).collect(),
        }
    }

    fn point(&self, name: &str) -> Point {
        self.points(name).first().unwrap()
    }

    /// Whether the stone that was on a point when the step began has been captured.
    fn is_gone(&self, at: Point) -> bool {
        let first = self.position.setup().board.get(at);
        first.is_some() && self.position.board().get(at) != first
    }

    fn fate(&self, name: &str) -> Option<Fate> {
        let key = self.point(name);
        if self.is_gone(key) { Some(Fate::Dead) } else { self.reader.fate(&self.position, key) }
    }

    fn is_caught(&self, name: &str, quiet_moves: u8) -> Option<bool> {
        let (board, prey) = (self.position.board(), self.point(name));
        if self.is_gone(prey) {
            return Some(true);
        }
        Chase::new(board, prey, quiet_moves)?.is_caught(board, self.position.to_move())
    }

    /// Takes dead stones off, as prisoners.
    fn lift(&mut self, stones: PointSet) {
        let (mut setup, to_move) = (*self.position.setup(), self.position.to_move());
        setup.board = *self.position.board();
        stones.iter().for_each(|at| self.taken[setup.board.get(at).unwrap()] += 1);
        setup.board.lift(&stones);
        self.position = Position::new(setup);
        self.position.set_to_move(to_move);
    }

    fn holds(&mut self, fact: &[&str]) -> bool {
        let (board, size) = (*self.position.board(), self.position.size());
        let is_stone = |name| board.get(self.point(name)).is_some();
        let chain = |name| board.chain(self.point(name));
        let both = |of: &dyn Fn(Colour) -> usize, black, white| {
            is_number(of(Colour::Black), black) && is_number(of(Colour::White), white)
        };
        match *fact {
            ["not", ref fact @ ..] => !self.holds(fact),
            ["then", ref moves @ ..] => {
                moves.iter().for_each(|name| self.play(size.parse_move(name).unwrap()));
                true
            }
            ["lift", ref stones @ ..] => {
                self.lift(stones.iter().map(|name| self.points(name)).collect());
                true
            }
            [side @ ("black" | "white"), at] => board.get(self.point(at)) == Some(colour(side)),
            ["within", at, area] => self.points(at).meets(&self.points(area)),
            ["touches", at, stones] => self.points(at).meets(&self.points(stones).adjacent()),
            ["line", at, lines] => self.points(at).iter().any(|at| {
                let edges = [at.x(), at.y(), size.width() - 1 - at.x(), size.height() - 1 - at.y()];
                is_number(edges.into_iter().min().unwrap() + 1, lines)
            }),
            ["legal", at] => (self.points(at) - self.position.legal_points()).is_empty(),
            ["illegal", at] => !is_stone(at) && !self.holds(&["legal", at]),
            ["liberty", at, stone] => self.points(at).meets(&board.liberties(&chain(stone))),
            ["liberties", stone, number] => {
                is_stone(stone) && is_number(board.liberties(&chain(stone)).len(), number)
            }
            ["joined", one, other] => is_stone(one) && chain(one) == chain(other),
            ["apart", one, other] => is_stone(one) && is_stone(other) && chain(one) != chain(other),
            ["taken", side, number] => is_number(self.taken[colour(side)], number),
            ["ladder", stone] => self.is_caught(stone, 0) == Some(true),
            ["caught", stone] => self.is_caught(stone, 1) == Some(true),
            ["free", stone] => self.is_caught(stone, 1) == Some(false),
            ["alive", stone] => self.fate(stone) == Some(Fate::Alive),
            ["seki", stone] => self.fate(stone) == Some(Fate::Seki),
            ["ko", stone] => self.fate(stone) == Some(Fate::Ko),
            ["dead", stone] => self.fate(stone) == Some(Fate::Dead),
            ["territory", at, number] => Colour::BOTH.into_iter().any(|side| {
                let (owned, at) = (territory(&board, side), self.point(at));
                owned.contains(at) && is_number(owned.component(at).len(), number)
            }),
            ["area", black, white] => {
                both(&|side| (territory(&board, side) | board.stones(side)).len(), black, white)
            }
            ["count", black, white] => {
                both(&|it| territory(&board, it).len() + self.taken[it.opponent()], black, white)
            }
            _ => panic!("{fact:?} is no fact"),
        }
    }

    /// The first of these facts that is false. Each line of them starts from this scene.
    fn untruth<'f>(&self, facts: &'f str) -> Option<&'f str> {
        facts.split(" / ").find_map(|line| {
            let mut scene = self.clone();
            line.split("; ").find(|fact| !scene.holds(&fact.split(' ').collect::<Vec<_>>()))
        })
    }
}

/// Whether a sentence claims something that the rules can count or decide.
fn needs_facts(text: &str) -> bool {
    let numbers = "one two three four five six seven eight nine ten eleven twelve";
    let text = text.to_lowercase();
    let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric()).collect();
    let is_count = |pair: &[&str]| {
        (numbers.split(' ').any(|it| it == pair[0]) || pair[0].parse::<u32>().is_ok())
            && ["liberty", "liberties", "prisoner", "prisoners"].contains(&pair[1])
    };
    let claims = ["in atari", "is allowed", "white captures", "white connects", "white cuts"];
    words.windows(2).any(is_count) || claims.iter().any(|claim| text.contains(claim))
}

/// The reply to every move, at each turn of the step's solution, with the scene that it leaves.
fn every_reply<'a>(reader: &'a Reader<'a>) -> Vec<(Message, Scene<'a>)> {
    let (step, mut replies, mut line) = (reader.step, Vec::new(), Vec::new());
    let mut attempt = Attempt::new(step.clone());
    let replay = |attempt: &mut Attempt, line: &[Move]| {
        attempt.retry();
        line.iter().for_each(|&play| attempt.play(play).unwrap());
    };
    while let Some(right) = attempt.right_move() {
        for play in step.start().size().points().map(Move::Play).chain([Move::Pass]) {
            replay(&mut attempt, &line);
            let verdict = attempt.position().check(play);
            if let Err(refusal) = attempt.play(play) {
                assert_eq!(verdict, Err(refusal), "{}", step.prompt());
                continue;
            }
            let reply = attempt.answer_message().expect("every move is answered").clone();
            let is_the_task = attempt.state() == State::Solved && line.is_empty();
            assert!(verdict.is_ok() || !attempt.takes_stones() || is_the_task, "{play:?}: {reply}");
            replies.push((reply, Scene::new(reader, attempt.position(), play)));
        }
        line.push(right);
        replay(&mut attempt, &line);
    }
    replies
}

fn faults(step: &Exercise, Step { say, board, facts }: &Step) -> BTreeSet<String> {
    let (prompt, reader) = (Message::named(format!("lessons.{say}")), Reader::new(step, board));
    let mut said = vec![(prompt, Scene::new(&reader, step.start(), Move::Pass))];
    said.extend(every_reply(&reader));
    let (mut faults, mut unsaid) = (BTreeSet::new(), facts.clone());
    for (message, scene) in said {
        let (name, text) = (message.id().trim_start_matches("lessons."), message.to_string());
        unsaid.remove(name);
        let fault = match facts.get(name) {
            _ if text == message.id() => Some("is not in lessons.ftl".to_owned()),
            _ if name == "coach.wrong" => Some("explains nothing".to_owned()),
            None => needs_facts(&text).then(|| "has no facts".to_owned()),
            Some(facts) => scene.untruth(facts).map(|fact| {
                let size = scene.position.size();
                let line = scene.position.turns().iter().map(|turn| size.move_name(turn.play));
                let line = line.collect::<Vec<_>>().join(" ");
                format!("after {} ({line}): {fact} is false", size.move_name(scene.chosen))
            }),
        };
        faults.extend(fault.map(|fault| format!("{say}: {name} {fault}")));
    }
    faults.extend(unsaid.keys().map(|name| format!("{say}: {name} is never said")));
    faults
}

#[test]
fn every_reply_to_every_point_of_every_step_is_true() {
    let mut found = BTreeSet::new();
    for lesson in lessons() {
        let path = format!("{}/lessons/{}.toml", env!("CARGO_MANIFEST_DIR"), lesson.name);
        let file: File = toml::from_str(&fs::read_to_string(path).unwrap()).unwrap();
        assert!(!lesson.title.starts_with("lessons."), "{} has no title", lesson.name);
        found.extend(lesson.steps.iter().zip(&file.steps).flat_map(|(it, data)| faults(it, data)));
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_false_fact_is_found() {
    // A white stone on D4 has one liberty, at D3.
    let step = &lessons().iter().find(|it| it.name == "capture").unwrap().steps[0];
    let reader = Reader::new(step, "");
    let scene = Scene::new(&reader, step.start(), Move::Pass);
    assert_eq!(scene.untruth("liberties marked 1; then D2 D3; liberties D4 2 / caught D4"), None);
    let untruths = "liberties D4 2+, liberty C3 D4, joined C4 D5, apart C4 A1, taken white 1, \
        free D4, black D4, legal D4, illegal D3, line D4 1-3, territory A1 1+, area 4 1, \
        touches C3 marked, within D4 A1-C7, not white D4";
    untruths.split(", ").for_each(|fact| assert_eq!(scene.untruth(fact), Some(fact)));
}

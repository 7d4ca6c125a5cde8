//! What a node holds: a move, set-up stones, the side to move and a comment.

use ponnuki_rules::{Board, Colour, Move, Point, PointSet, Size};

use crate::property::{Property, split};
use crate::{NodeId, Record};

/// The set-up properties, in the order that they apply.
pub(crate) const SETUP: [(&str, Option<Colour>); 3] =
    [("AE", None), ("AB", Some(Colour::Black)), ("AW", Some(Colour::White))];

/// `B` or `W`.
pub(crate) fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "B",
        Colour::White => "W",
    }
}

pub(crate) fn point_name(point: Point) -> String {
    [point.x(), point.y()].map(|line| char::from(b'a' + line as u8)).iter().collect()
}

pub(crate) fn move_name(play: Move) -> String {
    play.point().map(point_name).unwrap_or_default()
}

/// The column and row of two letters, on the board or not.
fn coordinates(value: &str) -> Option<(usize, usize)> {
    // A mailer may have broken the line between them.
    let mut letters = value.bytes().filter(|byte| !byte.is_ascii_whitespace() && *byte != b'\\');
    let mut line = || letters.next().map(|byte| char::from(byte).to_digit(36)?.checked_sub(10));
    match (line(), line(), line()) {
        (Some(Some(x)), Some(Some(y)), None) => Some((x as usize, y as usize)),
        _ => None,
    }
}

/// Reads `pd`, or the `Q16` that a few writers put in its place.
pub(crate) fn parse_point(size: Size, value: &str) -> Option<Point> {
    match coordinates(value) {
        Some((x, y)) => size.point(x, y),
        None => size.parse_vertex(value.trim()).ok(),
    }
}

pub(crate) fn parse_move(size: Size, value: &str) -> Option<Move> {
    parse_point(size, value).map(Move::Play).or_else(|| {
        let value = value.trim().to_ascii_lowercase();
        matches!(value.as_str(), "" | "tt" | "pass").then_some(Move::Pass)
    })
}

/// One point, or a rectangle such as `aa:cc`.
pub(crate) fn parse_points(size: Size, value: &str) -> Option<PointSet> {
    let Some((from, to)) = value.split_once(':') else {
        return parse_point(size, value).map(PointSet::single);
    };
    let (from, to) = (parse_point(size, from)?, parse_point(size, to)?);
    let between = |a: usize, b: usize| a.min(b)..=a.max(b);
    let rows = between(from.y(), to.y());
    Some(rows.flat_map(|y| between(from.x(), to.x()).flat_map(move |x| size.point(x, y))).collect())
}

impl Property<'_> {
    /// The listed points that are on the board.
    pub(crate) fn points(self, size: Size) -> PointSet {
        self.values().filter_map(|value| parse_points(size, value)).collect()
    }

    /// Whose move this is, if it is one.
    pub(crate) fn mover(self) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| colour_name(colour) == self.name)
    }

    pub(crate) fn is_setup(self) -> bool {
        matches!(self.name, "AB" | "AW" | "AE")
    }

    /// The side that `PL` names. FF[3] allowed 1 and 2.
    pub(crate) fn side(self) -> Option<Colour> {
        match self.first().trim() {
            "1" => Some(Colour::Black),
            "2" => Some(Colour::White),
            other => Colour::parse(other),
        }
    }
}

impl Record {
    /// A node's move. One that names no point of the board is a pass.
    pub fn play(&self, node: NodeId) -> Option<(Colour, Move)> {
        split(self.raw(node)).find_map(|property| {
            let colour = property.mover()?;
            Some((colour, parse_move(self.size, property.first()).unwrap_or(Move::Pass)))
        })
    }

    /// How many moves lead to a node, its own and passes included.
    pub fn move_number(&self, node: NodeId) -> usize {
        self.path_to(node).into_iter().filter(|&node| self.play(node).is_some()).count()
    }

    /// Adds a move as the last child of `parent`, without judging it.
    pub fn add_move(&mut self, parent: NodeId, colour: Colour, play: Move) -> NodeId {
        let node = self.add_node(parent);
        self.set_raw(node, &format!("{}[{}]", colour.letter(), move_name(play)));
        node
    }

    /// The child of `parent` that already has this move.
    pub fn find_move(&self, parent: NodeId, colour: Colour, play: Move) -> Option<NodeId> {
        self.children(parent).find(|&child| self.play(child) == Some((colour, play)))
    }

    /// The points that a property such as `TB` lists.
    pub fn points(&self, node: NodeId, name: &str) -> PointSet {
        self.property(node, name).map_or(PointSet::EMPTY, |property| property.points(self.size))
    }

    pub(crate) fn put_points(&mut self, node: NodeId, name: &str, points: PointSet) {
        self.put(node, name, points.iter().map(point_name));
    }

    pub(crate) fn put_board(&mut self, node: NodeId, board: &Board) {
        self.put_points(node, "AB", board.stones(Colour::Black));
        self.put_points(node, "AW", board.stones(Colour::White));
    }

    /// Adds points to a list, or takes them out. A list that needs no change keeps its spelling.
    pub(crate) fn list_points(&mut self, node: NodeId, name: &str, points: PointSet, add: bool) {
        let old = self.points(node, name);
        let new = if add { old | points } else { old - points };
        if new != old {
            self.put_points(node, name, new);
        }
    }

    /// The stones that a node sets, and the points that it clears, before any move of its own.
    pub fn setup_stones(&self, node: NodeId) -> Vec<(Point, Option<Colour>)> {
        let listed = |(name, stone)| self.points(node, name).iter().map(move |at| (at, stone));
        SETUP.into_iter().flat_map(listed).collect()
    }

    /// Sets or clears a point in a node, capturing nothing.
    ///
    /// Set-up comes before a node's move, so to change the board after a move, add a node.
    pub fn set_stone(&mut self, node: NodeId, point: Point, stone: Option<Colour>) {
        self.set_stones(node, PointSet::single(point), stone);
    }

    pub(crate) fn set_stones(&mut self, node: NodeId, points: PointSet, stone: Option<Colour>) {
        for (name, sets) in SETUP {
            let needless = stone.is_none() && node == self.root();
            self.list_points(node, name, points, sets == stone && !needless);
        }
    }

    /// Says who is to move at a node that has no move.
    pub fn set_to_move(&mut self, node: NodeId, colour: Colour) {
        self.put(node, "PL", [colour_name(colour)]);
    }

    /// A node's comment, as written: pass it through [`safe_text`](crate::safe_text) to show it.
    pub fn comment(&self, node: NodeId) -> Option<String> {
        self.property(node, "C").map(Property::text).filter(|text| !text.is_empty())
    }

    /// Sets a node's comment, or with an empty text removes it.
    pub fn set_comment(&mut self, node: NodeId, text: &str) {
        self.put_text(node, "C", text);
    }
}

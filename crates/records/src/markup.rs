//! Shapes and labels on points.

use std::collections::BTreeMap;

use ponnuki_rules::{Point, PointSet};

use crate::node::{parse_point, point_name};
use crate::property::{Property, escape, unescape};
use crate::{NodeId, Record};

/// What is drawn on a point at one node.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the shape that it names")]
pub enum Mark {
    Circle,
    Square,
    Triangle,
    Cross,
    Selected,
    /// A letter, a number or a word.
    Label(String),
}

const SHAPES: [(&str, Mark); 5] = [
    ("CR", Mark::Circle),
    ("SQ", Mark::Square),
    ("TR", Mark::Triangle),
    ("MA", Mark::Cross),
    ("SL", Mark::Selected),
];

impl Record {
    /// A node's marks, one a point. A label hides a shape.
    pub fn marks(&self, node: NodeId) -> BTreeMap<Point, Mark> {
        let mut marks = BTreeMap::new();
        // Before FF[4], M was a mark and L lettered its points in order.
        for (name, shape) in [("M", Mark::Cross)].into_iter().chain(SHAPES) {
            marks.extend(self.points(node, name).iter().map(|point| (point, shape.clone())));
        }
        let values = |name| self.property(node, name).into_iter().flat_map(Property::values);
        let lettered = values("L").zip('a'..='z').map(|(at, letter)| (at, letter.to_string()));
        let labelled = values("LB").filter_map(|value| value.split_once(':'));
        for (at, text) in lettered.chain(labelled.map(|(at, text)| (at, unescape(text)))) {
            marks.extend(parse_point(self.size, at).map(|point| (point, Mark::Label(text))));
        }
        marks
    }

    /// Puts a mark on a point in place of any other, or with `None` clears it.
    pub fn set_mark(&mut self, node: NodeId, point: Point, mark: Option<Mark>) {
        let mut marks = self.marks(node);
        match &mark {
            Some(mark) => marks.insert(point, mark.clone()),
            None => marks.remove(&point),
        };
        let crosses = self.points(node, "M") | self.points(node, "MA");
        self.put_points(node, "MA", crosses);
        for (name, shape) in SHAPES {
            self.list_points(node, name, PointSet::single(point), mark == Some(shape));
        }
        let labels = marks.iter().filter_map(|(&point, mark)| match mark {
            Mark::Label(text) => {
                Some(format!("{}:{}", point_name(point), escape(text).replace(':', "\\:")))
            }
            _ => None,
        });
        self.put(node, "LB", labels);
        self.unset(node, "L");
        self.unset(node, "M");
    }
}

//! The game tree. Nodes lie in one array and nothing recurses, so depth can't overflow a stack.

use std::iter;
use std::ops::Range;

use ponnuki_rules::Size;

/// A node of one [`Record`]. It outlives edits, and is never given to another node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);

impl NodeId {
    /// The node's number, for a table or a message. [`Record::node`] reads it back.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// In place of a link that isn't there.
const NONE: u32 = u32::MAX;

fn link(index: u32) -> Option<NodeId> {
    (index != NONE).then_some(NodeId(index))
}

#[derive(Clone, Debug)]
struct Slot {
    /// `NONE` in the root, and in a node that has been removed.
    parent: u32,
    first_child: u32,
    last_child: u32,
    next_sibling: u32,
    /// Where the node's properties lie in [`Record::text`].
    span: Range<u32>,
}

impl Slot {
    const BARE: Self =
        Self { parent: NONE, first_child: NONE, last_child: NONE, next_sibling: NONE, span: 0..0 };
}

/// One game: a tree of nodes, each with its properties. First children make the main line.
///
/// A method may panic if it is given a [`NodeId`] of another record.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) size: Size,
    slots: Vec<Slot>,
    /// Every node's properties as well-formed SGF, such as `B[pd]C[Hello]`, each name once a node.
    /// Values stay raw until asked for, so those that we don't understand come to no harm.
    pub(crate) text: String,
    /// How much of `text` edits have left unused.
    waste: usize,
}

impl Record {
    /// A record with nothing but an empty root.
    pub fn new(size: Size) -> Self {
        Self { size, slots: vec![Slot::BARE], text: String::new(), waste: 0 }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The first node, which holds the game's information.
    pub fn root(&self) -> NodeId {
        NodeId(0)
    }

    /// The node with this [`NodeId::index`], if there is one and it has not been removed.
    pub fn node(&self, index: usize) -> Option<NodeId> {
        let slot = self.slots.get(index)?;
        (index == 0 || slot.parent != NONE).then_some(NodeId(index as u32))
    }

    /// The node before this one.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        link(self.slots[node.index()].parent)
    }

    /// The node that follows this one in its own line.
    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        link(self.slots[node.index()].first_child)
    }

    /// The next variation from the same parent.
    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        link(self.slots[node.index()].next_sibling)
    }

    /// The nodes that may follow this one: its own line first, then the variations.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// A node, its first child, and so on to the end.
    pub fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(node), |&node| self.first_child(node))
    }

    /// The game as it was played, from the root.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_from(self.root())
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.main_line().last().unwrap_or(self.root())
    }

    /// The nodes from the root to this one, both included.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = iter::successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// A node and all that follows it: parents before children, and variations in order.
    pub fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(top), move |&node| {
            self.first_child(node).or_else(|| {
                iter::successors(Some(node), |&node| self.parent(node))
                    .take_while(|&node| node != top)
                    .find_map(|node| self.next_sibling(node))
            })
        })
    }

    /// Adds an empty node as the last child of `parent`.
    pub fn add_node(&mut self, parent: NodeId) -> NodeId {
        let node = NodeId(self.slots.len() as u32);
        self.slots.push(Slot::BARE);
        if self.node(parent.index()).is_some() {
            self.append(parent, node);
        }
        node
    }

    fn append(&mut self, parent: NodeId, child: NodeId) {
        match link(self.slots[parent.index()].last_child) {
            Some(last) => self.slots[last.index()].next_sibling = child.0,
            None => self.slots[parent.index()].first_child = child.0,
        }
        self.slots[parent.index()].last_child = child.0;
        self.slots[child.index()].parent = parent.0;
        self.slots[child.index()].next_sibling = NONE;
    }

    /// Takes a node out of its parent's children, or moves it to a place among them.
    fn relink(&mut self, node: NodeId, place: Option<usize>) {
        let Some(parent) = self.parent(node) else { return };
        let mut children: Vec<_> = self.children(parent).filter(|&child| child != node).collect();
        if let Some(place) = place {
            children.insert(place.min(children.len()), node);
        }
        self.slots[parent.index()].first_child = NONE;
        self.slots[parent.index()].last_child = NONE;
        children.into_iter().for_each(|child| self.append(parent, child));
    }

    /// Removes a node and all that follows it. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        if self.parent(node).is_none() {
            return;
        }
        self.relink(node, None);
        for gone in self.subtree(node).collect::<Vec<_>>() {
            self.waste += self.raw(gone).len();
            self.slots[gone.index()] = Slot::BARE;
        }
    }

    /// Moves a variation to a place among its siblings. Place 0 carries on the parent's line.
    pub fn reorder(&mut self, node: NodeId, place: usize) {
        self.relink(node, Some(place));
    }

    /// A node's properties, as SGF.
    pub(crate) fn raw(&self, node: NodeId) -> &str {
        let span = &self.slots[node.index()].span;
        &self.text[span.start as usize..span.end as usize]
    }

    /// Gives a node the text from `start` on, which a reader has just pushed.
    pub(crate) fn claim_text(&mut self, node: NodeId, start: usize) {
        self.slots[node.index()].span = start as u32..self.text.len() as u32;
    }

    /// Replaces a node's properties.
    pub(crate) fn set_raw(&mut self, node: NodeId, raw: &str) {
        self.waste += self.raw(node).len();
        let start = self.text.len();
        self.text.push_str(raw);
        self.claim_text(node, start);
        if self.waste > self.text.len() / 2 + self.slots.len() {
            self.compact();
        }
    }

    fn compact(&mut self) {
        let mut text = String::with_capacity(self.text.len() - self.waste);
        for slot in &mut self.slots {
            let start = text.len() as u32;
            text.push_str(&self.text[slot.span.start as usize..slot.span.end as usize]);
            slot.span = start..text.len() as u32;
        }
        self.text = text;
        self.waste = 0;
    }

    /// Gives back spare room, which adds up over a collection.
    pub(crate) fn shrink(&mut self) {
        self.slots.shrink_to_fit();
        self.text.shrink_to_fit();
    }
}

impl PartialEq for Record {
    /// The same shape and the same properties, whatever edits led to them.
    fn eq(&self, other: &Self) -> bool {
        fn outline(record: &Record) -> impl Iterator<Item = (&str, usize)> {
            let nodes = record.subtree(record.root());
            nodes.map(|node| (record.raw(node), record.children(node).count()))
        }
        self.size == other.size && outline(self).eq(outline(other))
    }
}

impl Eq for Record {}

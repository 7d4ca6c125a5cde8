//! Evaluations that outlive their nodes, for undoing, stepping through a game and side searches.

use std::sync::Arc;

use super::leaf::Leaf;

type Slot = Option<(u64, Arc<Leaf>)>;

/// A table in which a new entry replaces whatever had its slot.
pub(super) struct Cache {
    slots: Box<[Slot]>,
}

impl Cache {
    /// A cache that never takes more than `bytes`.
    pub(super) fn new(bytes: usize) -> Self {
        let slots = bytes / (Leaf::MOST_BYTES + size_of::<Slot>());
        Self { slots: vec![None; slots.max(1)].into() }
    }

    pub(super) fn get(&self, key: u64) -> Option<Arc<Leaf>> {
        let (held, leaf) = self.slots[self.slot(key)].as_ref()?;
        (*held == key).then(|| Arc::clone(leaf))
    }

    pub(super) fn insert(&mut self, key: u64, leaf: &Arc<Leaf>) {
        self.slots[self.slot(key)] = Some((key, Arc::clone(leaf)));
    }

    pub(super) fn clear(&mut self) {
        self.slots.fill(None);
    }

    pub(super) fn bytes(&self) -> usize {
        let leaves = self.slots.iter().flatten().map(|(_, leaf)| leaf.bytes());
        size_of_val(&*self.slots) + leaves.sum::<usize>()
    }

    fn slot(&self, key: u64) -> usize {
        (key % self.slots.len() as u64) as usize
    }
}

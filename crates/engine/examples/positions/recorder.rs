use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use ponnuki_engine::{Evaluation, Evaluator, Net, Precision, Query};
use ponnuki_rules::{Position, Size};

/// The bit of a point's word that marks a legal move. No plane reaches so high.
const LEGAL: u32 = 1 << 31;

/// Collects the inputs of a net, by the side of the board.
pub(crate) struct Recorder {
    evaluator: Evaluator,
    files: BTreeMap<usize, Vec<u8>>,
    count: usize,
}

impl Recorder {
    pub(crate) fn new() -> Self {
        let evaluator = Evaluator::new(&Net::built_in(Precision::Fast));
        Self { evaluator, files: BTreeMap::new(), count: 0 }
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    pub(crate) fn opinion(&mut self, position: &Position, query: &Query) -> &Evaluation {
        self.evaluator.evaluate(position, query)
    }

    pub(crate) fn record(&mut self, position: &Position, query: &Query) {
        let (size, legal) = (position.size(), position.legal_points());
        let features = self.evaluator.encode(position, query);
        let file = self.files.entry(size.width()).or_default();
        for (point, planes) in size.points().zip(features.planes()) {
            file.extend((planes | if legal.contains(point) { LEGAL } else { 0 }).to_le_bytes());
        }
        file.extend(features.globals().iter().flat_map(|value| value.to_le_bytes()));
        self.count += 1;
    }

    /// Adds some numbers to the position that was last recorded on this board.
    pub(crate) fn add_label(&mut self, size: Size, numbers: [i32; 3]) {
        let file = self.files.entry(size.width()).or_default();
        file.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    }

    pub(crate) fn save(&self, folder: &Path, seed: u64) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let mut files = self.files.iter();
        files.try_for_each(|(side, bytes)| {
            fs::write(folder.join(format!("{side}-{seed}.positions")), bytes)
        })
    }
}

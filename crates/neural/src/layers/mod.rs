//! The network in safe code. Each layer reads its own records and runs itself on the kernels.

mod block;
mod convolution;
mod dense;
mod heads;
mod norm;
mod stem;
mod transformer;
mod trunk;

pub(crate) use heads::Heads;
pub(crate) use trunk::Trunk;

use crate::MAX_POINTS;
use crate::buffer::Buffer;
use crate::format::{Reader, Result};
use crate::kernels::{Grid, Kernels, Scratch};

/// How much working memory the layers of a model need.
#[derive(Clone, Copy, Default)]
pub(crate) struct Needs {
    /// The widest row or vector.
    width: usize,
    /// How deep blocks nest.
    depth: usize,
    /// One pattern's contribution to its neighbourhood, in the stem.
    pattern_len: usize,
}

/// What a layer is built from.
pub(crate) struct Loader<'a> {
    pub file: Reader<'a>,
    pub kernels: &'a dyn Kernels,
    pub needs: Needs,
}

impl Loader<'_> {
    pub(crate) fn finish(self) -> Result<Needs> {
        self.file.finish().map(|()| self.needs)
    }

    fn need_width(&mut self, width: usize) {
        self.needs.width = self.needs.width.max(width);
    }
}

/// What the layers of one forward pass share.
pub(crate) struct Pass<'a> {
    pub kernels: &'a dyn Kernels,
    pub grid: Grid,
    pub scratch: &'a mut Scratch,
    /// The neighbourhoods of every point, for a window that has no kernel of its own.
    pub windows: &'a mut [f32],
    /// Values that belong to no point, on their way between small layers.
    pub vectors: &'a mut [Vec<f32>; 3],
}

/// All the memory of a forward pass, so that it allocates none.
pub(crate) struct Workspace {
    scratch: Scratch,
    windows: Buffer,
    vectors: [Vec<f32>; 3],
    tensors: Tensors,
}

pub(crate) struct Tensors {
    /// The residual stream at each depth of nesting.
    streams: Vec<Buffer>,
    /// A block's values between its layers.
    spare: [Buffer; 2],
    patterns: stem::Patterns,
}

impl Workspace {
    pub(crate) fn new(needs: Needs) -> Self {
        let tensor = || Buffer::zeroed(MAX_POINTS * needs.width);
        let tensors = Tensors {
            streams: (0..=needs.depth).map(|_| tensor()).collect(),
            spare: [tensor(), tensor()],
            patterns: stem::Patterns::new(needs.pattern_len),
        };
        let vectors = [(); 3].map(|()| Vec::with_capacity(needs.width));
        Self { scratch: Scratch::new(needs.width), windows: tensor(), vectors, tensors }
    }

    pub(crate) fn begin<'a>(
        &'a mut self,
        kernels: &'a dyn Kernels,
        grid: Grid,
    ) -> (Pass<'a>, &'a mut Tensors) {
        let Self { scratch, windows, vectors, tensors } = self;
        (Pass { kernels, grid, scratch, windows, vectors }, tensors)
    }
}

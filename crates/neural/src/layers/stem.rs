//! The first layer: input planes, global values and metadata become the residual stream.
//!
//! The planes are bits, and a board shows only a few dozen combinations of them.
//! So each such pattern's effect on its neighbourhood is summed once, and a
//! point then adds one row for each tap, with no multiplies at all.

use super::dense::Dense;
use super::{Loader, Pass};
use crate::buffer::Buffer;
use crate::format::Result;
use crate::kernels::{Grid, padded};
use crate::{GLOBALS, Input, MAX_POINTS, METADATA, PLANES};

pub(super) struct Stem {
    window: Grid,
    width: usize,
    /// `[plane][tap][channel]`, and then one plane of zeros.
    filter: Buffer,
    globals: Dense,
    encoder: Option<[Dense; 3]>,
}

/// The patterns of one input.
pub(super) struct Patterns {
    distinct: Vec<u32>,
    /// `[pattern][tap][channel]`.
    effects: Buffer,
    /// Where each point's pattern starts in `effects`.
    starts: Vec<usize>,
    offsets: Vec<usize>,
}

impl Patterns {
    pub(super) fn new(pattern_len: usize) -> Self {
        Self {
            distinct: Vec::with_capacity(MAX_POINTS),
            effects: Buffer::zeroed(MAX_POINTS * pattern_len),
            starts: Vec::with_capacity(MAX_POINTS),
            offsets: Vec::with_capacity(MAX_POINTS),
        }
    }
}

impl Stem {
    pub(super) fn read(loader: &mut Loader, channels: usize, has_encoder: bool) -> Result<Self> {
        let read = loader.file.convolution_to(PLANES, channels)?;
        let (taps, width) = (read.window.points(), padded(channels));
        let mut filter = Buffer::zeroed((PLANES + 1) * taps * width);
        for (index, row) in read.weights.chunks_exact(channels).enumerate() {
            filter[(index % PLANES * taps + index / PLANES) * width..][..channels]
                .copy_from_slice(row);
        }
        loader.needs.pattern_len = taps * width;
        let globals = Dense::read(loader, GLOBALS, Some(channels))?;
        let encoder = has_encoder.then(|| Self::read_encoder(loader, channels)).transpose()?;
        Ok(Self { window: read.window, width, filter, globals, encoder })
    }

    fn read_encoder(loader: &mut Loader, channels: usize) -> Result<[Dense; 3]> {
        loader.file.name()?;
        loader.file.exactly(METADATA)?;
        let first = Dense::read_activated(loader, METADATA)?;
        let second = Dense::read_activated(loader, first.outputs())?;
        let third = Dense::read(loader, second.outputs(), Some(channels))?;
        Ok([first, second, third])
    }

    pub(super) fn run(
        &self,
        pass: &mut Pass,
        input: &Input,
        patterns: &mut Patterns,
        stream: &mut [f32],
    ) {
        let [everywhere, a, b] = pass.vectors;
        self.globals.run(input.globals, everywhere);
        if let Some([first, second, third]) = &self.encoder {
            first.run(input.metadata.unwrap_or(&[0.0; METADATA]), a);
            second.run(a, b);
            third.run(b, a);
            everywhere.iter_mut().zip(&*a).for_each(|(sum, value)| *sum += value);
        }
        everywhere.resize(self.width, 0.0);

        let Patterns { distinct, effects, starts, offsets } = patterns;
        let len = self.window.points() * self.width;
        distinct.clear();
        starts.clear();
        for &pattern in input.planes {
            let index = distinct.iter().position(|&known| known == pattern).unwrap_or_else(|| {
                offsets.clear();
                offsets.extend(
                    (0..PLANES).filter(|plane| pattern >> plane & 1 != 0).map(|plane| plane * len),
                );
                let effect = &mut effects[distinct.len() * len..][..len];
                pass.kernels.sum_rows(&self.filter[PLANES * len..], &self.filter, offsets, effect);
                distinct.push(pattern);
                distinct.len() - 1
            });
            starts.push(index * len);
        }

        let (grid, window) = (pass.grid, self.window);
        let (left, top) = (window.width / 2, window.height / 2);
        for ((x, y), row) in grid.coordinates().zip(stream.chunks_exact_mut(self.width)) {
            offsets.clear();
            let columns = left.saturating_sub(x)..window.width.min(grid.width + left - x);
            for i in top.saturating_sub(y)..window.height.min(grid.height + top - y) {
                let neighbours = &starts[(y + i - top) * grid.width + x + columns.start - left..];
                offsets.extend(
                    columns
                        .clone()
                        .zip(neighbours)
                        .map(|(j, start)| start + (i * window.width + j) * self.width),
                );
            }
            pass.kernels.sum_rows(everywhere, effects, offsets, row);
        }
    }
}

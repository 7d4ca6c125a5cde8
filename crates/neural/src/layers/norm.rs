use super::dense::{Dense, Pooling};
use super::{Loader, Pass};
use crate::format::{Affine, Result};
use crate::kernels::{Activation, padded};

/// A norm with fixed statistics, and its activation.
pub(super) struct Norm {
    scale: Vec<f32>,
    shift: Vec<f32>,
    activation: Activation,
    channels: usize,
}

impl Norm {
    pub(super) fn read(loader: &mut Loader, channels: usize) -> Result<Self> {
        let affine = loader.file.batch_norm(channels)?;
        Ok(Self::new(affine, loader.file.activation()?))
    }

    pub(super) fn new(Affine { mut scale, mut shift }: Affine, activation: Activation) -> Self {
        let channels = scale.len();
        scale.resize(padded(channels), 0.0);
        shift.resize(padded(channels), 0.0);
        Self { scale, shift, activation, channels }
    }

    pub(super) fn channels(&self) -> usize {
        self.channels
    }

    /// The length of an output row.
    pub(super) fn width(&self) -> usize {
        self.scale.len()
    }

    pub(super) fn run(&self, pass: &Pass, input: &[f32], output: &mut [f32]) {
        self.run_on_columns(pass, input, self.width(), output);
    }

    /// Takes the first columns of rows that start `stride` apart.
    pub(super) fn run_on_columns(
        &self,
        pass: &Pass,
        input: &[f32],
        stride: usize,
        output: &mut [f32],
    ) {
        let output = &mut output[..pass.grid.points() * self.width()];
        pass.kernels.activate(self.activation, &self.scale, &self.shift, input, stride, output);
    }
}

/// Lets one set of channels speak for the whole grid, as a bias on another set.
pub(super) struct PooledNorm {
    pooled: Norm,
    to_bias: Dense,
    regular: Norm,
}

impl PooledNorm {
    pub(super) fn read(loader: &mut Loader, regular: usize, pooled: usize) -> Result<Self> {
        Ok(Self {
            pooled: Norm::read(loader, pooled)?,
            to_bias: Dense::read(loader, 3 * pooled, Some(regular))?,
            regular: Norm::read(loader, regular)?,
        })
    }

    /// The columns that it reads: the regular channels and then the pooled ones.
    pub(super) fn input_width(&self) -> usize {
        self.regular.width() + self.pooled.width()
    }

    /// Leaves what it pooled in the first of the pass's vectors.
    pub(super) fn run(&self, pass: &mut Pass, input: &[f32], stride: usize, output: &mut [f32]) {
        let norm = &self.regular;
        self.pooled.run_on_columns(pass, &input[norm.width()..], stride, output);
        let [summary, shift, _] = pass.vectors;
        Pooling::Maximum.run(pass.grid, self.pooled.channels, output, summary);
        self.to_bias.run(summary, shift);
        shift.resize(norm.width(), 0.0);
        for ((bias, scale), fixed) in shift.iter_mut().zip(&norm.scale).zip(&norm.shift) {
            *bias = *bias * scale + fixed;
        }
        let output = &mut output[..pass.grid.points() * norm.width()];
        pass.kernels.activate(norm.activation, &norm.scale, shift, input, stride, output);
    }
}

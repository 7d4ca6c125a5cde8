//! Layers over one vector. They are too small to need kernels.

use super::Loader;
use crate::format::{Filter, Result};
use crate::kernels::{Activation, Grid, padded};

/// A matrix, then perhaps a bias and an activation.
pub(super) struct Dense {
    matrix: Filter,
    bias: Vec<f32>,
    activation: Activation,
}

impl Dense {
    /// Reads a bare matrix. `outputs` is checked where the layers around it fix it.
    pub(super) fn read(loader: &mut Loader, inputs: usize, outputs: Option<usize>) -> Result<Self> {
        let matrix = loader.file.matrix(inputs)?;
        let outputs = outputs.unwrap_or(matrix.outputs);
        loader.need_width(padded(inputs.max(outputs)));
        Ok(Self {
            matrix: loader.file.fit(matrix, outputs)?,
            bias: vec![0.0; outputs],
            activation: Activation::Identity,
        })
    }

    pub(super) fn read_biased(
        loader: &mut Loader,
        inputs: usize,
        outputs: Option<usize>,
    ) -> Result<Self> {
        let dense = Self::read(loader, inputs, outputs)?;
        Ok(Self { bias: loader.file.bias(dense.outputs())?, ..dense })
    }

    pub(super) fn read_activated(loader: &mut Loader, inputs: usize) -> Result<Self> {
        let dense = Self::read_biased(loader, inputs, None)?;
        Ok(Self { activation: loader.file.activation()?, ..dense })
    }

    pub(super) fn outputs(&self) -> usize {
        self.matrix.outputs
    }

    pub(super) fn run(&self, input: &[f32], output: &mut Vec<f32>) {
        output.clone_from(&self.bias);
        for (value, row) in input.iter().zip(self.matrix.weights.chunks_exact(self.outputs())) {
            output.iter_mut().zip(row).for_each(|(sum, weight)| *sum += value * weight);
        }
        for x in output {
            *x = match self.activation {
                Activation::Identity => *x,
                Activation::Relu => x.max(0.0),
                Activation::Mish => *x * x.exp().ln_1p().tanh(),
                Activation::Silu => *x / (1.0 + (-*x).exp()),
            };
        }
    }
}

/// What follows a channel's mean and its mean scaled by the grid's size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pooling {
    Maximum,
    /// The mean again, scaled by the square of the size, as the value head has it.
    Quadratic,
}

impl Pooling {
    /// Sums up the padded `rows` of a grid in three numbers a channel.
    pub(super) fn run(self, grid: Grid, channels: usize, rows: &[f32], output: &mut Vec<f32>) {
        output.clear();
        output.resize(3 * channels, 0.0);
        let (means, rest) = output.split_at_mut(channels);
        let (scaled, thirds) = rest.split_at_mut(channels);
        // KataGo starts the maximum here, below all that ReLU, Mish or SiLU can give.
        thirds.fill(-1.0);
        for row in rows.chunks_exact(padded(channels)).take(grid.points()) {
            for ((sum, greatest), &value) in means.iter_mut().zip(&mut *thirds).zip(row) {
                *sum += value;
                *greatest = if value > *greatest { value } else { *greatest };
            }
        }
        let points = grid.points() as f32;
        let size = (points.sqrt() - 14.0) / 10.0;
        for ((mean, scaled), third) in means.iter_mut().zip(scaled).zip(thirds) {
            *mean /= points;
            *scaled = *mean * size;
            if self == Self::Quadratic {
                *third = *mean * (size * size - 0.1);
            }
        }
    }
}

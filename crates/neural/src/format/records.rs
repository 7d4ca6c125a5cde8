//! Each record is read against the width that the layer before it gives, so a model that loads fits together.

use super::tokens::limit;
use super::{Reader, Result};
use crate::kernels::{Activation, Grid};

const MAX_CHANNELS: usize = 8192;
const MAX_WINDOW: usize = 9;

/// The weights of a convolution, as `[row][column][input][output]`. A matrix has a 1×1 window.
pub(crate) struct Filter {
    pub window: Grid,
    pub inputs: usize,
    pub outputs: usize,
    pub weights: Vec<f32>,
}

/// `scale * x + shift` for each channel.
pub(crate) struct Affine {
    pub scale: Vec<f32>,
    pub shift: Vec<f32>,
}

impl Reader<'_> {
    pub(crate) fn channels(&mut self) -> Result<usize> {
        let channels = self.integer(1..=usize::MAX)?;
        limit(channels, MAX_CHANNELS, "channels in a layer").map(|()| channels)
    }

    pub(crate) fn convolution(&mut self, inputs: usize) -> Result<Filter> {
        self.name()?;
        let (height, width) = (self.integer(1..=MAX_WINDOW)?, self.integer(1..=MAX_WINDOW)?);
        self.ensure(height % 2 == 1 && width % 2 == 1, "a window with an even side")?;
        self.exactly(inputs)?;
        let outputs = self.channels()?;
        for _dilation in 0..2 {
            self.exactly(1)?;
        }
        let weights = self.array(height * width * inputs * outputs)?;
        Ok(Filter { window: Grid { width, height }, inputs, outputs, weights })
    }

    pub(crate) fn matrix(&mut self, inputs: usize) -> Result<Filter> {
        self.name()?;
        self.exactly(inputs)?;
        let outputs = self.channels()?;
        Ok(Filter {
            window: Grid { width: 1, height: 1 },
            inputs,
            outputs,
            weights: self.array(inputs * outputs)?,
        })
    }

    /// Checks the outputs of the record just read.
    pub(crate) fn fit(&self, filter: Filter, outputs: usize) -> Result<Filter> {
        self.ensure(filter.outputs == outputs, "the wrong number of outputs").map(|()| filter)
    }

    pub(crate) fn convolution_to(&mut self, inputs: usize, outputs: usize) -> Result<Filter> {
        self.convolution(inputs).and_then(|filter| self.fit(filter, outputs))
    }

    pub(crate) fn matrix_to(&mut self, inputs: usize, outputs: usize) -> Result<Filter> {
        self.matrix(inputs).and_then(|filter| self.fit(filter, outputs))
    }

    pub(crate) fn bias(&mut self, channels: usize) -> Result<Vec<f32>> {
        self.name()?;
        self.exactly(channels)?;
        self.array(channels)
    }

    /// The name, width and epsilon that open every kind of norm. Returns the epsilon.
    pub(crate) fn norm_header(&mut self, channels: usize) -> Result<f32> {
        self.name()?;
        self.exactly(channels)?;
        self.positive()
    }

    pub(crate) fn batch_norm(&mut self, channels: usize) -> Result<Affine> {
        let epsilon = self.norm_header(channels)?;
        let (has_scale, has_bias) = (self.flag()?, self.flag()?);
        let (mean, variance) = (self.array(channels)?, self.array(channels)?);
        let mut scale = if has_scale { self.array(channels)? } else { vec![1.0; channels] };
        let mut shift = if has_bias { self.array(channels)? } else { vec![0.0; channels] };
        for channel in 0..channels {
            scale[channel] /= (variance[channel] + epsilon).sqrt();
            shift[channel] -= mean[channel] * scale[channel];
        }
        self.ensure(
            scale.iter().chain(&shift).all(|value| value.is_finite()),
            "an impossible variance",
        )?;
        Ok(Affine { scale, shift })
    }

    pub(crate) fn activation(&mut self) -> Result<Activation> {
        self.name()?;
        if self.version < 11 {
            return Ok(Activation::Relu);
        }
        match self.token()? {
            "ACTIVATION_IDENTITY" => Ok(Activation::Identity),
            "ACTIVATION_RELU" => Ok(Activation::Relu),
            "ACTIVATION_MISH" => Ok(Activation::Mish),
            "ACTIVATION_SILU" => Ok(Activation::Silu),
            _ => Err(self.damaged("an unknown activation")),
        }
    }
}

//! Residual blocks: each adds a function of the stream to the stream.

use super::convolution::Convolution;
use super::norm::{Norm, PooledNorm};
use super::transformer::{Attention, FeedForward};
use super::{Loader, Pass};
use crate::buffer::Buffer;
use crate::format::{ModelError, Result};
use crate::kernels::Write;

/// Published nets nest once.
const MAX_DEPTH: usize = 4;

pub(super) enum Block {
    Convolutional(Box<Convolutional>),
    Attention(Box<Attention>),
    FeedForward(Box<FeedForward>),
}

/// Norm, convolution, something in the middle, and a convolution back into the stream.
pub(super) struct Convolutional {
    norm: Norm,
    first: Convolution,
    middle: Middle,
    second: Convolution,
}

enum Middle {
    Ordinary(Norm),
    Pooled(PooledNorm),
    Nested(Vec<Block>, Norm),
}

impl Block {
    /// Reads `count` blocks that lie inside `depth` others.
    pub(super) fn read_all(
        loader: &mut Loader,
        count: usize,
        channels: usize,
        depth: usize,
    ) -> Result<Vec<Self>> {
        if depth > MAX_DEPTH {
            return Err(ModelError::Unsupported(format!(
                "its blocks nest more than {MAX_DEPTH} deep"
            )));
        }
        loader.needs.depth = loader.needs.depth.max(depth);
        (0..count).map(|_| Self::read(loader, channels, depth)).collect()
    }

    fn read(loader: &mut Loader, channels: usize, depth: usize) -> Result<Self> {
        let kind = loader.file.token()?.to_owned();
        loader.file.name()?;
        let (pooled, nested) = match kind.as_str() {
            "ordinary_block" => (false, None),
            "gpool_block" => (true, None),
            "nested_bottleneck_block" => (false, Some(loader.file.block_count()?)),
            "transformer_attention_block" => {
                return Ok(Self::Attention(Attention::read(loader, channels)?.into()));
            }
            "transformer_ffn_block" => {
                return Ok(Self::FeedForward(FeedForward::read(loader, channels)?.into()));
            }
            _ => {
                return Err(ModelError::Unsupported(format!(
                    "it has a block of the unknown kind {kind}"
                )));
            }
        };
        let norm = Norm::read(loader, channels)?;
        let filter = loader.file.convolution(channels)?;
        let inner = filter.outputs;
        let (first, middle) = if pooled {
            let pooled = loader.file.convolution(channels)?;
            let first = Convolution::side_by_side(loader, &[&filter, &pooled])?;
            (first, Middle::Pooled(PooledNorm::read(loader, inner, pooled.outputs)?))
        } else {
            let first = Convolution::side_by_side(loader, &[&filter])?;
            match nested {
                Some(count) => (
                    first,
                    Middle::Nested(
                        Self::read_all(loader, count, inner, depth + 1)?,
                        Norm::read(loader, inner)?,
                    ),
                ),
                None => (first, Middle::Ordinary(Norm::read(loader, inner)?)),
            }
        };
        let second = Convolution::read(loader, inner, channels)?;
        Ok(Self::Convolutional(Box::new(Convolutional { norm, first, middle, second })))
    }

    /// Adds to the first of `streams`. The others are for nested blocks.
    pub(super) fn run(&self, pass: &mut Pass, streams: &mut [Buffer], spare: &mut [Buffer; 2]) {
        match self {
            Self::Convolutional(block) => block.run(pass, streams, spare),
            Self::Attention(block) => block.run(pass, &mut streams[0], spare),
            Self::FeedForward(block) => block.run(pass, &mut streams[0], spare),
        }
    }
}

impl Convolutional {
    fn run(&self, pass: &mut Pass, streams: &mut [Buffer], spare: &mut [Buffer; 2]) {
        let [activated, convolved] = spare;
        self.norm.run(pass, &streams[0], activated);
        match &self.middle {
            Middle::Ordinary(norm) => {
                self.first.run(pass, activated, convolved, Write::Replace);
                norm.run(pass, convolved, activated);
            }
            Middle::Pooled(norm) => {
                self.first.run(pass, activated, convolved, Write::Replace);
                norm.run(pass, convolved, self.first.width(), activated);
            }
            Middle::Nested(blocks, norm) => {
                self.first.run(pass, activated, &mut streams[1], Write::Replace);
                blocks.iter().for_each(|block| block.run(pass, &mut streams[1..], spare));
                norm.run(pass, &streams[1], &mut spare[0]);
            }
        }
        self.second.run(pass, &spare[0], &mut streams[0], Write::Add);
    }
}

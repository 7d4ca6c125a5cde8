//! The policy head and the value head, whose first convolutions run as one.

use super::convolution::Convolution;
use super::dense::{Dense, Pooling};
use super::norm::{Norm, PooledNorm};
use super::{Loader, Pass, Tensors};
use crate::Output;
use crate::format::{Filter, Result};
use crate::kernels::Write;

pub(crate) struct Heads {
    first: Convolution,
    policy: PolicyHead,
    value: ValueHead,
}

struct PolicyHead {
    norm: PooledNorm,
    points: Convolution,
    pass_hidden: Option<Dense>,
    pass: Dense,
}

struct ValueHead {
    norm: Norm,
    hidden: Dense,
    outcome: Dense,
    scores: Dense,
    ownership: Convolution,
}

impl Heads {
    pub(crate) fn read(loader: &mut Loader, channels: usize) -> Result<Self> {
        let (policy, [regular, pooled]) = PolicyHead::read(loader, channels)?;
        let (value, filter) = ValueHead::read(loader, channels)?;
        Ok(Self {
            first: Convolution::side_by_side(loader, &[&regular, &pooled, &filter])?,
            policy,
            value,
        })
    }

    /// Reads the trunk's result from the first spare tensor.
    pub(crate) fn run(&self, pass: &mut Pass, tensors: &mut Tensors, output: &mut Output) {
        let (features, stride) = (&mut tensors.streams[0], self.first.width());
        self.first.run(pass, &tensors.spare[0], features, Write::Replace);
        let [activated, logits] = &mut tensors.spare;
        let points = pass.grid.points();

        let head = &self.policy;
        head.norm.run(pass, features, stride, activated);
        head.points.run(pass, activated, logits, Write::Replace);
        let [summary, hidden, result] = pass.vectors;
        if let Some(layer) = &head.pass_hidden {
            layer.run(summary, hidden);
        }
        head.pass.run(if head.pass_hidden.is_some() { hidden } else { summary }, result);
        let optimistic = usize::from(result.len() > 1);
        for (policy, channel) in
            [(&mut output.policy, 0), (&mut output.optimistic_policy, optimistic)]
        {
            policy.clear();
            policy.extend(logits[channel..].iter().step_by(head.points.width()).take(points));
            policy.push(result[channel]);
        }

        let features = &features[head.norm.input_width()..];
        let head = &self.value;
        head.norm.run_on_columns(pass, features, stride, activated);
        head.ownership.run(pass, activated, logits, Write::Replace);
        output.ownership.clear();
        output.ownership.extend(logits.iter().step_by(head.ownership.width()).take(points));
        let [summary, hidden, result] = pass.vectors;
        Pooling::Quadratic.run(pass.grid, head.norm.channels(), activated, summary);
        head.hidden.run(summary, hidden);
        head.outcome.run(hidden, result);
        output.outcome.copy_from_slice(result);
        head.scores.run(hidden, result);
        output.scores[..result.len()].copy_from_slice(result);
    }
}

impl PolicyHead {
    fn read(loader: &mut Loader, channels: usize) -> Result<(Self, [Filter; 2])> {
        let file = &mut loader.file;
        file.name()?;
        let outputs = match file.version {
            ..=11 => 1,
            12..=15 => 2,
            16 => 4,
            _ => file.integer(2..=4).and_then(|outputs| file.reserved(3).map(|()| outputs))?,
        };
        let (regular, pooled) = (file.convolution(channels)?, file.convolution(channels)?);
        let norm = PooledNorm::read(loader, regular.outputs, pooled.outputs)?;
        let points = Convolution::read(loader, regular.outputs, outputs)?;
        let summary = 3 * pooled.outputs;
        let pass_hidden = (loader.file.version >= 15)
            .then(|| Dense::read_activated(loader, summary))
            .transpose()?;
        let pass = Dense::read(
            loader,
            pass_hidden.as_ref().map_or(summary, Dense::outputs),
            Some(outputs),
        )?;
        Ok((Self { norm, points, pass_hidden, pass }, [regular, pooled]))
    }
}

impl ValueHead {
    fn read(loader: &mut Loader, channels: usize) -> Result<(Self, Filter)> {
        let version = loader.file.version;
        loader.file.name()?;
        loader.file.reserved(if version >= 17 { 3 } else { 0 })?;
        let filter = loader.file.convolution(channels)?;
        let norm = Norm::read(loader, filter.outputs)?;
        let hidden = Dense::read_activated(loader, 3 * filter.outputs)?;
        let outcome = Dense::read_biased(loader, hidden.outputs(), Some(3))?;
        let scores =
            Dense::read_biased(loader, hidden.outputs(), Some(if version == 8 { 4 } else { 6 }))?;
        let ownership = Convolution::read(loader, filter.outputs, 1)?;
        Ok((Self { norm, hidden, outcome, scores, ownership }, filter))
    }
}

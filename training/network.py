"""The built-in net, in the shape of KataGo's model version 8.

It has no batch norm: a batch holds one board size, so its statistics would
differ from size to size. The file's norms carry only a learned bias.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from winograd import convolve

PLANES, GLOBALS = 22, 19
# The engine pads every layer to a multiple of 32 channels, so narrower ones would save nothing.
HEAD, POOLED, VALUE_HIDDEN = 32, 32, 64
SCORE_MULTIPLIER = 20.0

# What a model file holds, in order: words, constant arrays, and views of the parameters.
Item = str | int | float | list[float] | Tensor


class Prediction(NamedTuple):
    """Raw outputs, for the side to move."""

    policy: Tensor
    # A flattened policy, which only training asks for.
    soft_policy: Tensor
    outcome: Tensor
    scores: Tensor
    ownership: Tensor


class Conv(nn.Module):
    def __init__(self, side: int, inputs: int, outputs: int, gain: float = 1.0) -> None:
        super().__init__()
        spread = gain * math.sqrt(2 / (side * side * inputs))
        self.weight = nn.Parameter(torch.randn(outputs, inputs, side, side) * spread)

    def forward(self, x: Tensor, bias: Tensor | None = None) -> Tensor:
        return functional.conv2d(x, self.weight, bias, padding=self.weight.shape[-1] // 2)

    def record(self, name: str) -> Iterator[Item]:
        outputs, inputs, height, width = self.weight.shape
        yield from (name, height, width, inputs, outputs, 1, 1, self.weight.permute(2, 3, 1, 0))


class Matrix(nn.Module):
    def __init__(self, inputs: int, outputs: int, gain: float = 1.0) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(inputs, outputs) * gain / math.sqrt(inputs))

    def forward(self, x: Tensor) -> Tensor:
        return x @ self.weight

    def record(self, name: str) -> Iterator[Item]:
        yield from (name, *self.weight.shape, self.weight)


def bias(channels: int) -> nn.Parameter:
    return nn.Parameter(torch.zeros(channels))


def norm_record(name: str, shift: Tensor) -> Iterator[Item]:
    """A batch norm that only adds `shift`, and its ReLU."""
    channels = len(shift)
    yield from (name, channels, 1e-20, 0, 1, [0.0] * channels, [1.0] * channels, shift, f"{name}/relu")


def shifted_relu(x: Tensor, shift: Tensor) -> Tensor:
    return (x + shift[..., None, None]).relu_()


def pool(x: Tensor, for_value: bool = False) -> Tensor:
    size = (math.sqrt(x.shape[2] * x.shape[3]) - 14) / 10
    mean = x.mean((2, 3))
    third = mean * (size * size - 0.1) if for_value else functional.adaptive_max_pool2d(x, 1).flatten(1)
    return torch.cat([mean, mean * size, third], 1)


class PooledConv(nn.Module):
    """A convolution and its ReLU, biased by what a second one finds on the whole board."""

    def __init__(self, side: int, inputs: int, outputs: int) -> None:
        super().__init__()
        self.regular, self.pooled = Conv(side, inputs, outputs), Conv(side, inputs, POOLED)
        self.pooled_shift, self.shift = bias(POOLED), bias(outputs)
        self.to_bias = Matrix(3 * POOLED, outputs, 0.2)

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        summary = pool(self.pooled(x, self.pooled_shift).relu_())
        return shifted_relu(self.regular(x), self.to_bias(summary) + self.shift), summary

    def record(self, name: str) -> Iterator[Item]:
        yield from self.regular.record(f"{name}/regular")
        yield from self.pooled.record(f"{name}/pooled")
        yield from norm_record(f"{name}/pooled-norm", self.pooled_shift)
        yield from self.to_bias.record(f"{name}/to-bias")
        yield from norm_record(f"{name}/norm", self.shift)


class Block(nn.Module):
    def __init__(self, channels: int, pools: bool) -> None:
        super().__init__()
        self.shift = bias(channels)
        self.first = PooledConv(3, channels, channels) if pools else Conv(3, channels, channels)
        self.middle_shift = None if pools else bias(channels)
        # Starting near the identity stands in for batch norm.
        self.second = Conv(3, channels, channels, 0.1)

    def forward(self, x: Tensor) -> Tensor:
        if isinstance(first := self.first, PooledConv):
            both = convolve(x, self.shift, torch.cat([first.regular.weight, first.pooled.weight]))
            regular, pooled = torch.split(both, [len(self.shift), POOLED], 1)
            summary = pool(shifted_relu(pooled, first.pooled_shift))
            return convolve(regular + first.to_bias(summary)[..., None, None], first.shift, self.second.weight).add_(x)
        assert self.middle_shift is not None
        return convolve(convolve(x, self.shift, first.weight), self.middle_shift, self.second.weight).add_(x)

    def record(self, name: str) -> Iterator[Item]:
        yield from ("gpool_block" if self.middle_shift is None else "ordinary_block", name)
        yield from norm_record(f"{name}/norm", self.shift)
        yield from self.first.record(f"{name}/first")
        if self.middle_shift is not None:
            yield from norm_record(f"{name}/middle", self.middle_shift)
        yield from self.second.record(f"{name}/second")


class Network(nn.Module):
    def __init__(self, blocks: int, channels: int) -> None:
        super().__init__()
        self.stem, self.globals = Conv(3, PLANES, channels), Matrix(GLOBALS, channels)
        self.tower = [Block(channels, pools=index % 3 == 2) for index in range(blocks)]
        self.blocks = nn.Sequential(*self.tower)
        self.tip_shift = bias(channels)
        self.policy = PooledConv(1, channels, HEAD)
        self.moves, self.passing = Conv(1, HEAD, 1, 0.3), Matrix(3 * POOLED, 1, 0.3)
        self.soft_moves, self.soft_passing = Conv(1, HEAD, 1, 0.3), Matrix(3 * POOLED, 1, 0.3)
        self.value, self.value_shift = Conv(1, channels, HEAD), bias(HEAD)
        self.hidden, self.hidden_bias = Matrix(3 * HEAD, VALUE_HIDDEN), bias(VALUE_HIDDEN)
        self.outcome, self.outcome_bias = Matrix(VALUE_HIDDEN, 3, 0.3), bias(3)
        self.scores, self.scores_bias = Matrix(VALUE_HIDDEN, 4, 0.3), bias(4)
        self.ownership = Conv(1, HEAD, 1, 0.3)

    def forward(self, planes: Tensor, globals_: Tensor) -> Prediction:
        x = self.stem(planes)
        x = self.blocks(x + self.globals(globals_)[..., None, None])
        x = shifted_relu(x, self.tip_shift)
        moves, summary = self.policy(x)
        value = self.value(x, self.value_shift).relu_()
        hidden = (self.hidden(pool(value, for_value=True)) + self.hidden_bias).relu()
        return Prediction(
            policy=torch.cat([self.moves(moves).flatten(1), self.passing(summary)], 1),
            soft_policy=torch.cat([self.soft_moves(moves).flatten(1), self.soft_passing(summary)], 1),
            outcome=self.outcome(hidden) + self.outcome_bias,
            scores=self.scores(hidden) + self.scores_bias,
            ownership=self.ownership(value).flatten(1),
        )

    def record(self, name: str) -> Iterator[Item]:
        channels = len(self.tip_shift)
        yield from (name, 8, PLANES, GLOBALS, "trunk", len(self.tower))
        yield from (channels, channels, channels, POOLED, POOLED)
        yield from self.stem.record("stem")
        yield from self.globals.record("globals")
        for index, block in enumerate(self.tower):
            yield from block.record(f"block{index}")
        yield from norm_record("tip", self.tip_shift)
        yield "policy"
        yield from self.policy.record("policy")
        yield from self.moves.record("moves")
        yield from self.passing.record("pass")
        yield "value"
        yield from self.value.record("value/conv")
        yield from norm_record("value/norm", self.value_shift)
        yield from self.hidden.record("hidden")
        yield from ("hidden/bias", VALUE_HIDDEN, self.hidden_bias, "hidden/relu")
        yield from self.outcome.record("outcome")
        yield from ("outcome/bias", 3, self.outcome_bias)
        yield from self.scores.record("scores")
        yield from ("scores/bias", 4, self.scores_bias)
        yield from self.ownership.record("ownership")

"""New nets with random weights, in KataGo's model version 8, or 15 if they are to imitate people.

They have no batch norm: a batch holds one board size, so its statistics would differ from size to size.
The file's norms carry only a learned bias, and blocks that start near the identity keep training stable.
"""

import math
import re
from collections.abc import Iterator

import torch
from torch import Tensor

from model_file import MARK, ModelFile
from network import METADATA
from positions import GLOBALS, PLANES

# The engine pads every layer to a multiple of 32 channels, so narrower ones would save nothing.
HEAD, POOLED, VALUE_HIDDEN, ENCODER = 32, 32, 128, 64
# Version 15 states what version 8 takes for granted.
SCORE_MULTIPLIERS = (20, 20, 20, 20, 40, 0.25, 30)
# Every third block sees the whole board.
POOL_EVERY = 3

Items = Iterator[str | int | float | Tensor]


def convolution(side: int, inputs: int, outputs: int, gain: float = 1.0) -> Items:
    weight = torch.randn(side, side, inputs, outputs) * gain * math.sqrt(2 / (side * side * inputs))
    yield from ("conv", side, side, inputs, outputs, 1, 1, weight)


def matrix(inputs: int, outputs: int, gain: float = 1.0) -> Items:
    yield from ("matrix", inputs, outputs, torch.randn(inputs, outputs) * gain / math.sqrt(inputs))


def dense(inputs: int, outputs: int, gain: float = 1.0) -> Items:
    yield from (*matrix(inputs, outputs, gain), "bias", outputs, torch.zeros(outputs))


def norm(channels: int) -> Items:
    yield from (
        "norm",
        channels,
        1e-20,
        0,
        1,
        torch.zeros(channels),
        torch.ones(channels),
        torch.zeros(channels),
        "relu",
    )


def pooled_convolution(side: int, inputs: int, outputs: int) -> Items:
    yield from (*convolution(side, inputs, outputs), *convolution(side, inputs, POOLED))
    yield from (*norm(POOLED), *matrix(3 * POOLED, outputs, 0.2))


def block(index: int, channels: int) -> Items:
    if index % POOL_EVERY == POOL_EVERY - 1:
        yield from ("gpool_block", "block", *norm(channels), *pooled_convolution(3, channels, channels))
    else:
        yield from ("ordinary_block", "block", *norm(channels), *convolution(3, channels, channels))
    yield from (*norm(channels), *convolution(3, channels, channels, 0.1))


def nested_block(index: int, channels: int, inner: int) -> Items:
    yield from ("nested_bottleneck_block", "nested", 2, *norm(channels), *convolution(1, channels, inner))
    yield from (*block(2 * index, inner), *block(2 * index + 1, inner))
    yield from (*norm(inner), *convolution(1, inner, channels, 0.3))


def model(name: str, blocks: int, channels: int, inner: int | None, is_human_style: bool) -> Items:
    yield from (name, 15 if is_human_style else 8, PLANES, GLOBALS)
    if is_human_style:
        yield from (*SCORE_MULTIPLIERS, 1, *[0] * 7)
    yield from ("trunk", blocks, channels, channels, channels, POOLED, POOLED)
    yield from [0] * (6 if is_human_style else 0)
    yield from (*convolution(3, PLANES, channels), *matrix(GLOBALS, channels))
    if is_human_style:
        yield from ("encoder", METADATA, *dense(METADATA, ENCODER), "relu", *dense(ENCODER, ENCODER), "relu")
        yield from matrix(ENCODER, channels, 0.0)
    for index in range(blocks):
        yield from nested_block(index, channels, inner) if inner else block(index, channels)
    yield from (*norm(channels), "policy", *pooled_convolution(1, channels, HEAD), *norm(HEAD))
    if is_human_style:
        yield from (*convolution(1, HEAD, 2, 0.3), *dense(3 * POOLED, HEAD), "relu", *matrix(HEAD, 2, 0.3))
    else:
        yield from (*convolution(1, HEAD, 1, 0.3), *matrix(3 * POOLED, 1, 0.3))
    yield from ("value", *convolution(1, channels, HEAD), *norm(HEAD), *dense(3 * HEAD, VALUE_HIDDEN), "relu")
    yield from (*dense(VALUE_HIDDEN, 3, 0.3), *dense(VALUE_HIDDEN, 6 if is_human_style else 4, 0.3))
    yield from convolution(1, HEAD, 1, 0.3)


def new_model(shape: str, is_human_style: bool = False) -> ModelFile:
    """`b10c96` is ten blocks of 96 channels. `b5c128n64` is five nested bottlenecks, each of two blocks of 64."""
    if not (found := re.fullmatch(r"b(\d+)c(\d+)(?:n(\d+))?", shape)):
        raise ValueError(f"{shape} is not a shape such as b10c96 or b5c128n64")
    name = f"ponnuki-human-{shape}" if is_human_style else f"ponnuki-{shape}"
    items = model(name, int(found[1]), int(found[2]), int(found[3]) if found[3] else None, is_human_style)
    records = (MARK + item.numpy().tobytes() if isinstance(item, Tensor) else str(item).encode() for item in items)
    # From version 11 on, an activation's name is followed by its kind.
    records = (b"relu\nACTIVATION_RELU" if is_human_style and record == b"relu" else record for record in records)
    return ModelFile(b"\n".join(records) + b"\n")

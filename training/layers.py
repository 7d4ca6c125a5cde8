"""The layers of KataGo's models. Each reads its own records. A tensor is [board, row, column, channel]."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional

import winograd
from model_file import ModelFile

Activation = Callable[[Tensor], Tensor]
ACTIVATIONS: dict[str, Activation] = {
    "ACTIVATION_IDENTITY": torch.clone,
    "ACTIVATION_RELU": torch.relu,
    "ACTIVATION_MISH": functional.mish,
    "ACTIVATION_SILU": functional.silu,
}


def read_activation(file: ModelFile) -> Activation:
    file.skip(1)
    return ACTIVATIONS[file.word()] if file.version >= 11 else torch.relu


def read_bias(file: ModelFile) -> nn.Parameter:
    file.skip(1)
    return file.parameter(file.integer())


class Matrix(nn.Module):
    def __init__(self, file: ModelFile) -> None:
        super().__init__()
        file.skip(1)
        self.weight = file.parameter(*file.integers(2))

    def forward(self, x: Tensor) -> Tensor:
        return x @ self.weight


class Norm(nn.Module):
    """A batch norm with fixed statistics, and its activation. Only its bias is learned."""

    scale: Tensor
    offset: Tensor

    def __init__(self, file: ModelFile) -> None:
        super().__init__()
        file.skip(1)
        channels, epsilon, has_scale, has_bias = file.integer(), float(file.word()), file.integer(), file.integer()
        mean, variance = file.constant(channels), file.constant(channels)
        scale = (file.constant(channels) if has_scale else 1) / (variance + epsilon).sqrt()
        self.register_buffer("scale", scale)
        self.register_buffer("offset", -mean * scale)
        self.bias = file.parameter(channels) if has_bias else 0.0
        self.activation = read_activation(file)

    def forward(self, x: Tensor) -> Tensor:
        return self.activation(torch.addcmul(self.offset + self.bias, x, self.scale))


class Convolution(nn.Module):
    def __init__(self, file: ModelFile) -> None:
        super().__init__()
        file.skip(1)
        *shape, _dilation_y, _dilation_x = file.integers(6)
        self.weight = file.parameter(*shape)

    def forward(self, x: Tensor) -> Tensor:
        return convolve(x, self.weight)


def convolve(x: Tensor, weight: Tensor) -> Tensor:
    if len(weight) == 1:
        return x @ weight[0, 0]
    return functional.conv2d(x.permute(0, 3, 1, 2), weight.permute(3, 2, 0, 1), padding="same").permute(0, 2, 3, 1)


def norm_and_convolve(x: Tensor, norm: Norm, weight: Tensor, skip: Tensor | None = None) -> Tensor:
    if norm.activation is torch.relu and winograd.suits(x, weight):
        return winograd.convolve(x, norm.scale, norm.offset + norm.bias, weight, skip)
    y = convolve(norm(x), weight)
    return y if skip is None else y.add_(skip)


def pool(x: Tensor, for_value: bool = False) -> Tensor:
    """Boards are square. Their side is made a tensor, so that compiled code serves every size."""
    size, mean = (x.new_full((), x.shape[1]) - 14) / 10, x.mean((1, 2))
    third = mean * (size * size - 0.1) if for_value else x.amax((1, 2))
    return torch.cat([mean, mean * size, third], 1)


def everywhere(vectors: Tensor) -> Tensor:
    """Shapes one vector a board so that it adds to every point."""
    return vectors[:, None, None, :]

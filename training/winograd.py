"""The tower's 3×3 convolutions by Winograd's method, with a quarter of the multiplies. PyTorch lacks it on a CPU."""

import ctypes
import functools
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

# As in winograd.c.
BLOCK, CHANNEL_STEP = 48, 32
G = torch.tensor([[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]]) / 24
FROM_WEIGHTS = torch.kron(G, G)


@functools.cache
def kernels() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        library, source = Path(folder) / "winograd.so", Path(__file__).with_suffix(".c")
        flags = ["-O2", "-march=native", "-ffp-contract=fast", "-shared", "-fPIC", "-Wall", "-Wextra"]
        subprocess.run(["cc", *flags, "-o", library, source], check=True)
        return ctypes.CDLL(str(library))


@functools.cache
def tiles(boards: int, height: int, width: int) -> Tensor:
    """The points of each tile. Boards lie four abreast and one point apart, so that few tiles are half empty."""
    points = torch.arange(boards * height * width, dtype=torch.int32).view(boards, height, width)
    points = functional.pad(points, (0, 1, 0, 1, 0, -boards % 4), value=-1)
    sheet = points.view(-1, 4, height + 1, width + 1).transpose(1, 2).reshape(-1, 4 * (width + 1))
    sheet = functional.pad(sheet, (1, 1, 1, 1 + -len(sheet) % 4), value=-1)
    found = sheet.unfold(0, 6, 4).unfold(1, 6, 4).reshape(-1, 6, 6)
    found = found[(found[:, 1:5, 1:5] >= 0).flatten(1).any(1)].flatten(1)
    return functional.pad(found, (0, 0, 0, -len(found) % BLOCK), value=-1)


def call(kernel: str, tensors: list[Tensor], x: Tensor, outputs: int) -> None:
    boards, inputs, height, width = x.shape
    if inputs % CHANNEL_STEP or outputs % CHANNEL_STEP:
        raise ValueError(f"channels must be a multiple of {CHANNEL_STEP}")
    points, scratch = tiles(boards, height, width), torch.empty(36 * (BLOCK + 1) * (inputs + outputs))
    pointers = [ctypes.c_void_p(tensor.data_ptr()) for tensor in (*tensors, points, scratch)]
    getattr(kernels(), kernel)(*pointers, len(points), inputs, outputs)


class Convolution(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, x: Tensor, shift: Tensor, weight: Tensor) -> Tensor:  # noqa: ANN401
        x, (outputs, inputs) = x.contiguous(memory_format=torch.channels_last), weight.shape[:2]
        context.save_for_backward(x, shift, weight)
        u = FROM_WEIGHTS @ weight.transpose(0, 1).reshape(outputs * inputs, 9).T
        y = torch.empty(len(x), outputs, *x.shape[2:], memory_format=torch.channels_last)
        call("forward", [y, x, shift, u], x, outputs)
        return y

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, Tensor]:  # noqa: ANN401
        (x, shift, weight), dy = context.saved_tensors, gradients[0].contiguous(memory_format=torch.channels_last)
        outputs, inputs = weight.shape[:2]
        turned_u = FROM_WEIGHTS @ weight.reshape(outputs * inputs, 9).T
        dx, du = torch.zeros_like(x), torch.zeros_like(turned_u)
        call("backward", [dx, du, dy, x, shift, turned_u], x, outputs)
        d_weight = (du.T @ FROM_WEIGHTS).view(inputs, outputs, 3, 3).transpose(0, 1)
        return dx, dx.sum((0, 2, 3)), d_weight.contiguous()


def convolve(x: Tensor, shift: Tensor, weight: Tensor) -> Tensor:
    """`conv2d(relu(x + shift), weight, padding=1)`, with one shift a channel."""
    result: Tensor = Convolution.apply(x, shift, weight)
    return result

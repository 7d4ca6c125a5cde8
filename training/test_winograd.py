"""Our convolution against PyTorch's. `training/run` runs this first, since the kernels are built for each processor."""

import unittest

import torch
from torch.nn import functional

from winograd import convolve


class ConvolutionTest(unittest.TestCase):
    def test_values_and_gradients_match_pytorch(self):
        torch.manual_seed(0)
        for boards, side, inputs, outputs in [(1, 7, 32, 32), (9, 9, 64, 96), (6, 13, 96, 64), (5, 19, 64, 64)]:
            shapes = [(boards, inputs, side, side), (inputs,), (outputs, inputs, 3, 3)]
            x, shift, weight = leaves = [torch.randn(shape, requires_grad=True) for shape in shapes]
            ours = convolve(x, shift, weight)
            theirs = functional.conv2d((x + shift[:, None, None]).relu(), weight, padding=1)
            dy = torch.randn_like(theirs)
            results = [(y, *torch.autograd.grad(y, leaves, dy)) for y in (ours, theirs)]
            for found, wanted in zip(*results, strict=True):
                self.assertLess((found - wanted).abs().max(), 1e-4 * wanted.abs().max())

"""SOAP: Adam, run in the basis in which each axis of a weight's gradients is uncorrelated (Vyas and others, 2024)."""

from collections.abc import Iterable
from concurrent.futures import Executor

import torch
from torch import Tensor

from positions import ON_GPU

MOMENTUM, SQUARES_MOMENTUM = 0.9, 0.99
WEIGHT_DECAY = 0.08
# New bases are found on the CPU, which keeps a GPU waiting for several of its steps.
STEPS_A_COVARIANCE, STEPS_A_BASIS = 2, 200 if ON_GPU else 40
EARLY_BASES = (8, 40, 100)


def rotate(x: Tensor, bases: list[Tensor], back: bool = False) -> Tensor:
    """Multiplies each axis but the first by its basis. Each product moves an axis to the end, so no copy is needed."""
    shape = x.shape
    for basis in bases:
        x = x.reshape(*basis.shape[:2], -1).mT @ (basis.mT if back else basis)
    return x.reshape(shape)


class Moments:
    """What the optimiser remembers of some weights of one shape. A filter has three axes: tap, input and output."""

    def __init__(self, weight: Tensor, count: int) -> None:
        shape = (weight.flatten(0, 1) if weight.dim() == 4 else weight).squeeze().shape
        self.mean, self.squares = weight.new_zeros(count, *shape), weight.new_zeros(count, *shape)
        # A bias has no bases, and so gets plain Adam.
        sides = shape if len(shape) > 1 else []
        self.covariances = [weight.new_zeros(count, side, side) for side in sides]
        self.bases = [torch.eye(side, device=weight.device).repeat(count, 1, 1) for side in sides]

    def direction(self, gradient: Tensor, step: int) -> Tensor:
        gradient = gradient.view(self.mean.shape)
        rotated = rotate(gradient, self.bases)
        self.mean.lerp_(rotated, 1 - MOMENTUM)
        self.squares.lerp_(rotated.square(), max(1 - SQUARES_MOMENTUM, 1 / step))
        direction = rotate(self.mean / self.squares.sqrt().add_(1e-12), self.bases, back=True)
        self.follow(gradient, step)
        return direction

    def follow(self, gradient: Tensor, step: int) -> None:
        if step % STEPS_A_COVARIANCE == 0:
            for axis, covariance in enumerate(self.covariances, 1):
                rows = gradient.movedim(axis, 1).flatten(2)
                covariance.baddbmm_(rows, rows.mT, beta=SQUARES_MOMENTUM)
        if step % STEPS_A_BASIS == 0 or step in EARLY_BASES:
            bases = [torch.linalg.eigh(it.cpu().double()).eigenvectors.to(gradient) for it in self.covariances]
            changes = [old.mT @ new for old, new in zip(self.bases, bases, strict=True)]
            self.mean = rotate(self.mean, changes)
            self.squares = rotate(self.squares, [change.square() for change in changes])
            self.bases = bases


class Soap:
    """Weights of one shape and rate move together, since a GPU spends longer starting a small job than doing it."""

    def __init__(self, weights_and_rates: Iterable[tuple[Tensor, float]]) -> None:
        self.groups: dict[tuple[torch.Size, float], list[Tensor]] = {}
        for weight, rate in weights_and_rates:
            self.groups.setdefault((weight.shape, rate), []).append(weight)
        self.moments = [Moments(weights[0].detach(), len(weights)) for weights in self.groups.values()]
        self.steps = 0

    def gradient(self, loss: Tensor) -> Tensor:
        """That of all the weights in one vector, as `step` takes it. Several threads may call this at once."""
        weights = [weight for group in self.groups.values() for weight in group]
        return torch.cat([part.flatten() for part in torch.autograd.grad(loss, weights, materialize_grads=True)])

    def step(self, gradient: Tensor, pace: float, threads: Executor) -> None:
        """Moves the weights at `pace` times their rates. Only filters decay."""
        self.steps += 1

        @torch.no_grad()
        def update(group: tuple[torch.Size, float], moments: Moments, part: Tensor) -> None:
            (shape, rate), weights = group, self.groups[group]
            if len(shape) == 4:
                torch._foreach_mul_(weights, 1 - pace * rate * WEIGHT_DECAY)
            directions = moments.direction(part, self.steps).view(-1, *shape).unbind()
            torch._foreach_sub_(weights, directions, alpha=pace * rate)

        # One batch that overflows must not spoil a whole run.
        parts = torch.split(gradient.nan_to_num(0, 0, 0), [moments.mean.numel() for moments in self.moments])
        list(threads.map(update, self.groups, self.moments, parts))

"""One step of training, and the checkpoint that lets a run carry on."""

import functools
from collections.abc import Iterable
from concurrent.futures import Executor
from pathlib import Path

import torch
from torch import Tensor

from losses import TrunkLoss, output_losses
from model_file import ModelFile
from network import Network
from optimiser import Soap
from positions import DEVICE
from teacher import Labelled, ask

# The outcome and the score are one number a position, so their gradients are mostly noise and they weigh little.
LOSS_WEIGHTS = {"policy": 1.0, "soft": 6.0, "outcome": 0.25, "ownership": 15.0, "score": 0.5}
# The trunk's weight falls with the learning rate, so that in the end the student spends itself on its outputs.
TRUNK_WEIGHT = 40.0
# A point of komi is a twentieth of an input, so the weights of the global inputs have far to grow.
GLOBALS_RATE, BIAS_RATE = 8.0, 2.0
WEIGHT_DECAY = 0.08
WARM_UP_STEPS = 100
AVERAGING = 0.99

Gradients = tuple[Tensor, ...]


def follow(average: Network, network: Network, steps: int) -> None:
    """Moves a running average of the weights towards those after so many steps."""
    with torch.no_grad():
        for mean, weight in zip(average.parameters(), network.parameters(), strict=True):
            mean.lerp_(weight, max(1 - AVERAGING, 1 / steps))


class Trainer:
    """A student, its optimiser, and a running average of its weights, which is what plays."""

    def __init__(self, model: ModelFile, example: Labelled, rate: float) -> None:
        self.network, self.average = Network(model).to(DEVICE), Network(ModelFile(model.data)).to(DEVICE)
        self.trunk_loss = TrunkLoss(self.network.channels, example).to(DEVICE)
        self.weights: list[Tensor] = [*self.network.parameters(), *self.trunk_loss.parameters()]
        self.rates = [rate * self.rate_factor(weight) for weight in self.weights]
        self.optimiser = Soap(self.weights)
        self.seconds, self.positions = 0.0, 0

    def rate_factor(self, weight: Tensor) -> float:
        return GLOBALS_RATE if weight is self.network.globals.weight else BIAS_RATE if weight.dim() == 1 else 1.0

    def gradients(self, batch: Labelled, pace: float) -> tuple[Gradients, dict[str, Tensor]]:
        """Also returns the losses of each position. Several threads may call this at once."""
        opinion = ask(self.network, batch.boards())
        losses = output_losses(opinion, batch)
        total = torch.stack([LOSS_WEIGHTS[name] * loss.mean() for name, loss in losses.items()]).sum()
        total = total + TRUNK_WEIGHT * pace * self.trunk_loss(opinion, batch)
        return torch.autograd.grad(total, self.weights), {name: loss.detach() for name, loss in losses.items()}

    def step(self, gradients: Iterable[Gradients], pace: float, threads: Executor) -> None:
        """Learns from the gradients of some batches, at `pace` times the full rate."""
        pace *= min(1.0, (self.optimiser.steps + 1) / WARM_UP_STEPS)
        sums = (functools.reduce(torch.add, parts) for parts in zip(*gradients, strict=True))
        self.optimiser.step(self.weights, sums, [pace * rate for rate in self.rates], WEIGHT_DECAY, threads)
        follow(self.average, self.network, self.optimiser.steps)

    def save(self, path: Path) -> None:
        states = [part.state_dict() for part in (self.network, self.average, self.trunk_loss)]
        torch.save((states, self.optimiser, self.seconds, self.positions), path.with_suffix(".partial"))
        path.with_suffix(".partial").replace(path)

    def restore(self, path: Path) -> None:
        states, self.optimiser, self.seconds, self.positions = torch.load(path, DEVICE, weights_only=False)
        for part, state in zip((self.network, self.average, self.trunk_loss), states, strict=True):
            part.load_state_dict(state)

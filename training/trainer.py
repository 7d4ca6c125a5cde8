"""What every kind of training shares: the schedule, a step, and the checkpoint that lets a run carry on."""

import copy
import gc
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

from network import Network
from optimiser import Soap
from positions import DEVICE, ON_GPU

# The rate holds until this share of the time is left, then falls in a line.
COOL_DOWN = 0.7
WARM_UP_STEPS = 100
# A point of komi is a twentieth of an input, so the weights of the global inputs have far to grow.
GLOBALS_RATE, BIAS_RATE = 8.0, 2.0
AVERAGING = 0.99
SECONDS_A_ROUND = 60 if ON_GPU else 240
clock = time.monotonic if ON_GPU else time.process_time


class Lesson(NamedTuple):
    """What one batch teaches."""

    gradient: Tensor
    # Each is one number a position.
    losses: dict[str, Tensor]


def prepare_thread() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


class Trainer:
    """A student, its optimiser, and a running average of its weights, which is what plays and goes to `out`."""

    def __init__(self, network: Network, rate: float, out: Path, cores: int, helper: nn.Module | None = None) -> None:
        """`helper` has weights that only training uses."""
        self.network, self.out, self.checkpoint = network, out, Path(f"{out}.checkpoint")
        self.average = copy.deepcopy(network)
        learners = nn.ModuleList([network, helper] if helper else [network])
        self.optimiser = Soap((weight, rate * self.rate_factor(weight)) for weight in learners.parameters())
        self.modules, self.seconds, self.positions = nn.ModuleList([learners, self.average]), 0.0, 0
        self.weights: list[Tensor] = list(network.parameters())
        self.means: list[Tensor] = list(self.average.parameters())
        self.threads = ThreadPoolExecutor(cores, initializer=prepare_thread)
        if self.checkpoint.exists():
            state, *rest = torch.load(self.checkpoint, DEVICE, weights_only=False)
            self.modules.load_state_dict(state)
            self.optimiser.moments, self.optimiser.steps, self.seconds, self.positions = rest

    def rate_factor(self, weight: Tensor) -> float:
        return GLOBALS_RATE if weight is self.network.globals.weight else BIAS_RATE if weight.dim() == 1 else 1.0

    def train(self, minutes: float, study: Callable[[float], list[Lesson]], after_round: Callable[[], None]) -> None:
        """Trains in rounds until the minutes are up. Each ends with `after_round`, and then a save.

        `study` gives a step's lessons, at a share of the full rate.
        """
        # Python would otherwise look through all of PyTorch for garbage every few steps.
        gc.freeze()
        budget, zero = minutes * 60, clock() - self.seconds
        while self.seconds < budget:
            pause, means = min(budget, self.seconds + SECONDS_A_ROUND), defaultdict(list)
            while self.seconds < pause:
                pace = min(1.0, (1 - self.seconds / budget) / COOL_DOWN)
                lessons = study(pace)
                self.step(torch.stack([lesson.gradient for lesson in lessons]).sum(0), pace)
                for _gradient, losses in lessons:
                    self.positions += len(losses["policy"])
                    for name, loss in losses.items():
                        means[name].append(loss.mean())
                self.seconds = clock() - zero
            after_round()
            self.save()
            figures = (f"{name} {torch.stack(values).mean():.4f}" for name, values in means.items())
            done = f"{self.seconds / 60:.1f} min, {self.optimiser.steps} steps, {self.positions} positions:"
            print(done, *figures, file=sys.stderr)

    def step(self, gradient: Tensor, pace: float) -> None:
        self.optimiser.step(gradient, pace * min(1.0, (self.optimiser.steps + 1) / WARM_UP_STEPS), self.threads)
        with torch.no_grad():
            torch._foreach_lerp_(self.means, self.weights, max(1 - AVERAGING, 1 / self.optimiser.steps))

    def save(self) -> None:
        progress = self.optimiser.moments, self.optimiser.steps, self.seconds, self.positions
        partial = self.checkpoint.with_suffix(".partial")
        torch.save((self.modules.state_dict(), *progress), partial)
        partial.replace(self.checkpoint)
        self.average.file.save(self.out)

"""Teaches the built-in net the labelled positions in a folder. An interrupted run carries on when repeated."""

import argparse
import copy
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

import model_file
from network import SCORE_MULTIPLIER, Network, Prediction
from positions import Batch, Positions

POINTS_A_BATCH = 128 * 81
MUON_RATE, ADAM_RATE = 0.02, 0.004
# A point of komi is a twentieth of an input, so these weights have far to grow.
GLOBALS_RATE = 0.03
MOMENTUM = 0.93
WEIGHT_DECAY = 0.05
WARM_UP_STEPS = 100
# The rate holds until this share of the time is left, then falls in a line.
COOL_DOWN = 0.7
AVERAGING = 0.99
SECONDS_A_CHECKPOINT = 60
# The teacher's order among unlikely moves says much about a position, but barely shows in its policy.
SOFT_TEMPERATURE = 3.0
LOSS_WEIGHTS = {"policy": 1.0, "soft": 2.0, "outcome": 1.5, "ownership": 3.0, "score": 0.6}


def divergence(logits: Tensor, target: Tensor) -> Tensor:
    return functional.kl_div(logits.log_softmax(1), target, reduction="batchmean")


def losses(prediction: Prediction, batch: Batch) -> dict[str, Tensor]:
    mean, deviation, lead, _variance_time = prediction.scores.unbind(1)
    scores = torch.stack([mean, functional.softplus(deviation), lead], 1) * SCORE_MULTIPLIER
    side = batch.planes.shape[-1]
    owned = (batch.ownership + 1) / 2
    certainty = torch.xlogy(owned, owned) + torch.xlogy(1 - owned, 1 - owned)
    # The engine ignores "no result" wherever the teacher's label has none.
    outcome = prediction.outcome.masked_fill((batch.outcome == 0) & torch.tensor([False, False, True]), -1e4)
    illegal, policy = batch.policy < 0, batch.policy.clamp(min=0)
    soft_policy = functional.normalize(policy ** (1 / SOFT_TEMPERATURE), p=1)
    return {
        "policy": divergence(prediction.policy.masked_fill(illegal, -1e4), policy),
        "soft": divergence(prediction.soft_policy.masked_fill(illegal, -1e4), soft_policy),
        "outcome": divergence(outcome, batch.outcome),
        "ownership": functional.binary_cross_entropy_with_logits(2 * prediction.ownership, owned) + certainty.mean(),
        "score": functional.smooth_l1_loss(scores / side, batch.scores / side, beta=0.3),
    }


def orthogonalise(update: Tensor) -> Tensor:
    """Newton-Schulz steps that bring every singular value near 1, as the Muon optimiser does."""
    x = update.flatten(1)
    x = x / (x.norm() + 1e-12)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.view(update.shape)


class Trainer:
    """Muon for the wide convolutions, Adam for the rest, and a running average of the weights to play with."""

    def __init__(self, network: Network) -> None:
        self.network, self.average = network, copy.deepcopy(network)
        self.filters = [p for p in network.parameters() if p.dim() == 4 and len(p) > 1]
        self.momenta = [torch.zeros_like(p) for p in self.filters]
        globals_ = network.globals.weight
        rest = [p for p in network.parameters() if (p.dim() != 4 or len(p) == 1) and p is not globals_]
        self.adam = torch.optim.Adam([{"params": rest}, {"params": [globals_]}], betas=(0.9, 0.99), fused=True)
        self.bf16 = bool(torch.cpu._is_avx512_bf16_supported())
        self.steps, self.seconds = 0, 0.0

    def step(self, batch: Batch, rate: float) -> dict[str, float]:
        parts = losses(self.network(batch.planes, batch.globals), batch)
        self.network.zero_grad()
        torch.autograd.backward(torch.stack([LOSS_WEIGHTS[name] * loss for name, loss in parts.items()]).sum())
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 5.0)
        self.steps += 1
        self.descend(rate * min(1.0, self.steps / WARM_UP_STEPS))
        return {name: loss.item() for name, loss in parts.items()}

    @torch.no_grad()
    def descend(self, rate: float) -> None:
        for group, group_rate in zip(self.adam.param_groups, (ADAM_RATE, GLOBALS_RATE), strict=True):
            group["lr"] = group_rate * rate
        self.adam.step()
        for weight, momentum in zip(self.filters, self.momenta, strict=True):
            assert weight.grad is not None
            update = weight.grad.lerp(momentum.lerp_(weight.grad, 1 - MOMENTUM), MOMENTUM)
            weight.mul_(1 - MUON_RATE * rate * WEIGHT_DECAY)
            weight.sub_(orthogonalise(update.bfloat16() if self.bf16 else update), alpha=MUON_RATE * rate)
        for average, weight in zip(self.average.parameters(), self.network.parameters(), strict=True):
            average.lerp_(weight, max(1 - AVERAGING, 1 / self.steps))

    def save(self, path: Path) -> None:
        states = [part.state_dict() for part in (self.network, self.average, self.adam)]
        torch.save((states, self.momenta, self.steps, self.seconds), path.with_suffix(".partial"))
        path.with_suffix(".partial").replace(path)

    def restore(self, path: Path) -> None:
        states, self.momenta, self.steps, self.seconds = torch.load(path)
        self.network.load_state_dict(states[0])
        self.average.load_state_dict(states[1])
        self.adam.load_state_dict(states[2])


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=Path, help="the folder of labelled positions")
    parser.add_argument("out", type=Path, help="the net to write; its checkpoint is kept beside it")
    parser.add_argument(
        "--minutes", type=float, required=True, help="the processor time of the whole run, over all threads"
    )
    parser.add_argument("--start-from", type=Path, help="a net of ours to carry on from, in place of random weights")
    parser.add_argument("--blocks", type=int, default=10)
    parser.add_argument("--channels", type=int, default=64)
    parser.add_argument("--rate", type=float, help="scales the learning rates: 0.3, or 0.15 with --start-from")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    options = parser.parse_args()
    # At the higher rate, a net that has been trained only stands still until it cools down.
    options.rate = options.rate or (0.15 if options.start_from else 0.3)
    return options


def main() -> None:
    options = parse_arguments()
    torch.set_num_threads(options.threads)
    torch.manual_seed(0)
    start = model_file.load(options.start_from) if options.start_from else Network(options.blocks, options.channels)
    trainer, checkpoint = Trainer(start), options.out.with_name(options.out.name + ".checkpoint")
    if checkpoint.exists():
        trainer.restore(checkpoint)
    random, budget = np.random.default_rng(trainer.steps), options.minutes * 60

    while trainer.seconds < budget:
        positions, totals, first_step = Positions(options.positions), Counter[str](), trainer.steps
        zero, pause = time.process_time() - trainer.seconds, min(budget, trainer.seconds + SECONDS_A_CHECKPOINT)
        while trainer.seconds < pause:
            rate = options.rate * min(1.0, (1 - trainer.seconds / budget) / COOL_DOWN)
            totals.update(trainer.step(positions.sample(POINTS_A_BATCH, random), rate))
            trainer.seconds = time.process_time() - zero
        trainer.save(checkpoint)
        model_file.save(trainer.average, options.out)
        means = " ".join(f"{name} {total / (trainer.steps - first_step):.4f}" for name, total in totals.items())
        held = sum(positions.counts.values())
        print(f"{trainer.seconds / 60:.0f} min, step {trainer.steps}, {held} positions: {means}", file=sys.stderr)


if __name__ == "__main__":
    main()

"""Trains a net to predict people's moves, from the trunk of a net of ours. An interrupted run carries on."""

import argparse
import functools
import gc
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from model_file import ModelFile
from network import Network
from optimiser import Soap
from people_moves import USED_METADATA, PeopleMoves
from positions import DEVICE
from shapes import new_model
from train import COOL_DOWN, SECONDS_A_CHECKPOINT, prepare_thread
from trainer import WARM_UP_STEPS, WEIGHT_DECAY, follow

RATE = 0.001


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("moves", type=Path, help="the folder of people's moves")
    parser.add_argument("start", type=Path, help="the net of ours whose weights it begins with")
    parser.add_argument("out", type=Path, help="the net to write; its checkpoint is kept beside it")
    parser.add_argument("--minutes", type=float, required=True, help="of one core, or of the clock with a GPU")
    parser.add_argument("--batch", type=int, default=512 if DEVICE.type == "cuda" else 48, help="in boards of 19×19")
    parser.add_argument("--cores", type=int, default=1, help="each studies a batch of its own at every step")
    return parser.parse_args()


def human_style_copy(start: Network) -> Network:
    """The same net with an encoder of ranks, which has no effect at first."""
    network = Network(new_model(start.file.name.removeprefix("ponnuki-"), is_human_style=True))
    own = network.state_dict()
    fitting = {name: old for name, old in start.state_dict().items() if name in own and own[name].shape == old.shape}
    network.load_state_dict(fitting, strict=False)
    with torch.no_grad():
        network.moves.weight[..., :1] = start.moves.weight
    return network.to(DEVICE)


def save(network: Network, path: Path) -> None:
    """The engine also fills in a date and a clock, which training leaves at zero. They must have no effect."""
    assert network.encoder is not None
    with torch.no_grad():
        weight = network.encoder.get_parameter("0.matrix.weight")
        used = weight[USED_METADATA].clone()
        weight.zero_()[USED_METADATA] = used
    network.file.save(path)


def main() -> None:
    options = parse_arguments()
    prepare_thread()
    network, average = (human_style_copy(Network(ModelFile.open(options.start))) for _ in range(2))
    # Only the policy is taught.
    heads = ("value", "hidden", "outcome", "scores", "ownership")
    weights: list[Tensor] = [weight for name, weight in network.named_parameters() if not name.startswith(heads)]
    optimiser, seconds, seen, checkpoint = Soap(weights), 0.0, 0, Path(f"{options.out}.checkpoint")
    if checkpoint.exists():
        state, average_state, optimiser, seconds, seen = torch.load(checkpoint, DEVICE, weights_only=False)
        network.load_state_dict(state)
        average.load_state_dict(average_state)
    moves, threads = PeopleMoves(options.moves), ThreadPoolExecutor(options.cores, initializer=prepare_thread)
    randoms = [np.random.default_rng() for _ in range(options.cores)]
    gc.freeze()
    budget, clock = options.minutes * 60, time.monotonic if DEVICE.type == "cuda" else time.process_time

    def study(random: np.random.Generator) -> tuple[tuple[Tensor, ...], Tensor]:
        batch = moves.sample(options.batch * 19**2, random)
        losses = functional.cross_entropy(batch.logits(network), batch.played, reduction="none")
        return torch.autograd.grad(losses.mean(), weights), losses.detach()

    while seconds < budget:
        zero, pause, losses = clock() - seconds, min(budget, seconds + SECONDS_A_CHECKPOINT), []
        while seconds < pause:
            pace = min(1.0, (1 - seconds / budget) / COOL_DOWN, (optimiser.steps + 1) / WARM_UP_STEPS)
            lessons = list(threads.map(study, randoms))
            sums = (functools.reduce(torch.add, parts) for parts in zip(*(it[0] for it in lessons), strict=True))
            optimiser.step(weights, sums, [pace * RATE] * len(weights), WEIGHT_DECAY, threads)
            follow(average, network, optimiser.steps)
            losses += [lesson[1] for lesson in lessons]
            seconds = clock() - zero
        seen += sum(map(len, losses))
        states = network.state_dict(), average.state_dict()
        torch.save((*states, optimiser, seconds, seen), checkpoint.with_suffix(".partial"))
        checkpoint.with_suffix(".partial").replace(checkpoint)
        save(average, options.out)
        print(f"{seconds / 60:.0f} min, {seen} positions: policy {torch.cat(losses).mean():.4f}", file=sys.stderr)


if __name__ == "__main__":
    main()

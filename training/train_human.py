"""Trains a net to predict people's moves, from the trunk of a net of ours. An interrupted run carries on."""

import argparse
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

import gpu
from model_file import ModelFile
from network import Network
from people_moves import USED_METADATA, Moves, PeopleMoves
from positions import DEVICE, ON_GPU, Boards
from shapes import new_model
from trainer import Lesson, Trainer, prepare_thread

RATE = 0.001


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("moves", type=Path, help="the folder of people's moves")
    parser.add_argument("start", type=Path, help="the net of ours whose weights it begins with")
    parser.add_argument("out", type=Path, help="the net to write; its checkpoint is kept beside it")
    parser.add_argument("--minutes", type=float, required=True, help="of one core, or of the clock with a GPU")
    parser.add_argument("--batch", type=int, default=512 if ON_GPU else 48, help="in boards of 19×19")
    parser.add_argument("--cores", type=int, default=1, help="of a CPU: each studies a batch at every step")
    return parser.parse_args()


def human_style_copy(start: Network) -> Network:
    """The same net with an encoder of ranks, which has no effect at first."""
    network = Network(new_model(start.file.name.removeprefix("ponnuki-"), is_human_style=True))
    own = network.state_dict()
    fitting = {name: old for name, old in start.state_dict().items() if name in own and own[name].shape == old.shape}
    network.load_state_dict(fitting, strict=False)
    with torch.no_grad():
        network.heads.moves.weight[..., :1] = start.heads.moves.weight
    return network.to(DEVICE)


@torch.no_grad()
def ignore_unused_metadata(network: Network) -> None:
    """The engine also fills in a date and a clock, which training leaves at zero. They must have no effect."""
    weight = network.get_parameter("encoder.0.matrix.weight")
    used = weight[USED_METADATA].clone()
    weight.zero_()[USED_METADATA] = used


def main() -> None:
    options = parse_arguments()
    prepare_thread()
    network, moves = human_style_copy(Network(ModelFile.open(options.start))), PeopleMoves(options.moves)
    trainer = Trainer(network, RATE, options.out, 1 if ON_GPU else options.cores)
    randoms = [np.random.default_rng() for _ in range(gpu.BATCHES_A_STEP if ON_GPU else options.cores)]
    gpu.compile_layers(network)

    @gpu.with_cuda_graphs
    def study_batch(words: Tensor, globals_: Tensor, played: Tensor, ranks: Tensor) -> Lesson:
        logits = Moves(Boards(words, globals_), played, ranks).logits(network)
        losses = functional.cross_entropy(logits, played, reduction="none")
        return Lesson(trainer.optimiser.gradient(losses.mean()), {"policy": losses.detach()})

    def draw_and_study(random: np.random.Generator) -> Lesson:
        batch = moves.sample(options.batch, random)
        return study_batch(*batch.boards, batch.played, batch.ranks)

    def train(study: Callable[[], Iterable[Lesson]]) -> None:
        trainer.train(options.minutes, lambda _pace: list(study()), lambda: ignore_unused_metadata(trainer.average))

    if ON_GPU:
        # Compiling is done before the clock starts.
        draw_and_study(randoms[0])
        with gpu.sole_use():
            train(lambda: map(draw_and_study, randoms))
    else:
        train(lambda: trainer.threads.map(draw_and_study, randoms))


if __name__ == "__main__":
    main()

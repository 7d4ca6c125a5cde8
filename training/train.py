"""Trains a net to imitate a teacher, on a GPU if there is one. An interrupted run carries on when repeated."""

import argparse
import sys
from itertools import repeat
from pathlib import Path

import numpy as np
from torch import Tensor

import gpu
from labelled_positions import LabelledPositions
from losses import LARGE_BATCH_WEIGHTS, SMALL_BATCH_WEIGHTS, TrunkLoss, difficulty, output_losses, total
from model_file import ModelFile
from network import Network
from positions import DEVICE, ON_GPU, Positions, boards_in_batch, choose_side
from shapes import new_model
from teacher import REPEATED, Labelled, Replay, Teacher, ask, blend
from trainer import Lesson, Trainer, prepare_thread

# On a CPU, repeated positions come from so many of the latest batches.
REPLAY_BATCHES = 150
# A position that has been repeated waits behind those that have not.
AFTER_REPEATING = 0.2
# The trunk's weight falls with the learning rate, so that in the end the student spends itself on its outputs.
TRUNK_WEIGHT = 40.0
# A batch has one size of board, so a GPU's step takes several.
BATCHES_A_STEP = 2


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=Path, help="the folder of positions")
    parser.add_argument("teacher", type=Path, help="the net that labels them")
    parser.add_argument("out", type=Path, help="the net to write; its checkpoint is kept beside it")
    parser.add_argument("--minutes", type=float, required=True, help="of one core, or of the clock with a GPU")
    parser.add_argument("--second-teacher", type=Path, help="a net whose labels are blended with the teacher's")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--shape", default="b6c128n64", help="of a new net: b10c96, say, or %(default)s")
    start.add_argument("--start-from", type=Path, help="a net of ours to carry on from")
    parser.add_argument("--rate", type=float, help="the learning rate: 0.002, or 0.001 with --start-from")
    parser.add_argument("--batch", type=int, default=512 if ON_GPU else 24, help="in boards of 19×19")
    parser.add_argument("--cores", type=int, default=1, help="of a CPU: each studies a batch at every step")
    options = parser.parse_args()
    options.rate = options.rate or (0.001 if options.start_from else 0.002)
    return options


class Worker:
    """Draws, labels and studies batches. Each core has one, and their gradients are summed."""

    def __init__(self, teachers: list[Teacher], trainer: Trainer, trunk_loss: TrunkLoss, batch: int) -> None:
        self.teachers, self.trainer, self.trunk_loss, self.batch = teachers, trainer, trunk_loss, batch
        # It has no seed, since a run that starts from an earlier one's net must not draw the same positions.
        self.random = np.random.default_rng()
        self.replays: dict[int, Replay] = {}

    def study(self, positions: Positions, pace: float) -> Lesson:
        """The lesson's losses are those of the positions that the student had not seen."""
        side = choose_side(positions.counts, self.random)
        count = boards_in_batch(self.batch, side)
        repeats = int(count * REPEATED)
        boards = positions.sample(side, count - repeats, self.random)
        fresh = blend([teacher.label(boards) for teacher in self.teachers])
        if side not in self.replays:
            self.replays[side] = Replay(fresh, REPLAY_BATCHES)
        slots, batch = self.replays[side].mix(fresh, repeats)
        opinion = ask(self.trainer.network, batch.boards())
        losses = output_losses(opinion, batch)
        loss = total(losses, SMALL_BATCH_WEIGHTS) + TRUNK_WEIGHT * pace * self.trunk_loss(opinion, batch)
        errors = difficulty(losses).detach()
        errors[count - repeats :] *= AFTER_REPEATING
        self.replays[side].errors[slots] = errors
        unseen = {name: values.detach()[: count - repeats] for name, values in losses.items()}
        return Lesson(self.trainer.optimiser.gradient(loss), unseen)


def train_on_cpu(student: Network, teachers: list[Teacher], options: argparse.Namespace) -> None:
    """Positions are few, so each is labelled as it is drawn, and teaches the teacher's trunk too."""
    positions = Positions(options.positions)
    example = teachers[0].label(positions.sample(max(positions.counts), 64, np.random.default_rng()))
    trunk_loss = TrunkLoss(student.channels, example)
    trainer = Trainer(student, options.rate, options.out, options.cores, trunk_loss)
    workers = [Worker(teachers, trainer, trunk_loss, options.batch) for _ in range(options.cores)]

    def study(pace: float) -> list[Lesson]:
        return list(trainer.threads.map(Worker.study, workers, repeat(positions), repeat(pace)))

    for _ in trainer.rounds(options.minutes, study):
        positions = Positions(options.positions)


def train_on_gpu(student: Network, teachers: list[Teacher], options: argparse.Namespace) -> None:
    """Positions are many, so each is labelled once, and studied in all its symmetries."""
    trainer, random = Trainer(student, options.rate, options.out, cores=1), np.random.default_rng()
    positions = LabelledPositions(options.positions, teachers, options.batch)
    for network in (student, *(teacher.network for teacher in teachers)):
        gpu.compile_layers(network)

    @gpu.with_cuda_graphs
    def study_batch(*fields: Tensor) -> Lesson:
        batch = Labelled(*fields)
        losses = output_losses(ask(student, batch.boards()), batch)
        gradient = trainer.optimiser.gradient(total(losses, LARGE_BATCH_WEIGHTS))
        return Lesson(gradient, {name: values.detach() for name, values in losses.items()})

    def draw_and_study(side: int) -> Lesson:
        size = positions.sizes[side]
        slots, batch = size.sample(boards_in_batch(options.batch, side), symmetry=int(random.integers(8)))
        lesson = study_batch(*batch)
        size.errors[slots] = difficulty(lesson.losses)
        return lesson

    def study(_pace: float) -> list[Lesson]:
        return [draw_and_study(choose_side(positions.counts(), random)) for _ in range(BATCHES_A_STEP)]

    # Compiling is done before the clock starts.
    positions.label_new()
    for side in sorted(positions.sizes, reverse=True):
        draw_and_study(side)
    with gpu.sole_use():
        for _ in trainer.rounds(options.minutes, study):
            positions.label_new()
    print(f"{sum(positions.counts().values())} positions were labelled", file=sys.stderr)


def main() -> None:
    options = parse_arguments()
    prepare_thread()
    teachers = [Teacher(path) for path in (options.teacher, options.second_teacher) if path]
    student = Network(ModelFile.open(options.start_from) if options.start_from else new_model(options.shape))
    (train_on_gpu if ON_GPU else train_on_cpu)(student.to(DEVICE), teachers, options)


if __name__ == "__main__":
    main()

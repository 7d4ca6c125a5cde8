"""Training on a GPU. Positions are many, so each is labelled once, and studied in all its symmetries."""

import argparse
import sys

import numpy as np
from torch import Tensor

import gpu
from labelled_positions import LabelledPositions
from losses import QUIET_WEIGHTS, difficulty, output_losses, total
from network import Network
from positions import boards_in_batch, choose_side
from teacher import Labelled, Teacher, ask
from trainer import Lesson, Trainer


def train_on_gpu(student: Network, teachers: list[Teacher], options: argparse.Namespace) -> None:
    trainer, random = Trainer(student, options.rate, options.out, cores=1), np.random.default_rng()
    positions = LabelledPositions(options.positions, teachers, options.batch)
    for network in (student, *(teacher.network for teacher in teachers)):
        gpu.compile_layers(network)

    @gpu.with_cuda_graphs
    def study_batch(*fields: Tensor) -> Lesson:
        batch = Labelled(*fields)
        losses = output_losses(ask(student, batch.boards()), batch)
        gradient = trainer.optimiser.gradient(total(losses, QUIET_WEIGHTS))
        return Lesson(gradient, {name: values.detach() for name, values in losses.items()})

    def draw_and_study(side: int) -> Lesson:
        size = positions.sizes[side]
        slots, batch = size.sample(boards_in_batch(options.batch, side), symmetry=int(random.integers(8)))
        lesson = study_batch(*batch)
        size.errors[slots] = difficulty(lesson.losses)
        return lesson

    def study(_pace: float) -> list[Lesson]:
        return [draw_and_study(choose_side(positions.counts(), random)) for _ in range(gpu.BATCHES_A_STEP)]

    # Compiling is done before the clock starts.
    positions.label_new()
    for side in sorted(positions.sizes, reverse=True):
        draw_and_study(side)
    with gpu.sole_use():
        trainer.train(options.minutes, study, after_round=positions.label_new)
    print(f"{sum(positions.counts().values())} positions were labelled", file=sys.stderr)

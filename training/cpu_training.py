"""Training on a CPU. Positions are few, so each is labelled as it is drawn, and teaches the teacher's trunk too."""

import argparse
from itertools import repeat

import numpy as np

from losses import TrunkLoss, difficulty, output_losses, total, weights_at
from network import Network
from positions import Positions, boards_in_batch, choose_side
from teacher import REPEATED, Replay, Teacher, ask, label_together
from trainer import Lesson, Trainer

# Repeated positions come from so many of the latest batches.
REPLAY_BATCHES = 150
# A position that has been repeated waits behind those that have not.
AFTER_REPEATING = 0.2
# The trunk's weight falls with the learning rate, so that in the end the student spends itself on its outputs.
TRUNK_WEIGHT = 40.0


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
        fresh = label_together(self.teachers, boards, with_trunk=True)
        if side not in self.replays:
            self.replays[side] = Replay(fresh, REPLAY_BATCHES)
        slots, batch = self.replays[side].mix(fresh, repeats)
        opinion = ask(self.trainer.network, batch.boards())
        losses = output_losses(opinion, batch)
        loss = total(losses, weights_at(pace)) + TRUNK_WEIGHT * pace * self.trunk_loss(opinion, batch)
        errors = difficulty(losses).detach()
        errors[count - repeats :] *= AFTER_REPEATING
        self.replays[side].errors[slots] = errors
        unseen = {name: values.detach()[: count - repeats] for name, values in losses.items()}
        return Lesson(self.trainer.optimiser.gradient(loss), unseen)


def train_on_cpu(student: Network, teachers: list[Teacher], options: argparse.Namespace) -> None:
    positions = Positions(options.positions)
    example = teachers[0].label(positions.sample(max(positions.counts), 64, np.random.default_rng()))
    trunk_loss = TrunkLoss(student.channels, example)
    trainer = Trainer(student, options.rate, options.out, options.cores, trunk_loss)
    workers = [Worker(teachers, trainer, trunk_loss, options.batch) for _ in range(options.cores)]

    def study(pace: float) -> list[Lesson]:
        return list(trainer.threads.map(Worker.study, workers, repeat(positions), repeat(pace)))

    trainer.train(options.minutes, study, after_round=positions.find_files)

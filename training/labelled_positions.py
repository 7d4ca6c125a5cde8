"""Every position of a folder with its labels, in a GPU's memory. A large teacher then labels each only once."""

from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from positions import DEVICE, boards_in_batch, layout, position_files, to_boards, turned_points
from teacher import REPEATED, Labelled, Teacher, label_together

# The harder positions of a batch are chosen from so many times as many.
CANDIDATES = 8
# Until the student has seen a position, it counts as a hard one.
UNSEEN_ERROR = 1.0


class OneSize:
    """The positions of one size, with how wrong the student last was about each."""

    def __init__(self, side: int) -> None:
        self.labels: list[Tensor] = []
        self.errors = torch.empty(0, device=DEVICE)
        self.symmetries = [torch.from_numpy(turned_points(side, symmetry)).to(DEVICE) for symmetry in range(8)]

    def add(self, batches: list[Labelled]) -> None:
        parts = [self.labels, *batches] if self.labels else batches
        self.labels = [torch.cat(field) for field in zip(*parts, strict=True)]
        unseen = len(self.labels[0]) - len(self.errors)
        self.errors = torch.nn.functional.pad(self.errors, (0, unseen), value=UNSEEN_ERROR)

    def sample(self, count: int, symmetry: int) -> tuple[Tensor, Labelled]:
        """Some positions and their slots. A share are the likelier the harder they are."""
        hard, points = int(count * REPEATED), self.symmetries[symmetry]
        drawn = torch.randint(len(self.errors), (count - hard + CANDIDATES * hard,), device=DEVICE)
        plain, candidates = drawn[: count - hard], drawn[count - hard :]
        picks = torch.multinomial(self.errors[candidates].nan_to_num(0, 0, 0).clamp(1e-3), hard, replacement=True)
        slots = torch.cat([plain, candidates[picks]])
        batch = Labelled(*(field[slots] for field in self.labels))
        return slots, batch._replace(
            words=batch.words.flatten(1)[:, points[:-1]].view(batch.words.shape),
            policy=batch.policy[:, points].float(),
            ownership=batch.ownership[:, points[:-1]].float(),
        )


class LabelledPositions:
    def __init__(self, folder: Path, teachers: list[Teacher], batch: int) -> None:
        self.folder, self.teachers, self.batch = folder, teachers, batch
        self.sizes: dict[int, OneSize] = {}
        self.bytes_read: Counter[Path] = Counter()

    def label_new(self) -> None:
        """Takes in whatever has been written to the folder since the last call."""
        new = defaultdict(list)
        for side, path in position_files(self.folder):
            if len(rows := np.fromfile(path, layout(side), offset=self.bytes_read[path])):
                self.bytes_read[path] += rows.nbytes
                new[side].append(rows)
        for side, files in sorted(new.items(), reverse=True):
            rows, at_once, batches = np.concatenate(files), boards_in_batch(self.batch, side), []
            for first in range(0, len(rows), at_once):
                # A short batch is filled up, since every new shape costs a GPU some planning.
                boards = to_boards(rows.take(range(first, first + at_once), mode="wrap"), 0)
                labels = label_together(self.teachers, boards, with_trunk=False)
                labels = labels._replace(policy=labels.policy.half(), ownership=labels.ownership.half())
                batches.append(Labelled(*(field[: len(rows) - first] for field in labels)))
            if side not in self.sizes:
                self.sizes[side] = OneSize(side)
            self.sizes[side].add(batches)

    def counts(self) -> dict[int, int]:
        return {side: len(size.errors) for side, size in self.sizes.items()}

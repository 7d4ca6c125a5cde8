"""Positions with the move that a person played, and what a human-style net is told of the players."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from network import METADATA, Network
from positions import DEVICE, Boards, Positions, boards_in_batch, choose_side, layout, to_boards, turned_points
from teacher import IMPOSSIBLE

# Where KataGo's metadata has the mover's rank, the opponent's, and the board's area.
RANKS, RANK_SLOTS, AREA = 6, 34, 86
USED_METADATA = [*range(RANKS, RANKS + 2 * RANK_SLOTS), AREA]


class Moves(NamedTuple):
    """Positions of one size, each with the index of the move that was played, and both rank numbers."""

    boards: Boards
    played: Tensor
    ranks: Tensor

    def metadata(self) -> Tensor:
        values = torch.zeros(len(self.ranks), METADATA, device=DEVICE)
        filled = torch.arange(RANK_SLOTS, device=DEVICE) < self.ranks[..., None]
        values[:, RANKS : RANKS + 2 * RANK_SLOTS] = filled.flatten(1)
        values[:, AREA].fill_(math.log(self.boards.words.shape[1] / 19))
        return values

    def logits(self, network: Network) -> Tensor:
        policy: Tensor = network(self.boards.planes(), self.boards.globals, self.metadata()).policy
        return policy.masked_fill(self.boards.impossible_moves(), IMPOSSIBLE)


def to_moves(rows: NDArray[Any], symmetry: int) -> Moves:
    played = turned_points(rows["words"].shape[1], symmetry).argsort()[rows["played"]]
    labels = (torch.from_numpy(array.astype(np.int64)).to(DEVICE) for array in (played, rows["ranks"]))
    return Moves(to_boards(rows, symmetry), *labels)


def layout_with_move(side: int) -> np.dtype[np.void]:
    return np.dtype([*layout(side).descr, ("played", "<i4"), ("ranks", "<i4", 2)])


class PeopleMoves:
    """The files in a folder that `positions moves` has written."""

    def __init__(self, folder: Path) -> None:
        self.positions = Positions(folder, layout_with_move)

    def sample(self, batch: int, random: np.random.Generator) -> Moves:
        """Moves on one size and in one symmetry, as much work as `batch` boards of 19×19."""
        side = choose_side(self.positions.counts, random)
        return to_moves(self.positions.rows(side, boards_in_batch(batch, side), random), int(random.integers(8)))

    def in_order(self, side: int, at_once: int) -> Iterator[Moves]:
        for file in self.positions.files[side]:
            yield from (to_moves(file[first : first + at_once], 0) for first in range(0, len(file), at_once))

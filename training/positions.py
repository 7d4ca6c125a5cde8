"""The positions that the engine's `positions` example writes."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

PLANES, GLOBALS = 22, 19
SUPERKO, TERRITORY = 6, 9
ON_GPU = torch.cuda.is_available()
DEVICE = torch.device("cuda" if ON_GPU else "cpu")


class Boards(NamedTuple):
    """Positions of one size."""

    # A word for each point, whose bit n is plane n. The sign bit marks a legal move.
    words: Tensor
    globals: Tensor

    def planes(self) -> Tensor:
        return (self.words[..., None] >> torch.arange(PLANES, dtype=torch.int32, device=DEVICE) & 1).float()

    def impossible_moves(self) -> Tensor:
        return torch.nn.functional.pad(self.words.flatten(1) >= 0, (0, 1))

    def impossible_outcomes(self) -> Tensor:
        """With superko and area counting, no game is void."""
        never_void = (self.globals[:, SUPERKO] > 0) & (self.globals[:, TERRITORY] == 0)
        return torch.nn.functional.pad(never_void[:, None], (2, 0))


def layout(side: int) -> np.dtype[np.void]:
    return np.dtype([("words", "<i4", (side, side)), ("globals", "<f4", GLOBALS)])


def turn(boards: NDArray[Any], symmetry: int) -> NDArray[Any]:
    rotated = np.rot90(boards, symmetry % 4, (1, 2))
    return rotated[:, ::-1] if symmetry >= 4 else rotated


def turned_points(side: int, symmetry: int) -> NDArray[np.int64]:
    """For each move on a turned board, passing last, the move that it was before."""
    return np.append(turn(np.arange(side * side).reshape(1, side, side), symmetry), side * side)


def to_boards(rows: NDArray[Any], symmetry: int) -> Boards:
    arrays = (turn(rows["words"], symmetry), rows["globals"])
    return Boards(*(torch.from_numpy(array.copy()).to(DEVICE) for array in arrays))


def position_files(folder: Path) -> list[tuple[int, Path]]:
    """Each with the side of its board."""
    if not (paths := sorted(folder.glob("*.positions"))):
        raise FileNotFoundError(f"there are no positions in {folder}")
    return [(int(path.name.split("-")[0]), path) for path in paths]


def boards_in_batch(batch: int, side: int) -> int:
    """As many as take about the time of `batch` boards of 19×19."""
    return max(1, batch * 20**2 // (side + 1) ** 2)


def choose_side(counts: dict[int, int], random: np.random.Generator) -> int:
    """For batches of equal area, this makes every position as likely as any other."""
    work = np.array([count * side * side for side, count in counts.items()])
    return int(random.choice(list(counts), p=work / work.sum()))


class Positions:
    """The files in a folder."""

    def __init__(self, folder: Path, layout: Callable[[int], np.dtype[np.void]] = layout) -> None:
        self.folder, self.layout = folder, layout
        self.find_files()

    def find_files(self) -> None:
        """The folder may be filled while a run goes on."""
        self.files: dict[int, list[NDArray[Any]]] = {}
        for side, path in position_files(self.folder):
            if count := path.stat().st_size // self.layout(side).itemsize:
                self.files.setdefault(side, []).append(np.memmap(path, self.layout(side), "r", shape=count))
        self.counts = {side: sum(map(len, files)) for side, files in self.files.items()}

    def rows(self, side: int, count: int, random: np.random.Generator) -> NDArray[Any]:
        files = self.files[side]
        shares = random.multinomial(count, [len(file) / self.counts[side] for file in files])
        return np.concatenate([file[random.integers(len(file), size=n)] for file, n in zip(files, shares, strict=True)])

    def sample(self, side: int, count: int, random: np.random.Generator) -> Boards:
        return to_boards(self.rows(side, count, random), symmetry=int(random.integers(8)))

    def in_order(self, at_once: int) -> Iterator[Boards]:
        for file in (file for files in self.files.values() for file in files):
            yield from (to_boards(file[first : first + at_once], 0) for first in range(0, len(file), at_once))

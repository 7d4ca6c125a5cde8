"""Batches of the labelled positions that the engine's `label` example writes."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from network import GLOBALS, PLANES


class Batch(NamedTuple):
    """Positions of one size, with the teacher's opinion for the side to move."""

    planes: Tensor
    globals: Tensor
    outcome: Tensor
    # The score's mean and deviation, and the lead, in points.
    scores: Tensor
    # Negative where a move is illegal; passing comes last.
    policy: Tensor
    ownership: Tensor


def layout(side: int) -> np.dtype[np.void]:
    return np.dtype(
        [
            ("planes", "<u4", (side, side)),
            ("globals", "<f4", GLOBALS),
            ("outcome", "<f4", 3),
            ("scores", "<f4", 3),
            ("policy", "<f4", (side, side)),
            ("pass", "<f4", (1,)),
            ("ownership", "i1", (side, side)),
        ]
    )


class Positions:
    """The files in a folder as they are now. More may be appended meanwhile."""

    def __init__(self, folder: Path) -> None:
        self.files: dict[int, list[NDArray[Any]]] = {}
        for path in sorted(folder.glob("*.positions")):
            side = int(path.name.split("-")[0])
            if count := path.stat().st_size // layout(side).itemsize:
                self.files.setdefault(side, []).append(np.memmap(path, layout(side), "r", shape=count))
        if not self.files:
            raise FileNotFoundError(f"there are no labelled positions in {folder}")
        self.counts = {side: sum(map(len, files)) for side, files in self.files.items()}

    def sample(self, points: int, random: np.random.Generator) -> Batch:
        """About `points` board points of one size, turned one way. Every position is as likely as any other."""
        work = np.array([count * side * side for side, count in self.counts.items()])
        side = int(random.choice(list(self.counts), p=work / work.sum()))
        files = self.files[side]
        shares = random.multinomial(points // side**2, [len(file) / self.counts[side] for file in files])
        rows = np.concatenate([file[random.integers(len(file), size=n)] for file, n in zip(files, shares, strict=True)])
        return to_batch(rows, symmetry=int(random.integers(8)))


def to_batch(rows: NDArray[Any], symmetry: int) -> Batch:
    def turned(field: str) -> NDArray[Any]:
        boards = np.rot90(rows[field], symmetry % 4, (1, 2))
        return np.ascontiguousarray(boards[:, ::-1] if symmetry >= 4 else boards)

    def floats(values: NDArray[Any]) -> Tensor:
        return torch.from_numpy(values.astype(np.float32))

    bits = np.unpackbits(turned("planes")[..., None].view(np.uint8), axis=-1, count=PLANES, bitorder="little")
    return Batch(
        planes=floats(bits).permute(0, 3, 1, 2),
        globals=floats(rows["globals"]),
        outcome=floats(rows["outcome"]),
        scores=floats(rows["scores"]),
        policy=torch.cat([floats(turned("policy")).flatten(1), floats(rows["pass"])], 1),
        ownership=floats(turned("ownership")).flatten(1) / 127,
    )

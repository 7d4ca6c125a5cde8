"""How often a human-style net's likeliest move is the person's: measure_human.py MOVES NET"""

import sys
from pathlib import Path

import torch

from model_file import ModelFile
from network import Network
from people_moves import PeopleMoves
from positions import DEVICE

# Each band's strongest and weakest rank number.
BANDS = {
    "25k-21k": (30, 34),
    "20k-16k": (25, 29),
    "15k-11k": (20, 24),
    "10k-6k": (15, 19),
    "5k-1k": (10, 14),
    "1d-3d": (7, 9),
    "4d-9d": (1, 6),
}


@torch.no_grad()
def main() -> None:
    moves, network = PeopleMoves(Path(sys.argv[1])), Network(ModelFile.open(Path(sys.argv[2]))).to(DEVICE)
    for side in moves.positions.files:
        batches = [(it.logits(network).argmax(1) == it.played, it.ranks[:, 0]) for it in moves.in_order(side, 64)]
        is_right, ranks = (torch.cat(column) for column in zip(*batches, strict=True))
        for name, (strongest, weakest) in BANDS.items():
            band = is_right[(ranks >= strongest) & (ranks <= weakest)]
            print(f"{side}×{side} {name}: {band.float().mean():.1%} of {len(band)}")


if __name__ == "__main__":
    main()

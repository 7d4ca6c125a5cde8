"""How far some nets are from a teacher, on every position in a folder."""

import argparse
from pathlib import Path

import torch

from losses import divergence
from network import Network
from positions import Positions
from teacher import Labelled, Teacher, ask


def label_all(teacher: Teacher, folder: Path) -> list[Labelled]:
    return [teacher.label(boards, with_trunk=False) for boards in Positions(folder).in_order(at_once=16)]


@torch.no_grad()
def describe(network: Network, labels: list[Labelled]) -> str:
    rows = []
    for wanted in labels:
        found = ask(network, wanted.boards())
        policy, lead = divergence(found.policy, wanted.policy), (found.scores - wanted.scores)[:, 2].abs()
        same = found.policy.argmax(1) == wanted.policy.argmax(1)
        rows.append(torch.stack([policy, lead, same, divergence(found.outcome, wanted.outcome)], 1))
    kl, error, agreed, outcome = torch.cat(rows).mean(0).tolist()
    return f"policy KL {kl:.3f}, lead off by {error:.2f}, same first choice {agreed:.1%}, outcome KL {outcome:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=Path)
    parser.add_argument("teacher", type=Path)
    parser.add_argument("nets", type=Path, nargs="+")
    options = parser.parse_args()
    labels = label_all(Teacher(options.teacher), options.positions)
    print(f"{sum(len(batch.words) for batch in labels)} positions")
    for path in options.nets:
        print(f"{path.name}: {describe(Teacher(path).network, labels)}")


if __name__ == "__main__":
    main()

"""Labels positions as they are needed, and keeps recent ones so that the hardest can be taught again."""

import math
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from model_file import ModelFile
from network import Network, Opinion
from positions import DEVICE, Boards

# The trunk is compared at one point in this many. That says nearly as much as all, for a fraction of the work.
TRUNK_STRIDE = 3
IMPOSSIBLE = -1e4
# The share of a batch that is earlier positions which the student got wrong.
REPEATED = 0.25
# The share of a label that comes from a second teacher.
SECOND_SHARE = 0.3


class Labelled(NamedTuple):
    """Positions with a net's opinion of them, as in `Opinion`."""

    words: Tensor
    globals: Tensor
    policy: Tensor
    outcome: Tensor
    scores: Tensor
    ownership: Tensor
    # [board, depth, point, channel].
    trunk: Tensor

    def boards(self) -> Boards:
        return Boards(self.words, self.globals)


def ask(network: Network, boards: Boards) -> Opinion:
    opinion: Opinion = network(boards.planes(), boards.globals)
    return opinion._replace(
        policy=opinion.policy.masked_fill(boards.impossible_moves(), IMPOSSIBLE),
        outcome=opinion.outcome.masked_fill(boards.impossible_outcomes(), IMPOSSIBLE),
        trunk=[stream[:, ::TRUNK_STRIDE] for stream in opinion.trunk],
    )


class Teacher:
    def __init__(self, path: Path) -> None:
        self.network = Network(ModelFile.open(path)).to(DEVICE)

    @torch.no_grad()
    def label(self, boards: Boards, with_trunk: bool = True) -> Labelled:
        policy, outcome, scores, ownership, streams = ask(self.network, boards)
        trunk = torch.stack(streams, 1).bfloat16() if with_trunk else scores.new_empty(len(scores), 0)
        return Labelled(*boards, policy, outcome, scores, ownership, trunk)


def label_together(teachers: list[Teacher], boards: Boards, with_trunk: bool) -> Labelled:
    """The labels of one teacher or two. The trunk is the first one's."""
    first = teachers[0].label(boards, with_trunk)
    return blend(first, teachers[1].label(boards, with_trunk=False)) if len(teachers) > 1 else first


def blend(first: Labelled, second: Labelled) -> Labelled:
    """The weighted mean of two teachers' labels."""

    def mean_chances(a: Tensor, b: Tensor) -> Tensor:
        return torch.logaddexp(a.log_softmax(1) + math.log(1 - SECOND_SHARE), b.log_softmax(1) + math.log(SECOND_SHARE))

    return first._replace(
        policy=mean_chances(first.policy, second.policy),
        outcome=mean_chances(first.outcome, second.outcome),
        scores=first.scores.lerp(second.scores, SECOND_SHARE),
        ownership=first.ownership.lerp(second.ownership, SECOND_SHARE),
    )


class Replay:
    """The latest labelled positions of one size, with how wrong the student was about each."""

    def __init__(self, example: Labelled, batches: int) -> None:
        self.slots = Labelled(*(field.new_empty(batches * len(field), *field.shape[1:]) for field in example))
        self.errors = torch.zeros(len(self.slots.words), device=DEVICE)
        self.next = 0

    def mix(self, fresh: Labelled, repeats: int) -> tuple[Tensor, Labelled]:
        """Keeps `fresh`, and returns it with some earlier positions, the harder the likelier, and their slots."""
        chosen = torch.arange(self.next, self.next + len(fresh.words), device=DEVICE)
        self.next = (self.next + len(chosen)) % len(self.errors)
        for slots, field in zip(self.slots, fresh, strict=True):
            slots[chosen] = field
        self.errors[chosen] = 0
        # Repeating a position at once would teach little.
        if repeats and self.errors.count_nonzero() >= 8 * repeats:
            chosen = torch.cat([chosen, torch.multinomial(self.errors, repeats)])
        return chosen, Labelled(*(slots[chosen] for slots in self.slots))

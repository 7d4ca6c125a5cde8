"""How far a student's opinion is from its teacher's."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from network import DEPTHS, Opinion
from teacher import Labelled

# The teacher's order among unlikely moves says much about a position, but barely shows in its policy.
SOFT_TEMPERATURE = 3.0
# The outcome and the score are one number a position, so their gradients are noisy. They can weigh more where a large
# batch or a low learning rate averages the noise away.
NOISY_WEIGHTS = {"policy": 1.0, "soft": 6.0, "outcome": 0.25, "ownership": 15.0, "score": 0.5}
QUIET_WEIGHTS = {"policy": 1.0, "soft": 3.0, "outcome": 1.0, "ownership": 15.0, "score": 2.0}


def weights_at(pace: float) -> dict[str, float]:
    """For a small batch, at this share of the full learning rate."""
    return {name: pace * NOISY_WEIGHTS[name] + (1 - pace) * QUIET_WEIGHTS[name] for name in NOISY_WEIGHTS}


def divergence(logits: Tensor, wanted: Tensor) -> Tensor:
    """For each position, the Kullback-Leibler divergence between two rows of logits."""
    return (wanted.softmax(1) * (wanted.log_softmax(1) - logits.log_softmax(1))).sum(1)


def output_losses(found: Opinion, wanted: Labelled) -> dict[str, Tensor]:
    """Each is one number a position."""
    side = wanted.words.shape[1]
    owned = (2 * wanted.ownership).sigmoid()
    certainty = torch.xlogy(owned, owned) + torch.xlogy(1 - owned, 1 - owned)
    ownership = functional.binary_cross_entropy_with_logits(2 * found.ownership, owned, reduction="none") + certainty
    scores = functional.smooth_l1_loss(found.scores / side, wanted.scores / side, reduction="none", beta=0.1)
    return {
        "policy": divergence(found.policy, wanted.policy),
        "soft": divergence(found.policy / SOFT_TEMPERATURE, wanted.policy / SOFT_TEMPERATURE),
        "outcome": divergence(found.outcome, wanted.outcome),
        "ownership": ownership.mean(1),
        "score": scores.mean(1),
    }


def total(losses: dict[str, Tensor], weights: dict[str, float]) -> Tensor:
    return torch.stack([weights[name] * loss.mean() for name, loss in losses.items()]).sum()


def difficulty(losses: dict[str, Tensor]) -> Tensor:
    """How wrong the student was about each position."""
    return losses["policy"] + losses["outcome"] + losses["score"]


class TrunkLoss(nn.Module):
    """Has the student's trunk predict the teacher's, at a few depths, through matrices that only training uses.

    A position then teaches a hundred numbers a point where the outputs teach two, and the early blocks learn directly.
    """

    mean: Tensor
    spread: Tensor

    def __init__(self, channels: int, example: Labelled) -> None:
        super().__init__()
        variance, mean = torch.var_mean(example.trunk.float(), (0, 2), keepdim=True)
        self.register_buffer("mean", mean)
        # A channel that hardly varies is not blown up to count like the others.
        self.register_buffer("spread", (variance + 0.1 * variance.mean(3, True)).sqrt())
        # They start at zero, so that a trained student is not disturbed while they learn.
        self.matrices = nn.ParameterList(torch.zeros(channels, mean.shape[3]) for _ in DEPTHS)
        self.biases = nn.ParameterList(torch.zeros(mean.shape[3]) for _ in DEPTHS)

    def forward(self, found: Opinion, wanted: Labelled) -> Tensor:
        standard = wanted.trunk.float().sub_(self.mean).div_(self.spread).unbind(1)
        parts = zip(found.trunk, self.matrices, self.biases, standard, strict=True)
        errors = [functional.mse_loss(functional.linear(x.float(), m.T, b), goal) for x, m, b, goal in parts]
        return torch.stack(errors).mean()

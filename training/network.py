"""Any of KataGo's models, in PyTorch. Both the teacher and the student are one."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from layers import Convolution, Matrix, Norm, everywhere, norm_and_convolve, pool, read_activation, read_bias
from model_file import ModelFile
from transformer import Attention, FeedForward, RmsTip

# The trunk is shown after these shares of its blocks. The last is the tip, which the heads read.
DEPTHS = (0.2, 0.4, 0.6, 0.8, 1.0)
# What a human-style net is told of the players and the game is this many numbers.
METADATA = 192


class Opinion(NamedTuple):
    """What a net says of some positions, for the side to move."""

    # Logits, with passing last.
    policy: Tensor
    # Logits of a win, a loss and no result.
    outcome: Tensor
    # The score's mean and deviation, and the lead, in points.
    scores: Tensor
    # Before tanh.
    ownership: Tensor
    # The trunk at each of DEPTHS, as [board, point, channel].
    trunk: list[Tensor]


class OrdinaryBlock(nn.Module):
    def __init__(self, file: ModelFile) -> None:
        super().__init__()
        self.norm, self.first, self.middle, self.second = Norm(file), Convolution(file), Norm(file), Convolution(file)

    def forward(self, x: Tensor) -> Tensor:
        return norm_and_convolve(norm_and_convolve(x, self.norm, self.first.weight), self.middle, self.second.weight, x)


class PooledConvolution(nn.Module):
    """A convolution, biased by what a second one finds on the whole board."""

    def __init__(self, file: ModelFile) -> None:
        super().__init__()
        self.regular, self.pooled, self.norm, self.to_bias = (
            Convolution(file),
            Convolution(file),
            Norm(file),
            Matrix(file),
        )

    def weight(self) -> Tensor:
        return torch.cat([self.regular.weight, self.pooled.weight], 3)

    def forward(self, both: Tensor) -> tuple[Tensor, Tensor]:
        """From the convolution by `weight`, gives the biased outputs and the summary of the board."""
        regular, pooled = torch.split(both, [self.regular.weight.shape[3], self.pooled.weight.shape[3]], 3)
        summary = pool(self.norm(pooled))
        return regular + everywhere(self.to_bias(summary)), summary


class PooledBlock(nn.Module):
    def __init__(self, file: ModelFile) -> None:
        super().__init__()
        self.norm, self.first = Norm(file), PooledConvolution(file)
        self.middle, self.second = Norm(file), Convolution(file)

    def forward(self, x: Tensor) -> Tensor:
        inner, _summary = self.first(norm_and_convolve(x, self.norm, self.first.weight()))
        return norm_and_convolve(inner, self.middle, self.second.weight, x)


class NestedBlock(nn.Module):
    def __init__(self, file: ModelFile) -> None:
        super().__init__()
        count = file.integer()
        self.norm, self.first = Norm(file), Convolution(file)
        self.blocks = nn.Sequential(*read_blocks(file, count))
        self.middle, self.second = Norm(file), Convolution(file)

    def forward(self, x: Tensor) -> Tensor:
        inner = self.blocks(norm_and_convolve(x, self.norm, self.first.weight))
        return norm_and_convolve(inner, self.middle, self.second.weight, x)


def read_blocks(file: ModelFile, count: int) -> list[nn.Module]:
    kinds = {
        "ordinary_block": OrdinaryBlock,
        "gpool_block": PooledBlock,
        "nested_bottleneck_block": NestedBlock,
        "transformer_attention_block": Attention,
        "transformer_ffn_block": FeedForward,
    }
    blocks: list[nn.Module] = []
    for _ in range(count):
        kind, _name = file.word(), file.word()
        blocks.append(kinds[kind](file))
    return blocks


class Dense(nn.Module):
    def __init__(self, file: ModelFile, is_activated: bool) -> None:
        super().__init__()
        self.matrix, self.bias = Matrix(file), read_bias(file)
        self.activation = read_activation(file) if is_activated else torch.clone

    def forward(self, x: Tensor) -> Tensor:
        return self.activation(self.matrix(x) + self.bias)


def read_encoder(file: ModelFile) -> nn.Sequential:
    """What turns a human-style net's metadata into a bias of its trunk."""
    file.skip(2)
    return nn.Sequential(Dense(file, True), Dense(file, True), Matrix(file))


class Heads(nn.Module):
    """All that follows the trunk's last block."""

    multipliers: Tensor

    def __init__(self, file: ModelFile, has_rms_tip: bool, multipliers: list[float]) -> None:
        super().__init__()
        self.register_buffer("multipliers", torch.tensor(multipliers))
        self.tip = RmsTip(file) if has_rms_tip else Norm(file)

        file.skip(5 if file.version >= 17 else 1)
        self.policy, self.policy_norm, self.moves = PooledConvolution(file), Norm(file), Convolution(file)
        self.passing = nn.Sequential(*([Dense(file, True)] if file.version >= 15 else []), Matrix(file))

        file.skip(4 if file.version >= 17 else 1)
        self.value, self.value_norm, self.hidden = Convolution(file), Norm(file), Dense(file, True)
        self.outcome, self.scores, self.ownership = Dense(file, False), Dense(file, False), Convolution(file)

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        """The tip, and then the outputs in the order of `Opinion`."""
        tip = self.tip(x.float())
        moves, summary = self.policy(tip @ self.policy.weight()[0, 0])
        policy = torch.cat([self.moves(self.policy_norm(moves))[..., 0].flatten(1), self.passing(summary)[:, :1]], 1)
        value = self.value_norm(self.value(tip))
        hidden = self.hidden(pool(value, for_value=True))
        mean, deviation, lead, *_ = self.scores(hidden).unbind(1)
        scores = torch.stack([mean, functional.softplus(deviation), lead], 1) * self.multipliers
        return tip, policy, self.outcome(hidden), scores, self.ownership(value).flatten(1)


class Network(nn.Module):
    def __init__(self, file: ModelFile) -> None:
        super().__init__()
        self.file, is_recent = file, file.version >= 15
        file.skip(2)
        multipliers = [float(file.word()) for _ in range(7)][1:4] if file.version >= 13 else [20.0] * 3
        has_encoder, *flags = file.integers(8) if is_recent else [0]
        if any(flags):
            raise ValueError(f"{file.name} needs inputs that the training positions lack")

        file.skip(1)
        count, self.channels, *_widths = file.integers(6)
        has_rms_tip = is_recent and file.integers(6)[0] != 0
        self.stem, self.globals = Convolution(file), Matrix(file)
        self.encoder = read_encoder(file) if has_encoder else None
        self.blocks = nn.ModuleList(read_blocks(file, count))
        self.heads = Heads(file, has_rms_tip, multipliers)

    def forward(self, planes: Tensor, globals_: Tensor, metadata: Tensor | None = None) -> Opinion:
        bias = self.globals(globals_)
        if self.encoder is not None:
            if metadata is None:
                raise ValueError(f"{self.file.name} is a human-style net, and these positions have no ranks")
            bias = bias + self.encoder(metadata)
        # The heads keep 32 bits, since a lead of 100 points in bfloat16 moves in steps of half a point.
        with torch.autocast("cuda", torch.bfloat16, enabled=planes.is_cuda, cache_enabled=False):
            x = self.stem(planes)
            x = x + everywhere(bias).to(x.dtype)
            streams = [x := block(x) for block in self.blocks]
        streams[-1], policy, outcome, scores, ownership = self.heads(x)
        trunk = [streams[max(0, round(depth * len(streams)) - 1)].flatten(1, 2) for depth in DEPTHS]
        return Opinion(policy, outcome, scores, ownership, trunk)

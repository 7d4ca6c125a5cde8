"""Writes small nets with random weights, in any version of KataGo's format.

A trained net can hide a wrong input or a misread layer; a random one can't.

    python random_net.py VERSION KIND OUT.bin.gz
"""

import gzip
import math
import random
import struct
import sys
from pathlib import Path

KINDS = ("plain", "nested", "human", "transformer", "transformer-wide", "transformer-spatial")
# Awkward on purpose: none is a whole number of vectors.
TRUNK, INNER, POOLED, HEAD = 20, 12, 6, 8


class Writer:
    """The records of one model file."""

    def __init__(self, version: int, kind: str) -> None:
        self.version = version
        self.kind = kind
        self.random = random.Random(f"{version} {kind}")
        self.data = bytearray()

    def words(self, *words: object) -> None:
        self.data += "".join(f"{word}\n" for word in words).encode()

    def name(self) -> str:
        return f"layer{len(self.data)}"

    def array(self, length: int, spread: float, centre: float = 0.0) -> None:
        values = (centre + spread * self.random.uniform(-1, 1) for _ in range(length))
        self.data += b"@BIN@" + struct.pack(f"<{length}f", *values) + b"\n"

    def conv(self, side: int, inputs: int, outputs: int) -> None:
        self.words(self.name(), side, side, inputs, outputs, 1, 1)
        self.array(side * side * inputs * outputs, 1.8 / side / math.sqrt(inputs))

    def mat(self, inputs: int, outputs: int, gain: float = 1.8) -> None:
        self.words(self.name(), inputs, outputs)
        self.array(inputs * outputs, gain / math.sqrt(inputs))

    def bias(self, channels: int) -> None:
        self.words(self.name(), channels)
        self.array(channels, 0.3)

    def act(self) -> None:
        self.words(self.name())
        if self.kind.startswith("transformer-"):
            # The one activation that KataGo's OpenCL build takes in every place.
            self.words("ACTIVATION_SILU")
        elif self.version >= 11:
            newer = ["SILU"] if self.kind.startswith("transformer") else []
            self.words("ACTIVATION_" + self.random.choice(["RELU", "MISH", "MISH", "IDENTITY", *newer]))

    def norm_act(self, channels: int) -> None:
        has_scale, has_bias = self.random.randrange(2), self.random.randrange(2)
        self.words(self.name(), channels, 0.001, has_scale, has_bias)
        for centre in [0.0, 1.0] + [1.0] * has_scale + [0.0] * has_bias:
            self.array(channels, 0.3, centre)
        self.act()

    def rms(self, channels: int) -> None:
        self.words(self.name(), channels, 0.0001)
        self.array(channels, 0.3, 1.0)

    def pooled_norm(self, regular: int) -> None:
        self.norm_act(POOLED)
        self.mat(3 * POOLED, regular, 0.5)
        self.norm_act(regular)

    def residual(self, channels: int, pooled: bool, side: int = 3) -> None:
        self.words("gpool_block" if pooled else "ordinary_block", self.name())
        self.norm_act(channels)
        self.conv(side, channels, INNER)
        if pooled:
            self.conv(3, channels, POOLED)
            self.pooled_norm(INNER)
        else:
            self.norm_act(INNER)
        self.conv(3, INNER, channels)

    def transformer(self, channels: int, learned: bool) -> None:
        # KataGo's OpenCL build takes one size of head to a net, so only the plain kind mixes them.
        wide = learned if self.kind == "transformer" else self.kind == "transformer-wide"
        heads, key_heads, key, value = (2, 2, 32, 32) if wide else (4, 2, 8, 4)
        self.words("transformer_attention_block", self.name(), heads, key_heads, key, value, 1, int(learned))
        self.rms(channels)
        for outputs in (heads * key, key_heads * key, key_heads * value):
            self.mat(channels, outputs, 2.5)
        self.mat(heads * value, channels)
        if learned:
            self.words(self.name(), key_heads, key // 2, 2)
            self.array(key_heads * key, 0.7)
        else:
            self.words(self.name(), 100.0)
        self.words("transformer_ffn_block", self.name(), channels, 24, 1)
        self.rms(channels)
        self.mat(channels, 24)
        self.mat(channels, 24)
        self.mat(24, channels)

    def middle_block(self) -> None:
        if self.kind == "plain":
            self.residual(TRUNK, pooled=False, side=5)
            return
        transformer = self.kind.startswith("transformer")
        self.words("nested_bottleneck_block", self.name(), 4 if transformer else 2)
        self.norm_act(TRUNK)
        self.conv(1, TRUNK, 16)
        for variant in (False, True):
            (self.transformer if transformer else self.residual)(16, variant)
        self.norm_act(16)
        self.conv(1, 16, TRUNK)

    def header(self) -> None:
        self.words(f"random-{self.kind}-v{self.version}", self.version, 22, 19)
        if self.version >= 13:
            self.words(20, 4, 3, 5, 30, 0.3, 15)
        if self.version >= 15:
            self.words(int(self.kind == "human"), *[0] * 7)

    def trunk(self) -> None:
        transformer = self.kind.startswith("transformer")
        self.words("trunk", 3, TRUNK, 16, INNER, POOLED, POOLED)
        if self.version >= 15:
            self.words(int(transformer), *[0] * 5)
        self.conv(5 if self.kind == "plain" else 3, 22, TRUNK)
        self.mat(19, TRUNK)
        if self.kind == "human":
            self.words(self.name(), 192)
            for inputs in (192, HEAD):
                self.mat(inputs, HEAD, 3.0)
                self.bias(HEAD)
                self.act()
            self.mat(HEAD, TRUNK)
        self.residual(TRUNK, pooled=False)
        self.middle_block()
        self.residual(TRUNK, pooled=True)
        if transformer:
            self.words(self.name(), TRUNK, 0.0001, int(self.kind.endswith("spatial")), 0)
            self.array(TRUNK, 0.3, 1.0)
            self.array(TRUNK, 0.3)
            self.act()
        else:
            self.norm_act(TRUNK)

    def policy_head(self) -> None:
        outputs = 1 if self.version <= 11 else 4 if self.version == 16 else 2
        self.words("policy", *([outputs, 0, 0, 0] if self.version >= 17 else []))
        self.conv(1, TRUNK, HEAD)
        self.conv(1, TRUNK, POOLED)
        self.pooled_norm(HEAD)
        self.conv(1, HEAD, outputs)
        if self.version >= 15:
            self.mat(3 * POOLED, HEAD, 0.5)
            self.bias(HEAD)
            self.act()
        self.mat(HEAD if self.version >= 15 else 3 * POOLED, outputs, 0.5)

    def value_head(self) -> None:
        self.words("value", *([0, 0, 0] if self.version >= 17 else []))
        self.conv(1, TRUNK, HEAD)
        self.norm_act(HEAD)
        self.mat(3 * HEAD, INNER)
        self.bias(INNER)
        self.act()
        for outputs in (3, 4 if self.version == 8 else 6):
            self.mat(INNER, outputs, 1.0)
            self.bias(outputs)
        self.conv(1, HEAD, 1)


def write(version: int, kind: str, path: Path) -> None:
    writer = Writer(version, kind)
    writer.header()
    writer.trunk()
    writer.policy_head()
    writer.value_head()
    path.write_bytes(gzip.compress(bytes(writer.data), mtime=0))


if __name__ == "__main__":
    write(int(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))

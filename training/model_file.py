"""Writes a `Network` in KataGo's binary format, and reads one of ours back."""

import gzip
import io
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from network import Network

MARK = b"@BIN@"


def save(network: Network, path: Path) -> None:
    name = f"ponnuki-b{len(network.tower)}c{len(network.tip_shift)}"
    data = bytearray()
    for item in network.record(name):
        if isinstance(item, Tensor | list):
            # Half precision loses nothing that play can tell, and compresses by a third.
            data += MARK + torch.as_tensor(item).detach().half().float().numpy().astype("<f4").tobytes()
        else:
            data += str(item).encode()
        data += b"\n"
    partial = path.with_suffix(".partial")
    partial.write_bytes(gzip.compress(bytes(data), mtime=0))
    partial.replace(path)


@torch.no_grad()
def load(path: Path) -> Network:
    data = gzip.decompress(path.read_bytes())
    name, *_, blocks, channels, _rest = data.split(b"\n", 7)
    if not name.startswith(b"ponnuki-"):
        raise ValueError(f"{path} was not written by this trainer")
    network = Network(int(blocks), int(channels))
    source = io.BytesIO(data)
    for item in network.record(name.decode()):
        if isinstance(item, Tensor | list):
            length = item.numel() if isinstance(item, Tensor) else len(item)
            values = np.frombuffer(source.read(len(MARK) + 4 * length + 1)[len(MARK) : -1], "<f4")
            if isinstance(item, Tensor):
                item.copy_(torch.tensor(values).view(item.shape))
        elif source.readline().strip() != str(item).encode():
            raise ValueError(f"{path} has another shape than network.py describes, at {item}")
    return network

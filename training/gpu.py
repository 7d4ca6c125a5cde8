"""What keeps a GPU busy with nets as small as ours."""

import fcntl
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import torch
from torch import Tensor

from network import Network
from positions import ON_GPU
from trainer import Lesson

Study = Callable[..., Lesson]
# A batch has one size of board, so a GPU's step takes several.
BATCHES_A_STEP = 2


def compile_layers(network: Network) -> None:
    """Fuses the work between convolutions. Like blocks share their code, and so do all sizes of board."""
    if ON_GPU:
        torch.set_float32_matmul_precision("high")
        # cuDNN would build its attention again for every size of board.
        torch.backends.cuda.enable_cudnn_sdp(False)
        torch._dynamo.config.recompile_limit = 32
        for layer in (*network.blocks, network.heads):
            layer.compile(dynamic=True)


def with_cuda_graphs(study: Study) -> Study:
    """Records the kernels of `study` once for each shape of its tensors, and then starts them all with one call."""
    if not ON_GPU:
        return study
    graphs: dict[torch.Size, tuple[torch.cuda.CUDAGraph, list[Tensor], Lesson]] = {}
    memory, stream = torch.cuda.graph_pool_handle(), torch.cuda.Stream()  # type: ignore[no-untyped-call]

    def record(inputs: list[Tensor]) -> tuple[torch.cuda.CUDAGraph, list[Tensor], Lesson]:
        # A first call compiles and tunes, which can't be recorded.
        torch.cuda.synchronize()
        with torch.cuda.stream(stream):
            study(*inputs)
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph, memory, stream):
            return graph, inputs, study(*inputs)

    def replay(*tensors: Tensor) -> Lesson:
        if tensors[0].shape not in graphs:
            graphs[tensors[0].shape] = record([tensor.clone() for tensor in tensors])
        graph, inputs, lesson = graphs[tensors[0].shape]
        for place, tensor in zip(inputs, tensors, strict=True):
            place.copy_(tensor)
        graph.replay()
        # The graphs share their memory, so the next one may overwrite these.
        return Lesson(lesson.gradient.clone(), {name: loss.clone() for name, loss in lesson.losses.items()})

    return replay


@contextmanager
def sole_use() -> Iterator[None]:
    """Runs that share a GPU prepare at the same time, and then take turns, so that each one's minutes are its own."""
    with (Path(tempfile.gettempdir()) / "ponnuki-gpu.lock").open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield

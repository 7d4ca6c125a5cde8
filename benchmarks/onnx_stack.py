"""Times our whole b10c128 evaluation beside ONNX Runtime's int8 on its convolutions alone.

    python onnx_stack.py FORWARD_EXAMPLE B10C128_NET

The stack is ten residual blocks of two 3x3 convolutions, 128 channels wide on
19x19, statically quantised. Both run on one thread, turn and turn about, and
ONNX Runtime gets its best batch size.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from onnxruntime import quantization

BLOCKS, CHANNELS, SIDE = 10, 128, 19
BATCHES = (1, 4, 16)
ROUNDS, SECONDS = 3, 1.0
random = np.random.default_rng(0)


def noise(*shape: int) -> NDArray[np.float32]:
    return random.standard_normal(shape, dtype=np.float32)


def stack() -> onnx.ModelProto:
    nodes, weights, stream = [], [], "input"
    for block in range(BLOCKS):
        value = stream
        for layer in (f"{block}a", f"{block}b"):
            weights.append(numpy_helper.from_array(noise(CHANNELS, CHANNELS, 3, 3) / 50, f"w{layer}"))
            nodes.append(helper.make_node("Conv", [value, f"w{layer}"], [f"c{layer}"], pads=[1] * 4))
            value = f"c{layer}"
            if layer.endswith("b"):
                nodes.append(helper.make_node("Add", [value, stream], [f"s{layer}"]))
                value = f"s{layer}"
            nodes.append(helper.make_node("Relu", [value], [f"r{layer}"]))
            value = f"r{layer}"
        stream = value
    shape: list[str | int] = ["batch", CHANNELS, SIDE, SIDE]
    first, last = (helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape) for name in ("input", stream))
    graph = helper.make_graph(nodes, "stack", [first], [last], weights)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=9)


class Calibration:
    def __init__(self) -> None:
        self.inputs = [{"input": noise(1, CHANNELS, SIDE, SIDE)} for _ in range(4)]

    def get_next(self) -> dict[str, NDArray[np.float32]] | None:
        return self.inputs.pop() if self.inputs else None


def quantised_session() -> onnxruntime.InferenceSession:
    with tempfile.TemporaryDirectory() as folder:
        floats, integers = Path(folder, "floats.onnx"), Path(folder, "integers.onnx")
        onnx.save(stack(), floats)
        unsigned = quantization.QuantType.QUInt8
        quantization.quantize_static(floats, integers, Calibration(), per_channel=True, activation_type=unsigned)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        return onnxruntime.InferenceSession(integers, options)


def milliseconds(session: onnxruntime.InferenceSession, batch: int) -> float:
    inputs = {"input": noise(batch, CHANNELS, SIDE, SIDE)}
    session.run(None, inputs)
    start, count = time.perf_counter(), 0
    while time.perf_counter() - start < SECONDS:
        session.run(None, inputs)
        count += batch
    return (time.perf_counter() - start) * 1000 / count


def main() -> None:
    session, command = quantised_session(), [*sys.argv[1:3], str(SIDE), "fast", str(SECONDS)]
    ours, theirs = 0.0, dict.fromkeys(BATCHES, 0.0)
    for _ in range(ROUNDS):
        ours += float(subprocess.check_output(command).split()[0]) / ROUNDS
        for batch in BATCHES:
            theirs[batch] += milliseconds(session, batch) / ROUNDS
    best = min(theirs.values())
    print(f"Ponnuki {ours:.2f} ms, ONNX Runtime {onnxruntime.__version__} {best:.2f} ms: {best / ours:.2f} times")


if __name__ == "__main__":
    main()

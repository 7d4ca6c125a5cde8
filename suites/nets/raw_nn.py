"""Asks a GTP engine what its net makes of a position."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
Outputs = dict[str, list[float]]


class Engine:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process

    def ask(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        reply = "".join(iter(lambda: self.read_line(command), "\n"))
        if not reply.startswith("="):
            raise RuntimeError(f"{self.process.args!r} refused {command}: {reply}")
        return reply[1:].strip()

    def read_line(self, command: str) -> str:
        assert self.process.stdout
        line: str = self.process.stdout.readline()
        if not line:
            raise RuntimeError(f"{self.process.args!r} stopped at {command}")
        return line

    def raw_nn(self, symmetry: int = 0) -> Outputs:
        outputs: Outputs = {}
        values: list[float] = []
        for word in self.ask(f"kata-raw-nn {symmetry}").split():
            try:
                values.append(float(word))
            except ValueError:
                values = outputs.setdefault(word, [])
        return outputs


@contextmanager
def started(*command: str) -> Iterator[Engine]:
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield Engine(process)
        finally:
            process.kill()

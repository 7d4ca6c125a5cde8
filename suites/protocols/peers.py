"""Our engine and KataGo side by side, each sent the same lines."""

import json
import subprocess
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

Json = dict[str, Any]
# An engine that takes this long over one run of conversations is taken to hang.
MOST_SECONDS = 300


class Peer:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process

    def send(self, line: str) -> None:
        print(line, file=self.process.stdin, flush=True)

    def line(self) -> str:
        assert self.process.stdout
        line: str = self.process.stdout.readline()
        if not line:
            raise RuntimeError(f"{self.process.args!r} has stopped")
        return line.rstrip("\n")

    def reply(self) -> str:
        """A GTP reply, with its sign."""
        return "\n".join(iter(self.line, ""))

    def results(self, turns: int) -> list[Json]:
        """The replies to a JSON query, up to an error or the last turn's result."""
        replies: list[Json] = []
        while turns:
            replies.append(json.loads(self.line()))
            if "error" in replies[-1]:
                break
            turns -= "warning" not in replies[-1] and not replies[-1].get("isDuringSearch")
        return replies


class Peers:
    def __init__(self, ours: Peer, theirs: Peer) -> None:
        self.both = (ours, theirs)
        self.sent: list[str] = []

    def send(self, line: str) -> None:
        self.sent.append(line)
        for peer in self.both:
            peer.send(line)


@contextmanager
def started(*commands: list[str]) -> Iterator[Peers]:
    pipe = subprocess.PIPE
    with ExitStack() as stack:
        peers = []
        for command in commands:
            process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True)
            stack.enter_context(process)
            stack.callback(process.kill)
            watchdog = threading.Timer(MOST_SECONDS, process.kill)
            watchdog.start()
            stack.callback(watchdog.cancel)
            peers.append(Peer(process))
        yield Peers(*peers)

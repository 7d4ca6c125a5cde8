"""A client for KataGo's JSON analysis protocol, for checking our judgements against its own."""

import json
import subprocess
import tempfile
from typing import Any

COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
SETTINGS = (
    "numAnalysisThreads=1,numSearchThreads=1,nnMaxBatchSize=1,nnCacheSizePowerOfTwo=16,"
    "nnMutexPoolSizePowerOfTwo=10,numEigenThreadsPerModel=1,reportAnalysisWinratesAs=BLACK"
)


def vertex(x: int, y: int, height: int) -> str:
    return f"{COLUMNS[x]}{height - y}"


def stones(rows: list[str]) -> list[list[str]]:
    """A diagram of X and O as the protocol lists it."""
    return [
        ["B" if mark == "X" else "W", vertex(x, y, len(rows))]
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark in "XO"
    ]


class AnalysisEngine:
    """KataGo or Ponnuki on one thread. Every figure is for Black."""

    def __init__(self, program: str, net: str) -> None:
        self.config = tempfile.NamedTemporaryFile(suffix=".cfg")  # noqa: SIM115
        command = [program, "analysis", "-model", net, "-config", self.config.name]
        self.process = subprocess.Popen(
            [*command, "-override-config", SETTINGS],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )

    def ask(self, side: int, visits: int, **query: object) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout
        defaults = {"id": "q", "rules": "chinese", "komi": 7.5, "moves": [], "maxVisits": visits}
        request = defaults | {"boardXSize": side, "boardYSize": side} | query
        print(json.dumps(request), file=self.process.stdin, flush=True)
        while "warning" in (reply := json.loads(self.process.stdout.readline())):
            pass
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return dict(reply)

    def close(self) -> None:
        self.process.communicate()
        self.config.close()

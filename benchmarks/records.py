"""Times `ponnuki info` beside sgfmill's parser, on large and on deep SGF, as CPU time.

Usage: python3 benchmarks/records.py target/release/ponnuki
Needs sgfmill, and Debian's goban-original-games. Fails if we aren't ten times as fast on the
largest inputs, or if four times the input takes over six times the time or the memory.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

# Only the grammar, which is the least that sgfmill can do with a file. It times itself, so
# that starting Python and loading the file aren't held against it.
SGFMILL = """
import sys, time
from sgfmill import sgf_grammar
text = open(sys.argv[1], "rb").read()
start = time.process_time()
games = sgf_grammar.parse_sgf_collection(text)
print(len(games), time.process_time() - start, flush=True)
import os; os._exit(0)
"""


class Run(NamedTuple):
    output: str
    seconds: float
    megabytes: float


def run(*command: str | Path) -> Run:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return Run(output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def collection(size: int) -> Iterator[bytes]:
    for path in cycle(sorted(Path("/usr/share/goban").iterdir())):
        yield path.read_bytes()
        size -= path.stat().st_size
        if size <= 0:
            return


def deep_tree(depth: int) -> Iterator[bytes]:
    """Every move opens a variation, as on OGS. Two kos are taken in turn, so all is legal."""
    yield b"(;GM[1]FF[4]SZ[19]AB[ab][ba][bc][qb][ra][rc][sb]AW[bb][ca][cc][db][pb][qa][qc]"
    moves = cycle([b"(;B[cb]", b"(;W[rb]", b"(;B[]", b"(;W[bb]", b"(;B[qb]", b"(;W[]"])
    for _ in range(depth):
        yield next(moves)
    yield b")" * (depth + 1)


def compare(ponnuki: str, name: str, make: Callable[[int], Iterator[bytes]], size: int) -> bool:
    results = []
    for amount in (size // 4, size):
        with tempfile.NamedTemporaryFile() as file:
            file.writelines(make(amount))
            file.flush()
            runs = [run(ponnuki, "info", "--json", file.name) for _ in range(5)]
            theirs = run(sys.executable, "-c", SGFMILL, file.name)
        ours = min(runs, key=lambda one: one.seconds)
        games, seconds = theirs.output.split()
        assert json.loads(ours.output)["games"] == int(games)
        ratio = float(seconds) / ours.seconds
        print(
            f"{amount:>10,} {name}: {ours.seconds:.3f} s and {ours.megabytes:.0f} MB;"
            f" sgfmill {float(seconds):.3f} s and {theirs.megabytes:.0f} MB; {ratio:.1f} times as fast"
        )
        results.append(ours)
    small, large = results
    linear = large.seconds < 6 * small.seconds and large.megabytes < 6 * small.megabytes
    return linear and ratio >= 10


def main() -> None:
    floor = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"Memory is the peak, which never reads less than this script's {floor:.0f} MB.")
    passed = [
        compare(sys.argv[1], "nested moves", deep_tree, 100_000),
        compare(sys.argv[1], "bytes of games", collection, 50_000_000),
    ]
    sys.exit(0 if all(passed) else "too slow, or not linear")


if __name__ == "__main__":
    main()

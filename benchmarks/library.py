"""Times the library's commands on the corpus's games, and on a tenth of them.

Usage: python3 benchmarks/library.py target/release
A time is that of the whole command, from its start to its end, and the best of five.
"""

import csv
import gzip
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

PROGRAMS = Path(sys.argv[1]).resolve()
SEARCHES = {
    "whole board, empty": ("(;SZ[19])", []),
    "whole board, 4 moves": ("(;SZ[19];B[pd];W[dp];B[pq];W[dd])", []),
    "whole board, move 100": ("", ["--move", "100"]),
    "corner, common": ("(;SZ[19];B[pd];W[qc];B[qd];W[pc])", ["--region", "N13:T19"]),
    "corner, empty": ("(;SZ[19])", ["--region", "N13:T19"]),
    "corner, in no game": ("(;SZ[19]AB[sa][qa]AW[sc])", ["--region", "Q16:T19"]),
    "anywhere, common": ("(;SZ[19]AB[jj][kk]AW[jk][kj])", ["--region", "J8:M11", "--anywhere"]),
    "anywhere, rare": ("(;SZ[19]AB[ii][kk][ik][ki]AW[jj])", ["--region", "H8:M12", "--anywhere"]),
    "anywhere, large": ("", ["--move", "100", "--region", "C3:Q16", "--anywhere"]),
}


def pairs(text: str) -> list[str]:
    return [text[at : at + 2].replace("--", "") for at in range(0, len(text), 2)]


def games() -> Iterator[str]:
    for path in sorted(Path(os.environ["PONNUKI_CORPUS"], "people").glob("*.tsv.gz")):
        with gzip.open(path, "rt") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                stones = "".join(f"[{point}]" for point in pairs(row["black_setup"]))
                colours = "WB" if stones else "BW"
                moves = "".join(f";{colours[turn % 2]}[{point}]" for turn, point in enumerate(pairs(row["moves"])))
                yield (
                    f"(;GM[1]FF[4]SZ[{row['size']}]KM[{row['komi']}]DT[{row['year']}]RE[{row['result']}]"
                    f"PB[{row['black_id']}]BR[{row['black_rank']}]PW[{row['white_id']}]WR[{row['white_rank']}]"
                    f"{'AB' + stones if stones else ''}{moves})\n"
                )


def run(home: Path, *arguments: str | Path) -> tuple[str, float, float]:
    """Gives the command's output, its seconds and its peak megabytes."""
    start, environment = time.perf_counter(), {"PONNUKI_HOME": str(home)}
    command = [PROGRAMS / "ponnuki", *arguments]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return output.decode(), time.perf_counter() - start, usage.ru_maxrss / 1024


def quickest(home: Path, *arguments: str | Path) -> tuple[str, float]:
    runs = [run(home, *arguments) for _ in range(5)]
    return runs[0][0], 1000 * min(seconds for _, seconds, _ in runs)


def measure(folder: Path, step: int) -> None:
    collection, files, home = folder / "games.sgf", folder / "files", folder / "home"
    files.mkdir()
    long_game = ""
    with collection.open("w") as out:
        for number, game in enumerate(islice(games(), 0, None, step)):
            out.write(game)
            (files / f"{number}.sgf").write_text(game)
            long_game = long_game or (game if "SZ[19]" in game and game.count(";") > 200 else "")
    for name, source, target in [("one file", collection, folder / "other"), ("a folder", files, home)]:
        said, seconds, megabytes = run(target, "games", "import", source)
        print(f"import {name}: {seconds:.1f} s, {megabytes:.0f} MB. {said.strip()}")
    print(f"database: {(home / 'ponnuki.sqlite').stat().st_size / 1e6:.0f} MB")
    for flags in [[], ["--player", "ab"], ["--size", "9", "--page", "90"]]:
        print(f"games {' '.join(flags)}: {quickest(home, 'games', *flags)[1]:.1f} ms")
    with collection.open() as source_file:
        replay = float(subprocess.check_output([PROGRAMS / "examples/plain_replay", "19"], stdin=source_file))
    print(f"plain replay: {replay:.0f} ms")
    for name, (sgf, flags) in SEARCHES.items():
        (folder / "query.sgf").write_text(sgf or long_game)
        answer, milliseconds = quickest(home, "search", folder / "query.sgf", "--json", *flags)
        found = json.loads(answer)["games"]
        print(f"{name}: {found} games, {milliseconds:.1f} ms, {replay / milliseconds:.1f} times as fast as the replay")


for title, every in [("A tenth of the games", 10), ("All of them", 1)]:
    print(f"== {title}")
    with tempfile.TemporaryDirectory() as temporary:
        measure(Path(temporary), every)

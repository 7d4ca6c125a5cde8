"""Checks that `--precision exact` gives KataGo's `kata-raw-nn` over seeded games.

Moves are drawn from KataGo's policy, so a random net plays wild games full of
kos, ladders and suicides, and a trained one plays real ones.
"""

import argparse
import json
import math
import os
import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import random_net
from raw_nn import COLUMNS, Engine, Outputs, started

RULES = ["chinese", "japanese", "korean", "aga", "new-zealand", "tromp-taylor"]
SIZES = [(9, 9), (5, 5), (19, 19), (7, 7), (4, 6), (13, 13), (3, 3), (11, 6)]
LIMITS = {
    "whiteWin": 1e-4,
    "whiteLoss": 1e-4,
    "noResult": 1e-4,
    "policy": 1e-4,
    "policyPass": 1e-4,
    "whiteOwnership": 2e-4,
    "whiteLead": 2e-3,
    "whiteScoreSelfplay": 2e-3,
    "varTimeLeft": 5e-3,
    "shorttermWinlossError": 2e-3,
    "shorttermScoreError": 2e-3,
}
OVERRIDES = (
    "numSearchThreads=1,numEigenThreadsPerModel=1,nnRandomize=false,rootPolicyOptimism=0,logDir=,"
    "nnCacheSizePowerOfTwo=0,nnMutexPoolSizePowerOfTwo=0"
)
# A ko that White may not retake, and a white stone in a ladder, on any board of 9 lines or more.
KO_AND_LADDER = ["G6", "G7", "F7", "B1", "H8", "A2", "C1", "B3", "D2", "C2", "C3", "J1", "B2"]


def difference(ours: list[float], theirs: list[float]) -> float:
    """The largest gap. An illegal move is NaN, and must be so on both sides."""
    gaps = [0.0 if math.isnan(a) and math.isnan(b) else abs(a - b) for a, b in zip(ours, theirs, strict=True)]
    return math.inf if any(map(math.isnan, gaps)) else max(gaps)


def set_up(game: int, width: int, height: int, dice: random.Random) -> Iterator[str]:
    yield f"rectangular_boardsize {width} {height}"
    yield "clear_board"
    axes = {
        "ko": dice.choice(["SIMPLE", "POSITIONAL", "SITUATIONAL"]),
        "scoring": "AREA",
        "tax": dice.choice(["NONE", "SEKI", "ALL"]),
        "suicide": dice.random() < 0.5,
        "hasButton": dice.random() < 0.5,
        "whiteHandicapBonus": dice.choice(["0", "N", "N-1"]),
        "friendlyPassOk": dice.random() < 0.5,
    }
    yield "kata-set-rules " + [*RULES, json.dumps(axes, separators=(",", ":"))][game % (len(RULES) + 1)]
    yield f"komi {dice.randrange(-6, 20) / 2}"
    if game % 3 == 1:
        points = [f"{column}{row}" for column in COLUMNS[:width] for row in range(1, height + 1)]
        yield "set_free_handicap " + " ".join(dice.sample(points, dice.randint(2, 4)))


def draw_move(outputs: Outputs, width: int, height: int, dice: random.Random) -> str:
    weights = [0.0 if math.isnan(prior) else prior**0.8 + 1e-5 for prior in outputs["policy"]]
    if not any(weights) or dice.random() < 0.06:
        return "pass"
    (index,) = dice.choices(range(len(weights)), weights)
    return f"{COLUMNS[index % width]}{height - index // width}"


def compare(ours: Engine, theirs: Engine, games: int, moves: int, name: str) -> bool:
    dice, worst, positions = random.Random(name), dict.fromkeys(LIMITS, 0.0), 0
    for game in range(games):
        width, height = SIZES[game % len(SIZES)]
        history: list[str] = []

        def tell(command: str, history: list[str] = history) -> None:
            history.append(command)
            ours.ask(command)
            theirs.ask(command)

        for command in set_up(game, width, height, dice):
            tell(command)
        handicap = "handicap" in history[-1]
        opening = KO_AND_LADDER if min(width, height) >= 9 and not handicap else []
        for number in range(moves):
            symmetry = dice.randrange(8)
            found, expected = ours.raw_nn(symmetry), theirs.raw_nn(symmetry)
            positions += 1
            for key, limit in LIMITS.items():
                worst[key] = max(worst[key], difference(found[key], expected[key]))
                if worst[key] > limit:
                    print(f"{name}: {key} is off by {worst[key]:.2g} after", "; ".join(history))
                    return False
            move = opening[number] if number < len(opening) else draw_move(expected, width, height, dice)
            tell(f"play {'BW'[(number + handicap) % 2]} {move}")
    shown = ", ".join(f"{key} {worst[key]:.1g}" for key in ("policy", "whiteWin", "whiteOwnership", "whiteLead"))
    print(f"{name}: {positions} positions agree; at worst {shown}")
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ponnuki")
    parser.add_argument("nets", nargs="+", help="files, or VERSION-KIND for a random net")
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--moves", type=int, required=True)
    parser.add_argument("--override", default="", help="more of KataGo's settings, each after a comma")
    options = parser.parse_args()
    agreed = []
    with tempfile.TemporaryDirectory() as folder:
        for name in options.nets:
            net = Path(name)
            if not net.exists():
                net = Path(folder, f"{name}.bin.gz")
                version, kind = name.split("-", 1)
                random_net.write(int(version), kind, net)
            overrides = OVERRIDES + options.override + (",humanSLProfile=rank_9d" if name.endswith("human") else "")
            peer = [os.environ["KATAGO"], "gtp", "-model", str(net), "-config", os.environ["KATAGO_CONFIG"]]
            with (
                started(options.ponnuki, "gtp", "--net", str(net), "--precision", "exact", "--threads", "1") as ours,
                started(*peer, "-override-config", overrides) as theirs,
            ):
                agreed.append(compare(ours, theirs, options.games, options.moves, net.name))
    print(f"{sum(agreed)} passed, {len(agreed) - sum(agreed)} failed")
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())

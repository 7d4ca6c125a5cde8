"""Sends seeded conversations to KataGo and to us, with the same net and configuration, and compares the replies.

A run is one pair of processes with a configuration and a board of its own. Runs take turns between GTP and JSON.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path
from random import Random

import gtp_talk
import json_talk
import seeded_games as games
from agreement import Differs
from peers import Json, started

CONVERSATIONS_A_RUN = 20
HUMAN_NET = Path(__file__).resolve().parents[2] / "crates/neural/tests/nets/15-human.bin.gz"
SIZES = [(5, 5), (4, 4), (7, 7), (4, 6), (3, 3), (5, 3), (9, 9)]
# KataGo needs these. With no advantage stated, it would give itself one in a handicap game.
BASE: Json = {
    **{"logAllGTPCommunication": False, "logSearchInfo": False, "numSearchThreads": 1, "numEigenThreadsPerModel": 1},
    **{"nnMaxBatchSize": 1, "nnCacheSizePowerOfTwo": 0, "nnMutexPoolSizePowerOfTwo": 0, "nnRandomize": False},
    **{"playoutDoublingAdvantage": 0, "maxVisits": 5, "searchRandSeed": 1},
}
CHOICES: dict[str, list[object]] = {
    "reportAnalysisWinratesAs": ["BLACK", "WHITE", "SIDETOMOVE"],
    "assumeMultipleStartingBlackMovesAreHandicap": [True, False],
    "ignorePreRootHistory": [False, True],
    "playoutDoublingAdvantage": [1, -2],
    "playoutDoublingAdvantagePla": ["BLACK", "WHITE"],
    "nnForcedSymmetry": [1, 2, 3],
    "maxPlayouts": [4],
    "humanSLProfile": ["rank_5k", "preaz_1d_3k", "proyear_1950"],
}
WANTED = [
    *["rules by name", "rules by word", "rules by object", "komi inside the rules", "rules axis by axis"],
    *["a retaken ko", "a suicide of several stones", "passes between handicap stones", "two white moves in a row"],
    *["a record with passes between handicap stones", "a refusal", "a raw output", "a count", "a viewpoint in GTP"],
    *["a candidate in GTP", "a candidate in JSON", "a JSON error", "a JSON warning", "an empty allowMoves"],
]


def configure(dice: Random, is_gtp: bool, width: int, height: int) -> Json:
    settings = BASE | {key: dice.choice(values) for key, values in CHOICES.items() if dice.random() < 0.3}
    if not is_gtp:
        return settings | {
            "numAnalysisThreads": 1,
            "maxBoardXSizeForNNBuffer": width,
            "maxBoardYSizeForNNBuffer": height,
        }
    settings |= {"defaultBoardXSize": width, "defaultBoardYSize": height}
    if dice.random() < 0.1:
        settings["ignoreGTPAndForceKomi"] = games.komi(dice)
    if dice.random() < 0.5:
        return settings | {"rules": dice.choice(games.NAMES)}
    games.seen["rules axis by axis"] += 1
    axes = {"ko": "SITUATIONAL", "scoring": "AREA", "suicide": False} | games.axes(dice)
    return settings | {name: axes[key] for key, _, name, _ in games.AXES if key in axes}


def write(settings: Json, dice: Random, folder: Path) -> list[str]:
    """Shares the settings among a file, one that it includes and the command line, and returns the flags."""
    places: list[list[str]] = [[], [], ["logToStderr=false"]]
    for key, value in settings.items():
        dice.choice(places).append(f"{key} = {games.text(value)}")
    (folder / "more").mkdir(exist_ok=True)
    (folder / "more/included.cfg").write_text("".join(f"{line}  # A comment\n" for line in places[0]))
    (folder / "main.cfg").write_text("\n".join(["@include more/included.cfg", *places[1], ""]))
    human = ["-human-model", str(HUMAN_NET)] if "humanSLProfile" in settings else []
    return ["-config", str(folder / "main.cfg"), "-override-config", ",".join(places[2]), *human]


def run(number: int, options: argparse.Namespace, folder: Path) -> bool:
    dice, is_gtp = Random(number), number % 2 == 0
    width, height = SIZES[number // 2 % len(SIZES)]
    settings = configure(dice, is_gtp, width, height)
    flags = ["gtp", "-override-version", "1.2"] if is_gtp else ["analysis"]
    flags += ["-model", options.net, *write(settings, dice, folder)]
    ours = [options.ponnuki, *flags, "--precision", "exact", "--threads", "1", "--seed", "1"]
    ours += ["-override-config", options.mislead]
    with started(ours, [os.environ["KATAGO"], *flags]) as peers:
        try:
            for index in range(CONVERSATIONS_A_RUN):
                board = games.Board(width, height)
                talk = gtp_talk.Conversation(peers, dice, board, folder, settings)
                if index == 0:
                    talk.greet() if is_gtp else json_talk.greet(peers)
                peers.sent.clear()
                talk.run() if is_gtp else json_talk.converse(peers, dice, board)
        except (Differs, RuntimeError) as difference:
            if not options.mislead:
                chosen = {key: value for key, value in settings.items() if BASE.get(key) != value}
                print(f"Run {number} differs in {difference}\n  with {chosen}\n  after {'; '.join(peers.sent)}")
            return False
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ponnuki")
    parser.add_argument("net")
    parser.add_argument("--conversations", type=int, required=True)
    parser.add_argument("--first-run", type=int, default=0, help="the seed of the first run")
    parser.add_argument(
        "--mislead", default="", metavar="KEY=VALUE", help="tell only us this, and expect every run to differ"
    )
    options = parser.parse_args()
    runs = range(options.first_run, options.first_run + -(-options.conversations // CONVERSATIONS_A_RUN))
    with tempfile.TemporaryDirectory() as folder:
        agreed = [run(number, options, Path(folder)) for number in runs]
    if options.mislead:
        print(f"With {options.mislead} on our side alone, {agreed.count(False)} of {len(agreed)} runs differ")
        return int(any(agreed))
    print(", ".join(f"{name} {games.seen[name]}" for name in WANTED))
    print(f"{agreed.count(True) * CONVERSATIONS_A_RUN} conversations agree, and {agreed.count(False)} runs differ")
    missed = [name for name in WANTED if not games.seen[name]] if len(runs) >= 2 * len(SIZES) else []
    if missed:
        print("These never came up:", ", ".join(missed))
    return int(not all(agreed) or bool(missed))


if __name__ == "__main__":
    sys.exit(main())

"""Checks `ponnuki info` and `ponnuki convert` against real records, sgfmill and GNU Go."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sgfmill import boards, sgf, sgf_grammar, sgf_moves

PONNUKI = sys.argv.pop(1)
CORPUS = Path(os.environ["PONNUKI_CORPUS"]) / "records"
CASES = json.loads((CORPUS / "expected.json").read_text())
# Saving sets these, or makes them strict.
REWRITTEN = {"GM", "FF", "CA", "SZ", "AP", "HA", "KM"}


def ponnuki(*arguments: str | Path, given: bytes = b"") -> bytes:
    command = [PONNUKI, *map(str, arguments)]
    return subprocess.run(command, input=given, capture_output=True, check=True).stdout


def info(record: bytes) -> dict[str, Any]:
    summary: dict[str, Any] = json.loads(ponnuki("info", "-", "--json", given=record))
    return summary


def marks(board: boards.Board) -> str:
    points = ((row, column) for row in reversed(range(board.side)) for column in range(board.side))
    return "".join({"b": "@", "w": "O", None: "."}[board.get(*point)] for point in points)


def our_marks(path: Path) -> str:
    return "".join(ponnuki("convert", path, "-", "--to", "xgo").decode().split("#")[1].split())


def nodes(game: sgf.Sgf_game) -> Iterator[sgf.Tree_node]:
    pending = [game.get_root()]
    while pending:
        node = pending.pop()
        yield node
        pending.extend(node)


def games(record: bytes) -> list[sgf.Sgf_game]:
    trees = sgf_grammar.parse_sgf_collection(record)
    return [sgf.Sgf_game.from_coarse_game_tree(tree) for tree in trees]


def outline(game: sgf.Sgf_game) -> list[tuple[int, dict[str, Any]]]:
    """The tree's shape and what sgfmill makes of every property."""

    def value(node: sgf.Tree_node, name: str) -> object:
        try:
            return node.get(name)
        except ValueError:
            return node.get_raw_list(name)

    return [
        (len(node), {name: value(node, name) for name in set(node.properties()) - REWRITTEN}) for node in nodes(game)
    ]


def as_sgfmill_reads(path: Path) -> list[list[tuple[int, dict[str, Any]]]] | None:
    """Nothing where sgfmill would misread the file, or where strict FF[4] must change it."""
    record = path.read_bytes()
    try:
        found = games(record)
        outlines = [outline(game) for game in found]
    except ValueError:
        return None
    unlabelled = not record.isascii() and b"CA[" not in record
    damaged = "\N{REPLACEMENT CHARACTER}".encode() in record
    not_strict = len(found[0].get_root().get_raw_property_map().get("PB", [])) > 1 or any(
        node.keys() & {"B", "W"} and node.keys() & {"AB", "AW", "AE", "PL"} for _, node in outlines[0]
    )
    return None if unlabelled or damaged or not_strict else outlines


class Records(unittest.TestCase):
    def test_professional_games_end_as_in_sgfmill(self) -> None:
        paths = sorted(Path("/usr/share/goban").iterdir())
        compared = 0
        for path in paths:
            ours = our_marks(path)
            try:
                board, plays = sgf_moves.get_setup_and_moves(games(path.read_bytes())[0])
                for colour, point in plays:
                    if point:
                        board.play(*point, colour)
            except ValueError:
                continue
            self.assertEqual(ours, marks(board), path)
            compared += 1
        self.assertEqual((len(paths), compared), (596, 589))

    def test_corpus_gives_its_values_before_and_after_saving(self) -> None:
        self.assertEqual(len(CASES), 60)
        for case in CASES:
            record = (CORPUS / case["file"]).read_bytes()
            for form in ["original", "sgf", "csv", "txt"]:
                with self.subTest(file=case["file"], form=form):
                    expected = dict(case["expect"])
                    if form in ("csv", "txt"):
                        expected["games"] = 1
                    saved = record
                    if form != "original":
                        saved = ponnuki("convert", "-", "-", "--to", form, given=record)
                    found = info(saved)
                    self.assertEqual({key: found[key] for key in expected}, expected)

    def test_sgfmill_finds_everything_in_what_we_save(self) -> None:
        compared = 0
        for case in CASES:
            path = CORPUS / case["file"]
            with self.subTest(file=path.name):
                saved = games(ponnuki("convert", path, "-"))
                self.assertEqual(len(saved), case["expect"]["games"])
                self.assertEqual(saved[0].get_root().get("FF"), 4)
                self.assertEqual(saved[0].get_charset(), "UTF-8")
                if original := as_sgfmill_reads(path):
                    self.assertEqual([outline(game) for game in saved], original)
                    compared += 1
        self.assertGreaterEqual(compared, 35)

    def test_gnu_go_finds_the_same_stones_in_what_we_save(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            script, expected = "", []
            for number, case in enumerate(CASES):
                # GNU Go stops at 19 lines, and ignores set-up after the last move.
                if case["expect"]["width"] <= 19 and "removed with AE" not in case["quirk"]:
                    path = Path(folder) / f"{number}.sgf"
                    ponnuki("convert", CORPUS / case["file"], path)
                    script += f"loadsgf {path}\nlist_stones black\nlist_stones white\n"
                    expected.append(case)
            gnu_go = ["gnugo", "--mode", "gtp"]
            output = subprocess.run(gnu_go, input=script, capture_output=True, text=True, check=True)
        replies = iter(output.stdout.split("\n\n"))
        for case in expected:
            self.assertTrue(next(replies).startswith("="), case["file"])
            for side in ["black_stones", "white_stones"]:
                self.assertEqual(len(next(replies).split()) - 1, case["expect"][side], case["file"])


if __name__ == "__main__":
    unittest.main()

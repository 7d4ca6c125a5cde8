"""Imports real records, and checks searches against sgfmill's boards and pictures against other readers."""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from PIL import Image
from sgfmill import common, sgf, sgf_moves

FOLDER = Path(tempfile.mkdtemp())
SQUARE = [(row, column) for row in range(19) for column in range(19)]

Point = tuple[int, int]
Stones = dict[Point, str]


def turn(point: Point, symmetry: int) -> Point:
    row, column = (18 - point[0] if symmetry & 1 else point[0], 18 - point[1] if symmetry & 2 else point[1])
    return (column, row) if symmetry & 4 else (row, column)


def ponnuki(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, "PONNUKI_HOME": str(FOLDER / "home")}
    return subprocess.run([sys.argv[1], *arguments], env=environment, capture_output=True, text=True, check=True)


def positions(path: Path) -> list[Stones]:
    """Each position as a dictionary of stones, as sgfmill plays the game."""
    game = sgf.Sgf_game.from_bytes(path.read_bytes())
    board, moves = sgf_moves.get_setup_and_moves(game)
    assert game.get_size() == 19 and len(moves) > 60
    found = [{point: colour for colour, point in board.list_occupied_points()}]
    for colour, point in moves:
        if point:
            board.play(*point, colour)
        found.append({point: colour for colour, point in board.list_occupied_points()})
    return found


def first_move_with(game: list[Stones], stones: Stones, region: list[Point]) -> int | None:
    images = [
        [
            (turn(point, symmetry), swap.get(stones.get(point)))
            for point in sorted(region, key=lambda it: it not in stones)
        ]
        for symmetry in range(8)
        for swap in ({"b": "b", "w": "w"}, {"b": "w", "w": "b"})
    ]
    holds = (any(all(now.get(point) == stone for point, stone in image) for image in images) for now in game)
    return next((number for number, is_there in enumerate(holds) if is_there), None)


def check_searches(chance: random.Random) -> tuple[Path, list[Stones]]:
    games = {}
    for path in sorted(Path("/usr/share/goban").iterdir())[::7]:
        try:
            games[path] = positions(path)
        except (ValueError, AssertionError):
            continue
    assert len(games) > 50
    assert f"Added {len(games)} games." in ponnuki("games", "import", *games).stdout
    hits = Counter()
    for trial in range(24):
        path, lines = chance.choice(list(games)), [19, 7, 5][trial % 3]
        number = chance.randrange(1, 8 if lines == 19 else 50)
        region = [(row, column) for row in range(lines) for column in range(lines)]
        flags = ["--move", str(number), "--region", f"A1:{common.format_vertex(region[-1])}"]
        found = json.loads(ponnuki("search", path, "--json", *flags).stdout)
        firsts = (first_move_with(game, games[path][number], region) for game in games.values())
        expected = [(index, move) for index, move in enumerate(firsts, 1) if move is not None]
        assert [(it["game"], it["move"]) for it in found["matches"]] == expected, (path, flags)
        hits[lines] += found["games"]
    assert min(hits.values()) > 8, hits
    return next(iter(games.items()))


def check_corpus() -> None:
    records = Path(os.environ["PONNUKI_CORPUS"], "records")
    first = ponnuki("games", "import", records).stdout
    archive = shutil.make_archive(str(FOLDER / "records"), "zip", records)
    again = ponnuki("games", "import", archive)
    assert first.startswith("Added") and again.stdout.startswith("No game was added"), (first, again.stdout)
    assert "records.zip/expected.json" in again.stderr


def check_pictures(path: Path, game: list[Stones]) -> None:
    ponnuki("convert", path, FOLDER / "game.pdf")
    text = subprocess.run(["pdftotext", "-raw", FOLDER / "game.pdf", "-"], capture_output=True, text=True, check=True)
    assert not text.stderr and "Figure 2 (moves 51–" in text.stdout
    numbers = {word.split("=")[0] for word in text.stdout.split()}
    assert numbers >= {str(number) for number in range(1, len(game))}

    ponnuki("convert", path, FOLDER / "game.gif")
    with Image.open(FOLDER / "game.gif") as animation:
        assert animation.n_frames == len(game)
        for number in (0, 1, len(game) // 2, len(game) - 1):
            animation.seek(number)
            frame = animation.convert("RGB")
            # This pixel of a point is clear of the lines and of a stone's number.
            shades = {(r, c): frame.getpixel((54 + 40 * c + 8, 54 + 40 * (18 - r) + 13))[2] for r, c in SQUARE}
            stones = {point: "b" if blue < 60 else "w" for point, blue in shades.items() if not 60 <= blue <= 200}
            assert stones == game[number], number


check_pictures(*check_searches(random.Random(1)))
check_corpus()
shutil.rmtree(FOLDER)
print("The library agrees with sgfmill, poppler and Pillow.")

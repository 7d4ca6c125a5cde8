"""Holds `ponnuki score` against games that people counted: counts.py PONNUKI JUDGES_NET FOLDER FIRST COUNT [FLAG...]

The games are taken in turn from each server and size. Where our result is not the players', a large net is asked which
stones are dead. A game is misjudged if that net lifts other stones than we do, and so comes to the players' result or
within a few points of it. What is found is kept in FOLDER, so a run that is stopped carries on.
"""

import itertools
import json
import re
import sys
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

from sgfmill.boards import Board

from analysis_engine import AnalysisEngine, vertex
from kept import Kept
from people import Game, amateur_games, pairs

# Players often leave a dame or a connection unplayed, which costs about this much.
NEAR_POINTS = 3
JUDGES_VISITS = 2


def counted_games() -> list[Game]:
    groups = defaultdict(list)
    for game in amateur_games():
        if game.size in ("9", "19") and game.komi and re.fullmatch(r"[BW]\+\d+(\.5)?", game.result):
            groups[game.server, game.size].append(game)
    # Only one server has many games of 9x9, so it gets three turns.
    turns = [iter(groups[key]) for key in sorted(groups)]
    turns += [turn for turn, key in zip(turns, sorted(groups), strict=True) if key == ("ogs", "9")] * 2
    return [game for row in itertools.zip_longest(*turns) for game in row if game]


def black_lead(result: str) -> float:
    return float(result[2:]) * (1 if result[0] == "B" else -1) if "+" in result else 0


def last_board(game: Game) -> Board:
    board = Board(int(game.size))
    for colour, point in [("B", point) for point in pairs(game.black_setup)] + game.turns():
        if point:
            board.play(ord(point[1]) - 97, ord(point[0]) - 97, colour.lower())
    return board


def stones(board: Board) -> dict[str, tuple[str, int, int]]:
    return {vertex(x, y, board.side): (colour, x, y) for colour, (y, x) in board.list_occupied_points()}


def area(board: Board, dead: list[str]) -> int:
    living = board.copy()
    living.apply_setup([], [], [(y, x) for name, (_, x, y) in stones(board).items() if name in dead])
    return int(living.area_score())


def judges_dead(judge: AnalysisEngine, game: Game, komi: float) -> list[str]:
    """The stones that are the opponent's, on average over who moves first."""
    board = last_board(game)
    placed = [(colour.upper(), name) for name, (colour, _, _) in stones(board).items()]
    query = {"initialStones": placed, "rules": game.rules or "japanese", "komi": komi, "includeOwnership": True}
    looks = [judge.ask(board.side, JUDGES_VISITS, initialPlayer=first, **query)["ownership"] for first in "BW"]
    black = [sum(point) for point in zip(*looks, strict=True)]
    return [
        name for name, (colour, x, y) in stones(board).items() if (black[y * board.side + x] < 0) == (colour == "b")
    ]


def main() -> None:
    ponnuki, net, folder, first, count, *flags = sys.argv[1:]
    kept, judge = Kept(Path(folder), ponnuki), cache(lambda: AnalysisEngine(ponnuki, net))
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for game in counted_games()[int(first) :][: int(count)]:
        ours, board = kept.run("score", game, flags), last_board(game)
        error = black_lead(ours["result"]) - black_lead(game.result)
        is_misjudged = False
        if error:
            path = Path(folder, f"{game.name}.dead")
            if not path.exists():
                # A net that is far ahead or behind is careless, so it gets a komi that makes the game close.
                komi = max(-150, min(150, area(board, ours["dead"]))) + 0.5
                path.write_text(json.dumps(judges_dead(judge(), game, komi)))
            judges_error = error + area(board, json.loads(path.read_text())) - area(board, ours["dead"])
            is_misjudged = abs(judges_error) < abs(error) and abs(judges_error) <= NEAR_POINTS
        if is_misjudged:
            print(f"{game.name}: we count {ours['result']}, and the players {game.result}", flush=True)
        findings = {"games": True, "same": not error, "near": abs(error) <= NEAR_POINTS, "misjudged": is_misjudged}
        for row in (f"{game.server} {game.size}x{game.size}", "all"):
            totals[row].update(name for name, holds in findings.items() if holds)
    for row, total in sorted(totals.items()):
        print(
            f"{row}: {total['games']} games, {total['same']} with the players' result, "
            f"{total['near']} within {NEAR_POINTS} points of it, {total['misjudged']} misjudged"
        )


if __name__ == "__main__":
    main()

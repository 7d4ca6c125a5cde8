"""Makes finished games of careless players, and has a strong net say which stones are dead.

usage: make_endings.py PONNUKI PLAYING_NET KATAGO JUDGING_NET GAMES SEED > CASES

The cases have the form that crates/cli/tests/peers/endings.py reads. A stone is judged only where
the judge gives the same firm answer with either side to move.
"""

import json
import random
import sys

from analysis_engine import AnalysisEngine, stones, vertex
from sgfmill.boards import Board

SIDES = [9, 9, 13, 9, 13, 19]
JUDGE_VISITS = 16
FIRM = 0.6


def play(player: AnalysisEngine, side: int, dice: random.Random) -> list[str]:
    """The last board of a game drawn from a flattened policy, stopped a little too soon."""
    board, moves = Board(side), list[list[str]]()
    flatness, haste = dice.uniform(0.5, 0.8), dice.choice([0.003, 0.02, 0.1])
    while len(moves) < 2 * side * side:
        reply = player.ask(side, 1, moves=moves, rules="japanese", komi=6.5, includePolicy=True)
        *policy, passing = reply["policy"]
        if passing > haste and len(moves) > side * side // 3:
            break
        weights = [share**flatness if share > 0.0005 else 0 for share in policy]
        y, x = divmod(dice.choices(range(side * side), weights)[0], side)
        colour = "BW"[len(moves) % 2]
        moves.append([colour, vertex(x, y, side)])
        board.play(side - 1 - y, x, colour.lower())
    marks = {"b": "X", "w": "O", None: "."}
    return ["".join(marks[board.get(side - 1 - y, x)] for x in range(side)) for y in range(side)]


def owners(judge: AnalysisEngine, rows: list[str]) -> list[str]:
    side = len(rows)
    lead = judge.ask(side, 1, initialStones=stones(rows), komi=0)["rootInfo"]["scoreLead"]
    black, white = (
        judge.ask(
            side,
            JUDGE_VISITS,
            initialStones=stones(rows),
            initialPlayer=first,
            komi=max(-150, min(150, round(lead))),
            includeOwnership=True,
        )["ownership"]
        for first in "BW"
    )
    marks = "".join(
        "B" if min(pair) > FIRM else "W" if max(pair) < -FIRM else "*"
        for pair in zip(black, white, strict=True)
    )
    return [marks[y * side : (y + 1) * side] for y in range(side)]


def main() -> None:
    ponnuki, playing_net, katago, judging_net, games, seed = sys.argv[1:]
    player, judge = AnalysisEngine(ponnuki, playing_net), AnalysisEngine(katago, judging_net)
    dice, cases = random.Random(int(seed)), []
    for number in range(int(games)):
        rows = play(player, SIDES[number % len(SIDES)], dice)
        cases.append({"name": f"game {number}", "board": rows, "ownership": owners(judge, rows)})
    player.close()
    judge.close()
    json.dump(cases, sys.stdout, indent=1)


if __name__ == "__main__":
    main()

"""Asks KataGo about each problem: problems.py KATAGO NET < the lines that `answers` prints.

By the solver, Black wins the marked stones' point with each of its answers, and White wins it by moving first.
KataGo is shown the fight on a board that is otherwise settled, and is given more visits wherever it disagrees.
"""

import sys
from itertools import product

from analysis_engine import AnalysisEngine, stones, vertex

SIDE = 9
VISITS = [12, 200, 3000]
FIRM = 0.5
Point = tuple[int, int]
POINTS = [(x, y) for x in range(SIDE) for y in range(SIDE)]


def framed(rows: list[str], area: set[str]) -> dict[Point, str]:
    """The board with its outside given to the walls, and eyes in it."""
    board = {(x, y): rows[y][x] for x, y in POINTS}
    outside = [at for at in POINTS if vertex(*at, SIDE) not in area]
    walls = [at for at in outside if board[at] != "."]
    right = board[max(walls)]
    border = min(x for x, y in walls if board[x, y] == right)
    left = next((board[at] for at in walls if board[at] != right), right)
    empty = [at for at in outside if board[at] == "."]
    board |= {(x, y): right if x >= border else left for x, y in empty}
    for x, y in sorted(empty, key=lambda at: (-at[0], at[1])):
        around = [(x + dx, y + dy) for dx, dy in product((-1, 0, 1), repeat=2) if (x + dx, y + dy) in board]
        if all(at in outside and board[at] == board[x, y] for at in around):
            board[x, y] = "."
    return board


def disagreements(katago: AnalysisEngine, line: str) -> list[str]:
    name, key, diagram, inside, answers = line.split()
    area = set(inside.split(","))
    board = framed(diagram.split("/"), area)
    outside = [at for at in POINTS if vertex(*at, SIDE) not in area]
    owners = [board[x, y] if board[x, y] != "." else board[x, y + 1 if y < SIDE - 1 else y - 1] for x, y in outside]
    barred = [vertex(*at, SIDE) for at in outside]
    query = {
        "initialStones": stones(["".join(board[x, y] for x in range(SIDE)) for y in range(SIDE)]),
        "komi": owners.count("X") - owners.count("O") + 0.5,
        "includeOwnership": True,
        "whiteHandicapBonus": "0",
        "avoidMoves": [{"player": player, "moves": barred, "untilDepth": 99} for player in "BW"],
    }
    index = next(y * SIDE + x for x, y in POINTS if vertex(x, y, SIDE) == key)

    def agrees(moves: list[list[str]], sign: int) -> bool:
        first = "B" if moves else "W"
        replies = (katago.ask(SIDE, visits, moves=moves, initialPlayer=first, **query) for visits in VISITS)
        return any(sign * reply["ownership"][index] > FIRM for reply in replies)

    found = [f"{name}: {move} doesn't work" for move in answers.split(",") if not agrees([["B", move]], 1)]
    return found + ([] if agrees([], -1) else [f"{name}: White doesn't win by moving first"])


def main() -> None:
    katago, lines = AnalysisEngine(*sys.argv[1:]), sys.stdin.readlines()
    found = [disagreement for line in lines for disagreement in disagreements(katago, line)]
    katago.close()
    print(*found, f"KataGo disagrees with {len(found)} verdicts on {len(lines)} problems", sep="\n")
    sys.exit(bool(found) or not lines)


if __name__ == "__main__":
    main()

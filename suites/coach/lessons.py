"""Asks a large net about the lessons' judgements: lessons.py PROGRAM NET EVERY FILE...

It takes every EVERYth of the steps that have `choose` or `judge`. Exact claims are the Rust tests' to check.
"""

import math
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from analysis_engine import COLUMNS, AnalysisEngine, stones

# A figure that is within DOUBT of its limit, or beyond it, is searched again with more visits.
VISITS = [12, 48]
DOUBT = 0.5
# In points: the least that a wrong move loses, and the most that a right one does beside the net's own choice.
MARGIN = 1.5
TOLERANCE = 1.5
# A move that the net gives less than this is taken to be no rival to its first choice.
LEAST_PRIOR = 0.05
Step = dict[str, Any]
Line = list[str]


class Judge:
    """The net's opinion of one step's board."""

    def __init__(self, engine: AnalysisEngine, step: Step) -> None:
        rows = step["board"].replace(" ", "").replace("#", "X").replace("@", "O").split()
        self.engine, self.side, self.stones = engine, len(rows), stones(rows)
        self.before = [step["after"]] if "after" in step else []
        self.komi = step.get("judge", {}).get("komi")
        if self.komi is None:
            # The search plays best when the game is close.
            self.komi = 0
            self.komi = math.floor(self.lead([], 1)) + 0.5

    def ask(self, line: Line, visits: int) -> dict[str, Any]:
        colours = "WB" if self.before else "BW"
        moves = [[colours[number % 2], move] for number, move in enumerate(self.before + line)]
        board = {"initialStones": self.stones, "initialPlayer": colours[0], "moves": moves}
        return self.engine.ask(self.side, visits, rules="japanese", komi=self.komi, includePolicy=True, **board)

    def lead(self, line: Line, visits: int) -> float:
        return float(self.ask(line, visits)["rootInfo"]["scoreLead"])

    def likely_moves(self, line: Line) -> Line:
        """The net's first thoughts, the likeliest first."""
        names = [f"{COLUMNS[x]}{self.side - y}" for y in range(self.side) for x in range(self.side)]
        ranked = sorted(zip(self.ask(line, 1)["policy"], [*names, "pass"], strict=True), reverse=True)
        return [name for prior, name in ranked if prior >= min(LEAST_PRIOR, ranked[0][0])]

    def is_ahead(self, line: Line, other: Line, points: float) -> bool:
        """Whether Black leads after one line by at least so many points more than after the other."""
        quick, long = VISITS
        if self.lead(line, quick) - self.lead(other, quick) >= points + DOUBT:
            return True
        return self.lead(line, long) - self.lead(other, long) >= points


def lines(text: str) -> Iterator[tuple[Line, list[Line]]]:
    """A line for each first move of `C3|D4 E5`, and the choices at each turn. It goes on by the first that is free."""
    choices = [word.split("|") for word in text.split()]
    for first in choices[0]:
        line = [first]
        for moves in choices[1:]:
            line.append(next((move for move in moves if move not in line), moves[0]))
        yield line, choices


def branch_lines(branches: list[Step]) -> list[tuple[Line, list[Line]]]:
    return [line for it in branches for line in lines(f"{it['at'].replace(' ', '|')} {it.get('reply', '')}")]


def disagreements(judge: Judge, step: Step) -> Iterator[str]:
    claims = step.get("judge", {})
    if "lead" in claims and abs((lead := judge.lead([], VISITS[-1])) - claims["lead"]) > TOLERANCE:
        yield f"Black leads by {lead:.1f}"
    if not step.get("choose"):
        return
    margin = claims.get("margin", MARGIN)
    right = [*lines(step["play"]), *branch_lines(step.get("also", []))]
    taught, own = right[0][0][:1], judge.likely_moves([])[:1]
    for line, choices in right:
        if line[:1] != own and not judge.is_ahead(line[:1], own, -TOLERANCE):
            yield f"{line[0]} is much worse than {own[0]}"
        if line[1:] and not judge.is_ahead(line[:1], line, -TOLERANCE):
            yield f"White plays badly in {' '.join(line)}"
        for turn in range(2, len(line), 2):
            for rival in set(judge.likely_moves(line[:turn])) - set(choices[turn]):
                if not judge.is_ahead(line[: turn + 1], [*line[:turn], rival], margin / 2):
                    yield f"{rival} is as good as the last move of {' '.join(line[: turn + 1])}"
    for line, _ in branch_lines(step["wrong"]):
        if not judge.is_ahead(taught, line[:1], margin):
            yield f"{line[0]} is nearly as good as {taught[0]}"
        elif line[1:] and not judge.is_ahead(taught, line, margin / 2):
            yield f"{' '.join(line)} shows nothing wrong"


def main() -> None:
    program, net, every, *files = sys.argv[1:]
    steps = [step for file in files for step in tomllib.loads(Path(file).read_text())["steps"]]
    steps = [step for step in steps if "choose" in step or "judge" in step][:: int(every)]
    engine = AnalysisEngine(program, net)
    found = [f"{step['say']}: {it}" for step in steps for it in disagreements(Judge(engine, step), step)]
    engine.close()
    print(*found, f"The net disagrees with {len(found)} claims in {len(steps)} steps", sep="\n")
    sys.exit(bool(found) or not steps)


if __name__ == "__main__":
    main()
